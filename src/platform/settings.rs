//! What the player has chosen, kept in `settings.ron`.

use super::user_file::{self, UserFile};
use serde::{Deserialize, Serialize};
use std::path::PathBuf;

const MAX_AUTOSAVE_SECONDS: f32 = 86_400.0;

/// A field that a file lacks takes its default, so a new one needs only that, and a higher `VERSION`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    version: u32,
    pub muted: bool,
    pub fullscreen: bool,
    pub dots: Dots,
    /// Zero turns autosaves off.
    pub autosave_seconds: f32,
    pub developer_tools: bool,
    /// The folders in `packs` that are on. A later one wins.
    pub packs: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Dots {
    All,
    Selected,
    Lines,
    Off,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            version: Settings::VERSION,
            muted: false,
            fullscreen: false,
            dots: Dots::All,
            autosave_seconds: 300.0,
            developer_tools: false,
            packs: Vec::new(),
        }
    }
}

impl UserFile for Settings {
    const STEM: &str = "settings";
    const VERSION: u32 = 2;

    fn fault(&self) -> Option<String> {
        let mut seen = std::collections::BTreeSet::new();
        if let Some(name) = self.packs.iter().find(|name| !seen.insert(*name)) {
            return Some(format!("`packs` has {name:?} twice"));
        }
        let allowed = self.autosave_seconds == 0.0 || (1.0..=MAX_AUTOSAVE_SECONDS).contains(&self.autosave_seconds);
        (!allowed).then(|| format!("`autosave_seconds` must be 0, or from 1 to {MAX_AUTOSAVE_SECONDS}"))
    }
}

pub struct SettingsFile {
    folder: Option<PathBuf>,
    settings: Settings,
    notice: Option<String>,
    /// The player hears of trouble with this file only once.
    told: bool,
    unwritable: bool,
}

impl std::ops::Deref for SettingsFile {
    type Target = Settings;

    fn deref(&self) -> &Settings {
        &self.settings
    }
}

impl SettingsFile {
    pub fn open(folder: Option<PathBuf>) -> SettingsFile {
        let (settings, notice) = user_file::open(folder.as_deref());
        SettingsFile { folder, settings, notice, told: false, unwritable: false }
    }

    /// Gives the player a file to edit, and finds out early if the folder cannot be written.
    pub fn write_if_missing(&mut self) {
        if !self.folder.as_deref().is_some_and(|folder| Settings::path(folder).exists()) {
            self.change(|_| {});
        }
    }

    /// Applies `change` here and to the file, whose other values another copy of the game may have changed.
    pub fn change(&mut self, change: impl Fn(&mut Settings)) {
        change(&mut self.settings);
        let written = user_file::update(self.folder.as_deref(), |file: &mut Settings| {
            file.version = Settings::VERSION;
            change(file);
        });
        self.unwritable = written.is_err();
        self.notice = self.notice.take().or(written.err().map(|error| format!("{error:#}")));
    }

    /// The last write failed, and the player has been told that settings are not kept.
    pub fn is_unwritable(&self) -> bool {
        self.unwritable
    }

    pub fn take_notice(&mut self) -> Option<String> {
        self.notice.take().filter(|_| !std::mem::replace(&mut self.told, true))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::fs;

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
    fn broken_settings_give_the_defaults_and_one_notice_and_are_kept() {
        for (text, cause) in [
            ("(muted: true,\n dots: Line)", "settings.ron:2:"),
            ("(muted: true, mutted: true)", "mutted"),
            ("(muted: true, autosave_seconds: NaN)", "from 1 to 86400"),
            (r#"(packs: ["a", "b", "a"])"#, "\"a\" twice"),
            ("", "empty"),
        ] {
            let (folder, mut settings) = with_file(text.as_bytes());
            settings.write_if_missing();
            let notice = settings.take_notice().unwrap();
            assert!(*settings == Settings::default() && notice.contains(cause), "{notice}");
            settings.change(|it| it.fullscreen = true);
            assert_eq!(settings.take_notice(), None);
            assert_eq!(fs::read_to_string(folder.path().join("settings.damaged-1.ron")).unwrap(), text);
        }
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
}
