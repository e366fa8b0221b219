//! Durak in text. A card is its rank and its suit, as in `6h`, `Tc` or `As`.

use igrok::{Diagram, Game, Notation, ParseError, Turn, Viewpoint};

use crate::rules::{Card, Durak, Move, PACK, Table, cards};

fn name(card: Card) -> String {
    [b"6789TJQKA"[usize::from(card / 4)], b"cdhs"[usize::from(card % 4)]].map(char::from).iter().collect()
}

/// Cards with commas between them, and a `?` for each of so many that is not known. No card at all is `-`.
fn list(set: u64, count: u8) -> String {
    let names: Vec<_> =
        cards(set).map(name).chain((set.count_ones()..count.into()).map(|_| "?".to_owned())).collect();
    if names.is_empty() { "-".to_owned() } else { names.join(",") }
}

fn read_list(text: &str) -> Result<(u64, u8), ParseError> {
    let (mut set, mut count) = (0, 0);
    for word in text.split(',').filter(|&word| word != "-").take(36) {
        let card = cards(PACK & !set).find(|&card| name(card).eq_ignore_ascii_case(word));
        if card.is_none() && word != "?" {
            return Err(ParseError::new(format!("`{word}` is not a card, or stands twice")));
        }
        (set, count) = (set | card.map_or(0, |card| 1 << card), count + 1);
    }
    Ok((set, count))
}

fn number(value: Option<u8>) -> String {
    value.map_or("-".to_owned(), |value| value.to_string())
}

impl Durak {
    /// Whether play could go on from a table.
    fn is_sound(&self, table: &Table) -> bool {
        let sets = table.hands.into_iter().chain([table.bout, table.discarded]);
        let (placed, all) = sets.fold((0, 0), |(count, all), set: u64| (count + set.count_ones(), all | set));
        let counted = table.counts.iter().map(|&count| u32::from(count)).sum::<u32>()
            + (table.bout | table.discarded).count_ones();
        let is_trump_placed = table.trump.is_some_and(|card| all >> card & 1 == 1);
        let has_turn = match self.turn(table) {
            Turn::Chance => table.bout == 0 && table.stock > 1 && self.drawer(table).is_some(),
            Turn::Seat(seat) => {
                table.counts[usize::from(seat.0)] > 0 && table.counts[usize::from(table.defender)] > 0
            }
            Turn::Over => true,
        };
        let is_out_rightly =
            |(place, count): (&Option<u8>, u8)| place.is_none() || count == 0 && table.stock == 0;
        (placed == all.count_ones()
            && counted + u32::from(table.stock) == 36
            && is_trump_placed == (table.stock == 0))
            && (table.unbeaten.is_some() == (table.bout.count_ones() % 2 == 1)
                && table.bout.count_ones() < 12)
            && table.unbeaten.is_none_or(|card| table.bout >> card & 1 == 1)
            && table.places.iter().zip(table.counts).all(is_out_rightly)
            && has_turn
    }
}

impl Notation for Durak {
    /// The hands; the cards that were shown, discarded and played in this bout; the card to beat and the trump; the
    /// stock, the defender, the passes and who draws first; and the order of going out.
    fn position_text(&self, table: &Table) -> String {
        let seats = || 0..usize::from(self.0);
        let hands: Vec<_> = seats().map(|seat| list(table.hands[seat], table.counts[seat])).collect();
        let [unbeaten, trump] = [table.unbeaten, table.trump].map(|card| card.map_or(0, |card| 1 << card));
        let sets = [table.shown, table.discarded, table.bout, unbeaten, trump].map(|set| list(set, 0));
        let numbers =
            [Some(table.stock), Some(table.defender), Some(table.passes), table.drawing].map(number);
        let places: Vec<_> = seats().map(|seat| number(table.places[seat])).collect();
        format!("{} {} {} {}", hands.join("/"), sets.join(" "), numbers.join(" "), places.join("/"))
    }

    fn parse_position(&self, text: &str) -> Result<Table, ParseError> {
        let (fields, seats): (Vec<_>, _) = (text.split([' ', '/']).collect(), usize::from(self.0));
        if fields.len() != 2 * seats + 9 {
            return Err(ParseError::new(format!(
                "a position looks like `{}`",
                self.position_text(&self.start())
            )));
        }
        let (lists, numbers) = fields.split_at(seats + 5);
        let lists = lists.iter().map(|text| read_list(text)).collect::<Result<Vec<_>, _>>()?;
        let number = |place: usize, most: u8| match numbers[place].parse().ok().filter(|&own| own <= most) {
            None if numbers[place] != "-" => {
                Err(ParseError::new(format!("`{}` is not a number up to {most}", numbers[place])))
            }
            own => Ok(own),
        };
        let (set, last) = (|place: usize| lists[seats + place].0, self.0 - 1);
        let mut table = Table {
            shown: set(0),
            discarded: set(1),
            bout: set(2),
            unbeaten: cards(set(3)).next(),
            trump: cards(set(4)).next(),
            stock: number(0, 36)?.unwrap_or(0),
            defender: number(1, last)?.unwrap_or(0),
            passes: number(2, last)?.unwrap_or(0),
            drawing: number(3, last)?,
            ..Table::default()
        };
        for (seat, &(hand, count)) in lists[..seats].iter().enumerate() {
            (table.hands[seat], table.counts[seat], table.places[seat]) =
                (hand, count, number(4 + seat, last)?);
        }
        Some(table)
            .filter(|table| self.is_sound(table))
            .ok_or_else(|| ParseError::new("no game of 36 cards can reach it"))
    }

    fn move_text(&self, _: &Table, mv: Move) -> String {
        match mv {
            Move::Play(card) => name(card),
            Move::Take => "take".to_owned(),
            Move::Done => "done".to_owned(),
        }
    }

    fn draw(&self, table: &Table, _: &Viewpoint<Move>) -> Diagram {
        let (mut diagram, card) =
            (Diagram::default(), |card: Option<Card>| card.map_or("-".to_owned(), name));
        for seat in 0..usize::from(self.0) {
            let role =
                if seat == usize::from(table.defender) && table.drawing.is_none() { " defends" } else { "" };
            diagram
                .text(&format!("Player {}{role}: {}", seat + 1, list(table.hands[seat], table.counts[seat])))
                .end_row();
        }
        diagram.text(&format!("Trump {}, stock {}", card(table.trump), table.stock)).end_row();
        diagram.text(&format!("Table {}, to beat {}", list(table.bout, 0), card(table.unbeaten))).end_row();
        diagram
    }
}
