//! What the editor stops to ask.

use super::style;
use crate::content::{ChunkId, is_id};
use crate::editor::draft::NO_PACK;
use crate::editor::library::OWN;
use crate::editor::{Editor, Next};
use crate::ui::theme;
use egui::{Key, RichText, Ui};

pub enum Question {
    Unsaved(Next),
    /// The file has changed on disk under unsaved edits.
    Conflict(Next),
    NewChunk {
        id: String,
        base: String,
    },
}

/// The position of the one that was clicked.
fn buttons(ui: &mut Ui, names: &[&str]) -> Option<usize> {
    ui.add_space(8.0);
    let clicks = ui.horizontal(|ui| names.iter().map(|name| ui.button(*name).clicked()).collect::<Vec<_>>());
    clicks.inner.into_iter().position(|clicked| clicked)
}

impl Editor {
    pub(super) fn ask(&mut self, context: &egui::Context) {
        let Some(mut question) = self.question.take() else { return };
        let frame = style::side().inner_margin(18).stroke((1.0, theme::AMBER)).corner_radius(3.0);
        let asked = egui::Modal::new(egui::Id::unique("question")).frame(frame).show(context, |ui| {
            ui.set_width(420.0);
            match &mut question {
                Question::Unsaved(next) => self.ask_to_save(ui, next),
                Question::Conflict(next) => self.ask_whose(ui, next),
                Question::NewChunk { id, base } => self.ask_for_id(ui, id, base),
            }
        });
        if !asked.inner && !context.input(|input| input.key_pressed(Key::Escape)) {
            self.question = Some(question);
        }
    }

    /// Like the other two, true once it has been answered.
    fn ask_to_save(&mut self, ui: &mut Ui, next: &Next) -> bool {
        style::title(ui, &format!("{} has unsaved edits", self.bench.draft.id));
        let answer = if self.pack.is_some() {
            buttons(ui, &["Save", "Discard them", "Cancel"])
        } else {
            ui.label(NO_PACK);
            buttons(ui, &["Discard them", "Cancel"]).map(|nth| nth + 1)
        };
        match answer {
            Some(0) => self.save(false, next.clone()),
            Some(1) => self.go_on(next.clone()),
            _ => {}
        }
        answer.is_some()
    }

    fn ask_whose(&mut self, ui: &mut Ui, next: &Next) -> bool {
        style::title(ui, "The file has changed on disk");
        let path = self.bench.draft.file.as_ref().map(|file| file.path.display().to_string()).unwrap_or_default();
        ui.label(format!("Something else has changed {path} since the editor read it."));
        ui.label(style::dim("After a reload, Undo brings your edits back. Overwriting loses what is on disk."));
        let answer = buttons(ui, &["Reload theirs", "Overwrite with mine", "Not now"]);
        match answer {
            Some(0) => {
                let reloaded = self.bench.draft.reload(&self.library, self.pack.as_deref());
                self.notice.unless(reloaded);
            }
            Some(1) => self.save(true, next.clone()),
            _ => {}
        }
        answer.is_some()
    }

    fn ask_for_id(&mut self, ui: &mut Ui, id: &mut String, base: &mut String) -> bool {
        style::title(ui, "A new chunk");
        let catalog = self.library.catalog();
        let field =
            egui::TextEdit::singleline(id).hint_text("Its id, such as district.harbour").margin(egui::vec2(6.0, 4.0));
        let field = ui.add(field.desired_width(f32::INFINITY));
        let entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        if ui.memory(|memory| memory.focused().is_none()) {
            field.request_focus();
        }
        // What is only there to be extended has scenery, and nothing placed.
        let bases =
            catalog.chunks.iter().filter(|it| it.place.is_empty() && it.name.is_empty() && !it.id.starts_with(OWN));
        ui.horizontal_wrapped(|ui| {
            ui.label(style::dim("Floor and rims of"));
            bases.for_each(|chunk| drop(ui.radio_value(base, chunk.id.clone(), &chunk.id)));
        });
        let fault = if !id.is_empty() && !is_id(id) {
            "An id has only letters, digits, `.`, `_` and `-`."
        } else if ChunkId::named(catalog, id).is_some() || id.starts_with(OWN) {
            "That id is taken."
        } else {
            ""
        };
        ui.label(RichText::new(fault).color(theme::AMBER));
        let answer = buttons(ui, &["Make it", "Cancel"]);
        let made = (entered || answer == Some(0)) && fault.is_empty() && !id.is_empty();
        if made {
            self.leave_for(Next::Create { id: id.clone(), base: base.clone() });
        }
        made || answer == Some(1)
    }
}
