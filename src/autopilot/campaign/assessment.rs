//! What the next beacon needs, and whether the factory is ready to supply it.

use super::recipes::{RecipeIndex, simplest};
use super::{amounts::Amounts, defence::Defence, owned_buildings::OwnedBuildings, production_plan::ProductionPlan};
use crate::autopilot::prelude::*;

/// Multiplies an order, to allow for goods in flight and losses in a siege.
const ORDER_SPARE: f32 = 1.1;

/// Feeding starts with this many seconds of the order in stock, counting on this share of current production.
const STOCKED_SECONDS: f32 = 40.0;
const TRUSTED_SHARE: f32 = 0.5;

/// The cost of this many reclaimers and stores is kept in stock.
const SPARE_BUILDINGS: f32 = 8.0;

pub struct Assessment<'a> {
    pub sim: &'a Sim,
    pub beacon: &'a BeaconView<'a>,
    pub recipes: &'a RecipeIndex<'a>,
    pub owned: &'a OwnedBuildings<'a>,
    pub production: &'a ProductionPlan<'a>,
    /// Salvage that is still short, with the share of the need that is owned or being gathered.
    pub salvage: Vec<(ResourceId, f32)>,
}

impl Assessment<'_> {
    /// The site is built, and the order can be supplied to its end.
    pub fn is_ready(&self) -> bool {
        let trusted = if self.salvage.is_empty() { TRUSTED_SHARE } else { 0.0 };
        !self.owned.here().any(|it| it.is_unfinished()) && can_keep_up(self.sim, self.beacon, trusted)
    }

    /// For the log.
    pub fn describe(&self) -> String {
        let &Assessment { sim, beacon, owned, production, .. } = self;
        let catalog = sim.catalog();
        let short = ResourceId::all(catalog).filter(|it| production.short[*it] >= 1.0);
        let describe =
            |it: ResourceId| format!("{} {:.0}/{:.0}", catalog[it].id, production.short[it], production.needs[it]);
        let short = Vec::from_iter(short.map(describe));
        let mut stalls = BTreeMap::<_, u32>::new();
        for it in owned.here() {
            let stall = match it.info.status {
                Status::Lacks(resource) => format!("lacks {}", catalog[resource].id),
                _ if it.is_unfinished() => "unfinished".into(),
                _ => continue,
            };
            *stalls.entry(format!("{} {stall}", catalog[it.info.prefab].id)).or_default() += 1;
        }
        let [power, fuel] = [sim.factory().power(), sim.factory().fuel()].map(|pool| pool.satisfaction());
        let tile = sim.origin().tile_at(sim.tug().at).x;
        let (now, hull, stage) = (seconds(sim.now().0), sim.tug().hull, beacon.stage);
        let levels = format!("hull {hull:.0}, power {power:.1}, fuel {fuel:.1}");
        format!("{now:.0} s: {stage:?} at {tile}; {levels}; short {short:?}; {stalls:?}")
    }
}

/// Everything that it plans to pay for, apart from unfinished buildings.
pub fn wanted(sim: &Sim, beacon: &BeaconView, defence: &Defence) -> Amounts {
    let mut wanted = Amounts::none(sim);
    beacon.to_come.iter().for_each(|(it, amount)| wanted[*it] += to_send(sim, beacon, *it, *amount) * ORDER_SPARE);
    defence.supplies(&mut wanted);
    upgrades(sim).for_each(|id| wanted.add(&sim.catalog()[id].cost, 1.0));
    let spares = [simplest(sim, |it| it.reclaims.is_some()), simplest(sim, |it| it.stores.is_some())];
    spares.into_iter().flatten().for_each(|(_, design)| wanted.add(&design.cost, SPARE_BUILDINGS));
    if let Some((objective, _)) = sim.objective().filter(|(it, _)| it.task == Task::Stock) {
        objective.resource.into_iter().for_each(|it| wanted[it] = wanted[it].max(objective.count as f32));
    }
    wanted
}

/// Upgrades that are unlocked and not yet fitted.
pub fn upgrades(sim: &Sim) -> impl Iterator<Item = UpgradeId> {
    UpgradeId::all(sim.catalog()).filter(|id| sim.catalog()[*id].tier <= sim.tier() && !sim.is_fitted(*id))
}

/// The rest of an order, less what is already in flight.
fn to_send(sim: &Sim, beacon: &BeaconView, resource: ResourceId, to_come: u32) -> f32 {
    let ports = sim.factory().inspect(sim.tuning(), beacon.tile).into_iter().flat_map(|it| it.ports);
    let incoming = ports.filter(|it| (it.resource, it.role) == (resource, PortRole::Input)).map(|it| it.incoming).sum();
    to_come.saturating_sub(incoming) as f32
}

fn can_keep_up(sim: &Sim, beacon: &BeaconView, trusted: f32) -> bool {
    let is_fed = beacon.stage == BeaconStage::Ready;
    let left = seconds(beacon.sector.siege + if is_fed { 0 } else { sim.tuning().beacon.trial });
    let is_covered = beacon.sector.order.iter().zip(&beacon.to_come).all(|((resource, per_minute), (_, to_come))| {
        let [made, used] = sim.factory().mean_rates(Metric::Goods(*resource), Period::Minute).map(|it| it as f32);
        let rate = *per_minute as f32 / 60.0;
        // Just after feeding, `used` still includes what the beacon took.
        let others = (used - if is_fed { rate } else { 0.0 }).max(0.0);
        let gain = (made - others).min((made - others) * trusted);
        let (stock, to_send) = (sim.owned(*resource) as f32, to_send(sim, beacon, *resource, *to_come));
        stock >= to_send.min(rate * STOCKED_SECONDS) && stock + gain * left >= to_send
    });
    is_covered && beacon.lacking.is_none()
}
