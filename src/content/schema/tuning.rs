//! The numbers behind the rules. A scenario names one tuning.

use super::campaign::{BeaconTuning, RawBeaconTuning};
use super::prelude::*;
use super::presentation::*;

records! {
    /// The numbers behind the rules. Extend or patch `"standard"`, and give only what changes.
    Tuning / RawTuning [id, extends] {
        /// Flight, boost, ram and hull.
        tug: TugTuning as RawTugTuning,
        /// The cone of flame.
        torch: TorchTuning as RawTorchTuning,
        /// Grabbing and throwing.
        tether: TetherTuning as RawTetherTuning,
        /// How towers fall.
        collapse: CollapseTuning as RawCollapseTuning,
        /// How things burn.
        fire: FireTuning as RawFireTuning,
        /// How the alarm rises and falls.
        alarm: AlarmTuning as RawAlarmTuning,
        /// How dots fly.
        logistics: LogisticsTuning as RawLogisticsTuning,
        /// Floors, yields, power and salvage.
        factory: FactoryTuning as RawFactoryTuning,
        /// How the beacons of sectors are fed and held.
        beacon: BeaconTuning as RawBeaconTuning,
        /// Resident chunks, and the fog.
        streaming: StreamingTuning as RawStreamingTuning,
        /// Points.
        scoring: ScoringTuning as RawScoringTuning,
        /// The chase and build cameras.
        camera: CameraTuning as RawCameraTuning,
        /// The colours of the sky and its light.
        sky: SkyTuning as RawSkyTuning,
        /// The effects of moments that belong to no prefab.
        cues: Cues as RawCues,
    }

    /// Flight, boost, ram and hull.
    TugTuning / RawTugTuning {
        /// What the tug looks like.
        prefab: PrefabId as RawId,
        /// Its height above the floor.
        hover: f32 as Length,
        /// Cruising.
        speed: f32 as Speed,
        /// Boosting. It must be over `speed`.
        boost_speed: f32 as Speed,
        /// Its speed in build view.
        pan_speed: f32 as Speed,
        /// How quickly it takes up the asked-for speed, per second.
        response: f32 as Rate,
        /// The same with the stick let go.
        coasting: f32 as Rate,
        /// How far it can turn in a second.
        turn: f32 as TurnRate,
        /// How long a full charge of boost lasts.
        boost_lasts: f32 as Duration,
        /// How long that takes to come back.
        boost_recharges: f32 as Duration,
        /// The charge needed to start a boost.
        boost_minimum: f32 as Fraction,
        /// The charge that a near miss gives.
        near_miss_charge: f32 as Fraction,
        /// The least speed at which a pass counts as a near miss.
        near_miss_speed: f32 as Speed,
        /// The least closing speed at which a boost fells a tower.
        ram_speed: f32 as Speed,
        /// At any speed, it fells what it pushes once it has boosted for this long.
        ram_grinds: Ticks as Duration,
        /// It smashes through a tower of up to this many cubes.
        ram_breaks_through: u32 as Count,
        /// The share of its speed that it then keeps.
        ram_keeps: f32 as Fraction,
        /// The speed at which a taller tower throws it back.
        ram_recoil: f32 as Speed,
        /// How long it then reels.
        ram_reels: Ticks as Duration,
        /// To what it rams.
        ram_damage: f32 as Amount,
        /// The damage that wrecks it.
        hull: f32 as PositiveCount,
        /// Hull repaired a second, near a dock.
        repair: f32 as Rate,
        /// Of each of the three hull circles.
        hull_radius: f32 as Length,
        /// Between their centres.
        hull_spacing: f32 as Distance,
        /// Of the circle round them, for near misses and the magnet.
        proximity_radius: f32 as Length,
        /// All four circles reach from the ground to this height.
        reach_up: f32 as Length,
        /// Hazards do no more damage for this long after a hit.
        grace: Ticks as Delay,
        /// From a wreck to its return.
        respawn: Ticks as Duration,
        /// The goods that it can carry.
        hold: u32 as PositiveCount,
        /// Rubble taken a tick.
        magnet: u32 as SmallCount,
        /// The top speed of a current that carries it across the ring, to one side and then the other.
        tide: f32 as Speed = 0.0,
        /// The time of one whole swing of that current.
        tide_turns: Ticks as Duration = 840,
    }

    /// The cone of flame.
    TorchTuning / RawTorchTuning {
        /// The length of the cone.
        range: f32 as Length,
        /// From the middle of the cone to its side.
        half_angle: f32 as Degrees,
        /// Each second, to what is in it.
        damage: f32 as Amount,
    }

    /// Grabbing and throwing.
    TetherTuning / RawTetherTuning {
        /// How far away it can grab.
        range: f32 as Length,
        /// How far from the tug a load swings.
        length: f32 as Length,
        /// How hard a load is pulled to its place, per second.
        stiffness: f32 as Rate,
        /// Of a load that is let go.
        throw_speed: f32 as Speed,
        /// To what a thrown thing hits, and to itself.
        throw_damage: f32 as Amount,
        /// How long the tug must pull to tear a piece out of a tower.
        tears: Ticks as Duration = 36,
    }

    /// How towers fall.
    CollapseTuning / RawCollapseTuning {
        /// The speed that a falling cube gains each second.
        gravity: f32 as Gravity,
        /// Of cubes on each other and on the floor.
        friction: f32 as Fraction,
        /// The share of its speed that a cube keeps in a bounce.
        bounce: f32 as Fraction,
        /// The lowest and highest speed of a hit tower's top.
        lean: Vec2 as (Speed, Speed),
        /// The least speed at which what falls damages a tower that it hits above 7 m.
        wake_speed: f32 as Speed,
        /// The same, along the ground.
        wake_speed_at_foot: f32 as Speed,
        /// A smaller jolt than this does a cube no damage.
        harmless_speed: f32 as Speed,
        /// For each metre a second of a jolt above that.
        impact_damage: f32 as Amount,
        /// What hits anything faster than this loses pieces there, unless `impact_damage` is 0.
        crush_speed: f32 as Speed = 10.0,
        /// The radius and the depth of the hole that a ram, or what is thrown or falls, makes in a tower.
        hole: Vec2 as (Distance, Distance) = Vec2::new(3.4, 8.0),
        /// How long an overloaded tower groans before it falls.
        groans: Ticks as Delay = 66,
        /// The share of `lean` that a tower starts with when it falls towards its missing support.
        sinks: f32 as Fraction = 0.8,
        /// The most charges that the tug can have stuck on towers.
        charges: u32 as SmallCount = 8,
        /// How far away it can stick one.
        charge_range: f32 as Length = 40.0,
        /// The radius of the hole that each makes.
        charge_hole: f32 as Length = 2.0,
        /// How long what has fallen lies before it crumbles.
        settles: Ticks as Duration,
        /// Past this many cubes awake, the oldest crumble early. At most 10,000.
        max_awake: u32 as PositiveCount,
    }

    /// How things burn.
    FireTuning / RawFireTuning {
        /// How long a fire lasts.
        burns: Ticks as Duration,
        /// How long a sleeping tower's base holds out.
        base_fails: Ticks as Duration,
        /// The widest gap that fire crosses.
        spreads: f32 as Distance,
        /// Its chance each second to cross it.
        spread_chance: f32 as Fraction,
        /// Multiplies that chance, for a building that is overheated.
        overheated_spread: f32 as Factor = 3.0,
        /// The chance that a hit sets such a building alight.
        overheated_ignites: f32 as Fraction = 0.25,
        /// The share of a cube's health that a whole fire takes.
        weakens: f32 as Fraction,
        /// The share of its salvage that a burnt cube yields.
        burnt_yield: f32 as Fraction,
    }

    /// The alarm runs from 0 to 1 in each chunk.
    AlarmTuning / RawAlarmTuning {
        /// Added for each tower that is felled.
        per_tower: f32 as Fraction,
        /// Added for each warden that is destroyed.
        per_warden: f32 as Fraction,
        /// How long the tug must be unseen before it falls.
        lingers: Ticks as Delay,
        /// How long it takes to fall from full.
        falls: f32 as Duration,
        /// Wardens know where the tug is from this level up.
        hunting: f32 as Fraction,
    }

    /// How dots fly.
    LogisticsTuning / RawLogisticsTuning {
        /// How far a dot flies in a second.
        dot_speed: f32 as FlightSpeed,
        /// Added to every flight.
        take_off: Ticks as Duration,
        /// No flight takes longer; a longer haul flies faster. At most a minute.
        longest_flight: Ticks as Duration,
        /// How many tiles away the hold supplies a ghost.
        hold_reach: u32 as SmallCount,
        /// How many tiles from a store the hold unloads.
        unload_reach: u32 as SmallCount,
        /// How far a haul flies in a second.
        haul_speed: f32 as FlightSpeed,
        /// A building of the player's has in the air no more of a resource than it can launch in this time.
        in_air: Ticks as Duration = 36,
        /// Nothing lower than this blocks a dot.
        flies_over: f32 as Distance = 12.5,
        /// Nor does what rises less than this above the higher end of its flight.
        clearance: f32 as Distance = 3.0,
        /// A blocked flight takes this many times as long, and a blocked link carries this many times less.
        detour: f32 as Factor = 2.0,
        /// The most goods in one haul.
        haul_load: u32 as PositiveCount,
        /// The share of a dot's fuel that each good in a haul burns.
        haul_fuel: f32 as Fraction,
    }

    /// Floors, yields, power and salvage.
    FactoryTuning / RawFactoryTuning {
        /// The most floors that the player can give a building.
        max_level: u8 as Level,
        /// Each floor costs this share of the first floor's cost more than the one below.
        floor_cost: f32 as Fraction,
        /// The speed that each working neighbour of its own kind adds to a building. Corners do not count.
        neighbour_bonus: f32 as Fraction,
        /// Each patch of tiles has one of these, drawn by seed. It multiplies a building's speed. It cannot be empty.
        yields: Vec<f32> as Vec<Factor>,
        /// The share of its speed that a building above tier 1 keeps without power, or without fuel.
        starved_speed: f32 as Fraction,
        /// Above this many degrees a building slows in proportion, down to `starved_speed`.
        heat_limit: u32 as Temperature = 100,
        /// The most speed that boosters add to a building.
        max_boost: f32 as Fraction = 0.4,
        /// How long the ring is lit.
        day: Ticks as Duration,
        /// How long it is then in the planet's shadow.
        night: Ticks as Delay,
        /// A destroyed building waits this long before it rebuilds, and for as long as a fire is near.
        rebuilds_after: Ticks as Delay,
        /// A reclaimer that has cleared its ground refunds itself after this long.
        spent_after: Ticks as Duration,
        /// How much of its leg's `material` each cube of a tower yields.
        material: u32 as Count,
        /// What drifts into spans, besides their leg's `material`.
        drift: ResourceId as RawId,
        /// The drifts of wreckage in each span, up to 64.
        drifts: u32 as Count,
        /// Each regrows one piece this often.
        drift_regrows: Ticks as Duration,
        /// The most pieces in one.
        drift_size: u32 as PositiveCount,
    }

    /// Resident chunks, and the fog.
    StreamingTuning / RawStreamingTuning {
        /// Resident chunks on each side of the tug's own.
        window: u32 as SmallCount,
        /// How far into a neighbour the tug goes before the window follows.
        margin: f32 as Distance,
        /// Things spawned each tick; more only where the fog is about to show them.
        spawns_per_tick: u32 as PositiveCount,
        /// Things of a dropped chunk that go each tick.
        removals_per_tick: u32 as PositiveCount,
        /// How far the tug sees. It must be under `window` times 256 m, less `margin`.
        fog: f32 as Length,
        /// The fog distance within `beacon_reach` of a lit beacon at its top level. At level 0 it gains half as much.
        beacon_fog: f32 as Length,
        /// How far from a lit beacon the fog draws back.
        beacon_reach: f32 as Length,
    }

    /// Points.
    ScoringTuning / RawScoringTuning {
        /// For each near miss.
        near_miss: u32 as Count,
        /// For each chunk of ring flown, in a contest of distance.
        per_chunk: u32 as Count,
        /// Towers that fall within this time of each other make a chain, which multiplies their score.
        chain: Ticks as Duration,
        /// The most that a chain multiplies by.
        max_chain: u32 as SmallCount,
        /// The time to beat.
        par: Ticks as Duration,
        /// What a win earns for each second under `par`.
        per_second: u32 as Count,
    }
}
