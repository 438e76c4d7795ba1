//! The strip at the top of build view: the factory's speed, the map, and the overlays, which fold away.

use super::prelude::*;
use super::toolbar::{Chip, help_with_key};

const OVERLAYS: [Chip<Overlay>; 6] = [
    (Overlay::Pace, "works.show.pace", "works.show.pace.help", "overlay"),
    (Overlay::Power, "works.show.power", "works.show.power.help", "overlay"),
    (Overlay::Heat, "overlay.heat", "overlay.heat.help", "overlay"),
    (Overlay::Lanes, "overlay.lanes", "overlay.lanes.help", "overlay"),
    (Overlay::Yield, "works.show.yield", "works.show.yield.help", "overlay"),
    (Overlay::FireCover, "works.show.fire", "works.show.fire.help", "overlay"),
];

/// Returns the areas that it covers.
pub fn draw(build: &mut BuildPainter, ui: &mut Ui, top: Pos2) -> Vec<Rect> {
    let speeds = SPEEDS.map(|speed| format!("{speed}×"));
    let labels = ["works.pause", "works.show", "hud.map"].map(|key| build.tr(key));
    let strip = show_strip(ui, top, "speeds", labels.into_iter().chain(speeds.iter().map(String::as_str)), |ui| {
        draw_speeds(build, ui, &speeds);
        let is_on = build.state.shows_overlays || build.tools.overlay != Overlay::Off;
        // Its help would cover the buttons that it opens.
        let help = if build.state.shows_overlays { "" } else { build.tr("works.show.help") };
        if build.button(ui, build.tr("works.show"), is_on, help) {
            (build.state.shows_overlays, build.state.window) = (!build.state.shows_overlays, None);
        }
        let help = help_with_key(build, "control.map", build.params.controls.name("map").filter(|_| !build.gamepad));
        if build.button(ui, build.tr("hud.map"), false, &help) {
            build.state.requests.push(BuildRequest::OpenMap);
        }
    });
    if !build.state.shows_overlays || build.state.window.is_some() {
        return vec![strip];
    }
    let dots = build.view.settings.dots;
    let dots_key = ["works.dots.all", "works.dots.selected", "works.dots.lines", "works.dots.off"][dots as usize];
    let labels = Vec::from_iter(OVERLAYS.iter().map(|it| it.1).chain([dots_key]).map(|key| build.tr(key)));
    let overlays = show_strip(ui, strip.center_bottom() + vec2(0.0, 2.0), "overlays", labels.into_iter(), |ui| {
        for (overlay, key, help, slot) in OVERLAYS {
            let is_on = build.tools.overlay == overlay;
            if build.button(ui, build.tr(key), is_on, &help_with_key(build, help, build.params.controls.name(slot))) {
                build.act(Action::Show(if is_on { Overlay::Off } else { overlay }));
            }
        }
        let help = help_with_key(build, "works.dots.help", build.params.controls.name("dots"));
        if build.button(ui, build.tr(dots_key), dots != DotMode::All, &help) {
            build.state.requests.push(BuildRequest::NextDotMode);
        }
    });
    vec![strip, overlays]
}

fn draw_speeds(build: &mut BuildPainter, ui: &mut Ui, labels: &[String]) {
    let help = help_with_key(build, "works.pause.help", build.params.controls.name("pause"));
    if build.button(ui, build.tr("works.pause"), build.params.paused, &help) {
        build.state.requests.push(BuildRequest::Pause(!build.params.paused));
    }
    let has_keys = build.params.controls.name("slower").or(build.params.controls.name("faster")).is_some();
    let keys = has_keys.then(|| build.params.controls.fill(build.tr("works.speed.keys")));
    let help = help_with_key(build, "works.speed.help", keys.as_deref());
    for (speed, label) in SPEEDS.into_iter().zip(labels) {
        let (is_allowed, is_on) =
            (speed == 1 || !build.sim.is_besieged(), build.tools.speed == speed && !build.params.paused);
        let help = if is_allowed { help.as_str() } else { build.tr("works.speed.siege") };
        if ui.add_enabled_ui(is_allowed, |ui| build.button(ui, label, is_on, help)).inner {
            build.state.requests.extend([BuildRequest::Act(Action::Speed(speed)), BuildRequest::Pause(false)]);
        }
    }
}
