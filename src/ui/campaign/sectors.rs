//! The map's first tab: the ring, and a card for the chosen sector with the places to jump to.

use super::NavInput;
use super::ring::{Ring, Stretch, draw_hoop, place_of, stretches};
use crate::sim::{BuildingInfo, SectorView, Sim, Tile};
use crate::ui::build_ui::explain;
use crate::ui::hud_painter::{Card, HudPainter};
use crate::ui::icons::Icon;
use crate::ui::shapes::{arc, dart, on_circle};
use crate::ui::theme::{DIM, INK, SOFT, bold, clock, number, regular};
use egui::{Align, Rect, Vec2, vec2};

const CARD_WIDTH: f32 = 350.0;
const LABEL_WIDTH: f32 = 104.0;
const JUMP_ROW: f32 = 38.0;

pub struct Sectors {
    chosen: usize,
    /// Among the havens of the chosen sector.
    haven: usize,
}

fn havens(sim: &Sim, stretches: &[Stretch], nth: usize) -> Vec<BuildingInfo> {
    let mut havens: Vec<_> = sim.havens().filter(|it| place_of(stretches, it.tile.chunk()) == nth).collect();
    havens.sort_by_key(|haven| haven.tile);
    havens
}

fn wrapped(from: usize, by: i32, count: usize) -> usize {
    (from as i32 + by).rem_euclid(count.max(1) as i32) as usize
}

impl Sectors {
    pub fn at_tug(sim: &Sim) -> Sectors {
        Sectors { chosen: place_of(&stretches(sim), sim.origin().chunk_at(sim.tug().at.x)), haven: 0 }
    }

    /// Returns where to jump to.
    pub fn navigate(&mut self, sim: &Sim, navigate: NavInput) -> Option<Tile> {
        let all = stretches(sim);
        let havens = havens(sim, &all, self.chosen);
        match navigate {
            NavInput::Down(by) if havens.len() > 1 => self.haven = wrapped(self.haven, by, havens.len()),
            NavInput::Down(by) | NavInput::Right(by) => {
                *self = Sectors { chosen: wrapped(self.chosen, by, all.len()), haven: 0 }
            }
            NavInput::Confirm => {
                return havens.get(self.haven).map(|it| it.tile).filter(|it| sim.can_jump(*it).is_ok());
            }
            NavInput::NextTab | NavInput::Close => {}
        }
        None
    }

    /// Returns where to jump to.
    pub fn draw(&mut self, pen: &HudPainter, room: Rect) -> Option<Tile> {
        let all = stretches(pen.sim);
        self.chosen = self.chosen.min(all.len() - 1);
        let (sky, side) = room.split_left_right_at_x(room.right() - CARD_WIDTH);
        let (sky, legend) = sky.with_max_x(sky.right() - 8.0).split_top_bottom_at_y(sky.bottom() - 20.0);
        let radius = (sky.width() / 2.0 - LABEL_WIDTH - 26.0).min(sky.height() / 2.0 - 56.0);
        let ring = Ring { pen, stretches: &all, centre: sky.center(), radius };
        self.draw_ring(&ring);
        draw_legend(pen, legend);

        let stretch = &all[self.chosen];
        let mut card = pen.card(side.min, CARD_WIDTH);
        describe(&mut card, stretch, self.chosen, all.len());
        let jump = self.offer_jumps(&mut card, &havens(pen.sim, &all, self.chosen), side.bottom());
        card.finish(stretch.colour);
        jump
    }

    fn draw_ring(&mut self, ring: &Ring) {
        let Ring { pen, stretches, centre, radius } = *ring;
        let (sim, square) = (pen.sim, Rect::from_center_size(centre, Vec2::splat((radius + 30.0) * 2.0)));
        let [hovered, clicked] = pen.sense(square, "ring");
        let pointer = pen.painter.ctx().pointer_latest_pos().filter(|at| hovered && at.distance(centre) > radius * 0.6);
        let turns = pointer.map(|at| ((at - centre).angle() / std::f32::consts::TAU + 0.25).rem_euclid(1.0));
        ring.draw_planet(1.0);
        for (nth, stretch) in stretches.iter().enumerate() {
            let own = ring.turns_of(nth);
            let is_pointed_at = turns.is_some_and(|turns| own.contains(&turns));
            if nth == self.chosen || is_pointed_at {
                let tint = stretch.colour.gamma_multiply(if nth == self.chosen { 0.16 } else { 0.07 });
                arc(pen.painter, centre, radius - 6.0, own.clone(), (52.0, tint));
            }
            if nth == self.chosen {
                arc(pen.painter, centre, radius + 20.0, own.clone(), (2.0, stretch.colour));
            }
            ring.draw_stretch(nth, if stretch.is_open { 1.0 } else { 0.5 });
            if draw_label(ring, nth, nth == self.chosen) || (clicked && is_pointed_at) {
                *self = Sectors { chosen: nth, haven: 0 };
            }
        }
        sim.havens().filter(|it| !is_beacon(sim, it)).for_each(|dock| ring.draw_dock(dock.tile));
        for haven in sim.havens().filter(|it| is_beacon(sim, it) && stretches[0].view.is_none()) {
            ring.draw_beacon(haven.tile, stretches[0].colour, 1.0);
        }
        for (stretch, view) in stretches.iter().filter_map(|stretch| Some((stretch, stretch.view.as_ref()?))) {
            let colour = if stretch.is_open { stretch.colour } else { stretch.colour.lerp_to_gamma(super::SPACE, 0.5) };
            view.beacon.into_iter().for_each(|tile| ring.draw_beacon(tile, colour, f32::from(view.lit)));
        }
        if let Some(haven) = havens(sim, stretches, self.chosen).get(self.haven) {
            pen.painter.circle_stroke(ring.tile_at(haven.tile, 0.0), 19.0, (2.0, pen.fair));
        }
        let (tug, tip) = (ring.tug_at(-52.0), ring.tug_at(-32.0 - pen.pulse(0.8) * 2.0));
        Icon::Tug.draw(pen.painter, tug, 10.0, pen.fair);
        dart(pen.painter, tip, (tip - tug).normalized(), 6.0, pen.fair);
        draw_tally(ring);
    }

    fn offer_jumps(&mut self, card: &mut Card, havens: &[BuildingInfo], floor: f32) -> Option<Tile> {
        const NOTE_HEIGHT: f32 = 40.0;
        let (pen, text, mut jump) = (card.pen, card.pen.sim.catalog(), None);
        card.heading(pen.tr("chart.jump"), "");
        let Some(last) = havens.len().checked_sub(1) else {
            card.paragraph(pen.tr("chart.jump.none"), regular(14.0), DIM);
            return None;
        };
        self.haven = self.haven.min(last);
        let fit = (((floor - card.bottom() - NOTE_HEIGHT) / JUMP_ROW) as usize).max(1);
        let first = (self.haven + 2).min(havens.len()).saturating_sub(fit).min(self.haven);
        for (nth, haven) in havens.iter().enumerate().skip(first).take(fit) {
            let (area, can) = (card.row(JUMP_ROW).shrink2(vec2(0.0, 3.0)), pen.sim.can_jump(haven.tile).is_ok());
            let label = text.tr_with(
                if is_beacon(pen.sim, haven) { "chart.jump.beacon" } else { "chart.jump.dock" },
                &[("place", &pen.sim.chunk(haven.tile.chunk()).name)],
            );
            let is_ready = can && nth == self.haven;
            if pen.button(area, is_ready.then_some("confirm"), &label, if is_ready { pen.fair } else { DIM }) {
                (self.haven, jump) = (nth, can.then_some(haven.tile));
            }
        }
        if let Err(refusal) = pen.sim.can_jump(havens[self.haven].tile) {
            card.paragraph(&explain(pen.sim, refusal), bold(13.0), pen.bad);
        }
        jump
    }
}

fn is_beacon(sim: &Sim, haven: &BuildingInfo) -> bool {
    sim.catalog()[haven.prefab].building.as_ref().is_some_and(|design| design.beacon.is_some())
}

/// True if it was clicked.
fn draw_label(ring: &Ring, nth: usize, is_chosen: bool) -> bool {
    let (pen, stretch, turns) = (ring.pen, &ring.stretches[nth], ring.turns_of(nth));
    let colour = match (is_chosen, stretch.is_open) {
        (true, _) => INK,
        (false, true) => stretch.colour,
        (false, false) => DIM,
    };
    let words = pen.centred(stretch.name, bold(14.0), colour, LABEL_WIDTH);
    let foot = on_circle(ring.centre, ring.radius + 33.0, (turns.start + turns.end) / 2.0);
    let outwards = (foot - ring.centre).normalized();
    let area = Rect::from_center_size(foot + outwards / outwards.abs().max_elem() * words.size() / 2.0, words.size());
    pen.painter.galley(area.center_top(), words, colour);
    pen.sense(area.expand(6.0), ("sector", nth))[1]
}

fn draw_tally(ring: &Ring) {
    let (pen, text) = (ring.pen, ring.pen.sim.catalog());
    let views = || ring.stretches.iter().flat_map(|stretch| &stretch.view).filter(|view| view.beacon.is_some());
    let (done, all) = (views().filter(|view| view.lit).count(), views().count());
    if all > 0 {
        let room = |down: f32| Rect::from_center_size(ring.centre + vec2(0.0, down), vec2(ring.radius * 0.95, 20.0));
        pen.line(
            room(-12.0),
            Align::Center,
            &text.tr_with("hud.count", &[("done", &done), ("all", &all)]),
            bold(44.0),
            INK,
        );
        pen.line(room(26.0), Align::Center, &pen.tr("chart.beacons-lit").to_uppercase(), bold(13.0), DIM);
    }
}

fn draw_legend(pen: &HudPainter, room: Rect) {
    const MARK: f32 = 22.0;
    let icon = |icon: Icon, colour| move |at| icon.draw(pen.painter, at, 8.0, colour);
    let towers = |at: egui::Pos2| {
        for (x, height) in [(-5.0, 8.0), (0.0, 14.0), (5.0, 10.0)] {
            pen.painter.vline(at.x + x, at.y + 7.0 - height..=at.y + 7.0, (3.5, DIM));
        }
    };
    let entries: [(&dyn Fn(egui::Pos2), _); 6] = [
        (&icon(Icon::Tug, pen.fair), "chart.key.tug"),
        (&icon(Icon::Dock, INK), "chart.key.dock"),
        (&icon(Icon::Beacon, INK), "chart.key.beacon"),
        (&towers, "chart.key.district"),
        (&|at| draw_hoop(pen, at, false, DIM), "chart.key.lit-span"),
        (&|at| draw_hoop(pen, at, true, DIM), "chart.key.dark-span"),
    ];
    let width = (room.width() / entries.len() as f32).min(112.0);
    for (nth, (mark, name)) in entries.into_iter().enumerate() {
        let left = room.center().x + (nth as f32 - 3.0) * width;
        mark(egui::pos2(left + MARK / 2.0, room.center().y));
        pen.line(room.with_min_x(left + MARK).with_max_x(left + width), Align::Min, pen.tr(name), regular(13.0), DIM);
    }
}

fn describe(card: &mut Card, stretch: &Stretch, nth: usize, all: usize) {
    let (pen, sim, text) = (card.pen, card.pen.sim, card.pen.sim.catalog());
    let Some(view) = &stretch.view else {
        card.paragraph(stretch.name, bold(24.0), stretch.colour);
        return card.paragraph(&sim.scenario().about, regular(14.0), SOFT);
    };
    let number = text.tr_with("chart.sector", &[("nth", &(nth + 1)), ("all", &all)]);
    pen.line(card.row(18.0), Align::Min, &number.to_uppercase(), bold(12.0), DIM);
    card.paragraph(stretch.name, bold(24.0), stretch.colour);
    let (icon, state, colour) = match (view.lit, stretch.is_open) {
        (true, _) => (Icon::Tick, "chart.state.lit", pen.good),
        (false, true) => (Icon::Objective, "chart.state.dark", pen.fair),
        (false, false) => (Icon::Lock, "chart.state.closed", DIM),
    };
    pen.line(pen.lead(card.row(22.0), icon, 7.0, colour), Align::Min, pen.tr(state), bold(14.0), colour);
    card.paragraph(&view.sector.about, regular(14.0), DIM);
    card.paragraph(&view.sector.twist, regular(15.0), INK);
    if let Some(material) = view.material {
        card.heading(pen.tr("chart.salvage"), "");
        pen.line(pen.lead_goods(card.row(20.0), material), Align::Min, &text[material].name, bold(14.0), INK);
    }
    describe_siege(card, view);
}

fn describe_siege(card: &mut Card, view: &SectorView) {
    let (pen, sim, text) = (card.pen, card.pen.sim, card.pen.sim.catalog());
    card.heading(pen.tr("hud.beacon.order"), pen.tr("chart.stock"));
    for (resource, rate) in &view.sector.order {
        let asked = text.tr_with("hud.beacon.asks", &[("goods", &text[*resource].name), ("rate", rate)]);
        let stock = number(sim.factory().stock_at(sim.origin().tile_at(sim.tug().at), *resource));
        pen.pair(pen.lead_goods(card.row(20.0), *resource), (&asked, bold(14.0), INK), (&stock, regular(14.0), SOFT));
    }
    card.heading(pen.tr("chart.siege"), &clock(view.sector.siege));
    let mut wardens = Vec::new();
    let hunter = sim.scenario().hunter.filter(|_| view.sector.hunter_health.is_some());
    for name in view.sector.waves.iter().map(|wave| wave.prefab).chain(hunter).map(|prefab| text[prefab].title()) {
        wardens.extend((!wardens.contains(&name)).then_some(name));
    }
    let is_peaceful = wardens.is_empty() || sim.difficulty().is_some_and(|(_, it)| it.peaceful);
    card.paragraph(
        &if is_peaceful { pen.tr("chart.siege.none").into() } else { wardens.join(", ") },
        regular(14.0),
        SOFT,
    );
}
