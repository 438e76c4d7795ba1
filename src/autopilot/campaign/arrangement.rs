//! Turns planned modules into edits. The careless styles put the same machines elsewhere.

use super::edits::Edit;
use super::ground::tiles;
use super::layout::{Layout, Module};
use crate::autopilot::prelude::*;

/// The edit that builds a module, or its next part. `None` if the style leaves that part out.
pub fn next_edit(sim: &Sim, style: Style, layout: &Layout, nth: usize) -> Option<Edit> {
    let module = &layout.modules[nth];
    if style.follows_layout() {
        let has_blueprint = layout.modules.iter().any(|it| !it.is_pending() && it.is_like(module));
        return Some(Edit::Module { parts: module.parts[module.done..].to_vec(), has_blueprint });
    }
    let (tile, plan) = module.parts[module.done].clone();
    let design = design_of(sim, &plan);
    let is_drilling = module.parts.iter().any(|(_, plan)| design_of(sim, plan).works.is_some());
    if design.relay.is_some() {
        // A store takes the place of the mast by a deposit, and sends what is drilled to the whole chunk.
        let (store, _) = super::recipes::simplest(sim, |it| it.stores.is_some()).filter(|_| is_drilling)?;
        return Some(Edit::Squeeze(Plan { level: sim.top_level(store), ..Plan::new(store) }, tile));
    }
    let near = match style {
        _ if design.stores.is_some() || design.works.is_some() => tile,
        Style::Scatter => {
            *Rng::new(sim.seed(), nth as u64, module.done as u64).pick(&Vec::from_iter(tiles(tile.chunk())))?
        }
        _ if design.cools > 0 => return None,
        _ => *layout.hubs.get(&tile.chunk())?,
    };
    Some(Edit::Squeeze(plan, near))
}

/// Notes what an edit for a module has placed.
pub fn note_placed(module: &mut Module, style: Style, edit: Option<&Edit>) {
    module.done = if style.follows_layout() { module.parts.len() } else { module.parts.len().min(module.done + 1) };
    module.style = style;
    match edit {
        Some(Edit::Module { parts, .. }) => module.placed.extend(parts.iter().map(|(tile, _)| *tile)),
        other => module.placed.extend(other.map(Edit::tile)),
    }
}

/// It was built in a style that arranges things differently from this one.
pub fn is_foreign(module: &Module, style: Style) -> bool {
    module.done > 0 && module.style != style && !(module.style.follows_layout() && style.follows_layout())
}

/// Demolishes all that another style has built on one site, so that it can be built again in this one.
pub fn clear_foreign(layout: &Layout, style: Style) -> Option<Edit> {
    let site = layout.modules.iter().find(|it| is_foreign(it, style))?.site();
    let foreign = layout.modules.iter().filter(|it| it.site() == site && is_foreign(it, style));
    Some(Edit::Clear(layout.hubs.get(&site).copied()?, foreign.flat_map(|it| it.placed.clone()).collect()))
}
