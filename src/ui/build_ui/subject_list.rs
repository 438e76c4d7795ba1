//! The list of resources and pools that the planner, the recipe book and the graphs share.

use super::prelude::*;
use crate::ui::subjects::{resources, title};

/// The space for a name in the list of subjects.
const NAME_POINTS: f32 = 110.0;

/// A list of all subjects down the left, each with `detail` at its right. Returns the one that is chosen.
pub fn draw(build: &mut BuildPainter, ui: &mut Ui, width: f32, detail: impl Fn(&Painter, Rect, Metric)) -> Metric {
    let (sim, listed) = (build.sim, resources(build.sim));
    let chosen = build.state.subject.or(listed.first().map(|(_, it)| Metric::Goods(*it))).unwrap_or(Metric::Power);
    let pools = [Metric::Power, Metric::Fuel].map(|pool| (0, pool));
    let all: Vec<_> = pools.into_iter().chain(listed.into_iter().map(|(tier, it)| (tier, Metric::Goods(it)))).collect();
    let place = all.iter().position(|(_, subject)| *subject == chosen).unwrap_or(0) as i32;
    let chosen = match build.state.steps {
        0 => chosen,
        steps => *build.state.subject.insert(all[(place + steps).rem_euclid(all.len() as i32) as usize].1),
    };
    let size = vec2(width, ui.available_height());
    ui.allocate_ui_with_layout(size, Layout::top_down(Align::Min), |ui| {
        egui::ScrollArea::vertical().id_salt("index").auto_shrink(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            for group in all.chunk_by(|a, b| a.0 == b.0) {
                match group[0].0 {
                    0 => heading(ui, build.tr("works.book.pools")),
                    tier => heading(ui, &describe::tier(sim, tier)),
                }
                for (_, subject) in group.iter().copied() {
                    let area = draw_row(build, ui, subject, subject == chosen);
                    detail(ui.painter(), area, subject);
                }
            }
        });
    });
    ui.add_space(8.0);
    chosen
}

fn draw_row(build: &mut BuildPainter, ui: &mut Ui, subject: Metric, is_chosen: bool) -> Rect {
    let (area, response) = ui.allocate_exact_size(vec2(ui.available_width(), 22.0), Sense::CLICK);
    button_background(ui, &response, is_chosen);
    if let Metric::Goods(resource) = subject {
        let centre = area.left_center() + vec2(13.0, 0.0);
        theme::resource_icon(ui.painter(), centre, 6.0, &build.goods[resource.index()]);
    }
    let at = area.left_center() + vec2(26.0, 0.0);
    fitted_text(ui.painter(), (at, Align2::LEFT_CENTER), title(build.sim, subject), regular(14.0), INK, NAME_POINTS);
    if is_chosen && build.state.listed.replace(subject) != Some(subject) {
        response.scroll_to_me(None);
    }
    if response.clicked() {
        build.state.subject = Some(subject);
    }
    area
}

/// The subject's name, and the ways to the other windows about it.
pub fn draw_header(build: &mut BuildPainter, ui: &mut Ui, subject: Metric) {
    ui.horizontal(|ui| {
        if let Metric::Goods(resource) = subject {
            let area = ui.allocate_space(vec2(24.0, 24.0)).1;
            theme::resource_icon(ui.painter(), area.center(), 10.0, &build.goods[resource.index()]);
        }
        ui.label(RichText::new(title(build.sim, subject)).font(bold(20.0)));
        ui.add_space(8.0);
        for (window, label, help) in [
            (BuildWindow::Planner, "works.book.to-plan", "works.plan.help"),
            (BuildWindow::Book, "works.graphs.to-book", "works.book.help"),
            (BuildWindow::Graphs, "works.book.to-graph", "works.graphs.help"),
        ] {
            let applies = window != BuildWindow::Planner || matches!(subject, Metric::Goods(_));
            if applies && build.state.window != Some(window) && build.button(ui, build.tr(label), false, build.tr(help))
            {
                build.open_at(window, subject);
            }
        }
    });
}
