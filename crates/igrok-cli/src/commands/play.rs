//! `igrok play`

use std::path::{Path, PathBuf};

use igrok::explain::Messages;
use igrok::player::NoChoice;
use igrok::{Ending, Outcome, Rng, Seat, Turn};

use super::analyse::explained;
use super::{Context, boxes, moves, player_spec};
use crate::args::{GameArgs, LimitArgs, seat};
use crate::catalogue::{Advice, AnyPlayer, Ask, Board, Setup};
use crate::console::{self, BOLD, picture, print, say, wrap};
use crate::failure::{At, Failure, Result};
use crate::files;
use crate::input::Input;

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    game: GameArgs,
    /// Who plays against you, such as search:depth=2 or search:slip=0.3 for an easier game
    #[arg(long, value_name = "PLAYER", default_value = "search")]
    opponent: String,
    /// Your seat: 0, first or white; 1, second or black [default: 0, or the seat to move in a resumed game]
    #[arg(long = "as", value_name = "SEAT", value_parser = seat)]
    seat: Option<Seat>,
    /// Go on with the last game in this file
    #[arg(long, value_name = "FILE", visible_alias = "load", conflicts_with_all = ["position", "moves"])]
    resume: Option<PathBuf>,
    #[command(flatten)]
    limits: LimitArgs,
}

/// The `Event` tag of a saved game.
const EVENT: &str = "igrok game";
/// The name of the person's side in a saved game.
const PERSON: &str = "Person";

struct Sitting<'a> {
    context: Context<'a>,
    args: &'a Args,
    messages: Messages,
    setup: Setup,
    rng: Rng,
    board: Box<dyn Board>,
    person: Seat,
    /// The player of each other seat.
    opponents: Vec<(Seat, AnyPlayer)>,
    /// Gives the hints, and is made when the first one is asked for.
    adviser: Option<AnyPlayer>,
    /// The computer's last move, for `why`.
    last_advice: Option<Advice>,
    /// How the game ended, if someone gave it up.
    given_up: Option<Ending>,
    /// Whether the opponents have learnt from this game. After an undo, it does not count again.
    is_counted: bool,
    /// The opponents' game, with its settings.
    seated_for: String,
    /// A file that holds only an earlier state of this game, and so may be written over.
    own_file: Option<PathBuf>,
}

pub(super) fn run(context: Context<'_>, args: &Args) -> Result<()> {
    let board = args.game.board(context.catalogue)?;
    let mut sitting = Sitting {
        context,
        args,
        messages: context.console.messages(Some(&*board)),
        setup: args.limits.setup(|limits| limits.movetime = Some(1_000)),
        rng: Rng::new(context.seed.unwrap_or_else(super::fresh_seed)),
        board,
        person: args.seat.unwrap_or(Seat(0)),
        opponents: Vec::new(),
        adviser: None,
        last_advice: None,
        given_up: None,
        is_counted: false,
        seated_for: String::new(),
        own_file: None,
    };
    match &args.resume {
        Some(path) => sitting.load(path)?,
        None => sitting.take_seats()?,
    }
    sitting.tell("play-welcome", &[("seat", &sitting.messages.seat(sitting.person))])?;
    sitting.advance()?;

    let mut input = Input::new()?;
    while let Some(line) = input.line()? {
        match sitting.obey(line.trim()) {
            Ok(true) => {}
            Ok(false) => return Ok(()),
            Err(Failure::ClosedPipe) => return Err(Failure::ClosedPipe),
            Err(failure) => console::fail(&failure),
        }
    }
    Ok(())
}

impl Sitting<'_> {
    /// Does what a line says, and returns whether to go on.
    fn obey(&mut self, line: &str) -> Result<bool> {
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let file = || {
            Some(Path::new(rest.trim().trim_matches('"')))
                .filter(|path| !path.as_os_str().is_empty() && *path != Path::new("-"))
        };
        // There is no shell here to expand `~`.
        let at_home = |path: &Path| Some(std::env::home_dir()?.join(path.strip_prefix("~").ok()?));
        let file = || {
            file()
                .map(|path| at_home(path).unwrap_or_else(|| path.to_owned()))
                .ok_or("it needs the name of a file")
                .at(word)
        };
        match word.to_lowercase().as_str() {
            "" => {}
            "quit" | "exit" | "q" => return Ok(false),
            "help" | "?" => self.tell("play-help", &[])?,
            "board" => self.show()?,
            "moves" => print(wrap("  ", self.board.moves().iter().map(|mv| mv.name.as_str())))?,
            "hint" => self.hint()?,
            "why" => match &self.last_advice {
                Some(advice) => print(explained(advice, "play-why", &self.messages))?,
                None => self.tell("play-nothing-to-explain", &[])?,
            },
            "undo" => self.undo()?,
            "resign" if self.ending().is_none() => {
                self.give_up(self.person, "resignation");
                self.finish()?;
                self.show()?;
            }
            "new" | "again" => {
                (self.board, self.own_file, self.is_counted) =
                    (self.args.game.board(self.context.catalogue)?, None, false);
                self.take_seats()?;
                self.advance()?;
            }
            "boxes" => match self.opponents.iter_mut().find_map(|(_, player)| self.board.boxes(player)) {
                Some(machine) => print(boxes::describe(&machine, boxes::SHOWN, &self.messages))?,
                None => self.tell("play-no-boxes", &[])?,
            },
            "save" => self.save(&file()?, false)?,
            "save!" => self.save(&file()?, true)?,
            "load" | "resume" => {
                self.load(&file()?)?;
                self.advance()?;
            }
            _ if self.ending().is_some() => self.tell("play-over", &[])?,
            // The opponent failed to move last time, and is asked again.
            _ if self.board.turn() != Turn::Seat(self.person) => self.advance()?,
            _ => {
                let mv = self.board.normalise(line).at(format_args!("`{line}`"))?;
                self.board.play(&mv)?;
                self.announce()?;
                self.advance()?;
            }
        }
        Ok(true)
    }

    fn ending(&self) -> Option<Ending> {
        self.given_up.or(self.board.ending())
    }

    fn give_up(&mut self, seat: Seat, rule: &'static str) {
        self.given_up =
            Some(Ending::new(Outcome::Win(self.board.teams()[usize::from(seat.0)].other()), rule));
    }

    /// Lets the opponents learn from the game, if it has just ended.
    fn finish(&mut self) -> Result<()> {
        let Some(ending) = self.ending().filter(|_| !self.is_counted) else { return Ok(()) };
        self.is_counted = true;
        self.opponents.iter_mut().try_for_each(|(_, player)| {
            self.board.finish(player, ending.outcome);
            self.board.keep(player)
        })
    }

    /// Seats the computer everywhere but in the person's seat.
    fn take_seats(&mut self) -> Result<()> {
        let seats = self.board.teams().len() as u8;
        if self.person.0 >= seats {
            return Err(format!("{} has seats 0 to {}", self.board.name(), seats - 1)).at("--as");
        }
        // Those who are there already stay, with what they have learnt.
        let mut earlier = std::mem::take(&mut self.opponents);
        if std::mem::replace(&mut self.seated_for, self.board.spec()) != self.board.spec() {
            earlier.clear();
        }
        for seat in (0..seats).map(Seat).filter(|&seat| seat != self.person) {
            let mut player = match earlier.pop() {
                Some((_, player)) => player,
                None => self.board.player(&player_spec(&self.args.opponent)?, self.setup)?,
            };
            self.board.seat(&mut player, seat, self.rng.bits());
            self.opponents.push((seat, player));
        }
        (self.adviser, self.last_advice, self.given_up) = (None, None, None);
        Ok(())
    }

    /// Lets the computer and the dice act until the person is to move, then shows the board.
    fn advance(&mut self) -> Result<()> {
        while self.ending().is_none() && self.board.turn() != Turn::Seat(self.person) {
            let turn = self.board.turn();
            if let Some(&mut (seat, ref mut player)) =
                self.opponents.iter_mut().find(|(seat, _)| Turn::Seat(*seat) == turn)
            {
                let ask = Ask {
                    limits: self.args.limits.limits(),
                    messages: Some(&self.messages),
                    ..Ask::default()
                };
                let advice = match self.board.ask(player, ask) {
                    Err(Failure::NoChoice(loss @ (NoChoice::Resigns | NoChoice::Illegal))) => {
                        self.give_up(
                            seat,
                            if loss == NoChoice::Resigns { "resignation" } else { "illegal-move" },
                        );
                        self.finish()?;
                        break;
                    }
                    answer => answer.at("the opponent")?,
                };
                self.board.play(&advice.chosen.first)?;
                self.last_advice = Some(advice);
            } else {
                self.board.play_random(&mut self.rng);
            }
            self.announce()?;
        }
        self.show()
    }

    /// Tells everyone of the last ply.
    fn announce(&mut self) -> Result<()> {
        self.opponents.iter_mut().for_each(|(seat, player)| self.board.show(player, *seat));
        self.board
            .last_move(self.person)
            .map_or(Ok(()), |played| print(format_args!("{BOLD}{played}{BOLD:#}")))?;
        self.finish()
    }

    fn show(&self) -> Result<()> {
        let status = match self.ending() {
            Some(ending) => format!(
                "{} {}\n{}",
                ending.outcome,
                self.messages.ending(ending),
                say(&self.messages, "play-over", &[])
            ),
            None => moves::status(&*self.board, &self.messages),
        };
        print(format_args!("\n{}\n{status}", picture(&*self.board, self.person)))
    }

    fn tell(&self, id: &str, values: &[(&str, &dyn std::fmt::Display)]) -> Result<()> {
        print(say(&self.messages, id, values))
    }

    fn hint(&mut self) -> Result<()> {
        if self.ending().is_some() {
            return self.tell("play-over", &[]);
        }
        let adviser = match &mut self.adviser {
            Some(adviser) => adviser,
            none => none.insert(self.board.player(&player_spec("search")?, self.setup)?),
        };
        let ask = Ask { limits: self.args.limits.limits(), messages: Some(&self.messages), ..Ask::default() };
        print(explained(&self.board.ask(adviser, ask)?, "play-hint", &self.messages))
    }

    /// Takes back a resignation, or else everything since the person's last turn.
    fn undo(&mut self) -> Result<()> {
        if self.given_up.is_none() || self.board.turn() != Turn::Seat(self.person) {
            let mut earlier = self.board.fork();
            loop {
                if !earlier.undo() {
                    return self.tell("play-nothing-to-undo", &[]);
                }
                if earlier.turn() == Turn::Seat(self.person) {
                    break;
                }
            }
            self.board = earlier;
        }
        self.take_seats()?;
        self.show()
    }

    fn save(&mut self, path: &Path, forced: bool) -> Result<()> {
        let has_other_content = path.metadata().is_ok_and(|file| file.is_file() && file.len() > 0)
            && self.own_file.as_deref() != Some(path);
        if has_other_content && !forced {
            return self.tell("play-file-exists", &[("file", &path.display())]);
        }
        let mut record = self.board.record();
        record.set_result(self.ending().map(|ending| ending.outcome));
        record.set_tag("Event", EVENT);
        for (tag, seat) in [("White", Seat(0)), ("Black", Seat(1))] {
            record.set_tag(tag, if seat == self.person { PERSON } else { &self.args.opponent });
        }
        files::replace(path, record.to_string().as_bytes())?;
        self.own_file = Some(path.to_owned());
        self.tell("play-saved", &[("file", &path.display())])
    }

    fn load(&mut self, path: &Path) -> Result<()> {
        let (earlier, record) =
            files::records(path)?.enumerate().last().ok_or("there is no game in it").at(path.display())?;
        self.board = self.context.catalogue.replay(&record, &*self.board).at(path.display())?;
        self.is_counted = record.result.is_some();
        let saved_seat = ["White", "Black"]
            .iter()
            .position(|tag| record.tag(tag) == Some(PERSON))
            .map(|seat| Seat(seat as u8));
        self.person = self.args.seat.or(saved_seat).or(self.board.turn().seat()).unwrap_or(self.person);
        let is_bare = record.notes.is_empty() && record.moves.iter().all(|written| written.notes.is_empty());
        self.own_file =
            (earlier == 0 && is_bare && record.tag("Event") == Some(EVENT)).then(|| path.to_owned());
        self.take_seats()?;
        self.tell("play-loaded", &[("file", &path.display()), ("seat", &self.messages.seat(self.person))])
    }
}
