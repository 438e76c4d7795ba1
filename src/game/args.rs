//! The flags of `play`.

use crate::runner::args::{OutputArgs, ViewArgs, WorldArgs, number};
use clap::Args;

#[derive(Args, Default)]
pub struct PlayArgs {
    #[command(flatten)]
    pub world: WorldArgs,
    #[command(flatten)]
    pub view: ViewArgs,
    /// Draw nothing, and run only the factory, until a key is pressed
    #[arg(long)]
    pub background: bool,
    /// Play in a headset, through OpenXR
    #[arg(long)]
    pub xr: bool,
    /// Quit after this much real time
    #[arg(long, value_name = "N", value_parser = number(0.0..=1e7))]
    pub seconds: Option<f32>,
    #[command(flatten)]
    pub output: OutputArgs,
}
impl PlayArgs {
    /// A script is waiting for it to end, and no player is watching.
    pub fn is_scripted(&self) -> bool {
        self.seconds.is_some() || self.output.report.is_some()
    }
}
