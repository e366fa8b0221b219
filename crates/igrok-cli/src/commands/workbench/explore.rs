//! `igrok explore`

use std::path::PathBuf;

use igrok::Seat;
use igrok_app::workbench::explorer::{Explorer, Row};
use igrok_app::workbench::{Names, Roll};
use serde_json::json;

use super::{Context, Faults, each_sheet};
use crate::args::{GameArgs, SeatName, seat};
use crate::console::{self, say, table};
use crate::failure::{At, Result};
use crate::store::{Database, Store};

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    game: GameArgs,
    /// Records of games, in any format that `replay` reads [default: the games in the store]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Only the games that this person plays in
    #[arg(long)]
    name: Option<String>,
    /// Only those in which they have this side: white, black, first or second
    #[arg(long, requires = "name", value_parser = seat)]
    side: Option<SeatName>,
}

pub(crate) fn run(context: Context<'_>, args: &Args) -> Result<()> {
    let (board, mut faults) = (&*args.game.board(context.catalogue)?, None);
    let seat = args.side.map(|side| side.checked(board)).transpose().at("--side")?;
    let side = seat.map(|seat| board.teams()[usize::from(seat.0)]);
    let rows = if args.files.is_empty() {
        let store = &Database::open()? as &dyn Store;
        let names = args.name.as_ref().map(|name| Names::stored(store.archive()?, name)).transpose()?;
        let mut explorer = Explorer::new(board, names.as_ref(), side);
        explorer.add_stored(store, context.catalogue)?;
        let rows = explorer.rows();
        if rows.is_empty()
            && let Err(failure) =
                super::stored(context, store, names.as_ref(), Some(&board.spec()), Some(100))
        {
            console::warn(failure);
        }
        rows
    } else {
        let (names, mut roll, mut is_there) = (args.name.as_deref().map(Names::new), Roll::default(), false);
        let mut explorer = Explorer::new(board, names.as_ref(), side);
        faults = Some(each_sheet(context, &args.files, Some(&args.game.game), &mut |sheet| {
            sheet.players.iter().for_each(|name| roll.add(name, 1));
            is_there |= names.as_ref().is_some_and(|names| sheet.seat_of(names).is_some());
            explorer.add(&sheet);
        })?);
        names.iter().filter(|_| !is_there).for_each(|names| console::warn(roll.lacks(&names.name)));
        explorer.rows()
    };
    context.console.report(&json!({ "moves": rows }), || {
        let messages = &context.console.messages(Some(board));
        let word = |id| say(messages, id, &[]);
        let row = |&Row { ref name, games, wins, draws, losses, .. }: &Row| {
            let score =
                (50 * (2 * wins + draws) + (wins + draws + losses) / 2).checked_div(wins + draws + losses);
            let score = score.map_or("–".to_owned(), |score| format!("{score}%"));
            vec![
                name.clone(),
                games.to_string(),
                wins.to_string(),
                draws.to_string(),
                losses.to_string(),
                score,
            ]
        };
        let head = vec![
            word("explore-move"),
            word("report-games"),
            "+".into(),
            "=".into(),
            "−".into(),
            word("report-score"),
        ];
        match rows[..] {
            [] => word("explore-none"),
            _ => format!(
                "{}\n\n{}",
                table("lrrrrr", &[vec![head], rows.iter().map(row).collect()].concat()),
                say(
                    messages,
                    "explore-footer",
                    &[("seat", &messages.seat(board.next_seat().unwrap_or(Seat(0))))]
                )
            ),
        }
    })?;
    faults.map_or(Ok(()), Faults::finish)
}
