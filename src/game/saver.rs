//! Writes the world's saves, on another thread: on request, from the timer, and on leaving.

use super::prelude::*;
use super::screens::Screens;
use super::world::ActiveWorld;
use std::sync::{Mutex, PoisonError};

pub struct Saver {
    pub folder: SaveFolder,
    /// What the saves of the world being played have in common.
    pub world_id: u64,
    /// Each write updates it, on its own thread.
    lineage: Arc<Mutex<Lineage>>,
    pub from_command_line: bool,
    pub was_loaded: bool,
    /// It was loaded while the same world was being played.
    pub is_retry: bool,
    /// The last write failed.
    pub is_failing: bool,
    writer: Writer<Slot>,
    /// Since the last autosave, paused or not.
    unsaved_seconds: f32,
    /// The session's count of changes at the last autosave.
    autosaved_changes: u64,
}

pub enum WorldSource {
    New,
    ScenarioFlag,
    Save { header: Header, by_flag: bool, has_losses: bool },
}

impl Saver {
    pub fn new(folder: SaveFolder) -> Saver {
        let world_id = saves::new_world();
        Saver {
            folder,
            world_id,
            lineage: Arc::new(Lineage::new(world_id).into()),
            from_command_line: false,
            was_loaded: false,
            is_retry: false,
            is_failing: false,
            writer: Writer::default(),
            unsaved_seconds: 0.0,
            autosaved_changes: 0,
        }
    }

    pub fn switch_world(&mut self, source: &WorldSource) {
        let (lineage, from_command_line) = match source {
            WorldSource::Save { header, by_flag, .. } => {
                let saves = self.folder.list();
                let is_known = saves.iter().any(|it| it.world() == Some(header.world));
                (Lineage::of(header, &saves), *by_flag && (header.from_command_line || !is_known))
            }
            _ => (Lineage::new(saves::new_world()), matches!(source, WorldSource::ScenarioFlag)),
        };
        self.was_loaded = matches!(source, WorldSource::Save { .. });
        self.is_retry = self.was_loaded && lineage.world == self.world_id;
        (self.world_id, self.from_command_line) = (lineage.world, from_command_line);
        (self.lineage, self.unsaved_seconds, self.autosaved_changes) = (Arc::new(lineage.into()), 0.0, 0);
    }

    pub fn branch(&self) -> u32 {
        self.lineage.lock().unwrap_or_else(PoisonError::into_inner).branch
    }

    /// This thread only copies the world.
    pub fn save(&mut self, slot: Slot, world: &ActiveWorld, screens: &mut Screens) {
        if !world.can_be_saved() {
            let key = if world.on_title { "notice.nothing-to-save" } else { "notice.contest-not-saved" };
            return screens.notify(world.catalog(), key);
        }
        let header = Header {
            from_command_line: self.from_command_line,
            owed_ticks: world.owed_ticks(),
            ..saves::header(&world.session.sim, self.world_id, slot.clone())
        };
        let (copy, folder, lineage) = (world.session.sim.copy_for_save(), self.folder.clone(), self.lineage.clone());
        self.writer.start(slot, move || {
            folder.write(header, &saves::pack(copy)?, &mut lineage.lock().unwrap_or_else(PoisonError::into_inner))
        });
    }

    /// Reports the writes that have finished, and autosaves if `seconds` more make one due.
    pub fn update(&mut self, world: &ActiveWorld, screens: &mut Screens, autosave_seconds: f32, seconds: f32) {
        while let Some((slot, outcome)) = self.writer.take_finished() {
            self.report(slot, outcome, world.catalog(), screens);
        }
        self.unsaved_seconds += seconds;
        let is_due = autosave_seconds > 0.0 && self.unsaved_seconds >= autosave_seconds;
        // A long pause must not rotate the earlier autosaves away for copies of one moment.
        let has_changed = world.session.changes() != self.autosaved_changes || self.is_failing;
        // A save that a list or a question names must stay what it is.
        let is_choosing = screens.question.is_some() || screens.save_list_kind().is_some();
        if is_due && has_changed && !is_choosing && world.can_be_saved() && self.writer.is_idle() {
            (self.unsaved_seconds, self.autosaved_changes) = (0.0, world.session.changes());
            self.save(Slot::Auto, world, screens);
        }
    }

    pub fn report(&mut self, slot: Slot, outcome: Result<()>, catalog: &Catalog, screens: &mut Screens) {
        self.is_failing = outcome.is_err();
        match (outcome, slot) {
            (Err(error), _) => screens.warn(catalog.tr_with("notice.not-saved", &[("why", &format!("{error:#}"))])),
            (Ok(()), Slot::Named(name)) => screens.ui.notify(catalog.tr_with("notice.saved", &[("name", &name)])),
            (Ok(()), Slot::Quick) => screens.notify(catalog, "notice.quick-saved"),
            (Ok(()), Slot::Auto | Slot::Leaving) => {}
        }
    }

    /// Blocks until every write has finished.
    pub fn wait(&mut self, catalog: &Catalog, screens: &mut Screens) {
        while let Some((slot, outcome)) = self.writer.wait() {
            self.report(slot, outcome, catalog, screens);
        }
    }

    pub fn save_and_wait(&mut self, world: &ActiveWorld, screens: &mut Screens) -> Result<()> {
        self.wait(world.catalog(), screens);
        if world.can_be_saved() && world.session.has_stepped() {
            self.save(Slot::Leaving, world, screens);
        }
        self.writer.wait().map_or(Ok(()), |(_, outcome)| outcome)
    }

    /// Before a device that has failed is dropped or opened again, since its driver may then end the process.
    pub fn save_before_recovery(&mut self, world: &ActiveWorld, screens: &mut Screens) {
        if !crash::is_mid_step() {
            let outcome = self.save_and_wait(world, screens);
            self.report(Slot::Leaving, outcome, world.catalog(), screens);
        }
    }
}
