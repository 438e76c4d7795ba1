//! Warns of slips in a translation, by comparing its lines with the game's own.

use crate::content::findings::Findings;
use crate::content::{Pack, Text, list_definitions, nearest_name};
use std::collections::{BTreeMap, BTreeSet};

/// The blanks of each of the game's own lines, by id.
pub type Originals = BTreeMap<String, BTreeSet<String>>;

pub fn originals() -> Originals {
    let lines = list_definitions(&[Pack::BuiltIn]).into_iter().filter(|it| it.kind == "Text");
    lines.map(|line| (line.id.clone(), blanks(line.text()))).collect()
}

fn blanks(text: &str) -> BTreeSet<String> {
    text.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0.to_owned())).collect()
}

pub fn line(originals: &Originals, Text { id, says }: &Text, found: &mut Findings) {
    let Some(wanted) = originals.get(id) else {
        let near = nearest_name(id, originals.keys().map(String::as_str));
        let hint = near.map(|near| format!("; did you mean `{near}`?")).unwrap_or_default();
        return found.add("", format_args!("the game shows no line `{id}`{hint}"));
    };
    // A line may leave a blank out, or name a further control. To do both at once is a slip.
    let given = blanks(says);
    if let Some((strange, missing)) = given.difference(wanted).next().zip(wanted.difference(&given).next()) {
        found.add("says", format_args!("this has `{{{strange}}}` where the game fills in `{{{missing}}}`"));
    }
}
