//! Turns what is destroyed into rubble.

use super::ruins::scar;
use super::source::Source;
use crate::sim::prelude::*;

/// The material of the leg that a chunk is in.
pub fn material_of(rules: Rules, chunk: ChunkIndex) -> Option<ResourceId> {
    rules.scenario.leg_at(chunk)?.material
}

/// Leaves on a tile the rubble of the pieces that a cube has. Each piece is worth a whole number, and all of a cube's
/// add up to its salvage. Returns whether there was any.
pub fn add_salvage(rules: Rules, factory: &mut Factory, cube: &StackedCube, tower: PrefabId, tile: Tile) -> bool {
    let burnt = if cube.burnt { rules.tuning.fire.burnt_yield } else { 1.0 };
    let is_city_tower = rules.catalog[tower].building.is_none();
    let material =
        material_of(rules, tile.chunk()).filter(|_| is_city_tower).map(|it| (it, rules.tuning.factory.material));
    let (count, mut is_any) = (u64::from(cube.layout.piece_count()), false);
    for (resource, amount) in rules.catalog[cube.prefab].salvage.iter().copied().chain(material) {
        let whole = match cube.layout {
            Layout::Piece(_) => (amount as f32 * burnt * cube.scale.element_product().min(1.0)).ceil() as u64,
            _ => (amount as f32 * burnt) as u64,
        };
        let worth = |nth: u64| (whole * (nth + 1) / count - whole * nth / count) * (cube.present() >> nth & 1);
        let amount = (0..count).map(worth).sum::<u64>() as u32;
        factory::add_rubble(factory, tile, resource, amount);
        is_any |= amount > 0;
    }
    is_any
}

/// Where the rubble of something at a point lands.
fn landing_tile(origin: Origin, at: Vec3) -> Option<Tile> {
    // Rubble slides in from just over a rim, but not from the far side of a city that is wider than the ring.
    (at.y >= 0.0 && at.z.abs() <= CHUNK_METRES && at.is_finite()).then(|| origin.tile_at(flat(at)))
}

pub fn leave_rubble(rules: Rules, entity: &EntityData, origin: Origin, factory: &mut Factory) {
    let Some(tile) = landing_tile(origin, entity.pose.at) else { return };
    match entity.section.as_ref().zip(entity.cube) {
        Some((section, fall)) => {
            section.cubes.iter().for_each(|it| _ = add_salvage(rules, factory, it, fall.tower_prefab, tile))
        }
        None => rules.catalog[entity.kind.prefab]
            .salvage
            .iter()
            .for_each(|(it, amount)| factory::add_rubble(factory, tile, *it, *amount)),
    }
}

/// Breaks the pieces that some of a source's cubes have into debris, and leaves their rubble.
pub fn shatter(rules: Rules, site: &mut Site, source: &Source, cubes: impl IntoIterator<Item = StackedCube>) {
    /// A cube that loses more than this share of its pieces at once plays its own `death`.
    const DEATH_SHARE: f32 = 0.4;
    /// A cube that has sunk no deeper than this still leaves its rubble.
    const SUNK_METRES: f32 = 8.0;
    for cube in cubes.into_iter().filter(|cube| !cube.is_gone()) {
        let (pose, prefab) = (source.frame.then(&cube.pose), &rules.catalog[cube.prefab]);
        let velocity = source.velocity_at(cube.pose.at);
        site.out.event(Event::Shattered { cube: StackedCube { pose, ..cube }, velocity });
        if cube.present_share() > DEATH_SHARE {
            site.out.cue(prefab.death, pose.at);
        }
        let Some(tile) = landing_tile(site.scene.origin, pose.at + Vec3::Y * SUNK_METRES) else { continue };
        if add_salvage(rules, site.factory, &cube, source.cube.tower_prefab, tile) {
            let fallen = prefab.facade().map(|part| Fallen { colour: part.paint(), finish: part.finish });
            scar(site, pose.at.with_y(0.0), |scar| {
                *scar = Scar { fallen, is_scorched: scar.is_scorched || cube.burnt }
            });
        }
    }
}
