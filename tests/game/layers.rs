//! Holds the rules of `docs/architecture.md`: what each module may use, and that there are no import cycles.

mod imports;

use imports::{Crate, Target};
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// Each layer in order: its modules, the modules that they may use, and what else they may never name.
///
/// `*` is every module of an earlier row. A ban is `&mut Type`, or consecutive segments of a path into another crate.
const LAYERS: &[(&str, &str, &[&str])] = &[
    ("math draw", "", &["hecs", "wgpu", "rapier3d"]),
    ("platform", "", &["hecs", "wgpu"]),
    ("content", "math draw", &["hecs", "wgpu", "ron::Value"]),
    ("render", "math draw", &["hecs", "winit"]),
    ("sim", "math content", &["wgpu", "winit", "std::time", "std::fs", "std::thread", "HashMap", "HashSet"]),
    ("autopilot", "math content sim", &["&mut Sim", "hecs", "std::time"]),
    ("build_tools", "math content sim", &["&mut Sim", "hecs", "std::fs"]),
    ("audio", "math content sim", &["&mut Sim", "hecs", "wgpu", "winit"]),
    ("view", "math content draw sim build_tools", VIEW_BANS),
    ("ui", "math content sim build_tools view", &["&mut Sim", "hecs", "wgpu", "winit"]),
    ("xr", "math draw view render platform", &["hecs", "winit"]),
    ("schedule", "sim view render", &["hecs", "winit"]),
    ("runner", "*", &["hecs", "rapier3d", "winit"]),
    ("desktop", "*", &["hecs", "rapier3d"]),
    ("game", "*", &["hecs", "rapier3d"]),
    ("editor", "math draw platform content render sim build_tools audio view ui schedule runner desktop", EDITOR_BANS),
    ("cli", "*", &["hecs", "rapier3d"]),
];

/// hecs would lend a column mutably even from `&Sim`.
const VIEW_BANS: &[&str] = &["&mut Sim", "&mut Tug", "&mut Leviathan", "&mut Moving", "&mut Renderable", "wgpu"];

const EDITOR_BANS: &[&str] = &["&mut Sim", "hecs", "rapier3d", "wgpu"];

/// Further bans, for a part of a layer.
const INNER_BANS: &[(&str, &str)] = &[("editor::document", "winit"), ("editor::panels", "winit")];

fn show(target: &Target) -> String {
    match target {
        Target::Module(module) => format!("{}::*", module.join("::")),
        Target::Item(module, name) => format!("{}::{name}", module.join("::")),
        Target::External(path) => path.join("::"),
    }
}

fn layer_violations(parsed: &Crate) -> Vec<String> {
    let has = |names: &str, name: &str| names.split(' ').any(|it| it == name);
    let row_of = |top: &str| LAYERS.iter().position(|(names, ..)| has(names, top));
    let mut found = Vec::new();
    for (name, module) in parsed.modules.iter().filter(|(name, _)| !name.is_empty()) {
        let (top, shown) = (&name[0], name.join("::"));
        let Some(row) = row_of(top) else {
            found.push(format!("{shown} has no row in LAYERS"));
            continue;
        };
        let (_, may_use, bans) = LAYERS[row];
        let inner_bans = INNER_BANS.iter().filter(|(part, _)| shown.starts_with(part)).map(|(_, ban)| *ban);
        let bans = Vec::from_iter(bans.iter().copied().chain(inner_bans));
        let is_allowed = |target: &Target| match target {
            Target::Module(other) | Target::Item(other, _) => other.first().is_some_and(|other| {
                other == top || (row_of(other) < Some(row) && (may_use == "*" || has(may_use, other)))
            }),
            Target::External(_) => {
                !bans.iter().any(|ban| format!("::{}::", show(target)).contains(&format!("::{ban}::")))
            }
        };
        let imports = parsed.dependencies(name).into_iter().filter(|it| !is_allowed(it)).map(|it| show(&it));
        let borrows = module.mutably_borrowed.iter().map(|it| format!("&mut {it}")).filter(|it| bans.contains(&&**it));
        found.extend(imports.chain(borrows).map(|what| format!("{shown} uses {what}")));
    }
    found
}

/// Among the children of each module, and its own file, no two may depend on each other, directly or through others.
/// Returns one import for each edge that lies on a cycle.
fn cycles(parsed: &Crate) -> Vec<String> {
    let mut edges = BTreeMap::new();
    for name in parsed.modules.keys() {
        for target in parsed.dependencies(name) {
            let (Target::Module(other) | Target::Item(other, _)) = &target else { continue };
            let shared = name.iter().zip(other).take_while(|(a, b)| a == b).count();
            let [from, to] = [name, other].map(|it| it[..it.len().min(shared + 1)].to_vec());
            // A module's own file is a node among its children, apart from the node of the whole among its siblings.
            edges.entry((shared, from, to)).or_insert_with(|| format!("{} uses {}", name.join("::"), show(&target)));
        }
    }
    let is_on_cycle = |(depth, from, to): &(usize, Vec<String>, Vec<String>)| {
        let (mut seen, mut open) = (BTreeSet::new(), vec![to]);
        while let Some(node) = open.pop() {
            let next = edges.keys().filter(|edge| edge.0 == *depth && edge.1 == *node).map(|edge| &edge.2);
            open.extend(next.filter(|next| seen.insert(*next)));
        }
        from != to && seen.contains(from)
    };
    edges.iter().filter(|(edge, _)| is_on_cycle(edge)).map(|(_, import)| import.clone()).collect()
}

fn the_game() -> Crate {
    Crate::parse(&|path| std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(path)).ok())
}

#[test]
fn no_module_uses_what_it_must_not() {
    let found = layer_violations(&the_game());
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn there_are_no_import_cycles() {
    let found = cycles(&the_game());
    assert!(found.is_empty(), "these imports are on cycles: {found:#?}");
}

#[test]
fn the_headset_keeps_its_unsafe_code_in_one_file() {
    let is_headsets = |name: &[String]| name.iter().any(|it| it == "xr" || it == "headset");
    let unsafe_modules = the_game().modules.into_iter().filter(|(name, module)| is_headsets(name) && module.has_unsafe);
    assert_eq!(Vec::from_iter(unsafe_modules.map(|(name, _)| name.join("::"))), ["xr::interop"]);
}

/// A crate of one file.
fn made_up(source: &str) -> Crate {
    Crate::parse(&|_| Some(source.into()))
}

#[test]
fn a_violation_is_found_however_it_is_written() {
    let sim = "mod sim { pub use hecs::World; pub use state::Sim; mod state { pub struct Sim; } }";
    for (source, wanted) in [
        ("mod render { use crate::{draw, sim::{self, Sim as S}}; }", "render uses sim::state::Sim"),
        ("mod render { fn f() { super::sim::Sim::new(); } }", "render uses sim::state::Sim"),
        (r#"mod render { fn f() { format!("{}", crate::sim::Sim::NAME); } }"#, "render uses sim::state::Sim"),
        ("mod render { pub use crate::sim::*; }", "render uses sim::*"),
        ("mod ui { use crate::sim::World; }", "ui uses hecs::World"),
        ("mod autopilot { use std::{fmt, time::Instant}; }", "autopilot uses std::time::Instant"),
        ("mod view { fn f<'a>(_: &'a mut crate::sim::Sim) {} }", "view uses &mut Sim"),
        ("mod view { impl crate::sim::Sim { fn f(&mut self) {} } }", "view uses &mut Sim"),
        ("mod game { pub struct Game; } mod editor { use crate::game::Game; }", "editor uses game::Game"),
        ("mod cli { pub fn f() {} } mod runner { fn g() { crate::cli::f() } }", "runner uses cli::f"),
        ("mod extra {}", "extra has no row in LAYERS"),
    ] {
        assert_eq!(layer_violations(&made_up(&format!("{sim} mod draw {{}} {source}"))), [wanted], "{source}");
    }
}

#[test]
fn comments_strings_and_tests_are_not_imports() {
    let source = r#"mod sim { pub struct Sim; } mod render {
        /// Never `crate::sim::Sim`.
        const WHY: &str = "winit::Window";
        #[cfg(test)] use crate::sim::Sim;
        #[cfg(test)] mod tests { use hecs::World; }
        impl Gpu { #[cfg(test)] fn f(_: winit::Window) {} }
    }"#;
    assert_eq!(layer_violations(&made_up(source)), [""; 0]);
}

#[test]
fn a_cycle_is_found_at_any_depth_and_through_re_exports() {
    let through_three = "mod top { pub use a::*; pub use c::C;
        mod a { pub use deep::A; mod deep { pub struct A(super::super::b::B); } }
        mod b { use super::*; pub struct B(C); }
        mod c { pub struct C(crate::top::A); }
        mod outside { use super::A; }
    }";
    let wanted = ["top::a::deep uses top::b::B", "top::b uses top::c::C", "top::c uses top::a::deep::A"];
    assert_eq!(cycles(&made_up(through_three)), wanted);
    let with_parent = "mod top { pub struct Top; fn f() { child::run() } mod child { pub fn run(_: super::Top) {} } }";
    assert_eq!(cycles(&made_up(with_parent)), ["top uses top::child::run", "top::child uses top::Top"]);
}

#[test]
fn a_parent_that_only_re_exports_its_child_makes_no_cycle() {
    let source = "mod top { pub use run::run; pub struct Top; mod run { pub fn run(_: super::Top) {} } }";
    assert_eq!(cycles(&made_up(source)), [""; 0]);
}
