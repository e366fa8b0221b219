//! Routes for games against the computer. A game lives in the store, and each call reads it afresh.

use igrok::player::Limits;
use igrok::{Seat, Turn, phrase};
use igrok_games::Spec;
use serde_json::{Value, json};

use super::allowed;
use super::call::Call;
use super::live::LiveGame;
use super::stored::person;
use super::study::advice;
use super::view::View;
use crate::catalogue::{Ask, Board, Judge, advice_limits};
use crate::clock::clock;
use crate::failure::{At, Failure, Result, field};
use crate::session::{LevelChoice, NewGame, Opponents, Session, history};

pub(super) fn start(call: &Call<'_>) -> Result<Value> {
    let (board, new_game) = call.read(|fields| {
        let drawn = fields.peek("game").filter(|_| fields.peek("position").is_none());
        let mut board = call.board(fields)?;
        let mut new_game = NewGame {
            person: person(fields)?,
            seats: vec![Seat(fields.take("seat")?.unwrap_or(0))],
            opponent: allowed::player(
                call.catalogue,
                fields.take::<String>("opponent")?.as_deref().unwrap_or("search"),
            )?,
            level: (fields.take("adaptive")? == Some(true)).then_some(LevelChoice::Adaptive),
            clock: fields.take::<String>("clock")?.map(|text| clock(&text)).transpose().at(field("clock"))?,
            clock_waits: fields.take("wait")? == Some(true),
            seed: call.seed(fields)?,
            profile: true,
        };
        if fields.take("together")? == Some(true) {
            new_game.seats = both_seats(&*board, new_game.seats[0])?;
        }
        if let Some(game) = drawn {
            call.catalogue.draw_start(&game, &mut *board, new_game.seed)?;
        }
        Ok((board, new_game))
    })?;
    // A game whose opponent cannot be made must not reach the store.
    let (mut trial, mut setup) = (new_game.opponent.clone(), allowed::setup(call.host));
    new_game.level.inspect(|_| trial.set("level", "1"));
    setup.options.hash = 1;
    board.player(&trial, setup)?;
    let store = call.host.store()?;
    let id = Session::start(&*store, board, new_game)?.id;
    Ok(LiveGame::open(call, store, id)?.shown())
}

/// The seats of two people at one board.
fn both_seats(board: &dyn Board, first: Seat) -> Result<Vec<Seat>> {
    if board.teams().len() != 2 {
        return Err(phrase!("not-for-two")).at(field("together"));
    }
    Ok(vec![first, Seat(first.0 ^ 1)])
}

/// The same game again from its first position, with everyone a seat further on.
pub(super) fn rematch(call: &Call<'_>) -> Result<Value> {
    let (last, seed) = call.read(|fields| Ok((LiveGame::named(call, fields)?, call.seed(fields)?)))?;
    let (board, mut new_game) = (last.session.first_board(), last.session.rematch(seed)?);
    let count = board.teams().len() as u8;
    new_game.seats.iter_mut().for_each(|seat| seat.0 = (seat.0 + 1) % count);
    let id = Session::start(&*last.store, board, new_game)?.id;
    Ok(LiveGame::open(call, last.store, id)?.shown())
}

/// An earlier position, as the person saw it, or one that some moves lead to from there.
pub(super) fn look(call: &Call<'_>) -> Result<Value> {
    let (live, mut back, moves) = call.read(|fields| {
        let live = LiveGame::named(call, fields)?;
        let back = fields.number("back", 0..=allowed::PLIES)?.unwrap_or(0);
        Ok((live, back, fields.take::<Vec<String>>("moves")?.unwrap_or_default()))
    })?;
    let (mut board, seat) = (live.session.board().fork(), live.seat());
    // The deal is not among the moves that a person is shown.
    let hides_chance = board.keeps_secrets(seat);
    while back > 0 && board.undo() {
        back -= u64::from(!hides_chance || board.turn() != Turn::Chance);
    }
    if !moves.is_empty() && hides_chance {
        // Which moves are legal would give the other hands away.
        board = board.view(seat);
    }
    allowed::within("moves", moves.len() as u64, 0..=allowed::PLIES)?;
    for text in &moves {
        board.play(text).at(format_args!("`{text}`"))?;
    }
    Ok(json!(View::from_seat(&*board, seat, &live.messages)))
}

/// Offers a draw. People at one board have agreed already.
pub(super) fn draw(call: &Call<'_>) -> Result<Value> {
    let mut live = call.read(|fields| LiveGame::named(call, fields))?;
    let is_accepted = live.session.is_among_people() || accepts_draw(call, &live)?;
    if is_accepted {
        live.session.agree_to_draw(&*live.store)?;
    }
    let mut shown = live.shown();
    shown["accepted"] = is_accepted.into();
    Ok(shown)
}

/// The computer takes a draw if it stands worse, or once a long game is level.
fn accepts_draw(call: &Call<'_>, live: &LiveGame) -> Result<bool> {
    const LONG_GAME: usize = 40;
    let (seat, board) = (live.check_turn()?, live.known_board());
    let mut adviser = board.player(&Spec::new("search"), allowed::setup(call.host))?;
    board.seat(&mut adviser, seat, 0);
    let ask = Ask { limits: advice_limits(), signals: Some(call.signals), ..Ask::default() };
    let advice = board.ask(&mut adviser, ask)?;
    let least = if board.plies() >= LONG_GAME || advice.solved { 0.45 } else { 0.7 };
    Ok(advice.chosen.win.is_some_and(|persons| persons >= least))
}

pub(super) fn show(call: &Call<'_>) -> Result<Value> {
    let mut live = call.read(|fields| LiveGame::named(call, fields))?;
    if live.session.person_to_move().is_some() {
        live.session.flag(&*live.store, live.elapsed)?;
    }
    Ok(live.shown())
}

pub(super) fn make_move(call: &Call<'_>) -> Result<Value> {
    let (mut live, text, ply) = call.read(|fields| {
        Ok((LiveGame::named(call, fields)?, fields.need::<String>("move")?, fields.take::<usize>("ply")?))
    })?;
    if ply.is_some_and(|ply| ply != live.session.board().plies()) {
        return Err(phrase!("game-went-on")).at(field("ply"));
    }
    live.check_turn()?;
    live.session.play(&*live.store, &text, std::mem::take(&mut live.elapsed))?;
    Ok(live.shown())
}

/// Plays for chance and the computer until the person is to move, and reports each ply as progress.
pub(super) fn reply(call: &Call<'_>) -> Result<Value> {
    let mut live = call.read(|fields| LiveGame::named(call, fields))?;
    if !live.is_waiting() {
        return Ok(live.shown());
    }
    // The terminal may have stored this game with any opponent at all.
    let spec = allowed::player(call.catalogue, &live.session.settings.opponent)?;
    let has_budget = live.session.settings.clock.is_some()
        || ["level", "nodes", "depth"].iter().any(|key| spec.get(key).is_some());
    let mut limits = Limits::default();
    limits.movetime = has_budget.then_some(allowed::MOVETIME);
    let signals = Some(call.signals);
    let mut opponents =
        Opponents::new(&*live.store, call.catalogue, &live.session, allowed::setup(call.host), signals)?;
    live.elapsed = 0;
    loop {
        // A player's reasons speak of its hand.
        let messages = Some(&live.messages).filter(|_| !live.is_secret());
        let said = opponents.reply(
            &*live.store,
            &mut live.session,
            Ask { limits, signals, messages, ..Ask::default() },
        )?;
        let (is_last, is_secret) =
            (!live.is_waiting() || live.is_paused() || call.signals.is_stopped(), live.is_secret());
        if !is_last && is_secret && live.session.board().turn() == Turn::Chance {
            continue;
        }
        let mut shown = live.shown();
        shown["said"] = said.filter(|_| !is_secret).as_ref().map(advice).into();
        if is_last {
            return Ok(shown);
        }
        (call.progress)(shown);
    }
}

pub(super) fn undo(call: &Call<'_>) -> Result<Value> {
    let mut live = call.read(|fields| LiveGame::named(call, fields))?;
    if !live.can_undo() || !live.session.undo(&*live.store)? {
        return Err(Failure::new(phrase!("no-move-to-undo")));
    }
    live.elapsed = 0;
    Ok(live.shown())
}

pub(super) fn resign(call: &Call<'_>) -> Result<Value> {
    let mut live = call.read(|fields| LiveGame::named(call, fields))?;
    live.session.resign(&*live.store)?;
    Ok(live.shown())
}

pub(super) fn hint(call: &Call<'_>) -> Result<Value> {
    let live = call.read(|fields| LiveGame::named(call, fields))?;
    let (seat, board) = (live.check_turn()?, live.known_board());
    let mut adviser = board.player(&Spec::new("search"), allowed::setup(call.host))?;
    board.seat(&mut adviser, seat, 0);
    let (signals, messages) = (Some(call.signals), Some(&live.messages));
    let ask = Ask { limits: advice_limits(), signals, messages, is_hint: true, ..Ask::default() };
    Ok(advice(&board.ask(&mut adviser, ask)?))
}

/// Judges a move that the person could make now, or with none the computer's last move.
pub(super) fn why(call: &Call<'_>) -> Result<Value> {
    let (live, text) =
        call.read(|fields| Ok((LiveGame::named(call, fields)?, fields.take::<String>("move")?)))?;
    let (board, text) = match text {
        Some(text) => live.check_turn().map(|_| (live.known_board(), text))?,
        None if live.is_secret() => return Err(Failure::new(phrase!("reasons-secret"))),
        None => before_reply(&live.session).ok_or_else(|| Failure::new(phrase!("not-moved-yet")))?,
    };
    let player = &mut board.player(&Spec::new("search"), allowed::setup(call.host))?;
    board.seat(player, board.turn().seat().unwrap_or(Seat(0)), 0);
    let limits = advice_limits();
    Ok(json!(board.judge(
        &mut Judge { player, limits, signals: Some(call.signals), messages: &live.messages },
        &text
    )?))
}

/// The computer's last move, and the board before it.
fn before_reply(session: &Session) -> Option<(Box<dyn Board>, String)> {
    let mut board = session.board().fork();
    loop {
        let text = board.texts(board.plies().checked_sub(1)?).concat();
        board.undo();
        if board.turn().seat().is_some_and(|seat| !session.settings.seats.contains(&seat.0)) {
            return Some((board, text));
        }
    }
}

pub(super) fn record(call: &Call<'_>) -> Result<Value> {
    let live = call.read(|fields| LiveGame::named(call, fields))?;
    let mut record = if live.is_secret() { live.known_board().record() } else { live.session.record() };
    record.set_tag("Date", &history::date(&live.store.game(live.session.id)?.listed));
    Ok(json!({ "text": record.to_string() }))
}
