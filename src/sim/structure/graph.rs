//! Which pieces are joined to which, and which of them still hold together.

use super::pieces::Piece;
use crate::content::Member;
use crate::sim::types::*;

/// Fewer pieces of storeys than this shatter at once, rather than fall as a body.
const MIN_BODY_PIECES: usize = 6;

pub struct Node {
    /// Its cube's place in the list.
    pub cube: usize,
    pub piece: Piece,
    /// In the frame of the list.
    pub bounds: Aabb,
    pub is_foot: bool,
    pub links: Vec<usize>,
}

/// Every piece of a list of cubes, present or not.
pub struct Graph<'a> {
    pub cubes: &'a [StackedCube],
    pub nodes: Vec<Node>,
}

/// A set of a graph's nodes.
pub type NodeSet = Vec<bool>;

impl<'a> Graph<'a> {
    pub fn new(catalog: &Catalog, cubes: &'a [StackedCube]) -> Graph<'a> {
        let mut graph = Graph { cubes, nodes: Vec::new() };
        // The slab that the next floor stands on, and that floor's first piece.
        let (mut below, mut floor_start) = (None, 0);
        for (cube, stacked) in cubes.iter().enumerate() {
            for piece in stacked.pieces(catalog) {
                let (nth, bounds) = (graph.nodes.len(), piece.bounds(&stacked.pose));
                graph.nodes.push(Node { cube, piece, bounds, is_foot: false, links: Vec::new() });
                if !stacked.layout.is_storey() {
                    graph.nodes[nth].is_foot = Member::is_on_ground(&bounds);
                    for other in 0..nth {
                        if Member::touch(&graph.nodes[other].bounds, &bounds) {
                            graph.link(other, nth);
                        }
                    }
                } else if piece.kind == PieceKind::Slab {
                    (floor_start..nth).for_each(|upright| graph.link(upright, nth));
                    (below, floor_start) = (Some(nth), nth + 1);
                } else if let Some(slab) = below {
                    graph.link(slab, nth);
                } else {
                    graph.nodes[nth].is_foot = true;
                }
            }
        }
        graph
    }

    fn link(&mut self, a: usize, b: usize) {
        self.nodes[a].links.push(b);
        self.nodes[b].links.push(a);
    }

    pub fn present(&self) -> NodeSet {
        self.nodes.iter().map(|node| self.cubes[node.cube].present() & node.piece.bit != 0).collect()
    }

    /// Takes out of `left` all that is held by `starts`, and lists it, nearest first, with the steps to each.
    fn flood(&self, left: &mut NodeSet, starts: impl Iterator<Item = usize>) -> Vec<(usize, u32)> {
        let mut found = Vec::from_iter(starts.filter(|nth| std::mem::take(&mut left[*nth])).map(|nth| (nth, 0)));
        let mut next = 0;
        while let Some(&(nth, steps)) = found.get(next) {
            if self.nodes[nth].piece.bears_load() {
                let held = self.nodes[nth].links.iter().filter(|other| std::mem::take(&mut left[**other]));
                found.extend(held.map(|other| (*other, steps + 1)));
            }
            next += 1;
        }
        found
    }

    /// Takes out of `left` what stands on the ground, and lists it from the feet up, with the steps to each.
    pub fn take_standing(&self, left: &mut NodeSet) -> Vec<(usize, u32)> {
        self.flood(left, (0..self.nodes.len()).filter(|nth| self.nodes[*nth].is_foot))
    }

    /// Takes out of `left` each group that holds together and is large enough to be a body, as its cubes.
    pub fn take_bodies(&self, left: &mut NodeSet) -> Vec<Vec<StackedCube>> {
        let (mut bodies, mut small) = (Vec::new(), Vec::new());
        for start in (0..self.nodes.len()).filter(|nth| self.nodes[*nth].piece.bears_load()) {
            let group = self.flood(left, [start].into_iter());
            let least = if self.cubes[self.nodes[start].cube].layout.is_storey() { MIN_BODY_PIECES } else { 1 };
            if group.len() >= least {
                let mut cubes = self.cubes_with(group.into_iter().map(|(nth, _)| nth));
                cubes.retain(|cube| !cube.is_gone());
                bodies.push(cubes);
            } else {
                small.extend(group);
            }
        }
        small.into_iter().for_each(|(nth, _)| left[nth] = true);
        bodies
    }

    /// All of the cubes, with no pieces but these.
    pub fn cubes_with(&self, nodes: impl Iterator<Item = usize>) -> Vec<StackedCube> {
        let mut masks = vec![0; self.cubes.len()];
        nodes.map(|nth| &self.nodes[nth]).for_each(|node| masks[node.cube] |= node.piece.bit);
        self.cubes.iter().zip(masks).map(|(cube, mask)| cube.with_only(mask)).collect()
    }
}

pub fn members(set: &NodeSet) -> impl Iterator<Item = usize> {
    (0..set.len()).filter(|nth| set[*nth])
}
