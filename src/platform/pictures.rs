//! Writes screenshots and photos as PNG, signed so that they can be told from a pack's textures.

use super::files::{create_folder, read_at_most, write_whole};
use anyhow::{Context, Result};
use std::fs::File;
use std::path::{Path, PathBuf};

/// The keyword and the text of a chunk that follows the header.
const SIGNATURE: [&str; 2] = ["Software", "Ringbreaker"];
const SIGNED_WITHIN_BYTES: u64 = 128;

pub struct Picture {
    pub size: [u32; 2],
    /// Red, green and blue bytes, row by row from the top.
    pub pixels: Vec<u8>,
}

impl Picture {
    pub fn save(&self, path: &Path) -> Result<()> {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.size[0], self.size[1]);
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_compression(png::Compression::Fast);
        encoder.add_text_chunk(SIGNATURE[0].into(), SIGNATURE[1].into())?;
        encoder.write_header()?.write_image_data(&self.pixels)?;
        write_whole(path, &file)
    }

    /// Under the first number that no file in the folder has. Returns its path.
    pub fn save_numbered(&self, folder: &Path) -> Result<PathBuf> {
        create_folder(folder)?;
        let mut paths = (1..u32::MAX).map(|number| folder.join(format!("photo-{number:04}.png")));
        let path = paths.find(|path| path.symlink_metadata().is_err()).context("every number is taken")?;
        self.save(&path).map(|()| path)
    }
}

/// Whether the game wrote it.
pub fn is_screenshot(path: &Path) -> bool {
    let signature = SIGNATURE.join("\0").into_bytes();
    let start = || File::open(path).and_then(|file| read_at_most(file, SIGNED_WITHIN_BYTES));
    // Opening a pipe would wait for ever.
    path.is_file() && start().is_ok_and(|start| start.windows(signature.len()).any(|bytes| bytes == signature))
}
