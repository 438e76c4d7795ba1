//! Markers over buildings: what is wrong with one, and the numbers of the yield overlay.

use super::prelude::*;
use super::status::{building_status, status_signal};
use crate::sim::Problem;

/// A building's label keeps this far down the picture, clear of the top bar and the pause notice under it.
const LABEL_TOP: f32 = 88.0;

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

/// Returns the area of the label of the building under the pointer.
pub fn mark_buildings(painter: &Painter, FrameContext { screen, sim, view, .. }: FrameContext) -> Option<Rect> {
    let (here, tiles) = (sim.origin().tile_at(sim.tug().at), (sim.fog() / TILE_METRES) as u32);
    let (palette, goods) = (view.settings.palette, recoloured_resources(sim.catalog(), view.settings.palette));
    let over = |building: &BuildingInfo| on_screen(screen, view, sim.origin().point(building.top) + Vec3::Y * 4.0);
    let in_sight = sim.factory().buildings_near(here, tiles).filter(|it| it.tile.is_within(tiles, here));
    for building in in_sight.filter(|it| sim.catalog()[it.prefab].is_players() && view.cursor.overlay == Overlay::Off) {
        if let Some(centre) = over(&building) {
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
    let (building, at) = building.and_then(|it| over(&it.info).map(|at| (it, at)))?;
    let prefab = &sim.catalog()[building.info.prefab];
    let (building_status, signal) = match prefab.is_players() {
        true => building_status(sim, &building),
        false => (sim.catalog().tr("works.state.wardens").into(), Signal::Bad),
    };
    let mut text = LayoutJob::simple(format!("{}\n", prefab.title()), bold(14.0), INK, 260.0);
    text.append(&building_status, 0.0, TextFormat::simple(regular(13.0), signal_colour(signal, palette)));
    let text = painter.layout_job(text);
    let foot = Pos2::new(at.x, (at.y - 22.0).max(screen.top() + LABEL_TOP + text.size().y));
    caption(painter, foot, text.clone());
    Some(caption_area(foot, &text).expand(12.0))
}

/// A problem has a badge. What is only full has a small lid, and what its condition holds has nothing.
fn draw_marker(painter: &Painter, at: Pos2, sim: &Sim, building: &BuildingInfo, palette: Palette, goods: &[Resource]) {
    let badge = |signal| {
        painter.circle(at, 9.5, PANEL, Stroke::new(1.6, signal_colour(signal, palette)));
        signal_colour(signal, palette)
    };
    let good = |resource: ResourceId, signal| {
        let colour = badge(signal);
        theme::resource_icon(painter, at, 5.0, &goods[resource.index()]);
        colour
    };
    let icon = |icon: Icon, signal| icon.draw(painter, at, 6.0, badge(signal));
    let symbol = |symbol: &str, signal| {
        badge(signal);
        painter.text(at, Align2::CENTER_CENTER, symbol, bold(13.0), INK);
    };
    let (slash, is_stalled) = (vec2(6.5, -6.5), || building.status.is_stall() && sim.factory().is_stalled(building.id));
    // A shape as well as a colour: a stroke through what is lacking, and a lid on what blocks.
    match (sim.factory().problem(sim.tuning(), building.id), building.status) {
        (Some(Problem::Starved(it)), _) => {
            let colour = good(it, if is_stalled() { Signal::Bad } else { Signal::Fair });
            painter.line_segment([at - slash, at + slash], (1.6, colour));
        }
        (Some(Problem::Blocked(it)), _) => {
            _ = painter.hline(at.x - 9.0..=at.x + 9.0, at.y - 11.0, (3.0, good(it, Signal::Fair)))
        }
        (Some(Problem::Unpaid(it)), _) => _ = good(it, Signal::Cool),
        (Some(Problem::Ruined), _) => symbol("×", Signal::Bad),
        (Some(Problem::Overheated), _) => icon(Icon::Flame, Signal::Fair),
        (Some(Problem::FullLink), _) => icon(Icon::Lane, Signal::Fair),
        (Some(Problem::BrokenLink), _) => icon(Icon::Lane, Signal::Bad),
        (None, Status::Stopped) => symbol("II", Signal::Resting),
        (Some(Problem::NoRubble), status) => symbol("!", status_signal(status)),
        (None, status @ Status::NoMarks) if is_stalled() => symbol("!", status_signal(status)),
        (None, _) if (1..building.planned).contains(&building.level) => symbol("+", Signal::Good),
        (None, Status::Full(_)) if is_stalled() => {
            let lid = Rect::from_center_size(at + vec2(0.0, 6.0), vec2(10.0, 4.0));
            painter.rect(lid, 1.0, DIM, (1.0, PANEL), StrokeKind::Outside);
        }
        (None, _) => {}
    }
}
