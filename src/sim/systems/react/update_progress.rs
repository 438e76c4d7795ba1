//! Scores distance, moves on to the next objective, and decides a contest.

use crate::sim::prelude::*;

/// Objectives are looked at this often, since some take a count of all buildings.
const CHECK_TICKS: Ticks = 20;

pub fn update_progress(sim: &mut Sim) {
    if sim.progress.ended.is_some() {
        return;
    }
    let is_due = sim.now.is_every(CHECK_TICKS, 0);
    let met = is_due && sim.objective().is_some_and(|(_, [done, all])| done >= all);
    let SimParts { rules, scene, progress, campaign, out, .. } = sim.parts();
    let tug = scene.tug();
    let (scenario, scoring, cues) = (rules.scenario, &rules.tuning.scoring, &rules.tuning.cues);
    let start = flat(scene.origin.centre_of(scenario.start_chunk as i32)) + scenario.start;
    let distance = progress.distance.max((tug.at.x - start.x).max(0.0) as u32);
    if scenario.contest == Some(Contest::Distance) {
        let worth = |metres: u32| u64::from(metres) * u64::from(scoring.per_chunk) / CHUNK_METRES as u64;
        progress.score += worth(distance) - worth(progress.distance);
    }
    progress.distance = distance;

    let at = tug.position(rules.tuning);
    progress.objective += usize::from(met);
    progress.objectives_met += u32::from(met);
    if campaign.attempt.stage >= BeaconStage::Ready {
        // A player who has got there by their own way needs no more guidance.
        let feed = rules.objectives.iter().position(|objective| objective.task == Task::Feed);
        let passed = if campaign.is_besieged() { rules.objectives.len().checked_sub(1) } else { feed };
        progress.objective = progress.objective.max(passed.unwrap_or(0));
    }
    let all_met = met && progress.objective == rules.objectives.len();
    if scenario.contest.is_some() && all_met && scenario.endless.is_none() {
        let spare_seconds = scoring.par.saturating_sub(rules.now.0) / TICKS_PER_SECOND;
        progress.score += u64::from(spare_seconds) * u64::from(scoring.per_second);
        (progress.outcome, progress.ended) = (Outcome::Won, Some(rules.now));
        out.cue(cues.won, at);
    } else if scenario.contest.is_some() && tug.is_wrecked() {
        (progress.outcome, progress.ended) = (Outcome::Lost, Some(rules.now));
        out.cue(cues.lost, at);
    } else if met {
        out.event(Event::ObjectiveMet);
        out.cue(cues.objective, at);
    }
}
