//! The parts of a campaign: sectors and their sieges, the tug's upgrades, and difficulties.

use super::objective::Objective;
use super::prelude::*;
use super::scenario::{RawReinforcement, Reinforcement};
use super::sector_objectives::RawSectorObjectives;
use super::trigger::{RawTrigger, Trigger};

records! {
    /// A stretch of the ring with its own look, wardens and beacon. The legs of a route say which sector they are in.
    Sector / RawSector [id, extends] {
        /// Shown to the player.
        name: String as String,
        /// A sentence for the map.
        about: String as String = String::new(),
        /// What is different here, shown on arrival.
        twist: String as String = String::new(),
        /// On the map.
        colour: Vec3 as Colour,
        /// In force while the tug is here, apart from its `factory` and `logistics`. Without this, the scenario's.
        tuning: Option<TuningId> as RawId = None,
        /// Wardens that the alarm calls here, in place of the scenario's.
        reinforcements: Vec<Reinforcement> as Vec<RawReinforcement> = Vec::new(),
        /// The goods that its beacon takes each minute. The ring is closed beyond that beacon until it is lit.
        order: Goods as RawGoods,
        /// The goods that its beacon takes each minute once it is lit, at level 1. It makes light of them.
        upkeep: Goods as RawGoods = Vec::new(),
        /// The light that its beacon gives each minute, for each level of its upkeep.
        light: u32 as Count = 0,
        /// How long the order must be kept up under siege.
        siege: Ticks as Duration,
        /// Up to 64 waves, in any order.
        waves: Vec<Wave> as Vec<RawWave> = Vec::new(),
        /// The scenario's `hunter` joins the siege, until it has taken this much damage.
        hunter_health: Option<f32> as PositiveCount = None,
        /// Things to do until its beacon is lit. The last must be a `Siege`; what a pack adds goes before that.
        objectives: Vec<Objective> as RawSectorObjectives,
        /// Up to 128 triggers, which see what happens in its chunks.
        triggers: Vec<Trigger> as Vec<RawTrigger> = Vec::new(),
    }

    /// Wardens that come in from the fog to attack a beacon, the buildings round it and the tug.
    Wave / RawWave {
        /// What edits of the list call it.
        id: String as RawId = String::new(),
        /// How far into the siege it sets out.
        at: Ticks as Delay,
        /// A prefab with a `mover`.
        prefab: PrefabId as RawId,
        /// How many, before the difficulty scales it.
        count: u32 as SmallCount,
        /// The way that it comes from, anticlockwise from ahead. What drives always comes from behind.
        from: f32 as Degrees = 0.0,
    }

    /// A lasting change to the tug, paid for in light and from stock. Each number multiplies that of the tuning.
    Upgrade / RawUpgrade [id, extends] {
        /// Shown to the player.
        name: String as String,
        /// A sentence for the player.
        about: String as String = String::new(),
        /// Drawn on the tug once it is fitted, in the tug's frame.
        looks: Option<PrefabId> as RawId = None,
        /// It opens with this tier of buildings.
        tier: u8 as Level = 1,
        /// The goods that it takes.
        cost: Goods as RawGoods = Vec::new(),
        /// The light that it takes.
        light: u32 as Count = 0,
        /// An upgrade of a lower tier that must be fitted first.
        after: Option<UpgradeId> as RawId = None,
        /// The damage that wrecks the tug.
        hull: f32 as Factor = 1.0,
        /// The goods that it carries.
        hold: f32 as Factor = 1.0,
        /// Its cruising speed, which stays under that of a boost.
        speed: f32 as Factor = 1.0,
        /// How long a boost lasts, and how fast it comes back.
        boost: f32 as Factor = 1.0,
        /// The proximity circle, and how fast the magnet draws.
        magnet: f32 as Factor = 1.0,
        /// The length of the flame.
        torch_range: f32 as Factor = 1.0,
        /// The damage of the flame.
        torch_damage: f32 as Factor = 1.0,
        /// The tether's reach, and the damage of a throw and of a ram.
        impact: f32 as Factor = 1.0,
    }

    /// How hard a campaign is. The player can change it at any time outside a siege.
    Difficulty / RawDifficulty [id, extends] {
        /// Shown to the player.
        name: String as String,
        /// A sentence for the player.
        about: String as String = String::new(),
        /// Its position in the list. Without this, it is not listed.
        menu: Option<u32> as Count = None,
        /// Multiplies all damage to the tug, the player's buildings and the beacon.
        damage: f32 as Factor = 1.0,
        /// Multiplies the size of each wave.
        waves: f32 as Factor = 1.0,
        /// Multiplies how long a beacon holds out without its order.
        grace: f32 as Factor = 1.0,
        /// Divides the damage that wardens take.
        toughness: f32 as Factor = 1.0,
        /// Multiplies the time from a weapon's signal to its first shot. At least 0.5.
        warning: f32 as Factor = 1.0,
        /// Multiplies the time between a weapon's bursts. At least 0.5.
        reload: f32 as Factor = 1.0,
        /// Multiplies all that raises the alarm.
        alarm: f32 as Factor = 1.0,
        /// Wardens never notice the tug, nothing hunts it, and sieges have no waves.
        peaceful: bool as bool = false,
    }

    /// How the beacons of sectors are fed and held.
    BeaconTuning / RawBeaconTuning {
        /// How long the order must be kept up before the siege can start.
        trial: Ticks as Duration,
        /// A dark beacon keeps this much of its order in stock.
        in_hand: Ticks as Duration,
        /// Its reserve lasts for this long without the order.
        grace: f32 as Duration,
        /// Production is measured over this time, up to a minute. Until a stage has lasted as long, stock may stand in.
        measures: Ticks as Duration = 1800,
        /// The share of each link's rate that counts as all of it.
        tolerance: f32 as Fraction = 0.9,
        /// Its reserve lasts for this long while the order comes from stock and nothing is made.
        bridges: f32 as Duration = 40.0,
        /// A lit beacon takes up to this many times its sector's `upkeep`.
        top_level: u32 as SmallCount = 6,
        /// A beacon gives no more light in all than this much time at the best level that it has reached.
        light_cap: Ticks as Duration = 324_000,
        /// The damage that empties its reserve.
        health: f32 as PositiveCount,
        /// The share of its reserve that comes back in each second of a siege in which it is fed.
        recovers: f32 as Fraction,
        /// One besieger in this many goes for the beacon. The rest attack whatever is nearest.
        saboteurs: u32 as SmallCount,
        /// What it throws out while it is fed, for the tug to catch.
        sparks: Option<Sparks> as RawSparks = None,
    }

    /// Each spark that the tug catches lets the beacon take more damage in its siege.
    Sparks / RawSparks {
        /// A prefab with a `pickup` and a `mover`.
        prefab: PrefabId as RawId,
        /// From one to the next.
        every: Ticks as Duration,
        /// No more come while there are this many.
        up_to: u32 as SmallCount,
        /// The share of the beacon's `health` that one adds.
        each: f32 as Fraction,
        /// The most that they add in all.
        most: f32 as Gain,
    }
}

impl BeaconTuning {
    /// The time over which an order's production is measured, and before which it is not checked.
    pub fn measured_ticks(&self) -> Ticks {
        self.measures.min(self.trial)
    }
}
