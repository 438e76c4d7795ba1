//! Crash reports, in the user's folder. Only the newest are kept.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

const REPORTS_KEPT: usize = 10;
const REPORT_PREFIX: &str = "ringbreaker-crash-";

/// Beside the reports, until the player has been told of the newest.
const UNSEEN: &str = "unseen";

/// `stamp` sorts by time. Without a `data` folder that takes it, it goes among the system's temporary files.
pub fn write_crash_report(data: Option<&Path>, stamp: &str, text: &str) -> io::Result<PathBuf> {
    let write_in = |folder: &Path| {
        let path = folder.join(format!("{REPORT_PREFIX}{stamp}-{}.txt", std::process::id()));
        File::create_new(&path)?.write_all(text.as_bytes()).map(|()| path)
    };
    let keep_in = |folder: PathBuf| {
        fs::create_dir_all(&folder).ok()?;
        for old in reports_in(&folder).iter().rev().skip(REPORTS_KEPT - 1) {
            let _ = fs::remove_file(old);
        }
        let path = write_in(&folder).ok()?;
        let _ = fs::write(folder.join(UNSEEN), path.file_name()?.as_encoded_bytes());
        Some(path)
    };
    data.map(reports_folder).and_then(keep_in).map_or_else(|| write_in(&std::env::temp_dir()), Ok)
}

/// The report of the last crash, the first time that it is asked for.
pub fn take_unseen_crash(data: &Path) -> Option<PathBuf> {
    let folder = reports_folder(data);
    let name = fs::read_to_string(folder.join(UNSEEN)).ok()?;
    fs::remove_file(folder.join(UNSEEN)).ok()?;
    reports_in(&folder).into_iter().find(|report| report.file_name().is_some_and(|it| *it == *name))
}

fn reports_folder(data: &Path) -> PathBuf {
    data.join("crashes")
}

/// Oldest first.
fn reports_in(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let ours = entries.filter(|entry| entry.file_name().to_string_lossy().starts_with(REPORT_PREFIX));
    let mut reports = Vec::from_iter(ours.map(|entry| entry.path()));
    reports.sort();
    reports
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_newest_reports_are_kept_and_the_last_is_told_of_once_even_if_the_clock_went_back() {
        let data = tempfile::tempdir().unwrap();
        let write = |year: u32| write_crash_report(Some(data.path()), &year.to_string(), "report").unwrap();
        let (written, last) = (Vec::from_iter((2030..2045).map(write)), write(2001));
        assert_eq!(reports_in(&reports_folder(data.path())), [std::slice::from_ref(&last), &written[6..]].concat());
        assert_eq!([(); 2].map(|()| take_unseen_crash(data.path())), [Some(last), None]);
    }

    #[test]
    fn a_folder_that_cannot_be_written_does_not_cost_the_report() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let path = write_crash_report(Some(file.path()), "2030", "report").unwrap();
        assert_eq!(fs::read_to_string(&path).unwrap(), "report");
        fs::remove_file(path).unwrap();
    }
}
