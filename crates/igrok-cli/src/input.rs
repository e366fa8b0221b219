//! Lines that a person types, or that a pipe brings.

use std::io::IsTerminal;

use rustyline::DefaultEditor;
use rustyline::error::ReadlineError;

use crate::console;
use crate::failure::{At, Result};

pub(crate) struct Input(DefaultEditor);

impl Input {
    pub(crate) fn new() -> Result<Self> {
        DefaultEditor::new().map(Self).at("the terminal")
    }

    /// The next line, without a byte-order mark. `None` at the end of the input, or after Ctrl-C.
    pub(crate) fn line(&mut self) -> Result<Option<String>> {
        loop {
            match self.0.readline(if std::io::stdin().is_terminal() { "> " } else { "" }) {
                Ok(line) => {
                    self.0.add_history_entry(&line).at("the terminal")?;
                    return Ok(Some(line.trim_start_matches('\u{feff}').trim_end().to_owned()));
                }
                Err(ReadlineError::Eof | ReadlineError::Interrupted) => return Ok(None),
                Err(ReadlineError::Io(error)) if error.kind() == std::io::ErrorKind::InvalidData => {
                    console::complain("error", "that line is not UTF-8 text");
                }
                Err(error) => return Err(error).at("the terminal"),
            }
        }
    }
}

/// Yes or no, in any letter case and any of igrok's languages.
pub(crate) fn truth(text: &str) -> Option<bool> {
    match text.trim().trim_end_matches(['.', '!']).to_lowercase().as_str() {
        "yes" | "y" | "true" | "1" | "+" | "да" | "д" | "истина" | "иә" | "ия" => Some(true),
        "no" | "n" | "false" | "0" | "-" | "нет" | "н" | "ложь" | "жоқ" => Some(false),
        _ => None,
    }
}

/// Whether a person wants their last answer taken back.
pub(crate) fn is_back(text: &str) -> bool {
    ["back", "undo", "назад", "артқа"].contains(&text.trim().to_lowercase().as_str())
}

pub(crate) fn is_dont_know(text: &str) -> bool {
    let words = [
        "?",
        "don't know",
        "don’t know",
        "dont know",
        "i don't know",
        "do not know",
        "unknown",
        "skip",
        "не знаю",
        "білмеймін",
    ];
    words.contains(&text.trim().to_lowercase().as_str())
}
