//! The editor in its real window.

use crate::desk::Desk;
use std::fs;

fn slab(colour: &str) -> String {
    format!(
        r##"[Prefab(id: "slab", parts: [(at: (0, 5, 0), size: (24, 10, 24), colour: "#000000", light: "{colour}", glow: 0.7)])]"##
    )
}

fn green([r, g, b]: [u8; 3]) -> bool {
    g > 170 && r < 100 && b < 100
}

fn yellow([r, g, b]: [u8; 3]) -> bool {
    r > 170 && g > 170 && b < 100
}

fn shows_a_fault(desk: &Desk) -> bool {
    desk.count(|[r, g, b]| r > 170 && g < 90 && b < 90) > 100
}

#[test]
fn a_prefab_follows_its_file_and_is_placed_and_edited_by_clicks_and_saved() {
    let pack = tempfile::tempdir().unwrap();
    let (prefab, chunk) = (pack.path().join("prefabs/slab.ron"), pack.path().join("chunks/yard.ron"));
    let yard = "[\r\n  // Mine\r\n  Chunk(id: \"yard\", extends: \"plaza\", place: [\r\n  ]),\r\n]\r\n";
    [&prefab, &chunk].into_iter().for_each(|file| fs::create_dir(file.parent().unwrap()).unwrap());
    fs::write(&prefab, slab("#00ff00")).unwrap();
    fs::write(&chunk, yard).unwrap();
    let desk = Desk::start(&format!("edit {} --size 640x360 --quality low", pack.path().display()));
    desk.wait_until("the slab", |desk| desk.count(green) > 5000);

    fs::write(&prefab, slab("green")).unwrap();
    desk.wait_until("the fault, over the last good slab", |desk| shows_a_fault(desk) && desk.count(green) > 5000);
    fs::write(pack.path().join("prefabs/.tmp"), slab("#ffff00")).unwrap();
    fs::rename(pack.path().join("prefabs/.tmp"), &prefab).unwrap();
    desk.wait_until("the fixed slab", |desk| !shows_a_fault(desk) && desk.count(yellow) > 5000);

    desk.send("key F2");
    desk.wait_until("the empty yard", |desk| desk.count(yellow) < 2000);
    // Enter picks the first prefab of the search, and the click is in the middle of the window.
    desk.send("key ctrl+f key Return mousemove 320 180 click 1 key r key Escape key r key ctrl+s");
    desk.wait_until("the save", |_| fs::read_to_string(&chunk).unwrap() != yard);
    let line = "    (prefab: \"slab\", at: (12, 16), turn: 15),\r\n  ]),";
    assert_eq!(fs::read_to_string(&chunk).unwrap(), yard.replace("  ]),", line));

    desk.send("key F1");
    desk.wait_until("the slab again", |desk| desk.count(yellow) > 5000);
    desk.send("mousemove 320 180 click 1 key Prior key ctrl+s");
    let raised = slab("#ffff00").replace("(0, 5, 0)", "(0, 5.5, 0)");
    desk.wait_until("the raised part", |_| fs::read_to_string(&prefab).unwrap() == raised);
}

#[test]
fn a_pack_that_is_not_there_is_explained() {
    let output = crate::game("edit no-such-pack").output().unwrap();
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.code() == Some(1) && said.contains("ringbreaker new no-such-pack"), "{said}");
}
