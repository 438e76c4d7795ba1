//! The list of the player's packs.

use super::menu_painter::ROW;
use super::prelude::*;
use crate::ui::error_panel::ErrorPanel;

const WIDTH: f32 = 440.0;
const STATE_WIDTH: f32 = 96.0;
const ARROW_WIDTH: f32 = 34.0;

#[derive(Clone, PartialEq)]
pub enum PackState {
    Off,
    On,
    /// These two are on, but not in use.
    Missing,
    Broken(Vec<String>),
}

#[derive(Clone)]
pub struct PackLine {
    /// The name of its folder.
    pub name: String,
    pub state: PackState,
}

pub(super) struct PackList {
    pub lines: Vec<PackLine>,
    /// Where packs go.
    pub folder: Option<String>,
}

impl PackList {
    pub fn choices(&self) -> Vec<Choice> {
        (0..self.lines.len()).map(Choice::SwitchPack).chain([Choice::Back]).collect()
    }

    pub fn draw(&self, menu: &mut MenuPainter, scroll: &mut Scroll) -> Option<Choice> {
        let list = menu.body.with_max_x(menu.body.left() + WIDTH);
        let on = self.lines.iter().filter(|line| line.state != PackState::Off).count();
        let (shown, mut chosen) = scroll.lay_out(menu, list, self.lines.len(), ROW);
        for (nth, area) in shown {
            chosen = chosen.or(menu.row(area, nth).clicked().then_some(Choice::SwitchPack(nth)));
            draw_line(menu, area, &self.lines[nth], nth);
            for (by, can, right) in [(-1, nth > 0 && nth < on, ARROW_WIDTH), (1, nth + 1 < on, 0.0)] {
                let button = area.with_min_x(area.right() - ARROW_WIDTH).translate(vec2(-right, 0.0));
                chosen = (can && arrow(menu, button, nth, by)).then_some(Choice::MovePack(nth, by)).or(chosen);
            }
        }

        let side = menu.body.with_min_x(list.right() + 14.0);
        let place = match &self.folder {
            Some(folder) => menu.catalog.tr_with("menu.packs.folder", &[("folder", folder)]),
            None => menu.tr("menu.packs.no-folder").into(),
        };
        let below = side.with_min_y(menu.paragraph(side.with_max_y(side.top() + 130.0), &place, 17.0, INK) + 18.0);
        let (heading, faults) = match self.lines.get(*menu.selected).map(|line| &line.state) {
            Some(PackState::Broken(faults)) => ("menu.packs.is-broken", faults.clone()),
            Some(PackState::Missing) => ("menu.packs.is-missing", Vec::new()),
            _ => return chosen,
        };
        ErrorPanel { heading: menu.tr(heading).into(), faults }.draw(&menu.painter, below);
        chosen
    }
}

fn draw_line(menu: &MenuPainter, area: Rect, line: &PackLine, nth: usize) {
    let (state, colour) = match line.state {
        PackState::Off => ("menu.off", DIM),
        PackState::On => ("menu.on", GREEN),
        PackState::Missing => ("menu.packs.missing", RED),
        PackState::Broken(_) => ("menu.packs.broken", RED),
    };
    let name = area.with_min_x(area.left() + STATE_WIDTH).with_max_x(area.right() - ARROW_WIDTH * 2.0);
    let before = area.with_min_x(area.left() + 20.0).with_max_x(name.left() - 6.0);
    menu.line(before, Align2::LEFT_CENTER, menu.tr(state), regular(17.0), colour);
    menu.line(name, Align2::LEFT_CENTER, &line.name.replace(char::is_control, " "), bold(21.0), menu.text_colour(nth));
}

/// It points up if `by` is negative. True if it was clicked.
fn arrow(menu: &MenuPainter, area: Rect, nth: usize, by: i32) -> bool {
    let response = menu.sense(area, (nth, by), Sense::CLICK);
    let corners = [vec2(-8.0, -5.0), vec2(8.0, -5.0), vec2(0.0, 6.0)].map(|it| area.center() + it * by as f32);
    let colour = if response.hovered() { AMBER } else { DIM };
    menu.painter.add(Shape::convex_polygon(corners.into(), colour, Stroke::NONE));
    response.clicked()
}
