//! What keys and buttons do to the beacon, the objectives and the ring map.

#[cfg(test)]
mod tests;

use super::Game;
use crate::platform::Press;
use crate::sim::Command;
use crate::ui::NavInput;

impl Game {
    /// Is offered every press while no menu is open. True if that press is used up.
    pub(super) fn press_campaign(&mut self, press: Press) -> bool {
        let sim = &self.session.sim;
        if self.ui.campaign.is_open() {
            let input = match press {
                Press::Step(by) => NavInput::Down(by),
                Press::Side(by) => NavInput::Right(by),
                Press::Page(_) => NavInput::NextTab,
                Press::Confirm => NavInput::Confirm,
                Press::Cancel | Press::Menu | Press::Map => NavInput::Close,
                _ => return false,
            };
            self.ui.campaign.navigate(sim, input).into_iter().for_each(|command| self.controller.queue(command));
            self.sound.click();
            return true;
        }
        match press {
            Press::Map => self.open_chart(),
            Press::Use if sim.beacon().is_some() => self.controller.queue(Command::UseBeacon),
            Press::Skip if sim.can_skip() => self.controller.queue(Command::SkipObjective),
            _ => return matches!(press, Press::Use | Press::Skip),
        }
        true
    }

    pub(super) fn open_chart(&mut self) {
        self.controller.tools.drop_drag();
        self.ui.campaign.open(&self.session.sim);
    }
}
