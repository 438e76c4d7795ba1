//! The planner: the whole chain of a good at a rate, the machines that it needs, and those that the player has.

use super::prelude::*;
use super::{stepper, stock_limits, subject_list};
use crate::ui::report::{ChainStep, Machine, PoolReport};

/// Goods a minute, for a good that no beacon asks for.
const USUAL_RATE: f32 = 60.0;

/// A step gets its tick once it is making this share of what is needed.
const RUNNING_SHARE: f32 = 0.9;

const ROW: f32 = 25.0;

/// Each column's heading, its tooltip, and its share of the width.
const COLUMNS: [(&str, &str, f32); 7] = [
    ("works.plan.good", "chain.tip.click", 0.16),
    ("works.plan.needed", "works.plan.needed.help", 0.12),
    ("works.plan.made", "works.plan.made.help", 0.13),
    ("works.plan.machine", "works.plan.machine.help", 0.23),
    ("works.plan.floors", "works.plan.floors.help", 0.15),
    ("works.plan.add", "works.plan.add.help", 0.1),
    ("works.power", "works.plan.power.help", 0.11),
];

pub fn draw(build: &mut BuildPainter, ui: &mut Ui) {
    ui.horizontal_top(|ui| {
        let subject = subject_list::draw(build, ui, 150.0, |_, _, _| {});
        ui.vertical(|ui| {
            let Metric::Goods(resource) = subject else {
                subject_list::draw_header(build, ui, subject);
                return note(ui, build.tr("works.plan.pool"));
            };
            let (wanted, count) = (&build.state.planner.wanted, build.sim.catalog().resources.len());
            if wanted.first().is_none_or(|it| it.0 != resource) || wanted.iter().any(|it| it.0.index() >= count) {
                build.state.planner.wanted = vec![(resource, preset_rate(build, resource))];
            }
            match build.state.planner.wanted[..] {
                [(_, rate)] => draw_controls(build, ui, resource, rate),
                _ => draw_whole_order(build, ui),
            }
            draw_chain(build, ui);
        });
    });
}

/// What the order needs of a good, or else the next level of the upkeeps that take it.
fn preset_rate(build: &BuildPainter, resource: ResourceId) -> f32 {
    let ordered = build.report.order.iter().flat_map(|order| &order.links).find(|it| it.link.resource == resource);
    let taken = build.sim.upkeeps().filter_map(|upkeep| {
        let (_, rate) = upkeep.sector.upkeep.iter().find(|(it, _)| *it == resource)?;
        Some(*rate as f32 * build.report.upkeep_of(upkeep.tile)?.next)
    });
    ordered.map(|it| it.link.needed).or(taken.reduce(|a, b| a + b)).unwrap_or(USUAL_RATE)
}

fn per_minute(sim: &Sim, resource: ResourceId, rate: f32) -> String {
    describe::rate(sim, Metric::Goods(resource), f64::from(rate) / 60.0)
}

fn draw_controls(build: &mut BuildPainter, ui: &mut Ui, resource: ResourceId, rate: f32) {
    subject_list::draw_header(build, ui, Metric::Goods(resource));
    stock_limits::draw(build, ui, resource);
    heading(ui, build.tr("works.plan.chain"));
    ui.horizontal(|ui| {
        label(ui, build.tr("works.plan.rate"), 150.0);
        let (text, help) = (per_minute(build.sim, resource, rate), build.tr("works.plan.rate.help"));
        if let Some(rate) = stepper::draw(build, ui, rate.round() as u32, &text, help) {
            build.state.planner.wanted = vec![(resource, rate.max(1) as f32)];
        }
    });
}

fn draw_whole_order(build: &mut BuildPainter, ui: &mut Ui) {
    ui.label(RichText::new(build.tr("works.plan.order")).font(bold(20.0)));
    ui.horizontal_wrapped(|ui| {
        for (resource, rate) in build.state.planner.wanted.clone() {
            let text = describe::amount(build.sim, &per_minute(build.sim, resource, rate), resource);
            if goods(ui, &build.goods[resource.index()], &text).clicked() {
                build.state.open_planner(vec![(resource, rate)]);
            }
            ui.add_space(8.0);
        }
    });
}

fn cells(row: Rect) -> [Rect; COLUMNS.len()] {
    let mut left = row.left();
    COLUMNS.map(|(.., share)| {
        left += row.width() * share;
        row.with_min_x(left - row.width() * share).with_max_x(left - 6.0)
    })
}

fn cell_text(ui: &Ui, cell: Rect, text: &str, font: FontId, colour: Color32) {
    fitted_text(ui.painter(), (cell.left_center(), Align2::LEFT_CENTER), text, font, colour, cell.width());
}

/// In kilowatts.
fn power_of(sim: &Sim, machine: Machine) -> f64 {
    let design = design_of(sim, machine.prefab).filter(|design| design.tier > 1);
    design.map_or(0.0, |design| f64::from(design.power) * f64::from(machine.floors_needed))
}

fn draw_chain(build: &mut BuildPainter, ui: &mut Ui) {
    let (sim, planner, width) = (build.sim, &mut build.state.planner, ui.available_width() - 14.0);
    let steps = || sim.makers().chain(planner.wanted.clone()).iter().map(|link| ChainStep::new(sim, link)).collect();
    let chain = planner.chain.get(build.report, planner.wanted.clone(), steps);
    for (cell, (name, help, _)) in cells(ui.allocate_space(vec2(width, 18.0)).1).into_iter().zip(COLUMNS) {
        cell_text(ui, cell, &build.tr(name).to_uppercase(), bold(11.0), DIM);
        tooltip::offer(ui, cell, || build.tr(help).into());
    }
    let height = ui.available_height() - ROW;
    egui::ScrollArea::vertical().id_salt("chain").max_height(height).auto_shrink([false, true]).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for link in &chain {
            let row = ui.allocate_space(vec2(width, ROW)).1;
            draw_link(build, ui, row, link);
        }
    });
    let floors = chain.iter().fold(0u32, |sum, link| sum.saturating_add(link.floors_to_add()));
    let power = describe::power(
        sim,
        chain.iter().filter_map(|link| link.machine).map(|it| power_of(sim, it)).sum::<f64>() + 0.0,
    );
    let pool = PoolReport::new(sim, Metric::Power);
    let met = describe::percent(if pool.is_short() { pool.satisfaction } else { 1.0 });
    note(ui, sim.catalog().tr_with("works.plan.total", &[("floors", &floors), ("power", &power), ("percent", &met)]));
}

fn draw_link(build: &mut BuildPainter, ui: &Ui, row: Rect, link: &ChainStep) {
    let (sim, catalog, resource) = (build.sim, build.sim.catalog(), link.resource);
    let [good, needed, made, machine_cell, floors, add, power] = cells(row.shrink2(vec2(0.0, 1.0)));
    let interact = |area, part: &str| ui.interact(area, ui.scope_id().with((part, resource.index())), Sense::CLICK);
    ui.painter().hline(row.x_range(), row.top(), (1.0, HAIRLINE));
    tooltip::offer(ui, row, || link.details(sim));
    let response = interact(good, "good");
    theme::resource_icon(ui.painter(), good.left_center() + vec2(7.0, 0.0), 6.0, &build.goods[resource.index()]);
    let colour = if response.hovered() { CYAN } else { INK };
    cell_text(ui, good.with_min_x(good.left() + 18.0), &catalog[resource].name, bold(13.0), colour);
    if response.clicked() {
        build.state.open_planner(vec![(resource, link.needed)]);
    }
    cell_text(ui, needed, &per_minute(sim, resource, link.needed), bold(13.0), INK);
    cell_text(ui, made, &per_minute(sim, resource, link.made), regular(13.0), SOFT);
    let Some(machine) = link.machine else {
        let key = if catalog[resource].heap.is_some() { "works.plan.salvage" } else { "works.plan.no-maker" };
        let text = catalog.tr_with(key, &[("amount", &number(sim.owned(resource)))]);
        return cell_text(ui, machine_cell.union(power), &text, regular(13.0), DIM);
    };
    draw_machine(build, ui, &interact(machine_cell, "machine"), machine);
    let colour = build.colour(if link.lacks_capacity() { Signal::Fair } else { Signal::Good });
    let wanted = short_number(f64::from((machine.floors_needed * 10.0 - 0.01).ceil()) / 10.0);
    let count = catalog.tr_with("hud.count", &[("done", &machine.floors), ("all", &wanted)]);
    cell_text(ui, floors.with_max_y(floors.bottom() - 3.0), &count, bold(13.0), INK);
    meter(ui.painter(), floors.with_min_y(floors.bottom() - 3.0), link.spare_capacity() / link.needed, colour);
    match link.floors_to_add() {
        0 if link.lacks_capacity() => cell_text(ui, add, build.tr("works.plan.slowed"), bold(13.0), colour),
        0 if link.made < link.needed * RUNNING_SHARE => {
            cell_text(ui, add, build.tr("works.plan.idle"), bold(13.0), build.colour(Signal::Fair));
            tooltip::offer(ui, add, || build.tr("works.plan.idle.help").into());
        }
        0 => Icon::Check.draw(ui.painter(), add.left_center() + vec2(8.0, 0.0), 6.0, colour),
        more => cell_text(ui, add, &format!("+{}", number(more.into())), bold(13.0), colour),
    }
    if power_of(sim, machine) > 0.0 {
        cell_text(ui, power, &describe::power(sim, power_of(sim, machine)), regular(13.0), SOFT);
    }
}

fn draw_machine(build: &mut BuildPainter, ui: &Ui, response: &Response, Machine { prefab, recipe, .. }: Machine) {
    let (sim, area) = (build.sim, response.rect);
    let Some(design) = design_of(sim, prefab) else { return };
    button_background(ui, response, false);
    let picture = Rect::from_min_size(area.min + vec2(3.0, 0.0), Vec2::splat(area.height()));
    build.state.icons.paint(ui, picture, sim.catalog(), prefab, Color32::WHITE);
    cell_text(ui, area.with_min_x(picture.right() + 3.0), sim.catalog()[prefab].title(), bold(13.0), INK);
    if build.clicked(response, || describe::summary(sim, prefab, design, recipe)) {
        build.take_in_hand(prefab, recipe);
    }
}
