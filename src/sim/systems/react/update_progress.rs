//! Scores distance, moves on to the next objective, and decides a contest.

use crate::content::Ending;
use crate::sim::actions::outcome::{end_game, pass_objectives};
use crate::sim::actions::tug::cue_at_tug;
use crate::sim::prelude::*;

pub fn update_progress(sim: &mut Sim) {
    if sim.progress.ended.is_some() {
        return;
    }
    let is_due = sim.rules().objectives.get(sim.progress.objective).is_some_and(|it| is_checked_now(sim.now, it));
    let met = is_due && sim.objective().is_some_and(|(_, [done, all])| done >= all);
    let SimParts { rules, scene, progress, campaign, .. } = sim.parts();
    let (tug, is_wrecked) = (scene.tug().at, scene.tug().is_wrecked());
    let (scenario, scoring) = (rules.scenario, &rules.tuning.scoring);
    let start = flat(scene.origin.centre_of(scenario.start_chunk as i32)) + scenario.start;
    let distance = progress.distance.max((tug.x - start.x).max(0.0) as u32);
    if scenario.contest == Some(Contest::Distance) {
        let worth = |metres: u32| u64::from(metres) * u64::from(scoring.per_chunk) / CHUNK_METRES as u64;
        progress.score += worth(distance) - worth(progress.distance);
    }
    progress.distance = distance;

    let mut next = progress.objective + usize::from(met);
    progress.objectives_met += u32::from(met);
    if campaign.attempt.stage >= BeaconStage::Ready {
        // A player who has got there by their own way needs no more guidance.
        let feed = rules.objectives.iter().position(|objective| objective.task == Task::Feed);
        let passed = if campaign.is_besieged() { rules.objectives.len().checked_sub(1) } else { feed };
        next = next.max(passed.unwrap_or(0));
    }
    let is_contest = scenario.contest.is_some();
    let is_complete = met && next == rules.objectives.len() && scenario.endless.is_none();
    pass_objectives(sim, next);
    if is_contest && (is_complete || is_wrecked) {
        end_game(sim, if is_complete { Ending::Won } else { Ending::Lost });
    } else if met {
        sim.out.event(Event::ObjectiveMet);
        cue_at_tug(sim, sim.tuning().cues.objective);
    }
}
