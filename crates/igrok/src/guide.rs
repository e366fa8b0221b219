//! A game's optional advice to the search.

use crate::explain::Motifs;
use crate::game::hash;
use crate::net::{Active, Features, Net};
use crate::player::Ladder;
use crate::search::Techniques;
use crate::terms::{Blend, Tally, Weights};
use crate::{Game, History, Score, Seat, Step, Team};

/// Advice that makes the search strong at one game. Every method has a default, and `()` is the guide that
/// gives none.
///
/// Each search thread has its own clone, so caches and incremental tables live here and not in the state.
/// Methods are only asked about positions in which a seat is to move. Scores are in hundredths of the
/// game's unit, for that seat's team. Learners, solvers and reasons also ask about positions that were never
/// [pushed](Self::push).
///
/// Each hook is marked as one of two kinds. An **exact** one is taken as proved, so a wrong answer gives a false
/// proof. A **heuristic** one is a guess, and a wrong answer only weakens play. With either kind, a move that is
/// given must be legal.
///
/// Mark the hot methods `#[inline(always)]`: they are then compiled
/// with the processor features that the search picks at run time.
///
/// With `Matches`, the game on the [front page](crate):
///
/// ```
#[doc = include_str!("../doctests/matches.txt")]
/// use igrok::player::{Player, Request};
/// use igrok::search::Search;
/// use igrok::{Guide, History, Seat};
///
/// #[derive(Clone)]
/// struct Thirds;
///
/// impl Guide<Matches> for Thirds {
///     fn evaluate(&mut self, _: &Matches, &(left, _): &(u8, Seat), _: &mut Vec<u8>) -> i32 {
///         if left % 3 == 0 { -100 } else { 100 }
///     }
/// }
///
/// // One ply is now enough to find the winning move.
/// let choice = Search::new(Thirds).choose(&History::new(Matches), &Request::depth(1))?;
/// assert_eq!(choice.mv, 2);
/// # Ok::<(), igrok::player::NoChoice>(())
/// ```
#[allow(unused_variables)]
pub trait Guide<G: Game>: Clone + Send + 'static {
    /// Whether the search and the solver are compiled a second time, for the processor features that are picked
    /// at run time. Turning it off halves their build time and size.
    ///
    /// **Heuristic**: it affects speed alone.
    const PICKS_CPU: bool = true;

    // Following the search.

    /// A search is about to start from `root`.
    ///
    /// **Exact**: the solvers call it too, so whatever the exact hooks read must be set up here.
    fn prepare(&mut self, game: &G, root: &G::State) {}

    /// The search has gone down from `before` to `after`.
    ///
    /// **Exact**: whatever the exact hooks read must follow the move.
    #[doc(alias = "make move")]
    fn push(&mut self, game: &G, before: &G::State, step: Step<G::Move>, after: &G::State) {}

    /// The search has come back from its last [`push`](Self::push).
    ///
    /// **Exact**: whatever the exact hooks read must be as it was before that move.
    #[doc(alias = "unmake move")]
    fn pop(&mut self) {}

    // Evaluation.

    /// The static evaluation: what the position is worth. The default is the weighted sum of the named terms, or,
    /// with no weights, a tenth of a unit for each move that the mover has more than its opponent over the next few plies.
    ///
    /// **Heuristic**.
    #[doc(alias = "static evaluation")]
    fn evaluate(&mut self, game: &G, state: &G::State, scratch: &mut Vec<G::Move>) -> i32 {
        match self.weights() {
            Some(weights) => weights.evaluate(self, game, state),
            None => crate::mobility::lead(game, state, scratch),
        }
    }

    /// Lazy evaluation: a rough score that costs next to nothing, such as material. Where it is far from what the
    /// search needs, the real one is not asked for.
    ///
    /// **Heuristic**.
    #[doc(alias = "lazy evaluation")]
    fn glance(&self, game: &G, state: &G::State) -> Option<i32> {
        None
    }

    /// The score, scaled towards a draw where the lead is hard to turn into a win: in a drawish ending, or as a
    /// no-progress rule runs out. It applies to any evaluation, a network's too.
    ///
    /// **Heuristic**.
    fn scale(&self, game: &G, state: &G::State, score: i32) -> i32 {
        score
    }

    /// Three keys for parts of the position that change slowly, such as the pawns. The search keeps a correction
    /// history for each: by how much the evaluation has been off in other positions with the same key.
    ///
    /// **Heuristic**.
    fn correction_keys(&self, game: &G, state: &G::State) -> Option<[u64; 3]> {
        None
    }

    /// The weights of the named terms, if the evaluation is made of them.
    ///
    /// **Heuristic**.
    fn weights(&self) -> Option<&Weights> {
        None
    }

    /// Counts the named terms: the mover's add, the opponent's subtract.
    ///
    /// **Heuristic**.
    fn terms(&self, game: &G, state: &G::State, tally: &mut impl Tally) {}

    /// Tapered evaluation: which of the weights' stages apply to the position.
    ///
    /// **Heuristic**.
    #[doc(alias = "tapered evaluation")]
    fn blend(&self, game: &G, state: &G::State) -> Blend {
        Blend::at(0)
    }

    /// The sigmoid scale: the score at which the mover expects 73% of the points.
    ///
    /// **Heuristic**.
    #[doc(alias = "sigmoid scale")]
    fn odds(&self) -> i32 {
        self.weights().map_or(200, Weights::odds)
    }

    /// A seat's lead in what players count, such as pieces or captured stones, in whole units. Reasons use
    /// it to say what a line gains. It is asked about finished games too.
    ///
    /// **Heuristic**.
    fn material(&self, game: &G, state: &G::State, seat: Seat) -> Option<i32> {
        None
    }

    // The network.

    /// How many inputs a [network](crate::net) has, up to [`Net::MAX_INPUTS`]. Networks that people have
    /// trained depend on what each input means, so that must never change.
    ///
    /// **Heuristic**.
    const INPUTS: usize = 0;

    /// Whether a move changes only a few of the active inputs. This affects speed alone.
    ///
    /// **Heuristic**.
    const INPUTS_ARE_STEADY: bool = true;

    /// Lists the NNUE input features that are active as a team sees the position, such as "own pawn on the second
    /// rank". The network itself tells apart the team that is to move.
    ///
    /// **Heuristic**.
    #[doc(alias = "NNUE", alias = "features")]
    fn inputs(&self, game: &G, state: &G::State, team: Team, active: &mut Active<'_>) {}

    /// Whether a flat network also reads the [summary](Self::summary). One that was trained without it still plays, and
    /// gains it when training goes on.
    ///
    /// **Heuristic**.
    const HAS_SUMMARY: bool = false;

    /// For each of two teams, up to 64 facts that hold wherever on the board they arise, such as "a piece hangs". They
    /// are inputs that a network learns from few games, and that no symmetry changes. What each bit means must never
    /// change.
    ///
    /// **Heuristic**.
    fn summary(&self, game: &G, state: &G::State) -> [u64; 2] {
        [0; 2]
    }

    /// The symmetries of the game, such as a board's mirror images. Each lists, for every input, the one that it becomes.
    /// The trainer then learns from each position in all its forms.
    ///
    /// **Heuristic**.
    #[doc(alias = "data augmentation")]
    fn symmetries(&self) -> Vec<Vec<u16>> {
        Vec::new()
    }

    /// How many [features](Features) the sites have, up to 65,536. As with inputs, what each means must never change.
    ///
    /// **Heuristic**.
    const SITE_FEATURES: usize = 0;

    /// Shows `read` the sites of a [network](crate::net) over sites, and says which team sees their features so. Sites
    /// are alike but for their features, and keep their places in the list. At most 256 should have any at a time.
    ///
    /// **Heuristic**.
    fn sites(&self, game: &G, state: &G::State, read: impl FnOnce(&[Features], Team)) {}

    /// How many features the moves have, up to 65,536. With any, training gives a network a policy. It takes the place
    /// of [`prior`](Self::prior), and keeps a level from moves that nobody would think of.
    ///
    /// **Heuristic**.
    const MOVE_FEATURES: usize = 0;

    /// What gives each quiet move's features as the mover sees them, such as its piece and where it goes. What all
    /// moves need can be worked out once, before that.
    ///
    /// **Heuristic**.
    #[doc(alias = "policy")]
    fn move_features(&self, game: &G, state: &G::State) -> impl Fn(G::Move) -> Features {
        |_| Features::default()
    }

    /// The network's output bucket: how far the game has gone, below [`Net::PHASES`]. `None` leaves the position to
    /// [`evaluate`](Self::evaluate), as in an ending that self-play seldom reaches.
    ///
    /// **Heuristic**.
    #[doc(alias = "output bucket")]
    fn phase(&self, game: &G, state: &G::State) -> Option<usize> {
        Some(0)
    }

    /// The network that a search with this guide evaluates with.
    ///
    /// **Heuristic**.
    fn net(&self) -> Option<Net> {
        None
    }

    // Moves and their order.

    /// Appends the moves that upset the evaluation, such as captures. They are tried early, and played
    /// out before a position is evaluated.
    ///
    /// **Heuristic**.
    #[doc(alias = "captures", alias = "tactical moves")]
    fn noisy(&self, game: &G, state: &G::State, moves: &mut Vec<G::Move>) {}

    /// Appends the other moves worth trying to `moves`, which holds the noisy ones. Together they may leave
    /// out legal moves, but not all of them.
    ///
    /// **Heuristic**: the solvers use [`essential`](Self::essential) instead. The search, though, may announce a
    /// forced win that a move left out here would refute.
    fn quiet(&self, game: &G, state: &G::State, moves: &mut Vec<G::Move>) {
        let noisy = moves.len();
        game.moves(state, moves);
        for index in (noisy..moves.len()).rev() {
            if moves[..noisy].contains(&moves[index]) {
                moves.remove(index);
            }
        }
    }

    /// Appends quiet moves that make a threat, such as checks, for the first ply of quiescence.
    ///
    /// **Heuristic**.
    fn threats(&self, game: &G, state: &G::State, moves: &mut Vec<G::Move>) {}

    /// Whether a legal move is one of the [`noisy`](Self::noisy) ones.
    ///
    /// **Heuristic**: the solvers only order moves by it.
    fn is_noisy(&self, game: &G, state: &G::State, mv: G::Move) -> bool {
        false
    }

    /// What a noisy move takes at first sight, as in MVV-LVA. Larger gains are tried first.
    ///
    /// **Heuristic**: the solvers only order moves by it.
    #[doc(alias = "MVV-LVA")]
    fn gain(&self, game: &G, state: &G::State, mv: G::Move) -> i32 {
        0
    }

    /// Static exchange evaluation (SEE): whether a move nets at least `threshold` once the exchange that it starts
    /// is over.
    ///
    /// **Heuristic**.
    #[doc(alias = "SEE", alias = "static exchange evaluation")]
    fn nets(&self, game: &G, state: &G::State, mv: G::Move, threshold: i32) -> bool {
        threshold <= 0 || self.gain(game, state, mv) >= threshold
    }

    /// How good a quiet move looks before any search, within ±10,000. It is added to the move's history, where
    /// 8,000 is worth a ply of reduction. Games with many moves need it.
    ///
    /// **Heuristic**.
    fn prior(&self, game: &G, state: &G::State, mv: G::Move) -> i32 {
        0
    }

    /// How a quiet move stands to the opponent's threats, from 0 to 3: whether it leaves an attacked place, say,
    /// and whether it goes to one. The search keeps a history for each value.
    ///
    /// **Heuristic**.
    fn exposure(&self, game: &G, state: &G::State, mv: G::Move) -> u8 {
        0
    }

    /// What players call the thing that a move makes, such as `open-three`. Its message is `motif-NAME`.
    ///
    /// **Heuristic**.
    fn motif(&self, game: &G, state: &G::State, mv: G::Move) -> Option<&'static str> {
        None
    }

    /// The detectors with which a [`Coach`](crate::explain::Coach) names the point of a move.
    ///
    /// **Heuristic**.
    fn motifs(&self) -> &dyn Motifs<G> {
        &()
    }

    /// A move in sixteen bits, for the transposition table. Its low twelve bits index the history of good moves.
    ///
    /// **Heuristic**.
    fn code(&self, mv: G::Move) -> u16 {
        hash(&mv) as u16
    }

    /// The legal move with this code, if there is one. A guide that answers lets the search try the table's
    /// move without listing the others, and test whether it is singular.
    ///
    /// **Heuristic**.
    fn decode(&self, game: &G, state: &G::State, code: u16) -> Option<G::Move> {
        None
    }

    /// How many values [`slot`](Self::slot) takes. A thread needs two bytes for each pair of slots. From 256 on,
    /// threads share their history tables in pairs, and all their transposition table entries.
    ///
    /// **Heuristic**.
    const SLOTS: usize = 128;

    /// The index of continuation history: a coarse name for a seat's move, such as its piece and square, for
    /// learning which moves answer which.
    ///
    /// **Heuristic**.
    #[doc(alias = "continuation history")]
    fn slot(&self, seat: Seat, mv: G::Move) -> usize {
        (usize::from(self.code(mv)) * 2 + usize::from(seat.0)) % Self::SLOTS
    }

    // Where to look deeper, and where less deep.

    /// Whether the mover faces a threat that must be met at once, such as check, or has to capture. Such a position is
    /// played on, and not evaluated.
    ///
    /// **Heuristic**: the solvers choose by it which attacks to follow, but still try every
    /// [essential](Self::essential) defence. A wrong answer can only hide a win.
    #[doc(alias = "in check")]
    fn is_threatened(&self, game: &G, state: &G::State) -> bool {
        false
    }

    /// Whether the noisy move `mv` takes back after the noisy move `previous`.
    ///
    /// **Heuristic**.
    fn is_recapture(&self, previous: G::Move, mv: G::Move) -> bool {
        false
    }

    /// Whether a move promotes, or makes a lasting gain of that kind.
    ///
    /// **Heuristic**.
    fn is_promotion(&self, game: &G, state: &G::State, mv: G::Move) -> bool {
        false
    }

    /// Whether having to move may be a harm here, which makes null move pruning unsafe.
    ///
    /// **Heuristic**.
    fn fears_zugzwang(&self, game: &G, state: &G::State) -> bool {
        true
    }

    /// How many plies without progress remain before a rule stops the game. The table's wins that take
    /// longer are not trusted.
    ///
    /// **Exact** only in whether it answers. With `None` the solver may use retrograde analysis, which ignores move
    /// counters. The number itself is heuristic.
    fn plies_left(&self, game: &G, state: &G::State) -> Option<u32> {
        None
    }

    /// The margins for pruning and reducing. Without them the search does neither.
    ///
    /// **Heuristic**.
    fn margins(&self) -> Option<Margins> {
        None
    }

    /// The techniques that pay in this game.
    ///
    /// **Heuristic**.
    fn techniques(&self) -> Techniques {
        Techniques::USUAL
    }

    /// The nodes and the noise of each [`Level`](crate::player::Level).
    ///
    /// **Heuristic**.
    fn ladder(&self) -> Ladder {
        Ladder::USUAL
    }

    /// The guide that a [`Level`](crate::player::Level) searches with: the one with the network, margins and techniques
    /// that the [ladder](Self::ladder) was measured with. Levels then keep their strength when full strength gains.
    ///
    /// **Heuristic**.
    fn for_levels(self) -> Self {
        self
    }

    /// Appends the figures by which a move draws a person's eye, such as whether it develops a piece. There are as
    /// many for every move, and a ladder that is [like people](Ladder::like) has their weights.
    ///
    /// **Heuristic**.
    #[doc(hidden)]
    fn cues(&self, history: &History<G>, mv: G::Move, cues: &mut Vec<f64>) {}

    // Exact solving.

    /// How many orders of [`attacks`](Self::attacks) there are. With any, wins are first sought among
    /// sequences of threats, which can be followed far deeper than all moves can.
    ///
    /// **Heuristic**.
    const ATTACK_ORDERS: u8 = 0;

    /// Appends the moves of a threat-space search, the likeliest first. Order 1 has those that win or leave the
    /// opponent [threatened](Self::is_threatened); higher orders add ever quieter ones. A mover who is threatened
    /// gets its answers instead.
    ///
    /// **Heuristic**: a missing attack can hide a win, but cannot prove a false one.
    #[doc(alias = "threat-space search", alias = "VCF", alias = "VCT")]
    fn attacks(&self, game: &G, state: &G::State, order: u8, moves: &mut Vec<G::Move>) {}

    /// Roughly how many nodes it takes to [solve](crate::solve) the position. A search that can afford them
    /// tries that first, and then plays perfectly.
    ///
    /// **Heuristic**: it only decides which methods are tried.
    fn effort(&self, game: &G, state: &G::State) -> Option<u64> {
        None
    }

    /// A quick guess at what the position is worth. The solver first tries the moves that lead to the most.
    ///
    /// **Heuristic**: it only orders moves.
    fn promise(&self, game: &G, state: &G::State) -> i32 {
        0
    }

    /// The worst and the best that the position can be worth: each a [forced](Score::forced) result, or zero
    /// for a draw. Where they are equal, the solver looks no further.
    ///
    /// **Exact**: the solvers never look outside them.
    fn bounds(&self, game: &G, state: &G::State) -> (Score, Score) {
        (Score::forced(-1), Score::forced(1))
    }

    /// Appends the moves that the solver needs to try, the likeliest first. A move may be left out if one that
    /// is listed is at least as good. At least one must be listed.
    ///
    /// **Exact**: leaving out the only defence proves a win that is not there.
    fn essential(&self, game: &G, state: &G::State, moves: &mut Vec<G::Move>) {
        game.moves(state, moves);
    }

    /// Plays on for the exact solver while nobody has a choice that matters, and returns how many plies that took.
    /// It must not pass over a position that can come again.
    ///
    /// **Exact**: the solver tries no other move on the way, and counts these plies in a win's length.
    fn play_forced(&self, game: &G, state: &mut G::State) -> u32 {
        0
    }

    /// The most plies that the game can still last, if that is known.
    ///
    /// **Exact**: a win that takes longer is reported as a draw.
    fn longest(&self, game: &G, state: &G::State) -> Option<u32> {
        None
    }

    /// The fewest plies in which the game could end in a draw.
    ///
    /// **Exact**: the solver seeks no shorter draw, so too large a number hides one.
    fn soonest_draw(&self, game: &G, state: &G::State) -> u32 {
        0
    }

    /// In a game for points: takes the points that have been won out of the position, and counts them. What is
    /// left is played to the last point, whatever the score, so the solver finds its exact margin once for all
    /// scores. It is asked about finished games too. [`Game::payoff`] must give the margin of a position that
    /// is over or adjudicated, and its sign must be the result.
    ///
    /// **Exact**: margins and results are worked out from these points.
    fn bank(&self, game: &G, state: &mut G::State) -> Option<Points> {
        None
    }

    // Games that count down.

    /// Whether the game is one for points in which each move but a pass uses up one of a few places, and the turn always
    /// goes to the other team. Its margin is then solved by a far quicker search, on any number of threads, and its
    /// network learns margins. It needs [`bank`](Self::bank), with nothing ever banked.
    ///
    /// **Exact**.
    const COUNTS_DOWN: bool = false;

    /// How many places are left in a game that [counts down](Self::COUNTS_DOWN).
    ///
    /// **Heuristic**: it decides how much care a position gets.
    fn places_left(&self, game: &G, state: &G::State) -> u32 {
        0
    }

    /// Shows `visit` each legal move, the likeliest first, until it says that one is enough. It is asked near the end of
    /// a game that counts down, where even a list costs too much.
    ///
    /// **Exact**: no move may be left out.
    fn each_move(&self, game: &G, state: &G::State, visit: impl FnMut(G::Move) -> bool) {
        let mut moves = Vec::new();
        game.moves(state, &mut moves);
        moves.into_iter().any(visit);
    }

    /// The mover's final margin after a move, if the rest is so short that it takes no search.
    ///
    /// **Exact**.
    fn margin_after(&self, game: &G, state: &G::State, mv: G::Move) -> Option<i32> {
        None
    }

    /// A margin below `wanted` that the mover is sure not to exceed, if one is quick to find.
    ///
    /// **Exact**.
    #[doc(alias = "stability cutoff")]
    fn margin_ceiling(&self, game: &G, state: &G::State, wanted: i32) -> Option<i32> {
        None
    }

    // Knowledge from outside the search.

    /// A search is about to probe from `root`, with about so many milliseconds for its move if time is limited. Tables
    /// that are built on first need can go by that.
    ///
    /// **Heuristic**.
    fn open_tables(&mut self, game: &G, root: &G::State, millis: Option<u64>) {}

    /// A tablebase probe: the proved result of a position, as from endgame tables.
    ///
    /// **Exact**: the solvers do not ask, but the search reports the answer as proved.
    #[doc(alias = "tablebase probe")]
    fn known(&self, game: &G, state: &G::State) -> Option<Known> {
        None
    }

    /// A tablebase probe at the root: the proved result of the current position, with the only moves that keep it.
    /// When this answers, the search chooses among those moves and does not ask [`known`](Self::known).
    ///
    /// **Exact**: the solvers do not ask, but the search reports the answer as proved.
    #[doc(alias = "tablebase probe")]
    fn root_moves(&self, history: &History<G>) -> Option<(Known, Vec<G::Move>)> {
        None
    }

    /// The move that everyone makes here though the evaluation cannot tell it from others, such as the centre of an
    /// empty board. A search for one line starts with it.
    ///
    /// **Heuristic**.
    fn customary(&self, game: &G, state: &G::State) -> Option<G::Move> {
        None
    }

    /// The opening book's moves for a position, with their weights.
    ///
    /// **Heuristic**.
    fn book(&self, game: &G, state: &G::State) -> Vec<(G::Move, u32)> {
        Vec::new()
    }
}

impl<G: Game> Guide<G> for () {
    const PICKS_CPU: bool = false;
}

/// The state of a game for points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Points {
    /// Team 0's lead.
    pub lead: i32,
    /// The most by which the lead can still change, either way. At most 30,000.
    pub open: i32,
}

/// A proved win, draw or loss (WDL), for the team that is to move.
#[doc(alias = "WDL")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Known {
    /// It loses.
    Loss,
    /// It draws.
    Draw,
    /// It wins.
    Win,
}

impl Known {
    /// The result of ending with this margin.
    pub fn by_sign(value: i32) -> Self {
        [Self::Loss, Self::Draw, Self::Win][(value.signum() + 1) as usize]
    }
}

/// How boldly the search prunes one game. Scores are in hundredths of the game's unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Margins {
    /// Half the width of the first aspiration window.
    pub aspiration: i32,
    /// The lead over beta, for each ply of depth, at which a node is cut without trying a move.
    pub reverse_futility: i32,
    /// The most that a quiet move is expected to gain, for each ply of depth.
    pub futility: i32,
    /// The most that a noisy move is expected to gain in quiescence, beyond what it takes.
    pub delta: i32,
    /// The SEE margin: the loss by exchange, for each ply of depth, at which a move is skipped.
    #[doc(alias = "SEE")]
    pub exchange: i32,
    /// The lead over every other move, for each ply of depth, that makes a move singular.
    pub singular: i32,
    /// How many moves are tried at depth 0 before the late ones are skipped. It grows with depth squared.
    #[doc(alias = "LMP")]
    pub late_moves: i32,
    /// How fast that number grows, in percent of the usual.
    pub late_growth: i32,
    /// The size of late-move reductions, in percent of the usual.
    #[doc(alias = "LMR")]
    pub reduction: i32,
    /// The lazy evaluation margin: the most by which the evaluation is expected to differ from a
    /// [glance](Guide::glance).
    #[doc(alias = "lazy evaluation")]
    pub glance: i32,
    /// The lead over beta that a noisy move must show in a shallow search to cut its node.
    pub probcut: i32,
    /// The gap below alpha, for each ply of depth, at which only noisy moves are tried.
    pub razoring: i32,
    /// How far history changes a move's reduction: a history of 8,192 is worth a ply at 128.
    pub history: i32,
    /// The history that a move gains for a cut-off, in percent of the usual.
    pub bonus: i32,
    /// The history that the moves tried before it lose, in percent of that.
    pub malus: i32,
    /// How far correction history may move the evaluation, in percent of the usual.
    pub correction: i32,
    /// The history that a move loses when the policy finds it e times less likely. At 0 the policy is not asked.
    pub policy: i32,
    /// Fail-high reduction: the lead over beta at which a node is searched a ply less deeply. At 0 none is.
    pub fail_high: i32,
    /// A node on the main line is searched a ply less deeply for each so many that its table entry lacks. At 0 none is.
    pub entry_depth: i32,
    /// The depth above which a node's other moves are searched a ply less deeply once one has raised alpha. At 0 none are.
    pub alpha_depth: i32,
    /// The least depth at which the table's move is tested for being singular. Below 3 it counts as 3.
    pub singular_depth: i32,
    /// The least depth at which a table is used; at 0, quiescence uses one too. Raise it where searching a
    /// node costs little more than looking it up.
    pub table_depth: i32,
    /// The least depth at which that table is the large, shared one. Nearer the leaves a read from main
    /// memory costs more than it saves, so each thread has a small table that stays in its cache.
    pub shared_depth: i32,
}

impl Margins {
    /// The largest value that a setting or a file gives one.
    #[doc(hidden)]
    pub const LARGEST: i32 = 10_000;

    /// Whether the margin of this name is a depth, which short games cannot judge.
    #[doc(hidden)]
    pub fn is_depth(name: &str) -> bool {
        name.ends_with("-depth")
    }

    /// Each margin with its name.
    #[doc(hidden)]
    pub fn named(&mut self) -> Vec<(&'static str, &mut i32)> {
        vec![
            ("aspiration", &mut self.aspiration),
            ("reverse-futility", &mut self.reverse_futility),
            ("futility", &mut self.futility),
            ("delta", &mut self.delta),
            ("exchange", &mut self.exchange),
            ("singular", &mut self.singular),
            ("late-moves", &mut self.late_moves),
            ("late-growth", &mut self.late_growth),
            ("reduction", &mut self.reduction),
            ("glance", &mut self.glance),
            ("probcut", &mut self.probcut),
            ("razoring", &mut self.razoring),
            ("history", &mut self.history),
            ("bonus", &mut self.bonus),
            ("malus", &mut self.malus),
            ("correction", &mut self.correction),
            ("policy", &mut self.policy),
            ("fail-high", &mut self.fail_high),
            ("entry-depth", &mut self.entry_depth),
            ("alpha-depth", &mut self.alpha_depth),
            ("singular-depth", &mut self.singular_depth),
            ("table-depth", &mut self.table_depth),
            ("shared-depth", &mut self.shared_depth),
        ]
    }

    /// Margins in the usual proportions for a game in which a small but real gain is worth `gain`.
    pub fn around(gain: i32) -> Self {
        Self {
            aspiration: gain / 6,
            reverse_futility: gain * 3 / 4,
            futility: gain,
            delta: gain * 3 / 2,
            exchange: gain * 4 / 5,
            singular: gain / 50,
            late_moves: 3,
            late_growth: 100,
            reduction: 100,
            glance: gain * 2,
            probcut: gain * 3 / 2,
            razoring: gain * 5 / 2,
            history: 131,
            bonus: 100,
            malus: 100,
            correction: 100,
            policy: 3_000,
            fail_high: 0,
            entry_depth: 0,
            alpha_depth: 0,
            singular_depth: 7,
            table_depth: 0,
            shared_depth: 3,
        }
    }
}
