//! Warns of legs, waves and objectives that share an id, since no edit can then name either.

use crate::content::Catalog;
use crate::content::load::{Checker, Issues, RawCatalog};
use std::collections::BTreeSet;

pub fn warn(catalog: &Catalog, raw: &RawCatalog, checker: &mut Checker) {
    checker.each(&catalog.scenarios, &raw.scenarios, |scenario, issues| {
        repeated("route", &scenario.route, |leg| &leg.id, issues);
        repeated("beyond", &scenario.beyond, |leg| &leg.id, issues);
        repeated("objectives", &scenario.objectives, |objective| &objective.id, issues);
    });
    checker.each(&catalog.sectors, &raw.sectors, |sector, issues| {
        repeated("objectives", &sector.objectives, |objective| &objective.id, issues);
        // Waves have been sorted by time, so their positions no longer lead to where they are written.
        let mut seen = BTreeSet::new();
        for wave in sector.waves.iter().filter(|wave| !wave.id.is_empty() && !seen.insert(&wave.id)) {
            issues.add("waves", message(&wave.id));
        }
    });
}

fn repeated<T>(list: &'static str, entries: &[T], id: fn(&T) -> &String, issues: &mut Issues) {
    let mut seen = BTreeSet::new();
    issues.each(list, entries, |entry, issues| {
        if !id(entry).is_empty() && !seen.insert(id(entry)) {
            issues.add("id", message(id(entry)));
        }
    });
}

fn message(id: &str) -> String {
    format!("two entries of this list have the id `{id}`, so no edit can name either; give one another")
}
