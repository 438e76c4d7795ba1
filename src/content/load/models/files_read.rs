//! What one load has read, which bounds the reading and decoding that it can cause.

use crate::content::source::AssetPath;
use crate::draw::Texture;
use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

const MAX_READ_BYTES: usize = 256 << 20;
const MAX_TEXTURES: usize = 64;

/// An image's own file; or a model's, with its position there.
pub type ImagePlace = (AssetPath, Option<usize>);

#[derive(Default)]
pub struct FilesRead {
    bytes: usize,
    /// Those of the textures so far, to count them.
    digests: BTreeSet<u64>,
    /// What came of each image, blocky or smooth, so that none is read twice.
    pub images: BTreeMap<(ImagePlace, bool), Result<Arc<Texture>, String>>,
}

impl FilesRead {
    pub fn spend_bytes(&mut self, read: Cow<'static, [u8]>) -> Result<Cow<'static, [u8]>, String> {
        self.bytes += read.len();
        let why = || format!("the files of all models together pass the limit of {} MiB", MAX_READ_BYTES >> 20);
        (self.bytes <= MAX_READ_BYTES).then_some(read).ok_or_else(why)
    }

    /// The same picture in two places counts once.
    pub fn spend_texture(&mut self, digest: u64) -> Result<(), String> {
        if self.digests.len() == MAX_TEXTURES && !self.digests.contains(&digest) {
            return Err(format!("all models together pass the limit of {MAX_TEXTURES} textures"));
        }
        self.digests.insert(digest);
        Ok(())
    }
}
