//! `igrok learn classes`

use std::any::Any;
use std::path::PathBuf;

use igrok::explain::Messages;
use igrok::learn::classes::Record;
use igrok::{History, phrase};
use igrok_games::gomoku::Gomoku;
use igrok_games::gomoku::classic::{Course, Habits, Knowledge, Progress};
use serde_json::{Value, json};

use crate::catalogue::Board;
use crate::commands::{Context, player_spec};
use crate::console::{self, BOLD, plain, say, table};
use crate::failure::{At, Result};
use crate::{files, place};

/// The games between one look for patterns and the next.
const ROUND: u64 = 250;

#[derive(clap::Args)]
pub(in crate::commands) struct Args {
    /// The game: gomoku, with any settings
    game: String,
    /// Records of games to learn from
    #[arg(value_name = "RECORDS")]
    records: Vec<PathBuf>,
    /// The file of classes. If it exists, learning goes on from it. Play with it as search:eval=classes,model=FILE
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// How many games it is to have learnt from in all, playing itself for those that it lacks [default: 2000, or
    /// the records alone]
    #[arg(long, value_name = "N")]
    games: Option<u64>,
    /// Learn statistics alone, for the masks in a file, or for the classic program's
    #[arg(long, value_name = "MASKS")]
    given: Option<Option<PathBuf>>,
    /// The sources of statistics and the exploration, as for the classic player: last=8,proofs=off,explore=500
    #[arg(long, value_name = "SETTINGS", default_value = "")]
    sources: String,
    /// Plies to look ahead in its own games
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = clap::value_parser!(u32).range(1..=8))]
    depth: u32,
}

fn five_in_a_row(board: &dyn Board) -> Result<&History<Gomoku>> {
    (board as &dyn Any).downcast_ref().ok_or_else(|| phrase!("no-masks")).at(board.name())
}

pub(super) fn run(context: Context<'_>, args: &Args) -> Result<()> {
    let board = &*context.catalogue.open(&args.game)?;
    let game = *five_in_a_row(board)?.game();
    files::check_out(&args.out, phrase!("kind-classes"), |head| head.starts_with(b"igrok-classes"))?;
    let knowledge = match &args.given {
        _ if args.out.metadata().is_ok_and(|file| file.len() > 0) => {
            Knowledge::parse(&files::text(&args.out)?).at(args.out.display())?
        }
        Some(Some(masks)) => Knowledge::from_masks(&files::text(masks)?).at(masks.display())?,
        Some(None) => Knowledge::given(),
        None => Knowledge::default(),
    };
    let mut sources = player_spec(&format!("classic:{}", args.sources))?;
    let habits =
        Habits::take(&mut sources).and_then(|habits| sources.finish().map(|()| habits)).at("--sources")?;
    // A run that goes on from a file must not play the same games again.
    let seed = context.seed().wrapping_add(knowledge.games() << 32);
    let games = args.games.unwrap_or(if args.records.is_empty() { 2_000 } else { 0 });
    let (mut course, mut curve) = (Course::new(game, knowledge, habits, seed), Vec::new());

    let note = format!(
        "igrok learn classes {} --games {games} --depth {} --sources \"{}\" --seed {}{}",
        args.game,
        args.depth,
        args.sources,
        context.seed(),
        if args.given.is_some() { " --given" } else { "" }
    );
    files::keep_earlier(&args.out)?;
    let save = |course: &Course| files::replace(&args.out, course.knowledge().to_text(&note).as_bytes());
    let mut study = |course: &mut Course| curve.push(course.study(args.given.is_none()));
    let mut read = 0u64;
    for path in &args.records {
        for (record, number) in files::records_of(path, Some(board))?.zip(1..) {
            let played =
                context.catalogue.replay(&record, board).at(place::game_in(path.display(), number))?;
            let Some(outcome) = played.ending().map(|ending| ending.outcome).or(record.result) else {
                continue;
            };
            course.add(five_in_a_row(&*played)?, outcome);
            read += 1;
            if read.is_multiple_of(ROUND) {
                study(&mut course);
            }
        }
    }
    if !read.is_multiple_of(ROUND) {
        study(&mut course);
    }
    save(&course)?;
    let bar = console::progress_bar(games.saturating_sub(course.knowledge().games()));
    while let lacking @ 1.. = games.saturating_sub(course.knowledge().games()) {
        for _ in 0..lacking.min(ROUND) {
            course.play(args.depth);
            bar.inc(1);
        }
        study(&mut course);
        save(&course)?;
    }
    bar.finish_and_clear();

    let (knowledge, mut report) = (course.knowledge(), found(course.knowledge()));
    let point = |round: &Progress| json!({ "games": round.games, "patterns": round.patterns, "classes": round.classes, "loss": round.loss });
    report["curve"] = curve.iter().map(point).collect();
    context
        .console
        .report(&report, || for_people(knowledge, &curve, args, &context.console.messages(Some(board))))
}

/// The patterns, the features and the classes, with their records.
pub(crate) fn found(knowledge: &Knowledge) -> Value {
    let record = |record: Record| json!({ "positions": record.weight.round(), "win": (1e3 * record.points / record.weight.max(1e-9)).round() / 1e3 });
    let patterns = knowledge.patterns().iter().enumerate().map(|(place, pattern)| {
        let [ours, theirs] = [true, false].map(|ours| {
            let &(least, own) = knowledge.thresholds(place, ours).first()?;
            let mut own = record(own);
            own["least"] = least.into();
            Some(own)
        });
        json!({ "name": pattern.name(), "masks": pattern.masks(), "ours": ours, "theirs": theirs })
    });
    let features =
        knowledge.features().into_iter().map(|(text, own)| json!({ "feature": text, "record": record(own) }));
    let classes = knowledge.classes().classes().map(|class| {
        json!({ "class": knowledge.describe(class), "value": class.value, "record": record(class.record) })
    });
    json!({
        "games": knowledge.games(),
        "patterns": patterns.collect::<Vec<_>>(),
        "features": features.collect::<Vec<_>>(),
        "classes": classes.collect::<Vec<_>>(),
    })
}

fn for_people(knowledge: &Knowledge, curve: &[Progress], args: &Args, messages: &Messages) -> String {
    let heading = |id| format!("{BOLD}{}{BOLD:#}", say(messages, id, &[]));
    let record = |record: Record| {
        let share = format!("{:.0}%", 100.0 * record.points / record.weight.max(1e-9));
        say(messages, "classes-record", &[("share", &share), ("positions", &record.weight.round())])
    };
    let mut diagrams = Vec::new();
    for (place, pattern) in knowledge.patterns().iter().enumerate() {
        let masks = pattern.masks().join("//");
        let mut rows =
            masks.split('/').map(|row| row.chars().flat_map(|mark| [' ', mark]).collect::<String>());
        let sides = [(true, "classes-ours"), (false, "classes-theirs")].map(|(ours, id)| {
            knowledge.thresholds(place, ours).first().map_or(String::new(), |&(least, own)| {
                let times = if least > 1 { format!("≥{least} ") } else { String::new() };
                times + &say(messages, id, &[("record", &record(own))])
            })
        });
        diagrams.push([rows.next().into_iter().collect(), sides.to_vec()].concat());
        diagrams.extend(rows.chain([String::new()]).map(|row| vec![row]));
    }
    let features = knowledge.features();
    let rows: Vec<_> =
        features.iter().map(|(text, own)| vec![format!(" {}", plain(text)), record(*own)]).collect();
    let round = |round: &Progress| {
        let loss = round.loss.map_or(String::new(), |loss| format!("{loss:.3}"));
        vec![format!(" {}", round.games), round.patterns.to_string(), round.classes.to_string(), loss]
    };
    let done: [(_, &dyn std::fmt::Display); 5] = [
        ("file", &args.out.display()),
        ("games", &knowledge.games()),
        ("patterns", &knowledge.patterns().len()),
        ("features", &features.len()),
        ("classes", &knowledge.classes().classes().count()),
    ];
    [
        heading("classes-patterns"),
        table("lll", &diagrams),
        heading("classes-features"),
        table("ll", &rows) + "\n",
        heading("classes-curve"),
        table("rrrr", &curve.iter().map(round).collect::<Vec<_>>()) + "\n",
        say(messages, "classes-done", &done),
    ]
    .join("\n")
}
