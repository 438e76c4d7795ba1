//! What the Packs page says about the selected pack, in as many pages as that takes.

use super::pack_line::{PackLine, PackState};
use super::prelude::*;
use crate::content::{Conflict, Dependency, Requirement, Version};

const MAX_CONFLICTS_SHOWN: usize = 200;
const PAGER_HEIGHT: f32 = 26.0;
const LINE_GAP: f32 = 3.0;
const SECTION_GAP: f32 = 14.0;

/// With the space above it.
struct Paragraph(f32, String, FontId, Color32);

/// `page` is counted round, so it may be any number.
pub(super) fn draw(menu: &MenuPainter, area: Rect, pack: &PackLine, all: &[PackLine], page: &mut i32) {
    let (inner, mut bottom) = (menu.card(area), 0.0);
    let mut lay_out = |Paragraph(gap, text, font, colour)| {
        let (top, galley) = (bottom + gap, menu.painter.layout(text, font, colour, inner.width()));
        bottom = top + galley.size().y;
        (top, galley)
    };
    let galleys = Vec::from_iter(paragraphs(menu.catalog, pack, all).into_iter().map(&mut lay_out));
    let height = inner.height() - if bottom > inner.height() { PAGER_HEIGHT } else { 0.0 };

    // A page ends between two rows of text.
    let mut pages = vec![(0.0, 0.0)];
    for row in galleys.iter().flat_map(|(top, it)| it.rows.iter().map(|row| row.rect().translate(vec2(0.0, *top)))) {
        match pages.last_mut().filter(|(start, _)| row.bottom() - start <= height) {
            Some((_, end)) => *end = row.bottom(),
            None => pages.push((row.top(), row.bottom())),
        }
    }
    *page = page.rem_euclid(pages.len() as i32);
    let (start, end) = pages[*page as usize];
    let painter = menu.painter.with_clip_rect(inner.with_max_y(inner.top() + end - start));
    for (top, galley) in galleys.into_iter().filter(|(top, it)| *top < end && top + it.size().y > start) {
        painter.galley(inner.min + vec2(0.0, top - start), galley, INK);
    }
    if pages.len() > 1 {
        draw_pager(menu, inner.with_min_y(inner.bottom() - PAGER_HEIGHT + 6.0), page, pages.len());
    }
}

fn draw_pager(menu: &MenuPainter, strip: Rect, page: &mut i32, pages: usize) {
    let words = menu.catalog.tr_with("menu.packs.page", &[("page", &(*page + 1)), ("pages", &pages)]);
    let middle = menu.line(strip, Align2::CENTER_CENTER, &words, regular(15.0), AMBER).expand2(vec2(12.0, 0.0));
    let sides = [
        ("page-previous", strip.with_max_x(middle.left()), Align2::RIGHT_CENTER, -1),
        ("page-next", strip.with_min_x(middle.right()), Align2::LEFT_CENTER, 1),
    ];
    for (slot, side, anchor, by) in sides {
        menu.controls.name(slot).into_iter().for_each(|name| _ = menu.keycap(side, anchor, name));
        *page += if menu.sense(side, slot, Sense::CLICK).clicked() { by } else { 0 };
    }
}

fn paragraphs(catalog: &Catalog, pack: &PackLine, all: &[PackLine]) -> Vec<Paragraph> {
    let plain = |gap, text: String, colour| Paragraph(gap, text, regular(16.0), colour);
    let heading = |text: &str, colour| Paragraph(SECTION_GAP, text.into(), bold(16.0), colour);
    let mut said = vec![Paragraph(0.0, pack.title(), bold(24.0), INK), plain(LINE_GAP, byline(catalog, pack), DIM)];
    match (&pack.manifest, &pack.state) {
        (_, PackState::Missing) => said.push(heading(catalog.tr("menu.packs.is-missing"), RED)),
        (Some(manifest), _) if manifest.description.0.is_empty() => {}
        (Some(manifest), _) => said.push(plain(SECTION_GAP, manifest.description.0.clone(), SOFT)),
        (None, _) if pack.faults.is_empty() => {
            said.push(plain(SECTION_GAP, catalog.tr("menu.packs.no-manifest").into(), DIM))
        }
        (None, _) => {}
    }
    let of_game = pack.manifest.iter().flat_map(|it| &it.game_version).map(|it| game_need(catalog, it));
    let of_packs = pack.manifest.iter().flat_map(|it| &it.dependencies).map(|it| pack_need(catalog, it, all));
    let needs = Vec::from_iter(of_game.chain(of_packs));
    said.extend((!needs.is_empty()).then(|| heading(catalog.tr("menu.packs.needs"), AMBER)));
    said.extend(needs.into_iter().map(|(text, colour)| plain(LINE_GAP, text, colour)));

    said.extend((!pack.faults.is_empty()).then(|| heading(catalog.tr("menu.packs.is-broken"), RED)));
    said.extend(pack.faults.iter().map(|fault| Paragraph(8.0, fault.clone(), FontId::monospace(13.0), INK)));

    said.extend((!pack.conflicts.is_empty()).then(|| heading(catalog.tr("menu.packs.conflicts"), AMBER)));
    let conflicts = pack.conflicts.iter().take(MAX_CONFLICTS_SHOWN).map(|it| conflict_line(catalog, it, pack));
    said.extend(conflicts.map(|(text, colour)| plain(LINE_GAP, text, colour)));
    if let Some(more @ 1..) = pack.conflicts.len().checked_sub(MAX_CONFLICTS_SHOWN) {
        said.push(plain(LINE_GAP, catalog.tr_with("menu.away.more", &[("count", &more)]), DIM));
    }
    said
}

fn byline(catalog: &Catalog, pack: &PackLine) -> String {
    let version = pack.identity.version.as_ref().map(|it| catalog.tr_with("menu.packs.version", &[("version", it)]));
    let author = pack.manifest.as_ref().and_then(|it| it.author.as_ref());
    let author = author.map(|it| catalog.tr_with("menu.packs.author", &[("author", &it.0)]));
    let file = pack.name.replace(char::is_control, " ");
    Vec::from_iter(version.into_iter().chain(author).chain([file])).join("  ·  ")
}

fn with_version(catalog: &Catalog, name: &str, wanted: Option<&Requirement>) -> String {
    match wanted {
        None => name.into(),
        Some(Requirement::AtLeast(it)) => catalog.tr_with("menu.packs.or-later", &[("name", &name), ("version", it)]),
        Some(Requirement::Range(range)) => format!("{name} {range}"),
    }
}

fn game_need(catalog: &Catalog, wanted: &Requirement) -> (String, Color32) {
    let (need, version) = (with_version(catalog, catalog.tr("menu.packs.game"), Some(wanted)), Version::of_game());
    let colour = if wanted.allows(&version) { SOFT } else { RED };
    (catalog.tr_with("menu.packs.need.game", &[("need", &need), ("version", &version)]), colour)
}

fn pack_need(catalog: &Catalog, dependency: &Dependency, all: &[PackLine]) -> (String, Color32) {
    let named = all.iter().filter(|it| it.identity.name == dependency.name.0 && it.state != PackState::Missing);
    let best = named.min_by_key(|it| (it.state == PackState::Off, !dependency.is_met_by(&it.identity)));
    let (key, colour) = match best {
        None if dependency.optional => ("menu.packs.need.absent", DIM),
        None => ("menu.packs.need.absent", RED),
        Some(it) if !dependency.is_met_by(&it.identity) => ("menu.packs.need.other", RED),
        Some(it) if it.state == PackState::On => ("menu.packs.need.on", GREEN),
        Some(it) if it.state == PackState::Off => ("menu.packs.need.off", SOFT),
        Some(_) => ("menu.packs.need.broken", RED),
    };
    let mut need = with_version(catalog, &dependency.name.0, dependency.version.as_ref());
    if dependency.optional {
        need = catalog.tr_with("menu.packs.optional", &[("need", &need)]);
    }
    let version = best.and_then(|it| it.identity.version.as_ref()).map_or("?".into(), Version::to_string);
    (catalog.tr_with(key, &[("need", &need), ("version", &version)]), colour)
}

fn conflict_line(catalog: &Catalog, conflict: &Conflict, pack: &PackLine) -> (String, Color32) {
    let Conflict { kind, id, field, winner, losers } = conflict;
    let field = if field.is_empty() { catalog.tr("menu.packs.whole") } else { field };
    let (key, other, colour) = match *winner == pack.identity.name {
        true => ("menu.packs.wins", losers.join(", "), SOFT),
        false => ("menu.packs.loses", winner.clone(), Color32::from_rgb(255, 160, 140)),
    };
    (catalog.tr_with(key, &[("kind", kind), ("id", id), ("field", &field), ("other", &other)]), colour)
}
