//! Footprints, and the settings of placed buildings.

use super::*;
use crate::content::TileBox;
use crate::editor::document::text::PlacementText;
use crate::editor::tools::ChunkTools;
use crate::math::flat;
use glam::Vec2;

fn yard(place: &str) -> Folder {
    Folder::with(format!(r#"[Chunk(id: "yard", extends: "plaza", place: [{place}])]"#))
}

#[test]
fn buildings_of_every_size_and_heading_are_shown_where_the_game_stands_them() {
    let prefabs = ["smelter", "recycler", "blast-furnace", "rolling-mill", "still"];
    let line = |(row, prefab): (usize, &&str)| {
        let at = (row as i32 * 41 - 90, 61);
        format!(r#"(prefab: "{prefab}", at: {at:?}, turn: {}, mirror: true),"#, row * 85)
    };
    let draft = yard(&String::from_iter(prefabs.iter().enumerate().map(line))).open("yard");
    let (sim, mut matched) = (draft.preview(CHUNK_STAGE).world(), 0);
    sim.for_each(|entity| {
        let is_shown = |it: &&crate::editor::document::LayoutItem| {
            it.prefab == entity.kind
                && it.pose.at.distance(entity.pose.at) < 0.01
                && it.pose.forward().distance(entity.pose.forward()) < 0.01
        };
        matched += draft.layout.things.iter().filter(is_shown).count();
    });
    assert_eq!(matched, prefabs.len() * 2);
}

#[test]
fn a_large_building_snaps_under_the_pointer_and_stays_in_the_chunk() {
    let draft = yard(r#"(prefab: "rolling-mill")"#).open("yard");
    let mill = &draft.layout.catalog[draft.layout.things[0].prefab];
    for (pointer, centre) in [((7.0, 7.0), (4.0, 8.0)), ((-1.0, -3.0), (-4.0, 0.0)), ((200.0, -200.0), (116.0, -120.0))]
    {
        let tiles = TileBox::of(mill, Vec2::ZERO, 0.0).unwrap().nearest_to(pointer.into());
        assert_eq!((tiles.centre(), TileBox::of(mill, tiles.centre(), 0.0)), (centre.into(), Some(tiles)));
    }
}

#[test]
fn a_large_building_turns_by_right_angles() {
    let mut draft = yard(r#"(prefab: "rolling-mill", at: (4, 8))"#).open("yard");
    draft.selection = [0].into();
    ChunkTools::new().rotate(&mut draft, 1.0).unwrap();
    assert_eq!(draft.layout.lines[0].get("turn"), Some(90.0));
}

#[test]
fn a_lane_keeps_its_settings_and_stays_linked_when_it_is_moved_turned_and_copied() {
    let mut draft = yard(
        r#"(prefab: "mast", at: (4, 4), link: (32, 0), filter: ["ore"]), (prefab: "mast", at: (36, 4)),
        (prefab: "smelter", at: (4, 20), recipe: "ingots")"#,
    )
    .open("yard");
    edit(&mut draft, &[0, 1, 2], shift(8.0, 0.0));
    edit(&mut draft, &[0, 1, 2], ChunkEdit::Rotate { degrees: 90.0, pivot: Vec2::ZERO });
    edit(&mut draft, &[0, 1, 2], ChunkEdit::Duplicate(Vec2::splat(-8.0)));
    edit(&mut draft, &[3], ChunkEdit::Set("level", Some("2".into())));
    let (lines, things) = (&draft.layout.lines, &draft.layout.things);
    let mast = r#"(prefab: "mast", at: (-4, -20), turn: 90, level: 2, link: (0, -32), filter: ["ore"])"#;
    assert_eq!((&lines[3], lines[5].get("recipe")), (&PlacementText(mast.into()), Some("ingots".to_owned())));
    assert_eq!(things[3].link, Some(flat(things[4].pose.at)));
}
