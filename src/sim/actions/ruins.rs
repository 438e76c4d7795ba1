//! What stays on the ground after a collapse, until it is built on: ruins, and the scars of tiles.

use crate::content::Member;
use crate::sim::prelude::*;

/// Of one structure's feet, only this many leave a ruin.
const MAX_RUINS: usize = 16;
/// No ruin that is cleared by building reaches further from its middle than this.
const MAX_REACH_METRES: f32 = 32.0;

/// Puts a ruin where each foot of a tower stood. The tower's fire burns on in the nearest.
pub fn leave_ruins(rules: Rules, site: &mut Site, tower: &EntityData, cubes: &[StackedCube]) {
    let is_foot = |(nth, cube): &(usize, &StackedCube)| match cube.layout {
        Layout::Piece(_) => {
            cube.pieces(rules.catalog).any(|it| it.bears_load() && Member::is_on_ground(&it.bounds(&cube.pose)))
        }
        _ => *nth == 0,
    };
    let mut fire = tower.burning.map(|fire| Burning { at: Vec3::ZERO, ..fire });
    for (_, cube) in cubes.iter().enumerate().filter(is_foot).take(MAX_RUINS) {
        let at = tower.pose.transform_point(cube.pose.at.with_y(0.0));
        let pose = Pose::upright(at, tower.pose.then(&cube.pose).heading());
        let kind = PrefabRef { prefab: cube.prefab, scale: cube.scale, home: tower.kind.home };
        let is_round = matches!(cube.layout, Layout::Storey { is_round: true, .. });
        let ruin = Ruin { seed: cube.seed, burnt: cube.burnt || fire.is_some(), is_round };
        if ruin.burnt {
            scar(site, at, |scar| scar.is_scorched = true);
        }
        let entity = EntityData {
            ruin: Some(ruin),
            burning: fire.take(),
            ..EntityData::bare(site.scene.allocate_id(), kind, pose)
        };
        site.scene.spawn(rules, entity, site.out);
    }
}

/// Changes the scar of the tile under a point, if there is open ground there.
pub fn scar(site: &mut Site, at: Vec3, change: impl FnOnce(&mut Scar)) {
    let tile = site.scene.origin.tile_at(flat(at));
    if at.y >= 0.0
        && tile.is_on_ring()
        && site.factory.has_floor(tile.chunk())
        && site.factory.building_on(tile).is_none()
    {
        let scar = site.scene.scars.entry(tile).or_default();
        let before = *scar;
        change(scar);
        if *scar != before {
            site.out.event(Event::Changed(site.scene.origin.tile_centre(tile)));
        }
    }
}

/// Clears the ruins and the scars under a new building.
pub fn clear_ground(rules: Rules, scene: &mut Scene, ring: &mut Ring, footprint: Footprint, out: &mut StepOutput) {
    for tile in footprint.tiles() {
        if scene.scars.remove(&tile).is_some() && window(rules, scene.origin).contains(&tile.chunk()) {
            out.event(Event::Changed(scene.origin.tile_centre(tile)));
        }
    }
    let is_under = |origin: Origin, kind: &PrefabRef, pose: &Pose| {
        let is_near = |solid: Solid, at: Vec3| flat(solid.nearest(at) - at).abs().max_element() < TILE_METRES / 2.0;
        let solid = solid_of(&rules.catalog[kind.prefab], pose, kind.scale);
        solid.is_some_and(|solid| footprint.tiles().any(|tile| is_near(solid, origin.tile_centre(tile))))
    };
    let stays = |origin, it: &EntityData| it.ruin.is_none() || !is_under(origin, &it.kind, &it.pose);
    ring.queue.retain(|it| stays(scene.origin, it));
    let chunk = footprint.anchor().chunk();
    if let Some(stored) = ring.stored.get_mut(&chunk).filter(|all| !all.iter().all(|it| stays(Origin(chunk), it))) {
        stored.edit().retain(|it| stays(Origin(chunk), it));
    }
    let mut query = scene.world.query::<(&Id, &PrefabRef, &Pose)>().with::<&Ruin>();
    let ruins = query.view();
    let near = scene.static_grid.near(flat(scene.origin.point(footprint.spot(0.0))), MAX_REACH_METRES);
    let under = near.filter_map(|it| ruins.get(it)).filter(|(_, kind, pose)| is_under(scene.origin, kind, pose));
    let under = under.map(|(id, ..)| *id).collect();
    drop(query);
    scene.discard_all(under, out);
}
