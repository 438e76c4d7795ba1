//! The objectives that triggers have started, and the boss that an objective is about.

use super::objectives::{count_task, objective_progress};
use crate::content::Objective;
use crate::sim::state::{Scope, SideObjective, Sim};
use crate::sim::types::*;

pub struct ObjectiveView<'a> {
    pub objective: &'a Objective,
    /// How much of it is done, and how much there is.
    pub progress: [u32; 2],
    pub(in crate::sim) scope: Scope,
}

/// What a task has counted in the whole game, if it counts deeds and not what there is now.
pub fn counted_so_far(sim: &Sim, objective: &Objective, scope: Scope) -> u32 {
    use Task::*;
    let is_running_total =
        matches!(objective.task, Topple | Burn | Tear | Blast | Gather | Thread | Travel | Make | Carry);
    if is_running_total { count_task(sim, objective, scope)[0] } else { 0 }
}

impl Sim {
    /// `None` if an edit has taken it away.
    pub(in crate::sim) fn side_objective(&self, side: &SideObjective) -> Option<&Objective> {
        self.trigger(self.catalog(), &side.trigger)?.objectives().find(|it| it.id == side.id)
    }

    pub(in crate::sim) fn side_progress(&self, side: &SideObjective, objective: &Objective) -> [u32; 2] {
        let [done, all] = count_task(self, objective, side.trigger.scope);
        let is_by_prefab = objective.task == Task::Destroy && objective.target.is_none();
        [if is_by_prefab { side.destroyed } else { done.saturating_sub(side.counted_before) }.min(all), all]
    }

    /// Newest first. That of a chunk or a sector is left out while the tug is away from there.
    pub fn side_objectives(&self) -> impl Iterator<Item = ObjectiveView<'_>> {
        let is_near = |scope: Scope| (-1..=1).any(|step| scope.covers(self.rules(), self.tug_chunk() + step));
        self.triggers.objectives.iter().rev().filter(move |it| is_near(it.trigger.scope)).filter_map(|side| {
            let objective = self.side_objective(side)?;
            Some(ObjectiveView { objective, progress: self.side_progress(side, objective), scope: side.trigger.scope })
        })
    }

    pub fn listed_objective(&self) -> Option<ObjectiveView<'_>> {
        let (objective, scope) = (self.rules().objectives.get(self.progress.objective)?, Scope::of_objectives(self));
        Some(ObjectiveView { objective, progress: objective_progress(self, objective, scope), scope })
    }

    /// The nearest resident thing that an objective asks to have destroyed by name.
    pub fn objective_target(&self, view: &ObjectiveView) -> Option<(Id, Vec3)> {
        self.nearest_named(view.scope, view.objective.target.as_ref().filter(|_| view.objective.task == Task::Destroy)?)
    }

    /// The one mover that an objective asks to have destroyed, with the share of its health that is left.
    pub fn boss(&self) -> Option<(&Prefab, f32)> {
        let listed = self.rules().objectives.get(self.progress.objective).filter(|it| it.target.is_some());
        let mut all = self.side_objectives().chain(listed.and_then(|_| self.listed_objective()));
        all.find_map(|view| {
            let (id, at) = self.objective_target(&view).filter(|_| view.objective.count == 1)?;
            let prefab = self.scene.prefab(self.catalog(), id).filter(|it| it.mover.is_some())?;
            let share = self.scene.get::<Health>(id)?.0 / prefab.health?.max(f32::MIN_POSITIVE);
            (flat(at).distance(self.tug().at) < self.fog()).then_some((prefab, share))
        })
    }
}
