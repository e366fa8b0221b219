//! Depth-first proof-number search (df-pn) over the same threats. It goes where the fewest positions are left to prove,
//! so it follows a narrow attack to any length, where a search by depth has to finish every broad one first.

use super::{Standing, ThreatLimits, ThreatSearch};
use crate::game::after;
use crate::solve::meter::{Halt, Meter};
use crate::{Game, Guide, Step};

/// How many positions must at least be settled to prove a win, and to disprove it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Numbers {
    proof: u32,
    disproof: u32,
}

const NEVER: u32 = u32::MAX / 2;
/// The proof number of an attack that has not been tried, by its order. A quiet one leaves most of the board to defend on.
const GUESSES: [u32; 3] = [1, 2, 200];

impl Numbers {
    const PROVED: Self = Self { proof: 0, disproof: NEVER };
    const DISPROVED: Self = Self { proof: NEVER, disproof: 0 };

    /// As the mover sees them: the first is what its success takes. The same turns them back.
    fn of_mover(self, attacks: bool) -> Self {
        if attacks { self } else { Self { proof: self.disproof, disproof: self.proof } }
    }
}

/// A move of a position on the current line.
#[derive(Clone, Copy)]
pub(super) struct Branch<M> {
    mv: M,
    numbers: Numbers,
    /// The plies of the win after it, once that is proved.
    plies: u32,
}

impl<G: Game, H: Guide<G>> ThreatSearch<'_, G, H> {
    /// The plies of some win within `plies`. If it is halted, it goes on from there when it is asked the same again.
    pub(crate) fn prove(
        &mut self,
        state: &G::State,
        plies: u32,
        meter: &mut Meter<'_>,
    ) -> Result<Option<u32>, Halt> {
        self.guide.prepare(self.game, state);
        self.moves.clear();
        self.branches.clear();
        let (numbers, plies) =
            self.develop(state, Numbers { proof: NEVER, disproof: NEVER }, plies, meter)?;
        Ok((numbers == Numbers::PROVED).then_some(plies))
    }

    /// Works on a position until one of its numbers reaches its limit. Returns them, and the plies of a proved win.
    fn develop(
        &mut self,
        state: &G::State,
        limits: Numbers,
        plies: u32,
        meter: &mut Meter<'_>,
    ) -> Result<(Numbers, u32), Halt> {
        meter.visit()?;
        let key = self.game.key(state);
        let attacks = match self.standing(state, plies) {
            Standing::Attacking => true,
            Standing::Defending => false,
            Standing::Won => return Ok((Numbers::PROVED, 0)),
            Standing::Failed => return Ok((Numbers::DISPROVED, 0)),
        };
        if let Some(&(plies, _)) = self.wins.get(&key).filter(|win| win.0 <= plies) {
            return Ok((Numbers::PROVED, plies));
        }
        // Runs of direct threats are found sooner by depth, at the first visit.
        if !self.numbers.contains_key(&key) {
            if attacks && let Some(plies) = self.attack(state, ThreatLimits::direct(plies), meter)? {
                return Ok((Numbers::PROVED, plies));
            } else if !attacks && !self.is_under_attack(state, plies, meter)? {
                self.numbers.insert(key, Numbers::DISPROVED);
                return Ok((Numbers::DISPROVED, 0));
            }
        }

        let (first, limits) = (self.branches.len(), limits.of_mover(attacks));
        self.list_branches(state, attacks);
        let numbers = loop {
            // The mover needs one move to succeed, and fails only if all do.
            let (mut own, mut best, mut second) = (Numbers { proof: NEVER, disproof: 0 }, first, NEVER);
            for place in first..self.branches.len() {
                let Numbers { proof, disproof } = self.branches[place].numbers.of_mover(attacks);
                own.disproof = (own.disproof + disproof).min(NEVER);
                second = second.min(proof.max(own.proof));
                if proof < own.proof {
                    (own.proof, best) = (proof, place);
                }
            }
            if own.proof >= limits.proof || own.disproof >= limits.disproof {
                break own.of_mover(attacks);
            }
            // The 1 + ε trick: staying a little longer than the second best saves going to and fro.
            let Branch { mv, numbers, .. } = self.branches[best];
            let proof = limits.proof.min(second + second / 4 + 1);
            let disproof = limits.disproof - own.disproof + numbers.of_mover(attacks).disproof;
            let next = after(self.game, state, mv);
            self.guide.push(self.game, state, Step::Move(mv), &next);
            let found =
                self.develop(&next, Numbers { proof, disproof }.of_mover(attacks), plies - 1, meter)?;
            self.guide.pop();
            (self.branches[best].numbers, self.branches[best].plies) = found;
        };

        let won = self.branches.drain(first..).filter(|branch| branch.numbers == Numbers::PROVED);
        let won = won.map(|branch| (branch.plies + 1, branch.mv));
        let win = if attacks { won.min_by_key(|win| win.0) } else { won.max_by_key(|win| win.0) };
        let win = win.filter(|_| numbers == Numbers::PROVED);
        if self.wins.len().max(self.numbers.len()) >= self.room {
            return Err(Halt::Limit);
        }
        self.wins.extend(win.filter(|_| attacks).map(|win| (key, win)));
        self.numbers.insert(key, numbers);
        Ok((numbers, win.map_or(0, |win| win.0)))
    }

    /// Appends the attacks or the defences, with what is known of each.
    fn list_branches(&mut self, state: &G::State, attacks: bool) {
        let first = self.moves.len();
        let listed = self.branches.len();
        for order in if attacks { 1..=H::ATTACK_ORDERS } else { 1..=1 } {
            if attacks {
                self.guide.attacks(self.game, state, order, &mut self.moves);
            } else {
                self.guide.essential(self.game, state, &mut self.moves);
            }
            for mv in self.moves.drain(first..) {
                if attacks && self.branches[listed..].iter().any(|branch| branch.mv == mv) {
                    continue;
                }
                // The guide lists the likeliest first.
                let rank = (self.branches.len() - listed) as u32;
                let guess = match attacks {
                    true => Numbers { proof: GUESSES[usize::from(order.min(3) - 1)] + rank, disproof: 1 },
                    false => Numbers { proof: 1, disproof: 1 + rank },
                };
                // A proved position is visited again for its plies.
                let known = self.numbers.get(&self.game.key(&after(self.game, state, mv))).copied();
                let numbers = known.filter(|&known| known != Numbers::PROVED).unwrap_or(guess);
                self.branches.push(Branch { mv, numbers, plies: 0 });
            }
        }
    }
}
