//! What the three peers share: reading what `ringbreaker bench` exported, and timing.

use anyhow::{Context, Result};
use serde::de::DeserializeOwned;
use std::path::PathBuf;
use std::time::Instant;

/// The first argument: the folder of one exported case.
pub fn folder() -> Result<PathBuf> {
    Ok(std::env::args_os().nth(1).context("give the folder of a case that `ringbreaker bench` exported")?.into())
}

pub fn read<T: DeserializeOwned>(file: &str) -> Result<T> {
    let path = folder()?.join(file);
    let bytes = std::fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?;
    Ok(serde_json::from_slice(&bytes)?)
}

#[derive(Default)]
pub struct Stopwatch {
    microseconds: f64,
    laps: u32,
}

impl Stopwatch {
    pub fn time(&mut self, work: impl FnOnce()) {
        let start = Instant::now();
        work();
        self.microseconds += start.elapsed().as_secs_f64() * 1e6;
        self.laps += 1;
    }

    pub fn mean_microseconds(&self) -> f64 {
        self.microseconds / f64::from(self.laps)
    }
}
