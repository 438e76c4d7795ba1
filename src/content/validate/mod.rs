//! Faults that show only when fields, or definitions, are read together.

mod campaigns;
mod effects;
mod loads;
mod overlaps;
mod prefabs;
mod tunings;
mod worlds;

use super::catalog::{Catalog, Texts};
use super::findings::Review;

pub(super) use loads::loads;

pub(super) fn fields(catalog: &Catalog, texts: &Texts, review: &mut Review) {
    review.each(&catalog.prefabs, &texts.prefabs, |it, found| prefabs::prefab(catalog, it, found));
    review.each(&catalog.resources, &texts.resources, |it, found| {
        found.require("name", !it.name.trim().is_empty(), "a resource's `name` cannot be blank");
    });
    review.each(&catalog.effects, &texts.effects, effects::effect);
    let mut lengths = effects::Lengths::default();
    review.each(&catalog.sounds, &texts.sounds, |it, found| effects::sound(it, &mut lengths, found));
    review.each(&catalog.tunings, &texts.tunings, |it, found| tunings::tuning(catalog, it, found));
    let mut placements = 0;
    review.each(&catalog.chunks, &texts.chunks, |it, found| worlds::chunk(catalog, it, &mut placements, found));
    review.each(&catalog.sectors, &texts.sectors, |it, found| campaigns::sector(catalog, it, found));
    review.each(&catalog.upgrades, &texts.upgrades, |it, found| campaigns::upgrade(catalog, it, found));
    review.each(&catalog.difficulties, &texts.difficulties, |it, found| {
        found.require("name", !it.name.trim().is_empty(), "a difficulty's `name` cannot be blank");
    });
    review.each(&catalog.headsets, &texts.headsets, |it, found| {
        found.require("name", !it.name.trim().is_empty(), "a headset's `name` cannot be blank");
        let stretch = it.pixels[0] as f32 / (it.outward + it.inward) / (it.pixels[1] as f32 / (it.up + it.down));
        let unlike = "`pixels` is far from the shape of the field of view; give one eye's width and height";
        found.require("pixels", (0.6..1.6).contains(&stretch), unlike);
    });
    let offers = worlds::offers(catalog);
    review.each(&catalog.scenarios, &texts.scenarios, |it, found| worlds::scenario(catalog, it, &offers, found));
}
