//! Turns a glTF file into meshes: one for each node that was asked for, and one for the rest.

use super::document::Document;
use super::files_read::FilesRead;
use super::geometry::{Topology, Triangles};
use super::materials::{Mapping, read_material};
use crate::content::source::{AssetPath, did_you_mean};
use crate::draw::{ModelMesh, SurfaceMaterial};
use crate::math::{Aabb, Pose};
use glam::{Affine3A, Mat4, Quat, Vec3, Vec3Swizzles};
use std::collections::{BTreeMap, BTreeSet, btree_map::Entry};
use std::sync::Arc;

const MAX_TRIANGLES: usize = 100_000;
const MAX_VERTICES: usize = 3 * MAX_TRIANGLES;
const MAX_NODES: usize = 10_000;
const MAX_MATERIALS: usize = 256;
const MAX_REACH_METRES: f32 = 1.0e6;

/// A flat mesh is given this share of its longest side as its thickness, so that it can be divided by its size.
const THINNEST: f32 = 0.002;

pub struct Imported {
    pub groups: Vec<Group>,
    /// Of its bounds, in metres.
    pub centre: Vec3,
    pub size: Vec3,
    pub warnings: BTreeSet<String>,
}

pub struct Group {
    /// Its position among the names that were asked for.
    pub node: Option<usize>,
    pub pose: Pose,
    pub mesh: Arc<ModelMesh>,
    /// As in `PartModel`.
    pub centre: Vec3,
    pub colour: Vec3,
    pub light: Vec3,
}

/// A mesh of the file, where a node puts it.
struct PlacedMesh<'a> {
    mesh: gltf::Mesh<'a>,
    transform: Affine3A,
    node: Option<usize>,
}

pub fn import(path: &AssetPath, names: &[String], files: &mut FilesRead) -> Result<Imported, String> {
    let document = Document::open(path, files)?;
    let (mut warnings, (meshes, pivots)) = (document.warnings(), walk(&document.gltf, names)?);
    let mut materials = BTreeMap::<Option<usize>, (u16, Mapping)>::new();
    let (mut surfaces, mut groups) = (Vec::new(), BTreeMap::<Option<usize>, Triangles>::new());
    let too_large = || format!("it is over the limit of {MAX_TRIANGLES} triangles or {MAX_VERTICES} vertices");
    let mut read = 0usize;
    for PlacedMesh { mesh, transform, node } in &meshes {
        for primitive in mesh.primitives() {
            // Counted before anything is read, since any number of nodes can share one primitive.
            let count = |accessor: Option<gltf::Accessor>| accessor.map_or(0, |it| it.count());
            read = read.saturating_add(
                count(primitive.get(&gltf::Semantic::Positions)).max(count(primitive.indices())).max(1),
            );
            if read > MAX_VERTICES {
                return Err(too_large());
            }
            let Some(topology) = Topology::of(primitive.mode()) else {
                warnings.insert("points and lines are not drawn".into());
                continue;
            };
            let material = primitive.material();
            let (nth, mapping) = match materials.entry(material.index()) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(entry) => {
                    let (surface, mapping) = read_material(&document, &material, files, &mut warnings)?;
                    surfaces.push(surface);
                    entry.insert((surfaces.len() as u16 - 1, mapping))
                }
            };
            groups.entry(*node).or_default().add(&document, (&primitive, topology), *transform, (*nth, mapping))?;
        }
    }
    if groups.values().map(|it| it.corners.len()).sum::<usize>() > MAX_TRIANGLES {
        return Err(too_large());
    }
    groups.retain(|_, triangles| !triangles.corners.is_empty());
    let bounds = groups.values().fold(Aabb::default(), |all, it| all.union(&it.bounds));
    if bounds.is_empty() || bounds.half() == Vec3::ZERO {
        return Err("its scene has no triangles".into());
    } else if bounds.extent().max_element() > MAX_REACH_METRES {
        return Err(format!("it reaches over {MAX_REACH_METRES} m from its origin"));
    }
    let groups = groups.into_iter().map(|(node, triangles)| {
        let middle = Pose { at: triangles.bounds.centre(), turn: Quat::IDENTITY };
        group(node, node.map_or(middle, |nth| pivots[nth]), triangles, &surfaces)
    });
    Ok(Imported { groups: groups.collect(), centre: bounds.centre(), size: size_of(&bounds), warnings })
}

/// The meshes of the file's scene, and the pose of each named node.
fn walk<'a>(gltf: &'a gltf::Document, names: &[String]) -> Result<(Vec<PlacedMesh<'a>>, Vec<Pose>), String> {
    if gltf.nodes().len() > MAX_NODES || gltf.materials().len() > MAX_MATERIALS {
        return Err(format!("it is over the limit of {MAX_NODES} nodes or {MAX_MATERIALS} materials"));
    }
    let roots = gltf.default_scene().or(gltf.scenes().next()).into_iter().flat_map(|scene| scene.nodes());
    let mut waiting = Vec::from_iter(roots.map(|node| (node, Affine3A::IDENTITY, None)));
    let (mut meshes, mut pivots, mut seen) = (Vec::new(), vec![None; names.len()], BTreeSet::new());
    while let Some((node, parent, mut group)) = waiting.pop() {
        if !seen.insert(node.index()) {
            return Err(format!("node {} has two parents, or is inside itself", node.index()));
        }
        let transform = parent * Affine3A::from_mat4(Mat4::from_cols_array_2d(&node.transform().matrix()));
        if let Some(nth) = names.iter().position(|name| node.name() == Some(name)) {
            if pivots[nth].replace(pose_of(transform)).is_some() {
                return Err(format!("two of its nodes are named `{}`", names[nth]));
            }
            group = Some(nth);
        }
        meshes.extend(node.mesh().map(|mesh| PlacedMesh { mesh, transform, node: group }));
        waiting.extend(node.children().map(|child| (child, transform, group)));
    }
    let found = names.iter().zip(pivots).map(|(name, pivot)| {
        pivot.ok_or_else(|| {
            let known = Vec::from_iter(gltf.nodes().filter_map(|node| node.name().map(String::from)));
            format!("it has no node `{name}`{}", did_you_mean(name, known.iter()))
        })
    });
    Ok((meshes, found.collect::<Result<_, _>>()?))
}

/// Keeps the up axis, whatever the scale and the shear.
fn pose_of(transform: Affine3A) -> Pose {
    let up = Vec3::from(transform.y_axis).normalize_or(Vec3::Y);
    let forward = Vec3::from(transform.x_axis).reject_from_normalized(up).normalize_or(up.any_orthonormal_vector());
    let turn = Quat::from_mat3(&glam::Mat3::from_cols(forward, up, forward.cross(up))).normalize();
    Pose { at: transform.translation.into(), turn }
}

fn size_of(bounds: &Aabb) -> Vec3 {
    (bounds.half() * 2.0).max(Vec3::splat((bounds.half().max_element() * 2.0 * THINNEST).max(1.0e-6)))
}

fn group(node: Option<usize>, pose: Pose, mut triangles: Triangles, materials: &[SurfaceMaterial]) -> Group {
    for vertex in &mut triangles.vertices {
        (vertex.at, vertex.normal) = (pose.inverse_transform_point(vertex.at), pose.turn.inverse() * vertex.normal);
    }
    let (mut area, mut colour, mut light, mut bounds) = (f32::MIN_POSITIVE, Vec3::ZERO, Vec3::ZERO, Aabb::default());
    for corners in &triangles.corners {
        let (weight, vertex) = (triangles.facing(*corners).length(), &triangles.vertices[corners[0] as usize]);
        area += weight;
        bounds = bounds.union(&triangles.bounds_of(*corners));
        let (paint, glow) = materials[usize::from(vertex.material)].colours_at(vertex);
        (colour, light) = (colour + paint * weight, light + glow * weight);
    }
    let size = size_of(&bounds);
    for vertex in &mut triangles.vertices {
        (vertex.at, vertex.normal) = (vertex.at / size, (vertex.normal * size).normalize_or_zero());
    }
    // `area` is twice the mesh's own.
    let coverage = (area / 4.0 / size.dot(size.yzx())).min(1.0);
    let mesh = Arc::new(ModelMesh::new(triangles.vertices, &triangles.corners, materials.into(), size, coverage));
    Group { node, pose, mesh, centre: bounds.centre() / size, colour: colour / area, light: light / area }
}
