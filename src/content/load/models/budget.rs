//! Bounds the reading and decoding that one load can cause.

use crate::content::source::AssetPath;
use crate::draw::Texture;
use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::Arc;

const MAX_READ_BYTES: usize = 256 << 20;

/// An image's own file; or a model's, with its position there.
pub type ImagePlace = (AssetPath, Option<usize>);

/// What all the files of one load have used so far.
#[derive(Default)]
pub struct Budget {
    bytes: usize,
    pub textures: Vec<Arc<Texture>>,
    /// What came of each image, blocky or smooth, so that none is read twice.
    pub images: BTreeMap<(ImagePlace, bool), Result<Arc<Texture>, String>>,
}

impl Budget {
    pub fn spend_bytes(&mut self, read: Cow<'static, [u8]>) -> Result<Cow<'static, [u8]>, String> {
        self.bytes += read.len();
        let why = || format!("the files of all models together pass the limit of {} MiB", MAX_READ_BYTES >> 20);
        (self.bytes <= MAX_READ_BYTES).then_some(read).ok_or_else(why)
    }
}
