//! Waves, defence, and the ways to lose a siege.

use super::*;

const WAVES: &str = r#"waves: [(at: 1, prefab: "gunship", count: 6, from: 90), (at: 8, prefab: "gunship", count: 6)],"#;

pub fn turrets() -> Vec<String> {
    [(-3, 4), (3, 4), (0, 1), (0, 7), (-3, 0), (3, 8)].map(|(x, z)| on("turret", x, z, "level: 2")).into()
}

pub fn ready(place: &[String], siege: &str) -> Sim {
    let mut sim = campaign(FED, place, siege);
    sim.make_ready();
    // Far from the beacon, where nothing comes for the tug.
    sim.put_tug(Vec2::new(-120.0, 120.0));
    sim
}

#[test]
fn waves_come_as_forecast_from_beyond_the_fog() {
    let mut sim = ready(&[], WAVES);
    let forecast = sim.forecast();
    assert_eq!(forecast.iter().map(|it| (it.after, it.count)).collect::<Vec<_>>(), [(60, 6), (480, 6)]);
    sim.step(&[Command::UseBeacon]);
    sim.until(IDLE, 125, |sim| sim.events().contains(&Event::Beacon(BeaconEvent::Wave(0))));
    let (beacon, wave) = (flat(sim.beacon().unwrap().at), sim.all("gunship", |it| flat(it.pose.at)));
    assert_eq!((wave.len(), sim.forecast().len()), (6, 1));
    for at in wave {
        assert!(at.distance(sim.tug().at) > sim.fog() && (at - beacon).normalize().dot(forecast[0].from) > 0.95);
    }
}

#[test]
fn turrets_hold_a_beacon_that_falls_without_them() {
    assert_eq!(ready(&[], WAVES).hold_out(IDLE), BeaconEvent::Lost(Defeat::Overrun));
    let mut sim = ready(&turrets(), WAVES);
    assert_eq!(sim.hold_out(IDLE), BeaconEvent::Lit(0));
    assert_eq!((sim.alarm(), sim.count("gunship")), (0.0, 0), "its light ends the fight");
}

#[test]
fn every_shipped_besieger_harms_an_undefended_plaza() {
    let shipped = shipped("campaign", 1);
    let waves = shipped.catalog().sectors.iter().flat_map(|sector| &sector.waves);
    for prefab in waves.map(|wave| &shipped.catalog()[wave.prefab].id).collect::<std::collections::BTreeSet<_>>() {
        let mut sim = ready(&[], &format!(r#"waves: [(at: 0, prefab: "{prefab}", count: 3)],"#));
        sim.step(&[Command::UseBeacon]);
        let harms = |sim: &Sim| sim.tug().hurt.is_some() || sim.beacon().is_some_and(|it| it.reserve < 1.0);
        sim.until(IDLE, 2500, |sim| harms(sim) || !sim.is_besieged());
        assert!(harms(&sim), "{prefab} did nothing");
    }
}

#[test]
fn besiegers_wear_buildings_down() {
    let mut sim = ready(
        &[on("smelter", 8, 4, "")],
        r#"waves: [(at: 0, prefab: "gunship", count: 5), (at: 0, prefab: "mortar", count: 1)],"#,
    );
    sim.step(&[Command::UseBeacon]);
    sim.until(IDLE, 2300, |sim| sim.events().contains(&Event::BuildingLost));
}

#[test]
fn a_lost_siege_costs_no_goods_and_can_be_won_after_all() {
    type Cause = fn(&mut Sim);
    let lose: [(Defeat, Cause); 3] = [
        (Defeat::Wrecked, |sim| sim.scene.tug_mut().hull = 0.0),
        (Defeat::LeftPlaza, |sim| sim.put_tug(Vec2::new(-146.0, 0.0))),
        (Defeat::Overrun, |sim| sim.campaign.attempt.drained = 1.0),
    ];
    for (defeat, cause) in lose {
        let mut sim = ready(&turrets(), WAVES);
        sim.step(&[Command::UseBeacon]);
        sim.wait(200);
        cause(&mut sim);
        sim.until(IDLE, 3, |sim| sim.events().contains(&Event::Beacon(BeaconEvent::Lost(defeat))));
        sim.until(IDLE, 3000, |sim| sim.count("gunship") + sim.count("mortar") == 0 && !sim.tug().is_wrecked());
        assert_eq!((sim.stage(), sim.forecast().len(), sim.cores_left()), (BeaconStage::Ready, 2, 950), "{defeat:?}");
        actions::teleport::teleport(&mut sim, 0, Vec2::new(-120.0, 120.0));
        assert_eq!(sim.hold_out(IDLE), BeaconEvent::Lit(0));
    }
}

#[test]
fn the_end_of_a_siege_repairs_buildings_that_are_resident_stored_or_queued() {
    let mut sim = ready(&[-10, -8, -6].map(|x| on("mill", x, 0, "")), "");
    let mills = sim.all("mill", |it| it.id);
    mills.iter().for_each(|id| sim.damage(*id, Damage::ToBuilding(5.0)));
    sim.step(&[Command::UseBeacon]);
    let [stored, queued] = [1, 2].map(|nth| sim.scene.despawn(mills[nth], &mut sim.out).unwrap());
    sim.ring.stored.insert(9, vec![stored].into());
    sim.ring.queue.push(queued);
    let health = |sim: &Sim| {
        let resident = sim.scene.entity_data(mills[0]).unwrap();
        let bodies = sim.ring.unspawned(9).chain([&resident]);
        Vec::from_iter(bodies.map(|body| body.tower.as_ref().unwrap().cubes.last().unwrap().health.unwrap().0))
    };
    let full = sim.catalog()[sim.prefab("mill")].health.unwrap();
    assert_eq!(health(&sim), [full - 5.0; 3]);
    sim.campaign.attempt.drained = 1.0;
    systems::control::check_siege(&mut sim);
    assert_eq!(health(&sim), [full; 3]);
}

#[test]
fn a_siege_is_lost_when_the_order_runs_out() {
    let mut sim = campaign(r#"{"core": 60}"#, &[], "");
    sim.make_ready();
    assert_eq!(sim.hold_out(IDLE), BeaconEvent::Lost(Defeat::Starved(sim.resource("core"))));
    assert_eq!(sim.cores_left(), 10);
}

#[test]
fn build_view_is_no_shelter_in_a_siege() {
    let mut sim = ready(&[], "");
    sim.step(&[Command::BuildView(true)]);
    assert!(sim.tug().carried);
    sim.step(&[Command::UseBeacon]);
    assert!(sim.tug().is_exposed());
}

#[test]
fn a_siege_goes_on_the_same_from_a_save() {
    let mut sim = ready(&[], WAVES);
    sim.step(&[Command::UseBeacon]);
    sim.wait(700);
    let mut loaded = sim.saved_and_loaded();
    [&mut sim, &mut loaded].into_iter().for_each(|sim| _ = sim.wait(300));
    assert!(sim.beacon().unwrap().reserve < 1.0 && sim.state_hash() == loaded.state_hash());
}

#[test]
fn difficulty_scales_waves_and_harm_and_peace_has_neither() {
    let sizes = ["relaxed", "standard", "brutal", "peaceful"].map(|difficulty| {
        let mut sim = ready(&[], WAVES);
        sim.set_difficulty(difficulty);
        let SimParts { rules, scene, out, .. } = sim.parts();
        actions::tug::damage_tug(rules, scene.tug_mut(), 20.0, Vec3::ZERO, out);
        (sim.saved_and_loaded().forecast().first().map(|wave| wave.count), sim.tug().hull)
    });
    assert_eq!(sizes, [(Some(4), 90.0), (Some(6), 80.0), (Some(9), 70.0), (None, 90.0)]);

    let wardens = [r#"(prefab: "gunship", at: (-100, 100)), (prefab: "drone", at: (-110, 110)),"#.into()];
    let mut sim = campaign(FED, &wardens, &format!("{WAVES} hunter_health: 100,"));
    sim.set_difficulty("peaceful");
    sim.make_ready();
    sim.put_tug(Vec2::new(-120.0, 120.0));
    assert_eq!(sim.hold_out(IDLE), BeaconEvent::Lit(0));
    assert!(sim.tug().hurt.is_none() && sim.leviathan().is_none() && sim.alarm() == 0.0);
}

#[test]
fn the_leviathan_breaches_under_buildings_until_it_is_driven_off() {
    let mut sim = ready(&[on("smelter", 5, -5, "")], "hunter_health: 100000,");
    sim.scene.tug_mut().hull = f32::MAX;
    sim.step(&[Command::UseBeacon]);
    sim.until(IDLE, 2300, |sim| sim.events().contains(&Event::BuildingLost));

    let mut sim = ready(&turrets(), "hunter_health: 100,");
    sim.put_tug(Vec2::new(20.0, 10.0));
    sim.step(&[Command::UseBeacon]);
    sim.until(IDLE, 2300, |sim| sim.events().contains(&Event::Beacon(BeaconEvent::LeviathanDrivenOff)));
    assert_eq!(sim.beacon().unwrap().leviathan_health, Some(0.0));
    sim.until(IDLE, 1800, |sim| sim.leviathan().is_none());
}

#[test]
fn armour_blunts_light_shots_and_flame() {
    let ticks_to_kill = |armour: u32, place: &str, controls| {
        let target =
            format!(r#"Prefab(id: "tank", extends: "patrol-car", mover: (speed: 0), health: 100, armour: {armour}),"#);
        let mut sim = stocked(&[place.into(), r#"(prefab: "tank", at: (20, 0)),"#.into()], FED, &target);
        sim.run_factory(30);
        sim.step(&[Command::BuildView(false)]);
        sim.until(controls, 1500, |sim| sim.count("tank") == 0)
    };
    for (place, controls) in [(on("turret", 0, 3, ""), IDLE), (String::new(), TORCH)] {
        assert!(ticks_to_kill(8, &place, controls) > ticks_to_kill(0, &place, controls) * 3);
    }
}
