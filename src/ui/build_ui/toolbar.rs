//! The toolbar: the palette, and under it the overlays, the factory's speed and the tools.

use super::prelude::*;
use super::{hints, palette};

pub const SIZE: Vec2 = vec2(972.0, 176.0);

/// Between groups of chips.
const GAP: f32 = 10.0;

/// What a chip does, the keys of its label and of its help, and the slot of the control that does the same.
type Chip<T> = (T, &'static str, &'static str, &'static str);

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
const WINDOWS: [Chip<BuildWindow>; 3] = [
    (BuildWindow::Graphs, "works.graphs", "works.graphs.help", "graphs"),
    (BuildWindow::Book, "works.book", "works.book.help", "book"),
    (BuildWindow::Library, "works.library", "works.library.help", "library"),
];

const OVERLAYS: [Chip<Overlay>; 6] = [
    (Overlay::Pace, "works.show.pace", "works.show.pace.help", "overlay"),
    (Overlay::Power, "works.show.power", "works.show.power.help", "overlay"),
    (Overlay::Heat, "overlay.heat", "overlay.heat.help", "overlay"),
    (Overlay::Lanes, "overlay.lanes", "overlay.lanes.help", "overlay"),
    (Overlay::Yield, "works.show.yield", "works.show.yield.help", "overlay"),
    (Overlay::FireCover, "works.show.fire", "works.show.fire.help", "overlay"),
];

pub fn draw(build: &mut BuildPainter, ui: &mut Ui) {
    palette::draw(build, ui);
    ui.spacing_mut().interact_size.y = CHIP_HEIGHT;
    ui.horizontal(|ui| {
        palette::draw_tiers(build, ui);
        ui.add_space(GAP);
        let text = OVERLAYS.map(|it| it.1).into_iter().chain(["works.show", "works.pause"]).map(|it| build.tr(it));
        let speeds = SPEEDS.map(|speed| format!("{speed}×"));
        shrink_row_to_fit(ui, text.chain(speeds.iter().map(String::as_str)), GAP);
        draw_overlays(build, ui);
        right_aligned(ui, |ui| draw_speeds(build, ui, &speeds));
    });
    ui.horizontal(|ui| draw_tools(build, ui));
    ui.horizontal(|ui| hints::draw_controls(build, ui));
}

/// A line of help, with its shortcut if this device has one.
fn help_with_key(build: &BuildPainter, help: &'static str, control: Option<&str>) -> String {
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
    let dots = build.view.settings.dots;
    let dots_key = ["works.dots.all", "works.dots.selected", "works.dots.lines", "works.dots.off"][dots as usize];
    let keys = [&TOOLS.map(|it| it.1)[..], &EDITS.map(|it| it.1), &WINDOWS.map(|it| it.1), &[dots_key]].concat();
    shrink_row_to_fit(ui, keys.into_iter().map(|key| build.tr(key)), GAP * 3.0);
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
        ui.add_space(GAP);
        let help = help_with_key(build, "works.dots.help", build.params.controls.name("dots"));
        if build.button(ui, build.tr(dots_key), dots != DotMode::All, &help) {
            build.state.requests.push(BuildRequest::NextDotMode);
        }
    });
}

fn draw_overlays(build: &mut BuildPainter, ui: &mut Ui) {
    label(ui, build.tr("works.show"), 0.0);
    for (overlay, key, help, slot) in OVERLAYS {
        let is_on = build.tools.overlay == overlay;
        if build.button(ui, build.tr(key), is_on, &help_with_key(build, help, build.params.controls.name(slot))) {
            build.act(Action::Show(if is_on { Overlay::Off } else { overlay }));
        }
    }
}

/// From right to left.
fn draw_speeds(build: &mut BuildPainter, ui: &mut Ui, labels: &[String]) {
    let has_keys = build.params.controls.name("slower").or(build.params.controls.name("faster")).is_some();
    let keys = has_keys.then(|| build.params.controls.fill(build.tr("works.speed.keys")));
    let help = help_with_key(build, "works.speed.help", keys.as_deref());
    for (speed, label) in SPEEDS.into_iter().zip(labels).rev() {
        if build.button(ui, label, build.tools.speed == speed && !build.params.paused, &help) {
            build.state.requests.extend([BuildRequest::Act(Action::Speed(speed)), BuildRequest::Pause(false)]);
        }
    }
    let help = help_with_key(build, "works.pause.help", build.params.controls.name("pause"));
    if build.button(ui, build.tr("works.pause"), build.params.paused, &help) {
        build.state.requests.push(BuildRequest::Pause(!build.params.paused));
    }
}
