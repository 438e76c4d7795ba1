//! What moves and turns are rounded to.

use super::style;
use crate::editor::prelude::*;

const GRID_METRES: [f32; 8] = [0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0];
const ANGLE_DEGREES: [f32; 5] = [5.0, 15.0, 30.0, 45.0, 90.0];

pub struct Snap {
    pub on: bool,
    pub metres: f32,
    pub degrees: f32,
}

impl Snap {
    /// Ctrl turns it on or off for as long as it is held.
    pub fn is_on(&self, keys: Modifiers) -> bool {
        self.on != keys.command
    }

    /// Of an arrow key.
    pub fn step_metres(&self) -> f32 {
        if self.on { self.metres } else { 0.1 }
    }

    pub fn show(&mut self, ui: &mut Ui) {
        ui.checkbox(&mut self.on, "Snap").on_hover_text(style::keys("G, or hold Ctrl"));
        ui.add_enabled_ui(self.on, |ui| {
            style::choice(ui, "grid", 66.0, &mut self.metres, GRID_METRES.map(|it| (it, format!("{it} m"))));
            style::choice(ui, "angle", 56.0, &mut self.degrees, ANGLE_DEGREES.map(|it| (it, format!("{it}°"))));
        });
    }
}
