//! What each tier of a scenario brings within reach, and what it leaves out of reach.

use crate::content::{Catalog, Obstacle, PrefabId, ResourceId, TierReach};
use serde::Serialize;

#[derive(Serialize)]
pub struct Tier<'a> {
    pub tier: u8,
    pub sector: Option<&'a str>,
    /// The goods that could not be had before.
    pub new: Vec<&'a str>,
    pub unreachable: Vec<Unreachable<'a>>,
    pub unbuildable: Vec<Blocked<'a>>,
}

#[derive(Serialize)]
pub struct Unreachable<'a> {
    pub good: &'a str,
    /// `None` if it can never be had in this scenario.
    pub reached_at: Option<u8>,
    /// The building that is nearest to making it; `None` if no recipe makes it.
    pub maker: Option<Blocked<'a>>,
}

#[derive(Serialize)]
pub struct Blocked<'a> {
    pub building: &'a str,
    #[serde(flatten)]
    pub cause: Cause<'a>,
}

/// An [`Obstacle`], with ids.
#[derive(Serialize)]
#[serde(tag = "cause", content = "needs", rename_all = "snake_case")]
pub enum Cause<'a> {
    Inputs(Vec<&'a str>),
    Cost(Vec<&'a str>),
    Deposit(&'a str),
    Tier(u8),
    NotOffered,
}

pub fn all<'a>(catalog: &'a Catalog, reaches: &[TierReach]) -> Vec<Tier<'a>> {
    let id = |good: &ResourceId| &*catalog[*good].id;
    let blocked = |building: &PrefabId, obstacle: &Obstacle| Blocked {
        building: &catalog[*building].id,
        cause: match obstacle {
            Obstacle::Inputs(goods) => Cause::Inputs(goods.iter().map(id).collect()),
            Obstacle::Cost(goods) => Cause::Cost(goods.iter().map(id).collect()),
            Obstacle::Deposit(good) => Cause::Deposit(id(good)),
            Obstacle::Tier(tier) => Cause::Tier(*tier),
            Obstacle::NotOffered => Cause::NotOffered,
        },
    };
    let tier = |(nth, reach): (usize, &TierReach)| {
        let unreachable = reach.lacking.iter().map(|(good, maker)| Unreachable {
            good: id(good),
            reached_at: reaches[nth..].iter().find(|later| later.goods.contains(good)).map(|later| later.tier),
            maker: maker.as_ref().map(|(building, obstacle)| blocked(building, obstacle)),
        });
        let is_new = |good: &&ResourceId| reaches[..nth].last().is_none_or(|before| !before.goods.contains(good));
        Tier {
            tier: reach.tier,
            sector: reach.sector.map(|sector| &*catalog[sector].id),
            new: reach.goods.iter().filter(is_new).map(id).collect(),
            unreachable: unreachable.collect(),
            unbuildable: reach.unbuildable.iter().map(|(building, obstacle)| blocked(building, obstacle)).collect(),
        }
    };
    reaches.iter().enumerate().map(tier).collect()
}
