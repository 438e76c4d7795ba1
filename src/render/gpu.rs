//! Finds an adapter, and opens a device on it.

use super::targets::{DEPTH_FORMAT, HDR_FORMAT};
use anyhow::{Context, Result, anyhow};
use std::sync::{Arc, OnceLock};

const HOW_TO_GET_A_DRIVER: &str = "Install or update your graphics driver. On Debian and Ubuntu, the packages \
    mesa-vulkan-drivers and libvulkan1, or libegl1 and libgl1-mesa-dri, work even without a GPU";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Backend {
    Vulkan,
    Dx12,
    Metal,
    Gl,
}

#[derive(Clone)]
pub struct Gpu {
    pub adapter: wgpu::Adapter,
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
    /// The first error or loss of the device. wgpu would otherwise panic.
    failure: Arc<OnceLock<String>>,
}

impl Gpu {
    /// Tries the backend asked for; or else the system's own, and then GL. `prepare` makes an instance for some
    /// backends, with a surface if there is to be one.
    pub fn open(
        backend: Option<Backend>,
        prepare: impl Fn(wgpu::Backends) -> Result<(wgpu::Instance, Option<wgpu::Surface<'static>>)>,
    ) -> Result<(Gpu, Option<wgpu::Surface<'static>>)> {
        let choices: &[wgpu::Backends] = match backend {
            None => &[wgpu::Backends::PRIMARY, wgpu::Backends::GL],
            Some(Backend::Vulkan) => &[wgpu::Backends::VULKAN],
            Some(Backend::Dx12) => &[wgpu::Backends::DX12],
            Some(Backend::Metal) => &[wgpu::Backends::METAL],
            Some(Backend::Gl) => &[wgpu::Backends::GL],
        };
        let mut reasons = Vec::new();
        for backends in choices {
            match prepare(*backends)
                .and_then(|(instance, surface)| Ok((Gpu::on(&instance, surface.as_ref())?, surface)))
            {
                Ok(opened) => return Ok(opened),
                Err(reason) => reasons.push(format!("{reason:#}")),
            }
        }
        let wanted = backend.map(|backend| format!(" for {backend:?}")).unwrap_or_default();
        Err(anyhow!("found no graphics adapter{wanted}. {HOW_TO_GET_A_DRIVER}.\n  {}", reasons.join("\n  ")))
    }

    pub fn without_window(backend: Option<Backend>) -> Result<Gpu> {
        let prepare = |backends| {
            let descriptor =
                wgpu::InstanceDescriptor { backends, ..wgpu::InstanceDescriptor::new_without_display_handle() };
            Ok((Gpu::instance(descriptor), None))
        };
        Ok(Gpu::open(backend, prepare)?.0)
    }

    /// Without the driver's debug layers, unless wgpu's own environment variables ask for them.
    pub fn instance(descriptor: wgpu::InstanceDescriptor) -> wgpu::Instance {
        wgpu::Instance::new(wgpu::InstanceDescriptor { flags: wgpu::InstanceFlags::empty().with_env(), ..descriptor })
    }

    fn on(instance: &wgpu::Instance, surface: Option<&wgpu::Surface>) -> Result<Gpu> {
        let adapter = pollster::block_on(instance.request_adapter(&wgpu::RequestAdapterOptions {
            power_preference: wgpu::PowerPreference::HighPerformance,
            compatible_surface: surface,
            ..Default::default()
        }))?;
        let (device, queue) = pollster::block_on(adapter.request_device(&Gpu::needs(&adapter)))
            .with_context(|| format!("cannot open {}", adapter.get_info().name))?;
        Ok(Gpu::adopt(adapter, device, queue))
    }

    /// What the renderer asks of a device on this adapter.
    pub fn needs(adapter: &wgpu::Adapter) -> wgpu::DeviceDescriptor<'static> {
        wgpu::DeviceDescriptor {
            required_features: adapter.features() & wgpu::Features::TIMESTAMP_QUERY,
            required_limits: wgpu::Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits()),
            ..Default::default()
        }
    }

    /// Takes a device that was opened with [`Gpu::needs`].
    pub fn adopt(adapter: wgpu::Adapter, device: wgpu::Device, queue: wgpu::Queue) -> Gpu {
        tracing::info!("drawing with {} on {}", adapter.get_info().name, adapter.get_info().backend);

        let failure = Arc::new(OnceLock::new());
        let (on_error, on_loss) = (failure.clone(), failure.clone());
        device.on_uncaptured_error(Arc::new(move |error| drop(on_error.set(error.to_string()))));
        device.set_device_lost_callback(move |_, why| drop(on_loss.set(format!("the device was lost: {why}"))));
        Gpu { adapter, device, queue, failure }
    }

    pub fn check(&self) -> Result<()> {
        self.failure.get().map_or(Ok(()), |failure| Err(anyhow!("the graphics device failed: {failure}")))
    }

    /// The widest and tallest that a picture can be, in pixels.
    pub fn max_side(&self) -> u32 {
        self.device.limits().max_texture_dimension_2d
    }

    pub fn is_software(&self) -> bool {
        self.adapter.get_info().device_type == wgpu::DeviceType::Cpu
    }

    pub(super) fn can_multisample(&self) -> bool {
        let flags = |format| self.adapter.get_texture_format_features(format).flags;
        flags(HDR_FORMAT).sample_count_supported(4) && flags(DEPTH_FORMAT).sample_count_supported(4)
    }
}
