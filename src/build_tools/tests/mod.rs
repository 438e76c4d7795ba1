mod footprints;
mod lanes;

use super::plans::own_plan;
use super::*;
use crate::content::ResourceId;
use crate::sim::tests::{on, shipped, stocked, tile, yard};
use crate::sim::{BuildingSettings, Event, Plan, Priority, Refusal, Sim, StockLimits, Tile};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::TestRunner;
use std::cell::Cell;

struct Fixture {
    sim: Sim,
    tools: Tools,
}

impl Fixture {
    fn new(sim: Sim) -> Fixture {
        Fixture { sim, tools: Tools::default() }
    }

    fn step(&mut self) {
        let commands = self.tools.commands(&self.sim);
        self.sim.step(&commands);
    }

    fn act(&mut self, action: Action) {
        self.tools.act(&self.sim, action);
        self.step();
    }

    fn select(&mut self, tool: Tool) {
        self.tools.act(&self.sim, Action::Take(tool));
    }

    fn hold(&mut self, prefab: &str) {
        self.select(Tool::Place(Plan::new(self.sim.prefab(prefab))));
    }

    fn drag(&mut self, from: Tile, to: Tile) {
        self.tools.point(Some(from));
        self.tools.press();
        self.tools.point(Some(to));
        self.tools.release(&self.sim, false);
        self.step();
    }

    fn click(&mut self, tile: Tile) {
        self.drag(tile, tile);
    }

    fn hover(&mut self, tile: Tile) -> Cursor {
        self.tools.point(Some(tile));
        self.tools.cursor(&self.sim)
    }

    fn plans(&self) -> Vec<(Tile, Plan)> {
        let buildings = self.sim.factory().buildings_near(tile(0, 0), 1000);
        buildings.filter_map(|it| Some((it.tile, own_plan(&self.sim, it.tile)?))).collect()
    }
}

/// A mine, and a mill that is pinned to it and set every way that it can be.
fn chain() -> Fixture {
    let mut fixture =
        Fixture::new(stocked(&[on("mine-head", 0, 0, "level: 2"), on("mill", 2, 1, "")], r#"{"scrap": 900}"#, ""));
    let pins = vec![(fixture.sim.resource("ore"), tile(0, 0)), (fixture.sim.resource("scrap"), tile(-13, 0))];
    let settings = BuildingSettings {
        recipe: 1,
        priority: Priority::Low,
        range: Some(7),
        buffer: 4,
        pins,
        only: None,
        stopped: true,
        ..BuildingSettings::default()
    };
    fixture.sim.revise(2, 1, |plan| plan.settings = settings);
    fixture
}

#[test]
fn a_drag_fills_its_box_round_what_is_in_the_way_at_the_cost_shown_and_undoing_refunds_it() {
    let mut fixture = Fixture::new(stocked(&[on("pit", 1, 1, "")], r#"{"scrap": 500}"#, ""));
    fixture.hold("mill");
    fixture.tools.point(Some(tile(0, 0)));
    fixture.tools.press();
    fixture.tools.point(Some(tile(2, 1)));
    let cursor = fixture.tools.cursor(&fixture.sim);
    assert_eq!(cursor.cost, [(fixture.sim.resource("scrap"), 100)]);
    assert_eq!(cursor.ghosts.iter().filter_map(|ghost| ghost.refusal).collect::<Vec<_>>(), [Refusal::Occupied]);
    fixture.tools.release(&fixture.sim, false);
    fixture.step();
    fixture.sim.run_factory(30);
    assert_eq!((fixture.sim.count("mill"), fixture.sim.count("pit"), fixture.sim.stock("scrap")), (5, 1, 400));
    fixture.act(Action::Undo);
    fixture.sim.run_factory(30);
    assert_eq!((fixture.sim.count("mill"), fixture.sim.count("pit"), fixture.sim.stock("scrap")), (0, 1, 500));

    fixture.drag(tile(1, 1), tile(1, 1));
    assert!(fixture.sim.events().contains(&Event::Refused(Refusal::Occupied)) && fixture.sim.count("pit") == 1);
    fixture.act(Action::Redo);
    assert_eq!(fixture.sim.count("mill"), 5, "a refused click does not cost the redo");
}

#[test]
fn a_paste_keeps_settings_and_moves_only_the_pins_that_were_copied_with_it() {
    let mut fixture = chain();
    fixture.drag(tile(-1, -1), tile(3, 3));
    fixture.act(Action::Copy);
    fixture.act(Action::Turn);
    fixture.drag(tile(8, 8), tile(8, 8));
    let plans = fixture.plans();
    let mut mill = plans[1].1.clone();
    mill.settings.pins[0].1 = tile(8, 7);
    let turned = |plan| Plan { turns: 3, ..plan };
    assert_eq!(plans[2..], [(tile(7, 9), turned(mill)), (tile(8, 7), turned(plans[0].1.clone()))]);
}

#[test]
fn the_pipette_gives_its_settings_to_others_of_its_kind() {
    let mut fixture = chain();
    fixture.hold("mill");
    fixture.drag(tile(2, 1), tile(2, 3));
    assert_ne!(fixture.plans()[1].1, fixture.plans()[2].1, "a plain one leaves the settings alone");
    fixture.tools.point(Some(tile(2, 1)));
    fixture.act(Action::Pipette);
    fixture.drag(tile(2, 2), tile(2, 4));
    assert!(fixture.plans().len() == 5 && fixture.plans()[1..].windows(2).all(|pair| pair[0].1 == pair[1].1));
}

#[test]
fn every_edit_undoes_and_redoes_exactly_even_when_several_come_between_two_steps() {
    let mut fixture = chain();
    let mut history = vec![fixture.plans()];
    for tool in [
        Tool::Upgrade,
        Tool::Upgrade,
        Tool::Downgrade,
        Tool::Place(Plan::new(fixture.sim.prefab("pit"))),
        Tool::Demolish,
    ] {
        fixture.select(tool);
        fixture.drag(tile(-13, 0), tile(2, 1));
        assert_ne!(history.last(), Some(&fixture.plans()));
        history.push(fixture.plans());
    }
    assert!(history[5].is_empty() && fixture.sim.count("dock") == 1);
    (0..7).for_each(|_| fixture.tools.act(&fixture.sim, Action::Undo));
    for state in [4, 3, 2, 1, 0, 0, 0] {
        fixture.step();
        assert_eq!(fixture.plans(), history[state]);
    }
    for state in &history[1..] {
        fixture.act(Action::Redo);
        assert_eq!(fixture.plans(), *state);
    }
}

#[test]
fn stock_limits_undo_and_redo() {
    let mut fixture = chain();
    let scrap = fixture.sim.resource("scrap");
    let (before, after) = (fixture.sim.factory().limits(scrap), StockLimits { keep_back: 7, make_until: Some(70) });
    for (action, limits) in [(Action::SetLimits(scrap, after), after), (Action::Undo, before), (Action::Redo, after)] {
        fixture.act(action);
        assert_eq!(fixture.sim.factory().limits(scrap), limits);
    }
}

#[test]
fn a_box_marks_towers_and_a_second_takes_the_marks_off() {
    let mut fixture =
        Fixture::new(yard(&[on("tower.domino", 0, 0, ""), on("tower.domino", 6, 0, ""), on("mill", 2, 0, "")], "", ""));
    fixture.select(Tool::Mark);
    let mut marks = |to| {
        fixture.drag(tile(0, 0), tile(to, 0));
        fixture.sim.factory().marks().count()
    };
    assert_eq!([marks(0), marks(7), marks(7)], [1, 2, 0]);
}

#[test]
fn a_blueprint_survives_as_text_even_quoted_in_a_mail() {
    let fixture = chain();
    let mut blueprint = Blueprint::of(&fixture.sim, &[tile(0, 0), tile(2, 1), tile(-13, 0)].into()).unwrap();
    blueprint.name = "\"Mill\" ../\\ 製粉".into();
    let text = blueprint.to_text(fixture.sim.catalog());
    let (head, body) = text.split_at(30);
    let lines: Vec<&str> = body.as_bytes().chunks(40).map(|line| str::from_utf8(line).unwrap()).collect();
    blueprint.parts[1].plan.settings.pins.clear();
    for text in [text.clone(), format!("\u{feff}Try this: {head}\r\n> {}\r\nBye", lines.join("\r\n> "))] {
        assert_eq!(Blueprint::from_text(fixture.sim.catalog(), &text).unwrap(), blueprint);
    }
}

#[test]
fn a_blueprint_of_version_one_still_reads() {
    let sim = shipped("campaign", 1);
    let blueprint =
        Blueprint::from_text(sim.catalog(), include_str!("../../../tests/fixtures/blueprint-1.txt")).unwrap();
    let laid: Vec<_> = blueprint.laid_at(tile(0, 0)).collect();
    let pins = vec![(sim.resource("scrap"), tile(-1, 0))];
    let settings = BuildingSettings {
        recipe: 1,
        priority: Priority::High,
        range: Some(9),
        buffer: 2,
        pins,
        only: None,
        stopped: true,
        ..BuildingSettings::default()
    };
    assert_eq!((blueprint.name.as_str(), laid.len()), ("Plates", 2));
    assert_eq!(laid[1], (tile(1, 0), Plan { prefab: sim.prefab("smelter"), level: 3, settings, turns: 0 }));
}

#[test]
fn a_blueprint_reads_the_same_after_chat_mail_or_a_web_page() {
    let sim = shipped("campaign", 1);
    let text = include_str!("../../../tests/fixtures/blueprint-1.txt").trim();
    let original = Blueprint::from_text(sim.catalog(), text).unwrap();
    let check = |changed: String| {
        assert!(Blueprint::is_in(&changed), "{changed:?}");
        assert_eq!(Blueprint::from_text(sim.catalog(), &changed).ok().as_ref(), Some(&original), "{changed:?}");
    };
    let wrapping = ["\n", "\r\n", " ", "\t", "-\n", "=\r\n", "\\\n", "\u{2028}", "\u{21a9}\n"];
    let quoting = ["\n> ", "\r\n>> > ", "\n| ", "\n# ", "\n * ", "\nJD> ", "\n&gt; ", "`\n`"];
    let invisible = ["\u{a0}", "\u{ad}", "\u{200b}", "\u{200d}", "\u{200e}", "\u{2060}", "\u{feff}", "\u{3000}"];
    let markup = ["<wbr>", "<br />\n", "</p><p class=\"text\">", "&nbsp;", "&#8203;", "%0A", "=C2=A0"];
    for added in [&wrapping[..], &quoting, &invisible, &markup].concat() {
        (1..text.len()).for_each(|at| check([&text[..at], added, &text[at..]].concat()));
        for width in [7, 60, 76] {
            let lines = text.as_bytes().chunks(width).map(|line| str::from_utf8(line).unwrap());
            check(Vec::from_iter(lines).join(added));
        }
    }
    for (before, after) in [
        ("Copy all of it, starting at ringbreaker-blueprint-1:\n", ""),
        ("They start with ringbreaker-blueprint-; R&D <3 this: ", " Enjoy; it is 100% mine"),
        ("Not ringbreaker-blueprint-2:abcd; but ", " (see ringbreaker-blueprint-1:)"),
        (&format!("{}... Sorry, here it is whole: ", &text[..90]), ""),
        ("```\n", "\n```"),
        ("<", ">"),
        ("“", "”"),
    ] {
        check([before, text, after].concat());
    }
    for (from, to) in [("-", "\u{2011}"), ("ringb", "Ringb"), (";", ""), ("=", "=3D"), (":", "%3A"), (":", "&#58;")] {
        check(text.replace(from, to));
    }
}

#[test]
fn a_bad_blueprint_is_refused_with_its_cause() {
    let sim = shipped("campaign", 1);
    let line = |prefab: &str, more: &str| {
        format!(r#"{{"prefab":"{prefab}","level":1,"priority":"Low","buffer":1,"pins":{{}},"stopped":false,{more}}}"#)
    };
    let document =
        |lines: &[String]| encoding::pack(1, format!(r#"{{"name":"","buildings":[{}]}}"#, lines.join(",")).as_bytes());
    let good = document(&[line("smelter", r#""at":[0,0]"#)]);
    assert!(Blueprint::from_text(sim.catalog(), &good).is_ok());
    for (text, cause) in [
        ("hello".to_owned(), "not a blueprint"),
        (good[..good.len() - 9].to_owned(), "cut short"),
        (format!("{}AAAA{}", &good[..40], &good[44..]), "damaged"),
        (good.replace("-1:", "-3:"), "version 3"),
        (document(&[]), "0 buildings"),
        (document(&[line("gizmo", r#""at":[0,0],"only":"goo""#)]), "no pack has: gizmo, goo"),
        (document(&[line("dock", r#""at":[0,0]"#)]), "no pack has: dock"),
        (document(&[line("smelter", r#""at":[0,0],"recipe":"magic""#)]), "the recipe magic of smelter"),
        (document(&[line("smelter", r#""at":[-2147483648,0]"#)]), "512 tiles"),
        (document(&[line("mast", r#""at":[0,0],"link":[0,2147483647]"#)]), "512 tiles"),
        (document(&[line("mast", r#""at":[0,0],"filter":["goo"]"#)]), "no pack has: goo"),
        (document(&[line("still", r#""at":[0,0]"#), line("smelter", r#""at":[1,1]"#)]), "two buildings on one tile"),
        (document(&vec![line("smelter", r#""at":[0,0]"#); 2]), "two buildings on one tile"),
        (encoding::pack(1, " ".repeat(5 << 20).as_bytes()), "unpacks to over 4 MiB"),
        (encoding::pack(1, " ".repeat(1 << 20).as_bytes())[..900].repeat(1000), "unpacks to over 4 MiB"),
        ("ringbreaker-blueprint-1:".repeat(100_000), "cut short"),
        (format!("It starts with ringbreaker-blueprint-1: see\n{}", good.replace("-1:", "-3:")), "version 3"),
    ] {
        let error = format!("{:#}", Blueprint::from_text(sim.catalog(), &text).unwrap_err());
        assert!(error.contains(cause), "{error}, and not {cause}");
    }
}

#[derive(Clone, Debug)]
enum Operation {
    Act(Action),
    Ignite(Tile),
    SaveAndLoad,
    RunFactory(u32),
}

fn any_tile() -> impl Strategy<Value = Tile> {
    (-6..=6, -6..=6).prop_map(|(x, z)| tile(x, z))
}

fn any_operation(sim: &Sim) -> impl Strategy<Value = Operation> + use<> {
    let resource = || select(Vec::from_iter(ResourceId::all(sim.catalog())));
    let setting = prop_oneof![
        (0..3u8).prop_map(Setting::Recipe),
        Just(Setting::Priority(Priority::High)),
        Just(Setting::Range(Some(3))),
        any::<u8>().prop_map(Setting::Buffer),
        (resource(), any_tile()).prop_map(|(resource, source)| Setting::Pin(resource, Some(source))),
        resource().prop_map(|resource| Setting::Only(Some(resource))),
        any::<bool>().prop_map(Setting::Stopped),
    ];
    let tools = vec![Tool::Select, Tool::Upgrade, Tool::Downgrade, Tool::Demolish, Tool::Mark];
    let edits = [Action::Undo, Action::Undo, Action::Redo, Action::Copy, Action::Cut, Action::Paste, Action::Pipette];
    let edits = [&edits[..], &[Action::Turn, Action::Mirror, Action::Lane(LaneEdit::Reverse)]].concat();
    let action = prop_oneof![
        3 => select(palette(sim)).prop_map(|prefab| Action::Take(Tool::Place(Plan::new(prefab)))),
        2 => select(tools).prop_map(Action::Take),
        2 => select(edits),
        1 => setting.prop_map(Action::Set),
    ];
    prop_oneof![
        8 => action.prop_map(Operation::Act),
        1 => any_tile().prop_map(Operation::Ignite),
        1 => Just(Operation::SaveAndLoad),
        2 => (1..10u32).prop_map(Operation::RunFactory),
    ]
}

#[test]
fn the_ledger_balances_through_random_building_demolishing_burning_undoing_saving_and_loading() {
    let resources = shipped("campaign", 0).catalog().resources.clone();
    let stock = Vec::from_iter(resources.iter().map(|it| format!(r#""{}": 900"#, it.id)));
    let fields = format!(r#"tuning: "standard", tier: 8, stock: {{{}}}"#, stock.join(","));
    let place = [
        on("dock", -6, 0, ""),
        on("tower.flats", 5, 5, "row: (count: 2, step: (0, -80))"),
        on("deposit.ore", -3, 3, "row: (count: 3, step: (8, 0))"),
    ];
    let (lost, working) = (Cell::new(0), Cell::new(0));
    // Without a dock, refunds have only warehouses and the ground to go to.
    for (place, cases) in [(&place[..], 5), (&place[1..], 1)] {
        let world = || yard(place, &fields, "");
        let drag = proptest::option::weighted(0.6, (any_tile(), 0..3, 0..3));
        let steps = proptest::collection::vec((any_operation(&world()), drag), 200..250);
        let outcome = TestRunner::new(crate::tests::proptest_config(cases)).run(&steps, |steps| {
            let mut fixture = Fixture::new(world());
            for (operation, drag) in steps {
                let sim = &mut fixture.sim;
                match operation {
                    Operation::Act(action) => fixture.act(action),
                    Operation::Ignite(tile) => {
                        sim.factory().building_on(tile).into_iter().for_each(|it| sim.ignite(it.id))
                    }
                    Operation::SaveAndLoad => *sim = sim.saved_and_loaded(),
                    Operation::RunFactory(seconds) => sim.run_factory(seconds),
                }
                if let Some((from, along, across)) = drag {
                    fixture.drag(from, Tile { x: from.x + along, z: from.z + across });
                }
                lost.set(
                    lost.get() + fixture.sim.wait(12).iter().filter(|event| **event == Event::BuildingLost).count(),
                );
                working.set(working.get().max(fixture.sim.factory().counts()[1]));
                prop_assert_eq!(fixture.sim.ledger_error(), 0);
            }
            Ok(())
        });
        outcome.unwrap();
    }
    assert!(lost.get() >= 10 && working.get() >= 10, "{lost:?} burnt down, and {working:?} worked at once");
}
