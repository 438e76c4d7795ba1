//! What a row of a menu asks for.

use crate::content::{DifficultyId, ScenarioId};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Choice {
    Continue,
    /// Asks for a difficulty first, if the scenario has any.
    New(ScenarioId),
    Play(ScenarioId),
    PlayAt(ScenarioId, DifficultyId),
    SetDifficulty(DifficultyId),
    Resume,
    OpenMap,
    OpenSave,
    OpenLoad,
    QuickSave,
    QuickLoad,
    OpenScenarios,
    OpenDifficulty,
    OpenSettings,
    OpenStereo,
    Photo,
    OpenPacks,
    /// These two hold a position in the list of packs. The second moves it so many places later.
    SwitchPack(usize),
    MovePack(usize, i32),
    Setting(OptionChange),
    Background,
    /// The same scenario and seed.
    Retry,
    /// The same scenario with another seed.
    Reroll,
    Title,
    Quit,
    NewSave,
    /// Under the name that was typed.
    SaveNamed,
    /// These four hold a position in the list of worlds or saves.
    OpenWorld(usize),
    SaveOver(usize),
    Load(usize),
    Delete(usize),
    /// Yes to a question.
    Agree,
    /// Leaves off the packs that a save was made with.
    LoadWithoutPacks,
    Back,
    /// While the factory catches up.
    PlayNow,
}

/// What is asked of the settings page. `Reset` is for the open tab.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum OptionChange {
    Tab(usize),
    Set { row: usize, notch: usize },
    Bind { row: usize, cell: usize },
    Unbind { row: usize, cell: usize },
    Reset,
}
