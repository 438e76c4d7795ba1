//! Makes a mesh's levels of detail with meshopt, and pairs their triangles into quads.

use super::model::{Corner, Level, most_padding};
use super::{ModelMesh, ModelVertex, Quad, SurfaceMaterial, pack_colour};
use glam::Vec3;
use meshopt::{SimplifyOptions, VertexDataAdapter};
use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::OnceLock;

/// The most that each level may stray from the one before, over the mesh's longest side; and the share of that
/// by which even the thinnest island may. The last is for when the alternative is not to draw it at all.
const ERRORS: [(f32, f32); 5] = [(0.008, 0.2), (0.022, 0.2), (0.05, 0.2), (0.09, 0.2), (0.11, 1.0)];

/// An island is left out once it covers less than a square of this many times the error; if it glows, of the second.
const LEAST_SIDE_ERRORS: f32 = 2.2;
const LEAST_GLOWING_SIDE_ERRORS: f32 = 0.7;

/// Beyond that, an island strays by no more than this share of its thickness, or a beam or a plate would fold away.
const THICKNESS_SHARE: f32 = 0.8;

/// A level is kept if it has at most this share of the triangles of the last one kept.
const WORTHWHILE_SHARE: f32 = 0.8;

/// A quad's two triangles are this close together in a file, and mostly side by side.
const PAIRING_REACH: usize = 24;

/// A vertex whose normal is further than this from its face's (a cosine) has lost its face to simplification.
const LEAST_AGREEMENT: f32 = 0.6;

impl ModelMesh {
    /// No fewer than the quads of all of its levels, without making them.
    pub(super) fn most_quads(&self) -> u32 {
        let (mut most, mut triangles) = (self.quads.len() as f32, self.fronts().1.count() as f32 * 2.0);
        let sides = if self.is_double_sided() { 2.0 } else { 1.0 };
        for _ in ERRORS {
            // At worst, no two triangles of a level make a quad.
            triangles *= WORTHWHILE_SHARE;
            most += triangles * sides;
        }
        most as u32 + most_padding(most as u32, ERRORS.len() as u32 + 1)
    }

    /// Adds the backs of double-sided faces.
    pub fn new(
        vertices: Vec<ModelVertex>,
        triangles: &[[u32; 3]],
        materials: Vec<SurfaceMaterial>,
        size: Vec3,
        coverage: f32,
    ) -> ModelMesh {
        let (front_vertices, quads, levels) = (vertices.len(), paired(triangles), OnceLock::new());
        let mut mesh = ModelMesh { vertices, materials, quads, size, coverage, front_vertices, levels };
        if mesh.is_double_sided() {
            mesh.vertices.extend_from_within(..);
            mesh.vertices[front_vertices..].iter_mut().for_each(|it| it.normal = -it.normal);
            mesh.quads.extend(Vec::from_iter(mesh.quads.iter().filter_map(|quad| mesh.back_of(*quad))));
        }
        mesh
    }

    /// From the full mesh to the coarsest. They are slow to make, so that waits until something is drawn.
    pub fn levels(&self) -> &[Level] {
        self.levels.get_or_init(|| levels_of(self))
    }
}

/// The vertices that differ only in their normals, as one. They would stop hard edges from being simplified.
struct Welded {
    /// In metres.
    positions: Vec<[f32; 3]>,
    /// The original vertices of each are a run of this.
    originals: Vec<u32>,
    runs: Vec<Range<usize>>,
    corners: Vec<[u32; 3]>,
}

/// Triangles that hang together, whatever their paint.
#[derive(Default)]
struct Island {
    corners: Vec<[u32; 3]>,
    area: f32,
    volume: f32,
    glows: bool,
}

impl Welded {
    fn new(mesh: &ModelMesh) -> Welded {
        let (vertices, quads) = mesh.fronts();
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
            positions.push((vertices[same[0].1 as usize].at * mesh.size).to_array());
            runs.push(start..start + same.len());
        }
        let triangles = quads.flat_map(|[a, b, c, d]| std::iter::once([a, b, c]).chain((c != d).then_some([c, b, d])));
        let corners = triangles.map(|it| it.map(|index| welded[index as usize])).collect();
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

    fn islands(&self, glows: impl Fn(u32) -> bool) -> Vec<Island> {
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
        let mut islands = BTreeMap::<u32, Island>::new();
        for corners in &self.corners {
            let first = root(&mut parents, corners[0]);
            let [a, b, c] = corners
                .map(|index| Vec3::from(self.positions[index as usize]) - Vec3::from(self.positions[first as usize]));
            let island = islands.entry(first).or_default();
            island.corners.push(*corners);
            island.area += (b - a).cross(c - a).length() / 2.0;
            island.volume += a.dot(b.cross(c)) / 6.0;
            island.glows |= glows(corners[0]);
        }
        islands.into_values().collect()
    }

    /// With the original vertices whose normals suit it best.
    fn unwelded(&self, quad: Quad, mesh: &ModelMesh) -> [Corner; 4] {
        let [a, b, c, d] = quad.map(|index| Vec3::from(self.positions[index as usize]));
        let facing = (d - a).cross(c - b).normalize_or_zero();
        let agreement =
            |vertex: u32| (mesh.vertices[vertex as usize].normal / mesh.size).normalize_or_zero().dot(facing);
        quad.map(|index| {
            let originals = self.originals(index).iter().map(|vertex| (agreement(*vertex), *vertex));
            let (agreement, vertex) = originals.max_by(|one, other| one.0.total_cmp(&other.0)).unwrap_or_default();
            Corner { vertex, is_flat: agreement < LEAST_AGREEMENT }
        })
    }
}

/// From the full mesh to the coarsest.
fn levels_of(mesh: &ModelMesh) -> Vec<Level> {
    let welded = Welded::new(mesh);
    let mut islands = welded.islands(|index| mesh.material_at(welded.originals(index)[0]).emissive.max_element() > 0.5);
    let in_full = |vertex: u32| Corner { vertex, is_flat: mesh.vertices[vertex as usize].normal == Vec3::ZERO };
    let full = Level { quads: mesh.quads.iter().map(|quad| quad.map(in_full)).collect(), error: 0.0 };
    let (mut levels, mut kept) = (vec![full], welded.corners.len());
    for (error, least_share) in ERRORS {
        let metres = error * mesh.size.max_element();
        // From any side, an island covers about a quarter of its area.
        let least_side = |it: &Island| metres * if it.glows { LEAST_GLOWING_SIDE_ERRORS } else { LEAST_SIDE_ERRORS };
        islands.retain(|it| it.area / 4.0 >= least_side(it).powi(2));
        for island in &mut islands {
            let thickness = 2.0 * island.volume.abs() / island.area;
            island.corners =
                welded.simplified(&island.corners, (thickness * THICKNESS_SHARE).max(metres * least_share).min(metres));
        }
        let corners = Vec::from_iter(islands.iter().flat_map(|it| &it.corners).copied());
        if !corners.is_empty() && corners.len() as f32 <= kept as f32 * WORTHWHILE_SHARE {
            kept = corners.len();
            let mut quads = Vec::from_iter(paired(&corners).into_iter().map(|quad| welded.unwelded(quad, mesh)));
            let backs = quads.iter().filter_map(|&[a, b, c, d]| {
                let back = mesh.back_of([a, b, c, d].map(|it| it.vertex))?;
                Some(std::array::from_fn(|nth| Corner { vertex: back[nth], ..[a, c, b, d][nth] }))
            });
            quads.extend(Vec::from_iter(backs));
            levels.push(Level { quads, error });
        }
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
