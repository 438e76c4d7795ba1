//! Brings a damaged tower down: what is loose falls as sections, and what stands is left as a stump or a ruin.

use super::rubble::shatter;
use super::ruins::leave_ruins;
use super::sections::{nearest_body, new_section, roughen};
use super::source::Source;
use crate::sim::prelude::*;

/// A low section is spun as if it were this tall, so that it tips rather than cartwheels.
const MIN_LEVER_METRES: f32 = 14.0;
/// The edge that a section turns about is no further from its middle than this.
const MAX_PIVOT_METRES: f32 = 4.0;
/// The most that it twists as it goes, in radians a second, so that no two falls are alike.
const TWIST: Vec3 = Vec3::new(0.03, 0.25, 0.03);
/// What stands no higher than this is a ruin, which the tug flies over.
const RUIN_METRES: f32 = 4.2;
/// A tower that was low to begin with must be down to this share of its height.
const RUIN_SHARE: f32 = 0.6;
/// A structure has not been felled while more than this share of the pieces that bear its load stand.
const SURVIVING_SHARE: f32 = 0.75;

/// How a tower is set going.
#[derive(Clone, Copy)]
pub enum Fall {
    /// Pushed over its far edge. At full length, as hard as a ram.
    Shoved(Vec2),
    /// It sinks towards its missing support, or drops straight down for zero.
    Sinks(Vec2),
}

/// What a collapse left of a tower.
pub enum Remains {
    /// Most of a structure, which is still itself.
    Itself,
    Stump(Id),
    Ruin,
}

/// `tower` has been taken out of the scene, and `split` is of its cubes.
pub fn collapse(rules: Rules, site: &mut Site, tower: &EntityData, split: Split, fall: Fall) -> Remains {
    let Split { mut standing, mut bodies, mut shattered } = split;
    let bearing = standing.iter().filter(|it| matches!(it.layout, Layout::Piece(kind) if kind != PieceKind::Panel));
    let survives = bearing.clone().filter(|it| !it.is_gone()).count() as f32 > bearing.count() as f32 * SURVIVING_SHARE;
    let (catalog, stump_id) = (rules.catalog, if survives { tower.id } else { site.scene.allocate_id() });
    let at_rest = Source::of_tower(rules, tower, stump_id);
    for cubes in bodies.iter_mut().chain([&mut standing]) {
        shattered.extend(roughen(catalog, cubes, rules.rng(tower.id)));
    }
    let burning = tower.burning.and_then(|fire| nearest_body(catalog, &bodies, fire.at));
    for (nth, mut cubes) in bodies.into_iter().enumerate() {
        cubes.retain(|cube| !cube.is_gone());
        let motion = starting_motion(rules, tower, bounds_of_cubes(catalog, &cubes), fall);
        let section = new_section(
            rules,
            site.scene,
            &Source { motion, ..at_rest },
            cubes,
            tower.burning.filter(|_| burning == Some(nth)),
        );
        section.into_iter().for_each(|it| site.scene.insert(rules, it));
    }

    let remains = if survives {
        let whole = tower.tower.as_ref().is_some_and(|it| it.whole);
        put_back(
            rules,
            site,
            EntityData { tower: Some(Tower { cubes: standing, whole }), failing: None, ..tower.clone() },
        );
        Remains::Itself
    } else if is_ruin(catalog, &standing) {
        leave_ruins(rules, site, tower, &standing);
        shattered.append(&mut standing);
        Remains::Ruin
    } else {
        let top = bounds_of_cubes(catalog, &standing).max.y;
        let charges = Vec::from_iter(tower.rigged.iter().flat_map(|it| it.0.iter().copied()).filter(|at| at.y < top));
        let stump = EntityData {
            tower: Some(Tower { cubes: standing, whole: false }),
            collidable: tower.collidable,
            burning: tower.burning,
            rigged: (!charges.is_empty()).then_some(Rigged(charges)),
            ..EntityData::bare(stump_id, tower.kind, tower.pose)
        };
        put_back(rules, site, stump);
        // It is rated for its own height from now on.
        site.out.damage(stump_id, Damage::Strain);
        Remains::Stump(stump_id)
    };
    shatter(rules, site, &at_rest, shattered);
    announce_fall(rules, site.out, tower);
    remains
}

/// No slab or written piece that is left of these cubes is high enough to be in the way.
pub fn is_ruin(catalog: &Catalog, cubes: &[StackedCube]) -> bool {
    let top = |cube: &StackedCube, piece: Piece| piece.bounds(&cube.pose).max.y;
    let full = cubes.iter().flat_map(|cube| cube.pieces(catalog).map(|it| top(cube, it))).fold(0.0, f32::max);
    cubes.iter().all(|cube| {
        let mut solid =
            cube.present_pieces(catalog).filter(|it| it.kind == PieceKind::Slab || !cube.layout.is_storey());
        solid.all(|piece| top(cube, piece) <= RUIN_METRES.min(full * RUIN_SHARE))
    })
}

pub fn announce_fall(rules: Rules, out: &mut StepOutput, tower: &EntityData) {
    let prefab = &rules.catalog[tower.kind.prefab];
    out.event(Event::TowerWoken);
    out.cue(rules.tuning.cues.collapse, tower.pose.at);
    out.cue(prefab.death, tower.pose.at + Vec3::Y * prefab.bounds.centre().y * tower.kind.scale.y);
}

/// Spawns a tower that has lost pieces, if it has any left.
pub fn put_back(rules: Rules, site: &mut Site, mut entity: EntityData) {
    let Some(Tower { cubes, .. }) = &mut entity.tower else { return };
    while cubes.pop_if(|cube| cube.is_gone()).is_some() {}
    if !cubes.is_empty() {
        site.scene.spawn(rules, entity, site.out);
    }
}

/// The velocity at a tower's origin, and the spin, of what falls from within `bounds` of its frame.
pub fn starting_motion(rules: Rules, tower: &EntityData, bounds: Aabb, fall: Fall) -> [Vec3; 2] {
    let tuning = &rules.tuning.collapse;
    let (lean, edge) = match fall {
        Fall::Shoved(lean) => (lean, 1.0),
        Fall::Sinks(lean) => (lean * tuning.sinks, -1.0),
    };
    let (way, mut rng) = (raised(lean.normalize_or_zero(), 0.0), rules.rng(tower.id));
    let half_length = (tower.pose.turn.conjugate() * way).abs().dot(bounds.half());
    let lever = (bounds.half().y.max(half_length) * 2.0).max(MIN_LEVER_METRES);
    let tipping = Vec3::Y.cross(raised(lean, 0.0)) * rng.between(tuning.lean.x, tuning.lean.y) / lever;
    let foot = tower.pose.turn * bounds.centre().with_y(bounds.min.y);
    let spin = tipping + rng.in_cube() * TWIST * lean.length();
    [spin.cross(-(foot + way * edge * half_length.min(MAX_PIVOT_METRES))), spin]
}
