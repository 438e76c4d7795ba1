//! `play --xr` where there is no headset. The desk names a runtime that does not exist.

use crate::desk::Desk;
use crate::{number, report_in};

#[test]
fn without_a_headset_the_player_is_told_why_and_plays_on_the_desktop() {
    let mut desk = Desk::open("--xr --scenario campaign --seconds 120");
    desk.wait_for("flight");
    desk.send("key Escape key Up key Return");
    let output = desk.output();
    let said = String::from_utf8_lossy(&output.stderr).into_owned();
    let causes = ["the OpenXR loader is not installed", "no OpenXR runtime"];
    assert!(causes.iter().any(|cause| said.contains(cause)) && said.contains("Playing on the desktop"), "{said}");
    assert!(number(&report_in(output), "tick") > 0.0);
}
