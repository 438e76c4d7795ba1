//! The tables beside the menus: the controls, and a contest's results.

use crate::content::Contest;
use crate::sim::Sim;
use crate::ui::theme::{self, AMBER, CYAN, DIM, INK, bold, number, regular, text};
use egui::{Align2, Color32, Painter, Pos2, vec2};

/// One row of a table of best scores.
pub struct ScoreLine {
    pub score: u64,
    pub won: bool,
    pub ticks: u32,
    pub metres: u32,
    pub is_new: bool,
}

/// Returns where the next row goes.
fn row(painter: &Painter, at: Pos2, left: &str, right: &str, colour: Color32) -> Pos2 {
    const WIDTH: f32 = 400.0;
    text(painter, at, Align2::LEFT_TOP, left, regular(17.0), if colour == INK { DIM } else { colour });
    text(painter, at + vec2(WIDTH, 0.0), Align2::RIGHT_TOP, right, bold(17.0), colour);
    at + vec2(0.0, 26.0)
}

pub(super) fn draw_controls(painter: &Painter, at: Pos2, sim: &Sim, gamepad: bool) {
    let controls = [
        ("Fly", "W A S D", "Left stick"),
        ("Aim and steer", "Pointer", "Right stick"),
        ("Turn the camera", "Q  E", "Right stick"),
        ("Boost, and ram", "Shift", "A or a bumper"),
        ("Torch", "Left button", "Right trigger"),
        ("Tether; let go to throw", "Right button", "Left trigger"),
        if sim.scenario().building { ("Build view", "Tab", "Y") } else { ("Try again", "R", "Start") },
        ("Pause", "Space", "Select"),
        ("Mute", "F8", "F8"),
        ("Full screen", "F11", "F11"),
    ];
    let saving = [("Quick save; quick load", "F5  F9", "F5  F9"), ("Background mode", "F6", "F6")];
    controls
        .iter()
        .chain(saving.iter().filter(|_| sim.scenario().contest.is_none()))
        .fold(at, |at, (action, key, button)| row(painter, at, action, if gamepad { button } else { key }, INK));
}

pub(super) fn draw_results(painter: &Painter, mut at: Pos2, sim: &Sim, best: &[ScoreLine]) {
    let (progress, timed) = (sim.progress(), sim.scenario().contest == Some(Contest::Time));
    text(painter, at + vec2(400.0, -70.0), Align2::RIGHT_TOP, &number(progress.score), bold(52.0), INK);
    text(painter, at + vec2(0.0, -42.0), Align2::LEFT_TOP, "SCORE", bold(17.0), AMBER);
    let measure = |ticks, metres: u32| if timed { theme::clock(ticks) } else { format!("{} m", number(metres.into())) };
    at = row(
        painter,
        at,
        if timed { "Time" } else { "Distance" },
        &measure(progress.ended.unwrap_or_default().0, progress.distance),
        INK,
    );
    let counts = [
        ("Towers felled", progress.towers_felled),
        ("Longest chain", progress.best_chain),
        ("Wardens downed", progress.wardens),
        ("Tokens", progress.tokens),
        ("Near misses", progress.near_misses),
    ];
    for (name, count) in counts.into_iter().filter(|(_, count)| *count > 0) {
        at = row(painter, at, name, &number(count.into()), INK);
    }
    if !best.is_empty() {
        at = row(painter, at + vec2(0.0, 22.0), "BEST", "", AMBER);
    }
    for (nth, line) in best.iter().enumerate() {
        let how = format!(
            "{}.   {}{}",
            nth + 1,
            measure(line.ticks, line.metres),
            if timed && !line.won { ", wrecked" } else { "" }
        );
        at = row(painter, at, &how, &number(line.score), if line.is_new { CYAN } else { INK });
    }
}
