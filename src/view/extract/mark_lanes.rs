//! Finds the cables of the links that cross the resident chunks, and a sign for each mast that passes nothing on.

use crate::build_tools::is_mast;
use crate::sim::{LinkFault, LinkView, MastView};
use crate::view::markings::{LinkLoad, Markings};
use crate::view::{models::GHOST_LIGHT, path::for_each_cable_leg, prelude::*};

/// A link over lit spans can reach the resident chunks from a mast this far outside them.
const LONGEST_LINK_TILES: u32 = 10 * CHUNK_TILES as u32;

/// Until it is full a cable has no hue, so that it is never taken for goods.
const IDLE: Vec3 = Vec3::new(0.13, 0.16, 0.24);
const BUSY: Vec3 = Vec3::new(0.55, 0.62, 0.75);

/// Its brightness changes in this many steps, so that a steady lane uploads nothing.
const LOAD_STEPS: f32 = 8.0;

/// Each time that a load is read, what is shown moves this share of the way to it.
const LOAD_EASING: f32 = 0.2;

/// Across the arrowheads of a cable: with room to spare, and full or under the overlay.
const THIN_METRES: f32 = 1.5;
const THICK_METRES: f32 = 2.4;

/// A sign floats clear of the dots' tracks.
const SIGN_LIFT_METRES: f32 = 4.0;
const SIGN_METRES: f32 = 3.2;

/// From a mast to the label of its link.
const LABEL_METRES: f32 = 12.0;

/// The length of what is drawn of a broken link.
const STUB_METRES: f32 = 20.0;

pub fn mark_lanes(markings: &mut Markings, sim: &Sim, is_overlay: bool, palette: Palette) {
    let Markings { cables, loads, last_loads, linked_to, .. } = markings;
    let (factory, is_resident) = (sim.factory(), crosses_resident_chunks(sim));
    let (centre, tiles) = resident_band(sim);
    let masts = || factory.masts_near(&sim.tuning().logistics, centre, tiles + LONGEST_LINK_TILES);
    std::mem::swap(loads, last_loads);
    loads.clear();
    cables.clear();
    linked_to.clear();
    for (MastView { tile, top, .. }, link) in masts().filter_map(|mast| mast.link.ok().map(|link| (mast, link))) {
        let [from, to] = [top, link.to].map(|spot| sim.origin().point(spot));
        if is_resident(from, to) {
            let (share, first) = ((link.load / link.capacity.max(1.0)).min(1.0), cables.len());
            let last = last_loads.binary_search_by_key(&tile, |it| it.mast).map_or(share, |nth| last_loads[nth].share);
            let mut load = LinkLoad { mast: tile, label_at: from, share: last + (share - last) * LOAD_EASING };
            add_cable(cables, sim, top, &link, cable_style(&load, is_overlay, palette));
            load.label_at = from.move_towards(cables[first].to, LABEL_METRES);
            loads.push(load);
            linked_to.push(link.to);
        }
    }
    linked_to.sort_unstable();
    for mast in masts().filter(|mast| sim.resident().contains(&mast.tile.chunk())) {
        let is_closed = factory.building_on(mast.tile).is_some_and(|it| it.status != Status::Standing);
        let signal = match mast.link {
            Ok(_) => is_closed.then_some(Signal::Resting),
            Err(LinkFault::Unlinked) if linked_to.binary_search(&mast.top).is_ok() => Some(Signal::Cool),
            Err(LinkFault::Unlinked) => Some(Signal::Fair),
            Err(fault) => add_broken_link(cables, sim, &mast, fault, palette),
        };
        let at = sim.origin().point(mast.top) + Vec3::Y * SIGN_LIFT_METRES;
        let sign = |it: Signal| Marking::new(it.sign(), [at; 2], SIGN_METRES, it.colour(palette), 1.0);
        cables.extend(signal.map(sign));
    }
}

/// A marking that has yet to be given its ends.
fn cable_style(load: &LinkLoad, is_overlay: bool, palette: Palette) -> Marking {
    let signal = load.signal();
    let colour = match signal {
        Signal::Resting if !is_overlay => IDLE,
        Signal::Good | Signal::Fair if !is_overlay => IDLE.lerp(BUSY, (load.share * LOAD_STEPS).ceil() / LOAD_STEPS),
        _ => signal.colour(palette),
    };
    let kind = if signal == Signal::Bad { MarkingKind::FullCable } else { MarkingKind::Cable };
    let width = if is_overlay || signal == Signal::Bad { THICK_METRES } else { THIN_METRES };
    Marking::new(kind, [Vec3::ZERO; 2], width, colour, 1.0)
}

fn add_cable(cables: &mut Vec<Marking>, sim: &Sim, top: Spot, link: &LinkView, style: Marking) {
    let mut along = 0.0;
    for_each_cable_leg(sim, [top, link.to], link.obstacle, |leg| {
        leg.for_each_line(|from, to| {
            cables.push(Marking { from, to, along, ..style });
            along += from.distance(to);
        });
    });
}

/// Dashes towards where it should lead. Returns the mast's sign, which it needs unless it only waits for a ghost.
fn add_broken_link(
    cables: &mut Vec<Marking>,
    sim: &Sim,
    mast: &MastView,
    fault: LinkFault,
    palette: Palette,
) -> Option<Signal> {
    let (top, target) = (sim.origin().point(mast.top), sim.factory().link_target(mast.tile)?);
    let awaits = |it: &BuildingInfo| fault == LinkFault::NoMast && it.level == 0 && is_mast(sim, it.prefab);
    let ghost = sim.factory().building_on(target).filter(awaits);
    let (end, colour) = match ghost {
        Some(ghost) => (sim.origin().point(ghost.top), GHOST_LIGHT),
        None => {
            let towards = sim.origin().tile_centre(target).with_y(top.y);
            (top.move_towards(towards, STUB_METRES), Signal::Bad.colour(palette))
        }
    };
    if end != top {
        cables.push(Marking::new(MarkingKind::Dashes, [top, end], THIN_METRES, colour, 1.0));
    }
    ghost.is_none().then_some(Signal::Bad)
}
