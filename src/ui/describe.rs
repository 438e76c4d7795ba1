//! Refusals, goods, recipes and quantities, as translated text.

use crate::sim::{BuildingSettings, JOULES_PER_KILOJOULE, Plan};
use crate::ui::prelude::*;

pub fn refusal(sim: &Sim, refusal: Refusal) -> String {
    let catalog = sim.catalog();
    let key = match refusal {
        Refusal::NotInBuildView => "refusal.not-in-build-view",
        Refusal::NotBuildable => "refusal.not-buildable",
        Refusal::Locked(tier) => return catalog.tr_with("refusal.locked", &[("tier", &tier)]),
        Refusal::NeedsLight => "refusal.needs-light",
        Refusal::NoColumn => "refusal.no-column",
        Refusal::NoChargesLeft => "refusal.no-charges-left",
        Refusal::NoChargesStuck => "refusal.no-charges-stuck",
        Refusal::NoGround => "refusal.no-ground",
        Refusal::Unexplored => "refusal.unexplored",
        Refusal::Occupied => "refusal.occupied",
        Refusal::Obstructed => "refusal.obstructed",
        Refusal::NeedsDeposit(resource) => return tr_goods(sim, "refusal.needs-deposit", resource),
        Refusal::Permanent => "refusal.permanent",
        Refusal::NoBeacon => "refusal.no-beacon",
        Refusal::UnderSiege => "refusal.under-siege",
        Refusal::NoDock => "refusal.no-dock",
        Refusal::InDanger if sim.tug().is_wrecked() => "refusal.wrecked",
        Refusal::InDanger => "refusal.in-danger",
        Refusal::AlreadyFitted => "refusal.already-fitted",
        Refusal::NeedsUpgrade(id) => {
            return catalog.tr_with("refusal.needs-upgrade", &[("upgrade", &catalog[id].name)]);
        }
        Refusal::CannotPay(resource) => return tr_goods(sim, "refusal.cannot-pay", resource),
    };
    catalog.tr(key).to_owned()
}

/// As it is written in the middle of a sentence.
pub fn resource_name(sim: &Sim, resource: ResourceId) -> String {
    let name = &sim.catalog()[resource].name;
    if sim.catalog().tr("works.noun").starts_with(char::is_uppercase) { name.clone() } else { name.to_lowercase() }
}

/// A line whose only blank is `{goods}`.
pub fn tr_goods(sim: &Sim, key: &str, resource: ResourceId) -> String {
    sim.catalog().tr_with(key, &[("goods", &resource_name(sim, resource))])
}

pub fn amount(sim: &Sim, amount: &str, resource: ResourceId) -> String {
    sim.catalog().tr_with("works.amount", &[("amount", &amount), ("goods", &resource_name(sim, resource))])
}

pub fn goods_list(sim: &Sim, goods: &[(ResourceId, u32)]) -> String {
    let each = goods.iter().map(|(resource, count)| amount(sim, &number((*count).into()), *resource));
    each.collect::<Vec<_>>().join(" + ")
}

pub fn buildings(sim: &Sim, count: usize) -> String {
    match count {
        1 => sim.catalog().tr("works.one-building").to_owned(),
        _ => sim.catalog().tr_with("works.buildings", &[("count", &number(count as u64))]),
    }
}

pub fn tier(sim: &Sim, tier: u8) -> String {
    sim.catalog().tr_with("works.tier", &[("tier", &tier)])
}

/// To about three figures.
pub fn short_number(value: f64) -> String {
    let (value, unit) = match value {
        1e9.. => (value / 1e9, "G"),
        1e6.. => (value / 1e6, "M"),
        1e4.. => (value / 1e3, "k"),
        _ => (value, ""),
    };
    let digits = format!("{value:.*}", if value >= 100.0 { 0 } else { 2 - usize::from(value >= 1.0) });
    format!("{}{unit}", if digits.contains('.') { digits.trim_end_matches('0').trim_end_matches('.') } else { &digits })
}

pub fn percent(share: f32) -> String {
    format!("{:.0}", share * 100.0)
}

pub fn power(sim: &Sim, kilowatts: f64) -> String {
    match kilowatts {
        1e4.. => sim.catalog().tr_with("works.megawatts", &[("value", &short_number(kilowatts / 1e3))]),
        _ => sim.catalog().tr_with("works.kilowatts", &[("value", &short_number(kilowatts))]),
    }
}

/// `value` is a second's worth. Power reads in kilowatts, and all else a minute.
pub fn rate(sim: &Sim, subject: Metric, value: f64) -> String {
    match subject {
        Metric::Power => power(sim, value / JOULES_PER_KILOJOULE as f64),
        _ => sim.catalog().tr_with("works.a-minute", &[("value", &short_number(value * 60.0))]),
    }
}

/// What a recipe gives that is not goods, for one floor and a minute.
pub fn yields(sim: &Sim, recipe: &Recipe) -> Vec<String> {
    let (catalog, rate) = (sim.catalog(), |amount: u32| (amount > 0).then(|| f64::from(amount) / recipe.seconds));
    let all = [
        rate(recipe.energy).map(|rate| catalog.tr_with("works.recipe.power", &[("power", &power(sim, rate))])),
        rate(recipe.carriage)
            .map(|rate| catalog.tr_with("works.recipe.carriage", &[("amount", &short_number(rate * 60.0))])),
        rate(recipe.score).map(|rate| catalog.tr_with("works.points", &[("amount", &short_number(rate * 60.0))])),
    ];
    all.into_iter().flatten().collect()
}

/// What a recipe takes and gives each minute, for one floor.
pub fn recipe(sim: &Sim, recipe: &Recipe) -> String {
    let rates = |goods: &[(ResourceId, u32)]| -> Vec<String> {
        goods
            .iter()
            .map(|(it, count)| amount(sim, &short_number(f64::from(*count) * 60.0 / recipe.seconds), *it))
            .collect()
    };
    let (catalog, gives) = (sim.catalog(), [rates(&recipe.makes), yields(sim, recipe)].concat().join(" + "));
    let is_generator = recipe.energy > 0 && recipe.makes.is_empty() && recipe.carriage == 0 && recipe.score == 0;
    match rates(&recipe.takes).join(" + ") {
        takes if is_generator && takes.is_empty() => catalog.tr_with("works.summary.generates", &[("gives", &gives)]),
        takes if is_generator => catalog.tr_with("works.minute.burns", &[("takes", &takes), ("gives", &gives)]),
        takes if takes.is_empty() && gives.is_empty() => {
            catalog.tr_with("works.recipe.turns", &[("seconds", &short_number(recipe.seconds))])
        }
        takes if takes.is_empty() => catalog.tr_with("works.minute.gives", &[("gives", &gives)]),
        takes if gives.is_empty() => catalog.tr_with("works.minute.uses", &[("takes", &takes)]),
        takes => catalog.tr_with("works.minute.converts", &[("takes", &takes), ("gives", &gives)]),
    }
}

/// What a building does to its neighbours, if anything.
pub fn influence(sim: &Sim, plan: &Plan) -> Option<String> {
    let (effects, tiles) = (effects(sim, plan)?, sim.catalog()[plan.prefab].building.as_ref()?.affects);
    Some(sim.catalog().tr_with("tools.gives", &[("effects", &effects), ("tiles", &tiles)]))
}

/// The same, without its reach.
pub fn effects(sim: &Sim, plan: &Plan) -> Option<String> {
    let (catalog, [degrees, boost]) = (sim.catalog(), plan.influence(sim.catalog(), 1));
    let effects = [
        (degrees != 0.0).then(|| catalog.tr_with("tools.gives.heat", &[("degrees", &format!("{degrees:+.0}"))])),
        (boost > 0.0).then(|| catalog.tr_with("tools.gives.boost", &[("percent", &percent(boost))])),
    ];
    Some(Vec::from_iter(effects.into_iter().flatten()).join(", ")).filter(|text| !text.is_empty())
}

/// What matters to where a building stands: its size, what it does to its neighbours, and what heat does to it.
pub fn layout_facts(sim: &Sim, prefab: PrefabId, design: &Building, recipe: Option<&Recipe>) -> Vec<String> {
    let (catalog, [along, across]) = (sim.catalog(), design.tiles);
    let heat = recipe.map(|recipe| {
        let (degrees, gain) = (recipe.heat_limit.unwrap_or(sim.tuning().factory.heat_limit), percent(recipe.heat_gain));
        let key = if recipe.heat_gain > 0.0 { "works.summary.heat-gain" } else { "works.summary.heat-limit" };
        catalog.tr_with(key, &[("degrees", &degrees), ("percent", &gain)])
    });
    let mast = design.relay.as_ref().map(|relay| {
        let (link, serves, amount) = (relay.link, relay.serves, number(u64::from(relay.carries) * 60));
        catalog.tr_with("works.summary.mast", &[("link", &link), ("serves", &serves), ("amount", &amount)])
    });
    let facts = [
        (design.tiles != [1, 1])
            .then(|| catalog.tr_with("works.summary.tiles", &[("along", &along), ("across", &across)])),
        influence(sim, &Plan::new(prefab)),
        heat,
        mast,
    ];
    facts.into_iter().flatten().collect()
}

/// What a building is for, what it costs, and what it does with one of its recipes.
pub fn summary(sim: &Sim, id: PrefabId, design: &Building, nth: u8) -> String {
    let (has_floors, chosen) = (sim.top_level(id) > 1, BuildingSettings::recipes(design).nth(nth.into()));
    let (catalog, prefab) = (sim.catalog(), &sim.catalog()[id]);
    let facts = [
        Some(match design.cost.is_empty() || sim.scenario().free_building {
            true => catalog.tr("works.summary.free").to_owned(),
            false => catalog.tr_with("works.summary.cost", &[("cost", &goods_list(sim, &design.cost))]),
        }),
        chosen.filter(|_| design.reclaims.is_none()).map(|it| recipe(sim, it)),
        (design.power > 0 && design.tier > 1)
            .then(|| catalog.tr_with("works.summary.draws", &[("power", &power(sim, design.power.into()))])),
        (design.tier > sim.tier()).then(|| catalog.tr_with("works.summary.locked", &[("tier", &design.tier)])),
    ];
    let floors = has_floors.then(|| catalog.tr("works.summary.floors").to_owned());
    let facts = facts.into_iter().flatten().chain(layout_facts(sim, id, design, chosen)).chain(floors);
    let facts = Vec::from_iter(facts).join("  ");
    format!("{}\n{facts}", described(sim, prefab.title(), &prefab.about))
}

pub fn described(sim: &Sim, name: &str, about: &str) -> String {
    sim.catalog().tr_with("works.described", &[("name", &name), ("about", &about)])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn figures_are_short_and_keep_their_size() {
        let shown = [0.0, 0.25, 2.0, 2.55, 10.0, 100.0, 9999.0, 12_340.0, 250_000.0, 3e6].map(short_number);
        assert_eq!(shown, ["0", "0.25", "2", "2.5", "10", "100", "9999", "12.3k", "250k", "3M"]);
    }
}
