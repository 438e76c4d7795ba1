use crate::math::Ticks;
use crate::sim::Rules;
use crate::sim::factory::construction::revise;
use crate::sim::factory::data::*;
use crate::sim::factory::production::ProductionContext;

/// A switch sends a building's goods back to a store, so it looks at its condition only this often.
const SWITCH_TICKS: Ticks = 5 * UPDATE_TICKS;

/// Gives each building that is due the recipe that its condition chooses.
pub fn switch_recipes(rules: Rules, context: &ProductionContext, factory: &mut Factory) {
    if factory.now.0 % SWITCH_TICKS >= UPDATE_TICKS {
        return;
    }
    let switched = |row: &BuildingRow| {
        let settings = factory.buildings.settings(*row);
        let (condition, info) = (settings.condition.as_ref()?, &factory.buildings.info[*row]);
        let id = &condition.recipes.as_ref()?[usize::from(!context.holds(factory, condition))];
        let recipe = BuildingSettings::find_alternative(rules.catalog[info.prefab].building.as_ref()?, id).unwrap_or(0);
        (recipe != settings.recipe).then(|| (info.id, info.planned, BuildingSettings { recipe, ..settings.clone() }))
    };
    for (id, planned, settings) in Vec::from_iter(factory.index.due(factory.now).iter().filter_map(switched)) {
        revise(factory, rules, id, planned, settings);
    }
}
