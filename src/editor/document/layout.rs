//! A chunk's lines, expanded: each thing that they place, and which of them are out of the tug's reach.

use super::text::PlacementText;
use crate::content::{Placement, TileBox, TugTuning, TuningId, expand, snap_to_tiles};
use crate::editor::prelude::*;
use crate::math::Rng;

/// One thing, where the game puts it.
pub struct LayoutItem {
    /// Its position in `ChunkLayout::lines`.
    pub line: usize,
    pub prefab: PrefabId,
    pub pose: Pose,
    pub scale: f32,
    pub is_twin: bool,
    /// The point that a mast links to.
    pub link: Option<Vec2>,
}

pub struct ChunkLayout {
    pub catalog: Arc<Catalog>,
    chunk: ChunkId,
    pub lines: Vec<PlacementText>,
    pub things: Vec<LayoutItem>,
    /// The lines that collide, though the tug can never touch what they place.
    pub unreachable: Vec<usize>,
}

fn tug_of(catalog: &Catalog) -> Option<&TugTuning> {
    TuningId::named(catalog, "editor.tuning").map(|id| &catalog[id].tug)
}

impl ChunkLayout {
    pub fn new(catalog: Arc<Catalog>, id: ChunkId, lines: Vec<PlacementText>, seed: u64) -> ChunkLayout {
        let chunk = &catalog[id];
        let lines = if lines.len() <= chunk.place.len() { lines } else { Vec::new() };
        let place = &chunk.place[chunk.place.len() - lines.len()..];
        // The chunk is first on its route.
        let placed = expand(&catalog, chunk, Rng::new(seed, 0, 0).bits()).into_iter().filter_map(|placed| {
            let line = placed.line.checked_sub(chunk.scenery.len() + chunk.place.len() - place.len())?;
            let (pose, link) = (snap_to_tiles(&catalog[placed.prefab], placed.pose), placed.link_target());
            Some(LayoutItem { line, prefab: placed.prefab, pose, scale: placed.scale, is_twin: placed.mirrored, link })
        });
        let things = placed.collect();
        let unreachable = |nth: &usize| tug_of(&catalog).is_some_and(|tug| is_unreachable(&catalog, &place[*nth], tug));
        let unreachable = (0..place.len()).filter(unreachable).collect();
        ChunkLayout { chunk: id, lines, things, unreachable, catalog }
    }

    pub fn chunk(&self) -> &Chunk {
        &self.catalog[self.chunk]
    }

    /// What each of `lines` means. Those that the chunk appends to are left out, since they are written elsewhere.
    pub fn place(&self) -> &[Placement] {
        &self.chunk().place[self.chunk().place.len() - self.lines.len()..]
    }

    pub fn tug(&self) -> Option<&TugTuning> {
        tug_of(&self.catalog)
    }

    pub fn bounds_of(&self, thing: &LayoutItem) -> Aabb {
        self.catalog[thing.prefab].bounds.placed(&thing.pose, Vec3::splat(thing.scale))
    }

    /// Those of a building or a deposit.
    pub fn tiles_of(&self, thing: &LayoutItem) -> Option<TileBox> {
        TileBox::under(&self.catalog[thing.prefab], thing.pose)
    }

    /// The distance at which a ray first hits a thing or its stack.
    pub fn raycast(&self, thing: &LayoutItem, ray: Ray) -> Option<f32> {
        let (prefab, scale) = (&self.catalog[thing.prefab], thing.scale);
        let cubes = prefab.cubes().filter_map(|(storey, inner)| {
            let (cube, pose) = (&self.catalog[storey.cube], thing.pose.then(&Pose { at: inner.at * scale, ..inner }));
            ray.meet_parts(cube, pose, cube.scale_for(storey.size) * scale)
        });
        cubes.chain(ray.meet_parts(prefab, thing.pose, Vec3::splat(scale))).min_by(f32::total_cmp)
    }

    /// The middle of some lines, without their twins, and whatever the seed.
    pub fn centre_of(&self, lines: impl Iterator<Item = usize>) -> Vec2 {
        let spots = lines.filter_map(|nth| self.place().get(nth)).flat_map(|placement| {
            fixed_poses(&self.catalog, &Placement { mirror: false, ..placement.clone() }).map(|pose| flat(pose.at))
        });
        let (sum, count) = spots.fold((Vec2::ZERO, 0.0f32), |(sum, count), spot| (sum + spot, count + 1.0));
        sum / count.max(1.0)
    }
}

/// Where a line's pattern puts things, leaving out all that is drawn by seed, and the prefab's own height.
fn fixed_poses(catalog: &Catalog, placement: &Placement) -> impl Iterator<Item = Pose> + use<> {
    let place = vec![Placement { scatter: None, vary: 0.0, ..placement.clone() }];
    let (chunk, height) = (Chunk { place, ..Chunk::default() }, placement.height);
    let poses = expand(catalog, &chunk, 0).into_iter().map(|it| Pose { at: it.pose.at.with_y(height), ..it.pose });
    poses.collect::<Vec<_>>().into_iter()
}

/// Whether all that a line could place, with any seed, is beyond the rims, over the tug or under the floor.
fn is_unreachable(catalog: &Catalog, placement: &Placement, tug: &TugTuning) -> bool {
    /// What comes this near to floor level may be a floor, which cubes need to land on.
    const FLOOR_METRES: f32 = 0.5;
    let across = CHUNK_METRES / 2.0 + tug.hull_radius + tug.hull_spacing;
    let wander = placement.scatter.as_ref().map_or(0.0, |it| it.size.y / 2.0)
        + placement.sway.as_ref().map_or(0.0, |it| it.by.length());
    let prefabs = || placement.prefabs().iter().map(|id| &catalog[*id]);
    // These come to the tug or strike at it from afar, and must be there to be hit back.
    let takes_part =
        |it: &Prefab| it.mover.is_some() || it.weapon.is_some() || it.charge.is_some() || it.building.is_some();
    let out_of_reach = |prefab: &Prefab, pose: Pose| {
        let (mut solid, pose) = (solid_bounds(prefab), Pose { at: pose.at + Vec3::Y * prefab.height, ..pose });
        if placement.vary > 0.0 {
            let corner = Vec2::splat(flat(solid.extent()).length());
            solid = Aabb { min: raised(-corner, solid.min.y), max: raised(corner, solid.max.y) };
        }
        let sizes = [1.0 + placement.vary, (1.0 - placement.vary).max(0.1)];
        let [large, small] = sizes.map(|size| solid.placed(&pose, Vec3::splat(placement.scale * size)));
        let Aabb { min, max } = large.union(&small);
        min.z - wander > across || max.z + wander < -across || min.y > tug.reach_up || max.y < -FLOOR_METRES
    };
    let solids = || prefabs().filter(|prefab| !solid_bounds(prefab).is_empty());
    placement.collidable
        && solids().next().is_some()
        && !prefabs().any(takes_part)
        && fixed_poses(catalog, placement).all(|pose| solids().all(|prefab| out_of_reach(prefab, pose)))
}

/// Of what it collides as; empty if it does not.
pub fn solid_bounds(prefab: &Prefab) -> Aabb {
    let own = prefab.collider.iter().filter(|_| !prefab.is_tower()).map(|it| Aabb::around(it.at, it.extent() / 2.0));
    let cubes =
        prefab.cubes().map(|(storey, pose)| Aabb::around(Vec3::ZERO, storey.size / 2.0).placed(&pose, Vec3::ONE));
    own.chain(cubes).fold(Aabb::default(), |all, one| all.union(&one))
}
