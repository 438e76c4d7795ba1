//! The steps that can be undone and redone.

use super::chunk_edit::Selection;
use super::definition::DefinitionKey;
use crate::editor::prelude::*;

/// The oldest steps are forgotten once the history holds this much text.
const HISTORY_BYTES: usize = 64 << 20;

/// One file, as it was before a step.
#[derive(Clone)]
pub struct UndoState {
    pub path: PathBuf,
    pub text: Arc<str>,
    /// What the step changed, unless it came from the disk.
    pub subject: Option<DefinitionKey>,
    pub selection: Selection,
}

#[derive(Default)]
pub struct History {
    pub undo: Vec<UndoState>,
    pub redo: Vec<UndoState>,
    /// The drag that the last step came from, while it goes on.
    pub gesture: Option<egui::Id>,
}

impl History {
    pub fn remember(&mut self, state: UndoState) {
        let mut bytes = state.text.len();
        let too_old = self.undo.iter().rposition(|older| {
            bytes += older.text.len();
            bytes > HISTORY_BYTES
        });
        self.undo.drain(..too_old.map_or(0, |nth| nth + 1));
        self.undo.push(state);
        self.redo.clear();
    }

    /// Drops every step of one file.
    pub fn forget(&mut self, path: &Path) {
        [&mut self.undo, &mut self.redo].into_iter().for_each(|steps| steps.retain(|step| step.path != path));
    }

    /// The state that a drag of `subject` began from, if it is the one that goes on.
    pub fn start_of(&self, gesture: Option<egui::Id>, subject: &DefinitionKey) -> Option<&UndoState> {
        let goes_on = gesture.is_some() && gesture == self.gesture;
        self.undo.last().filter(|start| goes_on && start.subject.as_ref() == Some(subject))
    }
}
