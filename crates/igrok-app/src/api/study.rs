//! Routes about a position or a record that the caller supplies.

use base64::prelude::{BASE64_STANDARD, Engine};
use igrok::explain::{Language, Messages};
use igrok::player::Limits;
use igrok::{Outcome, ParseError, Seat, phrase};
use igrok_games::record::{Node, Note, Reader, Record};
use igrok_games::{Lines, Spec};
use serde_json::{Value, json};

use super::call::{Call, Fields};
use super::{allowed, view};
use crate::catalogue::{Advice, Ask, Board, Catalogue, Judge, LineView};
use crate::failure::{At, Result, field};
use crate::workbench::reviews;

pub(super) fn moves(call: &Call<'_>) -> Result<Value> {
    let board = &*call.read(|fields| call.board(fields))?;
    Ok(json!(view::View::of(board, &call.messages(board))))
}

/// A record, whole and in the parts that a caller needs to write its own variations between.
pub(super) fn record(call: &Call<'_>) -> Result<Value> {
    let record = call.read(|fields| {
        let board = call.board(fields)?;
        let mut record = board.record();
        let players = fields.take::<[Option<String>; 2]>("players")?.unwrap_or_default();
        for (tag, name) in board.seat_tags().into_iter().zip(players) {
            name.inspect(|name| record.set_tag(tag, name));
        }
        let stated = fields
            .take::<String>("result")?
            .map(|text| Outcome::parse(&text).ok_or_else(|| phrase!("not-a-result")));
        record.set_result(record.result.or(stated.transpose().at(field("result"))?));
        Ok(record)
    })?;
    let text = record.to_string();
    Ok(json!({ "tags": text.split("\n\n").next(), "result": record.tag("Result"), "text": text }))
}

/// A file's content: its `bytes` in Base64, whose encoding is for the reader to find, or else its `text`.
pub(super) fn content(fields: &mut Fields) -> Result<Vec<u8>> {
    match fields.take::<String>("bytes")? {
        Some(bytes) => BASE64_STANDARD.decode(bytes).map_err(|_| phrase!("not-base64")).at(field("bytes")),
        None => Ok(fields.need::<String>("text")?.into_bytes()),
    }
}

/// A file's text, read as every command reads it.
pub(super) fn decode(call: &Call<'_>) -> Result<Value> {
    let (bytes, mut text) = (call.read(content)?, String::new());
    for (line, number) in Lines::new(&bytes[..]).at(field("bytes"))?.zip(1..) {
        text += &line.at(phrase!("line", number))?;
        text.push('\n');
    }
    Ok(json!({ "text": text }))
}

/// The records of a file, which are of the game `assumed` unless they show otherwise.
pub(super) fn records<'a>(bytes: &'a [u8], assumed: Option<&dyn Board>) -> Result<Reader<'a>> {
    let spec = assumed.map(|game| game.spec().parse::<Spec>()).transpose()?;
    Reader::assuming(bytes, spec.as_ref()).at(field("text"))
}

/// Whether a request may have a record played through.
pub(super) fn admit(catalogue: &Catalogue, record: &Record) -> Result<()> {
    allowed::within("moves", record.moves.len() as u64, 0..=allowed::PLIES)?;
    allowed::record(catalogue, record)
}

/// A record's game as far as it can be followed, and what stopped it.
pub(super) fn follow(
    catalogue: &Catalogue,
    record: &Record,
    assumed: Option<&dyn Board>,
) -> Result<(Box<dyn Board>, Option<ParseError>)> {
    let followed = |mut board: Box<dyn Board>| {
        let error = board.follow(record);
        (board, error)
    };
    let reach = |(board, error): &(Box<dyn Board>, Option<ParseError>)| (error.is_none(), board.plies());
    let told = catalogue.open_for(record, None).map(followed);
    // The caller's game is for records that do not name theirs, and that follow it as far as a guess does.
    match assumed.filter(|_| record.variant().is_none()).map(|own| followed(own.restart())) {
        Some(own) if told.as_ref().ok().is_none_or(|told| reach(told) <= reach(&own)) => Ok(own),
        _ => told,
    }
}

pub(super) fn replay(call: &Call<'_>) -> Result<Value> {
    const MOST_GAMES: usize = 500;
    let catalogue = call.catalogue;
    let (bytes, game) = call.read(|fields| Ok((content(fields)?, fields.take::<String>("game")?)))?;
    let assumed = game.map(|game| allowed::game(catalogue, &game)).transpose()?;
    let mut games = Vec::new();
    for record in records(&bytes, assumed.as_deref())?.take_while(|_| !call.signals.is_stopped()) {
        if games.len() == MOST_GAMES {
            return Err(phrase!("too-many-games", most = MOST_GAMES)).at(field("text"));
        }
        admit(catalogue, &record)?;
        games.push(match follow(catalogue, &record, assumed.as_deref()) {
            Ok((board, error)) => replayed(&record, &*board, error, call.language),
            Err(failure) => json!({ "error": failure.say(call.language) }),
        });
    }
    if games.is_empty() {
        Err(phrase!("no-game-in-text")).at(field("text"))
    } else {
        Ok(json!({ "games": games }))
    }
}

fn replayed(record: &Record, board: &dyn Board, error: Option<ParseError>, language: Language) -> Value {
    let moves = board.texts(0);
    let comment = |notes: &[Note]| {
        let texts = notes
            .iter()
            .filter_map(|note| if let Note::Comment(text) = note { Some(text.trim()) } else { None });
        texts.collect::<Vec<_>>().join(" ")
    };
    let tree = board.tree_of(record);
    let row = |node: &Node| {
        let marks =
            node.notes.iter().filter_map(|note| if let Note::Mark(mark) = note { Some(mark) } else { None });
        json!({
            "parent": node.parent,
            "move": node.text,
            "name": node.name,
            "number": node.number(),
            "comment": comment(&[&node.before[..], &node.notes].concat()),
            "marks": marks.collect::<Vec<_>>(),
        })
    };
    json!({
        "game": board.spec(),
        "start": board.own_start(),
        "plies": board.plies(),
        "position": board.position(),
        "result": board.ending().map(|ending| ending.outcome.to_string()),
        "recorded": record.result.map(|outcome| outcome.to_string()),
        "players": board.seat_tags().map(|tag| record.tag(tag)),
        "comments": record.moves.iter().take(moves.len()).map(|own| comment(&own.notes)).collect::<Vec<_>>(),
        "moves": moves,
        "tree": tree.nodes[1..].iter().map(row).collect::<Vec<_>>(),
        "warnings": tree.faults.iter().map(|fault| fault.phrase().say(language)).collect::<Vec<_>>(),
        "error": error.map(|error| error.phrase().say(language)),
    })
}

/// The limits that a request gives. Time is always limited.
fn limits(fields: &mut Fields) -> Result<Limits> {
    let mut limits = Limits::default();
    limits.nodes = fields.number("nodes", 1..=allowed::NODES)?;
    limits.depth = fields.number("depth", 1..=allowed::DEPTH)?.map(|depth| depth as u32);
    let usual = if limits == Limits::default() { 1_000 } else { allowed::MOVETIME };
    limits.movetime = fields.number("movetime", 1..=allowed::MOVETIME)?.or(Some(usual));
    Ok(limits)
}

pub(super) fn review(call: &Call<'_>) -> Result<Value> {
    const MOST_PLIES: u64 = 3_000;
    let (board, nodes) =
        call.read(|fields| Ok((call.board(fields)?, fields.number("nodes", 1..=1_000_000)?)))?;
    allowed::within("moves", board.plies() as u64, 1..=MOST_PLIES)?;
    let kept = || reviews::kept_whole(call.host.store().ok()?.archive().ok()?, &*board, call.language);
    if let Some(kept) = nodes.is_none().then(kept).flatten() {
        return Ok(kept);
    }
    let mut limits = Limits::default();
    limits.nodes = nodes.or(Some(reviews::NODES));
    let (player, messages) =
        (&mut board.player(&Spec::new("search"), allowed::setup(call.host))?, &call.messages(&*board));
    board.restart().seat(player, Seat(0), 0);
    let judge = &mut Judge { player, limits, signals: Some(call.signals), messages };
    Ok(json!(board.review(judge, &mut |done| (call.progress)(json!({ "done": done, "of": board.plies() })))?))
}

pub(super) fn analyse(call: &Call<'_>) -> Result<Value> {
    let (board, spec, lines, limits, seed) = call.read(|fields| {
        let board = call.board(fields)?;
        let spec =
            allowed::player(call.catalogue, fields.take::<String>("player")?.as_deref().unwrap_or("search"))?;
        let lines = fields.number("lines", 1..=8)?.unwrap_or(1) as usize;
        Ok((board, spec, lines, limits(fields)?, fields.take("seed")?.unwrap_or(0)))
    })?;
    let messages: &Messages = &call.messages(&*board);
    let mut player = board.player(&spec, allowed::setup(call.host))?;
    board.seat(&mut player, board.turn().seat().unwrap_or(Seat(0)), seed);
    let progress = |so_far: &Advice| (call.progress)(advice(so_far));
    let (signals, messages) = (Some(call.signals), Some(messages));
    let ask = Ask { limits, lines, signals, messages, progress: Some(&progress), ..Ask::default() };
    Ok(advice(&board.ask(&mut player, ask)?))
}

/// As `igrok analyse` prints it, with each line also written for people.
pub(super) fn advice(advice: &Advice) -> Value {
    let mut value = json!(advice);
    value["text"] = advice.chosen.numbered.as_str().into();
    for (place, LineView { numbered, .. }) in advice.lines.iter().enumerate() {
        value["lines"][place]["text"] = numbered.as_str().into();
    }
    value
}
