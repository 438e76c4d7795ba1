//! Small, versioned RON files in the user's folder, which the user may have edited and another copy may be writing.

use super::files::{copy_whole, lock, read_at_most, retry, unused_name, write_whole};
use super::partial_parse::valid_fields;
use anyhow::{Context, Result, bail};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};

const MAX_BYTES: u64 = 1 << 20;

/// A notice lists no more errors than this.
const MAX_ERRORS_SHOWN: usize = 3;

/// A struct with a `version` field.
pub(super) trait UserFile: Default + Serialize + DeserializeOwned {
    /// Its file's name, without `.ron`.
    const STEM: &str;
    const VERSION: u32;

    /// If any field can be left out: their names. A bad value then costs only itself.
    const OPTIONAL_FIELDS: &[&str] = &[];

    /// What is wrong with values that parsed.
    fn validation_error(&self) -> Option<String> {
        None
    }

    fn path(folder: &Path) -> PathBuf {
        folder.join(format!("{}.ron", Self::STEM))
    }
}

/// Read on its own first, since a newer version may hold anything else.
#[derive(Deserialize)]
struct Version {
    version: u32,
}

/// All that could be used of a file, and what to tell the player if that is not all of it.
type WithNotice<T> = (T, Option<String>);

pub(super) fn open<T: UserFile>(folder: Option<&Path>) -> WithNotice<T> {
    let Some(folder) = folder else { return (T::default(), None) };
    read(&T::path(folder)).unwrap_or_else(|error| (T::default(), Some(format!("{error:#}"))))
}

/// Changes the file as it now is on disk, and returns what was written. A damaged file is kept under another name.
pub(super) fn update<T: UserFile>(folder: Option<&Path>, change: impl FnOnce(&mut T)) -> Result<T> {
    let folder = folder.with_context(|| format!("There is no folder to keep your {} in", T::STEM))?;
    let write = |path: &Path| {
        let _lock = lock(&path.with_extension("lock"))?;
        let (mut values, notice) = read(path)?;
        if notice.is_some() {
            copy_whole(path, &unused_name(|nth| path.with_extension(format!("damaged-{nth}.ron"))))?;
        }
        change(&mut values);
        write_whole(path, (ron::ser::to_string_pretty(&values, Default::default())? + "\n").as_bytes())?;
        anyhow::Ok(values)
    };
    write(&T::path(folder)).with_context(|| format!("Cannot keep your {} in {}", T::STEM, folder.display()))
}

/// Rewords the common mistakes for a player.
fn explain(error: &ron::Error) -> String {
    use ron::Error::*;
    match error {
        NoSuchStructField { expected, found, .. } | NoSuchEnumVariant { expected, found, .. } => {
            let distance = |known: &&&str| strsim::damerau_levenshtein(&known.to_lowercase(), &found.to_lowercase());
            format!("`{found}` is unknown; the nearest is `{}`", expected.iter().min_by_key(distance).unwrap_or(&""))
        }
        ExpectedBoolean => "write `true` or `false`".into(),
        ExpectedString => "put text between straight quotes, as in \"this\"".into(),
        SuggestRawIdentifier(word) if word.starts_with(|it: char| it.is_ascii_digit()) => {
            "decimals take a point".into()
        }
        other => other.to_string(),
    }
}

fn parse<T: UserFile>(text: &str) -> Result<T, String> {
    let values: T = ron::from_str(text).map_err(|error| explain(&error.code))?;
    values.validation_error().map_or(Ok(values), Err)
}

/// An error means that the file must be left alone.
fn read<T: UserFile>(path: &Path) -> Result<WithNotice<T>> {
    let bytes = match retry(|| std::fs::File::open(path)).and_then(|file| read_at_most(file, MAX_BYTES + 1)) {
        Err(error) if error.kind() == std::io::ErrorKind::NotFound => return Ok((T::default(), None)),
        other => other.with_context(|| format!("Cannot read {}", path.display()))?,
    };
    // A byte-order mark overrides the encoding. Editors may end lines with a lone CR, which would not end a comment.
    let (text, _, has_invalid_bytes) = encoding_rs::UTF_8.decode(&bytes);
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let refuse_newer = |text: &str| match ron::from_str(text) {
        Ok(Version { version }) if version > T::VERSION => {
            bail!("{} is version {version}, from a newer game, and is left as it is", path.display())
        }
        _ => Ok(()),
    };
    let unusable = |why: &str| {
        let notice = format!("Your {0} are damaged, and are not used: {0}.ron{why}", T::STEM);
        Ok((T::default(), Some(notice)))
    };
    refuse_newer(&text)?;
    let whole_error = match ron::from_str::<T>(&text) {
        _ if bytes.len() as u64 > MAX_BYTES => return unusable(&format!(" is over {} MiB", MAX_BYTES >> 20)),
        _ if text.trim().is_empty() => return unusable(" is empty"),
        Err(error) => Some(format!(":{}: {}", error.span.start, error.code)),
        Ok(values) => match values.validation_error() {
            None if !has_invalid_bytes || T::OPTIONAL_FIELDS.is_empty() => return Ok((values, None)),
            error => error.map(|error| format!(": {error}")),
        },
    };
    if T::OPTIONAL_FIELDS.is_empty() {
        return unusable(&whole_error.unwrap_or_default());
    }

    let (usable, errors) = valid_fields(&text, T::OPTIONAL_FIELDS, |part| {
        if has_invalid_bytes && part.contains(char::REPLACEMENT_CHARACTER) {
            return Err("this is not valid UTF-8; save the file as UTF-8".into());
        }
        parse::<T>(part).map(drop)
    });
    refuse_newer(&usable)?;
    let mut shown = Vec::from_iter(errors.iter().take(MAX_ERRORS_SHOWN).map(|it| format!(":{}: {}", it.line, it.why)));
    // A missing comma or bracket between two good values is still worth a notice.
    shown.extend(whole_error.filter(|_| errors.is_empty()));
    let mut shown = Vec::from_iter(shown.iter().map(|error| format!("{}.ron{error}", T::STEM)));
    shown.extend((errors.len() > MAX_ERRORS_SHOWN).then(|| format!("and {} more", errors.len() - MAX_ERRORS_SHOWN)));
    let notice = format!("{}\nDefaults are used for those. Your other {} are kept", shown.join("\n"), T::STEM);
    Ok((parse(&usable).unwrap_or_default(), (!shown.is_empty()).then_some(notice)))
}
