//! Drives a game with no window, and edits a pack under it.

use super::*;
use crate::game::{actions, frame, hot_reload, input, transitions};
use std::sync::{Condvar, Mutex};
use std::time::Duration;
use winit::event::MouseButton;

pub const YARD: &str = r#"
    Chunk(id: "yard", extends: "plaza", place: [(prefab: "dock", at: (-4, 52)), (prefab: "tower.flats", at: (60, 0))]),
    Scenario(id: "yard", name: "Yard", tuning: "standard", outskirts: "plaza", route: [(chunk: "yard"), (chunk: "plaza")],
        tier: 2, free_building: true, stock: {"scrap": 900}),
"#;

pub struct PackGame {
    pub game: Game,
    pub folder: tempfile::TempDir,
}

/// In one step, so that the game sees one save.
pub fn write_pack(pack: &Path, definitions: &str) {
    fs::create_dir_all(pack.join("prefabs")).unwrap();
    crate::platform::write_whole(&pack.join("prefabs/all.ron"), format!("[{definitions}]").as_bytes()).unwrap();
}

impl PackGame {
    pub fn open(definitions: &str, arguments: &str) -> PackGame {
        let folder = tempfile::tempdir().unwrap();
        let pack = folder.path().join("pack");
        write_pack(&pack, definitions);
        let mut game = open(&folder.path().join("data"), &format!("--content {} {arguments}", pack.display()));
        game.frames(2);
        PackGame { game, folder }
    }

    /// Returns once the game has dealt with the save. No step runs meanwhile.
    #[track_caller]
    pub fn save(&mut self, definitions: &str) {
        let seen = |game: &Game| game.content.reloads + game.content.errors;
        let before = seen(&self.game);
        write_pack(&self.folder.path().join("pack"), definitions);
        self.game.wait_until(|game| seen(game) > before);
    }
}

/// How many edits the watchers of all tests have dealt with.
static EDITS: (Mutex<u64>, Condvar) = (Mutex::new(0), Condvar::new());

pub fn wake() {
    *EDITS.0.lock().unwrap() += 1;
    EDITS.1.notify_all();
}

/// Makes methods of the dispatchers, so that a test reads as a list of what the player does.
macro_rules! methods {
    ($($module:ident::$name:ident($($argument:ident: $kind:ty),*) $(-> $result:ty)?;)*) => {
        $(pub(super) fn $name(&mut self, $($argument: $kind),*) $(-> $result)? {
            $module::$name(self, $($argument),*)
        })*
    };
}

impl Game {
    methods! {
        actions::press(press: Press);
        actions::choose(choice: Choice);
        actions::dev_request(request: crate::ui::DevRequest);
        frame::advance(seconds: f32);
        frame::advance_unseen(seconds: f32);
        frame::draw(screen: Option<crate::schedule::Screen>, seconds: f32);
        frame::update_files(seconds: f32);
        input::mouse_button(button: MouseButton, down: bool);
        input::release_all();
        lifecycle::finish() -> anyhow::Result<()>;
        transitions::close();
    }

    pub(super) fn step(&mut self, kind: StepKind, commands: &[Command]) {
        self.world.step(&mut self.screens.ui, kind, commands);
    }

    pub(super) fn save(&mut self, slot: Slot) {
        self.saver.save(slot, &self.world, &mut self.screens);
    }

    pub(super) fn wait_for_saves(&mut self) {
        self.saver.wait(self.world.catalog(), &mut self.screens);
    }

    pub(super) fn entries(&mut self) -> Vec<crate::platform::SaveEntry> {
        self.save_menus().entries()
    }

    /// Blocks on the pack watchers. The timeout is only a guard against a hang.
    #[track_caller]
    pub(super) fn wait_until(&mut self, done: impl Fn(&Game) -> bool) {
        loop {
            let seen = *EDITS.0.lock().unwrap();
            hot_reload::poll(self);
            if done(self) {
                return self.draw(None, 0.0);
            }
            let waited =
                EDITS.1.wait_timeout_while(EDITS.0.lock().unwrap(), Duration::from_secs(120), |it| *it == seen);
            let timed_out = { waited }.unwrap().1.timed_out();
            assert!(!timed_out, "the edit was never seen");
        }
    }

    pub(super) fn frames(&mut self, count: u32) {
        for _ in 0..count {
            self.advance(1.0 / 59.0);
            self.draw(None, 1.0 / 59.0);
        }
    }

    pub(super) fn click_at(&mut self, pixel: Vec2) {
        self.screens.move_pointer(Some(pixel));
        for down in [true, false] {
            self.frames(1);
            self.mouse_button(MouseButton::Left, down);
        }
        self.frames(2);
    }

    #[track_caller]
    pub(super) fn click_on(&mut self, words: &str) {
        self.frames(2);
        self.click_at(self.screens.ui.find(words).unwrap_or_else(|| panic!("the screen does not say {words}")));
    }

    pub(super) fn shown_faults(&self) -> String {
        self.screens.ui.errors.as_ref().map(|trouble| trouble.faults.concat()).unwrap_or_default()
    }

    pub(super) fn has_notice(&self, words: &str) -> bool {
        self.screens.ui.notices().any(|notice| notice.contains(words))
    }

    pub(super) fn count_of(&self, prefab: &str) -> usize {
        let mut count = 0;
        self.world.session.sim.for_each(|thing| count += usize::from(thing.prefab.id == prefab));
        count
    }
}
