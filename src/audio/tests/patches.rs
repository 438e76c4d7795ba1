//! What the synthesiser makes of shipped patches, and of extreme ones.

use super::*;
use crate::audio::synth::synthesise;
use crate::content::{Catalog, Pack};

fn load(definitions: &str) -> Result<Catalog, String> {
    Catalog::load(&[Pack::BuiltIn, Pack::Text(format!("[{definitions}]"))]).map_err(|faults| faults.to_string())
}

/// How sharply the wave turns at the loop point, against the sharpest turn in the 10 ms on either side.
fn kink_at_seam(samples: &[f32]) -> f32 {
    const SIDE: usize = 480;
    let turns = |samples: &[f32]| peak(&steps(&steps(samples)));
    let (end, start) = (&samples[samples.len() - SIDE..], &samples[..SIDE]);
    turns(&[&end[SIDE - 2..], &start[..2]].concat()) / turns(end).max(turns(start))
}

#[test]
fn every_shipped_patch_is_audible_under_full_scale_and_free_of_clicks() {
    let mut faults = Vec::new();
    for sound in &load("").unwrap().sounds {
        let samples = synthesise(sound);
        let at_ends = peak(&samples[..2]).max(peak(&samples[samples.len() - 8..]));
        let checks = [
            (peak(&samples) < 1.0, "clips"),
            (rms(&samples) > 0.012, "is too faint"),
            (brightness(&samples) < 0.45, "is harsh"),
            (if sound.looped { kink_at_seam(&samples) < 1.5 } else { at_ends < 0.003 }, "clicks at an end"),
        ];
        faults.extend(checks.iter().filter(|(holds, _)| !holds).map(|(_, fault)| format!("{} {fault}", sound.id)));
    }
    assert!(faults.is_empty(), "{faults:?}");
}

#[test]
fn a_loop_is_seamless_even_if_its_frequencies_do_not_fit_its_length() {
    let catalog = load(
        r#"Sound(id: "test", seconds: 0.731, looped: true, echo: (after: 0.3, keeps: 0.5), layers: [
            (pitch: 103.3, vibrato: (rate: 2.2, depth: 0.2), tremolo: (rate: 3.1, depth: 0.8)),
            (wave: Noise, filter: (cutoff: 90, resonance: 0.5, wah: (rate: 1.9, depth: 0.3))),
            (pitch: 77, start: 0.6, attack: 0.05, decay: 0.6),
        ])"#,
    )
    .unwrap();
    assert!(kink_at_seam(&synthesise(&catalog[SoundId::named(&catalog, "test").unwrap()])) < 1.5);
}

#[test]
fn what_emitters_play_is_looped_and_warnings_carry_beyond_their_range() {
    let catalog = load("").unwrap();
    let patch = |effect: crate::content::EffectId| catalog[effect].sound.map(|sound| &catalog[sound]);
    for prefab in &catalog.prefabs {
        assert!(prefab.emitters.iter().filter_map(|it| patch(it.effect)).all(|it| it.looped), "{}", prefab.id);
        let Some(weapon) = &prefab.weapon else { continue };
        let Some(signal) = weapon.signal.and_then(patch) else { continue };
        let mix =
            Listener { at: Vec3::ZERO, right: Vec3::Z }.spatialise(Vec3::X * weapon.range, signal.carries).unwrap();
        assert!(mix.loudness() * signal.volume > 0.15 && signal.priority >= 8, "{}", prefab.id);
    }
}

#[test]
fn patches_at_the_ends_of_every_range_stay_finite() {
    let extremes = [
        "pitch: 16000, to: 1, chord: [48, -48], notes: [48], vibrato: (rate: 10000, depth: 1), decay: 0.02",
        "pitch: 1, chord: [-48], vibrato: (rate: 50, depth: 1), tremolo: (rate: 0, depth: 1), attack: 0",
        "filter: (pass: High, cutoff: 16000, resonance: 1, wah: (rate: 10000, depth: 1)), scatter: 1, every: 86400",
        "filter: (cutoff: 1, to: 16000, resonance: 1), sweep: 0.02, decay: 5, count: 2, every: 0.02, keeps: 0",
        "level: 0, attack: 86400, accents: [0]",
        "chord: []",
    ];
    let mut definitions = String::new();
    for wave in ["Sine", "Triangle", "Saw", "Square", "Noise", "Crackle"] {
        for (nth, layer) in extremes.iter().enumerate() {
            for looped in [true, false] {
                definitions += &format!(
                    r#"Sound(id: "test.{wave}.{nth}.{looped}", seconds: 0.03, looped: {looped}, volume: 1, drive: 1,
                        echo: (after: 86400, keeps: 1), layers: [(wave: {wave}, {layer})]),"#
                );
            }
        }
    }
    for sound in load(&definitions).unwrap().sounds.iter().filter(|sound| sound.id.starts_with("test")) {
        assert!(peak(&synthesise(sound)) <= 1.0001, "{}", sound.id);
    }
}

#[test]
fn patches_that_would_take_too_much_or_make_no_sense_are_refused() {
    let one = |fields: &str| format!(r#"Sound(id: "test", {fields}),"#);
    let many: String = (0..30).map(|nth| format!(r#"Sound(id: "test{nth}", seconds: 30, layers: [()]),"#)).collect();
    for (definitions, fault) in [
        (one("seconds: 31, layers: [()]"), "at most 30 seconds"),
        (one("seconds: 1, layers: []"), "1 to 16 `layers`"),
        (one("seconds: 1, layers: [(start: 2)]"), "when the sound is over"),
        (one("seconds: 1, layers: [(decay: 86400)]"), "a note of over 30 seconds"),
        (one("seconds: 30, layers: [(count: 1400, every: 0.02, decay: 0.1)]"), "over 1024 notes"),
        (one("seconds: 30, layers: [(count: 1000, every: 0.02)]"), "the limit is 6000"),
        (one("seconds: 1, looped: true, layers: [(to: 440)]"), "needs a `decay`"),
        (one("seconds: 1, music: (), layers: [()]"), "must be `looped`"),
        (one("seconds: 1, looped: true, music: (alarm: (1, 1)), layers: [()]"), "from a lower level"),
        (many, "the limit is 600"),
    ] {
        let faults = load(&definitions).map(|_| ()).unwrap_err();
        assert!(faults.contains(fault), "{faults}");
    }
}
