//! The stock limits that the autopilot sets once it builds lines.

use super::amounts::Amounts;
use super::recipes::{RecipeIndex, palette};
use crate::autopilot::prelude::*;

/// What it keeps back of each good that buildings cost, so that distant ghosts are sent it in large hauls.
const KEPT: u32 = 400;

/// The stockpiler hoards a minute of an order for each so many ticks that it lasts, which leaves some to spare.
const HOARD_TICKS: Ticks = 50 * TICKS_PER_SECOND;

/// The first limit that is not as it wants. While it `is_rebuilding` it keeps back all that demolishing refunds.
pub fn next_limit(
    sim: &Sim,
    style: Style,
    recipes: &RecipeIndex,
    ammunition: &Amounts,
    is_rebuilding: bool,
) -> Option<(ResourceId, StockLimits)> {
    let (designs, beacon) = (palette(sim), sim.beacon().filter(|_| style == Style::Stockpile));
    let hoard = |resource| {
        let sector = beacon.as_ref()?.sector;
        let (_, per_minute) = sector.order.iter().find(|(it, _)| *it == resource)?;
        Some(per_minute * (sector.siege + sim.tuning().beacon.trial) / HOARD_TICKS)
    };
    ResourceId::all(sim.catalog()).filter(|_| style != Style::Novice).find_map(|resource| {
        let (has, default) = (sim.factory().limits(resource), sim.factory().default_limits(resource));
        let is_cost = designs.iter().any(|(_, design)| design.cost.iter().any(|(it, _)| *it == resource));
        let wanted = match default {
            _ if is_cost && is_rebuilding && recipes.is_renewable(resource) => {
                StockLimits { keep_back: u32::MAX, make_until: None }
            }
            StockLimits { keep_back: 1.., .. } if recipes.is_renewable(resource) => {
                StockLimits { keep_back: KEPT, make_until: None }
            }
            // Each site needs its own, and the limit counts what is left at the earlier ones.
            _ if ammunition[resource] > 0.0 => StockLimits { make_until: None, ..default },
            _ if hoard(resource).is_some() && default.make_until.is_some() => {
                StockLimits { make_until: hoard(resource), ..default }
            }
            _ if has.keep_back == u32::MAX => default,
            _ => has,
        };
        (wanted != has).then_some((resource, wanted))
    })
}
