//! One eye, or two parallel ones with off-axis frusta.

use super::head::{Head, HeadEye, Panel, SimulatedHead, Tangents};
use super::{Camera, ViewSettings};
use crate::content::{Catalog, HeadsetId};
use crate::draw::{Channels, DrawList, Eye};
use crate::math::Pose;
use glam::{Mat3, Mat4, Quat, UVec2, Vec2, Vec3};
use std::f32::consts::FRAC_PI_2;

/// The near plane is this share of the way to the tug, which keeps depth precise in build view.
const NEAR_SHARE: f32 = 0.025;

/// Things are fogged by their distance over the ground, so the far plane leaves room for their height.
const HEADROOM_METRES: f32 = 60.0;

/// Without a world scale, the eyes are as far apart as if the tug were this many metres from the player.
const VIEWING_METRES: f32 = 1.8;

/// In a headset, the interface stands a little nearer than the tug. Its longer side spans twice this tangent.
const PANEL_METRES: f32 = 1.5;
const PANEL_TANGENT: f32 = 0.75;

/// A thing is too near to fuse once the eyes must cross this much more for it than for the interface.
const FUSION_RADIANS: f32 = 2.0 * FRAC_PI_2 / 90.0;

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
    fn places(&self, size: [u32; 2]) -> [([u32; 2], Channels); 2] {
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

/// How the player's room lies in the world, and what is in it.
#[derive(Clone, Copy, Debug, Default)]
pub struct PlaySpace {
    /// In the world, with the room's axes.
    seat: Pose,
    /// Metres of world to a metre of room.
    pub scale: f32,
    pub panel: Panel,
    /// From the head to the panel, in metres of room.
    pub convergence: f32,
    /// What is nearer than this, in metres of room, is too near to fuse.
    pub nearest: f32,
}

impl PlaySpace {
    /// A point of the room, in the world.
    pub fn outward(&self, point: Vec3) -> Vec3 {
        self.seat.outward(point * self.scale)
    }
}

/// Replaces the list's eyes, and moves the camera's head to between them. Returns the room, and the matrix that
/// takes the world to the interface.
pub(super) fn place_eyes(
    settings: &ViewSettings,
    camera: &mut Camera,
    fog: f32,
    list: &mut DrawList,
) -> (PlaySpace, Mat4) {
    // The room's -z is the world's forward, +x.
    let room_axes = Quat::from_rotation_y(-FRAC_PI_2);
    let (stereo, rest) = (&settings.stereo, camera.head());
    let seat = Pose { at: rest.at, turn: Quat::from_rotation_y(rest.heading()) * room_axes };
    let gaze = seat.turn.conjugate() * rest.turn * room_axes;
    // One above the other, each eye has half the pixels to a degree, so depth needs twice the scale to be as plain.
    let is_stacked = stereo.mode == StereoMode::TopBottom && stereo.optics().is_none();
    let scale = stereo.world_scale.unwrap_or(camera.focus / VIEWING_METRES * if is_stacked { 2.0 } else { 1.0 });

    list.eye_size = stereo.eye_size(settings.size);
    list.full_size = stereo.optics().filter(|_| stereo.full_size).map(|it| it.pixels);
    let shape = UVec2::from(list.eye_size).as_vec2();
    let centre =
        settings.head.map_or_else(|| stereo.simulated_head.unwrap_or_default().pose(gaze), |head| head.centre());
    let is_worn = settings.head.is_some() || stereo.optics().is_some();
    let convergence = stereo.convergence.unwrap_or(if is_worn { PANEL_METRES } else { camera.focus / scale });
    // In a headset it stays put as the head moves. On a screen it is the screen.
    let panel = if is_worn {
        Panel::before(Pose { at: Vec3::ZERO, turn: gaze }, convergence, shape / shape.max_element() * PANEL_TANGENT)
    } else {
        Panel::before(centre, convergence, shape / shape.y * (camera.field_of_view / 2.0).tan())
    };
    let head = settings.head.unwrap_or_else(|| {
        Head::around(centre, stereo.ipd, |nth, eye| match stereo.optics() {
            Some(optics) => [optics.left_eye, optics.left_eye.mirrored()][nth],
            None => panel.framed_from(eye.at),
        })
    });
    let nearest = head.ipd() / (FUSION_RADIANS + head.ipd() / convergence);
    let room = PlaySpace { seat, scale, panel, convergence, nearest };

    let between = room.outward(centre.at);
    let (near, far) = (camera.focus * NEAR_SHARE, between.distance(camera.tug.at) + fog + HEADROOM_METRES);
    let place = |eye: &HeadEye, (corner, channels)| {
        let (at, turn) = (room.outward(eye.pose.at), (seat.turn * eye.pose.turn).normalize());
        Eye {
            at,
            view_from_world: Mat4::from_quat(turn.conjugate()) * Mat4::from_translation(-at),
            clip_from_view: eye.tangents.clip_from_view(near, far),
            interface_from_picture: if is_worn { panel.seen_by(eye) } else { Mat3::IDENTITY },
            corner,
            channels,
        }
    };
    let through_panel =
        HeadEye { pose: Pose { turn: panel.pose.turn, ..centre }, tangents: panel.framed_from(centre.at) };
    let whole = ([0, 0], Channels::All);
    list.eyes.clear();
    if stereo.is_on() {
        list.eyes.extend(head.eyes.iter().zip(stereo.places(settings.size)).map(|(eye, it)| place(eye, it)));
    } else {
        list.eyes.push(place(if is_worn { &head.eyes[0] } else { &through_panel }, whole));
    }
    list.too_near = if stereo.marks_too_near { nearest * scale } else { 0.0 };
    camera.head = Pose { at: between, turn: seat.turn * centre.turn * room_axes.conjugate() };
    (room, place(&through_panel, whole).clip_from_world())
}
