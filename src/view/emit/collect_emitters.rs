//! Lists the running emitters of the visible set.

use crate::view::{camera::Camera, models::*, prelude::*, visible::VisibleSet};

type Emitters<'a> = hecs::With<(Entity, EntityColumns<'a>), (&'a Emitter, Or<&'a Dynamic, &'a Burning>)>;

/// The strength and the size of a lit beacon's beam and glow: with no upkeep, and with all that it takes.
const BEACON_STRENGTH: [f32; 2] = [0.5, 1.0];
const BEACON_SIZE: [f32; 2] = [0.45, 1.15];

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
    // The visible ones are in this query's order. Iterating its columns costs far less than looking each one up.
    let (mut query, mut left) = (sim.world().query::<Emitters>(), &visible.emitters[..]);
    for (handle, columns) in (!left.is_empty()).then(|| query.iter()).into_iter().flatten() {
        let Some(rest) = left.strip_prefix(&[handle]) else { continue };
        let entity = sim.entity_view(columns);
        // The scenery holds the other emitters of a sleeping entity.
        for_each_model(sim, &entity, time.interpolated_pose(&entity), |model| {
            add(found, &model.with_debug_state(&camera.debug), entity.velocity(), !entity.is_dynamic);
        });
        left = rest;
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
        let brightness = sim.brightness(beacon.tile);
        let [strength, size] = [BEACON_STRENGTH, BEACON_SIZE].map(|[low, high]| low + (high - low) * brightness);
        Some(ActiveEmitter { far: true, strength, size, ..ActiveEmitter::new((beacon.id.0 << 10, u16::MAX), beam, at) })
    }));
}
