//! A dialogue with a person, or with a pipe.

use std::fmt::Display;

use igrok::explain::Messages;

use crate::console::{self, BOLD, Console, plain, say};
use crate::failure::{Failure, Result};
use crate::input::{self, Input};
pub(super) use crate::words::bare;
use crate::words::noun;

pub(super) struct Talk {
    console: Console,
    messages: Messages,
    input: Input,
}

/// Runs a dialogue. The end of the input, Ctrl-C and "quit" all end it quietly.
pub(super) fn hold(console: Console, dialogue: impl FnOnce(&mut Talk) -> Result<()>) -> Result<()> {
    match dialogue(&mut Talk { console, messages: console.messages(None), input: Input::new()? }) {
        Err(Failure::Gone) => Ok(()),
        ended => ended,
    }
}

impl Talk {
    pub(super) fn words(&self, id: &str, values: &[(&str, &dyn Display)]) -> String {
        say(&self.messages, id, values)
    }

    /// With `--json`, standard output is for the results alone.
    pub(super) fn show(&self, text: impl Display) -> Result<()> {
        if !self.console.json {
            return console::print(text);
        }
        console::progress(text);
        Ok(())
    }

    pub(super) fn tell(&self, id: &str, values: &[(&str, &dyn Display)]) -> Result<()> {
        self.show(self.words(id, values))
    }

    /// Prints a round's result, if JSON is wanted.
    pub(super) fn report(&self, result: &serde_json::Value) -> Result<()> {
        if self.console.json { console::print(result) } else { Ok(()) }
    }

    /// Asks until `read` accepts a line. Its error is what to tell the person.
    pub(super) fn ask<T>(
        &mut self,
        question: &str,
        read: impl Fn(&Self, &str) -> Result<T, String>,
    ) -> Result<T> {
        loop {
            self.show(format_args!("{BOLD}{}{BOLD:#}", plain(question)))?;
            let line = plain(self.input.line()?.ok_or(Failure::Gone)?);
            if crate::words::is_quit(&line) {
                return Err(Failure::Gone);
            }
            match read(self, line.trim()) {
                Ok(answer) => return Ok(answer),
                Err(cause) => console::progress(plain(cause)),
            }
        }
    }

    /// A name or a sentence.
    pub(super) fn text(&mut self, question: &str) -> Result<String> {
        self.ask(question, |talk, line| {
            let is_text = line.contains(char::is_alphanumeric);
            is_text.then(|| line.to_owned()).ok_or_else(|| talk.words("talk-text", &[]))
        })
    }

    /// The same, but not a word that steers the dialogue.
    pub(super) fn name(&mut self, question: &str) -> Result<String> {
        loop {
            let text = self.text(question)?;
            if !is_reply(&text) {
                return Ok(text);
            }
            console::progress(self.words("talk-name", &[]));
        }
    }

    pub(super) fn yes(&mut self, question: &str) -> Result<bool> {
        self.ask(question, |talk, line| input::truth(line).ok_or_else(|| talk.words("talk-yes-no", &[])))
    }

    pub(super) fn noun(&self, name: &str) -> String {
        noun(self.console.language, name)
    }
}

/// Whether a text is "yes", "no", "don't know" or "back". A single letter or digit may be a name.
pub(super) fn is_reply(text: &str) -> bool {
    text.chars().count() > 1
        && (input::truth(text).is_some() || input::is_back(text) || input::is_dont_know(text))
}
