//! The numbers behind the rules. A scenario names one tuning.

use super::prelude::*;

records! {
    Tuning / TuningText [id, extends] {
        tug: TugTuning as TugTuningText,
        torch: TorchTuning as TorchTuningText,
        tether: TetherTuning as TetherTuningText,
        collapse: CollapseTuning as CollapseTuningText,
        fire: FireTuning as FireTuningText,
        alarm: AlarmTuning as AlarmTuningText,
        logistics: LogisticsTuning as LogisticsTuningText,
        factory: FactoryTuning as FactoryTuningText,
        streaming: StreamingTuning as StreamingTuningText,
        scoring: ScoringTuning as ScoringTuningText,
        camera: CameraTuning as CameraTuningText,
        sky: SkyTuning as SkyTuningText,
        cues: Cues as CuesText,
    }

    TugTuning / TugTuningText {
        prefab: PrefabId as Name,
        hover: f32 as Length,
        speed: f32 as Speed,
        boost_speed: f32 as Speed,
        /// In build view.
        pan_speed: f32 as Speed,
        /// How quickly it takes up the asked-for speed, per second.
        response: f32 as Rate,
        /// The same with the stick let go.
        coasting: f32 as Rate,
        /// Degrees a second.
        turn: f32 as Degrees,
        /// How long a full charge of boost lasts, and takes to come back.
        boost_lasts: f32 as Duration,
        boost_recharges: f32 as Duration,
        /// The charge needed to start a boost.
        boost_minimum: f32 as Fraction,
        near_miss_charge: f32 as Fraction,
        /// The least speed at which a pass counts as a near miss.
        near_miss_speed: f32 as Speed,
        /// The least closing speed at which a boost fells a tower.
        ram_speed: f32 as Speed,
        /// At any speed, it fells what it pushes once it has boosted for this long.
        ram_grinds: Ticks as Duration,
        /// It smashes through a tower of up to this many cubes, and keeps this share of its speed.
        ram_breaks_through: u32 as Count,
        ram_keeps: f32 as Fraction,
        /// A taller one throws it back at this speed, and it reels for this long.
        ram_recoil: f32 as Speed,
        ram_reels: Ticks as Duration,
        ram_damage: f32 as Amount,
        hull: f32 as Several,
        /// Hull mended a second, near a dock.
        repair: f32 as Rate,
        /// The radius of each of the three hull circles, and the distance between their centres.
        hull_radius: f32 as Length,
        hull_spacing: f32 as Distance,
        proximity_radius: f32 as Length,
        /// All four circles reach from the ground to this height.
        reach_up: f32 as Length,
        /// Hazards do no more harm for this long after a hit.
        grace: Ticks as Delay,
        respawn: Ticks as Duration,
        hold: u32 as Several,
        /// Rubble taken a tick.
        magnet: u32 as Few,
    }

    TorchTuning / TorchTuningText {
        range: f32 as Length,
        /// From the middle of the cone to its side.
        half_angle: f32 as Degrees,
        /// A second.
        damage: f32 as Amount,
    }

    TetherTuning / TetherTuningText {
        range: f32 as Length,
        /// How far from the tug a load swings.
        length: f32 as Length,
        /// How hard a load is pulled to its place, per second.
        stiffness: f32 as Rate,
        throw_speed: f32 as Speed,
        /// To what a thrown thing hits, and to itself.
        throw_damage: f32 as Amount,
    }

    CollapseTuning / CollapseTuningText {
        gravity: f32 as Speed,
        friction: f32 as Fraction,
        bounce: f32 as Fraction,
        /// The lowest and highest speed of a hit tower's top.
        lean: Vec2 as (Speed, Speed),
        /// The least speed at which a cube wakes the tower that it hits: higher up, and along the ground.
        wake_speed: f32 as Speed,
        wake_speed_at_foot: f32 as Speed,
        /// A cube takes `impact_damage` for each metre a second of a jolt above `harmless_speed`.
        harmless_speed: f32 as Speed,
        impact_damage: f32 as Amount,
        /// How long a fallen cube lies before it crumbles, and a standing one before it sleeps.
        settles: Ticks as Duration,
        max_awake: u32 as Several,
    }

    FireTuning / FireTuningText {
        burns: Ticks as Duration,
        /// How long a sleeping tower's base holds out.
        base_fails: Ticks as Duration,
        /// The widest gap that fire crosses, and its chance each second to cross it.
        spreads: f32 as Distance,
        spread_chance: f32 as Fraction,
        /// The share of a cube's health that a whole fire takes.
        weakens: f32 as Fraction,
        /// The share of its salvage that a burnt cube yields.
        burnt_yield: f32 as Fraction,
    }

    /// The alarm runs from 0 to 1 in each chunk.
    AlarmTuning / AlarmTuningText {
        per_tower: f32 as Fraction,
        per_warden: f32 as Fraction,
        /// The time unseen before it falls, and the time that it takes to fall from full.
        lingers: Ticks as Delay,
        falls: f32 as Duration,
        /// Wardens know where the tug is from this level up.
        hunting: f32 as Fraction,
    }

    LogisticsTuning / LogisticsTuningText {
        dot_speed: f32 as Length,
        /// Added to every flight.
        take_off: Ticks as Duration,
        /// No flight takes longer; a longer haul flies faster. At most a minute.
        longest_flight: Ticks as Duration,
        /// In tiles: how far the hold supplies a ghost, and how near a store it unloads.
        hold_reach: u32 as Few,
        unload_reach: u32 as Few,
        /// The speed of a haul, and the most goods in one.
        haul_speed: f32 as Length,
        haul_load: u32 as Several,
        /// The share of a dot's fuel that each good in a haul burns.
        haul_fuel: f32 as Fraction,
    }

    FactoryTuning / FactoryTuningText {
        max_level: u8 as Level,
        /// Each floor costs this share of the first floor's cost more than the one below.
        floor_cost: f32 as Fraction,
        /// The speed that each working neighbour of its own kind adds to a building. Corners do not count.
        neighbour_bonus: f32 as Fraction,
        /// Each patch of tiles has one of these yields, drawn by seed. It multiplies a building's speed.
        yields: Vec<f32> as Vec<Factor>,
        /// The share of its speed that a building above tier 1 keeps without power, or without fuel.
        starved_speed: f32 as Fraction,
        /// The ring is lit for the first time, and then in the planet's shadow for the second.
        day: Ticks as Duration,
        night: Ticks as Delay,
        /// A destroyed building waits this long before it rebuilds, and for as long as a fire is near.
        rebuilds_after: Ticks as Delay,
        /// A reclaimer that has cleared its ground refunds itself after this long.
        spent_after: Ticks as Duration,
        /// How much of its leg's `material` each cube of a tower yields.
        material: u32 as Count,
        /// What drifts into spans, besides their leg's `material`.
        drift: ResourceId as Name,
        /// Each span has this many drifts of wreckage. Each regrows one piece this often, up to that many.
        drifts: u32 as Count,
        drift_regrows: Ticks as Duration,
        drift_size: u32 as Several,
    }

    StreamingTuning / StreamingTuningText {
        /// Resident chunks on each side of the tug's own.
        window: u32 as Few,
        /// How far into a neighbour the tug goes before the window follows.
        margin: f32 as Distance,
        spawns_per_tick: u32 as Several,
        removals_per_tick: u32 as Several,
        fog: f32 as Length,
        /// The fog distance within `beacon_reach` of a lit beacon.
        beacon_fog: f32 as Length,
        beacon_reach: f32 as Length,
    }

    ScoringTuning / ScoringTuningText {
        near_miss: u32 as Count,
        /// For each chunk of ring flown, in a contest of distance.
        per_chunk: u32 as Count,
        /// Towers that fall within this time of each other make a chain, which multiplies their score.
        chain: Ticks as Duration,
        max_chain: u32 as Few,
        /// A win earns `per_second` for each second under `par`.
        par: Ticks as Duration,
        per_second: u32 as Count,
    }

    CameraTuning / CameraTuningText {
        /// From top to bottom.
        field_of_view: f32 as Degrees,
        /// Added at full boost.
        boost_widens: f32 as Degrees,
        behind: f32 as Length,
        above: f32 as Length,
        /// It looks at a point this far ahead of the tug, and this far above.
        looks_at: Vec2 as GroundPoint,
        /// Degrees a second at which it turns to follow a tug that is cruising sideways.
        swings: f32 as Degrees,
        /// After a ram it draws this far back, up and aside, for this long, to show the fall.
        stands_back: Vec3 as Point,
        watches: f32 as Duration,
        /// Build view: the nearest, first and farthest distance, and the angle down.
        build_distance: Vec3 as Size,
        build_pitch: f32 as Degrees,
    }

    SkyTuning / SkyTuningText {
        zenith: Vec3 as Colour,
        haze: Vec3 as Colour,
        /// The haze towards the planet.
        afterglow: Vec3 as Colour,
        ambient: Vec3 as Colour,
        /// The planet lights the ring, and casts its shadows.
        planet_light: Vec3 as Colour,
        planet_towards: Vec3 as Point,
    }

    /// The effects of moments that belong to no prefab.
    Cues / CuesText {
        torch: EffectId as Name,
        ram: EffectId as Name,
        bump: EffectId as Name,
        hurt: EffectId as Name,
        near_miss: EffectId as Name,
        boost: EffectId as Name,
        magnet: EffectId as Name,
        grab: EffectId as Name,
        throw: EffectId as Name,
        ignite: EffectId as Name,
        collapse: EffectId as Name,
        impact: EffectId as Name,
        heavy_impact: EffectId as Name,
        placed: EffectId as Name,
        built: EffectId as Name,
        demolished: EffectId as Name,
        lifted: EffectId as Name,
        refused: EffectId as Name,
        objective: EffectId as Name,
        won: EffectId as Name,
        lost: EffectId as Name,
    }
}
