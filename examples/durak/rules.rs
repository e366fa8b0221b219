//! Durak for two to four, with 36 cards.

use igrok::{Game, Rng, Seat, Turn};

/// How many play.
#[derive(Clone)]
pub(crate) struct Durak(pub(crate) u8);

/// A card is `4 × rank + suit`, from the sixes. A set of cards has a bit for each.
pub(crate) type Card = u8;
pub(crate) const PACK: u64 = (1 << 36) - 1;
const HAND: u8 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Move {
    /// Attacks with a card, or beats the attack with it. As an outcome of chance, deals it.
    Play(Card),
    /// The defender picks up all that is on the table.
    Take,
    /// An attacker adds nothing.
    Done,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Table {
    /// In a view, a hand has only the cards that are known to be in it.
    pub(crate) hands: [u64; 4],
    pub(crate) counts: [u8; 4],
    /// The cards that everyone saw being picked up.
    pub(crate) shown: u64,
    /// How many are left to draw. The last of them lies face up, and its suit is trumps.
    pub(crate) stock: u8,
    pub(crate) trump: Option<Card>,
    pub(crate) discarded: u64,
    /// The cards of this bout, and the one among them that is still to be beaten.
    pub(crate) bout: u64,
    pub(crate) unbeaten: Option<Card>,
    pub(crate) defender: u8,
    /// How many attackers in a row have added nothing.
    pub(crate) passes: u8,
    /// The first seat to draw, while hands are being filled.
    pub(crate) drawing: Option<u8>,
    /// For each seat that is out of cards, how many were out before it.
    pub(crate) places: [Option<u8>; 4],
}

pub(crate) fn cards(set: u64) -> impl Iterator<Item = Card> {
    let rest = std::iter::successors(Some(set), |rest| Some(rest & rest.wrapping_sub(1)));
    rest.take(set.count_ones() as usize).map(|rest| rest.trailing_zeros() as Card)
}

impl Table {
    /// The cards whose place this position does not tell.
    pub(crate) fn unseen(&self) -> u64 {
        let trump = self.trump.map_or(0, |card| 1 << card);
        self.hands.iter().fold(PACK & !(self.discarded | self.bout | trump), |rest, hand| rest & !hand)
    }

    fn give(&mut self, seat: u8, set: u64) {
        self.hands[usize::from(seat)] |= set;
        self.counts[usize::from(seat)] += set.count_ones() as u8;
    }
}

impl Durak {
    /// The seats that are still in the game, clockwise from one.
    fn from(&self, table: &Table, first: u8) -> impl DoubleEndedIterator<Item = u8> {
        (0..self.0)
            .map(move |step| (first + step) % self.0)
            .filter(|&seat| table.places[usize::from(seat)].is_none())
    }

    /// The first attacker sits before the defender. The others join in after it, while they have cards.
    fn attackers(&self, table: &Table) -> impl Iterator<Item = u8> {
        let first = self.from(table, table.defender).next_back().unwrap_or(0);
        self.from(table, first).filter(|&seat| seat != table.defender && table.counts[usize::from(seat)] > 0)
    }

    /// Who gets the next card from the stock.
    pub(crate) fn drawer(&self, table: &Table) -> Option<u8> {
        let first = table.drawing.filter(|_| table.stock > 0)?;
        // The bout's defender sits after its first attacker, and draws last.
        let order = std::iter::once(0).chain(2..self.0).chain([1]).map(|step| (first + step) % self.0);
        order.into_iter().find(|&seat| table.counts[usize::from(seat)] < HAND)
    }

    fn end_bout(&self, table: &mut Table, is_taken: bool) {
        let bout = std::mem::take(&mut table.bout);
        if is_taken {
            table.give(table.defender, bout);
            table.shown |= bout;
        } else {
            table.discarded |= bout;
        }
        (table.unbeaten, table.passes) = (None, 0);
        table.drawing = Some((table.defender + self.0 - 1) % self.0);
        // Whoever takes loses the turn to attack. For now `defender` names the next attacker.
        table.defender = (table.defender + u8::from(is_taken)) % self.0;
        self.settle(table);
    }

    /// Once the hands are filled, those with no cards are out, and the next bout begins.
    fn settle(&self, table: &mut Table) {
        if let (1, Some(seat), Some(trump)) = (table.stock, self.drawer(table), table.trump) {
            table.give(seat, 1 << trump);
            (table.stock, table.shown) = (0, table.shown | 1 << trump);
        }
        if self.drawer(table).is_some() || table.trump.is_none() {
            return;
        }
        let out = table.places.iter().flatten().count() as u8;
        for seat in (0..usize::from(self.0)).filter(|&seat| table.counts[seat] == 0) {
            table.places[seat].get_or_insert(out);
        }
        let defender = self.from(table, table.defender).nth(1);
        (table.defender, table.drawing) = (defender.unwrap_or(0), None);
    }
}

impl Game for Durak {
    type State = Table;
    type Move = Move;

    fn seats(&self) -> u8 {
        self.0
    }

    fn start(&self) -> Table {
        Table { stock: 36, drawing: Some(0), ..Table::default() }
    }

    fn turn(&self, table: &Table) -> Turn {
        if table.drawing.is_some() {
            Turn::Chance
        } else if self.from(table, 0).count() < 2 {
            Turn::Over
        } else if table.unbeaten.is_some() {
            Turn::Seat(Seat(table.defender))
        } else {
            Turn::Seat(Seat(self.attackers(table).nth(table.passes.into()).unwrap_or(0)))
        }
    }

    fn moves(&self, table: &Table, moves: &mut Vec<Move>) {
        let Turn::Seat(seat) = self.turn(table) else {
            return moves.extend(cards(table.unseen()).map(Move::Play));
        };
        let trumps = table.trump.unwrap_or(0) % 4;
        let is_allowed = |&card: &Card| match table.unbeaten {
            Some(attack) if card % 4 == attack % 4 => card > attack,
            Some(_) => card % 4 == trumps,
            // Only a rank that is on the table may be added.
            None => table.bout == 0 || table.bout >> (card / 4 * 4) & 0b1111 != 0,
        };
        moves.extend(cards(table.hands[usize::from(seat.0)]).filter(is_allowed).map(Move::Play));
        moves.extend((table.bout != 0).then_some(if table.unbeaten.is_some() {
            Move::Take
        } else {
            Move::Done
        }));
    }

    fn play(&self, table: &mut Table, mv: Move) {
        match (self.turn(table), mv) {
            (Turn::Seat(Seat(seat)), Move::Play(card)) => {
                table.hands[usize::from(seat)] ^= 1 << card;
                table.counts[usize::from(seat)] -= 1;
                (table.bout, table.shown) = (table.bout | 1 << card, table.shown & !(1 << card));
                (table.unbeaten, table.passes) = (table.unbeaten.is_none().then_some(card), 0);
            }
            (_, Move::Play(card)) => {
                match (table.trump, self.drawer(table)) {
                    (Some(_), Some(seat)) => {
                        table.give(seat, 1 << card);
                        table.stock -= 1;
                    }
                    _ => table.trump = Some(card),
                }
                return self.settle(table);
            }
            (_, Move::Take) => return self.end_bout(table, true),
            (_, Move::Done) => table.passes += 1,
        }
        let is_full =
            table.bout.count_ones() == 2 * u32::from(HAND) || table.counts[usize::from(table.defender)] == 0;
        if table.unbeaten.is_none() && (is_full || self.attackers(table).nth(table.passes.into()).is_none()) {
            self.end_bout(table, false);
        }
    }

    /// A point for each player who went out later, less one for each who went out sooner.
    fn payoff(&self, table: &Table, seat: Seat) -> i32 {
        let place = |seat: u8| table.places[usize::from(seat)].unwrap_or(u8::MAX);
        (0..self.0).map(|other| place(other).cmp(&place(seat.0)) as i32).sum()
    }

    fn view(&self, table: &Table, seat: Seat) -> Table {
        let mut view = table.clone();
        for other in (0..4).filter(|&other| other != usize::from(seat.0)) {
            view.hands[other] &= table.shown;
        }
        view
    }

    fn has_unknowns(&self, table: &Table) -> bool {
        table.hands.iter().zip(table.counts).any(|(hand, count)| hand.count_ones() < count.into())
    }

    fn sample(&self, view: &Table, rng: &mut Rng) -> Table {
        let (mut table, mut unseen) = (view.clone(), Vec::from_iter(cards(view.unseen())));
        rng.shuffle(&mut unseen);
        for (hand, count) in table.hands.iter_mut().zip(view.counts) {
            for _ in hand.count_ones()..count.into() {
                *hand |= unseen.pop().map_or(0, |card| 1 << card);
            }
        }
        table
    }

    fn sees(&self, table: &Table, _: Move, seat: Seat) -> bool {
        table.drawing.is_none() || table.trump.is_none() || self.drawer(table) == Some(seat.0)
    }
}
