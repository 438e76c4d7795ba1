//! Whether the factory makes what a beacon takes.

use crate::content::Goods;
use crate::sim::factory::{ChainLink, Factory, Makers};
use crate::sim::state::{BeaconStage, Sim};
use crate::sim::types::*;

/// An order is said to have enough salvage with this many times what it will use, since other machines take some.
const SALVAGE_SPARE: f32 = 1.15;

/// The chain of the first dark beacon's order.
pub struct OrderSupply<'a> {
    pub links: Vec<OrderLink<'a>>,
    /// The beacon is being fed, and has been for long enough that what is made now counts.
    pub is_measured: bool,
}

#[derive(Clone, Copy)]
pub struct OrderLink<'a> {
    pub link: ChainLink<'a>,
    /// Goods a minute, lately.
    pub made: f32,
    /// For what comes from stock: what the linked stores hold, and what should be there for the rest of the attempt.
    pub stock: u64,
    pub stock_needed: u64,
    /// 1 or more is enough. It goes by stock for salvage. For the rest it goes by what is made if that is measured,
    /// and otherwise by what the machines could make.
    pub share: f32,
}

impl OrderSupply<'_> {
    pub fn weakest(&self) -> Option<&OrderLink<'_>> {
        self.links.iter().min_by(|a, b| a.share.total_cmp(&b.share))
    }

    pub fn is_enough(&self) -> bool {
        self.weakest().is_none_or(|link| link.share >= 1.0)
    }
}

pub fn per_minute(goods: &Goods) -> impl Iterator<Item = (ResourceId, f32)> {
    goods.iter().map(|(resource, rate)| (*resource, *rate as f32))
}

/// The time over which an order's production is measured.
pub fn measured_seconds(rules: Rules) -> u32 {
    (rules.tuning.beacon.measured_ticks() / TICKS_PER_SECOND).clamp(1, 60)
}

/// Goods a minute, over the last so many seconds.
pub fn made_rate(factory: &Factory, resource: ResourceId, seconds: u32) -> f32 {
    factory.recent_totals(resource, seconds)[0] as f32 * 60.0 / seconds as f32
}

/// The share of a link's rate that is being made; 1 is enough.
fn made_share(rules: Rules, factory: &Factory, link: &ChainLink, seconds: u32) -> f32 {
    // A craft that falls just outside the time must not count against a slow link.
    let one_craft = link.maker.iter().flat_map(|it| &it.recipe.makes).map(|it| it.1).max().unwrap_or(0) as f32;
    let (made, tolerance) =
        (made_rate(factory, link.resource, seconds), rules.catalog[rules.scenario.tuning].beacon.tolerance);
    let is_slow = link.needed * seconds as f32 / 60.0 < one_craft;
    let allowed = if made > 0.0 || is_slow { one_craft * 60.0 / seconds as f32 } else { 0.0 };
    (made + allowed) / (link.needed * tolerance).max(f32::MIN_POSITIVE)
}

/// Of the links that machines make, the one with the lowest `made_share`.
pub fn slowest_link<'a>(
    rules: Rules,
    factory: &Factory,
    links: impl Iterator<Item = &'a ChainLink<'a>>,
    seconds: u32,
) -> Option<(ResourceId, f32)> {
    let shares =
        links.filter(|link| link.maker.is_some()).map(|it| (it.resource, made_share(rules, factory, it, seconds)));
    shares.min_by(|a, b| a.1.total_cmp(&b.1))
}

impl Sim {
    /// Reads every building, so keep it for a frame or more.
    pub fn makers(&self) -> Makers<'_> {
        let mut makers = Makers::new(&self.factory, self.catalog(), &self.tuning().factory, self.tier());
        // A beacon that is being fed goes by what really runs.
        makers.spares_salvage = !self.campaign.attempt.stage.is_consuming();
        makers
    }

    pub fn order_supply<'a>(&'a self, makers: &Makers<'a>) -> Option<OrderSupply<'a>> {
        let (rules, beacon, factory) = (self.rules(), self.beacon()?, &self.factory);
        let (window, tuning) = (measured_seconds(rules), &rules.tuning.beacon);
        let is_consuming = beacon.stage.is_consuming();
        let is_measured = is_consuming && beacon.held >= tuning.measured_ticks();
        let left = beacon.sector.siege + if beacon.stage >= BeaconStage::Ready { 0 } else { tuning.trial };
        let minutes = seconds(left.saturating_sub(beacon.held)) / 60.0;
        let takes_stock = self.campaign.order_takes_stock;
        let describe = |link: ChainLink<'a>| {
            let stock = factory.stock_at(beacon.tile, link.resource);
            let kept = factory.limits(link.resource).keep_back.min(if link.depth > 0 { u32::MAX } else { 0 });
            let spare = if link.depth > 0 && !is_consuming { SALVAGE_SPARE } else { 1.0 };
            let stock_needed = ((link.needed * minutes * spare).ceil() as u64).saturating_add(kept.into());
            let share = match link.maker {
                None => stock as f32 / stock_needed.max(1) as f32,
                Some(_) if takes_stock => stock as f32 / stock_needed.max(1) as f32 + link.capacity_share(),
                Some(_) if is_measured => made_share(rules, factory, &link, window),
                Some(_) => link.capacity_share(),
            };
            OrderLink { link, made: made_rate(factory, link.resource, window), stock, stock_needed, share }
        };
        let links = if takes_stock {
            per_minute(&beacon.sector.order)
                .filter_map(|good| makers.chain([good]).first().copied())
                .map(describe)
                .collect()
        } else {
            makers.chain(per_minute(&beacon.sector.order)).into_iter().map(describe).collect()
        };
        Some(OrderSupply { links, is_measured })
    }
}
