//! Decodes an Ogg Vorbis, WAV or FLAC file to one channel, and stops at the first limit that it passes.

use crate::content::schema::DecodedSound;
use std::io::{Cursor, ErrorKind};
use std::ops::RangeInclusive;
use symphonia::core::codecs::audio::{AudioDecoder, AudioDecoderOptions};
use symphonia::core::errors::Error;
use symphonia::core::formats::{FormatReader, TrackType, probe::Hint};
use symphonia::core::io::MediaSourceStream;

/// A panic on this thread means a damaged file, and is no crash of the game.
pub const DECODER_THREAD: &str = "sound decoder";

const MAX_SECONDS: usize = 300;
const MAX_CHANNELS: usize = 8;
const RATES_HERTZ: RangeInclusive<u32> = 1000..=768_000;

/// High rates would take too much memory within the limits on seconds.
const MAX_TOTAL_SAMPLES: usize = 64_000_000;

/// Full scale is 1, but some programs write floats on the scale of 32-bit integers.
const MAX_LEVEL: f32 = 1e10;

/// Encoders of Vorbis differ by up to a block in how they count a file's length.
const LENGTH_SLACK_SAMPLES: u64 = 2048;

const FORMATS: &str = "Ogg Vorbis, WAV (PCM or float) or FLAC";
const DAMAGED: &str = "it is damaged or cut short; export it again";

/// What all the files of one load have used so far, those that failed included.
#[derive(Default)]
pub struct SamplesDecoded {
    samples: usize,
}

struct Stream<'a> {
    reader: Box<dyn FormatReader + 'a>,
    decoder: Box<dyn AudioDecoder>,
    track: u32,
    rate: u32,
    /// In samples. A file that was written to a pipe has none.
    stated_length: Option<u64>,
}

/// On a thread of its own, because symphonia trusts some of a file's numbers, and panics if they are wrong.
pub fn decode(bytes: &[u8], spent: &mut SamplesDecoded) -> Result<DecodedSound, String> {
    std::thread::scope(|scope| {
        let thread = std::thread::Builder::new().name(DECODER_THREAD.into());
        let running = thread.spawn_scoped(scope, || read(bytes, spent)).map_err(|error| error.to_string())?;
        running.join().unwrap_or_else(|_| Err(DAMAGED.into()))
    })
}

fn open(bytes: &[u8]) -> Result<Stream<'_>, String> {
    let source = MediaSourceStream::new(Box::new(Cursor::new(bytes)), Default::default());
    let reader = symphonia::default::get_probe().probe(&Hint::new(), source, Default::default(), Default::default());
    let reader = reader.map_err(explain)?;
    let track = reader.default_track(TrackType::Audio).ok_or_else(|| format!("it is not {FORMATS}"))?;
    let codec = track.codec_params.as_ref().and_then(|it| it.audio()).ok_or(DAMAGED)?;
    let (rate, channels) = (codec.sample_rate.unwrap_or(0), codec.channels.as_ref().map_or(0, |it| it.count()));
    if !RATES_HERTZ.contains(&rate) {
        let (lowest, highest) = RATES_HERTZ.into_inner();
        return Err(format!("its sample rate is {rate} Hz, and must be from {lowest} to {highest}"));
    } else if !(1..=MAX_CHANNELS).contains(&channels) {
        return Err(format!("it has {channels} channels, and must have from 1 to {MAX_CHANNELS}"));
    }
    let options = AudioDecoderOptions::default().verify(true);
    let decoder = symphonia::default::get_codecs().make_audio_decoder(codec, &options).map_err(explain)?;
    let (track, stated_length) = (track.id, track.num_frames);
    Ok(Stream { reader, decoder, track, rate, stated_length })
}

fn read(bytes: &[u8], spent: &mut SamplesDecoded) -> Result<DecodedSound, String> {
    let Stream { mut reader, mut decoder, track, rate, stated_length } = open(bytes)?;
    let is_open_ended = stated_length.is_none() && !bytes.starts_with(b"OggS");
    let (mut samples, mut interleaved) = (Vec::new(), Vec::<f32>::new());
    loop {
        let packet = match reader.next_packet() {
            Ok(Some(packet)) if packet.track_id != track => continue,
            Ok(Some(packet)) => packet,
            Ok(None) => break,
            Err(Error::IoError(error)) if error.kind() == ErrorKind::UnexpectedEof && is_open_ended => break,
            Err(error) => return Err(explain(error)),
        };
        let block = decoder.decode(&packet).map_err(explain)?;
        block.copy_to_vec_interleaved(&mut interleaved);
        let frames = interleaved.chunks_exact(block.num_planes());
        samples.extend(frames.map(|frame| frame.iter().sum::<f32>() / frame.len() as f32));
        spent.samples += block.frames();
        if samples.len() > MAX_SECONDS * rate as usize {
            return Err(format!("it is longer than the limit of {MAX_SECONDS} seconds"));
        } else if spent.samples > MAX_TOTAL_SAMPLES {
            return Err(format!("all sound files together pass the limit of {MAX_TOTAL_SAMPLES} samples"));
        }
    }
    let is_whole = stated_length.is_none_or(|stated| samples.len() as u64 + LENGTH_SLACK_SAMPLES >= stated);
    let is_true = decoder.finalize().verify_ok != Some(false) && samples.iter().all(|it| it.abs() <= MAX_LEVEL);
    if !is_whole || !is_true {
        return Err(DAMAGED.into());
    } else if samples.is_empty() {
        return Err("it has no samples".into());
    }
    samples.shrink_to_fit();
    Ok(DecodedSound { samples, rate, digest: xxhash_rust::xxh3::xxh3_64(bytes) })
}

fn explain(error: Error) -> String {
    match error {
        Error::Unsupported(_) => format!("it is not {FORMATS}; export it as one of those"),
        Error::ResetRequired => "it is several files joined together; export it as one".into(),
        _ => DAMAGED.into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::Rng;
    use crate::tests::sound_files::*;
    use symphonia::core::{checksum::Crc32, io::Monitor};

    /// So that a mutant gets past the checksum of its page, and reaches the decoder.
    fn mend_ogg_checksums(bytes: &mut [u8]) {
        let starts = Vec::from_iter((0..TONE_OGG.len()).filter(|at| TONE_OGG[*at..].starts_with(b"OggS")));
        for (start, end) in starts.iter().zip(starts[1..].iter().chain([&TONE_OGG.len()])) {
            let (page, mut checksum) = (&mut bytes[*start..*end], Crc32::new(0));
            page[22..26].fill(0);
            checksum.process_buf_bytes(page);
            page[22..26].copy_from_slice(&checksum.crc().to_le_bytes());
        }
    }

    #[test]
    fn a_mutated_file_is_refused_or_gives_sound_samples() {
        for seed in [TONE_OGG, TONE_FLAC, &wav(440.0, 2000, 2, 16), &wav(440.0, 1000, 1, 64)] {
            let mut accepted = 0;
            for nth in 0..500 {
                let (mut bytes, mut rng) = (seed.to_vec(), Rng::new(0, nth, 0));
                for _ in 0..=nth % 3 {
                    // Headers come first, and matter most.
                    let at = (rng.unit().powi(3) * (bytes.len() - 1) as f32) as usize;
                    bytes[at] = [0, 0xff, rng.bits() as u8][rng.bits() as usize % 3];
                }
                if seed == TONE_OGG {
                    mend_ogg_checksums(&mut bytes);
                }
                if let Ok(sound) = decode(&bytes, &mut SamplesDecoded::default()) {
                    assert!(sound.seconds() > 0.0 && sound.samples.iter().all(|it| it.is_finite()));
                    accepted += 1;
                }
            }
            assert!((1..500).contains(&accepted));
        }
    }

    #[test]
    fn decoding_stops_at_a_limit() {
        let mut spent = SamplesDecoded::default();
        assert!(decode(SILENT_HOUR_FLAC, &mut spent).is_err() && spent.samples < 310_000);
        let said = decode(TONE_OGG, &mut SamplesDecoded { samples: MAX_TOTAL_SAMPLES }).err().unwrap();
        assert!(said.contains("all sound files together"));
    }
}
