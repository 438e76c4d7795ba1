//! The report's `factory` key: what someone who balances a base needs to know of it.

use crate::sim::{BuildingInfo, JOULES_PER_KILOJOULE, Metric, Period, Sim, Status, SupplyPool};
use serde_json::{Value, json};
use std::collections::BTreeMap;

pub fn factory(sim: &Sim) -> Value {
    let (catalog, factory) = (sim.catalog(), sim.factory());
    let mut statuses = BTreeMap::<&str, BTreeMap<String, u32>>::new();
    for building in factory.buildings().filter(|building| catalog[building.prefab].is_players()) {
        let status = match building.status {
            Status::Ghost => "ghost".to_owned(),
            Status::Working => "working".to_owned(),
            Status::Standing => "ready".to_owned(),
            Status::Standby => "standby".to_owned(),
            Status::Dark => "dark".to_owned(),
            Status::Stopped => "stopped".to_owned(),
            Status::Held => "held".to_owned(),
            Status::Lacks(resource) => format!("lacks {}", catalog[resource].id),
            Status::Full(resource) => format!("full of {}", catalog[resource].id),
            Status::NoRubble => "no rubble".to_owned(),
            Status::NoMarks => "no marks".to_owned(),
        };
        *statuses.entry(&catalog[building.prefab].id).or_default().entry(status).or_default() += 1;
    }
    let rates = |subject, unit: u64| {
        let [made, used] =
            factory.mean_rates(subject, Period::Minute).map(|it| (it / unit as f64 * 100.0).round() / 100.0);
        json!({ "made": made, "used": used })
    };
    let pool = |pool: &SupplyPool, subject, unit: u64| json!({ "rates": rates(subject, unit), "met": pool.satisfaction(), "stored": pool.stored / unit, "capacity": pool.capacity / unit });
    let goods = crate::content::ResourceId::all(catalog).map(|resource| {
        let summary = json!({ "rates": rates(Metric::Goods(resource), 1), "stock": factory.stock(resource) });
        (catalog[resource].id.as_str(), summary)
    });
    let is_at_half_speed =
        |it: &BuildingInfo| catalog[it.prefab].is_players() && factory.pace(&sim.tuning().factory, it.id) >= 0.5;
    json!({
        "buildings": statuses,
        "at_half_speed": factory.buildings().filter(is_at_half_speed).count(),
        "light": sim.light(),
        "upkeep_levels": Vec::from_iter(sim.upkeeps().map(|it| (f64::from(it.level) * 100.0).round() / 100.0)),
        "goods": goods.collect::<BTreeMap<_, _>>(),
        "power": pool(factory.power(), Metric::Power, JOULES_PER_KILOJOULE),
        "fuel": pool(factory.fuel(), Metric::Fuel, 1),
        "points": factory.points(),
    })
}
