//! What each key, click and choice does.

use super::saving::Departure;
use super::{Game, TITLE_SCENARIO};
use crate::app::saves;
use crate::app::session::Session;
use crate::content::ScenarioId;
use crate::platform::{Dots, Keystroke, Mode, Press, Slot, Switch};
use crate::ui::{Choice, Develop, Menu, Request};
use crate::view::DotMode;
use glam::Vec2;
use winit::event::MouseButton;

pub(super) fn dot_mode(dots: Dots) -> DotMode {
    match dots {
        Dots::All => DotMode::All,
        Dots::Selected => DotMode::Selected,
        Dots::Lines => DotMode::Lines,
        Dots::Off => DotMode::Off,
    }
}

impl Game {
    pub fn key(&mut self, stroke: Keystroke) {
        self.gamepads.stand_down();
        self.keys.push_back(stroke);
    }

    /// For when the window will not hear of releases.
    pub fn release_all(&mut self) {
        self.keys.clear();
        self.controller.tools.drop_drag();
        self.input.release_all();
    }

    pub(super) fn take_input(&mut self) {
        self.take_keys();
        let (touches, unplugged) = self.gamepads.poll();
        for touch in touches {
            touch.switch(self.mode()).into_iter().for_each(|switch| _ = self.throw(switch));
        }
        if unplugged && self.menu.is_none() {
            self.menu = Some(Menu::pause(&self.session.sim));
            self.ui.notify("The gamepad was unplugged".into());
        }
    }

    /// The focus moves, and text is copied, only when a frame is laid out. Keys that follow such a key wait for that.
    fn take_keys(&mut self) {
        use egui::{Event, Key};
        while let Some(stroke) = self.keys.pop_front() {
            let typing = self.ui.is_typing();
            if !typing && self.shortcut(&stroke) {
                continue;
            }
            if let Some(code) = stroke.code.filter(|_| !typing || !stroke.down) {
                self.input.key(code, stroke.down);
            }
            let mut needs_frame = stroke.down && matches!(stroke.key, Some(Key::Enter | Key::Escape | Key::Tab));
            if typing || !stroke.down {
                let events = stroke.events(|| self.clipboard.text());
                needs_frame |= events.iter().any(|event| matches!(event, Event::Copy | Event::Cut));
                self.ui.type_in(events);
            }
            let presses: Vec<_> = self.input.take_downs().into_iter().filter_map(|it| self.throw(it)).collect();
            if needs_frame || presses.iter().any(|press| !matches!(press, Press::Step(_) | Press::Side(_))) {
                break;
            }
        }
    }

    pub(super) fn mode(&self) -> Mode {
        match self.is_building() {
            _ if self.is_behind_page() => Mode::Menu,
            true => Mode::Build,
            false => Mode::Flight,
        }
    }

    /// A menu is up, or a page such as the map.
    pub(super) fn is_behind_page(&self) -> bool {
        self.menu.is_some() || self.ui.is_modal()
    }

    /// Does what a key or button now means, and returns that.
    fn throw(&mut self, switch: Switch) -> Option<Press> {
        self.bindings.press(switch, self.mode()).inspect(|press| self.press(*press))
    }

    pub(super) fn press(&mut self, press: Press) {
        if self.menu.is_none() && self.press_campaign(press) {
            return;
        }
        let Session { sim, view, .. } = &mut self.session;
        match (press, &mut self.menu) {
            (Press::Profiler, _) => self.profiling ^= true,
            (Press::DeveloperTools, _) => self.toggle_developer_tools(),
            (Press::OneTick, _) => self.develop(Develop::Step),
            (Press::Fullscreen, _) => {
                let fullscreen = !self.settings.fullscreen;
                self.settings.change(|it| it.fullscreen = fullscreen);
            }
            (Press::Mute, _) => {
                let muted = !self.settings.muted;
                self.settings.change(|it| it.muted = muted);
                self.sound.set_muted(muted);
            }
            (Press::DotMode, _) => {
                let (dots, name) = match view.settings.dots {
                    DotMode::All => (Dots::Selected, "for the selected building"),
                    DotMode::Selected => (Dots::Lines, "as lines"),
                    DotMode::Lines => (Dots::Off, "hidden"),
                    DotMode::Off => (Dots::All, "all shown"),
                };
                view.settings.dots = dot_mode(dots);
                self.settings.change(|it| it.dots = dots);
                self.ui.notify(format!("Dots: {name}"));
            }
            (Press::QuickSave, _) => self.save(Slot::Quick),
            (Press::QuickLoad, _) => self.quick_load(),
            (Press::Background, _) => self.choose(Choice::Background),
            (Press::Retry, _) if sim.scenario().contest.is_some() && !self.on_title => self.choose(Choice::Retry),
            (Press::Step(rows), Some(menu)) => {
                menu.step(rows);
                self.sound.click();
            }
            (_, Some(menu)) => {
                let choice = match (press, menu.chosen()) {
                    (Press::Menu | Press::Cancel, _) => menu.way_out(),
                    (Press::Confirm, chosen) => chosen,
                    (Press::Demolish, Some(Choice::Load(nth) | Choice::SaveOver(nth))) => Some(Choice::Delete(nth)),
                    (Press::Side(by), Some(Choice::SwitchPack(nth))) => Some(Choice::MovePack(nth, by)),
                    _ => None,
                };
                choice.into_iter().for_each(|choice| self.request(Request::Choose(choice)));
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

    pub(super) fn request(&mut self, request: Request) {
        self.sound.click();
        match request {
            Request::Choose(choice) => self.choose(choice),
            Request::Command(command) => self.controller.queue(command),
            Request::OpenChart => self.open_chart(),
            Request::Order(order) => self.order(order),
            Request::Develop(request) => self.develop(request),
        }
    }

    pub(super) fn choose(&mut self, choice: Choice) {
        let sim = &self.session.sim;
        let named = |id: &str| ScenarioId::named(sim.catalog(), id).unwrap_or_default();
        let (current, seed) = (named(&sim.scenario().id), sim.seed());
        // Short enough to read out, and to pass to --seed.
        let fresh = saves::new_world() % 1_000_000;
        match choice {
            Choice::Play(scenario) => self.leave(Departure::Start(scenario, self.args.world.seed.unwrap_or(fresh))),
            Choice::Retry => self.leave(Departure::Start(current, seed)),
            Choice::Reroll => self.leave(Departure::Start(current, fresh)),
            Choice::Title => self.leave(Departure::Title(named(TITLE_SCENARIO), fresh)),
            Choice::Quit => self.leave(Departure::Quit),
            Choice::Resume => (self.menu, self.paused) = (None, false),
            Choice::Back => self.back(),
            Choice::Background => self.enter_background(),
            Choice::StopCatchingUp => self.end_catch_up(),
            Choice::Continue => self.load_latest(),
            Choice::OpenSave => self.open_list(true),
            Choice::OpenLoad => self.open_list(false),
            Choice::OpenPacks => self.show_packs(),
            Choice::SwitchPack(nth) => self.change_pack(nth, None),
            Choice::MovePack(nth, by) => self.change_pack(nth, Some(by)),
            Choice::NewSave => self.ask_name(),
            Choice::SaveNamed => self.save_as(self.menu.as_ref().and_then(Menu::typed_name)),
            Choice::SaveOver(nth) => self.save_as(self.listed_name(nth)),
            Choice::Load(nth) => self.load_listed(nth),
            Choice::Delete(nth) => self.ask_to_delete(nth),
            Choice::Agree(_) => self.agree(),
        }
    }

    /// Positive is away from the player.
    pub fn turn_wheel(&mut self, notches: f32) {
        if self.is_behind_page() || self.pointer.is_some_and(|pixel| self.ui.covers(pixel)) {
            self.ui.turn_wheel(notches);
        } else if let Some(orbit) = &mut self.session.view.camera.probe.orbit {
            orbit.zoom(notches, orbit.target);
        } else if self.session.sim.tug().build_view {
            self.session.view.camera.zoom(notches);
        }
    }

    /// The pointer from -1 to 1 with y up, if it is over the world and not the interface.
    pub(super) fn pointer_on_world(&self) -> Option<Vec2> {
        let settings = self.session.view.settings;
        let size = glam::UVec2::from(settings.stereo.eye_size(settings.size)).as_vec2();
        let pixel = self.pointer.filter(|pixel| !self.is_behind_page() && !self.ui.covers(*pixel))?;
        Some((pixel / size * 2.0 - 1.0) * Vec2::new(1.0, -1.0))
    }

    pub fn button(&mut self, button: MouseButton, down: bool) {
        self.gamepads.stand_down();
        if self.click_tools(button, down) {
            return;
        }
        self.input.button(button, down);
        if button == MouseButton::Left {
            self.click(down);
        }
        self.input.take_downs().into_iter().for_each(|switch| _ = self.throw(switch));
    }

    /// The reticle stands in for the system's pointer while the tug is flown, and for a gamepad.
    pub fn hides_pointer(&self) -> bool {
        !self.is_behind_page()
            && !self.is_developing()
            && !self.args.view.no_hud
            && (!self.session.sim.tug().build_view || self.gamepads.is_in_use())
            && !self.session.sim.tug().is_wrecked()
    }
}
