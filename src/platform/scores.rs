//! The best scores of each contest, kept in the user's folder.

use super::write_whole;
use anyhow::{Context, Result, bail};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

const FILE: &str = "scores.ron";
const VERSION: u32 = 1;
const KEPT: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Best {
    pub score: u64,
    pub won: bool,
    pub ticks: u32,
    pub metres: u32,
    pub seed: u64,
}

#[derive(Default, Serialize, Deserialize)]
struct ScoreFile {
    version: u32,
    /// By scenario id, best first.
    best: BTreeMap<String, Vec<Best>>,
}

/// Read on its own first, since a newer version may hold anything else.
#[derive(Deserialize)]
#[serde(rename = "ScoreFile")]
struct Version {
    version: u32,
}

pub struct Scores {
    folder: Option<PathBuf>,
    file: ScoreFile,
}

impl Scores {
    /// Also returns what to tell the player, if the file could not be used.
    pub fn open(folder: Option<PathBuf>) -> (Scores, Option<String>) {
        let (file, notice) = match folder.as_deref().map(read) {
            Some(Ok(Found::Scores(file))) => (file, None),
            Some(Ok(Found::Damaged(why))) => (ScoreFile::default(), Some(format!("Best scores are damaged ({why})"))),
            Some(Err(error)) => (ScoreFile::default(), Some(format!("{error:#}"))),
            None => (ScoreFile::default(), None),
        };
        (Scores { folder, file }, notice)
    }

    pub fn of(&self, scenario: &str) -> &[Best] {
        self.file.best.get(scenario).map_or(&[], Vec::as_slice)
    }

    /// The score counts for as long as the game runs, even if it cannot be written.
    pub fn add(&mut self, scenario: &str, best: Best) -> Result<()> {
        self.rank(scenario, best);
        let folder = self.folder.clone().context("there is no folder to keep best scores in")?;
        let context = || format!("cannot keep best scores in {}", folder.display());
        fs::create_dir_all(&folder).with_context(context)?;
        // Another copy of the game may have added scores since they were read.
        let lock = fs::File::create(folder.join("scores.lock")).with_context(context)?;
        lock.lock().with_context(context)?;
        match read(&folder)? {
            Found::Scores(file) => {
                file.best.iter().for_each(|(scenario, all)| all.iter().for_each(|best| self.rank(scenario, *best)));
            }
            Found::Damaged(_) => set_aside(&folder).with_context(context)?,
        }
        self.file.version = VERSION;
        write_whole(&folder.join(FILE), ron::ser::to_string_pretty(&self.file, Default::default())?.as_bytes())
    }

    fn rank(&mut self, scenario: &str, best: Best) {
        let all = self.file.best.entry(scenario.to_owned()).or_default();
        if !all.contains(&best) {
            all.push(best);
            all.sort_by_key(|best| std::cmp::Reverse((best.won, best.score)));
            all.truncate(KEPT);
        }
    }
}

enum Found {
    Scores(ScoreFile),
    Damaged(String),
}

/// An error means that the file must be left alone.
fn read(folder: &Path) -> Result<Found> {
    let path = folder.join(FILE);
    let bytes = match fs::read(&path) {
        Err(error) if error.kind() == std::io::ErrorKind::NotFound => return Ok(Found::Scores(ScoreFile::default())),
        other => other.with_context(|| format!("Cannot read {}", path.display()))?,
    };
    let text = encoding_rs::UTF_8.decode(&bytes).0;
    if let Ok(Version { version }) = ron::from_str(&text)
        && version > VERSION
    {
        bail!("{} is version {version}, from a newer game, and is left as it is", path.display());
    }
    Ok(ron::from_str(&text).map_or_else(|error| Found::Damaged(format!("{FILE}:{error}")), Found::Scores))
}

fn set_aside(folder: &Path) -> std::io::Result<()> {
    let unused = (1u32..).map(|nth| folder.join(format!("scores.damaged-{nth}.ron"))).find(|path| !path.exists());
    fs::rename(folder.join(FILE), unused.unwrap_or_default())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn best(score: u64) -> Best {
        Best { score, won: true, ticks: 1, metres: 0, seed: 1 }
    }

    fn scores_in(folder: &Path, scenario: &str) -> Vec<u64> {
        Scores::open(Some(folder.to_owned())).0.of(scenario).iter().map(|best| best.score).collect()
    }

    #[test]
    fn two_games_on_one_folder_keep_the_best_five_of_both() {
        let folder = tempfile::tempdir().unwrap();
        let [mut first, mut second] = [(); 2].map(|()| Scores::open(Some(folder.path().to_owned())).0);
        for score in [10, 50, 30] {
            first.add("a\"b", best(score)).unwrap();
            second.add("a\"b", best(score + 1)).unwrap();
        }
        assert_eq!(scores_in(folder.path(), "a\"b"), [51, 50, 31, 30, 11]);
    }

    #[test]
    fn a_damaged_file_is_reported_and_kept() {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join(FILE), "(version: 1, best: {").unwrap();
        let (mut scores, notice) = Scores::open(Some(folder.path().to_owned()));
        assert!(notice.unwrap().contains("damaged"));
        scores.add("rampage", best(7)).unwrap();
        assert_eq!(scores_in(folder.path(), "rampage"), [7]);
        assert_eq!(fs::read_to_string(folder.path().join("scores.damaged-1.ron")).unwrap(), "(version: 1, best: {");
    }

    #[test]
    fn a_newer_file_is_never_written() {
        let (folder, newer) = (tempfile::tempdir().unwrap(), "(version: 2, tables: [])");
        fs::write(folder.path().join(FILE), newer).unwrap();
        let (mut scores, notice) = Scores::open(Some(folder.path().to_owned()));
        assert!(notice.unwrap().contains("version 2"));
        assert!(scores.add("rampage", best(7)).is_err());
        assert_eq!(scores.of("rampage"), [best(7)]);
        assert_eq!(fs::read_to_string(folder.path().join(FILE)).unwrap(), newer);
    }
}
