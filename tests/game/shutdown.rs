//! What Windows sends to a program when it shuts down or logs off.

use super::{game, run_in};
use std::process::Stdio;
use std::ptr::{null, null_mut};
use windows_sys::Win32::Foundation::HWND;
use windows_sys::Win32::UI::WindowsAndMessaging::{
    FindWindowExW, GetWindowThreadProcessId, SendMessageW, WM_ENDSESSION, WM_QUERYENDSESSION,
};

fn top_level_windows_of(process: u32) -> Vec<HWND> {
    // SAFETY: null means any parent, class and title, and a handle that has gone only makes a call fail.
    let next =
        |after: &HWND| Some(unsafe { FindWindowExW(null_mut(), *after, null(), null()) }).filter(|it| !it.is_null());
    let is_its = |window: &HWND| {
        let mut owner = 0;
        // SAFETY: `owner` outlives the call.
        unsafe { GetWindowThreadProcessId(*window, &mut owner) };
        owner == process
    };
    std::iter::successors(next(&null_mut()), next).filter(is_its).collect()
}

#[test]
fn the_end_of_a_session_is_not_answered_until_the_game_has_saved() {
    let folder = tempfile::tempdir().unwrap();
    let mut run = game("run --scenario sandbox --ticks 4000000000 --save left");
    let mut child = run.current_dir(folder.path()).stderr(Stdio::null()).spawn().unwrap();
    let look = |_| {
        std::thread::sleep(std::time::Duration::from_millis(100));
        top_level_windows_of(child.id())
    };
    let windows = (0..600).map(look).find(|windows| !windows.is_empty()).unwrap_or_default();
    for message in [WM_QUERYENDSESSION, WM_ENDSESSION] {
        // SAFETY: neither message carries a pointer.
        windows.iter().for_each(|window| _ = unsafe { SendMessageW(*window, message, 1, 0) });
    }
    // As Windows does, once it has its answers.
    let _ = child.kill();
    child.wait().unwrap();
    run_in(folder.path(), "--load left --ticks 0");
}
