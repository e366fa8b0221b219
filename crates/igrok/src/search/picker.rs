//! Move order. Moves are listed in stages, so that a cut-off saves the work of listing the rest.

use super::Technique;
use super::cpu::Cpu;
use super::worker::{Node, Worker};
use crate::{Game, Guide};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    First,
    ListNoisy,
    Noisy,
    Quiet,
    Losing(usize),
    Done,
}

/// Which quiet moves a node wants.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Quiets {
    All,
    Threats,
    None,
}

/// Ranks above any that a move's records can give.
const TABLE_RANK: i32 = i16::MAX as i32;
const KILLER_RANKS: [i32; 2] = [30_000, 29_000];
/// Added to the records of the counter-move.
const COUNTER_BONUS: i32 = 4_000;
/// The rank of a move that has been handed out.
const TAKEN: i32 = i32::MIN;

/// A node's place in its moves.
pub(super) struct Picker<M> {
    stage: Stage,
    first: Option<M>,
    /// The table's code, where the guide could not decode it: the listed move that has it goes first.
    code: Option<u16>,
    pub(super) quiets: Quiets,
    /// Whether noisy moves that lose their exchange are dropped, and not just put last.
    drop_losing: bool,
}

impl<M: Copy> Picker<M> {
    #[inline(always)]
    pub(super) fn new(first: Option<M>, code: Option<u16>, quiets: Quiets, drop_losing: bool) -> Self {
        Self { stage: Stage::First, first, code: code.filter(|_| first.is_none()), quiets, drop_losing }
    }
}

impl<G: Game, H: Guide<G>, C: Cpu> Worker<'_, G, H, C> {
    /// The next move to try, and whether it is noisy.
    #[inline(always)]
    pub(super) fn next_move(
        &mut self,
        at: &Node<G>,
        picker: &mut Picker<G::Move>,
    ) -> Option<(G::Move, bool)> {
        loop {
            match picker.stage {
                Stage::First => {
                    picker.stage = Stage::ListNoisy;
                    if let Some(mv) = picker.first {
                        return Some((mv, self.guide.is_noisy(self.game, at.state, mv)));
                    }
                }
                Stage::ListNoisy => {
                    self.list_noisy(at, picker.code);
                    picker.stage = Stage::Noisy;
                }
                Stage::Noisy => match self.take_best(at.ply) {
                    Some(mv) if Some(mv) == picker.first => {}
                    Some(mv) => {
                        let sort = picker.drop_losing || self.uses(Technique::ExchangeOrder);
                        if !sort || self.guide.nets(self.game, at.state, mv, 0) {
                            return Some((mv, true));
                        }
                        if !picker.drop_losing {
                            self.frames[at.ply].losing.push(mv);
                        }
                    }
                    None if picker.quiets == Quiets::None => picker.stage = Stage::Losing(0),
                    None => {
                        self.list_quiet(at, picker);
                        picker.stage = Stage::Quiet;
                    }
                },
                Stage::Quiet if picker.quiets == Quiets::None => picker.stage = Stage::Losing(0),
                Stage::Quiet => match self.take_best(at.ply) {
                    Some(mv) if Some(mv) == picker.first => {}
                    Some(mv) => return Some((mv, false)),
                    None => picker.stage = Stage::Losing(0),
                },
                Stage::Losing(index) => match self.frames[at.ply].losing.get(index) {
                    Some(&mv) => {
                        picker.stage = Stage::Losing(index + 1);
                        return Some((mv, true));
                    }
                    None => picker.stage = Stage::Done,
                },
                Stage::Done => return None,
            }
        }
    }

    #[inline(always)]
    fn list_noisy(&mut self, at: &Node<G>, code: Option<u16>) {
        let by_gain = self.uses(Technique::ExchangeOrder);
        let frame = &mut self.frames[at.ply];
        frame.moves.clear();
        frame.ranks.clear();
        frame.losing.clear();
        self.guide.noisy(self.game, at.state, &mut frame.moves);
        for (index, &mv) in frame.moves.iter().enumerate() {
            let rank = match by_gain {
                _ if code == Some(self.guide.code(mv)) => TABLE_RANK,
                true => self.guide.gain(self.game, at.state, mv).clamp(-TABLE_RANK, TABLE_RANK - 1),
                false => 0,
            };
            frame.ranks.push(ranked(rank, index));
        }
    }

    #[inline(always)]
    fn list_quiet(&mut self, at: &Node<G>, picker: &Picker<G::Move>) {
        let frame = &mut self.frames[at.ply];
        let noisy = frame.moves.len();
        match picker.quiets {
            Quiets::Threats => self.guide.threats(self.game, at.state, &mut frame.moves),
            // The root owes an answer for each move that it was given, even one that the guide leaves out.
            _ if at.ply == 0 => Guide::quiet(&(), self.game, at.state, &mut frame.moves),
            _ => self.guide.quiet(self.game, at.state, &mut frame.moves),
        }
        let mut ranks = std::mem::take(&mut frame.ranks);
        let frame = &self.frames[at.ply];
        let killers = if self.uses(Technique::Killers) { frame.killers } else { [None; 2] };
        let counter = self.merits.counter(frame.context).filter(|_| self.uses(Technique::CounterMove));
        ranks.clear();
        ranks.resize(frame.moves.len() - noisy, 0);
        for (index, (&mv, rank)) in frame.moves[noisy..].iter().zip(&mut ranks).enumerate() {
            let mut own = self.merit(at, mv) / 2 + if Some(mv) == counter { COUNTER_BONUS } else { 0 };
            own = if Some(mv) == killers[1] { KILLER_RANKS[1] } else { own };
            own = if Some(mv) == killers[0] { KILLER_RANKS[0] } else { own };
            own = if picker.code == Some(self.guide.code(mv)) { TABLE_RANK } else { own };
            *rank = ranked(own, index);
        }
        self.frames[at.ply].ranks = ranks;
    }

    /// How well a quiet move has done before, within ±49,152.
    #[inline(always)]
    pub(super) fn merit(&self, at: &Node<G>, mv: G::Move) -> i32 {
        let mark = self.mark(at.seat, mv);
        let history = self.merits.history(mark);
        let continuation = self.merits.continuation(self.frames[at.ply].context, mark);
        history * i32::from(self.uses(Technique::History))
            + continuation * i32::from(self.uses(Technique::Continuation))
    }

    /// Hands out the best move of the current stage, whose moves are the last ones in the list.
    #[inline(always)]
    fn take_best(&mut self, ply: usize) -> Option<G::Move> {
        let frame = &mut self.frames[ply];
        let best = frame.ranks.iter().fold(TAKEN, |best, &rank| best.max(rank));
        if best == TAKEN {
            return None;
        }
        let index = usize::from(!(best as u16));
        frame.ranks[index] = TAKEN;
        Some(frame.moves[frame.moves.len() - frame.ranks.len() + index])
    }
}

/// Packs a rank with its move's place, so that a plain maximum finds both. Ties go to the earlier move.
#[inline(always)]
fn ranked(rank: i32, index: usize) -> i32 {
    rank << 16 | i32::from(!(index as u16))
}
