//! The editor, in its real window.
