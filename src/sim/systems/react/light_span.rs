//! Flying through a hoop lights its span, and lets goods cross.

use crate::sim::prelude::*;

pub fn light_span(
    rules: Rules,
    scene: &mut Scene,
    ring: &mut Ring,
    factory: &mut Factory,
    contacts: &Contacts,
    progress: &mut Progress,
    out: &mut StepOutput,
) {
    let Some((prefab, pose)) = contacts.hoop else { return };
    let Prefab { hoop: Some(hoop), score, .. } = &rules.catalog[prefab] else { return };
    let (origin, tug) = (scene.origin, scene.tug_mut());
    tug.hull = (tug.hull + hoop.hull).min(rules.tuning.tug.hull);
    let span = origin.chunk_at(tug.at.x);
    ring.lit.insert(span);
    scene.changed.insert(span);
    factory.link(span, origin.spot(pose.at));
    progress.hoops += 1;
    progress.add_score(ScoreReason::Hoop, *score, pose.at, out);
    out.event(Event::Changed(pose.at));
    out.cue_towards(hoop.effect, pose.at, pose.forward(), 1.0);
    // The flash makes the leviathan drop back, unless it has already signalled a strike.
    let Some(serpent) = rules.scenario.serpent(rules.catalog) else { return };
    for leviathan in scene.world.query_mut::<&mut Leviathan>() {
        if let LeviathanState::Stalking { rested } = &mut leviathan.phase {
            *rested = rules.now + serpent.rest;
        }
    }
}
