//! Squares of the ring, and what is placed on them.

use super::prelude::*;

pub const CHUNK_METRES: f32 = 256.0;
pub const TILE_METRES: f32 = 8.0;
pub const CHUNK_TILES: i32 = 32;

words! {
    ChunkKind { District, Span, Plaza }
}

records! {
    /// Positions are (along the ring, across it), each from -128 to 128. The tug arrives from -x.
    Chunk / ChunkText [id, extends] {
        name: String as String = String::new(),
        kind: ChunkKind as ChunkKind,
        /// Routes draw chunks by kind and difficulty. One without a difficulty appears only where it is named.
        difficulty: Option<u8> as Level = None,
        /// The floor and the rims: what chunks of one kind share through `extends`.
        scenery: Vec<Placement> as Vec<PlacementText> = Vec::new(),
        place: Vec<Placement> as Vec<PlacementText> = Vec::new(),
    }

    /// One thing; or many, with a `row`, `grid`, `ring` or `scatter`. Patterns given together multiply.
    Placement / PlacementText {
        prefab: Option<PrefabId> as Name = None,
        /// In place of `prefab`: each thing is drawn from these by seed.
        one_of: Vec<PrefabId> as Vec<Name> = Vec::new(),
        at: Vec2 as GroundPoint = Vec2::ZERO,
        /// Added to the prefab's own height.
        height: f32 as Offset = 0.0,
        turn: f32 as Degrees = 0.0,
        scale: f32 as Factor = 1.0,
        /// Each thing's scale differs by up to this share, and it faces any way.
        vary: f32 as Fraction = 0.0,
        collidable: bool as bool = true,
        /// Of a building.
        level: u8 as Level = 1,
        /// Whether a building starts finished, or as a ghost. Only beacons start as ghosts unless this is given.
        finished: Option<bool> as bool = None,
        row: Option<Row> as RowText = None,
        grid: Option<Grid> as GridText = None,
        ring: Option<Circle> as CircleText = None,
        scatter: Option<Scatter> as ScatterText = None,
        /// Repeats it all on the other side of the ring's centre line.
        mirror: bool as bool = false,
        sway: Option<Sway> as SwayText = None,
    }

    /// Starts at `at`.
    Row / RowText {
        count: u32 as Several,
        step: Vec2 as GroundPoint,
        /// Bends the row this far to each side.
        wave: f32 as Offset = 0.0,
        /// How many things make one whole wave.
        wavelength: f32 as Length = 8.0,
    }

    /// Starts at `at`.
    Grid / GridText {
        count: [u32; 2] as (Several, Several),
        step: Vec2 as GroundPoint,
    }

    /// Centred on `at`. Things face outward.
    Circle / CircleText {
        count: u32 as Several,
        radius: f32 as Length,
        from: f32 as Degrees = 0.0,
        /// Less than 360 leaves a gap.
        arc: f32 as Degrees = std::f32::consts::TAU,
    }

    /// Centred on `at`.
    Scatter / ScatterText {
        count: u32 as Several,
        size: Vec2 as (Distance, Distance),
        /// Things keep this far from each other and from those placed before; one that finds no room is left out.
        gap: f32 as Distance = 0.0,
    }

    /// Swings about its place.
    Sway / SwayText {
        by: Vec2 as GroundPoint,
        seconds: Ticks as Duration,
        /// The share of a swing by which each thing of a pattern lags the one before.
        stagger: f32 as Fraction = 0.0,
        /// Goes round in a circle whose radius is `by`.
        circles: bool as bool = false,
    }
}

impl Chunk {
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
