//! Solving one class: the moves that leave it are looked up, and the results are then carried backwards through it,
//! the nearest to the end first.

use super::{Endings, Entry, Indexed};
use crate::game::after;
use crate::{Seat, Turn};

/// Stands for the open moves of a position whose value is final.
const DECIDED: u16 = u16::MAX;

struct Analysis {
    /// Until a position is decided: its quickest win so far, or else its slowest loss.
    entries: Vec<Entry>,
    /// How many of each position's moves are not yet known to lose.
    open: Vec<u16>,
    /// The positions to decide, by their plies to the end.
    waiting: Vec<Vec<u32>>,
}

pub(super) fn solve<G: Indexed>(endings: &Endings<G>, class: u32) -> Box<[Entry]> {
    let (game, size) = (&endings.game, endings.game.size(class) as usize);
    let waiting = vec![Vec::new(); Entry::LONGEST as usize + 1];
    let mut analysis = Analysis { entries: vec![Entry::default(); size], open: vec![0; size], waiting };
    let mut moves = Vec::new();
    for number in 0..size as u32 {
        if let Some(state) = game.position(class, number) {
            analysis.look_at(endings, (class, number), &state, &mut moves);
        }
    }
    for plies in 0..=Entry::LONGEST as usize {
        while let Some(number) = analysis.waiting[plies].pop() {
            analysis.decide(game, class, number);
        }
        analysis.waiting[plies] = Vec::new();
    }
    // What is never decided can be held for ever.
    for (entry, &open) in analysis.entries.iter_mut().zip(&analysis.open) {
        *entry = if open == DECIDED { *entry } else { Entry::default() };
    }
    analysis.entries.into()
}

impl Analysis {
    /// Counts a position's moves, and learns the results of those that end the game or leave the class.
    fn look_at<G: Indexed>(
        &mut self,
        endings: &Endings<G>,
        (class, number): (u32, u32),
        state: &G::State,
        moves: &mut Vec<G::Move>,
    ) {
        let game = &endings.game;
        let Turn::Seat(seat) = game.turn(state) else { return };
        moves.clear();
        game.moves(state, moves);
        self.open[number as usize] = moves.len() as u16;
        for &mv in moves.iter() {
            let next = after(game, state, mv);
            let Turn::Seat(mover) = game.turn(&next) else {
                let payoff = game.payoff(&next, seat);
                if payoff != 0 {
                    self.learn(number, payoff > 0, 1, 1);
                }
                continue;
            };
            let (later, place) = game.locate(&next);
            if later != class {
                let entry = endings.solved(later).expect("a move leads to no more pieces")[place as usize];
                if !entry.is_draw() {
                    let stall = if endings.read(&next, entry).is_sure { 1 } else { Entry::DOUBTFUL };
                    self.learn(number, wins(game, seat, mover, entry), entry.plies() + 1, stall);
                }
            }
        }
    }

    /// One of a position's moves wins or loses in so many plies.
    #[inline(always)]
    fn learn(&mut self, number: u32, is_win: bool, plies: u32, stall: u32) {
        let (entry, open) = (&mut self.entries[number as usize], &mut self.open[number as usize]);
        let new = Entry::new(is_win, plies, stall);
        if *open == DECIDED
            || entry.is_win() && (!is_win || (entry.plies(), entry.stall()) <= (new.plies(), new.stall()))
        {
            return;
        } else if is_win {
            *entry = new;
        } else {
            (*entry, *open) =
                (Entry::new(false, plies.max(entry.plies()), stall.max(entry.stall())), *open - 1);
        }
        if is_win || *open == 0 {
            self.waiting[entry.plies() as usize].push(number);
        }
    }

    /// Makes a position's value final, and tells those that can come before it.
    fn decide<G: Indexed>(&mut self, game: &G, class: u32, number: u32) {
        if std::mem::replace(&mut self.open[number as usize], DECIDED) == DECIDED {
            return;
        }
        let state = game.position(class, number).expect("only positions wait");
        let mover = game.turn(&state).seat().expect("a finished game does not wait");
        let entry = &mut self.entries[number as usize];
        if entry.stall() > game.patience(&state) {
            *entry = Entry::new(entry.is_win(), entry.plies(), Entry::DOUBTFUL);
        }
        let entry = *entry;
        game.each_earlier(&state, |earlier| {
            if let Turn::Seat(seat) = game.turn(earlier) {
                self.learn(
                    game.locate(earlier).1,
                    wins(game, seat, mover, entry),
                    entry.plies() + 1,
                    entry.stall() + 1,
                );
            }
        });
    }
}

/// Whether a seat wins a position that has this entry for its mover.
#[inline(always)]
fn wins<G: Indexed>(game: &G, seat: Seat, mover: Seat, entry: Entry) -> bool {
    entry.is_win() == (game.team(seat) == game.team(mover))
}
