//! The ring round the tug, from above, with ahead to the right. A click pans there.

use super::prelude::*;
use super::state::Minimap;
use crate::sim::Problem;
use std::ops::Range;

const POINTS_PER_TILE: f32 = 2.0;
const PADDING: f32 = 4.0;

/// Tiles on each side of the tug: those that are shown, and those that are kept ready for it to pan to.
const SHOWN_TILES: i32 = ((SIDE_WIDTH / 2.0 - PADDING) / POINTS_PER_TILE) as i32;
const SPARE_TILES: i32 = 16;

const GROUND: Color32 = Color32::from_rgb(32, 39, 60);
const LIT_SPAN: Color32 = Color32::from_rgb(17, 27, 48);
const DARK_SPAN: Color32 = Color32::from_rgb(38, 12, 20);
const TOWER: Color32 = Color32::from_rgb(84, 88, 116);
const RUBBLE: Color32 = Color32::from_rgb(96, 72, 54);

/// A colour for each tile of a length of the ring.
struct TileColours {
    along: Range<i32>,
    colours: Vec<Color32>,
}

impl TileColours {
    fn set(&mut self, tile: Tile, colour: Color32) {
        if self.along.contains(&tile.x) && tile.is_on_ring() {
            self.colours[((tile.x - self.along.start) * CHUNK_TILES + tile.z) as usize] = colour;
        }
    }

    /// One rectangle for each run of a colour across the ring.
    fn mesh(&self) -> Mesh {
        let mut mesh = Mesh::default();
        for (x, column) in self.colours.chunks(CHUNK_TILES as usize).enumerate() {
            let mut top = 0.0;
            for run in column.chunk_by(|a, b| a == b) {
                let size = vec2(1.0, run.len() as f32) * POINTS_PER_TILE;
                mesh.add_colored_rect(Rect::from_min_size(Pos2::new(x as f32 * POINTS_PER_TILE, top), size), run[0]);
                top += size.y;
            }
        }
        mesh
    }
}

fn building_colour(build: &BuildPainter, building: &BuildingInfo) -> Color32 {
    let (sim, factory) = (build.sim, build.sim.factory());
    match factory.problem(sim.tuning(), building.id) {
        Some(Problem::Overheated | Problem::FullLink | Problem::Blocked(_)) => build.colour(Signal::Fair),
        Some(Problem::Unpaid(_)) => build.colour(Signal::Cool),
        Some(_) => build.colour(Signal::Bad),
        None if building.level == 0 => build.colour(Signal::Cool),
        None if factory.is_active(building.id) => build.colour(Signal::Good).lerp_to_gamma(GROUND, 0.3),
        None => DIM,
    }
}

fn colour_tiles(build: &BuildPainter, centre: Tile, reach: i32) -> TileColours {
    let (sim, catalog, origin) = (build.sim, build.sim.catalog(), build.sim.origin());
    let ground = |x| match (Tile { x, z: 0 }).chunk() {
        chunk if !sim.resident().contains(&chunk) => Color32::TRANSPARENT,
        chunk if sim.is_dark_span(chunk) => DARK_SPAN,
        chunk if sim.chunk(chunk).kind == ChunkKind::Span => LIT_SPAN,
        _ => GROUND,
    };
    let along = centre.x - reach..centre.x + reach;
    let colours = along.clone().flat_map(|x| [ground(x); CHUNK_TILES as usize]).collect();
    let mut map = TileColours { along, colours };
    sim.factory().rubble_near(centre, reach as u32).for_each(|(tile, ..)| map.set(tile, RUBBLE));
    let is_shown = |id: PrefabId, _| catalog[id].deposit.is_some() || catalog[id].is_tower();
    sim.for_each_where(is_shown, |it| {
        let at = flat(it.pose.at);
        if let Some(resource) = it.prefab.deposit {
            map.set(origin.tile_at(at), colour_of(build.goods[resource.index()].colour).lerp_to_gamma(GROUND, 0.45));
        } else if it.can_be_felled() {
            let half = (it.reach.unwrap_or(0.0) * 0.7).min(CHUNK_METRES / 2.0);
            let [low, high] = [-half, half].map(|side| origin.tile_at(at + side));
            crate::sim::Footprint { low, high }.tiles().for_each(|tile| map.set(tile, TOWER));
        }
    });
    for building in sim.factory().buildings_near(centre, reach as u32).filter(|it| catalog[it.prefab].is_players()) {
        let colour = building_colour(build, &building);
        building.footprint().tiles().for_each(|tile| map.set(tile, colour));
    }
    map
}

fn redraw(build: &BuildPainter, centre: Tile) -> Minimap {
    let (sim, reach) = (build.sim, SHOWN_TILES + SPARE_TILES);
    let point = |tile: Tile| vec2((tile.x - centre.x + reach) as f32 + 0.5, tile.z as f32 + 0.5) * POINTS_PER_TILE;
    let links = sim.factory().masts_near(&sim.tuning().logistics, centre, reach as u32 * 2).filter_map(|mast| {
        let (link, id) = (mast.link.ok()?, sim.factory().building_on(mast.tile)?.id);
        let is_full = sim.factory().problem(sim.tuning(), id) == Some(Problem::FullLink);
        Some(([mast.tile, link.to.tile()].map(point), build.colour(if is_full { Signal::Fair } else { Signal::Cool })))
    });
    let (links, tiles) = (links.collect(), colour_tiles(build, centre, reach).mesh());
    Minimap { drawn_at: Some((build.report.number, centre.x)), tiles, links }
}

/// In the top right corner of `rect`. Returns its area.
pub fn draw(build: &mut BuildPainter, ui: &Ui, rect: Rect) -> Rect {
    let (sim, origin, tug) = (build.sim, build.sim.origin(), build.sim.tug().at);
    let here = origin.tile_at(tug);
    let is_fresh = |&(report, x): &(u64, i32)| report == build.report.number && (x - here.x).abs() < SPARE_TILES;
    let drawn_x = build.state.minimap.drawn_at.filter(is_fresh).map(|(_, x)| x).unwrap_or_else(|| {
        build.state.minimap = redraw(build, here);
        here.x
    });
    let size = vec2(SIDE_WIDTH, CHUNK_TILES as f32 * POINTS_PER_TILE + PADDING * 2.0);
    let panel = Align2::RIGHT_TOP.anchor_size(rect.right_top(), size);
    let (area, scale) = (panel.shrink(PADDING), POINTS_PER_TILE / TILE_METRES);
    let on_map = |point: Vec3| area.center() + vec2(point.x - tug.x, point.z) * scale;
    ui.painter().add(opaque_panel(panel));

    let (painter, map) = (ui.painter().with_clip_rect(area), &build.state.minimap);
    let first = origin.tile_centre(Tile { x: drawn_x - SHOWN_TILES - SPARE_TILES, z: 0 });
    let (corner, mut tiles) = ((on_map(first) - Vec2::splat(POINTS_PER_TILE / 2.0)).round(), map.tiles.clone());
    tiles.translate(corner.to_vec2());
    painter.add(tiles);
    painter
        .extend(map.links.iter().map(|(ends, colour)| Shape::line_segment(ends.map(|it| corner + it), (1.0, *colour))));
    for (landmark, design) in sim.factory().landmarks(sim.catalog()) {
        let icon = if design.beacon.is_some() { Icon::Beacon } else { Icon::Dock };
        icon.draw(
            &painter,
            on_map(origin.tile_centre(landmark.tile)),
            4.5,
            if landmark.level > 0 { INK } else { AMBER },
        );
    }
    let corners =
        [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)].map(|it| on_map(build.view.pick(it.into(), 0.0)));
    painter.add(Shape::closed_line(corners.to_vec(), (1.0, INK.gamma_multiply(0.6))));
    let up = build.view.camera.on_ground(glam::Vec2::Y);
    arrowhead(&painter, on_map(raised(tug, 0.0)), vec2(up.x, up.y), 4.0, AMBER);

    let response = ui.interact(area, ui.scope_id().with("minimap"), Sense::CLICK);
    let help = || sim.catalog().tr_with("works.minimap.help", &[("place", &sim.chunk_at(tug.x).name)]);
    if let (true, Some(at)) = (build.clicked(&response, help), response.interact_pointer_pos()) {
        let metres = (at - area.center()) / scale;
        build.state.requests.push(BuildRequest::GoTo(origin.tile_at(glam::Vec2::new(tug.x + metres.x, metres.y))));
    }
    panel
}
