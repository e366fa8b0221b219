//! The Generic Game Format: `(;GM[Othello]PB[a]PW[b]RE[+2.000]BO[8 ... *]B[f5//0.01]W[d6];)`.

use igrok::{Game, History, Notation, Outcome, Seat};

use super::super::notation::read_move;
use super::super::rules::{Move, Othello};
use super::{empty_record, mend};
use crate::Lines;
use crate::record::{LARGEST_GAME, Note, Record, WrittenMove, too_long, unread};

/// Its properties that are tags of PGN.
const TAGS: [(&str, &str); 6] = [
    ("PB", "Black"),
    ("PW", "White"),
    ("PC", "Site"),
    ("DT", "Date"),
    ("RB", "BlackElo"),
    ("RW", "WhiteElo"),
];

/// SGF starts in the same way, but has a number for its game.
pub(super) fn is_start(line: &str) -> bool {
    let game = line.trim_start_matches(|c: char| c.is_ascii_digit() || c.is_whitespace());
    game.starts_with("(;") && (game.to_lowercase().contains("gm[othello]") || game.contains("BO[8 "))
}

pub(super) struct Ggf<'a> {
    lines: Lines<'a>,
    /// What is left of the current line.
    rest: String,
}

impl<'a> Ggf<'a> {
    pub(super) fn new(lines: Lines<'a>) -> Self {
        Self { lines, rest: String::new() }
    }
}

impl Iterator for Ggf<'_> {
    type Item = Record;

    fn next(&mut self) -> Option<Record> {
        while !self.rest.contains("(;") {
            match self.lines.next()? {
                Ok(line) => self.rest = line,
                Err(error) => {
                    let mut record = empty_record(self.lines.number());
                    record.fail(record.line, unread(&self.lines, &error));
                    return Some(record);
                }
            }
        }
        let mut record = empty_record(self.lines.number());
        let mut text = self.rest.split_once("(;")?.1.to_owned();
        let mut searched = 0;
        let end = loop {
            let ends = [";)", "(;GM["].into_iter().filter_map(|mark| text[searched..].find(mark));
            if let Some(end) = ends.min() {
                break searched + end;
            }
            searched = text.len();
            match self.lines.next().filter(|_| text.len() <= LARGEST_GAME) {
                Some(Ok(line)) => text += &format!(" {line}"),
                _ => break text.len(),
            }
        };
        self.rest = text.split_off(end);
        read_game(&mut record, &text);
        if !self.rest.starts_with(";)") {
            record.fail(
                record.line,
                if text.len() > LARGEST_GAME { too_long() } else { phrase!("ggf-unclosed") },
            );
        }
        Some(record)
    }
}

fn read_game(record: &mut Record, text: &str) {
    let (mut game, line) = (History::new(Othello), record.line);
    for (name, value) in text.split(']').filter_map(|property| property.split_once('[')) {
        let (name, value) = (name.trim(), value.trim());
        match name {
            _ if record.error.is_some() => {}
            "GM" if !value.eq_ignore_ascii_case("othello") => {
                record.fail(line, phrase!("ggf-other-game", game = value))
            }
            // The letter `a` marks a game in which the fewer discs win.
            "TY" if value.contains('a') => {
                record.fail(line, phrase!("ggf-other-game", game = "anti-Othello"))
            }
            "BO" => match value.strip_prefix('8').map(|board| Othello.parse_position(board)) {
                Some(Ok(start)) if start == Othello.start() => {}
                Some(Ok(start)) => {
                    record.set_tag("FEN", &Othello.position_text(&start));
                    game = History::from_state(Othello, start);
                }
                _ => record.fail(line, phrase!("ggf-board")),
            },
            "RE" => {
                let margin = value.split(':').next().and_then(|margin| margin.parse::<f64>().ok());
                record.set_result(
                    margin
                        .map(|margin| Outcome::by_margin(i32::from(margin > 0.0) - i32::from(margin < 0.0))),
                );
            }
            "B" | "W" => add_move(record, &mut game, Seat(u8::from(name == "W")), value),
            // The server adds the time of day.
            "DT" => record.set_tag("Date", value.split('_').next().unwrap_or(value)),
            _ => TAGS.iter().filter(|tag| tag.0 == name).for_each(|tag| record.set_tag(tag.1, value)),
        }
    }
    mend(record);
}

/// A move is its square, and may go on with `/evaluation/seconds`.
fn add_move(record: &mut Record, game: &mut History<Othello>, seat: Seat, value: &str) {
    let mut parts = value.split('/').map(str::trim);
    let (text, line) = (parts.next().unwrap_or_default(), record.line);
    let mv = read_move(text);
    // Some servers close a game with passes, and some leave a pass out.
    if game.state().is_over && mv == Some(Move::PASS) {
        return;
    } else if game.state().mover != seat
        && game.play(Move::PASS).is_err()
        && game.steps().len() >= record.moves.len()
    {
        return record.fail(line, phrase!("ggf-wrong-side", text));
    }
    // An illegal move is named when the record is replayed.
    let _ = mv.map(|mv| game.play(mv));
    let notes = parts.next().filter(|score| !score.is_empty()).map(|score| Note::Comment(score.to_owned()));
    let text = mv.map_or(text.to_owned(), |mv| Othello.move_text(game.state(), mv));
    record.moves.push(WrittenMove { number: None, text, notes: notes.into_iter().collect(), line });
}

pub(super) fn write(record: &Record, game: &History<Othello>) -> String {
    // The format has no way to escape a bracket.
    let safe =
        |value: &str| value.replace(['[', '('], "{").replace([']', ')'], "}").replace(char::is_control, " ");
    let mut text = "(;GM[Othello]".to_owned();
    for (name, value) in
        TAGS.iter().filter_map(|&(name, tag)| Some((name, record.tag(tag).filter(|own| !own.contains('?'))?)))
    {
        text += &format!("{name}[{}]", safe(value));
    }
    let result = match record.result {
        _ if game.state().is_over => format!("{:+}.000", Othello.payoff(game.state(), Seat(0))),
        Some(Outcome::Draw) => "+0.000:s".to_owned(),
        Some(outcome) => format!("{:+}.000:r", if outcome == Outcome::by_margin(1) { 64 } else { -64 }),
        None => "?".to_owned(),
    };
    let board = Othello.position_text(&game.states()[0]).replace('X', "*");
    let rows: Vec<&str> = (0..8).map(|row| &board[8 * row..][..8]).collect();
    text += &format!("TY[8]RE[{result}]BO[8 {}{}]", rows.join(" "), &board[64..]);
    for (position, mv) in game.states().iter().zip(game.texts(0)) {
        text += &format!("{}[{}]", ["B", "W"][usize::from(position.mover.0)], mv.replace("pass", "PA"));
    }
    text + ";)\n"
}
