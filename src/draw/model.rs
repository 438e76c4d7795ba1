//! Imported meshes. The vertex shader reads them from a texture, so one draw can hold any number of kinds of them.

use super::Mesh;
use glam::{Vec2, Vec3, Vec4};
use std::sync::{Arc, OnceLock};

/// A level of detail may have one blank for so many of its quads.
const QUADS_PER_BLANK: u32 = 12;

#[derive(Clone, Copy, Debug)]
pub struct ModelVertex {
    /// In sizes of its mesh, from the mesh's origin.
    pub at: Vec3,
    /// In the same space.
    pub normal: Vec3,
    pub uv: Vec2,
    /// Its material's base colour times its own, in linear light; and its opacity.
    pub colour: Vec4,
    pub material: u16,
}

#[derive(Clone, Debug, Default)]
pub struct SurfaceMaterial {
    pub metallic: f32,
    pub roughness: f32,
    pub emissive: Vec3,
    pub finish: u8,
    /// Base colour, emissive, metallic-roughness and normal.
    pub textures: [Option<Arc<Texture>>; 4],
    pub normal_scale: f32,
    /// What is less opaque than this is not drawn.
    pub cutoff: f32,
    pub is_double_sided: bool,
}

impl SurfaceMaterial {
    /// Roughly the paint and the light at a vertex.
    pub fn colours_at(&self, vertex: &ModelVertex) -> (Vec3, Vec3) {
        let [base, emissive] =
            [0, 1].map(|nth| self.textures[nth].as_ref().map_or(Vec3::ONE, |it| it.colour_at(vertex.uv)));
        (vertex.colour.truncate() * base, self.emissive * emissive)
    }
}

#[derive(Debug)]
pub struct Texture {
    /// Two with the same digest are the same.
    pub digest: u64,
    /// Red, green, blue and alpha, `SIDE` pixels each way.
    pub pixels: Vec<u8>,
}

impl Texture {
    pub const SIDE: u32 = 1024;

    /// Roughly, in linear light.
    fn colour_at(&self, uv: Vec2) -> Vec3 {
        let [x, y] = uv.to_array().map(|it| (it.rem_euclid(1.0) * Texture::SIDE as f32) as u32 % Texture::SIDE);
        let [r, g, b, _] = self.pixels.as_chunks().0[(y * Texture::SIDE + x) as usize];
        (Vec3::new(r.into(), g.into(), b.into()) / 255.0).map(|it| it * it)
    }
}

/// Two triangles, 0 1 2 and 2 1 3. A lone triangle repeats its last corner.
pub type Quad = [u32; 4];

/// One level of detail.
#[derive(Debug)]
pub struct Level {
    pub quads: Vec<[Corner; 4]>,
    /// How far it strays from the full mesh, over the mesh's longest side.
    pub error: f32,
}

#[derive(Clone, Copy, Debug)]
pub struct Corner {
    pub vertex: u32,
    /// It takes its quad's normal, in place of the vertex's.
    pub is_flat: bool,
}

#[derive(Debug)]
pub struct ModelMesh {
    pub vertices: Vec<ModelVertex>,
    pub materials: Vec<SurfaceMaterial>,
    /// Of the full mesh.
    pub quads: Vec<Quad>,
    /// As it was modelled, in metres.
    pub size: Vec3,
    /// Roughly the share of its bounds that it covers, as they are seen.
    pub coverage: f32,
    /// So many of the vertices are of fronts. The rest, if there are any, are the same again for the backs.
    pub(super) front_vertices: usize,
    pub(super) levels: OnceLock<Vec<Level>>,
}

impl ModelMesh {
    /// As the full mesh is drawn, with the blanks that fill its last batch.
    pub fn triangles(&self) -> usize {
        padded(self.quads.len() as u32) as usize * 2
    }

    pub fn material_at(&self, vertex: u32) -> &SurfaceMaterial {
        &self.materials[usize::from(self.vertices[vertex as usize].material)]
    }

    pub(super) fn is_double_sided(&self) -> bool {
        self.materials.iter().any(|it| it.is_double_sided)
    }

    pub(super) fn fronts(&self) -> (&[ModelVertex], impl Iterator<Item = Quad>) {
        let quads = self.quads.iter().copied().filter(|quad| (quad[0] as usize) < self.front_vertices);
        (&self.vertices[..self.front_vertices], quads)
    }

    pub(super) fn back_of(&self, [a, b, c, d]: Quad) -> Option<Quad> {
        self.material_at(a).is_double_sided.then(|| [a, c, b, d].map(|vertex| vertex + self.front_vertices as u32))
    }
}

/// A level of detail's place among the quads of its set.
#[derive(Clone, Copy, Debug)]
pub struct PlacedLevel {
    pub first_quad: u32,
    /// With the blanks that fill its last batch.
    pub quads: u32,
    pub error: f32,
}

impl PlacedLevel {
    pub fn triangles(&self) -> usize {
        self.quads as usize * 2
    }

    /// The batches that it is drawn as, each with its first quad.
    pub fn batches(&self) -> impl Iterator<Item = (Mesh, u32)> + use<> {
        let (mut next, end) = (self.first_quad, self.first_quad + self.quads);
        std::iter::from_fn(move || {
            let (mesh, quads) = Mesh::BATCHES.into_iter().rfind(|(_, quads)| next + quads <= end)?;
            next += quads;
            Some((mesh, next - quads))
        })
    }
}

/// A mesh's position in its set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MeshId(u32);

/// What a part is drawn with, before its level of detail is chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MeshRef {
    Shape(Mesh),
    Model(MeshId),
}

/// The meshes of all loaded models.
#[derive(Debug, Default)]
pub struct ModelSet {
    meshes: Vec<Arc<ModelMesh>>,
    textures: Vec<Arc<Texture>>,
    /// The placement has no more than this.
    most_quads: u32,
    placement: OnceLock<Placement>,
}

/// Where the levels of each mesh are, among the quads of a set.
#[derive(Debug, Default)]
struct Placement {
    levels: Vec<Vec<PlacedLevel>>,
    quads: u32,
}

impl Placement {
    fn add(&mut self, mesh: &ModelMesh) {
        let place = |level: &Level| {
            let (first_quad, quads) = (self.quads, padded(level.quads.len() as u32));
            self.quads += quads;
            PlacedLevel { first_quad, quads, error: level.error }
        };
        let levels = mesh.levels().iter().map(place).collect();
        self.levels.push(levels);
    }
}

impl ModelSet {
    /// What the smallest texture that a device must allow can hold.
    pub const MAX_QUADS: u32 = 1 << 20;

    pub fn add(&mut self, mesh: Arc<ModelMesh>) -> MeshId {
        for texture in mesh.materials.iter().flat_map(|it| it.textures.iter().flatten()) {
            if self.layer_of(texture).is_none() {
                self.textures.push(texture.clone());
            }
        }
        self.most_quads = self.most_quads.saturating_add(mesh.most_quads());
        self.placement.get_mut().into_iter().for_each(|placement| placement.add(&mesh));
        self.meshes.push(mesh);
        MeshId(self.meshes.len() as u32 - 1)
    }

    pub fn mesh(&self, id: MeshId) -> &ModelMesh {
        &self.meshes[id.0 as usize]
    }

    pub fn levels(&self, id: MeshId) -> &[PlacedLevel] {
        &self.placement().levels[id.0 as usize]
    }

    pub fn ids(&self) -> impl Iterator<Item = MeshId> + use<> {
        (0..self.meshes.len() as u32).map(MeshId)
    }

    pub fn quads(&self) -> u32 {
        self.placement().quads
    }

    /// It has at most `MAX_QUADS`. The levels of detail are made only if they might pass that.
    pub fn fits(&self) -> bool {
        self.most_quads <= ModelSet::MAX_QUADS || self.quads() <= ModelSet::MAX_QUADS
    }

    fn placement(&self) -> &Placement {
        self.placement.get_or_init(|| {
            let mut placement = Placement::default();
            self.meshes.iter().for_each(|mesh| placement.add(mesh));
            placement
        })
    }

    pub fn textures(&self) -> &[Arc<Texture>] {
        &self.textures
    }

    /// Some material has a texture or a cutoff.
    pub fn is_mapped(&self) -> bool {
        !self.textures.is_empty() || self.meshes.iter().flat_map(|mesh| &mesh.materials).any(|it| it.cutoff > 0.0)
    }

    /// They share all their meshes, as after a reload that read no model.
    pub fn is_same_as(&self, other: &ModelSet) -> bool {
        self.meshes.len() == other.meshes.len() && self.meshes.iter().zip(&other.meshes).all(|(a, b)| Arc::ptr_eq(a, b))
    }

    pub fn layer_of(&self, texture: &Texture) -> Option<usize> {
        self.textures.iter().position(|it| it.digest == texture.digest)
    }
}

/// The most blanks that `padded` adds to so many quads, in so many levels.
pub(super) fn most_padding(quads: u32, levels: u32) -> u32 {
    quads / QUADS_PER_BLANK + levels * Mesh::BATCHES[0].1
}

/// Rounds up to whole batches. A few blanks cost less than several small batches do.
fn padded(quads: u32) -> u32 {
    let [(_, smallest), ..] = Mesh::BATCHES;
    let rounded = Mesh::BATCHES.map(|(_, batch)| quads.next_multiple_of(batch));
    rounded.into_iter().rfind(|it| it - quads < smallest.max(quads / QUADS_PER_BLANK)).unwrap_or(quads)
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(crate::tests::proptest_config(30))]

        #[test]
        fn levels_wait_until_they_are_asked_for_and_keep_to_their_estimate(
            heights in prop::collection::vec(0.0..0.05f32, 64),
            is_double_sided: bool,
        ) {
            let vertex = |(nth, y): (usize, f32)| {
                let at = Vec3::new((nth / 8) as f32 / 8.0, y, (nth % 8) as f32 / 8.0);
                ModelVertex { at, normal: Vec3::Y, uv: Vec2::ZERO, colour: Vec4::ONE, material: 0 }
            };
            let cells = (0..56).filter(|nth| nth % 8 < 7);
            let triangles = Vec::from_iter(cells.flat_map(|it| [[it, it + 1, it + 8], [it + 8, it + 1, it + 9]]));
            let vertices = heights.into_iter().enumerate().map(vertex).collect();
            let materials = vec![SurfaceMaterial { is_double_sided, ..Default::default() }];
            let (mut set, mesh) = (ModelSet::default(), Arc::new(ModelMesh::new(vertices, &triangles, materials, Vec3::ONE, 1.0)));
            let id = set.add(mesh.clone());
            prop_assert!(set.fits() && mesh.levels.get().is_none());
            prop_assert_eq!(mesh.quads.len(), if is_double_sided { 98 } else { 49 });
            prop_assert!(set.levels(id).len() > 1 && set.quads() <= set.most_quads);
            let (before, again) = (set.quads(), set.add(mesh));
            prop_assert_eq!((set.levels(again)[0].first_quad, set.quads()), (before, before * 2));
        }
    }

    #[test]
    fn batches_cover_every_quad_once_and_waste_little() {
        for quads in 1..3000 {
            let level = PlacedLevel { first_quad: 40, quads: padded(quads), error: 0.0 };
            let end = level.batches().fold(40, |next, (mesh, first)| {
                assert_eq!(first, next);
                next + mesh.triangles() as u32 / 2
            });
            assert!((quads..quads + 4 + quads / 12).contains(&(end - 40)) && end - 40 == level.quads, "{quads}");
        }
    }
}
