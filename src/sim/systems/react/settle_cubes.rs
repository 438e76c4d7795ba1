//! The end of a collapse: fallen cubes crumble into rubble, and what still stands on the ground goes back to sleep.

use super::support::unsupported;
use crate::sim::prelude::*;

/// A cube still stands if it is this upright (the cosine of its tilt) and this near to where it stood.
const UPRIGHT: f32 = 0.995;
const STRAY_METRES: f32 = 2.0;

/// A cube that never comes to rest crumbles after this many times the settling time.
const MAX_SETTLE_FACTOR: u32 = 16;

/// A standing cube waits this much longer than a fallen one, in case it is standing on one.
const STANDING_WAIT_TICKS: Ticks = 30;

pub fn settle_cubes(rules: Rules, scene: &mut Scene, out: &mut StepOutput) {
    let (origin, settles) = (scene.origin, rules.tuning.collapse.settles);
    let mut standing = Vec::new();
    for (id, pose, cube, burning) in scene.world.query_mut::<(&Id, &Pose, &Cube, Option<&Burning>)>() {
        let strayed = flat(pose.at).distance(flat(origin.point(cube.stood)));
        // A ruin must clear its tile.
        let can_stand = !rules.catalog[cube.tower_prefab].is_players();
        let stands = can_stand && (pose.turn * Vec3::Y).y > UPRIGHT && strayed < STRAY_METRES;
        let overdue = rules.now.since(cube.woken) > settles.saturating_mul(MAX_SETTLE_FACTOR) && cube.resting == 0;
        // Neighbours crumble a moment apart.
        let fallen = !stands && cube.resting >= settles + (id.0 * 7 % u64::from(STANDING_WAIT_TICKS / 2)) as Ticks;
        if burning.is_none() && (fallen || overdue && !stands) {
            out.damage(*id, Damage::Expire);
        } else if stands {
            standing.push((cube.tower, *id, burning.is_none() && cube.resting >= settles + STANDING_WAIT_TICKS));
        }
    }
    standing.sort_unstable();
    for stack in standing.chunk_by(|a, b| a.0 == b.0).filter(|stack| stack.iter().all(|(.., ready)| *ready)) {
        let stack = stack.iter().map(|(_, id, _)| *id);
        let loose = unsupported(rules, scene, stack.clone());
        loose.iter().for_each(|id| out.damage(*id, Damage::Expire));
        let cubes: Vec<EntityData> =
            stack.filter(|id| !loose.contains(id)).filter_map(|id| scene.despawn(id, out)).collect();
        if let Some(stump) = stump_of(rules, scene, &cubes) {
            scene.changed.insert(scene.origin.chunk_at(stump.pose.at.x));
            scene.towers_changed.insert(scene.origin.chunk_at(stump.pose.at.x));
            scene.spawn(rules, stump, out);
        }
    }
}

fn stump_of(rules: Rules, scene: &mut Scene, cubes: &[EntityData]) -> Option<EntityData> {
    let base = cubes.first()?;
    let pose = Pose::upright(base.pose.at.with_y(0.0), 0.0);
    let kind = PrefabRef { prefab: base.cube?.tower_prefab, scale: Vec3::ONE, home: base.kind.home };
    let standing = cubes.iter().map(|cube| StackedCube {
        prefab: cube.kind.prefab,
        pose: Pose { at: cube.pose.at - pose.at, turn: cube.pose.turn },
        scale: cube.kind.scale,
        health: cube.health,
        seed: cube.cube.map_or(0, |cube| cube.seed),
        burnt: cube.cube.is_some_and(|cube| cube.burnt),
    });
    let corners =
        cubes.iter().map(|cube| cube.bounds(rules.catalog)).map(|it| (it.min - pose.at).abs().max(it.max - pose.at));
    Some(EntityData {
        tower: Some(Tower { cubes: standing.collect(), whole: false }),
        collidable: Some(Collidable { reach: corners.map(|corner| flat(corner).length()).fold(0.0, f32::max) }),
        ..EntityData::bare(scene.allocate_id(), kind, pose)
    })
}
