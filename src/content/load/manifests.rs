//! Reads the packs' manifests, puts the packs in the order that their dependencies set, and explains what is not met.

use super::parse::{is_text, read};
use crate::content::manifest::{Dependency, Manifest, PackIdentity, Requirement, Version};
use crate::content::source::{syntax::*, *};
use std::collections::BTreeMap;

const MAX_DEPENDENCIES: usize = 64;
const EXAMPLE: &str = "Pack(name: \"My pack\", version: \"1.0\")";

impl Pack {
    /// `None` if it has none. A zip file that is refused is a fault too.
    pub fn manifest(&self) -> Result<Option<Manifest>, Faults> {
        let mut errors = DiagnosticList::default();
        if let Pack::Zip(zip) = self {
            report_if_refused(zip, &mut errors);
        }
        let source = read_manifest(0, self, &mut errors);
        let manifest = source.as_ref().and_then(|source| parse(source, self, &mut errors));
        errors.to_result(source.as_slice()).map(|()| manifest)
    }
}

fn parse(source: &Source, pack: &Pack, errors: &mut DiagnosticList) -> Option<Manifest> {
    let text = &*source.text;
    match tokens(text).next().map(|token| &text[token]) {
        None if unclosed_comment(text).is_none() => {
            errors.add_for_path(&source.path, format_args!("the file is empty; it should hold {EXAMPLE}"));
        }
        Some(bracket @ ("[" | "{")) => {
            let advice = "definitions go under `prefabs` or `chunks`";
            errors.add(format!("{MANIFEST} describes the pack, as in {EXAMPLE}; {advice}"), Span::of(bracket));
        }
        _ if is_text(source, pack, errors) => {
            let manifest: Manifest = read(text, errors).ok()?;
            if manifest.dependencies.len() <= MAX_DEPENDENCIES {
                return Some(manifest);
            }
            errors.add(format!("the limit is {MAX_DEPENDENCIES} dependencies"), span_of(text, "dependencies"));
        }
        _ => {}
    }
    None
}

fn span_of(text: &str, name: &str) -> Span {
    Span::of(field(text, name).unwrap_or(&text[..0]))
}

/// A folder or a zip file, as its manifest describes it.
struct Described {
    identity: PackIdentity,
    /// With the position of its text in `sources`.
    manifest: Option<(Manifest, usize)>,
}

/// The manifests of some packs, which are named by their positions.
struct Manifests {
    packs: Vec<Option<Described>>,
    by_name: BTreeMap<String, usize>,
    sources: Vec<Source>,
    errors: DiagnosticList,
}

impl Manifests {
    fn read(packs: &[Pack]) -> Manifests {
        let (mut sources, mut errors) = (Vec::new(), DiagnosticList::default());
        let describe = |(nth, pack): (usize, &Pack)| {
            let name = pack.path().and(pack.name())?;
            let manifest = read_manifest(nth, pack, &mut errors).and_then(|source| {
                let manifest = parse(&source, pack, &mut errors);
                sources.push(source);
                Some((manifest?, sources.len() - 1))
            });
            Some(Described { identity: PackIdentity::new(&name, manifest.as_ref().map(|it| &it.0)), manifest })
        };
        let packs = Vec::from_iter(packs.iter().enumerate().map(describe));
        let named = packs.iter().enumerate().filter_map(|(nth, it)| Some((it.as_ref()?.identity.name.clone(), nth)));
        Manifests { by_name: named.collect(), packs, sources, errors }
    }

    fn manifest(&self, pack: usize) -> Option<(&Manifest, &str)> {
        let (manifest, source) = self.packs[pack].as_ref()?.manifest.as_ref()?;
        Some((manifest, &self.sources[*source].text))
    }

    fn dependencies(&self, pack: usize) -> &[Dependency] {
        self.manifest(pack).map_or(&[], |(manifest, _)| &manifest.dependencies)
    }

    /// The spans of a pack's dependencies.
    fn dependency_spans(&self, pack: usize) -> Vec<Span> {
        let list = self.manifest(pack).and_then(|(_, text)| field(text, "dependencies")).unwrap_or_default();
        items(list).into_iter().map(|item| Span::of(&list[item])).collect()
    }

    fn name(&self, pack: usize) -> &str {
        self.packs[pack].as_ref().map_or("", |it| &it.identity.name)
    }

    /// A depth-first search, so a dependency moves up to just before the first pack that needs it.
    fn order(&mut self) -> Vec<usize> {
        let (mut order, mut is_seen) = (Vec::new(), vec![false; self.packs.len()]);
        for first in 0..self.packs.len() {
            // Each with the number of its dependencies that have been followed.
            let mut path = Vec::from_iter((!std::mem::replace(&mut is_seen[first], true)).then_some((first, 0)));
            while let Some((pack, followed)) = path.pop() {
                let Some(dependency) = self.dependencies(pack).get(followed) else {
                    order.push(pack);
                    continue;
                };
                path.push((pack, followed + 1));
                let Some(&needed) = self.by_name.get(&dependency.name.0) else { continue };
                if !std::mem::replace(&mut is_seen[needed], true) {
                    path.push((needed, 0));
                } else if let Some(start) = path.iter().position(|(pack, _)| *pack == needed) {
                    let circle = path[start..].iter().map(|(pack, _)| *pack).chain([needed]);
                    let names = Vec::from_iter(circle.map(|pack| self.name(pack))).join(" -> ");
                    let message = format!("`dependencies` go round in a circle, so no pack can come first: {names}");
                    let span = self.dependency_spans(pack).get(followed).copied().unwrap_or_default();
                    self.errors.add(message, span);
                }
            }
        }
        order
    }

    /// What a pack asks for and does not get.
    fn unmet(&self, pack: usize) -> Vec<(String, Span)> {
        let Some((manifest, text)) = self.manifest(pack) else { return Vec::new() };
        let (own, game) = (self.name(pack), Version::of_game());
        let mut unmet = Vec::new();
        if let Some(wanted) = manifest.game_version.as_ref().filter(|wanted| !wanted.allows(&game)) {
            let message = format!("`{own}` needs {} of the game, and this is {game}", in_words(wanted));
            unmet.push((message, span_of(text, "game_version")));
        }
        if let Some((_, other)) = self.by_name.get(own).filter(|it| **it != pack).and_then(|it| self.manifest(*it)) {
            let other = Span::of(other).source(&self.sources).map_or("", |source| &source.path);
            let message = format!("{other} has the name `{own}` too; use only one copy of a pack, or rename one");
            unmet.push((message, span_of(text, "name")));
        }
        let explained = manifest.dependencies.iter().map(|dependency| self.explain(own, dependency));
        unmet.extend(explained.zip(self.dependency_spans(pack)).filter_map(|(why, span)| Some((why?, span))));
        unmet
    }

    fn explain(&self, own: &str, dependency: &Dependency) -> Option<String> {
        let (name, optional) = (&dependency.name.0, dependency.optional);
        let Some(found) = self.by_name.get(name).and_then(|pack| self.packs[*pack].as_ref()) else {
            let hint = did_you_mean(name, self.by_name.keys().filter(|it| *it != own));
            let advice = "switch it on in Packs, or name it on the command line too";
            return (!optional)
                .then(|| format!("`{own}` needs the pack `{name}`, which is not loaded: {advice}{hint}"));
        };
        let (wanted, found) = (dependency.version.as_ref()?, &found.identity);
        let has = found.version.as_ref().map_or("states no version".into(), |version| format!("is version {version}"));
        let is_met = dependency.is_met_by(found);
        (!is_met).then(|| format!("`{own}` needs {} of `{name}`, and the one that is loaded {has}", in_words(wanted)))
    }
}

fn in_words(wanted: &Requirement) -> String {
    match wanted {
        Requirement::AtLeast(least) => format!("version {least} or later"),
        Requirement::Range(range) => format!("a version {range}"),
    }
}

/// The positions of `packs`, with each after those that it depends on, and otherwise as they are given.
pub fn load_order(packs: &[Pack]) -> Vec<usize> {
    Manifests::read(packs).order()
}

/// Each folder and zip file among `packs`, if every manifest is good and has what it asks for.
pub fn check_manifests(packs: &[Pack]) -> Result<Vec<PackIdentity>, Faults> {
    let mut manifests = Manifests::read(packs);
    // A broken manifest hides its pack's name, which would make others seem to lack that pack.
    manifests.errors.to_result(&manifests.sources)?;
    manifests.order();
    for pack in 0..packs.len() {
        if !manifests.errors.is_full() {
            manifests.unmet(pack).into_iter().for_each(|(message, span)| manifests.errors.add(message, span));
        }
    }
    manifests.errors.to_result(&manifests.sources)?;
    Ok(manifests.packs.into_iter().flatten().map(|it| it.identity).collect())
}
