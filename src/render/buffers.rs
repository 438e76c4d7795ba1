//! The GPU side of the meshes, and of each sheet of instances.

use super::pipelines::buffer;
use super::{Gpu, RenderStats};
use crate::draw::{DirtyBuffer, Mesh};
use bytemuck::Pod;
use wgpu::util::DeviceExt;

pub struct MeshBuffers {
    vertices: wgpu::Buffer,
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
            vertices: filled(bytemuck::cast_slice(&geometry.vertices), wgpu::BufferUsages::VERTEX),
            indices: filled(bytemuck::cast_slice(&geometry.indices), wgpu::BufferUsages::INDEX),
            index_count: geometry.indices.len() as u32,
        }
    }
}

/// What is drawn for each record.
#[derive(Clone, Copy)]
pub enum Form<'a> {
    Triangle,
    Quad,
    Mesh(&'a MeshBuffers),
}

/// Lives from frame to frame, and is replaced only to grow.
#[derive(Default)]
pub struct InstanceBuffer(Option<wgpu::Buffer>);

impl InstanceBuffer {
    /// Uploads what changed; or, with `everything`, all of it.
    pub fn upload<T: Pod>(&mut self, gpu: &Gpu, sheet: &DirtyBuffer<T>, everything: bool) {
        let bytes: &[u8] = bytemuck::cast_slice(sheet.records());
        if bytes.is_empty() {
            return;
        }
        self.0.take_if(|buffer| buffer.size() < bytes.len() as u64);
        let whole = everything || self.0.is_none();
        let buffer = self
            .0
            .get_or_insert_with(|| buffer(&gpu.device, bytes.len().next_power_of_two(), wgpu::BufferUsages::VERTEX));
        if whole {
            return gpu.queue.write_buffer(buffer, 0, bytes);
        }
        for range in sheet.dirty() {
            let offset = range.start * size_of::<T>();
            gpu.queue.write_buffer(buffer, offset as u64, bytemuck::cast_slice(&sheet.records()[range.clone()]));
        }
    }

    /// Draws a form for each of the sheet's drawn records.
    pub fn draw<T: Pod>(
        &self,
        pass: &mut wgpu::RenderPass,
        sheet: &DirtyBuffer<T>,
        form: Form,
        drawn: &mut RenderStats,
    ) {
        let Some(buffer) = &self.0 else { return };
        for range in sheet.drawn.iter().filter(|range| !range.is_empty()) {
            // GL 3.3 has no first instance, so the buffer is bound from it.
            pass.set_vertex_buffer(0, buffer.slice((range.start * size_of::<T>()) as u64..));
            let instances = 0..range.len() as u32;
            let triangles = match form {
                Form::Triangle => 1,
                Form::Quad => 2,
                Form::Mesh(mesh) => mesh.index_count / 3,
            };
            match form {
                Form::Mesh(mesh) => {
                    pass.set_vertex_buffer(1, mesh.vertices.slice(..));
                    pass.set_index_buffer(mesh.indices.slice(..), wgpu::IndexFormat::Uint16);
                    pass.draw_indexed(0..mesh.index_count, 0, instances);
                }
                Form::Triangle | Form::Quad => pass.draw(0..triangles + 2, instances),
            }
            drawn.draws += 1;
            drawn.triangles += range.len() as u64 * u64::from(triangles);
        }
    }
}
