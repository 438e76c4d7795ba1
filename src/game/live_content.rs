//! The content and shaders that are followed as they are edited, and what is wrong with them.

use super::args::PlayArgs;
use super::live_shaders::LiveShaders;
use super::loaded_packs::LoadedPacks;
use super::prelude::*;

pub struct LiveContent {
    pub packs: LoadedPacks,
    /// Where the player's packs are installed.
    pub folder: Option<PathBuf>,
    /// Follows that folder, while the Packs page is open.
    pub folder_edits: Option<crate::platform::Watch<()>>,
    /// From `--content`.
    pub given: Vec<PathBuf>,
    pub shaders: Option<LiveShaders>,
    /// Why the world cannot switch to the newest content.
    pub refusal: Option<String>,
    /// The title screen is shown in place of the world that the command line asked for.
    pub awaits_world: bool,
    was_ever_good: bool,
    pub reloads: u64,
    pub errors: u64,
}

impl LiveContent {
    /// `enabled` names the installed packs that are on.
    pub fn open(args: &PlayArgs, enabled: &[String]) -> Result<LiveContent> {
        let folder = data_folder(args.world.data_dir.as_deref()).map(|it| it.join("packs"));
        let given = args.world.content.clone();
        let (packs, shaders) =
            (LoadedPacks::open(folder.as_deref(), enabled, &given)?, LiveShaders::of_checkout(&given));
        let was_ever_good = packs.faults.as_ref().inspect(|faults| tracing::warn!("{faults}")).is_none();
        let (refusal, awaits_world, reloads, errors) = (None, false, 0, u64::from(!was_ever_good));
        Ok(LiveContent {
            packs,
            folder,
            folder_edits: None,
            given,
            shaders,
            refusal,
            awaits_world,
            was_ever_good,
            reloads,
            errors,
        })
    }

    /// Takes the result of the last edit, if there has been one.
    pub fn poll(&mut self) {
        match (self.packs.take_reload(), &self.packs.faults) {
            (false, _) => {}
            (true, None) => self.refusal = None,
            (true, Some(faults)) => {
                tracing::warn!("{faults}");
                self.errors += 1;
            }
        }
        self.was_ever_good |= self.packs.faults.is_none();
    }

    pub fn error_panel(&self) -> Option<ErrorPanel> {
        let panel = |heading: &str, faults| Some(ErrorPanel { heading: heading.into(), faults });
        if let Some(faults) = &self.packs.faults {
            let heading = "The content is broken. Until it is fixed, the last that loaded stays in use.";
            panel(heading, faults.0.iter().map(|fault| fault.rendered.clone()).collect())
        } else if let Some(refusal) = &self.refusal {
            let heading = match self.awaits_world {
                true => "The content loads, but the world that was asked for cannot be opened with it.",
                false => "This world cannot take up the new content. Put back what it uses, or start over.",
            };
            panel(heading, vec![format!("error: {refusal}")])
        } else {
            let fault = self.shaders.as_ref()?.fault.clone()?;
            panel("A shader is broken. Until it is fixed, the last good ones stay in use.", vec![fault])
        }
    }

    /// Fails a scripted game that never ran the content that it was given.
    pub fn check_was_used(&self, args: &PlayArgs) -> Result<()> {
        match (&self.packs.faults, &self.refusal) {
            (Some(faults), _) if args.is_scripted() && !self.was_ever_good => Err(faults.clone().into()),
            (None, Some(refusal)) if args.is_scripted() && self.awaits_world => Err(anyhow::anyhow!("{refusal}")),
            _ => Ok(()),
        }
    }

    pub fn refuse(&mut self, why: String) {
        tracing::warn!("{why}");
        (self.refusal, self.errors) = (Some(why), self.errors + 1);
    }
}
