//! Carries the build tools over to a catalog in which definitions have come or gone.

use super::prelude::*;
use crate::build_tools::{Action, Blueprint, Tool, Tools};

/// Every plan means in one what it means in the other.
pub fn has_same_indices(before: &Catalog, after: &Catalog) -> bool {
    fn meaning(prefab: &Prefab) -> (&str, bool, Vec<&str>) {
        let recipes = prefab.building.iter().flat_map(BuildingSettings::recipes).map(|recipe| recipe.id.as_str());
        (&prefab.id, prefab.is_buildable(), recipes.collect())
    }
    before.prefabs.iter().map(meaning).eq(after.prefabs.iter().map(meaning))
        && before.resources.iter().map(|it| &it.id).eq(after.resources.iter().map(|it| &it.id))
}

/// The tool and the clipboard keep what still exists. True if there was a history, which is lost.
pub fn renumber_tools(tools: &mut Tools, before: &Sim, after: &Sim) -> bool {
    let mut old = std::mem::take(tools);
    (tools.overlay, tools.speed) = (old.overlay, old.speed);
    let (tool, selection) = (std::mem::take(&mut old.tool), old.selection().clone());
    old.act(before, Action::Paste);
    tools.act(after, Action::Take(renumber_tool(&old.tool, before.catalog(), after.catalog()).unwrap_or_default()));
    tools.select(after, selection);
    tools.tool = renumber_tool(&tool, before.catalog(), after.catalog()).unwrap_or_default();
    old.can(&Action::Undo) || old.can(&Action::Redo)
}

fn renumber_tool(tool: &Tool, before: &Catalog, after: &Catalog) -> Option<Tool> {
    let resource = |id: ResourceId| ResourceId::named(after, &before[id].id);
    let plan = |Plan { prefab: old, level, settings, turns }: &Plan| {
        let prefab = PrefabId::named(after, &before[*old].id).filter(|it| after[*it].is_buildable())?;
        let recipe = match settings.alternative(before[*old].building.as_ref()?) {
            Some(id) => BuildingSettings::find_alternative(after[prefab].building.as_ref()?, id)?,
            None => 0,
        };
        let mut settings = BuildingSettings { recipe, ..settings.clone() };
        settings.retain_resources(|id| resource(id).is_some());
        settings.resources_mut().for_each(|id| *id = resource(*id).unwrap_or(*id));
        Some(Plan { prefab, level: *level, settings, turns: *turns })
    };
    Some(match tool {
        Tool::Place(old) => Tool::Place(plan(old)?),
        Tool::Pin(id) => Tool::Pin(resource(*id)?),
        Tool::Paste(old) => {
            let mut blueprint: Blueprint = old.clone();
            for part in &mut blueprint.parts {
                part.plan = plan(&part.plan)?;
                part.pins = part.pins.iter().filter_map(|(id, tile)| Some((resource(*id)?, *tile))).collect();
            }
            Tool::Paste(blueprint)
        }
        other => other.clone(),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::tests::yard;
    use crate::sim::{Condition, Sensor};

    #[test]
    fn a_filter_and_a_condition_keep_their_goods_and_lose_those_that_are_gone() {
        let goods = |id: &str| format!(r##"Resource(id: "{id}", name: "Goods", colour: "#ffffff"),"##);
        let [before, after] = [goods("aaa") + &goods("zzz"), goods("zzz")].map(|more| yard(&[], "", &more));
        let mast = |sim: &Sim, filter: &[&str], watched: Option<&str>| {
            let watch =
                |id| Condition { sensor: Sensor::Stock(sim.resource(id)), is_under: true, threshold: 5, recipes: None };
            let filter = filter.iter().map(|id| sim.resource(id)).collect();
            let settings = BuildingSettings { filter, condition: watched.map(watch), ..BuildingSettings::default() };
            Tool::Place(Plan { settings, ..Plan::new(sim.prefab("mast")) })
        };
        for (watched, kept) in [("zzz", Some("zzz")), ("aaa", None)] {
            let tool = mast(&before, &["aaa", "zzz"], Some(watched));
            assert_eq!(renumber_tool(&tool, before.catalog(), after.catalog()), Some(mast(&after, &["zzz"], kept)));
        }
    }
}
