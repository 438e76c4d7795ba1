//! Copying and pasting buildings and text. Both go through the system's clipboard, so the latest copy always wins.

use super::Game;
use crate::build_tools::{Action, Blueprint, Tool};
use anyhow::{Context, Result};

impl Game {
    pub(super) fn copy_text(&mut self, text: String) {
        if let Err(why) = self.clipboard.set_text(text) {
            self.ui.build_ui.note_failed_copy();
            self.warn(self.tr("notice.not-copied", &[("why", &why)]));
        }
    }

    pub(super) fn copy_buildings(&mut self) {
        let sim = &self.session.sim;
        if let Some(blueprint) = Blueprint::of(sim, &Blueprint::fitting(sim, &self.controller.tools.subject())) {
            let text = blueprint.to_text(sim.catalog());
            self.copied_text = Some(text.clone());
            self.copy_text(text);
        }
    }

    /// Takes the blueprint on the system's clipboard in hand, or else the tools' own copy.
    pub(super) fn paste_action(&mut self) -> Result<Action> {
        // The own copy keeps its pins to buildings outside it, and follows a reload. Its text does neither.
        let own_text = self.copied_text.as_ref().filter(|_| self.controller.tools.has_copy());
        match self.clipboard.text().filter(|text| Some(text) != own_text && Blueprint::is_in(text)) {
            Some(text) => Ok(Action::Take(Tool::Paste(Blueprint::from_text(self.session.sim.catalog(), &text)?))),
            None => Ok(Action::Paste),
        }
    }

    pub(super) fn import_blueprint(&mut self) -> Result<()> {
        let catalog = self.session.sim.catalog();
        let text = self.clipboard.text().with_context(|| catalog.tr("blueprint.empty-clipboard").to_owned())?;
        self.shelf.add(&Blueprint::from_text(catalog, &text)?.to_text(catalog)).map(drop)
    }
}
