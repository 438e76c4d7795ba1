//! Faults in content, shown with their file, line, column and source line.

use super::source::Source;
use super::syntax::{item_length, items};
use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use std::collections::BTreeSet;
use std::fmt;
use std::ops::Range;

/// Enough to mend a pack from, and a bound on the work that a broken one can cause.
pub const MAX_FAULTS: usize = 100;

/// A longer line is not quoted.
const MAX_QUOTED_BYTES: usize = 4000;

/// A stretch of source text, held as its address. That lets a value learn its place from the slice that the parser
/// lends it, and the sources outlive all places.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    address: usize,
    length: usize,
    marks: Marks,
}

/// How much is marked of what stands at a place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Marks {
    #[default]
    Itself,
    /// It is a key, and its value is marked too.
    Field,
    /// It is the first key of a group, and the brackets are marked with all between them.
    Group,
}

impl Place {
    pub fn of(slice: &str) -> Place {
        Place { address: slice.as_ptr().addr(), length: slice.len(), marks: Marks::Itself }
    }

    pub fn of_field(key: &str) -> Place {
        Place { marks: Marks::Field, ..Place::of(key) }
    }

    pub fn of_group(first_key: &str) -> Place {
        Place { marks: Marks::Group, ..Place::of(first_key) }
    }

    pub fn holds(self, other: Place) -> bool {
        (self.address..self.address + self.length).contains(&other.address)
    }

    /// The whole definition that this is in.
    pub fn definition(self, sources: &[Source]) -> Place {
        let Some((source, _)) = self.locate(sources) else { return self };
        let mut definitions = items(&source.text).into_iter().map(|item| Place::of(&source.text[item]));
        definitions.find(|definition| definition.holds(self)).unwrap_or(self)
    }

    fn locate(self, sources: &[Source]) -> Option<(&Source, Range<usize>)> {
        let (source, mut start) = sources.iter().find_map(|source| {
            let start = self.address.checked_sub(source.text.as_ptr().addr())?;
            (start + self.length <= source.text.len()).then_some((source, start))
        })?;
        if self.marks == Marks::Group {
            start = source.text[..start].trim_end().strip_suffix('(').map_or(start, str::len);
        }
        let length = if self.marks == Marks::Itself { self.length } else { item_length(&source.text[start..]) };
        Some((source, start..start + length))
    }
}

#[derive(Default, PartialEq, Eq, PartialOrd, Ord)]
struct Fault {
    message: String,
    place: Place,
    /// Another place that bears on it, and how.
    see_also: Option<(Place, &'static str)>,
    /// Of a fault of a whole file or folder.
    path: Option<String>,
}

/// Faults as they are found. A fault that many definitions inherit is kept once.
#[derive(Default)]
pub struct FaultList(BTreeSet<Fault>);

impl FaultList {
    pub fn add(&mut self, message: String, place: Place) {
        self.keep(Fault { message, place, ..Fault::default() });
    }

    pub fn add_with(&mut self, message: String, place: Place, other: Place, label: &'static str) {
        self.keep(Fault { message, place, see_also: Some((other, label)), path: None });
    }

    /// Whether a fault at this place would be the first there, and be kept.
    pub fn is_news(&self, place: Place) -> bool {
        !self.is_full() && self.0.iter().all(|fault| fault.place != place)
    }

    /// A fault of a whole file or folder.
    pub fn add_for_path(&mut self, path: &str, message: impl fmt::Display) {
        self.keep(Fault { message: message.to_string(), path: Some(path.into()), ..Fault::default() });
    }

    fn keep(&mut self, fault: Fault) {
        if !self.is_full() {
            self.0.insert(fault);
        }
    }

    /// No more are kept.
    pub fn is_full(&self) -> bool {
        self.0.len() >= MAX_FAULTS
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Fails if any fault has been found.
    pub fn settle(&self, sources: &[Source]) -> Result<(), Faults> {
        if self.0.is_empty() { Ok(()) } else { Err(Faults(self.describe(Severity::Error, sources))) }
    }

    pub fn describe(&self, severity: Severity, sources: &[Source]) -> Vec<Diagnostic> {
        let mut described: Vec<_> = self.0.iter().map(|fault| describe(fault, severity, sources)).collect();
        described.sort_by(|a, b| (&a.path, a.line, a.column).cmp(&(&b.path, b.line, b.column)));
        described
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    Error,
    Warning,
}

/// One fault, for a window, an editor or a terminal.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Diagnostic {
    pub severity: Severity,
    pub path: String,
    /// Both count from 1, and columns are letters.
    pub line: usize,
    pub column: usize,
    pub message: String,
    /// All of that with the source line, as plain text for a fixed-width font.
    pub rendered: String,
}

/// The line that a place starts on.
struct Quote<'a> {
    path: &'a str,
    line: usize,
    text: &'a str,
    marked: Range<usize>,
}

impl<'a> Quote<'a> {
    fn of(place: Place, sources: &'a [Source]) -> Option<Quote<'a>> {
        let (source, span) = place.locate(sources)?;
        let start = source.text[..span.start].rfind('\n').map_or(0, |newline| newline + 1);
        let text = source.text[start..].split('\n').next()?;
        let line = 1 + source.text[..start].bytes().filter(|byte| *byte == b'\n').count();
        Some(Quote { path: &source.path, line, text, marked: span.start - start..text.len().min(span.end - start) })
    }

    fn column(&self) -> usize {
        1 + self.text[..self.marked.start].chars().count()
    }

    fn add_to(&self, group: Group<'a>, label: Option<&'static str>) -> Group<'a> {
        if self.text.is_empty() || self.text.len() > MAX_QUOTED_BYTES {
            return group.element(Origin::path(self.path).line(self.line).char_column(self.column()));
        }
        let mark = AnnotationKind::Primary.span(self.marked.clone()).label(label);
        group.element(Snippet::source(self.text).line_start(self.line).path(self.path).annotation(mark))
    }
}

fn describe(fault: &Fault, severity: Severity, sources: &[Source]) -> Diagnostic {
    let path = fault.path.as_deref().unwrap_or_default();
    let quote = Quote::of(fault.place, sources).unwrap_or(Quote { path, line: 1, text: "", marked: 0..0 });
    let level = if severity == Severity::Error { Level::ERROR } else { Level::WARNING };
    let mut group = quote.add_to(Group::with_title(level.primary_title(fault.message.as_str())), None);
    if let Some((other, label)) = fault.see_also.and_then(|(other, label)| Some((Quote::of(other, sources)?, label))) {
        group = other.add_to(group, Some(label));
    }
    Diagnostic {
        severity,
        path: quote.path.into(),
        line: quote.line,
        column: quote.column(),
        message: fault.message.clone(),
        rendered: Renderer::plain().render(&[group]),
    }
}

/// Everything that is wrong with a set of packs. It displays as plain text, without terminal colours.
#[derive(Clone, Debug)]
pub struct Faults(pub Vec<Diagnostic>);

impl fmt::Display for Faults {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.0.len() {
            1 => write!(out, "the content has 1 fault")?,
            MAX_FAULTS => write!(out, "the content has {MAX_FAULTS} faults or more")?,
            count => write!(out, "the content has {count} faults")?,
        }
        self.0.iter().try_for_each(|fault| write!(out, "\n\n{}", fault.rendered))
    }
}

impl std::error::Error for Faults {}

/// The known name that `typed` is most likely a slip for.
pub fn nearest_name<'a>(typed: &str, known: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    const MIN_LIKENESS: f64 = 0.5;
    const MAX_LETTERS: usize = 64;
    let comparable = |name: &str| name.chars().take(MAX_LETTERS).collect::<String>().to_lowercase();
    let typed = comparable(typed);
    let scored = known.map(|name| (strsim::normalized_damerau_levenshtein(&typed, &comparable(name)), name));
    scored.filter(|(likeness, _)| *likeness >= MIN_LIKENESS).max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, name)| name)
}
