//! Keeps the draw list's markings up to date, and uploads only those that have changed.

use super::{mark_lanes::mark_lanes, mark_stains::mark_stains, tint_floor};
use crate::view::{markings::Markings, prelude::*};

/// Loads and stains are read again this often.
const REFRESH_TICKS: Ticks = 30;

pub fn extract_markings(list: &mut DrawList, markings: &mut Markings, sim: &Sim, overlay: Overlay, palette: Palette) {
    let (now, overlay) = (sim.factory().now(), if sim.tug().build_view { overlay } else { Overlay::Off });
    let found_for = (overlay, palette, sim.factory().lanes_version());
    let before = markings.found_for.replace(found_for);
    if before.is_none_or(|before| (before.0, before.1) != (overlay, palette)) {
        markings.tints.clear();
        markings.heat = Default::default();
    }
    if before != Some(found_for) {
        markings.cables_found = None;
        if overlay == Overlay::Lanes {
            tint_floor::by_service(&mut markings.tints, sim, palette);
        }
    }
    if markings.cables_found.is_none_or(|found| now.since(found) >= REFRESH_TICKS) {
        mark_lanes(markings, sim, overlay == Overlay::Lanes, palette);
        if std::mem::take(&mut markings.has_stale_stains) || before.is_none() {
            mark_stains(&mut markings.stains, sim);
        }
        (markings.cables_found, markings.is_changed) = (Some(now), true);
    }
    if overlay == Overlay::Heat {
        markings.is_changed |= tint_floor::by_heat(&mut markings.tints, &mut markings.heat, sim, palette);
    }
    if std::mem::take(&mut markings.is_changed) {
        // The floor goes first, since cables are drawn over it.
        let mut all = 0;
        for layer in [&markings.stains, &markings.tints, &markings.cables] {
            list.markings.extend_to(all + layer.len());
            list.markings.overwrite(all..all + layer.len(), layer);
            all += layer.len();
        }
        list.markings.drawn = [0..all, 0..0];
    }
}
