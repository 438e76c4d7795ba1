//! The settings page, by gamepad alone and by mouse alone, and what its settings then do.

use super::*;
use crate::platform::{Action, Colours, Device, Dots, Keystroke, PadChange, Settings, Switch};
use crate::ui::menus::OptionChange;
use crate::view::Palette;
use gilrs::{Axis, Button};
use winit::event::MouseButton;
use winit::keyboard::KeyCode;

impl Game {
    pub(super) fn tap_pad(&mut self, buttons: &[Button]) {
        for button in buttons {
            [true, false].into_iter().for_each(|down| self.devices.gamepads.inject(PadChange::Button(*button, down)));
            self.frames(1);
        }
    }

    /// Moves down the menu with the D-pad, and presses A.
    #[track_caller]
    pub(super) fn pad_to(&mut self, wanted: impl Fn(Choice) -> bool) {
        let found = (0..50).any(|_| self.chosen().is_some_and(&wanted) || (self.tap_pad(&[Button::DPadDown]), false).1);
        assert!(found, "the menu has no such choice");
        self.tap_pad(&[Button::South]);
    }

    fn hold_key(&mut self, code: KeyCode, down: bool) {
        self.devices.queue_key(Keystroke { code: Some(code), down, ..Default::default() });
        self.frames(2);
    }

    fn tap_key(&mut self, code: KeyCode) {
        [true, false].into_iter().for_each(|down| self.hold_key(code, down));
    }

    /// So far to the right of a row's name.
    fn beside(&mut self, name: &str, x: f32) -> Vec2 {
        self.frames(1);
        Vec2::new(x, self.screens.ui.find(name).unwrap_or_else(|| panic!("no row is {name}")).y)
    }
}

/// Across a row, in a picture of 1280 by 720.
const FIRST_HALF: f32 = 560.0;
const SECOND_HALF: f32 = 720.0;

fn kept(data: &Path) -> Settings {
    SettingsFile::open(Some(data.to_owned())).clone()
}

#[test]
fn a_gamepad_alone_changes_every_setting_which_takes_effect_is_kept_and_resets() {
    use Button::{DPadDown, DPadLeft, DPadRight, RightTrigger, South};
    let data = tempfile::tempdir().unwrap();
    let mut game = open(data.path(), "--scenario sandbox");
    game.tap_pad(&[Button::Start]);
    game.pad_to(|choice| choice == Choice::OpenSettings);
    for _ in 0..4 {
        while game.chosen() != Some(Choice::Setting(OptionChange::Reset)) {
            let before = game.settings.file.clone();
            game.tap_pad(&[DPadRight]);
            if *game.settings.file == before {
                game.tap_pad(&[DPadLeft]);
            }
            assert_ne!(*game.settings.file, before, "{:?} does nothing", game.chosen());
            game.tap_pad(&[DPadDown]);
        }
        game.tap_pad(&[RightTrigger]);
    }
    let (now, view) = (kept(data.path()), game.world.session.view.settings);
    assert_eq!(now, *game.settings.file);
    assert!(now.fullscreen && !now.vsync && now.muted && now.captions && now.developer_tools);
    assert_eq!((now.frame_cap, now.render_scale, now.interface_scale, now.autosave_seconds), (240, 1.05, 1.05, 600.0));
    assert_eq!(([now.volume, now.effects_volume, now.music_volume], now.dots), ([0.95; 3], Dots::Selected));
    assert_eq!(
        (game.settings.quality(), view.palette, view.fov_scale),
        (Some(Quality::Low), Palette::RedGreen, 65.0 / 60.0)
    );
    assert!(view.reduced_flashing && view.reduced_shake && game.world.sound.captions(&game.world.session).is_some());

    game.tap_pad(&[Button::LeftTrigger; 2]);
    game.pad_to(|choice| choice == Choice::Setting(OptionChange::Reset));
    game.tap_pad(&[South]);
    assert!(game.settings.file.captions, "the first answer is no");
    game.tap_pad(&[South, Button::DPadUp, South]);
    let now = kept(data.path());
    assert!(
        !now.captions
            && now.colours == Colours::Standard
            && now.muted
            && !game.world.session.view.settings.reduced_shake
    );
    game.tap_pad(&[Button::East; 2]);
    assert!(game.screens.menu.is_none());
}

#[test]
fn a_held_stick_runs_a_slider_to_its_end() {
    let data = tempfile::tempdir().unwrap();
    let mut game = open(data.path(), "--scenario gauntlet");
    game.press(Press::Menu);
    game.pick(Choice::OpenSettings);
    game.press(Press::Page(1));
    game.devices.gamepads.inject(PadChange::Axis(Axis::LeftStickX, -1.0));
    game.advance(5.0);
    assert_eq!(game.settings.file.volume, 0.95, "one slow frame is not a hold");
    (0..30).for_each(|_| game.advance(0.1));
    assert_eq!(game.settings.file.volume, 0.0);
}

#[test]
fn a_mouse_alone_sets_drags_scrolls_rebinds_and_leaves() {
    let data = tempfile::tempdir().unwrap();
    let mut game = open(data.path(), "--scenario gauntlet");
    game.press(Press::Menu);
    game.click_on("Settings");
    for (row, x) in [("Vertical sync", FIRST_HALF), ("Quality", SECOND_HALF), ("Frame cap", FIRST_HALF)] {
        let at = game.beside(row, x);
        game.click_at(at);
    }
    assert_eq!(
        (game.settings.file.vsync, game.settings.quality(), game.settings.file.frame_cap),
        (false, Some(Quality::Low), 240)
    );

    game.click_on("Sound");
    let at = game.beside("Music", 700.0);
    for (x, down) in [(700.0, Some(true)), (600.0, None), (20.0, None), (20.0, Some(false))] {
        game.screens.move_pointer(Some(at.with_x(x)));
        game.frames(1);
        down.into_iter().for_each(|down| game.mouse_button(MouseButton::Left, down));
        game.frames(1);
    }
    assert_eq!((game.settings.file.music_volume, game.settings.file.volume), (0.0, 1.0));

    game.click_on("Keyboard");
    let at = game.beside("Boost and ram", SECOND_HALF);
    game.click_at(at);
    [true, false].into_iter().for_each(|down| game.mouse_button(MouseButton::Back, down));
    assert_eq!(game.settings.bindings.of(Action::Boost, Device::Keys)[1], Switch::Mouse(MouseButton::Back));
    // The click that is bound must not also start another wait.
    game.click_at(at);
    game.click_at(at);
    assert!(
        !game.settings_page.is_capturing()
            && game.screens.ui.find("Left Mouse was in use for “Torch”, which now has Mouse 4.").is_some()
    );
    super::super::input::turn_wheel(&mut game.world.session, &mut game.screens, -100.0);
    ["Reset to defaults", "Reset", "Back", "Resume"].into_iter().for_each(|words| game.click_on(words));
    assert!(game.screens.menu.is_none() && kept(data.path()).keys.is_empty());
}

#[test]
fn a_rebound_key_flies_the_tug_is_named_in_hints_and_escape_cannot_be_taken() {
    let data = tempfile::tempdir().unwrap();
    let mut game = open(data.path(), "--scenario gauntlet");
    game.tap_key(KeyCode::Escape);
    game.pick(Choice::OpenSettings);
    [KeyCode::PageUp, KeyCode::PageUp, KeyCode::Enter, KeyCode::Escape].into_iter().for_each(|key| game.tap_key(key));
    assert!(game.settings.file.keys.is_empty() && game.screens.menu.as_ref().is_some_and(Menu::is_options));
    [KeyCode::Enter, KeyCode::Digit1].into_iter().for_each(|key| game.tap_key(key));
    assert!(game.screens.ui.find("1 has a fixed use where this control works, so nothing was changed.").is_some());
    [KeyCode::Enter, KeyCode::KeyI].into_iter().for_each(|key| game.tap_key(key));
    game.settings.file.learn_label(KeyCode::KeyA, 'Q');

    let mut next = open(data.path(), "--scenario gauntlet");
    for (key, flies) in [(KeyCode::KeyW, false), (KeyCode::KeyI, true)] {
        next.hold_key(key, true);
        next.frames(10);
        assert_eq!(next.world.session.sim.tug().velocity.length() > 1.0, flies);
    }
    next.tap_key(KeyCode::Escape);
    assert!(next.screens.ui.find("IQSD").is_some());
}

#[test]
fn a_gamepad_rebinds_itself_and_is_never_stuck_waiting_for_a_key() {
    use Button::{East, LeftTrigger, North, South, Start, West};
    let data = tempfile::tempdir().unwrap();
    let mut game = open(data.path(), "--scenario gauntlet");
    game.tap_pad(&[Start]);
    game.pad_to(|choice| choice == Choice::OpenSettings);
    // Boost takes B from the charge, and loses its spare.
    game.tap_pad(&[LeftTrigger, South, East, Button::DPadRight, West]);
    assert_eq!(kept(data.path()).bindings().of(Action::Boost, Device::Pad), [Switch::Pad(East)]);
    game.tap_pad(&[South, Start, LeftTrigger, South, North]);
    assert!(
        !game.settings_page.is_capturing()
            && game.settings.file.keys.is_empty()
            && game.settings.file.buttons.len() == 2
    );
    game.tap_pad(&[South]);
    game.advance(9.0);
    assert!(!game.settings_page.is_capturing());
    game.tap_pad(&[Start, Start]);
    game.devices.gamepads.inject(PadChange::Axis(Axis::LeftStickY, 1.0));
    game.devices.gamepads.inject(PadChange::Button(East, true));
    game.frames(5);
    assert!(game.world.session.sim.tug().boosting);
}

#[test]
fn a_flag_holds_until_its_setting_is_changed_and_is_never_kept() {
    let data = tempfile::tempdir().unwrap();
    fs::write(data.path().join("settings.ron"), "(quality: High, fullscreen: true)").unwrap();
    let mut game = open(data.path(), "--scenario gauntlet --quality low --size 800x600");
    game.press(Press::Mute);
    assert_eq!((game.settings.quality(), game.settings.file.fullscreen), (Some(Quality::Low), false));
    assert!(kept(data.path()).fullscreen && kept(data.path()).quality == crate::platform::Quality::High);
    game.choose(Choice::OpenSettings);
    [Press::Step(3), Press::Side(1)].into_iter().for_each(|press| game.press(press));
    assert_eq!([game.settings.quality(), open(data.path(), "").settings.quality()], [Some(Quality::Medium); 2]);
}

#[test]
fn captions_are_shown_only_when_they_are_on() {
    let data = tempfile::tempdir().unwrap();
    for captions in [false, true] {
        fs::write(data.path().join("settings.ron"), format!("(captions: {captions})")).unwrap();
        let mut game = open(data.path(), "--scenario inferno");
        game.frames(3);
        assert_eq!(game.screens.ui.find("Fire crackling").is_some(), captions);
    }
}
