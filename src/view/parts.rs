//! Turns a thing into instances, one for each of its parts.

use super::emit::Source;
use crate::content::{Building, Catalog, Prefab, Shape, When};
use crate::draw::{Instance, Mesh, pack_colour};
use crate::math::{Aabb, Pose, seconds};
use crate::sim::{BuildingInfo, Burning, EntityView, Id, Sim, Status};
use glam::{Quat, Vec3};

/// A ghost's hologram.
pub const GHOST_LIGHT: Vec3 = Vec3::new(0.15, 0.6, 1.0);

/// Flames and light reach about this far from what gives them off.
pub const AURA_METRES: f32 = 30.0;

/// How long a fire takes to blacken its cube.
const CHARRING_SECONDS: f32 = 7.0;

/// The state of a thing, as far as it shows.
#[derive(Clone, Copy, Default)]
pub struct Look {
    /// Picks which windows are lit. It must outlast a tower's waking, so it is not the id.
    pub seed: u8,
    pub active: bool,
    pub hurt: bool,
    pub heat: f32,
    pub charred: f32,
    pub flags: u8,
    /// Drawn as a hologram of this colour.
    pub ghost: Option<Vec3>,
}

impl Look {
    pub fn shows(&self, when: When) -> bool {
        match when {
            When::Always => true,
            When::Burning => self.heat > 0.0,
            When::Active => self.active,
            When::Hurt => self.hurt,
        }
    }

    fn burning(self, sim: &Sim, fire: Option<Burning>, burnt: bool) -> Look {
        let Some(fire) = fire else { return Look { charred: f32::from(burnt), ..self } };
        let age = seconds(sim.now().since(fire.since));
        Look {
            heat: (0.3 + age).min(fierceness(sim, fire)).max(0.01),
            charred: (age / CHARRING_SECONDS).min(0.85),
            ..self
        }
    }
}

/// 1 while a fire is at its height, falling to 0 as it dies.
pub fn fierceness(sim: &Sim, fire: Burning) -> f32 {
    const DYING_SECONDS: f32 = 7.0;
    (seconds(fire.until.since(sim.now())) / DYING_SECONDS).min(1.0)
}

/// A prefab in a pose: a whole thing, one cube of a sleeping tower, or one floor of a building.
pub struct Piece<'a> {
    pub prefab: &'a Prefab,
    pub pose: Pose,
    pub scale: Vec3,
    pub look: Look,
    pub fire: Option<Burning>,
}

pub fn for_each_piece(sim: &Sim, thing: &EntityView, mut pose: Pose, mut visit: impl FnMut(Piece)) {
    let catalog = sim.catalog();
    let mut look =
        Look { seed: thing.renderable.seed, active: sim.is_active(thing), hurt: thing.health < 0.5, ..Look::default() };
    look.flags = if thing.prefab.seen_from.is_some() { Instance::FAR } else { 0 };
    for (nth, cube) in thing.cubes.iter().enumerate() {
        let fire = thing.fire.filter(|_| nth == 0);
        let look = Look { seed: cube.seed, ..look }.burning(sim, fire, cube.burnt);
        visit(Piece { prefab: &catalog[cube.prefab], pose: pose.then(&cube.pose), scale: cube.scale, look, fire });
    }
    // The cubes of the player's buildings include their works.
    if thing.is_building && !thing.cubes.is_empty() && thing.prefab.stack.is_empty() {
        return;
    }
    let building = thing.is_building.then(|| sim.factory().building(thing.id)).flatten();
    if let Some((building, design)) = building.zip(thing.prefab.building.as_ref()) {
        look.ghost = (building.status == Status::Ghost && design.beacon.is_none()).then_some(GHOST_LIGHT);
        pose = for_each_floor(catalog, design, building.planned, pose, look, &mut visit);
    }
    if thing.whole {
        let fire = thing.fire.filter(|_| thing.cubes.is_empty());
        visit(Piece {
            prefab: thing.prefab,
            pose,
            scale: thing.scale,
            look: look.burning(sim, fire, thing.burnt),
            fire,
        });
    }
}

/// Visits the floors under a building of some level, and returns the pose of its works.
pub fn for_each_floor(
    catalog: &Catalog,
    design: &Building,
    level: u8,
    mut pose: Pose,
    look: Look,
    mut visit: impl FnMut(Piece),
) -> Pose {
    let height = BuildingInfo::floor_height(catalog, design);
    for floor in (1..level).filter_map(|_| design.floor) {
        let centre = Pose { at: pose.at + Vec3::Y * height / 2.0, ..pose };
        visit(Piece { look, ..Piece::plain(&catalog[floor], centre, 1.0) });
        pose.at.y += height;
    }
    pose
}

impl<'a> Piece<'a> {
    pub fn plain(prefab: &'a Prefab, pose: Pose, scale: f32) -> Piece<'a> {
        Piece { prefab, pose, scale: Vec3::splat(scale), look: Look::default(), fire: None }
    }

    /// Visits those of its running emitters that are `wanted`, each with the space in which it shows. `name` is the
    /// thing that it is a piece of, and which piece.
    pub fn for_each_source(
        &self,
        sim: &Sim,
        (Id(thing), piece): (Id, u64),
        wanted: impl Fn(When) -> bool,
        mut visit: impl FnMut(Source, Aabb),
    ) {
        let runs = |when| self.look.shows(when) && self.look.ghost.is_none() && wanted(when);
        for (nth, emitter) in self.prefab.emitters.iter().enumerate().filter(|(_, emitter)| runs(emitter.when)) {
            let at = self.pose.outward(emitter.at * self.scale);
            let shaft = sim.catalog()[emitter.effect].glare.as_ref().map_or(0.0, |glare| glare.length);
            let fire = self.fire.filter(|_| emitter.when == When::Burning);
            let source = Source {
                // Flames rise however their cube lies.
                towards: if fire.is_some() {
                    Vec3::Y
                } else {
                    (self.pose.turn * emitter.towards).normalize_or(Vec3::Y)
                },
                surface: fire.map(|_| (self.pose.turn, self.scale)),
                since: fire.map(|fire| fire.since),
                strength: fire.map_or(1.0, |fire| fierceness(sim, fire)),
                far: self.prefab.seen_from.is_some(),
                ..Source::plain((thing << 8 | piece, nth as u16), emitter.effect, at)
            };
            visit(source, Aabb::around(at, Vec3::splat(AURA_METRES.max(shaft))));
        }
    }

    pub fn for_each_instance(&self, mut visit: impl FnMut(Mesh, Instance)) {
        let look = &self.look;
        let flags = look.flags | if look.ghost.is_some() { Instance::GHOST } else { 0 };
        for part in &self.prefab.parts {
            // Most parts are not turned, and those cost half as much.
            let (turn, stretch) = if part.turn == Quat::IDENTITY {
                (self.pose.turn, self.scale)
            } else {
                // Exact for parts turned by right angles, and for any part under an even scale.
                (self.pose.turn * part.turn, Vec3::AXES.map(|axis| (part.turn * axis * self.scale).length()).into())
            };
            let instance = Instance {
                at: self.pose.outward(part.at * self.scale).into(),
                glow: if look.shows(part.lit) { part.glow } else { 0.0 },
                turn: turn.into(),
                size: (part.size * stretch).into(),
                spin: if look.shows(part.lit) { part.spin } else { 0.0 },
                colour: pack_colour(part.colour, (look.charred * 255.0) as u8),
                light: pack_colour(look.ghost.or(part.light).unwrap_or(part.colour), (look.heat * 255.0) as u8),
                style: [part.finish as u8, flags, look.seed, (part.blink * 16.0) as u8],
            };
            visit(mesh_of(part.shape), instance);
        }
    }
}

pub fn mesh_of(shape: Shape) -> Mesh {
    match shape {
        Shape::Cube => Mesh::Cube,
        Shape::Cylinder => Mesh::Cylinder,
        Shape::Cone => Mesh::Cone,
        Shape::Sphere => Mesh::Sphere,
        Shape::Wedge => Mesh::Wedge,
        Shape::Rock => Mesh::Rock,
        Shape::Gem => Mesh::Gem,
        Shape::Ring => Mesh::Ring,
    }
}
