//! Build view's interface: the toolbar and palette, the selection's panel, and the windows that open over them.

mod beacon_panel;
mod build_painter;
mod building_markers;
mod building_settings;
mod describe;
mod graphs;
mod hints;
mod library;
mod palette;
mod recipe_book;
mod selection_panel;
mod state;
mod status;
mod stock;
mod stock_ranking;
mod subject_list;
mod toolbar;
mod widgets;

pub use building_markers::mark_buildings;
pub use describe::explain;
pub use state::{BuildRequest, BuildUi, BuildWindow};
pub use stock::draw_stock;

use super::theme::{DIM, INK, MARGIN, bold};
use super::{BuildContext, UiParams};
use crate::build_tools::LibraryEntry;
use crate::sim::{Metric, Sim};
use crate::view::{View, recoloured_resources};
use build_painter::BuildPainter;
use egui::{Color32, Rect, Ui, vec2};
use widgets::show_panel;

const WINDOW_POINTS: egui::Vec2 = vec2(860.0, 500.0);

/// Returns the areas that it covers, and what the player asked for.
pub fn draw(
    state: &mut BuildUi,
    ui: &mut Ui,
    (screen, under_objective): (Rect, f32),
    (sim, view): (&Sim, &View),
    params: &UiParams,
) -> (Vec<Rect>, Vec<BuildRequest>) {
    let UiParams { build: BuildContext { tools, library }, gamepad, .. } = *params;
    state.subject.take_if(|it| matches!(it, Metric::Goods(id) if id.index() >= sim.catalog().resources.len()));
    let frame = ui.ctx().cumulative_frame_nr();
    let has_just_opened = state.drawn.replace(frame).is_none_or(|last| frame > last + 1);
    let goods = &recoloured_resources(sim.catalog(), view.settings.palette);
    let (wanted, highlighted, help) = (palette::wanted(sim), None, None);
    let build = &mut BuildPainter {
        state,
        sim,
        view,
        tools,
        params,
        goods,
        gamepad,
        has_just_opened,
        wanted,
        highlighted,
        help,
    };
    let corner = screen.center_bottom() - vec2(toolbar::SIZE.x / 2.0, toolbar::SIZE.y + MARGIN / 2.0);
    let bar = Rect::from_min_size(corner, toolbar::SIZE);
    let above = screen.shrink(MARGIN).with_max_y(bar.top() - hints::LINE_HEIGHT);
    let mut covered = vec![show_panel(ui, bar, "bar", |ui| toolbar::draw(build, ui))];
    match build.state.window {
        Some(window) => {
            let area = Rect::from_center_size(above.center(), WINDOW_POINTS.min(above.size()));
            covered.push(show_panel(ui, area, "window", |ui| draw_window(build, ui, window, library)));
        }
        None => {
            covered.extend(selection_panel::draw(build, ui, above.with_min_y(under_objective)));
            covered.extend(stock::draw(build, ui, above));
        }
    }
    hints::draw_caption(build, ui, bar);
    if let Some(at) = ui.ctx().pointer_latest_pos().filter(|_| gamepad) {
        let arrow = vec![at, at + vec2(15.0, 15.0), at + vec2(0.0, 21.0)];
        ui.painter().add(egui::Shape::convex_polygon(arrow, INK, (1.5, Color32::BLACK)));
    }
    state.steps = 0;
    (covered, std::mem::take(&mut state.requests))
}

fn draw_window(build: &mut BuildPainter, ui: &mut Ui, window: BuildWindow, library: &[LibraryEntry]) {
    ui.set_min_size(ui.available_size());
    ui.horizontal(|ui| {
        let title = match window {
            BuildWindow::Library => "works.library.title",
            BuildWindow::Book => "works.book.title",
            BuildWindow::Graphs => "works.graphs.title",
        };
        ui.label(egui::RichText::new(build.tr(title)).font(bold(20.0)).color(INK));
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
            if build.button(ui, build.tr("works.close"), false, "") {
                build.state.window = None;
            }
        });
    });
    ui.add_space(2.0);
    ui.visuals_mut().weak_text_color = Some(DIM);
    match window {
        BuildWindow::Library => library::draw(build, ui, library),
        BuildWindow::Book => recipe_book::draw(build, ui),
        BuildWindow::Graphs => graphs::draw(build, ui),
    }
}
