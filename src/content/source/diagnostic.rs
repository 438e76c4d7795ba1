//! Errors and warnings in content, shown with their file, line, column and source line.

use super::Source;
use super::syntax::{item_length, items};
use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use std::collections::BTreeSet;
use std::fmt;
use std::ops::Range;

/// Enough to fix a pack from, and a bound on the work that a broken one can cause.
pub const MAX_DIAGNOSTICS: usize = 100;

/// A longer line is not quoted.
const MAX_QUOTED_BYTES: usize = 4000;

/// A range of source text, held as its address. That lets a value get its span from the slice that the parser
/// lends it. The sources outlive all spans.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Span {
    address: usize,
    length: usize,
    extent: Extent,
}

/// How much text is underlined for a span.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Extent {
    #[default]
    Itself,
    /// A field's key and its value.
    Field,
    /// The whole bracketed group whose first key this is.
    Group,
}

impl Span {
    pub fn of(slice: &str) -> Span {
        Span { address: slice.as_ptr().addr(), length: slice.len(), extent: Extent::Itself }
    }

    pub fn of_field(key: &str) -> Span {
        Span { extent: Extent::Field, ..Span::of(key) }
    }

    pub fn of_group(first_key: &str) -> Span {
        Span { extent: Extent::Group, ..Span::of(first_key) }
    }

    pub fn contains(self, other: Span) -> bool {
        (self.address..self.address + self.length).contains(&other.address)
    }

    /// The whole definition that this is in.
    pub fn definition(self, sources: &[Source]) -> Span {
        let Some((source, _)) = self.locate(sources) else { return self };
        let mut definitions = items(&source.text).into_iter().map(|item| Span::of(&source.text[item]));
        definitions.find(|definition| definition.contains(self)).unwrap_or(self)
    }

    pub fn source(self, sources: &[Source]) -> Option<&Source> {
        self.locate(sources).map(|(source, _)| source)
    }

    pub fn locate(self, sources: &[Source]) -> Option<(&Source, Range<usize>)> {
        let (source, mut start) = sources.iter().find_map(|source| {
            let start = self.address.checked_sub(source.text.as_ptr().addr())?;
            (start + self.length <= source.text.len()).then_some((source, start))
        })?;
        if self.extent == Extent::Group {
            start = source.text[..start].trim_end().strip_suffix('(').map_or(start, str::len);
        }
        let length = if self.extent == Extent::Itself { self.length } else { item_length(&source.text[start..]) };
        Some((source, start..start + length))
    }
}

#[derive(Default, PartialEq, Eq, PartialOrd, Ord)]
struct Pending {
    message: String,
    span: Span,
    /// A related span, and its label.
    see_also: Option<(Span, &'static str)>,
    /// Set if it is about a whole file or folder.
    path: Option<String>,
}

/// Errors or warnings as they are found. One that many definitions inherit is kept once.
#[derive(Default)]
pub struct DiagnosticList(BTreeSet<Pending>);

impl DiagnosticList {
    pub fn add(&mut self, message: String, span: Span) {
        self.keep(Pending { message, span, ..Pending::default() });
    }

    pub fn add_with(&mut self, message: String, span: Span, other: Span, label: &'static str) {
        self.keep(Pending { message, span, see_also: Some((other, label)), path: None });
    }

    /// Whether an error at this span would be the first there, and be kept.
    pub fn is_first_at(&self, span: Span) -> bool {
        !self.is_full() && self.0.iter().all(|pending| pending.span != span)
    }

    /// For a whole file or folder.
    pub fn add_for_path(&mut self, path: &str, message: impl fmt::Display) {
        self.keep(Pending { message: message.to_string(), path: Some(path.into()), ..Pending::default() });
    }

    fn keep(&mut self, pending: Pending) {
        if !self.is_full() {
            self.0.insert(pending);
        }
    }

    /// No more are kept.
    pub fn is_full(&self) -> bool {
        self.0.len() >= MAX_DIAGNOSTICS
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Fails if anything has been added.
    pub fn to_result(&self, sources: &[Source]) -> Result<(), Faults> {
        if self.0.is_empty() { Ok(()) } else { Err(Faults(self.describe(Severity::Error, sources))) }
    }

    pub fn describe(&self, severity: Severity, sources: &[Source]) -> Vec<Diagnostic> {
        let mut described: Vec<_> = self.0.iter().map(|pending| describe(pending, severity, sources)).collect();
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

/// One error or warning, for a window, an editor or a terminal.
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

/// The line that a span starts on.
struct Excerpt<'a> {
    path: &'a str,
    line: usize,
    text: &'a str,
    marked: Range<usize>,
}

impl<'a> Excerpt<'a> {
    fn of(span: Span, sources: &'a [Source]) -> Option<Excerpt<'a>> {
        let (source, range) = span.locate(sources)?;
        let start = source.text[..range.start].rfind('\n').map_or(0, |newline| newline + 1);
        let text = source.text[start..].split('\n').next()?;
        let line = 1 + source.text[..start].bytes().filter(|byte| *byte == b'\n').count();
        Some(Excerpt { path: &source.path, line, text, marked: range.start - start..text.len().min(range.end - start) })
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

fn describe(pending: &Pending, severity: Severity, sources: &[Source]) -> Diagnostic {
    let path = pending.path.as_deref().unwrap_or_default();
    let excerpt = Excerpt::of(pending.span, sources).unwrap_or(Excerpt { path, line: 1, text: "", marked: 0..0 });
    let level = if severity == Severity::Error { Level::ERROR } else { Level::WARNING };
    let mut group = excerpt.add_to(Group::with_title(level.primary_title(pending.message.as_str())), None);
    let see_also = pending.see_also.and_then(|(other, label)| Some((Excerpt::of(other, sources)?, label)));
    if let Some((other, label)) = see_also {
        group = other.add_to(group, Some(label));
    }
    Diagnostic {
        severity,
        path: excerpt.path.into(),
        line: excerpt.line,
        column: excerpt.column(),
        message: pending.message.clone(),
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
            MAX_DIAGNOSTICS => write!(out, "the content has {MAX_DIAGNOSTICS} faults or more")?,
            count => write!(out, "the content has {count} faults")?,
        }
        self.0.iter().try_for_each(|pending| write!(out, "\n\n{}", pending.rendered))
    }
}

impl std::error::Error for Faults {}

/// The known name that `typed` is most likely a typo of.
pub fn nearest_name<'a>(typed: &str, known: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    const MIN_LIKENESS: f64 = 0.5;
    const MAX_LETTERS: usize = 64;
    let comparable = |name: &str| name.chars().take(MAX_LETTERS).collect::<String>().to_lowercase();
    let typed = comparable(typed);
    let scored = known.map(|name| (strsim::normalized_damerau_levenshtein(&typed, &comparable(name)), name));
    scored.filter(|(likeness, _)| *likeness >= MIN_LIKENESS).max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, name)| name)
}

/// The end of a message about an unknown name. It is empty if no known name is near.
pub fn did_you_mean<'a>(typed: &str, known: impl Iterator<Item = &'a String>) -> String {
    nearest_name(typed, known.map(String::as_str)).map(|near| format!("; did you mean `{near}`?")).unwrap_or_default()
}
