//! What each state of an OpenXR session means for the game.

use openxr::SessionState;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum XrEvent {
    /// The headset was taken off, or the system's own menu is up.
    Away,
    /// The player has closed the game from inside the headset.
    Quit,
}

/// What must be done on entering a state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Transition {
    Begin,
    End,
    Report(XrEvent),
    Lost,
}

#[derive(Default)]
pub struct SessionStatus {
    /// The runtime expects frames.
    pub is_running: bool,
    /// The controllers are the game's.
    pub is_focused: bool,
}

impl SessionStatus {
    pub fn enter(&mut self, state: SessionState) -> Vec<Transition> {
        let was_focused = std::mem::replace(&mut self.is_focused, state == SessionState::FOCUSED);
        let transition = match state {
            SessionState::READY if !self.is_running => Some(Transition::Begin),
            SessionState::STOPPING if self.is_running => Some(Transition::End),
            SessionState::EXITING => Some(Transition::Report(XrEvent::Quit)),
            SessionState::LOSS_PENDING => Some(Transition::Lost),
            _ => None,
        };
        self.is_running = transition.map_or(self.is_running, |transition| transition == Transition::Begin);
        let away = (was_focused && !self.is_focused).then_some(Transition::Report(XrEvent::Away));
        away.into_iter().chain(transition).collect()
    }
}
