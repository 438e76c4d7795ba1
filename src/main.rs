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
    use std::os::windows::io::RawHandle;

    const ATTACH_PARENT_PROCESS: u32 = u32::MAX;
    /// Input, output and error.
    const STANDARD_STREAMS: [i32; 3] = [-10, -11, -12];
    const FILE_TYPE_UNKNOWN: u32 = 0;

    #[link(name = "kernel32")]
    unsafe extern "system" {
        fn AttachConsole(process: u32) -> i32;
        fn GetFileType(handle: RawHandle) -> u32;
        fn GetStdHandle(stream: i32) -> RawHandle;
        fn SetStdHandle(stream: i32, handle: RawHandle) -> i32;
    }

    // SAFETY: none of these takes a pointer to memory, and the handles put back are open ones that the process was given.
    unsafe {
        let given = STANDARD_STREAMS.map(|stream| (stream, GetStdHandle(stream)));
        let open = given.map(|(stream, handle)| (GetFileType(handle) != FILE_TYPE_UNKNOWN).then_some((stream, handle)));
        // It fails if there is no console. If there is, it may point all three streams at it.
        AttachConsole(ATTACH_PARENT_PROCESS);
        for (stream, handle) in open.into_iter().flatten() {
            SetStdHandle(stream, handle);
        }
    }
}
