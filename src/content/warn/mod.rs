//! Faults of design: the game runs, but not as its designer meant. Only `check` looks for them.

mod economy;
mod files;
mod ground;
mod lines;
mod objectives;
mod passage;
mod prospect;

use super::catalog::Texts;
use super::findings::Review;
use super::{Catalog, Tuning, TuningId, nearest_name};
use prospect::{Prospect, contents_of};
use std::collections::BTreeSet;

pub use files::unread_files;
#[cfg(test)]
pub use passage::is_passable;

#[cfg(test)]
pub fn control_slots() -> BTreeSet<String> {
    lines::control_slots(&lines::originals())
}

pub(super) fn warn(catalog: &Catalog, texts: &Texts, review: &mut Review) {
    let contents: Vec<_> = catalog.chunks.iter().map(contents_of).collect();
    let prospects: Vec<_> = catalog.scenarios.iter().map(|it| Prospect::of(catalog, &contents, it)).collect();
    let originals = lines::originals();
    let controls = lines::control_slots(&originals);
    economy::warn(catalog, texts, &prospects, review);
    objectives::warn(catalog, texts, &prospects, &controls, review);
    review.each(&catalog.lines, &texts.lines, |line, found| lines::line(catalog, &originals, &controls, line, found));

    let legs = catalog.scenarios.iter().flat_map(|scenario| scenario.legs());
    let asked: BTreeSet<&str> = legs.flat_map(|leg| &leg.tags).map(String::as_str).collect();
    let mut tunings = tunings_by_chunk(catalog).into_iter();
    review.each(&catalog.chunks, &texts.chunks, |chunk, found| {
        ground::chunk(catalog, chunk, &tunings.next().unwrap_or_default(), found);
        found.each("tags", &chunk.tags, |tag, found| {
            if !asked.contains(&**tag) {
                let hint = nearest_name(tag, asked.iter().copied()).map(|near| format!("; did you mean `{near}`?"));
                found.add("", format_args!("no leg of a route asks for the tag `{tag}`{}", hint.unwrap_or_default()));
            }
        });
    });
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
