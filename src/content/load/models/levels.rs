//! Makes a mesh's levels of detail with meshopt, and pairs their triangles into quads.

use super::geometry::Triangles;
use crate::draw::{Level, ModelVertex, Quad, SurfaceMaterial};
use meshopt::{SimplifyOptions, VertexDataAdapter};

/// The most that each level may stray from the one before, over the mesh's longest side.
const ERRORS: [f32; 6] = [0.004, 0.012, 0.028, 0.06, 0.12, 0.2];

/// What glows shows from further off, so it may stray only this share as far.
const GLOWING_ERROR_SHARE: f32 = 0.3;

/// A level is kept if it has at most this share of the triangles of the last one kept.
const WORTHWHILE_SHARE: f32 = 0.7;

/// Of red, green, blue, u and v, against distance.
const ATTRIBUTE_WEIGHTS: [f32; 5] = [0.1, 0.1, 0.1, 0.5, 0.5];

/// A quad's two triangles are this close together in a file, and mostly side by side.
const PAIRING_REACH: usize = 12;

/// Adds the vertices that the backs of double-sided faces need.
pub fn levels_of(triangles: &mut Triangles, materials: &[SurfaceMaterial]) -> Vec<Level> {
    let vertices = &triangles.vertices;
    let material = |index: u32| &materials[usize::from(vertices[index as usize].material)];
    let positions = Vec::from_iter(vertices.iter().map(|it| it.at.to_array()));
    let attributes = Vec::from_iter(vertices.iter().flat_map(|it| {
        let uv = it.uv * f32::from(materials[usize::from(it.material)].textures.iter().any(Option::is_some));
        [it.colour.x, it.colour.y, it.colour.z, uv.x, uv.y]
    }));
    let unlocked = vec![false; vertices.len()];
    let simplify = |corners: &[[u32; 3]], error: f32| {
        let Ok(adapter) = VertexDataAdapter::new(bytemuck::cast_slice(&positions), size_of::<[f32; 3]>(), 0) else {
            return corners.to_vec();
        };
        let indices = meshopt::simplify_with_attributes_and_locks(
            corners.as_flattened(),
            &adapter,
            &attributes,
            &ATTRIBUTE_WEIGHTS,
            size_of_val(&ATTRIBUTE_WEIGHTS),
            &unlocked,
            0,
            error,
            SimplifyOptions::Permissive | SimplifyOptions::Prune,
            None,
        );
        indices.as_chunks().0.to_vec()
    };

    let (mut glowing, mut dull): (Vec<_>, Vec<_>) =
        triangles.corners.iter().partition(|it| material(it[0]).emissive.max_element() > 0.5);
    let (mut levels, mut kept) =
        (vec![Level { quads: paired(&triangles.corners), error: 0.0 }], triangles.corners.len());
    for error in ERRORS {
        (glowing, dull) = (simplify(&glowing, error * GLOWING_ERROR_SHARE), simplify(&dull, error));
        let corners = [&dull[..], &glowing].concat();
        if !corners.is_empty() && corners.len() as f32 <= kept as f32 * WORTHWHILE_SHARE {
            kept = corners.len();
            levels.push(Level { quads: paired(&corners), error });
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
