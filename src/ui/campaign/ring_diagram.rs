//! The map of the ring. Each sector has an equal arc, clockwise from the top.

use super::starfield::SPACE;
use crate::ui::prelude::*;
use std::ops::{Range, RangeInclusive};

/// Half the thickness of the ring's floor, and the radius of a beacon's badge, in points.
const FLOOR: f32 = 5.0;
const BADGE: f32 = 15.0;

/// A beacon's plaza is drawn this many chunks long, so that its badge hides no other.
const PLAZA_LENGTH: f32 = 2.4;

/// A sector; or the whole route, in a scenario that has none.
pub struct Segment<'a> {
    pub name: &'a str,
    pub colour: Color32,
    pub chunks: RangeInclusive<ChunkIndex>,
    pub view: Option<SectorView<'a>>,
    /// No dark beacon closes the way to it.
    pub is_open: bool,
}

pub fn segments(sim: &Sim) -> Vec<Segment<'_>> {
    let (mut all, mut is_open) = (Vec::new(), true);
    for view in sim.sectors() {
        let (name, colour, is_passable) =
            (&view.sector.name, colour_of(view.sector.colour), view.lit || view.beacon.is_none());
        all.push(Segment { name, colour, chunks: view.chunks.clone(), view: Some(view), is_open });
        is_open &= is_passable;
    }
    if all.is_empty() {
        let chunks = 0..=sim.scenario().length() as ChunkIndex - 1;
        all.push(Segment { name: &sim.scenario().name, colour: CYAN, chunks, view: None, is_open });
    }
    all
}

/// The index of the segment that a chunk is in, or else follows.
pub fn segment_of(segments: &[Segment], chunk: ChunkIndex) -> usize {
    segments.iter().rposition(|segment| *segment.chunks.start() <= chunk).unwrap_or(0)
}

#[derive(Clone, Copy)]
pub struct RingDiagram<'a> {
    pub hud: &'a HudPainter<'a>,
    pub segments: &'a [Segment<'a>],
    pub centre: Pos2,
    pub radius: f32,
}

impl RingDiagram<'_> {
    pub fn turns_of(&self, nth: usize) -> Range<f32> {
        let share = 1.0 / self.segments.len() as f32;
        nth as f32 * share..(nth + 1) as f32 * share
    }

    /// The angle, in turns, of a point `share` of the way through a chunk. It is clamped to the segment.
    fn turns_at(&self, chunk: ChunkIndex, share: f32) -> f32 {
        let nth = segment_of(self.segments, chunk);
        let (chunks, turns) = (&self.segments[nth].chunks, self.turns_of(nth));
        let plaza = self.segments[nth].view.as_ref().and_then(|view| view.beacon).map(Tile::chunk);
        let length = |chunk| if Some(chunk) == plaza { PLAZA_LENGTH } else { 1.0 };
        let before = |end: ChunkIndex| {
            (end - chunks.start()) as f32 + plaza.filter(|it| *it < end).map_or(0.0, |_| PLAZA_LENGTH - 1.0)
        };
        let along = (before(chunk) + share * length(chunk)) / before(chunks.end() + 1).max(1.0);
        egui::lerp(turns.start..=turns.end, along.clamp(0.0, 1.0))
    }

    /// It keeps near the middle of its chunk, clear of the badges in the next.
    pub fn tile_at(&self, tile: Tile, outwards: f32) -> Pos2 {
        let share = (tile.x.rem_euclid(CHUNK_TILES) as f32 + 0.5) / CHUNK_TILES as f32;
        on_circle(self.centre, self.radius + outwards, self.turns_at(tile.chunk(), 0.35 + 0.3 * share))
    }

    pub fn tug_at(&self, outwards: f32) -> Pos2 {
        let (origin, x) = (self.hud.sim.origin(), self.hud.sim.tug().at.x);
        let share = (x - origin.centre_of(origin.chunk_at(x)).x) / CHUNK_METRES + 0.5;
        on_circle(self.centre, self.radius + outwards, self.turns_at(origin.chunk_at(x), share))
    }

    /// The planet that it circles.
    pub fn draw_planet(&self, opacity: f32) {
        let (painter, radius) = (self.hud.painter, self.radius * 0.52);
        glow(painter, self.centre, radius, radius * 0.3, Color32::from_rgb(96, 72, 170).gamma_multiply(0.4 * opacity));
        painter.circle_filled(self.centre, radius, Color32::from_rgb(13, 13, 32).gamma_multiply(opacity));
        for (turns, strength) in [(0.62..1.12, 0.2), (0.70..1.04, 0.3), (0.78..0.96, 0.5)] {
            let colour = Color32::from_rgb(190, 170, 255).gamma_multiply(strength * opacity);
            arc(painter, self.centre, radius, turns, (2.0, colour));
        }
    }

    /// Its chunks, as bright as `strength`.
    pub fn draw_segment(&self, nth: usize, strength: f32) {
        const GAP_POINTS: f32 = 1.2;
        let (RingDiagram { hud, centre, radius, .. }, segment) = (*self, &self.segments[nth]);
        let (colour, point) = (segment.colour.gamma_multiply(strength), 1.0 / (radius * std::f32::consts::TAU));
        for chunk in segment.chunks.clone() {
            let [start, end] = [0.0, 1.0].map(|share| self.turns_at(chunk, share));
            let gap = (GAP_POINTS * point).min((end - start) / 4.0);
            let (kind, middle) = (hud.sim.chunk(chunk).kind, on_circle(centre, radius, (start + end) / 2.0));
            if kind == ChunkKind::Span {
                let is_dark = hud.sim.is_dark_span(chunk);
                if !is_dark {
                    arc(hud.painter, centre, radius, start..end, (2.0, colour));
                }
                draw_hoop(hud, middle, is_dark, colour);
                continue;
            }
            arc(hud.painter, centre, radius, start + gap..end - gap, (FLOOR * 2.0, colour));
            // A district's towers stand on the inside of the ring.
            let towers = if kind == ChunkKind::District { ((end - start) / point / 4.6) as u32 } else { 0 };
            let mut rng = Rng::new(0, chunk as u64, 0);
            for tower in 0..towers {
                let turns = egui::lerp(start + gap..=end - gap, (tower as f32 + 0.5) / towers as f32);
                let ends =
                    [FLOOR + 1.0, FLOOR + 5.0 + rng.unit() * 13.0].map(|up| on_circle(centre, radius - up, turns));
                hud.painter.line_segment(ends, Stroke::new(2.8, colour.gamma_multiply(0.7)));
            }
        }
    }

    /// `light` runs from 0 for a dark beacon to 1 for a lit one.
    pub fn draw_beacon(&self, tile: Tile, colour: Color32, light: f32) {
        let (painter, at) = (self.hud.painter, self.tile_at(tile, 0.0));
        if light > 0.0 {
            glow(painter, at, 0.0, BADGE * 3.2, colour.lerp_to_gamma(INK, 0.4).gamma_multiply(light * 0.9));
        }
        painter.circle(at, BADGE, SPACE.lerp_to_gamma(INK, light), (2.0, colour));
        Icon::Beacon.draw(painter, at, BADGE * 0.64, colour.lerp_to_gamma(SPACE, light));
    }

    pub fn draw_dock(&self, tile: Tile) {
        let at = self.tile_at(tile, 0.0);
        self.hud.painter.circle(at, BADGE * 0.8, SPACE, (1.5, INK));
        Icon::Dock.draw(self.hud.painter, at, BADGE * 0.5, INK);
    }
}

/// A dark one is hollow.
pub fn draw_hoop(hud: &HudPainter, at: Pos2, is_dark: bool, colour: Color32) {
    hud.painter.circle(at, 3.8, if is_dark { SPACE } else { INK.gamma_multiply_u8(colour.a()) }, (1.4, colour));
}
