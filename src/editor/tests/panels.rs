//! The panels, driven through their accessible labels.

use super::*;
use crate::draw::Quality;
use crate::editor::state::{Dialog, EditorRequest};
use crate::editor::widgets::{Viewport, style};
use crate::runner::args::ViewArgs;
use crate::runner::session::Session;
use crate::schedule::{self, Timings};
use crate::sim::{Command, StepKind};
use crate::view::FrameTime;
use egui::{Key, Modifiers};
use egui_kittest::{Harness, kittest::Queryable};

const SIZE: [f32; 2] = [1280.0, 720.0];
const YARD: &str =
    r#"[Prefab(id: "slab", parts: [(size: (24, 10, 24))]), Chunk(id: "yard", extends: "plaza", place: [])]"#;

/// The editor, with the world and the camera that its window would give it.
pub struct Desk {
    pub editor: Editor,
    pub session: Session,
    has_quit: bool,
}

impl Desk {
    pub fn viewport(&self) -> Viewport<'_> {
        Viewport { view: &self.session.view, size: SIZE.into() }
    }

    fn show(&mut self, ui: &mut egui::Ui) {
        for request in self.editor.take_requests() {
            match request {
                EditorRequest::Show(world) => self.session = world.session(self.session.view.settings),
                EditorRequest::Cheat(cheat) => self.session.step(StepKind::Paused, &[Command::Cheat(cheat)], true),
                _ => self.has_quit = true,
            }
        }
        let Session { sim, view, .. } = &mut self.session;
        self.editor.configure_view(&mut view.camera.debug);
        schedule::frame(sim, view, FrameTime::AFTER_TICK, None, |_| None, &mut Timings::default());
        crate::editor::panels::show(&mut self.editor, ui, sim, Viewport { view, size: SIZE.into() });
    }
}

pub fn harness_on(folder: &Folder, tab: &str) -> Harness<'static, Desk> {
    let (editor, mut settings) = (folder.editor(), ViewArgs::default().settings(Quality::Low));
    settings.size = SIZE.map(|it| it as u32);
    let desk = Desk { session: editor.preview().session(settings), editor, has_quit: false };
    // Some drop-down lists have no names.
    let builder = Harness::builder().with_size(SIZE).with_accessibility_check(false).with_max_steps(12);
    let mut harness =
        builder.with_context_setup(style::apply_style).build_ui_state(|ui, desk: &mut Desk| desk.show(ui), desk);
    click(&mut harness, tab);
    harness
}

fn harness(folder: &Folder) -> Harness<'static, Desk> {
    harness_on(folder, "CHUNKS")
}

/// The first with this label.
#[track_caller]
pub fn click(harness: &mut Harness<Desk>, label: &str) {
    harness.get_all_by_label(label).next().unwrap().scroll_to_me();
    harness.run();
    harness.get_all_by_label(label).next().unwrap().click();
    harness.run();
}

/// Replaces what a field holds.
#[track_caller]
pub fn enter(harness: &mut Harness<Desk>, label: &str, text: &str) {
    harness.get_by_label(label).focus();
    harness.run();
    harness.key_press_modifiers(Modifiers::COMMAND, Key::A);
    harness.event(egui::Event::Text(text.into()));
    harness.run();
    harness.key_press(Key::Enter);
    harness.run();
}

pub fn drag(harness: &mut Harness<Desk>, from: egui::Pos2, to: egui::Pos2) {
    harness.hover_at(from);
    harness.drag_at(from);
    [from.lerp(to, 0.5), to].into_iter().for_each(|at| harness.hover_at(at));
    harness.drop_at(to);
    harness.run();
}

pub fn on_screen(harness: &Harness<Desk>, point: [f32; 3]) -> egui::Pos2 {
    harness.state().viewport().point(point.into()).unwrap()
}

fn place_a_slab(harness: &mut Harness<Desk>) {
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
    assert!(!harness.state().editor.draft.is_dirty());
}

#[test]
fn closing_with_unsaved_edits_asks_first() {
    let folder = Folder::with(YARD);
    let mut harness = harness(&folder);
    place_a_slab(&mut harness);
    for (answer, quits) in [("Cancel", false), ("Discard them", true)] {
        harness.key_press_modifiers(Modifiers::COMMAND, Key::Q);
        harness.run();
        assert!(matches!(harness.state().editor.dialog, Some(Dialog::Unsaved)));
        click(&mut harness, answer);
        assert_eq!(harness.state().has_quit, quits);
    }
    assert_eq!(folder.text(), YARD);
}

#[test]
fn an_error_in_the_pack_is_shown_until_it_is_fixed() {
    let folder = Folder::with(YARD);
    let mut harness = harness(&folder);
    for (text, is_shown) in [("[Prefab(heigth: 1)]", true), (YARD, false)] {
        fs::write(folder.file(), text).unwrap();
        harness.state_mut().editor.reload(folder.load());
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
    for (line, labels) in [
        (0, &["Add a field to .", "Add recipe", "Pick recipe", "ingots "][..]),
        (1, &["Add a field to .", "Add link", "Add to filter", "filter.1"]),
    ] {
        harness.state_mut().editor.draft.selection = [line].into();
        harness.run();
        labels.iter().for_each(|label| click(&mut harness, label));
    }
    enter(&mut harness, "Search the choices", "tar");
    enter(&mut harness, "link.0", "64");
    click(&mut harness, "Save");
    for line in [r#"(prefab: "smelter", recipe: "ingots")"#, r#"link: (64, 0), filter: ["ore", "tar"])"#] {
        assert!(folder.text().contains(line), "{}", folder.text());
    }
}

#[test]
fn the_inspector_changes_all_of_the_selected_lines_and_only_the_number_that_is_typed() {
    let place = r#"(prefab: "lamp", at: (1, 2.50)), (prefab: "lamp", at: (3, 4)), (prefab: "lamp", at: (5, 6))"#;
    let folder = Folder::with(format!(r#"[Chunk(id: "yard", extends: "plaza", place: [{place}])]"#));
    let mut harness = harness(&folder);
    harness.state_mut().editor.draft.selection = [0, 1].into();
    harness.run();
    enter(&mut harness, "at.0", "9");
    click(&mut harness, "Save");
    assert!(folder.text().contains(&place.replace("(1,", "(9,").replace("(3,", "(9,")), "{}", folder.text());
}

#[test]
fn a_built_in_definition_is_patched_and_reset_and_a_fault_shows_until_it_is_undone() {
    let folder = Folder::with("[]");
    let mut harness = harness_on(&folder, "ALL KINDS");
    enter(&mut harness, "Filter the fields", "boost_speed");
    enter(&mut harness, "tug.boost_speed", "55,5");
    click(&mut harness, "Save");
    let patch =
        "[\n    Tuning(\n        id: \"standard\", patch: true,\n        tug: (boost_speed: 55.5),\n    ),\n]\n";
    assert_eq!(fs::read_to_string(folder.root().join("prefabs/standard.ron")).unwrap(), patch);
    click(&mut harness, "Reset tug.boost_speed");
    assert!(!harness.state().editor.draft.content.is_in_pack("Tuning", "standard"));

    ["Kind", "Material "].into_iter().for_each(|label| click(&mut harness, label));
    let before = harness.state().editor.draft.content.catalog.clone();
    enter(&mut harness, "strength", "0.5");
    harness.get_by_label_contains("The pack has 1 fault");
    assert!(Arc::ptr_eq(&before, &harness.state().editor.draft.content.catalog));
    click(&mut harness, "Undo");
    assert!(harness.query_by_label_contains("The pack has").is_none());
}

#[test]
fn an_area_is_drawn_resized_moved_and_named_and_a_trigger_is_given_it() {
    let folder =
        Folder::with(r#"[Chunk(id: "yard", extends: "plaza", place: [(prefab: "lamp", name: "post", at: (90, 90))])]"#);
    let mut harness = harness(&folder);
    click(&mut harness, "Draw an area");
    // A new one, then a corner, then a side's line.
    for ends in [[(-20.0, -10.0), (20.0, 30.0)], [(20.0, 30.0), (60.0, 50.0)], [(0.0, -10.0), (-8.0, -16.0)]] {
        let [from, to] = ends.map(|(x, z)| on_screen(&harness, [x, 0.0, z]));
        drag(&mut harness, from, to);
    }
    enter(&mut harness, "name", "gate");
    harness.key_press(Key::Escape);
    harness.run();
    for label in [
        "Add a field to .",
        "Add triggers",
        "Add a field to .triggers.0.when",
        "Add enters",
        "Pick triggers.0.when.enters",
        "gate ",
    ] {
        click(&mut harness, label);
    }
    ["Add a field to .triggers.0.then.0", "Add remove"].into_iter().for_each(|label| click(&mut harness, label));
    enter(&mut harness, "triggers.0.then.0.remove", "post");
    harness.state_mut().editor.draft.selection = [0].into();
    harness.key_press(Key::ArrowRight);
    harness.run();
    click(&mut harness, "Save");
    let text = text::splice::on_one_line(&folder.text());
    for wanted in [
        r#"place: [(prefab: "lamp", name: "post", at: (92, 90))]"#,
        r#"areas: [(name: "gate", at: (12, 14), size: (80, 60))]"#,
        r#"triggers: [(id: "new-1", when: (enters: "gate"), then: [(remove: "post")])]"#,
    ] {
        assert!(text.contains(wanted) && folder.load().is_ok(), "{text}");
    }
}

#[test]
fn a_new_definition_is_made_from_the_dialog_and_a_field_explains_itself() {
    let folder = Folder::with("[]");
    let mut harness = harness_on(&folder, "PREFABS");
    ["New…", "New kind", "Material "].into_iter().for_each(|label| click(&mut harness, label));
    enter(&mut harness, "Such as harbour.crane", "brick");
    ["glints", "Add a field to .", "Add colour"].into_iter().for_each(|label| click(&mut harness, label));
    enter(&mut harness, "colour", "9a5a44");
    enter(&mut harness, "density", "1e9");
    let (draft, key) = (&harness.state().editor.draft, DefinitionKey::new("Material", "brick"));
    assert_eq!(written(draft, &key), r##"Material(id: "brick", glints: true, colour: "#9a5a44", density: 100000)"##);
    assert!(draft.faults.is_none());

    harness.hover_at(harness.get_by_label("density").rect().left_center() - egui::vec2(60.0, 0.0));
    harness.run_steps(8);
    harness.get_by_label("In kilograms a cubic metre.");
    harness.get_by_label("From 1 to 100000 (whole number)");
}
