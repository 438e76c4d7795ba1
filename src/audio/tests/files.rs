//! Sounds that come from files.

use super::*;
use crate::audio::synth::synthesise;
use crate::content::{Catalog, Pack};
use crate::tests::sound_files::*;
use std::fs;
use std::sync::Arc;

/// The built-in content, with a file for the interface's click.
fn with_click(bytes: &[u8], fields: &str) -> (Arc<Catalog>, SoundId) {
    let pack = tempfile::tempdir().unwrap();
    let text = format!(r#"[Sound(id: "click", patch: true, file: "../click", {fields})]"#);
    fs::create_dir(pack.path().join("prefabs")).unwrap();
    fs::write(pack.path().join("prefabs/a.ron"), text).unwrap();
    fs::write(pack.path().join("click"), bytes).unwrap();
    let catalog = Catalog::load(&[Pack::BuiltIn, Pack::Folder(pack.path().into())]).unwrap();
    let click = SoundId::named(&catalog, "click").unwrap();
    (Arc::new(catalog), click)
}

/// From the first rise through zero to the last, leaving out the ends.
fn hertz(samples: &[f32]) -> f32 {
    let inner = samples.len() / 10..samples.len() * 9 / 10;
    let rises = Vec::from_iter(inner.filter(|at| samples[*at] <= 0.0 && samples[at + 1] > 0.0));
    (rises.len() - 1) as f32 * SAMPLE_RATE / (rises[rises.len() - 1] - rises[0]) as f32
}

#[test]
fn every_format_rate_and_depth_gives_the_right_pitch_length_and_volume() {
    let wavs = [(8000, 1, 8), (44_100, 2, 16), (48_000, 1, 24), (192_000, 2, 32), (11_025, 6, 64)];
    let wavs = wavs.map(|(rate, channels, bits)| (wav(440.0, rate, channels, bits), 0.5));
    for (nth, (bytes, seconds)) in
        [(TONE_OGG.into(), 0.5), (TONE_FLAC.into(), 0.05)].into_iter().chain(wavs).enumerate()
    {
        let (catalog, click) = with_click(&bytes, "volume: 0.3");
        let samples = synthesise(&catalog[click]);
        let lengths = [catalog[click].seconds, samples.len() as f32 / SAMPLE_RATE];
        assert!(lengths.iter().all(|length| (length - seconds).abs() < 0.001), "case {nth}: {lengths:?}");
        assert!((hertz(&samples) - 440.0).abs() < 1.0, "case {nth}: {} Hz", hertz(&samples));
        assert!((peak(&samples) - 0.3).abs() < 0.001 && rms(&samples) > 0.17, "case {nth}");
    }
}

#[test]
fn a_loop_stays_seamless_at_another_rate() {
    let (catalog, click) = with_click(&wav(440.0, 8000, 1, 16), "looped: true");
    let twice = synthesise(&catalog[click]).repeat(2);
    assert!(peak(&steps(&steps(&twice))) < 1.2 * peak(&steps(&steps(&twice[1000..2000]))));
}

#[test]
fn a_file_is_heard_and_so_is_a_change_to_it() {
    let sim_with = |hertz| {
        let (catalog, _) = with_click(&wav(hertz, 22_050, 1, 16), "vary: 0");
        Sim::new(catalog.clone(), crate::content::ScenarioId::named(&catalog, "sandbox").unwrap(), 1)
    };
    let (first, second) = (sim_with(440.0), sim_with(660.0));
    let mut audio = Audio::plugged(&first, |id| id == "click");
    for (sim, wanted) in [(&first, 440.0), (&second, 660.0)] {
        audio.prepare(sim);
        audio.mixer.bank.fill(SoundId::named(sim.catalog(), "click").unwrap());
        audio.click();
        let mut heard = Capture::default();
        (0..24).for_each(|_| audio.capture(&mut heard));
        assert!((hertz(&heard.mono()) - wanted).abs() < 5.0, "{} Hz", hertz(&heard.mono()));
    }
}
