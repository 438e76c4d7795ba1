//! A spatial index, so that a query about one place never looks at every entity.

use crate::math::from_line_squared;
use crate::sim::types::*;
use std::collections::BTreeMap;

const CELL_METRES: f32 = 32.0;

/// What reaches further than this, such as a floor, is kept apart and always looked at.
const LARGE_METRES: f32 = 16.0;

#[derive(Clone, Copy)]
struct GridEntry {
    entity: Entity,
    at: Vec2,
    reach: f32,
}

#[derive(Default)]
pub struct Grid {
    cells: BTreeMap<[i32; 2], Vec<GridEntry>>,
    large: Vec<GridEntry>,
    /// By `Entity::id`, the index of each entry in its list, so that removing one needs no search.
    indices: Vec<usize>,
}

fn cell_at(point: Vec2) -> [i32; 2] {
    (point / CELL_METRES).floor().as_ivec2().into()
}

impl Grid {
    pub fn insert(&mut self, entity: Entity, at: Vec3, reach: f32) {
        let list =
            if reach > LARGE_METRES { &mut self.large } else { self.cells.entry(cell_at(flat(at))).or_default() };
        let id = entity.id() as usize;
        self.indices.resize(self.indices.len().max(id + 1), 0);
        self.indices[id] = list.len();
        list.push(GridEntry { entity, at: flat(at), reach });
    }

    /// `at` and `reach` are as they were inserted.
    pub fn remove(&mut self, entity: Entity, at: Vec3, reach: f32) {
        let list = if reach > LARGE_METRES { Some(&mut self.large) } else { self.cells.get_mut(&cell_at(flat(at))) };
        if let Some(list) = list
            && let Some(&index) = self.indices.get(entity.id() as usize)
            && list.get(index).is_some_and(|it| it.entity == entity)
        {
            list.swap_remove(index);
            if let Some(moved) = list.get(index) {
                self.indices[moved.entity.id() as usize] = index;
            }
            if list.is_empty() && reach <= LARGE_METRES {
                self.cells.remove(&cell_at(flat(at)));
            }
        }
    }

    /// Those that reach within `radius` of `centre`.
    pub fn near(&self, centre: Vec2, radius: f32) -> impl Iterator<Item = Entity> {
        let side = radius.abs() + LARGE_METRES;
        let found = self.candidates([centre - side, centre + side]);
        found.filter(move |it| it.at.distance_squared(centre) <= (radius + it.reach).powi(2)).map(|it| it.entity)
    }

    /// Those that reach within `radius` of a line.
    pub fn along(&self, [from, to]: [Vec2; 2], radius: f32) -> impl Iterator<Item = Entity> {
        let side = radius.abs() + LARGE_METRES;
        let (middle, half) = (from.midpoint(to), from.distance(to) / 2.0);
        let is_near = move |it: &&GridEntry| {
            let aside = || from_line_squared([from, to].map(|end| end.extend(0.0)), it.at.extend(0.0));
            it.at.distance_squared(middle) <= (half + radius + it.reach).powi(2)
                && aside() <= (radius + it.reach).powi(2)
        };
        self.candidates([from.min(to) - side, from.max(to) + side]).filter(is_near).map(|it| it.entity)
    }

    /// Those whose position is from the first corner up to, and not on, the second.
    pub fn within(&self, [low, high]: [Vec2; 2]) -> impl Iterator<Item = Entity> {
        let found = self.candidates([low, high]);
        found.filter(move |it| it.at.cmpge(low).all() && it.at.cmplt(high).all()).map(|it| it.entity)
    }

    fn candidates(&self, corners: [Vec2; 2]) -> impl Iterator<Item = &GridEntry> {
        let [low, high] = corners.map(cell_at);
        let ends = self.cells.first_key_value().zip(self.cells.last_key_value());
        let (first, last) = ends.map_or((1, 0), |((first, _), (last, _))| (first[0].max(low[0]), last[0].min(high[0])));
        let columns = (first..=last).flat_map(move |x| self.cells.range([x, low[1]]..=[x, high[1].max(low[1])]));
        columns.flat_map(|(_, entries)| entries).chain(&self.large)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;
    use std::collections::BTreeSet;

    #[test]
    fn removing_one_of_a_pile_moves_at_most_one_other() {
        let (mut world, mut grid) = (hecs::World::new(), Grid::default());
        let pile = Vec::from_iter((0..100).map(|_| world.spawn(())));
        pile.iter().for_each(|entity| grid.insert(*entity, Vec3::ZERO, 1.0));
        for entity in pile {
            let before = Vec::from_iter(grid.near(Vec2::ZERO, 1.0));
            grid.remove(entity, Vec3::ZERO, 1.0);
            let after = Vec::from_iter(grid.near(Vec2::ZERO, 1.0));
            assert!(after.len() + 1 == before.len() && !after.contains(&entity));
            assert!(before.iter().zip(&after).filter(|(a, b)| a != b).count() <= 1);
        }
    }

    fn point(metres: f32) -> impl Strategy<Value = Vec2> {
        (-metres..metres, -metres..metres).prop_map(Vec2::from)
    }

    proptest! {
        #![proptest_config(crate::tests::proptest_config(100))]

        #[test]
        fn it_finds_what_a_full_scan_finds(
            entries in prop::collection::vec((point(150.0), prop_oneof![0.0..16f32, 0.0..60f32], any::<bool>()), 0..300),
            centre in point(200.0),
            radius in 0.0..90f32,
        ) {
            let (mut world, mut grid) = (hecs::World::new(), Grid::default());
            let mut all = Vec::from_iter(entries.into_iter().map(|(at, reach, stays)| (world.spawn(()), at, reach, stays)));
            all.iter().for_each(|(entity, at, reach, _)| grid.insert(*entity, Vec3::new(at.x, 0.0, at.y), *reach));
            for (entity, at, reach, _) in all.extract_if(.., |(.., stays)| !*stays) {
                grid.remove(entity, Vec3::new(at.x, 0.0, at.y), reach);
            }
            let near = all.iter().filter(|(_, at, reach, _)| at.distance(centre) <= radius + reach);
            prop_assert_eq!(BTreeSet::from_iter(grid.near(centre, radius)), near.map(|it| it.0).collect());
            let within = all.iter().filter(|(_, at, ..)| (*at - centre).abs().max_element() < radius);
            let corners = [centre - radius, centre + radius];
            prop_assert_eq!(BTreeSet::from_iter(grid.within(corners)), within.map(|it| it.0).collect());
            let counts = [f32::INFINITY, f32::NAN].map(|radius| grid.near(centre, radius).count());
            prop_assert_eq!(counts, [all.len(), 0]);
        }
    }
}
