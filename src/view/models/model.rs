//! A prefab in a pose, and the parts and emitters that it comes to.

use crate::content::{Motion, Node};
use crate::math::stretch;
use crate::view::{aims::Aim, prelude::*};

/// The colour of a ghost's hologram.
pub const GHOST_LIGHT: Vec3 = Vec3::new(0.15, 0.6, 1.0);

/// How long a fire takes to blacken its cube, and to die down.
const CHARRING_SECONDS: f32 = 7.0;
const DYING_SECONDS: f32 = 7.0;

/// The visible part of an entity's state.
#[derive(Clone, Copy, Default)]
pub struct Appearance {
    /// Picks which windows are lit. It must outlast a tower's waking, so it is not the id.
    pub seed: u8,
    pub active: bool,
    pub hurt: bool,
    /// Its lights are out, though fire still shows in its windows.
    pub is_dark: bool,
    /// The lights of its models are out, as on some storeys of a dead city.
    pub is_derelict: bool,
    pub heat: f32,
    pub charred: f32,
    pub flags: u8,
    /// Drawn as a hologram of this colour.
    pub ghost: Option<Vec3>,
    pub fire: Option<Burning>,
    pub aim: Option<Aim>,
}

impl Appearance {
    pub fn shows(&self, when: When) -> bool {
        match when {
            When::Always => true,
            When::Burning => self.heat > 0.0,
            When::Active => self.active,
            When::Hurt => self.hurt,
        }
    }

    pub(super) fn with_fire(self, sim: &Sim, fire: Option<Burning>, burnt: bool) -> Appearance {
        let Some(burning) = fire else { return Appearance { charred: f32::from(burnt), ..self } };
        let age = seconds(sim.now().since(burning.since));
        let heat = (0.3 + age).min(fire_strength(sim, burning)).max(0.01);
        Appearance { heat, charred: (age / CHARRING_SECONDS).min(0.85), fire, ..self }
    }
}

/// 1 while a fire is at its height, falling to 0 as it dies.
fn fire_strength(sim: &Sim, fire: Burning) -> f32 {
    (seconds(fire.until.since(sim.now())) / DYING_SECONDS).min(1.0)
}

/// What has happened to a storey.
#[derive(Clone, Copy)]
pub struct Breaks {
    pub layout: Layout,
    pub missing: u64,
    /// It stands on the ground, or on the slab of the storey below.
    pub has_base: bool,
    /// The storey above has been torn off.
    pub is_torn: bool,
    /// The seconds since it began to fall.
    pub fallen: Option<f32>,
}

/// What is left of a prefab.
#[derive(Clone, Copy)]
pub enum Form {
    Whole,
    /// Without its models, if its walls are a shape.
    Bare,
    Pieces(Breaks),
    Ruin {
        is_round: bool,
    },
}

/// A whole entity, one cube of a sleeping tower, one floor of a building, or one segment of the leviathan.
#[derive(Clone, Copy)]
pub struct Model {
    pub prefab: PrefabId,
    pub pose: Pose,
    pub scale: Vec3,
    pub appearance: Appearance,
    pub form: Form,
    /// Identifies its emitters from frame to frame.
    pub key: u64,
}

impl Model {
    pub fn new(prefab: PrefabId, pose: Pose, scale: Vec3, appearance: Appearance) -> Model {
        Model { prefab, pose, scale, appearance, form: Form::Whole, key: 0 }
    }

    /// As the nth model of an entity.
    pub(super) fn numbered(self, entity: Id, nth: u64) -> Model {
        Model { key: Model::entity_key(entity) | nth, ..self }
    }

    /// Stands for all of an entity's models, which are numbered from 1.
    pub fn entity_key(entity: Id) -> u64 {
        entity.0 << 10
    }

    /// With the state that the editor asks to see.
    pub fn with_debug_state(mut self, debug: &DebugView) -> Model {
        self.appearance.active |= debug.as_active;
        self.appearance.hurt |= debug.as_hurt;
        self
    }

    pub fn bounds(&self, catalog: &Catalog) -> Aabb {
        catalog[self.prefab].bounds.placed(&self.pose, self.scale)
    }

    /// Visits those of its running emitters that are `wanted`, each with the bounds of its effect.
    pub fn for_each_emitter(
        &self,
        sim: &Sim,
        wanted: impl Fn(When) -> bool,
        mut visit: impl FnMut(ActiveEmitter, Aabb),
    ) {
        let (prefab, look) = (&sim.catalog()[self.prefab], &self.appearance);
        let runs = |when| look.shows(when) && look.ghost.is_none() && wanted(when);
        for (nth, emitter) in prefab.emitters.iter().enumerate().filter(|(_, emitter)| runs(emitter.when)) {
            let at = self.pose.transform_point(emitter.at * self.scale);
            let shaft = sim.catalog()[emitter.effect].glare.as_ref().map_or(0.0, |glare| glare.length);
            let fire = look.fire.filter(|_| emitter.when == When::Burning);
            // Flames rise however their cube lies.
            let towards = fire.map_or_else(|| (self.pose.turn * emitter.towards).normalize_or(Vec3::Y), |_| Vec3::Y);
            let active = ActiveEmitter {
                towards,
                surface: fire.map(|_| (self.pose.turn, self.scale)),
                since: fire.map(|fire| fire.since),
                strength: fire.map_or(1.0, |fire| fire_strength(sim, fire)),
                far: prefab.seen_from.is_some(),
                ..ActiveEmitter::new((self.key, nth as u16), emitter.effect, at)
            };
            visit(active, Aabb::around(at, Vec3::splat(EFFECT_REACH_METRES.max(shaft))));
        }
    }

    /// Visits an instance for each of the prefab's parts that is `wanted`.
    pub(super) fn for_each_part(
        &self,
        catalog: &Catalog,
        wanted: impl Fn(&Part) -> bool,
        mut visit: impl FnMut(MeshRef, Instance),
    ) {
        let look = &self.appearance;
        let flags = look.flags | if look.ghost.is_some() { Instance::GHOST } else { 0 };
        for part in catalog[self.prefab].parts.iter().filter(|part| look.shows(part.shown) && wanted(part)) {
            // Most parts are not turned, and those cost half as much.
            let (turn, scale) = if part.turn == Quat::IDENTITY {
                (self.pose.turn, self.scale)
            } else {
                (self.pose.turn * part.turn, stretch(part.turn, self.scale))
            };
            let light = if look.is_dark { Vec3::ZERO } else { look.ghost.or(part.light).unwrap_or(part.colour) };
            // A lamp that is out must not look lit for its bright paint.
            let colour = part.colour * if look.is_dark && part.glow > 0.0 && part.light.is_none() { 0.2 } else { 1.0 };
            let (motion, is_mirrored) = part.model.map_or((None, false), |it| (it.motion, it.is_mirrored));
            let moves = look.shows(motion.map_or(part.lit, |it| it.when));
            let aimed = motion.filter(|it| it.aims).zip(look.aim).map(|(motion, aim)| aimed(turn, motion, aim));
            let flags = flags | if is_mirrored { Instance::MIRRORED } else { 0 };
            let instance = Instance {
                at: self.pose.transform_point(part.at * self.scale).into(),
                glow: if look.shows(part.lit) && !(look.is_derelict && part.model.is_some()) { part.glow } else { 0.0 },
                turn: aimed.unwrap_or(turn).into(),
                size: (part.size * scale).into(),
                spin: if moves { part.spin } else { 0.0 },
                colour: pack_colour(colour, (look.charred * 255.0) as u8),
                light: pack_colour(light, (look.heat * 255.0) as u8),
                style: [part.finish as u8, flags, look.seed, (part.blink * 16.0) as u8],
                motion: motion.filter(|_| moves).map_or([0; 4], pack_motion),
                first_quad: 0,
            };
            visit(part.model.map_or(MeshRef::Shape(mesh_of(part)), |it| MeshRef::Model(it.mesh)), instance);
        }
    }
}

/// Turns a node about its own y.
fn aimed(turn: Quat, motion: Motion, aim: Aim) -> Quat {
    let (way, limit) = (turn.inverse() * raised(aim.way, 0.0), if motion.swing > 0.0 { motion.swing } else { PI });
    turn * Quat::from_rotation_y((-way.z).atan2(way.x).clamp(-limit, limit) * aim.weight)
}

fn pack_motion(Motion { swing, slide, rate, phase, aims, .. }: Motion) -> [u8; 4] {
    let swing = if aims { 0.0 } else { swing / PI };
    [swing, slide / Node::MAX_SLIDE_METRES, rate / Node::MAX_RATE, phase].map(|share| (share * 255.0).ceil() as u8)
}

pub fn mesh_of(part: &Part) -> Mesh {
    match part.shape {
        Shape::Cube if matches!(part.finish, Finish::Deck | Finish::Streets) => Mesh::Floor,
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
