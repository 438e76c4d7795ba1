//! What a file is, by its name.

use std::path::Path;

/// The folders of a pack that hold its definitions.
pub const FOLDERS: [&str; 2] = ["prefabs", "chunks"];

/// The optional file at a pack's root that describes the pack.
pub const MANIFEST: &str = "pack.ron";

/// In any case.
pub fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|extension| extensions.iter().any(|known| extension.eq_ignore_ascii_case(known)))
}

pub fn is_ron(path: &Path) -> bool {
    has_extension(path, &["ron"])
}

pub fn is_zip(path: &Path) -> bool {
    has_extension(path, &["zip"])
}

/// Models, their buffers and textures, and sounds.
pub fn is_asset(path: &Path) -> bool {
    has_extension(path, &["glb", "gltf", "bin", "png", "jpg", "jpeg", "ogg", "wav", "flac"])
}

pub fn is_manifest(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.eq_ignore_ascii_case(MANIFEST))
}

/// Hidden, lock and autosave files. Backups such as `a.ron~` already fail on their extension.
pub fn is_editor_junk(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name == "__MACOSX" || name.to_string_lossy().starts_with(['.', '#', '~']))
}

/// Copies that editors, version control and `convert` leave.
pub fn is_backup(path: &Path) -> bool {
    has_extension(path, &["bak", "backup", "old", "orig", "rej", "save", "swo", "swp", "tmp", "unsaved"])
        || path.to_string_lossy().ends_with('~')
}

/// Cargo's output is huge, and changes all through a build.
fn is_build_output(folder: &Path) -> bool {
    folder.join("CACHEDIR.TAG").exists() || folder.ends_with("target") && folder.with_file_name("Cargo.toml").exists()
}

/// A file or a folder that is no part of a pack, and is not looked into.
pub fn is_litter(path: &Path) -> bool {
    is_editor_junk(path) || is_build_output(path)
}
