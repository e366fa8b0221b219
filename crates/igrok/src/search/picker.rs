//! Move ordering by staged move generation: a cut-off in one stage saves the work of listing the rest.

use super::Technique;
use super::history::HistoryKey;
use super::worker::{Node, Worker};
use crate::cpu::Cpu;
use crate::net::policy::NAT;
use crate::{Game, Guide};

/// A node's stages, in their order.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    First,
    ListNoisy,
    Noisy,
    Quiet,
    Losing,
}

/// Which quiet moves a node wants.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Quiets {
    All,
    Threats,
    None,
}

/// Ranks above any that a move's history can give.
const TABLE_RANK: i32 = i16::MAX as i32;
const KILLER_RANKS: [i32; 2] = [30_000, 29_000];
/// Added to the history of the counter-move.
const COUNTER_BONUS: i32 = 4_000;
/// The capture history that counts as a hundredth of a unit of gain.
const CAPTURE_HISTORY_PER_POINT: i32 = 64;
/// What the policy adds to the history of its likeliest move, and the least that it adds.
const BEST_PRIOR: i32 = 6_000;
const WORST_PRIOR: i32 = -40_000;
/// The rank of a move that has been handed out.
const TAKEN: i32 = i32::MIN;

/// A node's place in its moves.
pub(super) struct MovePicker<M> {
    stage: Stage,
    first: Option<M>,
    /// The table's code, where the guide could not decode it: the listed move that has it goes first.
    code: Option<u16>,
    pub(super) quiets: Quiets,
    /// Whether noisy moves that lose their exchange are dropped, and not just put last.
    drop_losing: bool,
    /// How many of those have been handed out.
    losing_tried: usize,
    /// What the policy adds to the history of the quiet move that was handed out last.
    pub(super) prior: Option<i32>,
}

impl<M: Copy> MovePicker<M> {
    #[inline(always)]
    pub(super) fn new(first: Option<M>, code: Option<u16>, quiets: Quiets, drop_losing: bool) -> Self {
        Self {
            stage: Stage::First,
            first,
            code: code.filter(|_| first.is_none()),
            quiets,
            drop_losing,
            losing_tried: 0,
            prior: None,
        }
    }
}

impl<G: Game, H: Guide<G>, C: Cpu> Worker<'_, G, H, C> {
    /// The next move to try, and whether it is noisy.
    #[inline(always)]
    pub(super) fn next_move(
        &mut self,
        at: &Node<G>,
        picker: &mut MovePicker<G::Move>,
    ) -> Option<(G::Move, bool)> {
        // Table move: it was best here before, and needs no move generation.
        if picker.stage == Stage::First {
            picker.stage = Stage::ListNoisy;
            if let Some(mv) = picker.first {
                return Some((mv, self.guide.is_noisy(self.game, at.state, mv)));
            }
        }
        if picker.stage == Stage::ListNoisy {
            self.list_noisy(at, picker.code);
            picker.stage = Stage::Noisy;
        }
        // Good captures: those that lose by static exchange evaluation (SEE) are put off or dropped.
        if picker.stage == Stage::Noisy {
            let sorts = picker.drop_losing || self.uses(Technique::ExchangeOrder);
            while let Some((mv, _)) = self.take_best(at.ply, picker.first) {
                if !sorts || self.guide.nets(self.game, at.state, mv, 0) {
                    return Some((mv, true));
                }
                if !picker.drop_losing {
                    self.frames[at.ply].losing.push(mv);
                }
            }
            picker.stage = Stage::Quiet;
            if picker.quiets != Quiets::None {
                self.list_quiet(at, picker);
            }
        }
        // Quiet moves: the killers, then the rest by history.
        if picker.stage == Stage::Quiet {
            if picker.quiets != Quiets::None
                && let Some((mv, index)) = self.take_best(at.ply, picker.first)
            {
                if H::MOVE_FEATURES > 0 {
                    picker.prior = self.frames[at.ply].priors.get(index).copied();
                }
                return Some((mv, false));
            }
            picker.stage = Stage::Losing;
        }
        // Bad captures: they seldom cut, so they come last.
        picker.losing_tried += 1;
        self.frames[at.ply].losing.get(picker.losing_tried - 1).map(|&mv| (mv, true))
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
            let gain = self.guide.gain(self.game, at.state, mv);
            let history = self.histories.capture(HistoryKey::noisy(gain, self.guide.slot(at.seat, mv)));
            // Most valuable victim first, as in MVV-LVA: a large gain is the likeliest to cut. Capture history
            // refines it.
            let rank = if by_gain { gain } else { 0 }.saturating_add(history / CAPTURE_HISTORY_PER_POINT);
            frame.ranks.push(ranked(rank.clamp(-TABLE_RANK, TABLE_RANK - 1), index));
        }
        if let Some(code) = code {
            raise(&frame.moves, &mut frame.ranks, |mv| self.guide.code(mv) == code, |_| TABLE_RANK);
        }
    }

    #[inline(always)]
    fn list_quiet(&mut self, at: &Node<G>, picker: &MovePicker<G::Move>) {
        let by_threats = self.uses(Technique::ThreatHistory);
        let net = self.net.as_deref().filter(|_| H::MOVE_FEATURES > 0 && self.margins.policy > 0);
        let policy = net.and_then(|net| net.policy(self.guide, self.game, at.state));
        let frame = &mut self.frames[at.ply];
        let noisy = frame.moves.len();
        match picker.quiets {
            Quiets::Threats => self.guide.threats(self.game, at.state, &mut frame.moves),
            // The root owes an answer for each move that it was given, even one that the guide leaves out.
            _ if at.ply == 0 && policy.is_none() => Guide::quiet(&(), self.game, at.state, &mut frame.moves),
            _ => self.guide.quiet(self.game, at.state, &mut frame.moves),
        }
        if const { H::MOVE_FEATURES > 0 } {
            frame.priors.clear();
            if let Some((policy, phase)) = policy.filter(|_| at.ply == 0 || frame.moves.len() > noisy) {
                let features = self.guide.move_features(self.game, at.state);
                policy.rate(self.cpu, phase, &frame.moves[noisy..], features, &mut frame.priors);
                for prior in &mut frame.priors {
                    *prior = (BEST_PRIOR + prior.saturating_mul(self.margins.policy) / NAT).max(WORST_PRIOR);
                }
                // The policy knows only the guide's moves. The others are needed only when the root may not play them all.
                if at.ply == 0 && self.root.open.len() < self.root.legal {
                    Guide::quiet(&(), self.game, at.state, &mut frame.moves);
                    frame.priors.resize(frame.moves.len() - noisy, WORST_PRIOR);
                }
            }
        }
        let moves = &frame.moves[noisy..];
        let (quiet_history, team) = (self.histories.quiet(frame.context), self.game.team(at.seat).0);
        frame.ranks.clear();
        frame.ranks.resize(moves.len(), 0);
        for (index, (&mv, rank)) in moves.iter().zip(&mut frame.ranks).enumerate() {
            let exposure = self.guide.exposure(self.game, at.state, mv) * u8::from(by_threats);
            let move_key =
                HistoryKey::quiet(team, self.guide.code(mv), exposure, self.guide.slot(at.seat, mv));
            let history = quiet_history.score(move_key);
            *rank = match frame.priors.get(index).filter(|_| H::MOVE_FEATURES > 0) {
                Some(prior) => ranked(((history + prior) >> 1).max(-TABLE_RANK), index),
                None => ranked((history + self.guide.prior(self.game, at.state, mv)) >> 1, index),
            };
        }

        if let Some(counter) = self.counters[frame.context[0]] {
            raise(moves, &mut frame.ranks, |mv| mv == counter, |rank| (rank + COUNTER_BONUS).min(TABLE_RANK));
        }
        for (killer, rank) in frame.killers.into_iter().zip(KILLER_RANKS) {
            if let Some(killer) = killer {
                raise(moves, &mut frame.ranks, |mv| mv == killer, |_| rank);
            }
        }
        if let Some(code) = picker.code {
            raise(moves, &mut frame.ranks, |mv| self.guide.code(mv) == code, |_| TABLE_RANK);
        }
    }

    /// Hands out the best move of the current stage, whose moves are the last ones in the list, with its place among
    /// them. `tried` has been handed out already.
    #[inline(always)]
    fn take_best(&mut self, ply: usize, tried: Option<G::Move>) -> Option<(G::Move, usize)> {
        let frame = &mut self.frames[ply];
        loop {
            let best = frame.ranks.iter().fold(TAKEN, |best, &rank| best.max(rank));
            if best == TAKEN {
                return None;
            }
            let index = usize::from(!(best as u16));
            frame.ranks[index] = TAKEN;
            let mv = frame.moves[frame.moves.len() - frame.ranks.len() + index];
            if Some(mv) != tried {
                return Some((mv, index));
            }
        }
    }
}

/// Gives a new rank to the first move that is `wanted`, if there is one.
#[inline(always)]
fn raise<M: Copy>(moves: &[M], ranks: &mut [i32], wanted: impl Fn(M) -> bool, new: impl Fn(i32) -> i32) {
    if let Some(index) = moves.iter().position(|&mv| wanted(mv)) {
        ranks[index] = ranked(new(ranks[index] >> 16), index);
    }
}

/// Packs a rank with its move's place, so that a plain maximum finds both. Ties go to the earlier move.
#[inline(always)]
fn ranked(rank: i32, index: usize) -> i32 {
    rank << 16 | i32::from(!(index as u16))
}
