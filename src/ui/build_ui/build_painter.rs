//! What each part of build view's interface draws with, for one frame.

use super::{BuildRequest, BuildUi, BuildWindow};
use crate::build_tools::{Action, Tool, Tools};
use crate::sim::{BuildingSettings, Plan};
use crate::ui::UiParams;
use crate::ui::describe;
use crate::ui::prelude::*;
use crate::ui::report::FactoryReport;
use crate::ui::subjects::design_of;
use crate::ui::widgets::{chip, goods, right_aligned, signal_colour};

pub struct BuildPainter<'a> {
    pub state: &'a mut BuildUi,
    pub sim: &'a Sim,
    pub view: &'a View,
    pub tools: &'a Tools,
    pub params: &'a UiParams<'a>,
    pub report: &'a FactoryReport,
    /// The resources, in the colours of the player's palette.
    pub goods: &'a [Resource],
    pub gamepad: bool,
    pub just_opened: bool,
    /// The building that the objective asks for; and its tile and place in the palette, until it is picked.
    pub wanted: Option<PrefabId>,
    pub highlighted: Option<(Rect, usize)>,
    /// Help for whatever the pointer is over.
    pub help: Option<String>,
}

impl<'a> BuildPainter<'a> {
    pub fn tr(&self, key: &'static str) -> &'a str {
        self.sim.catalog().tr(key)
    }

    pub fn colour(&self, signal: Signal) -> Color32 {
        signal_colour(signal, self.view.settings.palette)
    }

    pub fn act(&mut self, action: Action) {
        self.state.requests.push(BuildRequest::Act(action));
    }

    /// A button that shows `help` while the pointer is over it. True if it was clicked.
    pub fn button(&mut self, ui: &mut Ui, label: &str, on: bool, help: &str) -> bool {
        let response = chip(ui, label, on);
        if response.contains_pointer() && !help.is_empty() {
            self.help = Some(help.to_owned());
        }
        response.clicked()
    }

    /// Shows `help` while the pointer is over a widget. True if it was clicked.
    pub fn clicked(&mut self, response: &Response, help: impl FnOnce() -> String) -> bool {
        if response.hovered() {
            self.help = Some(help());
        }
        response.clicked()
    }

    pub fn open_at(&mut self, window: BuildWindow, subject: Metric) {
        (self.state.window, self.state.subject, self.state.listed) = (Some(window), Some(subject), None);
        self.state.planner.wanted.clear();
    }

    /// Closes the window, and starts placing a building that is set to one of its recipes.
    pub fn take_in_hand(&mut self, prefab: PrefabId, recipe: u8) {
        let settings = BuildingSettings { recipe, ..BuildingSettings::default() };
        self.act(Action::Take(Tool::Place(Plan { settings, ..Plan::new(prefab) })));
        let tier = design_of(self.sim, prefab).map_or(1, |design| design.tier);
        (self.state.window, self.state.palette.tier) = (None, tier);
    }

    /// A resource that opens the planner when clicked.
    pub fn link(&mut self, ui: &mut Ui, id: ResourceId, text: &str) {
        let (sim, resource) = (self.sim, &self.goods[id.index()]);
        if self.clicked(&goods(ui, resource, text), || describe::described(sim, &resource.name, &resource.about)) {
            self.open_at(BuildWindow::Planner, Metric::Goods(id));
        }
    }

    /// A link to a resource on the left, and its rate on the right.
    pub fn rate_row(&mut self, ui: &mut Ui, id: ResourceId, rate: String) {
        ui.horizontal(|ui| {
            self.link(ui, id, &self.sim.catalog()[id].name);
            right_aligned(ui, |ui| _ = ui.label(RichText::new(rate).font(bold(13.0))));
        });
    }
}
