//! Faults in content, shown with their file, line, column and source line.

use super::source::Source;
use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use std::collections::BTreeSet;
use std::fmt;

/// Enough to mend a pack from, and a bound on the work that a broken one can cause.
const MAX_FAULTS: usize = 100;

/// A stretch of source text, held as its address. That lets a value learn its place from the slice that the parser
/// lends it, and the sources outlive all places.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    address: usize,
    length: usize,
}

impl Place {
    pub fn of(slice: &str) -> Place {
        Place { address: slice.as_ptr().addr(), length: slice.len() }
    }

    fn locate(self, sources: &[Source]) -> Option<(&Source, std::ops::Range<usize>)> {
        sources.iter().find_map(|source| {
            let start = self.address.checked_sub(source.text.as_ptr().addr())?;
            (start + self.length <= source.text.len()).then_some((source, start..start + self.length))
        })
    }
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Fault {
    message: String,
    place: Place,
    first_seen: Option<Place>,
}

/// Faults as they are found. A fault that many definitions inherit is kept once.
#[derive(Default)]
pub struct FaultList(BTreeSet<Fault>);

impl FaultList {
    pub fn add(&mut self, message: String, place: Place) {
        self.keep(Fault { message, place, first_seen: None });
    }

    pub fn twice(&mut self, message: String, first: Place, place: Place) {
        self.keep(Fault { message, place, first_seen: Some(first) });
    }

    /// A fault of a whole file or folder.
    pub fn add_for_path(&mut self, path: &str, message: impl fmt::Display) {
        self.add(format!("{path}:1:1: {message}"), Place::default());
    }

    fn keep(&mut self, fault: Fault) {
        if self.0.len() < MAX_FAULTS {
            self.0.insert(fault);
        }
    }

    /// Fails if any fault has been found.
    pub fn settle(&self, sources: &[Source]) -> Result<(), Faults> {
        let mut faults: Vec<_> = self.0.iter().collect();
        faults.sort_by_key(|fault| fault.place.locate(sources).map(|(source, span)| (&source.path, span.start)));
        let shown: Vec<String> = faults.iter().map(|fault| show(fault, sources)).collect();
        if shown.is_empty() { Ok(()) } else { Err(Faults(shown)) }
    }
}

fn show(fault: &Fault, sources: &[Source]) -> String {
    let snippet = |place: Place, label: Option<&'static str>| {
        let (source, span) = place.locate(sources)?;
        let mark = AnnotationKind::Primary.span(span).label(label);
        Some(Snippet::source(&*source.text).path(source.path.as_str()).annotation(mark))
    };
    let snippets = [snippet(fault.place, None), fault.first_seen.and_then(|first| snippet(first, Some("first here")))];
    let group = Level::ERROR.primary_title(fault.message.as_str()).elements(snippets.into_iter().flatten());
    Renderer::plain().render(&[group])
}

/// Everything that is wrong with a set of packs, ready to print.
#[derive(Debug)]
pub struct Faults(Vec<String>);

impl fmt::Display for Faults {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let count = match self.0.len() {
            1 => "1 fault".to_owned(),
            MAX_FAULTS => format!("{MAX_FAULTS} faults or more"),
            count => format!("{count} faults"),
        };
        write!(out, "the content has {count}\n\n{}", self.0.join("\n\n"))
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
