//! Warns of mistakes in a translation, by comparing its lines with the game's own.

use crate::content::load::Issues;
use crate::content::{Catalog, EffectId, Pack, SoundId, Text, list_definitions, source::did_you_mean};
use std::collections::{BTreeMap, BTreeSet};

/// The slots of controls that have no `control.` line, because they cannot be rebound.
const FIXED_SLOTS: &str = "zoom click put-down menu confirm cancel delete command sideways page-previous page-next";

/// The placeholders that the game fills in.
pub struct BuiltInText {
    /// Those of each line, by its id.
    placeholders: BTreeMap<String, BTreeSet<String>>,
    /// Those that become the name of a key or a button, in any line or objective.
    pub controls: BTreeSet<String>,
}

impl BuiltInText {
    pub fn read() -> BuiltInText {
        let lines = list_definitions(&[Pack::BuiltIn]).into_iter().filter(|it| it.kind == "Text");
        let placeholders = BTreeMap::from_iter(lines.map(|line| (line.id.clone(), placeholders(line.text()))));
        let rebindable = placeholders.keys().filter_map(|id| id.strip_prefix("control."));
        let controls = rebindable.chain(FIXED_SLOTS.split(' ')).map(String::from).collect();
        BuiltInText { placeholders, controls }
    }
}

pub fn placeholders(text: &str) -> BTreeSet<String> {
    text.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0.to_owned())).collect()
}

pub fn unknown_control(blank: &str, controls: &BTreeSet<String>) -> String {
    format!("the game does not fill in `{{{blank}}}`: no control has that name{}", did_you_mean(blank, controls.iter()))
}

pub fn line(catalog: &Catalog, built_in: &BuiltInText, Text { id, says }: &Text, issues: &mut Issues) {
    let BuiltInText { placeholders: lines, controls } = built_in;
    let Some(wanted) = lines.get(id) else {
        match id.strip_prefix("caption.") {
            Some(heard) if EffectId::named(catalog, heard).is_some() || SoundId::named(catalog, heard).is_some() => {}
            Some(heard) => {
                let known = catalog.effects.iter().map(|it| &it.id).chain(catalog.sounds.iter().map(|it| &it.id));
                let hint = did_you_mean(heard, known);
                issues.add("", format_args!("there is no effect or sound `{heard}` to caption{hint}"));
            }
            None => issues.add("", format_args!("the game shows no line `{id}`{}", did_you_mean(id, lines.keys()))),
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
