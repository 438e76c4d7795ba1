//! Sets off the explosives whose fuse or flight has run out, and lights the fuses of those that were triggered.

use crate::sim::actions::explosion::shot_lifetime;
use crate::sim::prelude::*;

pub fn run_fuses(rules: Rules, scene: &mut Scene, contacts: &Contacts, out: &mut StepOutput) {
    let explosives = scene.world.query_mut::<(&Id, &PrefabRef, Option<&Fuse>, Option<&Health>, Option<&Steering>)>();
    let ticking = explosives.with::<(&Explosive, Or<&Fuse, &Steering>)>().without::<&Thrown>();
    for (id, kind, fuse, health, steering) in ticking {
        let flight = steering.zip(shot_lifetime(&rules.catalog[kind.prefab]));
        let is_spent = flight.is_some_and(|(steering, lasts)| rules.now.since(steering.since) >= lasts);
        if fuse.is_some() && health.is_some_and(|health| health.0 <= 0.0) {
            // It was destroyed on a tick that had too many blasts already.
            out.damage(*id, Damage::Destroy);
        } else if is_spent || fuse.is_some_and(|fuse| rules.now >= fuse.until) {
            out.damage(*id, Damage::Expire);
        }
    }
    for id in &contacts.triggered {
        let Some((kind, pose)) = scene.get::<PrefabRef>(*id).zip(scene.get::<Pose>(*id)) else { continue };
        let Some(charge) = &rules.catalog[kind.prefab].charge else { continue };
        scene.set(*id, Fuse { until: rules.now + charge.fuse });
        out.cue(charge.signal, pose.at);
    }
}
