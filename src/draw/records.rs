//! The bytes that shaders read. Each struct has a twin of the same name in `shaders/`.

use bytemuck::{Pod, Zeroable};
use glam::{Mat4, Vec3};

/// Packs linear light as its square root, which keeps dark tones apart in eight bits.
pub fn pack_colour(colour: Vec3, fourth: u8) -> [u8; 4] {
    let [r, g, b] = colour.to_array().map(|channel| (channel.clamp(0.0, 1.0).sqrt() * 255.0 + 0.5) as u8);
    [r, g, b, fourth]
}

/// One part of one model. All zeroes draws nothing.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
pub struct Instance {
    pub at: [f32; 3],
    pub glow: f32,
    pub turn: [f32; 4],
    pub size: [f32; 3],
    /// Radians a second about its own y.
    pub spin: f32,
    /// The fourth byte is how charred it is.
    pub colour: [u8; 4],
    /// The fourth byte is how hot it is.
    pub light: [u8; 4],
    /// Its finish, its flags, a seed, and sixteenths of a blink a second.
    pub style: [u8; 4],
    /// For a model: how far it swings, how far it slides, how often, and from what phase; each of the most, in 255ths.
    pub motion: [u8; 4],
    /// For a batch: where its quads start in the `ModelSet`.
    pub first_quad: u32,
}

impl Instance {
    /// Drawn as a hologram, in its `light`.
    pub const GHOST: u8 = 1;
    /// Shows through the fog, and beyond the far plane.
    pub const FAR: u8 = 2;
    /// Three in four of its pixels are left out, because it is between the camera and the tug.
    pub const SEE_THROUGH: u8 = 4;
    /// Its mesh has only the +x, +y and +z faces, and is mirrored to show them to the eye.
    pub const FACING: u8 = 8;
    /// The two bits from here count the pixels in four that have come back to something see-through.
    pub const RETURNED_SHIFT: u8 = 4;
    /// A model's mesh is mirrored across z.
    pub const MIRRORED: u8 = 64;
    /// With `FAR`: it is hazy, its foot is lost in the fog, and it fades with distance along the ring.
    pub const BACKDROP: u8 = 128;
}

/// One dot on one leg of its flight. It is written once, and the vertex shader works out where it is.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Pod, Zeroable)]
pub struct Dot {
    /// From and to along the ring. Lengths are in `PER_METRE`ths of a metre.
    pub along: [i32; 2],
    /// The y and z of from, then of to.
    pub across: [i16; 4],
    pub launched: u32,
    pub ticks: u16,
    /// How far the middle of the leg is above the straight line.
    pub rise: u16,
    /// The fourth byte is its shape in the low three bits, then its `LegKind`, and its flags.
    pub colour: [u8; 4],
}

impl Dot {
    pub const PER_METRE: f32 = 16.0;

    pub const KIND_SHIFT: u8 = 3;
    /// The leg is half of an ellipse, over something that blocks it.
    pub const ARCH: u8 = 32;
    /// The dot grows at the start of its first leg, and shrinks at the end of its last.
    pub const FIRST: u8 = 64;
    pub const LAST: u8 = 128;

    /// Dots are kept in this many buffers, by the length of their leg.
    pub const BUFFERS: usize = 7;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LegKind {
    /// From one building to another.
    Direct,
    /// Between a building and a mast.
    Hop,
    Link,
    /// A whole load, which is drawn large.
    Haul,
}

/// A cable or a line, a tile of the floor or a sign. A tile and a sign have both ends at their centre.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
pub struct Marking {
    pub from: Vec3,
    pub width: f32,
    pub to: Vec3,
    /// The metres of cable before `from`, so that its pattern runs on round a bend. It turns a stain.
    pub along: f32,
    /// The fourth byte is its opacity.
    pub colour: [u8; 4],
    /// A `MarkingKind`.
    pub kind: u32,
}

impl Marking {
    pub fn new(kind: MarkingKind, [from, to]: [Vec3; 2], width: f32, colour: Vec3, opacity: f32) -> Marking {
        Marking { from, width, to, along: 0.0, colour: pack_colour(colour, (opacity * 255.0) as u8), kind: kind as u32 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MarkingKind {
    Cable,
    FullCable,
    Dashes,
    Line,
    Tile,
    StripedTile,
    RingedTile,
    Stain,
    Disc,
    Diamond,
    Cross,
    Ring,
    Bar,
}

/// Written once, at birth.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
pub struct Particle {
    /// x is measured along the whole ring, and wraps at `WRAP_METRES`, so that a moving origin rewrites nothing.
    pub at: [f32; 3],
    pub life: f32,
    pub velocity: [f32; 3],
    pub strength: f32,
    pub size: [f32; 2],
    pub lift: f32,
    pub drag: f32,
    pub born: u32,
    pub young: [u8; 4],
    pub old: [u8; 4],
    /// Its blend, a seed, 256ths of a tick after `born`, and its streak in 500ths of a second.
    pub style: [u8; 4],
}

impl Particle {
    pub const WRAP_METRES: f32 = 4096.0;
}

/// A fragment of a destroyed piece. It is written once, when it breaks off.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
pub struct Shard {
    /// In the particles' wrapping frame.
    pub at: [f32; 3],
    pub life: f32,
    pub velocity: [f32; 3],
    /// The height that it lands at.
    pub floor: f32,
    /// It comes to rest with its y, which should be its thinnest way, upright.
    pub size: [f32; 3],
    pub gravity: f32,
    /// The rotation that it starts with, in 127ths.
    pub turn: [i8; 4],
    pub born: u32,
    /// The fourth byte is how charred it is.
    pub colour: [u8; 4],
    /// Its `ShardKind`, its finish, and two bytes of seed.
    pub style: [u8; 4],
}

impl Shard {
    /// It is a box with its corners pulled about, drawn as one strip.
    pub const TRIANGLES: u32 = 12;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShardKind {
    Rubble,
    /// Glints as it tumbles.
    Glass,
    /// Glows, and cools.
    Ember,
}

/// A line of light, or a halo if both ends are one point.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub struct Streak {
    pub from: Vec3,
    pub from_width: f32,
    pub to: Vec3,
    pub to_width: f32,
    pub colour: Vec3,
    /// The share of its brightness left at `to`.
    pub tail: f32,
    /// 1 if it shows through the fog and beyond the far plane.
    pub far: f32,
}

/// Splatted into a map of the ground, so that any number of lights costs a surface one look-up.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub struct PointLight {
    pub at: Vec3,
    pub radius: f32,
    pub colour: Vec3,
}

/// What all eyes share.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
pub struct WorldUniform {
    pub shadow_from_world: Mat4,
    /// Between the eyes. Billboards and lighting use it, so that the eyes agree.
    pub head: Vec3,
    /// For what spins and blinks; it wraps.
    pub seconds: f32,
    pub right: Vec3,
    /// How far the present is past `action_tick`, from 0 to 1.
    pub action_blend: f32,
    pub up: Vec3,
    pub factory_blend: f32,
    pub tug: Vec3,
    pub fog: f32,
    pub planet_towards: Vec3,
    /// How much of the sky shows below the horizon: 1 over a span.
    pub openness: f32,
    pub planet_light: Vec3,
    /// The origin, in the particles' wrapping frame.
    pub particle_origin: f32,
    pub zenith: Vec3,
    pub action_tick: u32,
    pub haze: Vec3,
    pub factory_tick: u32,
    pub afterglow: Vec3,
    /// The origin, in a dot's units.
    pub dot_origin: i32,
    pub ambient: Vec3,
    /// How bright the build grid is.
    pub grid: f32,
    /// The x and z of the light map's centre, and half its width.
    pub light_map: Vec3,
    /// How much the floor is darkened under `tug`: 0 when no tug is drawn there.
    pub tug_shade: f32,
}

/// What is done to the finished picture.
#[derive(Clone, Copy, Debug, Default)]
pub struct Grade {
    /// To black, from 0 to 1.
    pub fade: f32,
    /// Reddens the edges, from 0 to 1.
    pub hurt: f32,
    /// Blacks out the edges, from 0 to 1.
    pub vignette: f32,
}
