//! Sounds that name a file: what is refused, and where.

use super::*;
use crate::tests::sound_files::*;

const TOLL: &[u8] = b"[\nSound(id: \"toll\", file: \"toll.ogg\")]";

fn load_toll(bytes: &[u8]) -> Result<f32, String> {
    let catalog = load_files(&[("a.ron", TOLL), ("toll.ogg", bytes)])?;
    Ok(catalog[SoundId::named(&catalog, "toll").unwrap()].seconds)
}

#[test]
fn a_file_that_cannot_be_used_is_an_error_at_the_line_that_names_it() {
    let (tone, half) = (wav(440.0, 8000, 1, 16), |bytes: &[u8]| bytes[..bytes.len() / 2].to_vec());
    let mut not_a_number = wav(440.0, 8000, 1, 64);
    not_a_number[44..52].copy_from_slice(&f64::NAN.to_le_bytes());
    for (nth, (bytes, cause)) in [
        (Vec::new(), "it is not Ogg Vorbis"),
        (b"version https://git-lfs.github.com/spec/v1".into(), "it is not Ogg Vorbis"),
        (half(&tone), "cut short"),
        (half(TONE_FLAC), "cut short"),
        (half(TONE_OGG), "cut short"),
        (TONE_OGG[..TONE_OGG.len() - 20].into(), "cut short"),
        (not_a_number, "damaged"),
        (wav(440.0, 500, 1, 16), "from 1000 to 768000"),
        (wav(440.0, 8000, 9, 16), "from 1 to 8"),
        (SILENT_HOUR_FLAC.into(), "limit of 300 seconds"),
        (vec![0; (16 << 20) + 1], "limit of 16 MiB"),
    ]
    .into_iter()
    .enumerate()
    {
        let said = load_toll(&bytes).expect_err(&format!("case {nth}"));
        assert!(said.contains(cause) && said.contains("a.ron:2:19"), "case {nth}: {said}");
    }
    let said = load_files(&[("a.ron", TOLL), ("tol.ogg", TONE_OGG)]).unwrap_err();
    assert!(said.contains("there is no file") && said.contains("`tol.ogg`"), "{said}");
    assert!(load(r#"[Sound(id: "a", file: "../a.ogg")]"#).unwrap_err().contains("out of the pack"));
    assert!(load(r#"[Sound(id: "a", volume: 1)]"#).unwrap_err().contains("needs a `file`, or else `seconds`"));
}

#[test]
fn a_wav_that_was_written_to_a_pipe_is_read_to_its_end() {
    let mut piped = wav(440.0, 8000, 1, 16);
    [4, 40].into_iter().for_each(|at| piped[at..at + 4].fill(0xff));
    assert_eq!(load_toll(&piped), Ok(0.5));
}

#[test]
fn sounds_that_share_a_file_each_count_towards_the_limit() {
    let mut long = wav(440.0, 1000, 1, 8);
    long.resize(44 + 250_000, 128);
    [4, 40].into_iter().for_each(|at| long[at..at + 4].fill(0xff));
    let sounds: String = (0..5).map(|nth| format!(r#"Sound(id: "a{nth}", file: "a.wav"),"#)).collect();
    let said = load_files(&[("a.ron", format!("[{sounds}]").as_bytes()), ("a.wav", &long)]).unwrap_err();
    assert!(said.contains("limit of 1200 seconds"), "{said}");
}

#[test]
fn check_leaves_assets_alone_and_warns_only_of_layers_that_a_sound_gives_itself() {
    let pack = tempfile::tempdir().unwrap();
    let text =
        r#"[Sound(id: "click", patch: true, file: "../a.ron.OGG"), Sound(id: "a", extends: "click", layers: [()])]"#;
    fs::create_dir(pack.path().join("prefabs")).unwrap();
    for (name, bytes) in [("prefabs/a.ron", text.as_bytes()), ("a.ron.OGG", TONE_OGG), ("prefabs/b.flac", TONE_FLAC)] {
        fs::write(pack.path().join(name), bytes).unwrap();
    }
    let (_, warnings) = Catalog::check(&[Pack::BuiltIn, Pack::Folder(pack.path().into())]).unwrap();
    let said = Vec::from_iter(warnings.iter().map(|it| &it.rendered));
    assert!(said.len() == 1 && said[0].contains("not these `layers`"), "{said:?}");
    assert_eq!(pack_files(pack.path()).unwrap().len(), 1, "`convert` rewrites only these");
}
