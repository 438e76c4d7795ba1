//! Charges, the tether on a standing tower, and towers that are worth more standing.

use super::*;
use crate::content::PieceKind;

const FLATS: &str = r#"(prefab: "tower.flats", at: (28, 0))"#;
const FOOT: Vec2 = Vec2::new(28.0, 0.0);
const AIMED: Controls = Controls { aim: Vec2::X, ..IDLE };
const HOLD: Controls = Controls { tether: true, ..AIMED };
const PULL: Controls = Controls { thrust: Vec2::NEG_X, ..HOLD };

fn stick(sim: &mut Sim, aim: Vec2, count: usize) {
    (0..count).for_each(|_| sim.step(&[Command::Pilot(Id::TUG, Controls { aim, ..IDLE }), Command::StickCharge]));
}

fn ways(sim: &Sim) -> Vec<Option<Vec2>> {
    sim.fall_forecasts().into_iter().map(|it| it.way).collect()
}

#[test]
fn the_forecast_knows_who_is_under_the_fall() {
    let mut sim = arena(FLATS, "");
    stick(&mut sim, Vec2::X, 2);
    let forecast = sim.fall_forecasts().remove(0);
    let offsets = [Vec2::NEG_X * 20.0, Vec2::X * 20.0, Vec2::new(-20.0, 20.0), Vec2::NEG_X * 200.0];
    assert_eq!(offsets.map(|it| forecast.covers(flat(forecast.foot) + it)), [true, false, false, false]);
}

#[test]
fn the_forecast_follows_each_charge_and_the_tower_does_as_it_says() {
    for (charges, way) in [(1, None), (2, Some(Vec2::NEG_X)), (4, Some(Vec2::ZERO))] {
        let mut sim = arena(FLATS, "");
        stick(&mut sim, Vec2::X, charges);
        assert_eq!(
            (ways(&sim), ways(&sim.saved_and_loaded()), sim.charges()[0]),
            (vec![way], vec![way], charges as u32)
        );
        sim.step(&[Command::FireCharges]);
        assert_eq!((sim.charges()[0], sim.progress().towers_blasted), (0, way.is_some().into()));
        match way {
            None => assert_eq!(count_events(&sim.wait(200), Event::TowerWoken), 0),
            Some(way) => assert!(sim.rubble_offset(FOOT).distance(way * 14.0) < 7.5, "with {charges}"),
        }
    }
}

#[test]
fn charges_on_several_towers_go_off_together_and_there_are_only_so_many() {
    let mut sim = arena(&format!(r#"{FLATS}, (prefab: "tower.flats", at: (0, 28))"#), &tuned("collapse: (charges: 4)"));
    assert_eq!(sim.refusal(Command::FireCharges), Some(Refusal::NoChargesStuck));
    stick(&mut sim, Vec2::NEG_X, 1);
    assert!(sim.events().contains(&Event::Refused(Refusal::NoColumn)));
    stick(&mut sim, Vec2::X, 2);
    stick(&mut sim, Vec2::Y, 3);
    assert!(sim.events().contains(&Event::Refused(Refusal::NoChargesLeft)));
    sim.step(&[Command::FireCharges]);
    sim.until(IDLE, 100, |sim| sim.whole_towers() < 2);
    assert_eq!(sim.whole_towers(), 0);
}

#[test]
fn the_tether_takes_a_wall_and_then_the_columns_that_this_has_weakened() {
    let mut sim = arena(FLATS, "");
    for kind in [PieceKind::Panel, PieceKind::Column, PieceKind::Column] {
        sim.put_tug(Vec2::ZERO);
        sim.fly(AIMED, 1);
        assert_eq!(sim.tether_target().map(|it| it.grip), Some(Grip::Tears(kind)));
        sim.fly(HOLD, 60);
        assert!(sim.tether_hold().is_some() && sim.tug().load.is_none(), "holding alone tears nothing");
        sim.until(PULL, 60, |sim| sim.tug().load.is_some());
        assert!(sim.tug().at.x > -4.0, "the line holds the tug back");
        // It is swung round, and thrown out of the way.
        let away = Controls { aim: Vec2::NEG_Y, ..IDLE };
        sim.fly(Controls { tether: true, ..away }, 30);
        sim.fly(away, 30);
    }
    assert_eq!(sim.progress().pieces_torn, 3);
    assert!(sim.rubble_offset(FOOT).x < -5.0);
}

#[test]
fn a_tower_falls_towards_the_tether() {
    let mut sim = arena(FLATS, "");
    stick(&mut sim, Vec2::X, 2);
    sim.put_tug(FOOT + Vec2::Y * 28.0);
    let hold = Controls { aim: Vec2::NEG_Y, ..HOLD };
    sim.fly(hold, 2);
    assert_eq!(ways(&sim), [Some(Vec2::Y)]);
    sim.step(&[Command::FireCharges]);
    sim.until(hold, 100, |sim| sim.whole_towers() == 0);
    let offset = sim.rubble_offset(FOOT);
    assert!(offset.y > 8.0 && offset.x.abs() < 6.0, "it lies at {offset}");
}

#[test]
fn a_cast_that_finds_nothing_says_so_once() {
    let mut sim = arena("", "");
    let miss = sim.tuning().cues.miss;
    let events = [sim.fly(HOLD, 30), sim.fly(AIMED, 1), sim.fly(HOLD, 30)].concat();
    assert_eq!(events.iter().filter(|it| matches!(it, Event::Cue { effect, .. } if Some(*effect) == miss)).count(), 2);
}

#[test]
fn a_useful_tower_works_once_linked_and_never_again_once_felled() {
    let mut sim = arena(r#"(prefab: "tower.water", at: (28, 4)), (prefab: "dock", at: (28, 44))"#, "");
    let (tower, water) = (sim.all("tower", |it| it.id)[0], sim.resource("water"));
    sim.wait(300);
    assert_eq!(sim.factory().made(water), 0);
    sim.fly(HOLD, 1);
    let mut sim = sim.saved_and_loaded();
    sim.wait(600);
    assert!(sim.factory().made(water) >= 48 && sim.factory().stock(water) > 0 && sim.whole_towers() == 1);
    let beside = sim.origin().tile_at(Vec2::new(28.0, 4.0));
    sim.step(&[Command::BuildView(true)]);
    assert_eq!(sim.refusal(Command::Demolish(beside)), Some(Refusal::Permanent));

    sim.damage(tower, Damage::Topple { lean: Vec2::X, smashes: None });
    let made = sim.factory().made(water);
    sim.wait(1200);
    assert_eq!(
        (sim.factory().made(water), sim.factory().building(tower).is_some(), sim.ledger_error()),
        (made, false, 0)
    );
}

#[test]
fn every_sector_has_a_few_useful_towers_and_each_has_neighbours() {
    for seed in 1..=5 {
        let sim = shipped("campaign", seed);
        for sector in sim.sectors() {
            let mut useful = 0;
            for chunk in sector.chunks.clone() {
                let placed = actions::populate::expand_chunk(sim.catalog(), sim.route()[chunk as usize], seed, chunk);
                let towers = Vec::from_iter(placed.iter().filter(|it| sim.catalog()[it.prefab].is_tower()));
                for tower in towers.iter().filter(|it| sim.catalog()[it.prefab].works_as.is_some()) {
                    let near = towers.iter().filter(|it| it.pose.at.distance(tower.pose.at) < 40.0).count();
                    assert!(near > 1, "{} has one that stands alone", sim.chunk(chunk).id);
                    useful += 1;
                }
            }
            assert!(useful >= 2, "{} has {useful} on seed {seed}", sector.sector.id);
        }
    }
}
