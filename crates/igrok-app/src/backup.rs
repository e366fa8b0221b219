//! One file with all that a store holds. Restoring adds what the store lacks, and takes nothing away.

use std::collections::{BTreeSet, HashMap, HashSet};

use igrok::phrase;
use igrok_games::Spec;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::api::PATHS;
use crate::catalogue::Catalogue;
use crate::failure::{Result, foreign};
use crate::session::Session;
use crate::store::{Contents, Step, Store, Version, WholeGame, WholeRecord, WholeStudy, numbered};
use crate::workbench::profile;

/// How every backup starts.
const START: &str = "{\"format\":\"igrok-backup\"";
const FORMAT: &str = "igrok-backup";
const VERSION: u32 = 1;
/// The latest time that a backup may name, in milliseconds since 1970: the end of the year 9999.
const LATEST: u64 = 253_402_300_799_000;

#[derive(Serialize, Deserialize)]
struct File<C> {
    format: String,
    version: u32,
    contents: C,
}

/// How many things of each kind a backup has, or has added.
#[derive(Default, Serialize)]
pub struct Counts {
    pub games: usize,
    pub records: usize,
    pub chapters: usize,
    pub documents: usize,
    pub reviews: usize,
}

/// A store's backup, as JSON.
pub fn save(store: &dyn Store) -> Result<(String, Counts)> {
    let contents = store.at_once(|| store.contents())?;
    let counts = Counts {
        games: contents.games.iter().filter(|game| !game.moves.is_empty()).count(),
        records: contents.records.len(),
        chapters: contents.studies.iter().map(|study| study.chapters.len()).sum(),
        documents: bases(&contents.bases).count(),
        reviews: contents.reviews.len(),
    };
    let file = File { format: FORMAT.to_owned(), version: VERSION, contents };
    Ok((serde_json::to_string(&file).map_err(foreign)?, counts))
}

/// Reads a backup's file.
pub fn read(bytes: &[u8]) -> Result<Contents> {
    let text = encoding_rs::UTF_8.decode(bytes).0;
    let damaged = |error| phrase!("backup-damaged", error = foreign(error));
    match serde_json::from_str::<File<serde::de::IgnoredAny>>(&text) {
        Ok(File { format, version, .. }) if format == FORMAT && version > VERSION => {
            Err(phrase!("newer-backup", version).into())
        }
        Ok(File { format, .. }) if format == FORMAT => {
            Ok(serde_json::from_str::<File<Contents>>(&text).map_err(damaged)?.contents)
        }
        Err(error) if text.starts_with(START) => Err(damaged(error).into()),
        _ => Err(phrase!("not-a-backup").into()),
    }
}

/// Adds a backup to a store, whole or not at all. Restoring it again adds nothing.
pub fn restore(store: &dyn Store, catalogue: &Catalogue, new: Contents) -> Result<Counts> {
    store.at_once(|| {
        let (own, archive) = (store.contents()?, store.archive()?);
        // Two profiles of one person cannot be told apart again. So the store's stays, and counts the new games.
        let kept = own.profiles.iter().map(|[person, game, _]| (person.as_str(), game.as_str())).collect();
        let restoring = Restoring { store, catalogue, kept };
        for [person, game, text] in
            new.profiles.iter().filter(|[person, game, _]| !restoring.keeps(person, game))
        {
            store.set_profile_text(person, game, text)?;
            store.profile(person, game)?;
        }
        let is_new = |person: &&String| restoring.kept.iter().all(|(own, _)| own != person);
        new.unwatched.iter().filter(is_new).try_for_each(|person| store.set_watched(person, false))?;
        new.aliases.iter().try_for_each(|[key, alias]| archive.set_alias(key, alias, true))?;

        let dues: HashMap<_, _> =
            own.cards.iter().map(|(key, card)| ((key, &card.puzzle), card.due)).collect();
        for (key, card) in
            new.cards.iter().filter(|(key, card)| dues.get(&(key, &card.puzzle)) < Some(&card.due))
        {
            archive.set_card(key, card)?;
        }
        let (mut lines, mut reviews): (HashSet<_>, _) =
            (own.reviews.iter().map(|(line, _)| line).collect(), 0);
        for (line, parts) in new.reviews.iter().filter(|(line, _)| lines.insert(line)) {
            archive.keep_review(line, parts.each_ref().map(|part| part.0.as_slice()))?;
            reviews += 1;
        }
        Ok(Counts {
            games: restoring.games(&own.games, &new.games)?,
            records: restoring.records(&new.records)?,
            chapters: restoring.studies(&own.studies, &new.studies)?,
            documents: restoring.bases(&own.bases, &new.bases)?,
            reviews,
        })
    })
}

struct Restoring<'a> {
    store: &'a dyn Store,
    catalogue: &'a Catalogue,
    /// The people and games that had a profile before.
    kept: HashSet<(&'a str, &'a str)>,
}

impl Restoring<'_> {
    fn keeps(&self, person: &str, game: &str) -> bool {
        self.kept.contains(&(person, game))
    }

    /// A game that was played on elsewhere goes on here. One that went two ways is kept both ways.
    fn games(&self, own: &[WholeGame], new: &[WholeGame]) -> Result<usize> {
        let leads_to = |earlier: &WholeGame, later: &WholeGame| {
            let is_over = earlier.result.is_some();
            later.moves.starts_with(&earlier.moves)
                && (!is_over || (&earlier.result, earlier.moves.len()) == (&later.result, later.moves.len()))
        };
        let mut added = 0;
        for game in new.iter().filter(|game| !game.moves.is_empty()).map(harmless) {
            let mut twins = own.iter().filter(|own| {
                (own.started, &own.game, &own.start) == (game.started, &game.game, &game.start)
            });
            if twins.clone().any(|twin| leads_to(&game, twin)) {
                continue;
            }
            let replaced = twins.find(|twin| leads_to(twin, &game));
            let is_uncounted = self.keeps(&game.person, &game.game) && game.studied > 0;
            let studied = if is_uncounted { replaced.map_or(0, |twin| twin.studied) } else { game.studied };
            let updated = game.updated.max(replaced.map_or(0, |twin| twin.updated + 1));
            let id =
                self.store.put_game(replaced.map(|twin| twin.id), &WholeGame { studied, updated, ..game })?;
            // The history tells of a game that is damaged, or that this program does not have.
            if is_uncounted && let Ok(session) = Session::load(self.store, self.catalogue, id) {
                session.count_in_profile(self.store)?;
            }
            added += 1;
        }
        Ok(added)
    }

    fn records(&self, new: &[WholeRecord]) -> Result<usize> {
        let (archive, mut people, mut added) = (self.store.archive()?, BTreeSet::new(), 0);
        for WholeRecord { filed, text, added: time, counted } in new {
            if archive.find_record(&filed.fingerprint)?.is_some() {
                continue;
            }
            let mut filed = filed.clone();
            filed.game = without_paths(&filed.game);
            archive.add_record(&filed, text, None)?;
            let id = archive.find_record(&filed.fingerprint)?.expect("it has just been added");
            archive.set_added(id, LATEST.min(*time))?;
            for (person, stage) in counted {
                if self.keeps(person, &filed.game) {
                    people.insert(person);
                } else {
                    archive.set_counted(person, id, *stage)?;
                }
            }
            added += 1;
        }
        people.into_iter().try_for_each(|person| profile::feed(self.store, self.catalogue, person))?;
        Ok(added)
    }

    /// A chapter that the store does not have, to the letter, is added to the study of its name.
    fn studies(&self, own: &[WholeStudy], new: &[WholeStudy]) -> Result<usize> {
        let (studies, mut added) = (self.store.studies()?, 0);
        let known: HashSet<_> =
            own.iter().flat_map(|study| &study.chapters).map(|chapter| &chapter.content).collect();
        for study in new {
            let chapters: Vec<_> =
                study.chapters.iter().filter(|chapter| !known.contains(&chapter.content)).collect();
            let mut namesakes = own.iter().filter(|own| own.name == study.name);
            if chapters.is_empty() && (!study.chapters.is_empty() || namesakes.clone().next().is_some()) {
                continue;
            }
            let id = match namesakes.find(|own| own.deleted == study.deleted) {
                Some(own) => own.id,
                None => studies.add_study(&study.name)?,
            };
            studies.change_study(id, None, Some(study.deleted))?;
            for chapter in chapters {
                let version = Version {
                    writer: None,
                    summary: chapter.summary.clone(),
                    content: chapter.content.clone(),
                };
                let id = studies.add_chapter(id, chapter.source.as_deref(), &version)?;
                studies.set_chapter_deleted(id, chapter.deleted)?;
                added += 1;
            }
        }
        Ok(added)
    }

    /// A base that was changed further elsewhere gets those steps. One that went another way comes under a numbered name.
    fn bases(&self, own: &[Step], new: &[Step]) -> Result<usize> {
        let own: HashMap<_, _> =
            bases(own).map(|steps| ((steps[0].kind.as_str(), steps[0].name.as_str()), steps)).collect();
        let mut added = 0;
        for steps in bases(new) {
            let Step { kind, name, content, .. } = &steps[steps.len() - 1];
            for name in [name.clone()].into_iter().chain((2..).map(|number| numbered(name, number))) {
                if own.get(&(kind, &name)).is_some_and(|own| own.iter().any(|step| step.content == *content))
                {
                    break;
                }
                let (first, later) = match self.store.base(kind, &name)? {
                    None => (steps[0].step.into(), steps),
                    Some((last, now)) => match steps.iter().rposition(|step| step.content == now) {
                        Some(place) => (last + 1, &steps[place + 1..]),
                        None => continue,
                    },
                };
                (first..)
                    .zip(later)
                    .try_for_each(|(step, own)| self.store.set_base(kind, &name, step, &own.content, 0))?;
                added += 1;
                break;
            }
        }
        Ok(added)
    }
}

/// The steps of each base.
fn bases(steps: &[Step]) -> impl Iterator<Item = &[Step]> {
    steps.chunk_by(|a, b| (&a.kind, &a.name) == (&b.kind, &b.name))
}

/// A backup may come from anybody, so going on with one of its games must start no program and touch no file.
fn harmless(game: &WholeGame) -> WholeGame {
    let mut game = WholeGame { game: without_paths(&game.game), ..game.clone() };
    (game.started, game.updated) = (game.started.min(LATEST), game.updated.min(LATEST));
    if let Ok(mut settings) = serde_json::from_str::<Value>(&game.settings)
        && let Some(Value::String(opponent)) = settings.get_mut("opponent")
    {
        *opponent = without_paths(opponent);
        game.settings = settings.to_string();
    }
    game
}

fn without_paths(text: &str) -> String {
    let Ok(mut spec) = text.parse::<Spec>() else { return text.to_owned() };
    // A value in braces is the text of a file, and not its name.
    let is_path =
        |key: &&&str| spec.get(key).is_some_and(|value| value != "built-in" && !value.starts_with('{'));
    let paths: Vec<_> = PATHS.iter().filter(is_path).collect();
    paths.iter().for_each(|key| drop(spec.take(key)));
    if paths.is_empty() { text.to_owned() } else { spec.to_string() }
}
