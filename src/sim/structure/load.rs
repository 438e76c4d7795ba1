//! Solves the load in a standing tower, in whole kilograms and decimetres.
//!
//! Each piece passes its load down to the neighbours that are nearer to the ground. Where the centre of that load is
//! outside those supports, the piece is also bent. A piece is built for the stress that it has in the undamaged
//! tower, so whatever a designer writes stands until it is damaged.

use super::graph::{Graph, Node, NodeSet};
use crate::sim::types::*;
use glam::I64Vec2;

const DECIMETRES_PER_METRE: f32 = 10.0;
/// A load that overhangs its supports by this much stresses a piece twice as hard.
const LEVER_DECIMETRES: i64 = 5;
/// With these, no sum overflows.
const MAX_KILOGRAMS: f32 = 1e9;
const MAX_DECIMETRES: f32 = 1e6;
/// Overhang is measured in these directions, and their opposites. Each is `UNIT` long.
const DIRECTIONS: [I64Vec2; 4] =
    [I64Vec2::new(UNIT, 0), I64Vec2::new(707, 707), I64Vec2::new(0, UNIT), I64Vec2::new(-707, 707)];
const UNIT: i64 = 1000;
/// So many pieces give way one at a time, worst first. After that all that are overloaded go together, which is quicker.
const MAX_SINGLE_FAILURES: usize = 12;

#[derive(Clone, Copy, Default)]
struct Load {
    kilograms: i64,
    /// Kilograms times their position over the ground.
    moment: I64Vec2,
    stress: i64,
    /// From its supports to the centre of its load, if that is outside them.
    overhang: I64Vec2,
}

/// What gives way in a tower, one piece after another, until the rest holds.
#[derive(Default)]
pub struct Failure {
    pub nodes: Vec<usize>,
    /// Towards the missing support, in the tower's frame. Zero if it drops straight down.
    pub lean: Vec2,
}

/// The weight of each piece, and the stress that it can bear.
fn weights_and_ratings(catalog: &Catalog, graph: &Graph) -> (Vec<i64>, Vec<i128>) {
    let material = |node: &Node| catalog.material(graph.cubes[node.cube].prefab, node.piece.kind);
    let weigh = |node: &Node| {
        (node.piece.size.element_product() * material(node).density as f32).clamp(1.0, MAX_KILOGRAMS) as i64
    };
    let weights = Vec::from_iter(graph.nodes.iter().map(weigh));
    let undamaged = solve(graph, &weights, vec![true; graph.nodes.len()]);
    let rate = |(node, load): (&Node, Load)| {
        let lost = material(node).weakens * (1.0 - graph.cubes[node.cube].health_share(catalog));
        (i128::from(load.stress) * (material(node).strength * (1.0 - lost) * 100.0) as i128 / 100).max(1)
    };
    let ratings = Vec::from_iter(graph.nodes.iter().zip(undamaged).map(rate));
    (weights, ratings)
}

/// For each piece, the kilograms that it bears with its own, and its stress as a share of its rating.
pub fn loads_of(catalog: &Catalog, graph: &Graph) -> Vec<(i64, f32)> {
    let (weights, ratings) = weights_and_ratings(catalog, graph);
    let loads = solve(graph, &weights, graph.present()).into_iter().zip(ratings);
    loads.map(|(load, rating)| (load.kilograms, load.stress as f32 / rating as f32)).collect()
}

/// Takes out of `present` the pieces that give way.
pub fn find_failure(catalog: &Catalog, graph: &Graph, present: &mut NodeSet) -> Failure {
    let (weights, ratings) = weights_and_ratings(catalog, graph);
    let mut failure = Failure::default();
    loop {
        let loads = solve(graph, &weights, present.clone());
        let is_overloaded =
            |nth: &usize| graph.nodes[*nth].piece.bears_load() && i128::from(loads[*nth].stress) > ratings[*nth];
        let percent = |nth: &usize| i128::from(loads[*nth].stress) * 100 / ratings[*nth];
        let overloaded = (0..loads.len()).rev().filter(is_overloaded);
        let Some(worst) = overloaded.clone().max_by_key(percent) else { return failure };
        let is_single = failure.nodes.len() < MAX_SINGLE_FAILURES;
        for nth in overloaded.clone().filter(|nth| *nth == worst || !is_single) {
            present[nth] = false;
            failure.nodes.push(nth);
        }
        if failure.lean == Vec2::ZERO {
            failure.lean = overloaded.map(|nth| loads[nth].overhang).sum::<I64Vec2>().as_vec2().normalize_or_zero();
        }
    }
}

/// What is absent, or does not stand on the ground, has no load.
fn solve(graph: &Graph, weights: &[i64], mut present: NodeSet) -> Vec<Load> {
    let standing = graph.take_standing(&mut present);
    let mut steps = vec![u32::MAX; weights.len()];
    standing.iter().for_each(|(nth, count)| steps[*nth] = *count);
    let (mut loads, mut supports) = (vec![Load::default(); weights.len()], Vec::new());
    for (nth, _) in standing.into_iter().rev() {
        let (node, own) = (&graph.nodes[nth], plan_of(&graph.nodes[nth]));
        let kilograms = loads[nth].kilograms + weights[nth];
        let centre = (loads[nth].moment + middle(own) * weights[nth]) / kilograms;

        let below =
            node.links.iter().filter(|other| steps[**other] < steps[nth] && graph.nodes[**other].piece.bears_load());
        let contact = |[low, high]: [I64Vec2; 2]| own.map(|corner| corner.clamp(low, high));
        supports.clear();
        supports.extend(below.map(|other| (Some(*other), contact(plan_of(&graph.nodes[*other])))));
        supports.extend(node.is_foot.then_some((None, own)));

        let count = supports.len().max(1) as i64;
        let beyond = distance_outside(centre, supports.iter().map(|(_, contact)| *contact));
        let held_at = supports.iter().map(|(_, contact)| middle(*contact)).sum::<I64Vec2>() / count;
        loads[nth].kilograms = kilograms;
        loads[nth].stress = kilograms + kilograms * beyond / LEVER_DECIMETRES;
        loads[nth].overhang = if beyond > 0 { centre - held_at } else { I64Vec2::ZERO };
        for (other, contact) in supports.iter().filter_map(|(other, contact)| Some(((*other)?, *contact))) {
            // A load that overhangs bends its supports too.
            let (share, at) = (kilograms / count, if beyond > 0 { centre } else { middle(contact) });
            loads[other].kilograms += share;
            loads[other].moment += at * share;
        }
    }
    loads
}

/// The corners of the ground under a piece.
fn plan_of(node: &Node) -> [I64Vec2; 2] {
    let limit = Vec2::splat(MAX_DECIMETRES);
    [node.bounds.min, node.bounds.max]
        .map(|it| (flat(it) * DECIMETRES_PER_METRE).round().clamp(-limit, limit).as_i64vec2())
}

fn middle([low, high]: [I64Vec2; 2]) -> I64Vec2 {
    (low + high) / 2
}

/// How far a point is outside the octagon round some rectangles.
fn distance_outside(point: I64Vec2, rectangles: impl Iterator<Item = [I64Vec2; 2]> + Clone) -> i64 {
    let outside = |way: I64Vec2| {
        let reach = rectangles.clone().map(|[low, high]| (low * way).max(high * way).element_sum()).max();
        reach.map_or(0, |reach| (point.dot(way) - reach) / UNIT)
    };
    DIRECTIONS.into_iter().flat_map(|way| [way, -way]).map(outside).fold(0, i64::max)
}
