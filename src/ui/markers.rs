//! What is pinned to places in the world: points scored, threats out of view, the objective, and the reticle.

use super::prelude::*;

/// In a siege, the player is warned this far from where it would be lost.
pub const EDGE_METRES: f32 = 72.0;

const POP_UP_SECONDS: f32 = 1.1;
const MAX_POP_UPS: usize = 10;

/// Arrows stand on an ellipse with these shares of the picture's width and height as its radii.
const ARROW_RING: Vec2 = vec2(0.44, 0.43);

/// Of the threats that lie in about one direction, only the nearest gets an arrow.
const ARROW_SECTORS: usize = 36;

/// The radius of a pin's badge, and how far it stands above its place so as not to hide what is there.
const PIN_POINTS: f32 = 14.0;
const STEM_POINTS: f32 = 36.0;

struct PopUp {
    text: String,
    is_near_miss: bool,
    /// `None` stays beside the tug.
    at: Option<Spot>,
    since: Tick,
}

#[derive(Default)]
pub struct Markers {
    pop_ups: Vec<PopUp>,
}

/// One frame's markers, which keep off the panels and off each other.
struct MarkerLayout<'a> {
    hud: &'a HudPainter<'a>,
    taken: Vec<Rect>,
}

impl Markers {
    pub fn handle_events(&mut self, sim: &Sim, event: &Event) {
        let Event::Scored { reason, points, at } = *event else { return };
        let (scored, is_near_miss) = (sim.scenario().contest.is_some() && points > 0, reason == ScoreReason::NearMiss);
        let (gain, above) = (|| format!("+{}", number(points.into())), at + Vec3::Y * 6.0);
        let (text, at) = match reason {
            ScoreReason::NearMiss => (sim.catalog().tr("hud.near-miss").to_uppercase(), None),
            ScoreReason::Token if scored => (gain(), None),
            ScoreReason::Tower(_) | ScoreReason::Warden if scored => (gain(), Some(sim.origin().spot(above))),
            _ => return,
        };
        // One beside the tug replaces the last of its kind.
        self.pop_ups.retain(|old| {
            seconds(sim.now().since(old.since)) < POP_UP_SECONDS
                && (old.at.is_some() || at.is_some() || old.is_near_miss != is_near_miss)
        });
        if self.pop_ups.len() < MAX_POP_UPS {
            self.pop_ups.push(PopUp { text, is_near_miss, at, since: sim.now() });
        }
    }

    pub fn draw(&self, hud: &HudPainter, panels: Vec<Rect>) {
        self.pop_ups.iter().for_each(|pop_up| pop_up.draw(hud));
        let mut layout = MarkerLayout { hud, taken: panels };
        layout.pin_goals();
        layout.pin_wave();
        layout.pin_leviathan();
        layout.point_at_threats();
        draw_reticle(hud);
    }
}

impl PopUp {
    fn draw(&self, hud: &HudPainter) {
        let age = seconds(hud.sim.now().since(self.since)) / POP_UP_SECONDS;
        let point = self.at.map_or(hud.view.tug_position(), |at| hud.sim.origin().point(at));
        let Some(centre) = on_screen(hud.screen, hud.view, point).filter(|_| age < 1.0) else { return };
        let (aside, colour) = if self.is_near_miss { (-120.0, hud.cool) } else { (110.0, hud.fair) };
        let (beside, points) = if self.at.is_some() { (Vec2::ZERO, 22.0) } else { (vec2(aside, -20.0), 16.0) };
        let (at, colour) = (centre + beside - vec2(0.0, age * 30.0), colour.gamma_multiply((3.0 - age * 3.0).min(1.0)));
        theme::text(hud.painter, at, Align2::CENTER_CENTER, &self.text, bold(points), colour);
    }
}

impl MarkerLayout<'_> {
    /// The objectives, and the hoop of the span that the tug is in.
    fn pin_goals(&mut self) {
        let (hud, sim) = (self.hud, self.hud.sim);
        let (origin, tug, mut hoop) = (sim.origin(), sim.tug().at, None);
        let here = origin.chunk_at(tug.x);
        let is_hoop_here = |id: PrefabId, at: Vec3| sim.catalog()[id].hoop.is_some() && origin.chunk_at(at.x) == here;
        sim.for_each_where(is_hoop_here, |it| {
            hoop = hoop.or((!sim.is_active(it) && flat(it.pose.at).distance(tug) < sim.fog()).then_some(it.pose.at))
        });
        // In a siege the beacon needs no pointing out, unless the tug strays.
        let is_needed = !sim.is_besieged() || sim.beacon().is_some_and(|it| it.leeway < EDGE_METRES);
        let objective = sim.objective_marker().filter(|_| is_needed);
        let hoop = hoop.filter(|_| hoop != objective);
        let side = (!sim.is_besieged() && !sim.tug().build_view).then(|| sim.marker_of(&sim.side_objectives().next()?));
        let side = side.flatten().filter(|at| Some(*at) != objective);
        let pins =
            [(objective, Icon::Objective, hud.fair), (side, Icon::Objective, hud.cool), (hoop, Icon::Ring, hud.cool)];
        for (at, icon, colour) in pins {
            let Some(at) = at else { continue };
            let metres = number(flat(at - hud.view.tug_position()).length().round() as u64);
            self.pin(at, icon, colour, &sim.catalog().tr_with("hud.metres", &[("metres", &metres)]));
        }
    }

    /// Where the next wave will come from.
    fn pin_wave(&mut self) {
        let (sim, catalog) = (self.hud.sim, self.hud.sim.catalog());
        let Some(beacon) = sim.beacon().filter(|it| it.stage >= BeaconStage::Ready && it.leeway > 0.0) else { return };
        let Some(wave) = sim.forecast().into_iter().next() else { return };
        let (count, warden, time) = (wave.count, catalog[wave.prefab].title(), clock(wave.after));
        let text = match beacon.stage {
            BeaconStage::Siege => {
                catalog.tr_with("hud.wave.due", &[("count", &count), ("warden", &warden), ("time", &time)])
            }
            _ => catalog.tr_with("hud.wave.first", &[("count", &count), ("warden", &warden)]),
        };
        self.pin(raised(flat(beacon.at) + wave.from * WAVE_METRES, 14.0), Icon::Warden, self.hud.bad, &text);
    }

    /// While it besieges a beacon, and cannot be seen.
    fn pin_leviathan(&mut self) {
        let sim = self.hud.sim;
        let Some((leviathan, prefab)) = sim.leviathan().zip(sim.scenario().hunter) else { return };
        if sim.is_besieged() && !self.can_see(leviathan.spine[0]) {
            self.pin(leviathan.spine[0], Icon::Leviathan, self.hud.bad, sim.catalog()[prefab].title());
        }
    }

    fn point_at_threats(&self) {
        let (hud, tug) = (self.hud, self.hud.view.tug_position());
        let mut nearest = [None::<glam::Vec2>; ARROW_SECTORS];
        hud.sim.for_each(|entity| {
            let homing = entity.prefab.charge.is_some() && (entity.armed || entity.prefab.seen_from.is_some());
            let besieging = hud.sim.is_besieged() && entity.motion.is_some() && entity.prefab.weapon.is_some();
            let is_threat = homing || besieging || entity.aiming.is_some();
            if is_threat && !self.can_see(entity.pose.at) {
                let offset = flat(entity.pose.at - tug);
                let sector = (offset.to_angle() / std::f32::consts::TAU + 0.5) * ARROW_SECTORS as f32;
                let kept = &mut nearest[sector as usize % ARROW_SECTORS];
                *kept = kept.filter(|kept| kept.length() < offset.length()).or(Some(offset));
            }
        });
        for offset in nearest.into_iter().flatten() {
            let (way, size) = (bearing(hud.view, offset), (17.0 - offset.length() * 0.07).max(9.0));
            let at = self.at_edge(way, Vec2::splat(size + 4.0), &[0.0]);
            // A white rim keeps it apart from a red sky.
            arrowhead(hud.painter, at, way, size + 4.0, INK);
            arrowhead(hud.painter, at, way, size, hud.bad);
        }
    }

    fn is_free(&self, centre: Pos2, half: Vec2) -> bool {
        let area = Rect::from_center_size(centre, half * 2.0);
        self.hud.screen.contains_rect(area) && !self.taken.iter().any(|taken| taken.intersects(area))
    }

    fn can_see(&self, point: Vec3) -> bool {
        on_screen(self.hud.screen, self.hud.view, point).is_some_and(|at| self.is_free(at, Vec2::ZERO))
    }

    /// The furthest free point along `way`, or along `way` turned by one of `asides`, in radians.
    fn at_edge(&self, way: Vec2, half: Vec2, asides: &[f32]) -> Pos2 {
        const STEPS: u8 = 100;
        let point = |share: f32, aside: f32| {
            let way = Vec2::angled(way.angle() + aside);
            self.hud.screen.center() + way * self.hud.screen.size() * ARROW_RING * share
        };
        let shares = (STEPS / 4..=STEPS).rev().map(|step| f32::from(step) / f32::from(STEPS));
        let mut inwards = shares.flat_map(|share| asides.iter().map(move |aside| point(share, *aside)));
        inwards.find(|at| self.is_free(*at, half)).unwrap_or(point(0.25, 0.0))
    }

    /// A badge over a place; or at the edge, with an arrow, if that is out of view or behind a panel.
    fn pin(&mut self, at: Vec3, icon: Icon, colour: Color32, text: &str) {
        let hud = self.hud;
        let label = hud.painter.layout_no_wrap(text.to_owned(), bold(13.0), colour);
        let half = vec2((label.size().x / 2.0 + 8.0).max(PIN_POINTS * 2.2), PIN_POINTS + 24.0);
        let in_view = on_screen(hud.screen, hud.view, at);
        let (centre, way) = match in_view.map(|at| at - vec2(0.0, STEM_POINTS)).filter(|at| self.is_free(*at, half)) {
            Some(centre) => {
                let stem = [PIN_POINTS, STEM_POINTS].map(|down| centre + vec2(0.0, down));
                hud.painter.line_segment(stem, (3.5, Color32::from_black_alpha(110)));
                hud.painter.line_segment(stem, (1.5, colour));
                hud.painter.circle(stem[1], 3.0, colour, (1.0, Color32::BLACK));
                (centre, None)
            }
            None => {
                let on_map = || bearing(hud.view, flat(at - hud.view.tug_position()));
                let towards = |seen: Pos2| ((seen - hud.screen.center()) / hud.screen.size()).normalized();
                let way = in_view.map_or_else(on_map, towards);
                // A target that is on screen but behind a panel is marked beside that panel.
                let slid = in_view.and_then(|seen| {
                    let mut inwards = (0..100u8).map(|step| seen.lerp(hud.screen.center(), f32::from(step) / 100.0));
                    inwards.find(|at| self.is_free(*at, half))
                });
                (slid.unwrap_or_else(|| self.at_edge(way, half, &[0.0, -0.2, 0.2])), Some(way))
            }
        };
        hud.painter.circle_filled(centre, PIN_POINTS, PANEL.gamma_multiply(0.85));
        let pulse = 1.0 - hud.pulse(0.8);
        hud.painter.circle_stroke(centre, PIN_POINTS + pulse * 3.0, (1.5, colour.gamma_multiply(0.9 - pulse * 0.5)));
        icon.draw(hud.painter, centre, PIN_POINTS * 0.68, colour);
        way.into_iter().for_each(|way| arrowhead(hud.painter, centre + way * (PIN_POINTS + 11.0), way, 8.0, colour));
        let below = if way.is_none_or(|way| way.y > 0.25) { -1.0 } else { 1.0 };
        let tag = Rect::from_center_size(centre + vec2(0.0, below * (PIN_POINTS + 14.0)), label.size());
        hud.painter.rect_filled(tag.expand2(vec2(6.0, 2.0)), 3.0, PANEL);
        hud.painter.galley(tag.min, label, colour);
        self.taken.push(tag.union(Rect::from_center_size(centre, Vec2::splat(PIN_POINTS * 2.0))));
    }
}

fn draw_reticle(hud: &HudPainter) {
    let (tug, painter) = (hud.sim.tug(), hud.painter);
    let aimed = hud.view.tug_position() + raised(tug.aim_direction() * hud.sim.tuning().torch.range, 0.0);
    let centre = if hud.gamepad { on_screen(hud.screen, hud.view, aimed) } else { painter.ctx().pointer_latest_pos() };
    if let Some(centre) = centre.filter(|_| !tug.build_view && !tug.is_wrecked() && !hud.view.settings.stereo.is_on()) {
        painter.circle_stroke(centre, 9.0, Stroke::new(3.5, Color32::from_black_alpha(110)));
        painter.circle(centre, 9.0, Color32::TRANSPARENT, Stroke::new(1.5, INK));
        painter.circle_filled(centre, 1.5, INK);
    }
}
