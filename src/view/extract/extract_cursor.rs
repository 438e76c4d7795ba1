//! Adds build view's cursor: the ghosts of what would be placed, ranges, the dragged box and the selection.

use crate::view::models::{Appearance, GHOST_LIGHT, Model, for_each_floor};
use crate::view::prelude::*;

/// Lines on the floor float this far above it.
const FLOOR_METRES: f32 = 0.5;

fn on_floor(sim: &Sim, tile: Tile) -> Vec3 {
    sim.origin().tile_centre(tile) + Vec3::Y * FLOOR_METRES
}

/// Round the roof of what is on the tile, where its neighbours do not hide it.
fn outline(list: &mut DrawList, sim: &Sim, tile: Tile, colour: Vec3) {
    let roof = sim.factory().building_on(tile).map(|building| sim.origin().point(building.top));
    for centre in roof.into_iter().chain([on_floor(sim, tile)]) {
        polygon(list, centre, TILE_METRES * 0.66, 4, 0.55, colour);
    }
}

/// What is refused, or is to go, is crossed out, so that its colour is not the only sign.
fn cross(list: &mut DrawList, sim: &Sim, tile: Tile) {
    let roof = sim.factory().building_on(tile).map(|building| sim.origin().point(building.top));
    let (centre, reach) = (roof.unwrap_or(on_floor(sim, tile)), TILE_METRES * if roof.is_some() { 0.45 } else { 0.8 });
    for way in [Vec3::new(reach, 0.0, reach), Vec3::new(reach, 0.0, -reach)] {
        list.streaks.push(line(centre - way, centre + way, 0.9, Vec3::splat(1.6)));
    }
}

/// Circles for its delivery range and its working range.
fn ranges(list: &mut DrawList, sim: &Sim, tile: Tile, prefab: PrefabId, colours: [Vec3; 2]) {
    let Some(design) = &sim.catalog()[prefab].building else { return };
    let makes = design.recipe.as_ref().is_some_and(|recipe| !recipe.makes.is_empty());
    let sends = (makes || design.stores.is_some() || design.reclaims.is_some()).then_some(design.reach);
    let works = design.reclaims.or(design.lifts).map(|tiles| tiles as f32 * TILE_METRES);
    let works = works.or(design.guard.as_ref().map(|guard| guard.range));
    for (radius, colour) in [(sends.map(|tiles| tiles as f32 * TILE_METRES), colours[0] * 0.6), (works, colours[1])] {
        radius.into_iter().for_each(|radius| polygon(list, on_floor(sim, tile), radius, 64, 0.7, colour));
    }
}

pub fn extract_cursor(list: &mut DrawList, sim: &Sim, cursor: &Cursor, palette: Palette) {
    if !sim.tug().build_view {
        return;
    }
    let [selection, gain, loss] = [Signal::Fair, Signal::Good, Signal::Bad].map(|signal| signal.colour(palette));
    let colour = match cursor.intent {
        Intent::Look => selection,
        Intent::Add => gain,
        Intent::Remove => loss,
    };
    cursor.selection.iter().for_each(|tile| outline(list, sim, *tile, selection * 2.0));
    for tile in cursor.targets.iter().copied() {
        outline(list, sim, tile, if cursor.intent == Intent::Look { gain } else { colour } * 2.0);
        if cursor.intent == Intent::Remove {
            cross(list, sim, tile);
        }
    }
    if let Some(building) = cursor.selected.and_then(|tile| sim.factory().inspect(sim.tuning(), tile)) {
        let (info, top) = (building.info, sim.origin().point(building.info.top));
        ranges(list, sim, info.tile, info.prefab, [GHOST_LIGHT, selection]);
        let range = building.settings.range.map(|tiles| f32::from(tiles) * TILE_METRES);
        range.into_iter().for_each(|radius| polygon(list, on_floor(sim, info.tile), radius, 64, 0.7, gain));
        let pins = building.settings.pins.iter();
        for (resource, source) in pins.filter_map(|(it, tile)| Some((it, sim.factory().building_on(*tile)?))) {
            list.streaks.push(line(sim.origin().point(source.top), top, 0.9, sim.catalog()[*resource].colour * 2.0));
        }
    }
    if let Some([low, high]) = cursor.area {
        let half = Vec3::new(TILE_METRES, 0.0, TILE_METRES) / 2.0;
        let (low, high) = (on_floor(sim, low) - half, on_floor(sim, high) + half);
        let corners = [low, low.with_x(high.x), high, high.with_x(low.x), low];
        corners.windows(2).for_each(|side| list.streaks.push(line(side[0], side[1], 1.0, colour * 2.0)));
    } else if let Some(tile) = cursor.tile.filter(|_| cursor.ghosts.is_empty()) {
        outline(list, sim, tile, if cursor.intent == Intent::Look { Vec3::splat(0.6) } else { colour });
    }
    for ghost in &cursor.ghosts {
        let (prefab, colour) = (&sim.catalog()[ghost.prefab], if ghost.refusal.is_none() { GHOST_LIGHT } else { loss });
        if cursor.ghosts.len() == 1 {
            ranges(list, sim, ghost.tile, ghost.prefab, [colour, selection]);
        }
        if ghost.refusal.is_some() {
            cross(list, sim, ghost.tile);
        }
        let Some(design) = prefab.building.as_ref().filter(|_| sim.factory().building_on(ghost.tile).is_none()) else {
            outline(list, sim, ghost.tile, colour * 2.0);
            continue;
        };
        let (catalog, look) = (sim.catalog(), Appearance { ghost: Some(colour), ..Appearance::default() });
        let foot = Pose::upright(sim.origin().tile_centre(ghost.tile), 0.0);
        let pose = for_each_floor(catalog, design, ghost.level, foot, look, |floor| floor.add_to(list, catalog));
        Model::new(ghost.prefab, pose, Vec3::ONE, look).add_to(list, catalog);
    }
}
