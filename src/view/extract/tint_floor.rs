//! Finds the tints that an overlay lays on the tiles of the resident chunks.

use crate::sim::Footprint;
use crate::view::{markings::HeatSurvey, prelude::*};

/// Above deposits, and the rest of what lies flat on the floor.
const TINT_METRES: f32 = 0.45;

/// A survey of heat begins this often, and reads this many rows of tiles across the ring in each frame.
const SURVEY_TICKS: Ticks = TICKS_PER_SECOND;
const ROWS_A_FRAME: usize = 4;

/// A tile that is nearer to 0 than this is left plain.
const FAINTEST_DEGREES: f32 = 0.5;

/// Where the tiles of several masts overlap, their tints add up.
const SERVED_OPACITY: f32 = 0.1;
const BORDER_OPACITY: f32 = 0.7;
const BORDER_METRES: f32 = 1.5;

/// Of the hottest tile, and the coldest.
const HEAT_OPACITY: f32 = 0.7;

fn tint(sim: &Sim, tile: Tile, kind: MarkingKind, colour: Vec3, opacity: f32) -> Option<Marking> {
    let at = sim.origin().tile_centre(tile).with_y(TINT_METRES);
    let has_floor = tile.is_on_ring() && sim.chunk_at(at.x).kind != ChunkKind::Span;
    has_floor.then(|| Marking::new(kind, [at; 2], TILE_METRES, colour, opacity))
}

/// The tiles that each mast serves, with a border round them.
pub fn by_service(tints: &mut Vec<Marking>, sim: &Sim, palette: Palette) {
    let (centre, tiles) = resident_band(sim);
    tints.clear();
    for mast in sim.factory().masts_near(&sim.tuning().logistics, centre, tiles) {
        let square = Footprint::new(mast.tile, [mast.serves_tiles * 2 + 1; 2], 0);
        let (is_served, colour) =
            (|it: &Tile| it.is_within(mast.serves_tiles, mast.tile), Signal::Cool.colour(palette));
        for tile in square.tiles().filter(is_served) {
            let Some(tint) = tint(sim, tile, MarkingKind::Tile, colour * 0.6, SERVED_OPACITY) else { continue };
            tints.push(tint);
            let sides = [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y].into_iter();
            for side in sides.filter(|side| !is_served(&Tile { x: tile.x + side.x, z: tile.z + side.y })) {
                let ends = [side + side.perp(), side - side.perp()];
                let ends = ends.map(|corner| tint.from + raised(corner.as_vec2() * TILE_METRES / 2.0, 0.0));
                tints.push(Marking::new(MarkingKind::Line, ends, BORDER_METRES, colour, BORDER_OPACITY));
            }
        }
    }
}

/// Carries the survey on. The first is done at once. Returns whether it has ended, and so replaced `tints`.
pub fn by_heat(tints: &mut Vec<Marking>, survey: &mut HeatSurvey, sim: &Sim, palette: Palette) -> bool {
    let (now, rows) = (sim.factory().now(), survey.began.map_or(usize::MAX, |_| ROWS_A_FRAME));
    if survey.left.is_empty() {
        if !survey.is_stale && survey.began.is_some_and(|began| now.since(began) < SURVEY_TICKS) {
            return false;
        }
        survey.left = sim.resident().start() * CHUNK_TILES..(sim.resident().end() + 1) * CHUNK_TILES;
        (survey.began, survey.is_stale) = (Some(now), false);
        survey.tints.clear();
    }
    let limit = sim.tuning().factory.heat_limit.max(1) as f32;
    for tile in survey.left.by_ref().take(rows).flat_map(|x| (0..CHUNK_TILES).map(move |z| Tile { x, z })) {
        let degrees = sim.factory().degrees_at(Footprint { low: tile, high: tile });
        if degrees.abs() >= FAINTEST_DEGREES {
            let kind = match degrees {
                ..0.0 => MarkingKind::RingedTile,
                _ if degrees > limit => MarkingKind::StripedTile,
                _ => MarkingKind::Tile,
            };
            let (colour, strength) = heat_tint(degrees / limit, palette);
            survey.tints.extend(tint(sim, tile, kind, colour * 0.5, strength * HEAT_OPACITY));
        }
    }
    if survey.left.is_empty() {
        std::mem::swap(tints, &mut survey.tints);
    }
    survey.left.is_empty()
}
