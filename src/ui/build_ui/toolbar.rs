//! The toolbar: the palette, and under it the tools, the windows and the controls.

use super::prelude::*;
use super::{hints, palette};

pub const SIZE: Vec2 = vec2(840.0, 100.0);

/// Between groups of chips.
const GAP: f32 = 6.0;

/// What a chip does, the keys of its label and of its help, and the slot of the control that does the same.
pub type Chip<T> = (T, &'static str, &'static str, &'static str);

const TOOLS: [Chip<Tool>; 5] = [
    (Tool::Select, "works.tool.select", "works.tool.select.help", ""),
    (Tool::Upgrade, "works.tool.upgrade", "works.tool.upgrade.help", "upgrade"),
    (Tool::Downgrade, "works.tool.downgrade", "works.tool.downgrade.help", ""),
    (Tool::Demolish, "works.tool.demolish", "works.tool.demolish.help", "demolish"),
    (Tool::Mark, "works.tool.mark", "works.tool.mark.help", "mark"),
];

const EDITS: [Chip<Action>; 4] = [
    (Action::Copy, "works.edit.copy", "works.edit.copy.help", ""),
    (Action::Paste, "works.edit.paste", "works.edit.paste.help", ""),
    (Action::Undo, "works.edit.undo", "works.edit.undo.help", "undo"),
    (Action::Redo, "works.edit.redo", "works.edit.redo.help", "redo"),
];

/// From right to left.
const WINDOWS: [Chip<BuildWindow>; 4] = [
    (BuildWindow::Graphs, "works.graphs", "works.graphs.help", "graphs"),
    (BuildWindow::Book, "works.book", "works.book.help", "book"),
    (BuildWindow::Planner, "works.plan", "works.plan.help", ""),
    (BuildWindow::Library, "works.library", "works.library.help", "library"),
];

pub fn draw(build: &mut BuildPainter, ui: &mut Ui) {
    ui.spacing_mut().item_spacing = vec2(2.0, 2.0);
    ui.spacing_mut().interact_size.y = CHIP_HEIGHT;
    palette::draw(build, ui);
    ui.horizontal(|ui| draw_tools(build, ui));
    ui.horizontal(|ui| hints::draw_controls(build, ui));
}

/// A line of help, with its shortcut if this device has one.
pub fn help_with_key(build: &BuildPainter, help: &'static str, control: Option<&str>) -> String {
    match control {
        Some(key) => build.sim.catalog().tr_with("works.keyed", &[("help", &build.tr(help)), ("control", &key)]),
        None => build.tr(help).to_owned(),
    }
}

/// A shortcut that is held down with another key, and so cannot be bound.
fn shortcut(build: &BuildPainter, key: &'static str) -> Option<String> {
    (!build.gamepad).then(|| build.params.controls.fill(build.tr(key)))
}

fn draw_tools(build: &mut BuildPainter, ui: &mut Ui) {
    if !build.gamepad {
        palette::draw_search(build, ui);
        ui.add_space(GAP);
    }
    let keys = [&TOOLS.map(|it| it.1)[..], &EDITS.map(|it| it.1), &WINDOWS.map(|it| it.1)].concat();
    shrink_row_to_fit(ui, keys.into_iter().map(|key| build.tr(key)), GAP * 2.0);
    for (tool, key, help, slot) in TOOLS {
        let chord = match tool {
            Tool::Select => shortcut(build, "works.chord.select"),
            Tool::Downgrade => build.params.controls.name("upgrade").and(shortcut(build, "works.chord.downgrade")),
            _ => None,
        };
        let help = help_with_key(build, help, build.params.controls.name(slot).or(chord.as_deref()));
        if build.button(ui, build.tr(key), build.tools.tool == tool, &help) {
            build.act(Action::Toggle(tool));
        }
    }
    ui.add_space(GAP);
    for (action, key, help, slot) in EDITS {
        let chord = match action {
            Action::Copy => shortcut(build, "works.chord.copy"),
            Action::Paste => shortcut(build, "works.chord.paste"),
            _ => None,
        };
        let help = help_with_key(build, help, build.params.controls.name(slot).or(chord.as_deref()));
        if ui.add_enabled_ui(build.tools.can(&action), |ui| build.button(ui, build.tr(key), false, &help)).inner {
            build.act(action);
        }
    }
    right_aligned(ui, |ui| {
        for (window, key, help, slot) in WINDOWS {
            let help = help_with_key(build, help, build.params.controls.name(slot));
            if build.button(ui, build.tr(key), build.state.window == Some(window), &help) {
                build.state.toggle(window);
            }
        }
    });
}
