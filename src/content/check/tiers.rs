//! What can and cannot be had at each tier of a scenario, and why.

use super::progression::{Progression, count_prefabs, is_in_palette, recipes, resources};
use crate::content::*;
use std::collections::{BTreeMap, BTreeSet};

/// A scenario while one tier is the highest that is open.
pub struct TierReach {
    pub tier: u8,
    /// The sector whose beacon opens the next tier, and closes the ring until then.
    pub sector: Option<SectorId>,
    /// What can be made or salvaged, or is in the first stock.
    pub goods: BTreeSet<ResourceId>,
    /// Every other good, with what stops the building that is nearest to making it.
    pub lacking: BTreeMap<ResourceId, Option<(PrefabId, Obstacle)>>,
    /// The buildings that are open, and cannot be built.
    pub unbuildable: BTreeMap<PrefabId, Obstacle>,
}

/// Why a building cannot make a good, from the nearest to doing so to the furthest.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Obstacle {
    /// Its recipe takes these, which cannot be had.
    Inputs(Vec<ResourceId>),
    /// It costs these, which cannot be had.
    Cost(Vec<ResourceId>),
    /// The route so far has no deposit of this.
    Deposit(ResourceId),
    /// It opens with this tier.
    Tier(u8),
    /// The player can never place it.
    NotOffered,
}

impl Catalog {
    /// From the tier that the scenario starts with, to the last that opens a building or has an order.
    pub fn reach_by_tier(&self, scenario: &Scenario) -> Vec<TierReach> {
        let contents = Vec::from_iter(self.chunks.iter().map(count_prefabs));
        let whole = Progression::new(self, &contents, scenario, None);
        let (mut seen, mut stages) = (BTreeSet::new(), Vec::new());
        for sector in scenario.route.iter().filter_map(|leg| leg.sector).filter(|it| seen.insert(*it)) {
            stages.extend(whole.before_beacon(sector).map(|it| reach(&it, Some(sector))));
        }
        let designs = self.prefabs.iter().flat_map(|prefab| &prefab.building).filter(|it| is_in_palette(it));
        let last = designs.map(|design| design.tier).fold(scenario.tier, u8::max);
        for tier in (scenario.tier..=last).filter(|tier| u64::from(*tier) <= whole.tier) {
            if stages.iter().all(|it| it.tier != tier) {
                // The ring is closed at the beacon of the next sector.
                let next = stages.iter().find(|it| it.tier > tier).and_then(|it| whole.before_beacon(it.sector?));
                stages.push(reach(&next.as_ref().unwrap_or(&whole).up_to_tier(tier), None));
            }
        }
        stages.sort_by_key(|it| it.tier);
        stages
    }
}

fn reach(progression: &Progression, sector: Option<SectorId>) -> TierReach {
    let Progression { catalog, goods, .. } = progression;
    let missing = |needed: &Goods| Vec::from_iter(resources(needed).filter(|it| !goods.contains(it)));
    let mut lacking =
        BTreeMap::from_iter(ResourceId::all(catalog).filter(|it| !goods.contains(it)).map(|it| (it, None)));
    let mut unbuildable = BTreeMap::new();
    for (id, design) in PrefabId::all(catalog).filter_map(|id| Some((id, catalog[id].building.as_ref()?))) {
        let obstacle = (!progression.can_build(design)).then(|| match missing(&design.cost) {
            _ if !is_in_palette(design) || !progression.scenario.building => Obstacle::NotOffered,
            _ if progression.tier < design.tier.into() => Obstacle::Tier(design.tier),
            cost if !progression.can_pay(design) => Obstacle::Cost(cost),
            _ => Obstacle::Deposit(design.works.unwrap_or_default()),
        });
        if let Some(obstacle @ (Obstacle::Cost(_) | Obstacle::Deposit(_))) = &obstacle {
            unbuildable.insert(id, obstacle.clone());
        }
        for recipe in recipes(design) {
            let obstacle = obstacle.clone().unwrap_or_else(|| Obstacle::Inputs(missing(&recipe.takes)));
            for good in resources(&recipe.makes) {
                let Some(nearest) = lacking.get_mut(&good) else { continue };
                if nearest.as_ref().is_none_or(|(_, other)| obstacle < *other) {
                    *nearest = Some((id, obstacle.clone()));
                }
            }
        }
    }
    TierReach {
        tier: progression.tier.try_into().unwrap_or(u8::MAX),
        sector,
        goods: goods.clone(),
        lacking,
        unbuildable,
    }
}
