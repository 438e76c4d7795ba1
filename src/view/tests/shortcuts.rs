//! What is skipped or drawn a quicker way comes out the same.

use super::pixels::on_each_backend;
use super::*;
use crate::render::{Interface, Offscreen, Renderer};
use crate::sim::Cheat;

#[test]
fn what_is_kept_between_frames_is_what_would_be_found_afresh() {
    let (mut sim, mut pilot) = (shipped("rampage", 1), Autopilot::default());
    let (mut view, mut marked_at_rest) = (first_frame(SETTINGS, &sim), 0);
    for tick in 0..1200 {
        // It flies for three seconds in each ten, and then rests among what it has felled.
        let commands = if tick % 600 < 180 { pilot.decide(&sim) } else { vec![Command::Pilot(Id::TUG, IDLE)] };
        sim.step(&commands);
        view.after_step(&sim);
        frame(&mut view, &sim);
        assert_eq!(view.wrecking.tether, sim.tether_target(), "at tick {tick}");
        marked_at_rest += u32::from(view.wrecking.tether.is_some() && sim.tug().velocity.length() < 0.5);

        let (kept, volume) = (view.visible.blocks, view.scenery.culled_for.take().unwrap());
        cull::cull_static(&mut view.visible, &mut view.scenery, &volume);
        assert_eq!(kept, view.visible.blocks, "at tick {tick}");
    }
    assert!(marked_at_rest > 0);
}

#[test]
fn a_tower_that_comes_while_the_tug_rests_is_at_once_marked_or_see_through() {
    let mut sim = arena("", "");
    let mut view = first_frame(SETTINGS, &sim);
    play(&mut view, &mut sim, IDLE, 63);
    assert_eq!((view.wrecking.tether, view.scenery.detached().count()), (None, 0));
    let prefab = sim.prefab("tower.domino");
    sim.step(
        &[14.0, -12.0].map(|x| Command::Cheat(Cheat::Spawn { prefab, at: Vec3::X * x, heading: 0.0, inert: false })),
    );
    view.after_step(&sim);
    frame(&mut view, &sim);
    assert!(view.wrecking.tether.is_some());
    assert_eq!(view.scenery.detached().count(), 1);
}

#[test]
fn the_interface_looks_the_same_drawn_straight_on_to_the_picture_as_laid_over_it() {
    let view = first_frame(SETTINGS, &arena("", ""));
    on_each_backend(|gpu| {
        // egui cannot draw straight into a picture that encodes what is written to it.
        let [straight, laid_over] = [Offscreen::FORMAT, Offscreen::FORMAT.add_srgb_suffix()].map(|format| {
            let context = egui::Context::default();
            let mut output = context.run_ui(Default::default(), |ui| {
                let corner = egui::Rect::from_min_max(egui::pos2(10.0, 10.0), egui::pos2(200.0, 100.0));
                ui.painter().rect_filled(corner, 0.0, egui::Color32::from_rgba_unmultiplied(255, 0, 0, 160));
            });
            let shapes = context.tessellate(output.shapes, 1.0);
            let interface = Interface { shapes, textures: &mut output.textures_delta, pixels_per_point: 1.0 };
            let picture = Offscreen::new(gpu, SETTINGS.size, format).unwrap();
            Renderer::new(gpu, format, Quality::Low).render(view.list(), Some(interface), &picture.view);
            picture.read().unwrap()
        });
        assert!(straight[(50 * SETTINGS.size[0] as usize + 50) * 3] > 150);
        assert!(straight.iter().zip(&laid_over).all(|(a, b)| a.abs_diff(*b) <= 2));
    });
}
