//! Routes for game trees and for the programs that learn. A dialogue is sent whole each time, and played again.

use igrok::player::Limits;
use igrok::tree::Method;
use igrok::{Seat, phrase};
use igrok_games::Spec;
use igrok_reason::beetle::Rule;
use igrok_reason::guess::Mode;
use serde_json::{Value, json};

use super::call::{Call, Fields};
use super::{allowed, view};
use crate::failure::{At, Result, field};
use crate::lab::matchbox::{self, Course, Opponent};
use crate::lab::tree::Role;
use crate::lab::{Edit, beetle, classify, dragons, guess, tree};
use crate::store::Shelf;
use crate::words;

pub(super) fn tree(call: &Call<'_>) -> Result<Value> {
    const MOST_NODES: usize = 5_000;
    let (board, method, depth) = call.read(|fields| {
        let methods =
            [("alphabeta", Method::AlphaBeta), ("minimax", Method::Minimax), ("strategy", Method::Strategy)];
        Ok((
            call.board(fields)?,
            fields.choice("method", &methods)?,
            fields.number("depth", 0..=allowed::DEPTH)?,
        ))
    })?;
    let mut limits = Limits::default();
    // Enough for the whole tree of a game on three by three squares, which every class asks for.
    (limits.nodes, limits.movetime) = (Some(1_000_000), Some(10_000));
    let tree = board
        .tree(method, depth.unwrap_or(2) as u32, MOST_NODES, limits, call.host.system().clock())?
        .at(board.name())?;
    let mut report = tree::report(&tree);
    report["label"] = tree::value_text(tree.value).into();
    report["tree"] = tree::listed(&tree.nodes, method);
    Ok(report)
}

pub(super) fn tree_of_numbers(call: &Call<'_>) -> Result<Value> {
    let (text, root, prunes) = call.read(|fields| {
        Ok((
            fields.need::<String>("text")?,
            fields.choice("root", &[("max", Role::Max), ("min", Role::Min)])?,
            fields.choice("method", &[("alphabeta", true), ("minimax", false)])?,
        ))
    })?;
    tree::numbers::search(&text, root, prunes).at(field("text"))
}

pub(super) fn matchbox(call: &Call<'_>) -> Result<Value> {
    let (start, course) = call.read(|fields| {
        let start = call.board(fields)?;
        let mut machine = Spec::new("matchbox");
        fields.take::<String>("mode")?.inspect(|mode| machine.set("mode", mode));
        for key in ["rules", "symmetry", "review"] {
            machine.set(key, if fields.take(key)? == Some(true) { "yes" } else { "no" });
        }
        let course = Course {
            machine,
            seat: Seat(fields.number("seat", 0..=1)?.unwrap_or(1) as u8),
            opponent: fields.choice("opponent", &Opponent::ALL)?,
            lessons: fields.take("lessons")?.unwrap_or_default(),
            seed: fields.take("seed")?.unwrap_or(0),
        };
        Ok((start, course))
    })?;
    let (mut report, board) = matchbox::give(&*start, &course, call.signals)?;
    report["board"] = json!(view::View::of(&*board, &call.messages(&*board)));
    Ok(report)
}

pub(super) fn beetle(call: &Call<'_>) -> Result<Value> {
    let trip = call.read(|fields| {
        Ok(beetle::Trip {
            rule: fields.choice(
                "rule",
                &[("classic", Rule::Classic), ("buglab", Rule::Buglab), ("random", Rule::Random)],
            )?,
            maze: fields.take("maze")?,
            scatter: fields.number("scatter", 0..=40)?.unwrap_or(0) as usize,
            tries: fields.number("tries", 0..=100_000)?.unwrap_or(0),
            seed: call.seed(fields)?,
        })
    })?;
    trip.take(call.host.system().clock(), call.signals, call.language)
}

fn base(call: &Call<'_>, fields: &mut Fields) -> Result<Shelf> {
    let name = fields.take::<String>("base")?;
    Shelf::new(call.host.store()?, name.as_deref().unwrap_or("default")).at(field("base"))
}

/// A name or a sentence that is to be kept.
fn taught(name: &str, text: &str) -> Result<String> {
    const LONGEST: usize = 200;
    if !text.contains(char::is_alphanumeric) || text.chars().count() > LONGEST {
        return Err(phrase!("bad-taught-text", most = LONGEST)).at(field(name));
    }
    Ok(words::plain(text).trim().to_owned())
}

fn text(fields: &mut Fields, name: &'static str) -> Result<Option<String>> {
    fields.take::<String>(name)?.map(|text| taught(name, &text)).transpose()
}

pub(super) fn guess(call: &Call<'_>) -> Result<Value> {
    let (base, told) = call.read(|fields| {
        let told = guess::told::Told {
            mode: fields.choice("mode", &[("tree", Mode::Tree), ("bayes", Mode::Bayes)])?,
            answers: fields.take("answers")?.unwrap_or_default(),
            thing: text(fields, "thing")?,
            question: text(fields, "question")?,
            answer: fields.take("answer")?,
        };
        Ok((base(call, fields)?, told))
    })?;
    told.reply(&guess::Open { shelf: base, messages: words::messages(call.language, None) })
}

pub(super) fn guess_tree(call: &Call<'_>) -> Result<Value> {
    const MOST_NODES: usize = 1_000;
    let shelf = call.read(|fields| base(call, fields))?;
    let base = guess::Open { shelf, messages: words::messages(call.language, None) }.base()?;
    Ok(json!({ "nodes": guess::tree::grow(&base, MOST_NODES).as_deref().map(guess::tree::listed) }))
}

fn edit(fields: &mut Fields) -> Result<Edit> {
    Ok(match fields.need("edit")? {
        Edit::Rename(text) => Edit::Rename(taught("edit", &text)?),
        other => other,
    })
}

pub(super) fn guess_edit(call: &Call<'_>) -> Result<Value> {
    let (shelf, target, edit) = call.read(|fields| {
        let (thing, number) = (fields.take("thing")?, fields.number("number", 1..=u32::MAX.into())?);
        let thing = thing.map(|name| (name, number.unwrap_or(1) as usize));
        Ok((
            base(call, fields)?,
            guess::edit::Target { thing, question: fields.take("question")? },
            edit(fields)?,
        ))
    })?;
    let open = guess::Open { shelf, messages: words::messages(call.language, None) };
    open.shelf.change(open.applying(|base| guess::edit::apply(base, &target, &edit)))?;
    let base = open.base()?;
    Ok(json!({ "things": base.names().len(), "questions": base.questions().len() }))
}

pub(super) fn classify_edit(call: &Call<'_>) -> Result<Value> {
    let (shelf, object, attribute, edit) = call.read(|fields| {
        Ok((
            base(call, fields)?,
            fields.take::<String>("object")?,
            fields.take::<String>("attribute")?,
            edit(fields)?,
        ))
    })?;
    let open = classify::Open::usual(shelf, &words::messages(call.language, None));
    open.try_change(|lists| match (&object, &attribute) {
        (Some(name), None) => classify::edit_object(lists, name, &edit),
        (None, Some(name)) => classify::edit_attribute(lists, name, &edit),
        _ => Err(phrase!("edit-does-not-fit")).at(field("edit")),
    })?;
    Ok(classify::report(&open.lists()?))
}

pub(super) fn classify(call: &Call<'_>) -> Result<Value> {
    let (base, attributes, object) = call.read(|fields| {
        let attributes: Vec<String> = fields.take("attributes")?.unwrap_or_default();
        allowed::within("attributes", attributes.len() as u64, 0..=50)?;
        let attributes =
            attributes.iter().map(|own| taught("attributes", own)).collect::<Result<Vec<_>>>()?;
        Ok((base(call, fields)?, attributes, text(fields, "object")?))
    })?;
    classify::reply(base, &words::messages(call.language, None), &attributes, object.as_deref())
}

pub(super) fn dragons(call: &Call<'_>) -> Result<Value> {
    let (seed, orders) =
        call.read(|fields| Ok((call.seed(fields)?, fields.take::<Vec<_>>("orders")?.unwrap_or_default())))?;
    allowed::within("orders", orders.len() as u64, 0..=500)?;
    dragons::follow(&words::messages(call.language, None), seed, &orders)
}
