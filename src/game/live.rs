//! Play goes on while its content is edited: what is done with each save, good or broken.

use super::args::PlayArgs;
use super::content::Content;
use super::save_menus::Question;
use super::saving::Source;
use super::shaders::LiveShaders;
use super::{Game, TITLE_SCENARIO, renumber};
use crate::content::{Catalog, ScenarioId};
use crate::runner::args::DEFAULT_SEED;
use crate::runner::packs::find_scenario;
use crate::runner::saves;
use crate::sim::{Reloaded, Sim};
use crate::ui::{ErrorPanel, Menu};
use anyhow::Result;
use std::sync::Arc;

pub(super) struct Live {
    pub content: Content,
    pub shaders: Option<LiveShaders>,
    /// Why the world cannot take up the newest content.
    pub refusal: Option<String>,
    /// The title screen is standing in for the world that the command line asked for.
    pub awaits_world: bool,
    was_ever_good: bool,
    pub reloads: u64,
    pub errors: u64,
}

impl Live {
    pub fn new(content: Content, args: &PlayArgs) -> Live {
        let is_good = content.faults.is_none();
        content.faults.iter().for_each(|faults| tracing::warn!("{faults}"));
        Live {
            content,
            shaders: LiveShaders::of_checkout(&args.world.content),
            refusal: None,
            awaits_world: false,
            was_ever_good: is_good,
            reloads: 0,
            errors: u64::from(!is_good),
        }
    }

    /// What the window is to show of all this.
    pub fn trouble(&self) -> Option<ErrorPanel> {
        let trouble = |heading: &str, faults| Some(ErrorPanel { heading: heading.into(), faults });
        if let Some(faults) = &self.content.faults {
            let heading = "The content is broken. Until it is mended, the last that loaded stays in use.";
            trouble(heading, faults.0.iter().map(|fault| fault.rendered.clone()).collect())
        } else if let Some(refusal) = &self.refusal {
            let heading = match self.awaits_world {
                true => "The content loads, but the world that was asked for cannot be opened with it.",
                false => "This world cannot take up the new content. Put back what it uses, or start over.",
            };
            trouble(heading, vec![format!("error: {refusal}")])
        } else {
            let fault = self.shaders.as_ref()?.fault.clone()?;
            trouble("A shader is broken. Until it is mended, the last good ones stay in use.", vec![fault])
        }
    }

    /// A script that is watching must not take the stand-in content for the pack.
    pub fn verdict(&self, args: &PlayArgs) -> Result<()> {
        let is_watched = args.seconds.is_some() || args.output.report.is_some();
        match (&self.content.faults, &self.refusal) {
            (Some(faults), _) if is_watched && !self.was_ever_good => Err(faults.clone().into()),
            (None, Some(refusal)) if is_watched && self.awaits_world => Err(anyhow::anyhow!("{refusal}")),
            _ => Ok(()),
        }
    }

    fn refuse(&mut self, why: String) {
        tracing::warn!("{why}");
        (self.refusal, self.errors) = (Some(why), self.errors + 1);
    }
}

/// The world that the command line asks for, if it asks for one.
pub(super) fn asked_world(args: &PlayArgs, catalog: &Arc<Catalog>) -> Result<Option<(Sim, Source)>> {
    let world = &args.world;
    if let Some(saves::Save { sim, header, losses }) = saves::load_asked(catalog, world)? {
        return Ok(Some((sim, Source::Save { header, by_flag: true, has_losses: !losses.is_empty() })));
    }
    let scenario = world.scenario.as_deref().map(|id| find_scenario(catalog, id)).transpose()?;
    Ok(scenario.map(|it| (Sim::new(catalog.clone(), it, world.seed.unwrap_or(DEFAULT_SEED)), Source::ScenarioFlag)))
}

pub(super) fn title_world(catalog: &Arc<Catalog>, seed: u64) -> Sim {
    Sim::new(catalog.clone(), ScenarioId::named(catalog, TITLE_SCENARIO).unwrap_or_default(), seed)
}

impl Game {
    /// Call it between steps and frames.
    pub(super) fn follow_content(&mut self) {
        if self.on_title && self.live.content.take_mending() {
            self.open_packs();
        }
        let live = &mut self.live;
        if live.content.take_save() {
            match &live.content.faults {
                Some(faults) => {
                    tracing::warn!("{faults}");
                    live.errors += 1;
                }
                None => live.refusal = None,
            }
        }
        live.was_ever_good |= live.content.faults.is_none();
        if live.refusal.is_none() && !Arc::ptr_eq(&live.content.catalog, self.session.sim.catalog()) {
            self.take_up_content();
        }
    }

    fn take_up_content(&mut self) {
        let catalog = self.live.content.catalog.clone();
        let asked =
            (self.live.awaits_world && self.live.content.faults.is_none()).then(|| asked_world(&self.args, &catalog));
        let unopened = match asked.transpose().map(Option::flatten) {
            Ok(Some((sim, source))) => {
                self.live.reloads += 1;
                return self.enter(sim, source, false);
            }
            other => other.err(),
        };
        let (sim, kept) = match self.session.sim.reloaded(catalog.clone()) {
            Ok(Reloaded { sim, kept }) => (sim, kept),
            Err(_) if self.on_title => {
                let sim = title_world(&catalog, self.session.sim.seed());
                self.session.look_afresh(&sim);
                (sim, Vec::new())
            }
            Err(unfit) => return self.live.refuse(unfit.to_string()),
        };
        let before = self.session.replace_world(sim);
        self.live.reloads += 1;
        self.mend_indices(&before);
        unopened.into_iter().for_each(|error| self.live.refuse(format!("{error:#}")));
        if !self.on_title {
            self.ui.notify("Content reloaded".into());
            kept.into_iter().for_each(|chunk| self.tell_of_kept(chunk));
        }
    }

    fn tell_of_kept(&mut self, chunk: crate::sim::ChunkIndex) {
        let sim = &self.session.sim;
        let id = &sim.chunk_at(sim.origin().centre_of(chunk).x).id;
        self.ui.notify(format!(
            "Chunk {chunk} ({id}) has been changed in play, so it keeps its old layout. \
            The developer tools (F2) can reset it"
        ));
    }

    /// Everything outside the world that names a definition by its place in the catalog.
    fn mend_indices(&mut self, before: &Sim) {
        if matches!(self.saving.question, Some(Question::Leave(_) | Question::LoadWithout(_))) {
            self.back();
        }
        self.menu = self.menu.take().and_then(|menu| menu.reloaded(&|| self.title_menu()));
        let sim = &self.session.sim;
        if renumber::is_alike(before.catalog(), sim.catalog()) {
            return;
        }
        if renumber::carry_tools(&mut self.controller.tools, before, sim) {
            self.ui.notify("Definitions have come or gone, so what was built before cannot be undone".into());
        }
        self.ui.build_ui = Default::default();
        self.library.clear();
        self.catch_up.iter_mut().for_each(|catch_up| catch_up.renumber(before.catalog(), sim.catalog()));
        if self.menu.as_ref().is_some_and(Menu::lists_goods) {
            self.menu = Some(Menu::pause(sim));
        }
    }
}
