//! Depth-limited AND/OR search: can this team force its goal within so many plies?

use std::collections::HashMap;

use super::meter::{Halt, Meter};
use super::{Detail, Solution, Value};
use crate::game::{after, hash, outcome, repeats};
use crate::{Game, Guide, History, Outcome, Score, Step, Team, Turn};

/// What a team tries to force.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Goal {
    Win,
    /// At least a draw.
    Draw,
}

/// What is proved about a position, for one team and goal.
#[derive(Clone, Copy)]
struct Proof {
    /// The goal can be forced within this many plies.
    holds: u16,
    /// It cannot be forced in fewer plies than this.
    needs: u16,
    /// The place of the move that settled it last time.
    best_move: u16,
}

pub(super) struct Prover<'a, 'm, G: Game, H> {
    game: &'a G,
    guide: H,
    meter: &'a mut Meter<'m>,
    team: Team,
    goal: Goal,
    keys: Vec<u64>,
    proofs: HashMap<u64, Proof, foldhash::fast::FixedState>,
    room: usize,
    /// For each number of plies to go, the move that last settled a position.
    killers: Vec<Option<G::Move>>,
    spare_lists: Vec<Vec<G::Move>>,
}

impl<'a, 'm, G: Game, H: Guide<G>> Prover<'a, 'm, G, H> {
    pub(super) fn new(game: &'a G, guide: &H, meter: &'a mut Meter<'m>, megabytes: usize) -> Self {
        /// An entry's share of a hash map at its emptiest, while it is copied to twice its size.
        const ENTRY_BYTES: usize = 64;
        Self {
            game,
            guide: guide.clone(),
            meter,
            team: Team(0),
            goal: Goal::Win,
            keys: Vec::new(),
            proofs: HashMap::default(),
            room: megabytes.max(1).saturating_mul((1 << 20) / ENTRY_BYTES),
            killers: vec![None; super::MAX_PLIES as usize + 1],
            spare_lists: Vec::new(),
        }
    }

    /// Iterative deepening: the value for `team`, by looking one ply further at a time, and the plies that it took
    /// to see it.
    fn settle(&mut self, history: &History<G>, team: Team, within: u32) -> Result<(Value, u32), Halt> {
        let soonest_draw =
            history.turn().seat().map_or(0, |_| self.guide.soonest_draw(self.game, history.state()));
        for plies in 0..=within {
            let mut forces = |team, goal| self.forces(history, team, goal, plies);
            let value = if forces(team, Goal::Win)? {
                Value::Win(plies)
            } else if forces(team.other(), Goal::Win)? {
                Value::Loss(plies)
            } else if plies >= soonest_draw && forces(team, Goal::Draw)? && forces(team.other(), Goal::Draw)?
            {
                Value::Draw
            } else {
                continue;
            };
            return Ok((value, plies));
        }
        Ok((Value::Unknown, within))
    }

    /// Fills in what can be forced within so many plies.
    pub(super) fn solve(
        &mut self,
        history: &History<G>,
        within: u32,
        detail: Detail,
        solution: &mut Solution<G::Move>,
    ) -> Result<(), Halt> {
        let team = history.turn().seat().map_or(Team(0), |seat| self.game.team(seat));
        let plies;
        (solution.value, plies) = self.settle(history, team, within)?;
        let reach = match detail {
            Detail::All => within,
            Detail::One | Detail::Best if solution.value != Value::Unknown => plies,
            _ => 0,
        };
        if reach == 0 || history.ending().is_some() {
            return Ok(());
        }
        solution.moves = history.moves().into_iter().map(|mv| (mv, Value::Unknown)).collect();
        // The best moves are settled first, since a limit may leave no time for the rest.
        for reach in [plies.clamp(1, reach), reach] {
            for (mv, value) in solution.moves.iter_mut().filter(|(_, value)| *value == Value::Unknown) {
                let mut after = history.clone();
                after.play(*mv).expect("a listed move is legal");
                *value = self.settle(&after, team, reach - 1)?.0.earlier();
            }
        }
        Ok(())
    }

    fn forces(&mut self, history: &History<G>, team: Team, goal: Goal, plies: u32) -> Result<bool, Halt> {
        (self.team, self.goal, self.keys) = (team, goal, history.keys().to_vec());
        self.guide.prepare(self.game, history.state());
        self.prove(history.state(), plies as u16)
    }

    fn prove(&mut self, state: &G::State, plies: u16) -> Result<bool, Halt> {
        self.meter.visit()?;
        let game = self.game;
        let (turn, window) = (game.turn(state), game.reversible_plies(state));
        if let Some(outcome) = outcome(game, state, repeats(&self.keys, window)) {
            return Ok(
                outcome == Outcome::Win(self.team) || outcome == Outcome::Draw && self.goal == Goal::Draw
            );
        }
        // At an OR node the team needs one move that works. At an AND node, the opponent's or chance's, all must.
        let chooses = turn.seat().is_some_and(|seat| game.team(seat) == self.team);
        if plies == 0
            || self.goal == Goal::Win && turn != Turn::Chance && self.is_too_far(state, chooses, plies)
        {
            return Ok(false);
        }

        // Transposition table, safe from graph-history interaction: a proof may rest on a repetition or a move
        // count. So it is filed under the whole state, counters included, and under the earlier positions that
        // could still come again.
        let past = &self.keys[self.keys.len().saturating_sub(window.saturating_add(1))..];
        let table_key =
            hash(&(state, past.iter().fold(0u64, |sum, &key| sum.wrapping_add(key)), self.team, self.goal));
        let known = self.proofs.get(&table_key).copied();
        let mut proof = known.unwrap_or(Proof { holds: u16::MAX, needs: 0, best_move: 0 });
        if plies >= proof.holds || plies < proof.needs {
            return Ok(plies >= proof.holds);
        }

        let mut moves = self.spare_lists.pop().unwrap_or_default();
        moves.clear();
        match turn {
            Turn::Chance => game.moves(state, &mut moves),
            _ => self.guide.essential(game, state, &mut moves),
        }
        // Move ordering: the table's move, or else the killer, since what settled a like position often settles
        // this one.
        let killer =
            self.killers[usize::from(plies)].and_then(|killer| moves.iter().position(|&mv| mv == killer));
        let first = known.map(|known| usize::from(known.best_move)).or(killer);
        let mut holds = !chooses;
        for place in self.order(state, turn, &moves, first, plies) {
            let next = after(game, state, moves[place]);
            self.keys.push(game.key(&next));
            self.guide.push(game, state, Step::Move(moves[place]), &next);
            let works = self.prove(&next, plies - 1)?;
            self.guide.pop();
            self.keys.pop();
            if works == chooses {
                (holds, proof.best_move) = (works, place as u16);
                self.killers[usize::from(plies)] = Some(moves[place]);
                break;
            }
        }
        self.spare_lists.push(moves);

        if holds {
            proof.holds = plies
        } else {
            proof.needs = plies + 1
        }
        if self.proofs.len() >= self.room {
            self.proofs.clear();
        }
        self.proofs.insert(table_key, proof);
        Ok(holds)
    }

    /// Mate distance pruning: whether the guide's bounds show that the team cannot win in so many plies.
    fn is_too_far(&self, state: &G::State, moves: bool, plies: u16) -> bool {
        let (worst, best) = self.guide.bounds(self.game, state);
        if moves { best < Score::forced(plies.into()) } else { -worst < Score::forced(plies.into()) }
    }

    /// The places of all the moves: `first`, then threats and gains where there is enough below to repay sorting.
    /// A guide that knows attacks has put them in that order itself.
    fn order(
        &self,
        state: &G::State,
        turn: Turn,
        moves: &[G::Move],
        first: Option<usize>,
        plies: u16,
    ) -> impl Iterator<Item = usize> + use<G, H> {
        let mut sorted = Vec::new();
        if H::ATTACK_ORDERS == 0 && plies >= 3 && turn.seat().is_some() {
            sorted = places_by_rank(
                moves
                    .iter()
                    .map(|&mv| {
                        let game = self.game;
                        let next = after(game, state, mv);
                        let threatens =
                            game.turn(&next).seat().is_none() || self.guide.is_threatened(game, &next);
                        (
                            !threatens,
                            if self.guide.is_noisy(game, state, mv) {
                                -self.guide.gain(game, state, mv)
                            } else {
                                0
                            },
                        )
                    })
                    .collect(),
            );
        }
        let first = first.filter(|&place| place < moves.len());
        let rest = (0..moves.len()).map(move |turn| sorted.get(turn).copied().unwrap_or(turn));
        first.into_iter().chain(rest.filter(move |&place| Some(place) != first))
    }
}

/// Not generic, so that the sort is compiled once for all games.
fn places_by_rank(ranks: Vec<(bool, i32)>) -> Vec<usize> {
    let mut places: Vec<usize> = (0..ranks.len()).collect();
    places.sort_by_key(|&place| ranks[place]);
    places
}
