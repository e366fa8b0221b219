//! `igrok beliefs`

use std::any::Any;

use igrok::explain::Messages;
use igrok::{Game, History, Phrase, Seat, ToPhrase, phrase};
use igrok_games::Spec;
use igrok_games::domino::{Accuracy, Beliefs, Domino, Position, Tile};
use serde_json::{Value, json};

use super::{Context, player_spec};
use crate::args::{GameArgs, SeatName};
use crate::catalogue::Board;
use crate::console::{say, table};
use crate::failure::{At, Result};
use crate::place;
use crate::session::no_such_seat;

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    game: GameArgs,
    /// Whose beliefs: search, classic, or random for what the counts and the passes alone show
    #[arg(long, default_value = "search")]
    player: String,
    /// The seat that looks [default: the seat to move, or else the first whose hand is known]
    #[arg(long = "as", value_name = "SEAT", value_parser = crate::args::seat)]
    seat: Option<SeatName>,
    /// Look back to the time after so many of the hand's moves [default: now, or just before the hand ended]
    #[arg(long, value_name = "N")]
    after: Option<usize>,
    /// Compare the beliefs with the truth, which the position must give
    #[arg(long)]
    compare: bool,
    /// Compare your own guesses too: some tiles for each seat, as in ?/01,33/55/?
    #[arg(long, value_name = "HANDS")]
    guess: Option<String>,
}

/// Some beliefs, and how they compare with the truth.
struct Comparison {
    truth: Position,
    guesses: Vec<(Tile, Seat)>,
    /// For the player, for plain counting and for any guesses: the name in JSON, the name for people, and the score.
    scores: Vec<(&'static str, String, Accuracy)>,
}

/// The game behind a board, for a command that only dominoes has.
pub(super) fn dominoes(board: &dyn Board) -> Result<&History<Domino>> {
    (board as &dyn Any).downcast_ref().ok_or_else(|| phrase!("only-domino")).at(place::game(board.name()))
}

pub(super) fn run(context: Context<'_>, args: &Args) -> Result<()> {
    let board = &*args.game.board(context.catalogue)?;
    let (history, messages) = (dominoes(board)?, &context.console.messages(Some(board)));
    let (truth, then) = (*history.state(), rewound(history, args.after)?);
    // Going out shows a hand too, but a seat that still has known tiles is more likely the asker's own.
    let mut known: Vec<Seat> = then.turn().seat().into_iter().chain((0..4).map(Seat)).collect();
    known.retain(|&seat| truth.hand(seat).len() == truth.count(seat));
    known.sort_by_key(|&seat| truth.count(seat) == 0 && history.game().has_unknowns(&truth));
    let seat = args.seat.map(|seat| seat.at(history)).or(known.first().copied());
    if seat.is_some_and(|seat| seat.0 > 3) {
        return Err(no_such_seat(board)).at("--as");
    }
    let seat = seat.ok_or_else(|| phrase!("no-hand-known")).at("--position")?;
    let of = |player: Spec| Beliefs::new(&then, seat, player, context.seed());
    let beliefs = of(player_spec(&args.player)?).at(phrase!("beliefs-of", player = args.player))?;

    let mut comparison = None;
    if args.compare || args.guess.is_some() {
        let guesses = args.guess.as_deref().map(|text| guesses(text, &beliefs).at("--guess")).transpose()?;
        let counted = of(Spec::new("random"))?;
        let guessed = guesses.as_ref().map(|guesses| counted.with_guesses(guesses));
        let mut rivals = vec![("player", args.player.clone(), &beliefs)];
        rivals.push(("counting", say(messages, "beliefs-counting", &[]), &counted));
        rivals
            .extend(guessed.as_ref().map(|guessed| ("guess", say(messages, "beliefs-person", &[]), guessed)));
        let scores = rivals.into_iter().map(|(key, name, own)| Some((key, name, own.accuracy(&truth)?)));
        let scores =
            scores.collect::<Option<_>>().ok_or_else(|| phrase!("needs-all-hands")).at("--position")?;
        comparison = Some(Comparison { truth, guesses: guesses.unwrap_or_default(), scores });
    }

    let moves = then.state().moves().len();
    let mut report =
        json!({ "seat": seat.0, "after": moves, "tiles": by_tile(&beliefs, |_, chances| json!(chances)) });
    if let Some(comparison) = &comparison {
        report["truth"] = by_tile(&beliefs, |tile, _| json!(truth.holder(tile).map(|seat| seat.0)));
        for (key, _, Accuracy { right, error, .. }) in &comparison.scores {
            report["accuracy"][key] = json!({ "right": right, "brier": error });
        }
    }
    context.console.report(&report, || {
        let heading = say(messages, "beliefs-heading", &[("seat", &messages.seat(seat)), ("moves", &moves)]);
        format!("{heading}\n\n{}", for_people(&beliefs, seat, comparison.as_ref(), messages))
    })
}

/// The game at the time asked about, with its earlier hands.
fn rewound(history: &History<Domino>, after: Option<usize>) -> Result<History<Domino>> {
    let (now, mut then) = (history.state(), history.clone());
    let last = now.moves().len() - usize::from(now.is_hand_over());
    now.after(0).ok_or_else(|| phrase!("no-hand-dealt")).at("--position")?;
    let moves = after.unwrap_or(last);
    let position = now.after(moves).ok_or_else(|| phrase!("after-too-late", last)).at("--after")?;
    while (then.state().is_hand_over() || then.state().moves().len() > moves) && then.undo().is_some() {}
    // The position's own text may have had the later moves, or the hands may have been shown only since.
    Ok(if *then.state() == position { then } else { History::from_state(history.game().clone(), position) })
}

fn guesses(text: &str, beliefs: &Beliefs) -> Result<Vec<(Tile, Seat)>, Phrase> {
    let hands: Vec<&str> = text.trim().split('/').collect();
    if hands.len() != 4 {
        return Err(phrase!("needs-four-lists"));
    }
    let mut guesses: Vec<(Tile, Seat)> = Vec::new();
    for (hand, seat) in hands.into_iter().zip((0..).map(Seat)) {
        for word in hand.split(',').map(str::trim).filter(|word| !matches!(*word, "" | "?" | "-")) {
            let tile = word.parse::<Tile>().map_err(|error| error.to_phrase())?;
            if guesses.iter().any(|guess| guess.0 == tile) {
                return Err(phrase!("tile-twice", tile = tile.to_string()));
            } else if beliefs.tiles.iter().all(|unseen| unseen.0 != tile) {
                return Err(phrase!("tile-not-hidden", tile = tile.to_string()));
            }
            guesses.push((tile, seat));
        }
    }
    Ok(guesses)
}

fn by_tile(beliefs: &Beliefs, value: impl Fn(Tile, [f64; 4]) -> Value) -> Value {
    beliefs.tiles.iter().map(|&(tile, chances)| (tile.to_string(), value(tile, chances))).collect()
}

fn for_people(beliefs: &Beliefs, own: Seat, comparison: Option<&Comparison>, messages: &Messages) -> String {
    let others = || (0..4).map(Seat).filter(|&seat| seat != own);
    let word = |id| say(messages, id, &[]);
    let mut rows =
        vec![[word("beliefs-tile")].into_iter().chain(others().map(|seat| messages.seat(seat))).collect()];
    for (tile, chances) in &beliefs.tiles {
        let percent = |seat: Seat| match chances[usize::from(seat.0)] {
            0.0 => "·".to_owned(),
            chance => format!("{:.0}%", 100.0 * chance),
        };
        rows.push([tile.to_string()].into_iter().chain(others().map(percent)).collect::<Vec<_>>());
    }
    let Some(Comparison { truth, guesses, scores }) = comparison else { return table("lrrr", &rows) };

    let mut add_column = |heading, seat: &dyn Fn(Tile) -> Option<Seat>| {
        let cells = beliefs
            .tiles
            .iter()
            .map(|&(tile, _)| seat(tile).map_or(String::new(), |seat| seat.0.to_string()));
        rows.iter_mut().zip([word(heading)].into_iter().chain(cells)).for_each(|(row, cell)| row.push(cell));
    };
    add_column("beliefs-truth", &|tile| truth.holder(tile));
    if !guesses.is_empty() {
        add_column("beliefs-guess", &|tile| {
            guesses.iter().find(|guess| guess.0 == tile).map(|guess| guess.1)
        });
    }
    let mut lines = vec![table("lrrrrr", &rows), String::new()];
    for (_, who, accuracy) in scores {
        let (right, error) = (format!("{:.1}", accuracy.right), format!("{:.3}", accuracy.error));
        let tiles = beliefs.tiles.len();
        lines.push(say(
            messages,
            "beliefs-accuracy",
            &[("who", who), ("right", &right), ("tiles", &tiles), ("error", &error)],
        ));
    }
    if !guesses.is_empty() {
        let right = guesses.iter().filter(|&&(tile, seat)| truth.holder(tile) == Some(seat)).count();
        lines.push(say(messages, "beliefs-guessed", &[("named", &guesses.len()), ("right", &right)]));
    }
    lines.join("\n")
}
