//! The tiles that a placed building or deposit covers. This must agree with the simulation's `snap_building`.

use crate::content::{CHUNK_TILES, Prefab, TILE_METRES};
use crate::math::{Pose, flat, raised};
use glam::{IVec2, UVec2, Vec2};
use std::f32::consts::FRAC_PI_2;

/// Further out than anything may stand, and near enough that no sum of tiles overflows.
const FARTHEST_TILES: f32 = 1e6;

/// Counted from the chunk's corner.
pub fn tile_of(at: Vec2) -> IVec2 {
    let farthest = Vec2::splat(FARTHEST_TILES);
    (at / TILE_METRES).floor().clamp(-farthest, farthest).as_ivec2() + CHUNK_TILES / 2
}

fn quarter_turns(heading: f32) -> i32 {
    ((heading / FRAC_PI_2).round() as i32).rem_euclid(4)
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TileBox {
    low: IVec2,
    size: IVec2,
}

impl TileBox {
    /// `None` for a prefab that does not keep to tiles.
    pub fn of(prefab: &Prefab, at: Vec2, heading: f32) -> Option<TileBox> {
        let [along, across] = prefab.building.as_ref().map(|it| it.tiles).or(prefab.deposit.map(|_| [1, 1]))?;
        let size = UVec2::from(if quarter_turns(heading) % 2 == 1 { [across, along] } else { [along, across] });
        Some(TileBox { low: IVec2::ZERO, size: size.as_ivec2() }.placed_at(at))
    }

    /// The box of the same size whose middle tile has the point on it, or the higher of whose middle two has.
    pub fn placed_at(self, point: Vec2) -> TileBox {
        TileBox { low: tile_of(point) - self.size / 2, ..self }
    }

    pub fn under(prefab: &Prefab, pose: Pose) -> Option<TileBox> {
        TileBox::of(prefab, flat(pose.at), pose.heading())
    }

    /// The box of the same size that is inside the chunk, and whose middle is nearest to a point.
    pub fn nearest_to(self, point: Vec2) -> TileBox {
        let low = tile_of(point - (self.metres() - TILE_METRES) / 2.0);
        TileBox { low: low.min(CHUNK_TILES - self.size).max(IVec2::ZERO), ..self }
    }

    pub fn metres(self) -> Vec2 {
        self.size.as_vec2() * TILE_METRES
    }

    /// A placement that is `at` this point gets this box, and its twin gets the mirror image.
    pub fn centre(self) -> Vec2 {
        (self.low - CHUNK_TILES / 2).as_vec2() * TILE_METRES + self.metres() / 2.0
    }

    pub fn is_large(self) -> bool {
        self.size != IVec2::ONE
    }

    pub fn is_inside_chunk(self) -> bool {
        self.low.min_element() >= 0 && (self.low + self.size).max_element() <= CHUNK_TILES
    }

    pub fn tiles(self) -> impl Iterator<Item = [i32; 2]> {
        (0..self.size.x).flat_map(move |x| (0..self.size.y).map(move |z| [self.low.x + x, self.low.y + z]))
    }
}

/// Where the game stands a thing. One that covers several tiles also turns to the nearest right angle.
pub fn snap_to_tiles(prefab: &Prefab, pose: Pose) -> Pose {
    let Some(tiles) = TileBox::under(prefab, pose) else { return pose };
    let at = raised(tiles.centre(), 0.0);
    if tiles.is_large() {
        Pose::upright(at, quarter_turns(pose.heading()) as f32 * FRAC_PI_2)
    } else {
        Pose { at, ..pose }
    }
}
