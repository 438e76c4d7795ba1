//! Keeps the full-screen setting and the window's real state in step, whichever of them changes.

#[derive(Debug, PartialEq)]
pub enum FullscreenUpdate {
    Window(bool),
    /// The desktop changed the window, as macOS's green button does.
    Setting(bool),
}

/// Each is as it was at the last frame. A request can take several frames to show in the window.
#[derive(Default)]
pub struct FullscreenSync {
    setting: bool,
    window: bool,
}

impl FullscreenSync {
    pub fn reconcile(&mut self, setting: bool, window: bool) -> Option<FullscreenUpdate> {
        let before = std::mem::replace(self, FullscreenSync { setting, window });
        if setting != before.setting {
            Some(FullscreenUpdate::Window(setting))
        } else if window != before.window && window != setting {
            self.setting = window;
            Some(FullscreenUpdate::Setting(window))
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
        let mut state = FullscreenSync::default();
        assert_eq!(state.reconcile(false, true), Some(FullscreenUpdate::Setting(true)));
        assert_eq!(state.reconcile(true, true), None);
        assert_eq!(state.reconcile(false, true), Some(FullscreenUpdate::Window(false)));
    }

    #[test]
    fn a_request_that_takes_some_frames_is_made_once_and_is_not_undone() {
        let mut state = FullscreenSync::default();
        let updates = [false, false, false, true].map(|window| state.reconcile(true, window));
        assert_eq!(updates, [Some(FullscreenUpdate::Window(true)), None, None, None]);
    }
}
