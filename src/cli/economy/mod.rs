//! `economy`: what makes and uses each good, what cannot be had at each tier, and the machines that each order needs.

mod goods;
mod orders;
#[cfg(test)]
mod tests;
mod text;
mod tiers;

use super::pack_io::print;
use super::prelude::*;
use crate::content::{ResourceId, Scenario};
use crate::runner::packs::{find_scenario, load_content};
use serde::Serialize;

#[derive(clap::Args)]
pub struct EconomyArgs {
    /// Packs to lay over the built-in content
    pack: Vec<PathBuf>,
    /// Give the tiers and orders of this scenario. Without this, of each with building that has sectors or comes from a pack
    #[arg(long, value_name = "ID")]
    scenario: Vec<String>,
    /// Say what makes and uses only this good, and give no tiers or orders unless --scenario asks for them
    #[arg(long, value_name = "ID")]
    good: Vec<String>,
    /// Print the report as one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report<'a> {
    goods: Vec<goods::Good<'a>>,
    scenarios: Vec<ScenarioReport<'a>>,
}

#[derive(Serialize)]
struct ScenarioReport<'a> {
    id: &'a str,
    tiers: Vec<tiers::Tier<'a>>,
    orders: Vec<orders::Order<'a>>,
}

pub fn run(args: &EconomyArgs) -> Result<()> {
    let catalog = &*load_content(&args.pack)?;
    let scenarios: Vec<&Scenario> = if args.scenario.is_empty() && args.good.is_empty() {
        let built_in = list_definitions(&[Pack::BuiltIn]);
        let is_new = |id: &str| !built_in.iter().any(|it| it.kind == "Scenario" && it.id == id);
        let has_sectors = |scenario: &Scenario| scenario.route.iter().any(|leg| leg.sector.is_some());
        catalog.scenarios.iter().filter(|it| it.building && (has_sectors(it) || is_new(&it.id))).collect()
    } else {
        args.scenario.iter().map(|id| Ok(&catalog[find_scenario(catalog, id)?])).collect::<Result<_>>()?
    };
    let mut goods = goods::all(catalog);
    let wanted: Vec<&str> = args.good.iter().map(|id| find_good(catalog, id)).collect::<Result<_>>()?;
    goods.retain(|good| wanted.is_empty() || wanted.contains(&good.id));
    let report = Report { goods, scenarios: scenarios.into_iter().map(|it| scenario_report(catalog, it)).collect() };
    print(&if args.json { serde_json::to_string_pretty(&report)? + "\n" } else { report.to_string() })
}

fn scenario_report<'a>(catalog: &'a Catalog, scenario: &'a Scenario) -> ScenarioReport<'a> {
    let reaches = catalog.reach_by_tier(scenario);
    ScenarioReport { id: &scenario.id, tiers: tiers::all(catalog, &reaches), orders: orders::all(catalog, &reaches) }
}

fn find_good<'a>(catalog: &'a Catalog, id: &str) -> Result<&'a str> {
    ResourceId::named(catalog, id).map(|it| &*catalog[it].id).with_context(|| {
        let near = nearest_name(id, catalog.resources.iter().map(|it| &*it.id));
        format!("there is no resource `{id}`{}", near.map(|it| format!(". Did you mean `{it}`?")).unwrap_or_default())
    })
}
