//! The space that the eyes can see: their frusta, the fog, and the shadows that fall into view.

use crate::content::Prefab;
use crate::draw::{DrawList, Quality};
use crate::math::{Aabb, Frustum, flat, smoothstep};
use glam::{Mat4, Vec2, Vec3};

/// Flames and light reach about this far from their emitter.
pub const EFFECT_REACH_METRES: f32 = 30.0;

#[derive(Clone, Copy, PartialEq)]
pub struct ViewVolume {
    /// Of the first eye and the last.
    clip_from_world: [Mat4; 2],
    frusta: [Frustum; 2],
    eyes: usize,
    centre: Vec2,
    fog: f32,
    /// How far a shadow falls for each metre of height; zero without shadows.
    shadow: Vec3,
    shadow_length: f32,
}

impl ViewVolume {
    pub fn new(list: &DrawList, quality: Quality) -> ViewVolume {
        let light = list.world.planet_towards;
        let shadow = if quality == Quality::Low { Vec3::ZERO } else { -light / light.y.max(0.2) };
        let clip_from_world = [0, list.eyes.len() - 1].map(|eye| list.eyes[eye].clip_from_world());
        ViewVolume {
            clip_from_world,
            frusta: clip_from_world.map(Frustum::new),
            eyes: list.eyes.len(),
            centre: flat(list.world.tug),
            fog: list.world.fog,
            shadow,
            shadow_length: shadow.length(),
        }
    }

    pub fn shift(&mut self, by: Vec3) {
        self.clip_from_world = self.clip_from_world.map(|matrix| matrix * Mat4::from_translation(-by));
        (self.frusta, self.centre) = (self.clip_from_world.map(Frustum::new), self.centre + flat(by));
    }

    /// One for each frustum.
    pub fn matrices(&self) -> &[Mat4] {
        &self.clip_from_world[..self.eyes]
    }

    /// The broad test: an entity here is near enough that it, or its effects, may show through the fog.
    #[inline]
    pub fn in_range(&self, at: Vec3, seen_from: Option<f32>) -> bool {
        flat(at).distance_squared(self.centre) < seen_from.unwrap_or(0.0).max(self.fog + EFFECT_REACH_METRES).powi(2)
    }

    /// The share of a sphere's colour that the haze leaves, at its nearest. It follows `fog_thickness` in `common.wgsl`.
    pub fn clearness(&self, centre: Vec3, radius: f32) -> f32 {
        let depth = (flat(centre).distance(self.centre) - radius) / self.fog;
        1.0 - smoothstep(0.1, 0.95, depth).powi(2)
    }

    pub fn shows(&self, bounds: &Aabb) -> bool {
        bounds.ground_distance(self.centre) < self.fog
            && self.frusta[..self.eyes].iter().any(|frustum| frustum.intersects(bounds))
    }

    /// Its fog is within `metres` of the other's, and the sides of its frusta are turned by no more than `radians`.
    pub fn is_near(&self, other: &ViewVolume, metres: f32, radians: f32) -> bool {
        let mut frusta = self.frusta.iter().zip(&other.frusta);
        self.eyes == other.eyes
            && self.centre.distance(other.centre) + (self.fog - other.fog).abs() < metres
            && frusta.all(|(one, other)| one.sides().zip(other.sides()).all(|(a, b)| a.distance(b) < radians))
    }

    /// The box is in view, or its shadow is.
    pub fn shows_with_shadow(&self, bounds: &Aabb) -> bool {
        let fallen = Aabb::around(bounds.centre() + self.shadow * bounds.max.y.max(0.0), bounds.half());
        bounds.ground_distance(self.centre) < self.fog && self.shows(&bounds.union(&fallen))
    }

    /// The same for a sphere, which is quicker and looser.
    #[inline]
    pub fn shows_sphere(&self, centre: Vec3, radius: f32) -> bool {
        let fall = (centre.y + radius).max(0.0) * 0.5;
        let (middle, reach) = (centre + self.shadow * fall, radius + self.shadow_length * fall);
        let in_fog = flat(centre).distance_squared(self.centre) < (self.fog + radius).powi(2);
        in_fog & self.frusta[..self.eyes].iter().any(|frustum| frustum.intersects_sphere(middle, reach))
    }

    /// Allows for a prefab that shows through the fog.
    pub fn shows_prefab(&self, prefab: &Prefab, bounds: &Aabb) -> bool {
        let through_fog = |range| {
            bounds.ground_distance(self.centre) < range
                && self.frusta[..self.eyes].iter().any(|it| it.intersects_at_any_depth(bounds))
        };
        prefab.seen_from.is_some_and(through_fog) || self.shows_with_shadow(bounds)
    }
}
