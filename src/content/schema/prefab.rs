//! What a thing looks like, and what it is made of.

use super::prelude::*;
use super::{building::*, model::*, structure::*, threat::*, when::*};
use crate::math::{Aabb, Pose};

enums! {
    /// A mesh that fills a part's `size`.
    Shape {
        /// A box with bevelled edges.
        Cube,
        /// Stands on its end.
        Cylinder,
        /// Points up.
        Cone,
        /// A ball.
        Sphere,
        /// Slopes down towards +x.
        Wedge,
        /// A rough lump.
        Rock,
        /// A crystal with flat facets.
        Gem,
        /// Lies flat.
        Ring,
    }

    /// The pattern on a part's faces.
    Finish {
        /// None.
        Plain,
        /// A grid of windows with rooms behind them, lit in the part's `light`.
        Windows,
        /// Ribbon windows, one to a storey.
        Bands,
        /// Plated metal.
        Panels,
        /// Diagonal stripes of the part's `light`.
        Stripes,
        /// Wet floor plates, one to a tile. On anything but a `Cube`, it and `Streets` are drawn as `Panels`.
        Deck,
        /// Wet floor with streets every 64 m.
        Streets,
        /// Stained and scuffed.
        Worn,
        /// Corrugated sheet.
        Ribs,
        /// Brick or stone.
        Blocks,
        /// Glass from floor to ceiling, with rooms behind it.
        Curtain,
        /// Tall arched windows in masonry.
        Arches,
        /// Narrow windows in corrugated sheet.
        Slits,
        /// Round windows in plated metal.
        Portholes,
        /// Letters of the part's `light`, in a frame.
        Sign,
    }

    /// The solid that a thing collides as.
    ColliderShape {
        /// A box that turns with the thing.
        Box,
        /// A ball.
        Ball,
    }
}

records! {
    /// A kind of thing. Each optional group of fields gives it one behaviour. Points are (forward, up, right).
    Prefab / RawPrefab [id, extends] {
        /// Shown to the player.
        name: String as String = String::new(),
        /// A sentence for the player.
        about: String as String = String::new(),
        /// The shapes that it is drawn as.
        parts: Vec<Part> as Vec<RawPart> = Vec::new(),
        /// The effects that it keeps running.
        emitters: Vec<Emitter> as Vec<RawEmitter> = Vec::new(),
        /// Other prefabs, whose parts and emitters it takes as its own.
        contains: Vec<Child> as Vec<RawChild> = Vec::new(),
        /// How far away it shows through fog.
        seen_from: Option<f32> as Length = None,
        /// With `seen_from`: it is hazy, casts no shadow, and fades out by 255 m along the ring, so that it never pops into view.
        backdrop: bool as bool = false,
        /// How far above the floor it is placed.
        height: f32 as Offset = 0.0,
        /// Makes it solid.
        collider: Option<Collider> as RawCollider = None,
        /// Makes it a tower: a stack of up to 16 cubes, from the ground up.
        stack: Vec<Storey> as Vec<RawStorey> = Vec::new(),
        /// Makes it a tower of up to 300 pieces that are written out, in place of a `stack`. It can have several feet.
        structure: Vec<Member> as Vec<RawMember> = Vec::new(),
        /// For a cube: the materials of its pieces.
        made_of: MadeOf as RawMadeOf = MadeOf::default(),
        /// For a tower: once the tether has linked it, it works as this building of one tile until it falls.
        works_as: Option<PrefabId> as RawId = None,
        /// The damage that destroys it. Without this, nothing does.
        health: Option<f32> as Amount = None,
        /// Taken off each turret's shot, and off the torch in each sixth of a second. A fifth always gets through.
        armour: f32 as Amount = 0.0,
        /// What a falling tower takes off a mover's `health`, at most every 3 seconds. Without this, it destroys one that has a `lookout`.
        crush_damage: Option<f32> as Amount = None,
        /// The rubble that it leaves.
        salvage: Goods as RawGoods = Vec::new(),
        /// Points for destroying, felling or collecting it.
        score: u32 as Count = 0,
        /// The effect when it is destroyed, felled or collected.
        death: Option<EffectId> as RawId = None,
        /// The tether can take it.
        portable: bool as bool = false,
        /// An extractor on its tile can work this resource.
        deposit: Option<ResourceId> as RawId = None,
        /// Makes it part of a factory.
        building: Option<Building> as RawBuilding = None,
        /// Makes it hurt or bounce the tug.
        hazard: Option<Hazard> as RawHazard = None,
        /// Makes it something that the tug collects.
        pickup: Option<Pickup> as RawPickup = None,
        /// Makes it move.
        mover: Option<Mover> as RawMover = None,
        /// The states that its `mover` goes through. Without this, those of its gait, such as `gait.circle`.
        behaviour: Option<BehaviourId> as RawId = None,
        /// Keeps it, and the wardens near it, from all harm but a thrown or falling thing.
        shield: Option<Shield> as RawShield = None,
        /// Turrets cannot aim at it.
        cloaked: bool as bool = false,
        /// Makes it watch for the tug.
        lookout: Option<Lookout> as RawLookout = None,
        /// Makes it shoot at the tug.
        weapon: Option<Weapon> as RawWeapon = None,
        /// Makes it blow up.
        charge: Option<Charge> as RawCharge = None,
        /// Makes it a relay hoop.
        hoop: Option<Hoop> as RawHoop = None,
        /// Makes it fit to be a scenario's `captive`.
        cage: Option<Cage> as RawCage = None,
        /// Makes it fit to be a scenario's `hunter`.
        serpent: Option<Serpent> as RawSerpent = None,
        /// Worked out from the parts, the stack and the collider. Giving it makes it larger.
        bounds: Aabb as Size = Aabb::default(),
    }

    /// One shape or model of a prefab.
    Part / RawPart {
        /// Its mesh.
        shape: Shape as Shape = Shape::Cube,
        /// A `.glb` or `.gltf` file in place of a shape, relative to this file. One of the game's own starts with `game:`.
        model: Option<PartModel> as FileName = None,
        /// The nodes of its `model` that move, or show or glow at times of their own.
        nodes: Vec<Node> as Vec<RawNode> = Vec::new(),
        /// Its centre; or the origin of a `model` that has no `size`.
        at: Vec3 as Point = Vec3::ZERO,
        /// Forward, up and across. A shape needs it. A `model` is stretched to fill it, and without it keeps its own size.
        size: Vec3 as Size = Vec3::ZERO,
        /// Its roll, heading and pitch.
        turn: Quat as Angles = Quat::IDENTITY,
        /// Of its surface. For a `model` it is white if not given, and multiplies the model's own.
        colour: Vec3 as Colour = Vec3::splat(0.2),
        /// The pattern on it.
        finish: Finish as Finish = Finish::Plain,
        /// The colour that it glows in; its own colour if not given. For a `model` it multiplies the model's own light.
        light: Option<Vec3> as Colour = None,
        /// 1 is as bright as the screen goes; more blooms. For a `model` it is 1 if not given, and multiplies the model's own.
        glow: f32 as Amount = 0.0,
        /// When it glows.
        lit: When as When = When::Always,
        /// When it is there at all.
        shown: When as When = When::Always,
        /// Flashes a second.
        blink: f32 as Rate = 0.0,
        /// Degrees a second about its own y.
        spin: f32 as TurnRate = 0.0,
        /// Adds a twin on the other side, across z.
        mirror: bool as bool = false,
    }

    /// Keeps an effect running.
    Emitter / RawEmitter {
        /// The effect.
        effect: EffectId as RawId,
        /// Where it is in the prefab.
        at: Vec3 as Point = Vec3::ZERO,
        /// The way that particles leave.
        towards: Vec3 as Direction = Vec3::Y,
        /// When it runs.
        when: When as When = When::Always,
    }

    /// Another prefab's parts and emitters, inside this one.
    Child / RawChild {
        /// The prefab inside.
        prefab: PrefabId as RawId,
        /// Where its origin goes.
        at: Vec3 as Point = Vec3::ZERO,
        /// Its roll, heading and pitch.
        turn: Quat as Angles = Quat::IDENTITY,
        /// Multiplies its size.
        scale: f32 as Factor = 1.0,
        /// Repeats it this many times, `step` apart.
        count: u32 as SmallCount = 1,
        /// From each copy to the next.
        step: Vec3 as Point = Vec3::ZERO,
    }

    /// The solid that other things run into.
    Collider / RawCollider {
        /// A box or a ball.
        shape: ColliderShape as ColliderShape = ColliderShape::Box,
        /// Forward, up and across. A ball takes its diameter from the first.
        size: Vec3 as Size,
        /// Its centre.
        at: Vec3 as Point = Vec3::ZERO,
    }

    /// One cube of a tower.
    Storey / RawStorey {
        /// A prefab with a box collider. Its parts stretch to `size`.
        cube: PrefabId as RawId,
        /// Forward, up and across.
        size: Vec3 as Size,
        /// From the tower's axis.
        shift: Vec2 as GroundPoint = Vec2::ZERO,
        /// About the tower's axis.
        turn: f32 as Degrees = 0.0,
    }
}

/// A storey of a `stack`, or a piece of a `structure`.
#[derive(Clone, Copy)]
pub struct TowerCube {
    pub cube: PrefabId,
    pub size: Vec3,
    /// `None` for a storey.
    pub piece: Option<PieceKind>,
}

impl Link<Aabb> for Size {
    fn value_type() -> ValueType {
        <Self as Link<Vec3>>::value_type()
    }

    fn link(&self, linker: &mut Linker) -> Aabb {
        Aabb::around(Vec3::ZERO, Link::<Vec3>::link(self, linker) * 0.5)
    }

    fn show(_: &Aabb) -> String {
        "None".into()
    }
}

impl Prefab {
    /// It is one of the player's buildings.
    pub fn is_players(&self) -> bool {
        self.building.as_ref().is_some_and(|design| design.owner == Owner::Player)
    }

    /// The player can place it and demolish it.
    pub fn is_buildable(&self) -> bool {
        self.is_players() && self.building.as_ref().is_some_and(|design| design.palette.is_some())
    }

    /// Only the pilot can destroy it.
    pub fn defies_turrets(&self) -> bool {
        self.cloaked || self.shield.is_some()
    }

    /// The name to show, or the id if it has none.
    pub fn title(&self) -> &str {
        if self.name.is_empty() { &self.id } else { &self.name }
    }

    /// It has a `stack` or a `structure`.
    pub fn is_tower(&self) -> bool {
        !self.stack.is_empty() || !self.structure.is_empty()
    }

    /// Each storey or written piece, with the pose of its centre in the tower's frame.
    pub fn cubes(&self) -> impl Iterator<Item = (TowerCube, Pose)> {
        let storeys = self.stack.iter().scan(0.0, |floor, storey| {
            let centre = crate::math::raised(storey.shift, *floor + storey.size.y * 0.5);
            *floor += storey.size.y;
            Some((TowerCube { cube: storey.cube, size: storey.size, piece: None }, Pose::upright(centre, storey.turn)))
        });
        let pieces = self.structure.iter().flat_map(|it| {
            it.poses().map(|pose| (TowerCube { cube: it.cube, size: it.size, piece: Some(it.kind) }, pose))
        });
        // Validation refuses more, and this keeps it quick until then.
        storeys.chain(pieces.take(Member::MAX_PIECES + 1))
    }

    /// The prefab of each of those.
    pub fn cube_prefabs(&self) -> impl Iterator<Item = PrefabId> {
        self.cubes().map(|(it, _)| it.cube)
    }

    /// Its largest shape, which gives its walls their look once it is broken. Its largest model stands in for one
    /// that is under half as long, such as a lamp.
    pub fn facade(&self) -> Option<&Part> {
        let largest = |is_model: bool| {
            let parts = self.parts.iter().rev().filter(|part| part.model.is_some() == is_model);
            parts.max_by_key(|part| part.size.element_product().to_bits())
        };
        let (shape, model) = (largest(false), largest(true));
        let is_long = |shape: &&Part| model.is_none_or(|it| shape.size.max_element() * 2.0 >= it.size.max_element());
        shape.filter(is_long).or(model)
    }

    /// The scale that stretches this prefab's collider to `size`.
    pub fn scale_for(&self, size: Vec3) -> Vec3 {
        self.collider.as_ref().map_or(Vec3::ONE, |collider| size / collider.size)
    }
}

impl RawPrefab {
    /// As they are written, before any is flattened.
    pub fn parts(&self) -> &[RawPart] {
        self.parts.as_ref().and_then(|field| field.value.as_deref()).map_or(&[], Vec::as_slice)
    }
}

impl Part {
    /// Of its bounds. A model's node turns about its `at`, which may be elsewhere.
    pub fn centre(&self) -> Vec3 {
        self.model.map_or(self.at, |model| self.at + self.turn * (model.centre * self.size))
    }

    /// The mean colour of its surface.
    pub fn paint(&self) -> Vec3 {
        self.model.map_or(self.colour, |model| self.colour * model.colour)
    }

    pub fn motion(&self) -> Option<Motion> {
        self.model?.motion
    }

    /// The states that its look depends on.
    pub fn states(&self) -> [When; 3] {
        [self.lit, self.shown, self.motion().map_or(When::Always, |motion| motion.when)]
    }
}

impl Finish {
    pub fn has_windows(self) -> bool {
        use Finish::*;
        matches!(self, Windows | Bands | Curtain | Arches | Slits | Portholes)
    }
}

impl Collider {
    /// The size of the box around it.
    pub fn extent(&self) -> Vec3 {
        match self.shape {
            ColliderShape::Box => self.size,
            ColliderShape::Ball => Vec3::splat(self.size.x),
        }
    }
}
