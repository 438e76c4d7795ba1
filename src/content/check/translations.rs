//! Warns of mistakes in a translation, by comparing its lines with the game's own.

use crate::content::load::Issues;
use crate::content::{Catalog, EffectId, Pack, SoundId, Text, list_definitions, source::did_you_mean};
use std::collections::{BTreeMap, BTreeSet};

/// The placeholders of each built-in line, by id.
pub type BuiltInPlaceholders = BTreeMap<String, BTreeSet<String>>;

pub fn built_in() -> BuiltInPlaceholders {
    let lines = list_definitions(&[Pack::BuiltIn]).into_iter().filter(|it| it.kind == "Text");
    lines.map(|line| (line.id.clone(), placeholders(line.text()))).collect()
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

/// The placeholders that become the name of a key or a button, in any line or objective.
pub fn control_slots(built_in: &BuiltInPlaceholders) -> BTreeSet<String> {
    built_in.keys().filter_map(|id| id.strip_prefix("control.")).chain(FIXED_SLOTS).map(String::from).collect()
}

pub fn placeholders(text: &str) -> BTreeSet<String> {
    text.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0.to_owned())).collect()
}

pub fn unknown_control(blank: &str, controls: &BTreeSet<String>) -> String {
    format!("the game does not fill in `{{{blank}}}`: no control has that name{}", did_you_mean(blank, controls.iter()))
}

pub fn line(
    catalog: &Catalog,
    built_in: &BuiltInPlaceholders,
    controls: &BTreeSet<String>,
    line: &Text,
    issues: &mut Issues,
) {
    let Text { id, says } = line;
    let Some(wanted) = built_in.get(id) else {
        match id.strip_prefix("caption.") {
            Some(heard) if EffectId::named(catalog, heard).is_some() || SoundId::named(catalog, heard).is_some() => {}
            Some(heard) => {
                let known = catalog.effects.iter().map(|it| &it.id).chain(catalog.sounds.iter().map(|it| &it.id));
                issues.add(
                    "",
                    format_args!("there is no effect or sound `{heard}` to caption{}", did_you_mean(heard, known)),
                );
            }
            None => issues.add("", format_args!("the game shows no line `{id}`{}", did_you_mean(id, built_in.keys()))),
        }
        return;
    };
    // A line may leave a placeholder out, or name another control. Doing both suggests a typo.
    let given = placeholders(says);
    if let Some((strange, missing)) = given.difference(wanted).next().zip(wanted.difference(&given).next()) {
        issues.add("says", format_args!("this has `{{{strange}}}` where the game fills in `{{{missing}}}`"));
    } else if let Some(strange) = given.difference(wanted).find(|blank| !controls.contains(*blank)) {
        issues.add("says", unknown_control(strange, controls));
    }
}
