//! Content and shaders, edited under the real window.

use crate::desk::Desk;
use crate::{number, run_in};
use std::fs;
use std::path::Path;

fn slab(colour: &str) -> String {
    format!(
        r#"[Prefab(id: "slab", parts: [(size: (2, 60, 60), colour: "{colour}", glow: 1)]),
        Chunk(id: "yard", extends: "plaza", place: [(prefab: "slab", at: (50, 0))]),
        Scenario(id: "yard", name: "Yard", tuning: "standard", outskirts: "plaza", route: [(chunk: "yard")])]"#
    )
}

fn pack(text: &str) -> tempfile::TempDir {
    let pack = tempfile::tempdir().unwrap();
    fs::create_dir(pack.path().join("prefabs")).unwrap();
    fs::write(pack.path().join("prefabs/slab.ron"), text).unwrap();
    pack
}

fn by_rename(file: &Path, text: &str) {
    fs::write(file.with_extension("tmp"), text).unwrap();
    fs::rename(file.with_extension("tmp"), file).unwrap();
}

/// The channel outshines the other two.
fn is<const CHANNEL: usize>(desk: &Desk) -> bool {
    desk.count(|it| (0..3).all(|other| other == CHANNEL || it[CHANNEL].saturating_sub(it[other]) > 60)) > 7000
}

fn shows_fault(desk: &Desk) -> bool {
    desk.count(|[r, g, b]| r > 140 && g < 90 && b < 90) > 500
}

#[test]
fn a_prefab_is_edited_broken_and_fixed_under_the_window() {
    let pack = pack(&slab("#ff0000"));
    let file = pack.path().join("prefabs/slab.ron");
    let mut desk = Desk::open(&format!("--scenario yard --seconds 120 --content {}", pack.path().display()));
    desk.wait_until("a red slab", is::<0>);
    by_rename(&file, &slab("#00ff00"));
    desk.wait_until("a green slab", is::<1>);
    // This truncates, and then writes.
    fs::write(&file, slab("#0000ff")).unwrap();
    desk.wait_until("a blue slab", is::<2>);
    assert!(!shows_fault(&desk));
    by_rename(&file, &slab("#ff0000").replace("glow", "glwo"));
    desk.wait_until("the fault, over the blue slab", |desk| shows_fault(desk) && is::<2>(desk));
    by_rename(&file, &slab("#00ff00"));
    desk.wait_until("a green slab, and no fault", |desk| !shows_fault(desk) && is::<1>(desk));
    let report = desk.quit();
    assert_eq!([number(&report, "total.content_reloads"), number(&report, "total.content_errors")], [3.0, 1.0]);
}

#[test]
fn a_checkouts_shader_is_edited_broken_and_fixed_under_the_window() {
    let (checkout, ours) = (pack(&slab("#ff0000")), Path::new(env!("CARGO_MANIFEST_DIR")));
    fs::copy(ours.join("Cargo.toml"), checkout.path().join("Cargo.toml")).unwrap();
    fs::create_dir(checkout.path().join("shaders")).unwrap();
    for file in fs::read_dir(ours.join("shaders")).unwrap().flatten() {
        fs::copy(file.path(), checkout.path().join("shaders").join(file.file_name())).unwrap();
    }
    let file = checkout.path().join("shaders/post.wgsl");
    let text = fs::read_to_string(&file).unwrap();
    let swizzled = |order: &str| text.replace("tone_map(light * ", &format!("tone_map(light.{order} * "));
    let mut desk = Desk::open(&format!("--scenario yard --seconds 120 --content {}", checkout.path().display()));
    desk.wait_until("a red slab", is::<0>);
    by_rename(&file, &swizzled("grb"));
    desk.wait_until("a green slab", is::<1>);
    by_rename(&file, &swizzled("nonsense"));
    desk.wait_until("the fault, over the green slab", |desk| shows_fault(desk) && is::<1>(desk));
    by_rename(&file, &swizzled("bgr"));
    desk.wait_until("a blue slab, and no fault", |desk| !shows_fault(desk) && is::<2>(desk));
    assert_eq!(desk.quit()["outcome"], "running");
}

#[test]
fn a_pack_that_was_never_good_fails_a_script() {
    let pack = pack("[oops");
    let output = Desk::open(&format!("--scenario yard --seconds 2 --content {}", pack.path().display())).output();
    let errors = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.code() == Some(1) && errors.contains("slab.ron:1:"), "{errors}");
}

#[test]
fn run_ignores_the_packs_that_are_on() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir_all(folder.path().join("packs/frail/prefabs")).unwrap();
    let frail = r#"[Tuning(id: "standard", patch: true, tug: (hull: 7))]"#;
    fs::write(folder.path().join("packs/frail/prefabs/a.ron"), frail).unwrap();
    fs::write(folder.path().join("settings.ron"), r#"(packs: ["frail"])"#).unwrap();
    let hull = |flags| number(&run_in(folder.path(), &format!("--scenario campaign --ticks 0 {flags}")), "tug.hull");
    assert!(hull("--data-dir .") > 7.0 && hull("--content packs/frail") == 7.0);
}
