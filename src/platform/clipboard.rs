//! The system's clipboard.

use arboard::Error;

#[cfg(not(test))]
use arboard::Clipboard as System;
#[cfg(test)]
use tests::System;

/// Opened when it is first used. Text that the system refuses can still be pasted within the game.
#[derive(Default)]
pub struct Clipboard {
    system: Option<System>,
    refused: Option<Refused>,
}

struct Refused {
    text: String,
    /// What the system had instead. Anything else was copied later.
    system_text: Option<String>,
}

impl Clipboard {
    fn system(&mut self) -> Result<&mut System, Error> {
        let system = self.system.take().map_or_else(System::new, Ok)?;
        Ok(self.system.insert(system))
    }

    fn system_text(&mut self) -> Option<String> {
        Some(self.system().ok()?.get_text().ok()?.replace("\r\n", "\n"))
    }

    pub fn text(&mut self) -> Option<String> {
        let system_text = self.system_text();
        self.refused.take_if(|refused| refused.system_text != system_text);
        self.refused.as_ref().map(|refused| refused.text.clone()).or(system_text)
    }

    /// After an error, other programs cannot paste the text.
    pub fn set_text(&mut self, text: String) -> anyhow::Result<()> {
        let outcome = self.system().and_then(|system| system.set_text(text.as_str()));
        self.refused = outcome.is_err().then(|| Refused { text, system_text: self.system_text() });
        Ok(outcome?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// In memory, so that tests leave the desktop's clipboard alone and can make a copy fail.
    #[derive(Default)]
    pub struct System {
        text: Option<String>,
        is_occupied: bool,
    }

    impl System {
        pub fn new() -> Result<System, Error> {
            Ok(System::default())
        }

        pub fn get_text(&mut self) -> Result<String, Error> {
            self.text.clone().ok_or(Error::ContentNotAvailable)
        }

        pub fn set_text(&mut self, text: &str) -> Result<(), Error> {
            if self.is_occupied {
                return Err(Error::ClipboardOccupied);
            }
            self.text = Some(text.into());
            Ok(())
        }
    }

    impl Clipboard {
        pub fn refuse_copies(&mut self) {
            self.system().unwrap().is_occupied = true;
        }

        pub fn copy_in_another_program(&mut self, text: &str) {
            self.system().unwrap().text = Some(text.into());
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
