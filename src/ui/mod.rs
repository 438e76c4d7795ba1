//! The interface, in egui. It reads the simulation and the view, and returns what the player asked for.

mod budget;
mod build_ui;
mod campaign;
mod captions;
mod controls;
mod describe;
mod developer;
mod developer_triggers;
mod error_panel;
mod hud;
mod hud_painter;
mod icons;
mod input;
mod markers;
pub mod menus;
mod missing_glyph;
mod notices;
mod order_card;
mod params;
mod photo_hint;
mod prelude;
mod profiler;
mod projection;
mod report;
mod request;
mod shapes;
mod shortage;
mod stock_card;
mod stock_ranking;
mod subjects;
#[cfg(test)]
pub mod tests;
pub mod theme;
mod tooltip;
mod upkeep_card;
mod widgets;

pub use budget::{Budget, Usage};
pub use build_ui::{BuildRequest, BuildWindow};
pub use campaign::NavInput;
pub use captions::Caption;
pub use controls::ControlNames;
pub use developer::{DevRequest, DevState};
pub use error_panel::ErrorPanel;
pub use menus::Menu;
pub use params::{BuildContext, UiParams};
pub use profiler::Profile;
pub use request::UiRequest;

use crate::sim::{Event, Sim};
use crate::view::View;
use egui::{Rect, vec2};
use hud::HudLayout;
use hud_painter::{FrameContext, HudPainter};

/// At a scale of 1 the picture is at least this big, in points. Build view and the map always have this much.
const LAYOUT_POINTS: [f32; 2] = [1000.0, 720.0];

/// The menus and the HUD fit in this much, which limits the player's scale.
const MIN_POINTS: [f32; 2] = [1000.0, 600.0];

/// Captions keep this far above build view's toolbar, in points, which leaves room for its hints.
const OVER_BAR: f32 = 76.0;

/// A notice stays for this long, or for as long as it takes to read.
const NOTICE_SECONDS: f64 = 5.0;
const CHARS_READ_PER_SECOND: f64 = 15.0;

/// In points. Notices start below the alarm, so as not to move when it appears.
const NOTICE_WIDTH: f32 = 560.0;
const NOTICES_TOP: f32 = 66.0;

/// Faults cover no more than this share of the picture's height, unless the first alone does.
const ERRORS_HEIGHT_SHARE: f32 = 0.36;

#[derive(Default)]
pub struct Ui {
    context: egui::Context,
    /// Input since the last frame, in points.
    events: Vec<egui::Event>,
    modifiers: egui::Modifiers,
    /// What the last frame asks of the window: a cursor, an input method, a copy.
    pub output: egui::PlatformOutput,
    pub pixels_per_point: f32,
    seconds: f64,
    notices: Vec<(String, f64)>,
    /// Where build view's panels were last drawn.
    covered: Vec<Rect>,
    /// The HUD's panels, if it was drawn over build view.
    covered_by_hud: Vec<Rect>,
    pub campaign: campaign::CampaignScreens,
    pub build_ui: build_ui::BuildUi,
    /// Shown over everything, with or without the HUD.
    pub errors: Option<ErrorPanel>,
    pub budget: Option<Budget>,
    /// `Some` while the developer tools are open.
    pub dev_state: Option<DevState>,
    developer: developer::DevPanel,
    report: report::FactoryReport,
    /// The last frame's.
    tooltip: Option<String>,
    hud: hud::Hud,
    markers: markers::Markers,
    /// What the last frame drew.
    #[cfg(test)]
    drawn: Vec<egui::epaint::ClippedShape>,
    /// Changes to fonts that have not been drawn yet.
    pub textures: egui::TexturesDelta,
    fonts_are_lost: bool,
}

impl Drop for Ui {
    fn drop(&mut self) {
        // egui asserts that no change is dropped unseen.
        self.textures.clear();
    }
}

pub struct UiFrame {
    pub shapes: Vec<egui::ClippedPrimitive>,
    pub pixels_per_point: f32,
    pub requests: Vec<UiRequest>,
}

impl Ui {
    pub fn new() -> Ui {
        let mut ui = Ui::default();
        ui.pixels_per_point = 1.0;
        theme::apply(&ui.context);
        ui.context.options_mut(|options| options.zoom_with_keyboard = false);
        ui
    }

    pub fn notify(&mut self, notice: String) {
        self.notices.retain(|(shown, _)| *shown != notice);
        let stays = NOTICE_SECONDS.max(notice.len() as f64 / CHARS_READ_PER_SECOND);
        self.notices.push((notice, self.seconds + stays));
    }

    /// Forgets the last world's pop-ups.
    pub fn reset(&mut self) {
        (self.hud, self.markers, self.build_ui, self.campaign, self.report) = Default::default();
    }

    /// The next frame is for another renderer, which has none of the last one's fonts and pictures.
    pub fn invalidate_textures(&mut self) {
        self.textures.clear();
        self.build_ui.icons = Default::default();
        self.fonts_are_lost = true;
    }

    /// Call it after each step.
    pub fn handle_events(&mut self, sim: &Sim) {
        self.hud.handle_events(sim);
        self.campaign.handle_events(sim);
        for event in sim.events() {
            self.markers.handle_events(sim, event);
            match event {
                Event::TowerLinked(works) => {
                    let works = &sim.catalog()[*works];
                    self.notify(
                        sim.catalog().tr_with("hud.linked", &[("tower", &works.title()), ("about", &works.about)]),
                    );
                }
                Event::Refused(refusal) => self.notify(describe::refusal(sim, *refusal)),
                Event::BuildingLost => self.notify(sim.catalog().tr("hud.losing-buildings").into()),
                _ => {}
            }
        }
    }

    pub fn frame(&mut self, sim: &Sim, view: &View, mut params: UiParams, seconds: f32) -> UiFrame {
        let [width, height] = view.list().eye_size.map(|pixels| pixels as f32);
        let fitting = |points: [f32; 2]| (width / points[0]).min(height / points[1]);
        let is_crowded = params.menu.is_none() && (sim.tug().build_view || self.is_modal());
        let largest = fitting(if is_crowded { LAYOUT_POINTS } else { MIN_POINTS });
        self.pixels_per_point = (fitting(LAYOUT_POINTS) * params.scale).min(largest).clamp(0.25, 8.0);
        self.seconds += f64::from(seconds);
        self.notices.retain(|(_, until)| *until > self.seconds);
        let screen = Rect::from_min_size(egui::Pos2::ZERO, vec2(width, height) / self.pixels_per_point);
        let events = self.take_events();
        let mut input =
            egui::RawInput { screen_rect: Some(screen), time: Some(self.seconds), events, ..Default::default() };
        input.viewports.entry(input.viewport_id).or_default().native_pixels_per_point = Some(self.pixels_per_point);

        let frame = FrameContext { screen, sim, view, controls: params.controls, gamepad: params.gamepad };
        let mut requests = Vec::new();
        if params.menu.is_none() && (params.hud || self.is_modal()) {
            self.report.refresh(sim, self.seconds);
        }
        let output = self.context.clone().run_ui(input, |ui| {
            let painter = &ui.painter().clone();
            let build_panels = std::mem::take(&mut self.covered);
            self.covered_by_hud.clear();
            let mut layout = HudLayout::default();
            if params.menu.is_none() && self.is_modal() {
                let mut hud = HudPainter::new(ui, frame);
                hud.takes_clicks = true;
                let command = self.campaign.draw(&hud, &self.report, seconds, self.notices.is_empty());
                requests.extend(command.map(UiRequest::Command));
            } else if params.menu.is_none() && params.hud {
                layout = self.draw_hud(ui, frame, &params, &build_panels);
                requests.append(&mut layout.requests);
            } else if params.menu.is_none() && params.photo_hint > 0.0 {
                photo_hint::draw(painter, frame, params.photo_hint);
            }
            if let Some(menu) = params.menu.as_deref_mut() {
                requests.extend(menus::draw_menu(menu, ui, screen, sim, params.controls).map(UiRequest::Choose));
            }
            self.budget.iter().for_each(|budget| budget.draw(&HudPainter::new(ui, frame), params.menu.is_some()));
            params.profile.into_iter().for_each(|profile| profile.draw(ui.painter(), screen));
            let mut rect = screen.shrink(theme::MARGIN).with_max_y(screen.height() * ERRORS_HEIGHT_SHARE);
            if let Some(dev_state) = self.dev_state {
                let corner = egui::pos2(rect.left(), layout.under_objective.max(rect.top()));
                let requested = self.developer.draw(ui, corner, sim, dev_state);
                requests.extend(requested.into_iter().map(UiRequest::Dev));
                rect.min.x += developer::WIDTH + theme::MARGIN;
            }
            let clear_from = self.errors.as_ref().map_or(0.0, |errors| errors.draw(painter, rect).bottom() + 8.0);
            let notices = self.notices.iter().map(|(notice, _)| notice.as_str());
            if params.menu.is_some() || self.is_modal() {
                // The map has space for one line, in place of its hints.
                let (middle, width, older) = match params.menu {
                    // A menu has its hints on the left.
                    Some(_) => (screen.right() - theme::MARGIN - NOTICE_WIDTH / 2.0, NOTICE_WIDTH, 0),
                    None => (screen.center().x, rect.width(), self.notices.len().saturating_sub(1)),
                };
                notices::draw(painter, egui::pos2(middle, screen.bottom() - 4.0), -1.0, width, notices.skip(older));
                self.tooltip = tooltip::draw(painter, screen, [].iter());
                return;
            }
            let top = egui::pos2(rect.center().x, clear_from.max(layout.under_stack).max(NOTICES_TOP));
            let notice_area = notices::draw(painter, top, 1.0, hud::middle_width(screen).min(NOTICE_WIDTH), notices);
            if layout.is_drawn {
                let hud = HudPainter::new(ui, frame);
                layout.panels.extend(self.hud.banners.draw(&hud, params.paused, notice_area.bottom()));
                self.markers.draw(&hud, [&layout.panels[..], &self.covered, &layout.labels, &[notice_area]].concat());
            }
            self.tooltip = tooltip::draw(painter, screen, self.covered.iter().chain(&self.covered_by_hud));
            if params.gamepad && !self.covered.is_empty() {
                build_ui::draw_pointer(painter);
            }
        });
        self.output = output.platform_output;
        #[cfg(test)]
        self.drawn.clone_from(&output.shapes);
        self.textures.append(output.textures_delta);
        if std::mem::take(&mut self.fonts_are_lost) {
            self.textures.push(egui::TextureId::default(), theme::all_fonts(&self.context));
        }
        let shapes = self.context.tessellate(output.shapes, output.pixels_per_point);
        UiFrame { shapes, pixels_per_point: output.pixels_per_point, requests }
    }

    /// What lies over the world in flight and in build view. `panels` are build view's panels of the last frame.
    fn draw_hud(&mut self, ui: &mut egui::Ui, frame: FrameContext, params: &UiParams, panels: &[Rect]) -> HudLayout {
        let (screen, is_building) = (frame.screen, frame.sim.tug().build_view);
        let label = is_building.then(|| build_ui::mark_buildings(ui.painter(), frame)).flatten();
        let build_panels = if is_building { panels } else { &[] };
        let mut layout = self.hud.draw(&HudPainter::new(ui, frame), params, &self.report, build_panels);
        let middle = screen.center();
        let is_low = |it: &&Rect| it.x_range().contains(middle.x) && it.top() > middle.y;
        let low = layout.panels.iter().chain(build_panels).filter(is_low);
        let floor = low.fold(screen.bottom() - theme::MARGIN, |floor, panel| floor.min(panel.top() - 6.0));
        let foot = egui::pos2(middle.x, floor - if is_building { OVER_BAR } else { 0.0 });
        captions::draw(ui.painter(), foot, params.captions.unwrap_or_default());
        if is_building {
            layout.plan.take().into_iter().for_each(|rates| self.build_ui.open_planner(rates));
            self.covered = build_ui::draw(&mut self.build_ui, ui, frame, layout.under_objective, params, &self.report);
            layout.labels.extend(label.into_iter().chain(self.build_ui.hint_area));
            layout.requests.extend(self.build_ui.requests.drain(..).map(UiRequest::Build));
            self.covered_by_hud.clone_from(&layout.panels);
        }
        layout
    }
}
