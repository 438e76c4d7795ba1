//! The menus, driven through their accessible labels.

use crate::sim::Sim;
use crate::sim::tests::shipped;
use crate::ui::menus::{Choice, Menu, draw_menu};
use crate::ui::{ControlNames, theme};
use egui_kittest::{Harness, kittest::Queryable};

/// The smallest and the largest page, in points.
const SIZES: [[f32; 2]; 2] = [[1000.0, 600.0], [2560.0, 1080.0]];

/// What a click on each label chooses, at each size. No row may lie off the screen.
fn check(sim: &Sim, menu: impl Fn() -> Menu, rows: &[(&str, Choice)]) {
    for size in SIZES {
        let (mut menu, screen) = (menu(), egui::Rect::from_min_size(egui::Pos2::ZERO, size.into()));
        let show = |ui: &mut egui::Ui, chosen: &mut Vec<Choice>| {
            chosen.extend(draw_menu(&mut menu, ui, screen, sim, &ControlNames::default()));
        };
        let builder = Harness::builder().with_size(size).with_context_setup(theme::apply);
        let mut harness = builder.build_ui_state(show, Vec::new());
        for (label, choice) in rows {
            let row = harness.get_by_label(label);
            assert!(screen.contains_rect(row.rect()), "{label} is at {:?}", row.rect());
            row.click();
            harness.run_steps(3);
            assert_eq!(std::mem::take(harness.state_mut()), [*choice], "{label}");
        }
    }
}

#[test]
fn a_click_chooses_a_row_of_the_title_screen() {
    let sim = shipped("rampage", 1);
    let rows = [("Scenarios", Choice::OpenScenarios), ("Settings", Choice::OpenSettings), ("Quit", Choice::Quit)];
    check(&sim, || Menu::title(sim.catalog(), None), &rows);
}

#[test]
fn the_longest_pause_menu_fits_from_its_first_row_to_its_last() {
    let sim = shipped("campaign", 1);
    check(
        &sim,
        || Menu::pause(&sim),
        &[("Resume", Choice::Resume), ("Quick save", Choice::QuickSave), ("Quit", Choice::Quit)],
    );
}

#[test]
fn the_score_screen_offers_a_retry() {
    let sim = shipped("rampage", 1);
    check(&sim, || Menu::score(&sim, Vec::new()), &[("Try again", Choice::Retry)]);
}
