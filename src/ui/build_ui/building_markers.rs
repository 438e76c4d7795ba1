//! Markers over buildings: why one has stalled, and the numbers of the yield overlay.

use super::prelude::*;
use super::status::{building_status, is_about_to_start, status_signal};

/// The signs that an overlay puts on roofs, each with the key of what it means.
pub fn legend(overlay: Overlay) -> &'static [(Signal, &'static str)] {
    match overlay {
        Overlay::Off | Overlay::Yield => &[],
        Overlay::Pace => &[
            (Signal::Good, "works.legend.full-speed"),
            (Signal::Fair, "works.legend.held-back"),
            (Signal::Bad, "works.legend.stalled"),
            (Signal::Resting, "works.legend.resting"),
        ],
        Overlay::Power => &[
            (Signal::Good, "works.legend.gives"),
            (Signal::Cool, "works.legend.stores"),
            (Signal::Fair, "works.legend.draws"),
            (Signal::Bad, "works.legend.starved"),
            (Signal::Resting, "works.legend.resting"),
        ],
        Overlay::Heat => &[
            (Signal::Cool, "overlay.heat.cooled"),
            (Signal::Good, "overlay.heat.gains"),
            (Signal::Fair, "overlay.heat.near"),
            (Signal::Bad, "overlay.heat.over"),
        ],
        Overlay::Lanes => &[
            (Signal::Good, "overlay.lanes.room"),
            (Signal::Fair, "overlay.lanes.near"),
            (Signal::Bad, "overlay.lanes.full"),
            (Signal::Resting, "overlay.lanes.idle"),
            (Signal::Cool, "overlay.lanes.end"),
        ],
        Overlay::FireCover => &[
            (Signal::Cool, "works.legend.wet"),
            (Signal::Fair, "works.legend.dry"),
            (Signal::Bad, "works.legend.uncovered"),
        ],
    }
}

pub fn mark_buildings(painter: &Painter, FrameContext { screen, sim, view, .. }: FrameContext) {
    let (here, tiles) = (sim.origin().tile_at(sim.tug().at), (sim.fog() / TILE_METRES) as u32);
    let (palette, goods) = (view.settings.palette, recoloured_resources(sim.catalog(), view.settings.palette));
    let over = |building: &BuildingInfo| on_screen(screen, view, sim.origin().point(building.top) + Vec3::Y * 4.0);
    let in_sight = sim.factory().buildings_near(here, tiles).filter(|it| it.tile.is_within(tiles, here));
    for building in in_sight.filter(|it| sim.catalog()[it.prefab].is_players() && view.cursor.overlay == Overlay::Off) {
        let needs_a_mark = building.level < building.planned
            || building.status == Status::Stopped
            || sim.factory().is_stalled(building.id);
        if let Some(centre) = needs_a_mark.then(|| over(&building)).flatten() {
            draw_marker(painter, centre, sim, &building, palette, &goods);
        }
    }
    super::overlay_labels::draw(painter, screen, sim, view);
    if view.cursor.overlay == Overlay::Yield {
        for (centre, tile_yield) in crate::view::yield_patches(sim) {
            let Some(at) = on_screen(screen, view, centre) else { continue };
            let bonus = format!("{:+.0}%", (tile_yield - 1.0) * 100.0);
            theme::text(painter, at, Align2::CENTER_CENTER, &bonus, bold(15.0), INK);
        }
    }
    let pointed = view.cursor.tile.filter(|tile| view.cursor.is_idle && view.cursor.selected != Some(*tile));
    let building = pointed.and_then(|tile| sim.factory().inspect(sim.tuning(), tile));
    if let Some((building, at)) = building.and_then(|it| over(&it.info).map(|at| (it, at))) {
        let prefab = &sim.catalog()[building.info.prefab];
        let (building_status, signal) = match prefab.is_players() {
            true => building_status(sim, &building),
            false => (sim.catalog().tr("works.state.wardens").into(), Signal::Bad),
        };
        let mut text = LayoutJob::simple(format!("{}\n", prefab.title()), bold(14.0), INK, 260.0);
        text.append(&building_status, 0.0, TextFormat::simple(regular(13.0), signal_colour(signal, palette)));
        caption(painter, at - vec2(0.0, 22.0), painter.layout_job(text));
    }
}

fn draw_marker(painter: &Painter, at: Pos2, sim: &Sim, building: &BuildingInfo, palette: Palette, goods: &[Resource]) {
    let is_held_up = sim.factory().is_stalled(building.id) || building.status == Status::Stopped;
    let inspection = sim.factory().inspect(sim.tuning(), building.tile);
    if is_held_up && inspection.as_ref().is_some_and(is_about_to_start) {
        return;
    }
    let costs = inspection.iter().flat_map(|it| &it.ports).filter(|port| port.role == PortRole::Cost);
    let unpaid = costs.filter(|port| port.held + port.incoming < port.batch);
    let missing = unpaid.map(|port| port.resource).min_by_key(|it| sim.owned(*it));
    let (resource, symbol, signal) = match building.status {
        Status::Lacks(it) | Status::Full(it) if is_held_up => (Some(it), "", status_signal(building.status)),
        Status::Stopped => (None, "II", status_signal(building.status)),
        _ if is_held_up => (None, "!", status_signal(building.status)),
        _ if inspection.is_some_and(|it| it.is_ruin) => (None, "×", Signal::Bad),
        _ => match missing {
            None if building.level == 0 => return,
            None => (None, "+", Signal::Good),
            resource => (resource, "", Signal::Cool),
        },
    };
    let colour = signal_colour(signal, palette);
    painter.circle(at, 9.5, PANEL, Stroke::new(1.6, colour));
    match resource {
        Some(resource) => theme::resource_icon(painter, at, 5.0, &goods[resource.index()]),
        None => _ = painter.text(at, Align2::CENTER_CENTER, symbol, bold(13.0), INK),
    }
    // A shape as well as a colour: a lid on what is full, and a stroke through what is lacking.
    let (Pos2 { x, y }, slash) = (at, vec2(6.5, -6.5));
    match building.status {
        Status::Full(_) if is_held_up => _ = painter.hline(x - 9.0..=x + 9.0, y - 11.0, (3.0, colour)),
        Status::Lacks(_) if is_held_up => _ = painter.line_segment([at - slash, at + slash], (1.6, colour)),
        _ => {}
    }
}
