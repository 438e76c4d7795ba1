//! Creates the window, at a size that suits the screen.

use crate::runner::args::DEFAULT_SIZE;
use anyhow::{Context, Result};
use glam::UVec2;
use std::sync::Arc;
use winit::dpi::{LogicalSize, PhysicalSize, Size};
use winit::event_loop::ActiveEventLoop;
use winit::window::{Icon, Window};

/// A new window takes no more than this share of the screen's width or height on account of the system's scale.
const SCREEN_SHARE: f32 = 0.85;

/// `size` is in pixels.
pub fn create(events: &ActiveEventLoop, title: &str, size: Option<[u32; 2]>) -> Result<Arc<Window>> {
    let size: Size = match (size, events.primary_monitor()) {
        (Some(pixels), _) => PhysicalSize::<u32>::from(pixels).into(),
        (None, Some(it)) => LogicalSize::<f32>::from(default_size(it.size().into(), it.scale_factor())).into(),
        (None, None) => LogicalSize::<u32>::from(DEFAULT_SIZE).into(),
    };
    let attributes = Window::default_attributes().with_title(title).with_inner_size(size).with_window_icon(icon());
    // X11's class and Wayland's app id, by which a desktop finds the game's entry and its icon.
    #[cfg(all(unix, not(target_os = "macos")))]
    let attributes = winit::platform::x11::WindowAttributesExtX11::with_name(attributes, "ringbreaker", "ringbreaker");
    Ok(Arc::new(events.create_window(attributes).context("cannot open a window")?))
}

/// In points, on a screen of so many pixels with `scale` of them to a point.
fn default_size(screen: [u32; 2], scale: f64) -> [f32; 2] {
    let default = UVec2::from(DEFAULT_SIZE).as_vec2();
    let fitting_scale = (UVec2::from(screen).as_vec2() * SCREEN_SHARE / default).min_element().max(1.0);
    (default * (fitting_scale / scale as f32).min(1.0)).into()
}

fn icon() -> Option<Icon> {
    let file = std::io::Cursor::new(include_bytes!("../../packaging/icon.png"));
    let mut reader = png::Decoder::new(file).read_info().ok()?;
    let mut pixels = vec![0; reader.output_buffer_size()?];
    let frame = reader.next_frame(&mut pixels).ok()?;
    Icon::from_rgba(pixels, frame.width, frame.height).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_window_grows_with_the_systems_scale_only_as_far_as_the_screen_allows() {
        let pixels = |screen, scale: f64| default_size(screen, scale).map(|it| (f64::from(it) * scale).round() as u32);
        assert_eq!(pixels([3840, 2160], 2.0), [2560, 1440]);
        assert_eq!(pixels([1920, 1080], 1.5), [1632, 918]);
        assert_eq!([pixels([1280, 720], 1.0), pixels([0, 0], 1.0), pixels([3840, 2160], 1.0)], [DEFAULT_SIZE; 3]);
    }
}
