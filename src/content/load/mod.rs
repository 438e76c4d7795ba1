//! Fills a [`Catalog`] from packs: parse, merge, link, read assets, flatten, validate. Any error here stops the load.

mod brackets;
mod default_behaviours;
mod expanded_chunk;
mod explain;
mod explain_edits;
mod flatten;
mod issues;
mod manifests;
mod models;
mod pack_merge;
mod parse;
mod renames;
mod resolved;
mod sounds;
mod tables;
mod tile_box;
mod validate;

pub use manifests::{check_manifests, load_order};
pub use {
    expanded_chunk::*, issues::*, parse::is_readable, resolved::*, sounds::DECODER_THREAD, tables::RawCatalog,
    tile_box::*,
};

use super::source::{DiagnosticList, Faults, MAX_DIAGNOSTICS, Pack, Source, read_packs};
use super::{Catalog, Names, schema::field::Linker};

impl Catalog {
    /// Merges `packs` in order. Each round of validation reports the errors of all files at once.
    pub fn load(packs: &[Pack]) -> Result<Catalog, Faults> {
        read(packs).map(|it| it.catalog)
    }
}

pub struct Loaded {
    pub catalog: Catalog,
    pub raw: RawCatalog,
    pub sources: Vec<Source>,
    /// The warnings that can be found only while merging.
    pub warnings: DiagnosticList,
}

pub fn read(packs: &[Pack]) -> Result<Loaded, Faults> {
    let mut linker = Linker::default();
    let sources = read_packs(packs, &mut linker.errors);
    let files: Vec<_> =
        sources.iter().map(|it| (it.pack, parse::parse(it, &packs[it.pack], &mut linker.errors))).collect();
    // A file that failed to parse would make every use of its ids look like an error too.
    let identities = match (check_manifests(packs), linker.errors.to_result(&sources)) {
        (Err(Faults(first)), Err(Faults(rest))) => {
            Err(Faults(first.into_iter().chain(rest).take(MAX_DIAGNOSTICS).collect()))
        }
        (identities, parsed) => parsed.and(identities),
    }?;
    let (mut catalog, raw) = tables::link(packs, files, &mut linker);
    catalog.packs = identities;
    linker.errors.to_result(&sources)?;
    catalog.models = models::load_models(&mut catalog.prefabs, &raw.prefabs, (packs, &sources), &mut linker).into();
    sounds::load_sounds(&mut catalog.sounds, &raw.sounds, (packs, &sources), &mut linker);
    linker.errors.to_result(&sources)?;

    let mut checker = Checker { sources: &sources, errors: &mut linker.errors };
    flatten::flatten_prefabs(&mut catalog.prefabs, &raw.prefabs, checker.errors);
    default_behaviours::fill_default_behaviours(&mut catalog);
    catalog.names = Names::of(&catalog);
    validate::fields(&catalog, &raw, &mut checker);
    // These expand chunks, which is safe only once their counts have passed.
    checker.errors.to_result(&sources)?;
    validate::budgets(&catalog, &raw, &mut checker);
    checker.errors.to_result(&sources)?;
    // Not before the checks, which find a wave's span by its position in the list as written.
    catalog.sectors.iter_mut().for_each(|sector| sector.waves.sort_by_key(|wave| wave.at));
    Ok(Loaded { catalog, raw, sources, warnings: linker.warnings })
}
