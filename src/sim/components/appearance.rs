//! The columns that the view reads. They are derived from the prefab at spawn, and are not saved.

use crate::content::{Catalog, PrefabId, When};
use glam::Vec3;

/// What an entity is drawn as.
#[derive(Clone, Copy, Debug)]
pub struct Renderable {
    pub prefab: PrefabId,
    pub scale: Vec3,
    /// Of a sphere about its position that holds the prefab, in metres.
    pub radius: f32,
    /// How far away it shows through the fog, in metres.
    pub seen_from: Option<f32>,
    /// Varies its pattern from others of its prefab.
    pub seed: u8,
    /// Only fire changes how it looks, and the fog hides it.
    pub is_plain: bool,
    /// The camera passes through it, so it can hide the tug.
    pub may_occlude: bool,
}

impl Renderable {
    pub fn new(catalog: &Catalog, prefab: PrefabId, scale: Vec3, seed: u8) -> Renderable {
        let it = &catalog[prefab];
        Renderable {
            prefab,
            scale,
            radius: (it.bounds.extent() * scale).length(),
            seen_from: it.seen_from,
            seed,
            is_plain: it.seen_from.is_none() && it.parts.iter().all(|part| part.states() == [When::Always; 3]),
            may_occlude: it.hazard.is_some() || it.hoop.is_some(),
        }
    }
}

/// The entity has emitters, which keep effects running.
#[derive(Clone, Copy, Debug)]
pub struct Emitter {
    /// None of them runs unless the entity is burning.
    pub needs_fire: bool,
}

impl Emitter {
    /// For an entity that is drawn as all of these prefabs. `None` if they have no emitters.
    pub fn new(catalog: &Catalog, prefabs: impl IntoIterator<Item = PrefabId>) -> Option<Emitter> {
        let emitters = prefabs.into_iter().flat_map(|prefab| &catalog[prefab].emitters);
        emitters.map(|it| it.when == When::Burning).min().map(|needs_fire| Emitter { needs_fire })
    }
}
