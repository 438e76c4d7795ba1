//! A pack in a zip file. Its files are unpacked into memory as they are needed, and never on to the disk.

use super::file::{MAX_FILE_BYTES, read_limited, too_large};
use super::zip_names::{folded, normalise, pack_prefix};
use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, BufReader, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use zip::result::ZipError;
use zip::{CompressionMethod, ZipArchive};

/// Packed or unpacked.
pub const MAX_ZIP_BYTES: u64 = 512 << 20;
pub const MAX_ZIP_ENTRIES: usize = 50_000;

/// Bounds the work of finding out that there are too many entries.
const MAX_DIRECTORY_BYTES: u64 = 16 << 20;

pub struct ZipPack {
    path: PathBuf,
    contents: Result<Contents, String>,
}

struct Contents {
    archive: Mutex<ZipArchive<Metered>>,
    /// From each file's path in the pack to its entry.
    files: BTreeMap<String, usize>,
    /// The same, by their `folded` names.
    index: BTreeMap<String, usize>,
    /// Some name is not UTF-8, and has been read as code page 437, as the format says.
    has_code_page: bool,
}

trait Input: Read + Seek + Send {}
impl<T: Read + Seek + Send> Input for T {}

/// Fails once `room` bytes have been read.
struct Metered {
    input: Box<dyn Input>,
    room: Arc<AtomicU64>,
}

impl Read for Metered {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let room = self.room.load(Ordering::Relaxed);
        if room == 0 {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        let count = self.input.read(buffer)?;
        self.room.store(room.saturating_sub(count as u64), Ordering::Relaxed);
        Ok(count)
    }
}

impl Seek for Metered {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.input.seek(to)
    }
}

impl ZipPack {
    /// What is wrong with it is reported when it is loaded.
    pub fn open(path: &Path) -> ZipPack {
        let file = File::open(path).map_err(|error| error.to_string());
        ZipPack { path: path.into(), contents: file.and_then(|file| Contents::list(Box::new(BufReader::new(file)))) }
    }

    /// `path` is only what it is called.
    pub fn from_bytes(path: &Path, bytes: Arc<[u8]>) -> ZipPack {
        ZipPack { path: path.into(), contents: Contents::list(Box::new(io::Cursor::new(bytes))) }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The paths of its files, from the pack's root and with `/`; or why it is refused.
    pub fn names(&self) -> Result<impl Iterator<Item = &str>, &str> {
        Ok(self.contents.as_ref().map_err(String::as_str)?.files.keys().map(String::as_str))
    }

    pub fn has(&self, name: &str) -> bool {
        self.contents.as_ref().is_ok_and(|contents| contents.find(name).is_some())
    }

    pub fn read(&self, name: &str) -> io::Result<Vec<u8>> {
        self.with_file(name, |file, size| {
            if size > MAX_FILE_BYTES {
                return Err(too_large());
            }
            // The limits are checked against the stated sizes, so no file may be longer than it says.
            let bytes = read_limited(file.take(size + 1)).map_err(damaged)?;
            if bytes.len() as u64 == size { Ok(bytes) } else { Err(damaged("a file is not of its stated size")) }
        })
    }

    /// It may hold this file under a name in a code page that is not known.
    pub fn may_misread(&self, name: &str) -> bool {
        self.contents.as_ref().is_ok_and(|it| it.has_code_page && !name.is_ascii())
    }

    /// At most `length` bytes.
    pub fn read_start(&self, name: &str, length: u64) -> io::Result<Vec<u8>> {
        self.with_file(name, |file, size| read_limited(file.take(length.min(size))))
    }

    fn with_file<T>(&self, name: &str, read: impl FnOnce(&mut dyn Read, u64) -> io::Result<T>) -> io::Result<T> {
        let contents = self.contents.as_ref().map_err(|why| io::Error::other(why.clone()))?;
        let missing = || match self.may_misread(name) {
            true => io::Error::other(
                "the zip file's names are not UTF-8; keep names to ASCII, or make it with `ringbreaker pack`",
            ),
            false => io::ErrorKind::NotFound.into(),
        };
        let entry = contents.find(name).ok_or_else(missing)?;
        let mut archive = contents.archive.lock().unwrap_or_else(PoisonError::into_inner);
        let mut file = archive.by_index(entry).map_err(damaged)?;
        let size = file.size();
        read(&mut file, size)
    }
}

fn damaged(how: impl std::fmt::Display) -> io::Error {
    io::Error::other(format!("the zip file is damaged or cut short ({how}); download or make it again"))
}

impl Contents {
    fn list(input: Box<dyn Input>) -> Result<Contents, String> {
        let mut archive = open_archive(input)?;
        let (mut entries, mut unpacked_bytes, mut has_code_page) = (Vec::new(), 0u64, false);
        for nth in 0..archive.len() {
            let entry = archive.by_index_data(nth).map_err(|error| damaged(error).to_string())?;
            let written = entry.name().map_err(|error| damaged(error).to_string())?;
            let refusal = |why: &str| format!("its entry {:?} {why}", format!("{written:.200}"));
            let name = normalise(&written).map_err(|why| refusal(&why))?;
            unpacked_bytes = unpacked_bytes.saturating_add(entry.size());
            if entry.is_symlink() {
                return Err(refusal("is a link"));
            } else if entry.encrypted() {
                return Err(refusal("needs a password; zip the pack without one"));
            } else if ![CompressionMethod::Stored, CompressionMethod::Deflated].contains(&entry.compression()) {
                return Err(refusal("is compressed in a way that the game cannot read; zip the pack with Deflate"));
            } else if unpacked_bytes > MAX_ZIP_BYTES {
                return Err(format!("unpacked, it is over the limit of {} MiB", MAX_ZIP_BYTES >> 20));
            }
            // An empty `prefabs` folder makes a pack too.
            let name = if entry.is_dir() { name + "/" } else { name };
            has_code_page |= str::from_utf8(entry.name_raw()).is_err();
            entries.push(name);
        }
        // Entries that share their bytes could make a small file cost any amount of work.
        if archive.has_overlapping_files().map_err(|error| damaged(error).to_string())? {
            return Err(damaged("its files overlap").to_string());
        }
        let prefix = pack_prefix(entries.iter().map(String::as_str))?;
        let (mut files, mut index) = (BTreeMap::new(), BTreeMap::new());
        for (nth, name) in entries.iter().enumerate() {
            let Some(inner) = name.strip_prefix(&prefix).filter(|_| !name.ends_with('/')) else { continue };
            if files.insert(inner.to_owned(), nth).is_some() {
                return Err(format!("it has the entry {name:?} twice"));
            }
            index.entry(folded(inner)).or_insert(nth);
        }
        Ok(Contents { archive: Mutex::new(archive), files, index, has_code_page })
    }

    fn find(&self, name: &str) -> Option<usize> {
        self.files.get(name).copied().or_else(|| self.index.get(&folded(name)).copied())
    }
}

fn open_archive(mut input: Box<dyn Input>) -> Result<ZipArchive<Metered>, String> {
    let mut magic = [0; 2];
    if input.read_exact(&mut magic).is_err() || magic != *b"PK" {
        return Err("it is not a pack: a pack is a folder or a zip file".into());
    } else if input.seek(SeekFrom::End(0)).map_err(|error| error.to_string())? > MAX_ZIP_BYTES {
        return Err(format!("it is over the limit of {} MiB", MAX_ZIP_BYTES >> 20));
    }
    let room = Arc::new(AtomicU64::new(MAX_DIRECTORY_BYTES));
    let opened = ZipArchive::new(Metered { input, room: room.clone() });
    let is_spent = room.swap(u64::MAX, Ordering::Relaxed) == 0;
    match opened {
        _ if is_spent => Err(format!("its list of entries is over the limit of {} MiB", MAX_DIRECTORY_BYTES >> 20)),
        Err(ZipError::UnsupportedArchive(why)) => Err(format!("the game cannot read this kind of zip file: {why}")),
        Err(error) => Err(damaged(error).to_string()),
        Ok(archive) if archive.len() > MAX_ZIP_ENTRIES => {
            Err(format!("it is over the limit of {MAX_ZIP_ENTRIES} entries"))
        }
        Ok(archive) if archive.has_duplicate_names() => Err("it has two entries of the same name".into()),
        Ok(archive) => Ok(archive),
    }
}

/// One load opens each zip once, so its path identifies it.
impl PartialEq for ZipPack {
    fn eq(&self, other: &ZipPack) -> bool {
        self.path == other.path
    }
}

impl Eq for ZipPack {}

impl PartialOrd for ZipPack {
    fn partial_cmp(&self, other: &ZipPack) -> Option<std::cmp::Ordering> {
        Some(self.cmp(other))
    }
}

impl Ord for ZipPack {
    fn cmp(&self, other: &ZipPack) -> std::cmp::Ordering {
        self.path.cmp(&other.path)
    }
}
