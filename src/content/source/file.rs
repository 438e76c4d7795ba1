//! The text of one file, decoded however an editor saved it.

use std::io::{Error, Read};
use std::path::{Path, PathBuf};

pub const MAX_FILE_BYTES: u64 = 16 << 20;

/// One file of a pack.
pub struct Source {
    /// The position of its pack in the load order.
    pub pack: usize,
    /// As it is shown to the user.
    pub path: String,
    /// Where it is on disk, unless it is built in.
    pub file: Option<PathBuf>,
    /// As [`decode`] gives it.
    pub text: Box<str>,
    /// See [`Decoded::is_lossy`].
    pub is_lossy: bool,
}

/// The text of a file. Its lines end in LF.
pub struct Decoded {
    pub text: Box<str>,
    /// Some bytes were not valid in its encoding, and `text` has U+FFFD in their place.
    pub is_lossy: bool,
}

/// As UTF-8, unless a byte-order mark says otherwise.
pub fn decode(bytes: &[u8]) -> Decoded {
    let (text, _, is_lossy) = encoding_rs::UTF_8.decode(bytes);
    // A lone CR would make the rest of the file part of its first comment.
    Decoded { text: text.replace("\r\n", "\n").replace('\r', "\n").into(), is_lossy }
}

pub(super) fn read_limited(file: impl Read) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    file.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > MAX_FILE_BYTES { Err(too_large()) } else { Ok(bytes) }
}

pub(super) fn too_large() -> Error {
    Error::other(format!("it is over the limit of {} MiB", MAX_FILE_BYTES >> 20))
}

/// An unused name beside `file`, for a copy of it. The game neither reads that nor warns of it.
pub fn path_for_original(file: &Path) -> PathBuf {
    let extensions = (1..).map(|nth| if nth == 1 { "orig".into() } else { format!("{nth}.orig") });
    let mut paths = extensions.map(|extension: String| file.with_added_extension(extension));
    paths.find(|path| path.symlink_metadata().is_err()).unwrap_or_default()
}

/// A path as it would be typed in a terminal.
pub fn as_argument(path: &Path) -> String {
    let shown = path.display().to_string();
    let is_plain = shown.chars().all(|letter| letter.is_alphanumeric() || "/\\:._-".contains(letter));
    if is_plain { shown } else { format!("\"{shown}\"") }
}
