//! `play`: the game in a window.

use crate::game::PlayArgs;

pub fn play(args: PlayArgs) -> anyhow::Result<()> {
    super::output_checks::check_play(&args)?;
    crate::game::play(args)
}
