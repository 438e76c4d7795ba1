//! How the chain of the next beacon's order stands, and which link to see to first.

use super::ChainStep;
use crate::sim::{Makers, OrderLink};
use crate::ui::describe::short_number;
use crate::ui::prelude::*;

pub struct OrderReport {
    pub links: Vec<OrderLinkReport>,
    /// What is being made counts, and no longer what could be.
    pub is_measured: bool,
    pub is_enough: bool,
}

/// See `OrderLink`.
#[derive(Clone, Copy)]
pub struct OrderLinkReport {
    pub link: ChainStep,
    pub stock: u64,
    pub stock_needed: u64,
    pub share: f32,
}

impl OrderReport {
    pub fn new(sim: &Sim, makers: &Makers) -> Option<OrderReport> {
        let supply = sim.order_supply(makers)?;
        let report = |&OrderLink { link, made, stock, stock_needed, share }: &OrderLink| OrderLinkReport {
            link: ChainStep { made, ..ChainStep::new(sim, &link) },
            stock,
            stock_needed,
            share,
        };
        let links = supply.links.iter().map(report).collect();
        Some(OrderReport { links, is_measured: supply.is_measured, is_enough: supply.is_enough() })
    }

    /// Too little of something is being made, so the reserve is going down.
    pub fn is_draining(&self) -> bool {
        self.is_measured && self.links.iter().any(|it| it.link.machine.is_some() && it.share < 1.0)
    }

    /// The goods a minute that count for a link.
    pub fn counted(&self, link: &ChainStep) -> f32 {
        if self.is_measured { link.made } else { link.spare_capacity() }
    }

    /// The link to see to first. A short link starves those after it, so its own cause is put before theirs.
    pub fn slowest(&self) -> Option<&OrderLinkReport> {
        let short = || self.links.iter().filter(|it| it.share < 1.0);
        let is_cause = |it: &&OrderLinkReport| match it.link.machine {
            Some(_) => it.link.lacks_capacity(),
            // While there is salvage for the next minute, it is not why too little is made.
            None => !self.is_draining() || (it.stock as f32) < it.link.needed,
        };
        let cause = short().filter(is_cause).min_by(|a, b| a.share.total_cmp(&b.share));
        cause.or_else(|| short().filter(|it| it.link.machine.is_some()).max_by_key(|it| it.link.depth))
    }

    /// Names the slowest link, and says what to do about it.
    pub fn advice(&self, sim: &Sim) -> Option<String> {
        let (catalog, slowest) = (sim.catalog(), self.slowest()?);
        if slowest.link.machine.is_some() {
            return Some(slowest.link.shortfall(sim, self.counted(&slowest.link), !self.is_measured));
        }
        let (goods, remedy) = (&catalog[slowest.link.resource].name, slowest.link.remedy(sim));
        let [have, needed] = [slowest.stock, slowest.stock_needed].map(|amount| short_number(amount as f64));
        Some(catalog.tr_with(
            "chain.short-stock",
            &[("goods", goods), ("have", &have), ("needed", &needed), ("remedy", &remedy)],
        ))
    }
}
