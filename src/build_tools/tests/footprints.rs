//! Large buildings, turning and mirroring, and the heat that a preview shows.

use super::*;
use crate::sim::{Condition, Footprint, Sensor};
use std::collections::BTreeSet;

const KIT: &str = r#"
    Prefab(id: "hall", extends: "mine-head", building: (palette: 910, tiles: (3, 2))),
    Prefab(id: "block", extends: "mill", building: (palette: 911, tiles: (2, 2))),
    Prefab(id: "pole", extends: "building", building: (palette: 912, relay: (link: 12, serves: 3, carries: 30, speed: 14))),
    Prefab(id: "stove", extends: "building", building: (palette: 913, warms: 300, affects: 3, recipe: (score: 1, seconds: 1))),
"#;

fn empty() -> Fixture {
    Fixture::new(yard(&[], "free_building: true", KIT))
}

impl Fixture {
    fn footprints(&self) -> Vec<Footprint> {
        self.plans().iter().map(|(tile, plan)| plan.footprint(self.sim.catalog(), *tile)).collect()
    }

    fn footprint_of(&self, prefab: &str) -> Footprint {
        self.sim.factory().buildings().find(|it| it.prefab == self.sim.prefab(prefab)).unwrap().footprint()
    }
}

/// A hall, a block that touches it and is pinned to it, and a linked pair of poles, cut and in hand.
fn module_in_hand() -> Fixture {
    let mut fixture = empty();
    for (prefab, tiles) in
        [("hall", &[tile(0, 0)][..]), ("block", &[tile(3, 1)]), ("pole", &[tile(-1, 1), tile(3, -1)])]
    {
        fixture.hold(prefab);
        tiles.iter().for_each(|tile| fixture.click(*tile));
    }
    let (ore, scrap) = (fixture.sim.resource("ore"), fixture.sim.resource("scrap"));
    let recipes = Some(["from-scrap".to_owned(), String::new()]);
    fixture.sim.revise(3, 1, |plan| {
        plan.settings.set_pin(ore, Some(tile(0, 0)));
        plan.settings.condition =
            Some(Condition { sensor: Sensor::Stock(scrap), is_under: false, threshold: 9, recipes });
    });
    fixture.sim.revise(-1, 1, |plan| plan.settings.filter = vec![ore]);
    fixture.select(Tool::Select);
    fixture.drag(tile(-4, -4), tile(4, 4));
    fixture.act(Action::Cut);
    fixture
}

#[test]
fn a_drag_lays_turned_buildings_side_by_side_from_where_it_starts() {
    let mut fixture = empty();
    fixture.hold("hall");
    fixture.act(Action::Turn);
    let ghost = fixture.hover(tile(4, 0)).ghosts[0];
    fixture.drag(tile(4, 0), tile(-1, 3));
    let footprints = fixture.footprints();
    assert_eq!((ghost.footprint.low, ghost.footprint.high), (tile(3, -1), tile(4, 1)));
    assert!(footprints.len() == 6 && footprints.contains(&ghost.footprint));
    let covered = BTreeSet::from_iter(footprints.into_iter().flat_map(Footprint::tiles));
    assert_eq!(covered, Footprint { low: tile(-1, -1), high: tile(4, 4) }.tiles().collect());
}

#[test]
fn any_tile_of_a_large_building_is_one_edit_that_undoes_with_its_turn() {
    let mut fixture = empty();
    fixture.hold("hall");
    fixture.act(Action::Turn);
    fixture.click(tile(0, 0));
    let placed = fixture.plans();
    fixture.select(Tool::Upgrade);
    fixture.drag(tile(-1, -1), tile(0, 1));
    assert_eq!(fixture.plans()[0].1.level, 2);
    fixture.select(Tool::Select);
    fixture.click(tile(-1, 1));
    assert_eq!(fixture.tools.selected(), Some(tile(0, 0)));
    fixture.select(Tool::Demolish);
    assert_eq!(fixture.hover(tile(-1, -1)).targets, [tile(0, 0)]);
    fixture.click(tile(-1, -1));
    assert!(fixture.plans().is_empty());
    [Action::Undo, Action::Undo].into_iter().for_each(|action| fixture.act(action));
    assert_eq!(fixture.plans(), placed);
}

#[test]
fn a_building_that_would_overlap_its_own_kind_is_refused_and_changes_nothing() {
    let mut fixture = module_in_hand();
    fixture.click(tile(0, 0));
    let before = fixture.plans();
    assert!(fixture.hover(tile(0, -1)).ghosts.iter().any(|it| it.refusal == Some(Refusal::Occupied)));
    fixture.click(tile(0, -1));
    assert!(before.iter().all(|it| fixture.plans().contains(it)) && fixture.sim.count("hall") == 1);
}

#[test]
fn a_paste_keeps_its_shape_pins_and_links_however_it_is_turned_or_mirrored() {
    let mut fixture = module_in_hand();
    let (start, mut layouts) = (fixture.tools.tool.clone(), BTreeSet::new());
    for axis in [Axis::AlongRing, Axis::AlongRing, Axis::AcrossRing, Axis::AcrossRing] {
        for _ in 0..4 {
            fixture.click(tile(0, 0));
            let (hall, block, plans) = (fixture.footprint_of("hall"), fixture.footprint_of("block"), fixture.plans());
            assert_eq!((plans.len(), hall.distance(block)), (4, 1));
            let pins = &fixture.sim.factory().plan_on(block.low).unwrap().settings.pins;
            assert_eq!(pins[0].1, hall.anchor());
            let links = plans.iter().filter_map(|(tile, _)| {
                Some(Mast::on(&fixture.sim, *tile)?.next(&fixture.sim)?.tile.distance_squared(*tile))
            });
            assert_eq!(Vec::from_iter(links), [20]);
            layouts.insert(Vec::from_iter(plans.iter().map(|(tile, plan)| (*tile, plan.prefab))));
            [Action::Undo, Action::Turn].into_iter().for_each(|action| fixture.act(action));
        }
        fixture.tools.sideways = axis;
        fixture.act(Action::Mirror);
    }
    assert_eq!((layouts.len(), &fixture.tools.tool), (8, &start));
}

#[test]
fn text_keeps_the_new_settings_and_is_version_two_only_when_it_has_to_be() {
    let mut fixture = module_in_hand();
    fixture.act(Action::Turn);
    let (Tool::Paste(blueprint), catalog) = (&fixture.tools.tool, fixture.sim.catalog()) else { panic!() };
    let text = blueprint.to_text(catalog);
    assert!(text.starts_with("ringbreaker-blueprint-2:"));
    assert_eq!(Blueprint::from_text(catalog, &text).unwrap(), *blueprint);

    let mut old = Blueprint::from_text(catalog, include_str!("../../../tests/fixtures/blueprint-1.txt")).unwrap();
    assert!(old.to_text(catalog).starts_with("ringbreaker-blueprint-1:"));
    old.parts[1].plan.settings.condition =
        Some(Condition { sensor: Sensor::Night, is_under: true, threshold: 1, recipes: None });
    assert!(old.to_text(catalog).starts_with("ringbreaker-blueprint-2:"));
}

#[test]
fn the_heat_that_a_preview_shows_is_what_then_comes() {
    let mut fixture = Fixture::new(yard(&[on("mill", 2, 0, "")], "free_building: true", KIT));
    let degrees = |fixture: &Fixture, at| fixture.sim.factory().inspect(fixture.sim.tuning(), at).unwrap().heat.degrees;
    fixture.hold("stove");
    let heat = fixture.hover(tile(0, 0)).heat;
    assert_eq!((heat.tiles.len(), &heat.overheated[..]), (48, &[tile(2, 0)][..]));
    fixture.click(tile(0, 0));
    fixture.sim.run_factory(5);
    assert_eq!(heat.tiles[&tile(2, 0)][0], degrees(&fixture, tile(2, 0)));

    fixture.hold("block");
    let [shown, _] = fixture.hover(tile(0, 4)).heat.hottest.unwrap();
    fixture.click(tile(0, 4));
    assert_eq!([shown, degrees(&fixture, tile(0, 4))], [100.0; 2]);
}

#[test]
fn a_preview_says_when_there_are_too_many_buildings_to_foresee_their_heat() {
    let mut fixture = empty();
    fixture.hold("stove");
    fixture.tools.point(Some(tile(-12, -12)));
    fixture.tools.press();
    assert_eq!([-10, 8].map(|to| fixture.hover(tile(to, to)).heat.is_skipped), [false, true]);
}
