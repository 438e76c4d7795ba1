//! Input, clocks and distances at their worst, and the word of a crash.

use super::*;
use crate::draw::{DrawList, Particle};
use crate::platform::{PadChange, write_crash_report};
use crate::render::{Gpu, Offscreen, Renderer};
use crate::sim::Cheat;
use gilrs::Button;
use winit::keyboard::KeyCode;

fn stroke(code: KeyCode, key: egui::Key, down: bool) -> Keystroke {
    Keystroke::of(code, key, down, Default::default())
}

#[test]
fn a_press_acts_once_in_a_frame_of_no_tick_two_ticks_or_seconds() {
    let data = tempfile::tempdir().unwrap();
    let mut game = open(data.path(), "--scenario campaign");
    for (seconds, ticks) in [(0.0, 0..=0), (2.01 / 60.0, 2..=3), (30.0, 12..=12)] {
        let (was_building, before) = (game.world.session.sim.tug().build_view, game.world.session.sim.now());
        [true, false].into_iter().for_each(|down| game.devices.queue_key(stroke(KeyCode::Tab, egui::Key::Tab, down)));
        game.advance(seconds);
        assert!(ticks.contains(&game.world.session.sim.now().since(before)));
        game.frames(4);
        assert_ne!(game.world.session.sim.tug().build_view, was_building, "after a frame of {seconds} s");
    }
}

#[test]
fn a_key_flies_by_its_position_until_the_focus_is_lost() {
    let data = tempfile::tempdir().unwrap();
    let mut game = open(data.path(), "--scenario campaign");
    // As on AZERTY.
    game.devices.queue_key(stroke(KeyCode::KeyW, egui::Key::Z, true));
    game.frames(30);
    let speed = game.world.session.sim.tug().velocity.length();
    // A press that no frame has taken yet must not outlast the loss either.
    game.devices.queue_key(stroke(KeyCode::KeyS, egui::Key::S, true));
    game.release_all();
    game.frames(120);
    assert!(speed > 5.0 && game.world.session.sim.tug().velocity.length() < speed / 2.0, "{speed}");
}

#[test]
fn unplugging_the_pad_in_use_pauses_the_game() {
    let data = tempfile::tempdir().unwrap();
    let mut game = open(data.path(), "--scenario campaign");
    game.devices.gamepads.inject(PadChange::Button(Button::RightTrigger, true));
    game.frames(2);
    let before = game.world.session.sim.now();
    game.devices.gamepads.inject(PadChange::Unplugged);
    game.frames(5);
    assert!(
        game.world.session.sim.now() == before && game.chosen() == Some(Choice::Resume) && game.has_notice("unplugged")
    );
}

#[test]
fn a_new_renderer_is_given_every_texture_whole_and_build_view_stays_as_it_was() {
    let data = tempfile::tempdir().unwrap();
    let mut game = open(data.path(), "--scenario campaign");
    game.press(Press::BuildView);
    game.frames(5);
    let whole = |game: &Game| game.screens.ui.textures.set.values().filter(|changes| changes[0].is_whole()).count();
    let textures = whole(&game);
    game.screens.ui.textures.clear();
    game.frames(1);
    assert_eq!(whole(&game), 0);
    game.screens.ui.invalidate_textures();
    game.frames(1);
    assert!(textures > 3 && whole(&game) == textures, "{} of {textures}", whole(&game));
}

#[test]
fn the_next_start_alone_tells_of_a_crash() {
    let data = tempfile::tempdir().unwrap();
    let report = write_crash_report(Some(data.path()), "2030", "").unwrap();
    assert_eq!([(); 2].map(|()| open(data.path(), "").has_notice(report.to_str().unwrap())), [true, false]);
}

#[test]
fn a_thousand_kilometres_on_what_is_drawn_keeps_small_coordinates() {
    let data = tempfile::tempdir().unwrap();
    let mut game = open(data.path(), "--scenario gauntlet");
    game.world.controller.queue(Command::Cheat(Cheat::Jump((1e6 / crate::content::CHUNK_METRES) as _)));
    game.frames(10);
    let (report, list) = (game.world.session.metrics.report(&game.world.session.sim), game.world.session.view.list());
    assert!(report["tug"]["x"].as_f64() > Some(999_000.0), "{}", report["tug"]);
    let solids = list.still.iter().chain(&list.moving).flat_map(|sheet| sheet.records());
    let places = Vec::from_iter(
        solids.flat_map(|solid| bytemuck::pod_read_unaligned::<[f32; 12]>(&bytemuck::bytes_of(solid)[..48])),
    );
    // Within this, a float is good to a millimetre.
    assert!(places.len() > 1000 && places.iter().all(|metres| metres.abs() < 8192.0));
}

#[test]
fn a_hundred_hours_in_particles_are_where_they_were() {
    let data = tempfile::tempdir().unwrap();
    let mut game = open(data.path(), "--scenario inferno --size 160x90");
    game.frames(40);
    let (list, gpu) = (game.world.session.view.list(), Gpu::without_window(None).unwrap());
    let picture = Offscreen::new(&gpu, list.eye_size, Offscreen::FORMAT).unwrap();
    let mut renderer = Renderer::new(&gpu, Offscreen::FORMAT, Quality::Low);
    let mut shoot = |born_later: u32, seen_later: u32| {
        let DrawList { eye_size, world, grade, .. } = *list;
        let mut copy = DrawList { eyes: list.eyes.clone(), eye_size, world, grade, ..DrawList::default() };
        copy.world.action_tick += seen_later;
        for (to, from) in copy.particles.iter_mut().zip(&list.particles) {
            from.records()
                .iter()
                .step_by(8)
                .for_each(|it| to.push(Particle { born: it.born.wrapping_add(born_later), ..*it }));
        }
        renderer.render(&copy, None, &picture.view);
        picture.read().unwrap()
    };
    let hours = 100 * 3600 * crate::math::TICKS_PER_SECOND + 1;
    let [early, late, a_tick_on] = [(0, 0), (hours, hours), (hours, hours + 1)].map(|(born, seen)| shoot(born, seen));
    assert!(early == late && late != a_tick_on);
}
