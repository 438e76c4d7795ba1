//! Placing and demolishing, and keeping the buildings' bodies in step with the factory.

use super::event::{Event, Outbox};
use super::ring::{Ring, window};
use super::scene::{Body, Kind, Scene};
use super::{Factory, Rules, Tile, Tug};
use crate::content::{Owner, PrefabId, ResourceId, TILE_METRES};
use crate::math::{Pose, flat};
use glam::Vec3;

/// Why a building cannot go on a tile, or come off it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    NotInBuildView,
    NotBuildable,
    NoGround,
    InFog,
    Occupied,
    Obstructed,
    NeedsDeposit(ResourceId),
    Permanent,
}

pub(super) fn check(
    rules: Rules,
    scene: &Scene,
    ring: &Ring,
    factory: &Factory,
    tug: &Tug,
    prefab: PrefabId,
    tile: Tile,
) -> Result<(), Refusal> {
    let require = |holds: bool, refusal| if holds { Ok(()) } else { Err(refusal) };
    let design = rules.catalog.prefabs.get(prefab.index()).and_then(|prefab| prefab.building.as_ref());
    let design = design.filter(|it| it.palette.is_some() && it.owner == Owner::Player).ok_or(Refusal::NotBuildable)?;
    require(tug.build_view, Refusal::NotInBuildView)?;
    require(
        tile.is_on_ring() && ring.is_on_route(tile.chunk()) && !ring.is_span(rules, tile.chunk()),
        Refusal::NoGround,
    )?;
    let centre = scene.origin.tile_centre(tile);
    // Beyond the fog, what stands on the tile may not have spawned yet.
    require(flat(centre).distance(tug.at) < ring.fog - TILE_METRES / 2.0, Refusal::InFog)?;
    require(factory.building_on(tile).is_none(), Refusal::Occupied)?;

    let probe = centre + Vec3::Y;
    let in_the_way = scene.gather_near(rules.catalog, flat(centre), TILE_METRES, |obstacle| {
        let gap = (obstacle.nearest(probe) - probe).abs();
        (obstacle.prefab.mover.is_none() && gap.y < 0.5 && flat(gap).max_element() < TILE_METRES * 0.4).then_some(())
    });
    require(in_the_way.is_empty(), Refusal::Obstructed)?;
    let Some(resource) = design.works else { return Ok(()) };
    let is_deposit = |(kind, pose): (&Kind, &Pose)| {
        rules.catalog[kind.prefab].deposit == Some(resource) && scene.origin.tile_at(flat(pose.at)) == tile
    };
    require(scene.world.query::<(&Kind, &Pose)>().iter().any(is_deposit), Refusal::NeedsDeposit(resource))
}

#[expect(clippy::too_many_arguments, reason = "a system's signature shows what it touches")]
pub(super) fn place(
    rules: Rules,
    scene: &mut Scene,
    ring: &Ring,
    factory: &mut Factory,
    tug: &Tug,
    prefab: PrefabId,
    tile: Tile,
    out: &mut Outbox,
) {
    if let Err(refusal) = check(rules, scene, ring, factory, tug, prefab, tile) {
        out.cue(rules.tuning.cues.refused, tug.position(rules.tuning));
        return out.tell(Event::Refused(refusal));
    }
    let centre = scene.origin.tile_centre(tile);
    let mut body = scene.new_thing(rules, prefab, Pose::upright(centre, 0.0), Vec3::ONE);
    body.body = Some(Body);
    factory.found(rules.catalog, body.id, prefab, tile, 1, false);
    scene.changed.insert(tile.chunk());
    scene.spawn(rules, body, out);
    out.cue(rules.tuning.cues.placed, centre);
}

pub(super) fn demolish(rules: Rules, scene: &mut Scene, factory: &mut Factory, tile: Tile, out: &mut Outbox) {
    let Some(building) = factory.building_on(tile) else { return };
    let design = rules.catalog[building.prefab].building.as_ref();
    if !design.is_some_and(|design| design.palette.is_some() && design.owner == Owner::Player) {
        return out.tell(Event::Refused(Refusal::Permanent));
    }
    factory.demolish(rules.catalog, &rules.tuning.logistics, building.id);
    if let Some(body) = scene.consume(building.id, out) {
        out.cue(rules.tuning.cues.demolished, body.pose.at);
    }
}

/// Turns the factory's news into events, for the resident chunks.
pub(super) fn follow_factory(rules: Rules, scene: &Scene, factory: &mut Factory, out: &mut Outbox) {
    let (finished, heaps) = factory.take_changes();
    for pose in finished.into_iter().filter_map(|id| scene.get::<Pose>(id)) {
        out.tell(Event::Changed(pose.at));
        out.cue(rules.tuning.cues.built, pose.at);
    }
    let resident = window(rules, scene.origin);
    for tile in heaps.into_iter().filter(|tile| resident.contains(&tile.chunk())) {
        out.tell(Event::Changed(scene.origin.tile_centre(tile)));
    }
}
