//! A way to play: which chunks, which rules, and what to do.

use super::chunk::ChunkKind;
use super::prelude::*;
use super::threat::{Cage, Serpent};
use crate::content::Catalog;

words! {
    /// The camera that a scenario opens with.
    Opening { Chase, Build }

    /// What the score screen leads with. A scenario without one keeps no best scores.
    Contest { Time, Distance }

    Task {
        /// Fell `count` towers.
        Topple,
        /// Set `count` towers alight.
        Burn,
        /// Take `count` rubble into the hold.
        Gather,
        /// Have `count` finished buildings of `prefab`.
        Build,
        /// Have `count` of `resource` in stock.
        Stock,
        /// Destroy `count` of `prefab`.
        Destroy,
        /// Fell the tower that hides the cage.
        Uncover,
        /// Cut the cage open.
        Rescue,
        /// Light `count` beacons.
        Light,
        /// Fly through `count` hoops.
        Thread,
        /// Fly `count` metres along the ring.
        Travel,
    }
}

records! {
    Scenario / ScenarioText [id, extends] {
        name: String as String,
        about: String as String = String::new(),
        /// Its position on the title screen. Without this, it is not listed there.
        menu: Option<u32> as Count = None,
        tuning: TuningId as Name,
        /// The chunks, in order.
        route: Vec<Leg> as Vec<LegText>,
        /// Repeats the last leg for ever, each time this much harder.
        endless: Option<f32> as Amount = None,
        /// What lies beyond both ends, out of reach.
        outskirts: ChunkId as Name,
        start_chunk: u32 as Count = 0,
        start: Vec2 as GroundPoint = Vec2::ZERO,
        opening: Opening as Opening = Opening::Chase,
        /// Whether the player has build view.
        building: bool as bool = true,
        /// The highest tier of buildings that is open at the start.
        tier: u8 as Level = 1,
        /// Buildings cost nothing, and stand at once.
        free_building: bool as bool = false,
        /// In the first store.
        stock: Goods as GoodsText = Vec::new(),
        /// The factory has run for this long already.
        head_start: Ticks as Delay = 0,
        /// Every tower starts awake and burning.
        ablaze: bool as bool = false,
        /// A prefab with a cage, hidden in a tower of the first chunk.
        captive: Option<PrefabId> as Name = None,
        /// A prefab with a serpent, which hunts in unlit spans.
        hunter: Option<PrefabId> as Name = None,
        /// The time in which the lowest level of the alarm rises to full.
        alarm_rises: Option<Ticks> as Duration = None,
        reinforcements: Vec<Reinforcement> as Vec<ReinforcementText> = Vec::new(),
        objectives: Vec<Objective> as Vec<ObjectiveText> = Vec::new(),
        /// In a contest, a wreck loses, and the last objective wins unless the route is endless.
        contest: Option<Contest> as Contest = None,
    }

    /// A named chunk, or `count` drawn by seed.
    Leg / LegText {
        chunk: Option<ChunkId> as Name = None,
        kind: ChunkKind as ChunkKind = ChunkKind::District,
        count: u32 as Few = 1,
        /// Chunks nearest to this are drawn most often.
        difficulty: f32 as Amount = 1.0,
        /// What its towers yield besides their salvage, and what drifts in its spans.
        material: Option<ResourceId> as Name = None,
    }

    /// Wardens that come in from the fog.
    Reinforcement / ReinforcementText {
        prefab: PrefabId as Name,
        /// From this alarm up.
        alarm: f32 as Fraction,
        every: Ticks as Duration,
        /// While there are fewer than this many.
        up_to: u32 as Few,
    }

    Objective / ObjectiveText {
        text: String as String,
        hint: String as String = String::new(),
        task: Task as Task,
        count: u32 as Several = 1,
        /// The lowest that the alarm can be while this is in hand.
        alarm: f32 as Fraction = 0.0,
        prefab: Option<PrefabId> as Name = None,
        resource: Option<ResourceId> as Name = None,
    }
}

impl Scenario {
    /// The cage of its `captive`.
    pub fn cage<'a>(&self, catalog: &'a Catalog) -> Option<&'a Cage> {
        catalog[self.captive?].cage.as_ref()
    }

    /// The serpent of its `hunter`.
    pub fn serpent<'a>(&self, catalog: &'a Catalog) -> Option<&'a Serpent> {
        catalog[self.hunter?].serpent.as_ref()
    }
}
