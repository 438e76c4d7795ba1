//! The flags that several subcommands share. Scripts depend on these names, so they are added to but never renamed.

use crate::autopilot::Style;
use crate::content::{Catalog, HeadsetId};
use crate::draw::Quality;
use crate::render::Backend;
use crate::view::{CameraMode, Comfort, DotMode, Optics, Stereo, StereoMode, ViewSettings};
use anyhow::Context;
use clap::Args;
use clap::builder::{PathBufValueParser, PossibleValuesParser, TypedValueParser};
use std::ops::RangeInclusive;
use std::path::PathBuf;

pub const DEFAULT_SIZE: [u32; 2] = [1280, 720];
pub const DEFAULT_SEED: u64 = 1;

#[derive(Args, Default)]
#[command(next_help_heading = "World", group(clap::ArgGroup::new("source").multiple(true)))]
pub struct WorldArgs {
    /// campaign, rampage, gauntlet, foundry, inferno, or one from a pack
    #[arg(long, value_name = "ID", group = "source")]
    pub scenario: Option<String>,
    /// Go on from a save: its file, or its name in the game
    #[arg(long, value_name = "SAVE", group = "source", conflicts_with_all = ["scenario", "seed"])]
    pub load: Option<PathBuf>,
    /// With --load: load without the content that no pack has, and list what was dropped
    #[arg(long, requires = "load", conflicts_with = "scenario")]
    pub drop_missing: bool,
    /// Decides the layout and all else that is left to chance [default: 1]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// For the campaign: relaxed, standard, brutal, peaceful, or one from a pack
    #[arg(long, value_name = "ID", requires = "source")]
    pub difficulty: Option<String>,
    /// Let the game play itself
    #[arg(long)]
    pub autopilot: bool,
    /// How the autopilot plays; it implies --autopilot [default: skilled]
    #[arg(long, value_name = "STYLE", value_parser = word(&[("skilled", Style::Skilled), ("novice", Style::Novice), ("stockpile", Style::Stockpile), ("scatter", Style::Scatter), ("clump", Style::Clump), ("passive", Style::Passive), ("straight", Style::Straight)]))]
    pub autopilot_style: Option<Style>,
    /// Lay a pack over the built-in content; later packs win. `play` follows it as it is edited
    #[arg(long, value_name = "PACK")]
    pub content: Vec<PathBuf>,
    /// Use this in place of the user's folder
    #[arg(long, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
}

#[derive(Args, Default)]
#[command(next_help_heading = "View")]
pub struct ViewArgs {
    /// The whole picture, in pixels [default: 1280x720]
    #[arg(long, value_name = "WxH", value_parser = size)]
    pub size: Option<[u32; 2]>,
    /// [default: medium for `run`; high for `play`, or low on a software adapter]
    #[arg(long, value_parser = word(&[("low", Quality::Low), ("medium", Quality::Medium), ("high", Quality::High)]))]
    pub quality: Option<Quality>,
    /// [default: chase, and build in build view]
    #[arg(long, value_parser = word(&[("chase", CameraMode::Chase), ("build", CameraMode::Build), ("cockpit", CameraMode::Cockpit), ("table", CameraMode::Table)]))]
    pub camera: Option<CameraMode>,
    /// Draw the world alone
    #[arg(long)]
    pub no_hud: bool,
    /// [default: all]
    #[arg(long, value_parser = word(&[("all", DotMode::All), ("selected", DotMode::Selected), ("lines", DotMode::Lines), ("off", DotMode::Off)]))]
    pub dots: Option<DotMode>,
    /// [default: the system's own, and then gl]
    #[arg(long, value_parser = word(&[("vulkan", Backend::Vulkan), ("dx12", Backend::Dx12), ("metal", Backend::Metal), ("gl", Backend::Gl)]))]
    pub backend: Option<Backend>,
    /// [default: off, or sbs with --headset]
    #[arg(long, value_parser = word(&[("off", StereoMode::Off), ("sbs", StereoMode::SideBySide), ("cross", StereoMode::Cross), ("top-bottom", StereoMode::TopBottom), ("anaglyph", StereoMode::Anaglyph)]))]
    pub stereo: Option<StereoMode>,
    /// The distance between the viewer's pupils [default: 0.063]
    #[arg(long, value_name = "METRES", value_parser = number(0.0..=1.0))]
    pub ipd: Option<f32>,
    /// Metres of world to a metre of room [default: the tug seems 1.8 m away]
    #[arg(long, value_name = "N", value_parser = number(0.01..=1000.0))]
    pub world_scale: Option<f32>,
    /// How far away the interface is, and on a screen the plane of no disparity [default: at the tug]
    #[arg(long, value_name = "METRES", value_parser = number(0.1..=1000.0))]
    pub convergence: Option<f32>,
    /// Put each eye's picture where the other's would be
    #[arg(long)]
    pub swap_eyes: bool,
    /// Show what a headset would: quest-2, quest-3, or another from prefabs/headsets.ron or a pack
    #[arg(long, value_name = "ID")]
    pub headset: Option<String>,
    /// Mark what is too near to fuse
    #[arg(long)]
    pub too_near: bool,
    /// Show what a frame costs, against what a headset allows
    #[arg(long)]
    pub budget: bool,
    /// Spare the viewer some motion; give several with commas between
    #[arg(long, value_delimiter = ',', value_parser = word(&[("level", ComfortFlag::Level), ("no-shake", ComfortFlag::NoShake), ("snap", ComfortFlag::Snap), ("vignette", ComfortFlag::Vignette)]))]
    pub comfort: Vec<ComfortFlag>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ComfortFlag {
    Level,
    NoShake,
    Snap,
    Vignette,
}

#[derive(Args, Default)]
#[command(next_help_heading = "Output")]
pub struct OutputArgs {
    /// Write every command, for `run --replay`
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    /// Write counts and timings as JSON; `-` is standard output
    #[arg(long, value_name = "FILE", value_parser = PathBufValueParser::new().map(stdout_as_dash))]
    pub report: Option<PathBuf>,
}

impl WorldArgs {
    /// `None` unless the autopilot is to play.
    pub fn style(&self) -> Option<Style> {
        self.autopilot_style.or(self.autopilot.then_some(Style::Skilled))
    }
}

impl ViewArgs {
    pub fn settings(&self, default_quality: Quality) -> ViewSettings {
        let stereo = Stereo {
            mode: self.stereo.or(self.headset.as_ref().map(|_| StereoMode::SideBySide)).unwrap_or_default(),
            ipd: self.ipd.unwrap_or(Stereo::USUAL.ipd),
            world_scale: self.world_scale,
            convergence: self.convergence,
            swapped: self.swap_eyes,
            marks_too_near: self.too_near,
            shows_budget: self.budget,
            ..Stereo::USUAL
        };
        let flags = [ComfortFlag::Level, ComfortFlag::NoShake, ComfortFlag::Snap, ComfortFlag::Vignette];
        let [level_horizon, no_shake, snap_turning, vignette] = flags.map(|it| self.comfort.contains(&it));
        ViewSettings {
            size: self.size.unwrap_or(DEFAULT_SIZE),
            quality: self.quality.unwrap_or(default_quality),
            camera: self.camera,
            dots: self.dots.unwrap_or_default(),
            stereo,
            comfort: Comfort { level_horizon, no_shake, snap_turning, vignette },
            ..ViewSettings::USUAL
        }
    }

    /// The profile that `--headset` names.
    pub fn optics(&self, catalog: &Catalog) -> anyhow::Result<Option<Optics>> {
        let Some(name) = &self.headset else { return Ok(None) };
        let known: Vec<&str> = catalog.headsets.iter().map(|it| it.id.as_str()).collect();
        let id = HeadsetId::named(catalog, name)
            .with_context(|| format!("there is no headset `{name}`; the choices are {}", known.join(", ")))?;
        Ok(Some(Optics::of(catalog, id)))
    }
}

pub fn word<T: Copy + Send + Sync>(words: &'static [(&'static str, T)]) -> impl TypedValueParser<Value = T> {
    let meaning =
        |typed: String| words.iter().find(|(word, _)| *word == typed).map(|(_, it)| *it).ok_or("not a choice");
    PossibleValuesParser::new(words.iter().map(|(word, _)| *word)).try_map(meaning)
}

pub fn number(range: RangeInclusive<f32>) -> impl Fn(&str) -> Result<f32, String> + Clone {
    move |typed| {
        let limit = if *range.end() == f32::MAX { "up".into() } else { format!("to {}", range.end()) };
        let value = typed.parse().ok().filter(|value| range.contains(value));
        value.ok_or(format!("expected a number from {} {limit}", range.start()))
    }
}

fn size(typed: &str) -> Result<[u32; 2], &'static str> {
    let side = |side: &str| side.parse().ok().filter(|pixels| (16..=16384).contains(pixels));
    let sides = typed.split_once(['x', 'X']).and_then(|(width, height)| Some([side(width)?, side(height)?]));
    sides.ok_or("expected a size such as 1280x720, with each side from 16 to 16384")
}

/// Opened by its name, standard output may be a log file, which must be added to and not replaced.
fn stdout_as_dash(path: PathBuf) -> PathBuf {
    if path.as_os_str() == "/dev/stdout" { "-".into() } else { path }
}
