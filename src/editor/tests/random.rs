//! Random edits of awkward text, each checked against what the game's loader makes of the result.
//! `PROPTEST_CASES=300` tries more.

use super::*;
use crate::content::Placement;
use crate::editor::document::text::PlacementText;
use crate::math::{direction, flat};
use glam::Vec2;
use proptest::{collection::vec, prelude::*, sample::select};

const LINES: [&str; 7] = [
    r#"( prefab : "asteroid" , at : ( 10 , -20.50 ) , turn : 30 , )"#,
    r#"( one_of : [ "asteroid" , "mine" , ] , row : ( count : 3 , step : ( 1e1 , 4 ) , wave : 3 ) , mirror : true )"#,
    r##"( grid : ( count : ( 3 , 2 ) , step : ( 8 , -12 ) ) , prefab : r#"token"# , at : Some ( 4 , 4 ) )"##,
    r#"( prefab : "lamp" , ring : ( count : 4 , radius : 20 , from : 10 , arc : 90 ) , turn : None , collidable : false )"#,
    r#"( prefab : "asteroid" , scatter : ( count : 2 , size : ( 40 , 9 ) ) , vary : 0.2 , at : None )"#,
    r#"( prefab : "mine" , one_of : None , scale : Some ( 2 ) )"#,
    r#"( prefab : "token" )"#,
];

fn awkward_file() -> impl Strategy<Value = (String, usize)> {
    any::<[bool; 2]>().prop_flat_map(|[has_last_comma, has_some]| {
        let list = LINES.join(" , ") + if has_last_comma { " ," } else { "" };
        let list = if has_some { format!("Some ( [ {list} ] )") } else { format!("[ {list} ]") };
        with_any_gaps(format!(
            r#"[ Chunk ( id : "other" , extends : "plaza" ) , Chunk ( place : {list} , id : "yard" , extends : "plaza" ) ]"#
        ))
    })
}

/// Every space may become a new line or a comment. Each comment has its own number, and they are counted.
pub fn with_any_gaps(plain: String) -> impl Strategy<Value = (String, usize)> {
    const GAPS: &[&str] =
        &["", "", "", " ", " ", "\n", "\n\t  ", " // <#>, ] \"\n", "/* <#> /* ) */ */", "\n  // <#>\n  "];
    vec(select(GAPS), 300).prop_map(move |gaps| {
        let mut comments = 0;
        let text = plain.split(' ').zip(gaps.iter().cycle()).map(|(token, gap)| {
            comments += usize::from(gap.contains('#'));
            format!("{token}{}", gap.replace('#', &comments.to_string()))
        });
        (text.collect(), comments)
    })
}

fn any_edit() -> impl Strategy<Value = ChunkEdit> {
    let offset = || [-30.0..30.0f32, -30.0..30.0].prop_map(Vec2::from);
    let degrees = || -200.0..200.0f32;
    prop_oneof![
        1 => (offset(), degrees()).prop_map(|(at, degrees)| ChunkEdit::Add(PlacementText::new("token", at, degrees))),
        1 => offset().prop_map(ChunkEdit::Duplicate),
        1 => Just(ChunkEdit::Delete),
        1 => (offset(), any::<bool>()).prop_map(|(by, by_twin)| ChunkEdit::Move { by, by_twin }),
        2 => (offset(), degrees()).prop_map(|(pivot, degrees)| ChunkEdit::Rotate { degrees, pivot }),
        1 => any::<bool>().prop_map(|off| ChunkEdit::Set("collidable", off.then(|| "false".into()))),
    ]
}

/// Where each line that is not scattered puts things, and which way they face.
fn spots(layout: &ChunkLayout) -> Vec<(usize, Vec2, Vec2)> {
    let fixed = layout.things.iter().filter(|it| !it.is_twin && layout.chunk().place[it.line].scatter.is_none());
    fixed.map(|it| (it.line, flat(it.pose.at), direction(it.pose.heading()))).collect()
}

/// What the edit should make of the lines, short of what a turn does to them.
fn expected(edit: &ChunkEdit, mut place: Vec<Placement>, selected: &[usize]) -> Vec<Placement> {
    for nth in selected {
        let (line, copy) = (&mut place[*nth].clone(), matches!(edit, ChunkEdit::Duplicate(_)));
        match edit {
            ChunkEdit::Move { by, by_twin } => line.at += if *by_twin && line.mirror { by.with_y(-by.y) } else { *by },
            ChunkEdit::Duplicate(by) => line.at += *by,
            ChunkEdit::Set(_, value) => line.collidable = value.is_none(),
            _ => {}
        }
        if copy { place.push(line.clone()) } else { place[*nth] = line.clone() }
    }
    let is_kept = |nth: &usize| !(matches!(edit, ChunkEdit::Delete) && selected.contains(nth));
    (0..).zip(place).filter(|(nth, _)| is_kept(nth)).map(|(_, line)| line).collect()
}

proptest! {
    #![proptest_config(crate::tests::proptest_config(4))]

    #[test]
    fn random_edits_give_text_that_loads_means_what_was_asked_and_keeps_every_comment(
        (original, comments) in awkward_file(),
        steps in vec((any_edit(), vec(proptest::bool::weighted(0.35), 16)), 14),
    ) {
        let folder = Folder::with(&original);
        let mut draft = folder.open("yard");
        for (step, (mut change, picks)) in steps.into_iter().enumerate() {
            let selected: Vec<usize> = (0..draft.layout.lines.len()).filter(|nth| picks[nth % picks.len()]).collect();
            draft.selection = selected.iter().copied().collect();
            if let (ChunkEdit::Rotate { degrees, .. }, true) = (&mut change, draft.selected().any(PlacementText::is_axis_aligned)) {
                *degrees = (*degrees / 60.0).round() * 90.0;
            }
            let spots_before = spots(&draft.layout);
            let wanted = expected(&change, draft.layout.chunk().place.clone(), &selected);
            edit(&mut draft, &selected, change.clone());
            save(&mut draft);
            let (text, shown) = (folder.text(), &draft.layout.chunk().place);
            let case = format!("step {step}: {change:?} of {selected:?} gave\n{text}");
            assert!((1..=comments).all(|nth| text.matches(&format!("<{nth}>")).count() == 1), "{case}");
            assert_eq!(shown.len(), wanted.len() + usize::from(matches!(change, ChunkEdit::Add(_))), "{case}");
            for (nth, (shown, wanted)) in shown.iter().zip(wanted).enumerate() {
                let same = shown.at.distance(wanted.at) < 0.011
                    && format!("{shown:?}") == format!("{:?}", Placement { at: shown.at, ..wanted });
                assert!(
                    same || (matches!(change, ChunkEdit::Rotate { .. }) && selected.contains(&nth)),
                    "line {nth}, {case}"
                );
                assert_eq!(draft.layout.lines[nth].pair("at"), shown.at, "{case}");
            }
            if let ChunkEdit::Rotate { degrees, pivot } = change {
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
        assert_eq!(format!("{:?}", folder.open("yard").layout.chunk()), format!("{:?}", draft.layout.chunk()));
        while draft.history()[0] {
            draft.undo();
        }
        save(&mut draft);
        assert_eq!(folder.text(), original);
    }
}
