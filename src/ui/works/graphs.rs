//! Graphs of what is made and used, over a minute, ten minutes and an hour.

use super::widgets::note;
use super::{Page, Window, words};
use crate::sim::{JOULES_PER_KILOJOULE, Period, Sim, Subject};
use crate::ui::theme::{AMBER, GREEN, bold};
use egui::{Align2, Color32, Ui, vec2};
use egui_plot::{GridMark, Line, Plot};

const COLOURS: [Color32; 2] = [GREEN, AMBER];

fn rate(subject: Subject, value: f64) -> String {
    match subject {
        Subject::Power => words::kilo(value / JOULES_PER_KILOJOULE as f64, "W"),
        _ => format!("{}/s", words::figure(value)),
    }
}

/// How much was made, and used.
pub fn means(sim: &Sim, subject: Subject, period: Period) -> [String; 2] {
    sim.factory().mean_rates(subject, period).map(|mean| rate(subject, mean))
}

fn ago(seconds: f64) -> String {
    match -seconds.round() {
        ..1.0 => "now".into(),
        seconds @ ..=60.0 => format!("{seconds} s ago"),
        seconds => format!("{} min ago", words::figure(seconds / 60.0)),
    }
}

impl Page<'_> {
    pub(super) fn graphs(&mut self, ui: &mut Ui) {
        let (sim, period) = (self.sim, self.works.period);
        let made = |subject: &Subject| sim.factory().mean_rates(*subject, period)[0] as u64;
        let busiest =
            || super::book::resources(sim).into_iter().rev().map(|(_, it)| Subject::Goods(it)).max_by_key(made);
        self.works.subject = self.works.subject.or_else(busiest);
        ui.horizontal_top(|ui| {
            let subject = self.index(ui, 270.0, |painter, area, subject| {
                for (nth, mean) in
                    sim.factory().mean_rates(subject, period).into_iter().enumerate().filter(|it| it.1 > 0.0)
                {
                    let at = area.right_center() - vec2(if nth == 0 { 76.0 } else { 8.0 }, 0.0);
                    painter.text(at, Align2::RIGHT_CENTER, rate(subject, mean), bold(12.0), COLOURS[nth]);
                }
            });
            ui.vertical(|ui| {
                self.masthead(ui, subject, ("Its recipes", Window::Book));
                ui.horizontal(|ui| {
                    for (other, label) in Period::ALL.into_iter().zip(["1 minute", "10 minutes", "1 hour"]) {
                        if self.button(ui, label, other == period, "") {
                            self.works.period = other;
                        }
                    }
                    ui.add_space(12.0);
                    let verbs = if let Subject::Goods(_) = subject { ["Made", "Used"] } else { ["Made", "Wanted"] };
                    for ((verb, mean), colour) in verbs.into_iter().zip(means(sim, subject, period)).zip(COLOURS) {
                        ui.colored_label(colour, format!("{verb} {mean}  "));
                    }
                    if let Subject::Goods(resource) = subject {
                        note(ui, format!("In stock {}", crate::ui::theme::number(sim.owned(resource))));
                    }
                });
                plot(ui, sim, subject, period);
            });
        });
    }
}

fn plot(ui: &mut Ui, sim: &Sim, subject: Subject, period: Period) {
    let (step, rates) = (f64::from(period.step_seconds()), Vec::from_iter(sim.factory().history(subject, period)));
    let (span, highest) = (step * 60.0, rates.iter().flatten().fold(1.0, |highest: f64, rate| highest.max(*rate)));
    let fifths =
        move |_| (0..=5).map(|nth| GridMark { value: -span / 5.0 * f64::from(nth), step_size: span / 5.0 }).collect();
    let plot = Plot::new("rates")
        .allow_zoom(false)
        .allow_drag(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
        .allow_axis_zoom_drag(false)
        .show_background(false)
        .show_x(false)
        .show_y(false)
        .grid_color(Color32::from_gray(90))
        .y_axis_min_width(58.0)
        .x_grid_spacer(fifths)
        .x_axis_formatter(|mark, _| ago(mark.value))
        .y_axis_formatter(move |mark, _| if mark.value < 0.0 { String::new() } else { rate(subject, mark.value) });
    plot.show(ui, |plot| {
        plot.set_plot_bounds(egui_plot::PlotBounds::from_min_max(
            [-span * 1.07, -highest * 0.02],
            [span * 0.04, highest * 1.12],
        ));
        for (side, colour) in COLOURS.into_iter().enumerate() {
            let points = rates.iter().rev().enumerate().map(|(age, rates)| [-(age as f64) * step, rates[side]]);
            plot.line(Line::new("", points.collect::<Vec<_>>()).color(colour).width(3.0 - side as f32 * 1.4));
        }
    });
}
