//! Gives each tug the player's controls.

use crate::sim::prelude::*;

pub fn apply_controls(scene: &mut Scene, commands: &[Command]) {
    for command in commands {
        if let Command::Pilot(controls) = command
            && let Some(tug) = scene.get_mut::<Tug>(Id::TUG)
        {
            tug.controls = controls.limited();
        }
    }
}
