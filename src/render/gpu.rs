//! Finds an adapter, and opens a device on it.

use super::targets::{DEPTH_FORMAT, HDR_FORMAT};
use anyhow::{Context, Result, anyhow, bail};
use std::sync::{Arc, OnceLock};

/// The first call that any device of this process refused.
static FIRST_ERROR: OnceLock<String> = OnceLock::new();

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Backend {
    Vulkan,
    Dx12,
    Metal,
    Gl,
}

impl From<Backend> for wgpu::Backends {
    fn from(backend: Backend) -> wgpu::Backends {
        match backend {
            Backend::Vulkan => wgpu::Backends::VULKAN,
            Backend::Dx12 => wgpu::Backends::DX12,
            Backend::Metal => wgpu::Backends::METAL,
            Backend::Gl => wgpu::Backends::GL,
        }
    }
}

/// What an operating system offers.
struct System {
    /// Best first. Each has its own attempt, since an adapter may be listed and then not open.
    backends: &'static [Backend],
    driver_advice: &'static str,
}

const WINDOWS: System = System {
    backends: &[Backend::Vulkan, Backend::Dx12, Backend::Gl],
    driver_advice: "Install or update your graphics driver, from AMD, Intel or NVIDIA",
};
const MACOS: System = System {
    backends: &[Backend::Metal],
    driver_advice: "The game needs Metal, whose graphics driver is part of macOS",
};
const LINUX: System = System {
    backends: &[Backend::Vulkan, Backend::Gl],
    driver_advice: "Install or update your graphics driver. On Debian and Ubuntu, the packages \
        mesa-vulkan-drivers and libvulkan1, or libegl1 and libgl1-mesa-dri, work even without a GPU",
};
const THIS_SYSTEM: System = if cfg!(windows) {
    WINDOWS
} else if cfg!(target_os = "macos") {
    MACOS
} else {
    LINUX
};

impl System {
    /// Tries the backend asked for, or else each of the system's.
    fn open<T>(
        &self,
        asked: Option<Backend>,
        attempt: impl Fn(Backend) -> Result<T>,
        is_software: impl Fn(&T) -> bool,
    ) -> Result<T> {
        let wanted = asked.map(|backend| format!(" for {backend:?}")).unwrap_or_default();
        if asked.is_some_and(|asked| !self.backends.contains(&asked)) {
            let names = Vec::from_iter(self.backends.iter().map(|backend| format!("{backend:?}").to_lowercase()));
            bail!("found no graphics adapter{wanted}. On this system, --backend takes {}", names.join(" or "));
        }
        let choices = self.backends.iter().copied().filter(|backend| asked.is_none_or(|asked| asked == *backend));
        first_hardware(choices.map(attempt), is_software).map_err(|reasons| {
            anyhow!("found no graphics adapter{wanted}. {}.\n  {}", self.driver_advice, reasons.join("\n  "))
        })
    }
}

#[derive(Clone)]
pub struct Gpu {
    pub adapter: wgpu::Adapter,
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
    /// The first error or loss of the device. wgpu would otherwise panic.
    failure: Arc<OnceLock<String>>,
}

/// The first that is real hardware, or else the first that opens. An old GPU may have GL, and only software for Vulkan.
fn first_hardware<T>(
    attempts: impl Iterator<Item = Result<T>>,
    is_software: impl Fn(&T) -> bool,
) -> Result<T, Vec<String>> {
    let (mut software, mut reasons) = (None, Vec::new());
    for attempt in attempts {
        match attempt {
            Ok(opened) if is_software(&opened) => software = software.or(Some(opened)),
            Ok(opened) => return Ok(opened),
            Err(reason) => reasons.push(format!("{reason:#}")),
        }
    }
    reasons.dedup();
    software.ok_or(reasons)
}

impl Gpu {
    /// Tries the backend asked for; or else each of the system's. `prepare` makes an instance for some
    /// backends, with a surface if there is to be one.
    pub fn open(
        backend: Option<Backend>,
        prepare: impl Fn(wgpu::Backends) -> Result<(wgpu::Instance, Option<wgpu::Surface<'static>>)>,
    ) -> Result<(Gpu, Option<wgpu::Surface<'static>>)> {
        let attempt = |backend: Backend| {
            let (instance, surface) = prepare(backend.into())?;
            Ok((Gpu::on(&instance, surface.as_ref())?, surface))
        };
        THIS_SYSTEM.open(backend, attempt, |(gpu, _)| gpu.is_software())
    }

    pub fn without_window(backend: Option<Backend>) -> Result<Gpu> {
        let descriptor = wgpu::InstanceDescriptor::new_without_display_handle;
        let prepare = |backends| Ok((Gpu::instance(wgpu::InstanceDescriptor { backends, ..descriptor() }), None));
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
        let failure = Arc::new(OnceLock::new());
        let (on_error, on_loss) = (failure.clone(), failure.clone());
        device.on_uncaptured_error(Arc::new(move |error| {
            let words = format!("wgpu error: {}", error.to_string().trim_end());
            // What comes after a device's first failure only follows from it.
            if on_error.set(words.clone()).is_ok() {
                tracing::error!("{words}");
                FIRST_ERROR.get_or_init(|| words);
            }
        }));
        device.set_device_lost_callback(move |reason, why| {
            let why = if why.is_empty() { format!("{reason:?}") } else { why };
            on_loss.get_or_init(|| format!("the device was lost: {why}"));
        });
        Gpu { adapter, device, queue, failure }
    }

    pub fn check(&self) -> Result<()> {
        self.failure.get().map_or(Ok(()), |failure| Err(anyhow!("the graphics device failed: {failure}")))
    }

    /// Fails if a call has ever been refused, even on a device that was replaced since.
    pub fn check_all_devices() -> Result<()> {
        FIRST_ERROR.get().map_or(Ok(()), |error| Err(anyhow!("a frame could not be drawn: {error}")))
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hardware_comes_before_software_and_software_before_nothing() {
        let best = |found: [Result<&'static str, &'static str>; 2]| {
            first_hardware(found.into_iter().map(|it| it.map_err(anyhow::Error::msg)), |it| it.starts_with("soft"))
        };
        assert_eq!(best([Ok("vulkan"), Ok("gl")]), Ok("vulkan"));
        assert_eq!([best([Err("none"), Ok("gl")]), best([Ok("soft vulkan"), Ok("gl")])], [Ok("gl"), Ok("gl")]);
        assert_eq!(best([Ok("soft vulkan"), Ok("soft gl")]), Ok("soft vulkan"));
        assert_eq!(best([Err("no loader"), Err("no EGL")]), Err(vec!["no loader".into(), "no EGL".into()]));
    }

    #[test]
    fn windows_tries_directx_before_gl_when_vulkan_will_not_open() {
        let attempt = |backend| if backend == Backend::Vulkan { bail!("cannot open it") } else { Ok(backend) };
        assert_eq!(WINDOWS.open(None, attempt, |_| false).unwrap(), Backend::Dx12);
        assert_eq!(LINUX.open(None, attempt, |_| false).unwrap(), Backend::Gl);
        assert!(WINDOWS.open(Some(Backend::Vulkan), attempt, |_| false).is_err());
    }

    #[test]
    fn a_backend_that_the_system_lacks_is_answered_with_those_that_it_has() {
        let advice = |system: System, asked| system.open(Some(asked), Ok, |_| false).unwrap_err().to_string();
        assert!(advice(MACOS, Backend::Gl).ends_with("--backend takes metal"));
        assert!(advice(LINUX, Backend::Dx12).ends_with("--backend takes vulkan or gl"));
    }
}
