//! Keeps the full-screen setting and the window's real state in step, whichever of them changes.

#[derive(Debug, PartialEq)]
pub enum Update {
    Window(bool),
    /// The desktop changed the window, as macOS's green button does.
    Setting(bool),
}

/// Each is as it was at the last frame. A request can take several frames to show in the window.
#[derive(Default)]
pub struct Fullscreen {
    setting: bool,
    window: bool,
}

impl Fullscreen {
    pub fn reconcile(&mut self, setting: bool, window: bool) -> Option<Update> {
        let before = std::mem::replace(self, Fullscreen { setting, window });
        if setting != before.setting {
            Some(Update::Window(setting))
        } else if window != before.window && window != setting {
            self.setting = window;
            Some(Update::Setting(window))
        } else {
            None
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_change_by_the_desktop_is_adopted_so_that_the_next_toggle_works() {
        let mut state = Fullscreen::default();
        assert_eq!(state.reconcile(false, true), Some(Update::Setting(true)));
        assert_eq!(state.reconcile(true, true), None);
        assert_eq!(state.reconcile(false, true), Some(Update::Window(false)));
    }

    #[test]
    fn a_request_that_takes_some_frames_is_made_once_and_is_not_undone() {
        let mut state = Fullscreen::default();
        let updates = [false, false, false, true].map(|window| state.reconcile(true, window));
        assert_eq!(updates, [Some(Update::Window(true)), None, None, None]);
    }
}
