//! The content and tuning that a world is played with.

use super::id::Id;
use crate::content::{Catalog, Difficulty, DifficultyId, Objective, Scenario, ScenarioId, Sector, SectorId, Tuning};
use crate::math::{Rng, Tick};
use std::sync::Arc;

/// Owns what `Rules` borrows.
pub struct RuleSet {
    pub catalog: Arc<Catalog>,
    pub scenario: ScenarioId,
    pub seed: u64,

    // `refresh_rules` derives these from the state.
    pub tuning: Tuning,
    pub difficulty: Option<DifficultyId>,
    /// The sector that the tug is in.
    pub sector: Option<SectorId>,
    /// The sector of the first dark beacon.
    pub beacon_sector: Option<SectorId>,
}

/// What every system may read.
#[derive(Clone, Copy)]
pub struct Rules<'a> {
    pub catalog: &'a Catalog,
    pub scenario: &'a Scenario,
    pub tuning: &'a Tuning,
    pub difficulty: Option<&'a Difficulty>,
    /// The sector that the tug is in.
    pub sector: Option<&'a Sector>,
    /// The sector of the first dark beacon.
    pub beacon_sector: Option<&'a Sector>,
    /// The list that `Progress::objective` indexes.
    pub objectives: &'a [Objective],
    pub seed: u64,
    pub now: Tick,
}

impl RuleSet {
    pub fn new(catalog: Arc<Catalog>, scenario: ScenarioId, seed: u64) -> RuleSet {
        let tuning = catalog[catalog[scenario].tuning].clone();
        RuleSet { catalog, scenario, seed, tuning, difficulty: None, sector: None, beacon_sector: None }
    }

    pub fn at(&self, now: Tick) -> Rules<'_> {
        let (catalog, scenario) = (&*self.catalog, &self.catalog[self.scenario]);
        Rules {
            catalog,
            scenario,
            tuning: &self.tuning,
            difficulty: self.difficulty.map(|id| &catalog[id]),
            sector: self.sector.map(|id| &catalog[id]),
            beacon_sector: self.beacon_sector.map(|id| &catalog[id]),
            objectives: self.beacon_sector.map_or(&scenario.objectives, |id| &catalog[id].objectives),
            seed: self.seed,
            now,
        }
    }
}

impl Rules<'_> {
    pub fn is_peaceful(&self) -> bool {
        self.difficulty.is_some_and(|difficulty| difficulty.peaceful)
    }

    /// Damage to the player, scaled by the difficulty.
    pub fn scale_damage(&self, damage: f32) -> f32 {
        damage * self.factor(|it| it.damage)
    }

    /// One of the difficulty's factors, or 1 in a scenario that has none.
    pub fn factor(&self, of: fn(&Difficulty) -> f32) -> f32 {
        self.difficulty.map_or(1.0, of)
    }

    /// This tick's random numbers for one entity.
    pub fn rng(&self, id: Id) -> Rng {
        Rng::new(self.seed, id.0, u64::from(self.now.0))
    }
}
