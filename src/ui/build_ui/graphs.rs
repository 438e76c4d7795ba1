//! Graphs of what is made and used, over a minute, ten minutes and an hour.

use super::prelude::*;
use super::subject_list;
use crate::ui::subjects;
use egui_plot::{GridMark, Line, LineStyle, Plot};

/// How much was made, and used.
pub fn mean_rates(sim: &Sim, subject: Metric, period: Period) -> [String; 2] {
    sim.factory().mean_rates(subject, period).map(|mean| describe::rate(sim, subject, mean))
}

fn ago(sim: &Sim, seconds: f64) -> String {
    match -seconds.round() {
        ..1.0 => sim.catalog().tr("works.graphs.now").into(),
        seconds @ ..=60.0 => sim.catalog().tr_with("works.graphs.seconds-ago", &[("seconds", &seconds)]),
        seconds => sim.catalog().tr_with("works.graphs.minutes-ago", &[("minutes", &short_number(seconds / 60.0))]),
    }
}

fn legend_entry(ui: &mut Ui, text: String, colour: Color32, is_dashed: bool) {
    let area = ui.allocate_space(vec2(20.0, 18.0)).1;
    let (ends, dash) = ([area.left_center(), area.right_center()], if is_dashed { 4.0 } else { area.width() });
    ui.painter().extend(Shape::dashed_line(&ends, (2.5, colour), dash, 4.0));
    ui.colored_label(colour, text);
    ui.add_space(8.0);
}

pub fn draw(build: &mut BuildPainter, ui: &mut Ui) {
    let (sim, period) = (build.sim, build.state.period);
    let colours = [Signal::Good, Signal::Fair].map(|signal| build.colour(signal));
    let made = |subject: &Metric| sim.factory().mean_rates(*subject, period)[0] as u64;
    let busiest = || subjects::resources(sim).into_iter().rev().map(|(_, it)| Metric::Goods(it)).max_by_key(made);
    build.state.subject = build.state.subject.or_else(busiest);
    ui.horizontal_top(|ui| {
        let subject = subject_list::draw(build, ui, 300.0, |painter, area, subject| {
            let means = sim.factory().mean_rates(subject, period);
            for (nth, mean) in means.into_iter().enumerate().filter(|it| it.1 > 0.0) {
                let at = area.right_center() - vec2(if nth == 0 { 84.0 } else { 8.0 }, 0.0);
                painter.text(at, Align2::RIGHT_CENTER, describe::rate(sim, subject, mean), bold(12.0), colours[nth]);
            }
        });
        ui.vertical(|ui| {
            subject_list::draw_header(build, ui, subject);
            ui.horizontal(|ui| {
                let keys = ["works.graphs.minute", "works.graphs.ten-minutes", "works.graphs.hour"];
                for (other, key) in Period::ALL.into_iter().zip(keys) {
                    if build.button(ui, build.tr(key), other == period, "") {
                        build.state.period = other;
                    }
                }
            });
            ui.horizontal_wrapped(|ui| {
                let (catalog, [made, used]) = (sim.catalog(), mean_rates(sim, subject, period));
                legend_entry(ui, catalog.tr_with("works.graphs.made", &[("rate", &made)]), colours[0], false);
                let Metric::Goods(resource) = subject else {
                    let wanted = catalog.tr_with("works.graphs.wanted", &[("rate", &used)]);
                    return legend_entry(ui, wanted, colours[1], true);
                };
                legend_entry(ui, catalog.tr_with("works.graphs.used", &[("rate", &used)]), colours[1], true);
                note(ui, catalog.tr_with("works.graphs.stock", &[("amount", &number(sim.owned(resource)))]));
            });
            tooltip::offer(ui, ui.min_rect().with_min_y(ui.min_rect().bottom() - 18.0), || {
                build.tr("works.graphs.means").into()
            });
            plot(ui, sim, subject, period, colours);
        });
    });
}

fn plot(ui: &mut Ui, sim: &Sim, subject: Metric, period: Period, colours: [Color32; 2]) {
    // It is plotted in the unit that it is labelled in, so that the grid falls on round numbers.
    let scale = if subject == Metric::Power { 1.0 } else { 60.0 };
    let rates = Vec::from_iter(sim.factory().history(subject, period).map(|rates| rates.map(|rate| rate * scale)));
    let step = f64::from(period.step_seconds());
    let (span, highest) = (step * 60.0, rates.iter().flatten().fold(1.0, |highest: f64, rate| highest.max(*rate)));
    let fifths =
        move |_| (0..=5).map(|nth| GridMark { value: -span / 5.0 * f64::from(nth), step_size: span / 5.0 }).collect();
    let rate_label =
        move |rate: f64| if rate < 0.0 { String::new() } else { describe::rate(sim, subject, rate / scale) };
    // It takes no input.
    let plot = Plot::new("rates").allow_drag(false).allow_scroll(false).show_x(false).show_y(false);
    let plot = plot.allow_zoom(false).allow_boxed_zoom(false).allow_axis_zoom_drag(false);
    let plot = plot
        .show_background(false)
        .grid_color(Color32::from_gray(90))
        .y_axis_min_width(70.0)
        .x_grid_spacer(fifths)
        .x_axis_formatter(|mark, _| ago(sim, mark.value))
        .y_axis_formatter(move |mark, _| rate_label(mark.value));
    plot.show(ui, |plot| {
        let (min, max) = ([-span * 1.07, -highest * 0.02], [span * 0.04, highest * 1.12]);
        plot.set_plot_bounds(egui_plot::PlotBounds::from_min_max(min, max));
        for (side, colour) in colours.into_iter().enumerate() {
            let points = rates.iter().rev().enumerate().map(|(age, rates)| [-(age as f64) * step, rates[side]]);
            let style = [LineStyle::Solid, LineStyle::dashed_dense()][side];
            plot.line(Line::new("", points.collect::<Vec<_>>()).color(colour).style(style).width(3.0 - side as f32));
        }
    });
}
