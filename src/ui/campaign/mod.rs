//! The campaign's full-screen pages: the ring map, with the tug's upgrades, and the ending.

mod ending;
mod input;
mod ring_diagram;
mod ring_tab;
mod starfield;
mod upgrades_tab;

pub use input::NavInput;

use super::prelude::*;
use super::report::FactoryReport;
use ring_tab::RingTab;
use starfield::draw_starfield;
use upgrades_tab::UpgradesTab;

/// The last beacon's flash plays out for this long before the ending comes up.
const ENDING_DELAY: Ticks = 4 * TICKS_PER_SECOND;

/// The map goes black over this time before a jump, and the world then fades in.
const FADE_OUT_SECONDS: f32 = 0.25;

/// In points.
const MAX_SIZE: Vec2 = vec2(1240.0, 760.0);

#[derive(Clone, Copy, PartialEq, Eq)]
enum MapTab {
    Ring,
    Upgrades,
}

enum CampaignPage {
    Map(Map),
    Ending(ending::Ending),
}

struct Map {
    tab: MapTab,
    ring: RingTab,
    upgrades: UpgradesTab,
    /// Where the tug is about to jump to, and how black the page has gone, from 0 to 1.
    jump: Option<(Tile, f32)>,
}

#[derive(Default)]
pub struct CampaignScreens {
    page: Option<CampaignPage>,
    ending_due: Option<Tick>,
}

impl CampaignScreens {
    pub fn is_open(&self) -> bool {
        self.page.is_some()
    }

    /// A scenario without building has neither docks nor upgrades, and so no map.
    pub fn open(&mut self, sim: &Sim) {
        if sim.scenario().building && self.page.is_none() {
            let (ring, upgrades) = (RingTab::at_tug(sim), UpgradesTab::at_first_available(sim));
            self.page = Some(CampaignPage::Map(Map { tab: MapTab::Ring, ring, upgrades, jump: None }));
        }
    }

    /// Schedules the ending, if the last beacon has only just been lit.
    pub fn await_ending(&mut self, sim: &Sim) {
        let lit = sim.lit_at().last().filter(|_| sim.progress().outcome == Outcome::Won);
        self.ending_due = lit.map(|lit| *lit + ENDING_DELAY).filter(|due| sim.now() <= *due);
    }

    pub fn handle_events(&mut self, sim: &Sim) {
        let is_jumping = matches!(&self.page, Some(CampaignPage::Map(Map { jump: Some(_), .. })));
        for event in sim.events() {
            match event {
                Event::Jumped | Event::Refused(_) if is_jumping => self.page = None,
                Event::Beacon(BeaconEvent::Lit(_)) => self.await_ending(sim),
                _ => {}
            }
        }
        if self.ending_due.take_if(|due| sim.now() >= *due).is_some() {
            self.page = Some(CampaignPage::Ending(ending::Ending::default()));
        }
    }

    /// Returns a command for the next step.
    pub fn navigate(&mut self, sim: &Sim, input: NavInput) -> Option<Command> {
        let closes = match (self.page.as_mut()?, input) {
            (CampaignPage::Ending(ending), NavInput::Confirm | NavInput::Close) => ending.dismiss(),
            (CampaignPage::Ending(_) | CampaignPage::Map(Map { jump: Some(_), .. }), _) => false,
            (CampaignPage::Map(_), NavInput::Close) => true,
            (CampaignPage::Map(map), _) => return map.navigate(sim, input),
        };
        self.page.take_if(|_| closes);
        None
    }

    pub(super) fn draw(
        &mut self,
        hud: &HudPainter,
        report: &FactoryReport,
        seconds: f32,
        has_hints: bool,
    ) -> Option<Command> {
        let rect = Rect::from_center_size(hud.screen.center(), hud.screen.shrink(MARGIN).size().min(MAX_SIZE));
        let (closes, command) = match self.page.as_mut()? {
            CampaignPage::Ending(ending) => (ending.draw(hud, rect, seconds), None),
            CampaignPage::Map(map) => map.draw(hud, report, rect, seconds, has_hints),
        };
        self.page.take_if(|_| closes);
        command
    }
}

impl Map {
    fn navigate(&mut self, sim: &Sim, input: NavInput) -> Option<Command> {
        match (input, self.tab) {
            (NavInput::NextTab, MapTab::Ring) => self.tab = MapTab::Upgrades,
            (NavInput::NextTab, MapTab::Upgrades) => self.tab = MapTab::Ring,
            (_, MapTab::Ring) => self.jump = self.ring.navigate(sim, input).map(|tile| (tile, 0.0)),
            (_, MapTab::Upgrades) => return self.upgrades.navigate(sim, input).map(Command::Fit),
        }
        None
    }

    /// Returns whether it is to close, and a command for the next step.
    fn draw(
        &mut self,
        hud: &HudPainter,
        report: &FactoryReport,
        rect: Rect,
        seconds: f32,
        has_hints: bool,
    ) -> (bool, Option<Command>) {
        draw_starfield(hud, 1.0);
        let (head, foot) = (rect.with_max_y(rect.top() + 38.0), rect.with_min_y(rect.bottom() - 22.0));
        let body = rect.with_min_y(head.bottom() + 14.0).with_max_y(foot.top() - 12.0);
        let closes = self.draw_header(hud, head);
        let (upgrade, [on_keys, on_pad]) = match self.tab {
            MapTab::Ring => {
                self.jump = self.jump.or(self.ring.draw(hud, report, body).map(|tile| (tile, 0.0)));
                (None, ["chart.ring.hints", "chart.ring.hints.pad"])
            }
            MapTab::Upgrades => (self.upgrades.draw(hud, body), ["chart.upgrades.hints", "chart.upgrades.hints.pad"]),
        };
        if has_hints {
            let text = hud.tr(if hud.gamepad { on_pad } else { on_keys });
            hud.painter.galley(foot.center_top(), hud.centred(text, regular(14.0), SOFT, foot.width()), SOFT);
        }
        let Some((tile, opacity)) = &mut self.jump else { return (closes, upgrade.map(Command::Fit)) };
        let was_black = *opacity >= 1.0;
        *opacity = (*opacity + seconds / FADE_OUT_SECONDS).min(1.0);
        hud.painter.rect_filled(hud.screen, 0.0, Color32::BLACK.gamma_multiply(*opacity));
        (false, (!was_black && *opacity >= 1.0).then_some(Command::Jump(*tile)))
    }

    /// True if Close was clicked.
    fn draw_header(&mut self, hud: &HudPainter, head: Rect) -> bool {
        const TAB_WIDTH: f32 = 210.0;
        hud.painter.hline(head.x_range(), head.bottom(), (1.0, HAIRLINE));
        let mut rest = head;
        let mut take = |width: f32| {
            rest.min.x += width + 6.0;
            head.with_min_x(rest.left() - width - 6.0).with_max_x(rest.left() - 6.0)
        };
        let key_width = |slot| hud.prompt_width(Some(slot), "", 13.0);
        hud.prompt(take(key_width("page-previous")), Some("page-previous"), "", 13.0, DIM);
        let tabs = [(MapTab::Ring, Icon::Ring, "chart.ring"), (MapTab::Upgrades, Icon::Upgrade, "chart.upgrades")];
        for (tab, icon, name) in tabs {
            let area = take(TAB_WIDTH);
            let [hovered, clicked] = hud.sense(area, name);
            self.tab = if clicked { tab } else { self.tab };
            let colour = if tab == self.tab || hovered { INK } else { DIM };
            if tab == self.tab {
                hud.painter.add(shapes::chamfered(area, hud.fair.gamma_multiply(0.14), egui::Stroke::NONE));
                hud.painter.hline(area.x_range(), area.bottom(), (2.0, hud.fair));
            }
            let rect = hud.with_icon(area.shrink2(vec2(14.0, 0.0)), icon, 10.0, colour);
            hud.line(rect, Align::Min, &hud.tr(name).to_uppercase(), bold(17.0), colour);
        }
        hud.prompt(take(key_width("page-next") + 4.0), Some("page-next"), "", 13.0, DIM);
        let close = head.with_min_x(head.right() - 140.0).with_max_y(head.bottom() - 6.0);
        if let Some(light) = super::upkeep_card::light_text(hud.sim) {
            let room = rest.with_max_x(close.left() - 16.0);
            let amount = hud.line(room, Align::Max, &light, bold(17.0), INK);
            let name =
                hud.line(room.with_max_x(amount.left() - 8.0), Align::Max, hud.tr("hud.light"), regular(15.0), DIM);
            hud.tip(name.union(amount), || hud.tr("hud.light.tip").into());
        }
        hud.button(close, Some("cancel"), hud.tr("chart.close"), DIM)
    }
}
