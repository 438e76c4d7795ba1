//! Makes a mesh's levels of detail with meshopt, and pairs their triangles into quads.

use super::geometry::Triangles;
use crate::draw::{Level, ModelVertex, Quad, SurfaceMaterial, pack_colour};
use glam::Vec3;
use meshopt::{SimplifyOptions, VertexDataAdapter};
use std::ops::Range;

/// The most that each level may stray from the one before, over the mesh's longest side.
const ERRORS: [f32; 4] = [0.008, 0.022, 0.05, 0.1];

/// What glows shows from further off, so it may stray only this share as far.
const GLOWING_ERROR_SHARE: f32 = 0.3;

/// A level is kept if it has at most this share of the triangles of the last one kept.
const WORTHWHILE_SHARE: f32 = 0.8;

/// A quad's two triangles are this close together in a file, and mostly side by side.
const PAIRING_REACH: usize = 24;

/// The vertices that differ only in their normals, as one. They would stop hard edges from being simplified.
struct Welded {
    positions: Vec<[f32; 3]>,
    /// The original vertices of each are a run of this.
    originals: Vec<u32>,
    runs: Vec<Range<usize>>,
    corners: Vec<[u32; 3]>,
}

impl Welded {
    fn new(Triangles { vertices, corners }: &Triangles) -> Welded {
        let key = |it: &ModelVertex| {
            let [x, y, z] = it.at.to_array().map(f32::to_bits);
            (x, y, z, it.material, it.uv.to_array().map(f32::to_bits), pack_colour(it.colour.truncate(), 0))
        };
        let mut sorted = Vec::from_iter(vertices.iter().map(key).zip(0u32..));
        sorted.sort_unstable();
        let (mut positions, mut runs, mut welded) = (Vec::new(), Vec::<Range<usize>>::new(), vec![0; vertices.len()]);
        for same in sorted.chunk_by(|a, b| a.0 == b.0) {
            let start = runs.last().map_or(0, |run| run.end);
            same.iter().for_each(|(_, index)| welded[*index as usize] = runs.len() as u32);
            positions.push(vertices[same[0].1 as usize].at.to_array());
            runs.push(start..start + same.len());
        }
        let corners = corners.iter().map(|it| it.map(|index| welded[index as usize])).collect();
        Welded { positions, originals: sorted.into_iter().map(|(_, index)| index).collect(), runs, corners }
    }

    fn originals(&self, index: u32) -> &[u32] {
        &self.originals[self.runs[index as usize].clone()]
    }

    fn simplified(&self, corners: &[[u32; 3]], error: f32) -> Vec<[u32; 3]> {
        let adapter = VertexDataAdapter::new(bytemuck::cast_slice(&self.positions), size_of::<[f32; 3]>(), 0);
        let Some(adapter) = adapter.ok().filter(|_| !corners.is_empty()) else { return corners.to_vec() };
        // Without its folds, a thin plate or a beam would shrink away at no cost in error.
        let options = SimplifyOptions::Prune | SimplifyOptions::PreserveFolds;
        meshopt::simplify(corners.as_flattened(), &adapter, 0, error, options, None).as_chunks().0.to_vec()
    }

    /// With the original vertices whose normals suit it best.
    fn unwelded(&self, quad: Quad, vertices: &[ModelVertex]) -> Quad {
        let [a, b, c, d] = quad.map(|index| Vec3::from(self.positions[index as usize]));
        let agreement = |index: &u32| vertices[*index as usize].normal.dot((d - a).cross(c - b));
        let best = |index| {
            self.originals(index).iter().copied().max_by(|one, other| agreement(one).total_cmp(&agreement(other)))
        };
        quad.map(|index| best(index).unwrap_or(0))
    }
}

/// Adds the vertices that the backs of double-sided faces need.
pub fn levels_of(triangles: &mut Triangles, materials: &[SurfaceMaterial]) -> Vec<Level> {
    let (vertices, welded) = (&triangles.vertices, Welded::new(triangles));
    let material = |index: u32| &materials[usize::from(vertices[index as usize].material)];
    let (mut glowing, mut dull): (Vec<_>, Vec<_>) =
        welded.corners.iter().partition(|it| material(welded.originals(it[0])[0]).emissive.max_element() > 0.5);
    let (mut levels, mut kept) = (vec![Level { quads: paired(&triangles.corners), error: 0.0 }], welded.corners.len());
    for error in ERRORS {
        (glowing, dull) = (welded.simplified(&glowing, error * GLOWING_ERROR_SHARE), welded.simplified(&dull, error));
        let corners = [&dull[..], &glowing].concat();
        if !corners.is_empty() && corners.len() as f32 <= kept as f32 * WORTHWHILE_SHARE {
            kept = corners.len();
            let quads = paired(&corners).into_iter().map(|quad| welded.unwelded(quad, vertices));
            levels.push(Level { quads: quads.collect(), error });
        }
    }

    if materials.iter().any(|it| it.is_double_sided) {
        let backs = vertices.len() as u32;
        for Level { quads, .. } in &mut levels {
            let fronts = quads.iter().filter(|it| material(it[0]).is_double_sided);
            quads.extend(Vec::from_iter(fronts.map(|&[a, b, c, d]| [a, c, b, d].map(|index| index + backs))));
        }
        let flipped = Vec::from_iter(vertices.iter().map(|it| ModelVertex { normal: -it.normal, ..*it }));
        triangles.vertices.extend(flipped);
    }
    levels
}

fn paired(triangles: &[[u32; 3]]) -> Vec<Quad> {
    let rotations = |[a, b, c]: [u32; 3]| [[a, b, c], [b, c, a], [c, a, b]];
    let joined = |one, other| {
        let across =
            |[a, b, c]: [u32; 3]| rotations(other).into_iter().find(|it| it[..2] == [c, b]).map(|it| [a, b, c, it[2]]);
        rotations(one).into_iter().find_map(across)
    };
    let (mut quads, mut is_taken) = (Vec::new(), vec![false; triangles.len()]);
    for (nth, &[a, b, c]) in triangles.iter().enumerate() {
        if !is_taken[nth] {
            let mut free = (nth + 1..triangles.len()).take(PAIRING_REACH).filter(|other| !is_taken[*other]);
            let pair = free.find_map(|other| Some((other, joined([a, b, c], triangles[other])?)));
            let (other, quad) = pair.unwrap_or((nth, [a, b, c, c]));
            is_taken[other] = true;
            quads.push(quad);
        }
    }
    quads
}
