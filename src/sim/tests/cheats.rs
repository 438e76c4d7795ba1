use super::*;
use crate::content::EffectId;

fn paused(sim: &mut Sim, cheat: Cheat) {
    crate::schedule::tick(sim, StepKind::Paused, &[Command::Cheat(cheat)], &mut Default::default());
}

fn spawn(prefab: PrefabId, at: Vec3) -> Cheat {
    Cheat::Spawn { prefab, at, heading: 0.0, inert: false }
}

#[test]
fn a_jump_fills_the_window_at_once_and_what_was_left_is_as_it_was() {
    let mut sim = shipped("campaign", 1);
    let at_home =
        |sim: &Sim| sim.all("tower", |it| it.whole && it.pose.at.x.abs() < 128.0).iter().filter(|it| **it).count();
    let (towers, nearest) =
        (at_home(&sim), sim.all("tower", |it| (it.pose.at.length() as u32, it.id)).into_iter().min());
    paused(&mut sim, Cheat::Topple(nearest.unwrap().1, Vec2::Y));
    paused(&mut sim, Cheat::Jump(5));
    assert!(sim.events().contains(&Event::Jumped) && !sim.events().contains(&Event::PopIn));
    assert_eq!((sim.origin().0, sim.tug().at, sim.ring.queue.len(), sim.ring.leaving.len()), (5, Vec2::ZERO, 0, 0));
    assert!(!sim.wait(30).contains(&Event::PopIn));
    paused(&mut sim, Cheat::Jump(0));
    assert_eq!((at_home(&sim), sim.ledger_error()), (towers - 1, 0));

    let mut endless = shipped("gauntlet", 1);
    paused(&mut endless, Cheat::Jump(200));
    assert!(endless.origin().0 == 200 && endless.count("hoop") >= 3);
}

#[test]
fn every_prefab_can_be_spawned_lit_felled_and_broken() {
    let empty = arena("", "");
    for prefab in PrefabId::all(empty.catalog()) {
        let mut sim = Sim::new(empty.catalog().clone(), empty.setup.scenario, 1);
        let (id, name) = (sim.scene.next_id, &empty.catalog()[prefab].id);
        paused(&mut sim, spawn(prefab, Vec3::new(40.0, 0.0, 20.0)));
        assert!(sim.scene.contains(id), "{name}");
        assert_eq!(sim.factory().building(id).is_some(), sim.catalog()[prefab].building.is_some(), "{name}");
        for cheat in [Cheat::Ignite(id), Cheat::Topple(id, Vec2::X), Cheat::Destroy(id)] {
            sim.wait(3);
            sim.step(&[Command::Cheat(cheat)]);
        }
        assert_eq!(sim.ledger_error(), 0, "{name}");
        assert!(Sim::restore(sim.catalog().clone(), sim.snapshot()).is_ok(), "{name}");
    }
}

#[test]
fn a_tower_burns_and_falls_even_in_a_pause_and_an_inert_warden_stays_put() {
    let mut sim = arena(r#"(prefab: "tower.flats", at: (40, 0))"#, "");
    let (tower, gunship) = (sim.all("tower", |it| it.id)[0], sim.prefab("gunship"));
    paused(&mut sim, Cheat::Ignite(tower));
    assert_eq!(sim.all("tower", |it| it.fire.is_some()), [true]);
    paused(&mut sim, Cheat::Topple(tower, Vec2::Y));
    paused(&mut sim, Cheat::Spawn { prefab: gunship, at: Vec3::X * -60.0, heading: 0.0, inert: true });
    paused(&mut sim, spawn(gunship, Vec3::X * -60.0));
    sim.wait(60);
    assert!(sim.whole_towers() == 0 && sim.all("cube", |it| it.pose.at.z).iter().any(|across| *across > 8.0));
    assert_eq!(sim.all("gunship", |it| flat(it.pose.at) == Vec2::X * -60.0), [true, false]);
}

#[test]
fn nonsense_changes_nothing() {
    let mut sim = arena(r#"(prefab: "dock", at: (44, 44))"#, "");
    let (dock, mine, entities) = (sim.prefab("dock"), sim.prefab("mine"), sim.entity_counts());
    let nowhere = [Vec3::NAN, Vec3::INFINITY, Vec3::X * 1e30, Vec3::Y * 1e9, Vec3::Z * -1e9, Vec3::X * 900.0];
    let spawns = nowhere.into_iter().flat_map(|at| [spawn(mine, at), spawn(dock, at), Cheat::Cue(EffectId(0), at)]);
    for cheat in spawns.chain([
        spawn(PrefabId(u16::MAX), Vec3::ZERO),
        spawn(dock, Vec3::new(44.0, 0.0, 44.0)),
        spawn(dock, Vec3::Z * 140.0),
        Cheat::Spawn { prefab: mine, at: Vec3::ZERO, heading: f32::NAN, inert: false },
        Cheat::Cue(EffectId(u16::MAX), Vec3::ZERO),
        Cheat::Jump(-1),
        Cheat::Jump(ChunkIndex::MAX),
        Cheat::Ignite(Id(u64::MAX)),
        Cheat::Topple(Id(1), Vec2::NAN),
        Cheat::Destroy(Id(0)),
    ]) {
        paused(&mut sim, cheat);
        assert_eq!((sim.entity_counts(), sim.origin().0, sim.events()), (entities, 0, &[][..]), "{cheat:?}");
    }
}
