//! The ending: the ring lights sector by sector, beside the time that each beacon took.

use super::ring_diagram::{RingDiagram, Segment, segments};
use super::starfield::draw_starfield;
use crate::ui::prelude::*;
use std::ops::Range;

/// When each part fades in, in seconds.
const FADE_IN: Range<f32> = 0.0..1.2;
const LIGHTING: Range<f32> = 1.2..6.8;
const STORY: Range<f32> = 1.2..3.0;
const TITLE: Range<f32> = 6.8..8.0;
const TOTALS: Range<f32> = 7.8..9.0;

#[derive(Default)]
pub struct Ending {
    seconds: f32,
}

fn hours(tick: Tick) -> String {
    let seconds = tick.0 / TICKS_PER_SECOND;
    format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60)
}

impl Ending {
    /// True if it closes. A very early press is ignored, and a later one first skips the animation.
    pub fn dismiss(&mut self) -> bool {
        let is_over = self.seconds >= TOTALS.end;
        if self.seconds > FADE_IN.end {
            self.seconds = self.seconds.max(TOTALS.end);
        }
        is_over
    }

    fn shown(&self, part: Range<f32>) -> f32 {
        smoothstep(part.start, part.end, self.seconds)
    }

    fn light_of(&self, nth: usize, all: usize) -> f32 {
        let [start, end] = [nth, nth + 1].map(|nth| egui::lerp(LIGHTING.start..=LIGHTING.end, nth as f32 / all as f32));
        self.shown(start..end)
    }

    /// True if Play on was clicked.
    pub fn draw(&mut self, hud: &HudPainter, rect: Rect, seconds: f32) -> bool {
        self.seconds += seconds;
        draw_starfield(hud, self.shown(FADE_IN));
        let all = segments(hud.sim);
        let (diagram, side) = rect.split_left_right_at_x(rect.right() - 440.0);
        let radius = diagram.size().min_elem() / 2.0 - 56.0;
        self.draw_ring(&RingDiagram { hud, segments: &all, centre: diagram.center() - vec2(12.0, 0.0), radius });

        let side = Rect::from_center_size(side.center(), vec2(side.width() - 20.0, side.height().min(640.0)));
        let ink = SOFT.gamma_multiply(self.shown(STORY));
        let story = hud.layout(hud.tr("ending.story"), regular(17.0), ink, side.width());
        let (above, foot) = side.split_top_bottom_at_y(side.bottom() - 44.0);
        let (times, totals) =
            above.with_min_y(side.top() + story.size().y + 18.0).split_top_bottom_at_y(foot.top() - 136.0);
        hud.painter.galley(side.min, story, ink);
        self.draw_times(hud, times, &all);
        self.draw_totals(hud, totals.shrink2(vec2(0.0, 10.0)));
        self.seconds >= TOTALS.end && hud.button(foot, Some("confirm"), hud.tr("ending.play-on"), hud.fair)
    }

    fn draw_ring(&self, ring: &RingDiagram) {
        let (hud, fade_in, title_opacity) = (ring.hud, self.shown(FADE_IN), self.shown(TITLE));
        let halo = Color32::from_rgb(190, 214, 255).gamma_multiply(title_opacity * 0.3);
        glow(hud.painter, ring.centre, ring.radius, 70.0, halo);
        ring.draw_planet(fade_in);
        let lights = || (0..ring.segments.len()).map(|nth| (nth, self.light_of(nth, ring.segments.len())));
        lights().for_each(|(nth, light)| ring.draw_segment(nth, fade_in * (0.2 + 0.8 * light)));
        for (segment, light) in lights().map(|(nth, light)| (&ring.segments[nth], light)).filter(|(_, it)| *it > 0.0) {
            let Some(tile) = segment.view.as_ref().and_then(|view| view.beacon) else { continue };
            // Each beam reaches in towards the planet.
            let beam = [0.0, -ring.radius * 0.48 * light].map(|outwards| ring.tile_at(tile, outwards));
            for (width, strength) in [(9.0, 0.08), (4.5, 0.2), (1.5, 0.9)] {
                let colour = segment.colour.lerp_to_gamma(INK, 0.5).gamma_multiply(strength);
                hud.painter.line_segment(beam, (width, colour));
            }
            ring.draw_beacon(tile, segment.colour, light);
        }
        let (text, ink) = (hud.tr("ending.title").to_uppercase(), INK.gamma_multiply(title_opacity));
        let title = hud.centred(&text, bold((ring.radius * 0.15).round()), ink, ring.radius * 0.8);
        hud.painter.galley(ring.centre - vec2(0.0, title.size().y / 2.0), title, ink);
    }

    /// A bar for how long each beacon took, and when it was lit.
    fn draw_times(&self, hud: &HudPainter, rect: Rect, all: &[Segment]) {
        let times = hud.sim.lit_at();
        let took = |nth: usize| times[nth].since(nth.checked_sub(1).map_or(Tick(0), |before| times[before])) as f32;
        let longest = (0..times.len()).map(took).fold(1.0, f32::max);
        let height = (rect.height() / (times.len() + 1) as f32).min(35.0);
        let row = |nth| nth_row(rect.min, vec2(rect.width(), height), nth);
        let dim = DIM.gamma_multiply(self.shown(FADE_IN));
        let [left, right] = ["ending.beacon", "ending.lit-at"].map(|key| hud.tr(key).to_uppercase());
        hud.pair(row(0), (&left, bold(12.0), dim), (&right, bold(12.0), dim));
        let with_beacons = all.iter().enumerate().filter(|(_, it)| it.view.as_ref().is_some_and(|view| view.lit));
        for (nth, ((place, segment), time)) in with_beacons.zip(times).enumerate() {
            let light = self.light_of(place, all.len());
            if light > 0.1 {
                let (colour, ink) = (segment.colour.gamma_multiply(light), INK.gamma_multiply(light));
                let (name, rest) =
                    hud.with_icon(row(nth + 1), Icon::Beacon, 8.0, colour).split_left_right_at_fraction(0.42);
                hud.line(name, Align::Min, segment.name, bold(15.0), colour);
                hud.line(rest, Align::Max, &hours(*time), bold(15.0), ink);
                let bar = rest.with_max_x(rest.right() - 76.0).shrink2(vec2(0.0, height * 0.4));
                meter(hud.painter, bar, took(nth) / longest * light, colour);
            }
        }
    }

    fn draw_totals(&self, hud: &HudPainter, rect: Rect) {
        let (sim, progress, shown) = (hud.sim, hud.sim.progress(), self.shown(TOTALS));
        let made = ResourceId::all(sim.catalog()).map(|resource| sim.factory().made(resource)).sum();
        let buildings = sim.factory().buildings().filter(|it| sim.catalog()[it.prefab].is_buildable()).count();
        let totals = [
            ("ending.towers", number(progress.towers_felled.into())),
            ("ending.chain", number(progress.best_chain.into())),
            ("ending.wardens", number(progress.wardens.into())),
            ("ending.spans", number(progress.hoops.into())),
            ("ending.buildings", number(buildings as u64)),
            ("ending.made", number(made)),
        ];
        hud.painter.hline(rect.x_range(), rect.top(), (1.0, HAIRLINE.gamma_multiply(shown)));
        let size = rect.size() / vec2(3.0, 2.0);
        for (nth, (name, value)) in totals.into_iter().enumerate() {
            let cell = Rect::from_min_size(rect.min + size * vec2((nth % 3) as f32, (nth / 3) as f32), size);
            let (above, below) = cell.shrink2(vec2(0.0, 6.0)).split_top_bottom_at_fraction(0.62);
            hud.line(above, Align::Center, &value, bold(22.0), INK.gamma_multiply(shown));
            hud.line(below, Align::Center, hud.tr(name), regular(13.0), DIM.gamma_multiply(shown));
        }
    }
}
