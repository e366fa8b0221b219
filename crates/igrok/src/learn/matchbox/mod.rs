//! The matchbox machine, after Michie's MENACE, for any game.
//!
//! It has a box for each position that it has met, with beads for the moves. It plays by drawing a bead, and
//! learns by gaining and losing beads.

mod file;
mod reinforce;

use std::collections::HashMap;

use crate::explain::{Kind, Reason};
use crate::game::{after, outcome};
use crate::player::{Choice, NoChoice, Player, Request};
use crate::{Game, History, Outcome, Rng, Seat};

/// How the machine chooses and learns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mode {
    /// A loss removes the bead that was played last. With an empty box it resigns.
    #[default]
    Beads,
    /// A loss removes the last bead that had an alternative, so no box is ever empty.
    Relay,
    /// As `Relay`, but it always plays the first move that is left.
    Sequential,
    /// A move starts with four beads. Each one played gains three after a win and one after a draw, and loses
    /// one after a loss. An empty box resigns, but the game's first box gets new beads when it runs out.
    Reward,
}

impl Mode {
    /// Every mode.
    pub const ALL: &[Self] = &[Self::Beads, Self::Relay, Self::Sequential, Self::Reward];

    /// Its name in settings and files.
    pub fn name(self) -> &'static str {
        match self {
            Self::Beads => "beads",
            Self::Relay => "relay",
            Self::Sequential => "sequential",
            Self::Reward => "reward",
        }
    }
}

/// How a machine is built.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Design {
    /// How it chooses and learns.
    pub mode: Mode,
    /// Whether it has to learn the rules too: a box starts with a bead for every move that random games show
    /// to exist, and drawing an illegal one loses the game.
    pub learns_rules: bool,
    /// Whether [symmetric](Game::symmetric_key) positions share a box, and symmetric moves their beads.
    pub symmetry: bool,
    /// Whether it goes over its latest games after each one, and learns from the opponent's moves as well.
    pub reviews: bool,
}

/// The box of one position.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Matchbox<G: Game> {
    /// The position, as it was first met.
    pub state: G::State,
    /// Each legal move, with its number of beads.
    pub beads: Vec<(G::Move, u32)>,
    /// The illegal moves that still have their bead.
    pub illegal: Vec<G::Move>,
}

/// The machine. As a [`Player`], it learns whenever it is told that a game has finished.
#[doc(alias = "MENACE")]
#[derive(Clone, Debug)]
pub struct Machine<G: Game> {
    game: G,
    design: Design,
    boxes: Vec<Matchbox<G>>,
    places: HashMap<u64, usize>,
    /// Every conceivable move, with a position in which it is legal.
    vocabulary: Vec<(G::Move, G::State)>,
    /// Its result in each game: 1, 0 or -1.
    results: Vec<i8>,
    /// The decisive games that it goes over.
    stored: Vec<(History<G>, Outcome)>,
    seat: Seat,
    /// The game in progress, from its first turn on.
    current: Option<History<G>>,
    /// Whether it drew an illegal bead in that game.
    broke_rules: bool,
    rng: Rng,
}

impl<G: Game> Machine<G> {
    /// A machine that knows nothing.
    pub fn new(game: G, design: Design) -> Self {
        Self {
            vocabulary: if design.learns_rules { vocabulary(&game) } else { Vec::new() },
            game,
            design,
            boxes: Vec::new(),
            places: HashMap::new(),
            results: Vec::new(),
            stored: Vec::new(),
            seat: Seat(0),
            current: None,
            broke_rules: false,
            rng: Rng::new(0),
        }
    }

    /// How it was built.
    pub fn design(&self) -> Design {
        self.design
    }

    /// Its boxes, in the order in which it needed them.
    pub fn boxes(&self) -> &[Matchbox<G>] {
        &self.boxes
    }

    /// Its result in each game so far: 1 for a win, 0 for a draw and -1 for a loss.
    pub fn results(&self) -> &[i8] {
        &self.results
    }

    fn key(&self, state: &G::State) -> u64 {
        if self.design.symmetry { self.game.symmetric_key(state) } else { self.game.key(state) }
    }

    /// What tells a move from the others of its box: the position that it leads to.
    fn effect(&self, state: &G::State, mv: G::Move) -> (u64, bool) {
        let next = after(&self.game, state, mv);
        (self.key(&next), self.game.turn(&next) == self.game.turn(state))
    }

    /// The place of a position's box, which is made if it is new. A forced move that ends the game, and does
    /// not lose it, needs none.
    fn open(&mut self, state: &G::State) -> Option<usize> {
        if let Some(&place) = self.places.get(&self.key(state)) {
            return Some(place);
        }
        let (team, mut moves) = (self.game.team(self.game.turn(state).seat()?), Vec::new());
        self.game.moves(state, &mut moves);
        let illegal: Vec<_> =
            self.vocabulary.iter().map(|&(mv, _)| mv).filter(|mv| !moves.contains(mv)).collect();
        let ends_well = |mv| {
            outcome(&self.game, &after(&self.game, state, mv), 0).is_some_and(|end| end.points(team) > 0.0)
        };
        if moves.len() == 1 && illegal.is_empty() && ends_well(moves[0]) {
            return None;
        }
        let mut effects = std::collections::HashSet::new();
        moves.retain(|&mv| effects.insert(self.effect(state, mv)));
        let beads = moves.into_iter().map(|mv| (mv, self.design.mode.first_beads())).collect();
        Some(self.add(Matchbox { state: state.clone(), beads, illegal }))
    }

    fn add(&mut self, matchbox: Matchbox<G>) -> usize {
        self.places.insert(self.key(&matchbox.state), self.boxes.len());
        self.boxes.push(matchbox);
        self.boxes.len() - 1
    }

    /// Draws a bead for the position, and returns its move, its number of beads and the box's.
    fn draw(
        &mut self,
        place: usize,
        seen: &History<G>,
        allowed: &[G::Move],
    ) -> Result<(G::Move, u32, u32), NoChoice> {
        let Matchbox { state, beads, illegal } = &self.boxes[place];
        let effects: Vec<_> = allowed.iter().map(|&mv| (self.effect(seen.state(), mv), mv)).collect();
        let here = |&(mv, count): &(G::Move, u32)| {
            let effect = self.effect(state, mv);
            effects.iter().find(|(own, _)| *own == effect && count > 0).map(|&(_, mv)| (Some(mv), count))
        };
        let bag: Vec<_> = illegal.iter().map(|_| (None, 1)).chain(beads.iter().filter_map(here)).collect();
        let places: Vec<usize> = (0..bag.len()).collect();
        let drawn = match self.design.mode {
            Mode::Sequential => places.first().copied(),
            _ => self.rng.pick_weighted(&places, |place| bag[place].1),
        };
        let drawn = drawn.ok_or(NoChoice::Resigns)?;
        let (Some(mv), count) = bag[drawn] else {
            self.boxes[place].illegal.remove(drawn);
            self.broke_rules = true;
            return Err(NoChoice::Illegal);
        };
        Ok((mv, count, bag.iter().fold(0, |sum, &(_, count)| count.saturating_add(sum))))
    }
}

impl<G: Game> Player<G> for Machine<G> {
    fn new_game(&mut self, seat: Seat, seed: u64) {
        (self.seat, self.rng, self.current, self.broke_rules) = (seat, Rng::new(seed), None, false);
    }

    fn observe(&mut self, mv: Option<G::Move>, _view: &G::State) {
        if let (Some(current), Some(mv)) = (&mut self.current, mv) {
            // With hidden parts, a move may not follow from the view; the next turn brings the game up to date.
            current.play(mv).unwrap_or_default();
        }
    }

    fn choose(
        &mut self,
        seen: &History<G>,
        request: &Request<'_, G::Move>,
    ) -> Result<Choice<G::Move>, NoChoice> {
        self.seat = seen.turn().seat().ok_or(NoChoice::NoTurn)?;
        crate::player::check_two_teams(seen.game())?;
        self.current = Some(seen.clone());
        let allowed = request.allowed(seen.moves());
        let (mv, kind) = match self.open(seen.state()) {
            Some(place) => {
                self.draw(place, seen, &allowed).map(|(mv, own, all)| (mv, Kind::Beads(own, all)))?
            }
            None => (allowed[0], Kind::OnlyLegal),
        };
        Ok(Choice { reasons: vec![Reason::new(kind, &[mv])], ..Choice::new(mv) })
    }

    fn finish(&mut self, outcome: Outcome) {
        self.results.push((2.0 * outcome.points(self.game.team(self.seat)) - 1.0) as i8);
        // An illegal bead has been thrown away already, and the moves before it were not to blame.
        if let Some(game) = self.current.take().filter(|_| !std::mem::take(&mut self.broke_rules)) {
            self.learn(game, outcome);
        }
    }
}

/// The moves that some random games show to exist.
fn vocabulary<G: Game>(game: &G) -> Vec<(G::Move, G::State)> {
    const GAMES: usize = 300;
    const PLIES: usize = 200;
    let (mut rng, mut known, mut found) = (Rng::new(0), std::collections::HashSet::new(), Vec::new());
    for _ in 0..GAMES {
        let mut history = History::new(game.clone());
        while let Some(mv) = history.random_move(&mut rng).filter(|_| history.steps().len() < PLIES) {
            if history.turn().seat().is_some() {
                let fresh = history.moves().into_iter().filter(|&mv| known.insert(mv));
                found.extend(fresh.map(|mv| (mv, history.state().clone())));
            }
            history.play(mv).expect("a listed move is legal");
        }
    }
    found
}
