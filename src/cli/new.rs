//! `new`: writes a small, working pack.

use super::pack_io::{in_folder, print};
use super::prelude::*;
use crate::content::{FOLDERS, MANIFEST, PackName, as_argument};

pub const STARTER: [(&str, &str); 4] = [
    ("prefabs/towers.ron", include_str!("starter/prefabs/towers.ron")),
    ("prefabs/factory.ron", include_str!("starter/prefabs/factory.ron")),
    ("chunks/harbour.ron", include_str!("starter/chunks/harbour.ron")),
    ("chunks/scenario.ron", include_str!("starter/chunks/scenario.ron")),
];

const STARTER_MANIFEST: &str = include_str!("starter/pack.ron");

const PUBLISHED: [&str; 3] = [FOLDERS[0], FOLDERS[1], MANIFEST];

pub fn new_pack(folder: &Path) -> Result<()> {
    if let Some(taken) = PUBLISHED.iter().find(|name| folder.join(name).symlink_metadata().is_ok()) {
        bail!("{} has `{taken}` in it already, and nothing is ever overwritten; choose another name", folder.display());
    }
    in_folder(folder, || write_starter(folder).with_context(|| format!("cannot write the pack {}", folder.display())))?;
    let pack = as_argument(folder);
    print(&format!(
        "Wrote the pack {pack}:
  pack.ron               its name, author and version
  prefabs/towers.ron     a tower
  prefabs/factory.ron    a resource, and a building that makes it
  chunks/harbour.ron     a district with both in it
  chunks/scenario.ron    a game that starts there

Play it, and change those files while it runs:
  ringbreaker play --content {pack} --scenario harbour
Look for slips:
  ringbreaker check {pack}
Make one file of it, to share:
  ringbreaker pack {pack} --out my-pack.zip
See what else there is to use, and every field:
  ringbreaker list
  ringbreaker reference
"
    ))
}

/// The files are written to a hidden folder and then moved, so that a failure leaves nothing in the way of a retry.
fn write_starter(folder: &Path) -> std::io::Result<()> {
    let temporary = tempfile::tempdir_in(folder)?;
    FOLDERS.iter().try_for_each(|name| fs::create_dir(temporary.path().join(name)))?;
    STARTER.iter().try_for_each(|(path, text)| fs::write(temporary.path().join(path), text))?;
    fs::write(temporary.path().join(MANIFEST), manifest_for(folder))?;
    for (nth, name) in PUBLISHED.iter().enumerate() {
        let undo = || PUBLISHED[..nth].iter().for_each(|done| _ = fs::remove_dir_all(folder.join(done)));
        fs::rename(temporary.path().join(name), folder.join(name)).inspect_err(|_| undo())?;
    }
    Ok(())
}

/// The pack is named after its folder, if that will do as a name.
fn manifest_for(folder: &Path) -> String {
    let name = Pack::Folder(folder.into()).name().and_then(|name| PackName::try_from(name).ok());
    let name = name.map_or("my-pack".into(), |name| name.0.replace('\\', "\\\\").replace('"', "\\\""));
    STARTER_MANIFEST.replace("GAME_VERSION", env!("CARGO_PKG_VERSION")).replace("PACK_NAME", &name)
}
