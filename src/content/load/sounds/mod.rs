//! Reads the files that sounds name, and gives each such sound its samples and its length.

mod decode;

pub use decode::DECODER_THREAD;

use crate::content::schema::field::{Definition, Linker, PathStep, RawValue};
use crate::content::schema::{DecodedSound, RawSound, Sound};
use crate::content::source::{AssetPath, DiagnosticList, Pack, Source};
use decode::{SamplesDecoded, decode};
use std::collections::BTreeMap;
use std::sync::Arc;

/// A file counts once for each sound that names it, since the mixer keeps a copy for each.
const MAX_TOTAL_SECONDS: f32 = 1200.0;

#[derive(Default)]
struct Loader {
    spent: SamplesDecoded,
    seconds: f32,
    loaded: BTreeMap<AssetPath, Result<Arc<DecodedSound>, String>>,
}

pub fn load_sounds(
    sounds: &mut [Sound],
    raw_table: &[RawSound],
    (packs, sources): (&[Pack], &[Source]),
    linker: &mut Linker,
) {
    let mut loader = Loader::default();
    for (sound, raw) in sounds.iter_mut().zip(raw_table) {
        let Some(file) = &mut sound.file else { continue };
        let (span, name) = (file.field.0, &linker.files[&file.field]);
        match AssetPath::of_field(span, name, packs, sources).and_then(|path| loader.load(path)) {
            Ok(decoded) => (sound.seconds, file.decoded) = (decoded.seconds(), decoded),
            Err(why) => linker.errors.add(format!("cannot use the sound file `{name}`: {why}"), span),
        }
        if !std::mem::take(&mut sound.layers).is_empty() {
            warn_of_own_layers(raw, sources, &mut linker.warnings);
        }
    }
}

/// A file is meant to replace layers that are inherited, but not those that a definition gives itself.
fn warn_of_own_layers(raw: &RawSound, sources: &[Source], warnings: &mut DiagnosticList) {
    let own = raw.header().name.span.definition(sources);
    if let Some(layers) = raw.locate(&[PathStep::Field("layers")]).filter(|layers| own.contains(*layers)) {
        warnings.add("this sound plays its `file`, and not these `layers`; `file: None` drops the file".into(), layers);
    }
}

impl Loader {
    fn load(&mut self, path: AssetPath) -> Result<Arc<DecodedSound>, String> {
        let read = |path: &AssetPath| decode(&path.read()?, &mut self.spent).map(Arc::new);
        let decoded = self.loaded.entry(path).or_insert_with_key(read).clone()?;
        self.seconds += decoded.seconds();
        let why = || format!("all sounds with a `file` together pass the limit of {MAX_TOTAL_SECONDS} seconds");
        (self.seconds <= MAX_TOTAL_SECONDS).then_some(decoded).ok_or_else(why)
    }
}
