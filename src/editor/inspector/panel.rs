//! The inspector of a definition, or of some things in it: its title, its search, and making the edits.

use super::records::{Request, Rows};
use crate::content::syntax::tokens;
use crate::content::{FieldType, ValueType, is_id};
use crate::editor::document::text::parse;
use crate::editor::document::{DefinitionKey, Draft, FieldEdit, Operation, Step, assets_in, is_model, path_from};
use crate::editor::prelude::*;
use crate::editor::widgets::style;
use std::collections::BTreeSet;

pub struct Inspected<'a> {
    pub key: &'a DefinitionKey,
    /// The records in it that are shown, all of one type. With none, all of it is shown.
    pub selected: &'a [Vec<Step>],
    /// A text field, and what it can be.
    pub choices: Option<(&'static str, &'a [String])>,
    /// Lists that are edited in another way.
    pub hidden: &'a [&'static str],
}

impl<'a> Inspected<'a> {
    pub fn new(key: &'a DefinitionKey, selected: &'a [Vec<Step>]) -> Inspected<'a> {
        Inspected { key, selected, choices: None, hidden: &[] }
    }
}

/// Returns a definition that is to be shown in its place.
pub fn inspect(ui: &mut Ui, draft: &mut Draft, inspected: Inspected) -> Result<Option<DefinitionKey>> {
    let (Inspected { key, selected, choices, hidden }, content) = (inspected, draft.content.clone());
    let Some(definition) = content.value_of(key) else { return Ok(None) };
    if selected.is_empty() && title(ui, draft, key) {
        return draft.delete(key).map(|()| None);
    }
    let memory = egui::Id::unique(("field search", key.kind.name, selected.is_empty()));
    let mut search: String = ui.data(|data| data.get_temp(memory)).unwrap_or_default();
    style::text_box(ui, &mut search, "Filter the fields").accessible_name("Filter the fields");
    ui.data_mut(|data| data.insert_temp(memory, search.clone()));

    let (own, shared_draft) = (definition.text().unwrap_or_default(), &*draft);
    let suggest = |name: &str, kind: &ValueType| -> Option<Box<dyn Fn() -> Vec<String>>> {
        let wants_model = name == "model";
        match (kind, choices) {
            (_, Some((field, all))) if field == name && !all.is_empty() => Some(Box::new(|| all.to_vec())),
            (ValueType::Tag, _) if name != "id" => Some(Box::new(|| names_in(own))),
            (ValueType::Path, _) => Some(Box::new(move || files_for(shared_draft, key, wants_model))),
            _ => None,
        }
    };
    let (search, open_from) = (search.trim().to_lowercase(), usize::from(selected.is_empty()));
    let mut rows =
        Rows { content: &content, suggest: &suggest, search: &search, path: Vec::new(), open_from, request: None };
    egui::ScrollArea::vertical().id_salt((key.kind.name, &key.id, selected.len())).auto_shrink(false).show(ui, |ui| {
        ui.set_width(ui.available_width() - 6.0);
        ui.spacing_mut().item_spacing.y = 2.0;
        let (values, kinds): (Vec<_>, Vec<_>) =
            selected.iter().filter_map(|it| definition.at(&key.kind.fields, it)).unzip();
        if let Some(record) = kinds.first().and_then(|kind| kind.record()) {
            return rows.record(ui, record.fields(), &values);
        }
        let shown = Vec::from_iter(key.kind.own_fields().iter().filter(|it| !hidden.contains(&it.name)).cloned());
        rows.record(ui, &shown, std::slice::from_ref(&definition));
        style::heading(ui, "Definition");
        // Until a built-in one is edited, its patch is not there.
        let is_there = |it: &&FieldType| it.name != "patch" || content.is_in_pack(key.kind.name, &key.id);
        rows.record(
            ui,
            &Vec::from_iter(key.kind.header().iter().filter(is_there).cloned()),
            std::slice::from_ref(&definition),
        );
    });
    match rows.request {
        Some(Request::Open(other)) => Ok(Some(other)),
        Some(Request::Refuse(why)) => Err(anyhow::Error::msg(why)),
        Some(Request::Edit(edit, gesture)) if !selected.is_empty() => {
            draft.edit(key, &Vec::from_iter(selected.iter().map(|root| edit.under(root))), gesture).map(|()| None)
        }
        Some(Request::Edit(FieldEdit { path, operation: Operation::Set(id) }, _)) if path == [Step::Field("id")] => {
            draft.rename(key, &parse::<String>(&id).unwrap_or_default()).map(Some)
        }
        Some(Request::Edit(edit, gesture)) => draft.edit(key, &[edit], gesture).map(|()| None),
        None => Ok(None),
    }
}

/// Its id, and where it is written. True if it is to be taken out of the pack.
fn title(ui: &mut Ui, draft: &Draft, key: &DefinitionKey) -> bool {
    let Some(listed) = draft.content.find(key.kind.name, &key.id) else { return false };
    let (verb, hint) = match draft.content.built_in(key.kind.name, &key.id) {
        Some(_) => ("Revert", "Takes your changes out of the pack, and leaves the built-in one"),
        None => ("Delete it", "Takes it out of the pack"),
    };
    let mut deletes = false;
    ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            deletes = listed.source.file.is_some() && ui.button(verb).on_hover_text(hint).clicked();
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| style::title(ui, &key.id));
        });
    });
    let line = listed.source.text[..listed.range.start].matches('\n').count() + 1;
    let place = match &listed.source.file {
        Some(path) => format!(
            "{}:{line}",
            draft.pack.as_ref().and_then(|it| path.strip_prefix(it).ok()).unwrap_or(path).display()
        ),
        None if key.is("Chunk") => "Built in. An edit copies it into your pack".into(),
        None => "Built in. An edit writes a patch into your pack".into(),
    };
    ui.add(egui::Label::new(style::dim(place)).truncate()).on_hover_text(format!("{}:{line}", listed.source.path));
    deletes
}

/// What the definition calls its areas, placements, triggers and counters.
fn names_in(definition: &str) -> Vec<String> {
    let words = Vec::from_iter(tokens(definition).map(|token| &definition[token]));
    let names = words.windows(3).filter(|it| matches!(it[..2], ["name" | "id" | "counter", ":"])).skip(1);
    BTreeSet::from_iter(names.filter_map(|it| parse::<String>(it[2])).filter(|it| is_id(it))).into_iter().collect()
}

/// The pack's models, or else its other files, as the definition would name them.
fn files_for(draft: &Draft, key: &DefinitionKey, wants_model: bool) -> Vec<String> {
    let (file, assets) = (draft.path_of(key), draft.pack.iter().flat_map(|pack| assets_in(pack)));
    assets.filter(|it| is_model(it) == wants_model).map(|it| path_from(&file, &it)).collect()
}
