//! The file that a sound names, and the samples in it.

use super::field::{FileField, FileName, Link, Linker, ValueType};
use std::fmt;
use std::sync::Arc;

/// Linking leaves it without samples, which are read afterwards.
#[derive(Clone, Default)]
pub struct SoundFile {
    pub field: FileField,
    pub decoded: Arc<DecodedSound>,
}

#[derive(Default)]
pub struct DecodedSound {
    /// The mean of the file's channels.
    pub samples: Vec<f32>,
    /// Samples a second.
    pub rate: u32,
    /// Of the file's bytes.
    pub digest: u64,
}

impl DecodedSound {
    pub fn seconds(&self) -> f32 {
        self.samples.len() as f32 / self.rate as f32
    }
}

/// Only what is heard, since a reload compares sounds by this.
impl fmt::Debug for SoundFile {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "SoundFile({:016x})", self.decoded.digest)
    }
}

impl Link<SoundFile> for FileName {
    fn value_type() -> ValueType {
        ValueType::Path
    }

    fn link(&self, linker: &mut Linker) -> SoundFile {
        SoundFile { field: Link::<FileField>::link(self, linker), ..SoundFile::default() }
    }
}
