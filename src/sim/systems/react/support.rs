//! Whether a stack of cubes stands on something that will stay. A sleeping stump never falls, so only such a stack may
//! become one.

use crate::sim::prelude::*;

/// A cube rests on what is no further below it than this.
const GAP_METRES: f32 = 0.3;

/// The sine of the most that a standing cube leans. A leaning cube's corners are higher and lower than its faces.
const MAX_TILT: f32 = 0.1;

/// The cubes of a stack that stand neither on lasting ground nor, through each other, on a cube that does.
pub fn unsupported(rules: Rules, scene: &Scene, stack: impl Iterator<Item = Id>) -> Vec<Id> {
    let mut cubes: Vec<_> = stack.filter_map(|id| Some((id, bounds_of(rules, &scene.entity_data(id)?)?))).collect();
    cubes.sort_by(|(_, a), (_, b)| a.min.y.total_cmp(&b.min.y));
    let (mut supported, mut loose) = (Vec::<Aabb>::new(), Vec::new());
    for (id, cube) in cubes {
        let is_below = |other: &Aabb| {
            flat(cube.min.max(other.min)).cmplt(flat(cube.max.min(other.max))).all()
                && (other.max.y - cube.min.y).abs() <= GAP_METRES + (cube.half() + other.half()).length() * MAX_TILT
        };
        if supported.iter().any(is_below) || is_on_ground(rules, scene, &cube) {
            supported.push(cube);
        } else {
            loose.push(id);
        }
    }
    loose
}

fn bounds_of(rules: Rules, cube: &EntityData) -> Option<Aabb> {
    let mut bounds = None;
    for_each_solid(rules.catalog, &cube.kind, &cube.pose, None, |solid| bounds = Some(solid.bounds()));
    bounds
}

fn is_on_ground(rules: Rules, scene: &Scene, cube: &Aabb) -> bool {
    let (foot, half) = (cube.centre().with_y(cube.min.y), flat(cube.half()));
    let is_lasting = |it: &Obstacle| {
        let can_go = it.prefab.health.is_some() || it.prefab.building.is_some() || it.prefab.portable;
        let can_burst = it.prefab.charge.is_some() || it.prefab.hazard.is_some() || it.prefab.pickup.is_some();
        it.tower.is_none() && !can_go && !can_burst && !scene.has::<Moving>(it.id)
    };
    let mut is_held = false;
    scene.for_each_near(rules.catalog, flat(foot), half.length(), |it| {
        let gap = it.nearest(foot) - foot;
        // A wall beside it is at the full half width, and does not count.
        is_held |= gap.y.abs() <= GAP_METRES && flat(gap).abs().cmplt(half * 0.8).all() && is_lasting(it);
    });
    is_held
}
