//! The chase camera stays low, and what comes between it and the tug turns see-through.

use super::*;

/// Of each instance of a mesh, whether it is see-through.
fn see_through(view: &View, mesh: Mesh) -> Vec<bool> {
    let instances = [&view.list.still, &view.list.moving].map(|buffers| buffers[mesh as usize].records()).concat();
    instances.iter().filter(|it| it.size[0] > 0.0).map(|it| it.style[1] & Instance::SEE_THROUGH != 0).collect()
}

fn see_through_cubes(view: &View) -> usize {
    see_through(view, Mesh::Cube).into_iter().filter(|it| *it).count()
}

#[test]
fn in_tight_streets_the_boom_stays_low_and_no_solid_tower_hides_the_tug() {
    let (mut sim, mut pilot) = (shipped("rampage", 1), Autopilot::default());
    let (mut view, mut blocked) = (first_frame(SETTINGS, &sim), 0);
    // Turning all the while drags the boom across every tower near.
    view.camera.steering = 1.5;
    for _ in 0..1500 {
        sim.step(&pilot.decide(&sim));
        view.after_step(&sim);
        frame(&mut view, &sim);
        let (head, tug) = (view.camera.head().at, view.tug_position());
        assert!(flat(head - tug).length() > 2.0 * (head.y - tug.y), "overhead at {:?}", sim.now());
        let (at, in_front) = view.project(tug);
        assert!(in_front && at.abs().max_element() < 0.9, "the tug is at {at} in the picture");
        if sim.clear_share([head, tug.move_towards(head, 5.0)], 0.0) < 1.0 {
            blocked += 1;
            assert!(view.scenery.detached().next().is_some(), "hidden at {:?}", sim.now());
        }
    }
    assert!(blocked > 30, "{blocked}");
}

#[test]
fn all_of_a_tower_stays_see_through_while_the_sight_line_wavers_across_its_edge() {
    let sim = arena(r#"(prefab: "tower.domino", at: (-12, 0))"#, "");
    let mut view = first_frame(SETTINGS, &sim);
    let whole = see_through_cubes(&view);
    assert!(whole >= 3, "{whole} of its storeys are in view, and the line crosses two");
    for nth in 0..60 {
        view.camera.yaw = if nth % 10 < 5 { 0.0 } else { 1.5 };
        frame(&mut view, &sim);
        assert_eq!(view.scenery.detached().count(), 1);
    }
    (0..40).for_each(|_| frame(&mut view, &sim));
    assert_eq!((view.scenery.detached().count(), see_through_cubes(&view)), (0, 0));
}

#[test]
fn a_hazard_is_see_through_only_while_it_hides_the_tug() {
    let mut sim = arena(
        r#"(prefab: "asteroid", at: (-11, 0), height: 3)"#,
        r#"Prefab(id: "asteroid", patch: true, parts: [(shape: Rock, size: (8, 8, 8), mirror: true)]),"#,
    );
    let mut view = first_frame(SETTINGS, &sim);
    assert_eq!(see_through(&view, Mesh::Rock), [true, true]);
    play(&mut view, &mut sim, AHEAD, 90);
    assert_eq!(see_through(&view, Mesh::Rock), [false, false]);
}
