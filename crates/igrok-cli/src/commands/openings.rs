//! A file of positions to start from.

use std::path::Path;

use igrok::phrase;
use igrok_games::record::Reader;

use crate::catalogue::{Board, Catalogue};
use crate::failure::{At, Result};
use crate::files::{self, Line};
use crate::place;

/// The openings of a file: game records, or on each line a position or the moves from `start`.
pub(super) struct Openings<'a> {
    start: &'a dyn Board,
    /// Each opening's position, if it has its own, and its moves. Boards would take far more memory.
    openings: Vec<(Option<String>, String)>,
}

impl<'a> Openings<'a> {
    /// Reads and checks the whole file, so that a fault shows before the first game and not in the last.
    pub(super) fn read(catalogue: &Catalogue, start: &'a dyn Board, path: &Path) -> Result<Self> {
        let lines = files::lines(path)?.collect::<Result<Vec<Line>>>()?;
        let is_record = |line: &Line| {
            ["[", "{", "1.", "(;", "<", "Piskvorky "].iter().any(|start| line.text.starts_with(start))
        };
        let mut file = Self { start, openings: Vec::new() };
        if lines.iter().any(is_record) {
            // Standard input cannot be read twice; a file is, so that its lines keep their numbers.
            let piped: String = lines.iter().map(|line| line.text.clone() + "\n").collect();
            let records = if path == Path::new("-") {
                Reader::assuming(piped.as_bytes(), Some(&start.spec().parse()?)).at("-")?
            } else {
                files::records_of(path, Some(start))?
            };
            for (record, number) in records.zip(1..) {
                let place = place::game_in(path.display(), number);
                let played = catalogue.replay(&record, start).at(&place)?;
                let position = record.position().map_or_else(|| start.restart().position(), str::to_owned);
                // The text is a part of a match's checksum, so it is kept wherever it reads the same by itself.
                let written: Vec<&str> = record.moves.iter().map(|written| written.text.as_str()).collect();
                let mut alone = played.restart();
                let is_alike =
                    alone.set_position(&position).and_then(|()| alone.play_all(&written.join(" "))).is_ok()
                        && alone.texts(0) == played.texts(0);
                let moves = if is_alike { written.join(" ") } else { played.texts(0).join(" ") };
                file.add(Some(position), moves).at(place)?;
            }
        } else {
            for Line { text, place } in lines {
                let is_position = text.contains('/') || start.restart().set_position(&text).is_ok();
                if is_position { file.add(Some(text), String::new()) } else { file.add(None, text) }
                    .at(place)?;
            }
        }
        if file.openings.is_empty() {
            Err(phrase!("no-position-in-file")).at(path.display())
        } else {
            Ok(file)
        }
    }

    fn add(&mut self, position: Option<String>, moves: String) -> Result<()> {
        self.openings.push((position, moves));
        let board = self.board(self.len() - 1)?;
        board.check_known()?;
        match board.ending() {
            Some(ending) => Err(phrase!("already-over", rule = ending.rule)).at(phrase!("the-opening")),
            None => Ok(()),
        }
    }

    pub(super) fn len(&self) -> usize {
        self.openings.len()
    }

    /// All the openings, as one text.
    pub(super) fn text(&self) -> String {
        self.openings
            .iter()
            .map(|(position, moves)| format!("{} {moves};", position.as_deref().unwrap_or_default()))
            .collect()
    }

    pub(super) fn shuffle(&mut self, rng: &mut igrok::Rng) {
        rng.shuffle(&mut self.openings);
    }

    /// The text of an opening's own position, with any EPD operations after it.
    pub(super) fn position(&self, index: usize) -> Option<&str> {
        self.openings[index].0.as_deref()
    }

    /// The board of an opening. Past the last one, the file starts again.
    pub(super) fn board(&self, index: usize) -> Result<Box<dyn Board>> {
        let (position, moves) = &self.openings[index % self.len()];
        let mut board = self.start.fork();
        if let Some(position) = position {
            board.set_position(position)?;
        }
        board.play_all(moves)?;
        Ok(board)
    }
}
