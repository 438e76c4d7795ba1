//! Build view's interface: the bar of tools and buildings, a building's panel, and the windows that open over them.

mod bar;
mod beacon;
mod book;
mod condition;
mod graphs;
mod guide;
mod library;
mod marks;
mod palette;
mod panel;
mod settings;
mod shortlist;
mod stock;
mod widgets;
mod words;

pub use marks::mark_buildings;
pub use stock::draw_stock;
pub use words::explain;

use super::UiParams;
use super::theme::{DIM, INK, MARGIN, bold};
use crate::build_tools::{Action, Blueprint, LibraryEntry, Tools};
use crate::content::{PrefabId, Resource};
use crate::sim::{Period, Sim, Subject};
use crate::view::{Signal, View, recoloured_resources};
use egui::{Color32, Rect, Ui, vec2};
use widgets::{Icons, chip, plate};

const WINDOW_POINTS: egui::Vec2 = vec2(860.0, 500.0);

/// What the player asked for through build view's interface.
#[derive(Clone, Debug, PartialEq)]
pub enum BuildRequest {
    Act(Action),
    Pause(bool),
    NextDotMode,
    /// Leaves build view.
    LeaveBuildView,
    UseBeacon,
    /// Reads the library again.
    ListBlueprints,
    /// Adds a blueprint to the library, in place of the one with this key.
    SaveBlueprint(Blueprint, Option<String>),
    DeleteBlueprint(String),
    /// Files what is on the system's clipboard.
    ImportBlueprint,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BuildWindow {
    Library,
    Book,
    Graphs,
}

/// What build view's interface shows, besides the world.
#[derive(Clone, Copy)]
pub struct BuildContext<'a> {
    pub tools: &'a Tools,
    pub library: &'a [LibraryEntry],
}

/// What the interface remembers from frame to frame.
#[derive(Default)]
pub struct BuildUi {
    window: Option<BuildWindow>,
    palette: palette::Picker,
    shows_all_stock: bool,
    /// Rows that the open window's list is to move by.
    steps: i32,
    /// The number of the last frame that was drawn.
    drawn: Option<u64>,
    /// What the book and the graphs are open at.
    subject: Option<Subject>,
    /// What their list last scrolled to.
    listed: Option<Subject>,
    period: Period,
    library: library::Shelf,
    icons: Icons,
    orders: Vec<BuildRequest>,
}

/// One frame's drawing.
struct Page<'a> {
    build_ui: &'a mut BuildUi,
    sim: &'a Sim,
    view: &'a View,
    tools: &'a Tools,
    params: &'a UiParams<'a>,
    /// The resources, in the colours of the player's palette.
    goods: &'a [Resource],
    gamepad: bool,
    has_just_opened: bool,
    /// The building that the objective asks for; and its tile and place in the palette, until it is picked.
    wanted: Option<PrefabId>,
    beckoning: Option<(Rect, usize)>,
    /// About what the pointer is over.
    help: Option<String>,
}

impl BuildUi {
    /// Each is drawn again when it is next shown.
    pub fn invalidate_icons(&mut self) {
        self.icons = Icons::default();
    }

    /// Takes back the library's word that a blueprint was copied.
    pub fn note_failed_copy(&mut self) {
        self.library.shared = None;
    }

    pub fn toggle(&mut self, window: BuildWindow) {
        self.window = Some(window).filter(|_| self.window != Some(window));
        self.orders.extend((self.window == Some(BuildWindow::Library)).then_some(BuildRequest::ListBlueprints));
    }

    /// False if there was none open.
    pub fn close_window(&mut self) -> bool {
        self.window.take().is_some()
    }

    /// Moves down the open window's list. False if there is none open.
    pub fn step_list(&mut self, rows: i32) -> bool {
        self.window.inspect(|_| self.steps += rows).is_some()
    }

    /// Opens a neighbour of the open window. False if there is none open.
    pub fn step_window(&mut self, by: i32) -> bool {
        let Some(open) = self.window else { return false };
        self.toggle(
            [BuildWindow::Library, BuildWindow::Book, BuildWindow::Graphs][(open as i32 + by).rem_euclid(3) as usize],
        );
        true
    }

    /// Returns the areas that it covers, and what the player asked for.
    pub fn draw(
        &mut self,
        ui: &mut Ui,
        (screen, under_objective): (Rect, f32),
        (sim, view): (&Sim, &View),
        params: &UiParams,
    ) -> (Vec<Rect>, Vec<BuildRequest>) {
        let UiParams { build, gamepad, .. } = *params;
        self.subject.take_if(|it| matches!(it, Subject::Goods(id) if id.index() >= sim.catalog().resources.len()));
        let frame = ui.ctx().cumulative_frame_nr();
        let mut page = Page {
            has_just_opened: self.drawn.replace(frame).is_none_or(|last| frame > last + 1),
            build_ui: self,
            sim,
            view,
            tools: build.tools,
            params,
            goods: &recoloured_resources(sim.catalog(), view.settings.palette),
            gamepad,
            wanted: palette::wanted(sim),
            beckoning: None,
            help: None,
        };
        let bar = Rect::from_min_size(
            screen.center_bottom() - vec2(bar::SIZE.x / 2.0, bar::SIZE.y + MARGIN / 2.0),
            bar::SIZE,
        );
        let above = screen.shrink(MARGIN).with_max_y(bar.top() - guide::LINE_HEIGHT);
        let mut covered = vec![plate(ui, bar, "bar", |ui| page.bar(ui))];
        match page.build_ui.window {
            Some(window) => {
                let area = Rect::from_center_size(above.center(), WINDOW_POINTS.min(above.size()));
                covered.push(plate(ui, area, "window", |ui| page.window(ui, window, build.library)));
            }
            None => {
                covered.extend(page.panel(ui, above.with_min_y(under_objective)));
                covered.extend(page.stock(ui, above));
            }
        }
        page.caption(ui, bar);
        if let Some(at) = ui.ctx().pointer_latest_pos().filter(|_| gamepad) {
            let arrow = vec![at, at + vec2(15.0, 15.0), at + vec2(0.0, 21.0)];
            ui.painter().add(egui::Shape::convex_polygon(arrow, INK, (1.5, Color32::BLACK)));
        }
        self.steps = 0;
        (covered, std::mem::take(&mut self.orders))
    }
}

impl<'a> Page<'a> {
    fn tr(&self, key: &'static str) -> &'a str {
        self.sim.catalog().tr(key)
    }

    fn colour(&self, signal: Signal) -> Color32 {
        widgets::colour_of(signal, self.view.settings.palette)
    }

    fn act(&mut self, action: Action) {
        self.build_ui.orders.push(BuildRequest::Act(action));
    }

    /// A chip that explains itself while the pointer is over it. True if it was clicked.
    fn button(&mut self, ui: &mut Ui, label: &str, on: bool, help: &str) -> bool {
        let response = chip(ui, label, on);
        if response.contains_pointer() && !help.is_empty() {
            self.help = Some(help.to_owned());
        }
        response.clicked()
    }

    fn open_at(&mut self, window: BuildWindow, subject: Subject) {
        (self.build_ui.window, self.build_ui.subject, self.build_ui.listed) = (Some(window), Some(subject), None);
    }

    fn window(&mut self, ui: &mut Ui, window: BuildWindow, library: &[LibraryEntry]) {
        ui.set_min_size(ui.available_size());
        ui.horizontal(|ui| {
            let title = match window {
                BuildWindow::Library => "works.library.title",
                BuildWindow::Book => "works.book.title",
                BuildWindow::Graphs => "works.graphs.title",
            };
            ui.label(egui::RichText::new(self.tr(title)).font(bold(20.0)).color(INK));
            ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                if self.button(ui, self.tr("works.close"), false, "") {
                    self.build_ui.window = None;
                }
            });
        });
        ui.add_space(2.0);
        ui.visuals_mut().weak_text_color = Some(DIM);
        match window {
            BuildWindow::Library => self.library(ui, library),
            BuildWindow::Book => self.book(ui),
            BuildWindow::Graphs => self.graphs(ui),
        }
    }
}
