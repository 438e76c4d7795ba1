//! Adds build view's cursor: the ghosts of what would be placed, their ranges, links and heat, the dragged box and the
//! selection.

use super::cursor_shapes::{cross, influence, link, on_floor, one_tile, rectangle, tiles_within};
use crate::build_tools::Ghost;
use crate::view::models::{Appearance, GHOST_LIGHT, Model, for_each_floor};
use crate::view::prelude::*;

/// The tiles that masts serve are outlined for no more ghosts than this.
const MAX_OUTLINED_GHOSTS: usize = 64;

/// The degrees, and the share of speed, whose marks are full size unless something is stronger.
const STRONG: [f32; 2] = [30.0, 0.2];

/// Round the foot of what is on the tile, and round its roof, where its neighbours do not hide it.
fn outline(list: &mut DrawList, sim: &Sim, tile: Tile, colour: Vec3) {
    let building = sim.factory().building_on(tile);
    let footprint = building.map_or(one_tile(tile), |building| building.footprint());
    for centre in building.map(|it| sim.origin().point(it.top)).into_iter().chain([on_floor(sim, footprint)]) {
        rectangle(list, centre, footprint, 0.55, colour);
    }
}

/// On the floor, or on the roof of what is there.
fn surface(sim: &Sim, tile: Tile) -> Vec3 {
    let floor = on_floor(sim, one_tile(tile));
    sim.factory().building_on(tile).map_or(floor, |building| floor.with_y(sim.origin().point(building.top).y + 0.5))
}

fn served_tiles(list: &mut DrawList, sim: &Sim, tile: Tile, prefab: PrefabId, colour: Vec3) {
    if let Some(relay) = sim.catalog()[prefab].building.as_ref().and_then(|design| design.relay.as_ref()) {
        tiles_within(list, sim, tile, relay.serves, colour);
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
        radius.into_iter().for_each(|radius| polygon(list, on_floor(sim, one_tile(tile)), radius, 64, 0.7, colour));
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
        if let Some(building) = sim.factory().building_on(tile).filter(|_| cursor.intent == Intent::Remove) {
            cross(list, sim.origin().point(building.top), building.footprint(), 0.9);
        }
    }
    cursor.selected.into_iter().for_each(|tile| add_selected(list, sim, tile, [selection, gain]));
    if let Some(area) = cursor.area {
        rectangle(list, on_floor(sim, area), area, 1.0, colour * 2.0);
    } else if let Some(tile) = cursor.tile.filter(|_| cursor.ghosts.is_empty()) {
        outline(list, sim, tile, if cursor.intent == Intent::Look { Vec3::splat(0.6) } else { colour });
    }
    for ghost in &cursor.ghosts {
        let colour = if ghost.refusal.is_none() { GHOST_LIGHT } else { loss };
        if cursor.ghosts.len() == 1 {
            ranges(list, sim, ghost.tile, ghost.prefab, [colour, selection]);
        }
        if cursor.ghosts.len() <= MAX_OUTLINED_GHOSTS && ghost.refusal.is_none() {
            served_tiles(list, sim, ghost.tile, ghost.prefab, GHOST_LIGHT * 1.5);
        }
        add_ghost(list, sim, ghost, colour);
    }
    if let Some(mast) = cursor.lane_end.and_then(|tile| sim.factory().building_on(tile)) {
        outline(list, sim, mast.tile, gain * 2.0);
        served_tiles(list, sim, mast.tile, mast.prefab, GHOST_LIGHT * 0.6);
    }
    cursor.unbuilt_links.iter().for_each(|it| link(list, sim, it, GHOST_LIGHT, palette));
    cursor.links.iter().for_each(|it| link(list, sim, it, gain * 2.0, palette));
    add_heat(list, sim, cursor, palette);
}

fn add_selected(list: &mut DrawList, sim: &Sim, tile: Tile, [selection, gain]: [Vec3; 2]) {
    let Some(building) = sim.factory().inspect(sim.tuning(), tile) else { return };
    let (info, top) = (building.info, sim.origin().point(building.info.top));
    ranges(list, sim, info.tile, info.prefab, [GHOST_LIGHT, selection]);
    served_tiles(list, sim, info.tile, info.prefab, GHOST_LIGHT * 1.5);
    let range = building.settings.range.map(|tiles| f32::from(tiles) * TILE_METRES);
    range.into_iter().for_each(|radius| polygon(list, on_floor(sim, one_tile(info.tile)), radius, 64, 0.7, gain));
    let pins = building.settings.pins.iter();
    for (resource, source) in pins.filter_map(|(it, tile)| Some((it, sim.factory().building_on(*tile)?))) {
        list.streaks.push(line(sim.origin().point(source.top), top, 0.9, sim.catalog()[*resource].colour * 2.0));
    }
}

fn add_ghost(list: &mut DrawList, sim: &Sim, ghost: &Ghost, colour: Vec3) {
    let (catalog, footprint) = (sim.catalog(), ghost.footprint);
    let (floor, is_large) = (on_floor(sim, footprint), footprint.low != footprint.high);
    let highest = footprint.tiles().map(|tile| surface(sim, tile).y).fold(floor.y, f32::max);
    let is_covered = highest > floor.y;
    if ghost.refusal.is_some() {
        cross(list, floor.with_y(highest), footprint, if is_large || is_covered { 0.9 } else { 1.6 });
    }
    rectangle(list, floor, footprint, 0.55, colour * 2.0);
    let Some(design) = catalog[ghost.prefab].building.as_ref().filter(|_| is_large || !is_covered) else {
        return rectangle(list, floor.with_y(highest), footprint, 0.55, colour * 2.0);
    };
    let look = Appearance { ghost: Some(colour), ..Appearance::default() };
    let foot = Pose::upright(floor.with_y(0.0), f32::from(ghost.turns) * FRAC_PI_2);
    let pose = for_each_floor(catalog, design, ghost.level, foot, look, |floor| floor.add_to(list, catalog));
    Model::new(ghost.prefab, pose, Vec3::ONE, look).add_to(list, catalog);
}

fn add_heat(list: &mut DrawList, sim: &Sim, Cursor { heat, .. }: &Cursor, palette: Palette) {
    let strongest = [0, 1].map(|nth| heat.tiles.values().map(|it| it[nth].abs()).fold(STRONG[nth], f32::max));
    for (tile, given) in &heat.tiles {
        let machine = sim.factory().building_on(*tile).and_then(|it| sim.factory().heat(&sim.tuning().factory, it.id));
        let centre = machine.map_or_else(|| on_floor(sim, one_tile(*tile)), |_| surface(sim, *tile));
        influence(list, centre, [0, 1].map(|nth| given[nth] / strongest[nth]), palette);
    }
    heat.overheated.iter().for_each(|tile| outline(list, sim, *tile, Signal::Bad.colour(palette) * 2.0));
}
