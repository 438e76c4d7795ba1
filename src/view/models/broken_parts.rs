//! Builds the instances of broken things: plain pieces, and the teeth and bars that are left where one has gone.

use super::{facade::Facade, model::Appearance};
use crate::view::prelude::*;

const BAR_COLOUR: Vec3 = Vec3::new(0.16, 0.07, 0.04);
const BAR_METRES: f32 = 0.13;

#[derive(Clone, Copy)]
pub struct Paint {
    pub colour: Vec3,
    pub finish: Finish,
    pub light: Vec3,
    pub glow: f32,
}

impl Paint {
    pub fn plain(colour: Vec3) -> Paint {
        Paint { colour, finish: Finish::Plain, light: Vec3::ZERO, glow: 0.0 }
    }

    pub fn wall(Facade { colour, finish, light, glow, .. }: Facade) -> Paint {
        Paint { colour, finish, light, glow }
    }
}

/// Poses and lengths are in metres, in `frame`.
pub struct BrokenParts<Visit> {
    pub frame: Pose,
    pub look: Appearance,
    pub visit: Visit,
}

impl<Visit: FnMut(MeshRef, Instance)> BrokenParts<Visit> {
    pub fn add(&mut self, mesh: Mesh, pose: Pose, size: Vec3, paint: Paint, seed: u8) {
        let (pose, look) = (self.frame.then(&pose), &self.look);
        let instance = Instance {
            at: pose.at.into(),
            glow: paint.glow,
            turn: pose.turn.into(),
            size: size.into(),
            spin: 0.0,
            colour: pack_colour(paint.colour, (look.charred * 255.0) as u8),
            light: pack_colour(if look.is_dark { Vec3::ZERO } else { paint.light }, (look.heat * 255.0) as u8),
            style: [paint.finish as u8, look.flags, seed, 0],
            motion: [0; 4],
            first_quad: 0,
        };
        (self.visit)(MeshRef::Shape(mesh), instance);
    }

    /// A wedge that is `size.y` high at `root`, and slopes down over `size.x` towards `along`.
    pub fn tooth(&mut self, root: Vec3, [along, up]: [Vec3; 2], size: Vec3, paint: Paint) {
        let turn = Quat::from_mat3(&Mat3::from_cols(along, up, along.cross(up)));
        self.add(Mesh::Wedge, Pose { at: root + (along * size.x + up * size.y) / 2.0, turn }, size, paint, 0);
    }

    /// A bent reinforcing bar that sticks out from `root`.
    pub fn bar(&mut self, root: Vec3, way: Vec3, length: f32, rng: &mut Rng) {
        let way = (way + rng.in_cube() * 0.4).normalize();
        let pose = Pose { at: root + way * length / 2.0, turn: Quat::from_rotation_arc(Vec3::X, way) };
        self.add(Mesh::Wedge, pose, Vec3::new(length, BAR_METRES * 1.4, BAR_METRES), Paint::plain(BAR_COLOUR), 0);
    }

    /// What is left of a column, from `root` towards `up`, which is y or its opposite.
    pub fn stub(&mut self, root: Vec3, up: Vec3, [width, height]: [f32; 2], paint: Paint, rng: &mut Rng) {
        let along = [Vec3::X, Vec3::Z, Vec3::NEG_X, Vec3::NEG_Z][rng.bits() as usize % 4];
        self.tooth(root - along * width / 2.0, [along, up], Vec3::new(width, height, width), paint);
        for _ in 0..2 {
            let root = root + raised(rng.in_square() * width * 0.3, 0.0);
            self.bar(root, up, height * rng.between(1.0, 1.3) + 0.3, rng);
        }
    }
}
