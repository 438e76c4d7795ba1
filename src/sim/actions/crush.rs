//! What a hard landing does to a section: it loses the pieces that hit, and may snap.

use super::sections::{break_section, roughen};
use crate::sim::prelude::*;

/// How deep an impact at `crush_speed` crushes, and what each further metre a second adds.
const DEPTH_METRES: f32 = 1.8;
const DEPTH_METRES_PER_SPEED: f32 = 0.22;
/// A storey that is left with less than this share of its pieces shatters.
const MIN_PRESENT_SHARE: f32 = 0.35;
/// A section that is more upright than this (the cosine of its tilt) lands on its foot. Any other snaps.
const UPRIGHT_COSINE: f32 = 0.78;
/// One that lands on its foot while it turns this fast, in radians a second, tips over that edge.
const TIPPING_SPIN: f32 = 0.2;
/// The share of its closing speed that any other keeps: on its foot, where floor after floor gives way; on its side;
/// and against a wall, which gives way to it.
const KEPT_ON_FOOT: f32 = 0.7;
const KEPT_ON_SIDE: f32 = 0.1;
const KEPT_AGAINST_WALL: f32 = 0.85;
/// One that lands on its side is crushed no deeper than this share of its width, and snaps after every so many storeys.
const SIDE_SHARE: f32 = 0.22;
const SNAP_STOREYS: usize = 2;

pub fn crush_section(rules: Rules, site: &mut Site, id: Id, impact: Impact) {
    let (Some(pose), Some(Section { cubes })) = (site.scene.get::<Pose>(id), site.scene.get_mut(id)) else { return };
    if cubes.iter().all(|cube| cube.layout == Layout::Whole) {
        return;
    }
    let Impact { at, normal, speed, motion: [velocity, spin] } = impact;
    let (is_upright, is_on_ground) = ((pose.turn * Vec3::Y).y > UPRIGHT_COSINE, normal.y > UPRIGHT_COSINE);
    let tips = is_upright && is_on_ground && cubes.len() > 1 && flat(spin).length() > TIPPING_SPIN;
    let is_on_side = is_on_ground && !is_upright;
    let deepest = if is_on_side { flat(cubes[0].size(rules.catalog)).min_element() * SIDE_SHARE } else { f32::MAX };
    let (motion, speed) = if tips {
        ([spin.cross(pose.at - at), spin], 0.0)
    } else if is_on_side && (pose.turn * Vec3::Y).y < 1.0 - UPRIGHT_COSINE {
        ([velocity.with_y(velocity.y * KEPT_ON_SIDE), spin * KEPT_ON_SIDE], speed)
    } else {
        let kept = if is_on_ground { KEPT_ON_FOOT } else { KEPT_AGAINST_WALL };
        ([velocity - normal * velocity.dot(normal).min(0.0) * (1.0 - kept), spin], speed)
    };
    let depth = DEPTH_METRES + (speed - rules.tuning.collapse.crush_speed).max(0.0) * DEPTH_METRES_PER_SPEED;
    let depth = depth.min(deepest);

    break_section(rules, site, id, Some(motion), |frame, cubes| {
        let height =
            |cube: &StackedCube, piece: &Piece| frame.then(&cube.pose).transform_point(piece.pose.at).dot(normal);
        let heights =
            cubes.iter().flat_map(|cube| cube.present_pieces(rules.catalog).map(|piece| height(cube, &piece)));
        let nearest = heights.fold(f32::MAX, f32::min);
        let mut broken = knock_out(rules.catalog, cubes, |_, cube, piece| {
            height(cube, piece) - nearest < depth / rules.catalog.material(cube.prefab, piece.kind).toughness
        });
        let is_crushed = |cube: &StackedCube| !tips && cube.present_share() < MIN_PRESENT_SHARE;
        broken.extend(knock_out(rules.catalog, cubes, |_, cube, _| is_crushed(cube)));
        if !is_upright {
            let every = if is_on_ground { SNAP_STOREYS } else { (cubes.len() / 2).max(SNAP_STOREYS) };
            let snaps = |nth: usize, cube: &StackedCube, it: &Piece| {
                nth > 0
                    && nth.is_multiple_of(every)
                    && cube.layout.is_storey()
                    && it.floor == 0
                    && it.kind == PieceKind::Column
            };
            broken.extend(knock_out(rules.catalog, cubes, snaps));
        }
        broken.extend(roughen(rules.catalog, cubes, rules.rng(id)));
        broken
    });
}
