//! Watches folders of files that a person edits, and does some work on another thread after each save.

use notify::event::{AccessKind, AccessMode};
use notify::{Event, EventKind, RecursiveMode, Watcher};
use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::time::{Duration, Instant};

/// A save is over after `DEBOUNCE` without events, or `MAX_DEBOUNCE` after its first event.
const DEBOUNCE: Duration = Duration::from_millis(120);
const MAX_DEBOUNCE: Duration = Duration::from_millis(400);

/// Used where the system cannot report changes.
const POLL_INTERVAL: Duration = Duration::from_millis(250);

/// Bounds on the search of one folder, which may be far more than a pack. What is nearest its top comes first.
const MAX_FOLDER_DEPTH: usize = 10;
const MAX_ENTRIES: usize = 50_000;

/// Says whether a file is one to follow.
pub type FileFilter = fn(&Path) -> bool;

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
    /// Runs `work`, and then `wake`, whenever a file that passes a folder's filter changes in that folder, which need
    /// not exist yet, and may be a single file instead. The files and folders in it that pass `is_ignored` are not
    /// looked at. No change is missed once this has returned.
    pub fn new(
        folders: &[(PathBuf, FileFilter)],
        is_ignored: FileFilter,
        mut work: impl FnMut() -> T + Send + 'static,
        wake: impl Fn() + Send + 'static,
    ) -> Watch<T> {
        let absolute = |(folder, filter): &(PathBuf, FileFilter)| Some((std::path::absolute(folder).ok()?, *filter));
        let folders = folders.iter().filter_map(absolute).collect();
        let ((messages, inbox), (done, results)) = (channel(), channel());
        let mut monitor = Monitor::new(WatchedFiles { folders, is_ignored }, messages.clone());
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
    folders: Vec<(PathBuf, FileFilter)>,
    is_ignored: FileFilter,
}

type ListedFile = (PathBuf, u64, Option<std::time::SystemTime>);
type Listing = Vec<ListedFile>;

impl WatchedFiles {
    fn includes(&self, path: &Path) -> bool {
        let is_left_out = |it: &Path| it.ends_with("..") || (self.is_ignored)(it);
        let within =
            |root: &PathBuf| path.starts_with(root) && !path.ancestors().take_while(|it| it != root).any(is_left_out);
        self.folders.iter().any(|(root, is_wanted)| within(root) && is_wanted(path))
    }

    /// `None` for an event that changes nothing, such as a read. A file that has gone is left to the listing, since a
    /// filter cannot look into it.
    fn are_named_by(&self, event: &Event) -> Option<bool> {
        let is_read = matches!(event.kind, EventKind::Access(how) if how != AccessKind::Close(AccessMode::Write));
        (!is_read).then(|| event.paths.iter().any(|path| self.includes(path) && path.is_file()))
    }

    /// Events do not name the files in a folder that was moved, so listings are compared too. `watch` is given each
    /// folder before it is read, so that no change falls between the two.
    fn listing(&self, mut watch: impl FnMut(&Path)) -> Listing {
        let mut listing = Listing::new();
        for (root, _) in &self.folders {
            if !root.is_dir() {
                // This one reports its creation.
                root.ancestors().find(|path| path.is_dir()).into_iter().for_each(&mut watch);
                listing.extend(self.listed(root.clone()));
            }
            let (mut waiting, mut room) = (VecDeque::from([(root.clone(), 0)]), MAX_ENTRIES);
            while let Some((folder, depth)) = waiting.pop_front().filter(|_| room > 0) {
                let Ok(entries) = std::fs::read_dir(&folder) else { continue };
                watch(&folder);
                for entry in entries.flatten().take(room) {
                    room -= 1;
                    let path = entry.path();
                    if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                        waiting.extend((depth < MAX_FOLDER_DEPTH && self.enters(&path)).then_some((path, depth + 1)));
                    } else {
                        listing.extend(self.listed(path));
                    }
                }
            }
        }
        listing.sort();
        listing
    }

    fn listed(&self, path: PathBuf) -> Option<ListedFile> {
        let file = self.includes(&path).then(|| path.metadata())?.ok()?;
        Some((path, file.len(), file.modified().ok()))
    }

    /// One of `folders` that lies inside another is listed only once.
    fn enters(&self, folder: &Path) -> bool {
        let is_listed = self.folders.iter().any(|(root, _)| root == folder);
        !is_listed && !(self.is_ignored)(folder)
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
        let mut watcher = self.new_watcher();
        // One by one, since a recursive watch would take in the folders that the listing leaves out.
        let listing = self.files.listing(|folder| {
            if let Ok(Err(error)) = watcher.as_mut().map(|it| it.watch(folder, RecursiveMode::NonRecursive)) {
                watcher = Err(error);
            }
        });
        // The old watcher is dropped only once the new one is running.
        self.watcher = watcher.inspect_err(|error| tracing::debug!("polling for changes: {error}")).ok();
        std::mem::replace(&mut self.listing, listing) != self.listing
    }

    fn new_watcher(&self) -> notify::Result<notify::RecommendedWatcher> {
        if cfg!(windows) {
            return Err(notify::Error::generic("Windows' watcher holds folders open, and misses a pack being moved"));
        }
        let (files, messages) = (self.files.clone(), self.messages.clone());
        notify::recommended_watcher(move |event: notify::Result<Event>| {
            if let Some(named) = event.map_or(Some(false), |event| files.are_named_by(&event)) {
                let _ = messages.send(Message::Changed(named));
            }
        })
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
    use crate::content::{is_litter, is_ron};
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
        let watch = Watch::new(
            &[(folder.clone(), is_ron), (pack.clone(), |_| false)],
            is_litter,
            move || fs::read_to_string(&read).ok(),
            || (),
        );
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
        let files = WatchedFiles { folders: vec![(folder.clone(), is_ron)], is_ignored: is_litter };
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

    #[test]
    fn a_checkouts_history_and_builds_are_not_even_looked_into() {
        let root = tempfile::tempdir().unwrap();
        for file in [".git/a.ron", "Cargo.toml", "target/a.ron", "out/CACHEDIR.TAG", "art/target/a.ron"] {
            let path = root.path().join(file);
            fs::create_dir_all(path.parent().unwrap()).and_then(|()| fs::write(&path, "")).unwrap();
        }
        let (files, mut watched) =
            (WatchedFiles { folders: vec![(root.path().into(), is_ron)], is_ignored: is_litter }, Vec::new());
        assert_eq!(files.listing(|folder| watched.push(folder.to_owned())).len(), 1);
        assert_eq!(watched, ["", "art", "art/target"].map(|inner| root.path().join(inner)));
    }
}
