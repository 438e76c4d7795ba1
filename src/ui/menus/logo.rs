//! The game's name, with the broken ring in orbit round it.

use super::prelude::*;
use egui::emath::Rot2;
use std::f32::consts::TAU;

const NAME: [(&str, Color32); 2] = [("RING", AMBER), ("BREAKER", INK)];

/// The logo is this many times as wide as it is high.
pub const ASPECT_RATIO: f32 = 3.9;

const TILT_RADIANS: f32 = -0.085;
const BEACONS: u8 = 8;

/// Where the ring is broken, in turns from its right end by way of the near side.
const BREAK: [f32; 2] = [0.135, 0.2];

struct LogoRing<'a> {
    painter: &'a Painter,
    centre: Pos2,
    radii: Vec2,
    /// A hundredth of the logo's height.
    unit: f32,
}

impl LogoRing<'_> {
    fn at(&self, turns: f32) -> Pos2 {
        self.centre + Rot2::from_angle(TILT_RADIANS) * (Vec2::angled(turns * TAU) * self.radii)
    }

    /// From 0 on the far side to 1 on the near one.
    fn nearness(turns: f32) -> f32 {
        0.5 + 0.5 * (turns * TAU).sin()
    }

    /// It glows hot towards the break.
    fn colour(turns: f32) -> Color32 {
        let from_break = (turns - (BREAK[0] + BREAK[1]) / 2.0 + 0.5).rem_euclid(1.0) - 0.5;
        let heat = (1.25 - from_break.abs() * 5.5).clamp(0.0, 1.0);
        CYAN.lerp_to_gamma(AMBER, heat)
            .lerp_to_gamma(Color32::from_rgb(16, 24, 44), 0.7 * (1.0 - LogoRing::nearness(turns)))
    }

    fn draw_band(&self, from: f32, to: f32) {
        const STEP: f32 = 1.0 / 240.0;
        let mut halo = Mesh::default();
        let mut pieces = Vec::new();
        for step in 0..((to - from) / STEP) as u32 {
            let turns = from + step as f32 * STEP;
            let (at, colour) = (self.at(turns), LogoRing::colour(turns));
            let width = self.unit * (0.8 + 3.6 * LogoRing::nearness(turns).powi(2));
            // The pieces overlap, so that no seam shows.
            let next = self.at(turns + STEP * 1.5);
            pieces.push(Shape::line_segment([at, next], Stroke::new(width, colour)));
            let across = (next - at).normalized().rot90() * width * 2.4;
            for (side, strength) in [(-1.0, 0.0), (0.0, 0.35), (1.0, 0.0)] {
                halo.colored_vertex(at + across * side, colour.gamma_multiply(strength));
            }
            if step > 0 {
                halo.indices.extend([0, 1, 3, 3, 1, 4, 1, 2, 4, 4, 2, 5].map(|corner| (step - 1) * 3 + corner));
            }
        }
        self.painter.add(halo);
        self.painter.extend(pieces);
    }

    fn draw_beacons(&self, near: bool) {
        let all = (0..BEACONS).map(|nth| (f32::from(nth) + 0.85) / f32::from(BEACONS));
        for turns in all.filter(|turns| (*turns < 0.5) == near) {
            let radius = self.unit * (1.3 + 2.0 * LogoRing::nearness(turns));
            glow(self.painter, self.at(turns), 0.0, radius * 4.5, LogoRing::colour(turns).gamma_multiply(0.7));
            self.painter.circle_filled(self.at(turns), radius, Color32::WHITE);
        }
    }

    /// Cubes that have fallen out of the break.
    fn draw_shards(&self) {
        for (along, drop, size, turn) in [
            (0.16, 2.0, 3.0, 0.5),
            (0.4, 9.0, 4.0, 1.2),
            (0.62, 3.5, 2.4, 0.2),
            (0.84, 8.0, 2.9, 0.9),
            (0.2, 16.0, 2.2, 0.7),
            (0.55, 21.0, 1.6, 0.1),
        ] {
            let centre = self.at(egui::lerp(BREAK[0]..=BREAK[1], along)) + vec2(drop * 0.35, drop) * self.unit;
            let corner = |nth: u8| centre + Vec2::angled(turn + f32::from(nth) * TAU / 4.0) * size * self.unit;
            glow(self.painter, centre, 0.0, size * self.unit * 3.5, AMBER.gamma_multiply(0.25));
            self.painter.add(Shape::convex_polygon((0..4).map(corner).collect(), AMBER, Stroke::NONE));
        }
    }
}

pub fn draw(painter: &Painter, area: Rect) {
    let unit = area.height() / 100.0;
    let ring = LogoRing { painter, centre: area.center(), radii: vec2(area.width() / 2.0, unit * 40.0), unit };
    ring.draw_band(0.5, 1.0);
    ring.draw_beacons(false);

    let mut job = LayoutJob::default();
    for (part, color) in NAME {
        let format =
            TextFormat { font_id: bold(unit * 38.5), color, extra_letter_spacing: unit * 2.2, ..Default::default() };
        job.append(part, unit * 2.2, format);
    }
    let name = painter.layout_job(job);
    let corner = area.center() - name.size() / 2.0 - vec2(unit * 2.0, unit * 3.0);
    for nth in 0..8 {
        let offset = Vec2::angled(nth as f32 * TAU / 8.0) * unit * 1.6;
        painter.galley_with_override_text_color(corner + offset, name.clone(), Color32::from_rgb(6, 9, 20));
    }
    painter.galley(corner, name, INK);

    ring.draw_band(0.0, BREAK[0]);
    ring.draw_band(BREAK[1], 0.5);
    ring.draw_beacons(true);
    ring.draw_shards();
}
