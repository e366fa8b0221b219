//! Routes for what one game's player makes of a position, to be drawn over its board.

use igrok_games::domino::Beliefs;
use igrok_games::siege::{Classic, Siege};
use serde_json::{Map, Value, json};

use crate::commands::beliefs::{by_tile, dominoes};
use crate::failure::{At, Result};
use crate::server::allowed;
use crate::server::call::Call;
use crate::server::scenes::as_game;

/// Who holds each unseen tile, as the seat to move sees it.
pub(super) fn beliefs(call: &Call<'_>) -> Result<Value> {
    let (board, player) = call.read(|fields| Ok((call.board(fields)?, fields.take::<String>("player")?)))?;
    let seat = board.turn().seat().ok_or("no player is to move").at("`position`")?;
    let player = allowed::player(player.as_deref().unwrap_or("search"))?;
    let beliefs = Beliefs::new(dominoes(&*board)?, seat, player, 0)?;
    Ok(json!({ "seat": seat.0, "tiles": by_tile(&beliefs, |_, chances| json!(chances)) }))
}

/// What the classic attacker thinks of each hex in which the cybertank can end its move.
pub(super) fn hexes(call: &Call<'_>) -> Result<Value> {
    let board = call.read(|fields| call.board(fields))?;
    let siege = as_game::<Siege>(&*board).ok_or("this route is for siege").at("`game`")?;
    let values = Classic::default().hex_values(siege.game(), siege.state());
    Ok(
        json!({ "values": values.iter().map(|own| (own.hex.to_string(), own.total().into())).collect::<Map<_, _>>() }),
    )
}
