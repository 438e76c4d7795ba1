//! Announcements, in large text across the middle of the picture.

use super::layout::middle_width;
use super::medals;
use crate::ui::prelude::*;

/// A banner stays for this long, and for as long again as its line takes to read.
const SECONDS: f32 = 2.4;
const CHARS_READ_PER_SECOND: f32 = 16.0;
const FADE_SECONDS: f32 = 0.4;

/// Its top, as a share of the picture's height.
const HEIGHT_SHARE: f32 = 0.17;

#[derive(Clone, Copy)]
enum Tint {
    Signal(Signal),
    Own(Color32),
}

struct Banner {
    icon: Icon,
    tint: Tint,
    title: String,
    line: String,
}

#[derive(Default)]
pub struct Banners {
    shown: Option<(Banner, Tick)>,
    /// The sector that the world opened in has been named.
    has_begun: bool,
    /// How many medals had been earned after the last step.
    medals: Option<usize>,
}

impl Banner {
    fn new(icon: Icon, signal: Signal, title: &str, line: &str) -> Banner {
        Banner { icon, tint: Tint::Signal(signal), title: title.into(), line: line.into() }
    }

    fn seconds(&self) -> f32 {
        SECONDS + self.line.chars().count() as f32 / CHARS_READ_PER_SECOND
    }

    /// Build view pans through sectors too quickly to announce them.
    fn of_sector(sim: &Sim, nth: usize) -> Option<Banner> {
        let view = sim.sectors().into_iter().nth(nth).filter(|_| !sim.tug().build_view)?;
        let line = if view.lit { String::new() } else { view.sector.twist.clone() };
        let tint = Tint::Own(colour_of(view.sector.colour));
        Some(Banner { icon: Icon::Ring, tint, title: view.sector.name.clone(), line })
    }

    fn of_beacon(sim: &Sim, news: BeaconEvent) -> Option<Banner> {
        let catalog = sim.catalog();
        let plain = |icon, signal, title, line| Banner::new(icon, signal, catalog.tr(title), catalog.tr(line));
        let lost = |why| plain(Icon::Warning, Signal::Bad, "hud.news.lost", why);
        let short_of = |goods: ResourceId, signal, title, line| {
            let line = catalog.tr_with(line, &[("goods", &crate::ui::describe::resource_name(sim, goods))]);
            Banner::new(Icon::Warning, signal, catalog.tr(title), &line)
        };
        Some(match news {
            BeaconEvent::Feeding => plain(Icon::Beacon, Signal::Cool, "hud.news.feeding", "hud.news.feeding.line"),
            BeaconEvent::RanShort(id) => short_of(id, Signal::Fair, "hud.news.ran-short", "hud.news.ran-short.line"),
            BeaconEvent::Ready => plain(Icon::Beacon, Signal::Good, "hud.news.ready", "hud.news.ready.line"),
            BeaconEvent::SiegeBegan => {
                let line = catalog.tr_with("hud.news.siege.line", &[("time", &clock(sim.beacon()?.needs))]);
                Banner::new(Icon::Alarm, Signal::Bad, catalog.tr("hud.news.siege"), &line)
            }
            BeaconEvent::Wave(nth) => {
                let waves = &sim.beacon()?.sector.waves;
                let prefab = &catalog[waves.get(nth)?.prefab];
                let (warden, all) = (prefab.title(), waves.len());
                let title =
                    catalog.tr_with("hud.news.wave", &[("nth", &(nth + 1)), ("all", &all), ("warden", &warden)]);
                Banner::new(Icon::Warden, Signal::Bad, &title, &prefab.about)
            }
            BeaconEvent::LeviathanDrivenOff => {
                let leviathan = catalog[sim.scenario().hunter?].title();
                let title = catalog.tr_with("hud.news.driven-off", &[("hunter", &leviathan)]);
                Banner::new(Icon::Leviathan, Signal::Good, &title, "")
            }
            BeaconEvent::Lost(Defeat::Starved(id)) => {
                short_of(id, Signal::Bad, "hud.news.lost", "hud.news.lost.starved")
            }
            BeaconEvent::Lost(Defeat::Wrecked) => lost("hud.news.lost.wrecked"),
            BeaconEvent::Lost(Defeat::LeftPlaza) => lost("hud.news.lost.left"),
            BeaconEvent::Lost(_) => lost("hud.news.lost.overrun"),
            BeaconEvent::Lit(nth) => {
                let line = sim.sectors().get(nth + 1).map(|next| {
                    let has_upgrades = catalog.upgrades.iter().any(|upgrade| upgrade.tier == sim.tier());
                    let key = if has_upgrades { "hud.news.lit.upgrades" } else { "hud.news.lit.line" };
                    catalog.tr_with(key, &[("sector", &next.sector.name), ("tier", &sim.tier())])
                });
                let (title, line) = (catalog.tr("hud.news.lit").into(), line.unwrap_or_default());
                Banner { icon: Icon::Beacon, tint: Tint::Own(INK), title, line }
            }
        })
    }

    fn of_medal(sim: &Sim) -> Option<Banner> {
        let (objective, _) = sim.medals().filter(|(_, is_earned)| *is_earned).last()?;
        let (tint, title) =
            (Tint::Own(medals::colour(objective.medal?)), medals::name(sim.catalog(), objective.medal?));
        Some(Banner { icon: Icon::Medal, tint, title: title.into(), line: objective.text.clone() })
    }

    fn of_reason(sim: &Sim, reason: ScoreReason) -> Option<Banner> {
        let catalog = sim.catalog();
        match reason {
            ScoreReason::Tower(chain @ 3..) => {
                let title = catalog.tr_with("hud.news.chain", &[("count", &chain)]);
                Some(Banner::new(Icon::Tower, Signal::Fair, &title, ""))
            }
            ScoreReason::Hoop => Some(Banner::new(Icon::Check, Signal::Cool, catalog.tr("hud.news.span-lit"), "")),
            _ => None,
        }
    }

    fn draw(&self, hud: &HudPainter, top: f32, opacity: f32) -> Rect {
        const ICON: f32 = 15.0;
        let colour = match self.tint {
            Tint::Signal(signal) => colour_of(signal.colour(hud.view.settings.palette)),
            Tint::Own(colour) => colour,
        };
        let (colour, ink) = (colour.gamma_multiply(opacity), INK.gamma_multiply(opacity));
        let (max_width, middle) = (middle_width(hud.screen), hud.screen.center().x);
        let font = bold((max_width / 14.0).min(30.0));
        let title = hud.centred(&self.title.to_uppercase(), font, colour, max_width - ICON * 4.0);
        let line = (!self.line.is_empty()).then(|| hud.centred(&self.line, regular(16.0), ink, max_width * 0.78));
        let under = line.as_ref().map_or(Vec2::ZERO, |line| line.size() + vec2(0.0, 6.0));
        let width = ((title.size().x + ICON * 3.0).max(under.x) * 1.25 + 60.0).min(max_width + 24.0);
        let size = vec2(width, title.size().y + under.y + 18.0);
        let band = Rect::from_min_size(Pos2::new(middle - size.x / 2.0, top), size);
        shapes::faded_band(hud.painter, band, PANEL.gamma_multiply(opacity * 0.92));
        for edge in [band.top(), band.bottom()] {
            shapes::faded_band(hud.painter, Rect::from_x_y_ranges(band.x_range(), edge - 0.75..=edge + 0.75), colour);
        }
        let (at, title_size) = (Pos2::new(middle + ICON * 1.4, top + 8.0), title.size());
        self.icon.draw(hud.painter, at + vec2(-title_size.x / 2.0 - ICON * 1.8, title_size.y / 2.0), ICON, colour);
        hud.painter.galley(at, title, colour);
        if let Some(line) = line {
            hud.painter.galley(Pos2::new(middle, at.y + title_size.y + 4.0), line, ink);
        }
        band
    }
}

impl Banners {
    pub fn handle_events(&mut self, sim: &Sim) {
        if !std::mem::replace(&mut self.has_begun, true) {
            self.shown = sim.sector_here().and_then(|nth| Banner::of_sector(sim, nth)).map(|it| (it, sim.now()));
        }
        let medals = sim.medals().filter(|(_, is_earned)| *is_earned).count();
        let has_new_medal = self.medals.replace(medals).is_some_and(|before| before < medals);
        for event in sim.events() {
            // A score banner is never queued, and never replaces a banner with text to read.
            let is_free = self.current(sim).is_none_or(|(banner, _)| banner.line.is_empty());
            let banner = match *event {
                Event::SectorEntered(nth) => Banner::of_sector(sim, nth).filter(|it| is_free || !it.line.is_empty()),
                Event::ScenarioWon => {
                    Some(Banner::new(Icon::Check, Signal::Good, sim.catalog().tr("hud.news.won"), &sim.scenario().name))
                }
                Event::Beacon(news) => Banner::of_beacon(sim, news),
                Event::ObjectiveMet if has_new_medal => Banner::of_medal(sim),
                Event::Scored { reason, .. } if is_free => Banner::of_reason(sim, reason),
                _ => None,
            };
            self.shown = banner.map(|banner| (banner, sim.now())).or(self.shown.take());
        }
    }

    /// With its age in seconds.
    fn current(&self, sim: &Sim) -> Option<(&Banner, f32)> {
        let (banner, since) = self.shown.as_ref()?;
        Some((banner, seconds(sim.now().since(*since)))).filter(|(_, age)| *age < banner.seconds())
    }

    /// It goes no higher than `clear_from`. Returns its area.
    pub fn draw(&self, hud: &HudPainter, paused: bool, clear_from: f32) -> Option<Rect> {
        let (sim, top) = (hud.sim, clear_from.max(hud.screen.height() * HEIGHT_SHARE));
        let state = |icon, signal, title, line| Banner::new(icon, signal, hud.tr(title), line).draw(hud, top, 1.0);
        match self.current(sim).filter(|(banner, _)| !sim.tug().is_wrecked() || !banner.line.is_empty()) {
            _ if paused && sim.tug().build_view => None,
            _ if paused => Some(state(Icon::Clock, Signal::Cool, "hud.paused", hud.tr("hud.paused.line"))),
            Some((banner, age)) => Some(banner.draw(hud, top, ((banner.seconds() - age) / FADE_SECONDS).min(1.0))),
            None => sim.tug().is_wrecked().then(|| {
                let line = if sim.scenario().contest.is_none() { hud.tr("hud.wrecked.line") } else { "" };
                state(Icon::Warning, Signal::Bad, "hud.wrecked", line)
            }),
        }
    }
}
