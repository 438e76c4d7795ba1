//! The flags of `run`.

use crate::runner::args::{OutputArgs, ViewArgs, WorldArgs, number, word};
use clap::Args;
use glam::DVec3;
use std::path::PathBuf;

/// Beyond the end of the longest route.
const MAX_METRES: f64 = 2e8;

#[derive(Args)]
pub struct RunArgs {
    #[command(flatten)]
    pub world: WorldArgs,
    #[command(flatten)]
    pub view: ViewArgs,
    /// How many more ticks to run, at 60 to a second; fewer if the game or the replay ends
    #[arg(long, value_name = "N", required_unless_present = "replay", requires = "source")]
    pub ticks: Option<u32>,
    /// `cpu` culls and emits after each tick; `gpu` also renders, off screen
    #[arg(long, default_value = "none", value_parser = word(&[("none", Draw::None), ("cpu", Draw::Cpu), ("gpu", Draw::Gpu)]))]
    pub draw: Draw,
    /// Take the world and the commands from a recording
    #[arg(long, value_name = "FILE", group = "source", conflicts_with_all = ["autopilot", "autopilot_style", "away", "difficulty", "load"])]
    pub replay: Option<PathBuf>,
    /// First catch the factory up by this long; 8 hours at most are counted
    #[arg(long, value_name = "SECONDS", value_parser = number(0.0..=f32::MAX))]
    pub away: Option<f32>,
    /// Save the world at the end, for `--load`
    #[arg(long, value_name = "FILE")]
    pub save: Option<PathBuf>,
    /// Also save after every so many ticks
    #[arg(long, value_name = "N", requires = "save", value_parser = clap::value_parser!(u32).range(1..))]
    pub save_every: Option<u32>,
    /// After this tick, go on from a snapshot of the world, as after a save and a load
    #[arg(long, value_name = "TICK", conflicts_with_all = ["replay", "record"])]
    pub restore_at: Option<u32>,
    /// Render the last frame
    #[arg(long, value_name = "PNG")]
    pub screenshot: Option<PathBuf>,
    /// Draw from here, with photo mode's camera: metres along the ring, up and across, as the report gives the tug's place
    #[arg(long, value_name = "X,Y,Z", requires = "look_at", allow_hyphen_values = true, value_parser = point)]
    pub eye: Option<DVec3>,
    /// What `--eye` looks at
    #[arg(long, value_name = "X,Y,Z", requires = "eye", allow_hyphen_values = true, value_parser = point)]
    pub look_at: Option<DVec3>,
    /// Render frames into this folder, each named after its tick
    #[arg(long, value_name = "DIR")]
    pub film: Option<PathBuf>,
    /// The first tick to film
    #[arg(long, value_name = "TICK", default_value_t = 0, requires = "film")]
    pub film_from: u32,
    /// Ticks between filmed frames
    #[arg(long, value_name = "N", default_value_t = 4, requires = "film", value_parser = clap::value_parser!(u32).range(1..))]
    pub film_every: u32,
    #[command(flatten)]
    pub output: OutputArgs,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Draw {
    None,
    Cpu,
    Gpu,
}

fn point(typed: &str) -> Result<DVec3, String> {
    let metres = |part: &str| part.trim().parse().ok().filter(|it: &f64| it.abs() <= MAX_METRES);
    match typed.split(',').map(metres).collect::<Option<Vec<_>>>().as_deref() {
        Some(&[x, y, z]) => Ok(DVec3::new(x, y, z)),
        _ => Err(format!("expected three numbers such as 40,12.5,-8, each from -{MAX_METRES} to {MAX_METRES}")),
    }
}
