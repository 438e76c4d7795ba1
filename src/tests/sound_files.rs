//! Sound files for tests. The fixtures were made with sox, as by `sox -n -r 22050 -c 2 tone.ogg synth 0.5 sine 440`.

use std::f64::consts::TAU;

/// 440 Hz: for 0.5 s at 22,050 Hz in stereo, and for 0.05 s at 96,000 Hz in 24 bits.
pub const TONE_OGG: &[u8] = include_bytes!("../../tests/fixtures/sounds/tone.ogg");
pub const TONE_FLAC: &[u8] = include_bytes!("../../tests/fixtures/sounds/tone.flac");
pub const SILENT_HOUR_FLAC: &[u8] = include_bytes!("../../tests/fixtures/sounds/hour.flac");

/// Half a second of a tone, in the last channel only. With 64 bits it is in floats.
pub fn wav(hertz: f64, rate: u32, channels: u16, bits: u16) -> Vec<u8> {
    let (width, mut data) = (usize::from(bits / 8), Vec::new());
    for (frame, channel) in (0..rate / 2).flat_map(|frame| (1..=channels).map(move |channel| (frame, channel))) {
        let level =
            if channel == channels { 0.5 * (TAU * hertz * f64::from(frame) / f64::from(rate)).sin() } else { 0.0 };
        match bits {
            8 => data.push((128.0 + level * 127.0).round() as u8),
            64 => data.extend(level.to_le_bytes()),
            _ => data.extend(&((level * f64::from(i32::MAX)) as i32).to_le_bytes()[4 - width..]),
        }
    }
    let (format, block, length) = (if bits == 64 { 3u16 } else { 1 }, channels * bits / 8, data.len() as u32);
    let mut file = [b"RIFF", &(36 + length).to_le_bytes()[..], b"WAVEfmt ", &16u32.to_le_bytes()].concat();
    file.extend([format, channels].into_iter().flat_map(u16::to_le_bytes));
    file.extend([rate, rate * u32::from(block)].into_iter().flat_map(u32::to_le_bytes));
    file.extend([block, bits].into_iter().flat_map(u16::to_le_bytes));
    [&file[..], b"data", &length.to_le_bytes(), &data].concat()
}
