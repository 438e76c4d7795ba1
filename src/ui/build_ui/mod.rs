//! Build view's interface: the toolbar and palette, the selection's panel, and the windows that open over them.

mod alert_list;
mod beacon_panel;
mod build_painter;
mod building_flow;
mod building_markers;
mod building_settings;
mod cached;
mod condition_editor;
mod condition_text;
mod graphs;
mod hints;
mod library;
mod mast_panel;
mod minimap;
mod overlay_labels;
mod palette;
mod panel_widgets;
mod planner;
mod prelude;
mod recipe_book;
mod selection_panel;
mod state;
mod status;
mod stepper;
mod stock;
mod stock_limits;
mod subject_list;
mod tool_notes;
mod toolbar;
mod top_bar;

pub use building_markers::mark_buildings;
pub use state::{BuildRequest, BuildUi, BuildWindow};

use super::UiParams;
use super::report::FactoryReport;
use prelude::*;

const WINDOW_POINTS: Vec2 = vec2(860.0, 500.0);

/// Between panels.
const GAP: f32 = 4.0;

/// The selection's panel starts at `top`. Returns the areas that it covers, and leaves its requests in `state`.
pub fn draw(
    state: &mut BuildUi,
    ui: &mut Ui,
    frame: FrameContext,
    top: f32,
    params: &UiParams,
    report: &FactoryReport,
) -> Vec<Rect> {
    let (FrameContext { screen, sim, view, gamepad, .. }, tools) = (frame, params.build.tools);
    state.subject.take_if(|it| matches!(it, Metric::Goods(id) if id.index() >= sim.catalog().resources.len()));
    let now = ui.ctx().cumulative_frame_nr();
    let just_opened = state.drawn.replace(now).is_none_or(|last| now > last + 1);
    let goods = &recoloured_resources(sim.catalog(), view.settings.palette);
    let (wanted, highlighted, help) = (palette::wanted(sim), None, None);
    let build = &mut BuildPainter {
        state,
        sim,
        view,
        tools,
        params,
        report,
        goods,
        gamepad,
        just_opened,
        wanted,
        highlighted,
        help,
    };
    let inside = screen.shrink(BUILD_MARGIN);
    let bar = Align2::CENTER_BOTTOM.anchor_size(inside.center_bottom(), toolbar::SIZE);
    let above = inside.with_max_y(bar.top() - hints::LINE_HEIGHT);
    let mut covered = vec![show_panel(ui, bar, "bar", |ui| toolbar::draw(build, ui))];
    covered.extend(top_bar::draw(build, ui, inside.center_top()));
    match build.state.window {
        Some(window) => {
            let above = above.with_min_y(covered[1].bottom() + GAP);
            let area = Rect::from_center_size(above.center(), WINDOW_POINTS.min(above.size()));
            covered.push(show_panel(ui, area, "window", |ui| draw_window(build, ui, window)));
        }
        None => {
            let left = above.with_min_y(top);
            covered.extend(
                beacon_panel::draw_selected(build, ui, left).or_else(|| selection_panel::draw(build, ui, left)),
            );
            let under = |panel: Rect| above.with_min_y(panel.bottom() + GAP);
            let minimap = minimap::draw(build, ui, above);
            let stock = stock::draw(build, ui, under(minimap));
            let alerts = alert_list::draw(build, ui, under(stock.unwrap_or(minimap)));
            covered.extend([minimap, alerts].into_iter().chain(stock));
        }
    }
    // The bar's help shows over the bar, and any other beside the pointer.
    let is_off_bar = ui.ctx().pointer_latest_pos().is_some_and(|at| !bar.contains(at));
    build.help.take_if(|_| is_off_bar).into_iter().for_each(|help| tooltip::set(ui, help));
    let hint_area = painted_area(ui, || hints::draw_caption(build, ui, bar));
    (state.steps, state.hint_area) = (0, hint_area);
    covered
}

/// The box round all that `draw` paints, if it paints anything.
fn painted_area(ui: &Ui, draw: impl FnOnce()) -> Option<Rect> {
    let first = ui.painter().add(Shape::Noop).0;
    draw();
    ui.ctx().graphics(|layers| {
        let shapes = layers.get(ui.layer_id())?.all_entries().skip(first + 1);
        shapes.map(|it| it.shape.visual_bounding_rect()).reduce(Rect::union)
    })
}

/// A gamepad's, which the system does not draw.
pub fn draw_pointer(painter: &Painter) {
    if let Some(at) = painter.ctx().pointer_latest_pos() {
        let arrow = vec![at, at + vec2(15.0, 15.0), at + vec2(0.0, 21.0)];
        painter.add(Shape::convex_polygon(arrow, INK, (1.5, Color32::BLACK)));
    }
}

fn draw_window(build: &mut BuildPainter, ui: &mut Ui, window: BuildWindow) {
    ui.set_min_size(ui.available_size());
    ui.horizontal(|ui| {
        let title = match window {
            BuildWindow::Library => "works.library.title",
            BuildWindow::Planner => "works.plan",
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
        BuildWindow::Planner => planner::draw(build, ui),
        BuildWindow::Book => recipe_book::draw(build, ui),
        BuildWindow::Graphs => graphs::draw(build, ui),
    }
}
