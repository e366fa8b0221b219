//! Routes for the studies in the store.

use igrok::{ParseError, phrase};
use serde_json::{Value, json};

use super::call::{Call, Fields};
use super::chapter::Content;
use super::{allowed, study};
use crate::catalogue::Board;
use crate::failure::{At, Failure, Result, field};
use crate::store::{Studies, Version};

/// A study's name, with its spaces tidied.
fn name(fields: &mut Fields, key: &'static str) -> Result<Option<String>> {
    const MOST: usize = 200;
    let Some(text) = fields.take::<String>(key)? else { return Ok(None) };
    let name = text.replace(char::is_control, " ").split_whitespace().collect::<Vec<_>>().join(" ");
    if (1..=MOST).contains(&name.chars().count()) {
        Ok(Some(name))
    } else {
        Err(phrase!("study-name-length", most = MOST)).at(field(key))
    }
}

fn content(fields: &mut Fields) -> Result<Content> {
    Content::parse(fields.need("content")?).at(field("content"))
}

/// The study that new chapters go to.
struct Home {
    id: Option<i64>,
    name: Option<String>,
}

impl Home {
    fn read(fields: &mut Fields) -> Result<Self> {
        Ok(Self { id: fields.take("study")?, name: name(fields, "name")? })
    }

    /// The study of that number, or else of that name, which is made if there is none.
    fn find(&self, studies: &dyn Studies) -> Result<i64> {
        if let Some(id) = self.id {
            return Ok(studies.study(id)?.id);
        }
        let name = self.name.as_ref().ok_or_else(|| phrase!("field-needed")).at(field("study"))?;
        let known = studies.list()?.into_iter().find(|study| !study.deleted && study.name == *name);
        known.map_or_else(|| studies.add_study(name), |study| Ok(study.id))
    }
}

/// Takes a chapter and its study out of the bin, so that what is worked on is never out of sight.
fn restore(studies: &dyn Studies, id: i64) -> Result<()> {
    studies.set_chapter_deleted(id, false)?;
    studies.change_study(studies.chapter(id)?.study, None, Some(false))
}

/// What the list of a study says of a chapter.
fn listed(id: i64, is_deleted: bool, summary: &str) -> Value {
    let mut listed = Value::Object(serde_json::from_str(summary).unwrap_or_default());
    (listed["id"], listed["deleted"]) = (id.into(), is_deleted.into());
    listed
}

pub(super) fn list(call: &Call<'_>) -> Result<Value> {
    call.read(|_| Ok(()))?;
    Ok(json!({ "studies": call.host.store()?.studies()?.list()? }))
}

pub(super) fn add(call: &Call<'_>) -> Result<Value> {
    let name =
        call.read(|fields| name(fields, "name")?.ok_or_else(|| phrase!("field-needed")).at(field("name")))?;
    let store = call.host.store()?;
    let studies = store.studies()?;
    Ok(json!(studies.study(studies.add_study(&name)?)?))
}

pub(super) fn show(call: &Call<'_>) -> Result<Value> {
    let (id, store) = (call.read(|fields| fields.need("id"))?, call.host.store()?);
    let studies = store.studies()?;
    let mut study = json!(studies.study(id)?);
    study["chapters"] =
        studies.chapters(id)?.iter().map(|own| listed(own.id, own.is_deleted, &own.summary)).collect();
    Ok(study)
}

pub(super) fn change(call: &Call<'_>) -> Result<Value> {
    let (id, name, is_deleted) =
        call.read(|fields| Ok((fields.need("id")?, name(fields, "name")?, fields.take("deleted")?)))?;
    let store = call.host.store()?;
    store.studies()?.change_study(id, name.as_deref(), is_deleted)?;
    Ok(json!(store.studies()?.study(id)?))
}

/// Makes a chapter of each record of a file, the faulty ones too.
pub(super) fn import(call: &Call<'_>) -> Result<Value> {
    let (bytes, game, home, apart, source) = call.read(|fields| {
        let (bytes, game) = (study::content(fields)?, fields.need::<String>("game")?);
        Ok((bytes, game, Home::read(fields)?, name(fields, "apart")?, fields.take::<String>("source")?))
    })?;
    let (versions, faulty) = chapters_of(call, &bytes, &*allowed::game(call.catalogue, &game)?)?;
    let store = call.host.store()?;
    let studies = store.studies()?;
    store.at_once(|| {
        let mut ids = Vec::new();
        let known = source.as_ref().map(|source| studies.chapter_from(source)).transpose()?.flatten();
        if known.is_none() {
            let study = match apart.filter(|_| versions.len() > 1) {
                Some(name) => studies.add_study(&name)?,
                None => home.find(studies)?,
            };
            for version in &versions {
                ids.push(studies.add_chapter(study, source.as_deref(), version)?);
            }
        }
        let first = known.unwrap_or_else(|| ids[0]);
        restore(studies, first)?;
        let study = studies.chapter(first)?.study;
        Ok(json!({ "study": study, "chapter": first, "added": ids.len(), "faulty": faulty }))
    })
}

/// A file's records, of which there is at least one, and how many of them are faulty.
fn chapters_of(call: &Call<'_>, bytes: &[u8], assumed: &dyn Board) -> Result<(Vec<Version>, usize)> {
    const MOST_GAMES: usize = 20_000;
    let (mut versions, mut faulty, mut has_game, mut first_fault) = (Vec::new(), 0, false, None);
    for record in study::records(bytes, Some(assumed))? {
        if call.signals.is_stopped() {
            return Err(Failure::Gone);
        }
        if versions.len() == MOST_GAMES {
            return Err(phrase!("too-many-games", most = MOST_GAMES)).at(field("text"));
        }
        let followed = study::admit(call.catalogue, &record)
            .and_then(|()| study::follow(call.catalogue, &record, Some(assumed)));
        let (board, fault) = match followed {
            Ok((board, error)) => (board, error.map(Failure::from)),
            Err(failure) => (assumed.restart(), Some(failure)),
        };
        has_game |= fault.is_none() || board.plies() > 0;
        faulty += usize::from(fault.is_some());
        let said = fault.as_ref().map(|fault| fault.say(call.language));
        first_fault = first_fault.or(fault);
        let content =
            Content::of(&record, &*board, said, |fault: &ParseError| fault.phrase().say(call.language));
        versions.push(content.to_version(board.seat_tags(), None));
        if versions.len() % 100 == 0 {
            (call.progress)(json!({ "done": versions.len() }));
        }
    }
    // Any text reads as some record, and a stray paste should leave nothing behind.
    if has_game {
        Ok((versions, faulty))
    } else {
        Err(first_fault.unwrap_or_else(|| phrase!("no-game-in-text").into())).at(field("text"))
    }
}

pub(super) fn export(call: &Call<'_>) -> Result<Value> {
    let (id, with_review) =
        call.read(|fields| Ok((fields.need("id")?, fields.take("review")? != Some(false))))?;
    let (store, mut text) = (call.host.store()?, String::new());
    let studies = store.studies()?;
    for listed in studies.chapters(studies.study(id)?.id)?.iter().filter(|chapter| !chapter.is_deleted) {
        if call.signals.is_stopped() {
            return Err(Failure::Gone);
        }
        let content = Content::stored(listed.id, &studies.chapter(listed.id)?.version)?;
        let record = content.record(call.catalogue, with_review);
        text += &record.at(phrase!("numbered-chapter", number = listed.id))?.to_string();
    }
    Ok(json!({ "text": text }))
}

pub(super) fn record(call: &Call<'_>) -> Result<Value> {
    let (content, with_review) =
        call.read(|fields| Ok((content(fields)?, fields.take("review")? != Some(false))))?;
    let record = content.record(call.catalogue, with_review)?;
    Ok(json!({ "text": record.to_string(), "seats": content.start(call.catalogue)?.seat_tags() }))
}

/// Where a chapter is, and what its study's list says of it.
fn placed(studies: &dyn Studies, id: i64) -> Result<Value> {
    let chapter = studies.chapter(id)?;
    let listed = listed(id, chapter.is_deleted, &chapter.version.summary);
    Ok(json!({ "id": id, "study": chapter.study, "revision": chapter.revision, "listed": listed }))
}

pub(super) fn show_chapter(call: &Call<'_>) -> Result<Value> {
    let (id, store) = (call.read(|fields| fields.need("id"))?, call.host.store()?);
    let chapter = store.studies()?.chapter(id)?;
    let content = Content::stored(id, &chapter.version)?;
    Ok(json!({ "id": id, "study": chapter.study, "revision": chapter.revision, "content": content }))
}

pub(super) fn change_chapter(call: &Call<'_>) -> Result<Value> {
    let (id, is_deleted) = call.read(|fields| Ok((fields.need("id")?, fields.need("deleted")?)))?;
    let store = call.host.store()?;
    store.studies()?.set_chapter_deleted(id, is_deleted)?;
    placed(store.studies()?, id)
}

/// Adds a chapter or saves one. If somebody else has changed it meanwhile, both versions are kept.
pub(super) fn save_chapter(call: &Call<'_>) -> Result<Value> {
    let (id, revision, writer, home, content) = call.read(|fields| {
        let (id, revision) = (fields.take::<i64>("id")?, fields.take::<u64>("revision")?);
        Ok((id, revision, fields.take::<String>("writer")?, Home::read(fields)?, content(fields)?))
    })?;
    let version = content.to_version(content.start(call.catalogue)?.seat_tags(), writer.clone());
    let store = call.host.store()?;
    let studies = store.studies()?;
    store.at_once(|| {
        // A writer that tries again may not have heard that its last try made a chapter.
        let made = writer.as_ref().map(|writer| studies.chapter_from(writer)).transpose()?.flatten();
        // The later of the two is the one that it works on now.
        let (saved, is_copy) = match made.max(id) {
            None => (studies.add_chapter(home.find(studies)?, writer.as_deref(), &version)?, false),
            Some(own) => {
                let kept = studies.chapter(own)?;
                // What a later igrok wrote must not be replaced by one that cannot read it.
                Content::stored(own, &kept.version)?;
                let is_known = id == Some(own) && revision == Some(kept.revision)
                    || writer.is_some() && writer == kept.version.writer;
                if kept.version.content == version.content {
                    (own, false)
                } else if is_known {
                    studies.save_chapter(own, &version)?;
                    (own, id.is_some_and(|id| id != own))
                } else {
                    let source = writer.as_deref().filter(|_| made.is_none());
                    (studies.add_chapter(kept.study, source, &version)?, true)
                }
            }
        };
        restore(studies, saved)?;
        let mut answer = placed(studies, saved)?;
        answer["copy"] = is_copy.into();
        Ok(answer)
    })
}
