//! Works back through the recipes from goods that are wanted at a rate, and sets that beside what the factory has.

use super::climate::micros_per_update;
use super::data::*;
use super::production::ProductionContext;
use crate::content::{Catalog, FactoryTuning, PrefabId, Recipe, ResourceId};
use std::collections::BTreeMap;

/// Bounds the search, since recipes can form a cycle.
const LONGEST_CHAIN: u32 = 16;

/// A recipe that makes less than this share of a good is left out of its chain.
const LEAST_SHARE: f32 = 0.02;

/// One recipe of one kind of building, and all the player's buildings that are set to it.
#[derive(Clone, Copy)]
pub struct Maker<'a> {
    pub prefab: PrefabId,
    /// Its place in `BuildingSettings::recipes`.
    pub nth: u8,
    pub recipe: &'a Recipe,
    /// Those that stand, and are not stopped.
    pub floors: u32,
    /// Crafts a minute: what they could do if they were supplied, and what they have done lately.
    pub capacity: f32,
    pub output: f32,
    /// The part of `capacity` that is not stalled for want of an input.
    supplied: f32,
}

/// One good of a chain. Rates are goods a minute.
#[derive(Clone, Copy)]
pub struct ChainLink<'a> {
    pub resource: ResourceId,
    /// How many steps it is from what is wanted, by the longest way.
    pub depth: u32,
    pub needed: f32,
    /// What makes most of it, or could. `None` for salvage, and for what nothing open makes: those come from stock.
    pub maker: Option<Maker<'a>>,
    /// What the player's machines could make of it.
    pub capacity: f32,
    /// What machines outside this chain are using of it.
    pub other_use: f32,
}

impl ChainLink<'_> {
    /// The share of what is needed that its machines could make, once other machines have had theirs.
    pub fn capacity_share(&self) -> f32 {
        (self.capacity - self.other_use).max(0.0) / self.needed
    }

    /// The floors of its maker that would make what is needed, on plain ground.
    pub fn floors_needed(&self) -> f32 {
        let per_floor = |it: Maker| amount_of(&it.recipe.makes, self.resource) * 60.0 / it.recipe.seconds as f32;
        self.maker.map_or(0.0, |maker| self.needed / per_floor(maker))
    }
}

fn amount_of(goods: &[(ResourceId, u32)], resource: ResourceId) -> f32 {
    goods.iter().find(|(it, _)| *it == resource).map_or(0.0, |(_, amount)| *amount as f32)
}

/// Every recipe that the player runs or could run. Making it reads every building, so make one for several chains.
pub struct Makers<'a> {
    catalog: &'a Catalog,
    /// Main recipes first, and then by tier.
    all: Vec<Maker<'a>>,
    /// A chain takes no salvage for a good that other machines could make all of.
    pub spares_salvage: bool,
}

impl<'a> Makers<'a> {
    pub fn new(factory: &Factory, catalog: &'a Catalog, tuning: &FactoryTuning, tier: u8) -> Makers<'a> {
        let (buildings, shares) = (&factory.buildings, ProductionContext::new(factory, tuning, false).speed_shares);
        // Whole numbers, since the rows come in no order.
        let mut sums = BTreeMap::<_, [u64; 4]>::new();
        for row in factory.index.rows() {
            let (info, rates, settings) = (&buildings.info[row], &buildings.rates[row], buildings.settings(row));
            if rates.is_players && rates.craft_micros > 0 && !settings.stopped {
                let micros = share_of(micros_per_update(buildings, tuning, row), rates.speed_share(shares));
                let work = &buildings.work[row];
                let is_starved = matches!(info.status, Status::Lacks(_)) && work.idle >= STALL_TICKS;
                let more = [
                    info.level.into(),
                    micros,
                    share_of(micros, work.utilisation),
                    if is_starved { 0 } else { micros },
                ];
                let sum = sums.entry((info.prefab, settings.recipe)).or_default();
                *sum = std::array::from_fn(|nth| sum[nth] + more[nth]);
            }
        }
        Makers::of_sums(catalog, tier, &sums)
    }

    /// Those of a player who has built nothing yet.
    pub fn unbuilt(catalog: &'a Catalog, tier: u8) -> Makers<'a> {
        Makers::of_sums(catalog, tier, &BTreeMap::new())
    }

    /// `sums` has each recipe's floors, and the microseconds a second behind its `capacity`, `output` and `supplied`.
    fn of_sums(catalog: &'a Catalog, tier: u8, sums: &BTreeMap<(PrefabId, u8), [u64; 4]>) -> Makers<'a> {
        let mut all = Vec::new();
        for (prefab, design) in PrefabId::all(catalog).filter_map(|id| Some((id, catalog[id].building.as_ref()?))) {
            for (nth, recipe) in (0..).zip(BuildingSettings::recipes(design)) {
                let [floors, micros @ ..] = sums.get(&(prefab, nth)).copied().unwrap_or_default();
                let [capacity, output, supplied] = micros.map(|micros| (micros as f64 * 60e-6 / recipe.seconds) as f32);
                let is_open = floors > 0 || (catalog[prefab].is_buildable() && design.tier <= tier);
                let maker = Maker { prefab, nth, recipe, floors: floors as u32, capacity, output, supplied };
                all.extend(is_open.then_some(((nth > 0, design.tier, design.palette), maker)));
            }
        }
        all.sort_by_key(|(order, _)| *order);
        Makers { catalog, all: all.into_iter().map(|(_, maker)| maker).collect(), spares_salvage: false }
    }

    /// The places in `all` of what makes so much of a resource a minute, each with its share: by output, or else by
    /// capacity.
    fn mix(&self, resource: ResourceId, needed: f32) -> Vec<(usize, f32)> {
        let is_salvage = |it: ResourceId| self.catalog[it].heap.is_some();
        let takes_salvage = |it: &Maker| it.recipe.takes.iter().any(|(input, _)| is_salvage(*input));
        let makes = |it: &Maker| amount_of(&it.recipe.makes, resource);
        let without: f32 = self.all.iter().filter(|it| !takes_salvage(it)).map(|it| it.supplied * makes(it)).sum();
        let is_spared = |it: &Maker| self.spares_salvage && without >= needed && takes_salvage(it);
        let makers = self.all.iter().enumerate().filter(|(_, it)| makes(it) > 0.0 && !is_spared(it));
        let makers = makers.filter(|_| !is_salvage(resource));
        let weighted = |crafts: fn(&Maker) -> f32| {
            let weights = makers.clone().map(|(nth, it)| (nth, crafts(it) * makes(it)));
            let total: f32 = weights.clone().map(|(_, weight)| weight).sum();
            (total >= 1.0)
                .then(|| weights.filter(|it| it.1 > total * LEAST_SHARE).map(|(nth, it)| (nth, it / total)).collect())
        };
        let first = || makers.clone().take(1).map(|(nth, _)| (nth, 1.0)).collect();
        let by_capacity = || weighted(|it| it.supplied).or_else(|| weighted(|it| it.capacity));
        weighted(|it| it.output).or_else(by_capacity).unwrap_or_else(first)
    }

    /// Everything that goes into some goods a minute. They come first, and each input after what it goes into.
    pub fn chain(&self, wanted: impl IntoIterator<Item = (ResourceId, f32)>) -> Vec<ChainLink<'a>> {
        let mut direct = BTreeMap::<ResourceId, (f32, u32)>::new();
        wanted.into_iter().filter(|it| it.1 > 0.0).for_each(|(it, rate)| direct.entry(it).or_default().0 += rate);
        let mut needed = direct.clone();
        let mut crafts = BTreeMap::<usize, (f32, u32)>::new();
        for _ in 0..LONGEST_CHAIN {
            crafts.clear();
            for (&resource, &(rate, depth)) in &needed {
                for (nth, share) in self.mix(resource, rate) {
                    // A recipe with two products runs as often as the scarcer needs.
                    let (runs, deepest) = crafts.entry(nth).or_default();
                    *runs = runs.max(rate * share / amount_of(&self.all[nth].recipe.makes, resource));
                    *deepest = depth.max(*deepest);
                }
            }
            let mut next = direct.clone();
            for (&nth, &(runs, depth)) in &crafts {
                for &(input, amount) in &self.all[nth].recipe.takes {
                    let (rate, deepest) = next.entry(input).or_default();
                    (*rate, *deepest) = ((*rate + runs * amount as f32).min(f32::MAX), (depth + 1).max(*deepest));
                }
            }
            if std::mem::replace(&mut needed, next) == needed {
                break;
            }
        }
        let link = |(&resource, &(needed, depth)): (&ResourceId, &(f32, u32))| {
            let mix = self.mix(resource, needed);
            let main = mix.iter().copied().max_by(|a, b| a.1.total_cmp(&b.1));
            let users = crafts.keys().filter(|nth| amount_of(&self.all[**nth].recipe.takes, resource) > 0.0).count();
            // What the chain's only user takes beyond its need is taken from nothing else in the chain.
            let beyond_chain = |nth, it: &Maker| match crafts.get(&nth) {
                Some(_) if users == 1 => 0.0,
                runs => (it.output - runs.map_or(0.0, |it| it.0)).max(0.0),
            };
            let uses = self
                .all
                .iter()
                .enumerate()
                .map(|(nth, it)| beyond_chain(nth, it) * amount_of(&it.recipe.takes, resource));
            // A starved machine counts only if the chain includes its inputs.
            let crafts_of = |nth, it: &Maker| if mix.iter().any(|it| it.0 == nth) { it.capacity } else { it.supplied };
            let capacity = self
                .all
                .iter()
                .enumerate()
                .map(|(nth, it)| crafts_of(nth, it) * amount_of(&it.recipe.makes, resource))
                .sum();
            ChainLink {
                resource,
                depth,
                needed,
                maker: main.map(|(nth, _)| self.all[nth]),
                capacity,
                other_use: uses.sum(),
            }
        };
        let mut links = Vec::from_iter(needed.iter().filter(|(_, (rate, _))| *rate > 0.0).map(link));
        links.sort_by_key(|link| link.depth);
        links
    }
}
