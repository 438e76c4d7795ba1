//! Queues the legs of the shipments that were launched since the last frame, and writes the dots that start one.

use crate::build_tools::SPEEDS;
use crate::sim::Way;
use crate::view::{prelude::*, spacing::Spacing};

/// A frame shows a moment between two steps, which at the highest speed is up to this long before the last.
const BLEND_TICKS: Ticks = SPEEDS[SPEEDS.len() - 1] as Ticks;

/// When the mode, the selection, the palette or a lane changes, it starts again from all that is in flight.
pub fn spawn_dots(dots: &mut Dots, sim: &Sim, settings: &ViewSettings, cursor: &Cursor, list: &mut DrawList) {
    let (factory, now) = (sim.factory(), sim.factory().now());
    // Dots would hide an overlay's colours.
    let mode = if cursor.overlay == Overlay::Off { settings.dots } else { DotMode::Off };
    let selected = cursor.selected.filter(|_| mode == DotMode::Selected).and_then(|tile| factory.building_on(tile));
    let selected = selected.map(|building| building.top.tile());
    let choice = DotChoice { mode, selected, palette: settings.palette, lanes_version: factory.lanes_version() };
    if dots.filled_for != Some(choice) {
        *dots = Dots::default();
        dots.filled_for = Some(choice);
        dots.colours.extend(recoloured_resources(sim.catalog(), settings.palette).iter().map(|it| it.colour));
        if mode == DotMode::All || selected.is_some() {
            dots.launched.extend(factory.flights().filter(may_touch_resident_chunks(sim)));
        }
        list.dots.iter_mut().for_each(DirtyBuffer::clear);
    }
    dots.shown.expire(now.0);
    for (ring, buffer) in dots.rings.iter_mut().zip(&list.dots) {
        ring.expire(now.0.saturating_sub(BLEND_TICKS), buffer.records().len());
    }
    while let Some(flight) = dots.launched.pop() {
        if mode == DotMode::All || selected.is_some_and(|tile| stops_at(sim, &flight, tile)) {
            queue_legs(dots, sim, &flight);
        }
    }
    dots.write_due(now, &mut list.dots);
    dots.rings.iter().zip(&mut list.dots).for_each(|(ring, buffer)| ring.set_drawn(buffer, settings.quality));
}

/// It starts or ends over the tile, or passes a mast there.
fn stops_at(sim: &Sim, flight: &Flight, tile: Tile) -> bool {
    let mut stops = flight.from.tile() == tile || flight.to.tile() == tile;
    if !stops && matches!(flight.way, Way::Lane(..)) {
        sim.factory().for_each_leg(&sim.tuning().logistics, flight, |leg| stops |= leg.to.tile() == tile);
    }
    stops
}

fn queue_legs(dots: &mut Dots, sim: &Sim, flight: &Flight) {
    let (mut path, is_resident) = (std::mem::take(&mut dots.path), crosses_resident_chunks(sim));
    find_path(&mut path, sim, flight);
    if path.iter().any(|leg| is_resident(leg.from, leg.to)) {
        dots.shown.add(flight.dots(), flight.lands().0);
        let (spacing, colour) = (Spacing::fit(&mut path, sim, flight), dots.colours[flight.resource.index()]);
        let shape = sim.catalog()[flight.resource].shape as u8;
        for (nth, leg) in path.iter().enumerate().filter(|(_, leg)| leg.ticks() > 0 && is_resident(leg.from, leg.to)) {
            let flags = [(leg.is_arch, Dot::ARCH), (nth == 0, Dot::FIRST), (nth + 1 == path.len(), Dot::LAST)];
            let flags: u8 = flags.into_iter().filter_map(|(is_set, flag)| is_set.then_some(flag)).sum();
            let style = shape | (leg.kind as u8) << Dot::KIND_SHIFT | flags;
            dots.queue(dot_on(leg, sim.origin(), flight.launched, pack_colour(colour, style)), spacing);
        }
    }
    dots.path = path;
}

fn dot_on(leg: &Leg, origin: Origin, launched: Tick, colour: [u8; 4]) -> Dot {
    let [from, to] = [leg.from, leg.to].map(|point| (point * Dot::PER_METRE).round());
    Dot {
        along: [from.x, to.x].map(|x| dot_origin(origin).wrapping_add(x as i32)),
        across: [from.y, from.z, to.y, to.z].map(|units| units as i16),
        launched: launched.0 + leg.starts,
        ticks: leg.ticks() as u16,
        rise: (leg.rise * Dot::PER_METRE) as u16,
        colour,
    }
}
