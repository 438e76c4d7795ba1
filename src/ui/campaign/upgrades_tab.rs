//! The map's second tab: the tug's upgrades, what each costs, and whether it can be fitted.

use super::input::{NavInput, wrapped};
use crate::ui::prelude::*;

const COLUMNS: usize = 3;
const ROWS: usize = 4;
const GAP: f32 = 10.0;

pub struct UpgradesTab {
    selected: usize,
}

fn listed(sim: &Sim) -> Vec<UpgradeId> {
    let mut all: Vec<_> = UpgradeId::all(sim.catalog()).collect();
    all.sort_by_key(|id| sim.catalog()[*id].tier);
    all
}

/// The icon of the stat that it raises most.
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

impl UpgradesTab {
    pub fn at_first_available(sim: &Sim) -> UpgradesTab {
        UpgradesTab { selected: listed(sim).into_iter().position(|id| sim.can_fit(id).is_ok()).unwrap_or(0) }
    }

    /// Returns what to fit.
    pub fn navigate(&mut self, sim: &Sim, input: NavInput) -> Option<UpgradeId> {
        let all = listed(sim);
        let by = match input {
            NavInput::Down(rows) => rows * COLUMNS as i32,
            NavInput::Right(by) => by,
            NavInput::Confirm => return all.get(self.selected).copied().filter(|id| sim.can_fit(*id).is_ok()),
            NavInput::NextTab | NavInput::Close => 0,
        };
        self.selected = wrapped(self.selected, by, all.len());
        None
    }

    /// Returns what to fit.
    pub fn draw(&mut self, hud: &HudPainter, mut rect: Rect) -> Option<UpgradeId> {
        const PAGE: usize = COLUMNS * ROWS;
        let (all, mut clicked_upgrade) = (listed(hud.sim), None);
        self.selected = self.selected.min(all.len().checked_sub(1)?);
        let (page, pages) = (self.selected / PAGE, all.len().div_ceil(PAGE));
        if pages > 1 {
            rect.max.y -= 36.0;
            let label = hud.sim.catalog().tr_with("chart.upgrades.page", &[("nth", &(page + 1)), ("all", &pages)]);
            let area = Rect::from_center_size(rect.center_bottom() + vec2(0.0, 22.0), vec2(280.0, 28.0));
            self.selected = if hud.button(area, None, &label, DIM) { (page + 1) % pages * PAGE } else { self.selected };
        }
        let pitch = (rect.size() + vec2(GAP, GAP)) / vec2(COLUMNS as f32, ROWS as f32);
        for (nth, id) in all.into_iter().enumerate().skip(page * PAGE).take(PAGE) {
            let corner = rect.min + pitch * vec2((nth % COLUMNS) as f32, (nth % PAGE / COLUMNS) as f32);
            let area = Rect::from_min_size(corner, pitch - vec2(GAP, GAP));
            let [hovered, clicked] = hud.sense(area, ("upgrade", nth));
            if clicked || (hovered && hud.is_pointer_moving()) {
                self.selected = nth;
            }
            clicked_upgrade = clicked_upgrade.or(draw_upgrade(hud, area, id, nth == self.selected).then_some(id));
        }
        clicked_upgrade
    }
}

/// True if its button was clicked.
fn draw_upgrade(hud: &HudPainter, area: Rect, id: UpgradeId, is_selected: bool) -> bool {
    let (sim, catalog) = (hud.sim, hud.sim.catalog());
    let (upgrade, can_fit) = (&catalog[id], sim.can_fit(id));
    let (locked, short) = (|text| (Icon::Lock, text, DIM), |text| (Icon::Warning, text, SOFT));
    let state = can_fit.err().map(|refusal| match refusal {
        Refusal::AlreadyFitted => (Icon::Check, hud.tr("chart.fitted").into(), hud.good),
        Refusal::Locked(tier) => locked(catalog.tr_with("chart.locked", &[("beacon", &tier.saturating_sub(1))])),
        Refusal::NeedsUpgrade(id) => locked(catalog.tr_with("chart.after", &[("upgrade", &catalog[id].name)])),
        Refusal::CannotPay(id) => short(catalog.tr_with("chart.short", &[("goods", &catalog[id].name)])),
        Refusal::NeedsLight => short(hud.tr("chart.short.light").into()),
        other => (Icon::Warning, crate::ui::describe::refusal(sim, other), hud.bad),
    });
    let is_locked = matches!(state, Some((Icon::Lock, ..)));
    let accent = state.as_ref().map_or(hud.fair, |(.., colour)| *colour);
    hud.painter.add(shapes::panel(area, accent));
    hud.painter.add(match is_selected {
        true => shapes::chamfered(area, hud.fair.gamma_multiply(0.1), (1.5, hud.fair)),
        false => shapes::chamfered(area, SOFT.gamma_multiply(if is_locked { 0.02 } else { 0.06 }), egui::Stroke::NONE),
    });
    let rect = area.shrink2(vec2(14.0, 8.0));
    let badge = rect.left_top() + vec2(20.0, 24.0);
    hud.painter.circle_stroke(badge, 19.0, (1.5, accent.gamma_multiply(0.6)));
    icon_of(upgrade).draw(hud.painter, badge, 11.5, accent);
    let name = rect.with_min_x(rect.left() + 52.0).with_max_y(rect.top() + 24.0);
    hud.line(name, Align::Min, &upgrade.name, bold(17.0), if is_locked { DIM } else { INK });
    let ink = if is_locked { DIM } else { SOFT };
    hud.painter.galley(name.left_bottom(), hud.layout(&upgrade.about, regular(13.5), ink, name.width()), ink);

    let foot = rect.with_min_y(rect.bottom() - 26.0);
    if !sim.is_fitted(id) {
        draw_price(hud, foot.translate(vec2(0.0, -25.0)), upgrade, is_locked);
    }
    let Some((icon, text, colour)) = state else {
        return hud.button(foot, is_selected.then_some("confirm"), hud.tr("chart.fit"), hud.fair);
    };
    hud.line(hud.with_icon(foot, icon, 7.0, colour), Align::Min, &text, bold(13.0), colour);
    false
}

/// What the player has of its light and of each of its goods, against what it takes.
fn draw_price(hud: &HudPainter, row: Rect, upgrade: &Upgrade, is_locked: bool) {
    let (sim, catalog) = (hud.sim, hud.sim.catalog());
    let (here, light) = (sim.origin().tile_at(sim.tug().at), (upgrade.light > 0).then_some((None, upgrade.light)));
    let parts = Vec::from_iter(light.into_iter().chain(upgrade.cost.iter().map(|(it, cost)| (Some(*it), *cost))));
    let width = row.width() / parts.len().max(2) as f32;
    for (nth, (resource, cost)) in parts.into_iter().enumerate() {
        let cell = Rect::from_min_size(row.min + vec2(width * nth as f32, 0.0), vec2(width, row.height()));
        let (rest, goods, stock) = match resource {
            Some(it) => (hud.with_goods_icon(cell, it), catalog[it].name.as_str(), sim.factory().stock_at(here, it)),
            None => (hud.with_icon(cell, Icon::Beacon, 7.0, INK), hud.tr("hud.light"), sim.light()),
        };
        let [stock_text, cost_text] = [stock.min(cost.into()), cost.into()].map(number);
        let text = catalog.tr_with("chart.cost", &[("goods", &goods), ("stock", &stock_text), ("cost", &cost_text)]);
        let colour = if stock >= u64::from(cost) { INK } else { hud.fair };
        hud.line(rest, Align::Min, &text, bold(13.0), if is_locked { DIM } else { colour });
        hud.tip(cell, || hud.tr(if resource.is_some() { "chart.cost.tip" } else { "hud.light.tip" }).into());
    }
}
