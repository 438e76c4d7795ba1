//! Where each good comes from, and where it goes.

use crate::content::{Building, Catalog, Goods, Prefab, Recipe};
use crate::math::TICKS_PER_SECOND;
use crate::sim::BuildingSettings;
use serde::Serialize;
use std::collections::BTreeSet;

#[derive(Default, Serialize)]
pub struct Good<'a> {
    pub id: &'a str,
    pub name: &'a str,
    pub made_by: Vec<Flow<'a>>,
    /// Prefabs.
    pub salvage_of: BTreeSet<&'a str>,
    /// Sectors whose towers yield it; or scenarios, for legs that are in none.
    pub material_of: BTreeSet<&'a str>,
    /// Tunings under which it drifts in spans.
    pub drift_of: BTreeSet<&'a str>,
    /// Scenarios.
    pub stock_of: BTreeSet<&'a str>,
    /// Triggers.
    pub given_by: BTreeSet<&'a str>,
    pub used_by: Vec<Flow<'a>>,
    /// Buildings.
    pub cost_of: BTreeSet<&'a str>,
    pub upgrades: BTreeSet<&'a str>,
    /// Sectors.
    pub order_of: BTreeSet<&'a str>,
    pub upkeep_of: BTreeSet<&'a str>,
}

/// What one floor of a building makes or uses of a good, at full speed on plain ground.
#[derive(Serialize)]
pub struct Flow<'a> {
    pub building: &'a str,
    /// The id of an alternative; empty for its main recipe, and for a guard.
    pub recipe: &'a str,
    /// `None` if the player cannot place it.
    pub tier: Option<u8>,
    pub per_minute: f64,
}

/// To a thousandth, which hides the error of single precision.
pub fn rounded(value: impl Into<f64>) -> f64 {
    (value.into() * 1000.0).round() / 1000.0
}

pub fn alternative_id(nth: usize, recipe: &Recipe) -> &str {
    if nth == 0 { "" } else { &recipe.id }
}

type Names<'a> = for<'g> fn(&'g mut Good<'a>) -> &'g mut BTreeSet<&'a str>;

fn note<'a>(all: &mut [Good<'a>], goods: &Goods, list: Names<'a>, id: &'a str) {
    goods.iter().for_each(|(good, _)| _ = list(&mut all[good.index()]).insert(id));
}

/// In the catalog's order.
pub fn all(catalog: &Catalog) -> Vec<Good<'_>> {
    let mut all =
        Vec::from_iter(catalog.resources.iter().map(|it| Good { id: &it.id, name: &it.name, ..Good::default() }));
    for prefab in &catalog.prefabs {
        note(&mut all, &prefab.salvage, |it| &mut it.salvage_of, &prefab.id);
        if let Some(design) = &prefab.building {
            note(&mut all, &design.cost, |it| &mut it.cost_of, &prefab.id);
            add_flows(&mut all, prefab, design);
        }
    }
    for scenario in &catalog.scenarios {
        note(&mut all, &scenario.stock, |it| &mut it.stock_of, &scenario.id);
        for (good, leg) in scenario.legs().filter_map(|leg| Some((leg.material?, leg))) {
            all[good.index()].material_of.insert(leg.sector.map_or(&scenario.id, |it| &catalog[it].id));
        }
        for trigger in scenario.all_triggers(catalog) {
            trigger.then.iter().for_each(|action| note(&mut all, &action.give, |it| &mut it.given_by, &trigger.id));
        }
        let tuning = &catalog[scenario.tuning];
        all[tuning.factory.drift.index()].drift_of.insert(&tuning.id);
    }
    for sector in &catalog.sectors {
        note(&mut all, &sector.order, |it| &mut it.order_of, &sector.id);
        note(&mut all, &sector.upkeep, |it| &mut it.upkeep_of, &sector.id);
    }
    catalog.upgrades.iter().for_each(|upgrade| note(&mut all, &upgrade.cost, |it| &mut it.upgrades, &upgrade.id));
    for flows in all.iter_mut().flat_map(|good| [&mut good.made_by, &mut good.used_by]) {
        flows.sort_by_key(|flow| flow.tier.unwrap_or(u8::MAX));
    }
    all
}

fn add_flows<'a>(all: &mut [Good<'a>], prefab: &'a Prefab, design: &'a Building) {
    let flow = |recipe, amount: u32, seconds: f64| Flow {
        building: &prefab.id,
        recipe,
        tier: prefab.is_buildable().then_some(design.tier),
        per_minute: rounded(f64::from(amount) * 60.0 / seconds),
    };
    for (nth, recipe) in BuildingSettings::recipes(design).enumerate() {
        let flow = |amount| flow(alternative_id(nth, recipe), amount, recipe.seconds);
        recipe.makes.iter().for_each(|(good, amount)| all[good.index()].made_by.push(flow(*amount)));
        recipe.takes.iter().for_each(|(good, amount)| all[good.index()].used_by.push(flow(*amount)));
    }
    if let Some(guard) = &design.guard {
        let seconds = f64::from(guard.every) / f64::from(TICKS_PER_SECOND);
        guard.uses.iter().for_each(|(good, amount)| all[good.index()].used_by.push(flow("", *amount, seconds)));
    }
}
