//! A way to play: which chunks, which rules, and what to do.

use super::chunk::ChunkKind;
use super::objective::{Objective, RawObjective};
use super::prelude::*;
use super::trigger::{RawTrigger, Trigger};

enums! {
    /// The camera that a scenario opens with.
    Opening {
        /// Behind the tug.
        Chase,
        /// Build view.
        Build,
    }

    /// What the score screen leads with. A scenario without one keeps no best scores.
    Contest {
        /// How soon the last objective was met.
        Time,
        /// How far the tug flew.
        Distance,
    }
}

records! {
    /// A way to play: which chunks, which rules, and what to do.
    Scenario / RawScenario [id, extends] {
        /// Shown to the player.
        name: String as String,
        /// A sentence for the title screen.
        about: String as String = String::new(),
        /// Its position on the title screen. Without this, it is not listed there. `extends` does not pass it on.
        menu: Option<u32> as Count = None,
        /// The tuning that it is played with, such as `"standard"`.
        tuning: TuningId as RawId,
        /// The chunks, in order; up to 4,096.
        route: Vec<Leg> as Vec<RawLeg>,
        /// Repeats the last leg for ever, each time this much harder.
        endless: Option<f32> as Amount = None,
        /// Legs that follow the route, over and over, without end.
        beyond: Vec<Leg> as Vec<RawLeg> = Vec::new(),
        /// The chunk that lies beyond both ends, out of reach.
        outskirts: ChunkId as RawId,
        /// The chunk of the route that the tug starts in, counted from 0.
        start_chunk: u32 as Count = 0,
        /// Where the tug starts in that chunk, from -128 to 128.
        start: Vec2 as GroundPoint = Vec2::ZERO,
        /// The first camera.
        opening: Opening as Opening = Opening::Chase,
        /// Whether the player has build view.
        building: bool as bool = true,
        /// The highest tier of buildings that is open at the start.
        tier: u8 as Level = 1,
        /// Buildings cost nothing, and stand at once.
        free_building: bool as bool = false,
        /// The goods in the first store.
        stock: Goods as RawGoods = Vec::new(),
        /// The stock that only building, turrets, sprinklers and a beacon's order may use, until the player sets it.
        keep_back: Goods as RawGoods = Vec::new(),
        /// The stock at which stores take no more, until the player sets it.
        make_until: Goods as RawGoods = Vec::new(),
        /// The factory has run for this long already, up to an hour.
        head_start: Ticks as Delay = 0,
        /// Every tower starts awake and burning.
        ablaze: bool as bool = false,
        /// While fewer cubes than this are awake, towers in the fog fall of their own accord.
        tumbling: u32 as Count = 0,
        /// A prefab with a cage, hidden in a tower of the first chunk.
        captive: Option<PrefabId> as RawId = None,
        /// A prefab with a serpent, which hunts in unlit spans.
        hunter: Option<PrefabId> as RawId = None,
        /// The difficulty that it starts at. Without this, the player has no choice of one.
        difficulty: Option<DifficultyId> as RawId = None,
        /// The time in which the lowest level of the alarm rises to full.
        alarm_rises: Option<Ticks> as Duration = None,
        /// Wardens that the alarm calls.
        reinforcements: Vec<Reinforcement> as Vec<RawReinforcement> = Vec::new(),
        /// Up to 256 things to do, in order. They come after those of its sectors.
        objectives: Vec<Objective> as Vec<RawObjective> = Vec::new(),
        /// Up to 128 triggers, which see what happens anywhere.
        triggers: Vec<Trigger> as Vec<RawTrigger> = Vec::new(),
        /// In a contest, a wreck loses, and the last objective wins unless the route is endless.
        contest: Option<Contest> as Contest = None,
    }

    /// A stretch of a route: a named chunk, or chunks drawn by seed.
    Leg / RawLeg {
        /// What edits of the list call it. Without this, they call it by its `chunk`.
        id: String as RawId = String::new(),
        /// The chunk. Without this, they are drawn.
        chunk: Option<ChunkId> as RawId = None,
        /// The kind of chunk to draw.
        kind: ChunkKind as ChunkKind = ChunkKind::District,
        /// How many chunks long it is.
        count: u32 as SmallCount = 1,
        /// Chunks nearest to this are drawn most often.
        difficulty: f32 as Amount = 1.0,
        /// It draws the chunks that have one of these first, and then those without tags.
        tags: Vec<String> as Vec<RawId> = Vec::new(),
        /// What its towers yield besides their salvage, and what drifts in its spans. It needs a `heap`.
        material: Option<ResourceId> as RawId = None,
        /// The sector that it is in. Lighting the beacons of all of a route's sectors wins.
        sector: Option<SectorId> as RawId = None,
    }

    /// Wardens that come in from the fog. They are told where the tug is, and go for it.
    Reinforcement / RawReinforcement {
        /// A prefab with a `mover`.
        prefab: PrefabId as RawId,
        /// They come from this alarm up.
        alarm: f32 as Fraction,
        /// From one to the next.
        every: Ticks as Duration,
        /// They come while there are fewer than this many.
        up_to: u32 as SmallCount,
    }
}

impl Scenario {
    /// In chunks, before it repeats.
    pub fn length(&self) -> u32 {
        self.route.iter().fold(0, |sum, leg| sum.saturating_add(leg.count))
    }

    pub fn legs(&self) -> impl Iterator<Item = &Leg> {
        self.route.iter().chain(&self.beyond)
    }

    /// More chunks are drawn for as long as the tug flies on.
    pub fn has_no_end(&self) -> bool {
        self.endless.is_some() || !self.beyond.is_empty()
    }

    /// The leg that a chunk is in, counted from the first of the route.
    pub fn leg_at(&self, chunk: i32) -> Option<&Leg> {
        fn find(legs: &[Leg], mut chunk: u32) -> Result<&Leg, u32> {
            for leg in legs {
                let Some(later) = chunk.checked_sub(leg.count) else { return Ok(leg) };
                chunk = later;
            }
            Err(chunk)
        }
        let lap: u32 = self.beyond.iter().fold(0, |sum, leg| sum.saturating_add(leg.count));
        let found = find(&self.route, u32::try_from(chunk).ok()?);
        found.or_else(|past| find(&self.beyond, past % lap.max(1))).ok().or(self.route.last())
    }

    pub fn sector_at(&self, chunk: i32) -> Option<SectorId> {
        self.leg_at(chunk)?.sector
    }
}
