//! One hand of Hearts for four, with no passing and no shooting the moon. A payoff is minus the points taken.

use igrok::{Game, Rng, Seat, Turn};

#[derive(Clone)]
pub(crate) struct Hearts;

/// A card is `13 × suit + rank`: clubs, diamonds, spades, hearts.
const SUIT: u64 = (1 << 13) - 1;
const HEARTS: u64 = SUIT << 39;
const QUEEN: u64 = 1 << 36;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Deal {
    /// In a view, the other seats' hands are empty.
    pub(crate) hands: [u64; 4],
    counts: [u8; 4],
    /// The cards of the suits that each seat has shown itself to lack.
    voids: [u64; 4],
    played: u64,
    trick: u64,
    led: u64,
    /// The seat whose card is taking the trick, and that card.
    taking: (usize, u8),
    mover: usize,
    points: [i32; 4],
}

fn cards(set: u64) -> impl Iterator<Item = u8> {
    let rest = std::iter::successors(Some(set), |rest| Some(rest & rest.wrapping_sub(1)));
    rest.take(set.count_ones() as usize).map(|rest| rest.trailing_zeros() as u8)
}

impl Deal {
    fn unseen(&self) -> u64 {
        self.hands.iter().fold(((1 << 52) - 1) & !self.played, |rest, hand| rest & !hand)
    }
}

impl Game for Hearts {
    type State = Deal;
    type Move = u8;

    fn seats(&self) -> u8 {
        4
    }

    fn start(&self) -> Deal {
        Deal::default()
    }

    fn turn(&self, deal: &Deal) -> Turn {
        match deal.played.count_ones() {
            0 if deal.counts[3] < 13 => Turn::Chance,
            52 => Turn::Over,
            _ => Turn::Seat(Seat(deal.mover as u8)),
        }
    }

    fn moves(&self, deal: &Deal, moves: &mut Vec<u8>) {
        let hand = deal.hands[deal.mover];
        let prefer = |wanted: u64| if hand & wanted != 0 { hand & wanted } else { hand };
        moves.extend(cards(match self.turn(deal) {
            Turn::Chance => deal.unseen(),
            _ if deal.played == 0 => 1,
            _ if deal.trick == 0 && deal.played & HEARTS == 0 => prefer(!HEARTS),
            _ => prefer(deal.led),
        }));
    }

    fn play(&self, deal: &mut Deal, card: u8) {
        if self.turn(deal) == Turn::Chance {
            let seat = deal.counts.iter().position(|&count| count < 13).unwrap();
            (deal.hands[seat], deal.counts[seat]) = (deal.hands[seat] | 1 << card, deal.counts[seat] + 1);
            deal.mover = if card == 0 { seat } else { deal.mover };
            return;
        }
        let (seat, suit) = (deal.mover, SUIT << (card / 13 * 13));
        if deal.trick == 0 || suit == deal.led && card > deal.taking.1 {
            (deal.led, deal.taking) = (suit, (seat, card));
        } else if suit != deal.led {
            deal.voids[seat] |= deal.led;
        }
        (deal.hands[seat], deal.counts[seat]) = (deal.hands[seat] ^ 1 << card, deal.counts[seat] - 1);
        (deal.played, deal.trick, deal.mover) =
            (deal.played | 1 << card, deal.trick | 1 << card, (seat + 1) % 4);
        if deal.trick.count_ones() == 4 {
            deal.mover = deal.taking.0;
            deal.points[deal.mover] +=
                ((deal.trick & HEARTS).count_ones() + 13 * (deal.trick & QUEEN).count_ones()) as i32;
            (deal.trick, deal.led) = (0, 0);
        }
    }

    fn payoff(&self, deal: &Deal, seat: Seat) -> i32 {
        -deal.points[usize::from(seat.0)]
    }

    fn view(&self, deal: &Deal, seat: Seat) -> Deal {
        let own = |other: usize| if other == usize::from(seat.0) { deal.hands[other] } else { 0 };
        Deal { hands: std::array::from_fn(own), ..deal.clone() }
    }

    fn has_unknowns(&self, deal: &Deal) -> bool {
        deal.hands.iter().zip(deal.counts).any(|(hand, count)| hand.count_ones() < count.into())
    }

    /// Each unseen card goes to a seat that has room and may hold its suit. At a dead end it starts again.
    fn sample(&self, view: &Deal, rng: &mut Rng) -> Deal {
        let mut unseen: Vec<u8> = cards(view.unseen()).collect();
        unseen.sort_by_key(|&card| {
            std::cmp::Reverse(view.voids.iter().filter(|&void| void >> card & 1 == 1).count())
        });
        loop {
            let mut deal = view.clone();
            let is_dealt = unseen.iter().all(|&card| {
                let room = |seat: usize| {
                    (u32::from(deal.counts[seat]) - deal.hands[seat].count_ones())
                        * u32::from(deal.voids[seat] >> card & 1 == 0)
                };
                rng.pick_weighted(&[0, 1, 2, 3], room).map(|seat| deal.hands[seat] |= 1 << card).is_some()
            });
            if is_dealt {
                return deal;
            }
        }
    }

    fn sees(&self, deal: &Deal, _: u8, seat: Seat) -> bool {
        self.turn(deal) != Turn::Chance
            || deal.counts.iter().position(|&count| count < 13) == Some(seat.0.into())
    }
}
