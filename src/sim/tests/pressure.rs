//! The attackers that need the pilot, the beacon's sparks, and what difficulties change.

use super::sieges::{ready, turrets};
use super::*;

/// The siege has begun, with one wave.
fn attacked_by(prefab: &str, place: &[String]) -> Sim {
    let mut sim = ready(place, &format!(r#"waves: [(at: 0, prefab: "{prefab}", count: 1)],"#));
    // A wave sets out from beyond the fog, so from here a column has the least way to come.
    sim.put_tug(Vec2::new(120.0, -120.0));
    sim.step(&[Command::UseBeacon]);
    sim
}

/// A carrier that stands still, 40 m ahead of the tug.
fn parked_carrier(place: &str) -> Sim {
    let parked = r#"Prefab(id: "shield-carrier", patch: true, behaviour: "parked"), Behaviour(id: "parked", states: [(name: "a")]),
        Prefab(id: "patrol-car", patch: true, behaviour: "parked"),"#;
    arena(&format!(r#"(prefab: "shield-carrier", at: (40, 0)), {place}"#), parked)
}

/// Takes what is nearest to `load`, and throws it at `target`.
fn throw(sim: &mut Sim, load: Vec2, target: Vec2) {
    let tug = sim.tug().at;
    sim.until(Controls { tether: true, aim: load - tug, ..IDLE }, 5, |sim| sim.tug().load.is_some());
    sim.fly(Controls { tether: true, aim: target - tug, ..IDLE }, 45);
    sim.fly(Controls { aim: target - tug, ..IDLE }, 60);
}

#[test]
fn a_shield_keeps_off_all_harm_but_crushing_from_the_wardens_under_it() {
    let mut sim = parked_carrier(r#"(prefab: "patrol-car", at: (40, 20)), (prefab: "patrol-car", at: (40, 30))"#);
    let (carrier, cars) = (sim.all("shield-carrier", |it| it.id)[0], sim.all("patrol-car", |it| it.id));
    [carrier, cars[0], cars[1]].into_iter().for_each(|id| sim.damage(id, Damage::Amount(1000.0)));
    assert_eq!((sim.count("shield-carrier"), sim.places("patrol-car")), (1, vec![Vec2::new(40.0, 20.0)]));
    sim.damage(carrier, Damage::Destroy);
    sim.damage(cars[0], Damage::Amount(1000.0));
    assert_eq!(sim.count("shield-carrier") + sim.count("patrol-car"), 0);
}

#[test]
fn a_tower_dropped_on_a_carrier_destroys_it() {
    let mut sim = parked_carrier(r#"(prefab: "tower.icicle", at: (40, 28))"#);
    sim.damage(sim.all("tower", |it| it.id)[0], Damage::Topple { lean: Vec2::NEG_Y, smashes: None });
    sim.until(IDLE, 600, |sim| sim.count("shield-carrier") == 0);
}

#[test]
fn turrets_waste_nothing_on_a_carrier_and_cannot_save_the_beacon() {
    let mut sim = attacked_by("shield-carrier", &turrets());
    sim.campaign.attempt.drained = 0.95;
    sim.scene.tug_mut().hull = f32::MAX;
    let is_shot = |sim: &Sim| sim.events().iter().any(|it| matches!(it, Event::Beam { .. }));
    sim.until(IDLE, 2400, |sim| is_shot(sim) || !sim.is_besieged());
    assert!(sim.events().contains(&Event::Beacon(BeaconEvent::Lost(Defeat::Overrun))));
    sim.until(IDLE, 4000, |sim| sim.scene.count::<components::Besieger>() == 0);
}

#[test]
fn in_a_bare_plaza_a_carrier_falls_to_its_own_canister() {
    let mut sim = attacked_by("shield-carrier", &[]);
    sim.until(IDLE, 2400, |sim| sim.states("canister").iter().any(|state| state == "lie"));
    let (canister, carrier) = (sim.places("canister")[0], sim.places("shield-carrier")[0]);
    sim.put_tug(canister + (canister - carrier).normalize() * 18.0);
    throw(&mut sim, canister, carrier);
    assert_eq!(sim.count("shield-carrier"), 0);
}

#[test]
fn what_is_thrown_spares_the_player_s_buildings() {
    let place = [on("mill", 4, 0, ""), r#"(prefab: "dud", at: (15, 4)), (prefab: "tower.kiosk", at: (47, 4)),"#.into()];
    let mut sim = stocked(&place, FED, r#"Prefab(id: "dud", extends: "mine", charge: (trigger: None, damage: 500)),"#);
    sim.step(&[Command::BuildView(false)]);
    sim.put_tug(Vec2::new(0.0, 4.0));
    throw(&mut sim, Vec2::new(15.0, 4.0), Vec2::new(47.0, 4.0));
    assert_eq!((sim.count("dud"), sim.whole_towers(), sim.all("mill", |it| it.whole)), (0, 0, vec![true]));
}

#[test]
fn a_mortar_shells_the_beacon_from_out_of_the_turrets_range_but_within_the_torch_s() {
    let mut sim = attacked_by("mortar", &[turrets(), vec![on("turret", 7, 4, "")]].concat());
    sim.until(IDLE, 1500, |sim| sim.beacon().unwrap().reserve < 1.0);
    sim.wait(300);
    let (at, health) = sim.all("mortar", |it| (flat(it.pose.at), it.health))[0];
    let near = (at - at.normalize() * 18.0).clamp(sim.limits()[0], Vec2::splat(120.0));
    assert!(health == 1.0 && at.abs().max_element() < 140.0, "{health} at {at}");
    sim.put_tug(near);
    for _ in 0..12 {
        let aim = sim.places("mortar").first().map_or(Vec2::X, |at| *at - near);
        sim.fly(Controls { aim, ..TORCH }, 10);
    }
    assert!(sim.is_besieged() && sim.all("mortar", |it| it.prefab.health).iter().all(Option::is_none));
}

#[test]
fn a_lane_cutter_passes_the_turrets_and_fells_a_mast() {
    let mut sim = attacked_by("lane-cutter", &[turrets(), vec![on("mast", 5, 4, ""), on("mill", 9, 4, "")]].concat());
    sim.until(IDLE, 2390, |sim| sim.events().contains(&Event::BuildingLost));
    assert_eq!(sim.all("lane-cutter", |it| it.health)[0], 1.0);
    assert_eq!([5, 9].map(|x| sim.factory.building_on(tile(x, 4)).unwrap().level), [0, 1]);
}

#[test]
fn sparks_come_only_to_a_tug_in_the_plaza_and_strengthen_the_reserve_up_to_a_cap() {
    let mut sim = campaign(FED, &[], "");
    sim.wait(200);
    assert_eq!(sim.count("beacon.spark"), 0);
    sim.step(&[Command::UseBeacon]);
    while sim.stage() == BeaconStage::Feeding {
        sim.wait(50);
        sim.places("beacon.spark").into_iter().take(1).for_each(|at| sim.put_tug(at));
    }
    assert_eq!((sim.stage(), sim.saved_and_loaded().beacon().unwrap().extra_reserve), (BeaconStage::Ready, 0.5));
    sim.step(&[Command::UseBeacon]);
    sim.damage(sim.factory.building_on(sim.beacon().unwrap().tile).unwrap().id, Damage::ToBuilding(525.0));
    assert!((sim.beacon().unwrap().reserve - 0.5).abs() < 0.01);
    sim.until(IDLE, 2500, |sim| !sim.is_besieged());
    assert_eq!((sim.lit_at().len(), sim.beacon().unwrap().extra_reserve), (1, 0.0));

    let mut away = shipped("campaign", 1);
    away.campaign.attempt.stage = BeaconStage::Feeding;
    away.wait(200);
    assert_eq!(away.count("beacon.spark"), 0);
    actions::teleport::teleport(&mut away, 1, Vec2::new(-60.0, 0.0));
    away.until(IDLE, 200, |sim| sim.count("beacon.spark") > 0);
}

#[test]
fn difficulty_changes_toughness_warnings_reloads_and_the_alarm() {
    let [relaxed, standard, brutal] = ["relaxed", "standard", "brutal"].map(|difficulty| {
        let mut sim = campaign(FED, &[r#"(prefab: "raider", at: (-60, -60)),"#.into()], "");
        sim.set_difficulty(difficulty);
        sim.put_tug(Vec2::new(-60.0, -40.0));
        sim.scene.tug_mut().hull = f32::MAX;
        let is_aiming = |sim: &Sim| sim.all("raider", |it| it.aiming.is_some())[0];
        sim.until(IDLE, 600, is_aiming);
        let warning = sim.until(IDLE, 600, |sim| sim.count("bullet") > 0);
        sim.until(IDLE, 600, |sim| !is_aiming(sim));
        let (alarm, reload) = (sim.alarm() / sim.now().0 as f32, sim.until(IDLE, 600, is_aiming));
        sim.damage(sim.all("raider", |it| it.id)[0], Damage::Amount(10.0));
        [-(warning as f32), -(reload as f32), alarm, sim.all("raider", |it| it.health)[0]]
    });
    assert!(
        (0..4).all(|it| relaxed[it] < standard[it] && standard[it] < brutal[it]),
        "{relaxed:?} {standard:?} {brutal:?}"
    );
}

#[test]
fn every_siege_from_the_third_has_a_carrier_and_towers_to_drop_on_it() {
    let sim = shipped("campaign", 1);
    for (nth, view) in sim.sectors().iter().enumerate() {
        let has_carrier = view.sector.waves.iter().any(|wave| sim.catalog()[wave.prefab].shield.is_some());
        let plaza = sim.chunk(view.chunks.clone().last().unwrap());
        let flanks = |it: &crate::content::Placement| {
            it.at.x < -100.0 && it.at.y.abs() < 32.0 && sim.catalog()[it.prefabs()[0]].stack.len() >= 5
        };
        assert_eq!([has_carrier, plaza.placements().any(flanks)], [nth >= 2; 2], "{}", view.sector.id);
    }
}

#[test]
fn a_siege_of_all_three_goes_on_the_same_from_a_save() {
    let waves = ["shield-carrier", "mortar", "lane-cutter"].map(|it| format!(r#"(at: 0, prefab: "{it}", count: 2),"#));
    let mut sim = ready(&[turrets(), vec![on("mast", 5, 4, "")]].concat(), &format!("waves: [{}],", waves.concat()));
    sim.put_tug(Vec2::new(120.0, -120.0));
    sim.step(&[Command::UseBeacon]);
    for _ in 0..8 {
        let mut loaded = sim.saved_and_loaded();
        [&mut sim, &mut loaded].into_iter().for_each(|sim| _ = sim.wait(151));
        assert_eq!(sim.state_hash(), loaded.state_hash());
    }
    assert!(sim.count("canister") > 0 && sim.beacon().unwrap().reserve < 1.0);
}
