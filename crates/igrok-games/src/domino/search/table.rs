//! The search's picture of the other players.
//!
//! Each is thought to have one of four styles. Which one is not known, so their moves are evidence about their
//! tiles and about their styles together. Hands that are shown at the end of a deal settle the styles further.

use igrok::hidden::Model;
use igrok::{Rng, Seat};

use super::policy::{Options, Policy, pick};
use crate::domino::position::{Move, Position};
use crate::domino::settings::Domino;
use crate::domino::tile::Tiles;

/// The styles: by the policy, the heaviest tile first, doubles and then the heaviest, and at random.
const THOUGHTFUL: usize = 0;
const HEAVIEST: usize = 1;
const DOUBLES: usize = 2;
const CARELESS: usize = 3;

/// A figure for each style.
type ByStyle = [f32; 4];

/// How common the styles are thought to be among strangers.
const OPPONENTS: ByStyle = [0.55, 0.2, 0.15, 0.1];
const PARTNERS: ByStyle = [0.94, 0.02, 0.02, 0.02];
/// How often the two opponents share a style, beyond chance.
const ALIKE: f32 = 0.7;
/// How often a player of each style makes some other move.
const LAPSES: ByStyle = [0.12, 0.02, 0.02, 1.0];

pub(in crate::domino) struct Table {
    policy: Policy,
    /// Whether the styles are inferred. If not, all players are taken to be thoughtful.
    reads_styles: bool,
    /// For each seat, how well each style explains its earlier hands.
    habits: [ByStyle; 4],
    own: usize,
    /// The other seats' moves in this hand.
    past: Vec<Past>,
    /// The tiles that each other seat has laid, where a redeal was in question.
    laid: [Tiles; 4],
}

/// A tile that was laid: the table before it, the move, and the tiles that its seat has laid from then on.
struct Past {
    before: Position,
    mv: Move,
    since: Tiles,
}

impl Table {
    pub(in crate::domino) fn new(policy: Policy, reads_styles: bool) -> Self {
        Self { policy, reads_styles, habits: [[1.0; 4]; 4], own: 0, past: Vec::new(), laid: [Tiles::NONE; 4] }
    }

    fn recall(&mut self, view: &Position, skipped: Option<Seat>) {
        let mut before = view.restarted();
        self.past.clear();
        self.laid = [0, 1, 2, 3].map(|seat| view.dealt(seat) - view.held[seat]);
        for (seat, mv) in view.moves() {
            if Some(seat) != skipped && mv != Move::Pass && !(before.is_forced && before.laid == 0) {
                self.past.push(Past { before, mv, since: self.laid[usize::from(seat.0)] - before.played });
            }
            before.follow(mv);
        }
    }

    /// For each seat, how well each style explains its earlier hands and its moves in this deal.
    #[inline]
    fn explain(&self, deal: &Position) -> [ByStyle; 4] {
        let mut fits = self.habits;
        for Past { before, mv, since } in &self.past {
            let hand = deal.hand(Seat(before.mover)) | *since;
            let mut options = Options::of(before, hand);
            if options.len < 2 {
                continue;
            }
            let place = (0..options.len).find(|&place| options.to_move(place, before) == *mv).unwrap_or(0);
            for (style, fit) in fits[usize::from(before.mover & 3)].iter_mut().enumerate() {
                self.rate(style, before, hand, &mut options);
                let usual = options.shares[place] / options.total();
                *fit *= (1.0 - LAPSES[style]) * usual + LAPSES[style] / options.len as f32;
            }
        }
        fits
    }

    #[inline(always)]
    fn rate(&self, style: usize, position: &Position, hand: Tiles, options: &mut Options) {
        let rank = |[from, to]: [u8; 2]| match style {
            HEAVIEST => from + to,
            DOUBLES => from + to + 13 * u8::from(from == to),
            _ => 0,
        };
        match style {
            THOUGHTFUL => self.policy.rate(position, hand, options),
            CARELESS => options.shares = [1.0; 8],
            _ => {
                let best = options.ways[..options.len].iter().fold(0, |best, &way| best.max(rank(way)));
                options.shares = options.ways.map(|way| f32::from(rank(way) == best));
            }
        }
    }

    /// The weight of each style for the partner, for both opponents alike, and for each of them alone.
    #[inline]
    fn posteriors(&self, fits: &[ByStyle; 4]) -> [ByStyle; 4] {
        let times = |a: ByStyle, b: ByStyle| [0, 1, 2, 3].map(|style| a[style] * b[style]);
        let [next, partner, last] = [1, 2, 3].map(|step| fits[(self.own + step) % 4]);
        let [partners, opponents] =
            if self.reads_styles { [PARTNERS, OPPONENTS] } else { [[1.0, 0.0, 0.0, 0.0]; 2] };
        [
            times(partners, partner),
            times(opponents, times(next, last)),
            times(opponents, next),
            times(opponents, last),
        ]
    }
}

/// The weight of the opponents sharing a style, and of their not doing so.
fn kinship([_, alike, next, last]: &[ByStyle; 4]) -> [f32; 2] {
    [ALIKE * sum(alike), (1.0 - ALIKE) * sum(next) * sum(last)]
}

fn sum(weights: &ByStyle) -> f32 {
    weights.iter().sum()
}

impl Model<Domino> for Table {
    type Reading = [ByStyle; 4];
    type Styles = [u8; 4];

    fn forget(&mut self) {
        self.habits = [[1.0; 4]; 4];
    }

    fn observe(&mut self, _: &Domino, view: &Position) {
        /// People change their ways, so no style is ever ruled out.
        const FLOOR: f32 = 1e-3;
        if view.is_hand_over() && view.unseen().is_empty() {
            self.recall(view, None);
            self.habits = self.explain(view).map(|fits| {
                let best = fits.into_iter().fold(f32::MIN_POSITIVE, f32::max);
                fits.map(|fit| (fit / best).max(FLOOR))
            });
        }
    }

    fn prepare(&mut self, _: &Domino, view: &Position, seat: Seat) {
        self.own = seat.0.into();
        self.recall(view, Some(seat));
    }

    fn weigh(&self, game: &Domino, deal: &Position) -> (f64, Self::Reading) {
        /// The weight of a deal that should have been dealt again.
        const WAIVED: f64 = 1e-9;
        let reading = self.posteriors(&self.explain(deal));
        let weight = f64::from(sum(&reading[0])) * f64::from(kinship(&reading).iter().sum::<f32>());
        let is_void =
            |seat: usize| seat != self.own && game.calls_for_redeal(deal.held[seat] | self.laid[seat]);
        (weight.max(1e-60) * if (0..4).any(is_void) { WAIVED } else { 1.0 }, reading)
    }

    fn styles(&self, reading: &Self::Reading, rng: &mut Rng) -> [u8; 4] {
        let [partner, alike, next, last] = reading.each_ref().map(|weights| pick(weights, rng) as u8);
        let [next, last] = if pick(&kinship(reading), rng) == 0 { [alike; 2] } else { [next, last] };
        let mut styles = [THOUGHTFUL as u8, next, partner, last];
        styles.rotate_right(self.own);
        styles
    }

    #[inline]
    fn act(
        &self,
        _: &Domino,
        position: &Position,
        styles: [u8; 4],
        rng: &mut Rng,
        _: &mut Vec<Move>,
    ) -> Move {
        let hand = position.hand(Seat(position.mover));
        let mut options = Options::of(position, hand);
        if options.len > 1 {
            self.rate(styles[usize::from(position.mover & 3)].into(), position, hand, &mut options);
        }
        options.to_move(options.draw(rng), position)
    }
}
