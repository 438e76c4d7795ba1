//! What is pinned to the edges of the picture: the objective, the gauges, the score and the stock.

use super::theme::{self, AMBER, CYAN, DIM, GREEN, INK, MARGIN, PANEL, RED, bold, gauge, number, regular, text};
use super::works::draw_stock;
use super::{ControlNames, Showing};
use crate::content::{Contest, Task};
use crate::math::{Tick, seconds};
use crate::sim::{Event, Feat, Sim};
use crate::view::View;
use egui::{Align2, Color32, Painter, Rect, vec2};

const BANNER_SECONDS: f32 = 2.2;

/// The controls are shown for this long after a start.
const REMINDER_SECONDS: f32 = 10.0;

#[derive(Default)]
pub struct Hud {
    /// Large words in the middle, and when they went up.
    banner: Option<(String, Color32, Tick)>,
    objective_met: Option<Tick>,
}

impl Hud {
    pub fn absorb(&mut self, sim: &Sim, event: &Event) {
        match event {
            Event::ObjectiveMet => self.objective_met = Some(sim.now()),
            Event::Scored { feat: Feat::Tower(chain @ 3..), .. } => {
                self.banner = Some((format!("CHAIN OF {chain}"), AMBER, sim.now()))
            }
            Event::Scored { feat: Feat::Hoop, .. } => self.banner = Some(("SPAN LIT".into(), CYAN, sim.now())),
            _ => {}
        }
    }

    pub fn draw(&self, painter: &Painter, screen: Rect, sim: &Sim, view: &View, showing: &Showing) {
        self.draw_objective(painter, screen, sim, showing.controls);
        draw_senses(painter, screen, sim, view);
        match sim.scenario().contest {
            Some(contest) => draw_score(painter, screen, sim, contest),
            None if sim.scenario().building && !sim.tug().build_view => {
                _ = draw_stock(painter, screen.shrink(MARGIN), sim, view, showing.bench.tools.speed)
            }
            None => {}
        }
        if !sim.tug().build_view {
            draw_gauges(painter, screen, sim);
            if seconds(sim.now().0) < REMINDER_SECONDS && sim.hunter().is_none() {
                let keys =
                    "W A S D  fly      Shift  boost      Left button  torch      Right button  tether      Esc  menu";
                let buttons = "Left stick  fly      Bumper  boost      Right trigger  torch      Left trigger  tether";
                let above_gauges =
                    screen.center_bottom() - vec2(0.0, MARGIN + if screen.width() < 1240.0 { 90.0 } else { 12.0 });
                theme::caption(painter, above_gauges, if showing.gamepad { buttons } else { keys }, DIM);
            }
            let place = sim.chunk_at(sim.tug().at.x).name.to_uppercase();
            text(painter, screen.right_bottom() - vec2(MARGIN, MARGIN), Align2::RIGHT_BOTTOM, &place, bold(14.0), DIM);
        }
        let middle = screen.center_top() + vec2(0.0, screen.height() * 0.27);
        if showing.paused && sim.tug().build_view {
            text(
                painter,
                screen.center_top() + vec2(0.0, MARGIN + 58.0),
                Align2::CENTER_CENTER,
                "PAUSED",
                bold(20.0),
                INK,
            );
        } else if showing.paused {
            text(painter, middle, Align2::CENTER_CENTER, "PAUSED", bold(36.0), INK);
        } else if sim.tug().is_wrecked() {
            text(painter, middle, Align2::CENTER_CENTER, "WRECKED", bold(44.0), RED);
        } else if sim.tug().build_view && !sim.tug().carried {
            theme::caption(painter, middle, "In danger: the tug stays put", RED);
        } else if let Some((words, colour, since)) = &self.banner {
            let age = seconds(sim.now().since(*since));
            let opacity = ((BANNER_SECONDS - age) * 2.0).clamp(0.0, 1.0);
            text(
                painter,
                middle,
                Align2::CENTER_CENTER,
                words,
                bold(if age < 0.08 { 40.0 } else { 32.0 }),
                colour.gamma_multiply(opacity),
            );
        }
    }

    fn draw_objective(&self, painter: &Painter, screen: Rect, sim: &Sim, controls: &ControlNames) {
        const WIDTH: f32 = 318.0;
        let Some((objective, [done, all])) = sim.objective() else { return };
        let fresh = self.objective_met.is_some_and(|at| seconds(sim.now().since(at)) < BANNER_SECONDS);
        let accent = if fresh { GREEN } else { AMBER };
        let count =
            if all > 1 && objective.task != Task::Travel { format!("\u{a0}\u{a0}{done}/{all}") } else { String::new() };
        let title = painter.layout(format!("{}{count}", objective.text), bold(18.0), INK, WIDTH);
        let hint = painter.layout(controls.fill(&objective.hint), regular(14.0), DIM, WIDTH);
        let hint_height = if objective.hint.is_empty() { 0.0 } else { hint.size().y + 4.0 };
        let size = vec2(title.size().x.max(hint.size().x) + 28.0, title.size().y + hint_height + 20.0);
        let card = Rect::from_min_size(screen.min + vec2(MARGIN, MARGIN), size);
        painter.rect_filled(card, 2.0, PANEL);
        painter.rect_filled(card.with_max_x(card.left() + 3.0), 0.0, accent);
        let progress = vec2(card.width() * done as f32 / all as f32, 2.0);
        painter.rect_filled(Rect::from_min_size(card.left_bottom() - vec2(0.0, 2.0), progress), 0.0, accent);
        painter.galley(card.min + vec2(15.0, 14.0 + title.size().y), hint, DIM);
        painter.galley(card.min + vec2(15.0, 10.0), title, INK);
    }
}

/// The alarm; and the captive's call, for a player who cannot hear it.
fn draw_senses(painter: &Painter, screen: Rect, sim: &Sim, view: &View) {
    let mut top = screen.center_top() + vec2(0.0, MARGIN + 6.0);
    if sim.alarm() > 0.0 {
        let colour = if sim.alarm() >= sim.tuning().alarm.hunting { RED } else { AMBER };
        painter.rect_filled(Rect::from_center_size(top + vec2(2.0, 8.0), vec2(224.0, 40.0)), 2.0, PANEL);
        text(painter, top, Align2::CENTER_CENTER, "ALARM", bold(13.0), colour);
        gauge(painter, Rect::from_center_size(top + vec2(0.0, 16.0), vec2(200.0, 9.0)), 10, sim.alarm(), colour);
        top.y += 44.0;
    }
    if sim.objective().is_some_and(|(objective, _)| objective.task == Task::Uncover) {
        let (way, loudness) = sim.call_heard().unwrap_or_default();
        let pan = way.dot(crate::math::flat(view.camera.right()));
        painter.rect_filled(Rect::from_center_size(top + vec2(0.0, 6.0), vec2(144.0, 30.0)), 2.0, PANEL);
        text(
            painter,
            top + vec2(0.0, 6.0),
            Align2::CENTER_CENTER,
            "CALL",
            bold(13.0),
            if loudness > 0 { GREEN } else { DIM },
        );
        for (side, bar) in [-1.0f32, 1.0].into_iter().flat_map(|side| (0..5).map(move |bar| (side, bar))) {
            let lit = (bar as f32) < loudness as f32 * (1.0 + pan * side * 0.8).min(1.0) - 0.4;
            let area = Rect::from_center_size(
                top + vec2(side * (28.0 + bar as f32 * 8.0), 6.0),
                vec2(4.0, 6.0 + bar as f32 * 4.0),
            );
            painter.rect_filled(area, 1.0, if lit { GREEN } else { Color32::from_white_alpha(30) });
        }
    }
}

fn draw_score(painter: &Painter, screen: Rect, sim: &Sim, contest: Contest) {
    let (corner, progress) = (screen.right_top() + vec2(-MARGIN, MARGIN), sim.progress());
    let score = text(painter, corner, Align2::RIGHT_TOP, &number(progress.score), bold(34.0), INK);
    let measure = match contest {
        Contest::Time => theme::clock(progress.ended.unwrap_or(sim.now()).0),
        Contest::Distance => format!("{} m", number(progress.distance.into())),
    };
    text(painter, score.right_bottom(), Align2::RIGHT_TOP, &measure, bold(17.0), AMBER);
}

fn draw_gauges(painter: &Painter, screen: Rect, sim: &Sim) {
    let (tug, tuning) = (sim.tug(), &sim.tuning().tug);
    let hull = tug.hull / tuning.hull;
    let hold = sim.scenario().building.then(|| ("HOLD", sim.factory().hold_total() as f32 / tuning.hold as f32, AMBER));
    let boost = ("BOOST", tug.charge, if tug.boosting || tug.charge >= tuning.boost_minimum { CYAN } else { DIM });
    let rows = [Some(("HULL", hull, if hull < 0.35 { RED } else { INK })), Some(boost), hold];
    for (nth, (name, share, colour)) in rows.into_iter().flatten().rev().enumerate() {
        let left = screen.left_bottom() + vec2(MARGIN, -MARGIN - 8.0 - nth as f32 * 22.0);
        text(painter, left, Align2::LEFT_CENTER, name, bold(13.0), colour);
        gauge(painter, Rect::from_min_size(left + vec2(54.0, -6.0), vec2(210.0, 12.0)), 10, share, colour);
    }
}
