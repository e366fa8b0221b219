//! Studies and their chapters, in rows.

use serde::{Deserialize, Serialize};

use super::{RowStore, key, number};
use crate::failure::Result;
use crate::store::{
    Chapter, ListedChapter, Studies, Study, Version, WholeChapter, WholeStudy, no_chapter, no_study,
};

#[derive(Serialize, Deserialize)]
struct StudyRow {
    name: String,
    deleted: bool,
}

/// A chapter without its content, which has a row of its own.
#[derive(Serialize, Deserialize)]
struct ChapterRow {
    study: i64,
    deleted: bool,
    revision: u64,
    writer: Option<String>,
    source: Option<String>,
    summary: String,
}

impl RowStore {
    fn study_row(&self, id: i64) -> Result<StudyRow> {
        self.read(key!["study", id])?.ok_or_else(|| no_study(id))
    }

    fn chapter_row(&self, id: i64) -> Result<ChapterRow> {
        self.read(key!["chapter", id])?.ok_or_else(|| no_chapter(id))
    }

    fn content(&self, id: i64) -> Result<String> {
        self.read(key!["content", id])?.ok_or_else(|| no_chapter(id))
    }

    fn chapter_rows(&self, study: i64) -> Result<Vec<(i64, ChapterRow)>> {
        let ids = self.under(key!["chapters", study]).into_iter().map(|key| number(&key[2]));
        ids.map(|id| Ok((id, self.chapter_row(id)?))).collect()
    }

    pub(super) fn whole_studies(&self) -> Result<Vec<WholeStudy>> {
        let chapter = |(id, ChapterRow { deleted, source, summary, .. })| {
            Ok(WholeChapter { deleted, source, summary, content: self.content(id)? })
        };
        let study = |(key, StudyRow { name, deleted }): (Vec<_>, _)| {
            let id = number(&key[1]);
            Ok(WholeStudy {
                id,
                name,
                deleted,
                chapters: self.chapter_rows(id)?.into_iter().map(chapter).collect::<Result<_>>()?,
            })
        };
        self.all(key!["study"])?.into_iter().map(study).collect()
    }
}

impl Studies for RowStore {
    fn list(&self) -> Result<Vec<Study>> {
        self.under(key!["study"]).iter().rev().map(|key| self.study(number(&key[1]))).collect()
    }

    fn study(&self, id: i64) -> Result<Study> {
        let StudyRow { name, deleted } = self.study_row(id)?;
        Ok(Study {
            id,
            name,
            deleted,
            count: self.chapter_rows(id)?.iter().filter(|(_, row)| !row.deleted).count(),
        })
    }

    fn add_study(&self, name: &str) -> Result<i64> {
        self.at_once(|| {
            let id = self.next("study")?;
            self.write(key!["study", id], &StudyRow { name: name.into(), deleted: false }).map(|()| id)
        })
    }

    fn change_study(&self, id: i64, name: Option<&str>, is_deleted: Option<bool>) -> Result<()> {
        self.at_once(|| {
            let old = self.study_row(id)?;
            let new = StudyRow {
                name: name.map_or(old.name, Into::into),
                deleted: is_deleted.unwrap_or(old.deleted),
            };
            self.write(key!["study", id], &new)
        })
    }

    fn chapters(&self, study: i64) -> Result<Vec<ListedChapter>> {
        let listed =
            |(id, row): (_, ChapterRow)| ListedChapter { id, is_deleted: row.deleted, summary: row.summary };
        Ok(self.chapter_rows(study)?.into_iter().map(listed).collect())
    }

    fn chapter(&self, id: i64) -> Result<Chapter> {
        let ChapterRow { study, deleted, revision, writer, summary, .. } = self.chapter_row(id)?;
        Ok(Chapter {
            study,
            is_deleted: deleted,
            revision,
            version: Version { writer, summary, content: self.content(id)? },
        })
    }

    fn chapter_from(&self, source: &str) -> Result<Option<i64>> {
        self.read(key!["source", source])
    }

    fn add_chapter(&self, study: i64, source: Option<&str>, version: &Version) -> Result<i64> {
        self.at_once(|| {
            let (id, writer, summary) =
                (self.next("chapter")?, version.writer.clone(), version.summary.clone());
            if let Some(source) = source.filter(|&source| !self.has(key!["source", source])) {
                self.write(key!["source", source], &id)?;
            }
            let row = ChapterRow {
                study,
                deleted: false,
                revision: 1,
                writer,
                source: source.map(Into::into),
                summary,
            };
            self.write(key!["chapter", id], &row)?;
            self.write(key!["chapters", study, id], &())?;
            self.write(key!["content", id], &version.content).map(|()| id)
        })
    }

    fn save_chapter(&self, id: i64, version: &Version) -> Result<()> {
        self.at_once(|| {
            let (old, writer, summary) =
                (self.chapter_row(id)?, version.writer.clone(), version.summary.clone());
            self.write(
                key!["chapter", id],
                &ChapterRow { revision: old.revision + 1, writer, summary, ..old },
            )?;
            self.write(key!["content", id], &version.content)
        })
    }

    fn set_chapter_deleted(&self, id: i64, deleted: bool) -> Result<()> {
        self.at_once(|| self.write(key!["chapter", id], &ChapterRow { deleted, ..self.chapter_row(id)? }))
    }
}
