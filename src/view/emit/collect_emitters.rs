//! Lists the running emitters of the visible set.

use crate::view::{camera::Camera, models::*, prelude::*, visible::VisibleSet};

pub fn collect_emitters(
    effects: &mut Effects,
    sim: &Sim,
    visible: &VisibleSet,
    volume: &ViewVolume,
    camera: &Camera,
    time: FrameTime,
) {
    let (catalog, found) = (sim.catalog(), &mut effects.emitters);
    found.clear();
    // A visible entity may be large, so each of its emitters is left out while its own effect is out of view.
    let add = |found: &mut Vec<_>, model: &Model, velocity, only_fire: bool| {
        let wanted = |when| !only_fire || when == When::Burning;
        model.for_each_emitter(sim, wanted, |emitter, bounds| {
            if volume.shows_prefab(&catalog[model.prefab], &bounds) {
                found.push(ActiveEmitter { velocity, ..emitter });
            }
        });
    };
    for handle in &visible.emitters {
        sim.with_handle(*handle, |entity| {
            // The scenery holds the other emitters of a sleeping entity.
            for_each_model(sim, entity, time.interpolated_pose(entity), |model| {
                add(found, &model.with_debug_state(&camera.debug), entity.velocity(), !entity.is_dynamic);
            });
        });
    }
    // The tug needs no `Emitter` for its torch.
    for columns @ (_, tug, _) in sim.world().query::<TugColumns>().iter() {
        let Some(model) = tug_model(sim, columns, camera, time) else { continue };
        let velocity = raised(tug.velocity, 0.0);
        add(found, &model, velocity, false);
        found.extend(torch_emitter(sim, tug, &model).map(|torch| ActiveEmitter { velocity, ..torch }));
    }
    for leviathan in sim.world().query::<LeviathanColumns>().with::<&Emitter>().iter() {
        leviathan_models(sim, leviathan, time, |model| add(found, &model, Vec3::ZERO, false));
    }
    found.extend(&visible.static_emitters);
    // A lit beacon's beam shows even when its chunk is not resident.
    found.extend(sim.factory().lit_beacons(catalog).filter_map(|beacon| {
        let (beam, at) = (catalog[beacon.prefab].building.as_ref()?.beacon?, sim.origin().tile_centre(beacon.tile));
        Some(ActiveEmitter { far: true, ..ActiveEmitter::new((beacon.id.0 << 8, u16::MAX), beam, at) })
    }));
}
