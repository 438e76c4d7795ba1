//! Puts coolers in the streets round the planned machines that would overheat.

use super::ground::{Ground, around, is_crossing, is_street};
use super::layout::Module;
use super::recipes::simplest;
use crate::autopilot::prelude::*;

/// A higher cooler would block dots.
const MAX_FLOORS: u8 = 3;

/// The degrees that one building gives another.
fn degrees(sim: &Sim, (tile, plan): &(Tile, Plan), at: Tile) -> f32 {
    let (design, distance) = (design_of(sim, plan), tile.x.abs_diff(at.x).max(tile.z.abs_diff(at.z)));
    let share = (design.affects + 1).saturating_sub(distance) as f32 / design.affects as f32;
    if distance == 0 { 0.0 } else { (design.warms as f32 - design.cools as f32) * f32::from(plan.level) * share }
}

/// `parts` is all that is planned on the site.
pub fn coolers(sim: &Sim, ground: &mut Ground, parts: &[(Tile, Plan)]) -> Vec<Module> {
    let Some((prefab, design)) = simplest(sim, |it| it.cools > 0 && it.recipe.is_none()) else { return Vec::new() };
    let excess = |(tile, plan): &(Tile, Plan)| {
        let limit =
            plan.settings.recipe_of(design_of(sim, plan))?.heat_limit.unwrap_or(sim.tuning().factory.heat_limit);
        Some((*tile, parts.iter().map(|other| degrees(sim, other, *tile)).sum::<f32>() - limit as f32))
    };
    let (mut hot, mut coolers) = (Vec::from_iter(parts.iter().filter_map(excess)), Vec::new());
    loop {
        hot.retain(|(_, excess)| *excess > 0.0);
        hot.sort_by(|a, b| a.1.total_cmp(&b.1));
        let Some(&(hottest, excess)) = hot.last() else { return coolers };
        let level = (excess * 2.0 / design.cools as f32).ceil().min(MAX_FLOORS.min(sim.top_level(prefab)).into()) as u8;
        let is_open = |it: &Tile| ground.free.contains(it) && is_street(*it) && !is_crossing(*it);
        let places = around(hottest, design.affects as i32).into_iter().filter(is_open);
        let relief =
            |cooler: &(Tile, Plan)| hot.iter().map(|(at, over)| over.min(-degrees(sim, cooler, *at))).sum::<f32>();
        let best = places.map(|tile| (tile, Plan { level, ..Plan::new(prefab) })).max_by_key(|it| relief(it) as u32);
        let Some(cooler) = best else {
            hot.pop();
            continue;
        };
        hot.iter_mut().for_each(|(at, excess)| *excess += degrees(sim, &cooler, *at));
        ground.take(cooler.0);
        coolers.push(Module::new(vec![cooler]));
    }
}
