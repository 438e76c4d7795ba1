//! Sections: the rigid bodies that fall from towers, and split when they land.

use super::rubble::shatter;
use super::source::Source;
use crate::sim::prelude::*;

/// The chance that a panel beside a break goes with it.
const RAGGED_CHANCE: f32 = 0.55;

/// A section of some of a source's cubes, which is still to be inserted. `fire` is in the source's frame.
pub fn new_section(
    rules: Rules,
    scene: &mut Scene,
    source: &Source,
    mut cubes: Vec<StackedCube>,
    fire: Option<Burning>,
) -> Option<EntityData> {
    let (first, bounds) = (*cubes.first()?, bounds_of_cubes(rules.catalog, &cubes));
    let centre = if bounds.is_empty() { first.pose.at } else { bounds.centre() };
    if let Some(burning) = fire.and_then(|fire| nearest_cube(rules.catalog, &cubes, fire.at)) {
        cubes[burning].burnt = true;
    }
    cubes.iter_mut().for_each(|cube| cube.pose.at -= centre);
    let pose = Pose { at: source.frame.transform_point(centre), ..source.frame };
    let mut section = EntityData {
        collidable: Some(Collidable { reach: bounds.half().max(Vec3::ZERO).length() }),
        cube: Some(Cube { seed: first.seed, burnt: cubes.iter().any(|it| it.burnt), ..source.cube }),
        section: Some(Section { cubes }),
        health: first.health,
        burning: fire.map(|fire| Burning { at: fire.at - centre, ..fire }),
        ..EntityData::bare(
            scene.allocate_id(),
            PrefabRef { prefab: first.prefab, scale: first.scale, home: source.home },
            pose,
        )
    };
    section.set_moving(source.velocity_at(centre), source.motion[1]);
    Some(section)
}

/// Replaces a section by what is left once `breaks` has knocked pieces out of its cubes.
pub fn break_section(
    rules: Rules,
    site: &mut Site,
    id: Id,
    motion: Option<[Vec3; 2]>,
    breaks: impl FnOnce(&Pose, &mut [StackedCube]) -> Vec<StackedCube>,
) {
    let Some(mut entity) = site.scene.has::<Section>(id).then(|| site.scene.entity_data(id)).flatten() else { return };
    let (Some(source), Some(Section { cubes })) = (Source::of_section(&entity), &mut entity.section) else { return };
    let source = Source { motion: motion.unwrap_or(source.motion), ..source };
    cubes.first_mut().into_iter().for_each(|first| first.health = entity.health);
    let broken = breaks(&source.frame, cubes);
    if broken.is_empty() {
        return;
    }
    site.scene.remove_permanently(id, site.out);
    let graph = Graph::new(rules.catalog, cubes);
    let mut left = graph.present();
    let bodies = graph.take_bodies(&mut left);
    shatter(rules, site, &source, broken.into_iter().chain(graph.cubes_with(members(&left))));
    let burning = entity.burning.and_then(|fire| nearest_body(rules.catalog, &bodies, fire.at));
    for (nth, cubes) in bodies.into_iter().enumerate() {
        let fire = entity.burning.filter(|_| burning == Some(nth));
        let Some(section) = new_section(rules, site.scene, &source, cubes, fire) else { continue };
        // The first is still the same thing, to the tether and to damage that is queued for it.
        site.scene.insert(rules, EntityData { id: if nth == 0 { id } else { section.id }, ..section });
    }
}

/// The place in a list of the body that is nearest to a point of their frame.
pub fn nearest_body(catalog: &Catalog, bodies: &[Vec<StackedCube>], point: Vec3) -> Option<usize> {
    let distance = |bounds: Aabb| point.min(bounds.max).max(bounds.min).distance_squared(point);
    (0..bodies.len()).min_by_key(|nth| distance(bounds_of_cubes(catalog, &bodies[*nth])).to_bits())
}

/// Knocks out some of the panels of each floor that has lost all of its columns, so that no break is straight.
pub fn roughen(catalog: &Catalog, cubes: &mut [StackedCube], mut rng: Rng) -> Vec<StackedCube> {
    knock_out(catalog, cubes, |_, cube, panel| {
        let has_column =
            || cube.present_pieces(catalog).any(|it| it.kind == PieceKind::Column && it.floor == panel.floor);
        panel.kind == PieceKind::Panel && cube.missing != 0 && !has_column() && rng.chance(RAGGED_CHANCE)
    })
}

/// Turns all of a section into rubble.
pub fn crumble(rules: Rules, site: &mut Site, id: Id) {
    let Some(entity) = site.scene.remove_permanently(id, site.out) else { return };
    if let Some((source, section)) = Source::of_section(&entity).zip(entity.section) {
        shatter(rules, site, &source, section.cubes);
    }
}
