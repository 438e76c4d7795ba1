//! `pack`: checks a pack, and writes it as one zip file.

use super::check::check;
use super::output_checks::{ZIP_COMMENT, check_pack};
use super::pack_io::print;
use super::prelude::*;
use crate::content::*;
use crate::runner::packs::{in_load_order, is_left_out};
use std::collections::BTreeMap;
use std::io::{Cursor, Write};
use std::sync::Arc;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, DateTime, System, ZipWriter};

/// A file whose name starts with one of these is for people, and goes along.
const DOCUMENTS: [&str; 6] = ["readme", "license", "licence", "copying", "credits", "changelog"];

/// From each file's name in the zip to where it is.
type Files = BTreeMap<String, PathBuf>;

/// `dependencies` are loaded for the check, and are not written.
pub fn pack(root: &Path, dependencies: &[PathBuf], out: &Path) -> Result<()> {
    ensure!(!root.is_file(), "{} is a file; `pack` takes the folder of a pack", root.display());
    check_pack(out, dependencies)?;
    check(&[dependencies, &[root.to_owned()]].concat())?;
    let failure = || format!("cannot pack {}, so nothing was written", root.display());
    let files = files_of(root).with_context(failure)?;
    let bytes: Arc<[u8]> = zip_of(&files).with_context(failure)?.into();

    let zipped = Pack::Zip(Arc::new(ZipPack::from_bytes(out, bytes.clone())));
    let packs = [Pack::BuiltIn].into_iter().chain(dependencies.iter().map(|path| Pack::at(path))).chain([zipped]);
    let advice = "it does not load as a zip, which leaves out hidden files, linked folders and screenshots";
    Catalog::load(&in_load_order(packs.collect())).context(advice).with_context(failure)?;
    write_whole(out, &bytes)?;

    let count = if files.len() == 1 { "1 file".into() } else { format!("{} files", files.len()) };
    print(&format!("Wrote {}: {count}, {} KiB\n", as_argument(out), bytes.len().div_ceil(1024)))?;
    if !files.keys().any(|name| is_manifest(Path::new(name))) {
        print(&format!("It has no {MANIFEST}, so players will see no author, version or description\n"))?;
    }
    Ok(())
}

/// What the game reads, and the documents. The sources of models and sounds stay behind.
fn files_of(root: &Path) -> Result<Files> {
    let real_root = root.canonicalize()?;
    let (mut paths, mut folders, mut entries) = (pack_files(root)?, vec![root.to_owned()], 0);
    while let Some(folder) = folders.pop() {
        for entry in fs::read_dir(&folder).with_context(|| format!("cannot read {}", folder.display()))? {
            let (kind, path) = entry.and_then(|entry| Ok((entry.file_type()?, entry.path())))?;
            entries += 1;
            ensure!(entries <= MAX_ZIP_ENTRIES, "it is over the limit of {MAX_ZIP_ENTRIES} files and folders");
            let is_inside = || path.canonicalize().is_ok_and(|real| real.starts_with(&real_root));
            let is_usable = || path.metadata().is_ok_and(|it| it.is_file() && it.len() <= MAX_FILE_BYTES);
            match () {
                _ if is_left_out(&path) => {}
                _ if kind.is_dir() => folders.push(path),
                _ if is_shipped(&path, folder == root) && is_inside() && is_usable() => paths.push(path),
                _ => {}
            }
        }
    }
    let named = |path: PathBuf| {
        let steps: Option<Vec<_>> = path.strip_prefix(root)?.iter().map(|step| step.to_str()).collect();
        let steps = steps.filter(|steps| !steps.iter().any(|step| step.contains('\\')));
        let why = || format!("{} has a backslash in its name, or a name that is not Unicode", path.display());
        Ok((steps.with_context(why)?.join("/"), path.clone()))
    };
    paths.into_iter().map(named).collect()
}

fn is_shipped(path: &Path, is_at_root: bool) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    is_asset(path) || is_at_root && is_manifest(path) || DOCUMENTS.iter().any(|start| name.starts_with(start))
}

/// Times, permissions and the system are fixed, so the same files always give the same bytes.
fn zip_of(files: &Files) -> Result<Vec<u8>> {
    let size: u64 = files.values().flat_map(|path| path.metadata()).map(|file| file.len()).sum();
    ensure!(size <= MAX_ZIP_BYTES, "its files are over the limit of {} MiB", MAX_ZIP_BYTES >> 20);
    let options = SimpleFileOptions::default()
        .compression_method(CompressionMethod::Deflated)
        .last_modified_time(DateTime::default())
        .system(System::Unix);
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    zip.set_comment(ZIP_COMMENT)?;
    for folder in FOLDERS {
        zip.add_directory(folder, options.unix_permissions(0o755))?;
    }
    for (name, path) in files {
        zip.start_file(name, options.unix_permissions(0o644))?;
        zip.write_all(&fs::read(path).with_context(|| format!("cannot read {}", path.display()))?)?;
    }
    Ok(zip.finish()?.into_inner())
}
