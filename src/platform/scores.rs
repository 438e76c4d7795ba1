//! The best scores of each contest, kept in the user's folder.

use super::user_file::{self, UserFile};
use anyhow::Result;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::path::PathBuf;

const KEPT: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct BestScore {
    pub score: u64,
    pub won: bool,
    pub ticks: u32,
    pub metres: u32,
    pub seed: u64,
}

#[derive(Serialize, Deserialize)]
struct ScoreFile {
    version: u32,
    /// By scenario id, best first.
    best: BTreeMap<String, Vec<BestScore>>,
}

impl Default for ScoreFile {
    fn default() -> ScoreFile {
        ScoreFile { version: ScoreFile::VERSION, best: BTreeMap::new() }
    }
}

impl UserFile for ScoreFile {
    const STEM: &str = "scores";
    const VERSION: u32 = 1;
}

impl ScoreFile {
    fn rank(&mut self, scenario: &str, best: BestScore) {
        rank(self.best.entry(scenario.to_owned()).or_default(), best);
    }
}

fn rank(all: &mut Vec<BestScore>, best: BestScore) {
    if !all.contains(&best) {
        all.push(best);
        all.sort_by_key(|best| std::cmp::Reverse((best.won, best.score)));
        all.truncate(KEPT);
    }
}

pub struct Scores {
    folder: Option<PathBuf>,
    file: ScoreFile,
}

impl Scores {
    /// Also returns what to tell the player, if the file could not be used.
    pub fn open(folder: Option<PathBuf>) -> (Scores, Option<String>) {
        let (file, notice) = user_file::open(folder.as_deref());
        (Scores { folder, file }, notice)
    }

    /// Best first, under every id that `is_scenario`, since a pack may have renamed it.
    pub fn of(&self, is_scenario: impl Fn(&str) -> bool) -> Vec<BestScore> {
        let mut merged = Vec::new();
        let kept = self.file.best.iter().filter(|(id, _)| is_scenario(id)).flat_map(|(_, all)| all);
        kept.for_each(|best| rank(&mut merged, *best));
        merged
    }

    /// The score counts for as long as the game runs, even if it cannot be written.
    pub fn add(&mut self, scenario: &str, best: BestScore) -> Result<()> {
        self.file.rank(scenario, best);
        self.file = user_file::update(self.folder.as_deref(), |file: &mut ScoreFile| {
            self.file.best.iter().for_each(|(scenario, all)| all.iter().for_each(|best| file.rank(scenario, *best)));
        })?;
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::fs;
    use std::path::Path;

    const FILE: &str = "scores.ron";

    fn best(score: u64) -> BestScore {
        BestScore { score, won: true, ticks: 1, metres: 0, seed: 1 }
    }

    fn scores_in(folder: &Path, scenario: &str) -> Vec<u64> {
        Scores::open(Some(folder.to_owned())).0.of(|id| id == scenario).iter().map(|best| best.score).collect()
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
        assert_eq!(scores.of(|id| id == "rampage"), [best(7)]);
        assert_eq!(fs::read_to_string(folder.path().join(FILE)).unwrap(), newer);
    }

    #[test]
    fn scores_under_a_scenarios_old_id_are_ranked_with_its_new_ones() {
        let folder = tempfile::tempdir().unwrap();
        let (mut scores, _) = Scores::open(Some(folder.path().to_owned()));
        for (scenario, score) in [("old", 5), ("new", 3), ("other", 9), ("new", 7)] {
            scores.add(scenario, best(score)).unwrap();
        }
        assert_eq!(scores.of(|id| id != "other"), [7, 5, 3].map(best));
    }
}
