//! A number that two buttons step through round values, so that a pointer alone can set it.

use super::prelude::*;

/// The steps within each power of ten.
const STEPS: [u32; 10] = [10, 12, 15, 20, 25, 30, 40, 50, 60, 80];
const POWERS: u32 = 6;
const VALUE_WIDTH: f32 = 74.0;

pub struct Stepper<'a> {
    /// In rising order.
    pub steps: &'a [u32],
    /// Of the value, in points.
    pub width: f32,
    /// For the button that lowers, the value, and the button that raises.
    pub help: [&'a str; 3],
}

impl Stepper<'_> {
    /// `text` is how the value reads. Returns the next value, if a button was clicked.
    pub fn draw(self, build: &mut BuildPainter, ui: &mut Ui, value: u32, text: &str) -> Option<u32> {
        let mut button = |ui: &mut Ui, label, help, next: Option<u32>| {
            let is_clicked = ui.add_enabled_ui(next.is_some(), |ui| build.button(ui, label, false, help)).inner;
            next.filter(|_| is_clicked)
        };
        let [lower, higher] = neighbours(self.steps, value);
        let lowered = button(ui, "−", self.help[0], lower);
        let area = ui.allocate_space(vec2(self.width, CHIP_HEIGHT)).1;
        fitted_text(ui.painter(), (area.center(), Align2::CENTER_CENTER), text, bold(13.0), INK, self.width);
        tooltip::offer(ui, area, || self.help[1].into());
        button(ui, "+", self.help[2], higher).or(lowered)
    }
}

/// A stepper through `round_values`.
pub fn draw(build: &mut BuildPainter, ui: &mut Ui, value: u32, text: &str, help: &str) -> Option<u32> {
    Stepper { steps: &round_values(), width: VALUE_WIDTH, help: [help; 3] }.draw(build, ui, value, text)
}

/// From 0 to 8 million.
fn round_values() -> Vec<u32> {
    [0, 1, 2, 5].into_iter().chain((0..POWERS).flat_map(|power| STEPS.map(|step| step * 10u32.pow(power)))).collect()
}

/// The steps below and above a value.
fn neighbours(steps: &[u32], value: u32) -> [Option<u32>; 2] {
    [steps.iter().rfind(|it| **it < value), steps.iter().find(|it| **it > value)].map(Option::<&u32>::copied)
}

#[cfg(test)]
mod tests {
    use super::{neighbours, round_values};

    #[test]
    fn any_value_steps_to_the_round_ones_beside_it_and_stops_at_the_ends() {
        let found = [35, 80, 0, u32::MAX].map(|value| neighbours(&round_values(), value));
        assert_eq!(found, [[Some(30), Some(40)], [Some(60), Some(100)], [None, Some(1)], [Some(8_000_000), None]]);
    }
}
