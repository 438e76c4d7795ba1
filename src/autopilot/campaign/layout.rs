//! The production lines that the autopilot has planned, as modules that it pastes one by one.

use super::amounts::Amounts;
use super::recipes::Product;
use crate::autopilot::prelude::*;

/// Why a line is built. Modules are built in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Purpose {
    /// Power, carriage, and the goods that buildings cost.
    Supply,
    /// Each of these is for the beacon in a chunk.
    Order(ChunkIndex),
    Defence(ChunkIndex),
    Upkeep(ChunkIndex),
}

/// A tree of modules, each of which sends its product by a lane to the next. Goods end at the hub.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Line {
    pub product: Product,
    pub per_second: f32,
    pub purpose: Purpose,
    pub site: ChunkIndex,
}

/// What a player would keep as a blueprint: machines of one kind round a mast; or a lone mast, store or cooler.
#[derive(Clone, Serialize, Deserialize)]
pub struct Module {
    pub parts: Vec<(Tile, Plan)>,
    /// Its line's purpose, and the highest tier in that line.
    pub rank: (Purpose, u8),
    /// How many parts have been dealt with, where they were put, and in which style.
    pub done: usize,
    pub placed: Vec<Tile>,
    pub style: Style,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Layout {
    pub lines: Vec<Line>,
    pub modules: Vec<Module>,
    /// The mast beside each beacon, at which lines end and the trunk passes.
    pub hubs: BTreeMap<ChunkIndex, Tile>,
}

impl Module {
    pub fn new(parts: Vec<(Tile, Plan)>) -> Module {
        Module { parts, rank: (Purpose::Supply, 0), done: 0, placed: Vec::new(), style: Style::default() }
    }

    pub fn site(&self) -> ChunkIndex {
        self.parts[0].0.chunk()
    }

    /// It has the same buildings, with the same floors and recipes.
    pub fn is_like(&self, other: &Module) -> bool {
        let kind = |(_, plan): &(Tile, Plan)| (plan.prefab, plan.level, plan.settings.recipe);
        self.parts.iter().map(kind).eq(other.parts.iter().map(kind))
    }

    pub fn is_pending(&self) -> bool {
        self.done < self.parts.len()
    }
}

impl Layout {
    pub fn is_valid(&self, sim: &Sim) -> bool {
        let catalog = sim.catalog();
        let is_part = |(tile, plan): &(Tile, Plan)| is_valid_tile(*tile) && is_valid_plan(sim, plan);
        let is_module = |it: &Module| {
            let has_parts = !it.parts.is_empty() && it.done <= it.parts.len() && it.parts.iter().all(is_part);
            has_parts && it.placed.iter().all(|tile| is_valid_tile(*tile))
        };
        let is_line = |it: &Line| !matches!(it.product, Product::Goods(id) if id.index() >= catalog.resources.len());
        let are_hubs = self.hubs.iter().all(|(site, tile)| is_valid_tile(*tile) && tile.chunk() == *site);
        self.modules.iter().all(is_module) && self.lines.iter().all(is_line) && are_hubs
    }

    /// What the lines that pass a test are planned to give, a second.
    pub fn rate(&self, product: Product, counts: impl Fn(&Line) -> bool) -> f32 {
        self.lines.iter().filter(|it| it.product == product && counts(it)).map(|it| it.per_second).sum()
    }

    pub fn parts(&self) -> impl Iterator<Item = &(Tile, Plan)> {
        self.modules.iter().flat_map(|module| &module.parts)
    }

    /// The module to build next. The oldest ghost is paid for first, so what makes a cost goes before what has it.
    pub fn next_module(&self) -> Option<usize> {
        (0..self.modules.len()).filter(|nth| self.modules[*nth].is_pending()).min_by_key(|nth| self.modules[*nth].rank)
    }

    /// Adds the cost of all that is planned and not yet placed.
    pub fn add_costs(&self, sim: &Sim, costs: &mut Amounts) {
        for (_, plan) in self.modules.iter().flat_map(|module| &module.parts[module.done..]) {
            costs.add(&cost_of_floors(&sim.tuning().factory, design_of(sim, plan), 0, plan.level), 1.0);
        }
    }
}
