//! `check`: errors and warnings, for a person or as JSON.

use super::pack_io::print;
use super::prelude::*;
use crate::content::{Diagnostic, Severity, unread_files};
use crate::runner::packs::packs_of;
use std::io::{Write, stderr};

pub fn check(folders: &[PathBuf]) -> Result<()> {
    let packs = packs_of(folders);
    let show = |warnings: &[Diagnostic]| warnings.iter().try_for_each(|it| writeln!(stderr(), "{}\n", it.rendered));
    // A file that is not read is often the cause of an error.
    let (catalog, mut warnings) = Catalog::check(&packs).inspect_err(|_| _ = show(&unread_files(&packs)))?;
    // Those in built-in files follow from those in the packs, which come last so that they stay on the screen.
    warnings.sort_by_key(|it| folders.iter().any(|folder| Path::new(&it.path).starts_with(folder)));
    show(&warnings)?;
    let (prefabs, chunks, scenarios) = (catalog.prefabs.len(), catalog.chunks.len(), catalog.scenarios.len());
    let warnings = match warnings.len() {
        0 => String::new(),
        1 => ", but 1 warning".into(),
        count => format!(", but {count} warnings"),
    };
    print(&format!("no faults in {prefabs} prefabs, {chunks} chunks and {scenarios} scenarios{warnings}\n"))
}

pub fn check_as_json(folders: &[PathBuf]) -> Result<()> {
    let packs = packs_of(folders);
    let diagnostics: Vec<Diagnostic> = Catalog::check(&packs)
        .map_or_else(|faults| [faults.0, unread_files(&packs)].concat(), |(_, warnings)| warnings);
    let errors = diagnostics.iter().filter(|it| it.severity == Severity::Error).count();
    let report =
        serde_json::json!({ "errors": errors, "warnings": diagnostics.len() - errors, "diagnostics": diagnostics });
    print(&format!("{report:#}\n"))?;
    ensure!(errors == 0, "the content has faults");
    Ok(())
}
