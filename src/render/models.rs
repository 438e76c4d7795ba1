//! The GPU side of a `ModelSet`: every corner of every quad in one texture, and all materials' pictures in another.

use super::Gpu;
use super::pipelines::{group, tiling_sampler};
use super::textures::{data_layers, mipmapped};
use crate::draw::{Corner, ModelMesh, ModelSet, ModelVertex, Texture, pack_colour};
use glam::{Vec2, Vec3, Vec3Swizzles};
use wgpu::{BindGroup, BindGroupLayout, BindingResource};

/// These have twins in `model.wgsl`.
const ROW_TEXELS: u32 = 2048;
const MAX_GLOW: f32 = 64.0;

pub fn bind_models(gpu: &Gpu, layout: &BindGroupLayout, models: &ModelSet) -> BindGroup {
    let vertices = data_layers(gpu, ROW_TEXELS, &vertex_layers(models));
    let mut pictures = Vec::from_iter(models.textures().iter().map(|it| &it.pixels[..]));
    let side = if pictures.is_empty() { 1 } else { Texture::SIDE };
    // GL takes one layer for a plain texture, and each six square ones for a cube.
    while pictures.len() < 2 || pictures.len().is_multiple_of(6) {
        pictures.push(pictures.first().unwrap_or(&&[0; 4][..]));
    }
    let (pictures, sampler) = (mipmapped(gpu, side, &pictures), tiling_sampler(&gpu.device));
    let [vertices, pictures] = [&vertices, &pictures].map(BindingResource::TextureView);
    group(&gpu.device, layout, [vertices, pictures, BindingResource::Sampler(&sampler)])
}

/// For each corner: its place; its paint; and, if the set `is_mapped`, its mapping. `model.wgsl` unpacks them.
pub fn vertex_layers(models: &ModelSet) -> Vec<Vec<[u32; 4]>> {
    let texels = (models.quads() * 4).max(1).next_multiple_of(ROW_TEXELS) as usize;
    let mut layers = vec![vec![[0; 4]; texels]; if models.is_mapped() { 3 } else { 2 }];
    for (mesh, placed) in models.ids().map(|id| (models.mesh(id), models.levels(id))) {
        for (level, placed) in mesh.levels().iter().zip(placed) {
            let corners = level.quads.iter().flat_map(|quad| pack_quad(models, mesh, *quad));
            for (nth, packed) in (placed.first_quad as usize * 4..).zip(corners) {
                layers.iter_mut().zip(packed).for_each(|(layer, texel)| layer[nth] = texel);
            }
        }
    }
    layers
}

fn pack_quad(models: &ModelSet, mesh: &ModelMesh, quad: [Corner; 4]) -> [[[u32; 4]; 3]; 4] {
    let [a, b, c, d] = quad.map(|it| mesh.vertices[it.vertex as usize].at);
    let facing = (d - a).cross(c - b).normalize_or(Vec3::Y);
    let (material, way) = (mesh.material_at(quad[0].vertex), (facing / mesh.size).normalize_or_zero());
    // The axis that its finish is projected along, as `place_vertex` in `surface.wgsl` numbers them.
    let side = match way.abs() {
        it if it.y > 0.7 => 0,
        it if it.x > it.z => 1 + u8::from(way.x > 0.0),
        _ => 3 + u8::from(way.z > 0.0),
    };
    let byte = |share: f32| (share * 255.0).round() as u8;
    let glow = material.emissive.max_element().max(f32::MIN_POSITIVE);
    let light = pack_colour(material.emissive / glow, byte((glow / MAX_GLOW).sqrt()));
    let surface = [byte(material.metallic), byte(material.roughness), material.finish, side];
    let layers = material
        .textures
        .each_ref()
        .map(|it| it.as_ref().and_then(|it| models.layer_of(it)).map_or(0, |nth| nth as u8 + 1));
    quad.map(|Corner { vertex, is_flat }| {
        let ModelVertex { at, normal, uv, colour, .. } = mesh.vertices[vertex as usize];
        let normal = if is_flat { facing } else { normal };
        [
            [at.x.to_bits(), at.y.to_bits(), at.z.to_bits(), pack_direction(normal)],
            [pack_colour(colour.truncate(), byte(colour.w)), light, surface, layers].map(u32::from_le_bytes),
            [uv.x, uv.y, material.normal_scale, material.cutoff].map(f32::to_bits),
        ]
    })
}

/// On an octahedron that is unfolded to a square, in 16 bits each way.
fn pack_direction(way: Vec3) -> u32 {
    let on_face = way / way.abs().element_sum();
    let flat: Vec2 = if on_face.z >= 0.0 { on_face.xy() } else { (1.0 - on_face.yx().abs()) * on_face.xy().signum() };
    let [x, y] = flat.to_array().map(|it| (it * 32767.0 + 32767.0).round() as u32);
    x | y << 16
}
