//! Finds what is making a steady sound.

use super::prelude::*;

#[derive(Clone, Copy)]
pub struct LoopSource {
    pub effect: EffectId,
    pub at: Vec3,
    pub velocity: Vec3,
}

/// For one catalog.
#[derive(Default)]
pub struct LoopFinder {
    /// By prefab: how far its loops carry, or 0 if it has none.
    audible_range: Vec<f32>,
}

impl LoopFinder {
    pub fn find_in_scene(&mut self, sim: &Sim, listener: Listener, mut found: impl FnMut(LoopSource)) {
        let catalog = sim.catalog();
        if self.audible_range.is_empty() {
            self.audible_range = catalog.prefabs.iter().map(|prefab| audible_range(catalog, prefab)).collect();
        }
        sim.for_each_where(
            |prefab, at| at.distance_squared(listener.at) < self.audible_range[prefab.index()].powi(2),
            |entity| find_on_entity(sim, entity, &mut found),
        );
    }

    pub fn find_on_leviathan(sim: &Sim) -> impl Iterator<Item = LoopSource> {
        sim.leviathan().zip(sim.scenario().hunter).into_iter().flat_map(|(leviathan, prefab)| {
            sim.catalog()[prefab].emitters.iter().filter_map(move |emitter| {
                Some(LoopSource { effect: emitter.effect, at: *leviathan.spine.first()?, velocity: leviathan.velocity })
            })
        })
    }
}

fn audible_range(catalog: &Catalog, prefab: &Prefab) -> f32 {
    let of_cubes = prefab.cube_prefabs().flat_map(|cube| &catalog[cube].emitters);
    let sounds = prefab.emitters.iter().chain(of_cubes).filter_map(|emitter| catalog[emitter.effect].sound);
    sounds.map(|sound| catalog[sound].carries).fold(0.0, f32::max)
}

fn find_on_entity(sim: &Sim, entity: &EntityView, found: &mut impl FnMut(LoopSource)) {
    let catalog = sim.catalog();
    let own = entity.prefab.emitters.iter().filter(|_| entity.whole);
    // A sleeping tower burns as its lowest cube would.
    let base = entity.cubes.first().into_iter().flat_map(|cube| &catalog[cube.prefab].emitters);
    let runs = |emitter: &&Emitter| match emitter.when {
        When::Always => true,
        When::Burning => entity.fire.is_some(),
        When::Active => sim.is_active(entity),
        When::Hurt => entity.health < 0.5,
    };
    let emitters = own.chain(base.filter(|emitter| emitter.when == When::Burning));
    let velocity = entity.velocity();
    for emitter in emitters.filter(|emitter| catalog[emitter.effect].sound.is_some()).filter(runs) {
        found(LoopSource { effect: emitter.effect, at: entity.pose.at, velocity });
    }
}
