//! Moves on through the objectives, and wins or loses the game.

use crate::content::Ending;
use crate::sim::prelude::*;

/// Makes `next` the current objective, and tells triggers of those before it that are now over.
pub fn pass_objectives(sim: &mut Sim, next: usize) {
    while sim.progress.objective < next {
        let id =
            sim.rules().objectives.get(sim.progress.objective).and_then(|it| it.given_id()).map(|id| NameKey::of(id));
        id.into_iter().for_each(|id| sim.note_in(Scope::of_objectives(sim), Occurrence::Met(id, None)));
        sim.progress.objective += 1;
    }
}

/// A contest goes on after its last beacon is lit, although that sets the outcome.
pub fn has_ending(sim: &Sim) -> bool {
    sim.progress.ended.is_some() || (sim.progress.outcome == Outcome::Won && sim.scenario().contest.is_none())
}

/// The first ending stands. A game that is won and is no contest plays on.
pub fn end_game(sim: &mut Sim, ending: Ending) {
    if has_ending(sim) {
        return;
    }
    let SimParts { rules, scene, progress, out, .. } = sim.parts();
    let (scoring, cues, at) = (&rules.tuning.scoring, &rules.tuning.cues, scene.tug().position(rules.tuning));
    if ending == Ending::Lost {
        (progress.outcome, progress.ended) = (Outcome::Lost, Some(rules.now));
        return out.cue(cues.lost, at);
    }
    progress.outcome = Outcome::Won;
    out.cue(cues.won, at);
    if rules.scenario.contest.is_some() {
        let spare_seconds = scoring.par.saturating_sub(rules.now.0) / TICKS_PER_SECOND;
        progress.score += u64::from(spare_seconds) * u64::from(scoring.per_second);
        progress.ended = Some(rules.now);
    } else {
        out.event(Event::ScenarioWon);
    }
}
