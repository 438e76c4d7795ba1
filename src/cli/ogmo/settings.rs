//! A building's `recipe` and `filter`, as the values of an Ogmo entity.

use crate::content::{Building, Catalog, ResourceId};
use serde_json::{Value, json};

/// The choice that leaves `recipe` out.
const MAIN_RECIPE: &str = "(main)";

/// Those that a design can have.
pub fn templates(design: &Building) -> impl Iterator<Item = Value> {
    let choices = Vec::from_iter([MAIN_RECIPE].into_iter().chain(design.alternatives.iter().map(|it| &*it.id)));
    let recipe = json!({ "name": "recipe", "definition": "Enum", "display": 0, "defaults": 0, "choices": choices });
    let filter = json!({
        "name": "filter", "definition": "String", "display": 0, "defaults": "", "maxLength": 0, "trimWhitespace": true,
    });
    (choices.len() > 1).then_some(recipe).into_iter().chain(design.relay.is_some().then_some(filter))
}

/// As RON, or `None` for the default; or else why it does not fit.
pub fn recipe(design: Option<&Building>, value: &Value) -> Result<Option<String>, String> {
    // A project gives the default of a choice by its position.
    if *value == 0 || *value == MAIN_RECIPE {
        return Ok(None);
    }
    let chosen = design.iter().flat_map(|design| &design.alternatives).find(|it| *value == it.id);
    chosen.map(|it| ron::to_string(&it.id).ok()).ok_or_else(|| format!("it has no recipe {value}"))
}

/// As `recipe`. The value is resource ids, with commas or spaces between them.
pub fn filter(catalog: &Catalog, design: Option<&Building>, value: &Value) -> Result<Option<String>, String> {
    design.and_then(|design| design.relay.as_ref()).ok_or("only a mast has a filter")?;
    let typed = value.as_str().ok_or_else(|| format!("{value} is not a list of resources"))?;
    let quoted = |id: &str| {
        ResourceId::named(catalog, id)
            .map(|_| format!("\"{id}\""))
            .ok_or_else(|| format!("there is no resource `{id}`"))
    };
    let ids: Vec<String> =
        typed.split([',', ' ', '"']).filter(|id| !id.is_empty()).map(quoted).collect::<Result<_, _>>()?;
    Ok((!ids.is_empty()).then(|| format!("[{}]", ids.join(", "))))
}
