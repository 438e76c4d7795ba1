//! Warns of buildings that are solid beyond their own tiles, where they would run into their neighbours.

use crate::content::load::Issues;
use crate::content::*;
use crate::math::flat;
use glam::{UVec2, Vec2};

/// Rounding, not an overflow.
const SLACK_METRES: f32 = 0.01;

pub fn prefab(catalog: &Catalog, prefab: &Prefab, issues: &mut Issues) {
    let Some(design) = &prefab.building else { return };
    let room = UVec2::from(design.tiles).as_vec2() * TILE_METRES;
    let overflow = |it: &Prefab| {
        let needed = it.collider.as_ref().map(|solid| flat(solid.at).abs() * 2.0 + flat(solid.extent()))?;
        let [needed_text, room_text] = [needed, room].map(format_size);
        let advice = "make it smaller, or give the building more `tiles`";
        let is_over = needed.cmpgt(room + SLACK_METRES).any();
        is_over.then(|| format!("needs {needed_text}, and overflows the footprint of {room_text}; {advice}"))
    };
    if let Some(how) = overflow(prefab) {
        issues.add("collider", format_args!("this collider {how}"));
    }
    if let Some((floor, how)) = design.floor.and_then(|id| Some((&catalog[id].id, overflow(&catalog[id])?))) {
        issues.add("building.floor", format_args!("the collider of the floor `{floor}` {how}"));
    }
}

fn format_size(metres: Vec2) -> String {
    format!("{} by {} m", tidy(metres.x.into()), tidy(metres.y.into()))
}
