//! A number that two buttons step through round values, so that a pointer alone can set it.

use super::prelude::*;

/// The steps within each power of ten.
const STEPS: [u32; 10] = [10, 12, 15, 20, 25, 30, 40, 50, 60, 80];
const POWERS: u32 = 6;
const VALUE_WIDTH: f32 = 74.0;

/// From 0 to 8 million.
fn values() -> impl DoubleEndedIterator<Item = u32> {
    [0, 1, 2, 5].into_iter().chain((0..POWERS).flat_map(|power| STEPS.map(|step| step * 10u32.pow(power))))
}

fn step(value: u32, is_up: bool) -> Option<u32> {
    if is_up { values().find(|it| *it > value) } else { values().rfind(|it| *it < value) }
}

/// `text` is how the value reads. Returns the next value, if a button was clicked.
pub fn draw(build: &mut BuildPainter, ui: &mut Ui, value: u32, text: &str, help: &str) -> Option<u32> {
    let lower = build.button(ui, "−", false, help).then(|| step(value, false));
    let area = ui.allocate_space(vec2(VALUE_WIDTH, CHIP_HEIGHT)).1;
    fitted_text(ui.painter(), (area.center(), Align2::CENTER_CENTER), text, bold(14.0), INK, VALUE_WIDTH);
    tooltip::offer(ui, area, || help.into());
    build.button(ui, "+", false, help).then(|| step(value, true)).or(lower).flatten()
}

#[cfg(test)]
mod tests {
    use super::step;

    #[test]
    fn any_value_steps_to_the_round_ones_beside_it_and_stops_at_the_ends() {
        assert_eq!([step(35, true), step(35, false), step(80, true)], [Some(40), Some(30), Some(100)]);
        assert_eq!([step(0, false), step(u32::MAX, true), step(u32::MAX, false)], [None, None, Some(8_000_000)]);
    }
}
