//! The panels, driven through their accessible labels.

use super::*;
use crate::draw::Quality;
use crate::editor::state::{Dialog, EditorRequest};
use crate::editor::widgets::{Viewport, style};
use crate::runner::args::ViewArgs;
use crate::schedule::{self, Timings};
use crate::view::{FrameTime, View};
use egui::{Key, Modifiers};
use egui_kittest::{Harness, kittest::Queryable};

const SIZE: [f32; 2] = [1280.0, 720.0];
const YARD: &str =
    r#"[Prefab(id: "slab", parts: [(size: (24, 10, 24))]), Chunk(id: "yard", extends: "plaza", place: [])]"#;

/// On the chunk tab.
fn harness(folder: &Folder) -> Harness<'static, Editor> {
    let editor = folder.editor();
    let sim = editor.preview().world();
    let mut view = View::new(ViewArgs::default().settings(Quality::Low), &sim);
    let show = move |ui: &mut egui::Ui, editor: &mut Editor| {
        editor.configure_view(&mut view.camera.debug);
        schedule::frame(&sim, &mut view, FrameTime::AFTER_TICK, None, |_| None, &mut Timings::default());
        crate::editor::panels::show(editor, ui, &sim, Viewport { view: &view, size: SIZE.into() });
    };
    // The drop-down lists have no names.
    let builder = Harness::builder().with_size(SIZE).with_accessibility_check(false);
    let mut harness = builder.with_context_setup(style::apply_style).build_ui_state(show, editor);
    click(&mut harness, "CHUNKS");
    harness
}

#[track_caller]
fn click(harness: &mut Harness<Editor>, label: &str) {
    harness.get_by_label(label).click();
    harness.run();
}

fn place_a_slab(harness: &mut Harness<Editor>) {
    harness.get_by_label("slab ").click();
    harness.run();
    let centre = egui::Pos2::from(SIZE) / 2.0;
    harness.hover_at(centre);
    harness.drag_at(centre);
    harness.drop_at(centre);
    harness.key_press(Key::Escape);
    harness.run();
}

#[test]
fn a_prefab_is_picked_placed_turned_and_saved() {
    let folder = Folder::with(YARD);
    let mut harness = harness(&folder);
    place_a_slab(&mut harness);
    ["Turn", "Turn", "Undo", "Save"].into_iter().for_each(|label| click(&mut harness, label));
    assert!(folder.text().contains(r#"(prefab: "slab", at: (12, 16), turn: 15),"#), "{}", folder.text());
    assert!(!harness.state().tools.draft.is_dirty());
}

#[test]
fn closing_with_unsaved_edits_asks_first() {
    let folder = Folder::with(YARD);
    let mut harness = harness(&folder);
    place_a_slab(&mut harness);
    for (answer, quits) in [("Cancel", false), ("Discard them", true)] {
        harness.key_press_modifiers(Modifiers::COMMAND, Key::Q);
        harness.run();
        assert!(matches!(harness.state().dialog, Some(Dialog::Unsaved(_))));
        click(&mut harness, answer);
        assert_eq!(matches!(harness.state().requests[..], [EditorRequest::Quit]), quits);
    }
    assert_eq!(folder.text(), YARD);
}

#[test]
fn an_error_in_the_pack_is_shown_until_it_is_fixed() {
    let folder = Folder::with(YARD);
    let mut harness = harness(&folder);
    for (text, is_shown) in [("[Prefab(heigth: 1)]", true), (YARD, false)] {
        fs::write(folder.file(), text).unwrap();
        harness.state_mut().reload(folder.load());
        harness.run();
        assert_eq!(harness.query_by_label_contains("did you mean `height`?").is_some(), is_shown);
    }
}

#[test]
fn the_inspector_sets_a_recipe_a_link_and_a_filter() {
    let folder = Folder::with(
        r#"[Chunk(id: "yard", extends: "plaza", place: [(prefab: "smelter"), (prefab: "mast", at: (20, 4), filter: ["ore"])])]"#,
    );
    let mut harness = harness(&folder);
    for (line, label) in [(0, "ingots"), (1, "linked")] {
        harness.state_mut().tools.draft.selection = [line].into();
        harness.run();
        click(&mut harness, label);
    }
    let is_filter = |node: &egui_kittest::kittest::AccessKitNode| {
        node.role() == egui::accesskit::Role::TextInput && node.value().as_deref() == Some("ore")
    };
    harness.get_by(is_filter).focus();
    harness.run();
    harness.key_press_modifiers(Modifiers::COMMAND, Key::A);
    harness.run();
    harness.get_by(is_filter).type_text("ice, tar");
    harness.run();
    harness.key_press(Key::Enter);
    harness.run();
    click(&mut harness, "Save");
    for line in [r#"(prefab: "smelter", recipe: "ingots")"#, r#"link: (64, 0), filter: ["ice", "tar"])"#] {
        assert!(folder.text().contains(line), "{}", folder.text());
    }
}
