use super::Snapshot;
mod edited_lists;
mod reload;

use crate::sim::scene::EntityData;
use crate::sim::tests::{RAM, TORCH, with_pack};
use crate::sim::{Controls, Id, RestoreError, Sim, Tile};
use crate::view::{self, View, ViewSettings};
use glam::Vec2;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use std::collections::BTreeSet;

/// A plaza with one of each kind of entity, then a dark span, and a second plaza.
fn world(more: &str) -> Sim {
    with_pack(&format!(
        r#"Chunk(id: "test", extends: "plaza", place: [
            (prefab: "tower.flats", at: (20, 0)), (prefab: "tower.flats", at: (20, 70)), (prefab: "dock", at: (-60, 60)),
            (prefab: "gunship", at: (-60, -60)), (prefab: "token", at: (-90, 0), sway: (by: (0, 9), seconds: 3)),
        ]),
        Chunk(id: "void", kind: Span, place: []),
        Scenario(id: "test", name: "Test", tuning: "standard", outskirts: "plaza", hunter: "leviathan",
            route: [(chunk: "test"), (chunk: "void"), (chunk: "test"), (chunk: "test")]), {more}"#
    ))
}

/// With cubes falling and burning, the alarm up, a chunk stored, and the leviathan about.
fn busy_world() -> Sim {
    let mut sim = world("");
    sim.fly(TORCH, 60);
    sim.until(RAM, 200, |sim| sim.entity_counts()[2] > 0);
    sim.put_tug(Vec2::new(135.0, 0.0));
    sim.until(Controls::default(), 10, |sim| sim.leviathan().is_some());
    sim
}

fn play_a_little(mut sim: Sim) {
    let (size, quality, dots) = ([64, 64], crate::draw::Quality::Low, Default::default());
    let stereo = view::Stereo::USUAL;
    let mut view = View::new(ViewSettings { size, quality, camera: None, dots, stereo, ..ViewSettings::USUAL }, &sim);
    let mut pilot = crate::autopilot::Autopilot::default();
    for tick in 0..4 {
        // The last steps move the window, which stores what was loaded.
        if tick == 2 {
            sim.put_tug(Vec2::new(420.0, 0.0));
        }
        sim.step(&if tick == 1 { pilot.decide(&sim) } else { Vec::new() });
        view.after_step(&sim);
        view::tests::frame(&mut view, &sim);
    }
}

/// The JSON pointer of each number and list, and its shape: the same without positions in lists of records.
fn places(value: &Value, at: String, shape: String, found: &mut Vec<(String, String)>) {
    match value {
        Value::Object(fields) => {
            fields.iter().for_each(|(key, it)| places(it, format!("{at}/{key}"), format!("{shape}/{key}"), found))
        }
        Value::Array(items) => {
            items
                .iter()
                .enumerate()
                .for_each(|(nth, it)| places(it, format!("{at}/{nth}"), format!("{shape}/"), found));
            found.push((at, shape));
        }
        Value::Number(_) => found.push((at, shape)),
        _ => {}
    }
}

/// Sets each kind of number in a part of the snapshot to each extreme, and empties each kind of list.
/// Returns how many of the results were refused, and how many played.
fn try_extreme_values<T: Serialize + DeserializeOwned>(sim: &Sim, part: fn(&mut Snapshot) -> &mut T) -> [u32; 2] {
    let whole = [json!(0), json!(60_000), json!(i32::MIN), json!(i32::MAX), json!(3_999_999_999u32), json!(u32::MAX)];
    let extremes = whole.into_iter().chain([json!(u64::MAX), json!(-9e4), json!(9e5), json!(1e39), json!([])]);
    let sound = serde_json::to_value(part(&mut sim.snapshot())).unwrap();
    let (mut found, mut shapes, mut counts) = (Vec::new(), BTreeSet::new(), [0; 2]);
    places(&sound, String::new(), String::new(), &mut found);
    for (at, _) in found.into_iter().filter(|(_, shape)| shapes.insert(shape.clone())) {
        for extreme in extremes.clone() {
            let (mut changed, mut snapshot) = (sound.clone(), sim.snapshot());
            *changed.pointer_mut(&at).unwrap() = extreme.clone();
            let Ok(changed) = serde_json::from_value(changed) else { continue };
            *part(&mut snapshot) = changed;
            let trial =
                std::panic::AssertUnwindSafe(|| Sim::restore(sim.catalog().clone(), snapshot).map(play_a_little));
            let outcome = std::panic::catch_unwind(trial).unwrap_or_else(|_| panic!("with {extreme} at {at}"));
            counts[usize::from(outcome.is_ok())] += 1;
        }
    }
    counts
}

#[test]
fn no_extreme_number_or_empty_list_breaks_a_restore_or_what_follows() {
    let sim = busy_world();
    assert_eq!(try_extreme_values(&sim, |it| &mut it.now)[0], 0, "play reaches every tick");
    let tallies = [
        try_extreme_values(&sim, |it| &mut it.origin),
        try_extreme_values(&sim, |it| &mut it.window),
        try_extreme_values(&sim, |it| &mut it.next_id),
        try_extreme_values(&sim, |it| &mut it.tug),
        try_extreme_values(&sim, |it| &mut it.entities),
        try_extreme_values(&sim, |it| &mut it.ring),
        try_extreme_values(&sim, |it| &mut it.factory),
        try_extreme_values(&sim, |it| &mut it.alarm),
        try_extreme_values(&sim, |it| &mut it.leviathan),
        try_extreme_values(&sim, |it| &mut it.progress),
    ];
    assert!(tallies.iter().all(|[refused, played]| *refused > 0 && *played > 0), "{tallies:?}");
}

#[test]
fn what_no_game_could_have_made_is_damage() {
    let sim = busy_world();
    let changes: [fn(&mut Snapshot); 6] = [
        |it| it.entities[0].pose.at.y = f32::NAN,
        |it| it.tug.heading = f32::NAN,
        |it| it.entities.push(it.entities[0].clone()),
        |it| it.prefabs.truncate(1),
        |it| it.entities.iter_mut().find_map(|entity| entity.swing.as_mut()).unwrap().period = 0,
        |it| {
            let cube = it.entities.iter().find(|entity| entity.cube.is_some()).unwrap().clone();
            let ids = it.next_id.0..it.next_id.0 + 5000;
            it.next_id.0 = ids.end;
            it.entities.extend(ids.map(|id| EntityData { id: Id(id), ..cube.clone() }));
        },
    ];
    for (nth, change) in changes.into_iter().enumerate() {
        let mut snapshot = sim.snapshot();
        change(&mut snapshot);
        assert!(matches!(Sim::restore(sim.catalog().clone(), snapshot), Err(RestoreError::Damaged(_))), "change {nth}");
    }
}

#[test]
fn a_payload_that_claims_a_huge_list_or_nests_without_end_is_damage() {
    let catalog = world("").catalog().clone();
    for payload in [b"\x81\xa6things\xdd\xff\xff\xff\xff".to_vec(), [&b"\x81\xa1x"[..], &[0x91; 100_000]].concat()] {
        assert!(matches!(Sim::from_payload(catalog.clone(), 1, &payload), Err(RestoreError::Damaged(_))));
    }
}

#[test]
fn a_hunter_that_no_longer_fits_its_prefab_comes_again() {
    let shorter = world(r#"Prefab(id: "leviathan", patch: true, serpent: (segments: 3)),"#);
    let mut sim = Sim::restore(shorter.catalog().clone(), busy_world().snapshot()).unwrap();
    sim.wait(1);
    assert_eq!(sim.leviathan().unwrap().spine.len(), 5);
}

#[test]
fn a_window_that_a_pack_has_resized_loses_and_doubles_nothing() {
    let (narrow, wide) = (world(""), world(r#"Tuning(id: "standard", patch: true, streaming: (window: 3)),"#));
    let entity_counts = |sim: &Sim| {
        (sim.count("tower"), sim.count("dock"), sim.factory().buildings_near(Tile { x: 0, z: 0 }, 999).count())
    };
    assert_ne!(entity_counts(&narrow), entity_counts(&wide));
    let widened = Sim::restore(wide.catalog().clone(), narrow.snapshot()).unwrap();
    let narrowed = Sim::restore(narrow.catalog().clone(), widened.snapshot()).unwrap();
    let again = Sim::restore(wide.catalog().clone(), narrowed.snapshot()).unwrap();
    assert_eq!([&widened, &narrowed, &again].map(entity_counts), [&wide, &narrow, &wide].map(entity_counts));
}

#[test]
fn a_frozen_world_stays_as_it_was_while_the_live_one_goes_on() {
    let mut sim = crate::sim::tests::shipped("foundry", 1);
    sim.put_tug(glam::Vec2::new(200.0, 0.0));
    sim.wait(200);
    let (frozen, then) = (sim.copy_for_save(), sim.copy_for_save().into_payload());
    let tiles = sim.factory().buildings().map(|it| crate::sim::Command::Demolish(it.tile)).step_by(3);
    sim.step(&Vec::from_iter(tiles));
    sim.wait(120);
    assert!(!sim.ring.stored.is_empty() && sim.copy_for_save().into_payload() != then);
    assert!(frozen.into_payload() == then);
}
