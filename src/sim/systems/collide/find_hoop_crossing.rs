//! Finds the hoop that the tug has flown through over an unlit span.

use crate::sim::prelude::*;

pub fn find_hoop_crossing(rules: Rules, scene: &Scene, ring: &Ring, contacts: &mut Contacts) {
    let tug = scene.tug();
    let here = scene.origin.chunk_at(tug.at.x);
    if !tug.is_exposed() || !ring.is_dark_span(rules, here) {
        return;
    }
    let mut hoops = scene.world.query::<(&Id, &PrefabRef, &Pose)>().with::<&IsHoop>();
    let crossed = hoops.iter().filter(|(_, kind, pose)| {
        let Some(hoop) = rules.catalog[kind.prefab].hoop.as_ref().filter(|_| kind.home == here) else { return false };
        let [from, to] = [tug.before.0, tug.at].map(|at| pose.inverse_transform_point(raised(at, pose.at.y)));
        (from.x < 0.0) != (to.x < 0.0) && to.z.abs() < hoop.radius * kind.scale.x
    });
    contacts.hoop = crossed.min_by_key(|(id, ..)| **id).map(|(_, kind, pose)| (kind.prefab, *pose));
}
