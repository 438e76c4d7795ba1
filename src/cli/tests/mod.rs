//! A seeded mutation fuzzer. `scripts/fuzz` runs it for long, and the tests here for a moment.

mod guards;
mod mutate;
mod readers;

use crate::math::Rng;
use guards::{Failure, Limits, run_guarded};
use readers::{READERS, Reader};
use std::collections::BTreeSet;
use std::path::Path;
use std::time::{Duration, Instant};

const LIMITS: Limits = Limits { processor: Duration::from_secs(20), bytes: 1 << 30 };

#[derive(Default)]
struct Tally {
    tried: u64,
    /// Inputs that got past every check.
    accepted: u64,
    failures: BTreeSet<String>,
}

/// Each input is written to `folder` before it is tried, in case it ends the process, and kept if it fails.
fn fuzz(reader: &Reader, seed: u64, folder: &Path, goes_on: impl Fn(&Tally) -> bool) -> Tally {
    let (seeds, mut tally) = ((reader.seeds)(), Tally::default());
    let latest = folder.join(format!("{}-latest", reader.name));
    std::fs::create_dir_all(folder).unwrap();
    while goes_on(&tally) {
        let input = mutate::mutant(&seeds, &mut Rng::new(seed, tally.tried, 0));
        std::fs::write(&latest, &input).unwrap();
        tally.tried += 1;
        match run_guarded(reader.read, input, LIMITS) {
            Ok(accepted) => tally.accepted += u64::from(accepted),
            Err(failure) => {
                let kept = folder.join(format!("{}-{seed}-{}", reader.name, tally.tried));
                std::fs::rename(&latest, &kept).unwrap();
                tally.failures.insert(format!("{failure:?}: {}", kept.display()));
                // Its thread is still there, and still has the processor or the memory.
                if !matches!(failure, Failure::Panic(_)) {
                    break;
                }
            }
        }
    }
    let _ = std::fs::remove_file(latest);
    tally
}

fn folder() -> std::path::PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("target/fuzz")
}

#[test]
fn every_reader_survives_a_few_mutants() {
    for reader in READERS {
        let tally = fuzz(reader, 0, &folder().join("short"), |tally| tally.tried < 30);
        assert!(tally.failures.is_empty(), "{:#?}", tally.failures);
        assert!((1..tally.tried).contains(&tally.accepted), "{} accepted {}", reader.name, tally.accepted);
    }
}

#[test]
#[ignore = "scripts/fuzz runs this"]
fn fuzz_for_long() {
    let setting = |name: &str| std::env::var(name).unwrap_or_else(|_| panic!("{name} is not set; use scripts/fuzz"));
    let (name, names) = (setting("FUZZ_READER"), Vec::from_iter(READERS.iter().map(|reader| reader.name)));
    let reader =
        READERS.iter().find(|reader| reader.name == name).unwrap_or_else(|| panic!("the readers are {names:?}"));
    let (seconds, seed): (u64, u64) = (setting("FUZZ_SECONDS").parse().unwrap(), setting("FUZZ_SEED").parse().unwrap());
    let start = Instant::now();
    let Tally { tried, accepted, failures } = fuzz(reader, seed, &folder(), |_| start.elapsed().as_secs() < seconds);
    println!(
        "{name}, seed {seed}: {tried} inputs in {} s, of which {accepted} were accepted",
        start.elapsed().as_secs()
    );
    assert!(failures.is_empty(), "{failures:#?}");
}

#[test]
fn the_guards_catch_a_panic_a_hang_and_runaway_allocation() {
    use std::sync::atomic::{AtomicBool, Ordering};
    static RELEASED: AtomicBool = AtomicBool::new(false);
    let run = |read| run_guarded(read, vec![7], Limits { bytes: 1 << 20, ..LIMITS });
    assert_eq!(run(|input| input == [7]), Ok(true));
    assert_eq!(run(|input| panic!("at {}", input[0])), Err(Failure::Panic("at 7".into())));
    assert_eq!(run(|_| std::hint::black_box(vec![0u8; 2 << 20]).is_empty()), Err(Failure::Allocation));
    let spin = |_: &[u8]| std::iter::repeat_with(|| RELEASED.load(Ordering::Relaxed)).any(|released| released);
    let outcome = run_guarded(spin, Vec::new(), Limits { processor: Duration::from_millis(20), ..LIMITS });
    RELEASED.store(true, Ordering::Relaxed);
    assert_eq!(outcome, Err(Failure::Hang));
}
