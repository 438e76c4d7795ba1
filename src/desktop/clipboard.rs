//! The clipboard. Text that the system refuses can still be pasted within the program.

use crate::platform::Keystroke;
use anyhow::{Result, ensure};
use egui::{Event, Key, OutputCommand};

pub trait SystemClipboard {
    fn text(&mut self) -> Option<String>;
    /// False if the system refused it.
    fn set_text(&mut self, text: &str) -> bool;
}

/// In memory, until there is a window.
impl SystemClipboard for Option<String> {
    fn text(&mut self) -> Option<String> {
        self.clone()
    }

    fn set_text(&mut self, text: &str) -> bool {
        *self = Some(text.into());
        true
    }
}

pub struct Clipboard {
    system: Box<dyn SystemClipboard>,
    /// The refused text, and what the system had instead. Anything else there was copied later.
    refused: Option<(String, Option<String>)>,
}

impl Default for Clipboard {
    fn default() -> Clipboard {
        Clipboard::new(Box::new(None))
    }
}

impl Clipboard {
    pub(super) fn new(system: Box<dyn SystemClipboard>) -> Clipboard {
        Clipboard { system, refused: None }
    }

    pub fn text(&mut self) -> Option<String> {
        let system_text = self.system.text();
        self.refused.take_if(|(_, instead)| *instead != system_text);
        self.refused.as_ref().map(|(text, _)| text.clone()).or(system_text)
    }

    /// After an error, other programs cannot paste the text.
    pub fn set_text(&mut self, text: String) -> Result<()> {
        self.refused = (!self.system.set_text(&text)).then(|| (text, self.system.text()));
        ensure!(self.refused.is_none(), "another program may be holding it");
        Ok(())
    }

    /// Makes the copy that a widget has asked for, if one has.
    pub fn copy_from(&mut self, output: &mut egui::PlatformOutput) -> Result<()> {
        match output.commands.extract_if(.., |it| matches!(it, OutputCommand::CopyText(_))).last() {
            Some(OutputCommand::CopyText(text)) => self.set_text(text),
            _ => Ok(()),
        }
    }

    /// What a text field is to be told of a keystroke.
    pub fn events_for(&mut self, stroke: Keystroke) -> Vec<Event> {
        match stroke.clipboard_key() {
            Some(Key::Copy) => vec![Event::Copy],
            Some(Key::Cut) => vec![Event::Cut],
            Some(_) => self.text().map(Event::Paste).into_iter().collect(),
            None => stroke.events,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Keeps its text, whatever is copied.
    struct Locked(Option<String>);

    impl SystemClipboard for Locked {
        fn text(&mut self) -> Option<String> {
            self.0.clone()
        }

        fn set_text(&mut self, _: &str) -> bool {
            false
        }
    }

    impl Clipboard {
        pub fn refuse_copies(&mut self) {
            self.system = Box::new(Locked(self.system.text()));
        }

        pub fn copy_in_another_program(&mut self, text: &str) {
            self.system = Box::new(Some(text.to_owned()));
        }
    }

    #[test]
    fn a_refused_copy_is_an_error_and_is_pasted_only_until_something_else_is_copied() {
        let mut clipboard = Clipboard::default();
        clipboard.copy_in_another_program("earlier");
        clipboard.refuse_copies();
        assert!(clipboard.set_text("ours".into()).is_err());
        assert_eq!(clipboard.text().unwrap(), "ours");
        clipboard.copy_in_another_program("later");
        assert_eq!(clipboard.text().unwrap(), "later");
    }
}
