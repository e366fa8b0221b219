//! The terminal: results on standard output, and everything else on standard error.

use std::fmt::Display;
use std::io::{ErrorKind, Write};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};

use anstyle::{Ansi256Color, AnsiColor, Style};
use igrok::explain::{Language, Messages};
use igrok::{Diagram, Ground, Ink, Phrase, Seat, ToPhrase, phrase};
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use crate::catalogue::Board;
use crate::failure::{At, Failure, Result, foreign};
pub(crate) use crate::words::{plain, say};

pub(crate) const BOLD: Style = Style::new().bold();
pub(crate) const FAINT: Style = Style::new().dimmed();

/// How results are to be shown.
#[derive(Clone, Copy)]
pub(crate) struct Console {
    pub(crate) json: bool,
    pub(crate) language: Language,
}

impl Console {
    /// The commands' messages, with those of a game.
    pub(crate) fn messages(self, board: Option<&dyn Board>) -> Messages {
        crate::words::messages(self.language, board)
    }

    /// Prints a result: as a line of JSON, or as the text that `for_people` makes.
    pub(crate) fn report(self, value: &impl Serialize, for_people: impl FnOnce() -> String) -> Result<()> {
        print(if self.json { serde_json::to_string(value).map_err(foreign)? } else { for_people() })
    }
}

/// Prints a line on standard output. Colours are dropped unless it is a terminal that wants them.
pub(crate) fn print(text: impl Display) -> Result<()> {
    written(anstream::stdout().lock().write_all(format!("{text}\n").as_bytes()))
}

static OUTLIVES_READER: AtomicBool = AtomicBool::new(false);

/// From now on the command goes on if standard output is closed, as by `| head`: it has a file to write.
pub(crate) fn outlive_reader() {
    OUTLIVES_READER.store(true, Ordering::Relaxed);
}

/// What came of writing to standard output.
pub(crate) fn written(result: std::io::Result<()>) -> Result<()> {
    match result {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => {
            if OUTLIVES_READER.load(Ordering::Relaxed) {
                Ok(())
            } else {
                Err(Failure::Gone)
            }
        }
        written => written.at(phrase!("standard-output")),
    }
}

/// Prints a line on standard error. If even that is closed, there is nobody to tell.
pub(crate) fn progress(text: impl Display) {
    let _ = anstream::stderr().lock().write_all(format!("{text}\n").as_bytes());
}

static LANGUAGE: OnceLock<Language> = OnceLock::new();

fn language() -> Language {
    LANGUAGE.get().copied().unwrap_or_default()
}

/// Sets the language of all errors and warnings to come.
pub(crate) fn speak(language: Language) {
    LANGUAGE.get_or_init(|| language);
}

/// An error or a warning in the user's language.
pub(crate) fn worded(cause: impl ToPhrase) -> String {
    cause.to_phrase().say(language())
}

/// Prints an error.
pub(crate) fn complain(cause: impl ToPhrase) {
    labelled(phrase!("error"), cause.to_phrase());
}

/// Prints a warning.
pub(crate) fn warn(cause: impl ToPhrase) {
    labelled(phrase!("warning"), cause.to_phrase());
}

fn labelled(label: Phrase, cause: Phrase) {
    let style = AnsiColor::Red.on_default().bold();
    progress(format_args!("{style}{}:{style:#} {}", worded(label), plain(worded(cause))));
}

/// Prints why something failed.
pub(crate) fn fail(failure: &Failure) {
    complain(failure);
    if let Failure::Shown(_, lines) = failure {
        lines.lines().for_each(|line| progress(format_args!("  {}", plain(line))));
    }
}

/// A bar on standard error, which shows only on a terminal.
pub(crate) fn progress_bar(length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:28} {pos}/{len}  {msg}  {eta}");
    ProgressBar::new(length).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
}

/// A sign of life on standard error, which shows only on a terminal and goes when it is dropped.
pub(crate) fn spinner() -> ProgressBar {
    let style = ProgressStyle::with_template("{spinner} {elapsed} {msg}")
        .unwrap_or_else(|_| ProgressStyle::default_spinner());
    let spinner = ProgressBar::new_spinner().with_style(style);
    if !spinner.is_hidden() {
        spinner.enable_steady_tick(std::time::Duration::from_millis(200));
    }
    spinner
}

/// Rows of cells in columns. A column is right-aligned where `alignment` has an `r`.
pub(crate) fn table(alignment: &str, rows: &[Vec<String>]) -> String {
    let width =
        |column: usize| rows.iter().filter_map(|row| row.get(column)).map(|cell| cell.chars().count()).max();
    let widths: Vec<usize> = (0..).map_while(width).collect();
    let line = |row: &Vec<String>| {
        let cell =
            |(column, (cell, &width)): (usize, (&String, &usize))| match alignment.as_bytes().get(column) {
                Some(b'r') => format!("{cell:>width$}"),
                _ => format!("{cell:<width$}"),
            };
        row.iter().zip(&widths).enumerate().map(cell).collect::<Vec<_>>().join("  ").trim_end().to_owned()
    };
    rows.iter().map(line).collect::<Vec<_>>().join("\n")
}

/// Words in lines that fit a narrow terminal, each line after `indent`.
pub(crate) fn wrap<'a>(indent: &str, words: impl IntoIterator<Item = &'a str>) -> String {
    const WIDTH: usize = 78;
    let mut lines: Vec<String> = Vec::new();
    for word in words {
        match lines.last_mut() {
            Some(line) if line.chars().count() + word.chars().count() < WIDTH => *line += &format!(" {word}"),
            _ => lines.push(format!("{indent}{word}")),
        }
    }
    lines.join("\n")
}

/// A board from a seat's side, in colour if standard output will show it.
pub(crate) fn picture(board: &dyn Board, seat: Seat) -> String {
    let colour = anstream::AutoStream::choice(&std::io::stdout()) != anstream::ColorChoice::Never;
    let diagram = board.draw_in(language(), seat, colour);
    if colour { paint(&diagram) } else { diagram.to_string() }
}

fn paint(diagram: &Diagram) -> String {
    let paint = |span: &igrok::Span| {
        let ground = match span.ground {
            Ground::Light => Some(180),
            Ground::Dark => Some(137),
            Ground::Marked => Some(143),
            _ => None,
        };
        // On a square the two sides are white and black. On the terminal's own ground, either could vanish.
        let style = match (span.ink, ground) {
            (Ink::Seat(Seat(0)), Some(_)) => Ansi256Color(231).on_default().bold(),
            (_, Some(_)) => Ansi256Color(16).on_default(),
            (Ink::Seat(Seat(seat)), None) => {
                [AnsiColor::Yellow, AnsiColor::Cyan, AnsiColor::Green, AnsiColor::Magenta]
                    [usize::from(seat % 4)]
                .on_default()
                .bold()
            }
            (Ink::Faint, None) => FAINT,
            _ => Style::new(),
        };
        let style = style.bg_color(ground.map(|ground| Ansi256Color(ground).into()));
        format!("{style}{}{style:#}", span.text)
    };
    diagram.spans().iter().map(paint).collect()
}
