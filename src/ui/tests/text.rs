//! Every key in the sources has a line, every line is used, and its blanks are those that the code fills.

use super::sources::Source;
use crate::content::{Catalog, ChunkId, PrefabId};
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

fn blanks(line: &str) -> impl Iterator<Item = &str> {
    line.split('{').skip(1).filter_map(|piece| Some(piece.split_once('}')?.0))
}

/// `lines` are by key. `controls` are the blanks that any line may have, and `is_other` knows what is not a key.
fn faults(
    sources: &[Source],
    lines: &BTreeMap<&str, &str>,
    controls: &[&str],
    is_other: impl Fn(&str) -> bool,
) -> BTreeSet<String> {
    let families: BTreeSet<&str> = lines.keys().filter_map(|key| Some(key.split_once('.')?.0)).collect();
    let looks_like_key = |literal: &&str| {
        let is_plain = literal.chars().all(|it| it.is_ascii_alphanumeric() || ".-_".contains(it));
        let is_in_family = |(family, name): (&str, &str)| families.contains(family) && !name.is_empty();
        is_plain && literal.split_once('.').is_some_and(is_in_family) && !is_other(literal)
    };
    let own_blanks = |key: &str| Vec::from_iter(lines.get(key).into_iter().flat_map(|line| blanks(line)));
    let mut found = BTreeSet::new();
    for source in sources {
        let mut fault = |what: String| found.insert(format!("{}: {what}", source.path));
        let said = source.calls().flat_map(|call| call.keys).filter(|key| key.contains('.'));
        for key in source.literals().filter(looks_like_key).chain(said).filter(|key| !lines.contains_key(key)) {
            fault(format!("{key} has no line"));
        }
        // A key that is passed about may be filled by any call in its file.
        let loose = source.literals().map(|key| (key, Vec::from_iter(source.fills())));
        let direct = source.calls().filter_map(|call| Some((call.keys, call.fills?)));
        let direct: Vec<_> = direct.filter(|(keys, _)| keys.iter().any(|key| lines.contains_key(key))).collect();
        let each = direct.iter().flat_map(|(keys, fills)| keys.iter().map(|key| (*key, fills.clone())));
        for (key, fills) in each.chain(loose.filter(|(key, _)| lines.contains_key(key))) {
            for blank in own_blanks(key).into_iter().filter(|it| !fills.contains(it) && !controls.contains(it)) {
                fault(format!("nothing fills {{{blank}}} in {key}"));
            }
        }
        for (keys, fills) in &direct {
            for blank in fills.iter().filter(|blank| keys.iter().all(|key| !own_blanks(key).contains(blank))) {
                fault(format!("{} has no {{{blank}}}", keys.join(" or ")));
            }
        }
    }
    let used: BTreeSet<&str> = sources.iter().flat_map(Source::literals).collect();
    found.extend(lines.keys().filter(|key| !used.contains(*key)).map(|key| format!("{key} is never used")));
    found
}

fn is_id_or_file(catalog: &Catalog, literal: &str) -> bool {
    PrefabId::named(catalog, literal).is_some()
        || ChunkId::named(catalog, literal).is_some()
        || [".ron", ".md", ".wgsl", ".json", ".bak"].iter().any(|ending| literal.ends_with(ending))
}

#[test]
fn the_sources_and_the_shipped_text_agree() {
    let sim = crate::sim::tests::shipped("campaign", 1);
    let (catalog, sources) = (sim.catalog(), Source::all_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src")));
    let is_retired = |id: &str| include_str!("../../../prefabs/text/retired.ron").contains(&format!("id: {id:?}"));
    let lines = catalog
        .lines
        .iter()
        .filter(|text| !is_retired(&text.id))
        .map(|text| (text.id.as_str(), text.says.as_str()))
        .collect();
    let controls: Vec<_> =
        crate::runner::control_names::usual_names(catalog, false).names.iter().map(|(slot, _)| *slot).collect();
    let found = faults(&sources, &lines, &controls, |literal| is_id_or_file(catalog, literal));
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn each_kind_of_slip_is_noticed() {
    let code = r#"
        // tr("a.spare") in a comment is no use, and nor is the quote in '"'.
        fn good<'a>() { ('"', tr("a.plain"), tr_with(if x { "a.one" } else { "a.many" }, &[("count", &f("x", 1))])) }
        fn bad() { (tr("b.lost"), ["a.mistyped"], tr("a.bare"), tr_with("a.renamed", &[("total", &n)]), "a.passed") }
    "#;
    let lines = [
        ("a.plain", "Hold {boost}"),
        ("a.one", "One"),
        ("a.many", "{count} of them"),
        ("a.bare", "{count}"),
        ("a.renamed", "{sum}"),
        ("a.passed", "{name}"),
        ("a.spare", "Spare"),
    ];
    let found = faults(&[Source::new("f", code)], &lines.into(), &["boost"], |_| false);
    let wanted = [
        "a.spare is never used",
        "f: a.mistyped has no line",
        "f: a.renamed has no {total}",
        "f: b.lost has no line",
        "f: nothing fills {count} in a.bare",
        "f: nothing fills {name} in a.passed",
        "f: nothing fills {sum} in a.renamed",
    ];
    assert_eq!(Vec::from_iter(found), wanted);
}
