//! Flattens `contains` and `mirror` into plain lists of parts, and works out each prefab's bounds.

use crate::content::schema::field::{MAX_DEPTH, PathStep, RawValue};
use crate::content::schema::{Child, Emitter, Part, PartModel, Prefab, RawPrefab};
use crate::content::source::DiagnosticList;
use crate::math::{Aabb, Pose};
use glam::Vec3;

/// Parts and emitters in one prefab, nested ones included.
const MAX_PIECES: usize = 1000;
const MAX_CATALOG_PIECES: usize = 1_000_000;

#[derive(Clone, Copy, PartialEq)]
enum State {
    Waiting,
    Done,
    Failed,
}

struct Flattener<'a> {
    prefabs: &'a mut [Prefab],
    raw_table: &'a [RawPrefab],
    errors: &'a mut DiagnosticList,
    states: Vec<State>,
    chain: Vec<usize>,
    /// In all prefabs so far.
    pieces: usize,
}

pub fn flatten_prefabs(prefabs: &mut [Prefab], raw_table: &[RawPrefab], errors: &mut DiagnosticList) {
    let count = prefabs.len();
    let mut flattener =
        Flattener { prefabs, raw_table, errors, states: vec![State::Waiting; count], chain: Vec::new(), pieces: 0 };
    for index in 0..count {
        flattener.flatten(index);
    }
    let own_bounds: Vec<Aabb> = prefabs.iter().map(bounds_of_parts).collect();
    for index in 0..count {
        let cubes = prefabs[index].cubes().map(|(storey, pose)| {
            let cube = storey.cube.index();
            own_bounds[cube].placed(&pose, prefabs[cube].scale_for(storey.size))
        });
        prefabs[index].bounds = cubes.fold(own_bounds[index], |all, cube| all.union(&cube));
    }
}

impl Flattener<'_> {
    fn flatten(&mut self, index: usize) -> State {
        if self.pieces > MAX_CATALOG_PIECES {
            return State::Failed;
        }
        if self.states[index] != State::Waiting {
            return self.states[index];
        }
        let circular = self.chain.contains(&index);
        self.chain.push(index);
        let state = if circular {
            self.fail("contains", "`contains` goes round in a circle")
        } else if self.chain.len() > MAX_DEPTH {
            self.fail("contains", &format!("`contains` is over {MAX_DEPTH} deep"))
        } else {
            self.gather(index)
        };
        self.chain.pop();
        self.states[index] = state;
        state
    }

    fn gather(&mut self, index: usize) -> State {
        let parts = &mut self.prefabs[index].parts;
        let twins: Vec<Part> = parts.iter().filter(|part| part.mirror).map(mirrored).collect();
        parts.extend(twins);
        if pieces(&self.prefabs[index]) > MAX_PIECES {
            return self.fail("parts", &format!("it has over {MAX_PIECES} parts and emitters"));
        }
        for child in self.prefabs[index].contains.clone() {
            if self.flatten(child.prefab.index()) == State::Failed {
                return State::Failed;
            }
            let Ok([outer, inner]) = self.prefabs.get_disjoint_mut([index, child.prefab.index()]) else { continue };
            if pieces(outer) + pieces(inner) * child.count as usize > MAX_PIECES {
                let message = format!("with `{}` it has over {MAX_PIECES} parts and emitters", inner.id);
                return self.fail("contains", &message);
            }
            insert(outer, inner, &child);
        }
        self.pieces += pieces(&self.prefabs[index]);
        if self.pieces > MAX_CATALOG_PIECES {
            return self.fail("contains", &format!("together, prefabs have over {MAX_CATALOG_PIECES} parts"));
        }
        State::Done
    }

    fn fail(&mut self, field: &'static str, message: &str) -> State {
        let chain: Vec<&str> = self.chain.iter().map(|index| self.prefabs[*index].id.as_str()).collect();
        let span = self.chain.last().and_then(|index| self.raw_table[*index].locate(&[PathStep::Field(field)]));
        self.errors.add(format!("{message}: {}", chain.join(" -> ")), span.unwrap_or_default());
        State::Failed
    }
}

fn pieces(prefab: &Prefab) -> usize {
    prefab.parts.len() + prefab.emitters.len()
}

fn mirrored(part: &Part) -> Part {
    let Pose { at, turn } = Pose { at: part.at, turn: part.turn }.mirrored();
    let flipped =
        |it: PartModel| PartModel { is_mirrored: !it.is_mirrored, centre: it.centre.with_z(-it.centre.z), ..it };
    Part { at, turn, spin: -part.spin, model: part.model.map(flipped), ..part.clone() }
}

fn insert(outer: &mut Prefab, inner: &Prefab, child: &Child) {
    for copy in 0..child.count {
        let pose = Pose { at: child.at + child.step * copy as f32, turn: child.turn };
        outer.parts.extend(inner.parts.iter().map(|part| Part {
            at: pose.transform_point(part.at * child.scale),
            size: part.size * child.scale,
            turn: pose.turn * part.turn,
            ..part.clone()
        }));
        outer.emitters.extend(inner.emitters.iter().map(|emitter| Emitter {
            at: pose.transform_point(emitter.at * child.scale),
            towards: pose.turn * emitter.towards,
            ..emitter.clone()
        }));
    }
}

fn bounds_of_parts(prefab: &Prefab) -> Aabb {
    let parts = prefab.parts.iter().map(|part| {
        let own = Aabb::around(part.model.map_or(Vec3::ZERO, |it| it.centre * part.size), part.size * 0.5);
        // Bounds decide how high a building is, so a node that swings, slides or aims counts as it is at rest.
        let swept = crate::math::flat(own.extent()).length();
        let half = if part.spin == 0.0 { own.half() } else { Vec3::new(swept, own.half().y, swept) };
        let centre = if half == own.half() { own.centre() } else { own.centre() * Vec3::Y };
        Aabb::around(centre, half).placed(&Pose { at: part.at, turn: part.turn }, Vec3::ONE)
    });
    let collider = prefab.collider.iter().map(|collider| Aabb::around(collider.at, collider.extent() * 0.5));
    let origin = Aabb::around(Vec3::ZERO, Vec3::ZERO);
    parts.chain(collider).fold(prefab.bounds.union(&origin), |all, one| all.union(&one))
}
