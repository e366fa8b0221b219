//! Motifs: the ideas that players have names for, and how a game points them out.

use std::fmt::Display;

use super::Figure;
use crate::Game;

/// A game's detectors of motifs. They only look: the [`Coach`](super::Coach) searches, checks that a line gains
/// something, chooses among the motifs and words them. `()` finds none.
///
/// ```
/// use igrok::explain::{Figure, Motif, Motifs, Variation};
/// use igrok::Game;
///
/// /// For a game whose moves are the numbers of pits.
/// struct Sowing;
///
/// impl<G: Game<Move = u8>> Motifs<G> for Sowing {
///     // The game's messages have `does-extra-turn = earns another turn from pit { $pit }`.
///     fn effects(&self, line: Variation<'_, G>) -> Vec<Motif> {
///         let (pit, turn) = (line.moves[0], |ply: usize| line.game.turn(&line.states[ply]));
///         let again = Motif::new("extra-turn", 100).with("pit", Figure::number(pit)).place(pit);
///         if turn(0) == turn(1) { vec![again] } else { Vec::new() }
///     }
/// }
/// ```
#[allow(unused_variables)]
pub trait Motifs<G: Game> {
    /// How the side that starts the line gets what it gets. The line ends the game, or stops where a lasting gain of
    /// [material](crate::Guide::material) has been made.
    fn tactics(&self, line: Variation<'_, G>) -> Vec<Motif> {
        Vec::new()
    }

    /// What the line's first move does on the board.
    fn effects(&self, line: Variation<'_, G>) -> Vec<Motif> {
        Vec::new()
    }

    /// What the first move of `played` spoils, beside that of a better line from the same position.
    fn drawbacks(&self, played: Variation<'_, G>, better: Variation<'_, G>) -> Vec<Motif> {
        Vec::new()
    }

    /// What players call the threat of a tactic.
    fn threat_of(&self, tactic: &'static str) -> &'static str {
        "threat"
    }

    /// Whether sound opening theory reaches this position. A move between two such positions is never marked.
    fn is_theory(&self, game: &G, state: &G::State) -> bool {
        false
    }
}

impl<G: Game> Motifs<G> for () {}

/// A line of at least one move, with its positions.
#[non_exhaustive]
pub struct Variation<'a, G: Game> {
    /// The rules.
    pub game: &'a G,
    /// The position before each move, and the one after the last.
    pub states: &'a [G::State],
    /// The moves.
    pub moves: &'a [G::Move],
    /// The move that led to the first position, and the position before it, if they are known.
    pub previous: Option<(&'a G::State, G::Move)>,
}

impl<G: Game> Clone for Variation<'_, G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Game> Copy for Variation<'_, G> {}

/// What to draw on the board, in the game's names for its places.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Marks {
    /// The squares, pits or points to light up. The first is the one that the motif is about.
    pub places: Vec<String>,
    /// From where to where.
    pub arrows: Vec<(String, String)>,
}

/// An idea that one move of a line shows.
///
/// Its message is `does-NAME`: what the move does, with no subject, as in "forks the king and the rook on a8". The
/// library builds sentences round that. A game may word one of them itself, as `allows-NAME`, `missed-NAME`,
/// `threatens-NAME` or `stops-NAME`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Motif {
    /// Its name for programs, such as `fork`.
    pub name: &'static str,
    /// What to draw.
    pub marks: Marks,
    /// The place in the line of the move that does it.
    pub ply: usize,
    pub(super) worth: i32,
    pub(super) phrase: &'static str,
    pub(super) figures: Vec<(&'static str, Figure)>,
    /// How many plies show it, if the detector says.
    pub(super) plies: Option<usize>,
    /// The message that leads from the reason's move to that of `ply`, if they differ.
    pub(super) link: Option<&'static str>,
    pub(super) is_defensive: bool,
}

impl Motif {
    /// A motif of the line's first move. `worth` is roughly what is at stake, in hundredths of the game's unit, and
    /// decides what is said first.
    pub fn new(name: &'static str, worth: i32) -> Self {
        let marks = Marks::default();
        Self {
            name,
            marks,
            ply: 0,
            worth,
            phrase: name,
            figures: Vec::new(),
            plies: None,
            link: None,
            is_defensive: false,
        }
    }

    /// The same, worded by the message `does-PHRASE`.
    pub fn worded(self, phrase: &'static str) -> Self {
        Self { phrase, ..self }
    }

    /// The same, with a value for its message.
    pub fn with(mut self, name: &'static str, figure: Figure) -> Self {
        self.figures.push((name, figure));
        self
    }

    /// The same, done by a later move of the line.
    pub fn at(self, ply: usize) -> Self {
        Self { ply, link: (ply > 0).then_some("later"), ..self }
    }

    /// The same, shown by so many plies. By default a tactic takes its whole line, and any other motif one move.
    pub fn shown_in(self, plies: usize) -> Self {
        Self { plies: Some(plies), ..self }
    }

    /// The same, as a defence. A move is never blamed for allowing one, and only one is said of it.
    pub fn defensive(self) -> Self {
        Self { is_defensive: true, ..self }
    }

    /// Whether it is a [defence](Self::defensive).
    #[doc(hidden)]
    pub fn is_defensive(&self) -> bool {
        self.is_defensive
    }

    /// The same, with a place lit up.
    pub fn place(mut self, place: impl Display) -> Self {
        let place = place.to_string();
        if !self.marks.places.contains(&place) {
            self.marks.places.push(place);
        }
        self
    }

    /// The same, with several places lit up.
    pub fn places(self, places: impl IntoIterator<Item: Display>) -> Self {
        places.into_iter().fold(self, Self::place)
    }

    /// The same, with an arrow.
    pub fn arrow(mut self, from: impl Display, to: impl Display) -> Self {
        self.marks.arrows.push((from.to_string(), to.to_string()));
        self
    }

    /// The same as a threat that is made or met, in a line that starts so many plies earlier.
    pub(super) fn threatened(self, link: &'static str, plies: usize) -> Self {
        let shown = if self.plies.is_some() { 0 } else { plies + 1 };
        Self { link: Some(link), ply: plies, plies: Some(shown), ..self }
    }

    /// The same, in a line that starts so many plies earlier.
    pub(super) fn after(self, plies: usize) -> Self {
        Self {
            ply: self.ply + plies,
            plies: self.plies.map(|own| if own == 0 { 0 } else { own + plies }),
            ..self
        }
    }
}
