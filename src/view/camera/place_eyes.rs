//! Places one eye, or two parallel ones with off-axis frusta.

use super::state::Camera;
use crate::view::prelude::*;

/// The near plane is this share of the way to the tug, which keeps depth precise in build view.
const NEAR_SHARE: f32 = 0.025;

/// Entities are fogged by their distance over the ground, so the far plane leaves room for their height.
const HEADROOM_METRES: f32 = 60.0;

/// Without a world scale, the eyes are as far apart as if the tug were this many metres from the player.
const VIEWING_METRES: f32 = 1.8;

/// In a headset, the interface stands a little nearer than the tug. Its longer side spans twice this tangent.
const PANEL_METRES: f32 = 1.5;
const PANEL_TANGENT: f32 = 0.75;

/// An entity is too near to fuse once the eyes must cross this much more for it than for the interface.
const FUSION_RADIANS: f32 = 2.0 * FRAC_PI_2 / 90.0;

/// In the editor's studio, entities are drawn this far from the camera's target.
const STUDIO_METRES: f32 = 800.0;

/// What picking and the interface need of a frame's eyes.
#[derive(Clone, Copy, Default)]
pub struct Eyes {
    pub play_space: PlaySpace,
    /// From between the eyes, through the interface.
    pub clip_from_world: Mat4,
}

/// Replaces the list's eyes, and moves the camera's head to between them.
pub fn place_eyes(camera: &mut Camera, sim: &Sim, settings: &ViewSettings, list: &mut DrawList) -> Eyes {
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
    let is_headset = settings.head.is_some() || stereo.optics().is_some();
    let convergence = stereo.convergence.unwrap_or(if is_headset { PANEL_METRES } else { camera.focus / scale });
    // In a headset it stays put as the head moves. On a screen it is the screen.
    let panel = if is_headset {
        let at_rest = Pose { at: Vec3::ZERO, turn: gaze };
        Panel::in_front_of(at_rest, convergence, shape / shape.max_element() * PANEL_TANGENT)
    } else {
        Panel::in_front_of(centre, convergence, shape / shape.y * (camera.field_of_view / 2.0).tan())
    };
    let tangents = |nth: usize, eye: Pose| match stereo.optics() {
        Some(optics) => [optics.left_eye, optics.left_eye.mirrored()][nth],
        None => panel.framed_from(eye.at),
    };
    let head = settings.head.unwrap_or_else(|| Head::around(centre, stereo.ipd, tangents));
    let nearest = head.ipd() / (FUSION_RADIANS + head.ipd() / convergence);
    let space = PlaySpace { seat, scale, panel, convergence, nearest };

    let between = space.transform_point(centre.at);
    let fog = if camera.debug.is_studio() { STUDIO_METRES } else { sim.fog() };
    let (near, far) = (camera.focus * NEAR_SHARE, between.distance(camera.tug.at) + fog + HEADROOM_METRES);
    let place = |eye: &HeadEye, (corner, channels)| {
        let (at, turn) = (space.transform_point(eye.pose.at), (seat.turn * eye.pose.turn).normalize());
        Eye {
            at,
            view_from_world: Mat4::from_quat(turn.conjugate()) * Mat4::from_translation(-at),
            clip_from_view: eye.tangents.clip_from_view(near, far),
            interface_from_picture: if is_headset { panel.seen_by(eye) } else { Mat3::IDENTITY },
            corner,
            channels,
        }
    };
    let through_panel =
        HeadEye { pose: Pose { turn: panel.pose.turn, ..centre }, tangents: panel.framed_from(centre.at) };
    let whole = ([0, 0], Channels::All);
    list.eyes.clear();
    if stereo.is_on() {
        list.eyes.extend(head.eyes.iter().zip(stereo.viewports(settings.size)).map(|(eye, it)| place(eye, it)));
    } else {
        list.eyes.push(place(if is_headset { &head.eyes[0] } else { &through_panel }, whole));
    }
    list.too_near = if stereo.marks_too_near { nearest * scale } else { 0.0 };
    camera.head = Pose { at: between, turn: seat.turn * centre.turn * room_axes.conjugate() };
    Eyes { play_space: space, clip_from_world: place(&through_panel, whole).clip_from_world() }
}
