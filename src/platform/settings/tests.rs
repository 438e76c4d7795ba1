//! `settings.ron`, as games and players leave it.

use super::*;
use crate::platform::Action;
use std::fs;
use winit::keyboard::KeyCode;

fn with_file(bytes: &[u8]) -> (tempfile::TempDir, SettingsFile) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("settings.ron"), bytes).unwrap();
    let settings = SettingsFile::open(Some(folder.path().to_owned()));
    (folder, settings)
}

#[test]
fn two_games_on_one_folder_keep_each_others_changes() {
    let (folder, mut first) = with_file(b"(autosave_seconds: 60)");
    let mut second = SettingsFile::open(Some(folder.path().to_owned()));
    first.change(|it| it.muted = true);
    second.change(|it| it.dots = Dots::Lines);
    let wanted = Settings { muted: true, dots: Dots::Lines, autosave_seconds: 60.0, ..Settings::default() };
    assert_eq!(*SettingsFile::open(Some(folder.path().to_owned())), wanted);
}

#[test]
fn a_file_reads_the_same_however_an_editor_saved_it() {
    let text = "// café\n(\n\tmuted: true\n)";
    let utf16: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let windows = encoding_rs::WINDOWS_1252.encode(text).0.into_owned();
    let [marked, crlf, cr] = [format!("\u{feff}{text}"), text.replace('\n', "\r\n"), text.replace('\n', "\r")];
    for bytes in [utf16, windows, marked.into(), crlf.into(), cr.into()] {
        let (_folder, mut settings) = with_file(&bytes);
        assert_eq!((settings.muted, settings.take_notice()), (true, None));
    }
}

#[test]
fn a_bad_value_gives_its_cause_in_one_notice_and_the_file_is_kept() {
    for (text, cause) in [
        ("(muted: true,\n dots: Line)", "settings.ron:2:"),
        ("(muted: true, mutted: true)", "mutted"),
        ("(muted: true, autosave_seconds: NaN)", "from 1 to 86400"),
        (r#"(packs: ["a", "b", "a"])"#, "\"a\" twice"),
        ("", "empty"),
        ("(volume: 0,5)", "`volume`: decimals take a point"),
        ("(feild_of_view: 80)", "the nearest is `field_of_view`"),
        ("(quality: low)", "the nearest is `Low`"),
        ("(muted: True)", "`muted`: write `true` or `false`"),
        ("(packs: [“a”])", "`packs`: put text between straight quotes"),
        ("(render_scale: 0)", "`render_scale` must be from 0.5 to 1.5"),
        ("(interface_scale: inf)", "`interface_scale` must be from 0.7 to 1.2"),
        ("(field_of_view: 179)", "`field_of_view` must be from 50 to 100"),
        ("(music_volume: -1)", "`music_volume` must be from 0 to 1"),
        ("(frame_cap: 1)", "`frame_cap` must be 0, or from 15"),
        ("(quality: Ultra)", "Ultra"),
        (r#"(keys: {Boost: ["Spcae"]})"#, "The nearest is \"Space\""),
        (r#"(keys: {Bost: ["Space"]})"#, "Bost"),
        (r#"(keys: {Boost: ["Escape"]})"#, "meaning is fixed"),
        (r#"(keys: {Boost: ["J"], Torch: ["j"]})"#, "both Boost and Torch"),
        (r#"(keys: {Boost: ["J", "K", "L"]})"#, "more than 2"),
        (r#"(buttons: {Boost: ["J"]})"#, "`buttons` cannot give Boost \"J\""),
    ] {
        let (folder, mut settings) = with_file(text.as_bytes());
        settings.write_if_missing();
        let notice = settings.take_notice().unwrap();
        assert!(settings.validation_error().is_none() && notice.contains(cause), "{text} gave: {notice}");
        settings.change(|it| it.fullscreen = true);
        assert_eq!(settings.take_notice(), None);
        assert_eq!(fs::read_to_string(folder.path().join("settings.damaged-1.ron")).unwrap(), text);
    }
}

/// No value is its default.
fn all_changed() -> Settings {
    let text = r#"(
        fullscreen: true, vsync: false, frame_cap: 90, quality: Low, render_scale: 0.5, field_of_view: 70,
        interface_scale: 1.1, muted: true, volume: 0.5, effects_volume: 0.25, music_volume: 0.75, captions: true,
        colours: RedGreen, reduced_shake: true, reduced_flashing: true, dots: Off, autosave_seconds: 60,
        developer_tools: true, packs: ["one", "two"], keys: {Boost: ["J"], Torch: ["K"]}, buttons: {Boost: []},
        key_labels: {"W": 'Z', "Q": '"'},
    )"#;
    ron::from_str(text).unwrap()
}

/// The names of the fields that differ.
fn differences(a: &Settings, b: &Settings) -> Vec<String> {
    let [a, b] = [a, b].map(|it| serde_json::to_value(it).unwrap());
    a.as_object().unwrap().iter().filter(|(name, value)| b[name] != **value).map(|(name, _)| name.clone()).collect()
}

#[test]
fn no_typo_of_one_character_costs_more_than_one_setting() {
    let wanted = all_changed();
    let mut names = Vec::from_iter(Settings::OPTIONAL_FIELDS.iter().copied().filter(|name| *name != "version"));
    names.sort_unstable();
    let mut changed = differences(&wanted, &Settings::default());
    changed.sort_unstable();
    assert_eq!(changed, names);
    let text = ron::ser::to_string_pretty(&wanted, Default::default()).unwrap();
    let folder = tempfile::tempdir().unwrap();
    for (at, letter) in text.char_indices().filter(|(_, letter)| *letter != ' ') {
        for typed in ["", "x", "\"", ",", "(", "]"] {
            let broken = [&text[..at], typed, &text[at + letter.len_utf8()..]].concat();
            fs::write(folder.path().join("settings.ron"), &broken).unwrap();
            let lost = differences(&wanted, &SettingsFile::open(Some(folder.path().to_owned())));
            // What replaces the end of a line stands between two settings.
            assert!(lost.len() <= 1 + usize::from(letter == '\n'), "{lost:?} lost in {broken}");
        }
    }
}

#[test]
fn a_line_that_is_commented_out_wrongly_is_not_applied_and_a_quote_spares_the_rest_of_its_line() {
    let wanted = Settings { reduced_flashing: true, packs: vec!["a".into()], ..Settings::default() };
    let comments = ["#", "/", ";", "--", "/*"].map(|mark| format!("{mark} muted: true, autosave_seconds: 0,\n"));
    for fault in comments.iter().map(String::as_str).chain([r#"quality: "High, "#]) {
        let (_folder, mut settings) = with_file(format!(r#"({fault}reduced_flashing: true, packs: ["a"])"#).as_bytes());
        assert!(settings.take_notice().is_some());
        assert_eq!(differences(&wanted, &settings), [""; 0], "{fault}");
    }
}

#[test]
fn a_bad_value_gets_its_default_and_the_rest_outlast_the_next_change() {
    let rest = "reduced_flashing: true,\n packs: [\"mine\"],";
    let base = Settings { reduced_flashing: true, packs: vec!["mine".into()], ..Settings::default() };
    let torch = Settings { keys: [(Action::Torch, vec![Switch::Key(KeyCode::KeyK)])].into(), ..base.clone() };
    for (bad, wanted) in [
        ("volume: 0,5,", &base),
        ("volume: 7,", &base),
        ("muted: True,", &base),
        ("Muted: true,", &base),
        ("muted = true,", &base),
        ("# a comment", &base),
        ("quality: “High”,", &base),
        (r#"keys: {Boost: ["Spcae"], Torch: ["K"]},"#, &torch),
        (r#"keys: {Torch: ["K"],"#, &torch),
    ] {
        let (folder, mut settings) = with_file(format!("(\n {bad}\n {rest}\n)").as_bytes());
        assert_eq!(*settings, *wanted, "{bad}");
        assert!(settings.take_notice().is_some_and(|notice| notice.starts_with("settings.ron:2:")), "{bad}");
        settings.change(|it| it.captions = true);
        let mut again = SettingsFile::open(Some(folder.path().to_owned()));
        assert_eq!((again.take_notice(), &*again), (None, &Settings { captions: true, ..wanted.clone() }));
    }
}

#[test]
fn a_name_in_another_encoding_is_a_fault_at_its_line() {
    let (_folder, mut settings) = with_file(b"(muted: true,\n packs: [\"caf\xe9\", \"plain\"])");
    assert!(settings.muted && settings.packs == ["plain"]);
    assert!(settings.take_notice().is_some_and(|notice| notice.contains(":2: ") && notice.contains("as UTF-8")));
}

#[test]
fn a_newer_file_with_a_typo_is_never_written() {
    let text = "(version: 4, muted: true captions: true)";
    let (folder, mut settings) = with_file(text.as_bytes());
    settings.change(|it| it.vsync = false);
    assert_eq!(fs::read_to_string(folder.path().join("settings.ron")).unwrap(), text);
}

#[test]
fn a_folder_that_cannot_be_written_gives_one_notice_and_changes_still_count() {
    // Not even the superuser can make a folder inside a file.
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut settings = SettingsFile::open(Some(file.path().join("data")));
    settings.write_if_missing();
    assert!(*settings == Settings::default() && settings.take_notice().is_some());
    settings.change(|it| it.muted = true);
    assert!(settings.muted && settings.take_notice().is_none());
}

#[test]
fn the_files_of_versions_1_and_2_open_and_keep_their_values_when_rewritten() {
    const FIRST: &str = "version: 1, muted: true, fullscreen: true, dots: Lines, autosave_seconds: 60.0";
    let second = FIRST.replace("version: 1", r#"version: 2, developer_tools: true, packs: ["a"]"#);
    for (text, packs) in [(FIRST, 0), (&second, 1)] {
        let (folder, mut settings) = with_file(format!("({text})").as_bytes());
        assert_eq!(settings.take_notice(), None);
        settings.change(|it| it.captions = true);
        let now = SettingsFile::open(Some(folder.path().to_owned()));
        assert!(now.muted && now.fullscreen && now.captions && now.vsync && now.dots == Dots::Lines);
        assert_eq!((now.version, now.autosave_seconds, now.packs.len(), now.volume), (3, 60.0, packs, 1.0));
    }
}

#[test]
fn every_key_and_button_is_read_back_as_it_was_written() {
    for switch in Switch::all() {
        assert_eq!(ron::from_str(&ron::to_string(&switch).unwrap()), Ok(switch));
    }
}

#[test]
fn what_a_flag_sets_is_never_written() {
    let (folder, mut settings) = with_file(b"(quality: High)");
    settings.override_with(|it| it.quality = Quality::Low);
    settings.change(|it| it.keys = [(Action::Use, vec![Switch::Key(KeyCode::KeyJ)])].into());
    let file = SettingsFile::open(Some(folder.path().to_owned()));
    assert_eq!((settings.quality, file.quality, &file.keys), (Quality::Low, Quality::High, &settings.keys));
}

#[test]
fn a_key_is_labelled_as_it_was_last_seen() {
    let (folder, mut settings) = with_file(b"()");
    settings.learn_label(KeyCode::KeyW, 'Z');
    settings.learn_label(KeyCode::Digit1, '&');
    let marks = |it: &Settings| [KeyCode::KeyW, KeyCode::Digit1].map(|key| it.mark_on(Switch::Key(key)).unwrap());
    assert_eq!(marks(&SettingsFile::open(Some(folder.path().to_owned()))), ["Z", "1"]);
    settings.learn_label(KeyCode::KeyW, 'W');
    assert!(marks(&settings) == ["W", "1"] && settings.key_labels.is_empty());
}
