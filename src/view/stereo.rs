//! Stereo settings, and where each eye's picture goes.

use super::head::{SimulatedHead, Tangents};
use crate::content::{Catalog, HeadsetId};
use crate::draw::Channels;
use glam::{UVec2, Vec2};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum StereoMode {
    #[default]
    Off,
    /// The left eye on the left.
    SideBySide,
    /// The left eye on the right.
    Cross,
    /// The left eye on top.
    TopBottom,
    /// The left eye in red, and the right in cyan.
    Anaglyph,
}

/// What the view and the budget need of a headset's profile.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Optics {
    pub id: HeadsetId,
    /// Of one eye.
    pub pixels: [u32; 2],
    /// The right eye's is its mirror image.
    pub left_eye: Tangents,
    pub hertz: f32,
}

impl Optics {
    pub fn of(catalog: &Catalog, id: HeadsetId) -> Optics {
        let it = &catalog[id];
        let left_eye = Tangents { left: -it.outward, right: it.inward, down: -it.down, up: it.up };
        Optics { id, pixels: it.pixels, left_eye, hertz: it.refresh }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stereo {
    pub mode: StereoMode,
    /// Between the player's pupils, in metres.
    pub ipd: f32,
    /// Metres of world to a metre of room.
    pub world_scale: Option<f32>,
    /// Metres of room to the interface. On a screen, what is as far away lies in the screen's plane.
    pub convergence: Option<f32>,
    /// Each eye's picture goes where the other's would.
    pub swapped: bool,
    /// Show what this headset would, in place of a window on the world.
    pub headset: Option<Optics>,
    /// Draw as many pixels as the headset would, however small the picture.
    pub full_size: bool,
    pub simulated_head: Option<SimulatedHead>,
    pub marks_too_near: bool,
    pub shows_budget: bool,
}

impl Stereo {
    pub const USUAL: Stereo = Stereo {
        mode: StereoMode::Off,
        ipd: 0.063,
        world_scale: None,
        convergence: None,
        swapped: false,
        headset: None,
        full_size: false,
        simulated_head: None,
        marks_too_near: false,
        shows_budget: false,
    };

    pub fn is_on(&self) -> bool {
        self.mode != StereoMode::Off
    }

    /// A profile counts only in stereo.
    pub fn optics(&self) -> Option<Optics> {
        self.headset.filter(|_| self.is_on())
    }

    /// An eye's share of the picture.
    fn cell(&self, [width, height]: [u32; 2]) -> UVec2 {
        match self.mode {
            StereoMode::Off | StereoMode::Anaglyph => UVec2::new(width, height),
            StereoMode::SideBySide | StereoMode::Cross => UVec2::new(width / 2, height),
            StereoMode::TopBottom => UVec2::new(width, height / 2),
        }
        .max(UVec2::ONE)
    }

    /// The whole picture that gives each eye this much.
    pub fn size_for(&self, eye: [u32; 2]) -> [u32; 2] {
        (UVec2::from(eye) * 2 / self.cell([2, 2])).into()
    }

    /// A headset's picture keeps its shape, in the middle of the eye's share.
    pub fn eye_size(&self, size: [u32; 2]) -> [u32; 2] {
        let cell = self.cell(size);
        let Some(shape) = self.optics().map(|it| UVec2::from(it.pixels).as_vec2()) else { return cell.into() };
        (shape * (cell.as_vec2() / shape).min_element()).round().as_uvec2().clamp(UVec2::ONE, cell).into()
    }

    /// The pointer is at the same place of the interface, whichever eye's share of the picture it is over.
    pub fn within_eye(&self, size: [u32; 2], pixel: Vec2) -> Vec2 {
        let [whole, cell, eye] = [size.into(), self.cell(size), self.eye_size(size).into()].map(|it| it.as_vec2());
        pixel.min(whole - 0.5).max(Vec2::ZERO) % cell * (eye / cell)
    }

    /// Where the left eye's picture goes, and the right's.
    pub(super) fn viewports(&self, size: [u32; 2]) -> [([u32; 2], Channels); 2] {
        let (cell, whole) = (self.cell(size), UVec2::from(size));
        let margin = (cell - UVec2::from(self.eye_size(size))) / 2;
        let [first, second] = [margin, whole.saturating_sub(cell) + margin].map(<[u32; 2]>::from);
        let mut places = match self.mode {
            StereoMode::Anaglyph => [(first, Channels::Red), (first, Channels::Cyan)],
            _ => [(first, Channels::All), (second, Channels::All)],
        };
        if self.swapped != (self.mode == StereoMode::Cross) {
            places.reverse();
        }
        places
    }
}
