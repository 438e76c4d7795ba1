//! Turns keys, buttons and the wheel into presses, typing and clicks.

use super::actions;
use super::prelude::*;
use super::screens::Screens;
use super::state::Game;
use egui::{Event, Key};

/// A direction that is held in a menu acts again after the delay, and then at each interval.
const REPEAT_DELAY_SECONDS: f32 = 0.4;
const REPEAT_INTERVAL_SECONDS: f32 = 0.09;

/// With the stick all the way over: heights of the picture a second.
const POINTER_SPEED: f32 = 1.1;

/// With a trigger held.
const NOTCHES_PER_SECOND: f32 = 9.0;

/// For when the window will not hear of releases.
pub fn release_all(Game { devices, world, .. }: &mut Game) {
    devices.keystrokes.clear();
    devices.keyboard.release_all();
    world.controller.tools.drop_drag();
}

/// Once a frame.
pub fn poll(game: &mut Game, seconds: f32) {
    game.settings_page.count_down(&game.screens, seconds);
    handle_keystrokes(game);
    let (touches, unplugged) = game.devices.gamepads.poll();
    for touch in touches {
        // The stick cannot be bound.
        let mode = if game.settings_page.is_capturing() { Mode::Flight } else { game.mode() };
        touch.switch(mode).into_iter().for_each(|switch| _ = switch_down(game, switch));
    }
    repeat_held(game, seconds);
    if unplugged && game.screens.menu.is_none() {
        game.screens.open_pause_menu(&game.world.session.sim);
        game.screens.notify(game.world.catalog(), "notice.unplugged");
    }
}

/// The focus moves, and text is copied, only when a frame is laid out. Keys that follow such a key wait for that.
fn handle_keystrokes(game: &mut Game) {
    while let Some(stroke) = game.devices.keystrokes.pop_front() {
        let typing = game.screens.ui.is_typing();
        if !typing && game.build_input().shortcut(&stroke) {
            stroke.code.into_iter().for_each(|code| game.devices.keyboard.consume(code));
            continue;
        }
        if !typing || !stroke.down {
            game.devices.keyboard.keystroke(&stroke, &game.settings.bindings);
        }
        let mut needs_frame = matches!(stroke.pressed(), Some((Key::Enter | Key::Escape | Key::Tab, _)));
        if typing || !stroke.down {
            let events = game.clipboard.events_for(stroke);
            needs_frame |= events.iter().any(|event| matches!(event, Event::Copy | Event::Cut));
            game.screens.ui.type_in(events);
        }
        for switch in game.devices.keyboard.take_downs() {
            needs_frame |= switch_down(game, switch).is_some_and(|it| !matches!(it, Press::Step(_) | Press::Side(_)));
        }
        if needs_frame {
            break;
        }
    }
}

/// Does what a key or button now means, and returns that.
fn switch_down(game: &mut Game, switch: Switch) -> Option<Press> {
    game.devices.repeat = None;
    if game.settings_page.capture(switch, game.world.catalog(), &mut game.settings) {
        return None;
    }
    let press = game.settings.bindings.press(switch, game.mode())?;
    game.devices.repeat = matches!(press, Press::Step(_) | Press::Side(_)).then_some((switch, REPEAT_DELAY_SECONDS));
    actions::press(game, press);
    Some(press)
}

fn repeat_held(game: &mut Game, seconds: f32) {
    let Some((switch, left)) = game.devices.repeat.take().filter(|it| game.devices.holds(it.0)) else { return };
    // One slow frame must not make a tap count twice.
    let mut left = left - seconds.min(REPEAT_INTERVAL_SECONDS);
    if left <= 0.0 && game.mode() == Mode::Menu && !game.settings_page.is_capturing() {
        left = REPEAT_INTERVAL_SECONDS;
        switch_down(game, switch);
    }
    game.devices.repeat = Some((switch, left));
}

pub fn mouse_button(game: &mut Game, button: MouseButton, down: bool) {
    if down {
        game.devices.gamepads.yield_to_keys();
    }
    if game.dev_tools.click(button, down, &mut game.world, &mut game.screens) {
        return;
    }
    game.devices.keyboard.button(button, down);
    if button == MouseButton::Left && !(down && game.settings_page.is_capturing()) {
        game.build_input().click(down);
    }
    game.devices.keyboard.take_downs().into_iter().for_each(|switch| _ = switch_down(game, switch));
}

/// Positive is away from the player.
pub fn turn_wheel(Session { sim, view, .. }: &mut Session, screens: &mut Screens, notches: f32) {
    if screens.covers_world() || screens.pointer.is_some_and(|pixel| screens.ui.covers(pixel)) {
        screens.ui.turn_wheel(notches);
    } else if let Some(photo) = &mut screens.photo {
        photo.camera.zoom(notches);
    } else if let Some(orbit) = &mut view.camera.debug.orbit {
        orbit.zoom(notches, orbit.target);
    } else if sim.tug().build_view {
        view.camera.zoom(notches);
    }
}

/// In build view a gamepad is a mouse: the right stick moves the pointer, A is its button and the triggers its wheel.
pub fn gamepad_as_mouse(game: &mut Game, pad: Option<InputState>, seconds: f32) {
    if game.devices.is_confirming && !pad.is_some_and(|pad| pad.confirm) {
        game.devices.is_confirming = false;
        game.build_input().click(false);
    }
    let Some(pad) = pad.filter(|_| game.mode() == Mode::Build) else { return };
    let (settings, screens) = (game.world.session.view.settings, &mut game.screens);
    let size = UVec2::from(settings.stereo.eye_size(settings.size)).as_vec2();
    let moved = pad.aim * pad.aim.length() * Vec2::new(1.0, -1.0) * size.y * POINTER_SPEED * seconds;
    screens.move_pointer(Some((screens.pointer.unwrap_or(size / 2.0) + moved).clamp(Vec2::ZERO, size - 1.0)));
    if pad.primary != pad.secondary {
        turn_wheel(&mut game.world.session, screens, if pad.primary { seconds } else { -seconds } * NOTCHES_PER_SECOND);
    }
}
