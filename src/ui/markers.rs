//! What is pinned to places in the world: points scored, threats out of view, the objective, and the reticle.

use super::hud::EDGE_METRES;
use super::hud_painter::HudPainter;
use super::icons::Icon;
use super::shapes::dart;
use super::theme::{self, INK, PANEL, bold, text};
use crate::math::{Tick, flat, raised, seconds};
use crate::sim::{Event, Feat, Sim, Spot, Stage};
use crate::view::{View, WAVE_METRES};
use egui::{Align2, Color32, Pos2, Rect, Stroke, vec2};
use glam::{Vec2, Vec3};

const POP_UP_SECONDS: f32 = 1.1;
const MAX_POP_UPS: usize = 10;

/// Arrows stand on an ellipse with these shares of the picture's width and height as its radii.
const ARROW_RING: egui::Vec2 = vec2(0.44, 0.43);

/// Of the threats that lie in about one direction, only the nearest gets an arrow.
const ARROW_SECTORS: usize = 36;

/// The radius of a pin's badge, and how far it stands above its place so as not to hide what is there.
const PIN_POINTS: f32 = 14.0;
const STEM_POINTS: f32 = 36.0;

struct PopUp {
    words: String,
    is_near_miss: bool,
    /// `None` stays beside the tug.
    at: Option<Spot>,
    since: Tick,
}

#[derive(Default)]
pub struct Markers {
    pop_ups: Vec<PopUp>,
}

/// One frame's markers, which keep off the plates and off each other.
struct Pinboard<'a> {
    pen: &'a HudPainter<'a>,
    taken: Vec<Rect>,
}

/// Where a point of the world is in the picture, if it is in it.
pub fn on_screen(screen: Rect, view: &View, point: Vec3) -> Option<Pos2> {
    let (at, in_front) = view.project(point);
    (in_front && at.abs().max_element() < 0.97).then(|| screen.center() + vec2(at.x, -at.y) * screen.size() / 2.0)
}

/// A way over the ground, as on a map with ahead at the top of the picture.
pub fn bearing(view: &View, way: Vec2) -> egui::Vec2 {
    let right = flat(view.camera.right());
    vec2(way.dot(right), way.dot(right.perp())).normalized()
}

impl Markers {
    pub fn handle_events(&mut self, sim: &Sim, event: &Event) {
        let Event::Scored { feat, points, at } = *event else { return };
        let (scored, is_near_miss) = (sim.scenario().contest.is_some() && points > 0, feat == Feat::NearMiss);
        let gain = || format!("+{}", theme::number(points.into()));
        let (words, at) = match feat {
            Feat::NearMiss => (sim.catalog().tr("hud.near-miss").to_uppercase(), None),
            Feat::Token if scored => (gain(), None),
            Feat::Tower(_) | Feat::Warden if scored => (gain(), Some(sim.origin().spot(at + Vec3::Y * 6.0))),
            _ => return,
        };
        // One beside the tug replaces the last of its kind.
        self.pop_ups.retain(|old| {
            seconds(sim.now().since(old.since)) < POP_UP_SECONDS
                && (old.at.is_some() || at.is_some() || old.is_near_miss != is_near_miss)
        });
        if self.pop_ups.len() < MAX_POP_UPS {
            self.pop_ups.push(PopUp { words, is_near_miss, at, since: sim.now() });
        }
    }

    pub fn draw(&self, pen: &HudPainter, plates: Vec<Rect>) {
        self.pop_ups.iter().for_each(|pop_up| pop_up.draw(pen));
        let mut board = Pinboard { pen, taken: plates };
        board.pin_goals();
        board.pin_wave();
        board.pin_hunter();
        board.point_at_threats();
        draw_reticle(pen);
    }
}

impl PopUp {
    fn draw(&self, pen: &HudPainter) {
        let age = seconds(pen.sim.now().since(self.since)) / POP_UP_SECONDS;
        let point = self.at.map_or(pen.view.tug_position(), |at| pen.sim.origin().point(at));
        let Some(centre) = on_screen(pen.screen, pen.view, point).filter(|_| age < 1.0) else { return };
        let (aside, colour) = if self.is_near_miss { (-120.0, pen.cool) } else { (110.0, pen.fair) };
        let (beside, points) = if self.at.is_some() { (egui::Vec2::ZERO, 22.0) } else { (vec2(aside, -20.0), 16.0) };
        let (at, colour) = (centre + beside - vec2(0.0, age * 30.0), colour.gamma_multiply((3.0 - age * 3.0).min(1.0)));
        text(pen.painter, at, Align2::CENTER_CENTER, &self.words, bold(points), colour);
    }
}

impl Pinboard<'_> {
    /// The objective, and the hoop of the span that the tug is in.
    fn pin_goals(&mut self) {
        let (pen, sim) = (self.pen, self.pen.sim);
        let (origin, tug, mut hoop) = (sim.origin(), sim.tug().at, None);
        sim.for_each_where(
            |prefab, at| sim.catalog()[prefab].hoop.is_some() && origin.chunk_at(at.x) == origin.chunk_at(tug.x),
            |it| {
                hoop = hoop.or((!sim.is_active(it) && flat(it.pose.at).distance(tug) < sim.fog()).then_some(it.pose.at))
            },
        );
        // In a siege the beacon needs no pointing out, unless the tug strays.
        let guide =
            sim.guide().filter(|_| !sim.is_besieged() || sim.beacon().is_some_and(|it| it.leeway < EDGE_METRES));
        for (at, icon, colour) in
            [(guide, Icon::Objective, pen.fair), (hoop.filter(|_| hoop != guide), Icon::Ring, pen.cool)]
        {
            let Some(at) = at else { continue };
            let metres = theme::number(flat(at - pen.view.tug_position()).length().round() as u64);
            self.pin(at, icon, colour, &sim.catalog().tr_with("hud.metres", &[("metres", &metres)]));
        }
    }

    /// Where the next wave will come from.
    fn pin_wave(&mut self) {
        let (sim, text) = (self.pen.sim, self.pen.sim.catalog());
        let Some(beacon) = sim.beacon().filter(|it| it.stage >= Stage::Ready && it.leeway > 0.0) else { return };
        let Some(wave) = sim.forecast().into_iter().next() else { return };
        let (count, warden, time) = (wave.count, text[wave.prefab].title(), theme::clock(wave.after));
        let words = match beacon.stage {
            Stage::Siege => text.tr_with("hud.wave.due", &[("count", &count), ("warden", &warden), ("time", &time)]),
            _ => text.tr_with("hud.wave.first", &[("count", &count), ("warden", &warden)]),
        };
        self.pin(raised(flat(beacon.at) + wave.from * WAVE_METRES, 14.0), Icon::Warden, self.pen.bad, &words);
    }

    /// While it besieges a beacon, and cannot be seen.
    fn pin_hunter(&mut self) {
        let sim = self.pen.sim;
        let Some((hunter, prefab)) = sim.hunter().zip(sim.scenario().hunter).filter(|_| sim.is_besieged()) else {
            return;
        };
        if !self.can_see(hunter.spine[0]) {
            self.pin(hunter.spine[0], Icon::Leviathan, self.pen.bad, sim.catalog()[prefab].title());
        }
    }

    fn point_at_threats(&self) {
        let (pen, tug) = (self.pen, self.pen.view.tug_position());
        let mut nearest = [None::<Vec2>; ARROW_SECTORS];
        pen.sim.for_each(|thing| {
            let homing = thing.prefab.charge.is_some() && (thing.armed || thing.prefab.seen_from.is_some());
            let besieging = pen.sim.is_besieged() && thing.motion.is_some() && thing.prefab.weapon.is_some();
            let is_threat = homing || besieging || thing.aiming.is_some();
            if is_threat && !self.can_see(thing.pose.at) {
                let offset = flat(thing.pose.at - tug);
                let sector = (offset.to_angle() / std::f32::consts::TAU + 0.5) * ARROW_SECTORS as f32;
                let kept = &mut nearest[sector as usize % ARROW_SECTORS];
                *kept = kept.filter(|kept| kept.length() < offset.length()).or(Some(offset));
            }
        });
        for offset in nearest.into_iter().flatten() {
            let (way, size) = (bearing(pen.view, offset), (17.0 - offset.length() * 0.07).max(9.0));
            let at = self.at_edge(way, egui::Vec2::splat(size + 4.0), &[0.0]);
            // A white rim keeps it apart from a red sky.
            dart(pen.painter, at, way, size + 4.0, INK);
            dart(pen.painter, at, way, size, pen.bad);
        }
    }

    fn is_free(&self, centre: Pos2, half: egui::Vec2) -> bool {
        let area = Rect::from_center_size(centre, half * 2.0);
        self.pen.screen.contains_rect(area) && !self.taken.iter().any(|taken| taken.intersects(area))
    }

    fn can_see(&self, point: Vec3) -> bool {
        on_screen(self.pen.screen, self.pen.view, point).is_some_and(|at| self.is_free(at, egui::Vec2::ZERO))
    }

    /// As far out along `way` as there is room; or a little to one side of it, in radians.
    fn at_edge(&self, way: egui::Vec2, half: egui::Vec2, asides: &[f32]) -> Pos2 {
        const STEPS: u8 = 100;
        let point = |share: f32, aside: f32| {
            let way = egui::Vec2::angled(way.angle() + aside);
            self.pen.screen.center() + way * self.pen.screen.size() * ARROW_RING * share
        };
        let shares = (STEPS / 4..=STEPS).rev().map(|step| f32::from(step) / f32::from(STEPS));
        let mut inwards = shares.flat_map(|share| asides.iter().map(move |aside| point(share, *aside)));
        inwards.find(|at| self.is_free(*at, half)).unwrap_or(point(0.25, 0.0))
    }

    /// A badge over a place; or at the edge, with an arrow, if that is out of view or behind a plate.
    fn pin(&mut self, at: Vec3, icon: Icon, colour: Color32, words: &str) {
        let pen = self.pen;
        let label = pen.painter.layout_no_wrap(words.to_owned(), bold(13.0), colour);
        let half = vec2((label.size().x / 2.0 + 8.0).max(PIN_POINTS * 2.2), PIN_POINTS + 24.0);
        let in_view = on_screen(pen.screen, pen.view, at);
        let (centre, way) = match in_view.map(|at| at - vec2(0.0, STEM_POINTS)).filter(|at| self.is_free(*at, half)) {
            Some(centre) => {
                let stem = [PIN_POINTS, STEM_POINTS].map(|down| centre + vec2(0.0, down));
                pen.painter.line_segment(stem, (3.5, Color32::from_black_alpha(110)));
                pen.painter.line_segment(stem, (1.5, colour));
                pen.painter.circle(stem[1], 3.0, colour, (1.0, Color32::BLACK));
                (centre, None)
            }
            None => {
                let on_map = || bearing(pen.view, flat(at - pen.view.tug_position()));
                let towards = |seen: Pos2| ((seen - pen.screen.center()) / pen.screen.size()).normalized();
                let way = in_view.map_or_else(on_map, towards);
                // One that only a plate hides stays beside that plate.
                let slid = in_view.and_then(|seen| {
                    let mut inwards = (0..100u8).map(|step| seen.lerp(pen.screen.center(), f32::from(step) / 100.0));
                    inwards.find(|at| self.is_free(*at, half))
                });
                (slid.unwrap_or_else(|| self.at_edge(way, half, &[0.0, -0.2, 0.2])), Some(way))
            }
        };
        pen.painter.circle_filled(centre, PIN_POINTS, PANEL.gamma_multiply(0.85));
        let swell = 1.0 - pen.pulse(0.8);
        pen.painter.circle_stroke(centre, PIN_POINTS + swell * 3.0, (1.5, colour.gamma_multiply(0.9 - swell * 0.5)));
        icon.draw(pen.painter, centre, PIN_POINTS * 0.68, colour);
        way.into_iter().for_each(|way| dart(pen.painter, centre + way * (PIN_POINTS + 11.0), way, 8.0, colour));
        let below = if way.is_none_or(|way| way.y > 0.25) { -1.0 } else { 1.0 };
        let tag = Rect::from_center_size(centre + vec2(0.0, below * (PIN_POINTS + 14.0)), label.size());
        pen.painter.rect_filled(tag.expand2(vec2(6.0, 2.0)), 3.0, PANEL);
        pen.painter.galley(tag.min, label, colour);
        self.taken.push(tag.union(Rect::from_center_size(centre, egui::Vec2::splat(PIN_POINTS * 2.0))));
    }
}

fn draw_reticle(pen: &HudPainter) {
    let (tug, painter) = (pen.sim.tug(), pen.painter);
    let aimed = pen.view.tug_position() + raised(tug.aim_direction() * pen.sim.tuning().torch.range, 0.0);
    let centre = if pen.gamepad { on_screen(pen.screen, pen.view, aimed) } else { painter.ctx().pointer_latest_pos() };
    if let Some(centre) = centre.filter(|_| !tug.build_view && !tug.is_wrecked() && !pen.view.settings.stereo.is_on()) {
        painter.circle_stroke(centre, 9.0, Stroke::new(3.5, Color32::from_black_alpha(110)));
        painter.circle(centre, 9.0, Color32::TRANSPARENT, Stroke::new(1.5, INK));
        painter.circle_filled(centre, 1.5, INK);
    }
}
