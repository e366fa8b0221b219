//! Lines that a person types, or that a pipe brings.

use std::io::IsTerminal;

use igrok::phrase;
use rustyline::DefaultEditor;
use rustyline::error::ReadlineError;

use crate::console;
use crate::failure::{At, Result, foreign};
pub(crate) use crate::words::{is_back, is_dont_know, truth};

pub(crate) struct Input(DefaultEditor);

impl Input {
    pub(crate) fn new() -> Result<Self> {
        DefaultEditor::new().map(Self).map_err(foreign).at(phrase!("the-terminal"))
    }

    /// The next line, without a byte-order mark. `None` at the end of the input, or after Ctrl-C.
    pub(crate) fn line(&mut self) -> Result<Option<String>> {
        loop {
            match self.0.readline(if std::io::stdin().is_terminal() { "> " } else { "" }) {
                Ok(line) => {
                    self.0.add_history_entry(&line).map_err(foreign).at(phrase!("the-terminal"))?;
                    return Ok(Some(line.trim_start_matches('\u{feff}').trim_end().to_owned()));
                }
                Err(ReadlineError::Eof | ReadlineError::Interrupted) => return Ok(None),
                Err(ReadlineError::Io(error)) if error.kind() == std::io::ErrorKind::InvalidData => {
                    console::complain(phrase!("not-utf8-line"));
                }
                Err(error) => return Err(foreign(error)).at(phrase!("the-terminal")),
            }
        }
    }
}
