//! Gives each mover that names no behaviour the built-in one of its gait.

use crate::content::{BehaviourId, Catalog};

pub fn fill_default_behaviours(catalog: &mut Catalog) {
    for nth in 0..catalog.prefabs.len() {
        let Some(gait) = catalog.prefabs[nth].mover.as_ref().map(|mover| mover.gait) else { continue };
        // A prefab that extends a warden and changes its gait must not keep that warden's behaviour.
        let named = catalog.prefabs[nth].behaviour.filter(|id| catalog[*id].gait.is_none_or(|it| it == gait));
        catalog.prefabs[nth].behaviour = named.or_else(|| BehaviourId::named(catalog, gait.behaviour()));
    }
}
