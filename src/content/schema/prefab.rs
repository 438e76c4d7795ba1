//! What a thing looks like, and what it is made of.

use super::prelude::*;
use super::{building::*, threat::*};
use crate::content::link::{Link, Linker};
use crate::math::{Aabb, Pose};

words! {
    /// A mesh that fills a unit box. `Wedge` slopes down towards +x; `Ring` lies flat.
    Shape { Cube, Cylinder, Cone, Sphere, Wedge, Rock, Gem, Ring }

    Finish {
        Plain,
        /// A grid of windows, lit in the part's `light`.
        Windows,
        /// Ribbon windows, one to a storey.
        Bands,
        /// Plated metal.
        Panels,
        /// Diagonal stripes of the part's `light`.
        Stripes,
        /// Floor plates, one to a tile.
        Deck,
        /// Floor with streets every 64 m.
        Streets,
    }

    /// When an emitter runs, or a part glows.
    When {
        Always,
        Burning,
        /// A building at work, a threat about to strike, a lit hoop, a boosting tug.
        Active,
        /// Below half health.
        Hurt,
    }

    ColliderShape { Box, Ball }
}

records! {
    /// A kind of thing. Each optional group of fields gives it one behaviour.
    Prefab / PrefabText [id, extends] {
        /// Shown to the player.
        name: String as String = String::new(),
        about: String as String = String::new(),
        /// Once the catalog is loaded, these include the parts and emitters of what it `contains`.
        parts: Vec<Part> as Vec<PartText> = Vec::new(),
        emitters: Vec<Emitter> as Vec<EmitterText> = Vec::new(),
        contains: Vec<Child> as Vec<ChildText> = Vec::new(),
        /// How far away it shows through fog.
        seen_from: Option<f32> as Length = None,
        /// How far above the floor it is placed.
        height: f32 as Offset = 0.0,
        collider: Option<Collider> as ColliderText = None,
        /// Makes it a tower: a stack of cubes, from the ground up.
        stack: Vec<Storey> as Vec<StoreyText> = Vec::new(),
        /// The damage that destroys it. Without this, nothing does.
        health: Option<f32> as Amount = None,
        /// The rubble that it leaves.
        salvage: Goods as GoodsText = Vec::new(),
        score: u32 as Count = 0,
        death: Option<EffectId> as Name = None,
        /// The tether can take it.
        portable: bool as bool = false,
        /// An extractor on its tile can work this resource.
        deposit: Option<ResourceId> as Name = None,
        building: Option<Building> as BuildingText = None,
        hazard: Option<Hazard> as HazardText = None,
        pickup: Option<Pickup> as PickupText = None,
        mover: Option<Mover> as MoverText = None,
        lookout: Option<Lookout> as LookoutText = None,
        weapon: Option<Weapon> as WeaponText = None,
        charge: Option<Charge> as ChargeText = None,
        hoop: Option<Hoop> as HoopText = None,
        cage: Option<Cage> as CageText = None,
        serpent: Option<Serpent> as SerpentText = None,
        /// Worked out from the parts, the stack and the collider. Giving it makes it larger.
        bounds: Aabb as Size = Aabb::default(),
    }

    Part / PartText {
        shape: Shape as Shape = Shape::Cube,
        at: Vec3 as Point = Vec3::ZERO,
        size: Vec3 as Size,
        turn: Quat as Angles = Quat::IDENTITY,
        colour: Vec3 as Colour = Vec3::splat(0.2),
        finish: Finish as Finish = Finish::Plain,
        /// The colour that it glows in; its own colour if not given.
        light: Option<Vec3> as Colour = None,
        /// 1 is as bright as the screen goes; more blooms.
        glow: f32 as Amount = 0.0,
        lit: When as When = When::Always,
        /// Flashes a second.
        blink: f32 as Rate = 0.0,
        /// Degrees a second about its own y.
        spin: f32 as Degrees = 0.0,
        /// Adds a twin on the other side, across z.
        mirror: bool as bool = false,
    }

    Emitter / EmitterText {
        effect: EffectId as Name,
        at: Vec3 as Point = Vec3::ZERO,
        /// The way that particles leave.
        towards: Vec3 as Point = Vec3::Y,
        when: When as When = When::Always,
    }

    /// Another prefab's parts and emitters, inside this one.
    Child / ChildText {
        prefab: PrefabId as Name,
        at: Vec3 as Point = Vec3::ZERO,
        turn: Quat as Angles = Quat::IDENTITY,
        scale: f32 as Factor = 1.0,
        /// Repeats it this many times, `step` apart.
        count: u32 as Few = 1,
        step: Vec3 as Point = Vec3::ZERO,
    }

    Collider / ColliderText {
        shape: ColliderShape as ColliderShape = ColliderShape::Box,
        /// A ball takes its diameter from x.
        size: Vec3 as Size,
        at: Vec3 as Point = Vec3::ZERO,
    }

    /// One cube of a tower.
    Storey / StoreyText {
        /// A prefab with a box collider. Its parts stretch to `size`.
        cube: PrefabId as Name,
        size: Vec3 as Size,
        /// From the tower's axis.
        shift: Vec2 as GroundPoint = Vec2::ZERO,
        turn: f32 as Degrees = 0.0,
    }
}

impl Link<Aabb> for Size {
    fn link(&self, linker: &mut Linker) -> Aabb {
        Aabb::around(Vec3::ZERO, Link::<Vec3>::link(self, linker) * 0.5)
    }
}

impl Prefab {
    /// The name to show, or the id if it has none.
    pub fn title(&self) -> &str {
        if self.name.is_empty() { &self.id } else { &self.name }
    }

    /// Each storey, with the pose of its centre in the tower's frame.
    pub fn storeys(&self) -> impl Iterator<Item = (&Storey, Pose)> {
        self.stack.iter().scan(0.0, |floor, storey| {
            let centre = crate::math::raised(storey.shift, *floor + storey.size.y * 0.5);
            *floor += storey.size.y;
            Some((storey, Pose::upright(centre, storey.turn)))
        })
    }

    /// The scale that stretches this prefab's collider to `size`.
    pub fn scale_for(&self, size: Vec3) -> Vec3 {
        self.collider.as_ref().map_or(Vec3::ONE, |collider| size / collider.size)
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
