//! Windows asks a program to end through its console, and at a shutdown or logoff through its windows.
//!
//! winit does not forward `WM_ENDSESSION`, and the process may be ended as soon as that is answered. So a hidden window
//! on another thread receives it, and withholds its answer while the main thread saves and exits.

use super::request::request_stop;
use std::io::{Error, Result};
use std::ptr::{null, null_mut};
use std::time::Duration;
use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, WPARAM};
use windows_sys::Win32::System::Console::{CTRL_CLOSE_EVENT, SetConsoleCtrlHandler};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    CreateWindowExW, DefWindowProcW, DispatchMessageW, GetMessageW, MSG, RegisterClassW, WM_CLOSE, WM_ENDSESSION,
    WNDCLASSW,
};

/// Longer than Windows waits before it ends a program, or asks the user about it.
const EXIT_WAIT: Duration = Duration::from_secs(30);

pub fn listen() -> Result<()> {
    let receive = || {
        receive_session_messages()
            .unwrap_or_else(|error| tracing::warn!("a shutdown will quit without saving: {error}"))
    };
    std::thread::Builder::new().name("session end".into()).spawn(receive)?;
    // SAFETY: the handler is a plain function, which may run on any thread.
    let is_set = unsafe { SetConsoleCtrlHandler(Some(on_console_event), 1) } != 0;
    if is_set { Ok(()) } else { Err(Error::last_os_error()) }
}

extern "system" fn on_console_event(event: u32) -> i32 {
    let is_handled = request_stop();
    // Unless it was a key, the process is ended as soon as this returns.
    if event >= CTRL_CLOSE_EVENT {
        std::thread::sleep(EXIT_WAIT);
    }
    is_handled.into()
}

fn receive_session_messages() -> Result<()> {
    let name = windows_sys::w!("RingbreakerSessionEnd");
    let class = WNDCLASSW { lpfnWndProc: Some(on_message), lpszClassName: name, ..Default::default() };
    let mut message = MSG::default();
    // SAFETY: `name` is static and ends in NUL, the other pointers may be null, and the window stays on this thread.
    unsafe {
        // It is a top-level window that is never shown. A message-only window would not be told.
        if RegisterClassW(&class) == 0
            || CreateWindowExW(0, name, null(), 0, 0, 0, 0, 0, null_mut(), null_mut(), null_mut(), null()).is_null()
        {
            return Err(Error::last_os_error());
        }
        while GetMessageW(&mut message, null_mut(), 0, 0) > 0 {
            DispatchMessageW(&message);
        }
    }
    Ok(())
}

unsafe extern "system" fn on_message(window: HWND, message: u32, first: WPARAM, second: LPARAM) -> LRESULT {
    match message {
        // Zero means that the shutdown was cancelled.
        WM_ENDSESSION if first != 0 => {
            request_stop();
            std::thread::sleep(EXIT_WAIT);
        }
        // `taskkill` may send it here rather than to the game's window.
        WM_CLOSE => _ = request_stop(),
        // SAFETY: these are the arguments that Windows gave. The default agrees to `WM_QUERYENDSESSION`.
        _ => return unsafe { DefWindowProcW(window, message, first, second) },
    }
    0
}
