//! The end of a collapse: fallen cubes crumble into rubble, and what still stands on the ground goes back to sleep.

use crate::math::{Pose, Ticks, flat};
use crate::sim::blows::Blow;
use crate::sim::event::Outbox;
use crate::sim::scene::{Burning, Collidable, Cube, Id, Scene, Standing, Thing, Tower};
use crate::sim::{Factory, Origin, Rules, works};
use glam::Vec3;

/// A cube still stands if it is this upright (the cosine of its tilt) and this near to where it stood.
const UPRIGHT: f32 = 0.995;
const STRAY_METRES: f32 = 2.0;

/// A cube that never comes to rest crumbles after this many times the settling time.
const PATIENCE: u32 = 16;

/// A standing cube waits this much longer than a fallen one, in case it is standing on one.
const STANDING_WAIT: Ticks = 30;

/// Each two cubes that touch cost rapier a contact, so only so many stay awake in one cell of space.
const CELL_METRES: f32 = 4.0;
const MOST_IN_CELL: usize = 64;

pub(in crate::sim) fn settle(rules: Rules, scene: &mut Scene, out: &mut Outbox) {
    let (origin, settles) = (scene.origin, rules.tuning.collapse.settles);
    let mut standing = Vec::new();
    for (id, pose, cube, burning) in scene.world.query_mut::<(&Id, &Pose, &Cube, Option<&Burning>)>() {
        let strayed = flat(pose.at).distance(flat(origin.point(cube.stood)));
        // A ruin must clear its tile.
        let can_stand = !rules.catalog[cube.blueprint].is_players();
        let stands = can_stand && (pose.turn * Vec3::Y).y > UPRIGHT && strayed < STRAY_METRES;
        let overdue = rules.now.since(cube.woken) > settles.saturating_mul(PATIENCE) && cube.resting == 0;
        // Neighbours crumble a moment apart.
        let fallen = !stands && cube.resting >= settles + (id.0 * 7 % u64::from(STANDING_WAIT / 2)) as Ticks;
        if burning.is_none() && (fallen || overdue && !stands) {
            out.strike(*id, Blow::Spend);
        } else if stands {
            standing.push((cube.tower, *id, burning.is_none() && cube.resting >= settles + STANDING_WAIT));
        }
    }
    standing.sort_unstable();
    for stack in standing.chunk_by(|a, b| a.0 == b.0).filter(|stack| stack.iter().all(|(.., ready)| *ready)) {
        let stack = stack.iter().map(|(_, id, _)| *id);
        let loose = super::support::unsupported(rules, scene, stack.clone());
        loose.iter().for_each(|id| out.strike(*id, Blow::Spend));
        let cubes: Vec<Thing> = stack.filter(|id| !loose.contains(id)).filter_map(|id| scene.take(id, out)).collect();
        if let Some(stump) = stump_of(rules, scene, &cubes) {
            scene.changed.insert(scene.origin.chunk_at(stump.pose.at.x));
            scene.spawn(rules, stump, out);
        }
    }
}

fn stump_of(rules: Rules, scene: &mut Scene, cubes: &[Thing]) -> Option<Thing> {
    let base = cubes.first()?;
    let pose = Pose::upright(base.pose.at.with_y(0.0), 0.0);
    let kind = crate::sim::scene::Kind { prefab: base.cube?.blueprint, scale: Vec3::ONE, home: base.kind.home };
    let standing = cubes.iter().map(|cube| Standing {
        prefab: cube.kind.prefab,
        pose: Pose { at: cube.pose.at - pose.at, turn: cube.pose.turn },
        scale: cube.kind.scale,
        health: cube.health,
        seed: cube.cube.map_or(0, |cube| cube.seed),
        burnt: cube.cube.is_some_and(|cube| cube.burnt),
    });
    let corners =
        cubes.iter().map(|cube| cube.bounds(rules.catalog)).map(|it| (it.min - pose.at).abs().max(it.max - pose.at));
    Some(Thing {
        tower: Some(Tower { cubes: standing.collect(), whole: false }),
        collidable: Some(Collidable { reach: corners.map(|corner| flat(corner).length()).fold(0.0, f32::max) }),
        ..Thing::bare(scene.fresh_id(), kind, pose)
    })
}

/// Past the limit in all, or in one place, the cubes that woke first crumble early.
pub(in crate::sim) fn limit_awake(rules: Rules, scene: &mut Scene, factory: &mut Factory, out: &mut Outbox) {
    let excess = scene.count::<Cube>().saturating_sub(rules.tuning.collapse.max_awake as usize);
    if excess > 0 {
        // A cube gets its id as it wakes.
        scene.ids::<&Cube>().into_iter().take(excess).for_each(|id| crumble(rules, scene, factory, id, out));
    }
    if scene.count::<Cube>() > MOST_IN_CELL {
        let cubes = scene.world.query_mut::<(&Id, &Pose)>().with::<&Cube>().into_iter();
        let cell = |pose: &Pose| (pose.at / CELL_METRES).floor().as_ivec3().to_array();
        let mut cubes: Vec<_> = cubes.map(|(id, pose)| (cell(pose), *id)).collect();
        cubes.sort_unstable();
        let excess = cubes.chunk_by(|a, b| a.0 == b.0).flat_map(|crowd| crowd.iter().rev().skip(MOST_IN_CELL));
        excess.for_each(|(_, id)| crumble(rules, scene, factory, *id, out));
    }
}

pub(in crate::sim) fn crumble(rules: Rules, scene: &mut Scene, factory: &mut Factory, id: Id, out: &mut Outbox) {
    let Some(cube) = scene.consume(id, out) else { return };
    out.cue(rules.catalog[cube.kind.prefab].death, cube.pose.at);
    leave_rubble(rules, &cube, scene.origin, factory);
}

pub(in crate::sim) fn leave_rubble(rules: Rules, thing: &Thing, origin: Origin, factory: &mut Factory) {
    // Rubble slides in from just over a rim, but not from the far side of a city that is wider than the ring.
    let is_out_of_reach = thing.pose.at.y < 0.0 || thing.pose.at.z.abs() > crate::content::CHUNK_METRES;
    if is_out_of_reach || !thing.pose.at.is_finite() {
        return;
    }
    let (tower, burnt) = (thing.cube.map(|cube| cube.blueprint), thing.cube.is_some_and(|cube| cube.burnt));
    works::leave_salvage(rules, factory, (thing.kind.prefab, tower), burnt, origin.tile_at(flat(thing.pose.at)));
}
