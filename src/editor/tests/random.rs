//! Random edits of awkward text, each checked against what the game's loader makes of the result.
//! `RINGBREAKER_SEEDS=300` tries more.

use super::*;
use crate::content::{Catalog, ChunkId, Placement};
use crate::editor::layout::Layout;
use crate::editor::text::Line;
use crate::math::{Rng, direction, flat};
use glam::Vec2;

const LINES: [&str; 7] = [
    r#"( prefab : "asteroid" , at : ( 10 , -20.50 ) , turn : 30 , )"#,
    r#"( one_of : [ "asteroid" , "mine" , ] , row : ( count : 3 , step : ( 1e1 , 4 ) , wave : 3 ) , mirror : true )"#,
    r##"( grid : ( count : ( 3 , 2 ) , step : ( 8 , -12 ) ) , prefab : r#"token"# , at : Some ( 4 , 4 ) )"##,
    r#"( prefab : "lamp" , ring : ( count : 4 , radius : 20 , from : 10 , arc : 90 ) , turn : None , collidable : false )"#,
    r#"( prefab : "asteroid" , scatter : ( count : 2 , size : ( 40 , 9 ) ) , vary : 0.2 , at : None )"#,
    r#"( prefab : "mine" , one_of : None , scale : Some ( 2 ) )"#,
    r#"( prefab : "token" )"#,
];

/// Every gap between two tokens may be a space, a new line or a comment. Each comment has its own number.
fn awkward_file(rng: &mut Rng) -> (String, usize) {
    let (mut comments, list) = (0, LINES.join(" , ") + rng.pick(&["", " ,"]).unwrap());
    let list = if rng.chance(0.5) { format!("[ {list} ]") } else { format!("Some ( [ {list} ] )") };
    let plain = format!(
        r#"[ Chunk ( id : "other" , extends : "plaza" ) , Chunk ( place : {list} , id : "yard" , extends : "plaza" ) ]"#
    );
    let gaps = ["", "", "", " ", " ", "\n", "\n\t  ", " // <#>, ] \"\n", "/* <#> /* ) */ */", "\n  // <#>\n  "];
    let text = plain.split(' ').map(|token| {
        let gap = rng.pick(&gaps).unwrap();
        comments += usize::from(gap.contains('#'));
        format!("{token}{}", gap.replace('#', &comments.to_string()))
    });
    (text.collect(), comments)
}

fn random_edit(rng: &mut Rng, draft: &Draft) -> Edit {
    let (by, flag) = (rng.in_square() * 30.0, rng.chance(0.5));
    let degrees = if draft.selected().any(Line::is_square) {
        90.0 * rng.between(-3.0, 4.0).floor()
    } else {
        rng.signed() * 200.0
    };
    match rng.bits() % 9 {
        0 => Edit::Add(Line::new("token", by, degrees)),
        1 => Edit::Duplicate(by),
        2 => Edit::Delete,
        3 => Edit::Move { by, by_twin: flag },
        4 | 5 => Edit::Rotate { degrees, pivot: by },
        6 => Edit::Set("collidable", flag.then(|| "false".into())),
        7 => Edit::SetAxis("at", 1, by.y),
        _ => Edit::SetPrefabs(["lamp", "token"].into_iter().take(1 + usize::from(flag)).map(Into::into).collect()),
    }
}

/// Where each line that is not scattered puts things, and which way they face.
fn spots(layout: &Layout) -> Vec<(usize, Vec2, Vec2)> {
    let fixed = layout.things.iter().filter(|it| !it.is_twin && layout.chunk().place[it.line].scatter.is_none());
    fixed.map(|it| (it.line, flat(it.pose.at), direction(it.pose.heading()))).collect()
}

/// What the edit should make of the lines, short of what a turn does to them.
fn expected(edit: &Edit, catalog: &Catalog, mut place: Vec<Placement>, selected: &[usize]) -> Vec<Placement> {
    let named = |id: &String| crate::content::PrefabId::named(catalog, id).unwrap();
    for nth in selected {
        let (line, copy) = (&mut place[*nth].clone(), matches!(edit, Edit::Duplicate(_)));
        match edit {
            Edit::Move { by, by_twin } => line.at += if *by_twin && line.mirror { by.with_y(-by.y) } else { *by },
            Edit::Duplicate(by) => line.at += *by,
            Edit::Set(_, value) => line.collidable = value.is_none(),
            Edit::SetAxis(.., across) => line.at.y = *across,
            Edit::SetPrefabs(ids) if ids.len() == 1 => (line.prefab, line.one_of) = (Some(named(&ids[0])), Vec::new()),
            Edit::SetPrefabs(ids) => (line.prefab, line.one_of) = (None, ids.iter().map(named).collect()),
            _ => {}
        }
        if copy { place.push(line.clone()) } else { place[*nth] = line.clone() }
    }
    let is_kept = |nth: &usize| !(matches!(edit, Edit::Delete) && selected.contains(nth));
    (0..).zip(place).filter(|(nth, _)| is_kept(nth)).map(|(_, line)| line).collect()
}

#[test]
fn random_edits_give_text_that_loads_means_what_was_asked_and_keeps_every_comment() {
    for seed in 0..std::env::var("RINGBREAKER_SEEDS").map_or(4, |count| count.parse().unwrap()) {
        let mut rng = Rng::new(seed, 0, 0);
        let (original, comments) = awkward_file(&mut rng);
        let folder = Folder::with(&original);
        let mut draft = folder.open("yard");
        for step in 0..14 {
            let selected: Vec<usize> = (0..draft.layout.lines.len()).filter(|_| rng.chance(0.35)).collect();
            draft.selection = selected.iter().copied().collect();
            let (change, spots_before) = (random_edit(&mut rng, &draft), spots(&draft.layout));
            let wanted = expected(&change, &draft.layout.catalog, draft.layout.chunk().place.clone(), &selected);
            edit(&mut draft, &selected, change.clone());
            save(&mut draft);
            let (text, shown) = (folder.text(), &draft.layout.chunk().place);
            let case = format!("seed {seed}, step {step}: {change:?} of {selected:?} gave\n{text}");
            assert!((1..=comments).all(|nth| text.matches(&format!("<{nth}>")).count() == 1), "{case}");
            assert_eq!(shown.len(), wanted.len() + usize::from(matches!(change, Edit::Add(_))), "{case}");
            for (nth, (shown, wanted)) in shown.iter().zip(wanted).enumerate() {
                let same = shown.at.distance(wanted.at) < 0.011
                    && format!("{shown:?}") == format!("{:?}", Placement { at: shown.at, ..wanted });
                assert!(
                    same || (matches!(change, Edit::Rotate { .. }) && selected.contains(&nth)),
                    "line {nth}, {case}"
                );
                assert_eq!(draft.layout.lines[nth].pair("at"), shown.at, "{case}");
            }
            if let Edit::Rotate { degrees, pivot } = change {
                let (turn, after) = (direction(degrees.to_radians()), spots(&draft.layout));
                for (line, at, facing) in spots_before.into_iter().filter(|(line, ..)| selected.contains(line)) {
                    let (at, facing) = (pivot + turn.rotate(at - pivot), turn.rotate(facing));
                    assert!(
                        after.iter().any(|it| it.0 == line && it.1.distance(at) < 0.05 && it.2.distance(facing) < 0.01),
                        "line {line}, {case}"
                    );
                }
            }
        }
        let library = folder.library();
        let loaded = &library.catalog()[ChunkId::named(library.catalog(), "yard").unwrap()];
        assert_eq!(format!("{loaded:?}"), format!("{:?}", draft.layout.chunk()));
        while draft.history()[0] {
            draft.undo().unwrap();
        }
        save(&mut draft);
        assert_eq!(folder.text(), original);
    }
}
