//! Dealing, laying tiles and ending a hand.

use igrok::{Game, Rng, Seat, Team, Turn};

use super::deals::Deals;
use super::position::{Move, Phase, Position};
use super::score::Sheet;
use super::settings::{Domino, Lead};
use super::tile::{Tile, Tiles};

impl Game for Domino {
    type State = Position;
    type Move = Move;

    fn start(&self) -> Position {
        Position::undealt(0, self.lead != Lead::Free, Sheet::default())
    }

    #[inline(always)]
    fn turn(&self, position: &Position) -> Turn {
        match position.phase {
            Phase::Playing => Turn::Seat(Seat(position.mover)),
            Phase::Over => Turn::Over,
            _ => Turn::Chance,
        }
    }

    #[inline(always)]
    fn moves(&self, position: &Position, moves: &mut Vec<Move>) {
        if position.phase != Phase::Playing || position.laid == 0 || !position.unseen().is_empty() {
            return self.any_moves(position, moves);
        }
        let hand = position.hand(Seat(position.mover));
        if (hand & position.fitting()).is_empty() {
            moves.push(Move::Pass);
        }
        position.placements(hand, |from, to| moves.push(Move::Lay { from, to }));
    }

    #[inline(always)]
    fn play(&self, position: &mut Position, mv: Move) {
        let [from, to] = match mv {
            Move::Lead(tile) => tile.numbers(),
            Move::Lay { from, to } => [from, to],
            Move::Pass => return position.pass(),
            Move::Deal(tile) => return self.receive(position, tile),
        };
        if position.lay(from, to) {
            position.phase = Phase::Over;
            if self.is_match && !position.is_cut || !position.unseen().is_empty() {
                self.close(position);
            }
        }
    }

    /// The points of a single hand, or the difference of the scores in a match.
    #[inline(always)]
    fn payoff(&self, position: &Position, seat: Seat) -> i32 {
        if self.is_match && !position.is_cut {
            return self.standing(self.sheet_after(position)) * if seat.0.is_multiple_of(2) { 1 } else { -1 };
        }
        let Some(reckoning) = self.reckon(position) else { return 0 };
        reckoning.winner.map_or(0, |winner| {
            i32::from(reckoning.points.max(1)) * if winner == self.team(seat) { 1 } else { -1 }
        })
    }

    fn seats(&self) -> u8 {
        4
    }

    #[inline(always)]
    fn team(&self, seat: Seat) -> Team {
        Team(seat.0 % 2)
    }

    #[inline(always)]
    fn key(&self, position: &Position) -> u64 {
        let Position { held: [a, b, c, d], ends, mover, .. } = *position;
        let pair = |low: Tiles, high: Tiles| u64::from(low.0) | u64::from(high.0) << 28;
        let ends = u64::from(ends[0].min(ends[1]) | ends[0].max(ends[1]) << 3);
        let turn = u64::from(mover | (position.phase as u8) << 2 | u8::from(position.is_forced) << 5);
        let key = mix(mix(pair(a, b) | ends << 56) ^ (pair(c, d) | turn << 56));
        let is_open = position.unseen().is_empty();
        if is_open && (!self.is_match || position.is_cut) { key } else { wider_key(key, position) }
    }

    #[inline(always)]
    fn symmetric_key(&self, position: &Position) -> u64 {
        self.key(position)
    }

    fn final_rule(&self, position: &Position) -> &'static str {
        match self.reckon(position) {
            _ if self.is_match && !position.is_cut => ["goat", "target"][usize::from(self.credits)],
            Some(reckoning) if !reckoning.is_fish => "out",
            _ => "fish",
        }
    }

    fn view(&self, position: &Position, seat: Seat) -> Position {
        let mut view = *position;
        // Whoever must open is thereby known to hold the opening double.
        let is_told = view.is_forced && view.phase == Phase::Playing;
        let told = if is_told { self.opener.into() } else { Tiles::NONE };
        for other in (0..4).filter(|&other| other != usize::from(seat.0) && !position.is_hand_over()) {
            view.held[other] = view.held[other] & told;
        }
        view
    }

    fn has_unknowns(&self, position: &Position) -> bool {
        (0..4).any(|seat| position.unknown(seat) > 0)
    }

    fn sample(&self, view: &Position, rng: &mut Rng) -> Position {
        /// A table may have played on with a hand that called for a redeal, so the tries are limited.
        const TRIES: usize = 20;
        if view.phase == Phase::Dealing {
            let (mut sample, mut stock) = (*view, view.unseen().iter().collect::<Vec<_>>());
            rng.shuffle(&mut stock);
            for seat in 0..4 {
                let drawn = stock.split_off(stock.len() - usize::from(view.unknown(seat)));
                sample.held[seat] = sample.held[seat] | Tiles::from_iter(drawn);
            }
            return sample;
        }
        let deals = Deals::new(view);
        let mut draw = || deals.deal(rng.bits() % deals.count());
        let stands = |deal: &Position| {
            (0..4).all(|seat| view.unknown(seat) == 0 || !self.calls_for_redeal(deal.dealt(seat)))
        };
        let mut sample = (0..TRIES).map(|_| draw()).find(stands).unwrap_or_else(draw);
        if sample.phase == Phase::Showing {
            self.close(&mut sample);
        }
        sample
    }

    fn sees(&self, position: &Position, _: Move, seat: Seat) -> bool {
        match position.phase {
            Phase::Dealing => receiver(position) == usize::from(seat.0),
            Phase::Scored => seat == Seat(0),
            _ => true,
        }
    }
}

impl Domino {
    /// The moves at any stage. From an unknown hand they are those that some deal allows.
    fn any_moves(&self, position: &Position, moves: &mut Vec<Move>) {
        let open_to = |seat: usize| -> Tiles {
            position.possible(seat).iter().filter(|&tile| position.given(seat, tile).is_some()).collect()
        };
        let stock = match position.phase {
            Phase::Dealing => position.unseen(),
            Phase::Showing => open_to(shower(position)),
            Phase::Scored | Phase::Over => Tiles::ALL,
            Phase::Playing => {
                let seat = usize::from(position.mover);
                let tiles = position.held[seat] | open_to(seat);
                if position.laid == 0 {
                    let leads = if position.is_forced { self.opener.into() } else { tiles };
                    return moves.extend(leads.iter().map(Move::Lead));
                }
                let mut passed = *position;
                passed.pass();
                if (position.held[seat] & position.fitting()).is_empty() && passed.is_possible() {
                    moves.push(Move::Pass);
                }
                return position.placements(tiles, |from, to| moves.push(Move::Lay { from, to }));
            }
        };
        moves.extend(stock.iter().map(Move::Deal));
    }

    /// A fresh deal. Where the first lead is free, it falls to any seat.
    pub(super) fn shuffled(&self, rng: &mut Rng) -> Position {
        let mut position = Position { leader: rng.below(4) as u8, ..self.start() };
        while position.phase == Phase::Dealing {
            let mut stock: Vec<Tile> = Tiles::ALL.iter().collect();
            rng.shuffle(&mut stock);
            stock.into_iter().for_each(|tile| self.receive(&mut position, tile));
        }
        position
    }

    #[inline(never)]
    fn receive(&self, position: &mut Position, tile: Tile) {
        if position.phase == Phase::Showing {
            let seat = shower(position);
            position.held[seat] = position.held[seat] | tile;
            return self.close(position);
        }
        if position.phase == Phase::Scored {
            *position = self.next_hand(position);
        }
        let seat = receiver(position);
        position.held[seat] = position.held[seat] | tile;
        position.counts[seat] += 1;
        if position.counts[3] < 7 {
            return;
        }
        if position.held.iter().any(|&hand| self.calls_for_redeal(hand)) {
            *position = Position::undealt(position.leader, position.is_forced, position.sheet);
            return;
        }
        if position.is_forced {
            let holder = (0..4).find(|&seat| position.held[seat].contains(self.opener));
            let holder = holder.unwrap_or_else(|| shower(position));
            position.held[holder] = position.held[holder] | self.opener;
            position.leader = holder as u8;
        }
        (position.mover, position.phase) = (position.leader, Phase::Playing);
    }

    /// Sets the phase of a hand that has ended.
    #[inline(never)]
    pub(super) fn close(&self, position: &mut Position) {
        position.phase = Phase::Over;
        if self.has_unknowns(position) && (self.is_match || self.reckon(position).is_none()) {
            position.phase = Phase::Showing;
        } else if self.is_match && self.scores(position).iter().all(|&score| score < self.target) {
            position.phase = Phase::Scored;
        }
    }

    #[inline]
    pub(super) fn calls_for_redeal(&self, hand: Tiles) -> bool {
        let tally = hand.tally();
        self.redeals_suits && (0..7).any(|number| tally.of(number) >= 6)
            || self.redeals_doubles && (hand & Tiles::doubles()).len() >= 5
    }
}

/// The seat that is dealt the next tile.
fn receiver(position: &Position) -> usize {
    position.counts.iter().position(|&count| count < 7).unwrap_or(0)
}

/// The first seat that has unknown tiles.
fn shower(position: &Position) -> usize {
    (0..4).find(|&seat| position.unknown(seat) > 0).unwrap_or(0)
}

/// A key with what else matters in a view or a match.
#[inline(never)]
fn wider_key(key: u64, position: &Position) -> u64 {
    let Sheet { scores, hanging, eggs } = position.sheet;
    let small = [scores[0], scores[1], hanging[0], hanging[1], eggs, position.leader.into()].map(u32::from);
    let large = [position.played.0, u32::from_le_bytes(position.counts), u32::from_le_bytes(position.voids)];
    small.into_iter().chain(large).fold(key, |key, word| mix(key ^ u64::from(word)))
}

#[inline(always)]
fn mix(word: u64) -> u64 {
    let product = u128::from(word ^ 0x243F_6A88_85A3_08D3) * 0x9E37_79B9_7F4A_7C15;
    product as u64 ^ (product >> 64) as u64
}
