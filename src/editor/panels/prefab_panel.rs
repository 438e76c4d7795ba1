//! The panel beside a prefab: the list of its items, and below that the inspector.

use crate::content::{PieceKind, ValueType};
use crate::editor::document::{DefinitionKey, Draft, text::format_number};
use crate::editor::inspector::{Inspected, inspect};
use crate::editor::prefab::{ItemKind, NewItem, PrefabTools, path_of};
use crate::editor::prelude::*;
use crate::editor::state::{Dialog, Editor};
use crate::editor::widgets::style;

/// The share of the panel's height that the list of items starts with.
const ITEMS_SHARE: f32 = 0.3;

/// Returns a definition that is to be shown.
pub fn show(editor: &mut Editor, ui: &mut Ui) -> Result<Option<DefinitionKey>> {
    style::list_panel(ui, "items", ITEMS_SHARE, |ui| {
        let outcome = ui.horizontal(|ui| buttons(editor, ui)).inner;
        if items(&mut editor.prefab, ui) {
            editor.frame_prefab();
        }
        outcome
    })?;
    let tools = &editor.prefab;
    let kind = tools.selection.first().map(|id| id.0);
    if tools.selection.iter().any(|id| Some(id.0) != kind) {
        ui.label(style::dim("These are of several kinds. They can be moved, turned and scaled together."));
        return Ok(None);
    }
    let selected = Vec::from_iter(tools.selection.iter().copied().map(path_of));
    match (tools.selected().next(), selected.len()) {
        (Some(item), 1) if item.id.0 == ItemKind::Collider => style::title(ui, "collider"),
        (Some(item), 1) => style::title(ui, &format!("{} {}: {}", item.id.0.field(), item.id.1, item.label)),
        (Some(item), count) => style::title(ui, &format!("{count} of its {}", item.id.0.field())),
        (None, _) => {}
    }
    inspect(ui, &mut editor.draft, Inspected::new(&tools.key, &selected))
}

fn buttons(editor: &mut Editor, ui: &mut Ui) -> Result<()> {
    let (tools, draft) = (&mut editor.prefab, &mut editor.draft);
    let new = ui.menu_button("Add…", |ui| add_menu(ui, tools, draft)).inner.flatten();
    if ui.button("Model…").on_hover_text("Adds a .glb or .gltf file. Or drop one on the window").clicked() {
        editor.dialog = Some(Dialog::Model { path: String::new() });
    }
    let has_selection = !tools.selection.is_empty();
    let mut button =
        |name, key| ui.add_enabled(has_selection, Button::new(name)).on_hover_text(style::keys(key)).clicked();
    match (new, button("Duplicate", "Ctrl+D"), button("Delete", "Delete")) {
        (Some(new), ..) => tools.add(draft, new).map(|()| editor.viewer.frame(&draft.content, None)),
        (_, true, _) => tools.duplicate(draft),
        (.., true) => tools.delete(draft),
        _ => Ok(()),
    }
}

fn add_menu(ui: &mut Ui, tools: &PrefabTools, draft: &Draft) -> Option<NewItem> {
    let has = |kind| tools.items.iter().any(|it| it.id.0 == kind);
    let field = |name| tools.key.kind.fields.iter().find(|it| it.name == name);
    let shape = field("parts").and_then(|it| it.value.record()?.field("shape"));
    let shapes = if let Some(ValueType::Word(words)) = shape.map(|it| &it.value) { *words } else { &[] };
    let mut chosen = None;
    let mut offer = |ui: &mut Ui, words: &str, meaning: &str, is_possible: bool, new: NewItem| {
        let is_possible = is_possible && draft.content.find("Prefab", &tools.key.id).is_some();
        chosen = ui
            .add_enabled(is_possible, Button::new(words))
            .on_hover_text(meaning.trim())
            .clicked()
            .then_some(new)
            .or(chosen);
    };
    ui.spacing_mut().item_spacing.y = 1.0;
    style::heading(ui, "A part");
    shapes.iter().for_each(|(shape, meaning)| offer(ui, shape, meaning, true, NewItem::Shape(shape)));
    style::heading(ui, "A piece of a structure");
    let meaning = |kind: ItemKind| field(kind.field()).map_or("", |it| it.meaning);
    for kind in [PieceKind::Column, PieceKind::Slab, PieceKind::Panel] {
        offer(ui, &format!("{kind:?}"), meaning(ItemKind::Piece), !has(ItemKind::Storey), NewItem::Piece(kind));
    }
    style::heading(ui, "Others");
    for (words, kind, is_possible) in [
        ("Storey", ItemKind::Storey, !has(ItemKind::Piece)),
        ("Another prefab", ItemKind::Child, true),
        ("Emitter", ItemKind::Emitter, true),
        ("Collider", ItemKind::Collider, !has(ItemKind::Collider)),
    ] {
        offer(ui, words, meaning(kind), is_possible, NewItem::Other(kind));
    }
    chosen
}

/// True if one was double-clicked.
fn items(tools: &mut PrefabTools, ui: &mut Ui) -> bool {
    let (mut clicked, mut frames, first) = (None, false, tools.selection.first().copied());
    // The list follows what is picked in the picture.
    let memory = egui::Id::unique("followed item");
    let has_changed = ui.data(|data| data.get_temp(memory)) != Some(first);
    ui.data_mut(|data| data.insert_temp(memory, first));
    egui::ScrollArea::vertical().id_salt(("items", &tools.key.id)).auto_shrink(false).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        if style::row(ui, first.is_none(), "The whole prefab", "").clicked() {
            clicked = Some(None);
        }
        for item in &tools.items {
            let (kind, nth) = item.id;
            let size =
                (item.bounds.half() * 2.0).to_array().map(|it| format_number((it * 10.0).round() / 10.0)).join(" × ");
            let copies = if item.poses.len() > 1 { format!("{} of ", item.poses.len()) } else { String::new() };
            let note = if kind == ItemKind::Emitter { String::new() } else { copies + &size };
            let place =
                if kind == ItemKind::Collider { kind.field().into() } else { format!("{} {nth}", kind.field()) };
            let row = style::row(ui, tools.selection.contains(&item.id), &format!("{place}: {}", item.label), &note);
            let row = row.accessible_name(place);
            if has_changed && first == Some(item.id) {
                row.scroll_to_me(None);
            }
            tools.hovered = row.hovered().then_some(item.id).or(tools.hovered);
            frames |= row.double_clicked();
            clicked = row.clicked().then_some(Some(item.id)).or(clicked);
        }
    });
    clicked.into_iter().for_each(|id| tools.select(id, ui.input(|it| it.modifiers.shift || it.modifiers.command)));
    frames
}
