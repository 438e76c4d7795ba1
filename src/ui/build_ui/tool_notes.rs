//! The lines under a click's price: what it would do to a lane, and the heat that it would find and give.

use super::prelude::*;
use crate::sim::LinkFault;

pub fn notes(build: &BuildPainter) -> impl Iterator<Item = (String, Color32)> {
    let all = [lane(build), influence(build), heat(build), overheated(build)].into_iter().flatten();
    all.map(|(text, signal)| (text, signal.map_or(DIM, |signal| build.colour(signal))))
}

/// With no signal, it is only for information.
type Note = Option<(String, Option<Signal>)>;

fn lane(build: &BuildPainter) -> Note {
    let (catalog, cursor, lays_lane) = (build.sim.catalog(), &build.view.cursor, build.tools.lays_lane(build.sim));
    if let Some(link) = cursor.links.iter().find(|link| link.fault.is_some()) {
        let key = match link.fault {
            Some(LinkFault::UnlitSpan) => "tools.link.unlit-span",
            _ if lays_lane => "tools.link.too-long-to-lay",
            _ => "tools.link.too-long",
        };
        return Some((catalog.tr_with(key, &[("tiles", &link.most_tiles)]), Some(Signal::Bad)));
    }
    let (key, signal) = match cursor.lane_end {
        _ if cursor.links.iter().any(|link| link.obstacle.is_some()) => ("tools.link.blocked", Some(Signal::Fair)),
        _ if !lays_lane || cursor.tile.is_none() || !cursor.ghosts.is_empty() => return None,
        None if cursor.links.is_empty() => ("tools.link.start-here", None),
        end if end == cursor.tile && cursor.links.is_empty() => ("tools.link.end-here", None),
        _ => ("tools.link.join", None),
    };
    Some((catalog.tr(key).to_owned(), signal))
}

fn influence(build: &BuildPainter) -> Note {
    let Tool::Place(plan) = &build.tools.tool else { return None };
    Some((describe::influence(build.sim, plan).filter(|_| !build.view.cursor.heat.tiles.is_empty())?, None))
}

fn heat(build: &BuildPainter) -> Note {
    let (cursor, catalog) = (&build.view.cursor, build.sim.catalog());
    if cursor.heat.is_skipped {
        return Some((catalog.tr("tools.heat.skipped").into(), Some(Signal::Fair)));
    }
    let [degrees, limit] = cursor.heat.hottest?;
    let key = match (degrees > limit, cursor.ghosts.len()) {
        (false, 1) => "tools.heat.here",
        (false, _) => "tools.heat.hottest",
        (true, 1) => "tools.heat.here-over",
        (true, _) => "tools.heat.hottest-over",
    };
    let text = catalog.tr_with(key, &[("degrees", &degrees.round()), ("limit", &limit)]);
    Some((text, (degrees > limit).then_some(Signal::Bad)))
}

fn overheated(build: &BuildPainter) -> Note {
    let count = Some(build.view.cursor.heat.overheated.len()).filter(|count| *count > 0)?;
    let what = describe::buildings(build.sim, count);
    Some((build.sim.catalog().tr_with("tools.heat.overheats", &[("what", &what)]), Some(Signal::Bad)))
}
