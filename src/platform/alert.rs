//! The system's own message box, for a player who has no terminal to read a failure in.

const TITLE: &str = "Ringbreaker";

/// Waits for the player. It shows nothing if standard error leads anywhere.
#[cfg(windows)]
pub fn alert(words: &str) {
    use std::os::windows::io::AsRawHandle;
    use windows_sys::Win32::UI::WindowsAndMessaging::{MB_ICONERROR, MB_SETFOREGROUND, MessageBoxW};
    if std::io::stderr().as_raw_handle().is_null() {
        let [words, title] = [words, TITLE].map(|text| Vec::from_iter(text.encode_utf16().chain([0])));
        // SAFETY: both strings end in NUL, and outlive the call.
        unsafe { MessageBoxW(std::ptr::null_mut(), words.as_ptr(), title.as_ptr(), MB_ICONERROR | MB_SETFOREGROUND) };
    }
}

/// Leaves it to the first of the desktop's programs that is installed. It shows nothing if there is a terminal.
#[cfg(unix)]
pub fn alert(words: &str) {
    use std::io::IsTerminal;
    use std::process::{Command, Stdio};
    // The words are an argument, and never part of the script.
    const APPLESCRIPT: &str =
        "on run argv\ndisplay alert (item 1 of argv) message (item 2 of argv) as critical\nend run";
    if std::io::stderr().is_terminal() {
        return;
    }
    let programs: &[(&str, &[&str])] = match cfg!(target_os = "macos") {
        true => &[("osascript", &["-e", APPLESCRIPT, TITLE])],
        false => &[
            ("zenity", &["--error", "--no-markup", "--title", TITLE, "--text"]),
            ("kdialog", &["--title", TITLE, "--error"]),
            ("xmessage", &["-center", "-title", TITLE, "-xrm", "*message.wrap: word", "-geometry", "600x200"]),
        ],
    };
    let _ = programs.iter().any(|(program, arguments)| {
        let mut command = Command::new(program);
        command.args(*arguments).arg(words).stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
        command.spawn().is_ok()
    });
}
