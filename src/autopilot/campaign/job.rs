//! What the planner has chosen to do next.

use super::edits::Edit;
use crate::autopilot::prelude::*;

/// How often the job is chosen again.
pub const PLAN_TICKS: Ticks = TICKS_PER_SECOND;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Job {
    /// An opening objective that needs only the tug.
    Objective,
    Visit(Tile),
    Wreck(ChunkIndex),
    /// Rubble, with the magnet.
    Collect(ResourceId),
    Edit(Edit, Activity),
    /// For the module with this place in the layout.
    Module(usize, Edit),
    Limit(ResourceId, StockLimits),
    Fit(UpgradeId),
    /// Starts the feeding, or the siege.
    Start,
    #[default]
    Wait,
}

impl Job {
    pub fn is_valid(&self, sim: &Sim) -> bool {
        match self {
            Job::Visit(tile) => is_valid_tile(*tile),
            Job::Wreck(chunk) => is_valid_chunk(*chunk),
            Job::Collect(resource) | Job::Limit(resource, _) => resource.index() < sim.catalog().resources.len(),
            Job::Edit(edit, _) | Job::Module(_, edit) => edit.is_valid(sim),
            Job::Fit(upgrade) => upgrade.index() < sim.catalog().upgrades.len(),
            Job::Objective | Job::Start | Job::Wait => true,
        }
    }

    pub fn describe(&self, sim: &Sim) -> String {
        match self {
            Job::Edit(Edit::Place(plan, tile) | Edit::Revise(tile, plan), _) => {
                format!("{} of {} floors at {}, {}", sim.catalog()[plan.prefab].id, plan.level, tile.x, tile.z)
            }
            Job::Module(nth, edit) => format!("module {nth} at {:?}", edit.tile()),
            Job::Collect(resource) => format!("Collect({})", sim.catalog()[*resource].id),
            other => format!("{other:?}"),
        }
    }
}
