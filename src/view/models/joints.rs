//! The pads, pipes and cables between buildings that touch.

use super::model::{Appearance, Model};
use crate::sim::Footprint;
use crate::view::prelude::*;

/// Visits those on the building's +x and +z sides. Its neighbours on the other sides draw theirs.
pub fn for_each_joint(sim: &Sim, building: &BuildingInfo, mut visit: impl FnMut(Model)) {
    let joints_of = |it: &BuildingInfo| {
        let design = sim.catalog()[it.prefab].building.as_ref().filter(|_| it.status != Status::Ghost);
        design.map_or(&[][..], |design| &design.joints)
    };
    let (Footprint { low, high }, joints) = (building.footprint(), joints_of(building));
    let ahead = (low.z..=high.z).map(|z| (Tile { x: high.x + 1, z }, Vec3::X));
    let beside = (low.x..=high.x).map(|x| (Tile { x, z: high.z + 1 }, Vec3::Z));
    for (tile, way) in ahead.chain(beside) {
        let other = sim.factory().building_on(tile).filter(|it| !joints_of(it).is_empty());
        let mut rng = Rng::new(tile.x as u64, tile.z as u64, way.x as u64);
        if let Some((&joint, other)) = rng.pick(joints).zip(other) {
            let height = deck_height(sim.catalog(), building).min(deck_height(sim.catalog(), &other));
            let pose = Pose::facing(sim.origin().tile_centre(tile) - way * TILE_METRES / 2.0 + Vec3::Y * height, way);
            visit(Model::new(joint, pose, Vec3::ONE, Appearance { seed: rng.bits() as u8, ..Appearance::default() }));
        }
    }
}

/// Of the top of its floors.
fn deck_height(catalog: &Catalog, building: &BuildingInfo) -> f32 {
    let floor = catalog[building.prefab].building.as_ref().map_or(0.0, |design| floor_height(catalog, design));
    floor * f32::from(building.planned.saturating_sub(1))
}
