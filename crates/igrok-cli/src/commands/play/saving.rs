//! Saving a game to a file, and taking one up again from a file or the store.

use std::path::{Path, PathBuf};

use igrok::{Seat, phrase};
use igrok_games::record::Record;

use super::{Args, Room, Terminal};
use crate::catalogue::Board;
use crate::failure::{At, Result};
use crate::files;
use crate::session::{EVENT, NOBODY, Session, profiles};
use crate::{console, place};

/// A file's name as it was typed. There is no shell here to expand `~`.
pub(super) fn path(text: &str) -> Option<PathBuf> {
    let path = Path::new(Some(text.trim_matches('"')).filter(|text| !["", "-"].contains(text))?);
    let at_home = || Some(std::env::home_dir()?.join(path.strip_prefix("~").ok()?));
    Some(at_home().unwrap_or_else(|| path.to_owned()))
}

impl Room<'_> {
    /// A game of the same kind as `like`, and its file if that holds nothing else.
    pub(super) fn resume(
        &mut self,
        like: &dyn Board,
        source: Option<&Path>,
    ) -> Result<(Session, Option<PathBuf>)> {
        let number = source.filter(|path| !path.exists()).and_then(|path| path.to_str()?.parse().ok());
        let id = match (source, number) {
            (_, Some(id)) => id,
            (Some(path), None) => return self.read(like, path),
            (None, None) => {
                let mut games = self.store.games(Some(&profiles::person(&self.args.name)?))?.into_iter();
                games
                    .find(|game| game.result.is_none() && game.is_of(&like.spec()))
                    .ok_or_else(|| phrase!("nothing-to-resume", game = like.spec()))
                    .at("--resume")?
                    .id
            }
        };
        let session = Session::load(&*self.store, self.context.catalogue, id)?;
        if session.board().name() != like.name() {
            return Err(phrase!("of-other-game", found = session.board().name(), wanted = like.name()))
                .at(place::numbered_game(id));
        }
        let Args { seats, opponent, adaptive, tc, limits, .. } = self.args;
        if !seats.is_empty() || opponent != "search" || *adaptive || tc.is_some() || limits.level.is_some() {
            console::warn(phrase!("keeps-settings", id));
        }
        self.has_stored_settings = true;
        Ok((session, None))
    }

    fn read(&mut self, like: &dyn Board, path: &Path) -> Result<(Session, Option<PathBuf>)> {
        let (earlier, record) = files::records_of(path, Some(like))?
            .enumerate()
            .last()
            .ok_or_else(|| phrase!("no-game-in-file"))
            .at(path.display())?;
        let board = self.context.catalogue.replay(&record, like).at(path.display())?;
        if let (Some(result), None) = (record.result, board.ending()) {
            console::warn(phrase!("goes-on-after-end", result = result.to_string()).at(path.display()));
        }
        let is_person =
            |tag: &&str| record.tag(tag).is_some_and(|name| name == NOBODY || name == self.args.name);
        let by_name = board.seat_tags().iter().position(is_person).map(|seat| seat as u8);
        let seat = record
            .tag("Seat")
            .and_then(|seat| seat.parse().ok())
            .or(by_name)
            .map(Seat)
            .or(board.turn().seat());
        let own_file =
            (earlier == 0 && is_bare(&record) && record.tag("Event") == Some(EVENT)).then(|| path.to_owned());
        Ok((self.start(board, seat)?, own_file))
    }
}

impl Terminal<'_> {
    pub(super) fn save(&mut self, path: &Path, forced: bool) -> Result<()> {
        let has_other_content = path.metadata().is_ok_and(|file| file.is_file() && file.len() > 0)
            && !(self.own_file.as_deref() == Some(path) && holds_one_bare_game(path));
        if has_other_content && !forced {
            return self.tell("play-file-exists", &[("file", &path.display())]);
        }
        files::replace(
            path,
            files::format(path).write(&self.session.record()).at(path.display())?.as_bytes(),
        )?;
        self.own_file = Some(path.to_owned());
        self.tell("play-saved", &[("file", &path.display())])
    }
}

fn is_bare(record: &Record) -> bool {
    record.notes.is_empty() && record.moves.iter().all(|written| written.notes.is_empty())
}

/// Whether a file is still as saving leaves it. Someone may have added notes or games to it since.
fn holds_one_bare_game(path: &Path) -> bool {
    let games: Vec<Record> = files::records(path).into_iter().flatten().take(2).collect();
    match &games[..] {
        // A line of points is empty until a stone is placed.
        [] => files::text(path).is_ok_and(|text| text.trim().is_empty()),
        [game] => game.error.is_none() && is_bare(game),
        _ => false,
    }
}
