//! The parts of a running game, and the questions that need several of them.

use super::args::PlayArgs;
use super::blueprints::Blueprints;
use super::build_input::BuildInput;
use super::dev_tools::DevTools;
use super::devices::Devices;
use super::live_content::LiveContent;
use super::prelude::*;
use super::save_menus::SaveMenus;
use super::saver::Saver;
use super::screens::Screens;
use super::settings::UserSettings;
use super::settings_page::SettingsPage;
use super::stereo::StereoPanel;
use super::world::ActiveWorld;

pub struct Game {
    pub args: PlayArgs,
    pub world: ActiveWorld,
    pub screens: Screens,
    pub devices: Devices,
    pub clipboard: Clipboard,
    pub settings: UserSettings,
    pub settings_page: SettingsPage,
    pub stereo: StereoPanel,
    pub content: LiveContent,
    pub dev_tools: DevTools,
    pub saver: Saver,
    pub scores: Scores,
    pub blueprints: Blueprints,
    pub pacing: Pacing,
    pub wants_quit: bool,
}

impl Game {
    pub fn save_menus(&mut self) -> SaveMenus<'_> {
        SaveMenus { saver: &mut self.saver, world: &self.world, screens: &mut self.screens }
    }

    pub fn build_input(&mut self) -> BuildInput<'_> {
        let Game { world, screens, blueprints, clipboard, devices, .. } = self;
        BuildInput { world, screens, blueprints, clipboard, is_gamepad: devices.gamepads.is_in_use() }
    }

    pub fn mode(&self) -> Mode {
        self.world.mode(&self.screens)
    }

    pub fn allows_dev_tools(&self) -> bool {
        self.settings.file.developer_tools || !self.args.world.content.is_empty()
    }

    /// In stereo, where the system's cursor would show in one eye only.
    pub fn has_reticle(&self) -> bool {
        self.world.session.view.settings.stereo.is_on() && (self.has_hud() || self.screens.covers_world())
    }

    pub fn has_hud(&self) -> bool {
        !self.args.view.no_hud && self.screens.photo.is_none()
    }

    /// A reticle replaces the system's cursor in stereo, while the tug is flown, and for a gamepad. Photo mode has neither.
    pub fn hides_cursor(&self) -> bool {
        let tug = self.world.session.sim.tug();
        self.has_reticle()
            || self.mode() == Mode::Photo
            || !self.screens.covers_world()
                && !self.dev_tools.is_active(&self.screens)
                && !self.args.view.no_hud
                && (!tug.build_view || self.devices.gamepads.is_in_use())
                && !tug.is_wrecked()
    }
}
