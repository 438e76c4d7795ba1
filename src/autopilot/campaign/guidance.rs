//! Does what an objective says, for the opening and for the novice.

use super::assessment::Assessment;
use super::edits::Edit;
use super::explored_map::ExploredMap;
use super::job::Job;
use super::salvage;
use crate::autopilot::prelude::*;
use crate::sim::{Condition, Sensor};

/// `None` for an objective that is met on the way to the order.
pub fn follow_objective(&Assessment { sim, beacon, owned, .. }: &Assessment, map: &ExploredMap) -> Option<Job> {
    let (objective, _) = sim.objective()?;
    let tug = sim.origin().tile_at(sim.tug().at);
    let (prefab, placed) = match objective.task {
        Task::Topple | Task::Gather | Task::Burn | Task::Tear | Task::Blast if objective.resource.is_none() => {
            return Some(Job::Objective);
        }
        Task::Build => (objective.prefab?, owned.all.iter()),
        Task::Arm => (objective.prefab?, owned.here()),
        Task::Limit => {
            let resource = objective.resource?;
            return Some(Job::Limit(resource, StockLimits { make_until: None, ..sim.factory().limits(resource) }));
        }
        Task::Control => {
            let (tile, mut plan) = owned.all.iter().find_map(|it| {
                let uses = it.design.guard.as_ref()?.uses.first()?.0;
                let maker = owned
                    .all
                    .iter()
                    .find(|it| it.design.recipe.iter().any(|it| it.makes.iter().any(|it| it.0 == uses)))?;
                Some((maker.info.tile, sim.factory().plan_on(maker.info.tile)?))
            })?;
            plan.settings.condition =
                Some(Condition { sensor: Sensor::Power, is_under: false, threshold: 25, recipes: None });
            return Some(Job::Edit(Edit::Revise(tile, plan), Activity::Building));
        }
        _ => return None,
    };
    let design = sim.catalog()[prefab].building.as_ref().filter(|_| sim.catalog()[prefab].is_buildable())?;
    if placed.filter(|it| it.info.prefab == prefab).count() >= objective.count as usize {
        return None;
    }
    let edit = if design.reclaims.is_some() {
        salvage::reclaimer(sim, map, tug.chunk())?
    } else {
        // Until the beacon is found, and for what costs only salvage, a building goes beside the nearest Dock.
        let is_first = design.cost.iter().all(|(it, _)| sim.catalog()[*it].heap.is_some());
        let is_found = sim.jump_targets().any(|it| it.tile == beacon.tile);
        let dock = sim.factory().docks(sim.catalog()).map(|it| it.tile).min_by_key(|it| it.distance_squared(tug));
        Edit::Place(Plan::new(prefab), dock.filter(|_| is_first || !is_found).unwrap_or(beacon.tile))
    };
    Some(Job::Edit(edit, Activity::Building))
}
