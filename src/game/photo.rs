//! Photo mode: the world stands still, and the controls fly a free camera.

use super::devices::Devices;
use super::prelude::*;
use crate::math::smoothstep;
use crate::platform::Action;
use crate::view::FreeCamera;

/// With a key held or a stick all the way over: metres, heights of the picture, and notches of the wheel, a second.
const FLY_SPEED: f32 = 18.0;
const TURN_SPEED: f32 = 1.3;
const ZOOM_SPEED: f32 = 9.0;
const BOOST_FACTOR: f32 = 4.0;

/// A stick has no boost, and so a higher top speed. Its response is squared, to keep fine control.
const STICK_FACTOR: f32 = 2.5;

/// Heights of the picture that it turns, for a drag of one.
const DRAG_FACTOR: f32 = 1.5;

/// Until a contest ends, the camera stays about as near as the tug's own, so that it cannot scout.
const CONTEST_REACH_METRES: f32 = 30.0;

/// When the hint starts to fade, and when it has gone.
const HINT_SECONDS: [f32; 2] = [5.0, 6.5];

pub struct PhotoMode {
    pub camera: FreeCamera,
    /// Leaving goes back to the pause menu.
    pub is_from_menu: bool,
    /// The next frame is to be saved.
    pub wants_picture: bool,
    seconds_open: f32,
    /// Where the pointer was, while it drags the view.
    dragged_from: Option<Vec2>,
}

impl PhotoMode {
    pub fn new(Session { sim, view, .. }: &Session, is_from_menu: bool) -> PhotoMode {
        let mut camera = view.camera.freed(sim);
        camera.fly(sim, Vec3::ZERO, reach(sim));
        PhotoMode { camera, is_from_menu, wants_picture: false, seconds_open: 0.0, dragged_from: None }
    }

    pub fn hint_opacity(&self) -> f32 {
        1.0 - smoothstep(HINT_SECONDS[0], HINT_SECONDS[1], self.seconds_open)
    }

    /// Once a frame, while the input is the camera's.
    pub fn steer(
        &mut self,
        Session { sim, view, .. }: &Session,
        (devices, bindings): (&Devices, &Bindings),
        pointer: Option<Vec2>,
        seconds: f32,
    ) {
        self.seconds_open += seconds;
        let (keys, pad) = (devices.keyboard.state(bindings), devices.gamepads.state(bindings, Mode::Photo));
        let [stick, aim] = pad.map_or([Vec2::ZERO; 2], |pad| [pad.stick, pad.aim]).map(|it| it * it.length());
        let holds = |action| {
            let mut switches = [Device::Keys, Device::Pad].into_iter().flat_map(|device| bindings.of(action, device));
            f32::from(switches.any(|switch| devices.holds(*switch)))
        };
        let turn = (aim - Vec2::X * keys.turn) * TURN_SPEED * seconds;
        let dragged = self.drag(devices, &view.settings, pointer);
        self.camera.turn(turn + dragged * DRAG_FACTOR);
        self.camera.zoom((holds(Action::ZoomIn) - holds(Action::ZoomOut)) * ZOOM_SPEED * seconds);
        let level = if keys.stick == Vec2::ZERO { stick * STICK_FACTOR } else { keys.stick };
        let way = Vec3::new(level.x, holds(Action::Rise) - holds(Action::Sink), level.y);
        let speed = FLY_SPEED * if keys.boost { BOOST_FACTOR } else { 1.0 };
        self.camera.fly(sim, way * speed * seconds, reach(sim));
    }

    /// How far the pointer has moved with a button down: to the right and up, in heights of the picture.
    fn drag(&mut self, devices: &Devices, settings: &ViewSettings, pointer: Option<Vec2>) -> Vec2 {
        let is_held = [MouseButton::Left, MouseButton::Right].into_iter().any(|it| devices.holds(Switch::Mouse(it)));
        let from = std::mem::replace(&mut self.dragged_from, pointer.filter(|_| is_held));
        let moved = from.zip(self.dragged_from).map_or(Vec2::ZERO, |(from, to)| to - from);
        let size = UVec2::from(settings.stereo.eye_size(settings.size)).as_vec2();
        // The pointer jumps as it crosses from one eye's picture to the other's.
        (moved - (moved / size).round() * size) * Vec2::new(1.0, -1.0) / size.y
    }
}

fn reach(sim: &Sim) -> f32 {
    let is_contested = sim.scenario().contest.is_some() && sim.progress().ended.is_none();
    if is_contested { CONTEST_REACH_METRES } else { sim.fog() }
}
