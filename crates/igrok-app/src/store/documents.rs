//! Named documents: what the pages keep, and the teachable bases seen the same way. Nothing here destroys one.

use std::hash::{DefaultHasher, Hash, Hasher};

use igrok::{Phrase, phrase};
use serde::Serialize;
use serde_json::Value;

use super::Store;
use crate::failure::{At, Result, foreign};

/// How many changes to a document can be taken back.
const UNDO_STEPS: i64 = 100;
const LONGEST_NAME: usize = 100;

/// The documents of one kind.
pub struct Documents {
    pub store: Box<dyn Store>,
    pub kind: &'static str,
    /// Whether they are [bases](super::Shelf): named in lower case, and usable before they are stored.
    pub are_bases: bool,
}

/// A document as it is now. One that is not stored has no revision and no content.
#[derive(Serialize)]
pub struct Document {
    pub name: String,
    /// A hash of the content. A step's number would not do, since an undo frees it for other content.
    pub revision: Option<String>,
    /// Whether there is a change to take back.
    pub undo: bool,
    pub content: Value,
    #[serde(skip)]
    step: i64,
}

impl Documents {
    /// A typed name as it is kept.
    pub fn name(&self, typed: &str) -> Result<String, Phrase> {
        let name = typed.trim();
        Ok(match name {
            "" => return Err(phrase!("document-name-length", most = LONGEST_NAME)),
            _ if self.are_bases => name.to_lowercase(),
            _ => name.to_owned(),
        })
    }

    pub fn names(&self) -> Result<Vec<String>> {
        self.store.base_names(self.kind)
    }

    /// The names of those in the bin.
    pub fn deleted(&self) -> Result<Vec<String>> {
        self.store.base_names(&self.bin())
    }

    pub fn open(&self, name: &str) -> Result<Document> {
        let Some((step, text)) = self.store.base(self.kind, name)? else {
            return Ok(Document {
                name: name.into(),
                revision: None,
                undo: false,
                content: Value::Null,
                step: 0,
            });
        };
        let content = serde_json::from_str(&text).map_err(foreign);
        let content = content.at(phrase!("base-damaged", name).at(self.store.place()))?;
        let undo = self.store.base_steps(self.kind, name)? > 1 || (self.are_bases && step == 1);
        let mut hasher = DefaultHasher::new();
        text.hash(&mut hasher);
        Ok(Document {
            name: name.into(),
            revision: Some(format!("{:016x}", hasher.finish())),
            undo,
            content,
            step,
        })
    }

    /// Stores content that was made from a revision, or with none, a new document. If the name holds anything else by
    /// now, that stays, and this gets a number after its name. Saving the same twice changes nothing.
    pub fn save(
        &self,
        name: &str,
        revision: Option<&str>,
        content: &Value,
        amends: bool,
    ) -> Result<Document> {
        self.store.at_once(|| {
            let mut now = self.open(name)?;
            if now.revision.is_none() {
                check_new(name)?;
            } else if now.revision.as_deref() != revision {
                for number in 2.. {
                    if now.revision.is_none() || now.content == *content {
                        break;
                    }
                    now = self.open(&numbered(name, number))?;
                }
            }
            if now.content == *content {
                return Ok(now);
            }
            // The first content is never amended, so that there is always a way back to it.
            let step = now.step + i64::from(!amends || now.step < 2);
            self.store.set_base(self.kind, &now.name, step, &content.to_string(), step - UNDO_STEPS)?;
            self.open(&now.name)
        })
    }

    /// Takes back the change that made a revision, which must be the latest.
    pub fn undo(&self, name: &str, revision: &str) -> Result<Document> {
        self.store.at_once(|| {
            let now = self.open(name)?;
            if now.revision.as_deref() != Some(revision) {
                return Err(phrase!("document-changed")).at(place(name));
            }
            if !now.undo || !self.store.undo_base(self.kind, name)? {
                return Err(phrase!("no-change-to-undo")).at(place(name));
            }
            self.open(name)
        })
    }

    pub fn rename(&self, name: &str, new: &str) -> Result<Document> {
        check_new(new)?;
        self.store.at_once(|| {
            if new != name && self.store.base_steps(self.kind, new)? > 0 {
                return Err(phrase!("document-name-taken")).at(place(new));
            }
            self.shift((self.kind, name), (self.kind, new))?;
            self.open(new)
        })
    }

    /// Moves a document to the bin, with its past. Returns its name there.
    pub fn delete(&self, name: &str) -> Result<String> {
        self.store.at_once(|| self.shift_beside(self.kind, &self.bin(), name))
    }

    /// Brings a document back from the bin.
    pub fn restore(&self, name: &str) -> Result<Document> {
        self.store.at_once(|| self.open(&self.shift_beside(&self.bin(), self.kind, name)?))
    }

    fn bin(&self) -> String {
        format!("deleted {}", self.kind)
    }

    /// Moves a document to another kind, under the first name like its own that is free there.
    fn shift_beside(&self, from: &str, to: &str, name: &str) -> Result<String> {
        let (taken, mut free) = (self.store.base_names(to)?, name.to_owned());
        for number in (2..).take(taken.len()) {
            if taken.contains(&free) {
                free = numbered(name, number);
            }
        }
        self.shift((from, name), (to, &free)).map(|()| free)
    }

    fn shift(&self, from: (&str, &str), to: (&str, &str)) -> Result<()> {
        if self.store.base_steps(from.0, from.1)? == 0 {
            return Err(phrase!("no-such-document")).at(place(from.1));
        }
        self.store.move_base(from, to)
    }
}

fn place(name: &str) -> Phrase {
    phrase!("document", name)
}

/// Only new names are checked: the terminal has always let a base have any.
fn check_new(name: &str) -> Result<(), Phrase> {
    if name.chars().count() > LONGEST_NAME {
        return Err(phrase!("document-name-length", most = LONGEST_NAME));
    }
    if name.contains(char::is_control) { Err(phrase!("name-has-controls")) } else { Ok(()) }
}

/// `maze (3)`, from `maze` or from `maze (2)`.
pub(crate) fn numbered(name: &str, number: u32) -> String {
    let split = name.strip_suffix(')').and_then(|rest| rest.rsplit_once(" ("));
    let stem = split.filter(|(_, own)| own.parse::<u8>().is_ok()).map_or(name, |(stem, _)| stem);
    format!("{stem} ({number})")
}
