//! Advice to the search for the sowing games.

use igrok::explain::Motifs;
use igrok::net::{Active, Net};
use igrok::player::Ladder;
use igrok::search::{Technique, Techniques};
use igrok::terms::{Blend, Tally, Weights};
use igrok::{Game, Guide, History, Margins, Points, Seat, Team, Turn};

use super::evaluate::{self, Evaluator};
use super::rules::{Pit, Position, Sowing, filled, push_pits, stones_in};
use super::{ending, net, people};

/// The guide for [`Togyz`](super::Togyz) and [`Bestemshe`](super::Bestemshe). The default evaluates with a network.
#[derive(Clone, Debug)]
pub struct SowingGuide<const PITS: usize> {
    evaluator: Evaluator<PITS>,
    /// A network is read only once it is asked for, so that a browser fetches only the one that it plays with.
    has_net: bool,
    is_for_levels: bool,
}

impl<const PITS: usize> SowingGuide<PITS> {
    pub(super) fn new(weights: Weights) -> Self {
        Self { evaluator: Evaluator::new(weights), has_net: false, is_for_levels: false }
    }

    /// Whether it has the margins and techniques that matches chose for togyzkumalak at full strength.
    fn is_tuned(&self) -> bool {
        Sowing::<PITS>::HAS_TUZDYK && !self.is_for_levels
    }
}

impl<const PITS: usize> Default for SowingGuide<PITS> {
    fn default() -> Self {
        Self { has_net: true, ..Self::new(evaluate::tuned::<PITS>()) }
    }
}

/// What a new tuzdyk is taken to be worth when moves are sorted and pruned, in stones.
const TUZDYK_STONES: i32 = 20;

impl<const PITS: usize> Guide<Sowing<PITS>> for SowingGuide<PITS> {
    const SLOTS: usize = 2 * PITS;

    #[inline(always)]
    fn evaluate(&mut self, _: &Sowing<PITS>, position: &Position<PITS>, _: &mut Vec<Pit>) -> i32 {
        self.evaluator.evaluate(position)
    }

    fn weights(&self) -> Option<&Weights> {
        Some(self.evaluator.weights())
    }

    #[inline(always)]
    fn terms(&self, _: &Sowing<PITS>, position: &Position<PITS>, tally: &mut impl Tally) {
        evaluate::terms(position, tally);
    }

    #[inline(always)]
    fn blend(&self, _: &Sowing<PITS>, position: &Position<PITS>) -> Blend {
        Blend::at(evaluate::progress(position))
    }

    const INPUTS: usize = 2 * PITS * 64;
    const INPUTS_ARE_STEADY: bool = false;

    #[inline(always)]
    fn inputs(&self, _: &Sowing<PITS>, position: &Position<PITS>, team: Team, active: &mut Active<'_>) {
        net::inputs(position, position.side(Seat(team.0)), active);
    }

    const HAS_SUMMARY: bool = true;

    #[inline(always)]
    fn summary(&self, _: &Sowing<PITS>, position: &Position<PITS>) -> [u64; 2] {
        net::summary(position)
    }

    #[inline(always)]
    fn phase(&self, _: &Sowing<PITS>, position: &Position<PITS>) -> Option<usize> {
        Some(net::phase(position))
    }

    fn net(&self) -> Option<Net> {
        self.has_net.then(if self.is_for_levels { net::for_levels } else { net::trained::<PITS> })
    }

    /// The tuzdyks with the phase, and each row's empty pits.
    #[inline(always)]
    fn correction_keys(&self, _: &Sowing<PITS>, position: &Position<PITS>) -> Option<[u64; 3]> {
        let tuzdyks = u64::from(u16::from_le_bytes(position.tuzdyks)) << 3 | net::phase(position) as u64;
        Some([tuzdyks, filled(position.rows[0]).into(), filled(position.rows[1]).into()])
    }

    #[inline(always)]
    fn material(&self, _: &Sowing<PITS>, position: &Position<PITS>, seat: Seat) -> Option<i32> {
        Some(position.lead(seat))
    }

    #[inline(always)]
    fn noisy(&self, _: &Sowing<PITS>, position: &Position<PITS>, moves: &mut Vec<Pit>) {
        push_pits(moves, position.taking());
    }

    #[inline(always)]
    fn quiet(&self, _: &Sowing<PITS>, position: &Position<PITS>, moves: &mut Vec<Pit>) {
        let noisy = moves.iter().fold(0, |bits, pit| bits | 1 << pit.0);
        push_pits(moves, filled(position.rows[0]) & !noisy);
    }

    #[inline(always)]
    fn is_noisy(&self, _: &Sowing<PITS>, position: &Position<PITS>, pit: Pit) -> bool {
        position.landing(usize::from(pit.0)).taken > 0
    }

    #[inline(always)]
    fn gain(&self, _: &Sowing<PITS>, position: &Position<PITS>, pit: Pit) -> i32 {
        let landing = position.landing(usize::from(pit.0));
        100 * (i32::from(landing.taken) + if landing.makes_tuzdyk() { TUZDYK_STONES } else { 0 })
    }

    fn motif(&self, game: &Sowing<PITS>, position: &Position<PITS>, pit: Pit) -> Option<&'static str> {
        let mut next = *position;
        game.play(&mut next, pit);
        let strands = game.turn(&next) == Turn::Over && game.final_rule(&next) == "atsyrau";
        strands.then_some("atsyrau").or(self.is_promotion(game, position, pit).then_some("tuzdyk"))
    }

    #[inline(always)]
    fn code(&self, pit: Pit) -> u16 {
        u16::from(pit.0)
    }

    #[inline(always)]
    fn decode(&self, _: &Sowing<PITS>, position: &Position<PITS>, code: u16) -> Option<Pit> {
        (usize::from(code) < PITS && stones_in(position.rows[0], code.into()) > 0).then_some(Pit(code as u8))
    }

    #[inline(always)]
    fn slot(&self, seat: Seat, pit: Pit) -> usize {
        usize::from(seat.0) * PITS + usize::from(pit.0)
    }

    #[inline(always)]
    fn is_promotion(&self, _: &Sowing<PITS>, position: &Position<PITS>, pit: Pit) -> bool {
        position.landing(usize::from(pit.0)).makes_tuzdyk()
    }

    /// Endings are races to run the other side out of waiting moves.
    #[inline(always)]
    fn fears_zugzwang(&self, _: &Sowing<PITS>, position: &Position<PITS>) -> bool {
        usize::from(position.kazans[0] + position.kazans[1]) * 2 > Sowing::<PITS>::STONES
    }

    fn effort(&self, _: &Sowing<PITS>, position: &Position<PITS>) -> Option<u64> {
        Some(ending::effort(position))
    }

    #[inline(always)]
    fn promise(&self, _: &Sowing<PITS>, position: &Position<PITS>) -> i32 {
        self.evaluator.late(position)
    }

    #[inline(always)]
    fn essential(&self, _: &Sowing<PITS>, position: &Position<PITS>, moves: &mut Vec<Pit>) {
        ending::in_order(position, moves);
    }

    #[inline(always)]
    fn bank(&self, _: &Sowing<PITS>, position: &mut Position<PITS>) -> Option<Points> {
        Some(ending::bank(position))
    }

    fn motifs(&self) -> &dyn Motifs<Sowing<PITS>> {
        &super::motifs::SowingMotifs
    }

    fn cues(&self, history: &History<Sowing<PITS>>, pit: Pit, cues: &mut Vec<f64>) {
        people::cues(history, pit, cues);
    }

    /// There are no rated games of bestemshe to fit its levels to.
    fn ladder(&self) -> Ladder {
        if Sowing::<PITS>::HAS_TUZDYK {
            return Ladder::like(&people::PEOPLE);
        }
        let nodes = [18, 30, 45, 90, 165, 285, 530, 1_250, 3_000, 8_000];
        let noise = [400, 315, 340, 265, 213, 181, 147, 108, 75, 0];
        Ladder::new(std::array::from_fn(|level| (nodes[level], noise[level])))
    }

    /// Bestemshe's levels were measured with the named terms.
    fn for_levels(self) -> Self {
        Self { has_net: self.has_net && Sowing::<PITS>::HAS_TUZDYK, is_for_levels: true, ..self }
    }

    fn margins(&self) -> Option<Margins> {
        let mut margins = Margins::around(400);
        (margins.table_depth, margins.shared_depth) = (3, 5);
        margins.reduction = 70;
        if self.is_tuned() {
            (margins.aspiration, margins.reverse_futility, margins.reduction) = (85, 220, 90);
            (margins.malus, margins.singular_depth, margins.table_depth) = (145, 5, 1);
        }
        Some(margins)
    }

    fn techniques(&self) -> Techniques {
        use Technique::*;
        let unpaid = Techniques::of(&[Killers, CounterMove, CorrectionHistory, CutNodeNullMove]);
        let wanted = if self.is_tuned() { Techniques::ALL.without(unpaid) } else { Techniques::USUAL };
        wanted.without(Techniques::of(&[FirstPlyThreats, LateMovePruning]))
    }
}
