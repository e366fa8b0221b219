//! `igrok drill`

use igrok_app::workbench::drills::{Described, Exercise, State};
use serde_json::json;

use super::Context;
use crate::console::{self, BOLD, picture, say, table, wrap};
use crate::failure::{At, Result};
use crate::input::{Input, is_back};
use crate::words::{is_hint, is_quit};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The game
    game: String,
    /// The drill [default: list them]
    name: Option<String>,
}

pub(crate) fn run(Context { catalogue, console, .. }: Context<'_>, args: &Args) -> Result<()> {
    let game = &*catalogue.open(&args.game)?;
    let messages = &console.messages(Some(game));
    if args.name.is_none() && !game.drills().is_empty() {
        let drills =
            game.drills().iter().map(|drill| Ok(Exercise::new(game, drill.name)?.described(messages)));
        let drills = drills.collect::<Result<Vec<_>>>()?;
        let row = |drill: &Described| vec![drill.name.to_owned(), drill.title.clone(), drill.goal.clone()];
        return console.report(&json!({ "drills": drills }), || {
            table("lll", &drills.iter().map(row).collect::<Vec<_>>())
        });
    }
    let (mut exercise, mut input) =
        (Exercise::new(game, args.name.as_deref().unwrap_or_default())?, Input::new()?);
    let described = exercise.described(messages);
    console.report(&described, || {
        let (Described { title, goal, advice, .. }, how) = (&described, say(messages, "drill-how", &[]));
        format!(
            "{BOLD}{title}{BOLD:#}\n{}\n{}\n{goal} {how}",
            wrap("", advice.split(' ')),
            picture(&*exercise.board, exercise.seat)
        )
    })?;
    while let Some(line) = input.line()?.filter(|line| !is_quit(line)) {
        let (text, plies) = (line.trim(), exercise.board.plies());
        if is_hint(text) {
            let best = exercise.best()?;
            let shown = || {
                format!("{} {}", say(messages, "puzzle-play", &[]), best.as_ref().map_or("?", |mv| &mv.name))
            };
            console.report(&json!({ "best": best.as_ref().map(|mv| &mv.text) }), shown)?;
        } else if is_back(text) {
            exercise.take_back();
            console.report(&json!({ "position": exercise.board.position() }), || {
                picture(&*exercise.board, exercise.seat)
            })?;
        } else if !text.is_empty() {
            let judged = match exercise.play(text, messages).at(format_args!("`{text}`")) {
                Ok(judged) => judged,
                Err(failure) => {
                    console::complain(failure);
                    continue;
                }
            };
            let (played, is_failed) = (exercise.board.numbered(plies), judged.state == State::Failed);
            if is_failed {
                exercise.take_back();
            }
            let report =
                json!({ "state": judged.state, "text": judged.text, "position": exercise.board.position() });
            console.report(&report, || match is_failed {
                true => format!("{played}  {} {}", judged.text, say(messages, "drill-again", &[])),
                false => format!("{}\n{played}  {}", picture(&*exercise.board, exercise.seat), judged.text),
            })?;
            if judged.state == State::Done {
                break;
            }
        }
    }
    Ok(())
}
