//! The tether: grab, swing and throw.

use crate::sim::prelude::*;

/// A thrown entity that hits nothing breaks up after this long.
const THROW_TICKS: Ticks = 3 * TICKS_PER_SECOND;

/// The fastest that a load is reeled, in metres a second.
const REEL_SPEED: f32 = 70.0;

/// A throw finds a target within this many metres, and this far to the side for each of them.
const ASSIST_METRES: f32 = 90.0;
const ASSIST_SPREAD: f32 = 0.2;

/// Radians a second at which a thrown entity tumbles.
const TUMBLE_SPIN: f32 = 4.0;

pub fn use_tether(rules: Rules, scene: &mut Scene, out: &mut StepOutput) {
    // Copied, because a grab respawns the load, which no query can outlive.
    let tugs =
        scene.world.query_mut::<(&Id, &Tug)>().into_iter().filter(|(_, it)| it.controls.tether || it.load.is_some());
    for (id, tug) in Vec::from_iter(tugs.map(|(id, tug)| (*id, tug.clone()))) {
        let load = update_load(rules, &tug, scene, out);
        scene.get_mut::<Tug>(id).into_iter().for_each(|tug| tug.load = load);
    }
}

/// Returns what is on the tether afterwards.
fn update_load(rules: Rules, tug: &Tug, scene: &mut Scene, out: &mut StepOutput) -> Option<Id> {
    let holding = tug.is_flown() && tug.controls.tether;
    let load = tug.load.and_then(|id| Some((id, scene.get::<Pose>(id)?.at)));
    match (load, holding) {
        (None, false) => None,
        (None, true) => grab(rules, tug, scene, out),
        (Some((id, at)), true) => {
            let tuning = &rules.tuning.tether;
            let place = tug.position(rules.tuning) + raised(tug.aim_direction() * tuning.length, 1.0);
            let pull = ((place - at) * tuning.stiffness).clamp_length_max(REEL_SPEED);
            set_load_velocity(rules, scene, id, pull + raised(tug.velocity, 0.0));
            // A load that has snagged on something lets go.
            (at.distance(place) < tuning.range * 2.0).then_some(id)
        }
        (Some((id, at)), false) => {
            let velocity = throw_velocity(rules, tug, scene, id, at);
            set_load_velocity(rules, scene, id, velocity);
            out.cue_towards(rules.tuning.cues.throw, at, velocity.normalize_or_zero(), 1.0);
            None
        }
    }
}

/// Takes what is in range and nearest to where the player points.
fn grab(rules: Rules, tug: &Tug, scene: &mut Scene, out: &mut StepOutput) -> Option<Id> {
    let (range, aim) = (rules.tuning.tether.range, tug.controls.aim);
    let offset = if aim == Vec2::ZERO { tug.aim_direction() * range / 2.0 } else { aim.clamp_length_max(range) };
    let choices = scene.gather_near(rules.catalog, tug.at, range, |obstacle| {
        let free = obstacle.prefab.portable && obstacle.tower.is_none() && !scene.has::<Thrown>(obstacle.id);
        let in_range = obstacle.pose.at.distance(tug.position(rules.tuning)) <= range;
        (free && in_range).then(|| flat(obstacle.pose.at).distance(tug.at + offset))
    });
    let (id, _) = choices.into_iter().min_by(|a, b| a.1.total_cmp(&b.1))?;
    out.cue(rules.tuning.cues.grab, scene.get::<Pose>(id)?.at);
    if !scene.has::<Cube>(id) {
        let mut entity = scene.remove_permanently(id, out)?;
        entity.set_moving(Vec3::ZERO, rules.rng(id).on_sphere() * TUMBLE_SPIN);
        (entity.swing, entity.steering, entity.sight, entity.gun) = (None, None, None, None);
        entity.thrown = Some(Thrown { until: rules.now + THROW_TICKS });
        scene.insert(rules, entity);
    }
    Some(id)
}

fn set_load_velocity(rules: Rules, scene: &mut Scene, id: Id, velocity: Vec3) {
    if let Some(rigid) = scene.get::<RigidBodyLink>(id) {
        scene.physics.set_velocity(rigid, velocity);
    }
    if let Some(cube) = scene.get_mut::<Cube>(id) {
        (cube.resting, cube.woken) = (0, rules.now);
    }
    if let Some(thrown) = scene.get_mut::<Thrown>(id) {
        thrown.until = rules.now + THROW_TICKS;
    }
    if let Some(moving) = scene.get_mut::<Moving>(id) {
        moving.velocity = velocity;
    }
    scene.unset::<Fuse>(id);
}

fn throw_velocity(rules: Rules, tug: &Tug, scene: &Scene, load: Id, from: Vec3) -> Vec3 {
    let (aim, speed) = (tug.aim_direction(), rules.tuning.tether.throw_speed.max(1.0));
    let targets = scene.gather_near(rules.catalog, flat(from), ASSIST_METRES, |obstacle| {
        let offset = obstacle.pose.at - from;
        let (along, across) = (flat(offset).dot(aim), flat(offset).perp_dot(aim).abs());
        let lined_up = obstacle.id != load && obstacle.prefab.lookout.is_some() && across < along * ASSIST_SPREAD;
        let drift = scene.get::<Moving>(obstacle.id).map_or(Vec3::ZERO, |moving| moving.velocity);
        lined_up.then(|| offset + drift * offset.length() / speed)
    });
    let nearest = targets.into_iter().map(|(_, offset)| offset).min_by(|a, b| a.length().total_cmp(&b.length()));
    let offset = nearest.unwrap_or(raised(aim * ASSIST_METRES / 2.0, 0.0));
    // Only cubes fall, so only they are lobbed.
    let gravity = if scene.has::<Cube>(load) { rules.tuning.collapse.gravity } else { 0.0 };
    offset.normalize_or_zero() * speed + Vec3::Y * gravity * offset.length() / speed * 0.5
}
