//! Sound patches: what is synthesised or read from a file, and how it is mixed.

use super::prelude::*;
use super::sound_file::SoundFile;

enums! {
    /// What an oscillator plays.
    Waveform {
        /// A pure tone.
        Sine,
        /// A soft tone.
        Triangle,
        /// A bright tone.
        Saw,
        /// A hollow tone.
        Square,
        /// Has no pitch; a filter gives it colour.
        Noise,
        /// Random ticks, `pitch` of them a second.
        Crackle,
    }

    /// What a filter lets through.
    Pass {
        /// What is below the cutoff.
        Low,
        /// What is near the cutoff.
        Band,
        /// What is above the cutoff.
        High,
    }
}

records! {
    /// A file, or a patch that is synthesised when the game starts.
    Sound / RawSound [id, extends] {
        /// An Ogg Vorbis, WAV or FLAC file, by its path from this RON file. It takes the place of `seconds` and `layers`.
        file: Option<SoundFile> as FileName = None,
        /// Its length, up to 30 seconds. Required without a `file`.
        seconds: f32 as Duration = 0.0,
        /// Its end joins its start, and notes that run over the end wrap round.
        looped: bool as bool = false,
        /// From 1 to 16 oscillators, played together. Required without a `file`.
        layers: Vec<SoundLayer> as Vec<RawSoundLayer> = Vec::new(),
        /// Saturation, which thickens it.
        drive: f32 as Fraction = 0.0,
        /// Adds five echoes.
        echo: Option<Echo> as RawEcho = None,
        /// Its peak when heard from close by.
        volume: f32 as Fraction = 0.5,
        /// False for the interface and the tug's own sounds, which are the same from anywhere.
        positional: bool as bool = true,
        /// It is silent from this distance on.
        carries: f32 as Length = 160.0,
        /// Each play is up to this much higher or lower.
        vary: f32 as Semitones = 0.0,
        /// How much the motion of an emitter bends its pitch.
        doppler: f32 as Fraction = 0.0,
        /// When voices run out, the higher number is kept.
        priority: u8 as Level = 4,
        /// How many plays of it may overlap.
        voices: u32 as SmallCount = 3,
        /// The least time between two plays.
        gap: f32 as Duration = 0.05,
        /// Makes a loop part of the tug's engine.
        engine: Option<EnginePart> as RawEnginePart = None,
        /// Makes a loop part of the music.
        music: Option<MusicPart> as RawMusicPart = None,
    }

    /// One oscillator, played as one note or as a run of them.
    SoundLayer / RawSoundLayer {
        /// What it plays.
        wave: Waveform as Waveform = Waveform::Sine,
        /// Its peak, against the other layers.
        level: f32 as Fraction = 1.0,
        /// The pitch that each note starts at. Notes go no higher than 9,000 Hz.
        pitch: f32 as Hertz = 220.0,
        /// The pitch that each note sweeps to.
        to: Option<f32> as Hertz = None,
        /// How long pitch and filter take to sweep; by default, the whole note.
        sweep: Option<f32> as Duration = None,
        /// When the first note starts.
        start: f32 as Delay = 0.0,
        /// How long each note takes to rise.
        attack: f32 as Delay = 0.003,
        /// How long each note stays at its full level.
        hold: f32 as Delay = 0.0,
        /// How long each note takes to fall silent. Without it a note fades to the sound's end, or in a loop drones on.
        decay: Option<f32> as Duration = None,
        /// Shapes its colour.
        filter: Option<SoundFilter> as RawSoundFilter = None,
        /// Swings its level.
        tremolo: Option<Wobble> as RawWobble = None,
        /// Swings its pitch.
        vibrato: Option<Wobble> as RawWobble = None,
        /// Intervals that sound together in each note.
        chord: Vec<f32> as Vec<Semitones> = vec![0.0],
        /// Each note's interval from `pitch`, in a cycle.
        notes: Vec<f32> as Vec<Semitones> = Vec::new(),
        /// Each note's level, in a cycle; 0 is a rest.
        accents: Vec<f32> as Vec<Fraction> = Vec::new(),
        /// How many notes, up to 1,024 with their chords; by default, one for each of `notes`.
        count: Option<u32> as PositiveCount = None,
        /// From one note to the next.
        every: f32 as Duration = 0.1,
        /// Each note's level against the one before.
        keeps: f32 as Fraction = 1.0,
        /// Makes the time, pitch and level of each note random, as in falling debris.
        scatter: f32 as Fraction = 0.0,
    }

    /// Takes some frequencies out of a layer.
    SoundFilter / RawSoundFilter {
        /// What it lets through.
        pass: Pass as Pass = Pass::Low,
        /// The frequency that it turns on.
        cutoff: f32 as Hertz,
        /// The cutoff that each note sweeps to.
        to: Option<f32> as Hertz = None,
        /// How much it rings at the cutoff.
        resonance: f32 as Fraction = 0.0,
        /// Swings the cutoff.
        wah: Option<Wobble> as RawWobble = None,
    }

    /// A steady swing.
    Wobble / RawWobble {
        /// Swings a second.
        rate: f32 as Rate,
        /// At 1, tremolo dips to silence, vibrato swings by the whole pitch, and wah by two octaves each way.
        depth: f32 as Fraction,
    }

    /// Repeats of a whole sound.
    Echo / RawEcho {
        /// From each to the next.
        after: f32 as Duration,
        /// Each echo's level against the one before.
        keeps: f32 as Fraction,
    }

    /// Makes a sound part of the tug's engine. Each pair is at rest and at boost speed.
    EnginePart / RawEnginePart {
        /// Its speed of play.
        pitch: [f32; 2] as (Factor, Factor) = [1.0; 2],
        /// How loud it is.
        level: [f32; 2] as (Fraction, Fraction) = [1.0; 2],
        /// It sounds only while the tug boosts.
        boost: bool as bool = false,
    }

    /// Makes a sound part of the music. All parts play in step, each at a level of its own.
    MusicPart / RawMusicPart {
        /// As the alarm goes from the first of these to the second, so does `level`.
        alarm: [f32; 2] as (Fraction, Fraction) = [0.0, 1.0],
        /// How loud it is at those two alarms.
        level: [f32; 2] as (Fraction, Fraction) = [0.0, 1.0],
        /// Its least level while the leviathan is about.
        hunted: f32 as Fraction = 0.0,
        /// About how long a change of level takes.
        fade: f32 as Duration = 3.0,
    }
}

impl Sound {
    /// The length of all its notes end to end, which is the work of synthesising it.
    pub fn note_seconds(&self) -> f32 {
        self.layers.iter().map(|it| it.note_count() as f32 * it.chord.len() as f32 * it.note_seconds(self)).sum()
    }
}

impl SoundLayer {
    /// It sounds steadily, all the way round a loop.
    pub fn is_drone(&self, sound: &Sound) -> bool {
        sound.looped && self.decay.is_none()
    }

    pub fn note_count(&self) -> usize {
        self.count.map_or(self.notes.len(), |count| count as usize).max(1)
    }

    pub fn start_of(&self, note: usize) -> f32 {
        self.start + self.every * note as f32
    }

    pub fn note_seconds(&self, sound: &Sound) -> f32 {
        self.decay.map_or((sound.seconds - self.start).max(0.0), |decay| self.attack + self.hold + decay)
    }
}
