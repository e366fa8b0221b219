//! Keeping profiles up to date, and showing them.

use igrok::phrase;
use igrok::player::Signals;
use igrok::profile::{Habit, Style};
use serde::Serialize;

use igrok::Outcome;

use super::{Session, Settings};
use crate::catalogue::Catalogue;
use crate::failure::{Failure, Result};
use crate::store::{Listed, Store};
use crate::workbench;

/// A person's name as the store has it.
pub fn person(name: &str) -> Result<String> {
    let name = name.split_whitespace().collect::<Vec<_>>().join(" ");
    if name.contains(char::is_control) {
        return Err(Failure::new(phrase!("name-has-controls")));
    }
    let is_fit = (1..=60).contains(&name.chars().count());
    if is_fit { Ok(name) } else { Err(Failure::new(phrase!("name-length"))) }
}

/// Goes over a person's latest games of one kind, for their mistakes and for the computer's lessons.
pub fn catch_up(
    store: &dyn Store,
    catalogue: &Catalogue,
    person: &str,
    game: &str,
    signals: Option<&Signals>,
) -> Result<()> {
    /// The most games at a time, so that nobody waits long.
    const MOST: usize = 3;
    for id in store.unstudied(person, game, MOST)? {
        let session = Session::load(store, catalogue, id)?;
        let Some(ending) = session.ending() else { continue };
        let found = session.board().go_over(session.seat(), ending.outcome, signals)?;
        if signals.is_some_and(Signals::is_stopped) {
            break;
        }
        store.at_once(|| match store.advance_study(id, 1)? {
            true => store.change_profile(person, game, |profile| {
                profile.merge(found);
                Ok(())
            }),
            false => Ok(()),
        })?;
    }
    Ok(())
}

/// All that is known of a person.
#[derive(Serialize)]
pub struct Portrait {
    pub person: String,
    /// Whether profiles are being kept.
    pub on: bool,
    pub profiles: Vec<ProfileView>,
}

#[derive(Serialize)]
pub struct ProfileView {
    pub game: String,
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    pub rating: Option<f64>,
    /// The level that `auto` would give.
    pub level: f64,
    pub class: &'static str,
    pub habits: Vec<Share>,
    pub openings: Vec<Count>,
    pub mistakes: Vec<Count>,
    /// The computer's next style, and its points in each.
    pub style: &'static str,
    pub styles: Vec<Share>,
    pub lessons: usize,
}

#[derive(Serialize)]
pub struct Share {
    pub name: &'static str,
    pub part: f64,
    pub whole: f64,
}

#[derive(Serialize)]
pub struct Count {
    pub name: String,
    pub count: u32,
}

/// The wins, draws and losses that the history shows, of the games that were played or imported with the profile on.
/// The profile's own count has each game's first ending, even if that was taken back or the game deleted.
fn results(
    catalogue: &Catalogue,
    history: &[Listed],
    imported: &[(String, f64)],
    game: &str,
) -> Option<[u32; 3]> {
    let (teams, mut results) = (catalogue.open(game).ok()?.teams(), [0; 3]);
    for (_, points) in imported.iter().filter(|(own, _)| own == game) {
        results[2 - (2.0 * points) as usize] += 1;
    }
    for listed in history.iter().filter(|listed| listed.game == game) {
        let outcome = listed.result.as_deref().and_then(Outcome::parse);
        if let (Some(outcome), Ok(settings)) = (outcome, Settings::of(listed))
            && settings.style.is_some()
            && let [seat] = settings.seats[..]
        {
            results[2 - (2.0 * outcome.points(*teams.get(usize::from(seat))?)) as usize] += 1;
        }
    }
    Some(results)
}

/// A person's profile in one game, or in each, as the store has it now.
pub fn portrait(
    store: &dyn Store,
    catalogue: &Catalogue,
    person: &str,
    game: Option<&str>,
) -> Result<Portrait> {
    let history = store.games(Some(person))?;
    let imported =
        store.archive().map_or(Ok(Vec::new()), |archive| workbench::profile::results(archive, person))?;
    let view = |game: String| {
        let profile = store.profile(person, &game)?;
        let [wins, draws, losses] =
            results(catalogue, &history, &imported, &game).unwrap_or(profile.results());
        // In a game whose guide knows no captures or threats, every move would count as waiting.
        let has_habits = profile.habit(Habit::Takes).1 + profile.habit(Habit::Answers).1 > 0
            || profile.habit(Habit::Attacks).0 > 0
                && catalogue.open(&game).is_ok_and(|board| board.teams().len() == 2);
        let counts = |counts: Vec<(&str, u32)>| {
            counts.into_iter().take(5).map(|(name, count)| Count { name: name.to_owned(), count }).collect()
        };
        let habit = |&habit: &Habit| Share {
            name: habit.name(),
            part: profile.habit(habit).0.into(),
            whole: profile.habit(habit).1.into(),
        };
        let style = |&style: &Style| Share {
            name: style.name(),
            part: profile.style_record(style).0,
            whole: profile.style_record(style).1,
        };
        Ok(ProfileView {
            game,
            wins,
            draws,
            losses,
            rating: profile.rating(),
            level: profile.even_level().number(),
            class: if has_habits { profile.class() } else { "unknown" },
            habits: Habit::ALL.iter().map(habit).filter(|share| has_habits && share.whole > 0.0).collect(),
            openings: counts(profile.openings()),
            mistakes: counts(profile.mistakes()),
            style: profile.style().name(),
            styles: Style::ALL.iter().map(style).filter(|share| share.whole > 0.0).collect(),
            lessons: profile.lessons(),
        })
    };
    let games = store.profiled(person)?.into_iter().filter(|own| game.is_none_or(|game| own == game));
    Ok(Portrait {
        person: person.to_owned(),
        on: store.is_watched(person)?,
        profiles: games.map(view).collect::<Result<_>>()?,
    })
}
