//! Watches folders of files that a person edits, and does some work on another thread after each save.

use notify::event::{AccessKind, AccessMode};
use notify::{Event, EventKind, RecursiveMode, Watcher};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::time::{Duration, Instant};

/// A save is over after `DEBOUNCE` without events, or `MAX_DEBOUNCE` after its first event.
const DEBOUNCE: Duration = Duration::from_millis(120);
const MAX_DEBOUNCE: Duration = Duration::from_millis(400);

/// Used where the system cannot report changes.
const POLL_INTERVAL: Duration = Duration::from_millis(250);

const MAX_FOLDER_DEPTH: usize = 10;

enum Message {
    /// A file system event arrived; true if it named a watched file.
    Changed(bool),
    Stop,
}

/// Dropping it ends its thread.
pub struct Watch<T> {
    results: Receiver<T>,
    messages: Sender<Message>,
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
        let ((messages, inbox), (done, results)) = (channel(), channel());
        let mut monitor = Monitor::new(WatchedFiles { folders, extension }, messages.clone());
        let run = move || {
            while monitor.wait_for_save(&inbox).is_some() && done.send(work()).is_ok() {
                wake();
            }
        };
        if let Err(error) = std::thread::Builder::new().name("watcher".into()).spawn(run) {
            tracing::warn!("cannot watch for changes: {error}");
        }
        Watch { results, messages }
    }

    /// Runs the work as if a file had been saved.
    pub fn prompt(&self) {
        let _ = self.messages.send(Message::Changed(true));
    }

    /// The newest result since the last call.
    pub fn take(&self) -> Option<T> {
        self.results.try_iter().last()
    }
}

impl<T> Drop for Watch<T> {
    fn drop(&mut self) {
        let _ = self.messages.send(Message::Stop);
    }
}

#[derive(Clone)]
struct WatchedFiles {
    folders: Vec<PathBuf>,
    extension: &'static str,
}

type Listing = Vec<(PathBuf, u64, Option<std::time::SystemTime>)>;

/// Hidden, lock and autosave files. Backups such as `a.ron~` already fail on their extension.
fn is_editor_junk(name: &std::ffi::OsStr) -> bool {
    name.to_string_lossy().starts_with(['.', '#', '~'])
}

impl WatchedFiles {
    fn includes(&self, path: &Path) -> bool {
        let within = |folder: &PathBuf| path.strip_prefix(folder).is_ok_and(|inner| !inner.iter().any(is_editor_junk));
        path.extension().is_some_and(|it| it.eq_ignore_ascii_case(self.extension)) && self.folders.iter().any(within)
    }

    /// `None` for an event that changes nothing, such as a read.
    fn are_named_by(&self, event: &Event) -> Option<bool> {
        let is_read = matches!(event.kind, EventKind::Access(how) if how != AccessKind::Close(AccessMode::Write));
        (!is_read).then(|| event.paths.iter().any(|path| self.includes(path)))
    }

    /// Events do not name the files in a folder that was moved, so listings are compared too.
    fn listing(&self) -> Listing {
        let mut listing = Listing::new();
        let mut waiting: Vec<_> = self.folders.iter().map(|folder| (folder.clone(), 0)).collect();
        while let Some((folder, depth)) = waiting.pop() {
            for entry in std::fs::read_dir(folder).into_iter().flatten().flatten() {
                let (path, is_folder) = (entry.path(), entry.file_type().is_ok_and(|kind| kind.is_dir()));
                if is_folder && depth < MAX_FOLDER_DEPTH && !is_editor_junk(&entry.file_name()) {
                    waiting.push((path, depth + 1));
                } else if let (true, Ok(file)) = (self.includes(&path), path.metadata()) {
                    listing.push((path, file.len(), file.modified().ok()));
                }
            }
        }
        listing.sort();
        listing
    }
}

struct Monitor {
    files: WatchedFiles,
    messages: Sender<Message>,
    /// `None` on Windows, and if the system refuses, as it does when too many folders are watched.
    watcher: Option<notify::RecommendedWatcher>,
    listing: Listing,
}

impl Monitor {
    fn new(files: WatchedFiles, messages: Sender<Message>) -> Monitor {
        let mut monitor = Monitor { files, messages, watcher: None, listing: Listing::new() };
        monitor.rescan();
        monitor
    }

    /// Watches the folders as they now are, and says whether the files differ from the last scan.
    fn rescan(&mut self) -> bool {
        // The old watcher is dropped only once the new one is running.
        self.watcher = self.watch().inspect_err(|error| tracing::debug!("polling for changes: {error}")).ok();
        let listing = self.files.listing();
        std::mem::replace(&mut self.listing, listing) != self.listing
    }

    fn watch(&self) -> notify::Result<notify::RecommendedWatcher> {
        if cfg!(windows) {
            return Err(notify::Error::generic("Windows' watcher holds folders open, and misses a pack being moved"));
        }
        let (files, messages) = (self.files.clone(), self.messages.clone());
        let forward = move |event: notify::Result<Event>| {
            if let Some(named) = event.map_or(Some(false), |event| files.are_named_by(&event)) {
                let _ = messages.send(Message::Changed(named));
            }
        };
        let mut watcher =
            notify::RecommendedWatcher::new(forward, notify::Config::default().with_follow_symlinks(false))?;
        for folder in &self.files.folders {
            // The parent reports the folder's creation and removal. It may be large, so it is not watched recursively.
            if let Some(parent) = folder.ancestors().skip(1).find(|path| path.is_dir()) {
                watcher.watch(parent, RecursiveMode::NonRecursive)?;
            }
            if folder.is_dir() {
                watcher.watch(folder, RecursiveMode::Recursive)?;
            }
        }
        Ok(watcher)
    }

    /// `None` when it is time to stop.
    fn wait_for_save(&mut self, inbox: &Receiver<Message>) -> Option<()> {
        loop {
            let mut timeout = if self.watcher.is_some() { Duration::MAX } else { POLL_INTERVAL };
            let (mut named, mut began) = (false, None);
            while !timeout.is_zero() {
                match inbox.recv_timeout(timeout) {
                    Ok(Message::Changed(names_a_file)) => named |= names_a_file,
                    Err(RecvTimeoutError::Timeout) => break,
                    Ok(Message::Stop) | Err(RecvTimeoutError::Disconnected) => return None,
                }
                timeout = DEBOUNCE.min(MAX_DEBOUNCE.saturating_sub(began.get_or_insert_with(Instant::now).elapsed()));
            }
            if self.rescan() || named {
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
    fn reading_and_editor_junk_are_not_saves() {
        let root = tempfile::tempdir().unwrap();
        let folder = root.path().join("prefabs");
        fs::create_dir_all(folder.join(".git")).unwrap();
        fs::write(folder.join("a.ron"), "[]").unwrap();
        let files = WatchedFiles { folders: vec![folder.clone()], extension: "ron" };
        let mut monitor = Monitor::new(files.clone(), channel().0);
        let names = |how, name| files.are_named_by(&Event::new(EventKind::Access(how)).add_path(folder.join(name)));
        let written = AccessKind::Close(AccessMode::Write);
        assert_eq!([names(AccessKind::Open(AccessMode::Any), "a.ron"), names(written, "a.ron")], [None, Some(true)]);
        for junk in [".a.ron.swp", "a.ron~", "#a.ron", ".#a.ron", "~a.ron", "4913", ".git/b.ron", "../notes.ron"] {
            fs::write(folder.join(junk), "junk").unwrap();
            assert_eq!((names(written, junk), monitor.rescan()), (Some(false), false), "{junk}");
        }
        fs::write(folder.join("b.ron"), "[]").unwrap();
        assert!(monitor.rescan());
    }
}
