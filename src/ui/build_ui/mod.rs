//! Build view's interface: the toolbar and palette, the selection's panel, and the windows that open over them.

mod beacon_panel;
mod build_painter;
mod building_markers;
mod building_settings;
mod describe;
mod graphs;
mod hints;
mod library;
mod overlay_labels;
mod palette;
mod prelude;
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

use super::UiParams;
use prelude::*;

const WINDOW_POINTS: Vec2 = vec2(860.0, 500.0);

/// The selection's panel starts at `top`. Returns the areas that it covers, and leaves its requests in `state`.
pub fn draw(state: &mut BuildUi, ui: &mut Ui, frame: FrameContext, top: f32, params: &UiParams) -> Vec<Rect> {
    let (FrameContext { screen, sim, view, gamepad, .. }, tools) = (frame, params.build.tools);
    state.subject.take_if(|it| matches!(it, Metric::Goods(id) if id.index() >= sim.catalog().resources.len()));
    let now = ui.ctx().cumulative_frame_nr();
    let just_opened = state.drawn.replace(now).is_none_or(|last| now > last + 1);
    let goods = &recoloured_resources(sim.catalog(), view.settings.palette);
    let (wanted, highlighted, help) = (palette::wanted(sim), None, None);
    let build =
        &mut BuildPainter { state, sim, view, tools, params, goods, gamepad, just_opened, wanted, highlighted, help };
    let corner = screen.center_bottom() - vec2(toolbar::SIZE.x / 2.0, toolbar::SIZE.y + MARGIN / 2.0);
    let bar = Rect::from_min_size(corner, toolbar::SIZE);
    let above = screen.shrink(MARGIN).with_max_y(bar.top() - hints::LINE_HEIGHT);
    let mut covered = vec![show_panel(ui, bar, "bar", |ui| toolbar::draw(build, ui))];
    match build.state.window {
        Some(window) => {
            let area = Rect::from_center_size(above.center(), WINDOW_POINTS.min(above.size()));
            covered.push(show_panel(ui, area, "window", |ui| draw_window(build, ui, window)));
        }
        None => {
            covered.extend(selection_panel::draw(build, ui, above.with_min_y(top)));
            covered.extend(stock::draw(build, ui, above));
        }
    }
    hints::draw_caption(build, ui, bar);
    if let Some(at) = ui.ctx().pointer_latest_pos().filter(|_| gamepad) {
        let arrow = vec![at, at + vec2(15.0, 15.0), at + vec2(0.0, 21.0)];
        ui.painter().add(Shape::convex_polygon(arrow, INK, (1.5, Color32::BLACK)));
    }
    state.steps = 0;
    covered
}

fn draw_window(build: &mut BuildPainter, ui: &mut Ui, window: BuildWindow) {
    ui.set_min_size(ui.available_size());
    ui.horizontal(|ui| {
        let title = match window {
            BuildWindow::Library => "works.library.title",
            BuildWindow::Book => "works.book.title",
            BuildWindow::Graphs => "works.graphs.title",
        };
        ui.label(RichText::new(build.tr(title)).font(bold(20.0)).color(INK));
        right_aligned(ui, |ui| {
            if build.button(ui, build.tr("works.close"), false, "") {
                build.state.window = None;
            }
        });
    });
    ui.add_space(2.0);
    ui.visuals_mut().weak_text_color = Some(DIM);
    match window {
        BuildWindow::Library => library::draw(build, ui),
        BuildWindow::Book => recipe_book::draw(build, ui),
        BuildWindow::Graphs => graphs::draw(build, ui),
    }
}
