//! The map's second tab: the tug's upgrades, what each costs, and whether it can be fitted.

use super::NavInput;
use crate::content::{Upgrade, UpgradeId};
use crate::sim::{Refusal, Sim};
use crate::ui::hud_painter::HudPainter;
use crate::ui::icons::Icon;
use crate::ui::shapes;
use crate::ui::theme::{DIM, INK, SOFT, bold, number, regular};
use egui::{Align, Color32, Rect, vec2};

const COLUMNS: usize = 3;
const ROWS: usize = 4;
const GAP: f32 = 10.0;

pub struct Outfit {
    chosen: usize,
}

fn listed(sim: &Sim) -> Vec<UpgradeId> {
    let mut all: Vec<_> = UpgradeId::all(sim.catalog()).collect();
    all.sort_by_key(|id| sim.catalog()[*id].tier);
    all
}

/// That of what it changes most.
fn icon_of(it: &Upgrade) -> Icon {
    let changes = [
        (1.0, Icon::Upgrade),
        (it.hull, Icon::Hull),
        (it.hold, Icon::Hold),
        (it.speed.max(it.boost), Icon::Boost),
        (it.magnet, Icon::Magnet),
        (it.torch_range.max(it.torch_damage), Icon::Flame),
        (it.impact, Icon::Tower),
    ];
    changes.into_iter().max_by(|a, b| a.0.total_cmp(&b.0)).map_or(Icon::Upgrade, |(_, icon)| icon)
}

impl Outfit {
    pub fn at_first_offer(sim: &Sim) -> Outfit {
        Outfit { chosen: listed(sim).into_iter().position(|id| sim.can_fit(id).is_ok()).unwrap_or(0) }
    }

    /// Returns what to fit.
    pub fn navigate(&mut self, sim: &Sim, navigate: NavInput) -> Option<UpgradeId> {
        let all = listed(sim);
        let by = match navigate {
            NavInput::Down(rows) => rows * COLUMNS as i32,
            NavInput::Right(by) => by,
            NavInput::Confirm => return all.get(self.chosen).copied().filter(|id| sim.can_fit(*id).is_ok()),
            NavInput::NextTab | NavInput::Close => 0,
        };
        self.chosen = (self.chosen as i32 + by).rem_euclid(all.len().max(1) as i32) as usize;
        None
    }

    /// Returns what to fit.
    pub fn draw(&mut self, pen: &HudPainter, mut room: Rect) -> Option<UpgradeId> {
        const PAGE: usize = COLUMNS * ROWS;
        let (all, mut asked) = (listed(pen.sim), None);
        self.chosen = self.chosen.min(all.len().checked_sub(1)?);
        let (page, pages) = (self.chosen / PAGE, all.len().div_ceil(PAGE));
        if pages > 1 {
            room.max.y -= 36.0;
            let label = pen.sim.catalog().tr_with("chart.upgrades.page", &[("nth", &(page + 1)), ("all", &pages)]);
            let area = Rect::from_center_size(room.center_bottom() + vec2(0.0, 22.0), vec2(280.0, 28.0));
            self.chosen = if pen.button(area, None, &label, DIM) { (page + 1) % pages * PAGE } else { self.chosen };
        }
        let pitch = (room.size() + vec2(GAP, GAP)) / vec2(COLUMNS as f32, ROWS as f32);
        for (nth, id) in all.into_iter().enumerate().skip(page * PAGE).take(PAGE) {
            let corner = room.min + pitch * vec2((nth % COLUMNS) as f32, (nth % PAGE / COLUMNS) as f32);
            let area = Rect::from_min_size(corner, pitch - vec2(GAP, GAP));
            let [hovered, clicked] = pen.sense(area, ("upgrade", nth));
            if clicked || (hovered && pen.is_pointer_moving()) {
                self.chosen = nth;
            }
            asked = asked.or(draw_upgrade(pen, area, id, nth == self.chosen).then_some(id));
        }
        asked
    }
}

/// True if its button was clicked.
fn draw_upgrade(pen: &HudPainter, area: Rect, id: UpgradeId, is_chosen: bool) -> bool {
    let (sim, text) = (pen.sim, pen.sim.catalog());
    let (upgrade, verdict) = (&text[id], sim.can_fit(id));
    let state: Option<(Icon, String, Color32)> = verdict.err().map(|refusal| match refusal {
        Refusal::AlreadyFitted => (Icon::Tick, pen.tr("chart.fitted").into(), pen.good),
        Refusal::Locked(tier) => {
            (Icon::Lock, text.tr_with("chart.locked", &[("beacon", &tier.saturating_sub(1))]), DIM)
        }
        Refusal::NeedsUpgrade(first) => {
            (Icon::Lock, text.tr_with("chart.after", &[("upgrade", &text[first].name)]), DIM)
        }
        Refusal::CannotPay(goods) => {
            (Icon::Warning, text.tr_with("chart.short", &[("goods", &text[goods].name)]), SOFT)
        }
        other => (Icon::Warning, crate::ui::build_ui::explain(sim, other), pen.bad),
    });
    let is_locked = matches!(state, Some((Icon::Lock, ..)));
    let accent = state.as_ref().map_or(pen.fair, |(.., colour)| *colour);
    pen.painter.add(shapes::plate(area, accent));
    pen.painter.add(match is_chosen {
        true => shapes::cut(area, pen.fair.gamma_multiply(0.1), (1.5, pen.fair)),
        false => shapes::cut(area, SOFT.gamma_multiply(if is_locked { 0.02 } else { 0.06 }), egui::Stroke::NONE),
    });
    let room = area.shrink2(vec2(14.0, 8.0));
    let badge = room.left_top() + vec2(20.0, 24.0);
    pen.painter.circle_stroke(badge, 19.0, (1.5, accent.gamma_multiply(0.6)));
    icon_of(upgrade).draw(pen.painter, badge, 11.5, accent);
    let name = room.with_min_x(room.left() + 52.0).with_max_y(room.top() + 24.0);
    pen.line(name, Align::Min, &upgrade.name, bold(17.0), if is_locked { DIM } else { INK });
    let ink = if is_locked { DIM } else { SOFT };
    pen.painter.galley(name.left_bottom(), pen.words(&upgrade.about, regular(13.5), ink, name.width()), ink);

    let foot = room.with_min_y(room.bottom() - 26.0);
    let (costs, here) = (foot.translate(vec2(0.0, -25.0)), sim.origin().tile_at(sim.tug().at));
    let width = costs.width() / upgrade.cost.len().max(2) as f32;
    for (nth, (resource, cost)) in upgrade.cost.iter().enumerate().filter(|_| !sim.is_fitted(id)) {
        let stock = sim.factory().stock_at(here, *resource).min(u64::from(*cost));
        let cell = Rect::from_min_size(costs.min + vec2(width * nth as f32, 0.0), vec2(width, costs.height()));
        let (goods, all) = (&text[*resource].name, number(u64::from(*cost)));
        let words = text.tr_with("chart.cost", &[("goods", goods), ("stock", &number(stock)), ("cost", &all)]);
        let colour = if stock == u64::from(*cost) { INK } else { pen.fair };
        pen.line(pen.lead_goods(cell, *resource), Align::Min, &words, bold(13.0), if is_locked { DIM } else { colour });
    }
    let Some((icon, words, colour)) = state else {
        return pen.button(foot, is_chosen.then_some("confirm"), pen.tr("chart.fit"), pen.fair);
    };
    pen.line(pen.lead(foot, icon, 7.0, colour), Align::Min, &words, bold(13.0), colour);
    false
}
