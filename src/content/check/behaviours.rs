//! Parts of a mover's behaviour that can never take effect.

use crate::content::load::Issues;
use crate::content::{Catalog, Prefab};

pub fn prefab(catalog: &Catalog, prefab: &Prefab, issues: &mut Issues) {
    let Some(behaviour) = prefab.behaviour.filter(|_| prefab.mover.is_some()).map(|id| &catalog[id]) else { return };
    let (id, transitions) = (&behaviour.id, behaviour.states.iter().flat_map(|state| &state.next));
    let needs = [
        ("weapon", "fires a weapon", prefab.weapon.is_none() && behaviour.states.iter().any(|it| it.weapon.is_some())),
        (
            "health",
            "goes by health",
            prefab.health.is_none() && transitions.clone().any(|it| it.health_below.is_some()),
        ),
        ("lookout", "goes by sight", prefab.lookout.is_none() && transitions.clone().any(|it| it.sees == Some(true))),
    ];
    for (field, what, is_missing) in needs {
        issues.require("behaviour", !is_missing, format_args!("`{id}` {what}, but this prefab has no `{field}`"));
    }
    for word in transitions.flat_map(|it| &it.hears).filter(|word| !catalog.names.signals.contains(*word)) {
        issues
            .add("behaviour", format_args!("`{id}` listens for `{word}`, but no state or trigger sends that `signal`"));
    }
}
