//! The values that a designer types. Numbers check their range as they are read, so the error has their position.

use super::{Link, Linker, NumberType, Outline, PathStep, RawId, RawValue, ReferenceWriter, ValueType};
use crate::content::source::Span;
use crate::math::{TICKS_PER_SECOND, Ticks};
use glam::{EulerRot, Quat, Vec2, Vec3};
use serde::de::{self, Deserialize, Deserializer};

macro_rules! numbers {
    ($($name:ident: $what:literal, $unit:literal, $low:literal ..= $high:literal $(, $linked:ty = $convert:expr)*;)*) => {$(
        #[derive(Clone, Copy, Debug)]
        pub struct $name(f64);

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(reader: D) -> Result<Self, D::Error> {
                let (value, NumberType { range, is_whole, .. }) = (f64::deserialize(reader)?, $name::number_type());
                if range.contains(&value) && !(is_whole && value.fract() != 0.0) {
                    return Ok($name(value));
                }
                let shown = if value.abs() < 1e12 { format!("{value}") } else { format!("{value:e}") };
                Err(de::Error::custom(format!("expected {} from {} to {}, found {shown}", $what, $low, $high)))
            }
        }

        impl RawValue for $name {
            fn describe(_: &mut ReferenceWriter) -> String {
                format!("{}, {} to {}", $unit, $low, $high)
            }

            fn outline(&self) -> Outline {
                Outline::Value(self.0.to_string())
            }
        }

        impl $name {
            fn number_type() -> NumberType {
                NumberType { unit: $unit, range: f64::from($low)..=f64::from($high), is_whole: $what.contains("whole") }
            }
        }

        $(impl Link<$linked> for $name {
            fn value_type() -> ValueType {
                ValueType::Number($name::number_type())
            }

            fn link(&self, _: &mut Linker) -> $linked {
                ($convert)(self.0)
            }

            fn show(linked: &$linked) -> String {
                tidy(f64::from(*linked) / f64::from(($convert)(1.0)))
            }
        })*
    )*};
}

/// A number as a designer would write it, to a thousandth.
pub fn tidy(value: f64) -> String {
    // Adding 0 turns -0 into 0.
    ((value * 1000.0).round() / 1000.0 + 0.0).to_string()
}

fn to_f32(value: f64) -> f32 {
    value as f32
}

fn whole(value: f64) -> u32 {
    value as u32
}

fn to_ticks(seconds: f64) -> Ticks {
    (seconds * f64::from(TICKS_PER_SECOND)).round() as Ticks
}

numbers! {
    Length: "a length in metres", "metres", 0.01..=4096, f32 = to_f32;
    Distance: "a distance in metres", "metres", 0..=4096, f32 = to_f32;
    Offset: "an offset in metres", "metres", -4096..=4096, f32 = to_f32;
    Speed: "a speed in metres a second", "m/s", 0..=500, f32 = to_f32;
    FlightSpeed: "a speed in metres a second", "m/s", 0.01..=4096, f32 = to_f32;
    Gravity: "an acceleration in metres a second squared", "m/s²", 0..=500, f32 = to_f32;
    Acceleration: "an acceleration in metres a second squared", "m/s²", -500..=500, f32 = to_f32;
    Duration: "a time in seconds", "seconds", 0.02..=86400, f32 = to_f32, f64 = |value| value, Ticks = to_ticks;
    Delay: "a time in seconds", "seconds", 0..=86400, f32 = to_f32, Ticks = to_ticks;
    Rate: "a number a second", "per second", 0..=10000, f32 = to_f32;
    Degrees: "an angle in degrees", "degrees", -3600..=3600, f32 = |degrees: f64| degrees.to_radians() as f32;
    TurnRate: "degrees a second", "degrees/s", -3600..=3600, f32 = |degrees: f64| degrees.to_radians() as f32;
    FractionalCount: "a number of things", "things", 0.01..=4096, f32 = to_f32;
    Component: "a number", "number", -4096..=4096, f32 = to_f32;
    Hertz: "a frequency in hertz", "hertz", 1..=16000, f32 = to_f32;
    Semitones: "an interval in semitones", "semitones", -48..=48, f32 = to_f32;
    Fraction: "a fraction", "fraction", 0..=1, f32 = to_f32;
    Factor: "a factor", "factor", 0.05..=20, f32 = to_f32;
    Gain: "a number", "number", 0..=20, f32 = to_f32;
    Temperature: "a whole number of degrees", "degrees", 0..=1000, u32 = whole;
    Amount: "a number", "number", 0..=1000000, f32 = to_f32;
    Count: "a whole number", "whole number", 0..=1000000, u32 = whole;
    PositiveCount: "a whole number", "whole number", 1..=100000, u32 = whole, f32 = to_f32;
    Whole: "a whole number", "whole number", -1000000..=1000000, i32 = |value| value as i32;
    Pixels: "a whole number of pixels", "pixels", 16..=8192, u32 = whole;
    SmallCount: "a whole number", "whole number", 1..=64, u32 = whole;
    Level: "a whole number", "whole number", 1..=9, u8 = |value| value as u8;
}

impl RawValue for bool {
    fn describe(_: &mut ReferenceWriter) -> String {
        "`true` or `false`".into()
    }
}

impl Link<bool> for bool {
    fn value_type() -> ValueType {
        ValueType::Bool
    }

    fn link(&self, _: &mut Linker) -> bool {
        *self
    }

    fn show(linked: &bool) -> String {
        linked.to_string()
    }
}

impl RawValue for String {
    fn describe(_: &mut ReferenceWriter) -> String {
        "text".into()
    }

    fn key(&self) -> Option<&str> {
        Some(self)
    }

    fn outline(&self) -> Outline {
        Outline::Value(format!("{self:?}"))
    }
}

impl Link<String> for String {
    fn value_type() -> ValueType {
        ValueType::Text
    }

    fn link(&self, linker: &mut Linker) -> String {
        const MAX_BYTES: usize = 2000;
        if self.len() > MAX_BYTES {
            linker.errors.add(format!("this text is over the limit of {MAX_BYTES} bytes"), linker.within);
        }
        linker.bytes += self.len();
        self.clone()
    }

    fn show(linked: &String) -> String {
        format!("{linked:?}")
    }
}

impl RawValue for RawId {
    const IS_ID: bool = true;

    fn describe(_: &mut ReferenceWriter) -> String {
        "id".into()
    }

    fn locate(&self, _: &[PathStep]) -> Option<Span> {
        Some(self.span)
    }

    fn key(&self) -> Option<&str> {
        Some(&self.text)
    }

    fn outline(&self) -> Outline {
        Outline::Value(format!("\"{}\"", self.text))
    }
}

/// A tag, which names no definition.
impl Link<String> for RawId {
    fn value_type() -> ValueType {
        ValueType::Tag
    }

    fn link(&self, linker: &mut Linker) -> String {
        self.text.link(linker)
    }

    fn show(linked: &String) -> String {
        format!("{linked:?}")
    }
}

pub type Point = (Offset, Offset, Offset);
pub type Size = (Length, Length, Length);
/// Its length does not matter.
pub type Direction = (Component, Component, Component);
pub type GroundPoint = (Offset, Offset);

/// Degrees of roll about x, heading about y and pitch about z.
pub type Angles = (Degrees, Degrees, Degrees);

impl<A: Link<f32>> Link<Vec3> for (A, A, A) {
    fn value_type() -> ValueType {
        ValueType::Tuple(3, Box::new(<A as Link<f32>>::value_type()))
    }

    fn link(&self, linker: &mut Linker) -> Vec3 {
        Vec3::new(self.0.link(linker), self.1.link(linker), self.2.link(linker))
    }

    fn show(linked: &Vec3) -> String {
        format!("({})", linked.to_array().map(|it| <A as Link<f32>>::show(&it)).join(", "))
    }
}

impl<A: Link<f32>> Link<Vec2> for (A, A) {
    fn value_type() -> ValueType {
        <Self as Link<[f32; 2]>>::value_type()
    }

    fn link(&self, linker: &mut Linker) -> Vec2 {
        Vec2::new(self.0.link(linker), self.1.link(linker))
    }

    fn show(linked: &Vec2) -> String {
        <Self as Link<[f32; 2]>>::show(&linked.to_array())
    }
}

impl<A: Link<B>, B> Link<[B; 2]> for (A, A) {
    fn value_type() -> ValueType {
        ValueType::Tuple(2, Box::new(<A as Link<B>>::value_type()))
    }

    fn link(&self, linker: &mut Linker) -> [B; 2] {
        [self.0.link(linker), self.1.link(linker)]
    }

    fn show(linked: &[B; 2]) -> String {
        format!("({})", linked.each_ref().map(<A as Link<B>>::show).join(", "))
    }
}

impl Link<Quat> for Angles {
    fn value_type() -> ValueType {
        <Self as Link<Vec3>>::value_type()
    }

    fn link(&self, linker: &mut Linker) -> Quat {
        let angles: Vec3 = self.link(linker);
        Quat::from_euler(EulerRot::YZX, angles.y, angles.z, angles.x)
    }

    fn show(linked: &Quat) -> String {
        let (y, z, x) = linked.to_euler(EulerRot::YZX);
        <Self as Link<Vec3>>::show(&Vec3::new(x, y, z))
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

impl RawValue for Colour {
    fn describe(_: &mut ReferenceWriter) -> String {
        "colour".into()
    }
}

/// Linear light as the bytes of sRGB.
pub fn srgb(colour: Vec3) -> [u8; 3] {
    let encode = |it: f32| if it <= 0.003_130_8 { it * 12.92 } else { 1.055 * libm::powf(it, 1.0 / 2.4) - 0.055 };
    colour.to_array().map(|it| (encode(it) * 255.0).round() as u8)
}

impl Link<Vec3> for Colour {
    fn value_type() -> ValueType {
        ValueType::Colour
    }

    fn link(&self, _: &mut Linker) -> Vec3 {
        Vec3::from(self.0.map(|byte| match f32::from(byte) / 255.0 {
            dark if dark <= 0.04045 => dark / 12.92,
            light => libm::powf((light + 0.055) / 1.055, 2.4),
        }))
    }

    fn show(linked: &Vec3) -> String {
        let [r, g, b] = srgb(*linked);
        format!("\"#{r:02x}{g:02x}{b:02x}\"")
    }
}
