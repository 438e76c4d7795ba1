//! The lines that build view's cursor is drawn with: outlines, crosses, links, and marks on tiles.

use crate::build_tools::PlannedLink;
use crate::sim::Footprint;
use crate::view::prelude::*;

/// Lines on the floor float this far above it.
const FLOOR_METRES: f32 = 0.5;

/// Between the arrows on a link.
const ARROW_METRES: f32 = 20.0;

/// A blocked link passes this far over what blocks it.
const CLEARANCE_METRES: f32 = 4.0;

pub fn one_tile(tile: Tile) -> Footprint {
    Footprint { low: tile, high: tile }
}

pub fn on_floor(sim: &Sim, footprint: Footprint) -> Vec3 {
    sim.origin().point(footprint.spot(FLOOR_METRES))
}

/// From its middle to its highest corner.
fn half_size(Footprint { low, high }: Footprint) -> Vec3 {
    Vec3::new((high.x - low.x + 1) as f32, 0.0, (high.z - low.z + 1) as f32) * TILE_METRES / 2.0
}

/// Round a box of tiles, a little inside it so that neighbours' outlines stay apart.
pub fn rectangle(list: &mut DrawList, centre: Vec3, footprint: Footprint, width: f32, colour: Vec3) {
    let half = half_size(footprint) - Vec3::new(0.3, 0.0, 0.3);
    let corners = [half, half.with_x(-half.x), -half, half.with_z(-half.z), half].map(|corner| centre + corner);
    corners.windows(2).for_each(|side| list.streaks.push(line(side[0], side[1], width, colour)));
}

/// What is refused, or is to go, is crossed out, so that its colour is not the only sign.
pub fn cross(list: &mut DrawList, centre: Vec3, footprint: Footprint, share: f32) {
    let reach = half_size(footprint) * share;
    for way in [reach, reach.with_z(-reach.z)] {
        list.streaks.push(line(centre - way, centre + way, 0.9, Vec3::splat(1.6)));
    }
}

/// The edge of the tiles that are within so many of one.
pub fn tiles_within(list: &mut DrawList, sim: &Sim, centre: Tile, tiles: u32, colour: Vec3) {
    let inside = Footprint::new(centre, [tiles * 2 + 1; 2], 0).tiles().filter(|tile| tile.is_within(tiles, centre));
    for (tile, (x, z)) in inside.flat_map(|tile| [(1, 0), (0, 1), (-1, 0), (0, -1)].map(|side| (tile, side))) {
        if !(Tile { x: tile.x + x, z: tile.z + z }).is_within(tiles, centre) {
            let [out, along] = [(x, z), (z, x)].map(|(x, z)| Vec3::new(x as f32, 0.0, z as f32) * TILE_METRES / 2.0);
            let middle = on_floor(sim, one_tile(tile)) + out;
            list.streaks.push(line(middle - along, middle + along, 0.6, colour));
        }
    }
}

/// With arrows the way that goods will go. One that cannot be made is dashed and crossed out, and one that is blocked
/// arches up to a square.
pub fn link(list: &mut DrawList, sim: &Sim, link: &PlannedLink, colour: Vec3, palette: Palette) {
    const PIECES: u16 = 24;
    let [from, to] = link.ends.map(|end| sim.origin().point(end));
    let rise =
        link.obstacle.map_or(0.0, |metres| (f32::from(metres) + CLEARANCE_METRES - from.y.midpoint(to.y)).max(0.0));
    let at = |share: f32| from.lerp(to, share) + Vec3::Y * rise * 4.0 * share * (1.0 - share);
    let colour = match (link.fault, link.obstacle) {
        (Some(_), _) => Signal::Bad.colour(palette) * 2.0,
        (None, Some(_)) => Signal::Fair.colour(palette) * 2.0,
        (None, None) => colour,
    };
    for nth in (0..PIECES).step_by(if link.fault.is_some() { 2 } else { 1 }) {
        let [start, end] = [nth, nth + 1].map(|nth| at(f32::from(nth) / f32::from(PIECES)));
        list.streaks.push(line(start, end, 0.7, colour));
    }
    if link.fault.is_some() {
        return cross(list, at(0.5), one_tile(link.ends[0].tile()), 0.7);
    }
    if link.obstacle.is_some() {
        polygon(list, at(0.5), TILE_METRES * 0.5, 4, 0.9, colour);
    }
    let (back, arrows) =
        ((from - to).normalize_or_zero() * 2.4, (from.distance(to) / ARROW_METRES).clamp(1.0, 24.0) as u16);
    for tip in (0..arrows).map(|nth| at((f32::from(nth) + 0.5) / f32::from(arrows))) {
        for side in [0.7, -0.7] {
            list.streaks.push(line(tip + back + back.cross(Vec3::Y) * side, tip, 0.7, colour));
        }
    }
}

/// What a tile is given, each sign larger for a greater `share` of the strongest: a square for heat, a ring for
/// cold, and a plus for speed.
pub fn influence(list: &mut DrawList, centre: Vec3, [heat, boost]: [f32; 2], palette: Palette) {
    let radius = |share: f32| TILE_METRES * (0.08 + 0.3 * share.abs());
    if heat != 0.0 {
        let (signal, sides) = if heat > 0.0 { (Signal::Fair, 4) } else { (Signal::Cool, 8) };
        polygon(list, centre, radius(heat), sides, 0.45, signal.colour(palette) * (0.7 + heat.abs()));
    }
    for arm in [Vec3::X, Vec3::Z].into_iter().filter(|_| boost > 0.0).map(|way| way * radius(boost)) {
        list.streaks.push(line(centre - arm, centre + arm, 0.6, Signal::Good.colour(palette) * 1.6));
    }
}
