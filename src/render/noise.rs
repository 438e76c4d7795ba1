//! The noise that stains, puddles, flames and smoke are cut from. It tiles, and each channel is finer than the last.

use crate::math::Rng;
use std::sync::LazyLock;

pub const SIDE: u32 = 128;

/// How many cells each channel's coarsest octave has along a side.
const CELLS: [u32; 4] = [3, 5, 8, 16];
const OCTAVES: u32 = 4;

pub static PIXELS: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let channel = |nth: u32| {
        let ([x, y], cells) = ([nth / 4 % SIDE, nth / 4 / SIDE], CELLS[nth as usize % 4]);
        let sum: f32 =
            (0..OCTAVES).map(|octave| value_noise([x, y], cells << octave) * 0.55f32.powi(octave as i32)).sum();
        (128.0 + sum * 110.0) as u8
    };
    (0..SIDE * SIDE * 4).map(channel).collect()
});

/// From -1 to 1.
fn value_noise(pixel: [u32; 2], cells: u32) -> f32 {
    let [x, y] = pixel.map(|it| (it * cells) as f32 / SIDE as f32);
    let corner = |dx: u32, dy: u32| {
        Rng::new(((x as u32 + dx) % cells).into(), ((y as u32 + dy) % cells).into(), cells.into()).signed()
    };
    let blend = |from: f32, to: f32, at: f32| from + (to - from) * crate::math::smoothstep(0.0, 1.0, at.fract());
    blend(blend(corner(0, 0), corner(1, 0), x), blend(corner(0, 1), corner(1, 1), x), y)
}
