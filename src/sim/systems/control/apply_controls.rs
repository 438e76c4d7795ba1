//! Gives each tug the player's controls.

use crate::sim::prelude::*;

pub fn apply_controls(scene: &mut Scene, commands: &[Command]) {
    for command in commands {
        if let Command::Pilot(id, controls) = command
            && let Some(tug) = scene.get_mut::<Tug>(*id)
        {
            tug.controls = controls.limited();
        }
    }
}
