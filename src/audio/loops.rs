//! Finds what is making a steady sound.

use super::hearing::Listener;
use crate::content::{Catalog, EffectId, Emitter, Prefab, When};
use crate::sim::{EntityView, Sim};
use glam::Vec3;

#[derive(Clone, Copy)]
pub struct Source {
    pub effect: EffectId,
    pub at: Vec3,
    pub velocity: Vec3,
}

/// For one catalog.
#[derive(Default)]
pub struct Loops {
    /// By prefab: how far its loops carry, or 0 if it has none.
    earshot: Vec<f32>,
}

impl Loops {
    pub fn of_residents(&mut self, sim: &Sim, ears: Listener, mut found: impl FnMut(Source)) {
        let catalog = sim.catalog();
        if self.earshot.is_empty() {
            self.earshot = catalog.prefabs.iter().map(|prefab| earshot(catalog, prefab)).collect();
        }
        sim.for_each_where(
            |prefab, at| at.distance_squared(ears.at) < self.earshot[prefab.index()].powi(2),
            |thing| of_thing(sim, thing, &mut found),
        );
    }

    pub fn of_hunter(sim: &Sim) -> impl Iterator<Item = Source> {
        sim.hunter().zip(sim.scenario().hunter).into_iter().flat_map(|(hunter, prefab)| {
            sim.catalog()[prefab].emitters.iter().filter_map(|emitter| {
                Some(Source { effect: emitter.effect, at: *hunter.spine.first()?, velocity: hunter.velocity })
            })
        })
    }
}

fn earshot(catalog: &Catalog, prefab: &Prefab) -> f32 {
    let of_cubes = prefab.stack.iter().flat_map(|storey| &catalog[storey.cube].emitters);
    let sounds = prefab.emitters.iter().chain(of_cubes).filter_map(|emitter| catalog[emitter.effect].sound);
    sounds.map(|sound| catalog[sound].carries).fold(0.0, f32::max)
}

fn of_thing(sim: &Sim, thing: &EntityView, found: &mut impl FnMut(Source)) {
    let catalog = sim.catalog();
    let own = thing.prefab.emitters.iter().filter(|_| thing.whole);
    // A sleeping tower burns as its lowest cube would.
    let base = thing.cubes.first().into_iter().flat_map(|cube| &catalog[cube.prefab].emitters);
    let runs = |emitter: &&Emitter| match emitter.when {
        When::Always => true,
        When::Burning => thing.fire.is_some(),
        When::Active => sim.is_active(thing),
        When::Hurt => thing.health < 0.5,
    };
    let emitters = own.chain(base.filter(|emitter| emitter.when == When::Burning));
    let velocity = thing.velocity();
    for emitter in emitters.filter(|emitter| catalog[emitter.effect].sound.is_some()).filter(runs) {
        found(Source { effect: emitter.effect, at: thing.pose.at, velocity });
    }
}
