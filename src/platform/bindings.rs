//! Which key or button does what.

use super::{Action, Device, Mode, Press, Switch};
use std::collections::BTreeMap;

/// An action has a main switch and a spare, on each device.
const MAX_CODES_PER_ACTION: usize = 2;

/// The actions of one device whose bindings differ from the defaults.
pub type BindingOverrides = BTreeMap<Action, Vec<Switch>>;

/// No two actions that work in one mode share a switch.
#[derive(Clone, Debug, PartialEq)]
pub struct Bindings {
    /// By device, and then by action.
    switches: [Vec<Vec<Switch>>; 2],
}

/// An action whose switch was taken, and what it was given in return.
#[derive(Debug, PartialEq)]
pub struct Displaced(pub Action, pub Option<Switch>);

#[derive(Debug, PartialEq)]
pub enum BindError {
    /// It has a meaning that cannot be changed.
    Reserved,
    /// The game has no name for it, or it is the other device's.
    Unknown,
}

fn check_bindable(action: Action, device: Device, switch: Switch) -> Result<(), BindError> {
    if switch.device() != device || !switch.is_known() || !action.is_on(device) {
        return Err(BindError::Unknown);
    }
    let is_reserved = |mode| action.works_in(mode, device) && switch.is_reserved(mode);
    if [Mode::Flight, Mode::Build, Mode::Photo].into_iter().any(is_reserved) {
        Err(BindError::Reserved)
    } else {
        Ok(())
    }
}

fn can_conflict(one: Action, other: Action, device: Device) -> bool {
    let share = |mode| one.works_in(mode, device) && other.works_in(mode, device);
    one != other && [Mode::Flight, Mode::Build, Mode::Photo, Mode::Menu].into_iter().any(share)
}

/// What is wrong with changes that were read from a file.
pub(super) fn binding_error(changes: &BindingOverrides, device: Device) -> Option<String> {
    changes.iter().find_map(|(action, switches)| {
        if switches.len() > MAX_CODES_PER_ACTION {
            return Some(format!("gives {action:?} more than {MAX_CODES_PER_ACTION}"));
        }
        switches.iter().find_map(|switch| {
            let has_it =
                |(other, its): &(&Action, &Vec<_>)| can_conflict(*action, **other, device) && its.contains(switch);
            let name = switch.name();
            match (check_bindable(*action, device, *switch), changes.iter().find(has_it)) {
                (Err(BindError::Reserved), _) => Some(format!("gives {action:?} {name:?}, whose meaning is fixed")),
                (Err(BindError::Unknown), _) => Some(format!("cannot give {action:?} {name:?}")),
                (Ok(()), Some((other, _))) => Some(format!("gives {name:?} to both {action:?} and {other:?}")),
                (Ok(()), None) => None,
            }
        })
    })
}

impl Default for Bindings {
    fn default() -> Bindings {
        Bindings::new(&BindingOverrides::new(), &BindingOverrides::new())
    }
}

impl Bindings {
    /// A change takes its switch from any action that only has it by default.
    pub fn new(keys: &BindingOverrides, buttons: &BindingOverrides) -> Bindings {
        let table = |device, changes: &BindingOverrides| {
            let switches_of = |action: &Action| {
                let is_taken = |switch: &Switch| {
                    changes.iter().any(|(other, its)| its.contains(switch) && can_conflict(*action, *other, device))
                };
                let defaults = || action.defaults(device).iter().copied().filter(|it| !is_taken(it)).collect();
                changes.get(action).cloned().unwrap_or_else(defaults)
            };
            Action::ALL.iter().map(switches_of).collect()
        };
        Bindings { switches: [table(Device::Keys, keys), table(Device::Pad, buttons)] }
    }

    pub fn changes(&self, device: Device) -> BindingOverrides {
        let changed = Action::ALL.iter().filter(|action| self.of(**action, device) != action.defaults(device));
        changed.map(|action| (*action, self.of(*action, device).to_vec())).collect()
    }

    /// The first is the one that hints name.
    pub fn of(&self, action: Action, device: Device) -> &[Switch] {
        &self.switches[device as usize][action as usize]
    }

    /// What a switch does as it goes down.
    pub fn press(&self, switch: Switch, mode: Mode) -> Option<Press> {
        if switch.is_reserved(mode) {
            return switch.fixed_press(mode);
        }
        let device = switch.device();
        let has_it = |action: &&Action| action.works_in(mode, device) && self.of(**action, device).contains(&switch);
        Action::ALL.iter().find(has_it)?.press()
    }

    /// Puts `switch` in an action's `nth` place. Whatever had it gets the one that was there, if it can take that.
    pub fn bind(
        &mut self,
        action: Action,
        device: Device,
        nth: usize,
        switch: Switch,
    ) -> Result<Vec<Displaced>, BindError> {
        check_bindable(action, device, switch)?;
        let conflicts = self.conflicts_for(action, switch);
        let own = &mut self.switches[device as usize][action as usize];
        let old = own.get(nth).copied();
        match (own.iter().position(|it| *it == switch), old) {
            (Some(at), Some(_)) => own.swap(at, nth),
            (Some(_), None) => {}
            (None, Some(_)) => own[nth] = switch,
            (None, None) => own.push(switch),
        }
        let displace = |loser: Action| {
            let is_free =
                |old: &Switch| !self.of(loser, device).contains(old) && self.conflicts_for(loser, *old).is_empty();
            let instead = old.filter(|old| check_bindable(loser, device, *old).is_ok()).filter(is_free);
            let its = &mut self.switches[device as usize][loser as usize];
            *its = its.iter().filter_map(|it| if *it == switch { instead } else { Some(*it) }).collect();
            Displaced(loser, instead)
        };
        Ok(conflicts.into_iter().map(displace).collect())
    }

    pub fn unbind(&mut self, action: Action, device: Device, nth: usize) {
        let own = &mut self.switches[device as usize][action as usize];
        if nth < own.len() {
            own.remove(nth);
        }
    }

    fn conflicts_for(&self, action: Action, switch: Switch) -> Vec<Action> {
        let device = switch.device();
        let has_it = |other: &Action| can_conflict(action, *other, device) && self.of(*other, device).contains(&switch);
        Action::ALL.iter().copied().filter(has_it).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use Switch::{Key, Pad};
    use gilrs::Button;
    use proptest::{collection::vec, proptest, sample::select};
    use winit::keyboard::KeyCode::*;

    #[test]
    fn a_taken_key_is_swapped_or_else_its_loss_is_named() {
        let mut bindings = Bindings::default();
        let swapped = bindings.bind(Action::Boost, Device::Keys, 0, Key(Space));
        assert_eq!(swapped, Ok([Action::Pause, Action::Rise].map(|it| Displaced(it, Some(Key(ShiftLeft)))).into()));
        assert_eq!(bindings.press(Key(ShiftLeft), Mode::Build), Some(Press::Pause));
        // Build view needs the left button for itself.
        let lost = bindings.bind(Action::Torch, Device::Keys, 0, Key(KeyF));
        assert_eq!(lost, Ok(vec![Displaced(Action::Use, None)]));
        // These two never work at once.
        assert_eq!(bindings.bind(Action::Tether, Device::Keys, 1, Key(KeyU)), Ok(Vec::new()));
    }

    #[test]
    fn a_change_in_a_file_outranks_a_default() {
        let bindings = Bindings::new(&[(Action::Boost, vec![Key(Space)])].into(), &BindingOverrides::new());
        assert!(bindings.of(Action::Pause, Device::Keys).is_empty());
    }

    #[test]
    fn photo_mode_forbids_nothing_that_a_file_from_before_it_could_say() {
        let older = || Action::ALL.iter().copied().filter(|action| *action < Action::Photo);
        for switch in Switch::all() {
            let device = switch.device();
            for action in older().filter(|action| action.works_in(Mode::Photo, device)) {
                let was_reserved = |mode| action.works_in(mode, device) && switch.is_reserved(mode);
                assert!(!switch.is_reserved(Mode::Photo) || [Mode::Flight, Mode::Build].into_iter().any(was_reserved));
                assert!(action.works_in(Mode::Flight, device), "{action:?} could already not share with the others");
            }
        }
        let bindings = Bindings::new(&[(Action::Map, vec![Key(KeyP)])].into(), &BindingOverrides::new());
        assert_eq!(bindings.press(Key(KeyP), Mode::Flight), Some(Press::Map));
    }

    proptest! {
        #![proptest_config(crate::tests::proptest_config(8))]

        #[test]
        fn no_run_of_choices_makes_a_conflict_or_shuts_the_menus(
            choices in vec((select(Action::ALL), select(Vec::from_iter(Switch::all())), 0..2usize), 100..400),
        ) {
            let mut bindings = Bindings::default();
            for (action, switch, nth) in choices {
                let (device, before) = (switch.device(), bindings.clone());
                match bindings.bind(action, device, nth, switch) {
                    Ok(_) => assert!(bindings.of(action, device).contains(&switch)),
                    Err(_) => assert_eq!(bindings, before),
                }
                let everything = Action::ALL.iter().map(|it| (*it, bindings.of(*it, device).to_vec())).collect();
                assert_eq!(binding_error(&everything, device), None);
            }
            assert_eq!(Bindings::new(&bindings.changes(Device::Keys), &bindings.changes(Device::Pad)), bindings);
            let pad = [Button::Start, Button::DPadDown, Button::South].map(Pad);
            for [menu, down, confirm] in [[Escape, ArrowDown, Enter].map(Key), pad] {
                assert_eq!([Mode::Flight, Mode::Build].map(|mode| bindings.press(menu, mode)), [Some(Press::Menu); 2]);
                let presses = [down, confirm].map(|switch| bindings.press(switch, Mode::Menu));
                assert_eq!(presses, [Some(Press::Step(1)), Some(Press::Confirm)]);
            }
        }
    }
}
