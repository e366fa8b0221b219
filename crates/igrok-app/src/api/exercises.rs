//! Routes for puzzles, worksheets, drills and diagrams.

use igrok::Seat;
use serde_json::{Value, json};

use super::allowed;
use super::archive::Choice;
use super::call::{Call, Fields};
use super::stored::person;
use super::view::View;
use crate::catalogue::Board;
use crate::failure::{At, Result, field};
use crate::place;
use crate::store::Store;
use crate::workbench::drills::Exercise;
use crate::workbench::puzzle::{self, Puzzle};
use crate::workbench::{cards, document, sheets, theme};

/// A person's own puzzles or a game's starter set, perhaps of one motif.
struct Set {
    choice: Choice,
    is_starter: bool,
    motif: Option<String>,
}

impl Set {
    fn read(fields: &mut Fields) -> Result<Self> {
        let (choice, is_starter) =
            (Choice::read(fields)?, fields.choice("set", &[("own", false), ("starter", true)])?);
        if choice.game.is_none() {
            return Err(igrok::phrase!("field-needed")).at(field("game"));
        }
        Ok(Self { choice, is_starter, motif: fields.take("motif")? })
    }

    /// Those of the motif, and the motifs of all with their names.
    fn find(&self, call: &Call<'_>, store: &dyn Store) -> Result<(Vec<Puzzle>, Value)> {
        let game = &*allowed::game(call.catalogue, self.choice.game.as_deref().unwrap_or_default())?;
        let mut puzzles = if self.is_starter {
            puzzle::starters(game)?
        } else {
            let (names, records) = self.choice.find(call, store)?;
            puzzle::kept(store.archive()?, call.catalogue, &records, Some(&names))?
        };
        let messages = &call.messages(game);
        let themes = puzzles
            .iter()
            .filter_map(|own| own.motif.clone())
            .map(|motif| (motif.clone(), json!(theme(messages, &motif))));
        let themes = Value::Object(themes.collect());
        puzzles.retain(|own| self.motif.is_none() || own.motif == self.motif);
        Ok((puzzles, themes))
    }
}

pub(super) fn next(call: &Call<'_>) -> Result<Value> {
    let (set, store) = (call.read(Set::read)?, call.host.store()?);
    let (puzzles, themes) = set.find(call, &*store)?;
    let standing = cards::standing(store.archive()?, &set.choice.person, &puzzles, call.host.wall_clock())?;
    let mut answer = json!(standing);
    (answer["themes"], answer["puzzle"]) = (themes, json!(standing.next));
    if let Some(puzzle) = &standing.next {
        (answer["task"], answer["board"]) = posed(call, puzzle, &*puzzle.start(call.catalogue)?);
    }
    Ok(answer)
}

/// A puzzle's task and its board.
fn posed(call: &Call<'_>, puzzle: &Puzzle, start: &dyn Board) -> (Value, Value) {
    let messages = &call.messages(start);
    (puzzle.task(messages).into(), json!(View::from_seat(start, Seat(puzzle.seat), messages)))
}

/// The start of a puzzle that the caller has supplied.
fn checked_start(call: &Call<'_>, puzzle: &Puzzle) -> Result<Box<dyn Board>> {
    let teams = allowed::game(call.catalogue, &puzzle.game)?.teams();
    allowed::within("seat", puzzle.seat.into(), 0..=teams.len() as u64 - 1)?;
    puzzle.start(call.catalogue).at(field("puzzle"))
}

/// Poses a puzzle that the caller has, as from a link, once its solution has been played through.
pub(super) fn show(call: &Call<'_>) -> Result<Value> {
    const LONGEST: u64 = 200;
    let puzzle = call.read(|fields| fields.need::<Puzzle>("puzzle"))?;
    allowed::within("solution", puzzle.solution.len() as u64, 1..=LONGEST)?;
    let start = &*checked_start(call, &puzzle)?;
    puzzle.answer(start).at(field("puzzle"))?;
    let (task, board) = posed(call, &puzzle, start);
    let theme = puzzle.motif.as_ref().map(|motif| theme(&call.messages(start), motif));
    Ok(json!({ "task": task, "board": board, "theme": theme }))
}

/// Tries a move, after the right ones so far.
pub(super) fn attempt(call: &Call<'_>) -> Result<Value> {
    let (puzzle, found, text) = call.read(|fields| {
        Ok((
            fields.need::<Puzzle>("puzzle")?,
            fields.take::<Vec<String>>("moves")?.unwrap_or_default(),
            fields.need::<String>("move")?,
        ))
    })?;
    let start = &*checked_start(call, &puzzle)?;
    let (mut board, messages) = (start.fork(), &call.messages(start));
    for (text, number) in found.iter().zip(1..) {
        board.play(text).at(place::numbered_move(number, text))?;
    }
    let (mut tried, view) =
        (board.fork(), |board: &dyn Board| View::from_seat(board, Seat(puzzle.seat), messages));
    tried.play(&text).at(field("move"))?;
    let is_right = puzzle.attempt(&mut *board, &text)?;
    let is_solved = is_right && puzzle.is_solved(&*board);
    let said = match (is_right, is_solved) {
        (false, _) => puzzle::refutation(&*board, &text, messages)?,
        (true, true) => puzzle.point(start, messages)?.map(|reason| reason.text),
        (true, false) => None,
    };
    Ok(json!({
        "right": is_right, "solved": is_solved, "text": said,
        "moves": board.texts(0), "tried": view(&*tried), "board": view(&*board),
    }))
}

pub(super) fn grade(call: &Call<'_>) -> Result<Value> {
    let (person, id, is_clean) =
        call.read(|fields| Ok((person(fields)?, fields.need::<String>("id")?, fields.need("clean")?)))?;
    Ok(json!(cards::grade(&*call.host.store()?, &person, &id, is_clean, call.host.wall_clock())?))
}

pub(super) fn sheet(call: &Call<'_>) -> Result<Value> {
    let (set, first, count, title) = call.read(|fields| {
        let (set, first) = (Set::read(fields)?, fields.number("first", 1..=1_000_000)?.unwrap_or(1));
        Ok((
            set,
            first as usize,
            fields.number("count", 1..=60)?.unwrap_or(6) as usize,
            fields.take::<String>("title")?,
        ))
    })?;
    let (all, themes) = set.find(call, &*call.host.store()?)?;
    let puzzles: Vec<Puzzle> = all.iter().skip(first - 1).take(count).cloned().collect();
    let blocks = sheets::worksheet(title.as_deref(), &puzzles, call.catalogue, call.language)?;
    let html = document::html(&blocks, call.language);
    Ok(json!({ "count": all.len(), "themes": themes, "html": html, "blocks": blocks, "puzzles": puzzles }))
}

pub(super) fn drills(call: &Call<'_>) -> Result<Value> {
    let game = &*allowed::game(call.catalogue, &call.read(|fields| fields.need::<String>("game"))?)?;
    let messages = &call.messages(game);
    let listed = |drill: &igrok_games::training::Drill| {
        let exercise = Exercise::new(game, drill.name)?;
        let mut listed = json!(exercise.described(messages));
        (listed["seat"], listed["board"]) =
            (exercise.seat.0.into(), json!(View::of(&*exercise.board, messages)));
        Ok(listed)
    };
    Ok(json!({ "drills": game.drills().iter().map(listed).collect::<Result<Vec<_>>>()? }))
}

/// Judges a move of a drill. With none, it names the best.
pub(super) fn drill(call: &Call<'_>) -> Result<Value> {
    let (mut exercise, text) = call.read(|fields| {
        let game = allowed::game(call.catalogue, &fields.need::<String>("game")?)?;
        let mut exercise = Exercise::new(&*game, &fields.need::<String>("name")?).at(field("name"))?;
        for (text, number) in fields.take::<Vec<String>>("moves")?.unwrap_or_default().iter().zip(1..) {
            exercise.advance(text).at(place::numbered_move(number, text))?;
        }
        Ok((exercise, fields.take::<String>("move")?))
    })?;
    let Some(text) = text else { return Ok(json!({ "best": exercise.best()?.map(|mv| mv.text) })) };
    let (messages, mut tried) = (&call.messages(&*exercise.board), exercise.board.fork());
    tried.play(&text).at(field("move"))?;
    let mut answer = json!(exercise.play(&text, messages)?);
    (answer["tried"], answer["board"]) =
        (json!(View::of(&*tried, messages)), json!(View::of(&*exercise.board, messages)));
    answer["moves"] = exercise.board.texts(0).into();
    Ok(answer)
}

pub(super) fn diagram(call: &Call<'_>) -> Result<Value> {
    let (board, seat) = call.read(|fields| {
        let board = call.board(fields)?;
        let seat = fields.number("seat", 0..=board.teams().len() as u64 - 1)?.unwrap_or(0);
        Ok((board, Seat(seat as u8)))
    })?;
    Ok(json!({ "svg": board.svg(seat) }))
}
