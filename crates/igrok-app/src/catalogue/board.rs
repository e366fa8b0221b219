//! A game in progress, whatever the game, with positions and moves as text.

use std::any::Any;

use igrok::explain::Language;
use igrok::{Diagram, Ending, History, ParseError, Ranking, Rng, Seat, Step, Team, Turn, Viewpoint, phrase};
use igrok_games::record::{Record, Tree};
use igrok_games::{Kit, kernels};
use serde_json::Value;

use super::coaching::Coaching;
use super::learning::Learning;
use super::seeing::Seeing;
use super::studying::Studying;
use super::thinking::Thinking;
use super::training::Training;
use crate::place;

/// A legal move, written for programs and for people.
pub struct Named {
    pub text: String,
    pub name: String,
}

pub trait Board: Thinking + Coaching + Seeing + Studying + Training + Learning + Any + Send + Sync {
    /// The game's name.
    fn name(&self) -> &'static str;
    /// The game's name with its settings.
    fn spec(&self) -> String;
    /// The team of each seat.
    fn teams(&self) -> Vec<Team>;
    /// What records call the first two seats.
    fn seat_tags(&self) -> [&'static str; 2];
    /// The plies after which a match game is drawn, and whether a match is scored by pairs of games.
    fn match_rules(&self) -> (usize, bool);
    /// Whether a turn is a series of small moves.
    fn has_long_turns(&self) -> bool;
    fn messages(&self, language: Language) -> &'static str;
    /// The benchmark's positions, one on a line, and its depth.
    fn bench(&self) -> (&'static str, u32);

    /// A copy, with the same past.
    fn fork(&self) -> Box<dyn Board>;
    /// The same game at its start.
    fn restart(&self) -> Box<dyn Board>;
    /// Starts again from a position.
    fn set_position(&mut self, text: &str) -> Result<(), ParseError>;
    /// Starts again and plays a record's moves, as far as they go. Returns what stopped them.
    fn follow(&mut self, record: &Record) -> Option<ParseError>;
    fn play(&mut self, text: &str) -> Result<(), ParseError>;
    /// Plays a random move, or rolls the dice. Returns whether there was anything to play.
    fn play_random(&mut self, rng: &mut Rng) -> bool;
    /// Takes a ply back. Returns whether there was one.
    fn undo(&mut self) -> bool;

    fn plies(&self) -> usize;
    /// The position that the game started from, unless that is the usual one.
    fn own_start(&self) -> Option<String>;
    fn position(&self) -> String;
    fn turn(&self) -> Turn;
    fn next_seat(&self) -> Option<Seat>;
    fn ending(&self) -> Option<Ending>;
    /// Whether a seat has anything left to win with.
    fn can_win(&self, seat: Seat) -> bool;
    /// What a finished game is worth to the first seat.
    fn payoff(&self) -> Option<i32>;
    /// The same to each team.
    fn payoffs(&self) -> Option<Vec<i32>>;
    /// The places in a finished game of more than two teams.
    fn ranking(&self) -> Option<Ranking>;
    /// The moves of a text in the game's own short form, with spaces between them.
    fn split_moves(&self, text: &str) -> Option<String>;
    fn moves(&self) -> Vec<Named>;
    /// The moves that lose on the spot, in a game that has fouls.
    fn fouls(&self) -> Option<Vec<String>>;
    /// What players count in the position, by name, with a figure for each seat.
    fn counts(&self) -> Vec<(&'static str, Vec<i32>)>;
    /// A legal move in any form, as it is written for programs.
    fn normalise(&self, text: &str) -> Result<String, ParseError>;
    /// The last ply with its number, if there is one and `seat` saw it.
    fn last_move(&self, seat: Seat) -> Option<String>;
    /// The plies from number `from` on, written for programs.
    fn texts(&self, from: usize) -> Vec<String>;
    /// The same for people, each with what stands before it on a scoresheet.
    fn written(&self, from: usize) -> Vec<(Option<String>, String)>;
    /// The same as one line.
    fn numbered(&self, from: usize) -> String;
    /// What `seat` sees, from its side.
    fn draw(&self, seat: Seat, colour: bool) -> Diagram {
        self.draw_in(Language::default(), seat, colour)
    }
    fn draw_in(&self, language: Language, seat: Seat, colour: bool) -> Diagram;
    /// What the game's board in the browser is drawn from, if it has one.
    fn scene(&self, watcher: Option<Seat>) -> Option<Value>;
    /// The answer of one of the game's own routes, if it has that one.
    fn insight(&self, route: &str, field: Option<&str>) -> Option<Result<Value, ParseError>>;
    fn record(&self) -> Record;
    /// The moves and variations of the record that was [followed](Self::follow).
    fn tree_of(&self, record: &Record) -> Tree;
    /// That record as igrok writes it, with the tags and the notes that it came with.
    fn exported(&self, record: &Record) -> Record;
    /// `progress` is told the share that is done.
    fn perft(&self, depth: u8, hash: usize, progress: &mut dyn FnMut(f64)) -> u64;

    fn team_count(&self) -> usize {
        self.teams().iter().map(|team| usize::from(team.0) + 1).max().unwrap_or(1)
    }

    /// Refuses a game of more teams.
    fn check_two_teams(&self) -> Result<(), ParseError> {
        if self.team_count() > 2 { Err(phrase!("only-two-teams", game = self.name()).into()) } else { Ok(()) }
    }

    /// The seat that records call so, or the `usual` one in a game that has no such seat.
    fn seat_tagged(&self, tag: &str, usual: u8) -> Seat {
        Seat(self.seat_tags().iter().position(|&own| own == tag).map_or(usual, |seat| seat as u8))
    }

    /// Plays moves that have spaces or commas between them, and perhaps numbers before them.
    fn play_all(&mut self, moves: &str) -> Result<(), ParseError> {
        let split = self.split_moves(moves);
        let words = split.as_deref().unwrap_or(moves).split(|c: char| c.is_whitespace() || c == ',');
        let bare = words.map(|word| match word.trim_start_matches(|c: char| c.is_ascii_digit()) {
            rest if rest.starts_with('.') => rest.trim_start_matches('.'),
            _ => word,
        });
        for (text, number) in bare.filter(|text| !text.is_empty()).zip(1..) {
            self.play(text).map_err(|error| error.within(place::numbered_move(number, text)))?;
        }
        Ok(())
    }
}

impl<G: Kit> Board for History<G> {
    fn name(&self) -> &'static str {
        G::NAME
    }

    fn spec(&self) -> String {
        self.game().spec().to_string()
    }

    fn teams(&self) -> Vec<Team> {
        (0..self.game().seats()).map(|seat| self.game().team(Seat(seat))).collect()
    }

    fn seat_tags(&self) -> [&'static str; 2] {
        self.game().seat_tags()
    }

    fn match_rules(&self) -> (usize, bool) {
        (G::MAX_PLIES, G::SCORED_BY_PAIRS)
    }

    fn has_long_turns(&self) -> bool {
        G::HAS_LONG_TURNS
    }

    fn messages(&self, language: Language) -> &'static str {
        self.game().messages(language)
    }

    fn bench(&self) -> (&'static str, u32) {
        (G::BENCH_POSITIONS, G::BENCH_DEPTH)
    }

    fn fork(&self) -> Box<dyn Board> {
        Box::new(self.clone())
    }

    fn restart(&self) -> Box<dyn Board> {
        Box::new(Self::new(self.game().clone()))
    }

    fn set_position(&mut self, text: &str) -> Result<(), ParseError> {
        *self = Self::from_state(self.game().clone(), self.game().parse_position(text)?);
        Ok(())
    }

    fn follow(&mut self, record: &Record) -> Option<ParseError> {
        let error;
        (*self, error) = record.replay(self.game().adapted(record));
        error
    }

    fn play(&mut self, text: &str) -> Result<(), ParseError> {
        self.play_text(text)
    }

    fn play_random(&mut self, rng: &mut Rng) -> bool {
        self.random_move(rng).is_some_and(|mv| self.play(mv).is_ok())
    }

    fn undo(&mut self) -> bool {
        self.undo().is_some()
    }

    fn plies(&self) -> usize {
        self.steps().len()
    }

    fn own_start(&self) -> Option<String> {
        let (game, first) = (self.game(), &self.states()[0]);
        (*first != game.start()).then(|| game.position_text(first))
    }

    fn position(&self) -> String {
        self.game().position_text(self.state())
    }

    fn turn(&self) -> Turn {
        self.turn()
    }

    fn next_seat(&self) -> Option<Seat> {
        self.game().next_seat(self.state())
    }

    fn ending(&self) -> Option<Ending> {
        self.ending()
    }

    fn can_win(&self, seat: Seat) -> bool {
        self.game().can_win(self.state(), seat)
    }

    fn payoff(&self) -> Option<i32> {
        (self.turn() == Turn::Over).then(|| self.game().payoff(self.state(), Seat(0)))
    }

    fn payoffs(&self) -> Option<Vec<i32>> {
        let (teams, mut payoffs) =
            (self.teams(), (self.turn() == Turn::Over).then(|| vec![0; self.team_count()])?);
        for (seat, team) in (0..).map(Seat).zip(teams) {
            payoffs[usize::from(team.0)] = self.game().payoff(self.state(), seat);
        }
        Some(payoffs)
    }

    fn ranking(&self) -> Option<Ranking> {
        (self.team_count() > 2).then(|| self.ranking())?
    }

    fn split_moves(&self, text: &str) -> Option<String> {
        G::split_moves(self, text).map(|moves| moves.join(" "))
    }

    fn fouls(&self) -> Option<Vec<String>> {
        let (game, state) = (self.game(), self.state());
        Some(game.fouls(state)?.into_iter().map(|mv| game.move_text(state, mv)).collect())
    }

    fn moves(&self) -> Vec<Named> {
        let (game, state) = (self.game(), self.state());
        self.moves()
            .into_iter()
            .map(|mv| Named { text: game.move_text(state, mv), name: game.move_name(state, mv) })
            .collect()
    }

    fn counts(&self) -> Vec<(&'static str, Vec<i32>)> {
        self.game().counts(self.state())
    }

    fn normalise(&self, text: &str) -> Result<String, ParseError> {
        Ok(self.game().move_text(self.state(), read_move(self, text)?))
    }

    fn last_move(&self, seat: Seat) -> Option<String> {
        let ply = self.steps().len().checked_sub(1)?;
        (self.steps()[ply] == Step::Pass || seen_move(self, seat).is_some()).then(|| self.numbered(ply))
    }

    fn texts(&self, from: usize) -> Vec<String> {
        self.texts(from)
    }

    fn written(&self, from: usize) -> Vec<(Option<String>, String)> {
        self.numbers(from).into_iter().zip(self.names(from)).collect()
    }

    fn numbered(&self, from: usize) -> String {
        self.numbered(from)
    }

    fn draw_in(&self, language: Language, seat: Seat, colour: bool) -> Diagram {
        let mut viewpoint = Viewpoint::new(seat);
        viewpoint.language = language;
        (viewpoint.colour, viewpoint.last_move) = (colour, seen_move(self, seat));
        self.game().draw(&self.game().view(self.state(), seat), &viewpoint)
    }

    fn scene(&self, watcher: Option<Seat>) -> Option<Value> {
        G::scene(self, watcher)
    }

    fn insight(&self, route: &str, field: Option<&str>) -> Option<Result<Value, ParseError>> {
        G::INSIGHTS.iter().find(|own| own.route == route).map(|own| (own.answer)(self, field))
    }

    fn record(&self) -> Record {
        Record::of(self)
    }

    fn tree_of(&self, record: &Record) -> Tree {
        record.tree(self)
    }

    fn exported(&self, record: &Record) -> Record {
        record.exported(self)
    }

    fn perft(&self, depth: u8, hash: usize, progress: &mut dyn FnMut(f64)) -> u64 {
        (kernels::<G>().perft)(self.game(), self.state(), depth, hash, progress)
    }
}

/// Reads a legal move of the current position.
pub(super) fn read_move<G: Kit>(history: &History<G>, text: &str) -> Result<G::Move, ParseError> {
    if history.turn() == Turn::Over {
        return Err(ParseError::from(phrase!("game-over")));
    }
    history.game().parse_move(history.state(), text)
}

fn seen_move<G: Kit>(history: &History<G>, seat: Seat) -> Option<G::Move> {
    let Step::Move(mv) = *history.steps().last()? else { return None };
    history.game().sees(&history.states()[history.steps().len() - 1], mv, seat).then_some(mv)
}
