//! Self-play data: a line of text for each game, each with its own checksum, so that a file can be appended
//! to, cut short or joined to another without harm to the games in it.

use super::header::{Header, checksum};
use crate::arena::Played;
use crate::score::ESTIMATE;
use crate::{Game, Guide, History, Notation, Outcome, ParseError, Score, Seat, Step, phrase};

const HEADER: Header = Header { magic: "igrok-selfplay", version: 1, what: "self-play data" };

/// A self-play game to learn from.
#[doc(alias = "self-play game")]
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Lesson<G: Game> {
    /// The game's number in its run.
    pub index: u64,
    /// The moves.
    pub history: History<G>,
    /// For each step, the mover's score, where it searched.
    pub scores: Vec<Option<Score>>,
    /// The result.
    pub outcome: Outcome,
}

impl<G: Game> Lesson<G> {
    /// The lesson of game number `index`.
    pub fn new(index: u64, played: Played<G>) -> Self {
        let scores = played.thoughts.iter().map(|thought| thought.map(|thought| thought.score)).collect();
        Self { index, history: played.history, scores, outcome: played.ending.outcome }
    }

    /// The positions that an evaluation should get right by itself, with their movers and scores: those with no
    /// threat, no noisy best move and no decided score.
    pub(super) fn quiet_positions(
        &self,
        guide: &impl Guide<G>,
    ) -> impl Iterator<Item = (&G::State, Seat, Score)> {
        let (history, game) = (&self.history, self.history.game());
        history.states().iter().zip(history.steps()).zip(&self.scores).filter_map(
            move |((state, &step), &score)| {
                let (Step::Move(mv), seat, score) = (step, game.turn(state).seat()?, score?) else {
                    return None;
                };
                Self::is_quiet(guide, game, state, mv, score).then_some((state, seat, score))
            },
        )
    }

    pub(super) fn is_quiet(
        guide: &impl Guide<G>,
        game: &G,
        state: &G::State,
        mv: G::Move,
        score: Score,
    ) -> bool {
        !guide.is_threatened(game, state) && !guide.is_noisy(game, state, mv) && score.0.abs() < ESTIMATE
    }
}

impl<G: Notation> Lesson<G> {
    /// The game as a line of a data file, without the line's end.
    pub fn to_line(&self) -> String {
        let scored = |(text, score): (String, &Option<Score>)| match score {
            Some(score) => format!("{text}@{}", score.0),
            None => format!("{text}@"),
        };
        let moves: Vec<String> = self.history.texts(0).into_iter().zip(&self.scores).map(scored).collect();
        let start = self.history.game().position_text(&self.history.states()[0]);
        let body = format!("{}\t{}\t{start}\t{}", self.index, self.outcome, moves.join(" "));
        format!("{}\t{body}", checksum(body.split_whitespace()))
    }

    /// Replays a line that [`DataLine::read`] found to be a game.
    pub fn parse(game: &G, line: &str) -> Result<Self, ParseError> {
        let mut fields = line.trim().split('\t').skip(1);
        let mut field = || fields.next().unwrap_or_default().trim();
        let index = field().parse().map_err(|_| phrase!("game-without-number"))?;
        let outcome = Outcome::parse(field()).ok_or_else(|| phrase!("game-without-result"))?;
        let mut history = History::from_state(game.clone(), game.parse_position(field())?);
        let mut scores = Vec::new();
        for word in field().split_whitespace() {
            let (text, score) = word.rsplit_once('@').unwrap_or((word, ""));
            history.play_text(text).map_err(|error| error.within(phrase!("at-move", text)))?;
            scores.push(score.parse::<i16>().ok().map(|score| Score(score.into())));
        }
        Ok(Self { index, history, scores, outcome })
    }
}

/// What a line of a self-play file is.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DataLine {
    /// A header, with the recipe of the games that follow: the settings that decide how they go.
    Header(String),
    /// The whole game with this number.
    Game(u64),
    /// A line whose checksum is wrong, such as a game that was being written when its job was killed.
    Damaged,
}

impl DataLine {
    /// The line that starts a file of the named game's data.
    pub fn header(game: &str, recipe: &str) -> String {
        HEADER.write(game, &format!("{} {recipe}", checksum(recipe.split_whitespace())))
    }

    /// Sorts a line of the named game's data. A file's `first` line must be a header.
    pub fn read(game: &str, line: &str, first: bool) -> Result<Self, ParseError> {
        let is_header = first || line.trim_start_matches('\u{feff}').starts_with(HEADER.magic);
        let checked = if is_header { &HEADER.read(line, game)? } else { line };
        let mut words = checked.split_whitespace();
        Ok(match words.next() {
            stated if stated != Some(&checksum(words.clone())) => Self::Damaged,
            _ if is_header => Self::Header(words.collect::<Vec<_>>().join(" ")),
            _ => words.next().and_then(|index| index.parse().ok()).map_or(Self::Damaged, Self::Game),
        })
    }
}
