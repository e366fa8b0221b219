//! igrok as a GTP engine. It checks every move and counts the score, so it can be another program's referee too.

use igrok::explain::Language;
use igrok::player::{Limits, TimeLeft};
use igrok::{Rng, Seat, ToPhrase};

use super::super::{input, send};
use super::{COLOURS, PASS, SET_UP};
use crate::catalogue::{AnyPlayer, Ask, Board};

const COMMANDS: [&str; 20] = [
    "protocol_version",
    "name",
    "version",
    "known_command",
    "list_commands",
    "quit",
    "boardsize",
    "clear_board",
    "komi",
    "play",
    "genmove",
    "reg_genmove",
    "undo",
    "showboard",
    "final_score",
    "time_settings",
    "time_left",
    "list_games",
    "set_game",
    SET_UP,
];

/// What follows `=`, or `?`.
type Answer = Result<String, String>;

struct Server {
    board: Box<dyn Board>,
    player: AnyPlayer,
    /// Those of the command line, which come before the controller's clock.
    limits: Limits,
    clocks: [Option<TimeLeft>; 2],
    /// The plies that the board had before each `play` or `genmove`.
    undoable: Vec<usize>,
    rng: Rng,
}

/// Answers commands until `quit` or the end of the input.
pub(crate) fn serve(board: Box<dyn Board>, player: AnyPlayer, limits: Limits, seed: u64) {
    let mut server =
        Server { board, player, limits, clocks: [None; 2], undoable: Vec::new(), rng: Rng::new(seed) };
    server.begin();
    for line in input() {
        let words: Vec<&str> = line.split('#').next().unwrap_or_default().split_whitespace().collect();
        let (id, words) = words
            .split_first()
            .filter(|(id, _)| id.parse::<u32>().is_ok())
            .map_or(("", &words[..]), |(id, rest)| (id, rest));
        let Some((&command, arguments)) = words.split_first() else { continue };
        let (sign, text) = server
            .answer(&command.to_lowercase(), arguments)
            .map_or_else(|text| ('?', text), |text| ('=', text));
        send(format!("{sign}{id} {text}").trim_end().to_owned() + "\n");
        if command.eq_ignore_ascii_case("quit") {
            break;
        }
    }
}

fn syntax_error<T>() -> Result<T, String> {
    Err("syntax error".to_owned())
}

fn seat(colour: &str) -> Result<Seat, String> {
    let is_it = |name: &&str| name.eq_ignore_ascii_case(colour) || name[..1].eq_ignore_ascii_case(colour);
    COLOURS.iter().position(is_it).map_or_else(syntax_error, |seat| Ok(Seat(seat as u8)))
}

/// A clock from its seconds, and the moves that they are for, or 0 for the whole game.
fn clock(seconds: &str, moves: &str) -> Result<TimeLeft, String> {
    let (Ok(seconds @ 0.0..=1e9), Ok(moves)) = (seconds.parse::<f64>(), moves.parse::<u32>()) else {
        return syntax_error();
    };
    let mut time = TimeLeft::new((seconds * 1e3) as u64, 0);
    time.moves_to_go = (moves > 0).then_some(moves);
    Ok(time)
}

impl Server {
    fn answer(&mut self, command: &str, arguments: &[&str]) -> Answer {
        match (command, arguments) {
            ("protocol_version", _) => return Ok("2".to_owned()),
            ("name", _) => return Ok("igrok".to_owned()),
            ("version", _) => return Ok(env!("CARGO_PKG_VERSION").to_owned()),
            ("known_command", [name]) => return Ok(COMMANDS.contains(name).to_string()),
            ("list_commands", _) => return Ok(COMMANDS.join("\n")),
            ("list_games", _) => return Ok("Othello".to_owned()),
            ("showboard", _) => return Ok(format!("\n{}", self.board.draw(Seat(0), false))),
            ("final_score", _) => return self.score(),
            ("genmove", [colour]) => return self.generate(seat(colour)?),
            ("reg_genmove", [colour]) => {
                return self.generate(seat(colour)?).and_then(|mv| self.undo().map(|()| mv));
            }
            ("set_game", [game]) if !["othello", "reversi"].contains(&game.to_lowercase().as_str()) => {
                return Err("unsupported game".to_owned());
            }
            ("boardsize", [size]) if *size != "8" => return Err("unacceptable size".to_owned()),
            ("quit", _) | ("komi" | "set_game", [_]) => {}
            ("boardsize", [_]) | ("clear_board", _) => {
                self.board = self.board.restart();
                self.begin();
            }
            (SET_UP, position) => {
                self.board.set_position(&position.join(" ")).map_err(|error| error.to_string())?;
                self.begin();
            }
            ("play", [colour, mv]) => self.play(seat(colour)?, mv)?,
            ("undo", _) => self.undo()?,
            // A period with no moves in it means that there is no limit.
            ("time_settings", [main, period, moves]) => {
                let (main, period) = (clock(main, "0")?, clock(period, moves)?);
                let is_unlimited = period.own > 0 && period.moves_to_go.is_none();
                self.clocks = [Some(if main.own > 0 { main } else { period })
                    .filter(|time| time.own > 0 && !is_unlimited); 2];
            }
            ("time_left", [colour, seconds, moves]) => {
                self.clocks[usize::from(seat(colour)?.0)] = Some(clock(seconds, moves)?)
            }
            _ if COMMANDS.contains(&command) => return syntax_error(),
            _ => return Err("unknown command".to_owned()),
        }
        Ok(String::new())
    }

    fn begin(&mut self) {
        self.undoable.clear();
        self.board.seat(&mut self.player, Seat(0), self.rng.bits());
    }

    /// The board on a seat's turn, after any pass that the controller has left out.
    fn turn_of(&self, seat: Seat) -> Result<Box<dyn Board>, String> {
        let mut board = self.board.fork();
        let is_due = board.turn().seat().is_none_or(|mover| mover == seat) || board.play(PASS).is_ok();
        if is_due { Ok(board) } else { Err("illegal move: it is the other side's turn".to_owned()) }
    }

    /// A finished game takes any number of passes.
    fn play(&mut self, seat: Seat, mv: &str) -> Result<(), String> {
        let mut board = self.turn_of(seat)?;
        if board.ending().is_none() || !mv.eq_ignore_ascii_case(PASS) {
            board.play(mv).map_err(|error| format!("illegal move: {error}"))?;
        }
        self.undoable.push(std::mem::replace(&mut self.board, board).plies());
        Ok(())
    }

    fn generate(&mut self, seat: Seat) -> Answer {
        let (board, mut limits, mut mv) = (self.turn_of(seat)?, self.limits, PASS.to_owned());
        let clock = &mut self.clocks[usize::from(seat.0)];
        limits.time_left = *clock;
        if board.ending().is_none() {
            let advice = board.ask(&mut self.player, Ask { limits, ..Ask::default() });
            let advice = advice.map_err(|failure| failure.to_phrase().say(Language::English))?;
            // A controller need not say how much of the main time is left.
            clock
                .iter_mut()
                .filter(|time| time.moves_to_go.is_none())
                .for_each(|time| time.own = time.own.saturating_sub(advice.millis));
            mv = advice.chosen.first;
        }
        self.play(seat, &mv)?;
        Ok(if mv == PASS { mv } else { mv.to_uppercase() })
    }

    fn undo(&mut self) -> Result<(), String> {
        let plies = self.undoable.pop().ok_or("cannot undo")?;
        while self.board.plies() > plies && self.board.undo() {}
        Ok(())
    }

    fn score(&self) -> Answer {
        Ok(match self.board.payoff().ok_or("cannot score")? {
            0 => "0".to_owned(),
            margin => format!("{}+{}", if margin > 0 { "B" } else { "W" }, margin.abs()),
        })
    }
}
