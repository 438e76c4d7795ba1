//! Joins each hub to the next by a lane along the ring, so that every line serves every later beacon.

use super::edits::Edit;
use super::layout::Layout;
use super::recipes::palette;
use crate::autopilot::prelude::*;

const FLOORS: u8 = 2;
/// It gives up on a trunk that has this many masts, which only a loop would.
const MAX_MASTS: usize = 64;

/// The next mast or link of the first trunk that is not complete, once a mast is open that is faster than the first.
pub fn next_edit(sim: &Sim, layout: &Layout) -> Option<Edit> {
    let masts = palette(sim).into_iter().filter_map(|(id, design)| Some((id, design.relay.as_ref()?.speed)));
    let (pylon, _) = masts.skip(1).max_by(|a, b| a.1.total_cmp(&b.1))?;
    let plan = Plan { level: FLOORS.min(sim.top_level(pylon)), ..Plan::new(pylon) };
    layout.hubs.values().zip(layout.hubs.values().skip(1)).find_map(|(from, to)| extend(sim, &plan, [*from, *to]))
}

fn extend(sim: &Sim, pylon: &Plan, [from, to]: [Tile; 2]) -> Option<Edit> {
    let factory = sim.factory();
    let next = |tile: &Tile| factory.plan_on(*tile)?.settings.link.filter(|it| factory.plan_on(*it).is_some());
    let masts = Vec::from_iter(std::iter::successors(Some(from), next).take(MAX_MASTS));
    let last = *masts.last().filter(|_| !masts.contains(&to) && masts.len() < MAX_MASTS)?;
    let mut plan = factory.plan_on(last).filter(|_| factory.building_on(to).is_some())?;
    let reach = sim.catalog()[plan.prefab].building.as_ref()?.relay.as_ref()?.link;
    if factory.can_link([last, to], reach).is_ok() {
        plan.settings.link = Some(to);
        return Some(Edit::Revise(last, plan));
    }
    let ground =
        (last.x + 1..to.x).map(|x| Tile { x, z: to.z }).filter(|it| sim.chunk(it.chunk()).kind != ChunkKind::Span);
    let farthest =
        ground.take(reach as usize - 1).last().filter(|it| factory.can_link([last, *it], u32::MAX).is_ok())?;
    Some(Edit::Extend { last, plan: pylon.clone(), near: farthest })
}
