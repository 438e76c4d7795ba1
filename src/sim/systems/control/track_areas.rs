//! Finds the areas that the tug is in. Build view carries it over them without entering or leaving any.

use crate::sim::prelude::*;

pub fn track_areas(SimParts { rules, scene, ring, triggers, out, .. }: SimParts) {
    let tug = scene.tug();
    if tug.carried {
        return;
    }
    let chunk = scene.origin.chunk_at(tug.at.x);
    let areas = &rules.catalog[ring.chunk_id(rules, chunk)].areas;
    let point = tug.at - flat(scene.origin.centre_of(chunk));
    let under_tug = areas.iter().filter(|area| area.contains(point)).map(|area| (NameKey::of(&area.name), chunk));
    let at = scene.origin.spot(raised(tug.at, 0.0));
    for (name, chunk) in triggers.inside.extract_if(.., |area| !under_tug.clone().any(|it| it == *area)) {
        out.event(Event::Occurred { what: Occurrence::Left(name), at, chunk });
    }
    for area in under_tug.filter(|_| tug.is_exposed()) {
        if !triggers.inside.contains(&area) {
            triggers.inside.push(area);
        }
    }
}
