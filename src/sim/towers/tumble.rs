//! Steps rapier, and turns the jolts that cubes take into blows.

use crate::math::{Pose, TICK_SECONDS, flat};
use crate::sim::Rules;
use crate::sim::blows::Blow;
use crate::sim::event::Outbox;
use crate::sim::scene::{Cube, Health, Id, Kind, Moving, Rigid, Scene, Steered, Tower};
use glam::Vec3;

/// A change of speed in one tick, in metres a second, that is heard; and one that shakes the ground.
const AUDIBLE_JOLT: f32 = 8.0;
const HEAVY_JOLT: f32 = 20.0;

/// Below these, in metres and radians a second, a cube is at rest.
const REST_SPEED: f32 = 0.7;
const REST_SPIN: f32 = 0.2;

/// The share of its speed that a cube keeps through the tower that it wakes.
const CARRY_THROUGH: f32 = 0.6;

/// A cube whose centre is lower than this is at a tower's foot.
const FOOT_METRES: f32 = 11.0;

/// At this many times `wake_speed`, a cube fells a building of the player's wherever it hits.
const CRUSHES: f32 = 3.0;

/// A cube that falls this far below the floor is gone.
const VOID_METRES: f32 = -120.0;

pub(in crate::sim) fn tumble(rules: Rules, scene: &mut Scene, out: &mut Outbox) {
    let tuning = &rules.tuning.collapse;
    scene.physics.step();
    let mut jolted = Vec::new();
    for (id, rigid, pose, moving, cube) in scene.world.query_mut::<(&Id, &Rigid, &mut Pose, &mut Moving, &mut Cube)>() {
        let (before, (now, velocity, spin)) = (moving.velocity, scene.physics.motion(*rigid));
        (*moving, *pose) = (Moving { before: *pose, velocity, spin }, now);
        let still = (velocity.length_squared() < REST_SPEED.powi(2)) & (spin.length_squared() < REST_SPIN.powi(2));
        cube.resting = cube.resting.saturating_add(1) * u32::from(still);
        if now.at.y < VOID_METRES || !now.at.element_sum().is_finite() {
            out.strike(*id, Blow::Spend);
        } else if before.length_squared() >= tuning.wake_speed * tuning.wake_speed {
            let jolt = velocity - before + Vec3::Y * tuning.gravity * TICK_SECONDS;
            jolted.extend((jolt.length() > 1.0).then_some((*id, *rigid, now.at, before, jolt)));
        }
    }
    jolted.sort_unstable_by_key(|(id, ..)| *id);

    for (id, rigid, at, velocity, jolt) in jolted {
        let mut woke = false;
        // A tower shrugs off what only skids into its foot; otherwise every fall would take the whole district.
        let solid_hit = at.y > FOOT_METRES || flat(velocity).length() >= tuning.wake_speed_at_foot;
        // The player's buildings are all foot, and are lighter.
        let is_felled = |other: &Id| {
            let crushed = velocity.length() >= tuning.wake_speed * CRUSHES && scene.is_players(rules.catalog, *other);
            (solid_hit || crushed) && scene.has::<Tower>(*other)
        };
        for tower in scene.physics.shells_touching(rigid).filter(is_felled) {
            let away = scene.get::<Pose>(tower).map_or(velocity, |pose| pose.at - at);
            // Mostly along the blow, so that a row goes down like dominoes.
            let lean = (flat(velocity).normalize_or_zero() * 2.0 + flat(away).normalize_or_zero()).normalize_or_zero();
            out.strike(tower, Blow::Topple { lean, smashes: None });
            woke = true;
        }
        if woke {
            // The shell stopped it as a wall would, but the tower gives way.
            scene.physics.set_velocity(rigid, velocity * CARRY_THROUGH);
        }
        let hardness = jolt.length();
        if hardness > tuning.harmless_speed {
            out.strike(id, Blow::Damage((hardness - tuning.harmless_speed) * tuning.impact_damage));
        }
        if hardness > AUDIBLE_JOLT {
            let cues = &rules.tuning.cues;
            let (away, effect) = (jolt / hardness, if hardness > HEAVY_JOLT { cues.heavy_impact } else { cues.impact });
            out.cue_towards(effect, (at - away * 3.0).max(Vec3::new(f32::MIN, 0.5, f32::MIN)), away, 1.0);
        }
    }
}

/// Fast cubes wreck the vehicles that they meet, which rapier knows nothing of.
pub(in crate::sim) fn crush(rules: Rules, scene: &mut Scene, out: &mut Outbox) {
    /// About half a cube and half a vehicle.
    const TOUCH_METRES: f32 = 6.0;
    if scene.count::<Steered>() == 0 {
        return;
    }
    let fast = rules.tuning.collapse.wake_speed * 2.0;
    let cubes = scene.world.query_mut::<(&Pose, &Moving)>().with::<&Cube>().into_iter();
    let cubes: Vec<Vec3> =
        cubes.filter(|(_, moving)| moving.velocity.length_squared() > fast * fast).map(|(pose, _)| pose.at).collect();
    if cubes.is_empty() {
        return;
    }
    for (id, kind, pose) in scene.world.query_mut::<(&Id, &Kind, &Pose)>().with::<(&Steered, &Health)>() {
        let vehicle = rules.catalog[kind.prefab].lookout.is_some();
        if vehicle && cubes.iter().any(|cube| cube.distance(pose.at) < TOUCH_METRES) {
            out.strike(*id, Blow::Shatter);
        }
    }
}
