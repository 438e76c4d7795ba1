//! Finds what each swung or thrown entity hits hard.

use crate::sim::prelude::*;

pub fn sweep_thrown(rules: Rules, scene: &Scene, contacts: &mut Contacts) {
    for (&id, kind, pose, moving) in scene.world.query::<(&Id, &PrefabRef, &Pose, &Moving)>().with::<&Thrown>().iter() {
        let tug = scene.tug();
        let collider = rules.catalog[kind.prefab].collider.as_ref();
        let radius = collider.map_or(1.0, |it| it.extent().min_element() * kind.scale.x * 0.5);
        let swing = moving.velocity - if tug.load == Some(id) { raised(tug.velocity, 0.0) * 0.5 } else { Vec3::ZERO };
        let hit = scene.sweep(rules.catalog, [moving.before.at, pose.at], radius, |other| {
            // It passes through the player's own buildings, and through other things that are only there to be thrown.
            let is_spared = other.prefab.is_players() || (other.prefab.portable && other.prefab.health.is_none());
            other.id != id && other.prefab.pickup.is_none() && !is_spared && other.top() > 0.5
        });
        if let Some(hit) = hit.filter(|_| swing.length() >= rules.tuning.collapse.wake_speed * 2.0) {
            let course = flat(moving.velocity).normalize_or_zero();
            contacts.thrown_hits.push(ThrownHit {
                id,
                target: hit.id,
                at: moving.before.at.lerp(pose.at, hit.share),
                course,
            });
        }
    }
    contacts.thrown_hits.sort_unstable_by_key(|hit| hit.id);
}
