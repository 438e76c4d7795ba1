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
pub enum Duty {
    Begin,
    End,
    Tell(XrEvent),
    GiveUp,
}

#[derive(Default)]
pub struct State {
    /// The runtime expects frames.
    pub is_running: bool,
    /// The controllers are the game's.
    pub is_focused: bool,
}

impl State {
    pub fn enter(&mut self, state: SessionState) -> Vec<Duty> {
        let was_focused = std::mem::replace(&mut self.is_focused, state == SessionState::FOCUSED);
        let duty = match state {
            SessionState::READY if !self.is_running => Some(Duty::Begin),
            SessionState::STOPPING if self.is_running => Some(Duty::End),
            SessionState::EXITING => Some(Duty::Tell(XrEvent::Quit)),
            SessionState::LOSS_PENDING => Some(Duty::GiveUp),
            _ => None,
        };
        self.is_running = duty.map_or(self.is_running, |duty| duty == Duty::Begin);
        (was_focused && !self.is_focused).then_some(Duty::Tell(XrEvent::Away)).into_iter().chain(duty).collect()
    }
}
