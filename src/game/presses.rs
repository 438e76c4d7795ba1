//! What each press and choice does.

use super::saving::Departure;
use super::{Game, TITLE_SCENARIO};
use crate::content::ScenarioId;
use crate::platform::{Dots, Press, Slot};
use crate::runner::saves;
use crate::sim::Command;
use crate::ui::menus::SaveListKind;
use crate::ui::{Choice, DevRequest, Menu, UiRequest};
use glam::Vec2;

impl Game {
    pub(super) fn press(&mut self, press: Press) {
        if self.menu.is_none() && self.press_campaign(press) {
            return;
        }
        let sim = &self.session.sim;
        match (press, &mut self.menu) {
            (Press::Profiler, _) => self.profiling ^= true,
            (Press::DeveloperTools, _) => self.toggle_developer_tools(),
            (Press::OneTick, _) => self.develop(DevRequest::Step),
            (Press::Fullscreen, _) => self.switch_fullscreen(),
            (Press::Mute, _) => {
                let muted = !self.settings.muted;
                self.change_settings(|it| it.muted = muted);
            }
            (Press::DotMode, _) => {
                let (dots, key) = match self.settings.dots {
                    Dots::All => (Dots::Selected, "notice.dots.selected"),
                    Dots::Selected => (Dots::Lines, "notice.dots.lines"),
                    Dots::Lines => (Dots::Off, "notice.dots.off"),
                    Dots::Off => (Dots::All, "notice.dots.all"),
                };
                self.change_settings(|it| it.dots = dots);
                self.tell(key);
            }
            (Press::Stereo, _) => self.toggle_stereo_panel(),
            (Press::Recentre, _) => self.recentre(),
            (Press::QuickSave, _) => self.save(Slot::Quick),
            (Press::QuickLoad, _) => self.quick_load(),
            (Press::Background, _) => self.choose(Choice::Background),
            (Press::Retry, _) if sim.scenario().contest.is_some() && !self.on_title => self.choose(Choice::Retry),
            (Press::Step(rows), Some(menu)) => {
                menu.step(rows);
                self.sound.click();
            }
            (_, Some(menu)) => {
                let choice = match press {
                    Press::Menu | Press::Cancel => menu.cancel_choice(),
                    Press::Confirm => menu.chosen(),
                    Press::Demolish => menu.delete_choice(),
                    Press::Side(by) => menu.adjust(by),
                    Press::Page(by) => menu.switch_tab(by),
                    _ => None,
                };
                choice.into_iter().for_each(|choice| self.request(UiRequest::Choose(choice)));
            }
            (Press::Menu, None) => {
                let backed_out = self.put_prefab_down() || self.back_out();
                self.menu = (!backed_out).then(|| Menu::pause(&self.session.sim));
            }
            (_, None) if self.ui.is_modal() => {}
            (Press::Pause, None) => self.paused ^= true,
            (_, None) => self.press_in_play(press),
        }
    }

    pub fn switch_fullscreen(&mut self) {
        self.set_fullscreen(!self.settings.fullscreen);
    }

    pub fn set_fullscreen(&mut self, fullscreen: bool) {
        self.change_settings(|it| it.fullscreen = fullscreen);
    }

    pub(super) fn request(&mut self, request: UiRequest) {
        self.sound.click();
        match request {
            UiRequest::Choose(choice) => self.choose(choice),
            UiRequest::Command(command) => self.controller.queue(command),
            UiRequest::OpenMap => self.open_chart(),
            UiRequest::Build(order) => self.order(order),
            UiRequest::Dev(request) => self.develop(request),
        }
    }

    pub(super) fn choose(&mut self, choice: Choice) {
        let sim = &self.session.sim;
        let named = |id: &str| ScenarioId::named(sim.catalog(), id).unwrap_or_default();
        let (current, seed) = (named(&sim.scenario().id), sim.seed());
        let difficulty = sim.difficulty().map(|(id, _)| id);
        // Short enough to read out, and to pass to --seed.
        let fresh = saves::new_world() % 1_000_000;
        match choice {
            Choice::Play(scenario) => {
                self.leave(Departure::Start(scenario, self.args.world.seed.unwrap_or(fresh), None))
            }
            Choice::PlayAt(scenario, difficulty) => {
                self.leave(Departure::Start(scenario, self.args.world.seed.unwrap_or(fresh), Some(difficulty)))
            }
            Choice::New(scenario) => {
                let ask = |usual| Menu::difficulty(sim.catalog(), usual, |id| Choice::PlayAt(scenario, id));
                match sim.catalog()[scenario].difficulty.and_then(ask) {
                    Some(menu) => self.open(Some(menu)),
                    None => self.choose(Choice::Play(scenario)),
                }
            }
            Choice::OpenDifficulty => {
                self.open(difficulty.and_then(|id| Menu::difficulty(sim.catalog(), id, Choice::SetDifficulty)))
            }
            Choice::SetDifficulty(difficulty) => self.controller.queue(Command::SetDifficulty(difficulty)),
            Choice::OpenScenarios => self.open(Some(Menu::scenarios(sim.catalog()))),
            Choice::OpenSettings => self.open_options(),
            Choice::OpenStereo => self.open_stereo_panel(),
            Choice::Setting(tweak) if self.shows_stereo_panel() => self.tweak_stereo(tweak),
            Choice::Setting(tweak) => self.tweak(tweak),
            Choice::OpenMap => {
                self.menu = None;
                if !self.ui.is_modal() {
                    self.press(Press::Map);
                }
            }
            Choice::Retry => self.leave(Departure::Start(current, seed, difficulty)),
            Choice::Reroll => self.leave(Departure::Start(current, fresh, difficulty)),
            Choice::Title => self.leave(Departure::Title(named(TITLE_SCENARIO), fresh)),
            Choice::Quit => self.leave(Departure::Quit),
            Choice::Resume => (self.menu, self.paused) = (None, false),
            Choice::Back => self.back(),
            Choice::Background => self.enter_background(),
            Choice::PlayNow => self.play_while_catching_up(),
            Choice::Continue => self.load_latest(),
            Choice::OpenSave => self.open_list(SaveListKind::Named),
            Choice::OpenLoad => self.open_list(SaveListKind::Worlds),
            Choice::OpenWorld(nth) => self.open_world(nth),
            Choice::QuickSave => self.save(Slot::Quick),
            Choice::QuickLoad => self.quick_load(),
            Choice::OpenPacks => self.show_packs(),
            Choice::SwitchPack(nth) => self.change_pack(nth, None),
            Choice::MovePack(nth, by) => self.change_pack(nth, Some(by)),
            Choice::NewSave => self.ask_name(),
            Choice::SaveNamed => self.save_as(self.menu.as_ref().and_then(Menu::typed_name)),
            Choice::SaveOver(nth) => self.save_as(self.listed_name(nth)),
            Choice::Load(nth) => self.load_listed(nth),
            Choice::Delete(nth) => self.ask_to_delete(nth),
            Choice::Agree => self.agree(),
        }
    }

    fn open(&mut self, page: Option<Menu>) {
        if let Some(page) = page {
            self.menu = Some(page.over(self.menu.take()));
        }
    }

    /// Positive is away from the player.
    pub fn turn_wheel(&mut self, notches: f32) {
        if self.is_behind_page() || self.pointer.is_some_and(|pixel| self.ui.covers(pixel)) {
            self.ui.turn_wheel(notches);
        } else if let Some(orbit) = &mut self.session.view.camera.debug.orbit {
            orbit.zoom(notches, orbit.target);
        } else if self.session.sim.tug().build_view {
            self.session.view.camera.zoom(notches);
        }
    }

    /// The pointer from -1 to 1 with y up, if it is over the world and not the interface.
    pub(super) fn pointer_on_world(&self) -> Option<Vec2> {
        let pixel = self.pointer.filter(|pixel| !self.is_behind_page() && !self.ui.covers(*pixel))?;
        Some(self.session.view.settings.pixel_to_ndc(pixel))
    }

    /// The reticle stands in for the system's pointer while the tug is flown, and for a gamepad.
    pub fn hides_pointer(&self) -> bool {
        self.has_reticle()
            || !self.is_behind_page()
                && !self.is_developing()
                && !self.args.view.no_hud
                && (!self.session.sim.tug().build_view || self.gamepads.is_in_use())
                && !self.session.sim.tug().is_wrecked()
    }
}
