//! The map's first tab: the ring, and a card for the chosen sector with the places to jump to.

use super::input::{NavInput, wrapped};
use super::ring_diagram::{RingDiagram, Segment, draw_hoop, segment_of, segments};
use super::starfield::SPACE;
use crate::ui::describe::refusal;
use crate::ui::prelude::*;
use crate::ui::report::FactoryReport;
use crate::ui::upkeep_card::draw_upkeep;

const CARD_WIDTH: f32 = 350.0;
const LABEL_WIDTH: f32 = 104.0;
const JUMP_ROW: f32 = 38.0;

pub struct RingTab {
    selected: usize,
    /// An index into the selected sector's docks.
    dock: usize,
}

fn docks(sim: &Sim, segments: &[Segment], nth: usize) -> Vec<BuildingInfo> {
    let mut docks: Vec<_> = sim.jump_targets().filter(|it| segment_of(segments, it.tile.chunk()) == nth).collect();
    docks.sort_by_key(|dock| dock.tile);
    docks
}

impl RingTab {
    fn at(selected: usize) -> RingTab {
        RingTab { selected, dock: 0 }
    }

    pub fn at_tug(sim: &Sim) -> RingTab {
        RingTab::at(segment_of(&segments(sim), sim.origin().chunk_at(sim.tug().at.x)))
    }

    /// Returns where to jump to.
    pub fn navigate(&mut self, sim: &Sim, input: NavInput) -> Option<Tile> {
        let all = segments(sim);
        let docks = docks(sim, &all, self.selected);
        match input {
            NavInput::Down(by) if docks.len() > 1 => self.dock = wrapped(self.dock, by, docks.len()),
            NavInput::Down(by) | NavInput::Right(by) => *self = RingTab::at(wrapped(self.selected, by, all.len())),
            NavInput::Confirm => return docks.get(self.dock).map(|it| it.tile).filter(|it| sim.can_jump(*it).is_ok()),
            NavInput::NextTab | NavInput::Close => {}
        }
        None
    }

    /// Returns where to jump to.
    pub fn draw(&mut self, hud: &HudPainter, report: &FactoryReport, rect: Rect) -> Option<Tile> {
        let all = segments(hud.sim);
        self.selected = self.selected.min(all.len() - 1);
        let (diagram, side) = rect.split_left_right_at_x(rect.right() - CARD_WIDTH);
        let (diagram, legend) =
            diagram.with_max_x(diagram.right() - 8.0).split_top_bottom_at_y(diagram.bottom() - 20.0);
        let radius = (diagram.width() / 2.0 - LABEL_WIDTH - 26.0).min(diagram.height() / 2.0 - 56.0);
        let ring = RingDiagram { hud, segments: &all, centre: diagram.center(), radius };
        self.draw_ring(&ring);
        draw_legend(hud, legend);

        let segment = &all[self.selected];
        let mut card = hud.card(side.min, CARD_WIDTH);
        describe(&mut card, report, segment, self.selected, all.len());
        let jump = self.draw_jump_buttons(&mut card, &docks(hud.sim, &all, self.selected), side.bottom());
        card.finish(segment.colour);
        jump
    }

    fn draw_ring(&mut self, ring: &RingDiagram) {
        let RingDiagram { hud, segments, centre, radius } = *ring;
        let (sim, square) = (hud.sim, Rect::from_center_size(centre, Vec2::splat((radius + 30.0) * 2.0)));
        let [hovered, clicked] = hud.sense(square, "ring");
        let pointer = hud.painter.ctx().pointer_latest_pos().filter(|at| hovered && at.distance(centre) > radius * 0.6);
        let turns = pointer.map(|at| ((at - centre).angle() / std::f32::consts::TAU + 0.25).rem_euclid(1.0));
        ring.draw_planet(1.0);
        for (nth, segment) in segments.iter().enumerate() {
            let own = ring.turns_of(nth);
            let is_pointed_at = turns.is_some_and(|turns| own.contains(&turns));
            if nth == self.selected || is_pointed_at {
                let tint = segment.colour.gamma_multiply(if nth == self.selected { 0.16 } else { 0.07 });
                arc(hud.painter, centre, radius - 6.0, own.clone(), (52.0, tint));
            }
            if nth == self.selected {
                arc(hud.painter, centre, radius + 20.0, own.clone(), (2.0, segment.colour));
            }
            ring.draw_segment(nth, if segment.is_open { 1.0 } else { 0.5 });
            if draw_label(ring, nth, nth == self.selected) || (clicked && is_pointed_at) {
                *self = RingTab::at(nth);
            }
        }
        sim.jump_targets().filter(|it| !is_beacon(sim, it)).for_each(|dock| ring.draw_dock(dock.tile));
        for dock in sim.jump_targets().filter(|it| is_beacon(sim, it) && segments[0].view.is_none()) {
            ring.draw_beacon(dock.tile, segments[0].colour, 1.0);
        }
        for (segment, view) in segments.iter().filter_map(|segment| Some((segment, segment.view.as_ref()?))) {
            let colour = if segment.is_open { segment.colour } else { segment.colour.lerp_to_gamma(SPACE, 0.5) };
            view.beacon.into_iter().for_each(|tile| ring.draw_beacon(tile, colour, f32::from(view.lit)));
        }
        if let Some(dock) = docks(sim, segments, self.selected).get(self.dock) {
            hud.painter.circle_stroke(ring.tile_at(dock.tile, 0.0), 19.0, (2.0, hud.fair));
        }
        let (tug, tip) = (ring.tug_at(-52.0), ring.tug_at(-32.0 - hud.pulse(0.8) * 2.0));
        Icon::Tug.draw(hud.painter, tug, 10.0, hud.fair);
        arrowhead(hud.painter, tip, (tip - tug).normalized(), 6.0, hud.fair);
        draw_lit_count(ring);
    }

    fn draw_jump_buttons(&mut self, card: &mut Card, docks: &[BuildingInfo], floor: f32) -> Option<Tile> {
        const NOTE_HEIGHT: f32 = 40.0;
        let (hud, catalog, mut jump) = (card.hud, card.hud.sim.catalog(), None);
        card.heading(hud.tr("chart.jump"), "");
        let Some(last) = docks.len().checked_sub(1) else {
            card.paragraph(hud.tr("chart.jump.none"), regular(14.0), DIM);
            return None;
        };
        self.dock = self.dock.min(last);
        let fit = (((floor - card.bottom() - NOTE_HEIGHT) / JUMP_ROW) as usize).max(1);
        let first = (self.dock + 2).min(docks.len()).saturating_sub(fit).min(self.dock);
        for (nth, dock) in docks.iter().enumerate().skip(first).take(fit) {
            let (area, can) = (card.row(JUMP_ROW).shrink2(vec2(0.0, 3.0)), hud.sim.can_jump(dock.tile).is_ok());
            let key = if is_beacon(hud.sim, dock) { "chart.jump.beacon" } else { "chart.jump.dock" };
            let label = catalog.tr_with(key, &[("place", &hud.sim.chunk(dock.tile.chunk()).name)]);
            let is_ready = can && nth == self.dock;
            if hud.button(area, is_ready.then_some("confirm"), &label, if is_ready { hud.fair } else { DIM }) {
                (self.dock, jump) = (nth, can.then_some(dock.tile));
            }
        }
        if let Err(why) = hud.sim.can_jump(docks[self.dock].tile) {
            card.paragraph(&refusal(hud.sim, why), bold(13.0), hud.bad);
        }
        jump
    }
}

fn is_beacon(sim: &Sim, dock: &BuildingInfo) -> bool {
    sim.catalog()[dock.prefab].building.as_ref().is_some_and(|design| design.beacon.is_some())
}

/// True if it was clicked.
fn draw_label(ring: &RingDiagram, nth: usize, is_selected: bool) -> bool {
    let (hud, segment, turns) = (ring.hud, &ring.segments[nth], ring.turns_of(nth));
    let colour = match (is_selected, segment.is_open) {
        (true, _) => INK,
        (false, true) => segment.colour,
        (false, false) => DIM,
    };
    let text = hud.centred(segment.name, bold(14.0), colour, LABEL_WIDTH);
    let foot = on_circle(ring.centre, ring.radius + 33.0, (turns.start + turns.end) / 2.0);
    let outwards = (foot - ring.centre).normalized();
    let area = Rect::from_center_size(foot + outwards / outwards.abs().max_elem() * text.size() / 2.0, text.size());
    hud.painter.galley(area.center_top(), text, colour);
    hud.sense(area.expand(6.0), ("sector", nth))[1]
}

fn draw_lit_count(ring: &RingDiagram) {
    let (hud, catalog) = (ring.hud, ring.hud.sim.catalog());
    let views = || ring.segments.iter().flat_map(|segment| &segment.view).filter(|view| view.beacon.is_some());
    let (done, all) = (views().filter(|view| view.lit).count(), views().count());
    if all > 0 {
        let rect = |down: f32| Rect::from_center_size(ring.centre + vec2(0.0, down), vec2(ring.radius * 0.95, 20.0));
        let count = catalog.tr_with("hud.count", &[("done", &done), ("all", &all)]);
        hud.line(rect(-12.0), Align::Center, &count, bold(44.0), INK);
        hud.line(rect(26.0), Align::Center, &hud.tr("chart.beacons-lit").to_uppercase(), bold(13.0), DIM);
    }
}

fn draw_legend(hud: &HudPainter, rect: Rect) {
    const MARK: f32 = 22.0;
    let icon = |icon: Icon, colour| move |at| icon.draw(hud.painter, at, 8.0, colour);
    let towers = |at: Pos2| {
        for (x, height) in [(-5.0, 8.0), (0.0, 14.0), (5.0, 10.0)] {
            hud.painter.vline(at.x + x, at.y + 7.0 - height..=at.y + 7.0, (3.5, DIM));
        }
    };
    let entries: [(&dyn Fn(Pos2), _); 6] = [
        (&icon(Icon::Tug, hud.fair), "chart.key.tug"),
        (&icon(Icon::Dock, INK), "chart.key.dock"),
        (&icon(Icon::Beacon, INK), "chart.key.beacon"),
        (&towers, "chart.key.district"),
        (&|at| draw_hoop(hud, at, false, DIM), "chart.key.lit-span"),
        (&|at| draw_hoop(hud, at, true, DIM), "chart.key.dark-span"),
    ];
    let width = (rect.width() / entries.len() as f32).min(112.0);
    for (nth, (mark, name)) in entries.into_iter().enumerate() {
        let left = rect.center().x + (nth as f32 - 3.0) * width;
        mark(egui::pos2(left + MARK / 2.0, rect.center().y));
        hud.line(rect.with_min_x(left + MARK).with_max_x(left + width), Align::Min, hud.tr(name), regular(13.0), DIM);
    }
}

fn describe(card: &mut Card, report: &FactoryReport, segment: &Segment, nth: usize, all: usize) {
    let (hud, sim, catalog) = (card.hud, card.hud.sim, card.hud.sim.catalog());
    let Some(view) = &segment.view else {
        card.paragraph(segment.name, bold(24.0), segment.colour);
        return card.paragraph(&sim.scenario().about, regular(14.0), SOFT);
    };
    let number = catalog.tr_with("chart.sector", &[("nth", &(nth + 1)), ("all", &all)]);
    hud.line(card.row(18.0), Align::Min, &number.to_uppercase(), bold(12.0), DIM);
    card.paragraph(segment.name, bold(24.0), segment.colour);
    let (icon, state, colour) = match (view.lit, segment.is_open) {
        (true, _) => (Icon::Check, "chart.state.lit", hud.good),
        (false, true) => (Icon::Objective, "chart.state.dark", hud.fair),
        (false, false) => (Icon::Lock, "chart.state.closed", DIM),
    };
    hud.line(hud.with_icon(card.row(22.0), icon, 7.0, colour), Align::Min, hud.tr(state), bold(14.0), colour);
    card.paragraph(&view.sector.about, regular(14.0), DIM);
    card.paragraph(&view.sector.twist, regular(15.0), INK);
    if let Some(material) = view.material {
        card.heading(hud.tr("chart.salvage"), "");
        hud.line(hud.with_goods_icon(card.row(20.0), material), Align::Min, &catalog[material].name, bold(14.0), INK);
    }
    match view.beacon.and_then(|tile| report.upkeep_of(tile)) {
        Some(upkeep) => _ = draw_upkeep(card, upkeep, false),
        None => describe_siege(card, view),
    }
}

fn describe_siege(card: &mut Card, view: &SectorView) {
    let (hud, sim, catalog) = (card.hud, card.hud.sim, card.hud.sim.catalog());
    card.heading(hud.tr("hud.beacon.order"), "");
    for (resource, rate) in &view.sector.order {
        let order = catalog.tr_with("hud.beacon.asks", &[("goods", &catalog[*resource].name), ("rate", rate)]);
        let row = hud.with_goods_icon(card.row(20.0), *resource);
        hud.line(row, Align::Min, &order, bold(14.0), INK);
        hud.tip(row, || hud.tr("hud.order.tip").into());
    }
    card.heading(hud.tr("chart.siege"), &clock(view.sector.siege));
    let mut wardens = Vec::new();
    let leviathan = sim.scenario().hunter.filter(|_| view.sector.hunter_health.is_some());
    for name in view.sector.waves.iter().map(|wave| wave.prefab).chain(leviathan).map(|it| catalog[it].title()) {
        wardens.extend((!wardens.contains(&name)).then_some(name));
    }
    let is_peaceful = wardens.is_empty() || sim.difficulty().is_some_and(|(_, it)| it.peaceful);
    let attackers = if is_peaceful { hud.tr("chart.siege.none").into() } else { wardens.join(", ") };
    card.paragraph(&attackers, regular(14.0), SOFT);
}
