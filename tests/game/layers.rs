//! Holds the rules of `docs/architecture.md` about what each module may use.

use std::fs;
use std::path::{Path, PathBuf};

/// A module, the modules of ours that it may use, and what else it may never name.
const LAYERS: &[(&str, &str, &[&str])] = &[
    ("math", "", &["hecs", "wgpu", "rapier3d"]),
    ("draw", "", &["hecs", "wgpu", "rapier3d"]),
    ("content", "math", &["hecs", "wgpu", "ron::Value"]),
    ("sim", "math content", &["wgpu", "winit", "std::time", "std::fs", "std::thread", "HashMap", "HashSet"]),
    ("autopilot", "math content sim", &["&mut Sim", "hecs", "std::time"]),
    ("build_tools", "math content sim", &["&mut Sim", "hecs", "std::fs"]),
    ("view", "math content draw sim build_tools", &["&mut Sim", "hecs", "wgpu"]),
    ("render", "draw", &["hecs", "winit"]),
    ("audio", "math content sim", &["&mut Sim", "hecs", "wgpu", "winit"]),
    ("ui", "math content sim build_tools view", &["&mut Sim", "hecs", "wgpu", "winit"]),
    ("editor", "math content sim view ui", &["&mut Sim", "hecs", "wgpu", "winit"]),
    ("platform", "", &["hecs", "wgpu"]),
    ("xr", "math draw view render platform", &["Sim", "hecs", "winit"]),
    ("schedule", "sim view render", &["hecs", "winit"]),
    (
        "app",
        "math content draw sim autopilot build_tools view render audio ui editor platform xr schedule",
        &["hecs", "rapier3d"],
    ),
];

fn files_under(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| files_under(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.to_owned()],
    }
}

fn is_only_for_tests(path: &Path) -> bool {
    let declared = format!("#[cfg(test)]\nmod {};", path.file_stem().unwrap().display());
    fs::read_to_string(path.with_file_name("mod.rs")).is_ok_and(|parent| parent.contains(&declared))
}

fn breaches(module: &str, source: &str) -> Vec<String> {
    let Some((_, may_use, never)) = LAYERS.iter().find(|(name, ..)| *name == module) else {
        return vec![format!("`{module}` has no row in LAYERS")];
    };
    let lines = source.lines().map(|line| line.split("//").next().unwrap_or_default());
    let code = lines.collect::<Vec<_>>().join("\n");
    let used =
        code.split("crate::").skip(1).map(|rest| rest.split(|c: char| !c.is_alphanumeric()).next().unwrap_or_default());
    let modules = used.filter(|used| *used != module && !may_use.split_whitespace().any(|allowed| allowed == *used));
    modules
        .chain(never.iter().copied().filter(|word| code.contains(word)))
        .map(|used| format!("`{module}` uses `{used}`"))
        .collect()
}

#[test]
fn no_module_uses_what_it_must_not() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut found = Vec::new();
    for path in files_under(&source).iter().filter(|path| path.extension().is_some_and(|it| it == "rs")) {
        let inner = path.strip_prefix(&source).unwrap().with_extension("");
        let names: Vec<&str> = inner.iter().filter_map(|name| name.to_str()).collect();
        if !names.iter().any(|name| ["tests", "lib", "main"].contains(name)) && !is_only_for_tests(path) {
            found.extend(
                breaches(names[0], &fs::read_to_string(path).unwrap())
                    .into_iter()
                    .map(|it| format!("{}: {it}", inner.display())),
            );
        }
    }
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn the_headset_keeps_its_unsafe_code_in_one_file() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut files = [files_under(&source.join("xr")), files_under(&source.join("game/xr"))].concat();
    files.retain(|path| fs::read_to_string(path).unwrap().contains("unsafe"));
    assert_eq!(files, [source.join("xr/interop.rs")]);
}

#[test]
fn a_breach_is_noticed() {
    assert_eq!(breaches("render", "use crate::draw::Eye; use crate::sim::Sim; // winit"), ["`render` uses `sim`"]);
    assert_eq!(breaches("view", "fn cheat(sim: &mut Sim) {}"), ["`view` uses `&mut Sim`"]);
    assert_eq!(breaches("view", "use crate::{render, sim};").len(), 1);
}
