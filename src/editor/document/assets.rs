//! The models and sounds in a pack's folder, and bringing a model in from outside.

use super::files::files_under;
use super::text::quoted;
use crate::content::{Pack, is_asset};
use crate::editor::prelude::*;
use crate::platform::{create_folder, write_whole};
use crate::runner::packs::is_left_out;
use anyhow::{anyhow, bail, ensure};
use std::fs;
use std::path::Component;

/// Where a model from outside the pack is copied to.
const MODELS_FOLDER: &str = "models";

pub fn is_model(path: &Path) -> bool {
    path.extension().is_some_and(|it| it.eq_ignore_ascii_case("glb") || it.eq_ignore_ascii_case("gltf"))
}

/// Those that `ringbreaker pack` would not leave out.
pub fn assets_in(pack: &Path) -> Vec<PathBuf> {
    files_under(pack, is_left_out).into_iter().filter(|path| is_asset(path)).collect()
}

/// The path of `asset` as it is written in the RON `file`. Both start with the pack's folder.
pub fn path_from(file: &Path, asset: &Path) -> String {
    let folder = file.parent().unwrap_or(file);
    let shared = folder.components().zip(asset.components()).take_while(|(a, b)| a == b).count();
    let up = folder.components().skip(shared).map(|_| Component::ParentDir);
    Vec::from_iter(up.chain(asset.components().skip(shared)).map(|it| it.as_os_str().to_string_lossy())).join("/")
}

/// Returns where a model is in the pack. One from outside is copied in, with the files that it names, if it loads.
pub fn import_model(pack: &Path, model: &Path) -> Result<PathBuf> {
    ensure!(is_model(model), "{} is not a model: only .glb and .gltf files are", model.display());
    let real = model.canonicalize().with_context(|| format!("cannot open {}", model.display()))?;
    if let Some(inside) = pack.canonicalize().ok().and_then(|root| real.strip_prefix(root).ok()) {
        return Ok(pack.join(inside));
    }
    let (folder, name) = real.parent().zip(real.file_name()).context("it is not a file")?;
    let text = format!(r#"[Prefab(id: "editor.model", parts: [(model: {})])]"#, quoted(&name.to_string_lossy()));
    let trial = Pack::Files { root: Some(folder.into()), files: vec![(folder.join("model.ron"), text)] };
    Catalog::load(&[Pack::BuiltIn, trial]).map_err(|faults| anyhow!("{}", faults.0[0].message))?;

    let bytes = fs::read(&real)?;
    let mut files = Vec::new();
    for named in files_named_by(&bytes)? {
        // What the model does not use was not checked by the loader.
        let source = folder.join(&named).canonicalize().ok().filter(|it| it.starts_with(folder) && is_asset(it));
        files.extend(source.map(fs::read).transpose()?.map(|bytes| (named, bytes)));
    }
    let is_alone = files.is_empty();
    files.push((name.into(), bytes));
    let (stem, extension) = (real.file_stem().unwrap_or(name).display(), real.extension().unwrap_or_default());
    for nth in 1..1000 {
        let unique = if nth == 1 { stem.to_string() } else { format!("{stem}-{nth}") };
        let home = pack.join(MODELS_FOLDER).join(unique);
        let target = |named: &Path| if is_alone { home.with_added_extension(extension) } else { home.join(named) };
        let is_free = |path: PathBuf, bytes: &[u8]| {
            path.symlink_metadata().is_err() || fs::read(path).is_ok_and(|it| it == bytes)
        };
        if files.iter().all(|(named, bytes)| is_free(target(named), bytes)) {
            for (path, bytes) in files.iter().map(|(named, bytes)| (target(named), bytes)) {
                create_folder(path.parent().unwrap_or(pack))?;
                write_whole(&path, bytes)?;
            }
            return Ok(target(name.as_ref()));
        }
    }
    bail!("the pack has too many models called {stem}")
}

/// Its buffers and textures that are files in its folder, or below that.
fn files_named_by(model: &[u8]) -> Result<Vec<PathBuf>> {
    let json = gltf::Gltf::from_slice_without_validation(model)?.document.into_json();
    let uris = json.buffers.iter().map(|it| &it.uri).chain(json.images.iter().map(|it| &it.uri)).flatten();
    let decoded = |uri: &String| percent_encoding::percent_decode_str(uri).decode_utf8_lossy().replace('\\', "/");
    let paths = uris.filter(|uri| !uri.starts_with("data:")).map(decoded).map(PathBuf::from);
    Ok(paths
        .filter(|it| it.components().all(|step| matches!(step, Component::Normal(_) | Component::CurDir)))
        .collect())
}
