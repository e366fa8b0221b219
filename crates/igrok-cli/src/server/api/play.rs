//! Routes for games against the computer. A game lives in the store, and each call reads it afresh.

use igrok::player::Limits;
use igrok::{Seat, Turn};
use igrok_games::Spec;
use serde_json::{Value, json};

use super::stored::person;
use super::study::advice;
use crate::catalogue::{Ask, Board, Judge, advice_limits};
use crate::commands::play::clock;
use crate::failure::{At, Failure, Result};
use crate::server::allowed;
use crate::server::call::Call;
use crate::server::table::Table;
use crate::sitting::{Invitation, Opponents, Sitting, Wish};

pub(super) fn start(call: &Call<'_>) -> Result<Value> {
    let (board, invitation) = call.read(|fields| {
        let board = call.board(fields)?;
        let invitation = Invitation {
            person: person(fields)?,
            seats: vec![Seat(fields.take("seat")?.unwrap_or(0))],
            opponent: allowed::player(fields.take::<String>("opponent")?.as_deref().unwrap_or("search"))?,
            level: (fields.take("adaptive")? == Some(true)).then_some(Wish::Adaptive),
            clock: fields.take::<String>("clock")?.map(|text| clock(&text)).transpose().at("`clock`")?,
            seed: call.seed(fields)?,
            profile: true,
        };
        Ok((board, invitation))
    })?;
    // A game whose opponent cannot be made must not reach the store.
    let (mut trial, mut setup) = (invitation.opponent.clone(), allowed::setup());
    invitation.level.inspect(|_| trial.set("level", "1"));
    setup.options.hash = 1;
    board.player(&trial, setup)?;
    let store = call.store()?;
    let id = Sitting::start(&store, board, invitation)?.id;
    Ok(Table::open(call, store, id)?.shown())
}

pub(super) fn show(call: &Call<'_>) -> Result<Value> {
    let mut table = call.read(|fields| Table::named(call, fields))?;
    if table.sitting.person_to_move().is_some() {
        table.sitting.flag(&table.store, table.elapsed)?;
    }
    Ok(table.shown())
}

pub(super) fn make_move(call: &Call<'_>) -> Result<Value> {
    let (mut table, text, ply) = call.read(|fields| {
        Ok((Table::named(call, fields)?, fields.need::<String>("move")?, fields.take::<usize>("ply")?))
    })?;
    if ply.is_some_and(|ply| ply != table.sitting.board().plies()) {
        return Err("the game has gone on since that position").at("`ply`");
    }
    table.check_turn()?;
    table.sitting.play(&table.store, &text, std::mem::take(&mut table.elapsed))?;
    Ok(table.shown())
}

/// Plays for chance and the computer until the person is to move, and reports each ply as progress.
pub(super) fn reply(call: &Call<'_>) -> Result<Value> {
    let mut table = call.read(|fields| Table::named(call, fields))?;
    if !table.is_waiting() {
        return Ok(table.shown());
    }
    // The terminal may have stored this game with any opponent at all.
    let spec = allowed::player(&table.sitting.terms.opponent)?;
    let has_budget = table.sitting.terms.clock.is_some()
        || ["level", "nodes", "depth"].iter().any(|key| spec.get(key).is_some());
    let mut limits = Limits::default();
    limits.movetime = has_budget.then_some(allowed::MOVETIME);
    let signals = Some(call.signals);
    let mut opponents =
        Opponents::new(&table.store, &call.server.catalogue, &table.sitting, allowed::setup(), signals)?;
    table.elapsed = 0;
    loop {
        // A player's reasons speak of its hand.
        let messages = Some(&table.messages).filter(|_| !table.is_secret());
        let said = opponents.reply(
            &table.store,
            &mut table.sitting,
            Ask { limits, signals, messages, ..Ask::default() },
        )?;
        let (is_last, is_secret) =
            (!table.is_waiting() || table.is_paused() || call.signals.is_stopped(), table.is_secret());
        if !is_last && is_secret && table.sitting.board().turn() == Turn::Chance {
            continue;
        }
        let mut shown = table.shown();
        shown["said"] = said.filter(|_| !is_secret).as_ref().map(advice).into();
        if is_last {
            return Ok(shown);
        }
        (call.progress)(shown);
    }
}

pub(super) fn undo(call: &Call<'_>) -> Result<Value> {
    let mut table = call.read(|fields| Table::named(call, fields))?;
    if !table.can_undo() || !table.sitting.undo(&table.store)? {
        return Err(Failure::new("there is no move to take back"));
    }
    table.elapsed = 0;
    Ok(table.shown())
}

pub(super) fn resign(call: &Call<'_>) -> Result<Value> {
    let mut table = call.read(|fields| Table::named(call, fields))?;
    table.sitting.resign(&table.store)?;
    Ok(table.shown())
}

pub(super) fn hint(call: &Call<'_>) -> Result<Value> {
    let table = call.read(|fields| Table::named(call, fields))?;
    let (seat, board) = (table.check_turn()?, table.known_board());
    let mut adviser = board.player(&Spec::new("search"), allowed::setup())?;
    board.seat(&mut adviser, seat, 0);
    let (signals, messages) = (Some(call.signals), Some(&table.messages));
    let ask = Ask { limits: advice_limits(), signals, messages, is_hint: true, ..Ask::default() };
    Ok(advice(&board.ask(&mut adviser, ask)?))
}

/// Judges a move that the person could make now, or with none the computer's last move.
pub(super) fn why(call: &Call<'_>) -> Result<Value> {
    let (table, text) =
        call.read(|fields| Ok((Table::named(call, fields)?, fields.take::<String>("move")?)))?;
    let (board, text) = match text {
        Some(text) => table.check_turn().map(|_| (table.known_board(), text))?,
        None if table.is_secret() => return Err(Failure::new("the computer's reasons would show its hand")),
        None => before_reply(&table.sitting).ok_or_else(|| Failure::new("the computer has not moved yet"))?,
    };
    let player = &mut board.player(&Spec::new("search"), allowed::setup())?;
    board.seat(player, board.turn().seat().unwrap_or(Seat(0)), 0);
    let limits = advice_limits();
    Ok(json!(board.judge(
        &mut Judge { player, limits, signals: Some(call.signals), messages: &table.messages },
        &text
    )?))
}

/// The computer's last move, and the board before it.
fn before_reply(sitting: &Sitting) -> Option<(Box<dyn Board>, String)> {
    let mut board = sitting.board().fork();
    loop {
        let text = board.texts(board.plies().checked_sub(1)?).concat();
        board.undo();
        if board.turn().seat().is_some_and(|seat| !sitting.terms.seats.contains(&seat.0)) {
            return Some((board, text));
        }
    }
}

pub(super) fn record(call: &Call<'_>) -> Result<Value> {
    let table = call.read(|fields| Table::named(call, fields))?;
    let record = if table.is_secret() { table.known_board().record() } else { table.sitting.record() };
    Ok(json!({ "text": record.to_string() }))
}
