//! A line played out on the board, and what it wins.

use super::{Kind, Motif, Reason, Stake, Variation, gist};
use crate::player::Line;
use crate::sort::InsertionSort;
use crate::{Game, Guide, History, Outcome, Seat, Step};

/// A forced win in at most so many moves is one that any player should see.
pub(super) const SHORT_WIN: usize = 3;

pub(super) struct Playout<'a, G: Game, H> {
    guide: &'a H,
    end: History<G>,
    /// The plies that come before the line.
    start: usize,
    pub(super) moves: Vec<G::Move>,
}

/// What a side gets in a line.
pub(super) struct Gain {
    pub(super) stake: Stake,
    /// How many plies it takes.
    pub(super) plies: usize,
    /// How it comes about, the weightiest motif first.
    pub(super) motifs: Vec<Motif>,
}

impl<'a, G: Game, H: Guide<G>> Playout<'a, G, H> {
    /// A forced result is played to its end, and any other line in its gist.
    pub(super) fn new(guide: &'a H, history: &History<G>, line: &Line<G::Move>) -> Self {
        let (moves, end) = match line.score.mate() {
            Some(_) => {
                let mut end = history.clone();
                (line.moves.iter().copied().take_while(|&mv| end.play(mv).is_ok()).collect(), end)
            }
            None => gist(guide, history, &line.moves),
        };
        Self { guide, end, start: history.steps().len(), moves }
    }

    /// The moves from one ply up to another.
    pub(super) fn part(&self, from: usize, to: usize) -> Variation<'_, G> {
        let (states, first) = (self.end.states(), self.start + from);
        let previous = first.checked_sub(1).and_then(|ply| match self.end.steps()[ply] {
            Step::Move(mv) => Some((&states[ply], mv)),
            Step::Pass => None,
        });
        let states = &states[first..=self.start + to];
        Variation { game: self.end.game(), states, moves: &self.moves[from..to], previous }
    }

    pub(super) fn whole(&self) -> Variation<'_, G> {
        self.part(0, self.moves.len())
    }

    pub(super) fn reason(&self, kind: Kind, plies: usize) -> Reason<G::Move> {
        Reason::new(kind, &self.moves[..plies.min(self.moves.len())])
    }

    /// The seat that makes the move at this ply.
    pub(super) fn mover(&self, ply: usize) -> Option<Seat> {
        self.moves.get(ply)?;
        self.end.game().turn(&self.end.states()[self.start + ply]).seat()
    }

    pub(super) fn outcome(&self) -> Option<Outcome> {
        self.end.ending().map(|ending| ending.outcome)
    }

    /// Whether the first move ends the game.
    pub(super) fn ends_at_once(&self) -> bool {
        self.moves.len() == 1 && self.outcome().is_some()
    }

    /// In how many of its own moves the side that moves at ply `from` wins, if it does.
    pub(super) fn moves_to_win(&self, from: usize) -> Option<usize> {
        let team = |ply| self.mover(ply).map(|seat| self.end.game().team(seat));
        let winner = team(from).filter(|&team| self.outcome() == Some(Outcome::Win(team)))?;
        Some((from..self.moves.len()).filter(|&ply| team(ply) == Some(winner)).count())
    }

    /// The win of the side that moves at ply `from`.
    pub(super) fn win(&self, from: usize) -> Option<Gain> {
        self.moves_to_win(from).map(|_| self.explained(Stake::Win, from, self.moves.len()))
    }

    /// The material that the side that moves at ply `from` wins and keeps, counted from the start of the line. The
    /// line is cut as soon as that is plain.
    pub(super) fn material(&self, from: usize) -> Option<Gain> {
        /// A gain that takes longer than this is no tactic that a person could follow.
        const LONGEST: usize = 9;
        /// A small one has to come within so many plies.
        const SOON: usize = 3;
        /// For how many more plies a gain must last.
        const WATCHED: usize = 4;
        let (seat, game) = (self.mover(from)?, self.end.game());
        let leads: Vec<i32> = self
            .whole()
            .states
            .iter()
            .map(|state| self.guide.material(game, state, seat))
            .collect::<Option<_>>()?;
        let last = self.moves.len();
        let gain = |plies: usize| leads[plies.min(last)] - leads[0];
        // A loss that is made good within two plies is only the first half of an exchange.
        let settled = |plies: usize| gain(plies).max(gain(plies + 1)).max(gain(plies + 2));
        let lasts = |&plies: &usize| {
            let own = gain(plies);
            own != gain(plies - 1)
                && self.is_notable(if plies <= from + SOON { own } else { own / 2 })
                && gain(plies + 1) >= own
                && (plies..=plies + WATCHED).all(|later| settled(later) >= own - own / 3)
        };

        let mut cut: Option<usize> = None;
        for plies in (from + 1..=last.min(from + LONGEST)).filter(lasts) {
            // A small gain gives way to any large one, and a large one only to what soon follows from it.
            let is_more = cut.is_none_or(|cut| {
                self.is_notable((gain(plies) - gain(cut)) / 2)
                    && (!self.is_notable(gain(cut) / 2)
                        || plies <= cut + if gain(plies) >= 2 * gain(cut) { 4 } else { 2 })
            });
            cut = if is_more { Some(plies) } else { cut };
        }
        cut.map(|plies| self.explained(Stake::Material(gain(plies)), from, plies))
    }

    /// The first mover's gain of material over the whole line, and the plies after which it no longer changes.
    pub(super) fn balance(&self) -> Option<(i32, usize)> {
        let (seat, line) = (self.mover(0)?, self.whole());
        let leads: Vec<i32> = line
            .states
            .iter()
            .map(|state| self.guide.material(line.game, state, seat))
            .collect::<Option<_>>()?;
        let last = leads[leads.len() - 1];
        Some((last - leads[0], leads.iter().rposition(|&lead| lead != last).map_or(0, |ply| ply + 1)))
    }

    /// The material that the first move gains by itself.
    pub(super) fn first_haul(&self) -> Option<i32> {
        let (seat, line) = (self.mover(0)?, self.whole());
        let lead = |ply: usize| self.guide.material(line.game, &line.states[ply], seat);
        Some(lead(1)? - lead(0)?)
    }

    /// Whether the first move of `other` is there to be played both now and on the next turn, and takes as much.
    pub(super) fn can_take(&self, other: &Variation<'_, G>) -> bool {
        let (game, mv) = (other.game, other.moves[0]);
        let takes = |state| {
            let mut moves = Vec::new();
            game.moves(state, &mut moves);
            (moves.contains(&mv) && self.guide.is_noisy(game, state, mv))
                .then(|| self.guide.gain(game, state, mv))
        };
        let (states, haul) = (self.whole().states, takes(&other.states[0]));
        haul.is_some()
            && self.mover(2) == self.mover(0)
            && [0, 2].iter().all(|&ply| takes(&states[ply]) >= haul)
    }

    pub(super) fn explained(&self, stake: Stake, from: usize, plies: usize) -> Gain {
        let found = self.guide.motifs().tactics(self.part(from, plies));
        let mut motifs: Vec<Motif> = found.into_iter().map(|motif| motif.after(from)).collect();
        motifs.insertion_sort_by_key(|motif| -motif.worth);
        Gain { stake, plies, motifs }
    }

    pub(super) fn is_notable(&self, units: i32) -> bool {
        units > 0 && 400 * units >= self.guide.odds()
    }
}

impl Gain {
    /// Its material, which for a win is none.
    pub(super) fn units(&self) -> i32 {
        if let Stake::Material(units) = self.stake { units } else { 0 }
    }
}
