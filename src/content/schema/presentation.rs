//! The parts of a tuning that affect only presentation: cameras, sky and effect cues.

use super::prelude::*;

records! {
    /// The chase and build cameras.
    CameraTuning / RawCameraTuning {
        /// From top to bottom. It must stay from 20 to 140, with and without `boost_widens`.
        field_of_view: f32 as Degrees,
        /// Added at full boost.
        boost_widens: f32 as Degrees,
        /// How far behind the tug it flies.
        behind: f32 as Length,
        /// How far above.
        above: f32 as Length,
        /// It looks at a point this far ahead of the tug, and this far above.
        looks_at: Vec2 as GroundPoint,
        /// Degrees a second at which it turns to follow a tug that is cruising sideways.
        swings: f32 as TurnRate,
        /// After a ram it draws this far back, up and aside, to show the fall.
        stands_back: Vec3 as Point,
        /// How long it stays there.
        watches: f32 as Duration,
        /// Build view's nearest, first and farthest distance.
        build_distance: Vec3 as Size,
        /// How steeply build view looks down, from 10 to 89.
        build_pitch: f32 as Degrees,
    }

    /// The colours of the sky and its light.
    SkyTuning / RawSkyTuning {
        /// Straight up.
        zenith: Vec3 as Colour,
        /// At the horizon, and of the fog.
        haze: Vec3 as Colour,
        /// The haze towards the planet.
        afterglow: Vec3 as Colour,
        /// The light that reaches everything.
        ambient: Vec3 as Colour,
        /// The planet lights the ring, and casts its shadows.
        planet_light: Vec3 as Colour,
        /// The direction of the planet, which must be above the horizon.
        planet_towards: Vec3 as Direction,
    }

    /// The effects of moments that belong to no prefab.
    Cues / RawCues {
        /// The torch's flame.
        torch: EffectId as RawId,
        /// A line starts on the radio.
        radio: Option<EffectId> as RawId = None,
        /// The tug rams something.
        ram: EffectId as RawId,
        /// The tug runs into something.
        bump: EffectId as RawId,
        /// The tug loses hull.
        hurt: EffectId as RawId,
        /// A near miss.
        near_miss: EffectId as RawId,
        /// A boost starts.
        boost: EffectId as RawId,
        /// The magnet takes rubble.
        magnet: EffectId as RawId,
        /// The tether takes hold.
        grab: EffectId as RawId,
        /// The tether lets go.
        throw: EffectId as RawId,
        /// Something catches fire.
        ignite: EffectId as RawId,
        /// A tower starts to fall.
        collapse: EffectId as RawId,
        /// The tether finds nothing to take.
        miss: Option<EffectId> as RawId = None,
        /// The tether tears a piece out of a tower.
        tear: Option<EffectId> as RawId = None,
        /// A charge sticks to a tower.
        charge_stuck: Option<EffectId> as RawId = None,
        /// It goes off.
        charge_blast: Option<EffectId> as RawId = None,
        /// A tower is overloaded.
        groan: Option<EffectId> as RawId = None,
        /// It sheds dust from a wall, as it does several times a second until it falls.
        shed_dust: Option<EffectId> as RawId = None,
        /// A cube lands.
        impact: EffectId as RawId,
        /// A cube lands hard.
        heavy_impact: EffectId as RawId,
        /// A ghost is placed.
        placed: EffectId as RawId,
        /// A building is finished.
        built: EffectId as RawId,
        /// A building is demolished.
        demolished: EffectId as RawId,
        /// A crane lifts a cube.
        lifted: EffectId as RawId,
        /// A building cannot go there.
        refused: EffectId as RawId,
        /// An objective is met.
        objective: EffectId as RawId,
        /// The tug arrives from a jump.
        jump: EffectId as RawId,
        /// An upgrade is fitted.
        fitted: EffectId as RawId,
        /// A beacon starts to feed.
        beacon_feed: EffectId as RawId,
        /// It is ready for its siege.
        beacon_ready: EffectId as RawId,
        /// The siege starts.
        siege: EffectId as RawId,
        /// A wave sets out.
        wave: EffectId as RawId,
        /// The feeding or the siege fails.
        siege_lost: EffectId as RawId,
        /// A beacon is lit. This plays at the tug.
        beacon_lit: EffectId as RawId,
        /// The same, at the beacon.
        beacon_flash: EffectId as RawId,
        /// The game is won.
        won: EffectId as RawId,
        /// The game is lost.
        lost: EffectId as RawId,
    }
}
