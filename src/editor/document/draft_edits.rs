//! The edits that can be made to a draft. Each changes one file, and is one step of its history.

use super::chunk_edit::{ChunkEdit, Selection};
use super::definition::{DefinitionKey, is_bare_patch};
use super::draft::{Draft, OnFault};
use super::field_edit::{FieldEdit, Operation};
use super::files::{EMPTY_FILE, EditedFile};
use super::history::UndoState;
use super::pack_content::EDITOR_PREFIX;
use super::starter::required_fields;
use super::text::splice::{self, Indents};
use super::text::{is_balanced, quoted};
use super::value::Step;
use crate::content::is_id;
use crate::content::syntax::items;
use crate::editor::prelude::*;
use anyhow::{anyhow, ensure};

impl Draft {
    /// The file that holds a definition; or the one that its first edit would make.
    pub fn path_of(&self, key: &DefinitionKey) -> PathBuf {
        let written = self.content.find(key.kind.name, &key.id).and_then(|it| it.source.file.clone());
        let folder = self.pack.clone().unwrap_or_default().join(key.folder());
        written.unwrap_or_else(|| self.files.fresh_path(&folder, &key.id))
    }

    /// Lets `change` rewrite a definition's file. Edits of one `gesture` each replace the last, and are one step.
    fn change_file(
        &mut self,
        key: &DefinitionKey,
        (gesture, on_fault): (Option<egui::Id>, OnFault),
        change: impl FnOnce(&mut String, &mut Selection) -> Result<()>,
    ) -> Result<()> {
        let (start, mut files) = (self.history.start_of(gesture, key).cloned(), self.files.clone());
        let path = start.as_ref().map_or_else(|| self.path_of(key), |start| start.path.clone());
        let source = self.saved.find(key.kind.name, &key.id).map(|it| &it.source).filter(|it| it.file.is_some());
        let on_disk =
            || EditedFile::as_on_disk(source.filter(|it| it.file.as_ref() == Some(&path)).map(|it| (*it.text).into()));
        let file = files.0.entry(path.clone()).or_insert_with(on_disk);
        let now =
            UndoState { path, text: file.text.clone(), subject: Some(key.clone()), selection: self.selection.clone() };
        ensure!(is_balanced(&now.text), "{} has a bracket or a quote that is not closed", now.path.display());
        let before = start.as_ref().unwrap_or(&now);
        let (mut text, mut selection) = (before.text.to_string(), before.selection.clone());
        change(&mut text, &mut selection).with_context(|| format!("cannot change {}", now.path.display()))?;
        ensure!(is_balanced(&text), "that has a bracket or a quote that is not closed");
        if *text != *now.text {
            file.text = text.into();
            self.load(files, &self.chunk_key().id, on_fault)?;
            if start.is_none() {
                self.history.remember(now);
                self.history.gesture = gesture;
            }
        }
        self.selection = selection;
        Ok(())
    }

    /// `change` is given the definition and what it inherits. A built-in one is first written into the pack.
    fn change_definition(
        &mut self,
        key: &DefinitionKey,
        how: (Option<egui::Id>, OnFault),
        change: impl FnOnce(&mut String, Option<&str>, &Indents, &mut Selection),
    ) -> Result<()> {
        let content = self.content.clone();
        let listed = content.built_in(key.kind.name, &key.id).or(content.find(key.kind.name, &key.id));
        let listed = listed.with_context(|| format!("there is no {} `{}`", key.kind.word, key.id))?;
        self.change_file(key, how, |file, selection| {
            let mut text = file.clone();
            if key.find_in(&text).is_none() {
                fill_empty_file(&mut text, key.overriding_text(listed))?;
            }
            let span = key.find_in(&text).with_context(|| format!("it has no {} `{}`", key.kind.word, key.id))?;
            let (before, indents) = (text[span.clone()].to_owned(), Indents::of_definition(&text, span.start));
            let mut after = before.clone();
            change(&mut after, content.inherited(key, &before).as_deref(), &indents, selection);
            if after != before {
                text.replace_range(span, &after);
                if is_bare_patch(&after) {
                    remove_definition(&mut text, key);
                }
                *file = text;
            }
            Ok(())
        })
    }

    /// An edit of the open chunk's lines. One that the game would refuse is refused.
    pub fn apply(&mut self, edit: &ChunkEdit, gesture: Option<egui::Id>) -> Result<()> {
        let key = self.chunk_key();
        self.change_definition(&key, (gesture, OnFault::Refuse), |definition, inherited, indents, selection| {
            *selection = edit.apply(definition, inherited, &key.kind.fields, indents, selection);
        })
    }

    /// The edits are one step. Any fault that they cause is kept in `faults`.
    pub fn edit(&mut self, key: &DefinitionKey, edits: &[FieldEdit], gesture: Option<egui::Id>) -> Result<()> {
        self.change_definition(key, (gesture, OnFault::Show), |definition, inherited, indents, _| {
            edits.iter().for_each(|edit| edit.apply(definition, inherited, &key.kind.fields, indents));
        })
    }

    /// Why a new definition cannot have this key.
    pub fn refusal_of(&self, key: &DefinitionKey) -> Option<&'static str> {
        let is_taken = self.content.find(key.kind.name, &key.id).is_some() || key.id.starts_with(EDITOR_PREFIX);
        let misspelt = (!is_id(&key.id)).then_some("An id has 1 to 100 letters, digits, `.`, `_` and `-`.");
        misspelt.or(is_taken.then_some("That id is taken."))
    }

    /// In a file of its own. Without a `parent` to extend, it has a first value in each required field.
    pub fn create(&mut self, key: &DefinitionKey, parent: Option<&str>) -> Result<()> {
        self.refusal_of(key).map_or(Ok(()), |why| Err(anyhow!(why)))?;
        let text = match parent {
            Some(parent) => key.file_text(&format!(" extends: {},", quoted(parent)), &[]),
            None => key.file_text("", &required_fields(&self.content, key.kind.own_fields())),
        };
        self.change_file(key, (None, OnFault::Show), |file, _| fill_empty_file(file, text))
    }

    /// Takes it out of the pack. Where that patched or replaced a built-in one, the original is back.
    pub fn delete(&mut self, key: &DefinitionKey) -> Result<()> {
        self.change_file(key, (None, OnFault::Show), |file, _| {
            remove_definition(file, key);
            Ok(())
        })
    }

    /// An id that has been saved goes into `was`, so that saves and other definitions still find it.
    pub fn rename(&mut self, key: &DefinitionKey, id: &str) -> Result<DefinitionKey> {
        let renamed = DefinitionKey { id: id.into(), ..*key };
        ensure!(
            self.content.built_in(key.kind.name, &key.id).is_none(),
            "A built-in id stays. New makes one that extends it"
        );
        self.refusal_of(&renamed).map_or(Ok(()), |why| Err(anyhow!(why)))?;
        let was = self.content.value_of(key).and_then(|it| it.get::<Vec<String>>("was")).unwrap_or_default();
        let is_saved = self.saved.find(key.kind.name, &key.id).is_some();
        let was = was.iter().filter(|old| *old != id).chain(is_saved.then_some(&key.id));
        let was = Vec::from_iter(was.map(|old| quoted(old))).join(", ");
        let was = if was.is_empty() { Operation::Reset } else { Operation::Set(format!("[{was}]")) };
        let edits = [("id", Operation::Set(quoted(id))), ("was", was)];
        let was_open = *key == self.chunk_key();
        self.edit(key, &edits.map(|(name, operation)| FieldEdit::new(&[Step::Field(name)], operation)), None)?;
        if was_open { self.open_chunk(id).map(|()| renamed) } else { Ok(renamed) }
    }
}

fn fill_empty_file(file: &mut String, text: String) -> Result<()> {
    ensure!(items(file).is_empty(), "it holds other definitions, which would be lost");
    *file = text;
    Ok(())
}

fn remove_definition(file: &mut String, key: &DefinitionKey) {
    let found = key.find_in(file).and_then(|span| items(file).iter().position(|it| *it == span));
    splice::remove(file, |nth| Some(nth) == found);
    if file.split_whitespace().eq(["[", "]"]) {
        *file = EMPTY_FILE.into();
    }
}
