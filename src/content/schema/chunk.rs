//! Squares of the ring, and what is placed on them.

use super::prelude::*;
use super::trigger::{Area, RawArea, RawTrigger, Trigger};

pub const CHUNK_METRES: f32 = 256.0;
pub const TILE_METRES: f32 = 8.0;
pub const CHUNK_TILES: i32 = 32;

enums! {
    /// What a chunk is for.
    ChunkKind {
        /// Towers to break, and ground to build on.
        District,
        /// A gap in the floor, to be flown across.
        Span,
        /// Open ground, for deposits and a beacon.
        Plaza,
    }
}

records! {
    /// A square of the ring. Positions are (along the ring, across it), each from -128 to 128. The tug arrives from
    /// -128.
    Chunk / RawChunk [id, extends] {
        /// Shown to the player.
        name: String as String = String::new(),
        /// Which legs can draw it. It comes with `extends: "district"`, `"span"` or `"plaza"`.
        kind: ChunkKind as ChunkKind,
        /// Routes draw chunks by kind and difficulty. One with no difficulty and no tags appears only where it is named.
        difficulty: Option<u8> as Level = None,
        /// It is drawn only by legs that ask for one of these, and they draw it before any chunk without tags.
        tags: Vec<String> as Vec<RawId> = Vec::new(),
        /// The floor and the rims: what chunks of one kind share through `extends`.
        scenery: Vec<Placement> as Vec<RawPlacement> = Vec::new(),
        /// What stands on it.
        place: Vec<Placement> as Vec<RawPlacement> = Vec::new(),
        /// Up to 64 areas.
        areas: Vec<Area> as Vec<RawArea> = Vec::new(),
        /// Up to 128 triggers, which see only what happens in it.
        triggers: Vec<Trigger> as Vec<RawTrigger> = Vec::new(),
    }

    /// One thing; or many, with a `row`, `grid`, `ring` or `scatter`. Patterns given together multiply.
    Placement / RawPlacement {
        /// What to place.
        prefab: Option<PrefabId> as RawId = None,
        /// In place of `prefab`: up to 64 prefabs, from which each thing is drawn by seed.
        one_of: Vec<PrefabId> as Vec<RawId> = Vec::new(),
        /// What triggers and objectives call these things. Several placements can share a name.
        name: Option<String> as RawId = None,
        /// Along the ring, and across it. A building or a deposit moves to the middle of that tile.
        at: Vec2 as GroundPoint = Vec2::ZERO,
        /// Added to the prefab's own height.
        height: f32 as Offset = 0.0,
        /// Its heading, anticlockwise from above. At 0 it faces along the ring.
        turn: f32 as Degrees = 0.0,
        /// Multiplies its size.
        scale: f32 as Factor = 1.0,
        /// Each thing's scale differs by up to this share, and it faces any way.
        vary: f32 as Fraction = 0.0,
        /// With `false`, it is only looked at: nothing is ever tested against it.
        collidable: bool as bool = true,
        /// How many floors a building has.
        level: u8 as Level = 1,
        /// The id of the alternative recipe that a building starts with.
        recipe: Option<String> as String = None,
        /// From a mast to the mast that it links to. `mirror` mirrors it too, but nothing turns it.
        link: Option<Vec2> as GroundPoint = None,
        /// The only goods that a mast's link carries.
        filter: Vec<ResourceId> as Vec<RawId> = Vec::new(),
        /// Whether a building starts finished, or as a ghost. Only beacons start as ghosts unless this is given.
        finished: Option<bool> as bool = None,
        /// Repeats it along a line.
        row: Option<Row> as RawRow = None,
        /// Repeats it in rows and columns.
        grid: Option<Grid> as RawGrid = None,
        /// Repeats it round a circle.
        ring: Option<Circle> as RawCircle = None,
        /// Repeats it at places drawn by seed.
        scatter: Option<Scatter> as RawScatter = None,
        /// Repeats it all on the other side of the ring's centre line.
        mirror: bool as bool = false,
        /// Keeps it moving. Towers, buildings and movers cannot.
        sway: Option<Sway> as RawSway = None,
    }

    /// A line of things, which starts at `at`.
    Row / RawRow {
        /// How many.
        count: u32 as PositiveCount,
        /// From each to the next.
        step: Vec2 as GroundPoint,
        /// Bends the row this far to each side.
        wave: f32 as Offset = 0.0,
        /// How many things make one whole wave.
        wavelength: f32 as FractionalCount = 8.0,
    }

    /// Rows and columns of things, which start at `at`.
    Grid / RawGrid {
        /// How many along the ring, and across it.
        count: [u32; 2] as (PositiveCount, PositiveCount),
        /// Their spacing along the ring, and across it.
        step: Vec2 as GroundPoint,
    }

    /// A ring of things, centred on `at`. They face outward.
    Circle / RawCircle {
        /// How many.
        count: u32 as PositiveCount,
        /// From `at` to each.
        radius: f32 as Length,
        /// The heading of the first.
        from: f32 as Degrees = 0.0,
        /// Less than 360 leaves a gap.
        arc: f32 as Degrees = std::f32::consts::TAU,
    }

    /// Things strewn over a rectangle that is centred on `at`.
    Scatter / RawScatter {
        /// How many.
        count: u32 as PositiveCount,
        /// Of the rectangle, along the ring and across it.
        size: Vec2 as (Distance, Distance),
        /// Things keep this far from each other and from those placed before; one that finds no room is left out.
        /// Buildings need 12 or more.
        gap: f32 as Distance = 0.0,
    }

    /// A swing about a thing's place.
    Sway / RawSway {
        /// How far it goes to each side, along the ring and across it.
        by: Vec2 as GroundPoint,
        /// The time of one whole swing.
        seconds: Ticks as Duration,
        /// The share of a swing by which each thing of a pattern lags the one before.
        stagger: f32 as Fraction = 0.0,
        /// Goes round in a circle whose radius is `by`.
        circles: bool as bool = false,
    }
}

impl Chunk {
    /// A leg can draw it, rather than only name it.
    pub fn is_drawn(&self) -> bool {
        self.difficulty.is_some() || !self.tags.is_empty()
    }

    pub fn placements(&self) -> impl Iterator<Item = &Placement> {
        self.scenery.iter().chain(&self.place)
    }
}

impl Placement {
    pub fn prefabs(&self) -> &[PrefabId] {
        if self.prefab.is_some() { self.prefab.as_slice() } else { &self.one_of }
    }

    /// The most things that it expands to.
    pub fn count(&self) -> u64 {
        let factors = [
            self.row.as_ref().map(|row| row.count),
            self.grid.as_ref().map(|grid| grid.count[0]),
            self.grid.as_ref().map(|grid| grid.count[1]),
            self.ring.as_ref().map(|ring| ring.count),
            self.scatter.as_ref().map(|scatter| scatter.count),
            self.mirror.then_some(2),
        ];
        factors.into_iter().flatten().fold(1, |count, factor| count.saturating_mul(u64::from(factor)))
    }
}
