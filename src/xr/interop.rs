//! Joins OpenXR to wgpu through Vulkan's raw handles. All of the headset's `unsafe` code is here.

use crate::render::Gpu;
use crate::render::target_descriptor;
use anyhow::{Context, Result, ensure};
use ash::vk::{self, Handle};
use openxr::{self as xr, sys::platform::VkGetInstanceProcAddr};
use std::ffi::{CStr, c_char};
use wgpu::hal::{self, api::Vulkan};

/// The newest that wgpu knows. As in wgpu, any loader from 1.1 on accepts it.
const VULKAN_VERSION: u32 = vk::API_VERSION_1_3;

/// wgpu draws on the first queue of the first family.
const QUEUE_FAMILY: u32 = 0;

pub fn load() -> Result<xr::Entry, xr::EntryError> {
    // SAFETY: a library by the standard name is trusted to be the Khronos loader, as the graphics driver is trusted.
    unsafe { xr::Entry::load(&()) }
}

/// A device that the runtime chose, and a session on it.
pub struct VulkanSession {
    pub graphics: wgpu::Instance,
    pub gpu: Gpu,
    pub session: xr::Session<xr::Vulkan>,
    pub waiter: xr::FrameWaiter,
    pub stream: xr::FrameStream<xr::Vulkan>,
}

fn pointers(names: &[&'static CStr]) -> Vec<*const c_char> {
    names.iter().map(|name| name.as_ptr()).collect()
}

/// `runtime` has `XR_KHR_vulkan_enable2`.
pub fn create_session(runtime: &xr::Instance, system: xr::SystemId) -> Result<VulkanSession> {
    // SAFETY: as in `load`, for Vulkan's loader. The instance below keeps it loaded.
    let entry = unsafe { ash::Entry::load() }.context("cannot load Vulkan")?;
    // SAFETY: it takes no handle.
    let version = unsafe { entry.try_enumerate_instance_version() }?.unwrap_or(vk::API_VERSION_1_0);
    // OpenXR refuses a session unless this has been asked.
    let least = runtime.graphics_requirements::<xr::Vulkan>(system)?.min_api_version_supported;
    let needed = vk::make_api_version(0, least.major().into(), least.minor().into(), 0).max(vk::API_VERSION_1_1);
    ensure!(version.min(VULKAN_VERSION) >= needed, "the graphics driver's Vulkan is too old");
    // SAFETY: the two crates declare the same C function, each with its own name for the instance's handle.
    let get_proc_address = unsafe {
        std::mem::transmute::<vk::PFN_vkGetInstanceProcAddr, VkGetInstanceProcAddr>(
            entry.static_fn().get_instance_proc_addr,
        )
    };

    let flags = wgpu::InstanceFlags::empty();
    let extensions = hal::vulkan::Instance::desired_extensions(&entry, version, flags)?;
    let names = pointers(&extensions);
    let about = vk::ApplicationInfo::default().application_name(c"Ringbreaker").api_version(VULKAN_VERSION);
    let info = vk::InstanceCreateInfo::default().application_info(&about).enabled_extension_names(&names);
    // SAFETY: `info` and all that it points to outlive the call. The instance comes from `entry`, with the extensions
    // that wgpu asked for. wgpu becomes its only owner.
    let (raw, instance) = unsafe {
        let made = runtime.create_vulkan_instance(system, get_proc_address, (&raw const info).cast())?;
        let handle = made.map_err(vk::Result::from_raw).context("cannot start Vulkan")?;
        let raw = ash::Instance::load(entry.static_fn(), vk::Instance::from_raw(handle as u64));
        let (owned, budget) = (raw.clone(), Default::default());
        (raw, hal::vulkan::Instance::from_raw(entry, owned, version, 0, None, extensions, flags, budget, false, None)?)
    };
    let raw_instance = raw.handle().as_raw() as _;

    // SAFETY: the instance is alive, and the runtime made it.
    let physical = unsafe { runtime.vulkan_graphics_device(system, raw_instance) }?;
    let exposed = instance.expose_adapter(vk::PhysicalDevice::from_raw(physical as u64));
    let exposed = exposed.context("the headset's graphics adapter cannot draw the game")?;
    // SAFETY: the instance is valid, and the adapter is one of its own.
    let (adapter, graphics) = unsafe {
        let graphics = wgpu::Instance::from_hal::<Vulkan>(instance);
        (graphics.create_adapter_from_hal(exposed), graphics)
    };

    let needs = Gpu::needs(&adapter);
    let (features, limits) = (needs.required_features, &needs.required_limits);
    // SAFETY: the adapter is only read. The device is made on it, from an `info` that outlives the call, with the
    // extensions, features and queue that wgpu is then told of. wgpu becomes its only owner.
    let (raw_device, (device, queue)) = unsafe {
        let inner = adapter.as_hal::<Vulkan>().context("the adapter is not Vulkan's")?;
        let extensions = inner.required_device_extensions(features);
        let (names, mut enabled) = (pointers(&extensions), inner.physical_device_features(&extensions, features));
        let queues = [vk::DeviceQueueCreateInfo::default().queue_family_index(QUEUE_FAMILY).queue_priorities(&[1.0])];
        let info = vk::DeviceCreateInfo::default().queue_create_infos(&queues).enabled_extension_names(&names);
        let info = enabled.add_to_device_create(info);
        let made = runtime.create_vulkan_device(system, get_proc_address, physical, (&raw const info).cast())?;
        let handle = made.map_err(vk::Result::from_raw).context("cannot open the headset's graphics adapter")?;
        let device = ash::Device::load(raw.fp_v1_0(), vk::Device::from_raw(handle as u64));
        let open =
            inner.device_from_raw(device, None, &extensions, features, limits, &needs.memory_hints, QUEUE_FAMILY, 0)?;
        (handle, adapter.create_device_from_hal(open, &needs)?)
    };
    let gpu = Gpu::adopt(adapter, device, queue);

    let binding = xr::vulkan::SessionCreateInfo {
        instance: raw_instance,
        physical_device: physical,
        device: raw_device,
        queue_family_index: QUEUE_FAMILY,
        queue_index: 0,
    };
    // SAFETY: the handles are those that the runtime made and chose, and the guard keeps them alive as long as the
    // session. The runtime uses the queue too, but only inside calls from the one thread that also submits to it.
    let (session, waiter, stream) =
        unsafe { runtime.create_session_with_guard::<xr::Vulkan>(system, &binding, Box::new(gpu.clone())) }?;
    Ok(VulkanSession { graphics, gpu, session, waiter, stream })
}

/// The pictures that the runtime shows, which the game takes turns to fill.
pub struct Swapchain {
    /// Dropped before the swapchain that owns their images.
    pictures: Vec<wgpu::TextureView>,
    swapchain: xr::Swapchain<xr::Vulkan>,
    device: wgpu::Device,
    pub format: wgpu::TextureFormat,
}

impl Swapchain {
    pub fn new(VulkanSession { gpu, session, .. }: &VulkanSession, [width, height]: [u32; 2]) -> Result<Swapchain> {
        let offered = session.enumerate_swapchain_formats()?;
        let formats = [
            (vk::Format::R8G8B8A8_SRGB.as_raw() as u32, wgpu::TextureFormat::Rgba8UnormSrgb),
            (vk::Format::B8G8R8A8_SRGB.as_raw() as u32, wgpu::TextureFormat::Bgra8UnormSrgb),
        ];
        let found = formats.into_iter().find(|(raw, _)| offered.contains(raw));
        let (raw_format, format) = found.context("the runtime takes no sRGB pictures")?;
        let swapchain = session.create_swapchain(&xr::SwapchainCreateInfo {
            create_flags: xr::SwapchainCreateFlags::EMPTY,
            usage_flags: xr::SwapchainUsageFlags::COLOR_ATTACHMENT | xr::SwapchainUsageFlags::SAMPLED,
            format: raw_format,
            sample_count: 1,
            width,
            height,
            face_count: 1,
            array_size: 1,
            mip_count: 1,
        })?;
        let outer = target_descriptor([width, height], format);
        let inner = hal::TextureDescriptor {
            label: None,
            size: outer.size,
            mip_level_count: 1,
            sample_count: 1,
            dimension: outer.dimension,
            format,
            usage: wgpu::TextureUses::COLOR_TARGET,
            memory_flags: hal::MemoryFlags::empty(),
            view_formats: Vec::new(),
        };
        let wrap = |image| {
            // SAFETY: the runtime made the image on this device, as both descriptors say. With a callback and
            // external memory, wgpu frees neither. It is used only within `fill`, and `drop` waits for that work.
            // It is only ever a colour target, which is the layout that OpenXR lends it in and wants it back in.
            let texture = unsafe {
                let device = gpu.device.as_hal::<Vulkan>().context("the device is not Vulkan's")?;
                let (image, memory) = (vk::Image::from_raw(image), hal::vulkan::TextureMemory::External);
                let texture = device.texture_from_raw(image, &inner, Some(Box::new(|| ())), memory);
                gpu.device.create_texture_from_hal::<Vulkan>(texture, &outer, wgpu::TextureUses::UNINITIALIZED)
            };
            Ok(texture.create_view(&Default::default()))
        };
        let pictures = swapchain.enumerate_images()?.into_iter().map(wrap).collect::<Result<_>>()?;
        Ok(Swapchain { pictures, swapchain, device: gpu.device.clone(), format })
    }

    /// `draw` must submit its work, and keep no hold on the picture.
    pub fn fill(&mut self, draw: impl FnOnce(&wgpu::TextureView)) -> Result<()> {
        let nth = self.swapchain.acquire_image()?;
        self.swapchain.wait_image(xr::Duration::INFINITE)?;
        draw(self.pictures.get(nth as usize).context("the runtime lent a picture that it does not have")?);
        Ok(self.swapchain.release_image()?)
    }

    /// A part of the picture that was last filled.
    pub fn part(&self, left: u32, [width, height]: [u32; 2]) -> xr::SwapchainSubImage<'_, xr::Vulkan> {
        let offset = xr::Offset2Di { x: left as i32, y: 0 };
        let extent = xr::Extent2Di { width: width as i32, height: height as i32 };
        xr::SwapchainSubImage::new().swapchain(&self.swapchain).image_rect(xr::Rect2Di { offset, extent })
    }
}

impl Drop for Swapchain {
    fn drop(&mut self) {
        // It fails only on a lost device, which has no work left to wait for.
        let _ = self.device.poll(wgpu::PollType::wait_indefinitely());
    }
}
