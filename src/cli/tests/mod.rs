//! Fuzzes every reader with seeded mutations from mutatis. `scripts/fuzz` runs it for long, and the tests here for a moment.

mod guards;
mod mutate;
mod ogmo;
mod pack_readers;
mod readers;

use guards::{Failure, Limits, run_guarded};
use readers::{READERS, Reader};
use std::collections::BTreeSet;
use std::path::Path;
use std::time::{Duration, Instant};

const LIMITS: Limits = Limits { processor: Duration::from_secs(20), bytes: 1 << 30 };

#[derive(Default)]
struct FuzzStats {
    tried: u64,
    /// Inputs that got past every check.
    accepted: u64,
    failures: BTreeSet<String>,
}

/// Each input is written to `folder` before it is tried, in case it ends the process, and kept if it fails.
fn fuzz(reader: &Reader, seed: u64, folder: &Path, should_continue: impl Fn(&FuzzStats) -> bool) -> FuzzStats {
    let (mut corpus, mut stats) = (mutate::Corpus::new((reader.seeds)(), seed), FuzzStats::default());
    let latest = folder.join(format!("{}-latest", reader.name));
    std::fs::create_dir_all(folder).unwrap();
    while should_continue(&stats) {
        let input = corpus.mutant();
        std::fs::write(&latest, &input).unwrap();
        stats.tried += 1;
        match run_guarded(reader.read, input, LIMITS) {
            Ok(accepted) => stats.accepted += u64::from(accepted),
            Err(failure) => {
                let kept = folder.join(format!("{}-{seed}-{}", reader.name, stats.tried));
                std::fs::rename(&latest, &kept).unwrap();
                stats.failures.insert(format!("{failure:?}: {}", kept.display()));
                // Its thread is still there, and still has the processor or the memory.
                if !matches!(failure, Failure::Panic(_)) {
                    break;
                }
            }
        }
    }
    let _ = std::fs::remove_file(latest);
    stats
}

fn folder() -> std::path::PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("target/fuzz")
}

#[test]
fn every_reader_survives_a_few_mutants() {
    for reader in READERS {
        let stats = fuzz(reader, 0, &folder().join("short"), |stats| stats.tried < 30);
        assert!(stats.failures.is_empty(), "{:#?}", stats.failures);
        assert!((1..stats.tried).contains(&stats.accepted), "{} accepted {}", reader.name, stats.accepted);
    }
}

#[test]
fn a_planted_panic_is_found_and_its_input_is_kept() {
    #[derive(serde::Deserialize)]
    struct Sample {
        counts: Vec<u32>,
    }
    let read =
        |input: &[u8]| ron::de::from_bytes::<Sample>(input).is_ok_and(|it| it.counts.iter().all(|n| 100 / n > 0));
    let reader = Reader { name: "planted", seeds: || vec![b"(counts: [4, 5])".into()], read };
    let folder = tempfile::tempdir().unwrap();
    let stats = fuzz(&reader, 0, folder.path(), |stats| stats.failures.is_empty() && stats.tried < 1000);
    assert!(stats.failures.first().is_some_and(|it| it.contains("divide by zero")), "{:?}", stats.failures);
    let kept = std::fs::read(folder.path().join(format!("planted-0-{}", stats.tried))).unwrap();
    assert!(matches!(run_guarded(read, kept, LIMITS), Err(Failure::Panic(_))));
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
    let FuzzStats { tried, accepted, failures } =
        fuzz(reader, seed, &folder(), |_| start.elapsed().as_secs() < seconds);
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
