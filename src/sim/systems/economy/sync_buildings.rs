//! Carries what the factory has done over to the scene: new floors, spent reclaimers, lifted cubes and heaps.

use crate::sim::actions::buildings::respawn_body;
use crate::sim::actions::captive::{hidden_cage, reveal_cage};
use crate::sim::actions::rubble::add_salvage;
use crate::sim::prelude::*;

/// The colour of a crane's cable.
const CABLE_COLOUR: Vec3 = Vec3::new(1.0, 0.55, 0.1);

pub fn sync_buildings(
    rules: Rules,
    scene: &mut Scene,
    ring: &mut Ring,
    factory: &mut Factory,
    progress: &mut Progress,
    out: &mut StepOutput,
) {
    while let Some(changes) = factory.take_changes() {
        for id in changes.raised {
            respawn_body(rules, scene, factory, id, out);
            report_if_new(rules, scene, ring, factory, id, out);
            scene.get::<Pose>(id).into_iter().for_each(|pose| out.cue(rules.tuning.cues.built, pose.at));
        }
        for id in changes.spent {
            let Some(body) = scene.discard(id, out) else { continue };
            out.cue(rules.tuning.cues.demolished, body.pose.at);
        }
        for lift in changes.lifted {
            lift_cube(rules, scene, ring, factory, progress, lift, out);
        }
        let resident = window(rules, scene.origin);
        for tile in changes.heaps.into_iter().filter(|tile| resident.contains(&tile.chunk())) {
            out.event(Event::Changed(scene.origin.tile_centre(tile)));
        }
    }
}

/// Tells triggers of a building that has just got its first floor, resident or not.
fn report_if_new(rules: Rules, scene: &Scene, ring: &Ring, factory: &Factory, id: Id, out: &mut StepOutput) {
    let Some(BuildingInfo { prefab, tile, .. }) = factory.building(id).filter(|it| it.level == 1) else { return };
    // A stored chunk is slow to read.
    let has_names = !rules.catalog.names.placed[ring.chunk_id(rules, tile.chunk()).index()].is_empty();
    let stored = || ring.unspawned(tile.chunk()).find(|it| it.id == id)?.named;
    let named = if scene.contains(id) || !has_names { scene.get(id) } else { stored() };
    out.event(Event::thing(Change::Built, prefab, named, tile.spot(0.0)));
}

/// Takes the top cube off a marked tower, wherever the tower is kept. The result is the same whether it is seen or not.
fn lift_cube(
    rules: Rules,
    scene: &mut Scene,
    ring: &mut Ring,
    factory: &mut Factory,
    progress: &mut Progress,
    (crane, (tile, id)): (Spot, CraneMark),
    out: &mut StepOutput,
) {
    let mut felled = None;
    let mut take_top = |entity: &mut EntityData, progress: &mut Progress| -> Option<(StackedCube, bool)> {
        let tower = entity.tower.as_mut()?;
        let cube = tower.cubes.pop()?;
        while tower.cubes.pop_if(|cube| cube.is_gone()).is_some() {}
        if std::mem::take(&mut tower.whole) {
            progress.note_destroyed(rules, entity.kind.prefab);
            felled = Some(Event::thing(Change::Felled, entity.kind.prefab, entity.named.take(), tile.spot(0.0)));
        }
        add_salvage(rules, factory, &cube, entity.kind.prefab, tile);
        Some((cube, !tower.cubes.is_empty()))
    };
    let mut stands = false;
    if let Some(mut entity) = scene.remove_permanently(id, out) {
        if let Some((cube, is_left)) = take_top(&mut entity, progress) {
            let at = entity.pose.transform_point(cube.pose.at);
            out.event(Event::Beam { from: scene.origin.point(crane), to: at, colour: CABLE_COLOUR });
            out.cue(rules.tuning.cues.lifted, at);
            stands = is_left;
        }
        if stands {
            scene.spawn(rules, entity, out);
        } else {
            reveal_cage(rules, progress, scene, &entity, out);
        }
    } else {
        let stored = ring.stored.range_mut(tile.chunk() - 1..=tile.chunk() + 1).map(|(_, entities)| entities.edit());
        for entities in stored.chain([&mut ring.queue]) {
            let Some(at) = entities.iter().position(|entity| entity.id == id) else { continue };
            stands = take_top(&mut entities[at], progress).is_some_and(|(_, is_left)| is_left);
            if !stands {
                let tower = entities.remove(at);
                entities.extend(hidden_cage(rules, progress, scene, &tower));
            }
        }
    }
    out.events.extend(felled);
    scene.towers_changed.insert(tile.chunk());
    factory.set_mark((tile, id), stands);
}
