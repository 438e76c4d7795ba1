//! Finds the mines and drones whose target has come near.

use crate::sim::actions::explosion::shot_lifetime;
use crate::sim::prelude::*;

pub fn find_triggered_explosives(rules: Rules, scene: &mut Scene, contacts: &mut Contacts) {
    let tug = Some(scene.tug()).filter(|tug| tug.is_exposed()).map(|tug| tug.position(rules.tuning));
    let origin = scene.origin;
    let unarmed = scene.world.query_mut::<(&Id, &PrefabRef, &Pose, Option<&Besieger>, Satisfies<&Steering>)>();
    let armable = unarmed.with::<(&Explosive, &Collidable)>().without::<Or<&Fuse, &Thrown>>();
    for (id, kind, pose, besieger, is_steered) in armable {
        let prefab = &rules.catalog[kind.prefab];
        let trigger = prefab.charge.as_ref().and_then(|charge| charge.trigger);
        let target = besieger.map_or(tug.filter(|_| !rules.is_peaceful()), |it| it.target(origin, tug));
        let is_near = target.zip(trigger).is_some_and(|(target, trigger)| target.distance(pose.at) < trigger);
        if is_near && !(is_steered && shot_lifetime(prefab).is_some()) {
            contacts.triggered.push(*id);
        }
    }
    contacts.triggered.sort_unstable();
}
