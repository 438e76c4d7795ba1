//! Woken cubes. There can be thousands, so what those of one kind have in common is worked out once a frame.

use super::parts::{Look, Piece};
use crate::content::{Prefab, PrefabId, When};
use crate::draw::{DrawList, Instance, Mesh};
use crate::math::Pose;
use crate::sim::{Loose, Sim};
use glam::{Quat, Vec3};

/// How many kinds are remembered at once.
const KINDS: usize = 16;

#[derive(Clone, Copy)]
pub struct Kind<'a> {
    id: PrefabId,
    prefab: &'a Prefab,
    /// The furthest that it reaches along each axis.
    pub corner: Vec3,
    /// Unless it burns, it is only its parts, and they always look the same.
    pub is_plain: bool,
    /// Its instance, if it is one part that lies square on its centre.
    only_part: Option<(Mesh, Instance)>,
}

#[derive(Default)]
pub struct Kinds<'a>([Option<Kind<'a>>; KINDS]);

impl<'a> Kinds<'a> {
    #[inline]
    pub fn get(&mut self, sim: &'a Sim, id: PrefabId) -> &Kind<'a> {
        let known = &mut self.0[id.index() % KINDS];
        known.take_if(|kind| kind.id != id);
        known.get_or_insert_with(|| Kind::of(sim, id))
    }
}

impl Kind<'_> {
    fn of(sim: &Sim, id: PrefabId) -> Kind<'_> {
        let (prefab, mut only_part) = (&sim.catalog()[id], None);
        let is_inert = prefab.seen_from.is_none() && prefab.lookout.is_none() && prefab.charge.is_none();
        let is_steady = prefab.parts.iter().all(|it| it.lit == When::Always);
        let is_plain = is_inert && is_steady && prefab.emitters.iter().all(|it| it.when == When::Burning);
        if matches!(&prefab.parts[..], [part] if part.at == Vec3::ZERO && part.turn == Quat::IDENTITY) {
            Piece::plain(prefab, Pose::default(), 1.0).for_each_instance(|mesh, it| only_part = Some((mesh, it)));
        }
        Kind { id, prefab, corner: prefab.bounds.extent(), is_plain, only_part }
    }

    /// For a kind that is plain.
    #[inline]
    pub fn draw(&self, cube: &Loose, pose: Pose, list: &mut DrawList) {
        let Some((mesh, mut part)) = self.only_part else {
            let look = Look { seed: cube.seed, charred: f32::from(cube.burnt), ..Look::default() };
            let piece = Piece { prefab: self.prefab, pose, scale: cube.scale, look, fire: None };
            return piece.for_each_instance(|mesh, instance| list.moving[mesh as usize].push(instance));
        };
        (part.at, part.turn, part.size) =
            (pose.at.into(), pose.turn.into(), (Vec3::from(part.size) * cube.scale).into());
        (part.colour[3], part.style[2]) = (u8::from(cube.burnt) * u8::MAX, cube.seed);
        list.moving[mesh as usize].push(part);
    }
}
