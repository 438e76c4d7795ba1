//! A game with a pack that can be edited under it.

use super::*;
use winit::event::MouseButton;

pub const YARD: &str = r#"
    Chunk(id: "yard", extends: "plaza", place: [(prefab: "dock", at: (-4, 52)), (prefab: "tower.flats", at: (60, 0))]),
    Scenario(id: "yard", name: "Yard", tuning: "standard", outskirts: "plaza", route: [(chunk: "yard"), (chunk: "plaza")],
        tier: 2, free_building: true, stock: {"scrap": 900}),
"#;

pub struct Desk {
    pub game: Game,
    pub folder: tempfile::TempDir,
}

/// In one step, so that the game sees one save.
pub fn write_pack(pack: &Path, definitions: &str) {
    fs::create_dir_all(pack.join("prefabs")).unwrap();
    crate::platform::write_whole(&pack.join("prefabs/all.ron"), format!("[{definitions}]").as_bytes()).unwrap();
}

impl Desk {
    pub fn open(definitions: &str, arguments: &str) -> Desk {
        let folder = tempfile::tempdir().unwrap();
        let pack = folder.path().join("pack");
        write_pack(&pack, definitions);
        let mut game = open(&folder.path().join("data"), &format!("--content {} {arguments}", pack.display()));
        game.frames(2);
        Desk { game, folder }
    }

    /// Returns once the game has dealt with the save. No step runs meanwhile.
    #[track_caller]
    pub fn save(&mut self, definitions: &str) {
        let seen = |game: &Game| game.live.reloads + game.live.errors;
        let before = seen(&self.game);
        write_pack(&self.folder.path().join("pack"), definitions);
        self.game.wait_until(|game| seen(game) > before);
    }
}

impl Game {
    /// Waits on the game rather than on the clock, so that a slow machine only takes longer.
    #[track_caller]
    pub(super) fn wait_until(&mut self, done: impl Fn(&Game) -> bool) {
        let happened = (0..3000).any(|_| {
            std::thread::sleep(std::time::Duration::from_millis(10));
            self.follow_content();
            done(self)
        });
        assert!(happened, "the save was never seen");
        self.draw(None, 0.0);
    }

    pub(super) fn frames(&mut self, count: u32) {
        for _ in 0..count {
            self.advance(1.0 / 59.0);
            self.draw(None, 1.0 / 59.0);
        }
    }

    pub(super) fn click_at(&mut self, pixel: Vec2) {
        self.move_pointer(Some(pixel));
        for down in [true, false] {
            self.frames(1);
            self.button(MouseButton::Left, down);
        }
        self.frames(2);
    }

    #[track_caller]
    pub(super) fn click_on(&mut self, words: &str) {
        self.frames(2);
        self.click_at(self.ui.find(words).unwrap_or_else(|| panic!("the screen does not say {words}")));
    }

    pub(super) fn shown_faults(&self) -> String {
        self.ui.errors.as_ref().map(|trouble| trouble.faults.concat()).unwrap_or_default()
    }

    pub(super) fn was_told(&self, words: &str) -> bool {
        self.ui.notices().any(|notice| notice.contains(words))
    }

    pub(super) fn count_of(&self, prefab: &str) -> usize {
        let mut count = 0;
        self.session.sim.for_each(|thing| count += usize::from(thing.prefab.id == prefab));
        count
    }
}
