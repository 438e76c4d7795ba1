//! Errors that involve more than one field or definition.

mod behaviours;
mod budgets;
mod campaigns;
mod effects;
mod objectives;
mod overlaps;
mod prefabs;
mod settings;
mod triggers;
mod tunings;
mod worlds;

use crate::content::load::{Checker, Issues, RawCatalog};
use crate::content::{Catalog, Trigger};

pub(super) use budgets::budgets;

pub(super) fn fields(catalog: &Catalog, raw: &RawCatalog, checker: &mut Checker) {
    checker.each(&catalog.prefabs, &raw.prefabs, |it, issues| prefabs::prefab(catalog, it, issues));
    checker.each(&catalog.prefabs, &raw.prefabs, behaviours::follower);
    checker.each(&catalog.behaviours, &raw.behaviours, |it, issues| behaviours::behaviour(catalog, it, issues));
    checker.each(&catalog.materials, &raw.materials, |it, issues| {
        issues.require(
            "strength",
            it.strength > 1.0,
            "`strength` must be over 1, or an undamaged tower could not stand",
        );
    });
    checker.each(&catalog.resources, &raw.resources, |it, issues| {
        issues.require("name", !it.name.trim().is_empty(), "a resource's `name` cannot be blank");
    });
    checker.each(&catalog.effects, &raw.effects, effects::effect);
    let mut lengths = effects::Lengths::default();
    checker.each(&catalog.sounds, &raw.sounds, |it, issues| effects::sound(it, &mut lengths, issues));
    checker.each(&catalog.tunings, &raw.tunings, |it, issues| tunings::tuning(catalog, it, issues));
    let mut placements = 0;
    checker.each(&catalog.chunks, &raw.chunks, |it, issues| worlds::chunk(catalog, it, &mut placements, issues));
    settings::settings(catalog, raw, checker);
    checker.each(&catalog.sectors, &raw.sectors, |it, issues| campaigns::sector(catalog, it, issues));
    checker.each(&catalog.upgrades, &raw.upgrades, |it, issues| campaigns::upgrade(catalog, it, issues));
    checker.each(&catalog.difficulties, &raw.difficulties, campaigns::difficulty);
    checker.each(&catalog.tunings, &raw.tunings, |it, issues| campaigns::sparks(catalog, it, issues));
    checker.each(&catalog.headsets, &raw.headsets, |it, issues| {
        issues.require("name", !it.name.trim().is_empty(), "a headset's `name` cannot be blank");
        let stretch = it.pixels[0] as f32 / (it.outward + it.inward) / (it.pixels[1] as f32 / (it.up + it.down));
        let unlike = "`pixels` is far from the shape of the field of view; give one eye's width and height";
        issues.require("pixels", (0.6..1.6).contains(&stretch), unlike);
    });
    let mut count = 0;
    let mut list = |list: &[Trigger], issues: &mut Issues| triggers::triggers(catalog, list, &mut count, issues);
    checker.each(&catalog.scenarios, &raw.scenarios, |it, issues| list(&it.triggers, issues));
    checker.each(&catalog.sectors, &raw.sectors, |it, issues| list(&it.triggers, issues));
    checker.each(&catalog.chunks, &raw.chunks, |it, issues| list(&it.triggers, issues));
    checker.each(&catalog.chunks, &raw.chunks, triggers::areas);
    let drawable = worlds::drawable(catalog);
    checker.each(&catalog.scenarios, &raw.scenarios, |it, issues| worlds::scenario(catalog, it, &drawable, issues));
}
