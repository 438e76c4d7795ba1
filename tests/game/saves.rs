//! Saves, as the built program writes and reads them.
