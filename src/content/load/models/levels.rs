//! Makes a mesh's levels of detail with meshopt, and pairs their triangles into quads.

use super::geometry::Triangles;
use crate::draw::{Level, ModelVertex, Quad, SurfaceMaterial, pack_colour};
use glam::Vec3;
use meshopt::{SimplifyOptions, VertexDataAdapter};
use std::collections::BTreeMap;
use std::ops::Range;

/// The most that each level may stray from the one before, over the mesh's longest side; and the share of that
/// by which even the thinnest solid may. The last is for when the alternative is not to draw it at all.
const ERRORS: [(f32, f32); 5] = [(0.008, 0.2), (0.022, 0.2), (0.05, 0.2), (0.09, 0.2), (0.11, 1.0)];

/// A solid is left out once it covers less than a square of this many times the error; if it glows, of the second.
const LEAST_SIDE_ERRORS: f32 = 2.2;
const LEAST_GLOWING_SIDE_ERRORS: f32 = 0.7;

/// Beyond that, a solid strays by no more than this share of its thickness, or a beam or a plate would fold away.
const THICKNESS_SHARE: f32 = 0.8;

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

#[derive(Default)]
struct Solid {
    corners: Vec<[u32; 3]>,
    area: f32,
    volume: f32,
    glows: bool,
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

    /// `metres` is how far it may stray.
    fn simplified(&self, corners: &[[u32; 3]], metres: f32) -> Vec<[u32; 3]> {
        let adapter = VertexDataAdapter::new(bytemuck::cast_slice(&self.positions), size_of::<[f32; 3]>(), 0);
        let Some(adapter) = adapter.ok().filter(|_| corners.len() > 4) else { return corners.to_vec() };
        let options = SimplifyOptions::Sparse | SimplifyOptions::ErrorAbsolute | SimplifyOptions::PreserveFolds;
        meshopt::simplify(corners.as_flattened(), &adapter, 0, metres, options, None).as_chunks().0.to_vec()
    }

    /// The triangles that hang together, whatever their paint.
    fn solids(&self, glows: impl Fn(u32) -> bool) -> Vec<Solid> {
        fn root(parents: &mut [u32], mut index: u32) -> u32 {
            while parents[index as usize] != index {
                parents[index as usize] = parents[parents[index as usize] as usize];
                index = parents[index as usize];
            }
            index
        }
        // Vertices in one place are side by side.
        let is_repeat = |nth: usize| nth > 0 && self.positions[nth - 1] == self.positions[nth];
        let mut parents =
            Vec::from_iter((0..self.positions.len()).map(|nth| (nth - usize::from(is_repeat(nth))) as u32));
        for corners in &self.corners {
            let roots = corners.map(|index| root(&mut parents, index));
            roots.iter().for_each(|it| parents[*it as usize] = roots[0]);
        }
        let mut solids = BTreeMap::<u32, Solid>::new();
        for corners in &self.corners {
            let first = root(&mut parents, corners[0]);
            let [a, b, c] = corners
                .map(|index| Vec3::from(self.positions[index as usize]) - Vec3::from(self.positions[first as usize]));
            let solid = solids.entry(first).or_default();
            solid.corners.push(*corners);
            solid.area += (b - a).cross(c - a).length() / 2.0;
            solid.volume += a.dot(b.cross(c)) / 6.0;
            solid.glows |= glows(corners[0]);
        }
        solids.into_values().collect()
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
pub fn levels_of(triangles: &mut Triangles, materials: &[SurfaceMaterial], longest_side: f32) -> Vec<Level> {
    let (vertices, welded) = (&triangles.vertices, Welded::new(triangles));
    let material = |index: u32| &materials[usize::from(vertices[index as usize].material)];
    let mut solids = welded.solids(|index| material(welded.originals(index)[0]).emissive.max_element() > 0.5);
    let (mut levels, mut kept) = (vec![Level { quads: paired(&triangles.corners), error: 0.0 }], welded.corners.len());
    for (error, least_share) in ERRORS {
        let metres = error * longest_side;
        // From any side, a solid covers about a quarter of its area.
        let least_side = |it: &Solid| metres * if it.glows { LEAST_GLOWING_SIDE_ERRORS } else { LEAST_SIDE_ERRORS };
        solids.retain(|it| it.area / 4.0 >= least_side(it).powi(2));
        for solid in &mut solids {
            let thickness = 2.0 * solid.volume.abs() / solid.area;
            solid.corners =
                welded.simplified(&solid.corners, (thickness * THICKNESS_SHARE).max(metres * least_share).min(metres));
        }
        let corners = Vec::from_iter(solids.iter().flat_map(|it| &it.corners).copied());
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
