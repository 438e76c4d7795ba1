//! What the eyes can see: their frusta, the fog, and the shadows that fall into view.

use super::{Camera, debug};
use crate::content::Prefab;
use crate::draw::{DrawList, Quality};
use crate::math::{Aabb, Frustum, flat};
use glam::{Mat4, Vec2, Vec3};

#[derive(Clone, Copy)]
pub struct Sight {
    /// Of the first eye and the last.
    clip_from_world: [Mat4; 2],
    frusta: [Frustum; 2],
    eyes: usize,
    pub centre: Vec2,
    pub fog: f32,
    /// How far a shadow falls for each metre of height; zero without shadows.
    shadow: Vec3,
    shadow_length: f32,
}

impl Sight {
    pub fn of(list: &DrawList, camera: &Camera, quality: Quality) -> Sight {
        let light = list.world.planet_towards;
        let shadow = if quality == Quality::Low { Vec3::ZERO } else { -light / light.y.max(0.2) };
        let clip_from_world = [0, list.eyes.len() - 1].map(|eye| list.eyes[eye].clip_from_world());
        Sight {
            clip_from_world,
            frusta: clip_from_world.map(Frustum::new),
            eyes: list.eyes.len(),
            centre: flat(camera.tug.at),
            fog: list.world.fog,
            shadow,
            shadow_length: shadow.length(),
        }
    }

    pub fn shift(&mut self, by: Vec3) {
        self.clip_from_world = self.clip_from_world.map(|matrix| matrix * Mat4::from_translation(-by));
        (self.frusta, self.centre) = (self.clip_from_world.map(Frustum::new), self.centre + flat(by));
    }

    /// Of the frusta: one, or two in stereo.
    pub fn edges(&self) -> impl Iterator<Item = [Vec3; 2]> {
        self.clip_from_world.into_iter().take(self.eyes).flat_map(|matrix| {
            let world_from_clip = matrix.inverse();
            debug::box_edges(|corner| world_from_clip.project_point3(corner.with_z(corner.z.max(0.0))))
        })
    }

    pub fn shows(&self, bounds: &Aabb) -> bool {
        bounds.ground_distance(self.centre) < self.fog
            && self.frusta[..self.eyes].iter().any(|frustum| frustum.touches(bounds))
    }

    /// Its fog is within `metres` of the other's, and the sides of its frusta are turned by no more than `radians`.
    pub fn is_near(&self, other: &Sight, metres: f32, radians: f32) -> bool {
        let mut frusta = self.frusta.iter().zip(&other.frusta);
        self.eyes == other.eyes
            && self.centre.distance(other.centre) + (self.fog - other.fog).abs() < metres
            && frusta.all(|(one, other)| one.sides().zip(other.sides()).all(|(a, b)| a.distance(b) < radians))
    }

    /// It, or the shadow that it casts.
    pub fn shows_with_shadow(&self, bounds: &Aabb) -> bool {
        let fallen = Aabb::around(bounds.centre() + self.shadow * bounds.max.y.max(0.0), bounds.half());
        bounds.ground_distance(self.centre) < self.fog && self.shows(&bounds.union(&fallen))
    }

    /// Any of a ball, or of its shadow. It is the quicker test, and the looser.
    #[inline]
    pub fn may_show(&self, centre: Vec3, radius: f32) -> bool {
        let fall = (centre.y + radius).max(0.0) * 0.5;
        let (middle, reach) = (centre + self.shadow * fall, radius + self.shadow_length * fall);
        let in_fog = flat(centre).distance_squared(self.centre) < (self.fog + radius).powi(2);
        in_fog & self.frusta[..self.eyes].iter().any(|frustum| frustum.touches_ball(middle, reach))
    }

    pub fn shows_prefab(&self, prefab: &Prefab, bounds: &Aabb) -> bool {
        let through_fog = |range| {
            bounds.ground_distance(self.centre) < range
                && self.frusta[..self.eyes].iter().any(|it| it.touches_at_any_depth(bounds))
        };
        prefab.seen_from.is_some_and(through_fog) || self.shows_with_shadow(bounds)
    }
}
