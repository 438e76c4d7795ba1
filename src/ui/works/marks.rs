//! What is pinned over the factory: why a building has stalled, and the figures of the overlays.

use super::words;
use crate::content::TILE_METRES;
use crate::sim::{BuildingInfo, Role, Sim, Status};
use crate::tools::Overlay;
use crate::ui::markers::on_screen;
use crate::ui::theme::{self, AMBER, CYAN, GREEN, INK, PANEL, bold, regular};
use crate::view::View;
use egui::{Align2, Painter, Pos2, Rect, Stroke, vec2};
use glam::Vec3;

pub fn legend(overlay: Overlay) -> &'static str {
    match overlay {
        Overlay::Off => "",
        Overlay::Pace => "Green: at full speed    Amber: held back    Red: stalled    Grey: resting",
        Overlay::Power => "Green: gives power    Blue: stores it    Amber: draws it    Red: has too little",
        Overlay::Yield => "A building on a lit patch works faster by that much",
        Overlay::FireCover => "Blue: a sprinkler with water covers it    Amber: only a dry one does    Red: none does",
    }
}

pub fn mark_buildings(painter: &Painter, screen: Rect, sim: &Sim, view: &View) {
    let (here, tiles) = (sim.origin().tile_at(sim.tug().at), (sim.fog() / TILE_METRES) as u32);
    let over = |building: &BuildingInfo| on_screen(screen, view, sim.origin().point(building.top) + Vec3::Y * 4.0);
    let in_sight = sim.factory().buildings_near(here, tiles).filter(|it| it.tile.is_within(tiles, here));
    for building in in_sight.filter(|it| sim.catalog()[it.prefab].is_players() && view.cursor.overlay == Overlay::Off) {
        let needs_a_mark = building.level < building.planned
            || building.status == Status::Stopped
            || sim.factory().is_stalled(building.id);
        if let Some(centre) = needs_a_mark.then(|| over(&building)).flatten() {
            mark(painter, centre, sim, &building);
        }
    }
    if view.cursor.overlay == Overlay::Yield {
        for (centre, tile_yield) in crate::view::yield_patches(sim) {
            let Some(at) = on_screen(screen, view, centre) else { continue };
            theme::text(
                painter,
                at,
                Align2::CENTER_CENTER,
                &format!("{:+.0}%", (tile_yield - 1.0) * 100.0),
                bold(15.0),
                INK,
            );
        }
    }
    let pointed = view.cursor.tile.filter(|tile| view.cursor.is_idle && view.cursor.selected != Some(*tile));
    let building = pointed.and_then(|tile| sim.factory().inspect(sim.tuning(), tile));
    if let Some((building, at)) = building.and_then(|it| over(&it.info).map(|at| (it, at))) {
        let prefab = &sim.catalog()[building.info.prefab];
        let (condition, colour) =
            if prefab.is_players() { words::condition(sim, &building) } else { ("The wardens'".into(), theme::RED) };
        let mut words = egui::text::LayoutJob::simple(format!("{}\n", prefab.title()), bold(14.0), INK, 260.0);
        words.append(&condition, 0.0, egui::TextFormat::simple(regular(13.0), colour));
        let words = painter.layout_job(words);
        let area = Align2::CENTER_BOTTOM.anchor_size(at - vec2(0.0, 20.0), words.size());
        painter.rect_filled(area.expand2(vec2(8.0, 5.0)), 3.0, PANEL);
        painter.galley(area.min, words, INK);
    }
}

fn mark(painter: &Painter, centre: Pos2, sim: &Sim, building: &BuildingInfo) {
    let is_held_up = sim.factory().is_stalled(building.id) || building.status == Status::Stopped;
    let inspection = (!is_held_up).then(|| sim.factory().inspect(sim.tuning(), building.tile)).flatten();
    let costs = inspection.iter().flat_map(|it| &it.flows).filter(|flow| flow.role == Role::Cost);
    let missing = costs
        .filter(|flow| flow.held + flow.incoming < flow.each)
        .map(|flow| flow.resource)
        .min_by_key(|it| sim.owned(*it));
    let (resource, sign, colour) = match building.status {
        Status::Lacks(resource) | Status::Full(resource) if is_held_up => {
            (Some(resource), "", words::colour_of(building.status))
        }
        Status::Stopped => (None, "II", words::colour_of(building.status)),
        _ if is_held_up => (None, "!", words::colour_of(building.status)),
        _ if inspection.is_some_and(|it| it.is_ruin) => (None, "×", theme::RED),
        _ => match missing {
            None if building.level == 0 => return,
            None => (None, "+", GREEN),
            resource => (resource, "", CYAN),
        },
    };
    painter.circle(centre, 9.5, PANEL, Stroke::new(1.6, colour));
    match resource {
        Some(resource) => theme::resource_icon(painter, centre, 5.0, &sim.catalog()[resource]),
        None => _ = painter.text(centre, Align2::CENTER_CENTER, sign, bold(13.0), INK),
    }
    // A shape as well as a colour: a lid on what is full, and a stroke through what is lacking.
    match building.status {
        Status::Full(_) if is_held_up => {
            _ = painter.hline(centre.x - 9.0..=centre.x + 9.0, centre.y - 11.0, (3.0, AMBER))
        }
        Status::Lacks(_) if is_held_up => {
            _ = painter.line_segment([centre + vec2(-6.5, 6.5), centre + vec2(6.5, -6.5)], (1.6, colour))
        }
        _ => {}
    }
}
