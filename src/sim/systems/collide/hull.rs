//! The tug's collision shape: one proximity circle, and three hull circles inside it.

use crate::sim::prelude::*;

/// The direction and the distance out of an overlap.
#[derive(Clone, Copy)]
pub struct Overlap {
    pub normal: Vec2,
    pub depth: f32,
}

/// Where a circle that reaches from the ground to `reach_up` overlaps a solid.
fn overlap(solid: Solid, centre: Vec2, radius: f32, reach_up: f32) -> Option<Overlap> {
    // Keeps the floor, and a cube that starts just at the top of the reach, from counting.
    const SKIN_METRES: f32 = 0.1;
    let level = solid.centre().y.clamp(SKIN_METRES * 2.0, (reach_up - SKIN_METRES * 2.0).max(SKIN_METRES * 2.0));
    let outward = centre - flat(solid.centre());
    let (gap, normal) = match solid {
        Solid::Ball { centre, radius } => {
            let slice_squared = radius * radius - (centre.y - level).powi(2);
            (outward.length() - (slice_squared > 0.0).then(|| slice_squared.sqrt())?, outward)
        }
        Solid::Box { .. } => {
            let nearest = solid.nearest(raised(centre, level));
            (SKIN_METRES..reach_up - SKIN_METRES).contains(&nearest.y).then_some(())?;
            let gap = centre - flat(nearest);
            (gap.length(), if gap.length() > 0.01 { gap } else { outward })
        }
    };
    (gap < radius).then(|| Overlap { normal: normal.normalize_or(Vec2::X), depth: radius - gap })
}

fn deepest(obstacle: &Obstacle, centres: &[Vec2], radius: f32, reach_up: f32) -> Option<Overlap> {
    let mut deepest: Option<Overlap> = None;
    obstacle.for_each_solid(|solid| {
        for contact in centres.iter().filter_map(|centre| overlap(solid, *centre, radius, reach_up)) {
            deepest = Some(deepest.filter(|it| it.depth >= contact.depth).unwrap_or(contact));
        }
    });
    deepest
}

/// Something inside the proximity circle.
pub struct Near {
    pub prefab: PrefabId,
    pub at: Vec3,
    /// Zero unless it is a tower.
    pub cubes: u32,
    pub contact: Option<Overlap>,
}

/// Sorted by id, because each contact pushes the tug in turn.
pub fn near_entities(rules: Rules, tug: &Tug, scene: &Scene) -> Vec<(Id, Near)> {
    let TugTuning { proximity_radius, hull_radius, hull_spacing, reach_up, .. } = rules.tuning.tug;
    let hull = [-1.0, 0.0, 1.0].map(|along| tug.at + direction(tug.heading) * hull_spacing * along);
    scene.gather_near(rules.catalog, tug.at, proximity_radius, |obstacle| {
        deepest(obstacle, &[tug.at], proximity_radius, reach_up)?;
        let contact = deepest(obstacle, &hull, hull_radius, reach_up);
        let cubes = obstacle.tower.map_or(0, |tower| tower.cubes.len() as u32);
        Some(Near { prefab: obstacle.kind.prefab, at: obstacle.pose.at, cubes, contact })
    })
}
