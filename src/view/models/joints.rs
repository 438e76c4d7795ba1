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
        let is_joined = sim.factory().building_on(tile).is_some_and(|it| !joints_of(&it).is_empty());
        let mut rng = Rng::new(tile.x as u64, tile.z as u64, way.x as u64);
        if let Some(&joint) = rng.pick(joints).filter(|_| is_joined) {
            let pose = Pose::facing(sim.origin().tile_centre(tile) - way * TILE_METRES / 2.0, way);
            visit(Model::new(joint, pose, Vec3::ONE, Appearance { seed: rng.bits() as u8, ..Appearance::default() }));
        }
    }
}
