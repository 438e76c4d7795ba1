//! The GPU side of the meshes, and of each `DirtyBuffer` of instances.

use super::pipelines::buffer;
use super::{Gpu, RenderStats};
use crate::draw::{DirtyBuffer, Mesh, Shard};
use bytemuck::Pod;
use wgpu::{BufferUsages, RenderPass, util::DeviceExt};

pub struct MeshBuffers {
    /// A batch has none.
    vertices: Option<wgpu::Buffer>,
    indices: wgpu::Buffer,
    index_count: u32,
}

impl MeshBuffers {
    pub fn new(device: &wgpu::Device, mesh: Mesh) -> MeshBuffers {
        let geometry = mesh.geometry();
        let filled = |contents, usage| {
            device.create_buffer_init(&wgpu::util::BufferInitDescriptor { label: None, contents, usage })
        };
        MeshBuffers {
            vertices: (!mesh.is_batch())
                .then(|| filled(bytemuck::cast_slice(&geometry.vertices), BufferUsages::VERTEX)),
            indices: filled(bytemuck::cast_slice(&geometry.indices), BufferUsages::INDEX),
            index_count: geometry.indices.len() as u32,
        }
    }
}

/// What is drawn for each record.
#[derive(Clone, Copy)]
pub enum Primitive<'a> {
    Triangle,
    Quad,
    Shard,
    Mesh(&'a MeshBuffers),
}

/// Lives from frame to frame, and is replaced only to grow.
#[derive(Default)]
pub struct InstanceBuffer(Option<wgpu::Buffer>);

impl InstanceBuffer {
    /// Uploads what changed; or, with `everything`, all of it.
    pub fn upload<T: Pod>(&mut self, gpu: &Gpu, source: &DirtyBuffer<T>, everything: bool) {
        let bytes: &[u8] = bytemuck::cast_slice(source.records());
        if bytes.is_empty() {
            return;
        }
        self.0.take_if(|buffer| buffer.size() < bytes.len() as u64);
        let whole = everything || self.0.is_none();
        let capacity = bytes.len().next_power_of_two();
        let buffer = self.0.get_or_insert_with(|| buffer(&gpu.device, capacity, BufferUsages::VERTEX));
        if whole {
            return gpu.queue.write_buffer(buffer, 0, bytes);
        }
        for range in source.dirty() {
            let offset = range.start * size_of::<T>();
            gpu.queue.write_buffer(buffer, offset as u64, bytemuck::cast_slice(&source.records()[range.clone()]));
        }
    }

    /// Draws a primitive for each record in the source's drawn ranges.
    pub fn draw<T>(&self, pass: &mut RenderPass, source: &DirtyBuffer<T>, shape: Primitive, stats: &mut RenderStats) {
        let Some(buffer) = &self.0 else { return };
        for range in source.drawn.iter().filter(|range| !range.is_empty()) {
            // GL 3.3 has no first instance, so the buffer is bound from it.
            pass.set_vertex_buffer(0, buffer.slice((range.start * size_of::<T>()) as u64..));
            let instances = 0..range.len() as u32;
            let triangles = match shape {
                Primitive::Triangle => 1,
                Primitive::Quad => 2,
                Primitive::Shard => Shard::TRIANGLES,
                Primitive::Mesh(mesh) => mesh.index_count / 3,
            };
            match shape {
                Primitive::Mesh(mesh) => {
                    mesh.vertices.iter().for_each(|vertices| pass.set_vertex_buffer(1, vertices.slice(..)));
                    pass.set_index_buffer(mesh.indices.slice(..), wgpu::IndexFormat::Uint16);
                    pass.draw_indexed(0..mesh.index_count, 0, instances);
                }
                Primitive::Triangle | Primitive::Quad | Primitive::Shard => pass.draw(0..triangles + 2, instances),
            }
            stats.draws += 1;
            stats.triangles += range.len() as u64 * u64::from(triangles);
        }
    }
}
