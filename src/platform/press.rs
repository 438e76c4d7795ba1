//! What a key or a button means, once bindings have been applied.

/// Something that acts once, when it is pressed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Press {
    StickCharge,
    FireCharges,
    BuildView,
    Use,
    Map,
    Skip,
    Pause,
    Menu,
    Retry,
    Profiler,
    DeveloperTools,
    OneTick,
    DotMode,
    Stereo,
    Photo,
    Shutter,
    Recentre,
    Mute,
    Fullscreen,
    QuickSave,
    QuickLoad,
    Background,
    Demolish,
    /// A position in the palette, from 0.
    Slot(usize),
    /// Moves down a menu.
    Step(i32),
    /// Moves right in a menu.
    Side(i32),
    /// Turns to the next tab of a menu.
    Page(i32),
    /// Moves along the palette.
    Slide(i32),
    Confirm,
    Cancel,
    Tool(ToolKey),
}

/// Means something only in build view, so its key may mean something else elsewhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ToolKey {
    Pipette,
    Turn,
    Mirror,
    Upgrade,
    Mark,
    Undo,
    Redo,
    Overlay,
    /// So many places up the list of the factory's speeds.
    Faster(i8),
    /// Turns the palette by so many tiers.
    Tier(i8),
    Search,
    Library,
    Book,
    Graphs,
}
