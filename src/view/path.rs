//! The path that a flight's dots are drawn along: its legs, through hoops and over what blocks them.

use crate::draw::LegKind;
use crate::math::{Ticks, flat, raised};
use crate::sim::{Flight, FlightLeg, Sim, Spot, Way};
use glam::{Vec2, Vec3};
use std::f32::consts::PI;

/// Links in a straight line are drawn as one leg, of this long at most.
pub const LONGEST_MERGED_TICKS: Ticks = 600;

/// Each resource has its own track beside a cable, in rows of this many.
const TRACKS_ACROSS: usize = 6;
/// The height of each row above the cable. The catalog starts with salvage, which is seldom on a lane, and so is outermost.
const ROW_METRES: [f32; 8] = [2.4, 0.0, 0.6, -0.6, 1.2, -1.2, 1.8, 3.0];
/// From the cable to the nearest track, and from each track to the next.
const FIRST_TRACK_METRES: f32 = 0.7;
const TRACK_GAP_METRES: f32 = 0.85;

/// An arch is drawn with this many straight lines.
const ARCH_LINES: u32 = 14;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Leg {
    pub from: Vec3,
    pub to: Vec3,
    /// Ticks after the launch.
    pub starts: Ticks,
    pub ends: Ticks,
    pub kind: LegKind,
    /// How far its middle is above the straight line, in metres.
    pub rise: f32,
    /// It is blocked, and goes up steeply and over, as half of an ellipse.
    pub is_arch: bool,
}

impl Leg {
    fn new([from, to]: [Vec3; 2], [starts, ends]: [Ticks; 2], kind: LegKind, obstacle: Option<u8>) -> Leg {
        let span = flat(to - from).length();
        let rise = match (obstacle, kind) {
            // What blocks it may stand near either end.
            (Some(metres), _) => ((f32::from(metres) - from.y.min(to.y)) * 1.25 + 4.0).max(span * 0.3),
            (None, LegKind::Link) => 0.0,
            // It meets the lane nearly level.
            (None, LegKind::Hop) => 0.8 + (to.y - from.y).abs() / 4.0,
            (None, LegKind::Direct) => (2.0 + span * 0.08).min(34.0),
            (None, LegKind::Haul) => (3.0 + span * 0.2).min(14.0),
        };
        Leg { from, to, starts, ends, kind, rise, is_arch: obstacle.is_some() }
    }

    pub fn ticks(&self) -> Ticks {
        self.ends.saturating_sub(self.starts)
    }

    pub fn metres_a_tick(&self) -> f32 {
        flat(self.to - self.from).length() / self.ticks().max(1) as f32
    }

    /// Visits straight lines that stand for it. An arch has the shape that `dots.wgsl` gives it.
    pub fn for_each_line(&self, mut visit: impl FnMut(Vec3, Vec3)) {
        if !self.is_arch {
            return visit(self.from, self.to);
        }
        let point = |nth: u32| {
            let (sin, cos) = (nth as f32 / ARCH_LINES as f32 * PI).sin_cos();
            self.from.lerp(self.to, 0.5 - 0.5 * cos) + Vec3::Y * self.rise * sin
        };
        (0..ARCH_LINES).for_each(|nth| visit(point(nth), point(nth + 1)));
    }

    /// To its right, along the ground. Only a link has one.
    fn side(&self) -> Option<Vec2> {
        (self.kind == LegKind::Link).then(|| flat(self.to - self.from).normalize_or_zero().perp())
    }

    /// Both are links, and a dot would neither turn nor change its speed between them.
    fn runs_on_into(&self, next: &Leg) -> bool {
        let way = |leg: &Leg| (leg.to - leg.from).normalize_or_zero();
        [self, next].iter().all(|leg| leg.kind == LegKind::Link && !leg.is_arch)
            && self.ticks() + next.ticks() <= LONGEST_MERGED_TICKS
            && way(self).abs_diff_eq(way(next), 1e-3)
            && (self.metres_a_tick() - next.metres_a_tick()).abs() < self.metres_a_tick() * 0.03
    }
}

/// Visits one leg, or over lit spans one from each hoop to the next.
fn split_at_hoops(sim: &Sim, whole: FlightLeg, kind: LegKind, mut visit: impl FnMut(Leg)) {
    let FlightLeg { from, to, starts, ends, obstacle, .. } = whole;
    let passes = |hoop: Spot| {
        let share = hoop.x.abs_diff(from.x) as f32 / to.x.abs_diff(from.x) as f32;
        (hoop, starts + (ends.saturating_sub(starts) as f32 * share) as Ticks)
    };
    let mut last = (from, starts);
    for next in sim.factory().hoops_between([from, to]).map(passes).chain([(to, ends)]) {
        visit(Leg::new([last.0, next.0].map(|spot| sim.origin().point(spot)), [last.1, next.1], kind, obstacle));
        last = next;
    }
}

/// Visits the legs of the cable between the tops of two masts.
pub fn for_each_cable_leg(sim: &Sim, [from, to]: [Spot; 2], obstacle: Option<u8>, visit: impl FnMut(Leg)) {
    split_at_hoops(sim, FlightLeg { from, to, starts: 0, ends: 0, on_lane: true, obstacle }, LegKind::Link, visit);
}

/// Replaces `legs` with those of a flight. Each starts where and when the one before it ends.
pub fn find_path(legs: &mut Vec<Leg>, sim: &Sim, flight: &Flight) {
    legs.clear();
    sim.factory().for_each_leg(&sim.tuning().logistics, flight, |whole| {
        let kind = match flight.way {
            _ if whole.on_lane => LegKind::Link,
            Way::Haul => LegKind::Haul,
            Way::Lane(..) if (whole.from, whole.to) != (flight.from, flight.to) => LegKind::Hop,
            _ => LegKind::Direct,
        };
        split_at_hoops(sim, whole, kind, |leg| match legs.last_mut() {
            Some(last) if last.runs_on_into(&leg) => (last.to, last.ends) = (leg.to, leg.ends),
            _ => legs.push(leg),
        });
    });
    move_onto_track(legs, track_of(flight.resource.index()));
}

/// Metres to the right of a cable, and above it. Neighbours in the catalog are on opposite sides.
fn track_of(resource: usize) -> Vec2 {
    let (column, row) = (resource % TRACKS_ACROSS, resource / TRACKS_ACROSS % ROW_METRES.len());
    let aside = FIRST_TRACK_METRES + TRACK_GAP_METRES * (column / 2) as f32;
    Vec2::new(if column.is_multiple_of(2) { aside } else { -aside }, ROW_METRES[row])
}

/// At a corner, the track of one link is carried on until it meets that of the next, so that tracks stay parallel.
fn move_onto_track(legs: &mut [Leg], track: Vec2) {
    let mut before = None;
    for nth in 0..legs.len() {
        let after = legs[nth].side();
        let side = match (std::mem::replace(&mut before, after), after) {
            // The limit keeps a hairpin from reaching far out.
            (Some(before), Some(after)) => (before + after) / (1.0 + before.dot(after)).max(0.5),
            (Some(side), None) | (None, Some(side)) => side,
            (None, None) => continue,
        };
        legs[nth].from += raised(side * track.x, track.y);
        if nth > 0 {
            legs[nth - 1].to = legs[nth].from;
        }
    }
}
