//! The pages that cover the picture in a campaign: the ring map, with the tug's upgrades, and the ending.

mod ending;
mod outfit;
mod ring;
mod sectors;

use super::hud_painter::HudPainter;
use super::icons::Icon;
use super::shapes::{self, HAIRLINE};
use super::theme::{DIM, INK, MARGIN, SOFT, bold};
use crate::math::{Rng, TICKS_PER_SECOND, Tick, Ticks};
use crate::sim::{BeaconNews, Command, Event, Outcome, Sim, Tile};
use egui::{Align, Color32, Rect, vec2};

/// The last beacon's flash plays out for this long before the ending comes up.
const ENDING_DELAY: Ticks = 4 * TICKS_PER_SECOND;

/// The map goes black over this time before a jump, and the world then fades in.
const LEAVING_SECONDS: f32 = 0.25;

/// The pages keep to this size, in points, on a picture that is wider or taller.
const LARGEST: egui::Vec2 = vec2(1240.0, 760.0);

const SPACE: Color32 = Color32::from_rgb(5, 7, 16);

/// What a key or a button means to a page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NavInput {
    Down(i32),
    Right(i32),
    NextTab,
    Confirm,
    Close,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tab {
    Ring,
    Upgrades,
}

enum Page {
    Map(Map),
    Ending(ending::Ending),
}

struct Map {
    tab: Tab,
    sectors: sectors::Sectors,
    outfit: outfit::Outfit,
    /// Where the tug is about to jump to, and how black the page has gone, from 0 to 1.
    leaving: Option<(Tile, f32)>,
}

#[derive(Default)]
pub struct CampaignScreens {
    page: Option<Page>,
    ending_due: Option<Tick>,
}

impl CampaignScreens {
    pub fn is_open(&self) -> bool {
        self.page.is_some()
    }

    /// A scenario without building has neither Docks nor upgrades, and so no map.
    pub fn open(&mut self, sim: &Sim) {
        if sim.scenario().building && self.page.is_none() {
            let (sectors, outfit) = (sectors::Sectors::at_tug(sim), outfit::Outfit::at_first_offer(sim));
            self.page = Some(Page::Map(Map { tab: Tab::Ring, sectors, outfit, leaving: None }));
        }
    }

    /// If the ring is lit, and the world has not been played on past its ending.
    pub fn await_ending(&mut self, sim: &Sim) {
        let lit = sim.lit_at().last().filter(|_| sim.progress().outcome == Outcome::Won);
        self.ending_due = lit.map(|lit| *lit + ENDING_DELAY).filter(|due| sim.now() <= *due);
    }

    /// Takes note of what a step did.
    pub fn handle_events(&mut self, sim: &Sim) {
        let is_leaving = matches!(&self.page, Some(Page::Map(Map { leaving: Some(_), .. })));
        for event in sim.events() {
            match event {
                Event::Jumped | Event::Refused(_) if is_leaving => self.page = None,
                Event::Beacon(BeaconNews::Lit(_)) => self.await_ending(sim),
                _ => {}
            }
        }
        if self.ending_due.take_if(|due| sim.now() >= *due).is_some() {
            self.page = Some(Page::Ending(ending::Ending::default()));
        }
    }

    /// Returns what the next step is to do.
    pub fn navigate(&mut self, sim: &Sim, navigate: NavInput) -> Option<Command> {
        let closes = match (self.page.as_mut()?, navigate) {
            (Page::Ending(ending), NavInput::Confirm | NavInput::Close) => ending.dismiss(),
            (Page::Ending(_) | Page::Map(Map { leaving: Some(_), .. }), _) => false,
            (Page::Map(_), NavInput::Close) => true,
            (Page::Map(map), _) => return map.navigate(sim, navigate),
        };
        self.page.take_if(|_| closes);
        None
    }

    pub(super) fn draw(&mut self, pen: &HudPainter, seconds: f32, has_hints: bool) -> Option<Command> {
        let room = Rect::from_center_size(pen.screen.center(), pen.screen.shrink(MARGIN).size().min(LARGEST));
        let (closes, command) = match self.page.as_mut()? {
            Page::Ending(ending) => (ending.draw(pen, room, seconds), None),
            Page::Map(map) => map.draw(pen, room, seconds, has_hints),
        };
        self.page.take_if(|_| closes);
        command
    }
}

impl Map {
    fn navigate(&mut self, sim: &Sim, navigate: NavInput) -> Option<Command> {
        match (navigate, self.tab) {
            (NavInput::NextTab, Tab::Ring) => self.tab = Tab::Upgrades,
            (NavInput::NextTab, Tab::Upgrades) => self.tab = Tab::Ring,
            (_, Tab::Ring) => self.leaving = self.sectors.navigate(sim, navigate).map(|tile| (tile, 0.0)),
            (_, Tab::Upgrades) => return self.outfit.navigate(sim, navigate).map(Command::Fit),
        }
        None
    }

    /// Returns whether it is to close, and what the next step is to do.
    fn draw(&mut self, pen: &HudPainter, room: Rect, seconds: f32, has_hints: bool) -> (bool, Option<Command>) {
        draw_space(pen, 1.0);
        let (head, foot) = (room.with_max_y(room.top() + 38.0), room.with_min_y(room.bottom() - 22.0));
        let body = room.with_min_y(head.bottom() + 14.0).with_max_y(foot.top() - 12.0);
        let closes = self.draw_head(pen, head);
        let (asked, hints) = match self.tab {
            Tab::Ring => {
                self.leaving = self.leaving.or(self.sectors.draw(pen, body).map(|tile| (tile, 0.0)));
                (None, if pen.gamepad { "chart.ring.hints.pad" } else { "chart.ring.hints" })
            }
            Tab::Upgrades => {
                let asked = self.outfit.draw(pen, body).map(Command::Fit);
                (asked, if pen.gamepad { "chart.upgrades.hints.pad" } else { "chart.upgrades.hints" })
            }
        };
        if has_hints {
            let hints = pen.centred(pen.tr(hints), super::theme::regular(14.0), SOFT, foot.width());
            pen.painter.galley(foot.center_top(), hints, SOFT);
        }
        let Some((tile, blackness)) = &mut self.leaving else { return (closes, asked) };
        let was_black = *blackness >= 1.0;
        *blackness = (*blackness + seconds / LEAVING_SECONDS).min(1.0);
        pen.painter.rect_filled(pen.screen, 0.0, Color32::BLACK.gamma_multiply(*blackness));
        (false, (!was_black && *blackness >= 1.0).then_some(Command::Jump(*tile)))
    }

    /// True if Close was clicked.
    fn draw_head(&mut self, pen: &HudPainter, head: Rect) -> bool {
        const TAB_WIDTH: f32 = 210.0;
        pen.painter.hline(head.x_range(), head.bottom(), (1.0, HAIRLINE));
        let mut rest = head;
        let mut take = |width: f32| {
            rest.min.x += width + 6.0;
            head.with_min_x(rest.left() - width - 6.0).with_max_x(rest.left() - 6.0)
        };
        let key_width = |slot| pen.prompt_width(Some(slot), "", 13.0);
        pen.prompt(take(key_width("page-previous")), Some("page-previous"), "", 13.0, DIM);
        for (tab, icon, name) in
            [(Tab::Ring, Icon::Ring, "chart.ring"), (Tab::Upgrades, Icon::Upgrade, "chart.upgrades")]
        {
            let area = take(TAB_WIDTH);
            let [hovered, clicked] = pen.sense(area, name);
            self.tab = if clicked { tab } else { self.tab };
            let colour = if tab == self.tab || hovered { INK } else { DIM };
            if tab == self.tab {
                pen.painter.add(shapes::cut(area, pen.fair.gamma_multiply(0.14), egui::Stroke::NONE));
                pen.painter.hline(area.x_range(), area.bottom(), (2.0, pen.fair));
            }
            let room = pen.lead(area.shrink2(vec2(14.0, 0.0)), icon, 10.0, colour);
            pen.line(room, Align::Min, &pen.tr(name).to_uppercase(), bold(17.0), colour);
        }
        pen.prompt(take(key_width("page-next") + 4.0), Some("page-next"), "", 13.0, DIM);
        let close = head.with_min_x(head.right() - 140.0).with_max_y(head.bottom() - 6.0);
        pen.button(close, Some("cancel"), pen.tr("chart.close"), DIM)
    }
}

/// The stars behind a page.
fn draw_space(pen: &HudPainter, opacity: f32) {
    pen.painter.rect_filled(pen.screen, 0.0, SPACE.gamma_multiply(opacity));
    let mut rng = Rng::new(0, 0, 0);
    for _ in 0..220 {
        let (at, size) = (pen.screen.lerp_inside(vec2(rng.unit(), rng.unit())), rng.unit().powi(3));
        pen.painter.circle_filled(at, 0.5 + size * 0.7, SOFT.gamma_multiply((0.14 + size * 0.3) * opacity));
    }
}
