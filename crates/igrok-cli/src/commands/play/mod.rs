//! `igrok play`

mod saving;
mod showing;

use std::path::{Path, PathBuf};

use igrok::arena::TimeControl;
use igrok::explain::Messages;
use igrok::{Rng, Seat, phrase};

use super::analyse::explained;
use super::{Context, boxes, player_spec, review};
use crate::args::{GameArgs, LimitArgs, SeatName, seat};
use crate::catalogue::{Advice, Ask, Board, Judge, Setup, advice_limits};
use crate::clock::clock;
use crate::console::{self, print, say, wrap};
use crate::failure::{At, Failure, Result};
use crate::input::Input;
use crate::session::{LevelChoice, NOBODY, NewGame, Opponents, Session, no_such_seat, profiles};
use crate::store::{Database, Store};

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    game: GameArgs,
    /// Who plays against you, such as classic or search:slip=0.3
    #[arg(long, value_name = "PLAYER", default_value = "search")]
    opponent: String,
    /// Let the level follow your results, so that you score about a half
    #[arg(long, conflicts_with_all = ["level", "no_profile"])]
    adaptive: bool,
    /// Your seat: a number from 0, first, second, a colour, attacker or defender. List several, with commas, for
    /// several people [default: 0, or the seat to move in a game from a file]
    #[arg(long = "as", value_name = "SEAT", value_parser = seat, value_delimiter = ',')]
    seats: Vec<SeatName>,
    /// Go on with the last game in this file, or with the game of this number in the history [default: your latest
    /// unfinished one]
    #[arg(long, value_name = "FILE|N", visible_alias = "load", conflicts_with_all = ["position", "moves"])]
    resume: Option<Option<PathBuf>>,
    /// A clock for each side, in seconds, and what a move adds: 300+3
    #[arg(long, value_name = "CLOCK", value_parser = clock)]
    tc: Option<TimeControl>,
    /// Your name, for the history and your profile
    #[arg(long, default_value = NOBODY)]
    name: String,
    /// Neither use your profile nor add to it
    #[arg(long)]
    no_profile: bool,
    #[command(flatten)]
    limits: LimitArgs,
}

/// What stays the same from one game to the next.
struct Room<'a> {
    context: Context<'a>,
    args: &'a Args,
    store: Box<dyn Store>,
    setup: Setup,
    rng: Rng,
    /// Whether the game in hand, and so any rematch, has its settings from the store and not from the flags.
    has_stored_settings: bool,
}

/// A game in the terminal.
struct Terminal<'a> {
    room: Room<'a>,
    messages: Messages,
    session: Session,
    opponents: Opponents,
    /// The computer's last move that came with reasons, for `why`.
    last_advice: Option<Advice>,
    /// When the person's turn began.
    since: u64,
    /// A file that holds only an earlier state of this game, and so may be written over.
    own_file: Option<PathBuf>,
}

pub(super) fn run(context: Context<'_>, args: &Args) -> Result<()> {
    let board = args.game.board(context.catalogue)?;
    let store = Database::open_to_write().or_else(|failure| {
        console::warn(phrase!("not-kept", cause = failure));
        Database::in_memory()
    })?;
    let store = Box::new(store);
    let mut setup = args.limits.setup(|limits| limits.movetime = Some(1_000));
    // The level is the opponent's alone: hints are at full strength.
    setup.options.level = None;
    profiles::person(&args.name).at("--name")?;
    let rng = Rng::new(context.seed.unwrap_or_else(super::fresh_seed));
    let mut room = Room { context, args, store, setup, rng, has_stored_settings: false };
    let (session, own_file) = match &args.resume {
        Some(source) => room.resume(&*board, source.as_deref())?,
        None => (room.start_afresh(None)?, None),
    };
    let (opponents, messages) = (room.opponents(&session)?, context.console.messages(Some(session.board())));
    let mut terminal = Terminal { room, messages, session, opponents, last_advice: None, since: 0, own_file };
    terminal.welcome(args.resume.as_ref().and_then(Option::as_deref))?;

    let mut input = Input::new()?;
    while let Some(line) = input.line()? {
        match terminal.obey(line.trim()) {
            Ok(true) => {}
            Ok(false) => break,
            Err(Failure::Gone) => return Err(Failure::Gone),
            Err(failure) => console::fail(&failure),
        }
    }
    Ok(())
}

impl Room<'_> {
    /// A new game from a board. `--as` comes before the seat that a record suggests.
    fn start(&mut self, board: Box<dyn Board>, suggested: Option<Seat>) -> Result<Session> {
        let Args { seats, opponent, adaptive, tc, name, no_profile, limits, .. } = self.args;
        let mut seats: Vec<Seat> = seats.iter().map(|seat| seat.at(&*board)).collect();
        seats.dedup();
        seats.extend(seats.is_empty().then(|| suggested.unwrap_or(Seat(0))));
        if seats.iter().any(|seat| usize::from(seat.0) >= board.teams().len()) {
            return Err(no_such_seat(&*board)).at("--as");
        }
        let new_game = NewGame {
            person: name.clone(),
            seats,
            opponent: player_spec(opponent)?,
            level: limits.level.map(LevelChoice::Fixed).or(adaptive.then_some(LevelChoice::Adaptive)),
            clock: *tc,
            clock_waits: false,
            seed: self.rng.bits(),
            profile: !no_profile,
        };
        self.has_stored_settings = false;
        Session::start(&*self.store, board, new_game)
    }

    /// A new game as the flags describe it.
    fn start_afresh(&mut self, suggested: Option<Seat>) -> Result<Session> {
        let (catalogue, game) = (self.context.catalogue, &self.args.game);
        let mut board = game.board(catalogue)?;
        if game.position.is_none() {
            catalogue.draw_start(&game.game, &mut *board, self.rng.clone().bits())?;
        }
        self.start(board, suggested)
    }

    /// Another game like the last one.
    fn rematch(&mut self, last: &Session) -> Result<Session> {
        match self.has_stored_settings {
            true => Session::start(&*self.store, last.board().restart(), last.rematch(self.rng.bits())?),
            false => self.start_afresh(Some(last.seat())),
        }
    }

    /// A new game whose opponents cannot be made is not kept.
    fn opponents(&self, session: &Session) -> Result<Opponents> {
        let made = Opponents::new(&*self.store, self.context.catalogue, session, self.setup, None);
        if made.is_err() && !self.has_stored_settings {
            self.store.delete_game(session.id)?;
        }
        made
    }
}

impl Terminal<'_> {
    /// Does what a line says, and returns whether to go on.
    fn obey(&mut self, line: &str) -> Result<bool> {
        let (word, rest) =
            line.split_once(char::is_whitespace).map_or((line, ""), |(word, rest)| (word, rest.trim()));
        let file = || saving::path(rest).ok_or_else(|| phrase!("needs-file-name")).at(word);
        let is_over = self.session.ending().is_some();
        match word.to_lowercase().as_str() {
            "" => {}
            "quit" | "exit" | "q" => return Ok(false),
            "help" | "?" => self.tell("play-help", &[])?,
            "board" => self.show()?,
            "moves" => print(wrap("  ", self.session.board().moves().iter().map(|mv| mv.name.as_str())))?,
            "why" if rest.is_empty() => match &self.last_advice {
                Some(_) if !is_over && self.session.board().keeps_secrets(self.session.seat()) => {
                    self.tell("play-why-secret", &[])?
                }
                Some(advice) => print(explained(advice, "play-why", &self.messages))?,
                None => self.tell("play-nothing-to-explain", &[])?,
            },
            "undo" if self.session.undo(&*self.room.store)? => {
                self.last_advice = None;
                self.advance()?;
            }
            "undo" => self.tell("play-nothing-to-undo", &[])?,
            "new" | "again" => {
                let session = self.room.rematch(&self.session)?;
                self.sit_down(session, None, None)?;
            }
            "boxes" => match self.opponents.boxes(self.session.board()) {
                Some(machine) => print(boxes::describe(&machine, boxes::SHOWN, &self.messages))?,
                None => self.tell("play-no-boxes", &[])?,
            },
            "save" => self.save(&file()?, false)?,
            "save!" => self.save(&file()?, true)?,
            "load" | "resume" => {
                let path = file()?;
                let (session, own_file) = self.room.resume(self.session.board(), Some(&path))?;
                self.sit_down(session, own_file, Some(&path))?;
            }
            _ if is_over => self.tell("play-over", &[])?,
            "resign" => {
                self.session.resign(&*self.room.store)?;
                self.advance()?;
            }
            // The opponent failed to move last time, and is asked again.
            _ if self.session.person_to_move().is_none() => self.advance()?,
            "hint" => self.advise(None)?,
            "why" | "why-not" | "whynot" => {
                let mv = rest.trim_end_matches('?').split_whitespace().next_back();
                let mv = mv.filter(|mv| !mv.eq_ignore_ascii_case("not"));
                self.advise(Some(mv.ok_or_else(|| phrase!("needs-move")).at("why not")?))?
            }
            _ => self.play(line)?,
        }
        Ok(true)
    }

    /// Goes over to another game. Opponents that fit it stay, with what they have learnt.
    fn sit_down(&mut self, session: Session, own_file: Option<PathBuf>, source: Option<&Path>) -> Result<()> {
        if !self.opponents.fit(&session) {
            self.opponents = self.room.opponents(&session)?;
        }
        self.messages = self.room.context.console.messages(Some(session.board()));
        (self.session, self.own_file, self.last_advice) = (session, own_file, None);
        self.welcome(source)
    }

    fn welcome(&mut self, source: Option<&Path>) -> Result<()> {
        let seat = self.messages.seat(self.session.seat());
        if let Some(source) = source {
            self.tell("play-loaded", &[("file", &source.display()), ("seat", &seat)])?;
        }
        self.tell("play-welcome", &[("seat", &seat)])?;
        self.session
            .settings
            .level()
            .iter()
            .try_for_each(|level| self.tell("play-level", &[("level", level)]))?;
        self.advance()
    }

    /// Plays a person's move. Where a turn has many, a line may hold several, and dice between them are rolled.
    fn play(&mut self, line: &str) -> Result<()> {
        let moves = if self.session.board().has_long_turns() {
            line.split_whitespace().collect()
        } else {
            vec![line]
        };
        for (place, text) in moves.into_iter().enumerate() {
            if place > 0 {
                self.respond()?;
            }
            let (mover, plies) = (self.session.board().turn().seat(), self.session.board().plies());
            let played = self.session.play(
                &*self.room.store,
                text,
                if place == 0 { crate::now() - self.since } else { 0 },
            );
            match played {
                Err(failure) if place > 0 => return self.advance().and(Err(failure)),
                played => played?,
            }
            self.announce(mover, plies)?;
        }
        self.advance()
    }

    /// Lets the computer and the dice act until a person is to move.
    fn respond(&mut self) -> Result<()> {
        self.opponents.follow(&self.session)?;
        let mut explained = None;
        while self.session.ending().is_none() && self.session.person_to_move().is_none() {
            let (mover, plies) = (self.session.board().turn().seat(), self.session.board().plies());
            let ask = Ask {
                limits: self.room.args.limits.limits(),
                messages: Some(&self.messages),
                ..Ask::default()
            };
            let advice = self.opponents.reply(&*self.room.store, &mut self.session, ask)?;
            // Of a turn of many moves, the first has the reasons for its plan.
            if let Some(advice) = advice.filter(|advice| {
                explained != mover && !advice.reasons.is_empty() || self.last_advice.is_none()
            }) {
                (self.last_advice, explained) =
                    (Some(advice), mover.filter(|_| self.session.board().has_long_turns()));
            }
            self.announce(mover, plies)?;
        }
        Ok(())
    }

    fn advance(&mut self) -> Result<()> {
        self.respond()?;
        self.since = crate::now();
        self.show()
    }

    /// Gives a hint, or says why not a move.
    fn advise(&mut self, mv: Option<&str>) -> Result<()> {
        let (board, messages) = (self.session.board(), &self.messages);
        // A fresh adviser searches the same way each time, so a hint and a judgement of it agree.
        let player = &mut board.player(&player_spec("search")?, self.room.setup)?;
        board.seat(player, board.turn().seat().unwrap_or(Seat(0)), 0);
        let limits = Some(self.room.args.limits.limits()).filter(|limits| *limits != Default::default());
        let limits = limits.unwrap_or_else(advice_limits);
        print(match mv {
            Some(mv) => review::explained(
                &board.judge(&mut Judge { player, limits, signals: None, messages }, mv)?,
                messages,
            ),
            None => explained(
                &board
                    .ask(player, Ask { limits, messages: Some(messages), is_hint: true, ..Ask::default() })?,
                "play-hint",
                messages,
            ),
        })
    }

    fn tell(&self, id: &str, values: &[(&str, &dyn std::fmt::Display)]) -> Result<()> {
        print(say(&self.messages, id, values))
    }
}
