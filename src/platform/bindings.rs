//! Which key or button does what.

use super::{Action, Device, Mode, Press, Switch};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Bindings {}

impl Bindings {
    /// The first is the one that hints name.
    pub fn of(&self, action: Action, device: Device) -> &[Switch] {
        action.usual(device)
    }

    /// What a switch does as it goes down.
    pub fn press(&self, switch: Switch, mode: Mode) -> Option<Press> {
        let device = switch.device();
        let has_it = |action: &&Action| action.works_in(mode, device) && self.of(**action, device).contains(&switch);
        switch.fixed_press(mode).or_else(|| Action::ALL.iter().find(has_it)?.press())
    }
}
