//! Steps rapier, copies the poses of the cubes back, and finds their hard impacts.

use crate::sim::prelude::*;

/// Below these, in metres and radians a second, a cube is at rest.
const REST_SPEED: f32 = 0.7;
const REST_SPIN: f32 = 0.2;

/// The share of its speed that a cube keeps through the tower that it wakes.
const CARRY_THROUGH: f32 = 0.6;

/// A cube whose centre is lower than this is at a tower's foot.
const FOOT_METRES: f32 = 11.0;

/// At this many times `wake_speed`, a cube fells a building of the player's wherever it hits.
const CRUSH_SPEED_FACTOR: f32 = 3.0;

/// A cube that falls this far below the floor is gone.
const VOID_METRES: f32 = -120.0;

pub fn step_physics(rules: Rules, scene: &mut Scene, contacts: &mut Contacts) {
    let tuning = &rules.tuning.collapse;
    scene.physics.step();
    let mut jolted = Vec::new();
    let cubes = scene.world.query_mut::<(&Id, &RigidBodyLink, &mut Pose, &mut Moving, &mut Cube)>();
    for (id, rigid, pose, moving, cube) in cubes {
        let (before, (now, velocity, spin)) = (moving.velocity, scene.physics.motion(*rigid));
        (*moving, *pose) = (Moving { before: *pose, velocity, spin }, now);
        let still = (velocity.length_squared() < REST_SPEED.powi(2)) & (spin.length_squared() < REST_SPIN.powi(2));
        cube.resting = cube.resting.saturating_add(1) * u32::from(still);
        if now.at.y < VOID_METRES || !now.at.element_sum().is_finite() {
            contacts.fallen.push(*id);
        } else if before.length_squared() >= tuning.wake_speed * tuning.wake_speed {
            let jolt = velocity - before + Vec3::Y * tuning.gravity * TICK_SECONDS;
            jolted.extend((jolt.length() > 1.0).then_some((*id, *rigid, now.at, before, jolt)));
        }
    }
    // Two cubes can push one tower, and the first decides which way it falls.
    jolted.sort_unstable_by_key(|(id, ..)| *id);

    for (id, rigid, at, velocity, jolt) in jolted {
        let mut woke = false;
        // A tower withstands what only skids into its foot; otherwise every fall would take the whole district.
        let solid_hit = at.y > FOOT_METRES || flat(velocity).length() >= tuning.wake_speed_at_foot;
        // The player's buildings are low and light, so a fast cube fells them at any height.
        let is_felled = |other: &Id| {
            let crushed =
                velocity.length() >= tuning.wake_speed * CRUSH_SPEED_FACTOR && scene.is_players(rules.catalog, *other);
            (solid_hit || crushed) && scene.has::<Tower>(*other)
        };
        for tower in scene.physics.static_contacts(rigid).filter(is_felled) {
            let away = scene.get::<Pose>(tower).map_or(velocity, |pose| pose.at - at);
            // Mostly along the hit, so that a row goes down like dominoes.
            let lean = (flat(velocity).normalize_or_zero() * 2.0 + flat(away).normalize_or_zero()).normalize_or_zero();
            contacts.pushed_towers.push((tower, lean));
            woke = true;
        }
        if woke {
            // The static collider stopped it as a wall would, but the tower gives way.
            scene.physics.set_velocity(rigid, velocity * CARRY_THROUGH);
        }
        contacts.impacts.push(Impact { cube: id, at, jolt });
    }
}
