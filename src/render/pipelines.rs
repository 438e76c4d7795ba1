//! Shorthand for the pipelines, layouts and bindings that the passes are made of.

use super::shaders::Program;
use super::targets::DEPTH_FORMAT;
use wgpu::{BindGroup, BindGroupLayout, BindingResource, BindingType, BlendComponent, BlendFactor, BlendOperation};
use wgpu::{BlendState, CompareFunction, Device, FilterMode, ShaderStages, TextureSampleType, TextureViewDimension};

const fn blend(src_factor: BlendFactor, dst_factor: BlendFactor) -> BlendState {
    let component = BlendComponent { src_factor, dst_factor, operation: BlendOperation::Add };
    BlendState { color: component, alpha: component }
}

pub const ADD: BlendState = blend(BlendFactor::One, BlendFactor::One);
pub const OVER: BlendState = blend(BlendFactor::One, BlendFactor::OneMinusSrcAlpha);
pub const BEHIND: BlendState = blend(BlendFactor::OneMinusDstAlpha, BlendFactor::One);

/// Adds the source's colour to the share of the target's that the source's alpha lets through.
pub const THROUGH: BlendState =
    BlendState { color: blend(BlendFactor::One, BlendFactor::SrcAlpha).color, alpha: ADD.alpha };

const FILTERED: TextureSampleType = TextureSampleType::Float { filterable: true };
pub const TEXTURE: BindingType = texture_of(FILTERED, TextureViewDimension::D2);
pub const TEXTURE_LAYERS: BindingType = texture_of(FILTERED, TextureViewDimension::D2Array);
pub const DATA_LAYERS: BindingType = texture_of(TextureSampleType::Uint, TextureViewDimension::D2Array);
pub const DEPTH_TEXTURE: BindingType = texture_of(TextureSampleType::Depth, TextureViewDimension::D2);
pub const SAMPLER: BindingType = BindingType::Sampler(wgpu::SamplerBindingType::Filtering);
pub const DEPTH_SAMPLER: BindingType = BindingType::Sampler(wgpu::SamplerBindingType::Comparison);

/// With its size, so that a shader which asks for more is refused when its pipeline is made, and not in a frame.
pub const fn uniform<T>() -> BindingType {
    let min_binding_size = wgpu::BufferSize::new(size_of::<T>() as u64);
    BindingType::Buffer { ty: wgpu::BufferBindingType::Uniform, has_dynamic_offset: false, min_binding_size }
}

const fn texture_of(sample_type: TextureSampleType, view_dimension: TextureViewDimension) -> BindingType {
    BindingType::Texture { sample_type, view_dimension, multisampled: false }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Depth {
    /// The pass has no depth buffer.
    None,
    Test,
    Write,
}

#[derive(Clone)]
pub struct Pipeline<'a> {
    pub shader: &'a Program,
    /// The names of its vertex and fragment entry points. The second is empty if it has none.
    pub entries: [&'a str; 2],
    /// Values for `override` constants. The shader takes those that it declares.
    pub constants: &'a [(&'a str, f64)],
    pub groups: &'a [&'a BindGroupLayout],
    pub buffers: &'a [Option<wgpu::VertexBufferLayout<'a>>],
    /// It draws the fronts of indexed triangles. Otherwise it draws a strip, such as a quad, for each instance.
    pub draws_meshes: bool,
    /// With none, it draws only depth.
    pub targets: &'a [Option<wgpu::ColorTargetState>],
    pub depth: Depth,
    pub samples: u32,
}

impl Pipeline<'_> {
    pub fn build(self, device: &Device) -> wgpu::RenderPipeline {
        let groups: Vec<_> = self.groups.iter().copied().map(Some).collect();
        let layout = wgpu::PipelineLayoutDescriptor { bind_group_layouts: &groups, ..Default::default() };
        let layout = device.create_pipeline_layout(&layout);
        let primitive = match self.draws_meshes {
            true => wgpu::PrimitiveState { cull_mode: Some(wgpu::Face::Back), ..Default::default() },
            false => wgpu::PrimitiveState { topology: wgpu::PrimitiveTopology::TriangleStrip, ..Default::default() },
        };
        let depth_stencil = (self.depth != Depth::None).then(|| wgpu::DepthStencilState {
            format: DEPTH_FORMAT,
            depth_write_enabled: Some(self.depth == Depth::Write),
            depth_compare: Some(CompareFunction::Less),
            stencil: Default::default(),
            bias: Default::default(),
        });
        let (module, [vertex, fragment]) = (&self.shader.module, self.entries);
        let constants = &Vec::from_iter(self.constants.iter().copied().filter(|(name, _)| self.shader.declares(name)));
        let options = wgpu::PipelineCompilationOptions { constants, ..Default::default() };
        device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: Some(fragment),
            layout: Some(&layout),
            vertex: wgpu::VertexState {
                module,
                entry_point: Some(vertex),
                compilation_options: options.clone(),
                buffers: self.buffers,
            },
            primitive,
            depth_stencil,
            multisample: wgpu::MultisampleState { count: self.samples, ..Default::default() },
            fragment: (!fragment.is_empty()).then(|| wgpu::FragmentState {
                module,
                entry_point: Some(fragment),
                compilation_options: options.clone(),
                targets: self.targets,
            }),
            multiview_mask: None,
            cache: None,
        })
    }
}

pub fn target(format: wgpu::TextureFormat, blend: Option<BlendState>) -> Option<wgpu::ColorTargetState> {
    Some(wgpu::ColorTargetState { format, blend, write_mask: wgpu::ColorWrites::ALL })
}

/// Bindings are numbered in order.
pub fn group_layout(device: &Device, types: &[BindingType]) -> BindGroupLayout {
    let entry = |(binding, ty): (u32, &BindingType)| {
        let visibility = ShaderStages::VERTEX_FRAGMENT;
        wgpu::BindGroupLayoutEntry { binding, visibility, ty: *ty, count: None }
    };
    let entries = Vec::from_iter((0..).zip(types).map(entry));
    device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor { label: None, entries: &entries })
}

pub fn group<const N: usize>(device: &Device, layout: &BindGroupLayout, resources: [BindingResource; N]) -> BindGroup {
    let entries: Vec<_> =
        (0..).zip(resources).map(|(binding, resource)| wgpu::BindGroupEntry { binding, resource }).collect();
    device.create_bind_group(&wgpu::BindGroupDescriptor { label: None, layout, entries: &entries })
}

pub fn linear_sampler(device: &Device, compare: Option<CompareFunction>) -> wgpu::Sampler {
    let (mag_filter, min_filter) = (FilterMode::Linear, FilterMode::Linear);
    device.create_sampler(&wgpu::SamplerDescriptor { mag_filter, min_filter, compare, ..Default::default() })
}

/// Repeats, and blends between mip levels.
pub fn tiling_sampler(device: &Device) -> wgpu::Sampler {
    device.create_sampler(&wgpu::SamplerDescriptor {
        address_mode_u: wgpu::AddressMode::Repeat,
        address_mode_v: wgpu::AddressMode::Repeat,
        mag_filter: FilterMode::Linear,
        min_filter: FilterMode::Linear,
        mipmap_filter: wgpu::MipmapFilterMode::Linear,
        ..Default::default()
    })
}

pub fn uniform_buffer<T>(device: &Device) -> wgpu::Buffer {
    buffer(device, size_of::<T>(), wgpu::BufferUsages::UNIFORM)
}

/// A buffer that can be written to, with further `usage`.
pub fn buffer(device: &Device, bytes: usize, usage: wgpu::BufferUsages) -> wgpu::Buffer {
    let usage = usage | wgpu::BufferUsages::COPY_DST;
    device.create_buffer(&wgpu::BufferDescriptor { label: None, size: bytes as u64, usage, mapped_at_creation: false })
}
