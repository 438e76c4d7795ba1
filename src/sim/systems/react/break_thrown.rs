//! What is swung or thrown breaks on the first entity that it hits hard, or when its time is up.

use crate::sim::prelude::*;

pub fn break_thrown(rules: Rules, scene: &mut Scene, contacts: &Contacts, out: &mut StepOutput) {
    for &ThrownHit { id, target, at, course } in &contacts.thrown_hits {
        out.damage(
            target,
            Damage::Hole { hole: Hole::of_hit(&rules.tuning.collapse, at, raised(course, 0.0)), shove: course },
        );
        out.damage(target, Damage::Amount(rules.tuning.tether.throw_damage));
        if is_shielded(rules.catalog, scene, target) {
            out.damage(target, Damage::Destroy);
        }
        out.damage(id, Damage::Destroy);
        out.damage(id, Damage::Expire);
    }
    for (id, _) in scene.world.query_mut::<(&Id, &Thrown)>().into_iter().filter(|(_, it)| rules.now >= it.until) {
        out.damage(*id, Damage::Expire);
    }
}
