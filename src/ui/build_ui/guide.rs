//! What tells the player what to do: the bar's row of controls, and the line over the bar.

use super::widgets::{beckon, caption, shrunk, sign, solid_plate, squeeze};
use super::{BuildRequest, BuildWindow, Page, condition, marks, palette, words};
use crate::build_tools::{Overlay, Tool};
use crate::content::Task;
use crate::sim::Status;
use crate::ui::hud_painter::HudPainter;
use crate::ui::theme::{AMBER, DIM, INK, bold, regular};
use crate::view::Signal;
use egui::{Align, Align2, Color32, Layout, Pos2, Rect, Shape, Stroke, Ui, vec2};

/// The room that one line takes over the bar.
pub const LINE_HEIGHT: f32 = 40.0;
const FLAG_HEIGHT: f32 = 30.0;

/// While one of these is in hand, the way out of build view is lit up.
const IN_FLIGHT: [Task; 6] = [Task::Topple, Task::Burn, Task::Gather, Task::Destroy, Task::Thread, Task::Link];

impl Page<'_> {
    /// The keys of the lines that name the controls which matter now.
    fn hints(&self) -> Vec<&'static str> {
        let on_pad = |key| self.gamepad.then_some(key);
        let on_keys = |key| (!self.gamepad).then_some(key);
        let hints: &[_] = match (self.build_ui.window, &self.tools.tool) {
            (Some(window), _) => &[
                on_pad("works.hint.point"),
                Some("works.hint.choose"),
                on_pad(if window == BuildWindow::Library { "works.hint.scroll-rows" } else { "works.hint.step" }),
                on_pad("works.hint.next-window"),
                Some("works.hint.scroll"),
                Some("works.hint.close"),
            ],
            (_, Tool::Select) => &[
                on_pad("works.hint.pick"),
                on_pad("works.hint.point"),
                on_pad("works.hint.inspect").or(Some("works.hint.pick-or-inspect")),
                Some("works.hint.pan"),
                Some("works.hint.zoom"),
                on_keys("works.hint.turn-view"),
                on_keys("works.hint.pipette"),
            ],
            (_, tool) => &[
                on_pad("works.hint.point"),
                Some(match tool {
                    Tool::Place(_) => "works.hint.place",
                    Tool::Paste(_) => "works.hint.paste",
                    Tool::Pin(_) => "works.hint.choose",
                    _ => "works.hint.apply",
                }),
                matches!(tool, Tool::Paste(_)).then_some("works.hint.rotate"),
                Some("works.hint.put-down"),
                Some("works.hint.pan"),
                Some("works.hint.zoom"),
            ],
        };
        hints.iter().copied().flatten().collect()
    }

    pub(super) fn hint_row(&mut self, ui: &mut Ui) {
        const POINTS: f32 = 13.0;
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let fly = self.params.controls.fill(self.tr("works.fly"));
            squeeze(ui, [fly.as_str()].into_iter(), ui.available_width() * 0.75);
            let chip = ui.scope(|ui| self.button(ui, &fly, false, self.tr("works.fly.help")));
            if self.sim.objective().is_some_and(|(it, _)| IN_FLIGHT.contains(&it.task)) {
                beckon(ui, chip.response.rect);
            }
            if chip.inner {
                self.build_ui.orders.push(BuildRequest::LeaveBuildView);
            }
            let (room, painter) = (ui.available_rect_before_wrap(), ui.painter());
            let pen = HudPainter::new(ui, room, (self.sim, self.view), self.params);
            let hints = Vec::from_iter(self.hints().into_iter().map(|key| self.tr(key))).join("      ");
            let line = |points| pen.words(&hints, regular(points), DIM, f32::INFINITY);
            let line = line(shrunk(POINTS, (room.width() - 24.0) / line(POINTS).size().x));
            painter.galley(room.left_center() - vec2(0.0, line.size().y / 2.0), line, DIM);
        });
    }

    fn would_find_no_rubble(&self) -> bool {
        let [ghost] = self.view.cursor.ghosts[..] else { return false };
        let reach = self.sim.catalog()[ghost.prefab].building.as_ref().and_then(|design| design.reclaims);
        let heaps = |tiles| self.sim.factory().rubble_near(ghost.tile, tiles).map(|(tile, ..)| tile);
        reach.is_some_and(|tiles| !heaps(tiles).any(|heap| heap.is_within(tiles, ghost.tile)))
    }

    /// What a click would do, or what is holding the objective up.
    fn prospect(&self) -> Option<(String, Color32)> {
        let (sim, text, cursor) = (self.sim, self.sim.catalog(), &self.view.cursor);
        let allowed = cursor.ghosts.iter().filter(|ghost| ghost.refusal.is_none()).count() + cursor.targets.len();
        let refusal = cursor.ghosts.iter().find_map(|ghost| ghost.refusal).filter(|_| allowed == 0);
        let short = cursor.cost.iter().find(|(resource, amount)| sim.owned(*resource) < u64::from(*amount));
        let in_hand = self.tools.placing().map(|prefab| text[prefab].title());
        Some(match (&self.tools.tool, refusal) {
            (Tool::Pin(resource), _) => {
                (text.tr_with("works.guide.pin", &[("goods", &words::name(sim, *resource))]), INK)
            }
            (_, Some(refusal)) => (words::explain(sim, refusal), self.colour(Signal::Bad)),
            _ if self.would_find_no_rubble() => (self.tr("works.guide.no-rubble").into(), self.colour(Signal::Fair)),
            _ if !cursor.cost.is_empty() => {
                let what = in_hand.map_or_else(|| words::buildings(sim, allowed), |name| format!("{allowed} × {name}"));
                let cost = words::list(sim, &cursor.cost);
                let Some(goods) = short.map(|(resource, _)| words::name(sim, *resource)) else {
                    return Some((text.tr_with("works.guide.cost", &[("what", &what), ("cost", &cost)]), INK));
                };
                let words = text.tr_with("works.guide.short", &[("what", &what), ("cost", &cost), ("goods", &goods)]);
                (words, self.colour(Signal::Fair))
            }
            _ if !cursor.refund.is_empty() => {
                (text.tr_with("works.guide.refund", &[("refund", &words::list(sim, &cursor.refund))]), INK)
            }
            (Tool::Place(_), _) if allowed == 0 => (text.tr_with("works.guide.place", &[("building", &in_hand?)]), INK),
            (Tool::Select, _) if self.tools.overlay == Overlay::Yield => (self.tr("works.legend.yield").into(), DIM),
            (Tool::Select, _) if self.tools.selection().is_empty() => {
                let prefab = sim.objective().filter(|(it, _)| it.task == Task::Build)?.0.prefab?;
                let ghost = sim.factory().buildings().find(|it| it.prefab == prefab && it.status == Status::Ghost)?;
                let cause = condition::awaited(sim, &sim.factory().inspect(sim.tuning(), ghost.tile)?)?;
                let words =
                    text.tr_with("works.guide.waiting", &[("building", &text[prefab].title()), ("cause", &cause)]);
                (words, self.colour(Signal::Cool))
            }
            _ => return None,
        })
    }

    /// Over the bar: a flag on what the objective wants, and above that a line about what the pointer is over.
    pub(super) fn caption(&mut self, ui: &Ui, bar: Rect) {
        let is_clear = self.build_ui.window.is_none();
        let flagged = self.beckoning.filter(|_| is_clear).map(|(tile, nth)| self.flag(ui, bar, tile, nth));
        let foot = bar.center_top() - vec2(0.0, 12.0 + flagged.map_or(0.0, |()| FLAG_HEIGHT + 6.0));
        let help = self.help.take().map(|help| (help, INK));
        let legend = marks::legend(self.tools.overlay);
        if help.is_none() && is_clear && self.tools.tool == Tool::Select && !legend.is_empty() {
            return self.legend(ui, foot, legend);
        }
        let Some((words, colour)) = help.or_else(|| self.prospect().filter(|_| is_clear)) else { return };
        caption(ui.painter(), foot, ui.painter().layout(words, regular(15.0), colour, bar.width() - 40.0));
    }

    fn flag(&self, ui: &Ui, bar: Rect, tile: Rect, nth: usize) {
        let words = match self.gamepad {
            true => self.params.controls.fill(self.tr("works.guide.pick-on-pad")),
            false if nth < palette::NUMBERED => {
                self.sim.catalog().tr_with("works.guide.pick-by-digit", &[("digit", &(nth + 1))])
            }
            false => self.tr("works.guide.pick").to_owned(),
        };
        let words = ui.painter().layout_no_wrap(words, bold(15.0), Color32::BLACK);
        let size = vec2(words.size().x + 20.0, FLAG_HEIGHT - 4.0);
        let left = (tile.center().x - size.x / 2.0).min(bar.right() - size.x).max(bar.left());
        let flag = Rect::from_min_size(Pos2::new(left, bar.top() - FLAG_HEIGHT), size);
        let root = Pos2::new(tile.center().x, flag.bottom() - 1.0);
        let point = vec![root - vec2(10.0, 0.0), root + vec2(10.0, 0.0), tile.center_top()];
        ui.painter().rect_filled(flag, 3.0, AMBER);
        ui.painter().add(Shape::convex_polygon(point, AMBER, Stroke::NONE));
        ui.painter().galley(flag.center() - words.size() / 2.0, words, Color32::BLACK);
    }

    fn legend(&self, ui: &Ui, foot: Pos2, entries: &[(Signal, &'static str)]) {
        const SIGN: f32 = 20.0;
        const GAP: f32 = 22.0;
        let painter = ui.painter();
        let lines: Vec<_> =
            entries.iter().map(|(_, key)| painter.layout_no_wrap(self.tr(key).into(), regular(15.0), INK)).collect();
        let width = lines.iter().map(|line| line.size().x + SIGN + GAP).sum::<f32>() - GAP;
        let area = Align2::CENTER_BOTTOM.anchor_size(foot, vec2(width, 18.0));
        painter.add(solid_plate(area.expand2(vec2(12.0, 6.0))));
        let mut at = area.left_center();
        for ((signal, _), line) in entries.iter().zip(lines) {
            let size = line.size();
            sign(painter, at + vec2(7.0, 0.0), *signal, self.colour(*signal));
            painter.galley(at + vec2(SIGN, -size.y / 2.0), line, INK);
            at.x += size.x + SIGN + GAP;
        }
    }
}
