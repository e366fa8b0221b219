//! Games, profiles and bases, in rows.

use super::{RowStore, key, name, number};
use crate::failure::Result;
use crate::store::{
    Archive, Contents, Listed, Saved, Step, Store, Studies, WholeGame, changed_elsewhere, no_game,
};
use crate::workbench::name_key;

impl RowStore {
    fn whole_game(&self, id: i64) -> Result<Option<WholeGame>> {
        Ok(self.read(key!["game", id])?.map(|game| WholeGame { id, ..game }))
    }

    fn whole_games(&self) -> Result<Vec<WholeGame>> {
        Ok(self
            .all(key!["game"])?
            .into_iter()
            .map(|(key, game)| WholeGame { id: number(&key[1]), ..game })
            .collect())
    }

    /// The finished games have a table of their own, so that work on them is not upset by a game in play.
    fn write_game(&self, game: &WholeGame) -> Result<()> {
        if game.result.is_some() && !game.moves.is_empty() {
            self.write(key!["finished", game.id], &game.updated)?;
        } else if self.has(key!["finished", game.id]) {
            self.delete(key!["finished", game.id]);
        }
        self.write(key!["game", game.id], game)
    }

    fn saved(&self, whole: WholeGame) -> Saved {
        let WholeGame { id, person, game, start, settings, result, rule, started, updated, moves, .. } =
            whole;
        let (started, plies) = (self.0.minute(started), moves.len());
        Saved {
            listed: Listed { id, person, game, start, settings, result, rule, started, updated, plies },
            moves,
        }
    }

    fn steps(&self, kind: &str, name: &str) -> Vec<i64> {
        self.under(key!["base", kind, name]).iter().map(|key| number(&key[3])).collect()
    }
}

impl Store for RowStore {
    fn place(&self) -> String {
        "IndexedDB".to_owned()
    }

    fn transaction(&self, work: &mut dyn FnMut() -> Result<()>) -> Result<()> {
        self.0.transaction(work)
    }

    fn add_game(&self, person: &str, game: &str, start: Option<&str>, settings: &str) -> Result<i64> {
        let (person, game, start, settings) =
            (person.into(), game.into(), start.map(Into::into), settings.into());
        let (started, updated) = (self.0.now(), self.0.now());
        self.put_game(
            None,
            &WholeGame { person, game, start, settings, started, updated, ..WholeGame::default() },
        )
    }

    fn put_game(&self, replaced: Option<i64>, game: &WholeGame) -> Result<i64> {
        self.at_once(|| {
            let id = replaced.map_or_else(|| self.next("game"), Ok)?;
            self.write_game(&WholeGame { id, ..game.clone() }).map(|()| id)
        })
    }

    fn game(&self, id: i64) -> Result<Saved> {
        Ok(self.saved(self.whole_game(id)?.ok_or_else(|| no_game(id))?))
    }

    fn games(&self, person: Option<&str>) -> Result<Vec<Listed>> {
        let is_wanted =
            |game: &WholeGame| !game.moves.is_empty() && person.is_none_or(|own| own == game.person);
        Ok(self
            .whole_games()?
            .into_iter()
            .rev()
            .filter(is_wanted)
            .map(|game| self.saved(game).listed)
            .collect())
    }

    fn save_game(
        &self,
        id: i64,
        known: Option<u64>,
        from: usize,
        moves: &[(String, u64)],
        end: Option<(String, &str)>,
    ) -> Result<u64> {
        self.at_once(|| {
            let game = self.whole_game(id)?.filter(|game| known.is_none_or(|known| known == game.updated));
            let mut game = game.ok_or_else(|| changed_elsewhere(id))?;
            (game.result, game.rule) = end.map(|(result, rule)| (result, rule.to_owned())).unzip();
            game.updated = self.0.now().max(game.updated + 1);
            game.moves.truncate(from);
            game.moves.extend_from_slice(moves);
            self.write_game(&game).map(|()| game.updated)
        })
    }

    fn advance_study(&self, id: i64, from: u8) -> Result<bool> {
        self.at_once(|| match self.whole_game(id)?.filter(|game| game.studied == from) {
            Some(game) => self.write_game(&WholeGame { studied: from + 1, ..game }).map(|()| true),
            None => Ok(false),
        })
    }

    fn unstudied(&self, person: &str, game: &str, most: usize) -> Result<Vec<i64>> {
        let is_due = |own: &WholeGame| {
            own.person == person && own.game == game && own.studied == 1 && own.result.is_some()
        };
        Ok(self.whole_games()?.into_iter().rev().filter(is_due).take(most).map(|own| own.id).collect())
    }

    fn delete_game(&self, id: i64) -> Result<()> {
        self.at_once(|| {
            let was_played = self.has(key!["game", id]);
            self.delete(key!["game", id]);
            self.delete(key!["finished", id]);
            if self.delete_record(id)? || was_played { Ok(()) } else { Err(no_game(id)) }
        })
    }

    fn is_watched(&self, person: &str) -> Result<bool> {
        Ok(!self.has(key!["unwatched", person]))
    }

    fn set_watched(&self, person: &str, is_watched: bool) -> Result<()> {
        if !is_watched {
            return self.write(key!["unwatched", person], &());
        }
        self.delete(key!["unwatched", person]);
        Ok(())
    }

    fn profile_text(&self, person: &str, game: &str) -> Result<Option<String>> {
        self.read(key!["profile", person, game])
    }

    fn set_profile_text(&self, person: &str, game: &str, text: &str) -> Result<()> {
        self.write(key!["profile", person, game], &text)
    }

    fn rename_person(&self, old: &str, new: &str) -> Result<()> {
        self.at_once(|| {
            for game in self.whole_games()?.into_iter().filter(|game| game.person == old) {
                self.write_game(&WholeGame { person: new.into(), ..game })?;
            }
            self.shift(key!["unwatched", old], key!["unwatched", new]);
            let (by_name, by_key) = ([old, new].map(str::to_owned), [old, new].map(name_key));
            for (table, [old, new]) in
                [("profile", &by_name), ("counted", &by_name), ("alias", &by_key), ("card", &by_key)]
            {
                for key in self.under(key![table, old.as_str()]) {
                    self.shift(&key, key![table, new.as_str(), key[2].clone()]);
                }
            }
            self.rename_in_records(old, new)
        })
    }

    fn profiled(&self, person: &str) -> Result<Vec<String>> {
        Ok(self.under(key!["profile", person]).iter().map(|key| name(&key[2])).collect())
    }

    fn wipe(&self, person: &str, game: Option<&str>) -> Result<()> {
        let is_meant = |own: &str| game.is_none_or(|game| game == own);
        self.at_once(|| {
            for own in self.profiled(person)?.into_iter().filter(|own| is_meant(own)) {
                self.delete(key!["profile", person, own]);
            }
            let games = self.whole_games()?.into_iter();
            let mut counted =
                games.filter(|own| own.person == person && own.studied == 1 && is_meant(&own.game));
            counted.try_for_each(|own| self.write_game(&WholeGame { studied: 2, ..own }))
        })
    }

    fn base(&self, kind: &str, name: &str) -> Result<Option<(i64, String)>> {
        let Some(step) = self.steps(kind, name).pop() else { return Ok(None) };
        Ok(self.read(key!["base", kind, name, step])?.map(|content| (step, content)))
    }

    fn set_base(&self, kind: &str, name: &str, step: i64, content: &str, oldest: i64) -> Result<()> {
        self.at_once(|| {
            for old in self.steps(kind, name).into_iter().filter(|&old| old < oldest) {
                self.delete(key!["base", kind, name, old]);
            }
            self.write(key!["base", kind, name, step], &content)
        })
    }

    fn undo_base(&self, kind: &str, name: &str) -> Result<bool> {
        self.at_once(|| {
            let steps = self.steps(kind, name);
            let last = steps.last().filter(|&&last| steps.len() > 1 || last == 1);
            Ok(last.inspect(|&&last| self.delete(key!["base", kind, name, last])).is_some())
        })
    }

    fn base_names(&self, kind: &str) -> Result<Vec<String>> {
        let mut names: Vec<String> = self.under(key!["base", kind]).iter().map(|key| name(&key[2])).collect();
        names.dedup();
        Ok(names)
    }

    fn base_steps(&self, kind: &str, name: &str) -> Result<usize> {
        Ok(self.steps(kind, name).len())
    }

    fn move_base(&self, from: (&str, &str), to: (&str, &str)) -> Result<()> {
        self.at_once(|| {
            for step in self.steps(from.0, from.1) {
                self.shift(key!["base", from.0, from.1, step], key!["base", to.0, to.1, step]);
            }
            Ok(())
        })
    }

    fn contents(&self) -> Result<Contents> {
        let step = |(key, content): (Vec<_>, _)| Step {
            kind: name(&key[1]),
            name: name(&key[2]),
            step: number(&key[3]) as u32,
            content,
        };
        let profile = |(key, text): (Vec<_>, _)| [name(&key[1]), name(&key[2]), text];
        Ok(Contents {
            games: self.whole_games()?,
            profiles: self.all(key!["profile"])?.into_iter().map(profile).collect(),
            unwatched: self.under(key!["unwatched"]).iter().map(|key| name(&key[1])).collect(),
            bases: self.all(key!["base"])?.into_iter().map(step).collect(),
            studies: self.whole_studies()?,
            ..self.whole_archive()?
        })
    }

    fn archive(&self) -> Result<&dyn Archive> {
        Ok(self)
    }

    fn studies(&self) -> Result<&dyn Studies> {
        Ok(self)
    }
}
