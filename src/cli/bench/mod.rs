//! `bench`: the game's own tick and frame under each load, phase by phase.

mod cases;
mod export;
mod table;
mod timed_session;

use crate::cli::prelude::*;
use cases::{CASES, Case};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use std::io::Write;
use std::process::Stdio;

#[derive(clap::Args)]
pub struct BenchArgs {
    /// Print one JSON object, with a key for each case
    #[arg(long)]
    json: bool,
    /// Run only this case; give it again for more
    #[arg(long, value_name = "CASE", value_parser = case())]
    only: Vec<&'static Case>,
    /// Time this many ticks of each, in place of its own number
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    ticks: Option<u32>,
    /// Then render this many frames of each, or as many as fit in ten seconds; 0 needs no GPU
    #[arg(long, value_name = "N", default_value_t = 30)]
    frames: u32,
    /// For `scripts/compare`: write each case's world into this folder. The files' format can change
    #[arg(long, value_name = "DIR", hide = true)]
    export: Option<PathBuf>,
    #[command(flatten)]
    view: ViewArgs,
}

/// Set for the process that runs one case of several.
const CASE_VARIABLE: &str = "RINGBREAKER_BENCH_CASE";

fn case() -> impl TypedValueParser<Value = &'static Case> {
    PossibleValuesParser::new(CASES.iter().map(|case| case.name)).try_map(|name| Case::named(&name).ok_or("not a case"))
}

pub fn run(args: &BenchArgs) -> Result<()> {
    let mut out = std::io::stdout();
    if let Some(case) = std::env::var(CASE_VARIABLE).ok().and_then(|name| Case::named(&name)) {
        return Ok(writeln!(out, "{}", case.run(&args.view, args.ticks, args.frames, args.export.as_deref())?)?);
    }
    let cases = if args.only.is_empty() { CASES.iter().collect() } else { args.only.clone() };
    // This process draws it, so that it costs the timed one nothing.
    let (bar, mut results) = (super::progress::bar(cases.len() as u64, ""), Map::new());
    bar.enable_steady_tick(std::time::Duration::from_secs(1));
    for case in cases {
        bar.set_message(case.name);
        let result = run_in_child(case)?;
        bar.inc(1);
        if !args.json {
            bar.suspend(|| write!(out, "{}", table::of(case, &result)))?;
        }
        results.insert(case.name.into(), result);
    }
    drop(bar);
    if args.json {
        writeln!(out, "{:#}", Value::Object(results))?;
    }
    Ok(())
}

/// In a process of its own, so that its peak memory is its own.
fn run_in_child(case: &Case) -> Result<Value> {
    let mut command = std::process::Command::new(std::env::current_exe()?);
    command.args(std::env::args_os().skip(1)).env(CASE_VARIABLE, case.name).stderr(Stdio::inherit());
    let output = command.output().with_context(|| format!("cannot start the case `{}`", case.name))?;
    ensure!(output.status.success(), "the case `{}` failed", case.name);
    Ok(serde_json::from_slice(&output.stdout)?)
}
