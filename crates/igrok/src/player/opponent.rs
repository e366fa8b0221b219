//! The one object that a game's main loop needs.

use super::{Choice, Level, Limits, Mcts, NoChoice, Player, Request};
use crate::game::{play_at_random, team_count};
use crate::learn::Trained;
use crate::search::{Options, Search};
use crate::{Game, Guide, History, Rng, Seat, Turn};

/// The megabytes of the search's table, which is cleared for each move.
const HASH: usize = 2;

/// A method that can stop at the end of a slice, and go on later.
pub(crate) trait Resumable<G: Game>: Player<G> {
    fn set_level(&mut self, level: Option<Level>);

    /// Thinks until the request's pause, on from where it last stopped in this [game](Player::new_game). `None` if it
    /// has not finished.
    fn resume(
        &mut self,
        seen: &History<G>,
        request: &Request<'_, G::Move>,
    ) -> Result<Option<Choice<G::Move>>, NoChoice>;
}

/// A computer player for any game, at any level.
///
/// It looks only at what its seat can see, and seeds itself, so no two games are alike. With a guide that evaluates, two
/// teams and nothing hidden, it is the alpha-beta [`Search`]. Otherwise it is [`Mcts`].
///
/// [`think`](Self::think) gives a move at once. A frame loop or a browser calls [`start`](Self::start), and then
/// [`poll`](Self::poll) in each frame, which needs no thread. With `Matches`, the game on the [front page](crate):
///
/// ```
#[doc = include_str!("../../doctests/matches.txt")]
/// use std::time::{Duration, Instant};
///
/// use igrok::History;
/// use igrok::player::{Level, Opponent};
///
/// let mut opponent = Opponent::new(&Matches, Level::new(8.0));
/// opponent.start(&History::new(Matches));
/// let choice = loop {
///     let frame = Instant::now();
///     if let Some(choice) = opponent.poll(|| frame.elapsed() > Duration::from_millis(4))? {
///         break choice;
///     }
///     // Draw the frame here.
/// };
/// assert_eq!(choice.mv, 2);
/// # Ok::<(), igrok::player::NoChoice>(())
/// ```
pub struct Opponent<G: Game> {
    game: G,
    /// A level, or else so many nodes with no handicap.
    level: Option<Level>,
    nodes: u64,
    mcts: Mcts<G>,
    search: Option<Box<dyn Resumable<G>>>,
    rng: Rng,
    /// What the mover sees of the game that it has been started on.
    question: Option<History<G>>,
    /// Why it cannot play with the training that it was given.
    misfit: Option<NoChoice>,
}

impl<G: Game> Opponent<G> {
    /// An opponent from the rules alone.
    pub fn new(rules: &G, level: Level) -> Self {
        Self {
            game: rules.clone(),
            level: Some(level),
            nodes: u64::MAX,
            mcts: Mcts::default(),
            search: None,
            rng: Rng::new(Rng::fresh_seed()),
            question: None,
            misfit: None,
        }
    }

    /// The same, with a guide's advice. It is of use only if the guide has an evaluation or a network, and the game two
    /// teams.
    pub fn with_guide(self, guide: impl Guide<G>) -> Self {
        match evaluates(&self.game, guide.clone()) {
            true => self.with_search(Search::with_options(guide, options())),
            false => self,
        }
    }

    /// The same, with the network, the margins and the levels that were [trained](crate::learn::train) for a guide.
    /// If the guide has another number of inputs, each answer is an error that says so.
    pub fn with_training<H: Guide<G>>(self, guide: H, trained: &Trained) -> Self {
        let misfit = trained.check::<G, H>().err().map(|error| NoChoice::Failed(error.to_string()));
        Self { misfit, ..self.with_search(Search::with_options(guide, options()).with_training(trained)) }
    }

    fn with_search<H: Guide<G>>(self, mut search: Search<G, H>) -> Self {
        // This makes its tables, which the first slice has no time for.
        search.new_game(Seat(0), 0);
        let suits = team_count(&self.game) == 2;
        Self { search: suits.then(|| Box::new(search) as _), question: None, misfit: None, ..self }
    }

    /// The same, playing as well as it can on so many nodes a move, in place of a level.
    pub fn with_nodes(self, nodes: u64) -> Self {
        Self { level: None, nodes, question: None, ..self }
    }

    /// The same, with a seed, so that [`think`](Self::think) plays the same games in every run. Bare WebAssembly cannot
    /// seed itself, so give it one there.
    pub fn with_seed(self, seed: u64) -> Self {
        Self { rng: Rng::new(seed), ..self }
    }

    /// Changes the level, from the next move that it starts on.
    pub fn set_level(&mut self, level: Level) {
        (self.level, self.nodes) = (Some(level), u64::MAX);
    }

    /// The move for the seat whose turn it is, however long that takes.
    pub fn think(&mut self, game: &History<G>) -> Result<Choice<G::Move>, NoChoice> {
        self.choose(game, &Request::nodes(u64::MAX))
    }

    /// Sets out to find a move for the seat whose turn it is, and drops any that it was thinking about.
    pub fn start(&mut self, game: &History<G>) {
        let seat = game.turn().seat().unwrap_or(Seat(0));
        let (seen, level, seed) = (game.seen_by(seat).into_owned(), self.level, self.rng.bits());
        let method = self.method(&seen);
        method.set_level(level);
        method.new_game(seat, seed);
        self.question = Some(seen);
    }

    /// Thinks until it has the move, or until `is_time_up` says so. That is asked every few dozen nodes.
    ///
    /// The answer comes once. It is `None` before that, and whenever the opponent has not been started. It is for the
    /// game as that was at the start, so [`cancel`](Self::cancel) or start again when the game changes.
    pub fn poll(
        &mut self,
        is_time_up: impl Fn() -> bool + Sync,
    ) -> Result<Option<Choice<G::Move>>, NoChoice> {
        let Some(seen) = self.question.take() else { return Ok(None) };
        self.misfit.clone().map_or(Ok(()), Err)?;
        let request = Request { pause: Some(&is_time_up), ..Request::nodes(self.budget(&seen)) };
        let answer = self.method(&seen).resume(&seen, &request)?;
        self.question = answer.is_none().then_some(seen);
        Ok(answer)
    }

    /// Drops the move that it is thinking about.
    pub fn cancel(&mut self) {
        self.question = None;
    }

    /// Whether it has been started, and has yet to answer.
    pub fn is_thinking(&self) -> bool {
        self.question.is_some()
    }

    fn method(&mut self, seen: &History<G>) -> &mut dyn Resumable<G> {
        match &mut self.search {
            Some(search) if !seen.game().has_unknowns(seen.state()) => &mut **search,
            _ => &mut self.mcts,
        }
    }

    /// The nodes for a move. One that is forced needs only a glance.
    fn budget(&self, seen: &History<G>) -> u64 {
        const GLANCE: u64 = 100;
        if seen.moves().len() == 1 { self.nodes.min(GLANCE) } else { self.nodes }
    }
}

impl<G: Game> Player<G> for Opponent<G> {
    fn new_game(&mut self, _seat: Seat, seed: u64) {
        self.rng = Rng::new(seed);
        self.cancel();
    }

    /// It stops at its own limit or the request's, whichever comes first.
    fn choose(
        &mut self,
        seen: &History<G>,
        request: &Request<'_, G::Move>,
    ) -> Result<Choice<G::Move>, NoChoice> {
        self.misfit.clone().map_or(Ok(()), Err)?;
        self.start(seen);
        let seen = self.question.take().expect("it has just been started");
        let nodes = Some(self.budget(&seen).min(request.limits.nodes.unwrap_or(u64::MAX)));
        self.method(&seen).choose(&seen, &Request { limits: Limits { nodes, ..request.limits }, ..*request })
    }
}

/// With a level, a search takes the network that its guide's ladder was measured with.
fn options() -> Options {
    Options { hash: HASH, level: Some(Level::new(10.0)), ..Options::default() }
}

/// Whether a guide has an evaluation of its own, as a random game shows.
fn evaluates<G: Game, H: Guide<G>>(game: &G, mut guide: H) -> bool {
    const PLIES: usize = 60;
    let (mut state, rng) = (game.start(), &mut Rng::new(0));
    for _ in 0..PLIES {
        if game.turn(&state) == Turn::Over {
            break;
        } else if game.turn(&state) != Turn::Chance {
            guide.prepare(game, &state);
            if guide.evaluate(game, &state, &mut Vec::new()) != ().evaluate(game, &state, &mut Vec::new()) {
                return true;
            }
        }
        play_at_random(game, &mut state, rng, &mut Vec::new());
    }
    guide.for_levels().net().is_some()
}
