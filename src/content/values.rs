//! The values that a designer types. Numbers check their range as they are read, so the error has their position.

use super::link::{Link, Linker};
use super::record::Merge;
use super::{ResourceId, diagnostic::Place};
use crate::math::{TICKS_PER_SECOND, Ticks};
use glam::{EulerRot, Quat, Vec2, Vec3};
use serde::de::{self, Deserialize, Deserializer, MapAccess, Visitor};
use std::fmt;

macro_rules! numbers {
    ($($name:ident: $what:literal, $low:literal ..= $high:literal $(, $linked:ty = $convert:expr)*;)*) => {$(
        #[derive(Clone, Copy, Debug)]
        pub struct $name(f64);

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(reader: D) -> Result<Self, D::Error> {
                let (value, whole) = (f64::deserialize(reader)?, $what.contains("whole"));
                if (f64::from($low)..=f64::from($high)).contains(&value) && !(whole && value.fract() != 0.0) {
                    return Ok($name(value));
                }
                let shown = if value.abs() < 1e12 { format!("{value}") } else { format!("{value:e}") };
                Err(de::Error::custom(format!("expected {} from {} to {}, found {shown}", $what, $low, $high)))
            }
        }

        impl Merge for $name {}

        $(impl Link<$linked> for $name {
            fn link(&self, _: &mut Linker) -> $linked {
                ($convert)(self.0)
            }
        })*
    )*};
}

fn single(value: f64) -> f32 {
    value as f32
}

fn whole(value: f64) -> u32 {
    value as u32
}

fn ticks(seconds: f64) -> Ticks {
    (seconds * f64::from(TICKS_PER_SECOND)).round() as Ticks
}

numbers! {
    Length: "a length in metres", 0.01..=4096, f32 = single;
    Distance: "a distance in metres", 0..=4096, f32 = single;
    Offset: "an offset in metres", -4096..=4096, f32 = single;
    Speed: "a speed in metres a second", 0..=500, f32 = single;
    Acceleration: "an acceleration in metres a second squared", -500..=500, f32 = single;
    Duration: "a time in seconds", 0.02..=86400, f32 = single, f64 = |value| value, Ticks = ticks;
    Delay: "a time in seconds", 0..=86400, f32 = single, Ticks = ticks;
    Rate: "a number a second", 0..=10000, f32 = single;
    Degrees: "an angle in degrees", -3600..=3600, f32 = |degrees: f64| degrees.to_radians() as f32;
    Hertz: "a frequency in hertz", 1..=16000, f32 = single;
    Semitones: "an interval in semitones", -48..=48, f32 = single;
    Fraction: "a fraction", 0..=1, f32 = single;
    Factor: "a factor", 0.05..=20, f32 = single;
    Amount: "a number", 0..=1000000, f32 = single;
    Count: "a whole number", 0..=1000000, u32 = whole;
    Several: "a whole number", 1..=100000, u32 = whole, f32 = single;
    Few: "a whole number", 1..=64, u32 = whole;
    Level: "a whole number", 1..=9, u8 = |value| value as u8;
}

pub type Point = (Offset, Offset, Offset);
pub type Size = (Length, Length, Length);
pub type GroundPoint = (Offset, Offset);

/// Degrees of roll about x, heading about y and pitch about z.
pub type Angles = (Degrees, Degrees, Degrees);

impl<A: Link<f32>> Link<Vec3> for (A, A, A) {
    fn link(&self, linker: &mut Linker) -> Vec3 {
        Vec3::new(self.0.link(linker), self.1.link(linker), self.2.link(linker))
    }
}

impl<A: Link<f32>> Link<Vec2> for (A, A) {
    fn link(&self, linker: &mut Linker) -> Vec2 {
        Vec2::new(self.0.link(linker), self.1.link(linker))
    }
}

impl<A: Link<B>, B> Link<[B; 2]> for (A, A) {
    fn link(&self, linker: &mut Linker) -> [B; 2] {
        [self.0.link(linker), self.1.link(linker)]
    }
}

impl Link<Quat> for Angles {
    fn link(&self, linker: &mut Linker) -> Quat {
        let angles: Vec3 = self.link(linker);
        Quat::from_euler(EulerRot::YZX, angles.y, angles.z, angles.x)
    }
}

/// Written `"#rrggbb"` in sRGB, and linked as linear light.
#[derive(Clone, Copy, Debug)]
pub struct Colour([u8; 3]);

impl<'de> Deserialize<'de> for Colour {
    fn deserialize<D: Deserializer<'de>>(reader: D) -> Result<Self, D::Error> {
        let text = String::deserialize(reader)?;
        let digits = text.strip_prefix('#').filter(|hex| hex.len() == 6 && hex.bytes().all(|b| b.is_ascii_hexdigit()));
        let Some([_, r, g, b]) = digits.and_then(|hex| u32::from_str_radix(hex, 16).ok()).map(u32::to_be_bytes) else {
            return Err(de::Error::custom(format!("expected a colour such as \"#ff8800\", found {text:?}")));
        };
        Ok(Colour([r, g, b]))
    }
}

impl Merge for Colour {}

impl Link<Vec3> for Colour {
    fn link(&self, _: &mut Linker) -> Vec3 {
        Vec3::from(self.0.map(|byte| match f32::from(byte) / 255.0 {
            dark if dark <= 0.04045 => dark / 12.92,
            light => libm::powf((light + 0.055) / 1.055, 2.4),
        }))
    }
}

/// An id, and where it was written.
#[derive(Clone, Debug)]
pub struct Name {
    pub text: String,
    pub place: Place,
}

impl Merge for Name {}

impl<'de> Deserialize<'de> for Name {
    fn deserialize<D: Deserializer<'de>>(reader: D) -> Result<Self, D::Error> {
        struct NameVisitor;
        impl<'de> Visitor<'de> for NameVisitor {
            type Value = Name;

            fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
                out.write_str("an id in quotes")
            }

            fn visit_borrowed_str<E: de::Error>(self, text: &'de str) -> Result<Name, E> {
                let allowed = |letter: char| letter.is_alphanumeric() || "._-".contains(letter);
                if text.is_empty() || !text.chars().all(allowed) {
                    return self.visit_str(text);
                }
                Ok(Name { text: text.to_owned(), place: Place::of(text) })
            }

            fn visit_str<E: de::Error>(self, text: &str) -> Result<Name, E> {
                Err(E::custom(format!("{text:?} is not an id: use letters, digits, `.`, `_` and `-`")))
            }
        }
        reader.deserialize_str(NameVisitor)
    }
}

/// Whole amounts of resources.
pub type Goods = Vec<(ResourceId, u32)>;

/// Written `{"scrap": 2}`.
#[derive(Clone, Debug)]
pub struct GoodsText(Vec<(Name, Several)>);

impl Merge for GoodsText {}

impl<'de> Deserialize<'de> for GoodsText {
    fn deserialize<D: Deserializer<'de>>(reader: D) -> Result<Self, D::Error> {
        struct GoodsVisitor;
        impl<'de> Visitor<'de> for GoodsVisitor {
            type Value = GoodsText;

            fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
                out.write_str("goods such as {\"scrap\": 2}")
            }

            fn visit_map<M: MapAccess<'de>>(self, mut map: M) -> Result<GoodsText, M::Error> {
                std::iter::from_fn(|| map.next_entry().transpose()).collect::<Result<_, _>>().map(GoodsText)
            }
        }
        reader.deserialize_map(GoodsVisitor)
    }
}

impl Link<Goods> for GoodsText {
    fn link(&self, linker: &mut Linker) -> Goods {
        let mut seen = std::collections::BTreeMap::new();
        for (name, _) in &self.0 {
            if let Some(first) = seen.insert(&name.text, name.place) {
                linker.faults.twice(format!("`{}` is listed twice", name.text), first, name.place);
            }
        }
        self.0.iter().map(|(name, amount)| (name.link(linker), amount.link(linker))).collect()
    }
}
