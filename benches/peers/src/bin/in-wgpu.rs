//! The game's last frame as a bare draw: `in-wgpu CASE`. It writes what it drew to `bare.png` there.
//!
//! The meshes, instances, blending and size are the game's. There is one pass, into an 8-bit picture, with one colour
//! for each triangle. There is no sky, light, fog, bloom or interface, and nothing is uploaded.

use anyhow::{Context, Result};
use peers::Stopwatch;
use serde::Deserialize;
use wgpu::util::DeviceExt;
use wgpu::{BufferUsages, TextureFormat, TextureUsages, VertexAttribute, VertexStepMode, vertex_attr_array};

/// As in the game's `src/render/models.rs`.
const MODEL_ROW_TEXELS: u32 = 2048;

const FRAMES: [u32; 2] = [3, 30];
const FORMAT: TextureFormat = TextureFormat::Rgba8Unorm;
const DEPTH_FORMAT: TextureFormat = TextureFormat::Depth32Float;

macro_rules! game_shaders {
    ($($file:literal)+) => { concat!($(include_str!(concat!("../../../../shaders/", $file, ".wgsl"))),+) };
}

#[derive(Deserialize)]
struct Frame {
    size: [u32; 2],
    uniform: Vec<u8>,
    draws: Vec<Draw>,
}

#[derive(Deserialize)]
struct Draw {
    kind: Kind,
    instances: Vec<u8>,
    #[serde(default)]
    vertices: Vec<u8>,
    #[serde(default)]
    indices: Vec<u16>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
enum Kind {
    Solid,
    Model,
    Dot,
    Particle,
    Streak,
}

impl Kind {
    const ALL: [Kind; 5] = [Kind::Solid, Kind::Model, Kind::Dot, Kind::Particle, Kind::Streak];

    /// As in the game's `src/render/layouts.rs`.
    fn attributes(self) -> Vec<VertexAttribute> {
        match self {
            Kind::Solid | Kind::Model => vertex_attr_array![3 => Float32x4, 4 => Float32x4, 5 => Float32x4, 6 => Unorm8x4, 7 => Unorm8x4, 8 => Uint8x4, 9 => Unorm8x4, 10 => Uint32].into(),
            Kind::Dot => vertex_attr_array![0 => Sint32x2, 1 => Sint16x4, 2 => Uint32, 3 => Uint16x2, 4 => Unorm8x4].into(),
            Kind::Particle => vertex_attr_array![0 => Float32x4, 1 => Float32x4, 2 => Float32x4, 3 => Uint32, 4 => Unorm8x4, 5 => Unorm8x4, 6 => Uint8x4].into(),
            Kind::Streak => vertex_attr_array![0 => Float32x4, 1 => Float32x4, 2 => Float32x4, 3 => Float32].into(),
        }
    }

    fn source(self) -> String {
        let game = match self {
            Kind::Solid | Kind::Model => game_shaders!("common" "instance" "model" "patterns" "surface"),
            Kind::Dot => game_shaders!("common" "dots"),
            Kind::Particle => game_shaders!("common" "particles"),
            Kind::Streak => game_shaders!("common" "streaks"),
        };
        // The files are joined, so their imports are not needed.
        let game = Vec::from_iter(game.lines().filter(|line| !line.starts_with("#import"))).join("\n");
        let game = game.replace("override LOW_QUALITY: bool", "const LOW_QUALITY = true");
        let game = game.replace("@vertex\nfn vertex_main(", "fn placed(").replace("@builtin(vertex_index) ", "");
        let game = game.replace("override COVERS: bool", "const COVERS = false");
        let game = game.replace("@group(2) @binding(0)", "@group(0) @binding(1)");
        let mut parts = include_str!("bare.wgsl").split("\n\n// ");
        let shared = parts.next().unwrap_or_default();
        let own = parts.find(|part| part.starts_with(&format!("{self:?}"))).unwrap_or_default();
        format!("{game}\n{shared}\n// {own}")
    }

    fn pipeline(self, device: &wgpu::Device) -> wgpu::RenderPipeline {
        let source = wgpu::ShaderSource::Wgsl(self.source().into());
        let module = &device.create_shader_module(wgpu::ShaderModuleDescriptor { label: None, source });
        let (instance, vertex) =
            (self.attributes(), vertex_attr_array![0 => Float32x3, 1 => Float32x3, 2 => Float32x3]);
        let buffers = [(VertexStepMode::Instance, &instance[..]), (VertexStepMode::Vertex, &vertex[..])].map(
            |(step_mode, attributes)| {
                Some(wgpu::VertexBufferLayout { array_stride: stride(attributes), step_mode, attributes })
            },
        );
        let is_solid = matches!(self, Kind::Solid | Kind::Model);
        let blend = (!is_solid).then_some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING);
        device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: None,
            layout: None,
            vertex: wgpu::VertexState {
                module,
                entry_point: Some("flat_vertex"),
                compilation_options: Default::default(),
                buffers: &buffers[..1 + usize::from(self == Kind::Solid)],
            },
            primitive: match is_solid {
                true => wgpu::PrimitiveState { cull_mode: Some(wgpu::Face::Back), ..Default::default() },
                false => {
                    wgpu::PrimitiveState { topology: wgpu::PrimitiveTopology::TriangleStrip, ..Default::default() }
                }
            },
            depth_stencil: Some(wgpu::DepthStencilState {
                format: DEPTH_FORMAT,
                depth_write_enabled: Some(is_solid),
                depth_compare: Some(wgpu::CompareFunction::Less),
                stencil: Default::default(),
                bias: Default::default(),
            }),
            multisample: Default::default(),
            fragment: Some(wgpu::FragmentState {
                module,
                entry_point: Some("flat_fragment"),
                compilation_options: Default::default(),
                targets: &[Some(wgpu::ColorTargetState { format: FORMAT, blend, write_mask: wgpu::ColorWrites::ALL })],
            }),
            multiview_mask: None,
            cache: None,
        })
    }
}

fn stride(attributes: &[VertexAttribute]) -> u64 {
    attributes.iter().map(|it| it.format.size()).sum()
}

fn model_vertices(device: &wgpu::Device, queue: &wgpu::Queue) -> Result<wgpu::TextureView> {
    let bytes = std::fs::read(peers::folder()?.join("models.bin")).context("cannot read models.bin")?;
    let height = bytes.len() as u32 / 16 / 2 / MODEL_ROW_TEXELS;
    let descriptor = wgpu::TextureDescriptor {
        label: None,
        size: wgpu::Extent3d { width: MODEL_ROW_TEXELS, height, depth_or_array_layers: 2 },
        mip_level_count: 1,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format: TextureFormat::Rgba32Uint,
        usage: TextureUsages::TEXTURE_BINDING,
        view_formats: &[],
    };
    Ok(device.create_texture_with_data(queue, &descriptor, Default::default(), &bytes).create_view(&Default::default()))
}

fn main() -> Result<()> {
    let Frame { size: [width, height], uniform, mut draws } = peers::read("frame.json")?;
    draws.retain(|draw| !draw.instances.is_empty());
    let descriptor = wgpu::InstanceDescriptor::new_without_display_handle();
    let instance = wgpu::Instance::new(wgpu::InstanceDescriptor { flags: wgpu::InstanceFlags::empty(), ..descriptor });
    let wanted =
        wgpu::RequestAdapterOptions { power_preference: wgpu::PowerPreference::HighPerformance, ..Default::default() };
    let adapter = pollster::block_on(instance.request_adapter(&wanted))?;
    let (device, queue) = pollster::block_on(adapter.request_device(&Default::default()))?;

    let buffer = |contents: &[u8], usage| {
        device.create_buffer_init(&wgpu::util::BufferInitDescriptor { label: None, contents, usage })
    };
    let size = wgpu::Extent3d { width, height, depth_or_array_layers: 1 };
    let [picture, depth] = [FORMAT, DEPTH_FORMAT].map(|format| {
        let (dimension, usage) =
            (wgpu::TextureDimension::D2, TextureUsages::RENDER_ATTACHMENT | TextureUsages::COPY_SRC);
        let descriptor = wgpu::TextureDescriptor {
            label: None,
            size,
            mip_level_count: 1,
            sample_count: 1,
            dimension,
            format,
            usage,
            view_formats: &[],
        };
        device.create_texture(&descriptor).create_view(&Default::default())
    });
    let uniform = buffer(&uniform, BufferUsages::UNIFORM);
    let models = model_vertices(&device, &queue)?;
    let pipelines = Kind::ALL.map(|kind| {
        let entries = [
            wgpu::BindGroupEntry { binding: 0, resource: uniform.as_entire_binding() },
            wgpu::BindGroupEntry { binding: 1, resource: wgpu::BindingResource::TextureView(&models) },
        ];
        let (pipeline, entries) = (kind.pipeline(&device), &entries[..1 + usize::from(kind == Kind::Model)]);
        let group = device.create_bind_group(&wgpu::BindGroupDescriptor {
            label: None,
            layout: &pipeline.get_bind_group_layout(0),
            entries,
        });
        (pipeline, group)
    });
    let buffers = Vec::from_iter(draws.iter().map(|draw| {
        let contents = [&draw.instances, &draw.vertices, bytemuck::cast_slice(&draw.indices)];
        contents.map(|contents: &[u8]| buffer(contents, BufferUsages::VERTEX | BufferUsages::INDEX))
    }));

    let mut triangles = 0;
    let mut render = || {
        let mut encoder = device.create_command_encoder(&Default::default());
        let colour = wgpu::RenderPassColorAttachment {
            view: &picture,
            depth_slice: None,
            resolve_target: None,
            ops: Default::default(),
        };
        let depth_ops = Some(wgpu::Operations { load: wgpu::LoadOp::Clear(1.0), store: wgpu::StoreOp::Discard });
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(colour)],
            depth_stencil_attachment: Some(wgpu::RenderPassDepthStencilAttachment {
                view: &depth,
                depth_ops,
                stencil_ops: None,
            }),
            ..Default::default()
        });
        triangles = 0;
        for (draw, [instances, vertices, indices]) in draws.iter().zip(&buffers) {
            let count = (draw.instances.len() as u64 / stride(&draw.kind.attributes())) as u32;
            let (pipeline, group) = &pipelines[draw.kind as usize];
            pass.set_pipeline(pipeline);
            pass.set_bind_group(0, group, &[]);
            pass.set_vertex_buffer(0, instances.slice(..));
            if draw.kind == Kind::Solid {
                pass.set_vertex_buffer(1, vertices.slice(..));
            }
            if !draw.indices.is_empty() {
                pass.set_index_buffer(indices.slice(..), wgpu::IndexFormat::Uint16);
                pass.draw_indexed(0..draw.indices.len() as u32, 0, 0..count);
                triangles += count * draw.indices.len() as u32 / 3;
            } else {
                let each = if draw.kind == Kind::Dot { 1 } else { 2 };
                pass.draw(0..each + 2, 0..count);
                triangles += count * each;
            }
        }
        drop(pass);
        queue.submit([encoder.finish()]);
        device.poll(wgpu::PollType::wait_indefinitely()).expect("the frame is drawn");
    };
    let mut drawing = Stopwatch::default();
    (0..FRAMES[0]).for_each(|_| render());
    (0..FRAMES[1]).for_each(|_| drawing.time(&mut render));
    save(&device, &queue, picture.texture())?;
    let adapter = adapter.get_info().name;
    println!(
        "{}",
        serde_json::json!({ "adapter": adapter, "triangles": triangles, "frame_us": drawing.mean_microseconds() })
    );
    Ok(())
}

fn save(device: &wgpu::Device, queue: &wgpu::Queue, picture: &wgpu::Texture) -> Result<()> {
    let row_bytes = (picture.width() * 4).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
    let (size, usage) = (u64::from(row_bytes * picture.height()), BufferUsages::MAP_READ | BufferUsages::COPY_DST);
    let buffer = &device.create_buffer(&wgpu::BufferDescriptor { label: None, size, usage, mapped_at_creation: false });
    let layout = wgpu::TexelCopyBufferLayout { bytes_per_row: Some(row_bytes), ..Default::default() };
    let mut encoder = device.create_command_encoder(&Default::default());
    encoder.copy_texture_to_buffer(
        picture.as_image_copy(),
        wgpu::TexelCopyBufferInfo { buffer, layout },
        picture.size(),
    );
    encoder.map_buffer_on_submit(buffer, wgpu::MapMode::Read, .., drop);
    queue.submit([encoder.finish()]);
    device.poll(wgpu::PollType::wait_indefinitely())?;
    let padded = buffer.get_mapped_range(..)?;
    let pixels = padded.chunks(row_bytes as usize).flat_map(|row| row.chunks(4).take(picture.width() as usize));
    let file = std::fs::File::create(peers::folder()?.join("bare.png")).context("cannot write bare.png")?;
    let mut png = png::Encoder::new(file, picture.width(), picture.height());
    png.set_color(png::ColorType::Rgb);
    Ok(png.write_header()?.write_image_data(&Vec::from_iter(pixels.flat_map(|pixel| &pixel[..3]).copied()))?)
}
