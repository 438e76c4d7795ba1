//! Warns of slips in a translation, by comparing its lines with the game's own.

use crate::content::findings::Findings;
use crate::content::{Catalog, EffectId, Pack, SoundId, Text, list_definitions, nearest_name};
use std::collections::{BTreeMap, BTreeSet};

/// The blanks of each of the game's own lines, by id.
pub type Originals = BTreeMap<String, BTreeSet<String>>;

pub fn originals() -> Originals {
    let lines = list_definitions(&[Pack::BuiltIn]).into_iter().filter(|it| it.kind == "Text");
    lines.map(|line| (line.id.clone(), blanks(line.text()))).collect()
}

/// The slots of controls that have no `control.` line, because they cannot be rebound.
const FIXED_SLOTS: [&str; 11] = [
    "zoom",
    "click",
    "put-down",
    "menu",
    "confirm",
    "cancel",
    "delete",
    "command",
    "sideways",
    "page-previous",
    "page-next",
];

/// The blanks that become the name of a key or a button, in any line or objective.
pub fn control_slots(originals: &Originals) -> BTreeSet<String> {
    originals.keys().filter_map(|id| id.strip_prefix("control.")).chain(FIXED_SLOTS).map(String::from).collect()
}

pub fn blanks(text: &str) -> BTreeSet<String> {
    text.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0.to_owned())).collect()
}

fn suggestion<'a>(typed: &str, known: impl Iterator<Item = &'a String>) -> String {
    nearest_name(typed, known.map(String::as_str)).map(|near| format!("; did you mean `{near}`?")).unwrap_or_default()
}

pub fn unknown_control(blank: &str, controls: &BTreeSet<String>) -> String {
    format!("the game does not fill in `{{{blank}}}`: no control has that name{}", suggestion(blank, controls.iter()))
}

pub fn line(catalog: &Catalog, originals: &Originals, controls: &BTreeSet<String>, line: &Text, found: &mut Findings) {
    let Text { id, says } = line;
    let Some(wanted) = originals.get(id) else {
        match id.strip_prefix("caption.") {
            Some(heard) if EffectId::named(catalog, heard).is_some() || SoundId::named(catalog, heard).is_some() => {}
            Some(heard) => {
                let known = catalog.effects.iter().map(|it| &it.id).chain(catalog.sounds.iter().map(|it| &it.id));
                found.add(
                    "",
                    format_args!("there is no effect or sound `{heard}` to caption{}", suggestion(heard, known)),
                );
            }
            None => found.add("", format_args!("the game shows no line `{id}`{}", suggestion(id, originals.keys()))),
        }
        return;
    };
    // A line may leave a blank out, or name a further control. To do both at once is a slip.
    let given = blanks(says);
    if let Some((strange, missing)) = given.difference(wanted).next().zip(wanted.difference(&given).next()) {
        found.add("says", format_args!("this has `{{{strange}}}` where the game fills in `{{{missing}}}`"));
    } else if let Some(strange) = given.difference(wanted).find(|blank| !controls.contains(*blank)) {
        found.add("says", unknown_control(strange, controls));
    }
}
