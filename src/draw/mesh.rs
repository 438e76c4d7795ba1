//! The meshes that instances are drawn with: a few shapes, each of which fills a unit box, and batches of a model.

use bytemuck::{Pod, Zeroable};
use glam::Vec3;
use std::f32::consts::{PI, TAU};
use std::sync::LazyLock;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mesh {
    /// A cube with a floor's finish. It has a shader of its own, casts no shadow and shows in no reflection.
    Floor,
    Cube,
    Cylinder,
    Cone,
    Sphere,
    Wedge,
    Rock,
    Gem,
    Ring,
    /// The three faces of a cube that one eye can see. Its instances must be `FACING`.
    PlainCube,
    PlainCylinder,
    PlainCone,
    PlainSphere,
    PlainRock,
    PlainRing,
    /// So many quads of a model, from each instance's `first_quad`. It has indices, and no vertices of its own.
    Batch4,
    Batch12,
    Batch48,
    Batch192,
}

#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
pub struct Vertex {
    pub at: Vec3,
    pub normal: Vec3,
    /// The way that it moves for each metre of bevel, so that bevels do not stretch with a part.
    pub inset: Vec3,
}

#[derive(Default)]
pub struct Geometry {
    pub vertices: Vec<Vertex>,
    pub indices: Vec<u16>,
}

impl Mesh {
    pub const COUNT: usize = 19;
    #[rustfmt::skip]
    pub const ALL: [Mesh; Mesh::COUNT] = [
        Mesh::Floor, Mesh::Cube, Mesh::Cylinder, Mesh::Cone, Mesh::Sphere, Mesh::Wedge, Mesh::Rock, Mesh::Gem, Mesh::Ring,
        Mesh::PlainCube, Mesh::PlainCylinder, Mesh::PlainCone, Mesh::PlainSphere, Mesh::PlainRock, Mesh::PlainRing,
        Mesh::Batch4, Mesh::Batch12, Mesh::Batch48, Mesh::Batch192,
    ];

    /// Each with its number of quads.
    pub const BATCHES: [(Mesh, u32); 4] =
        [(Mesh::Batch4, 4), (Mesh::Batch12, 12), (Mesh::Batch48, 48), (Mesh::Batch192, 192)];

    pub fn is_batch(self) -> bool {
        self as usize >= Mesh::Batch4 as usize
    }

    /// What stands in for it from far off.
    pub fn plain(self) -> Mesh {
        match self {
            Mesh::Cube => Mesh::PlainCube,
            Mesh::Cylinder => Mesh::PlainCylinder,
            Mesh::Cone => Mesh::PlainCone,
            Mesh::Sphere => Mesh::PlainSphere,
            Mesh::Rock => Mesh::PlainRock,
            Mesh::Ring => Mesh::PlainRing,
            plain => plain,
        }
    }

    pub fn triangles(self) -> usize {
        static COUNTS: LazyLock<[usize; Mesh::COUNT]> =
            LazyLock::new(|| Mesh::ALL.map(|mesh| mesh.geometry().indices.len() / 3));
        COUNTS[self as usize]
    }

    pub fn geometry(self) -> Geometry {
        let mut geometry = Geometry::default();
        match self {
            Mesh::Floor | Mesh::Cube => geometry.bevelled_cube(),
            Mesh::PlainCube => geometry.half_cube(),
            Mesh::Cylinder => geometry.cylinder(12),
            Mesh::PlainCylinder => geometry.cylinder(6),
            Mesh::Cone => geometry.cone(10),
            Mesh::PlainCone => geometry.cone(6),
            Mesh::Sphere => geometry.sphere(12, 7),
            Mesh::PlainSphere => geometry.sphere(6, 3),
            Mesh::Wedge => geometry.wedge(),
            Mesh::Rock => geometry.faceted_ball(3),
            Mesh::PlainRock => geometry.faceted_ball(2),
            Mesh::Gem => geometry.faceted_ball(1),
            Mesh::Ring => geometry.ring(28),
            Mesh::PlainRing => geometry.ring(8),
            Mesh::Batch4 | Mesh::Batch12 | Mesh::Batch48 | Mesh::Batch192 => {
                let (_, quads) = Mesh::BATCHES[self as usize - Mesh::Batch4 as usize];
                geometry.indices.extend((0..quads as u16).flat_map(|nth| [0, 1, 2, 2, 1, 3].map(|it| nth * 4 + it)));
            }
        }
        geometry
    }
}

fn on_circle(turns: f32) -> Vec3 {
    let (sin, cos) = (turns.fract() * TAU).sin_cos();
    Vec3::new(cos, 0.0, sin)
}

impl Geometry {
    /// A convex polygon, wound to face the way that its normals do.
    fn polygon(&mut self, corners: &[Vertex]) {
        let modelled = |vertex: &Vertex| vertex.at + vertex.inset * 0.1;
        for pair in corners[1..].windows(2) {
            let [a, b, c] = [corners[0], pair[0], pair[1]];
            let area = (modelled(&b) - modelled(&a)).cross(modelled(&c) - modelled(&a));
            if area.length() < 1e-6 {
                continue;
            }
            for vertex in if area.dot(a.normal + b.normal + c.normal) > 0.0 { [a, b, c] } else { [a, c, b] } {
                let known = self.vertices.iter().position(|known| *known == vertex);
                self.indices.push(known.unwrap_or(self.vertices.len()) as u16);
                self.vertices.extend(known.is_none().then_some(vertex));
            }
        }
    }

    /// A flat face of a convex shape that has the point (-0.01, -0.01, 0) inside it.
    fn facet(&mut self, corners: &[Vec3]) {
        let normal = (corners[1] - corners[0]).cross(corners[2] - corners[0]).normalize();
        let normal = normal * normal.dot(corners[0] + Vec3::new(0.01, 0.01, 0.0)).signum();
        self.polygon(&corners.iter().map(|at| Vertex { at: *at, normal, inset: Vec3::ZERO }).collect::<Vec<_>>());
    }

    /// Spins a profile of (radius, height, outward normal, upward normal) about y.
    fn lathe(&mut self, sides: u32, profile: &[[f32; 4]]) {
        let vertex = |side: u32, [radius, height, out, up]: [f32; 4]| {
            let outward = on_circle(side as f32 / sides as f32);
            let normal = (outward * out + Vec3::Y * up).normalize();
            Vertex { at: outward * radius + Vec3::Y * height, normal, inset: Vec3::ZERO }
        };
        for (side, pair) in (0..sides).flat_map(|side| profile.windows(2).map(move |pair| (side, pair))) {
            let (next, low, high) = (side + 1, pair[0], pair[1]);
            self.polygon(&[vertex(side, low), vertex(next, low), vertex(next, high), vertex(side, high)]);
        }
    }

    fn cap(&mut self, sides: u32, y: f32) {
        self.facet(&Vec::from_iter((0..sides).map(|nth| on_circle(nth as f32 / sides as f32) * 0.5 + Vec3::Y * y)));
    }

    fn cylinder(&mut self, sides: u32) {
        self.lathe(sides, &[[0.5, -0.5, 1.0, 0.0], [0.5, 0.5, 1.0, 0.0]]);
        [-0.5, 0.5].into_iter().for_each(|y| self.cap(sides, y));
    }

    fn cone(&mut self, sides: u32) {
        self.lathe(sides, &[[0.5, -0.5, 2.0, 1.0], [0.0, 0.5, 2.0, 1.0]]);
        self.cap(sides, -0.5);
    }

    fn sphere(&mut self, sides: u32, bands: u32) {
        let profile = (0..=bands).map(|nth| (nth as f32 / bands as f32 * PI).sin_cos());
        self.lathe(sides, &Vec::from_iter(profile.map(|(r, y)| [r * 0.5, -y * 0.5, r, -y])));
    }

    fn ring(&mut self, sides: u32) {
        let (outer, inner) = (0.5, 0.44);
        self.lathe(sides, &[[outer, -0.5, 1.0, 0.0], [outer, 0.5, 1.0, 0.0]]);
        self.lathe(sides, &[[outer, 0.5, 0.0, 1.0], [inner, 0.5, 0.0, 1.0]]);
        self.lathe(sides, &[[inner, 0.5, -1.0, 0.0], [inner, -0.5, -1.0, 0.0]]);
        self.lathe(sides, &[[inner, -0.5, 0.0, -1.0], [outer, -0.5, 0.0, -1.0]]);
    }

    fn half_cube(&mut self) {
        for [a, b, c] in [[Vec3::X, Vec3::Y, Vec3::Z], [Vec3::Y, Vec3::Z, Vec3::X], [Vec3::Z, Vec3::X, Vec3::Y]] {
            self.facet(&[a - b - c, a + b - c, a + b + c, a - b + c].map(|corner| corner * 0.5));
        }
    }

    /// Each corner has three vertices, one on each face. Bevels share them, so their normals curve round the edge.
    fn bevelled_cube(&mut self) {
        let vertex =
            |corner: Vec3, axis: Vec3| Vertex { at: corner * 0.5, normal: corner * axis, inset: corner * (axis - 1.0) };
        let signs = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)];
        for [a, b, c] in [[Vec3::X, Vec3::Y, Vec3::Z], [Vec3::Y, Vec3::Z, Vec3::X], [Vec3::Z, Vec3::X, Vec3::Y]] {
            for side in [-a, a] {
                self.polygon(&signs.map(|(u, v)| vertex(side + b * u + c * v, a)));
            }
            for edge in signs.map(|(u, v)| b * u + c * v) {
                self.polygon(&[vertex(edge - a, b), vertex(edge + a, b), vertex(edge + a, c), vertex(edge - a, c)]);
            }
        }
        for corner in octants() {
            self.polygon(&Vec3::AXES.map(|axis| vertex(corner, axis)));
        }
    }

    fn wedge(&mut self) {
        let outline = [(-0.5, -0.5), (0.5, -0.5), (0.5, -0.3), (-0.5, 0.5)];
        for z in [-0.5, 0.5] {
            self.facet(&outline.map(|(x, y)| Vec3::new(x, y, z)));
        }
        for nth in 0..outline.len() {
            let (from, to) = (outline[nth], outline[(nth + 1) % outline.len()]);
            self.facet(&[(from, -0.5), (to, -0.5), (to, 0.5), (from, 0.5)].map(|((x, y), z)| Vec3::new(x, y, z)));
        }
    }

    /// An octahedron. With each edge cut in several, its corners are pushed about.
    fn faceted_ball(&mut self, cuts: i32) {
        let rough = cuts > 1;
        for corner in octants() {
            let point = |x: i32, y: i32| {
                let lattice = corner * Vec3::new(x as f32, y as f32, (cuts - x - y) as f32);
                let wobble = (lattice.dot(Vec3::new(12.9, 7.3, 4.7)) + 1.0).sin();
                let twist = Vec3::new(wobble, (wobble * 9.0).sin(), (wobble * 17.0).cos()) * 0.22;
                if rough { (lattice + twist).normalize() * (0.455 + 0.045 * wobble) } else { lattice * 0.5 }
            };
            for (x, y) in (0..cuts).flat_map(|x| (0..cuts - x).map(move |y| (x, y))) {
                self.facet(&[point(x, y), point(x + 1, y), point(x, y + 1)]);
                if x + y + 1 < cuts {
                    self.facet(&[point(x + 1, y), point(x + 1, y + 1), point(x, y + 1)]);
                }
            }
        }
    }
}

fn octants() -> impl Iterator<Item = Vec3> {
    (0..8).map(|bits| Vec3::from([1, 2, 4].map(|bit| if bits & bit == 0 { -1.0 } else { 1.0 })))
}
