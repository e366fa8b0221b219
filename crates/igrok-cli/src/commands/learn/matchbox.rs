//! `igrok learn matchbox`

use std::path::{Path, PathBuf};

use igrok::arena::Conditions;
use igrok::{Rng, Seat, phrase};
use igrok_app::lab::matchbox::report;
use igrok_games::Spec;

use crate::args::{GameArgs, LimitArgs, SeatName, seat};
use crate::commands::{Context, boxes, player_spec};
use crate::failure::{At, Result};
use crate::session::no_such_seat;
use crate::{console, files, place};

#[derive(clap::Args)]
pub(in crate::commands) struct Args {
    #[command(flatten)]
    game: GameArgs,
    /// Where the machine is kept. If it is there already it goes on learning; play it as matchbox:file=FILE
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// How it chooses and learns: beads, relay, sequential or reward [default: beads]
    #[arg(long)]
    mode: Option<String>,
    /// Its seat: 0 moves first, 1 second
    #[arg(long = "as", value_name = "SEAT", default_value = "1", value_parser = seat)]
    seat: SeatName,
    /// Who it plays against [default limit: 10000 nodes a move]
    #[arg(long, value_name = "PLAYER", default_value = "random")]
    opponent: String,
    /// Play until it has had so many games in all; with 0, only show it
    #[arg(long, value_name = "N", default_value_t = 100)]
    games: u32,
    /// Make it learn the rules too: it starts with beads for illegal moves, and loses by drawing one
    #[arg(long)]
    rules: bool,
    /// Let symmetric positions share a box
    #[arg(long)]
    symmetry: bool,
    /// Let it go over its games between them, and learn from the opponent's moves too; implies --symmetry
    #[arg(long)]
    review: bool,
    /// How many boxes to show
    #[arg(long, value_name = "N", default_value_t = boxes::SHOWN)]
    show: usize,
    #[command(flatten)]
    limits: LimitArgs,
}

pub(super) fn run(context: Context<'_>, args: &Args) -> Result<()> {
    /// Milliseconds between writings of the file.
    const SAVE_EVERY: u64 = 10_000;
    let start = &*args.game.board(context.catalogue)?;
    let (seats, own_seat) = (start.teams().len() as u8, args.seat.at(start));
    if own_seat.0 >= seats {
        return Err(no_such_seat(start)).at("--as");
    }
    let (own, other, setup) = (
        spec(args)?,
        player_spec(&args.opponent)?,
        args.limits.or_hash(1).setup(|limits| limits.nodes = Some(10_000)),
    );
    files::keep_distinct(args.out.as_deref().into_iter().chain(other.get("file").map(Path::new)))?;
    if let Some(out) = &args.out {
        files::check_out(out, phrase!("kind-machine"), |_| true)?;
        if args.games == 0 {
            out.metadata().at(out.display())?;
        }
    }
    let sit = |seat| start.player(if Seat(seat) == own_seat { &own } else { &other }, setup);
    let (mut players, place) = ((0..seats).map(sit).collect::<Result<Vec<_>>>()?, usize::from(own_seat.0));
    let look = |player: &mut _| start.boxes(player).ok_or_else(|| phrase!("own-matchbox")).at(start.name());
    let mut conditions = Conditions::default();
    conditions.limits = args.limits.limits();

    let games = look(&mut players[place])?.results.len() as u64..u64::from(args.games);
    let (bar, mut saved) = (console::progress_bar(games.end.saturating_sub(games.start)), crate::now());
    for index in games.clone() {
        let finished = start.play_out(
            index,
            players.iter_mut().collect(),
            &conditions,
            &mut Rng::stream(context.seed(), index),
        );
        if let Some(fault) = finished.fault {
            return Err(fault).at(place::numbered_game(index + 1));
        }
        if index + 1 == games.end || crate::now() - saved >= SAVE_EVERY {
            players.iter_mut().try_for_each(|player| start.keep(player))?;
            saved = crate::now();
        }
        bar.inc(1);
    }
    bar.finish_and_clear();

    let machine = look(&mut players[place])?;
    let value = report(&machine, bar.position());
    context
        .console
        .report(&value, || boxes::describe(&machine, args.show, &context.console.messages(Some(start))))
}

fn spec(args: &Args) -> Result<Spec> {
    let mut spec = Spec::new("matchbox");
    args.mode.iter().for_each(|mode| spec.set("mode", mode));
    for (key, _) in [("rules", args.rules), ("symmetry", args.symmetry), ("review", args.review)]
        .iter()
        .filter(|(_, is_on)| *is_on)
    {
        spec.set(key, "yes");
    }
    if let Some(path) = &args.out {
        spec.set("file", path.to_str().ok_or_else(|| phrase!("name-not-unicode")).at("--out")?);
    }
    Ok(spec)
}
