//! Advice to the search for five in a row.

use igrok::explain::Motifs;
use igrok::net::{Active, Features, Net};
use igrok::player::Ladder;
use igrok::search::{Technique, Techniques};
use igrok::terms::{Blend, Tally, Weights};
use igrok::{Game, Guide, Margins, Score, Seat, Step, Team, ones};

use super::board::Board;
use super::classic::Judge;
use super::evaluate::{self, Evaluator};
use super::forcing::{NEVER, Scene};
use super::kind::{self, KINDS, Kind};
use super::opening::Stage;
use super::point::{Colour, MAX_SIZE, Move, POINTS};
use super::rules::{Gomoku, Position, Rule, mix};
use super::{features, net, shape};

/// The least kinds of point that are tried as moves, unless that leaves too few.
const WORTH_PLAYING: Kind = kind::first(shape::OPEN_TWO, shape::TWO);
const WORTH_BLOCKING: Kind = kind::first(shape::OPEN_TWO, shape::OPEN_TWO);
const FEWEST_CANDIDATES: usize = 6;
/// The promise of a move that is reduced neither more nor less for it.
const USUAL_PROMISE: i32 = 6_000;

/// The guide for [`Gomoku`].
#[derive(Clone)]
pub struct GomokuGuide {
    board: Box<Board>,
    ply: usize,
    evaluator: Evaluator,
    net: Option<Net>,
    /// Evaluates in place of the terms.
    classes: Option<Judge>,
    /// Whether the search is told of fours and threes. If not, it only tries the points near stones.
    sees_threats: bool,
    /// What a point of each kind promises as a move: for the mover, and as a block.
    priors: [[i16; KINDS]; 2],
    /// What a four of each kind leaves behind once it is blocked.
    remains: [i16; KINDS],
}

impl GomokuGuide {
    /// The guide with the network, and the tuned terms for a rule.
    pub fn new(rule: Rule) -> Self {
        Self { net: Some(net::trained()), ..Self::with_weights(evaluate::tuned(rule)) }
    }

    pub(super) fn with_weights(weights: Weights) -> Self {
        /// What each shape promises as a move, and as a point to block.
        const PROMISES: [[i32; 12]; 2] =
            [[0, 0, 1, 3, 9, 11, 12, 28, 32, 20, 200, 200], [0, 0, 1, 2, 6, 7, 9, 20, 23, 18, 40, 200]];
        let priors = PROMISES.map(|promises| {
            kind::tabulate(|shapes| {
                let [best, second, third] = shapes.map(|shape| promises[usize::from(shape)]);
                (200 * (best + second + third + best * second / 20)).min(10_000)
            })
        });
        let remains = kind::tabulate(|[best, second, third]| match second {
            _ if best > shape::FOUR => 2_000,
            shape::THREE.. => 100 * i32::from(second + third),
            shape::OPEN_TWO.. => -50,
            _ => -250,
        });
        let (board, evaluator) = (Board::blank(), Evaluator::new(weights));
        Self { board, ply: 0, evaluator, net: None, classes: None, sees_threats: true, priors, remains }
    }

    pub(super) fn with_classes(self, judge: Judge) -> Self {
        Self { net: None, classes: Some(judge), ..self }
    }

    pub(super) fn with_threats(self, sees_threats: bool) -> Self {
        Self { sees_threats, ..self }
    }

    #[inline(always)]
    fn scene<'a>(&'a self, game: &'a Gomoku, position: &'a Position) -> Scene<'a> {
        Scene::new(game, position, &self.board)
    }

    #[inline(always)]
    fn promise_of(&self, scene: &Scene<'_>, mv: Move) -> i32 {
        let [own, other] =
            [scene.own, scene.other].map(|colour| usize::from(scene.board.kind(mv, colour)) % KINDS);
        i32::from(self.priors[0][own] + self.priors[1][other])
    }

    fn sort(&self, scene: &Scene<'_>, moves: &mut [Move]) {
        moves.sort_unstable_by_key(|&mv| (-self.promise_of(scene, mv), mv));
    }
}

/// Appends the legal points within two steps of a stone, or the centre of an empty board.
pub(super) fn near_stones(game: &Gomoku, position: &Position, moves: &mut Vec<Move>) {
    let (first, mut near) = (moves.len(), [0u32; MAX_SIZE + 4]);
    let [black, white, empty] =
        [Some(Colour::Black), Some(Colour::White), None].map(|colour| position.stones.rows(colour));
    for y in 0..game.size {
        let row = black[y] | white[y];
        let (next, far) = (row | row << 1 | row >> 1, row | row << 2 | row >> 2);
        near[y..].iter_mut().zip([far, next, next | far, next, far]).for_each(|(near, bits)| *near |= bits);
    }
    near[game.size / 2 + 2] |= u32::from(position.count == 0) << (game.size / 2);
    for y in 0..game.size {
        let points = ones((near[y + 2] & empty[y]).into()).map(|x| Move::new(x, y));
        moves.extend(points.filter(|&point| game.foul(position, point).is_none()));
    }
    if moves.len() == first {
        game.moves(position, moves);
    }
}

impl Guide<Gomoku> for GomokuGuide {
    const SLOTS: usize = 2 * POINTS;
    const ATTACK_ORDERS: u8 = 3;
    const INPUTS: usize = net::INPUTS;
    const SITE_FEATURES: usize = features::FEATURES;
    const MOVE_FEATURES: usize = features::FEATURES;

    fn prepare(&mut self, game: &Gomoku, root: &Position) {
        self.board.replace(*Board::of(game, root));
        if self.net.is_none() && self.classes.is_none() {
            self.board.keep_counts();
        }
        self.ply = 0;
        self.classes.iter_mut().for_each(Judge::refresh);
    }

    #[inline(always)]
    fn push(&mut self, _: &Gomoku, before: &Position, step: Step<Move>, after: &Position) {
        let stone = match step {
            Step::Move(mv) if after.count > before.count => Some((mv, before.colour)),
            _ => None,
        };
        self.board.push(self.ply, stone, after.stones_key);
        self.ply += 1;
    }

    #[inline(always)]
    fn pop(&mut self) {
        self.ply -= 1;
        self.board.pop(self.ply);
    }

    /// Until the colours are settled, the game counts as level.
    #[inline(always)]
    fn evaluate(&mut self, game: &Gomoku, position: &Position, _: &mut Vec<Move>) -> i32 {
        match &self.classes {
            _ if position.stage != Stage::Settled => 0,
            Some(judge) => judge.evaluate(position),
            None => {
                self.evaluator.evaluate(game, &self.scene(game, position).board.counts(), position.colour)
            }
        }
    }

    /// What the evaluation overlooks mostly lies about the last stones.
    #[inline(always)]
    fn correction_keys(&self, _: &Gomoku, _: &Position) -> Option<[u64; 3]> {
        let before = |plies: usize| {
            let point = self.ply.checked_sub(plies).and_then(|ply| self.board.played(ply));
            u64::from(point.unwrap_or(Move::PASS).0)
        };
        Some([before(2), before(3), before(1) << 16 | before(2)])
    }

    fn weights(&self) -> Option<&Weights> {
        self.classes.is_none().then_some(&self.evaluator.weights)
    }

    fn odds(&self) -> i32 {
        self.weights().map_or(Judge::ODDS, Weights::odds)
    }

    fn terms(&self, game: &Gomoku, position: &Position, tally: &mut impl Tally) {
        if position.stage == Stage::Settled {
            evaluate::terms(&self.scene(game, position).board.counts(), position.colour, tally);
        }
    }

    fn blend(&self, game: &Gomoku, position: &Position) -> Blend {
        evaluate::blend(game, position.colour)
    }

    #[inline(always)]
    fn inputs(&self, game: &Gomoku, position: &Position, team: Team, active: &mut Active<'_>) {
        let own = if position.black.0 == team.0 { Colour::Black } else { Colour::White };
        net::inputs(game, &self.scene(game, position).board.counts(), own, active);
    }

    #[inline(always)]
    fn sites(&self, game: &Gomoku, position: &Position, read: impl FnOnce(&[Features], Team)) {
        read(self.scene(game, position).board.sites(), Team(position.black.0));
    }

    #[inline(always)]
    fn move_features(&self, game: &Gomoku, position: &Position) -> impl Fn(Move) -> Features {
        #[inline(always)]
        move |mv| match mv.point() {
            Some(_) => self.scene(game, position).board.features(mv, position.colour),
            None => Features::default(),
        }
    }

    /// A position with an open three on the board is read differently from a calm one.
    #[inline(always)]
    fn phase(&self, game: &Gomoku, position: &Position) -> Option<usize> {
        let scene = self.scene(game, position);
        let is_plain = position.stage == Stage::Settled && !scene.has(scene.own, kind::DOUBLE_FOUR);
        is_plain.then(|| usize::from(scene.has(scene.other, kind::DOUBLE_FOUR)))
    }

    fn net(&self) -> Option<Net> {
        self.net.clone()
    }

    /// Strong fours, so quiescence is a search of continuous fours. The others are quiet moves, for the policy to judge.
    #[inline(always)]
    fn noisy(&self, game: &Gomoku, position: &Position, moves: &mut Vec<Move>) {
        let scene = self.scene(game, position);
        if self.sees_threats && !scene.forced(moves) {
            scene.fours(true, moves);
        }
    }

    #[inline(always)]
    fn quiet(&self, game: &Gomoku, position: &Position, moves: &mut Vec<Move>) {
        let scene = self.scene(game, position);
        if position.is_in_protocol() {
            return game.moves(position, moves);
        } else if !self.sees_threats || position.count < 2 {
            near_stones(game, position, moves);
        } else if !scene.has(scene.own, kind::FIVE) && !scene.has(scene.other, kind::FIVE) {
            if !scene.defences(moves) {
                let first = moves.len();
                scene.list([WORTH_PLAYING, WORTH_BLOCKING, kind::FOUR], moves);
                if moves.len() < first + FEWEST_CANDIDATES {
                    moves.truncate(first);
                    scene.list([kind::TWO, kind::TWO, kind::FOUR], moves);
                }
            }
            scene.fours(false, moves);
            scene.or_any(moves, 0);
        }
        if position.stage != Stage::Settled || position.passes > 0 {
            add_choices(game, position, moves, 0);
        }
    }

    /// Open threes, or the answers to one, and the fours that are not strong.
    #[inline(always)]
    fn threats(&self, game: &Gomoku, position: &Position, moves: &mut Vec<Move>) {
        let scene = self.scene(game, position);
        let is_free = !scene.has(scene.own, kind::FIVE) && !scene.has(scene.other, kind::FIVE);
        if self.sees_threats && is_free && !position.is_in_protocol() {
            if !scene.defences(moves) {
                scene.list([kind::OPEN_THREE, NEVER, kind::FOUR], moves);
            }
            scene.fours(false, moves);
        }
    }

    #[inline(always)]
    fn is_noisy(&self, game: &Gomoku, position: &Position, mv: Move) -> bool {
        let scene = self.scene(game, position);
        self.sees_threats
            && mv != Move::PASS
            && (scene.is_strong_four(mv) || scene.has(scene.other, kind::FIVE))
    }

    #[inline(always)]
    fn gain(&self, game: &Gomoku, position: &Position, mv: Move) -> i32 {
        let scene = self.scene(game, position);
        self.remains[usize::from(scene.board.kind(mv, scene.own)) % KINDS].into()
    }

    /// A four that leaves nothing behind only uses up a threat.
    #[inline(always)]
    fn nets(&self, game: &Gomoku, position: &Position, mv: Move, threshold: i32) -> bool {
        let scene = self.scene(game, position);
        let own = scene.board.kind(mv, scene.own);
        own < kind::FOUR
            || i32::from(self.remains[usize::from(own) % KINDS]) >= threshold
            || scene.has(scene.other, kind::FIVE)
            || scene.forces_foul(mv)
    }

    /// Without threats, points in line with a stone come first, in an order that favours no part of the board.
    #[inline(always)]
    fn prior(&self, game: &Gomoku, position: &Position, mv: Move) -> i32 {
        match self.sees_threats {
            true if mv.point().is_none() => 10_000,
            true => (self.promise_of(&self.scene(game, position), mv) - USUAL_PROMISE).min(10_000),
            false => {
                let scene = self.scene(game, position);
                let is_near =
                    scene.board.kind(mv, scene.own).max(scene.board.kind(mv, scene.other)) >= kind::TWO;
                (mix(position.stones_key ^ u64::from(mv.0)) % 64) as i32 + 1_000 * i32::from(is_near)
            }
        }
    }

    fn motif(&self, game: &Gomoku, position: &Position, mv: Move) -> Option<&'static str> {
        let scene = self.scene(game, position);
        let threes =
            scene.board.shapes(mv, scene.own).iter().filter(|&&shape| shape >= shape::OPEN_THREE).count();
        match scene.board.kind(mv, scene.own) {
            kind::FIVE.. => Some("five"),
            kind::OPEN_FOUR => Some("open-four"),
            kind::DOUBLE_FOUR => Some("double-four"),
            kind::FOUR_THREE.. => Some("four-three"),
            kind::FOUR.. if scene.forces_foul(mv) => Some("foul-trap"),
            kind::FOUR.. => Some("four"),
            kind::OPEN_THREE.. if threes > 1 && !game.restricts(scene.own) => Some("double-three"),
            kind::OPEN_THREE.. => Some("open-three"),
            _ => None,
        }
    }

    #[inline(always)]
    fn code(&self, mv: Move) -> u16 {
        mv.0
    }

    #[inline(always)]
    fn decode(&self, game: &Gomoku, position: &Position, code: u16) -> Option<Move> {
        Some(Move(code)).filter(|&mv| {
            position.stones.is_empty(mv)
                && !position.is_in_protocol()
                && !self.scene(game, position).is_foul(mv)
        })
    }

    #[inline(always)]
    fn slot(&self, seat: Seat, mv: Move) -> usize {
        usize::from(seat.0) * POINTS + mv.index()
    }

    #[inline(always)]
    fn is_threatened(&self, game: &Gomoku, position: &Position) -> bool {
        let scene = self.scene(game, position);
        self.sees_threats && scene.has(scene.other, kind::FIVE)
    }

    /// A stone never harms its owner, but passing against an open three is plainly lost.
    #[inline(always)]
    fn fears_zugzwang(&self, game: &Gomoku, position: &Position) -> bool {
        let scene = self.scene(game, position);
        scene.has(scene.other, kind::DOUBLE_FOUR)
    }

    fn customary(&self, game: &Gomoku, position: &Position) -> Option<Move> {
        let is_empty = position.count == 0 && position.stage == Stage::Settled;
        is_empty.then(|| Move::new(game.size / 2, game.size / 2))
    }

    fn motifs(&self) -> &dyn Motifs<Gomoku> {
        &super::motifs::GomokuMotifs
    }

    fn ladder(&self) -> Ladder {
        let nodes = [10, 20, 25, 50, 120, 250, 600, 1_800, 7_000, 45_000];
        let noise = [6_000, 1_200, 1_100, 750, 350, 235, 150, 105, 70, 0];
        Ladder::new(std::array::from_fn(|level| (nodes[level], noise[level])))
    }

    fn margins(&self) -> Option<Margins> {
        let mut margins = Margins::around(150);
        // A four is played out for what may follow it, however little it gains at once.
        margins.delta = 100_000;
        (margins.reverse_futility, margins.futility, margins.razoring, margins.probcut) = (45, 160, 300, 150);
        (margins.late_growth, margins.reduction, margins.history, margins.policy) = (60, 112, 135, 7_000);
        (margins.fail_high, margins.entry_depth, margins.alpha_depth, margins.shared_depth) = (120, 5, 3, 1);
        self.sees_threats.then_some(margins)
    }

    fn techniques(&self) -> Techniques {
        use Technique::*;
        let unused =
            if self.sees_threats { [FirstPlyThreats, ExchangePruning] } else { [Quiescence, Solving] };
        // The policy knows what the continuation history would learn, and its table is 4 MB.
        let superseded = if self.net.is_some() { Techniques::of(&[Continuation]) } else { Techniques::NONE };
        Techniques::USUAL.without(Techniques::of(&unused)).without(superseded)
    }

    /// Fours; then open threes; then any move that builds on two lines or more.
    fn attacks(&self, game: &Gomoku, position: &Position, order: u8, moves: &mut Vec<Move>) {
        let (scene, first) = (self.scene(game, position), moves.len());
        let least = [kind::FOUR, kind::OPEN_THREE, WORTH_PLAYING][usize::from(order.clamp(1, 3) - 1)];
        if position.stage != Stage::Settled || scene.forced(moves) || !scene.has(scene.own, least) {
            return;
        }
        if order > 1 && scene.defences(moves) {
            scene.list([kind::FOUR, NEVER, NEVER], moves);
        } else {
            scene.list([least, NEVER, NEVER], moves);
        }
        self.sort(&scene, &mut moves[first..]);
    }

    fn effort(&self, game: &Gomoku, position: &Position) -> Option<u64> {
        let empty = empty_points(game, position);
        (empty <= 26).then(|| 1 << empty)
    }

    /// While fouls could be all that is left to Black, nothing is promised.
    #[inline(always)]
    fn bounds(&self, game: &Gomoku, position: &Position) -> (Score, Score) {
        let scene = self.scene(game, position);
        let is_crowded = game.rule == Rule::Renju && usize::from(position.count) + 30 > game.size * game.size;
        if position.stage != Stage::Settled || is_crowded {
            return (Score::forced(-1), Score::forced(1));
        }
        let [own, other] = [scene.own, scene.other].map(|colour| scene.fewest_moves(colour));
        (if own == 1 { Score::forced(1) } else { Score::forced(-2 * other) }, Score::forced(2 * own - 1))
    }

    fn essential(&self, game: &Gomoku, position: &Position, moves: &mut Vec<Move>) {
        let (scene, first) = (self.scene(game, position), moves.len());
        if position.is_in_protocol() {
            return game.moves(position, moves);
        } else if !scene.forced(moves) {
            if position.stage == Stage::Settled && scene.defences(moves) {
                scene.list([kind::FOUR, NEVER, NEVER], moves);
            } else {
                moves.extend(game.choices(position));
                scene.list([kind::FOUL, NEVER, NEVER], moves);
            }
            scene.or_any(moves, first);
            self.sort(&scene, &mut moves[first..]);
        }
        // A second pass draws, whatever the threats.
        if position.passes > 0 {
            add_choices(game, position, moves, first);
        }
    }

    fn longest(&self, game: &Gomoku, position: &Position) -> Option<u32> {
        /// Four swaps, a number and ten offers are as many as an opening has.
        const CHOICES: u32 = 15;
        let stones = empty_points(game, position);
        let choices = match position.stage {
            Stage::Settled => 0,
            Stage::Three | Stage::Five => 2,
            _ => CHOICES,
        };
        Some(choices + if game.has_pass { 2 * stones + 2 } else { stones })
    }

    fn soonest_draw(&self, game: &Gomoku, position: &Position) -> u32 {
        empty_points(game, position).min(if game.has_pass { 1 } else { u32::MAX })
    }
}

fn empty_points(game: &Gomoku, position: &Position) -> u32 {
    (game.size * game.size) as u32 - u32::from(position.count)
}

/// Appends the moves that are no points, unless they are among those from `first` on.
fn add_choices(game: &Gomoku, position: &Position, moves: &mut Vec<Move>, first: usize) {
    for choice in game.choices(position) {
        if !moves[first..].contains(choice) {
            moves.push(*choice);
        }
    }
}
