//! A pack's assets, as they change under a running game.

use super::harness::{PackGame, YARD};
use super::*;
use crate::content::SoundId;
use crate::platform::write_whole;
use crate::tests::sound_files::*;

#[test]
fn a_file_that_appears_or_changes_is_taken_up() {
    let mut pack = PackGame::open(YARD, "--scenario yard");
    pack.save(&format!(r#"{YARD} Sound(id: "toll", file: "../audio/bells/toll.OGG")"#));
    let (game, root) = (&mut pack.game, pack.folder.path().join("pack"));
    assert!(game.shown_faults().contains("there is no file"));
    let lasts = |seconds: f32| {
        move |game: &Game| {
            let catalog = game.world.catalog();
            SoundId::named(catalog, "toll").is_some_and(|toll| catalog[toll].seconds == seconds)
        }
    };
    fs::create_dir_all(root.join("audio/bells")).unwrap();
    for (bytes, seconds) in [(TONE_OGG, 0.5), (TONE_FLAC, 0.05)] {
        write_whole(&root.join("audio/bells/toll.OGG"), bytes).unwrap();
        game.wait_until(lasts(seconds));
    }
    assert_eq!(game.shown_faults(), "");
}
