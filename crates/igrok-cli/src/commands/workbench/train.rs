//! `igrok train`

use igrok::Seat;
use igrok_app::workbench::puzzle::{self, Puzzle};
use igrok_app::workbench::{Names, cards, theme};

use super::Context;
use crate::console::{self, BOLD, picture, say, wrap};
use crate::failure::{At, Result};
use crate::input::Input;
use crate::native::wall_clock;
use crate::session::{NOBODY, profiles};
use crate::store::{Database, Store};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The game
    game: String,
    /// Who trains
    #[arg(long, default_value = NOBODY, hide_default_value = true)]
    name: String,
    /// Only the puzzles that come with the game [default: first those from their own reviewed games]
    #[arg(long)]
    starter: bool,
    /// Only those with this motif, such as fork
    #[arg(long)]
    motif: Option<String>,
}

pub(crate) fn run(context: Context<'_>, args: &Args) -> Result<()> {
    let (game, person) = (&*context.catalogue.open(&args.game)?, profiles::person(&args.name).at("--name")?);
    let (store, messages) =
        (&Database::open_to_write()? as &dyn Store, &context.console.messages(Some(game)));
    let (archive, mut puzzles) = (store.archive()?, Vec::new());
    if !args.starter {
        let (names, spec) = (Names::stored(archive, &person)?, game.spec());
        let wanted =
            igrok_app::store::Wanted { keys: Some(&names.keys), game: Some(&spec), ..Default::default() };
        puzzles = puzzle::kept(archive, context.catalogue, &archive.records(&wanted)?, Some(&names))?;
    }
    puzzles.extend(puzzle::starters(game)?);
    super::check_motif(args.motif.as_ref(), puzzles.iter().filter_map(|own| own.motif.clone()).collect())?;
    puzzles.retain(|own| args.motif.is_none() || own.motif == args.motif);
    let input = &mut Input::new()?;
    loop {
        let standing = cards::standing(archive, &person, &puzzles, wall_clock())?;
        let Some(puzzle) = &standing.next else {
            return console::print(say(
                messages,
                if puzzles.is_empty() { "puzzle-none" } else { "puzzle-all-done" },
                &[],
            ));
        };
        console::print(say(messages, "puzzle-standing", &[("due", &standing.due), ("new", &standing.new)]))?;
        let grade = |is_clean| cards::grade(store, &person, &puzzle.id, is_clean, wall_clock()).map(drop);
        if !solve(context, puzzle, input, &grade)? {
            return Ok(());
        }
    }
}

/// Returns whether to go on. Any slip is graded at once, so that leaving does not hide it.
fn solve(
    context: Context<'_>,
    puzzle: &Puzzle,
    input: &mut Input,
    grade: &dyn Fn(bool) -> Result<()>,
) -> Result<bool> {
    let start = &*puzzle.start(context.catalogue)?;
    let (mut board, messages, seat) =
        (start.fork(), &context.console.messages(Some(start)), Seat(puzzle.seat));
    let tell = |id: &str, more: Option<String>| {
        console::print(wrap(
            "",
            format!("{} {}", say(messages, id, &[]), more.unwrap_or_default()).split_whitespace(),
        ))
    };
    console::print(format_args!(
        "{}\n{BOLD}{}{BOLD:#} {}",
        picture(start, seat),
        puzzle.task(messages),
        say(messages, "puzzle-how", &[])
    ))?;
    let mut motif = puzzle.motif.as_ref();
    while !puzzle.is_solved(&*board) {
        let Some(line) = input.line()?.filter(|line| !crate::words::is_quit(line)) else { return Ok(false) };
        let (text, plies) = (line.trim(), board.plies());
        if text.is_empty() {
            continue;
        } else if crate::words::is_dont_know(text) {
            grade(false)?;
            return tell("puzzle-play", Some(puzzle.answer(start)?)).map(|()| true);
        } else if crate::words::is_hint(text) {
            grade(false)?;
            let next =
                board.moves().into_iter().find(|mv| mv.text == puzzle.solution[plies]).map(|mv| mv.name);
            match motif.take() {
                Some(motif) => tell("puzzle-look-for", Some(theme(messages, motif)))?,
                None => tell("puzzle-play", next)?,
            }
            continue;
        }
        match puzzle.attempt(&mut *board, text).at(format_args!("`{text}`")) {
            Err(failure) => console::complain(failure),
            Ok(false) => grade(false)
                .and_then(|()| tell("puzzle-wrong", puzzle::refutation(&*board, text, messages)?))?,
            Ok(true) if puzzle.is_solved(&*board) => {}
            Ok(true) => console::print(picture(&*board, seat))
                .and_then(|()| tell("puzzle-go-on", Some(board.numbered(plies))))?,
        }
    }
    grade(true)?;
    tell("puzzle-solved", puzzle.point(start, messages)?.map(|reason| reason.text))?;
    console::print("").map(|()| true)
}
