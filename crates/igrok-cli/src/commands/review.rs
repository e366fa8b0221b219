//! `igrok review`

use std::path::PathBuf;

use igrok::explain::Messages;
use igrok::player::Limits;
use igrok::{Seat, phrase};
use igrok_app::workbench::reviews::NODES;
use igrok_games::Spec;
use igrok_games::record::{Note, Record};
use serde_json::json;

use super::replay::each_game;
use super::{Context, player_spec};
use crate::args::LimitArgs;
use crate::catalogue::{AnyPlayer, Board, Judge, Judged, Review, Setup};
use crate::console::{self, BOLD, plain, say, wrap};
use crate::failure::{At, Result};
use crate::{files, place, words};

#[derive(clap::Args)]
pub(super) struct Args {
    /// Records of games, in any format that `replay` reads; `-` is standard input
    file: PathBuf,
    /// The game, for records that do not name theirs [default: told from the moves]
    #[arg(long)]
    game: Option<String>,
    /// Write the games with marks, reasons and better lines
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Who judges [default limit: 100000 nodes a move]
    #[arg(long, default_value = "search")]
    player: String,
    #[command(flatten)]
    limits: LimitArgs,
}

pub(super) fn run(context: Context<'_>, args: &Args) -> Result<()> {
    let (spec, setup) = (player_spec(&args.player)?, args.limits.setup(|limits| limits.nodes = Some(NODES)));
    let (limits, bar) = (limits(args.limits, &spec, setup), console::progress_bar(0));
    if !bar.is_hidden() && args.file.is_file() {
        bar.set_length(files::records(&args.file)?.map(|record| record.moves.len() as u64).sum());
    }
    let mut table: Option<(String, AnyPlayer, Messages)> = None;
    let tally = files::with_records(context.catalogue, args.out.as_deref(), &[&args.file], |write| {
        each_game(context, &args.file, args.game.as_deref(), &mut |number, record, board, error| {
            let mut review = Review::default();
            if let Some(board) = board {
                let (_, player, messages) = match table.take().filter(|(game, ..)| *game == board.spec()) {
                    Some(kept) => table.insert(kept),
                    None => table.insert((
                        board.spec(),
                        board.player(&spec, setup)?,
                        context.console.messages(Some(board)),
                    )),
                };
                board.restart().seat(player, Seat(0), context.seed());
                let start = bar.position();
                let judge = &mut Judge { player, limits, signals: None, messages };
                review = board.review(judge, &mut |done| bar.set_position(start + done as u64))?;
                let moves = &review.moves;
                if spec.name() != "search"
                    && !moves.is_empty()
                    && moves.iter().all(|judged| judged.win.is_none())
                {
                    return Err(phrase!("gives-no-values")).at(place::player(&spec));
                }
                if error.is_none() {
                    write(&annotated(record, board, moves, messages))?;
                }
            }
            let (white, black, game) = (record.tag("White"), record.tag("Black"), board.map(Board::spec));
            let report = json!({
                "number": number, "game": game, "white": white, "black": black, "error": error.map(console::worded),
                "moves": review.moves, "worst": review.worst, "accuracy": review.accuracy, "story": review.story,
            });
            let shown = || {
                board.zip(table.as_ref()).map_or(String::new(), |(board, table)| {
                    for_people(number, record, board, &review, &table.2)
                })
            };
            bar.suspend(|| context.console.report(&report, shown))
        })
    });
    bar.finish_and_clear();
    tally?.finish(&args.file)
}

/// A closer look multiplies the limits, so they have to be in the request.
pub(super) fn limits(args: LimitArgs, judge: &Spec, setup: Setup) -> Limits {
    if args.limits() == Limits::default() && !judge.has_settings() { setup.fallback } else { args.limits() }
}

fn mark(judged: &Judged) -> &'static str {
    match judged.verdict {
        "inaccuracy" => "?!",
        "mistake" => "?",
        "blunder" => "??",
        _ => "",
    }
}

/// The record with the mover's chances after each move, and each fault's mark, reasons and better line.
pub(crate) fn annotated(record: &Record, board: &dyn Board, moves: &[Judged], messages: &Messages) -> Record {
    let mut record = record.clone();
    if record.tag("Annotator") == Some("igrok") {
        for (ply, written) in record.moves.iter_mut().enumerate() {
            let judged = moves.binary_search_by_key(&ply, |judged| judged.ply).map(|place| &moves[place]);
            remove_review(&mut written.notes, judged.is_ok_and(|judged| judged.is_about_short_win));
        }
    }
    let mut record = board.exported(&record);
    record.set_tag("Annotator", "igrok");
    for judged in moves {
        let notes = &mut record.moves[judged.ply].notes;
        let Some(win) = judged.win else { continue };
        if judged.is_fault() {
            set_marks_aside(notes);
        }
        let end = end_of_comments(notes);
        let better = Note::Variation(judged.better.numbered.clone());
        if judged.is_fault() {
            let reasons =
                judged.reasons.iter().map(|reason| reason.text.as_str()).collect::<Vec<_>>().join(" ");
            notes.splice(
                end..end,
                [Note::Comment(format!("{} {reasons}", heading(judged, messages))), better],
            );
            notes.insert(0, Note::Mark(mark(judged).to_owned()));
        } else if judged.is_about_short_win {
            notes.splice(
                end..end,
                [Note::Comment(format!("{} {}", percent(win), judged.reasons[0].text)), better],
            );
        } else {
            notes.insert(end, Note::Comment(percent(win)));
        }
    }
    record
}

/// Where a move's comments end. One that came after a variation would be about the next move.
fn end_of_comments(notes: &[Note]) -> usize {
    notes.iter().position(|note| matches!(note, Note::Variation(_))).unwrap_or(notes.len())
}

/// The signs that judge a move, in the order of their NAGs.
const SIGNS: [&str; 6] = ["!", "?", "!!", "??", "!?", "?!"];

fn sign(note: &Note) -> Option<&'static str> {
    let Note::Mark(mark) = note else { return None };
    (1..).zip(SIGNS).find(|(nag, sign)| mark == sign || *mark == format!("${nag}")).map(|(_, sign)| sign)
}

/// A move is judged once, so the record's own signs become comments, just before the review's.
fn set_marks_aside(notes: &mut Vec<Note>) {
    let signs: Vec<_> = notes.iter().filter_map(sign).map(|sign| Note::Comment(sign.to_owned())).collect();
    notes.retain(|note| sign(note).is_none());
    let end = end_of_comments(notes);
    notes.splice(end..end, signs);
}

/// Takes out the one remark that an earlier review wrote after a move, and puts back the signs that it set aside.
fn remove_review(notes: &mut Vec<Note>, is_about_short_win: bool) {
    let is_chance = |text: &str| text.strip_suffix('%').is_some_and(|win| win.parse::<u8>().is_ok());
    let is_bare = |note: &Note| matches!(note, Note::Comment(text) if is_chance(text));
    let before_variation = |fits: &dyn Fn(&str) -> bool| {
        notes
            .windows(2)
            .position(|pair| matches!(pair, [Note::Comment(text), Note::Variation(_)] if fits(text)))
    };
    // A clock or an arrow, as in `[%clk 0:01:00]`, has no number before its sign.
    let chances =
        |text: &str| text.split([' ', ',', '.', ':', ';', '(', ')']).filter(|&word| is_chance(word)).count();
    let leads = |text: &str| text.split(' ').next().is_some_and(is_chance);
    let is_marked = notes.first().and_then(sign).is_some_and(|sign| sign.starts_with('?'));
    let fault = before_variation(&|text| is_marked && !leads(text) && chances(text) > 1);
    // People write such comments too, so one is taken for ours only where there is a short win to tell of.
    let missed_win = before_variation(&|text| is_about_short_win && leads(text));

    if let Some(place) = end_of_comments(notes).checked_sub(1).filter(|&place| is_bare(&notes[place])) {
        notes.remove(place);
    } else if let Some(place) = fault {
        notes.drain(place..place + 2);
        for note in notes[..place].iter_mut().rev() {
            match note {
                Note::Comment(text) if SIGNS.contains(&text.as_str()) => {
                    *note = Note::Mark(std::mem::take(text))
                }
                _ => break,
            }
        }
        notes.remove(0);
        // Signs come before comments.
        notes.sort_by_key(|note| sign(note).is_none());
    } else if let Some(place) = missed_win {
        notes.drain(place..place + 2);
    } else if let Some(place) = notes.iter().rposition(is_bare) {
        notes.remove(place);
    }
}

fn percent(win: f64) -> String {
    format!("{:.0}%", 100.0 * win)
}

fn heading(judged: &Judged, messages: &Messages) -> String {
    let verdict = say(messages, &format!("verdict-{}", judged.verdict), &[]);
    let [before, after] = [judged.better.win, judged.win].map(|win| win.map_or("?".to_owned(), percent));
    let id = match judged.win {
        None => "review-no-value",
        Some(_) if judged.best == judged.text => "review-best",
        Some(_) if judged.is_fault() => "review-fault",
        Some(_) if judged.is_about_short_win => "review-slower",
        Some(_) => "review-good",
    };
    say(
        messages,
        id,
        &[("verdict", &verdict), ("before", &before), ("after", &after), ("best", &judged.better.name)],
    )
}

/// A judged move, with its reasons.
pub(super) fn explained(judged: &Judged, messages: &Messages) -> String {
    let mut lines =
        vec![format!("{BOLD}{}{}{BOLD:#}  {}", judged.numbered, mark(judged), heading(judged, messages))];
    lines.extend(judged.reasons.iter().map(|reason| wrap("  ", reason.text.split(' '))));
    lines.join("\n")
}

fn for_people(
    number: usize,
    record: &Record,
    board: &dyn Board,
    review: &Review,
    messages: &Messages,
) -> String {
    /// The most moves that the curve has a bar for.
    const BARS: usize = 72;
    let (teams, names) = (board.teams(), board.seat_tags().map(|tag| plain(record.tag(tag).unwrap_or("?"))));
    let moves = &review.moves;
    let side = |judged: &Judged| teams[usize::from(judged.seat)].0;
    let team_name = |team: u8| {
        let seats = (0..).map(Seat).zip(&teams).filter(|(_, own)| own.0 == team);
        seats.map(|(seat, _)| messages.seat(seat)).collect::<Vec<_>>().join(" + ")
    };
    let mut lines = vec![format!("{BOLD}{number}. {} – {}{BOLD:#}  {}", names[0], names[1], board.spec())];
    lines.extend((!review.story.is_empty()).then(|| wrap("", review.story.split(' ')) + "\n"));
    let chances: Vec<f64> = moves
        .iter()
        .filter_map(|judged| judged.win.map(|win| if side(judged) == 0 { win } else { 1.0 - win }))
        .collect();
    let curve: String =
        chances.iter().step_by(chances.len().div_ceil(BARS).max(1)).map(|&win| words::bar(win)).collect();
    lines.push(format!("{}\n  {curve}", say(messages, "review-curve", &[("seat", &team_name(0))])));
    for team in [0, 1] {
        let count =
            |verdict| moves.iter().filter(|judged| side(judged) == team && judged.verdict == verdict).count();
        let [inaccuracies, mistakes, blunders] = ["inaccuracy", "mistake", "blunder"].map(count);
        let own = review.accuracy.iter().zip(&teams).filter(|(_, own)| own.0 == team);
        let accuracy = own.map(|(accuracy, _)| format!("{accuracy:.0}%")).collect::<Vec<_>>().join(" + ");
        let seat = team_name(team);
        lines.push(say(
            messages,
            "review-count",
            &[
                ("seat", &seat),
                ("accuracy", &accuracy),
                ("inaccuracies", &inaccuracies),
                ("mistakes", &mistakes),
                ("blunders", &blunders),
            ],
        ));
    }
    for judged in review.moments() {
        // With partners, a move's number does not say whose it is.
        let who = if teams.len() > 2 { messages.seat(Seat(judged.seat)) + ": " } else { String::new() };
        lines.push(format!("\n{who}{}", explained(judged, messages)));
    }
    lines.join("\n") + "\n"
}
