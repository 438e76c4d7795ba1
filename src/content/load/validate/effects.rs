//! The rules of effects and sounds.

use crate::content::load::Issues;
use crate::content::{Effect, Sound};

pub fn effect(effect: &Effect, issues: &mut Issues) {
    const MAX_SPRAYS: usize = 16;
    const MAX_PARTICLES: f32 = 2000.0;
    const MAX_LIFE_SECONDS: f32 = 120.0;
    let few = effect.sprays.len() <= MAX_SPRAYS;
    issues.require("sprays", few, format_args!("an effect has at most {MAX_SPRAYS} sprays"));
    issues.each("sprays", &effect.sprays, |spray, issues| {
        let particles = (spray.rate * spray.life).max(spray.count as f32);
        let (few, brief) = (particles <= MAX_PARTICLES, spray.life <= MAX_LIFE_SECONDS);
        issues.require("", few, format_args!("this spray has {particles} particles; the limit is {MAX_PARTICLES}"));
        issues.require("life", brief, format_args!("a spray's `life` is at most {MAX_LIFE_SECONDS} seconds"));
    });
}

/// Of all synthesised sounds so far, in seconds. These bound the memory that they take, and the time to synthesise them.
#[derive(Default)]
pub struct Lengths {
    sounds: f32,
    notes: f32,
}

pub fn sound(sound: &Sound, lengths: &mut Lengths, issues: &mut Issues) {
    let (is_music, is_engine) = (sound.music.is_some(), sound.engine.is_some());
    let is_part = is_music || is_engine;
    issues.require("music", !(is_music && is_engine), "a sound cannot be both `music` and `engine`");
    issues.require("looped", sound.looped || !is_part, "a part of the music or the engine must be `looped`");
    let rises = sound.music.as_ref().is_none_or(|music| music.alarm[0] < music.alarm[1]);
    issues.require("music.alarm", rises, "the music's `alarm` goes from a lower level to a higher one");
    match sound.file {
        Some(_) => {}
        None if sound.seconds == 0.0 => issues.add("", "a sound needs a `file`, or else `seconds` and `layers`"),
        None => synthesised(sound, lengths, issues),
    }
}

fn synthesised(sound: &Sound, lengths: &mut Lengths, issues: &mut Issues) {
    const MAX_SECONDS: f32 = 30.0;
    const MAX_LAYERS: usize = 16;
    const MAX_NOTES: usize = 1024;
    const MAX_CATALOG_SECONDS: f32 = 600.0;
    const MAX_CATALOG_NOTE_SECONDS: f32 = 6000.0;

    let (brief, layered) = (sound.seconds <= MAX_SECONDS, (1..=MAX_LAYERS).contains(&sound.layers.len()));
    issues.require("seconds", brief, format_args!("a sound lasts at most {MAX_SECONDS} seconds"));
    issues.require("layers", layered, format_args!("a sound has 1 to {MAX_LAYERS} `layers`"));
    let mut nth = 0;
    issues.each("layers", &sound.layers, |layer, issues| {
        nth += 1;
        let mut require = |holds, message: &str| issues.require("", holds, format_args!("layer {nth} {message}"));
        let (notes, last_start) = (layer.note_count(), layer.start_of(layer.note_count() - 1));
        require(notes.saturating_mul(layer.chord.len()) <= MAX_NOTES, &format!("has over {MAX_NOTES} notes"));
        require(last_start < sound.seconds, &format!("starts a note at {last_start} seconds, when the sound is over"));
        require(layer.note_seconds(sound) <= MAX_SECONDS, &format!("has a note of over {MAX_SECONDS} seconds"));
        let sweeps = layer.to.is_some() || layer.filter.as_ref().is_some_and(|filter| filter.to.is_some());
        let shaped = sweeps || notes > 1 || layer.start > 0.0 || layer.hold > 0.0;
        require(!(layer.is_drone(sound) && shaped), "needs a `decay` to sweep, start late, hold or repeat in a loop");
    });
    for (what, total, own, limit) in [
        ("sounds", &mut lengths.sounds, sound.seconds, MAX_CATALOG_SECONDS),
        ("the notes of all sounds", &mut lengths.notes, sound.note_seconds(), MAX_CATALOG_NOTE_SECONDS),
    ] {
        let had_room = *total <= limit;
        *total += own;
        if had_room && *total > limit {
            issues.add("", format_args!("together, {what} last {total:.0} seconds; the limit is {limit}"));
        }
    }
}
