//! Reads the triangles of one glTF primitive.

use super::document::Document;
use super::materials::Mapping;
use crate::draw::ModelVertex;
use crate::math::Aabb;
use glam::{Affine3A, Vec2, Vec3, Vec4};
use gltf::Semantic;
use gltf::mesh::Mode;

#[derive(Default)]
pub struct Triangles {
    pub vertices: Vec<ModelVertex>,
    pub corners: Vec<[u32; 3]>,
    /// Of the corners, as they were added.
    pub bounds: Aabb,
}

/// How a primitive's indices make triangles.
#[derive(Clone, Copy)]
pub enum Topology {
    List,
    Strip,
    Fan,
}

impl Topology {
    /// `None` for points and lines.
    pub fn of(mode: Mode) -> Option<Topology> {
        match mode {
            Mode::Triangles => Some(Topology::List),
            Mode::TriangleStrip => Some(Topology::Strip),
            Mode::TriangleFan => Some(Topology::Fan),
            Mode::Points | Mode::Lines | Mode::LineLoop | Mode::LineStrip => None,
        }
    }
}

impl Triangles {
    pub fn add(
        &mut self,
        document: &Document,
        (primitive, topology): (&gltf::Primitive, Topology),
        transform: Affine3A,
        (material, mapping): (u16, &Mapping),
    ) -> Result<(), String> {
        let used = [Semantic::Positions, Semantic::Normals, Semantic::Colors(0), Semantic::TexCoords(mapping.set)];
        for semantic in &used {
            primitive.get(semantic).map_or(Ok(()), |it| document.check_accessor(&it, Some(semantic)))?;
        }
        primitive.indices().map_or(Ok(()), |it| document.check_accessor(&it, None))?;

        let reader = primitive.reader(|buffer| document.buffer(buffer));
        let mut normals = reader.read_normals().into_iter().flatten();
        let mut colours = reader.read_colors(0).into_iter().flat_map(|it| it.into_rgba_f32());
        let mut uvs = reader.read_tex_coords(mapping.set).into_iter().flat_map(|it| it.into_f32());
        let (first, normal_transform) = (self.vertices.len(), transform.matrix3.inverse().transpose());
        self.vertices.extend(reader.read_positions().into_iter().flatten().map(|at| ModelVertex {
            at: transform.transform_point3(at.into()),
            normal: (normal_transform * normals.next().map_or(Vec3::ZERO, Vec3::from)).normalize_or_zero(),
            uv: mapping.transform.transform_point2(uvs.next().map_or(Vec2::ZERO, Vec2::from)),
            colour: mapping.colour * colours.next().map_or(Vec4::ONE, Vec4::from),
            material,
        }));
        let count = (self.vertices.len() - first) as u32;
        if !self.vertices[first..].iter().all(|it| it.at.is_finite() && it.uv.is_finite() && it.colour.is_finite()) {
            return Err("a vertex has a value that is not a number".into());
        }

        let indices: Vec<u32> =
            reader.read_indices().map_or_else(|| (0..count).collect(), |it| it.into_u32().collect());
        if indices.iter().any(|index| *index >= count) {
            return Err("a triangle names a vertex that is not there".into());
        }
        let in_a_row = indices.windows(3);
        let corners: Vec<[u32; 3]> = match topology {
            Topology::List => indices.as_chunks().0.to_vec(),
            Topology::Strip => in_a_row.enumerate().map(|(nth, it)| [it[nth % 2], it[1 - nth % 2], it[2]]).collect(),
            Topology::Fan => in_a_row.map(|it| [indices[0], it[1], it[2]]).collect(),
        };
        let is_mirrored = transform.matrix3.determinant() < 0.0;
        let wound = corners.into_iter().map(|[a, b, c]| if is_mirrored { [a, c, b] } else { [a, b, c] });
        let start = self.corners.len();
        self.corners.extend(wound.map(|corners| corners.map(|index| index + first as u32)));
        self.bounds = self.corners[start..].iter().fold(self.bounds, |all, it| all.union(&self.bounds_of(*it)));
        if primitive.get(&Semantic::Normals).is_none() {
            self.shade_flat(first, start);
        }
        Ok(())
    }

    /// Gives each triangle from `start` on its own vertices, in place of those from `first` on.
    fn shade_flat(&mut self, first: usize, start: usize) {
        let flat = self.corners[start..].iter().flat_map(|corners| {
            let normal = self.facing(*corners).normalize_or_zero();
            corners.map(|index| ModelVertex { normal, ..self.vertices[index as usize] })
        });
        let flat = Vec::from_iter(flat);
        self.vertices.splice(first.., flat);
        let indices = self.corners[start..].as_flattened_mut().iter_mut();
        indices.zip(first as u32..).for_each(|(index, own)| *index = own);
    }

    pub fn bounds_of(&self, corners: [u32; 3]) -> Aabb {
        let [a, b, c] = corners.map(|index| self.vertices[index as usize].at);
        Aabb { min: a.min(b).min(c), max: a.max(b).max(c) }
    }

    /// Its normal, as long as twice its area.
    pub fn facing(&self, corners: [u32; 3]) -> Vec3 {
        let [a, b, c] = corners.map(|index| self.vertices[index as usize].at);
        (b - a).cross(c - a)
    }
}
