//! Reports and worksheets, laid out and worded.

use igrok::Seat;
use igrok::explain::{Language, Messages};

use super::document::{Block, Picture};
use super::puzzle::Puzzle;
use super::report::{Example, Opening, Report, Work, mean};
use super::{name_key, theme};
use crate::catalogue::{Board, Catalogue, PHASES};
use crate::failure::Result;
use crate::words::{self, say};

const PUZZLES_ON_PAGE: usize = 6;
/// The most rows of a table of motifs or of openings.
const ROWS: usize = 10;

fn percent(value: Option<f64>) -> String {
    value.map_or("–".to_owned(), |value| format!("{value:.0}%"))
}

fn diagram(board: &dyn Board, seat: Seat) -> Picture {
    Picture { svg: board.svg(seat), plain: board.draw(seat, false).to_string(), ..Picture::default() }
}

/// Names and a date, without those that are unknown.
fn occasion(players: &[&str], date: &str) -> String {
    let players: Vec<&str> = players.iter().copied().filter(|name| !name_key(name).is_empty()).collect();
    [&players.join(" – "), date].into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(", ")
}

pub fn report(report: &Report, catalogue: &Catalogue, language: Language) -> Result<Vec<Block>> {
    let messages = &words::messages(language, Some(&*catalogue.open(report.game)?));
    let (word, results) = (|id: &str| say(messages, id, &[]), &report.results);
    let mut blocks = vec![
        Block::Title(format!(
            "{}: {}",
            words::plain(&report.name),
            words::game_name(catalogue, report.game, language)
        )),
        Block::Figures(vec![
            (word("report-games"), results.games.to_string()),
            (word("report-results"), format!("+{} ={} −{}", results.wins, results.draws, results.losses)),
            (word("report-score"), percent(results.score.map(|score| 100.0 * score))),
            (word("report-accuracy"), percent(report.accuracy)),
        ]),
    ];
    if report.reviewed < results.games {
        blocks.push(Block::Text(say(
            messages,
            "report-partial",
            &[("reviewed", &report.reviewed), ("games", &results.games)],
        )));
    }
    if report.reviewed > 0 {
        blocks.push(Block::Heading(word("report-work")));
        blocks.extend(report.work.is_empty().then(|| Block::Text(word("report-no-work"))));
        for (work, number) in report.work.iter().zip(1..) {
            blocks.extend(to_work_on(work, number, catalogue, messages)?);
        }
        blocks.extend(trend(report, messages));
        blocks.extend(mistakes(report, messages));
    }
    blocks.push(Block::Heading(word("report-openings")));
    blocks.extend(report.openings.chunk_by(|a, b| a.seat == b.seat).map(|own| openings(own, messages)));
    Ok(blocks)
}

fn to_work_on(work: &Work, number: usize, catalogue: &Catalogue, messages: &Messages) -> Result<[Block; 3]> {
    let example = |example: &Example| {
        let mut board = catalogue.open(&example.game)?;
        board.set_position(&example.position)?;
        let mut caption = example.reason.clone();
        if !example.reason.contains(&example.best) {
            caption += &format!(" {}", say(messages, "report-better", &[("best", &example.best)]));
        }
        let game = occasion(&[&example.opponent], &example.date);
        caption.extend((!game.is_empty()).then(|| format!(" ({game})")));
        Ok(Picture {
            title: say(messages, "report-played", &[("move", &example.numbered)]),
            caption,
            link: Some((example.number, example.ply, example.seat)),
            ..diagram(&*board, Seat(example.seat))
        })
    };
    let counts = [("report-allowed", work.allowed), ("report-missed", work.missed)]
        .into_iter()
        .filter(|own| own.1 > 0);
    let mut sentences: Vec<String> =
        counts.map(|(id, times)| say(messages, id, &[("times", &times)])).collect();
    let cost = words::decimal(messages.language(), work.cost);
    sentences.push(say(messages, "report-cost", &[("cost", &cost)]));
    Ok([
        Block::Subheading(format!("{number}. {}", theme(messages, &work.motif))),
        Block::Text(sentences.join(" ")),
        Block::Diagrams(work.examples.iter().map(example).collect::<Result<_>>()?),
    ])
}

fn trend(report: &Report, messages: &Messages) -> Vec<Block> {
    /// A longer series is drawn by the means of several games.
    const POINTS: usize = 60;
    let all: Vec<f64> = report.trend.iter().map(|point| point.accuracy).collect();
    if all.len() < 2 {
        return Vec::new();
    }
    let values: Vec<f64> =
        all.chunks(all.len().div_ceil(POINTS)).filter_map(|own| mean(own.iter().copied())).collect();
    let low = (values.iter().copied().fold(80.0, f64::min) / 20.0).floor() * 20.0;
    let share = |value: f64| (value - low) / (100.0 - low);
    let (x, y) =
        (|place: usize| 50 + 640 * place / (values.len() - 1), |value: f64| 150.0 - 140.0 * share(value));
    let rule = |value: f64| {
        let y = y(value);
        format!(
            "<path d=\"M44 {y:.0}H696\" stroke=\"#ccc\"/><text x=\"38\" y=\"{:.0}\">{value}%</text>",
            y + 4.0
        )
    };
    let points: Vec<String> =
        values.iter().enumerate().map(|(place, &own)| format!("{} {:.0}", x(place), y(own))).collect();
    let svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 700 160\" font-family=\"sans-serif\" font-size=\"13\" \
         text-anchor=\"end\"><rect width=\"700\" height=\"160\" fill=\"#fff\"/>{}<g fill=\"none\" stroke=\"#1b7265\" \
         stroke-linecap=\"round\"><path d=\"M{}\" stroke-width=\"2\"/><path d=\"M{}h0\" stroke-width=\"7\"/></g></svg>",
        [low, (low + 100.0) / 2.0, 100.0].map(rule).concat(),
        points.join("L"),
        points.join("h0M"),
    );
    let halves = all.split_at(all.len() / 2);
    let [earlier, later] = [halves.0, halves.1].map(|half| percent(mean(half.iter().copied())));
    let caption = say(messages, "report-halves", &[("earlier", &earlier), ("later", &later)]);
    let plain = values.iter().map(|&value| words::bar(share(value))).collect();
    vec![
        Block::Heading(say(messages, "report-trend", &[])),
        Block::Curve(Picture { svg, plain, caption, ..Picture::default() }),
    ]
}

fn mistakes(report: &Report, messages: &Messages) -> Vec<Block> {
    let word = |id: &str| say(messages, id, &[]);
    let head = ["phase", "moves", "accuracy", "inaccuracies", "mistakes", "blunders"];
    let mut phases = Vec::from(head.map(|id| vec![word(&format!("report-{id}"))]));
    for (name, phase) in
        PHASES.map(|name| (name, &report.phases[name])).into_iter().filter(|own| own.1.moves > 0)
    {
        let counts = ["inaccuracy", "mistake", "blunder"].map(|verdict| phase.verdicts[verdict].to_string());
        let first = [word(&format!("report-{name}")), phase.moves.to_string(), percent(phase.accuracy)];
        phases.iter_mut().zip([first, counts].concat()).for_each(|(row, cell)| row.push(cell));
    }
    let mut counts: Vec<_> = report.motifs.iter().collect();
    counts.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    let mut motifs = vec![vec![word("report-motif"), word("report-times")]];
    motifs.extend(
        counts.iter().take(ROWS).map(|(motif, count)| vec![theme(messages, motif), count.to_string()]),
    );
    if let Some(rest @ [_, ..]) = counts.get(ROWS..) {
        motifs.push(vec![word("report-others"), rest.iter().map(|own| own.1).sum::<usize>().to_string()]);
    }
    let motifs = (!counts.is_empty()).then_some(Block::Table(motifs));
    [Block::Heading(word("report-faults")), Block::Table(phases)].into_iter().chain(motifs).collect()
}

/// Those of one seat.
fn openings(openings: &[Opening], messages: &Messages) -> Block {
    let word = |id: &str| say(messages, id, &[]);
    let mut rows =
        vec![vec![messages.seat(Seat(openings[0].seat)), word("report-games"), word("report-score")]];
    for Opening { name, results, .. } in openings.iter().take(ROWS) {
        let name = if name.is_empty() { word("report-set-up") } else { name.clone() };
        rows.push(vec![name, results.games.to_string(), percent(results.score.map(|score| 100.0 * score))]);
    }
    if let Some(rest @ [_, ..]) = openings.get(ROWS..) {
        let games: usize = rest.iter().map(|own| own.results.games).sum();
        rows.push(vec![word("report-others"), games.to_string(), String::new()]);
    }
    Block::Table(rows)
}

/// Pages of puzzles, each followed by a page of their answers, which is its back when printed on both sides.
pub fn worksheet(
    title: Option<&str>,
    puzzles: &[Puzzle],
    catalogue: &Catalogue,
    language: Language,
) -> Result<Vec<Block>> {
    let (mut blocks, common) = (Vec::new(), &words::messages(language, None));
    let title = title.map_or_else(|| say(common, "sheet-title", &[]), words::plain);
    for (page, puzzles) in puzzles.chunks(PUZZLES_ON_PAGE).enumerate() {
        let (mut diagrams, mut answers) = (Vec::new(), Vec::new());
        for (puzzle, number) in puzzles.iter().zip(page * PUZZLES_ON_PAGE + 1..) {
            let board = &*puzzle.start(catalogue)?;
            let messages = &words::messages(language, Some(board));
            let (title, caption) = (format!("{number}."), puzzle.task(messages));
            diagrams.push(Picture { title, caption, ..diagram(board, Seat(puzzle.seat)) });
            answers.push(Block::Subheading(format!("({number}) {}", puzzle.answer(board)?)));
            let from = puzzle.from.as_ref().map(|from| {
                let id = if from.seat == puzzle.seat { "puzzle-instead" } else { "puzzle-after" };
                let occasion = occasion(&[&from.players[0], &from.players[1]], &from.date);
                format!("{} {occasion}", say(messages, id, &[("move", &from.mistake)]))
            });
            answers.extend(
                puzzle
                    .point(board, messages)?
                    .map(|reason| reason.text)
                    .into_iter()
                    .chain(from)
                    .map(Block::Text),
            );
        }
        blocks.extend((page > 0).then_some(Block::NewPage));
        blocks.extend([
            Block::Title(title.clone()),
            Block::Diagrams(diagrams),
            Block::Text(say(common, "sheet-pupil", &[])),
            Block::NewPage,
        ]);
        blocks.push(Block::Heading(say(common, "sheet-answers", &[])));
        blocks.extend(answers);
    }
    Ok(blocks)
}
