//! Build view's interface: the bar of tools and buildings, a building's panel, and the windows that open over them.

mod bar;
mod book;
mod graphs;
mod library;
mod marks;
mod panel;
mod settings;
mod stock;
mod widgets;
mod words;

pub use marks::mark_buildings;
pub use stock::draw_stock;
pub use words::explain;

use super::Showing;
use super::theme::{AMBER, DIM, INK, MARGIN, bold};
use crate::sim::{Period, Sim, Subject};
use crate::tools::{Action, Blueprint, Filed, Tools};
use crate::view::View;
use egui::{Rect, Ui, vec2};
use widgets::{Icons, chip, plate};

const WINDOW_POINTS: egui::Vec2 = vec2(860.0, 500.0);

/// What the player asked for through build view's interface.
#[derive(Clone, Debug, PartialEq)]
pub enum Order {
    Act(Action),
    Pause(bool),
    NextDotMode,
    /// Reads the library again.
    ListBlueprints,
    /// Adds a blueprint to the library, in place of the one with this key.
    File(Blueprint, Option<String>),
    Discard(String),
    /// Files what is on the system's clipboard.
    Import,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Window {
    Library,
    Book,
    Graphs,
}

/// What build view's interface shows, besides the world.
#[derive(Clone, Copy)]
pub struct Bench<'a> {
    pub tools: &'a Tools,
    pub library: &'a [Filed],
}

/// What the interface remembers from frame to frame.
#[derive(Default)]
pub struct Works {
    window: Option<Window>,
    /// The palette's page.
    tier: u8,
    search: String,
    wants_search: bool,
    /// What the book and the graphs are open at.
    subject: Option<Subject>,
    /// What their list last scrolled to.
    listed: Option<Subject>,
    period: Period,
    library: library::Shelf,
    icons: Icons,
    orders: Vec<Order>,
}

/// One frame's drawing.
struct Page<'a> {
    works: &'a mut Works,
    sim: &'a Sim,
    view: &'a View,
    tools: &'a Tools,
    gamepad: bool,
    paused: bool,
    /// About what the pointer is over.
    help: Option<String>,
}

impl Works {
    pub fn toggle(&mut self, window: Window) {
        self.window = Some(window).filter(|_| self.window != Some(window));
        self.orders.extend((self.window == Some(Window::Library)).then_some(Order::ListBlueprints));
    }

    /// False if there was none open.
    pub fn close_window(&mut self) -> bool {
        self.window.take().is_some()
    }

    pub fn focus_search(&mut self) {
        self.wants_search = true;
    }

    /// Turns the palette by so many tiers.
    pub fn turn_palette(&mut self, sim: &Sim, by: i32) {
        let tiers = bar::tiers(sim);
        let from = tiers.iter().position(|tier| *tier == self.tier).unwrap_or(0);
        self.tier = tiers.get((from as i32 + by).rem_euclid(tiers.len().max(1) as i32) as usize).copied().unwrap_or(1);
        self.search.clear();
    }

    /// Returns the areas that it covers, and what the player asked for.
    pub fn draw(
        &mut self,
        ui: &mut Ui,
        screen: Rect,
        (sim, view): (&Sim, &View),
        showing: &Showing,
    ) -> (Vec<Rect>, Vec<Order>) {
        let Showing { bench, gamepad, paused, .. } = *showing;
        self.subject.take_if(|it| matches!(it, Subject::Goods(id) if id.index() >= sim.catalog().resources.len()));
        let mut page = Page { works: self, sim, view, tools: bench.tools, gamepad, paused, help: None };
        let bar = Rect::from_min_size(
            screen.center_bottom() - vec2(bar::SIZE.x / 2.0, bar::SIZE.y + MARGIN / 2.0),
            bar::SIZE,
        );
        let above = screen.shrink(MARGIN).with_max_y(bar.top() - 8.0);
        let mut covered = vec![plate(ui, bar, "bar", |ui| page.bar(ui))];
        match page.works.window {
            Some(window) => {
                let area = Rect::from_center_size(above.center(), WINDOW_POINTS.min(above.size()));
                covered.push(plate(ui, area, "window", |ui| page.window(ui, window, bench.library)));
            }
            None => {
                let top = above.top() + if sim.objective().is_some() { 92.0 } else { 0.0 };
                covered.extend(page.panel(ui, above.with_min_y(top)));
                covered.extend(page.stock(ui, above));
            }
        }
        page.caption(ui, bar, &covered);
        if let Some(at) = ui.ctx().pointer_latest_pos().filter(|_| gamepad) {
            let arrow = vec![at, at + vec2(15.0, 15.0), at + vec2(0.0, 21.0)];
            ui.painter().add(egui::Shape::convex_polygon(arrow, INK, (1.5, egui::Color32::BLACK)));
        }
        (covered, std::mem::take(&mut self.orders))
    }
}

impl Page<'_> {
    fn act(&mut self, action: Action) {
        self.works.orders.push(Order::Act(action));
    }

    /// A chip that explains itself while the pointer is over it. True if it was clicked.
    fn button(&mut self, ui: &mut Ui, label: &str, on: bool, help: &str) -> bool {
        let response = chip(ui, label, on);
        if response.contains_pointer() && !help.is_empty() {
            self.help = Some(help.to_owned());
        }
        response.clicked()
    }

    fn open_at(&mut self, window: Window, subject: Subject) {
        (self.works.window, self.works.subject, self.works.listed) = (Some(window), Some(subject), None);
    }

    fn window(&mut self, ui: &mut Ui, window: Window, library: &[Filed]) {
        ui.set_min_size(ui.available_size());
        ui.horizontal(|ui| {
            let title = match window {
                Window::Library => "Blueprint library",
                Window::Book => "Recipe book",
                Window::Graphs => "Production",
            };
            ui.label(egui::RichText::new(title).font(bold(20.0)).color(INK));
            ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                if self.button(ui, "Close", false, "") {
                    self.works.window = None;
                }
            });
        });
        let rule = ui.allocate_space(vec2(ui.available_width(), 4.0)).1;
        ui.painter().hline(rule.x_range(), rule.top(), (1.0, AMBER.gamma_multiply(0.5)));
        ui.visuals_mut().weak_text_color = Some(DIM);
        match window {
            Window::Library => self.library(ui, library),
            Window::Book => self.book(ui),
            Window::Graphs => self.graphs(ui),
        }
    }
}
