//! Feeding imported games to a person's profile.

use std::collections::HashMap;

use igrok::{Outcome, Team};

use super::reviews::Digest;
use super::{Names, Scoresheet};
use crate::catalogue::Catalogue;
use crate::failure::Result;
use crate::store::{Archive, ListedRecord, Store, Wanted};

/// How far the profile has counted a record.
const GAME: u8 = 1;
const REVIEW: u8 = 2;

/// Counts what the profile has not yet seen of a person's finished games: the results, openings and habits at once,
/// and the mistakes when there is a review. The rating is left alone, since it is measured against the levels.
pub fn feed(store: &dyn Store, catalogue: &Catalogue, person: &str) -> Result<()> {
    let archive = store.archive()?;
    if !store.is_watched(person)? {
        return Ok(());
    }
    let names = &Names::stored(archive, person)?;
    store.at_once(|| {
        let (counted, mut profiles) = (HashMap::<_, _>::from_iter(archive.counted(person)?), HashMap::new());
        for listed in archive.records(&Wanted { keys: Some(&names.keys), ..Wanted::default() })? {
            let (from, to) =
                (counted.get(&listed.id).copied().unwrap_or(0), if listed.reviewed { REVIEW } else { GAME });
            if listed.played || from >= to || listed.filed.result.is_none() {
                continue;
            }
            let Ok(sheet) = Scoresheet::stored(archive, catalogue, listed.id) else { continue };
            let Some((seat, outcome)) = sheet.seat_of(names).zip(sheet.result) else { continue };
            let game = listed.filed.game;
            if !profiles.contains_key(&game) {
                profiles.insert(game.clone(), store.profile(person, &game)?);
            }
            let profile = profiles.get_mut(&game).expect("it has just been read");
            if from < GAME {
                sheet.board.watch(profile, seat, outcome)?;
            }
            let digest = Digest::kept(archive, &sheet)?;
            let remarks =
                digest.iter().flat_map(|digest| digest.of(seat)).filter_map(|own| own.remark.as_ref());
            remarks.filter(|own| own.is_mistake()).for_each(|own| profile.count_mistake(&own.kind));
            archive.set_counted(person, listed.id, to)?;
        }
        profiles.into_iter().try_for_each(|(game, fed)| {
            store.change_profile(person, &game, |profile| {
                *profile = fed;
                Ok(())
            })
        })
    })
}

/// The game of each imported record that a person's profile has counted, with their points in it.
pub fn results(archive: &dyn Archive, person: &str) -> Result<Vec<(String, f64)>> {
    let (names, counted) =
        (Names::stored(archive, person)?, HashMap::<_, _>::from_iter(archive.counted(person)?));
    let result = |ListedRecord { id, filed, .. }| {
        let team = Team(names.team_among(&filed.keys).filter(|_| counted.contains_key(&id))?);
        Some((filed.game, Outcome::parse(&filed.result?)?.points(team)))
    };
    Ok(archive
        .records(&Wanted { keys: Some(&names.keys), ..Wanted::default() })?
        .into_iter()
        .filter_map(result)
        .collect())
}
