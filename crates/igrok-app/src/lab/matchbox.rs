//! A matchbox machine's whole schooling, from a list of lessons. The same list always makes the same machine.

use igrok::arena::Conditions;
use igrok::player::{NoChoice, Signals};
use igrok::{Outcome, Rng, Seat, Turn, phrase};
use igrok_games::Spec;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::catalogue::{AnyPlayer, Ask, Board, Draw, MachineView, Setup};
use crate::failure::{At, Failure, Result, field};
use crate::host::Sealed;

const MOST_GAMES: u64 = 5_000;
/// A game with many positions fills memory with boxes and learns nothing, so the plies times the moves at the
/// start are limited too.
const MOST_BEADS: usize = 500_000;
const LONGEST_GAME: usize = 2_000;
const LISTED_BOXES: usize = 400;

pub struct Course {
    pub machine: Spec,
    pub seat: Seat,
    /// For the lessons that name none.
    pub opponent: Opponent,
    pub lessons: Vec<Lesson>,
    pub seed: u64,
}

/// A sparring partner.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Opponent {
    Random,
    Oneply,
    Search,
}

impl Opponent {
    pub const ALL: [(&str, Self); 3] =
        [("random", Self::Random), ("oneply", Self::Oneply), ("search", Self::Search)];
}

#[derive(Deserialize)]
#[serde(
    untagged,
    expecting = "a lesson is a number of games, `games` with their `opponent`, or a list of your moves"
)]
pub enum Lesson {
    /// So many games against the opponent.
    Games(u32),
    /// One game against a person, who made these moves. If it does not end, it teaches nothing.
    Moves(Vec<String>),
    /// So many games against another opponent. A machine's past then stays the same when it changes partners.
    Sparring { games: u32, opponent: Opponent },
}

impl Lesson {
    fn games(&self) -> u64 {
        match *self {
            Self::Games(games) | Self::Sparring { games, .. } => games.into(),
            Self::Moves(_) => 1,
        }
    }
}

/// What the machine has learnt, and the board of the last game against a person.
pub fn give(start: &dyn Board, course: &Course, signals: &Signals) -> Result<(Value, Box<dyn Board>)> {
    let total = course.lessons.iter().map(Lesson::games).sum::<u64>();
    if total > MOST_GAMES {
        return Err(phrase!("too-many-lessons", most = MOST_GAMES)).at(field("lessons"));
    }
    if start.teams().len() != 2 || start.match_rules().0 > LONGEST_GAME {
        return Err(phrase!("needs-short-game")).at(start.name());
    }
    let most_plies = MOST_BEADS / start.moves().len().max(10);
    let mut setup = Setup::new(&Sealed);
    (setup.options.hash, setup.fallback.nodes) = (1, Some(10_000));
    let (mut machine, mut opponents) = (start.player(&course.machine, setup)?, [None, None, None]);
    let (mut index, mut plies, mut last, mut forfeit) = (0, 0, start.fork(), None);
    for (lesson, number) in course.lessons.iter().zip(1..) {
        for _ in (0..lesson.games()).take_while(|_| !signals.is_stopped()) {
            let rng = &mut Rng::stream(course.seed, index);
            if index + 1 == total {
                start.watch_boxes(&mut machine);
            }
            if let Lesson::Moves(moves) = lesson {
                last = start.fork();
                forfeit = with_person(&mut *last, &mut machine, course.seat, moves, rng)
                    .at(phrase!("lesson", number))?;
                plies += last.plies();
            } else {
                let kind =
                    if let &Lesson::Sparring { opponent, .. } = lesson { opponent } else { course.opponent };
                let opponent = match &mut opponents[kind as usize] {
                    Some(opponent) => opponent,
                    unmade => unmade.insert(start.player(&Spec::new(Opponent::ALL[kind as usize].0), setup)?),
                };
                let mut players = vec![&mut machine, opponent];
                players.rotate_left(course.seat.0.into());
                plies += start.play_out(index, players, &Conditions::default(), rng).board.plies();
            }
            if plies > most_plies {
                return Err(phrase!("lessons-too-long", most = most_plies)).at(field("lessons"));
            }
            index += 1;
        }
    }
    let view = start.boxes(&mut machine).ok_or_else(|| phrase!("own-matchbox")).at(start.name())?;
    let listed = view
        .boxes
        .iter()
        .take(LISTED_BOXES)
        .map(|(board, beads)| json!({ "diagram": board, "beads": beads }));
    let mut report = report(&view, index);
    report["contents"] = listed.collect();
    report["turns"] = view.draws.iter().map(|draw| drawn(&view, draw)).collect();
    report["forfeit"] = forfeit.into();
    Ok((report, last))
}

/// A turn of the last game, with its box as it is now.
fn drawn(view: &MachineView, Draw { matchbox, drawn, before }: &Draw) -> Value {
    let ((diagram, beads), (bead, played)) = (&view.boxes[*matchbox], drawn.clone().unzip());
    json!({ "box": matchbox, "diagram": diagram, "beads": beads, "before": before, "bead": bead, "move": played })
}

/// Plays as far as the person's moves go. Returns the rule by which the machine gave up, if it did.
fn with_person(
    board: &mut dyn Board,
    machine: &mut AnyPlayer,
    seat: Seat,
    moves: &[String],
    rng: &mut Rng,
) -> Result<Option<&'static str>> {
    let mut moves = moves.iter();
    board.seat(machine, seat, rng.bits());
    loop {
        if let Some(ending) = board.ending() {
            board.finish(machine, ending.outcome);
            return Ok(None);
        }
        match board.turn() {
            Turn::Seat(own) if own == seat => match board.ask(machine, Ask::default()) {
                Err(Failure::NoChoice(loss @ (NoChoice::Resigns | NoChoice::Illegal))) => {
                    board.finish(machine, Outcome::Win(board.teams()[usize::from(seat.0)].other()));
                    return Ok(Some(if loss == NoChoice::Resigns { "resignation" } else { "illegal-move" }));
                }
                advice => board.play(&advice?.chosen.first)?,
            },
            Turn::Seat(_) => match moves.next() {
                Some(text) => board.play(text).at(format_args!("`{text}`"))?,
                None => return Ok(None),
            },
            _ => _ = board.play_random(rng),
        }
        board.show(machine, seat, board.plies() - 1);
    }
}

/// What a machine has learnt, after `played` more games.
pub fn report(machine: &MachineView, played: u64) -> serde_json::Value {
    json!({
        "games": machine.results.len(),
        "played": played,
        "wins": machine.count(1),
        "draws": machine.count(0),
        "losses": machine.count(-1),
        "boxes": machine.boxes.len(),
        "beads": machine.beads(),
        "curve": machine.curve(),
    })
}
