//! What a rule finds in a definition, each with the path to the field or entry at fault.

use super::diagnostic::{FaultList, MAX_FAULTS, Place};
use super::record::Step;
use super::shelf::Definition;
use super::source::Source;
use std::collections::BTreeSet;
use std::fmt::Display;

/// The faults of one definition. A `field` is a path such as `building.recipe`; "" is the present entry itself.
#[derive(Default)]
pub struct Findings {
    within: Vec<Step>,
    found: Vec<(Vec<Step>, String)>,
}

impl Findings {
    pub fn add(&mut self, field: &'static str, message: impl Display) {
        if self.found.len() < MAX_FAULTS {
            self.found.push((self.within.iter().copied().chain(steps(field)).collect(), message.to_string()));
        }
    }

    pub fn require(&mut self, field: &'static str, holds: bool, otherwise: impl Display) {
        if !holds {
            self.add(field, otherwise);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.found.is_empty()
    }

    /// Applies `rule` inside a group of fields.
    pub fn inside(&mut self, field: &'static str, rule: impl FnOnce(&mut Findings)) {
        let depth = self.within.len();
        self.within.extend(steps(field));
        rule(self);
        self.within.truncate(depth);
    }

    /// Applies `rule` inside one entry of a list.
    pub fn entry(&mut self, list: &'static str, nth: usize, rule: impl FnOnce(&mut Findings)) {
        self.inside(list, |found| {
            found.within.push(Step::Entry(nth));
            rule(found);
        });
    }

    pub fn each<'a, T>(&mut self, list: &'static str, entries: &'a [T], mut rule: impl FnMut(&'a T, &mut Findings)) {
        entries.iter().enumerate().for_each(|(nth, entry)| self.entry(list, nth, |found| rule(entry, found)));
    }
}

fn steps(field: &'static str) -> impl Iterator<Item = Step> {
    field.split_terminator('.').map(Step::Field)
}

/// Gives findings their places.
pub struct Review<'a> {
    pub sources: &'a [Source],
    pub faults: &'a mut FaultList,
}

impl Review<'_> {
    /// What is found in an inherited field is blamed on the heir, unless it is found where it is written too.
    pub fn each<'t, T, Text: Definition>(
        &mut self,
        table: &'t [T],
        texts: &[Text],
        mut rule: impl FnMut(&'t T, &mut Findings),
    ) {
        let mut placed: Vec<(bool, Place, Place, String)> = Vec::new();
        for (definition, text) in table.iter().zip(texts) {
            if placed.len() >= MAX_FAULTS {
                break;
            }
            let mut findings = Findings::default();
            rule(definition, &mut findings);
            if findings.is_empty() {
                continue;
            }
            let id = text.heading().name.place;
            let extent = id.definition(self.sources);
            placed.extend(findings.found.into_iter().map(|(path, message)| {
                let place = text.locate(&path).unwrap_or(id);
                (!extent.holds(place), id, place, message)
            }));
        }
        placed.sort();
        let mut seen = BTreeSet::new();
        for (inherited, id, place, message) in placed {
            match (seen.insert((place, message.clone())), inherited) {
                (true, true) => self.faults.add_with(message, id, place, "it inherits this"),
                (true, false) => self.faults.add(message, place),
                (false, _) => {}
            }
        }
    }
}
