//! Threat-space search: wins by a sequence of threats. The attacker tries only the guide's attacks, and the
//! defender every move that matters, so a win that is found is proved, though a quiet move might win sooner.

mod numbers;

use std::collections::HashMap;

use super::meter::{Halt, Meter};
use crate::game::{after, outcome};
use crate::{Game, Guide, Outcome, Step, Team};
use numbers::{Branch, Numbers};

type KeyMap<T> = HashMap<u64, T, foldhash::fast::FixedState>;

/// What an attack may use.
#[derive(Clone, Copy)]
struct ThreatLimits {
    /// The highest order of its moves.
    order: u8,
    /// How many such moves it may make before a last run of the first order.
    slow: u8,
    plies: u32,
}

impl ThreatLimits {
    /// Direct threats alone.
    fn direct(plies: u32) -> Self {
        Self { order: 1, slow: 0, plies }
    }
}

pub(crate) struct ThreatSearch<'a, G: Game, H> {
    game: &'a G,
    guide: H,
    team: Team,
    /// The plies and the first move of each win.
    wins: KeyMap<(u32, G::Move)>,
    /// For a position and a reach, the plies that were too few, and whether more slow moves might do.
    failures: KeyMap<(u32, bool)>,
    /// What the proof-number search knows of each position, and the moves of those on its line.
    numbers: KeyMap<Numbers>,
    branches: Vec<Branch<G::Move>>,
    room: usize,
    /// Whether some line has run out of slow moves.
    ran_short: bool,
    /// The moves of each position of the current line.
    moves: Vec<G::Move>,
}

impl<'a, G: Game, H: Guide<G>> ThreatSearch<'a, G, H> {
    pub(crate) fn new(game: &'a G, guide: &H, team: Team, megabytes: usize) -> Self {
        /// An entry's share of two hash maps at their emptiest.
        const ENTRY_BYTES: usize = 96;
        let room = megabytes.max(1).saturating_mul((1 << 20) / ENTRY_BYTES);
        let (wins, failures) = (KeyMap::default(), KeyMap::default());
        Self {
            game,
            guide: guide.clone(),
            team,
            wins,
            failures,
            numbers: KeyMap::default(),
            branches: Vec::new(),
            room,
            ran_short: false,
            moves: Vec::new(),
        }
    }

    /// The plies of the shortest win that is found within `plies`, whoever is to move.
    pub(crate) fn shortest(&mut self, state: &G::State, plies: u32, meter: &mut Meter<'_>) -> Option<u32> {
        let before = meter.nodes;
        let found = self.find(state, plies, meter).ok()??;
        Some(self.shorten(state, found, meter.nodes - before, meter))
    }

    /// The plies of the shortest win that is found, given those of one that took so many `nodes` to find.
    pub(crate) fn shorten(
        &mut self,
        state: &G::State,
        mut plies: u32,
        nodes: u64,
        meter: &mut Meter<'_>,
    ) -> u32 {
        /// What may go into making a win shorter, beside as much again as finding it took.
        const POLISH: u64 = 300_000;
        meter.share(1, nodes + POLISH, |meter| {
            while let Some(Ok(Some(sooner))) =
                plies.checked_sub(1).map(|fewer| self.find(state, fewer, meter))
            {
                plies = sooner;
            }
        });
        plies
    }

    /// The plies of some win within `plies`. The quieter an order's moves, the fewer of them are tried.
    pub(crate) fn find(
        &mut self,
        state: &G::State,
        plies: u32,
        meter: &mut Meter<'_>,
    ) -> Result<Option<u32>, Halt> {
        self.guide.prepare(self.game, state);
        self.moves.clear();
        let mut found = self.value(state, ThreatLimits::direct(plies), meter)?;
        // Iterative broadening: each round allows one more slow move, since every such move multiplies the work.
        for round in 1..=u8::try_from(plies).unwrap_or(u8::MAX) {
            self.ran_short = round < H::ATTACK_ORDERS;
            for (order, slow) in (2..=H::ATTACK_ORDERS).zip((1..=round).rev()) {
                if found.is_none() {
                    found = self.value(state, ThreatLimits { order, slow, plies }, meter)?;
                }
            }
            if found.is_some() || !self.ran_short {
                break;
            }
        }
        Ok(found)
    }

    /// The win that was found, against the defence that holds out longest.
    pub(crate) fn line(&self, state: &G::State) -> Vec<G::Move> {
        let (game, mut state, mut line) = (self.game, state.clone(), Vec::new());
        let win = |state: &G::State| self.wins.get(&game.key(state)).copied();
        while let Some(seat) = game.turn(&state).seat().filter(|_| line.len() < super::MAX_PLIES as usize) {
            let mut defences = Vec::new();
            if game.team(seat) != self.team {
                self.guide.essential(game, &state, &mut defences);
            }
            let holds = |&mv: &G::Move| win(&after(game, &state, mv)).map(|(plies, _)| plies);
            let longest = defences.into_iter().rev().max_by_key(holds);
            let Some(mv) = longest.or(win(&state).map(|(_, mv)| mv)) else { break };
            game.play(&mut state, mv);
            line.push(mv);
        }
        line
    }

    fn value(
        &mut self,
        state: &G::State,
        limits: ThreatLimits,
        meter: &mut Meter<'_>,
    ) -> Result<Option<u32>, Halt> {
        meter.visit()?;
        match self.standing(state, limits.plies) {
            Standing::Attacking => self.attack(state, limits, meter),
            Standing::Defending => self.defend(state, limits, meter),
            Standing::Won => Ok(Some(0)),
            Standing::Failed => Ok(None),
        }
    }

    fn standing(&self, state: &G::State, plies: u32) -> Standing {
        if let Some(outcome) = outcome(self.game, state, 0) {
            return if outcome == Outcome::Win(self.team) { Standing::Won } else { Standing::Failed };
        }
        let Some(seat) = self.game.turn(state).seat() else { return Standing::Failed };
        let (worst, best) = self.guide.bounds(self.game, state);
        let attacks = self.game.team(seat) == self.team;
        match if attacks { best.mate() } else { (-worst).mate() } {
            Some(soonest @ 1..) if soonest as u32 <= plies => {
                if attacks {
                    Standing::Attacking
                } else {
                    Standing::Defending
                }
            }
            _ => Standing::Failed,
        }
    }

    /// Null-move threat test: a move that is no direct threat must at least threaten a run of them.
    fn is_under_attack(&mut self, state: &G::State, plies: u32, meter: &mut Meter<'_>) -> Result<bool, Halt> {
        Ok(self.guide.is_threatened(self.game, state)
            || self.after(state, Step::Pass, ThreatLimits::direct(plies), meter)?.is_some())
    }

    fn attack(
        &mut self,
        state: &G::State,
        limits: ThreatLimits,
        meter: &mut Meter<'_>,
    ) -> Result<Option<u32>, Halt> {
        let key = self.game.key(state);
        if let Some(&(plies, _)) = self.wins.get(&key).filter(|&&(plies, _)| plies <= limits.plies) {
            return Ok(Some(plies));
        }
        if limits.order > 1 {
            let direct = self.attack(state, ThreatLimits::direct(limits.plies), meter)?;
            if direct.is_some() || limits.slow == 0 && !self.guide.is_threatened(self.game, state) {
                self.ran_short |= direct.is_none();
                return Ok(direct);
            }
        }
        let failure_key = key ^ (u64::from(limits.order) << 8 | u64::from(limits.slow));
        if let Some(&(_, ran_short)) =
            self.failures.get(&failure_key).filter(|&&(plies, _)| plies >= limits.plies)
        {
            self.ran_short |= ran_short;
            return Ok(None);
        }

        // An answer to a threat costs the attack none of its moves.
        let slow = limits.slow.saturating_sub(u8::from(!self.guide.is_threatened(self.game, state)));
        let (first, mut win, earlier) = (self.moves.len(), None, std::mem::take(&mut self.ran_short));
        // A line may have one move of each order above the second.
        for order in limits.order.min(2)..=limits.order {
            let (tried, left) = (self.moves.len(), if order > 2 { limits.order - 1 } else { limits.order });
            self.guide.attacks(self.game, state, order, &mut self.moves);
            for place in tried..self.moves.len() {
                let mv = self.moves[place];
                if win.is_none() && !self.moves[first..tried].contains(&mv) {
                    let plies = self.after(
                        state,
                        Step::Move(mv),
                        ThreatLimits { order: left, slow, ..limits },
                        meter,
                    )?;
                    win = plies.map(|plies| (plies, mv));
                }
            }
        }
        self.moves.truncate(first);

        if self.wins.len() >= self.room {
            return Err(Halt::Limit);
        } else if self.failures.len() >= self.room {
            self.failures.clear();
        }
        match win {
            Some(win) => drop(self.wins.insert(key, win)),
            None => drop(self.failures.insert(failure_key, (limits.plies, self.ran_short))),
        }
        self.ran_short |= earlier;
        Ok(win.map(|(plies, _)| plies))
    }

    fn defend(
        &mut self,
        state: &G::State,
        limits: ThreatLimits,
        meter: &mut Meter<'_>,
    ) -> Result<Option<u32>, Halt> {
        if limits.order == 1 && !self.guide.is_threatened(self.game, state)
            || !self.is_under_attack(state, limits.plies, meter)?
        {
            return Ok(None);
        }
        // AND node: the win is proved only if every defence loses.
        let (first, mut longest) = (self.moves.len(), Some(0));
        self.guide.essential(self.game, state, &mut self.moves);
        for place in first..self.moves.len() {
            let plies = self.after(state, Step::Move(self.moves[place]), limits, meter)?;
            longest = plies.and(longest.max(plies));
            if longest.is_none() {
                break;
            }
        }
        self.moves.truncate(first);
        Ok(longest)
    }

    /// The plies of a win that goes on with this step, the step included.
    fn after(
        &mut self,
        state: &G::State,
        step: Step<G::Move>,
        limits: ThreatLimits,
        meter: &mut Meter<'_>,
    ) -> Result<Option<u32>, Halt> {
        let next = match step {
            Step::Move(mv) => Some(after(self.game, state, mv)),
            Step::Pass => self.game.pretend_pass(state),
        };
        let Some(next) = next else { return Ok(None) };
        self.guide.push(self.game, state, step, &next);
        let plies = self.value(&next, ThreatLimits { plies: limits.plies - 1, ..limits }, meter)?;
        self.guide.pop();
        Ok(plies.map(|plies| plies + 1))
    }
}

/// How an attack stands in a position, before any move is tried.
enum Standing {
    Attacking,
    Defending,
    Won,
    /// It cannot win in the plies that are left.
    Failed,
}
