//! Routes for named documents: machines, mazes, trees, rule files and the teachable bases.

use igrok::phrase;
use serde::Deserialize;
use serde_json::{Value, json};

use super::call::{Call, Fields};
use crate::failure::{At, Result, field, foreign};
use crate::lab::{classify, guess};
use crate::store::{Documents, Kept};

const KINDS: [&str; 6] = ["matchbox", "maze", "tree", "rules", guess::Stored::KIND, classify::Stored::KIND];

fn documents(call: &Call<'_>, fields: &mut Fields) -> Result<Documents> {
    fields.peek("kind").ok_or_else(|| phrase!("field-needed")).at(field("kind"))?;
    let kind = fields.choice("kind", &KINDS.map(|kind| (kind, kind)))?;
    let are_bases = [guess::Stored::KIND, classify::Stored::KIND].contains(&kind);
    Ok(Documents { store: call.host.store()?, kind, are_bases })
}

fn named(call: &Call<'_>, fields: &mut Fields) -> Result<(Documents, String)> {
    let documents = documents(call, fields)?;
    let name = documents.name(&fields.need::<String>("name")?).at(field("name"))?;
    Ok((documents, name))
}

pub(super) fn list(call: &Call<'_>) -> Result<Value> {
    let documents = call.read(|fields| documents(call, fields))?;
    Ok(json!({ "names": documents.names()?, "deleted": documents.deleted()? }))
}

pub(super) fn open(call: &Call<'_>) -> Result<Value> {
    let (documents, name) = call.read(|fields| named(call, fields))?;
    Ok(json!(documents.open(&name)?))
}

pub(super) fn save(call: &Call<'_>) -> Result<Value> {
    let ((documents, name), revision, content, amends) = call.read(|fields| {
        Ok((
            named(call, fields)?,
            fields.take::<String>("revision")?,
            fields.need::<Value>("content")?,
            fields.take("amend")?.unwrap_or(false),
        ))
    })?;
    // The terminal reads the bases too, so they must keep their form.
    let fits = match documents.kind {
        guess::Stored::KIND => guess::Stored::deserialize(&content).map(drop),
        classify::Stored::KIND => classify::Stored::deserialize(&content).map(drop),
        _ => Ok(()),
    };
    fits.map_err(foreign).at(field("content"))?;
    let saved = documents.save(&name, revision.as_deref(), &content, amends)?;
    Ok(
        json!({ "name": saved.name, "revision": saved.revision, "undo": saved.undo, "copy": saved.name != name }),
    )
}

pub(super) fn undo(call: &Call<'_>) -> Result<Value> {
    let ((documents, name), revision) =
        call.read(|fields| Ok((named(call, fields)?, fields.need::<String>("revision")?)))?;
    Ok(json!(documents.undo(&name, &revision)?))
}

pub(super) fn rename(call: &Call<'_>) -> Result<Value> {
    let ((documents, name), new) =
        call.read(|fields| Ok((named(call, fields)?, fields.need::<String>("to")?)))?;
    Ok(json!(documents.rename(&name, &documents.name(&new).at(field("to"))?)?))
}

pub(super) fn delete(call: &Call<'_>) -> Result<Value> {
    let (documents, name) = call.read(|fields| named(call, fields))?;
    Ok(json!({ "deleted": documents.delete(&name)? }))
}

pub(super) fn restore(call: &Call<'_>) -> Result<Value> {
    let (documents, name) = call.read(|fields| named(call, fields))?;
    Ok(json!(documents.restore(&name)?))
}
