//! What the tether and the charges would take hold of, and which way a tower would then fall.

use crate::sim::scene::{EntityData, Obstacle, Scar, Scene};
use crate::sim::state::Sim;
use crate::sim::structure::*;
use crate::sim::types::*;

/// The tug's aim finds a tower that it passes this near to.
const AIM_METRES: f32 = 2.5;
/// A loose thing goes before a tower if it is this near to the aim (a cosine).
const AIM_COSINE: f32 = 0.6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TetherTarget {
    pub id: Id,
    pub at: Vec3,
    pub grip: Grip,
}

/// A piece of a standing tower, in the world.
#[derive(Clone, Copy, Debug)]
pub struct PieceLoad {
    pub kind: PieceKind,
    pub pose: Pose,
    pub size: Vec3,
    /// Its own weight, and all that rests on it.
    pub kilograms: i64,
    /// Its stress, as a share of what breaks it. `None` for a piece that bears nothing.
    pub share: Option<f32>,
}

/// What the tether does with what it takes hold of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grip {
    Carries,
    /// A pull tears this piece out of its tower.
    Tears(PieceKind),
    /// The piece is sound. The tether only steers the tower's fall.
    Steers,
    /// The tower joins the factory.
    Links,
}

/// The tether on a standing tower.
#[derive(Clone, Copy, Debug)]
pub struct TetherHold {
    pub at: Vec3,
    pub can_tear: bool,
    /// How near the piece is to tearing out, from 0 to 1.
    pub strain: f32,
}

/// What will become of a tower once its charges go off, or its groaning ends.
#[derive(Clone, Debug, PartialEq)]
pub struct FallForecast {
    pub id: Id,
    pub foot: Vec3,
    pub charges: Vec<Vec3>,
    /// `None` if it will stand; zero if it will drop straight down.
    pub way: Option<Vec2>,
    /// Of what will fall, in metres.
    pub height: f32,
    pub width: f32,
}

impl FallForecast {
    /// Whether it will topple onto a place on the floor.
    pub fn covers(&self, at: Vec2) -> bool {
        let (offset, half) = (at - flat(self.foot), self.width / 2.0);
        let is_under =
            |way: Vec2| (0.0..half + self.height).contains(&offset.dot(way)) && offset.perp_dot(way).abs() < half;
        self.way.is_some_and(|way| way != Vec2::ZERO && is_under(way))
    }
}

/// The tower of pieces that the tug aims at, and the point of it there, in its frame.
fn aimed_tower(rules: Rules, scene: &Scene, tug: &Tug, range: f32) -> Option<(Id, Pose, Vec3)> {
    let from = tug.position(rules.tuning);
    let line = [from, from + raised(tug.aim_direction() * (range - AIM_METRES).max(0.0), 0.0)];
    let is_wanted = |it: &Obstacle| it.tower.is_some() && !it.prefab.is_players();
    let exact = scene.sweep_still(rules.catalog, line, 0.0, is_wanted);
    let hit = exact.or_else(|| scene.sweep_still(rules.catalog, line, AIM_METRES, is_wanted))?;
    let pose = scene.get::<Pose>(hit.id)?;
    Some((hit.id, pose, pose.inverse_transform_point(line[0].lerp(line[1], hit.share))))
}

pub fn tether_target(rules: Rules, scene: &Scene, tug: &Tug) -> Option<TetherTarget> {
    let (range, aim) = (rules.tuning.tether.range, tug.controls.aim);
    let offset = if aim == Vec2::ZERO { tug.aim_direction() * range / 2.0 } else { aim.clamp_length_max(range) };
    let loose = scene.gather_near(rules.catalog, tug.at, range, |it| {
        let is_free = it.prefab.portable && it.tower.is_none() && it.cubes.len() <= 1 && !scene.has::<Thrown>(it.id);
        (is_free && it.pose.at.distance(tug.position(rules.tuning)) <= range).then_some(it.pose.at)
    });
    let nearest = loose.into_iter().min_by_key(|(_, at)| flat(*at).distance(tug.at + offset).to_bits());
    let nearest = nearest.map(|(id, at)| TetherTarget { id, at, grip: Grip::Carries });
    let is_aimed_at =
        |it: &TetherTarget| (flat(it.at) - tug.at).normalize_or_zero().dot(tug.aim_direction()) > AIM_COSINE;
    // A tether that stays out catches what is loose as it comes into range, but takes a tower only as it is cast.
    nearest.filter(is_aimed_at).or_else(|| (!tug.was_tether_out).then(|| tower_target(rules, scene, tug))?).or(nearest)
}

fn tower_target(rules: Rules, scene: &Scene, tug: &Tug) -> Option<TetherTarget> {
    let (id, pose, point) = aimed_tower(rules, scene, tug, rules.tuning.tether.range)?;
    let entity = scene.entity_data(id)?;
    let Tower { cubes, whole } = entity.tower.as_ref()?;
    if rules.catalog[entity.kind.prefab].works_as.is_some() && rules.scenario.building && *whole {
        let grip = if entity.body.is_none() { Grip::Links } else { Grip::Steers };
        return Some(TetherTarget { id, at: pose.transform_point(point), grip });
    }
    let hit = nearest_cube(rules.catalog, cubes, point)?;
    let is_weakened = cubes[hit].missing != 0 || cubes[hit].burnt || cubes[hit].health_share(rules.catalog) < 1.0;
    let of_kind = |kind| nearest_piece(rules.catalog, cubes, point, |nth, piece| nth == hit && piece.kind == kind);
    let loosest = of_kind(if is_weakened { PieceKind::Column } else { PieceKind::Panel });
    let (_, piece) = loosest.or_else(|| nearest_piece(rules.catalog, cubes, point, |nth, _| nth == hit))?;
    let grip = if is_weakened || !piece.bears_load() { Grip::Tears(piece.kind) } else { Grip::Steers };
    Some(TetherTarget { id, at: pose.then(&cubes[hit].pose).transform_point(piece.pose.at), grip })
}

/// The way that the tether pulls a tower, if it holds it.
pub fn tether_pull(tug: &Tug, id: Id, tower: &Pose) -> Option<Vec2> {
    tug.anchor.filter(|it| it.tower == id).and_then(|_| (tug.at - flat(tower.at)).try_normalize())
}

/// Where the next charge would stick, in its tower's frame: on the nearest column that has none, at the height aimed at.
pub fn charge_target(rules: Rules, scene: &Scene, tug: &Tug) -> Option<(Id, Vec3)> {
    let (id, _, point) = aimed_tower(rules, scene, tug, rules.tuning.collapse.charge_range)?;
    let entity = scene.entity_data(id)?;
    let (cubes, stuck) = (&entity.tower.as_ref()?.cubes, entity.rigged.unwrap_or_default().0);
    let centre = |nth: usize, piece: &Piece| cubes[nth].pose.transform_point(piece.pose.at);
    let level = nearest_piece(rules.catalog, cubes, point, |_, piece| piece.kind == PieceKind::Column);
    let is_free = |nth: usize, piece: &Piece| {
        let is_level = level.is_some_and(|(cube, it)| cube == nth && it.floor == piece.floor && piece.kind == it.kind);
        let is_wanted = if cubes[nth].layout.is_storey() { is_level } else { piece.bears_load() };
        is_wanted && !stuck.contains(&centre(nth, piece))
    };
    nearest_piece(rules.catalog, cubes, point, is_free).map(|(nth, piece)| (id, centre(nth, &piece)))
}

pub fn charges_stuck(scene: &Scene) -> u32 {
    scene.world.query::<&Rigged>().iter().map(|it| it.0.len() as u32).sum()
}

pub fn forecast_fall(rules: Rules, scene: &Scene, id: Id) -> Option<FallForecast> {
    let EntityData { pose, tower, rigged, failing, collidable, .. } = scene.entity_data(id)?;
    let (mut cubes, charges) = (tower?.cubes, rigged.unwrap_or_default().0);
    let (falling, lean) = if charges.is_empty() {
        (failing.map(|_| bounds_of_cubes(rules.catalog, &cubes)), Vec2::ZERO)
    } else {
        charges.iter().for_each(|at| {
            drop(knock_hole(rules.catalog, &mut cubes, Hole::ball(*at, rules.tuning.collapse.charge_hole)))
        });
        let Assessment { now, later, lean } = assess(rules.catalog, &cubes);
        let bodies = later.unwrap_or(now).bodies.concat();
        ((!bodies.is_empty()).then(|| bounds_of_cubes(rules.catalog, &bodies)), lean)
    };
    let lean = flat(pose.turn * raised(lean, 0.0)).try_normalize().or(failing.map(|it| it.lean)).unwrap_or_default();
    Some(FallForecast {
        id,
        foot: pose.at,
        charges: charges.into_iter().map(|at| pose.transform_point(at)).collect(),
        way: falling.map(|_| tether_pull(&scene.tug(), id, &pose).unwrap_or(lean)),
        height: falling.map_or(0.0, |it| it.half().y * 2.0),
        width: collidable.map_or(0.0, |it| it.reach * std::f32::consts::SQRT_2),
    })
}

impl Sim {
    /// What the tether would take, if it were used now.
    pub fn tether_target(&self) -> Option<TetherTarget> {
        let tug = self.tug();
        let is_free = tug.is_flown() && tug.load.is_none() && tug.anchor.is_none();
        is_free.then(|| tether_target(self.rules(), &self.scene, &tug))?
    }

    pub fn tether_hold(&self) -> Option<TetherHold> {
        let Anchor { tower, at, can_tear, pulled } = self.tug().anchor?;
        let strain = (pulled as f32 / self.tuning().tether.tears as f32).min(1.0);
        Some(TetherHold { at: self.scene.get::<Pose>(tower)?.transform_point(at), can_tear, strain })
    }

    /// The tower that the next charge would stick to, and where.
    pub fn charge_target(&self) -> Option<(Id, Vec3)> {
        let (id, at) = charge_target(self.rules(), &self.scene, &self.tug()).filter(|_| self.tug().is_flown())?;
        Some((id, self.scene.get::<Pose>(id)?.transform_point(at)))
    }

    /// Those that are stuck on resident towers, and the most that there can be.
    pub fn charges(&self) -> [u32; 2] {
        [charges_stuck(&self.scene), self.tuning().collapse.charges]
    }

    /// Of each tower in the fog that has charges on it, or groans.
    pub fn fall_forecasts(&self) -> Vec<FallForecast> {
        let mut towers = self.scene.sorted_ids::<Or<&Rigged, &Failing>>();
        towers.retain(|id| {
            self.scene.get::<Pose>(*id).is_some_and(|it| flat(it.at).distance(self.tug().at) < self.fog())
        });
        towers.into_iter().filter_map(|id| forecast_fall(self.rules(), &self.scene, id)).collect()
    }

    /// Of the pieces that a tower has left.
    pub fn piece_loads(&self, id: Id) -> Vec<PieceLoad> {
        let Some(EntityData { tower: Some(tower), pose: frame, .. }) = self.scene.entity_data(id) else {
            return Vec::new();
        };
        let graph = Graph::new(self.catalog(), &tower.cubes);
        let loads = loads_of(self.catalog(), &graph);
        let of_node = |nth: usize| {
            let (Node { cube, piece, .. }, (kilograms, share)) = (&graph.nodes[nth], loads[nth]);
            let pose = frame.then(&tower.cubes[*cube].pose).then(&piece.pose);
            PieceLoad {
                kind: piece.kind,
                pose,
                size: piece.size,
                kilograms,
                share: piece.bears_load().then_some(share),
            }
        };
        members(&graph.present()).map(of_node).collect()
    }

    /// The structural pieces of the sections, and of the resident towers that have lost any.
    pub fn piece_count(&self) -> u32 {
        let count = |cubes: &[StackedCube]| {
            cubes.iter().filter(|it| it.layout != Layout::Whole).map(|it| it.present().count_ones()).sum::<u32>()
        };
        let falling: u32 = self.scene.world.query::<&Section>().iter().map(|it| count(&it.cubes)).sum();
        falling + self.scene.world.query::<&Tower>().with::<&Damaged>().iter().map(|it| count(&it.cubes)).sum::<u32>()
    }

    /// The marks on the tiles of a box.
    pub fn scars_within(&self, area: Footprint) -> impl Iterator<Item = (Tile, Scar)> {
        let column =
            move |x| self.scene.scars.range(Tile { x, ..area.low }..=Tile { x, z: area.high.z.max(area.low.z) });
        (area.low.x..=area.high.x).flat_map(column).map(|(tile, scar)| (*tile, *scar))
    }
}
