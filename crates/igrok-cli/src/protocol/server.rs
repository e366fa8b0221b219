//! igrok as a UCI engine. This thread reads commands, and never waits for a search that only a later command
//! could end; each search has a thread of its own.

use std::fmt::Display;
use std::sync::Arc;
use std::thread::JoinHandle;

use clap::Parser;
use igrok::player::Signals;
use igrok::{Rng, Seat};

use super::go::Go;
use super::report::Reporter;
use super::send;
use super::settings::Settings;
use crate::catalogue::{AnyPlayer, Ask, Board, Catalogue};
use crate::commands::{Cli, dispatch};
use crate::console::plain;
use crate::failure::{At, Failure, Result};

const COMMANDS: [&str; 12] = [
    "uci",
    "debug",
    "isready",
    "setoption",
    "register",
    "ucinewgame",
    "position",
    "go",
    "stop",
    "ponderhit",
    "quit",
    "bench",
];

pub(super) fn serve_uci(catalogue: &Catalogue, lines: impl Iterator<Item = String>, seed: u64) -> Result<()> {
    let has_chess = catalogue.entries().iter().any(|entry| entry.name == "chess");
    let game = catalogue.entries().first().filter(|_| !has_chess).map_or("chess", |entry| entry.name);
    let settings = Settings::new(game);
    let board = Some(catalogue.open(settings.game())?);
    let mut engine = Engine {
        catalogue,
        defaults: settings.clone(),
        settings,
        board,
        player: None,
        search: None,
        rng: Rng::new(seed),
    };

    for line in lines {
        // The protocol asks that unknown words before a command be passed over.
        let words: Vec<&str> = line.split_whitespace().skip_while(|word| !COMMANDS.contains(word)).collect();
        let obeyed = match words[..] {
            ["quit", ..] => {
                engine.signal(Signals::stop);
                break;
            }
            [command, ref rest @ ..] => engine.obey(command, rest, &line),
            [] => Err(Failure::new(format_args!("unknown command: {line}"))),
        };
        if let Err(failure) = obeyed {
            inform(failure);
        }
    }
    engine.finish_search();
    Ok(())
}

struct Engine<'a> {
    catalogue: &'a Catalogue,
    defaults: Settings,
    settings: Settings,
    /// `None` after a position that could not be read: a move from any other would be illegal to the GUI.
    board: Option<Box<dyn Board>>,
    /// `None` until it is needed, and while a search has it.
    player: Option<AnyPlayer>,
    search: Option<Running>,
    rng: Rng,
}

struct Running {
    thread: JoinHandle<AnyPlayer>,
    signals: Arc<Signals>,
    infinite: bool,
}

impl Engine<'_> {
    fn obey(&mut self, command: &str, words: &[&str], line: &str) -> Result<()> {
        match command {
            "uci" => {
                send(format_args!(
                    "id name igrok {}\nid author the igrok developers",
                    env!("CARGO_PKG_VERSION")
                ));
                self.defaults.announce().into_iter().for_each(send);
                send("uciok");
            }
            "isready" => {
                // The table is made now, off the clock, unless a search is using it.
                let prepared = if self.search.is_none() {
                    self.take_player().map(|player| self.player = Some(player))
                } else {
                    Ok(())
                };
                send("readyok");
                prepared?;
            }
            "ucinewgame" => {
                self.board = Some(self.catalogue.open(self.settings.game())?);
                self.forget()?;
            }
            "setoption" => self.set_option(line)?,
            "position" => {
                self.board = None;
                self.board = Some(self.read_position(words).at("position")?);
            }
            "go" => self.go(words).inspect_err(|_| send("bestmove 0000"))?,
            "stop" => self.signal(Signals::stop),
            "ponderhit" => self.signal(|signals| signals.set_pondering(false)),
            "bench" => self.bench(words)?,
            _ => {}
        }
        Ok(())
    }

    /// Runs `igrok bench` with these arguments. The options play no part, so its count is the command's.
    fn bench(&mut self, words: &[&str]) -> Result<()> {
        self.finish_search();
        let first_line = |error: clap::Error| error.to_string().lines().next().unwrap_or_default().to_owned();
        let cli = Cli::try_parse_from(["igrok", "bench"].iter().chain(words)).map_err(first_line);
        dispatch(self.catalogue, cli.at("bench")?).at("bench")
    }

    fn signal(&self, signal: impl Fn(&Signals)) {
        if let Some(search) = &self.search {
            signal(&search.signals);
            search.thread.thread().unpark();
        }
    }

    /// Waits for a search that has an end of its own, and stops any other.
    fn finish_search(&mut self) {
        if self.search.as_ref().is_some_and(|search| search.infinite || search.signals.is_pondering()) {
            self.signal(Signals::stop);
        }
        if let Some(search) = self.search.take() {
            self.player = Some(search.thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        }
    }

    /// The player, ready to move. It is made now if there is none.
    fn take_player(&mut self) -> Result<AnyPlayer> {
        self.finish_search();
        if let Some(player) = self.player.take() {
            return Ok(player);
        }
        let start = self.catalogue.open(self.settings.game())?;
        let (spec, setup) = self.settings.player(&*start)?;
        let mut player = start.player(&spec, setup)?;
        start.seat(&mut player, Seat(0), self.rng.bits());
        Ok(player)
    }

    /// Empties the player's table and records.
    fn forget(&mut self) -> Result<()> {
        let mut player = self.take_player()?;
        self.catalogue.open(self.settings.game())?.seat(&mut player, Seat(0), self.rng.bits());
        self.player = Some(player);
        Ok(())
    }

    /// Sets an option. One that does not work, such as a book that is not there, is left as it was.
    fn set_option(&mut self, line: &str) -> Result<()> {
        let named = word_after(line, "name").ok_or("it needs `name NAME value VALUE`").at("setoption")?;
        let (name, value) = word_after(named.1, "value").unwrap_or((named.1, ""));
        let name = name.split_whitespace().collect::<Vec<_>>().join(" ");
        if name.eq_ignore_ascii_case("Clear Hash") {
            return self.forget();
        }
        let mut settings = self.settings.clone();
        let mut apply = || -> Result<()> {
            settings.set(&name, value)?;
            let start = self.catalogue.open(settings.game())?;
            if !settings.has_player_of(&self.settings) {
                self.finish_search();
                // The old player goes first: its table, and its endgame tables, must not be held twice.
                self.player = None;
                let (spec, setup) = settings.player(&*start)?;
                start.player(&spec, setup)?;
            }
            if settings.game() != self.settings.game() {
                self.board = Some(start);
            }
            Ok(())
        };
        apply().at(format_args!("option {name}"))?;
        self.settings = settings;
        Ok(())
    }

    fn read_position(&self, words: &[&str]) -> Result<Box<dyn Board>> {
        let (start, moves) =
            words.split_at(words.iter().position(|&word| word == "moves").unwrap_or(words.len()));
        let mut board = self.catalogue.open(self.settings.game())?;
        match start {
            ["startpos"] => {}
            ["fen", fields @ ..] => board.set_position(&fields.join(" "))?,
            _ => return Err(Failure::new("it needs `startpos` or `fen FEN`, then perhaps `moves ...`")),
        }
        board.play_all(&moves.get(1..).unwrap_or_default().join(" "))?;
        Ok(board)
    }

    fn go(&mut self, words: &[&str]) -> Result<()> {
        self.finish_search();
        let board = self.board.as_ref().ok_or("the last position could not be read").at("go")?.fork();
        let go = Go::parse(words, board.next_seat() != Some(Seat(1)), self.settings.overhead as u64);
        let (mut player, signals, lines) =
            (self.take_player()?, Arc::new(Signals::default()), self.settings.lines);
        signals.set_pondering(go.ponder);
        let (infinite, shared, show_wdl) = (go.infinite, signals.clone(), self.settings.show_wdl);
        let search = move || {
            let answer = answer(&*board, &mut player, &go, lines, show_wdl, &shared);
            while !shared.is_stopped() && (go.infinite || shared.is_pondering()) {
                std::thread::park();
            }
            send(answer);
            player
        };
        self.search =
            Some(Running { thread: std::thread::Builder::new().spawn(search).at("go")?, signals, infinite });
        Ok(())
    }
}

/// Searches, reporting as it goes, and returns the `bestmove` line.
fn answer(
    board: &dyn Board,
    player: &mut AnyPlayer,
    go: &Go,
    lines: usize,
    show_wdl: bool,
    signals: &Signals,
) -> String {
    let reporter = Reporter::new(board, show_wdl);
    let Some(any) = board.moves().into_iter().next() else {
        reporter.report_end();
        return "bestmove 0000".to_owned();
    };
    let ask = Ask {
        limits: go.limits,
        lines,
        only: &go.only,
        signals: Some(signals),
        progress: Some(&|advice| reporter.report(advice)),
        messages: None,
        is_hint: false,
    };
    match board.ask(player, ask) {
        Ok(advice) => {
            reporter.report(&advice);
            let reply = advice.chosen.line.get(1).map_or(String::new(), |reply| format!(" ponder {reply}"));
            format!("bestmove {}{reply}", advice.chosen.first)
        }
        Err(failure) => {
            inform(failure);
            format!("bestmove {}", any.text)
        }
    }
}

/// The text before and after a word of a line. The spaces inside a value, such as a path, are kept.
fn word_after<'a>(line: &'a str, word: &str) -> Option<(&'a str, &'a str)> {
    let found = line.split_whitespace().find(|own| own.eq_ignore_ascii_case(word))?;
    let start = found.as_ptr().addr() - line.as_ptr().addr();
    Some((line[..start].trim(), line[start + found.len()..].trim()))
}

fn inform(text: impl Display) {
    send(format_args!("info string {}", plain(text)));
}
