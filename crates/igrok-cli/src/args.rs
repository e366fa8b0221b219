//! The flags that several commands share.

use clap::Args;
use clap::value_parser;
use igrok::Seat;
use igrok::player::{Level, Limits};

use crate::catalogue::{Board, Catalogue, MAX_DEPTH, MAX_HASH, MAX_THREADS, Setup};
pub(crate) use crate::clock::time_control;
use crate::failure::{At, Result};

/// A game and a position in it.
#[derive(Args)]
pub(crate) struct GameArgs {
    /// The game, with any settings: togyz, chess, chess:rules=960
    pub(crate) game: String,
    /// The position to start from [default: the game's start]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub(crate) position: Option<String>,
    /// Moves to play from there, with spaces between them
    #[arg(long, value_name = "\"M M ...\"", allow_hyphen_values = true)]
    pub(crate) moves: Option<String>,
}

impl GameArgs {
    pub(crate) fn board(&self, catalogue: &Catalogue) -> Result<Box<dyn Board>> {
        let mut board = catalogue.open(&self.game)?;
        if let Some(position) = &self.position {
            board.set_position(position).at("--position")?;
        }
        board.play_all(self.moves.as_deref().unwrap_or_default()).at("--moves")?;
        Ok(board)
    }
}

/// How long and with what a player may think.
#[derive(Args, Clone, Copy)]
#[command(next_help_heading = "Limits")]
pub(crate) struct LimitArgs {
    /// Milliseconds for each move
    #[arg(long, value_name = "MS")]
    movetime: Option<u64>,
    /// Nodes for each move
    #[arg(long, value_name = "N")]
    nodes: Option<u64>,
    /// Plies to look ahead
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(0..=i64::from(MAX_DEPTH)))]
    depth: Option<u32>,
    /// Threads for each search
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u32).range(1..=MAX_THREADS as i64))]
    threads: u32,
    /// Megabytes for each search's table [default: 32]
    #[arg(long, value_name = "MB", value_parser = value_parser!(u32).range(1..=MAX_HASH as i64))]
    hash: Option<u32>,
    /// The level of `search`, from 1 for a beginner to 10 [default: full strength]
    #[arg(long, value_name = "N", value_parser = level)]
    pub(crate) level: Option<Level>,
}

impl LimitArgs {
    pub(crate) fn limits(self) -> Limits {
        let mut limits = Limits::default();
        (limits.movetime, limits.nodes, limits.depth) = (self.movetime, self.nodes, self.depth);
        limits
    }

    /// The set-up of a player that thinks within `fallback` when neither it nor the command has a limit.
    pub(crate) fn setup(self, fallback: impl FnOnce(&mut Limits)) -> Setup {
        let mut setup = Setup::new(&crate::Native);
        setup.options.threads = self.threads as usize;
        setup.options.hash = self.hash.map_or(setup.options.hash, |hash| hash as usize);
        setup.options.level = self.level;
        fallback(&mut setup.fallback);
        setup
    }

    /// Makes `megabytes` the size of the table unless `--hash` was given.
    pub(crate) fn or_hash(self, megabytes: u32) -> Self {
        Self { hash: self.hash.or(Some(megabytes)), ..self }
    }
}

/// The limits that decide how a search goes, for a recipe.
impl std::fmt::Display for LimitArgs {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let limits = [
            ("nodes", self.nodes),
            ("depth", self.depth.map(u64::from)),
            ("movetime", self.movetime),
            ("hash", self.hash.map(u64::from)),
        ];
        let shown = limits.map(|(name, limit)| {
            format!("{name}={}", limit.map_or("-".to_owned(), |limit| limit.to_string()))
        });
        write!(f, "{}", shown.join(" "))?;
        self.level.iter().try_for_each(|level| write!(f, " level={level}"))?;
        if self.threads > 1 { write!(f, " threads={}", self.threads) } else { Ok(()) }
    }
}

fn level(text: &str) -> Result<Level, String> {
    let number = text.parse().ok().filter(|number| (1.0..=10.0).contains(number));
    number.map(Level::new).ok_or_else(|| "a level is a number from 1 to 10".to_owned())
}

/// A seat as it was typed. Which seat a colour has depends on the game.
#[derive(Clone, Copy)]
pub(crate) enum SeatName {
    Number(u8),
    /// What records call it, and its number in a game that has no such seat.
    Tag(&'static str, u8),
}

impl SeatName {
    /// The seat, if the game has it.
    pub(crate) fn checked(self, board: &dyn Board) -> Result<Seat, igrok::Phrase> {
        let seat = self.at(board);
        if usize::from(seat.0) < board.teams().len() {
            Ok(seat)
        } else {
            Err(crate::session::no_such_seat(board))
        }
    }

    pub(crate) fn at(self, board: &dyn Board) -> Seat {
        match self {
            Self::Number(number) => Seat(number),
            Self::Tag(tag, usual) => board.seat_tagged(tag, usual),
        }
    }
}

pub(crate) fn seat(text: &str) -> Result<SeatName, String> {
    match text.to_lowercase().as_str() {
        "x" | "first" | "attacker" => Ok(SeatName::Number(0)),
        "o" | "second" | "defender" => Ok(SeatName::Number(1)),
        "w" | "white" => Ok(SeatName::Tag("White", 0)),
        "b" | "black" => Ok(SeatName::Tag("Black", 1)),
        number => number.parse().map(SeatName::Number).map_err(|_| {
            "a seat is first, second, white, black, x, o, attacker, defender, or a number from 0".to_owned()
        }),
    }
}
