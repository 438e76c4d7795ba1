//! Buildings of more than one tile.

use super::*;

const HALL: &str = r#"Prefab(id: "hall", extends: "mine-head", building: (palette: 904, tiles: (3, 2))),"#;

fn covered(sim: &Sim) -> Vec<Tile> {
    let all = (-4..=4).flat_map(|x| (-4..=4).map(move |z| tile(x, z)));
    all.filter(|it| sim.factory.building_on(*it).is_some()).collect()
}

#[test]
fn a_large_building_covers_its_turned_footprint_and_any_tile_of_it_finds_it() {
    for (turns, size) in [(0, [3, 2]), (1, [2, 3]), (2, [3, 2]), (3, [2, 3])] {
        let mut sim = yard(&[], "free_building: true", HALL);
        sim.step(&[Command::Place(sim.prefab("hall"), tile(0, 0), turns)]);
        let mut sim = sim.saved_and_loaded();
        let (tiles, [low, high]) = (covered(&sim), Tile::bounds(covered(&sim)).unwrap());
        assert_eq!((tiles.len(), [high.x - low.x + 1, high.z - low.z + 1]), (6, size));
        assert_eq!(sim.factory.plan_on(low).unwrap().turns, turns);
        assert!(tiles.iter().all(|it| sim.can_place(sim.prefab("pit"), *it) == Err(Refusal::Occupied)));
        sim.step(&[Command::Demolish(low)]);
        assert_eq!(covered(&sim), []);
    }
}

#[test]
fn every_tile_of_a_footprint_must_be_free_ground() {
    let sim = yard(&[on("pit", 1, 0, ""), on("tower.needle", 0, 8, "")], "", HALL);
    let refusals =
        [tile(0, 0), tile(1, 8), tile(0, -16), tile(-1, 0)].map(|it| sim.can_place(sim.prefab("hall"), it).err());
    assert_eq!(refusals, [Some(Refusal::Occupied), Some(Refusal::Obstructed), Some(Refusal::NoGround), None]);
}

#[test]
fn two_that_overlap_cannot_be_placed_in_one_step() {
    let mut sim = yard(&[], "free_building: true", HALL);
    sim.step(&[0, 2].map(|x| Command::Place(sim.prefab("hall"), tile(x, 0), 0)));
    assert_eq!(covered(&sim).len(), 6);
}
