//! The archive of the coach's workbench, in rows.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{RowStore, key, name, number, text};
use crate::failure::Result;
use crate::store::contents::AllFiled;
use crate::store::{
    Archive, Blob, Card, Contents, Entrant, Filed, ListedRecord, Part, Wanted, WholeRecord, bare_name,
    no_game,
};

#[derive(Serialize, Deserialize)]
struct RecordRow {
    #[serde(with = "AllFiled")]
    filed: Filed,
    /// Of a copy: when its game last changed.
    played: Option<u64>,
    added: u64,
    segment: Option<i64>,
}

impl RowStore {
    fn record_rows(&self) -> Result<Vec<(i64, RecordRow)>> {
        Ok(self.all(key!["record"])?.into_iter().map(|(key, row)| (number(&key[1]), row)).collect())
    }

    fn change_record(&self, id: i64, change: impl FnOnce(&mut RecordRow)) -> Result<()> {
        let mut row = self.read(key!["record", id])?.ok_or_else(|| no_game(id))?;
        change(&mut row);
        self.write(key!["record", id], &row)
    }

    fn listed(&self, id: i64, RecordRow { filed, played, added, .. }: RecordRow) -> ListedRecord {
        let reviewed = self.has(key!["review", filed.line.as_str(), Part::Digest as u8]);
        ListedRecord { id, filed, played: played.is_some(), reviewed, added }
    }

    fn with_fingerprint(&self, fingerprint: &str) -> Result<Vec<i64>> {
        Ok(self.read(key!["fingerprint", fingerprint])?.unwrap_or_default())
    }

    /// The copies of played games have the old name in them, so they are put out of step.
    pub(super) fn rename_in_records(&self, old: &str, new: &str) -> Result<()> {
        for (id, _) in self.record_rows()?.into_iter().filter(|(_, row)| row.filed.person == old) {
            self.change_record(id, |row| {
                (row.filed.person, row.played) = (new.into(), row.played.map(|_| 0))
            })?;
        }
        Ok(())
    }

    pub(super) fn whole_archive(&self) -> Result<Contents> {
        let (mut contents, mut counted) = (Contents::default(), BTreeMap::<_, Vec<_>>::new());
        for (key, stage) in self.all(key!["counted"])? {
            counted.entry(number(&key[2])).or_default().push((name(&key[1]), stage));
        }
        for (id, RecordRow { filed, added, .. }) in
            self.record_rows()?.into_iter().filter(|(_, row)| row.played.is_none())
        {
            let (text, counted) =
                (self.read(key!["text", id])?.unwrap_or_default(), counted.remove(&id).unwrap_or_default());
            contents.records.push(WholeRecord { filed, text, added, counted });
        }
        for key in self.under(key!["review"]).into_iter().filter(|key| key[2] == 0) {
            let part =
                |part: u8| Blob(self.0.get(&text(key!["review", key[1].clone(), part])).unwrap_or_default());
            contents.reviews.push((name(&key[1]), [0, 1, 2].map(part)));
        }
        contents.aliases =
            self.under(key!["alias"]).iter().map(|key| [name(&key[1]), name(&key[2])]).collect();
        contents.cards =
            self.all(key!["card"])?.into_iter().map(|(key, card)| (name(&key[1]), card)).collect();
        Ok(contents)
    }
}

impl Archive for RowStore {
    fn find_record(&self, fingerprint: &str) -> Result<Option<i64>> {
        Ok(self.with_fingerprint(fingerprint)?.into_iter().min())
    }

    fn add_record(&self, record: &Filed, text: &str, played: Option<(i64, u64)>) -> Result<()> {
        self.at_once(|| {
            let (id, played) = played.unzip();
            let id = id.map_or_else(|| self.next("game"), Ok)?;
            let twins = [self.with_fingerprint(&record.fingerprint)?, vec![id]].concat();
            self.write(key!["fingerprint", record.fingerprint.as_str()], &twins)?;
            self.write(
                key!["record", id],
                &RecordRow { filed: record.clone(), played, added: self.0.now(), segment: None },
            )?;
            self.write(key!["text", id], &text)
        })
    }

    fn set_added(&self, id: i64, millis: u64) -> Result<()> {
        self.at_once(|| self.change_record(id, |row| row.added = millis))
    }

    fn records(&self, wanted: &Wanted<'_>) -> Result<Vec<ListedRecord>> {
        let mut rows = self.record_rows()?;
        rows.retain(|(_, RecordRow { filed, .. })| {
            let is_theirs = match wanted.keys {
                Some(keys) => filed.keys.iter().any(|key| !key.is_empty() && keys.contains(key)),
                None => wanted.person.is_none(),
            };
            (is_theirs || wanted.person == Some(&filed.person))
                && wanted.game.is_none_or(|game| game == filed.game || game == bare_name(&filed.game))
        });
        rows.sort_by(|(a, first), (b, second)| (&second.filed.date, b).cmp(&(&first.filed.date, a)));
        Ok(rows
            .into_iter()
            .take(wanted.most.unwrap_or(usize::MAX))
            .map(|(id, row)| self.listed(id, row))
            .collect())
    }

    fn record(&self, id: i64) -> Result<Option<(ListedRecord, String)>> {
        Ok(self.read(key!["record", id])?.map(|row| self.listed(id, row)).zip(self.read(key!["text", id])?))
    }

    fn delete_record(&self, id: i64) -> Result<bool> {
        self.at_once(|| {
            let Some(RecordRow { filed, segment, .. }) = self.read(key!["record", id])? else {
                return Ok(false);
            };
            segment.map_or(Ok(()), |segment| self.drop_segment(segment))?;
            let mut twins = self.with_fingerprint(&filed.fingerprint)?;
            twins.retain(|&twin| twin != id);
            self.write(key!["fingerprint", filed.fingerprint], &twins)?;
            self.delete(key!["record", id]);
            self.delete(key!["text", id]);
            self.under(key!["counted"]).iter().filter(|key| key[2] == id).for_each(|key| self.delete(key));
            // A played game that has only changed its owner keeps its review.
            if !self.has(key!["game", id])
                && self.record_rows()?.iter().all(|(_, row)| row.filed.line != filed.line)
            {
                self.under(key!["review", filed.line]).iter().for_each(|key| self.delete(key));
            }
            Ok(true)
        })
    }

    fn out_of_step(&self) -> Result<(Vec<i64>, Vec<i64>)> {
        let copies: BTreeSet<_> =
            self.record_rows()?.into_iter().filter_map(|(id, row)| Some((id, row.played?))).collect();
        let games: BTreeSet<_> = self
            .all(key!["finished"])?
            .into_iter()
            .map(|(key, updated)| (number(&key[1]), updated))
            .collect();
        let ids = |own: &BTreeSet<(i64, u64)>, other| own.difference(other).map(|&(id, _)| id).collect();
        Ok((ids(&copies, &games), ids(&games, &copies)))
    }

    fn players(&self, most: usize) -> Result<Vec<Entrant>> {
        let mut found = BTreeMap::<_, Entrant>::new();
        for (_, RecordRow { filed, played, .. }) in self.record_rows()? {
            let game = bare_name(&filed.game);
            for (name, key) in filed.players.into_iter().zip(filed.keys) {
                // The computer is not listed: in a game that was played here, only the person counts.
                if !key.is_empty() && (played.is_none() || name == filed.person) {
                    let new = Entrant { name: name.clone(), game: game.into(), games: 0 };
                    let entrant = found.entry((key, game.to_owned())).or_insert(new);
                    (entrant.name, entrant.games) = (name.min(entrant.name.clone()), entrant.games + 1);
                }
            }
        }
        let mut entrants: Vec<Entrant> = found.into_values().collect();
        entrants.sort_by_key(|entrant| Reverse(entrant.games));
        entrants.truncate(most);
        Ok(entrants)
    }

    fn aliases(&self, key: &str) -> Result<Vec<String>> {
        Ok(self.under(key!["alias", key]).iter().map(|key| name(&key[2])).collect())
    }

    fn set_alias(&self, key: &str, alias: &str, is_set: bool) -> Result<()> {
        if is_set {
            return self.write(key!["alias", key, alias], &());
        }
        self.delete(key!["alias", key, alias]);
        Ok(())
    }

    fn review(&self, line: &str, part: Part) -> Result<Option<Vec<u8>>> {
        Ok(self.0.get(&text(key!["review", line, part as u8])))
    }

    fn keep_review(&self, line: &str, parts: [&[u8]; 3]) -> Result<()> {
        (0u8..)
            .zip(parts)
            .for_each(|(part, bytes)| self.0.set(&text(key!["review", line, part]), Some(bytes)));
        Ok(())
    }

    fn counted(&self, person: &str) -> Result<Vec<(i64, u8)>> {
        Ok(self
            .all(key!["counted", person])?
            .into_iter()
            .map(|(key, stage)| (number(&key[2]), stage))
            .collect())
    }

    fn set_counted(&self, person: &str, record: i64, stage: u8) -> Result<()> {
        self.write(key!["counted", person, record], &stage)
    }

    fn segments(&self, game: &str) -> Result<Vec<(i64, String)>> {
        let all = self.all::<[String; 2]>(key!["segment"])?.into_iter();
        Ok(all
            .filter(|(_, [own, _])| own == game)
            .map(|(key, [_, stamp])| (number(&key[1]), stamp))
            .collect())
    }

    fn drop_segment(&self, id: i64) -> Result<()> {
        self.at_once(|| {
            for (record, _) in self.record_rows()?.into_iter().filter(|(_, row)| row.segment == Some(id)) {
                self.change_record(record, |row| row.segment = None)?;
            }
            self.under(key!["page", id]).iter().for_each(|key| self.delete(key));
            self.delete(key!["segment", id]);
            Ok(())
        })
    }

    fn unindexed(&self, game: &str, most: usize) -> Result<Vec<i64>> {
        let rows = self.record_rows()?.into_iter();
        Ok(rows
            .filter(|(_, row)| row.segment.is_none() && row.filed.game == game)
            .take(most)
            .map(|(id, _)| id)
            .collect())
    }

    fn add_segment(&self, game: &str, stamp: &str, records: &[i64], pages: &[(u16, &[u8])]) -> Result<()> {
        self.at_once(|| {
            let id = self.next("segment")?;
            records
                .iter()
                .try_for_each(|&record| self.change_record(record, |row| row.segment = Some(id)))?;
            pages.iter().for_each(|&(number, page)| self.0.set(&text(key!["page", id, number]), Some(page)));
            self.write(key!["segment", id], &[game, stamp])
        })
    }

    fn page(&self, segment: i64, number: u16) -> Result<Vec<u8>> {
        Ok(self.0.get(&text(key!["page", segment, number])).unwrap_or_default())
    }

    fn cards(&self, key: &str) -> Result<Vec<Card>> {
        Ok(self.all(key!["card", key])?.into_iter().map(|(_, card)| card).collect())
    }

    fn set_card(&self, key: &str, card: &Card) -> Result<()> {
        self.write(key!["card", key, card.puzzle.as_str()], card)
    }
}
