//! Watches folders of files that a person edits, and does some work on another thread after each save.

use notify::event::{AccessKind, AccessMode};
use notify::{Event, EventKind, RecursiveMode, Watcher};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::time::{Duration, Instant};

/// A save is over once the files have been left alone for this long, or have been busy for that long.
const QUIET: Duration = Duration::from_millis(120);
const LONGEST_WAIT: Duration = Duration::from_millis(400);

/// How often the files are looked at where the system cannot tell of changes.
const POLL: Duration = Duration::from_millis(250);

const MAX_FOLDER_DEPTH: usize = 10;

enum Signal {
    /// Something happened near the files; true if it named one of them.
    Stir(bool),
    Stop,
}

/// Dropping it ends its thread.
pub struct Watch<T> {
    results: Receiver<T>,
    signals: Sender<Signal>,
}

impl<T: Send + 'static> Watch<T> {
    /// Runs `work`, and then `wake`, whenever a file with this extension changes in one of the folders, which need not
    /// exist yet. No change is missed once this has returned.
    pub fn new(
        folders: &[PathBuf],
        extension: &'static str,
        mut work: impl FnMut() -> T + Send + 'static,
        wake: impl Fn() + Send + 'static,
    ) -> Watch<T> {
        let folders = folders.iter().filter_map(|folder| std::path::absolute(folder).ok()).collect();
        let ((signals, inbox), (done, results)) = (channel(), channel());
        let mut lookout = Lookout::new(Files { folders, extension }, signals.clone());
        let run = move || {
            while lookout.wait_for_save(&inbox).is_some() && done.send(work()).is_ok() {
                wake();
            }
        };
        if let Err(error) = std::thread::Builder::new().name("watcher".into()).spawn(run) {
            tracing::warn!("cannot watch for changes: {error}");
        }
        Watch { results, signals }
    }

    /// Has the work done as if a file had been saved.
    pub fn prompt(&self) {
        let _ = self.signals.send(Signal::Stir(true));
    }

    /// The newest result since the last call.
    pub fn take(&self) -> Option<T> {
        self.results.try_iter().last()
    }
}

impl<T> Drop for Watch<T> {
    fn drop(&mut self) {
        let _ = self.signals.send(Signal::Stop);
    }
}

#[derive(Clone)]
struct Files {
    folders: Vec<PathBuf>,
    extension: &'static str,
}

type Census = Vec<(PathBuf, u64, Option<std::time::SystemTime>)>;

/// Hidden, lock and autosave files. Backups such as `a.ron~` already fail on their extension.
fn is_litter(name: &std::ffi::OsStr) -> bool {
    name.to_string_lossy().starts_with(['.', '#', '~'])
}

impl Files {
    fn includes(&self, path: &Path) -> bool {
        let within = |folder: &PathBuf| path.strip_prefix(folder).is_ok_and(|inner| !inner.iter().any(is_litter));
        path.extension().is_some_and(|it| it.eq_ignore_ascii_case(self.extension)) && self.folders.iter().any(within)
    }

    /// Events do not name the files in a folder that was moved, so the files are counted too.
    fn census(&self) -> Census {
        let mut census = Census::new();
        let mut waiting: Vec<_> = self.folders.iter().map(|folder| (folder.clone(), 0)).collect();
        while let Some((folder, depth)) = waiting.pop() {
            for entry in std::fs::read_dir(folder).into_iter().flatten().flatten() {
                let (path, is_folder) = (entry.path(), entry.file_type().is_ok_and(|kind| kind.is_dir()));
                if is_folder && depth < MAX_FOLDER_DEPTH && !is_litter(&entry.file_name()) {
                    waiting.push((path, depth + 1));
                } else if let (true, Ok(file)) = (self.includes(&path), path.metadata()) {
                    census.push((path, file.len(), file.modified().ok()));
                }
            }
        }
        census.sort();
        census
    }
}

struct Lookout {
    files: Files,
    signals: Sender<Signal>,
    /// `None` on Windows, and if the system refuses, as it does when too many folders are watched.
    watcher: Option<notify::RecommendedWatcher>,
    census: Census,
}

impl Lookout {
    fn new(files: Files, signals: Sender<Signal>) -> Lookout {
        let mut lookout = Lookout { files, signals, watcher: None, census: Census::new() };
        lookout.look();
        lookout
    }

    /// Watches the folders as they now are, and says whether the files differ from the last look.
    fn look(&mut self) -> bool {
        // The old watcher goes only once the new one is at work.
        self.watcher = self.watch().inspect_err(|error| tracing::debug!("polling for changes: {error}")).ok();
        let census = self.files.census();
        std::mem::replace(&mut self.census, census) != self.census
    }

    fn watch(&self) -> notify::Result<notify::RecommendedWatcher> {
        if cfg!(windows) {
            return Err(notify::Error::generic("Windows' watcher holds folders open, and misses a pack being moved"));
        }
        let (files, signals) = (self.files.clone(), self.signals.clone());
        let tell = move |event: notify::Result<Event>| {
            let named = match event {
                Ok(Event { kind: EventKind::Access(how), .. }) if how != AccessKind::Close(AccessMode::Write) => return,
                Ok(event) => event.paths.iter().any(|path| files.includes(path)),
                Err(_) => false,
            };
            let _ = signals.send(Signal::Stir(named));
        };
        let mut watcher = notify::RecommendedWatcher::new(tell, notify::Config::default().with_follow_symlinks(false))?;
        for folder in &self.files.folders {
            // What holds a folder tells of its coming and going. It may hold much else, so it is not looked into.
            if let Some(holder) = folder.ancestors().skip(1).find(|path| path.is_dir()) {
                watcher.watch(holder, RecursiveMode::NonRecursive)?;
            }
            if folder.is_dir() {
                watcher.watch(folder, RecursiveMode::Recursive)?;
            }
        }
        Ok(watcher)
    }

    /// `None` when it is time to stop.
    fn wait_for_save(&mut self, inbox: &Receiver<Signal>) -> Option<()> {
        loop {
            let mut patience = if self.watcher.is_some() { Duration::MAX } else { POLL };
            let (mut named, mut began) = (false, None);
            while !patience.is_zero() {
                match inbox.recv_timeout(patience) {
                    Ok(Signal::Stir(names_a_file)) => named |= names_a_file,
                    Err(RecvTimeoutError::Timeout) => break,
                    Ok(Signal::Stop) | Err(RecvTimeoutError::Disconnected) => return None,
                }
                patience = QUIET.min(LONGEST_WAIT.saturating_sub(began.get_or_insert_with(Instant::now).elapsed()));
            }
            if self.look() || named {
                return Some(());
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::fs;

    /// Waits on the result rather than on the clock, so that a slow machine only takes longer.
    #[track_caller]
    fn expect(watch: &Watch<Option<String>>, wanted: Option<&str>) {
        while watch.results.recv_timeout(Duration::from_secs(30)).expect("no change was seen").as_deref() != wanted {}
    }

    #[test]
    fn every_way_of_saving_is_seen() {
        let root = tempfile::tempdir().unwrap();
        let (pack, aside) = (root.path().join("pack"), root.path().join("aside"));
        let (folder, file) = (pack.join("chunks"), pack.join("chunks/deep/a.RON"));
        let read = file.clone();
        let watch = Watch::new(std::slice::from_ref(&folder), "ron", move || fs::read_to_string(&read).ok(), || ());
        let make = |text| fs::create_dir_all(folder.join("deep")).and_then(|()| fs::write(&file, text)).unwrap();

        make("in a folder made later");
        expect(&watch, Some("in a folder made later"));
        fs::write(folder.join(".tmp"), "by rename").unwrap();
        fs::rename(folder.join(".tmp"), &file).unwrap();
        expect(&watch, Some("by rename"));
        fs::write(&file, "").unwrap();
        fs::write(&file, "truncated").unwrap();
        expect(&watch, Some("truncated"));
        fs::remove_file(&file).unwrap();
        expect(&watch, None);
        make("back");
        expect(&watch, Some("back"));
        fs::rename(&pack, &aside).unwrap();
        expect(&watch, None);
        fs::rename(&aside, &pack).unwrap();
        expect(&watch, Some("back"));
        fs::remove_dir_all(&pack).unwrap();
        expect(&watch, None);
        make("anew");
        expect(&watch, Some("anew"));
    }

    #[test]
    fn reading_and_litter_are_not_saves() {
        let root = tempfile::tempdir().unwrap();
        let folder = root.path().join("prefabs");
        fs::create_dir_all(folder.join(".git")).unwrap();
        fs::write(folder.join("a.ron"), "[]").unwrap();
        let watch = Watch::new(std::slice::from_ref(&folder), "ron", || (), || ());
        fs::read(folder.join("a.ron")).unwrap();
        for litter in [".a.ron.swp", "a.ron~", "#a.ron", ".#a.ron", "~a.ron", "4913", ".git/b.ron", "../notes.ron"] {
            fs::write(folder.join(litter), "litter").unwrap();
        }
        assert!(watch.results.recv_timeout(LONGEST_WAIT * 2).is_err());
        fs::write(folder.join("a.ron"), "[]").unwrap();
        assert!(watch.results.recv_timeout(Duration::from_secs(30)).is_ok());
    }
}
