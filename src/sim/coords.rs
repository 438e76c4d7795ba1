//! Places on the ring. Stored ones are whole numbers; floats are always measured from a nearby origin.

use crate::content::{CHUNK_METRES, CHUNK_TILES, TILE_METRES};
use glam::{Vec2, Vec3};
use serde::{Deserialize, Serialize};

/// Counts chunks along the ring, from the first of the route.
pub type ChunkIndex = i32;
pub type ChunkSet = std::collections::BTreeSet<ChunkIndex>;

/// Tiles count from the corner of chunk 0. They sort along the ring first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Tile {
    pub x: i32,
    pub z: i32,
}

impl Tile {
    pub fn chunk(self) -> ChunkIndex {
        self.x.div_euclid(CHUNK_TILES)
    }

    pub fn is_on_ring(self) -> bool {
        (0..CHUNK_TILES).contains(&self.z)
    }

    pub fn distance_squared(self, other: Tile) -> u64 {
        u64::from(self.x.abs_diff(other.x)).pow(2) + u64::from(self.z.abs_diff(other.z)).pow(2)
    }

    pub fn is_within(self, tiles: u32, other: Tile) -> bool {
        self.distance_squared(other) <= u64::from(tiles).pow(2)
    }

    /// Every tile whose x is within `tiles` of this one's, as a range of a sorted map.
    pub fn band(self, tiles: u32) -> std::ops::RangeInclusive<Tile> {
        Tile { x: self.x - tiles as i32, z: i32::MIN }..=Tile { x: self.x + tiles as i32, z: i32::MAX }
    }

    /// The lowest and the highest corner of the box round some tiles.
    pub fn bounds(tiles: impl IntoIterator<Item = Tile>) -> Option<[Tile; 2]> {
        tiles.into_iter().map(|tile| [tile; 2]).reduce(|[low, high], [tile, _]| {
            [Tile { x: low.x.min(tile.x), z: low.z.min(tile.z) }, Tile { x: high.x.max(tile.x), z: high.z.max(tile.z) }]
        })
    }

    pub fn spot(self, height: f32) -> Spot {
        let centre = |tile: i32| (tile - CHUNK_TILES / 2) * SPOTS_PER_TILE + SPOTS_PER_TILE / 2;
        Spot { x: centre(self.x), y: (height * Spot::PER_METRE) as i16, z: centre(self.z) as i16 }
    }
}

/// The box of tiles that a building covers, from its lowest corner to its highest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Footprint {
    pub low: Tile,
    pub high: Tile,
}

impl Footprint {
    /// `anchor` is the tile that the building is known by: the middle one, or the higher of the middle two.
    /// An odd number of quarter turns swaps the sides.
    pub fn new(anchor: Tile, tiles: [u32; 2], turns: u8) -> Footprint {
        let [x, z] = if turns % 2 == 1 { [tiles[1], tiles[0]] } else { tiles }.map(|side| side as i32);
        let low = Tile { x: anchor.x.saturating_sub(x / 2), z: anchor.z.saturating_sub(z / 2) };
        Footprint { low, high: Tile { x: low.x.saturating_add(x - 1), z: low.z.saturating_add(z - 1) } }
    }

    pub fn anchor(self) -> Tile {
        self.spot(0.0).tile()
    }

    pub fn tiles(self) -> impl Iterator<Item = Tile> + Clone {
        (self.low.x..=self.high.x).flat_map(move |x| (self.low.z..=self.high.z).map(move |z| Tile { x, z }))
    }

    /// Over its middle.
    pub fn spot(self, height: f32) -> Spot {
        let [low, high] = [self.low, self.high].map(|corner| corner.spot(height));
        Spot { x: low.x.midpoint(high.x), z: low.z.midpoint(high.z), ..low }
    }

    /// In tiles along the farther axis: 1 for footprints that touch, at a side or a corner.
    pub fn distance(self, other: Footprint) -> u32 {
        let along = (other.low.x - self.high.x).max(self.low.x - other.high.x);
        along.max(other.low.z - self.high.z).max(self.low.z - other.high.z).max(0) as u32
    }
}

const SPOTS_PER_TILE: i32 = (TILE_METRES * Spot::PER_METRE) as i32;
const SPOTS_PER_CHUNK: i32 = SPOTS_PER_TILE * CHUNK_TILES;

/// A point anywhere on the ring, in half metres from the centre of chunk 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Spot {
    pub x: i32,
    pub y: i16,
    pub z: i16,
}

impl Spot {
    pub const PER_METRE: f32 = 2.0;

    pub fn tile(self) -> Tile {
        let tile = |spot: i32| spot.div_euclid(SPOTS_PER_TILE) + CHUNK_TILES / 2;
        Tile { x: tile(self.x), z: tile(i32::from(self.z)) }
    }
}

/// The chunk whose centre is (0, 0, 0) for physics and drawing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Origin(pub ChunkIndex);

impl Origin {
    pub fn centre_of(self, chunk: ChunkIndex) -> Vec3 {
        Vec3::X * (chunk - self.0) as f32 * CHUNK_METRES
    }

    pub fn chunk_at(self, x: f32) -> ChunkIndex {
        self.0.saturating_add((x / CHUNK_METRES + 0.5).floor() as i32)
    }

    pub fn tile_at(self, point: Vec2) -> Tile {
        let tiles =
            (point / TILE_METRES).floor().clamp(Vec2::splat(-1e6), Vec2::splat(1e6)).as_ivec2() + CHUNK_TILES / 2;
        Tile { x: self.0 * CHUNK_TILES + tiles.x, z: tiles.y }
    }

    pub fn tile_centre(self, tile: Tile) -> Vec3 {
        self.point(tile.spot(0.0))
    }

    pub fn spot(self, point: Vec3) -> Spot {
        let spots = (point * Spot::PER_METRE).round();
        Spot { x: (self.0 * SPOTS_PER_CHUNK).saturating_add(spots.x as i32), y: spots.y as i16, z: spots.z as i16 }
    }

    pub fn point(self, spot: Spot) -> Vec3 {
        Vec3::new((spot.x - self.0 * SPOTS_PER_CHUNK) as f32, spot.y.into(), spot.z.into()) / Spot::PER_METRE
    }
}
