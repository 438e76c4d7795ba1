//! `check`: faults and warnings, for a person or as JSON.

use super::{packs_of, print};
use crate::content::{Catalog, Diagnostic, Severity};
use anyhow::{Result, ensure};
use std::io::Write;
use std::path::PathBuf;

pub fn check(folders: &[PathBuf]) -> Result<()> {
    let (catalog, warnings) = Catalog::check(&packs_of(folders))?;
    for warning in &warnings {
        writeln!(std::io::stderr(), "{}\n", warning.rendered)?;
    }
    let (prefabs, chunks, scenarios) = (catalog.prefabs.len(), catalog.chunks.len(), catalog.scenarios.len());
    let warnings = match warnings.len() {
        0 => String::new(),
        1 => ", but 1 warning".into(),
        count => format!(", but {count} warnings"),
    };
    print(&format!("no faults in {prefabs} prefabs, {chunks} chunks and {scenarios} scenarios{warnings}\n"))
}

pub fn check_as_json(folders: &[PathBuf]) -> Result<()> {
    let diagnostics: Vec<Diagnostic> =
        Catalog::check(&packs_of(folders)).map_or_else(|faults| faults.0, |(_, warnings)| warnings);
    let errors = diagnostics.iter().filter(|it| it.severity == Severity::Error).count();
    let report =
        serde_json::json!({ "errors": errors, "warnings": diagnostics.len() - errors, "diagnostics": diagnostics });
    print(&format!("{report:#}\n"))?;
    ensure!(errors == 0, "the content has faults");
    Ok(())
}
