//! Steps rapier, copies the poses of the sections back, and finds their hard impacts.

use crate::sim::prelude::*;

/// Below these, in metres and radians a second, a section is at rest.
const REST_SPEED: f32 = 0.7;
const REST_SPIN: f32 = 0.2;
/// A change of speed in one tick, in metres a second, that is worth a look at the contacts.
const JOLT_SPEED: f32 = 1.5;
/// A hit that is lower than this is at a tower's foot.
const FOOT_METRES: f32 = 7.0;
/// At this many times `wake_speed`, a section fells a building of the player's wherever it hits.
const CRUSH_SPEED_FACTOR: f32 = 3.0;
/// A section that falls this far below the floor is gone.
const VOID_METRES: f32 = -120.0;

pub fn step_physics(rules: Rules, scene: &mut Scene, contacts: &mut Contacts) {
    let tuning = &rules.tuning.collapse;
    scene.physics.step();

    let mut jolted = Vec::new();
    type Body<'a> = (&'a Id, &'a RigidBodyLink, &'a Collidable, &'a mut Pose, &'a mut Moving, &'a mut Cube);
    for (id, rigid, Collidable { reach }, pose, moving, cube) in scene.world.query_mut::<Body>() {
        let (before, (now, velocity, spin)) = ([moving.velocity, moving.spin], scene.physics.motion(*rigid));
        (*moving, *pose) = (Moving { before: *pose, velocity, spin }, now);
        let still = (velocity.length_squared() < REST_SPEED.powi(2)) & (spin.length_squared() < REST_SPIN.powi(2));
        cube.resting = cube.resting.saturating_add(1) * u32::from(still);
        // About the square of the speed of its fastest point.
        let fastest = |velocity: Vec3, spin: Vec3| velocity.length_squared() + spin.length_squared() * *reach * *reach;
        let jolt = fastest(velocity - before[0] + Vec3::Y * tuning.gravity * TICK_SECONDS, spin - before[1]);
        if now.at.y < VOID_METRES || !now.at.element_sum().is_finite() {
            contacts.fallen.push(*id);
        } else if jolt > JOLT_SPEED.powi(2) && fastest(before[0], before[1]) >= tuning.wake_speed.powi(2) {
            jolted.push((*id, *rigid, *moving, before, cube.tower));
        }
    }

    // Two sections can push one tower, and the first decides which way it falls.
    jolted.sort_unstable_by_key(|(id, ..)| *id);
    for (section, rigid, moving, [velocity, spin], stump) in jolted {
        let (mut hardest, first_hit) = (None::<Impact>, contacts.tower_hits.len());
        scene.physics.for_each_touch(rigid, |touch @ Touch { at, normal, other, .. }| {
            let own = velocity + spin.cross(at - moving.before.at);
            let speed = (touch.other_velocity - own).dot(normal);
            if other != stump && contacts.tower_hits[first_hit..].iter().all(|it| it.tower != other) {
                contacts.tower_hits.extend(tower_hit(rules, scene, section, touch, own, speed));
            }
            if hardest.is_none_or(|it| speed > it.speed) {
                hardest = Some(Impact { at, normal, speed, motion: [velocity, spin] });
            }
        });
        contacts.impacts.extend(hardest.map(|impact| (section, impact)));
    }
}

/// `velocity` is the section's where it touches, and `speed` how fast that closed.
fn tower_hit(rules: Rules, scene: &Scene, section: Id, touch: Touch, velocity: Vec3, speed: f32) -> Option<TowerHit> {
    let tuning = &rules.tuning.collapse;
    (touch.is_static && speed >= tuning.wake_speed && scene.has::<Tower>(touch.other)).then_some(())?;
    // A tower withstands what only skids into its foot; otherwise every fall would take the whole district.
    let is_solid = touch.at.y > FOOT_METRES || flat(velocity).length() >= tuning.wake_speed_at_foot;
    // The player's buildings are low and light, so a fast section fells them at any height.
    let is_crushed =
        || velocity.length() >= tuning.wake_speed * CRUSH_SPEED_FACTOR && scene.is_players(rules.catalog, touch.other);
    (is_solid || is_crushed()).then_some(())?;
    // Mostly along the hit, so that a row goes down like dominoes.
    let away = flat(scene.get::<Pose>(touch.other)?.at - scene.get::<Pose>(section)?.at).normalize_or_zero();
    let course = raised(flat(velocity).normalize_or_zero() * 2.0 + away, 0.0).normalize_or(Vec3::NEG_Y);
    let is_heavy = scene.world.get::<&Section>(scene.handle(section)?).is_ok_and(|it| it.cubes.len() > 1);
    Some(TowerHit { tower: touch.other, at: touch.at, course, is_heavy })
}
