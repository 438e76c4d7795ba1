//! The end of a contest: its score is kept and shown, or the title screen's scene starts again.

use super::Game;
use crate::content::ScenarioId;
use crate::math::{TICKS_PER_SECOND, Ticks};
use crate::platform::Best;
use crate::sim::Outcome;
use crate::ui::menus::{Choice, Menu, ScoreLine};

/// The end of a contest plays out for this long before the score comes up.
const AFTERMATH_TICKS: Ticks = 3 * TICKS_PER_SECOND / 2;

impl Game {
    pub(super) fn follow_outcome(&mut self) {
        let sim = &self.session.sim;
        let (progress, scenario) = (sim.progress(), &sim.scenario().id);
        let Some(ended) = progress.ended else { return };
        let best = Best {
            score: progress.score,
            won: progress.outcome == Outcome::Won,
            ticks: ended.0,
            metres: progress.distance,
            seed: sim.seed(),
        };
        if !self.scored && self.session.is_fair() && !self.saving.was_loaded {
            self.scores.add(scenario, best).unwrap_or_else(|error| self.ui.notify(format!("{error:#}")));
        }
        self.scored = true;
        if sim.now().since(ended) < AFTERMATH_TICKS {
            return;
        }
        if self.on_title {
            let showing = (self.menu.take(), self.saving.question.take());
            self.choose(Choice::Title);
            (self.menu, self.saving.question) = showing;
        } else if self.menu.is_none() {
            let line = |it: &Best| ScoreLine {
                score: it.score,
                won: it.won,
                ticks: it.ticks,
                metres: it.metres,
                is_new: *it == best,
            };
            let is_this =
                |id: &str| ScenarioId::named(sim.catalog(), id).is_some_and(|id| sim.catalog()[id].id == *scenario);
            self.menu = Some(Menu::score(self.scores.of(is_this).iter().map(line).collect()));
        }
    }
}
