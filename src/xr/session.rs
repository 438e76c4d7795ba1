//! A session with a headset: its events, and its frames. After any error it is of no further use.

use super::blit::{BlitLayer, Blitter};
use super::controllers::Controllers;
use super::gamepad::EmulatedGamepad;
use super::interop::{self, Swapchain, VulkanSession};
use super::runtime::{self, XrError};
use super::state::{SessionStatus, Transition, XrEvent};
use crate::math::Pose;
use crate::platform::PadChange;
use crate::render::Gpu;
use crate::view::{Head, HeadEye, Panel, Tangents};
use anyhow::{Context, Result, bail};
use glam::{Mat3, Quat, Vec2, Vec3, Vec4};
use openxr as xr;
use std::time::{Duration, Instant};

const STEREO: xr::ViewConfigurationType = xr::ViewConfigurationType::PRIMARY_STEREO;

/// A runtime that has not ended the session after this long is abandoned.
const EXIT_TIMEOUT: Duration = Duration::from_secs(2);

/// `None` if no picture could be drawn from it.
pub(super) fn eye_of(xr::View { pose, fov }: xr::View) -> Option<HeadEye> {
    let (at, turn) = (pose.position, pose.orientation);
    let (at, turn) = (Vec3::new(at.x, at.y, at.z), Vec4::new(turn.x, turn.y, turn.z, turn.w).try_normalize()?);
    let [left, right, down, up] = [fov.angle_left, fov.angle_right, fov.angle_down, fov.angle_up].map(f32::tan);
    let eye = HeadEye { pose: Pose { at, turn: Quat::from_vec4(turn) }, tangents: Tangents { left, right, down, up } };
    (at.is_finite() && left < right && down < up).then_some(eye)
}

fn to_xr_pose(Pose { at, turn }: Pose) -> xr::Posef {
    let [x, y, z, w] = turn.normalize().to_array();
    xr::Posef { position: xr::Vector3f { x: at.x, y: at.y, z: at.z }, orientation: xr::Quaternionf { x, y, z, w } }
}

/// What the game drew. Both hold sRGB values in a format that does not convert them.
#[derive(Clone, Copy)]
pub struct XrImages<'a> {
    /// Side by side, with the left eye on the left.
    pub eyes: &'a wgpu::TextureView,
    pub panel: &'a wgpu::TextureView,
    pub panel_place: Panel,
}

/// A frame that has begun, and must be ended.
pub struct XrFrame {
    state: xr::FrameState,
    /// From the showing of the last frame to that of this one, unless it is the first.
    pub seconds: Option<f32>,
}

/// The fields are dropped in this order, and the runtime must outlast the rest.
pub struct XrSession {
    eyes: Swapchain,
    /// Made for the first panel, and again if it changes size.
    panel: Option<(Swapchain, [u32; 2])>,
    blitter: Blitter,
    controllers: Controllers,
    seat: xr::Space,
    vulkan: VulkanSession,
    runtime: xr::Instance,
    blend: xr::EnvironmentBlendMode,
    state: SessionStatus,
    pad: EmulatedGamepad,
    /// Where the eyes were last known to be.
    views: Option<[xr::View; 2]>,
    /// Where the eyes and the panel were for the pictures that the runtime has.
    shown: Option<([xr::View; 2], Panel)>,
    last_shown: Option<xr::Time>,
    frames: u64,
    pub eye_size: [u32; 2],
}

impl XrSession {
    pub fn open() -> Result<XrSession, XrError> {
        let (runtime, system) = runtime::find()?;
        Ok(XrSession::start(runtime, system)?)
    }

    fn start(runtime: xr::Instance, system: xr::SystemId) -> Result<XrSession> {
        let views = runtime.enumerate_view_configuration_views(system, STEREO)?;
        let view = views.first().context("the headset has no eyes")?;
        let blends = runtime.enumerate_environment_blend_modes(system, STEREO)?;
        let blend = blends.iter().find(|it| **it == xr::EnvironmentBlendMode::OPAQUE).or(blends.first());
        let blend = *blend.context("the headset has no way to show a picture")?;
        let most = runtime.system_properties(system)?.graphics_properties;
        let vulkan = interop::create_session(&runtime, system)?;
        let widest = most.max_swapchain_image_width.min(vulkan.gpu.max_side()) / 2;
        let tallest = most.max_swapchain_image_height.min(vulkan.gpu.max_side());
        let eye_size = [view.recommended_image_rect_width.min(widest), view.recommended_image_rect_height.min(tallest)];
        let eye_size = eye_size.map(|pixels| pixels.max(1));
        tracing::info!("each eye is {}x{}", eye_size[0], eye_size[1]);
        let eyes = Swapchain::new(&vulkan, [eye_size[0] * 2, eye_size[1]])?;
        Ok(XrSession {
            blitter: Blitter::new(&vulkan.gpu, eyes.format),
            controllers: Controllers::attach(&vulkan.session)?,
            seat: vulkan.session.create_reference_space(xr::ReferenceSpaceType::LOCAL, xr::Posef::IDENTITY)?,
            panel: None,
            state: SessionStatus::default(),
            pad: EmulatedGamepad::default(),
            views: None,
            shown: None,
            last_shown: None,
            frames: 0,
            eyes,
            vulkan,
            runtime,
            blend,
            eye_size,
        })
    }

    pub fn gpu(&self) -> &Gpu {
        &self.vulkan.gpu
    }

    /// The player is in the headset, and the game is what they are using.
    pub fn is_focused(&self) -> bool {
        self.state.is_focused
    }

    pub(super) fn graphics(&self) -> &wgpu::Instance {
        &self.vulkan.graphics
    }

    /// Deals with the runtime's events.
    pub fn poll(&mut self) -> Result<Vec<XrEvent>> {
        let (mut buffer, mut events) = (xr::EventDataBuffer::new(), Vec::new());
        while let Some(event) = self.runtime.poll_event(&mut buffer)? {
            let state = match event {
                xr::Event::SessionStateChanged(change) => change.state(),
                xr::Event::InstanceLossPending(_) => bail!("the runtime is closing"),
                _ => continue,
            };
            tracing::info!("the session is {state:?}");
            for transition in self.state.enter(state) {
                match transition {
                    Transition::Begin => _ = self.vulkan.session.begin(STEREO)?,
                    Transition::End => _ = self.vulkan.session.end()?,
                    Transition::Report(it) => events.push(it),
                    Transition::Lost => bail!("the runtime ended the session"),
                }
            }
        }
        Ok(events)
    }

    /// Waits until the runtime wants a frame. `None`, at once, while it wants none.
    pub fn begin(&mut self) -> Result<Option<XrFrame>> {
        let before = self.last_shown.take();
        if !self.state.is_running {
            return Ok(None);
        }
        let state = self.vulkan.waiter.wait()?;
        self.vulkan.stream.begin()?;
        let now = *self.last_shown.insert(state.predicted_display_time);
        let seconds = before.map(|before| now.as_nanos().saturating_sub(before.as_nanos()).max(0) as f32 / 1e9);
        Ok(Some(XrFrame { state, seconds }))
    }

    /// What the controllers have done since the last call.
    pub fn read_pad(&mut self) -> Result<Vec<PadChange>> {
        Ok(match self.state.is_focused {
            true => self.pad.update(self.controllers.read(&self.vulkan.session)?),
            false => self.release_pad(),
        })
    }

    pub fn release_pad(&mut self) -> Vec<PadChange> {
        self.pad.release()
    }

    /// Where the eyes will be when the frame is shown; or last were, if tracking is lost.
    pub fn locate_head(&mut self, frame: &XrFrame) -> Result<Option<Head>> {
        let (known, views) =
            self.vulkan.session.locate_views(STEREO, frame.state.predicted_display_time, &self.seat)?;
        let is_tracked = known.contains(xr::ViewStateFlags::ORIENTATION_VALID | xr::ViewStateFlags::POSITION_VALID);
        let head = |[left, right]: [xr::View; 2]| Some(Head { eyes: [eye_of(left)?, eye_of(right)?] });
        self.views = views.try_into().ok().filter(|views| is_tracked && head(*views).is_some()).or(self.views);
        Ok(self.views.and_then(head))
    }

    /// `pictures` were drawn from the last `locate_head`. Without any, the last ones stay up.
    pub fn end(&mut self, XrFrame { state, .. }: XrFrame, pictures: Option<XrImages>) -> Result<()> {
        let fresh = pictures.zip(self.views).filter(|_| state.should_render);
        if let Some((pictures, views)) = fresh {
            self.submit_images(pictures)?;
            self.shown = Some((views, pictures.panel_place));
        }
        let (time, stream) = (state.predicted_display_time, &mut self.vulkan.stream);
        let shown = self.shown.filter(|_| state.should_render);
        let (Some((views, place)), Some((panel, pixels))) = (shown, &self.panel) else {
            return Ok(stream.end(time, self.blend, &[])?);
        };
        let eyes = [0, 1].map(|nth| {
            let part = self.eyes.part(nth as u32 * self.eye_size[0], self.eye_size);
            xr::CompositionLayerProjectionView::new().pose(views[nth].pose).fov(views[nth].fov).sub_image(part)
        });
        let world = xr::CompositionLayerProjection::new().space(&self.seat).views(&eyes);
        let interface = xr::CompositionLayerQuad::new()
            .layer_flags(xr::CompositionLayerFlags::BLEND_TEXTURE_SOURCE_ALPHA)
            .space(&self.seat)
            .eye_visibility(xr::EyeVisibility::BOTH)
            .sub_image(panel.part(0, *pixels))
            .pose(to_xr_pose(place.pose))
            .size(xr::Extent2Df { width: place.half.x * 2.0, height: place.half.y * 2.0 });
        stream.end(time, self.blend, &[&world, &interface])?;
        if fresh.is_some() {
            self.frames += 1;
            tracing::debug!("submitted frame {}", self.frames);
        }
        Ok(())
    }

    fn submit_images(&mut self, XrImages { eyes, panel, .. }: XrImages) -> Result<()> {
        let pixels = [panel.texture().width(), panel.texture().height()];
        let made = match self.panel.take().filter(|(_, size)| *size == pixels) {
            Some(made) => made,
            None => (Swapchain::new(&self.vulkan, pixels)?, pixels),
        };
        for (swapchain, source) in [(&mut self.eyes, eyes), (&mut self.panel.insert(made).0, panel)] {
            swapchain.fill(|target| {
                self.blitter.blit(&[BlitLayer { source, source_from_target: Mat3::IDENTITY }], Vec2::ONE, target)
            })?;
        }
        self.vulkan.gpu.check()
    }

    /// Tells the runtime that the game is closing, and sees the session to its end.
    pub fn end_session(&mut self) -> Result<()> {
        let asked = Instant::now();
        if self.state.is_running {
            self.vulkan.session.request_exit()?;
        }
        while let Some(frame) = self.begin()? {
            self.end(frame, None)?;
            self.poll()?;
            if asked.elapsed() > EXIT_TIMEOUT {
                break;
            }
        }
        Ok(())
    }
}
