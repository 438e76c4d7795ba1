//! Warnings: content that loads, but probably not as its designer meant. The game itself does not run these.

mod behaviours;
mod conflicts;
mod economy;
mod entry_ids;
mod files;
mod footprints;
mod links;
mod objectives;
mod passability;
mod placement;
mod progression;
mod tiers;
mod translations;
mod trigger_scopes;
mod triggers;

use super::load::{self, Checker, Issues, Loaded, RawCatalog};
use super::source::{Diagnostic, Faults, Pack, Severity, did_you_mean};
use super::{Catalog, Scenario, Tuning, TuningId};
use progression::{Progression, count_prefabs};
use std::collections::BTreeSet;
use translations::BuiltInText;

pub use conflicts::Conflict;
pub use files::unread_files;
#[cfg(test)]
pub use passability::is_passable;
pub use tiers::{Obstacle, TierReach};

#[cfg(test)]
pub fn control_slots() -> BTreeSet<String> {
    BuiltInText::read().controls
}

impl Catalog {
    /// Loads, and also returns warnings.
    pub fn check(packs: &[Pack]) -> Result<(Catalog, Vec<Diagnostic>), Faults> {
        let Loaded { catalog, raw, sources, mut warnings } = load::read(packs)?;
        warn(&catalog, &raw, &mut Checker { sources: &sources, errors: &mut warnings });
        Ok((catalog, [unread_files(packs), warnings.describe(Severity::Warning, &sources)].concat()))
    }
}

fn warn(catalog: &Catalog, raw: &RawCatalog, checker: &mut Checker) {
    let contents: Vec<_> = catalog.chunks.iter().map(count_prefabs).collect();
    let progressions: Vec<_> =
        catalog.scenarios.iter().map(|it| Progression::new(catalog, &contents, it, None)).collect();
    let built_in = BuiltInText::read();
    economy::warn(catalog, raw, &progressions, checker);
    objectives::warn(catalog, raw, &progressions, &built_in.controls, checker);
    triggers::warn(catalog, raw, &progressions, &built_in.controls, checker);
    entry_ids::warn(catalog, raw, checker);
    checker.each(&catalog.scenarios, &raw.scenarios, |it, issues| legs_outside_sectors(catalog, it, issues));
    links::warn(catalog, raw, checker);
    checker.each(&catalog.prefabs, &raw.prefabs, |prefab, issues| footprints::prefab(catalog, prefab, issues));
    checker.each(&catalog.prefabs, &raw.prefabs, |it, issues| behaviours::prefab(catalog, it, issues));
    checker.each(&catalog.lines, &raw.lines, |line, issues| translations::line(catalog, &built_in, line, issues));

    let legs = catalog.scenarios.iter().flat_map(|scenario| scenario.legs());
    let asked: BTreeSet<&String> = legs.flat_map(|leg| &leg.tags).collect();
    let mut tunings = tunings_by_chunk(catalog).into_iter();
    checker.each(&catalog.chunks, &raw.chunks, |chunk, issues| {
        placement::chunk(catalog, chunk, &tunings.next().unwrap_or_default(), issues);
        issues.each("tags", &chunk.tags, |tag, issues| {
            if !asked.contains(tag) {
                let hint = did_you_mean(tag, asked.iter().copied());
                issues.add("", format_args!("no leg of a route asks for the tag `{tag}`{hint}"));
            }
        });
    });
}

/// A leg that is inserted into a sector does not take that sector's look, wardens or triggers by itself.
fn legs_outside_sectors(catalog: &Catalog, scenario: &Scenario, issues: &mut Issues) {
    for (nth, legs) in scenario.route.windows(3).enumerate() {
        if let [Some(before), None, Some(_)] = [0, 1, 2].map(|it| legs[it].sector) {
            let why = format!(
                "this leg lies among those of sectors, but is in none; give it `sector: \"{}\"`",
                catalog[before].id
            );
            issues.entry("route", nth + 1, |issues| issues.add("", why));
        }
    }
}

/// The tunings under which each chunk is flown into. One that no route holds yet is judged by the standard one.
fn tunings_by_chunk(catalog: &Catalog) -> Vec<Vec<&Tuning>> {
    const MAX_TUNINGS: usize = 4;
    let mut used = vec![None::<BTreeSet<TuningId>>; catalog.chunks.len()];
    for scenario in &catalog.scenarios {
        for chunk in scenario.chunks(catalog) {
            used[chunk.index()].get_or_insert_default().extend((scenario.length() > 1).then_some(scenario.tuning));
        }
    }
    let standard = || TuningId::named(catalog, "standard").into_iter().collect();
    let look_up = |ids: BTreeSet<TuningId>| ids.into_iter().take(MAX_TUNINGS).map(|id| &catalog[id]).collect();
    used.into_iter().map(|ids| look_up(ids.unwrap_or_else(standard))).collect()
}
