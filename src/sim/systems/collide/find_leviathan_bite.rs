//! Finds where the leviathan touches the tug. Its jaws do full damage, and the rest of it half. A display does none.

use crate::sim::prelude::*;

pub fn find_leviathan_bite(rules: Rules, scene: &Scene, contacts: &mut Contacts) {
    let Some((leviathan, serpent)) = scene.leviathan().zip(rules.scenario.serpent(rules.catalog)) else { return };
    let (tug, hull) = (scene.tug(), rules.tuning.tug.hull_radius);
    let parts =
        leviathan.spine.iter().enumerate().map(|(nth, at)| Bite { at: *at, share: if nth == 0 { 1.0 } else { 0.5 } });
    let touches = |part: &Bite| part.at.distance(tug.position(rules.tuning)) < serpent.bite_radius * part.share + hull;
    contacts.bite = parts.filter(|_| tug.is_exposed() && leviathan.display().is_none()).find(touches);
}
