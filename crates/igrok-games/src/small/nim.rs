//! Nim: take any number of matches from one heap.

use igrok::explain::Language;
use igrok::{Diagram, Game, Guide, Notation, ParseError, Seat, Turn, Viewpoint, messages_in};

use super::heaps;
use crate::encoding::{Encoding, Observation};
use crate::{Kit, Spec};

const MOST_HEAPS: usize = 8;
const LARGEST_HEAP: u8 = 99;

/// Nim. The default is Marienbad: heaps of 1, 3, 5 and 7, and taking the last match loses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Nim {
    start: Heaps,
    last_wins: bool,
}

/// The heaps, and who is to take from one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Heaps {
    sizes: [u8; MOST_HEAPS],
    len: usize,
    mover: Seat,
}

/// So many matches from one heap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Take {
    heap: u8,
    matches: u8,
}

impl Default for Nim {
    fn default() -> Self {
        Self { start: Heaps { sizes: [1, 3, 5, 7, 0, 0, 0, 0], len: 4, mover: Seat(0) }, last_wins: false }
    }
}

impl Nim {
    /// The largest heap at the start.
    fn largest(&self) -> usize {
        self.start.sizes.into_iter().max().unwrap_or(0).into()
    }
}

impl Heaps {
    fn parse(text: &str, mover: Seat) -> Result<Self, ParseError> {
        let mut heaps = Self { sizes: [0; MOST_HEAPS], len: 0, mover };
        let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
        for word in text.split(['-', ',']).flat_map(|part| part.trim().split(' ')) {
            let size = word.parse().ok().filter(|&size| size <= LARGEST_HEAP);
            let size = size.ok_or_else(|| phrase!("not-a-heap", word, most = LARGEST_HEAP))?;
            *heaps.sizes.get_mut(heaps.len).ok_or_else(|| phrase!("too-many-heaps", most = MOST_HEAPS))? =
                size;
            heaps.len += 1;
        }
        Ok(heaps)
    }

    fn text(&self) -> String {
        self.sizes[..self.len].iter().map(u8::to_string).collect::<Vec<_>>().join("-")
    }
}

impl Game for Nim {
    type State = Heaps;
    type Move = Take;

    fn start(&self) -> Heaps {
        self.start
    }

    fn turn(&self, heaps: &Heaps) -> Turn {
        if heaps.sizes == [0; MOST_HEAPS] { Turn::Over } else { Turn::Seat(heaps.mover) }
    }

    fn moves(&self, heaps: &Heaps, moves: &mut Vec<Take>) {
        for (heap, size) in (0..).zip(heaps.sizes) {
            moves.extend((1..=size).map(|matches| Take { heap, matches }));
        }
    }

    fn play(&self, heaps: &mut Heaps, take: Take) {
        heaps.sizes[usize::from(take.heap)] -= take.matches;
        heaps.mover.0 ^= 1;
    }

    fn payoff(&self, heaps: &Heaps, seat: Seat) -> i32 {
        heaps::payoff(self.last_wins, heaps.mover, seat)
    }

    /// Neither the order of the heaps matters, nor who faces them.
    fn symmetric_key(&self, heaps: &Heaps) -> u64 {
        let mut sizes = heaps.sizes;
        sizes.sort_unstable();
        self.key(&Heaps { sizes, len: 0, mover: Seat(0) })
    }

    fn final_rule(&self, _: &Heaps) -> &'static str {
        "last-match"
    }
}

impl Notation for Nim {
    fn parse_position(&self, text: &str) -> Result<Heaps, ParseError> {
        heaps::split_seat(text).and_then(|(sizes, mover)| Heaps::parse(sizes, mover))
    }

    fn position_text(&self, heaps: &Heaps) -> String {
        format!("{} {}", heaps.text(), heaps.mover.0)
    }

    fn move_text(&self, _: &Heaps, take: Take) -> String {
        format!("{}:{}", take.heap + 1, take.matches)
    }

    fn next_seat(&self, heaps: &Heaps) -> Option<Seat> {
        Some(heaps.mover)
    }

    fn draw(&self, heaps: &Heaps, view: &Viewpoint<Take>) -> Diagram {
        let mut diagram = Diagram::default();
        if view.small {
            diagram.text(&heaps.text()).end_row();
        }
        for (heap, &size) in heaps.sizes[..heaps.len].iter().enumerate().filter(|_| !view.small) {
            heaps::draw(diagram.faint(&format!("{}:", heap + 1)), size.into());
        }
        diagram
    }

    fn messages(&self, language: Language) -> &'static str {
        messages_in!("src/small/messages/heaps", language)
    }
}

/// The guide for [`Nim`]. Its evaluation is Bouton's rule, which is exact.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct NimSum;

impl Guide<Nim> for NimSum {
    /// The levels that people's ratings in this game are measured against.
    fn ladder(&self) -> igrok::player::Ladder {
        igrok::player::Ladder::HORIZON
    }

    const PICKS_CPU: bool = false;

    /// The mover loses if the heaps add up to zero in binary with no carries. Where the last match loses,
    /// it is the other way round once no heap has more than one.
    fn evaluate(&mut self, nim: &Nim, heaps: &Heaps, _: &mut Vec<Take>) -> i32 {
        let is_reversed = !nim.last_wins && heaps.sizes.iter().all(|&size| size <= 1);
        if (heaps.sizes.iter().fold(0, |sum, size| sum ^ size) == 0) == is_reversed { 1_000 } else { -1_000 }
    }

    fn effort(&self, _: &Nim, heaps: &Heaps) -> Option<u64> {
        Some(heaps.sizes.iter().map(|&size| u64::from(size) + 1).product())
    }

    fn longest(&self, _: &Nim, heaps: &Heaps) -> Option<u32> {
        Some(heaps.sizes.iter().copied().map(u32::from).sum())
    }
}

impl Kit for Nim {
    const NAME: &'static str = "nim";
    const ABOUT: &'static str = "Nim: take any number of matches from one heap";
    const SETTINGS: &'static [&'static str] = &["heaps=1-3-5-7", "last=loses|wins"];
    const ENCODING: Option<Encoding<Self>> = Some(Encoding {
        actions: |game| game.start.len * game.largest(),
        action: |game, _, take| usize::from(take.heap) * game.largest() + usize::from(take.matches - 1),
        observe: |game, heaps, _| {
            Observation::planes(game.start.len, game.largest().max(1), |heap, place| {
                [f32::from(place < heaps.sizes[heap].into())]
            })
        },
    });
    const PAGE: &'static [(&'static str, &'static str)] = small_page!["nim.js"];

    type Guide = NimSum;

    fn from_spec(spec: &mut Spec) -> Result<Self, ParseError> {
        let start =
            spec.take("heaps").map(|text| Heaps::parse(&text, Seat(0)).map_err(|error| error.at("heaps")));
        Ok(Self {
            start: start.transpose()?.unwrap_or(Self::default().start),
            last_wins: heaps::take_last(spec)?,
        })
    }

    fn guide(&self, _: &mut Spec) -> Result<NimSum, ParseError> {
        Ok(NimSum)
    }

    fn spec(&self) -> Spec {
        let mut spec = Spec::new(Self::NAME);
        if *self != Self::default() {
            spec.set("heaps", &self.start.text());
            spec.set("last", if self.last_wins { "wins" } else { "loses" });
        }
        spec
    }
}
