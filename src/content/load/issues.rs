//! Runs validation rules over definitions, and gives each issue the span of the field or entry that caused it.

use crate::content::schema::field::{Definition, PathStep};
use crate::content::source::{DiagnosticList, MAX_DIAGNOSTICS, Source, Span, did_you_mean};
use std::collections::BTreeSet;
use std::fmt::Display;

/// The issues of one definition. A `field` is a path such as `building.recipe`; "" is the current entry itself.
#[derive(Default)]
pub struct Issues {
    within: Vec<PathStep>,
    list: Vec<Issue>,
}

struct Issue {
    path: Vec<PathStep>,
    message: String,
    /// It is dropped if it lies in the built-in content.
    spares_built_in: bool,
}

impl Issues {
    pub fn add(&mut self, field: &'static str, message: impl Display) {
        if self.list.len() < MAX_DIAGNOSTICS {
            let path = self.within.iter().copied().chain(steps(field)).collect();
            self.list.push(Issue { path, message: message.to_string(), spares_built_in: false });
        }
    }

    pub fn require(&mut self, field: &'static str, holds: bool, otherwise: impl Display) {
        if !holds {
            self.add(field, otherwise);
        }
    }

    /// Adds an issue for each of `names` that is not `known`. Its message is `lack`, and then the name.
    /// A pack may take away what the built-in content names, so those are spared, and `check` warns of them.
    pub fn known<'a>(
        &mut self,
        field: &'static str,
        names: impl IntoIterator<Item = &'a String>,
        lack: &str,
        known: &BTreeSet<String>,
    ) {
        // Looking for the nearest name is slow.
        for name in names.into_iter().filter(|name| !known.contains(*name)).take(MAX_DIAGNOSTICS - self.list.len()) {
            self.add(field, format_args!("{lack} `{name}`{}", did_you_mean(name, known.iter())));
            self.list.last_mut().into_iter().for_each(|issue| issue.spares_built_in = true);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.list.is_empty()
    }

    /// Applies `rule` inside a group of fields.
    pub fn inside(&mut self, field: &'static str, rule: impl FnOnce(&mut Issues)) {
        let depth = self.within.len();
        self.within.extend(steps(field));
        rule(self);
        self.within.truncate(depth);
    }

    /// Applies `rule` inside one entry of a list.
    pub fn entry(&mut self, list: &'static str, nth: usize, rule: impl FnOnce(&mut Issues)) {
        self.inside(list, |issues| {
            issues.within.push(PathStep::Entry(nth));
            rule(issues);
        });
    }

    pub fn each<'a, T>(&mut self, list: &'static str, entries: &'a [T], mut rule: impl FnMut(&'a T, &mut Issues)) {
        entries.iter().enumerate().for_each(|(nth, entry)| self.entry(list, nth, |issues| rule(entry, issues)));
    }
}

fn steps(field: &'static str) -> impl Iterator<Item = PathStep> {
    field.split_terminator('.').map(PathStep::Field)
}

/// Runs rules, and reports their issues as diagnostics.
pub struct Checker<'a> {
    pub sources: &'a [Source],
    pub errors: &'a mut DiagnosticList,
}

impl Checker<'_> {
    /// An issue in an inherited field is reported at the inheriting definition, unless its parent has it too.
    pub fn each<'t, T, Raw: Definition>(
        &mut self,
        table: &'t [T],
        raw_table: &[Raw],
        mut rule: impl FnMut(&'t T, &mut Issues),
    ) {
        let mut located: Vec<(bool, Span, Span, String)> = Vec::new();
        for (definition, raw) in table.iter().zip(raw_table) {
            if located.len() >= MAX_DIAGNOSTICS {
                break;
            }
            let mut issues = Issues::default();
            rule(definition, &mut issues);
            if issues.is_empty() {
                continue;
            }
            let id = raw.header().name.span;
            let extent = id.definition(self.sources);
            located.extend(issues.list.into_iter().filter_map(|Issue { path, message, spares_built_in }| {
                let span = raw.locate(&path).unwrap_or(id);
                let is_spared = spares_built_in && span.source(self.sources).is_some_and(|it| it.pack == 0);
                (!is_spared).then_some((!extent.contains(span), id, span, message))
            }));
        }
        located.sort();
        let mut seen = BTreeSet::new();
        for (inherited, id, span, message) in located {
            match (seen.insert((span, message.clone())), inherited) {
                (true, true) => self.errors.add_with(message, id, span, "it inherits this"),
                (true, false) => self.errors.add(message, span),
                (false, _) => {}
            }
        }
    }
}
