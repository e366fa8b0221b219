//! igrok as a Gomocup brain. Commands are obeyed in order; only a stop overtakes the others.

use std::sync::{Arc, mpsc};
use std::time::Duration;

use igrok::player::Signals;
use igrok::search::Options;
use igrok::{Rng, Seat, phrase};
use igrok_games::Spec;
use igrok_games::gomoku::{Gomoku, Move, Rule};

use super::info::Info;
use super::{numbers, point_text, swap2};
use crate::catalogue::{AnyPlayer, Ask, Board, Catalogue, MAX_HASH, MAX_THREADS};
use crate::console::plain;
use crate::failure::{At, Failure, Result};
use crate::protocol::send;

fn split(line: &str) -> (String, &str) {
    let (command, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    (command.to_uppercase(), rest.trim())
}

/// Whether a first line comes from a Gomocup manager.
pub(in crate::protocol) fn is_command(line: &str) -> bool {
    let (command, _) = split(line);
    ["START", "RECTSTART", "RESTART", "ABOUT", "INFO", "BEGIN", "TURN", "BOARD", "SWAP2BOARD", "END"]
        .contains(&command.as_str())
        || command.starts_with("YX")
}

/// A line, when it came, and the signals of any search that it starts.
type Order = (String, u64, Arc<Signals>);

pub(in crate::protocol) fn serve(
    catalogue: &Catalogue,
    lines: impl Iterator<Item = String> + Send + 'static,
    seed: u64,
) -> Result<()> {
    /// How long a search may go on after `END`, so that commands from a script still get their answers.
    const LAST_WORDS: Duration = Duration::from_millis(250);
    let (sender, orders) = mpsc::sync_channel::<Order>(4_096);
    let read = move || {
        let mut signals = Arc::new(Signals::default());
        for line in lines {
            let (command, _) = split(&line);
            let _ = sender.send((line, crate::now(), signals.clone()));
            if command == "END" {
                std::thread::sleep(LAST_WORDS);
            }
            if ["END", "STOP", "YXSTOP"].contains(&command.as_str()) {
                std::mem::take(&mut signals).stop();
            }
        }
    };
    std::thread::Builder::new().spawn(read).at(phrase!("standard-input"))?;

    let mut brain = Brain {
        catalogue,
        size: None,
        stones: Vec::new(),
        info: Info::default(),
        player: None,
        rng: Rng::new(seed),
    };
    while let Ok(order) = orders.recv() {
        match split(&order.0) {
            (command, _) if command == "END" => break,
            (command, rest) => brain
                .obey(&command, rest, &order, &orders)
                .unwrap_or_else(|failure| send(format_args!("ERROR {}", plain(failure)))),
        }
    }
    Ok(())
}

struct Brain<'a> {
    catalogue: &'a Catalogue,
    size: Option<usize>,
    /// Each stone, and whether it is ours.
    stones: Vec<(Move, bool)>,
    info: Info,
    /// The player, with all that it was made for.
    player: Option<((String, Spec, Options), AnyPlayer)>,
    rng: Rng,
}

impl Brain<'_> {
    fn obey(
        &mut self,
        command: &str,
        rest: &str,
        order: &Order,
        orders: &mpsc::Receiver<Order>,
    ) -> Result<()> {
        self.info.is_yixin |= command.starts_with("YX");
        match command {
            "START" | "RECTSTART" => {
                let size = match numbers(rest).as_deref() {
                    Some(&[size]) => size,
                    Some(&[width, height]) if width == height => width,
                    _ => return Err(Failure::new("the board must be a square, of 5 to 22 points a side")),
                };
                self.size = Some(Gomoku::new(Rule::Freestyle, size)?.size());
                self.restart()?;
            }
            "RESTART" => self.restart()?,
            "INFO" => self.info.set(rest),
            "ABOUT" => send(format_args!(
                "name=\"igrok\", version=\"{}\", author=\"the igrok developers\"",
                env!("CARGO_PKG_VERSION")
            )),
            "BEGIN" | "YXNBEST" => {
                self.reply(order, numbers(rest).and_then(|lines| lines.first().copied()).unwrap_or(1))?
            }
            "TURN" => {
                self.put(&numbers(rest).unwrap_or_default(), false).at(rest)?;
                self.reply(order, 1)?;
            }
            "PLAY" => send(point_text(self.put(&numbers(rest).unwrap_or_default(), true).at(rest)?)),
            "TAKEBACK" => {
                let is_it =
                    |&(point, _): &(Move, bool)| point.point().map(|(x, y)| vec![x, y]) == numbers(rest);
                self.stones
                    .remove(self.stones.iter().position(is_it).ok_or("there is no stone there").at(rest)?);
                send("OK");
            }
            "BOARD" | "YXBOARD" | "SWAP2BOARD" => {
                let done = &self.read_stones(orders)?;
                match command {
                    "BOARD" => self.reply(done, 1)?,
                    "SWAP2BOARD" => send(swap2::answer(&self.open(done)?)),
                    _ => {}
                }
            }
            "YXSWAP2STEP1" => self.open_for_yixin(order, 0)?,
            "YXSWAP2STEP2" => self.open_for_yixin(order, 3)?,
            "YXSWAP2STEP3" => self.open_for_yixin(order, 5)?,
            "YXSHOWFORBID" => {
                let lead = self.lead().signum();
                let we_are_black =
                    if lead == 0 { self.stones.first().is_none_or(|&(_, ours)| ours) } else { lead > 0 };
                let fouls = self.board(we_are_black, true)?.fouls().unwrap_or_default();
                let pairs = fouls
                    .iter()
                    .filter_map(|foul| Move::named(foul)?.point())
                    .map(|(x, y)| format!("{x:02}{y:02}"));
                send(format_args!("FORBID {}.", pairs.collect::<String>()));
            }
            "YXSHOWINFO" => send(format_args!(
                "MESSAGE INFO MAX_THREAD_NUM {MAX_THREADS}\nMESSAGE INFO MAX_HASH_SIZE {}",
                (MAX_HASH << 10).ilog2()
            )),
            "YXHASHCLEAR" => self.player = None,
            "STOP" | "YXSTOP" => {}
            _ => send(format_args!("UNKNOWN {}", plain(command.chars().take(40).collect::<String>()))),
        }
        Ok(())
    }

    fn size(&self) -> Result<usize> {
        self.size.ok_or_else(|| Failure::new("START must come first"))
    }

    fn restart(&mut self) -> Result<()> {
        self.size()?;
        (self.stones, self.player) = (Vec::new(), None);
        send("OK");
        Ok(())
    }

    fn put(&mut self, place: &[usize], ours: bool) -> Result<Move> {
        let size = self.size()?;
        let point = if let &[x, y] = place { Move::at(x, y).filter(|_| x.max(y) < size) } else { None };
        let point =
            point.ok_or_else(|| Failure::new(format_args!("a point is X,Y, each from 0 to {}", size - 1)))?;
        if self.stones.iter().any(|&(own, _)| own == point) {
            return Err(Failure::new("there is a stone there already"));
        }
        self.stones.push((point, ours));
        Ok(point)
    }

    /// Replaces the stones by those up to `DONE`, and returns that order. After a fault they stay as they were.
    fn read_stones(&mut self, orders: &mpsc::Receiver<Order>) -> Result<Order> {
        let (earlier, mut fault) = (std::mem::take(&mut self.stones), None);
        for order in orders {
            let put = match numbers(&order.0).as_deref() {
                _ if order.0.eq_ignore_ascii_case("DONE") && fault.is_none() => return Ok(order),
                _ if order.0.eq_ignore_ascii_case("DONE") => break,
                Some(&[_, _, 3]) => match self.info.rule() {
                    // Under renju a manager may mark Black's fouls so.
                    Ok(Rule::Renju) => continue,
                    Ok(_) => Err(Failure::new("a stone is X,Y,1 or X,Y,2")),
                    Err(failure) => Err(failure),
                },
                Some(&[x, y, field @ (1 | 2)]) => self.put(&[x, y], field == 1),
                Some(&[x, y]) => self.put(&[x, y], true),
                _ => Err(Failure::new("a stone is X,Y,1 or X,Y,2")),
            };
            fault = fault.or(put.at(&order.0).err());
        }
        self.stones = earlier;
        Err(fault.unwrap_or_else(|| Failure::new("DONE never came")))
    }

    /// How many more stones we have than the opponent.
    fn lead(&self) -> i32 {
        self.stones.iter().map(|&(_, ours)| if ours { 1 } else { -1 }).sum()
    }

    fn game(&self, opening: &str) -> Result<Box<dyn Board>> {
        self.catalogue.open(&format!(
            "gomoku:rule={},size={},opening={opening}",
            self.info.rule()?.name(),
            self.size()?
        ))
    }

    fn board(&self, we_are_black: bool, black_moves: bool) -> Result<Box<dyn Board>> {
        let of = |side| {
            self.stones
                .iter()
                .filter(|stone| stone.1 == side)
                .map(|stone| stone.0.to_string())
                .collect::<String>()
        };
        let mut board = self.game("free")?;
        board.set_position(&format!(
            "{}/{} {}",
            of(we_are_black),
            of(!we_are_black),
            if black_moves { "b" } else { "w" }
        ))?;
        Ok(board)
    }

    /// Searches, says what was found, and returns the move. `parts` searches share the time.
    fn think(
        &mut self,
        board: &dyn Board,
        (_, since, signals): &Order,
        lines: usize,
        parts: u64,
    ) -> Result<String> {
        let ((spec, setup), points) = (self.info.player()?, self.size()?.pow(2));
        let wanted = (board.spec(), spec, setup.options);
        // The old player's table goes before the new one's is made.
        let (_, player) = match self.player.take().filter(|(made, _)| *made == wanted) {
            Some(kept) => self.player.insert(kept),
            None => {
                let mut player = board.player(&wanted.1, setup)?;
                board.seat(&mut player, board.turn().seat().unwrap_or(Seat(0)), self.rng.bits());
                self.player.insert((wanted, player))
            }
        };
        let limits = self.info.limits(parts, crate::now().saturating_sub(*since), points);
        let advice = board.ask(player, Ask { limits, lines, signals: Some(signals), ..Ask::default() })?;
        for line in &advice.lines {
            let value = line.mate.map_or_else(
                || line.exact.unwrap_or_default().hundredths().to_string(),
                |plies| format!("M{plies}"),
            );
            let (depth, nodes, millis) = (advice.depth, advice.nodes, advice.millis);
            send(format_args!(
                "MESSAGE depth {depth} eval {value} nodes {nodes} time {millis} line {}",
                line.line.join(" ")
            ));
        }
        Ok(advice.chosen.first)
    }

    fn reply(&mut self, order: &Order, lines: usize) -> Result<()> {
        let we_are_black = self.lead() >= 0;
        let text = self.think(&*self.board(we_are_black, we_are_black)?, order, lines, 1)?;
        let point = Move::named(&text).ok_or("it is not a point").at(&text)?;
        self.stones.push((point, true));
        send(point_text(point));
        Ok(())
    }

    /// Answers the step of swap2 at which Yixin-Board has put so many stones.
    fn open_for_yixin(&mut self, order: &Order, stones: usize) -> Result<()> {
        // It asks for the first three stones of a new game without clearing the board.
        if stones == 0 {
            self.stones.clear();
        }
        if self.stones.len() != stones {
            return Err(Failure::new(format_args!("this step of swap2 needs {stones} stones from YXBOARD")));
        }
        send(swap2::yixin_answer(stones, &self.open(order)?));
        Ok(())
    }

    /// All the stones that are ours to put in the opening of swap2, or the swap.
    fn open(&mut self, order: &Order) -> Result<Vec<Move>> {
        let mut moves: Vec<String> = self.stones.iter().map(|(point, _)| point.to_string()).collect();
        match moves.len() {
            0 | 3 => {}
            5 => moves.insert(3, Move::TWO.to_string()),
            _ => return Err(Failure::new("swap2 has 0, 3 or 5 stones")),
        }
        let mut board = self.game("swap2")?;
        board.play_all(&moves.join(" "))?;
        let (turn, mut answer) = (board.turn(), Vec::new());
        for parts in (1..=if moves.len() < 5 { 3 } else { 1 }).rev() {
            if board.turn() == turn && answer.last().is_none_or(|last| *last != Move::SWAP) {
                let text = self.think(&*board, order, 1, parts)?;
                board.play(&text)?;
                answer.extend(Move::named(&text).or((text == Move::SWAP.to_string()).then_some(Move::SWAP)));
            }
        }
        Ok(answer)
    }
}
