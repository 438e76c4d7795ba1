// Without this, Windows opens a console beside the game.
#![cfg_attr(not(test), windows_subsystem = "windows")]

fn main() -> std::process::ExitCode {
    #[cfg(windows)]
    join_parent_console();
    ringbreaker::main()
}

/// Lets the game print to the console that started it, if one did. Output sent to a pipe or a file stays there.
#[cfg(windows)]
fn join_parent_console() {
    use windows_sys::Win32::Storage::FileSystem::{FILE_TYPE_UNKNOWN, GetFileType};
    use windows_sys::Win32::System::Console::*;

    // SAFETY: none of these takes a pointer to memory, and the handles put back are open ones that the process was given.
    unsafe {
        let given =
            [STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE].map(|stream| (stream, GetStdHandle(stream)));
        let open = given.map(|(stream, handle)| (GetFileType(handle) != FILE_TYPE_UNKNOWN).then_some((stream, handle)));
        // It fails if there is no console. If there is, it may point all three streams at it.
        AttachConsole(ATTACH_PARENT_PROCESS);
        for (stream, handle) in open.into_iter().flatten() {
            SetStdHandle(stream, handle);
        }
    }
}
