//! Local damage to a tower of pieces. Its load is solved once all of a tick's hits are in.

use super::collapse::{Fall, Remains, collapse, is_ruin, put_back};
use super::rubble::shatter;
use super::sections::new_section;
use super::source::Source;
use crate::content::Member;
use crate::sim::prelude::*;

/// How far a fall that was shoved is turned aside by its missing support, as a share of the shove.
const ASIDE_SHARE: f32 = 0.6;
/// A piece that is torn out starts this far towards the tug, clear of the tower.
const TORN_METRES: f32 = 3.0;

/// Changes a tower's cubes where it stands. `solve_load` must follow.
fn break_pieces(
    rules: Rules,
    site: &mut Site,
    id: Id,
    breaks: impl FnOnce(&Pose, &mut [StackedCube]) -> Vec<StackedCube>,
) {
    let Some(entity) = site.scene.entity_data(id) else { return };
    let Some(tower) = site.scene.get_mut::<Tower>(id) else { return };
    let broken = breaks(&entity.pose, &mut tower.cubes);
    shatter(rules, site, &Source::of_tower(rules, &entity, id), broken);
}

pub fn hole_tower(rules: Rules, site: &mut Site, id: Id, hole: Hole) {
    break_pieces(rules, site, id, |frame, cubes| knock_hole(rules.catalog, cubes, hole.inside(frame)));
}

/// Breaks all that bears a tower's load on the ground.
pub fn cut_feet(rules: Rules, site: &mut Site, id: Id) {
    let is_foot = |nth, cube: &StackedCube, piece: &Piece| match cube.layout {
        Layout::Storey { .. } => nth == 0 && piece.floor == 0 && piece.kind == PieceKind::Column,
        _ => Member::is_on_ground(&piece.bounds(&cube.pose)),
    };
    break_pieces(rules, site, id, |_, cubes| knock_out(rules.catalog, cubes, is_foot));
}

/// Takes the piece at a point of a tower's frame out whole, and returns the section that it becomes.
pub fn tear_piece(rules: Rules, site: &mut Site, id: Id, at: Vec3) -> Option<Id> {
    let (entity, tug) = (site.scene.entity_data(id)?, site.scene.tug().position(rules.tuning));
    let cubes = &mut site.scene.get_mut::<Tower>(id)?.cubes;
    let (nth, piece) = nearest_piece(rules.catalog, cubes, at, |_, _| true)?;
    let torn = knock_out(rules.catalog, cubes, |cube, _, it| cube == nth && it.bit == piece.bit);
    let mut section = new_section(rules, site.scene, &Source::of_tower(rules, &entity, Id::default()), torn, None)?;
    section.shift((tug - section.pose.at).clamp_length_max(TORN_METRES));
    site.out.cue_towards(rules.tuning.cues.tear, section.pose.at, (tug - section.pose.at).normalize_or(Vec3::Y), 1.0);
    let torn = section.id;
    site.scene.insert(rules, section);
    Some(torn)
}

/// Lets what has lost its support fall. An overloaded tower falls at once if it has a `shove` or has groaned for long
/// enough, and otherwise starts to groan. If any of it fell, returns the tower as it was, and what is left.
pub fn solve_load(rules: Rules, site: &mut Site, id: Id, shove: Vec2) -> Option<(EntityData, Remains)> {
    let mut entity = site.scene.has::<Tower>(id).then(|| site.scene.remove_permanently(id, site.out))??;
    let Assessment { now, later, lean } = assess(rules.catalog, &entity.tower.as_ref()?.cubes);
    let lean = flat(entity.pose.turn * raised(lean, 0.0))
        .try_normalize()
        .or(entity.failing.map(|it| it.lean))
        .unwrap_or_default();
    let is_due = shove != Vec2::ZERO || entity.failing.is_some_and(|it| rules.now >= it.falls_at);

    if !now.bodies.is_empty() || is_ruin(rules.catalog, &now.standing) || (is_due && later.is_some()) {
        let fall = match shove.try_normalize() {
            Some(way) => {
                Fall::Shoved((way + lean.reject_from_normalized(way) * ASIDE_SHARE).normalize() * shove.length())
            }
            None => Fall::Sinks(tether_pull(&site.scene.tug(), id, &entity.pose).unwrap_or(lean)),
        };
        let remains = collapse(rules, site, &entity, later.unwrap_or(now), fall);
        return Some((entity, remains));
    }

    let falls_at = entity.failing.map_or(rules.now + rules.tuning.collapse.groans, |it| it.falls_at);
    if later.is_some() && entity.failing.is_none() {
        site.out.cue(rules.tuning.cues.groan, entity.pose.at);
    }
    entity.failing = later.map(|_| Failing { falls_at, lean });
    entity.tower.as_mut()?.cubes = now.standing;
    shatter(rules, site, &Source::of_tower(rules, &entity, id), now.shattered);
    put_back(rules, site, entity);
    None
}
