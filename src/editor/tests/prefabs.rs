//! The prefab editor's picture: picking, gizmos, models and load.

use super::panels::{Desk, click, drag, enter, harness_on, on_screen};
use super::*;
use crate::editor::prefab::{Handle, ItemKind, standing_pieces};
use crate::sim::StepKind;
use egui::{Key, Pos2};
use egui_kittest::Harness;
use glam::Vec3;

const HUT: &str = r#"[
    Prefab(
        id: "hut",
        parts: [
            (at: (0, 2.0, 0), size: (8, 4, 8)), // The walls
            (shape: Cone, at: (0, 6, 0), size: (4, 4, 4)),
        ],
    ),
]"#;
const MODEL: &[u8] = include_bytes!("../../../tests/fixtures/blender-default.glb");

fn click_on(harness: &mut Harness<Desk>, point: [f32; 3]) {
    let at = on_screen(harness, point);
    drag(harness, at, at);
}

/// A point on the line that a handle is drawn as.
fn handle(harness: &Harness<Desk>, wanted: Handle, nth: usize) -> Pos2 {
    let handles = harness.state().editor.prefab.gizmo(Vec3::ZERO).unwrap().handles(harness.state().viewport());
    handles.into_iter().find(|(handle, _)| *handle == wanted).unwrap().1[nth]
}

fn save_and_read(harness: &mut Harness<Desk>, folder: &Folder) -> String {
    click(harness, "Save");
    folder.text()
}

#[test]
fn a_part_is_picked_moved_turned_and_scaled_by_its_handles_and_each_drag_is_one_step() {
    let folder = Folder::with(HUT);
    let mut harness = harness_on(&folder, "PREFABS");
    click_on(&mut harness, [0.0, 7.0, 0.0]);
    assert_eq!(harness.state().editor.prefab.selection, [(ItemKind::Part, 1)].into());

    let (from, metre) = (
        handle(&harness, Handle::Arrow(1), 0),
        on_screen(&harness, [0.0, 7.0, 0.0]) - on_screen(&harness, [0.0, 6.0, 0.0]),
    );
    drag(&mut harness, from + metre / 2.0, from + metre * 1.55);
    assert_eq!(save_and_read(&mut harness, &folder), HUT.replace("(0, 6, 0)", "(0, 7, 0)"));

    click(&mut harness, "Turn");
    let [from, to] = [3, 9].map(|nth| handle(&harness, Handle::Ring(2), nth));
    drag(&mut harness, from, to);
    assert!(save_and_read(&mut harness, &folder).contains("size: (4, 4, 4), turn: (0, 0, 45))"), "{}", folder.text());

    click(&mut harness, "Scale");
    let from = handle(&harness, Handle::Scale, 0);
    drag(&mut harness, from, from + egui::vec2(84.0, -84.0));
    let [root, tip] = [0, 1].map(|nth| handle(&harness, Handle::Stretch(2), nth));
    drag(&mut harness, tip, tip.lerp(root, 0.305));
    assert!(save_and_read(&mut harness, &folder).contains("size: (8, 8, 6)"), "{}", folder.text());

    (0..4).for_each(|_| click(&mut harness, "Undo"));
    assert_eq!(save_and_read(&mut harness, &folder), HUT);
}

#[test]
fn a_tab_key_does_not_leave_a_handle_held() {
    let folder = Folder::with(HUT);
    let mut harness = harness_on(&folder, "PREFABS");
    click_on(&mut harness, [0.0, 7.0, 0.0]);
    let at = handle(&harness, Handle::Arrow(1), 0).lerp(handle(&harness, Handle::Arrow(1), 1), 0.5);
    harness.hover_at(at);
    harness.drag_at(at);
    harness.key_press(Key::F2);
    harness.step();
    assert!(harness.state().editor.prefab.held().is_some());
    harness.drop_at(at);
    harness.run();
    assert!(harness.state().editor.prefab.held().is_none());
}

#[test]
fn parts_are_added_duplicated_and_deleted() {
    let folder = Folder::with(HUT);
    let mut harness = harness_on(&folder, "PREFABS");
    ["Add…", "Sphere", "Duplicate"].into_iter().for_each(|label| click(&mut harness, label));
    harness.key_press(Key::PageUp);
    harness.run();
    ["parts 1", "Delete"].into_iter().for_each(|label| click(&mut harness, label));
    let ball = |y: f32| format!("(shape: Sphere, at: (0, {y}, 0), size: (2, 2, 2), colour: \"#8a8f98\"),");
    let wanted = HUT.replace(
        "(shape: Cone, at: (0, 6, 0), size: (4, 4, 4)),",
        &format!("{}\n            {}", ball(9.0), ball(9.5)),
    );
    assert_eq!(save_and_read(&mut harness, &folder), wanted);
}

#[test]
fn a_model_from_outside_is_copied_once_and_what_is_not_a_model_changes_nothing() {
    let (folder, outside) = (Folder::with(HUT), tempfile::tempdir().unwrap());
    let [model, broken, notes] = ["my héad.GLB", "broken.glb", "notes.txt"].map(|name| outside.path().join(name));
    [(&model, MODEL), (&broken, &MODEL[..99]), (&notes, b"")]
        .into_iter()
        .for_each(|(it, bytes)| fs::write(it, bytes).unwrap());
    let mut harness = harness_on(&folder, "PREFABS");
    for path in [broken, notes, outside.path().join("gone.glb")] {
        let editor = &mut harness.state_mut().editor;
        assert!(!editor.add_model(&path) && !editor.draft.is_dirty() && !folder.root().join("models").exists());
    }
    click(&mut harness, "Model…");
    enter(&mut harness, "Its path", &format!("'{}'", model.display()));
    let (editor, copy) = (&mut harness.state_mut().editor, folder.root().join("models/my héad.GLB"));
    assert!(editor.add_model(&model) && editor.add_model(&copy) && editor.draft.faults.is_none());
    assert_eq!(assets_in(folder.root()), std::slice::from_ref(&copy));
    assert!(editor.prefab.selected().all(|item| item.bounds.max.y > 2.9));
    assert_eq!(save_and_read(&mut harness, &folder).matches(r#"(model: "../models/my héad.GLB")"#).count(), 3);

    fs::write(&copy, "another").unwrap();
    assert_eq!(import_model(folder.root(), &model).unwrap(), folder.root().join("models/my héad-2.GLB"));
    assert_eq!(fs::read(copy).unwrap(), b"another");
}

#[test]
fn a_gltf_file_brings_its_buffer() {
    let (folder, outside) = (Folder::with(HUT), tempfile::tempdir().unwrap());
    let glb = gltf::Glb::from_slice(MODEL).unwrap();
    let mut json: serde_json::Value = serde_json::from_slice(&glb.json).unwrap();
    json["buffers"][0]["uri"] = "my%20data.bin".into();
    fs::write(outside.path().join("head.gltf"), json.to_string()).unwrap();
    fs::write(outside.path().join("my data.bin"), glb.bin.unwrap()).unwrap();
    let mut editor = folder.editor();
    assert!(editor.add_model(&outside.path().join("head.gltf")) && editor.draft.faults.is_none());
    assert_eq!(
        assets_in(folder.root()),
        ["head.gltf", "my data.bin"].map(|it| folder.root().join("models/head").join(it))
    );
}

#[test]
fn a_structure_shows_its_load_and_falls_when_its_foot_is_knocked_out() {
    let folder = Folder::with(
        r#"[Material(id: "m", density: 1000), Prefab(id: "z", extends: "cube", made_of: (columns: "m")),
        Prefab(id: "post", structure: [(kind: Column, cube: "z", at: (0, 2, 0), size: (2, 4, 2), count: 4, step: (0, 4, 0))])]"#,
    );
    let mut harness = harness_on(&folder, "PREFABS");
    let loads = |harness: &Harness<Desk>| {
        Vec::from_iter(standing_pieces(&harness.state().session.sim).iter().map(|it| it.1.kilograms))
    };
    click(&mut harness, "Load");
    assert_eq!(loads(&harness), [64_000, 48_000, 32_000, 16_000]);
    click(&mut harness, "Break");
    click_on(&mut harness, [0.0, 6.0, 0.0]);
    (0..10).for_each(|_| harness.state_mut().session.step(StepKind::Full, &[], true));
    assert!(loads(&harness).len() <= 1 && !harness.state().editor.draft.is_dirty());
    click(&mut harness, "Reset");
    harness.step();
    assert_eq!(loads(&harness).len(), 4);
}

#[test]
fn a_piece_can_be_moved_through_a_fault_and_its_outline_follows() {
    let folder = Folder::with(
        r#"[Prefab(id: "post", structure: [(kind: Column, cube: "cube", at: (0, 2, 0), size: (4, 4, 4))])]"#,
    );
    let mut harness = harness_on(&folder, "PREFABS");
    click(&mut harness, "structure 0");
    for (key, height, has_fault) in [(Key::PageUp, 2.5, true), (Key::PageDown, 2.0, false)] {
        harness.key_press(key);
        harness.run();
        let editor = &harness.state().editor;
        assert_eq!((editor.prefab.items[0].pose.at.y, editor.draft.faults.is_some()), (height, has_fault));
    }
}
