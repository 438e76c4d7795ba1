//! The models of the cubes of a tower or a falling section.

use super::model::{Appearance, Breaks, Form, Model};
use crate::view::prelude::*;

/// How far a groaning tower has leant by the time that it falls, and how far and how fast it shudders.
const LEAN_RADIANS: f32 = 0.025;
const SHUDDER_RADIANS: f32 = 0.005;
const SHUDDER_RADIANS_PER_TICK: Vec3 = Vec3::new(0.83, 0.61, 1.07);

/// So that the towers of a row do not look like copies.
const DERELICT_ONE_IN: u8 = 3;

pub fn for_each_cube(sim: &Sim, entity: &EntityView, pose: Pose, look: Appearance, mut visit: impl FnMut(Model)) {
    let cubes = if entity.loose { entity.section } else { entity.cubes };
    let fallen = entity.fall.map(|fall| seconds(sim.now().since(fall.woken)));
    let design = entity.fall.map_or(entity.prefab, |fall| &sim.catalog()[fall.tower_prefab]);
    // The lights of a tower that works or fights mean something.
    let is_abandoned =
        design.building.is_none() && design.works_as.is_none() && design.weapon.is_none() && design.lookout.is_none();
    let damaged_from = cubes.iter().filter(|it| it.missing != 0).map(|it| it.pose.at.y).reduce(f32::min);
    let sway = entity.failing.map(|failing| sway(sim, failing, pose, damaged_from.unwrap_or(0.0)));
    for (nth, cube) in cubes.iter().enumerate().filter(|(_, cube)| !cube.is_gone()) {
        // The power is cut at the lowest damage.
        let is_dark = entity.loose || damaged_from.is_some_and(|height| cube.pose.at.y >= height);
        let fire = entity.fire.filter(|_| entity.burning_cube == Some(nth));
        let is_derelict = is_abandoned && cube.seed % DERELICT_ONE_IN == 0;
        let look = Appearance { seed: cube.seed, is_dark, is_derelict, ..look }.with_fire(sim, fire, cube.burnt);
        let frame = sway.filter(|_| is_dark || damaged_from.is_none()).unwrap_or(pose);
        let mut model = Model::new(cube.prefab, frame.then(&cube.pose), cube.scale, look);
        let is_torn = nth + 1 == cubes.len() && design.stack.last().is_some_and(|top| top.cube != cube.prefab);
        if cube.layout.is_storey() && (cube.missing != 0 || is_torn || entity.loose) {
            let has_roof = |it: &StackedCube| it.present() >> (it.layout.piece_count() - 1) != 0;
            let has_base = nth.checked_sub(1).map_or(!entity.loose, |below| has_roof(&cubes[below]));
            model.form = Form::Pieces(Breaks { layout: cube.layout, missing: cube.missing, has_base, is_torn, fallen });
        }
        visit(model);
    }
}

/// The frame of what is above the damage in a groaning tower. It turns about a point at that height.
fn sway(sim: &Sim, failing: Failing, pose: Pose, height: f32) -> Pose {
    let left = failing.falls_at.since(sim.now()) as f32;
    let strain = (1.0 - left / sim.tuning().collapse.groans.max(1) as f32).clamp(0.0, 1.0);
    let shudder = (SHUDDER_RADIANS_PER_TICK * left).map(f32::sin) * SHUDDER_RADIANS * (0.4 + 0.6 * strain);
    let lean = Vec3::Y.cross(raised(failing.lean.normalize_or_zero(), 0.0)) * LEAN_RADIANS * strain * strain;
    let (turn, pivot) = (Quat::from_scaled_axis(lean + shudder), Vec3::Y * height);
    Pose { at: pose.at + pivot - turn * pivot, turn: turn * pose.turn }
}
