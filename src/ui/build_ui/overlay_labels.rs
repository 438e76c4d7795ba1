//! The numbers of the heat and lanes overlays.

use super::prelude::*;
use crate::sim::Footprint;

pub fn draw(painter: &Painter, screen: Rect, sim: &Sim, view: &View) {
    let mut taken = Vec::<Rect>::new();
    let mut write = |point: Vec3, text: String| {
        let Some(at) = on_screen(screen, view, point) else { return };
        let text = painter.layout_no_wrap(text, bold(13.0), INK);
        let area = Rect::from_center_size(at, text.size() + vec2(8.0, 2.0));
        if !taken.iter().any(|other| other.intersects(area)) {
            taken.push(area);
            painter.rect_filled(area, 3.0, PANEL);
            painter.galley(at - text.size() / 2.0, text, INK);
        }
    };
    let (factory, origin) = (sim.factory(), sim.origin());
    match (view.cursor.overlay, view.cursor.tile) {
        (Overlay::Lanes, _) => {
            let in_sight = view.markings.loads.iter().filter(|it| flat(it.label_at).distance(sim.tug().at) < sim.fog());
            let mut loads = Vec::from_iter(in_sight.filter(|load| load.signal() != Signal::Resting));
            // Where labels would overlap, the fullest link keeps its own.
            loads.sort_by(|a, b| b.share.total_cmp(&a.share));
            for load in loads {
                let percent = (load.share * 100.0).round().max(1.0) as u32;
                write(load.label_at, sim.catalog().tr_with("overlay.lanes.load", &[("percent", &percent)]));
            }
        }
        // A building under the pointer has a caption of its own.
        (Overlay::Heat, Some(tile)) if factory.building_on(tile).is_none() => {
            let degrees = factory.degrees_at(Footprint { low: tile, high: tile }).round() as i32;
            let text = sim.catalog().tr_with("overlay.heat.degrees", &[("degrees", &degrees)]);
            write(origin.tile_centre(tile) + Vec3::Y * TILE_METRES, text);
        }
        _ => {}
    }
}
