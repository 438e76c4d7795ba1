//! The blueprint library, and copying buildings. Copies go through the system's clipboard, so the latest always wins.

use super::prelude::*;
use crate::build_tools::{Action, Blueprint, LibraryEntry, Tool, Tools};

pub struct Blueprints {
    pub store: BlueprintStore,
    /// The store, as last listed.
    pub library: Vec<LibraryEntry>,
    /// The text of the build tools' own copy, if that was made in this world.
    pub copied_text: Option<String>,
}

impl Blueprints {
    pub fn copy(&mut self, sim: &Sim, tools: &Tools, clipboard: &mut Clipboard) -> Result<()> {
        let Some(blueprint) = Blueprint::of(sim, &tools.subject()) else { return Ok(()) };
        clipboard.set_text(self.copied_text.insert(blueprint.to_text(sim.catalog())).clone())
    }

    /// Picks up the blueprint on the system's clipboard, or else the tools' own copy.
    pub fn paste_action(&self, catalog: &Catalog, tools: &Tools, clipboard: &mut Clipboard) -> Result<Action> {
        // The own copy keeps its pins to buildings outside it, and follows a reload. Its text does neither.
        let own_text = self.copied_text.as_ref().filter(|_| tools.has_copy());
        match clipboard.text().filter(|text| Some(text) != own_text && Blueprint::is_in(text)) {
            Some(text) => Ok(Action::Take(Tool::Paste(Blueprint::from_text(catalog, &text)?))),
            None => Ok(Action::Paste),
        }
    }

    pub fn import(&mut self, catalog: &Catalog, clipboard: &mut Clipboard) -> Result<()> {
        let text = clipboard.text().with_context(|| catalog.tr("blueprint.empty-clipboard").to_owned())?;
        self.store.add(&Blueprint::from_text(catalog, &text)?.to_text(catalog)).map(drop)
    }

    pub fn relist(&mut self, catalog: &Catalog) -> Result<()> {
        self.store.list().map(|texts| self.library = LibraryEntry::list(catalog, texts))
    }
}
