//! The attribute learner, with its lists in the store.

use igrok::explain::Messages;
use igrok_reason::classify::Classifier;
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::failure::Result;
use crate::store::{Kept, Shelf};
use crate::words::{self, say};

#[derive(Serialize, Deserialize)]
pub struct Stored {
    objects: Vec<(String, Vec<String>)>,
    common: Vec<String>,
}

impl Kept for Stored {
    const KIND: &'static str = "classify";
}

pub struct Open {
    pub shelf: Shelf,
    /// The objects of a base that has never been stored.
    pub first: Vec<String>,
}

impl Open {
    fn or_new(&self, stored: Option<Stored>) -> Classifier {
        let Some(Stored { objects, common }) = stored else {
            let mut new = Classifier::default();
            self.first.iter().for_each(|name| _ = new.object(name));
            return new;
        };
        Classifier { objects, common }
    }

    pub fn lists(&self) -> Result<Classifier> {
        Ok(self.or_new(self.shelf.get()?))
    }

    pub fn change(&self, change: impl FnOnce(&mut Classifier)) -> Result<()> {
        self.shelf.change(|stored| {
            let mut lists = self.or_new(stored);
            change(&mut lists);
            Ok(Stored { objects: lists.objects, common: lists.common })
        })
    }
}

pub fn report(lists: &Classifier) -> serde_json::Value {
    let objects = lists.objects.iter().map(|(name, list)| json!({ "name": name, "attributes": list }));
    json!({ "objects": objects.collect::<Vec<_>>(), "common": lists.common })
}

/// The lists and the guess for some attributes, after learning what they were of, if that is given.
pub fn reply(
    shelf: Shelf,
    messages: &Messages,
    attributes: &[String],
    object: Option<&str>,
) -> Result<serde_json::Value> {
    let first = ["classify-car", "classify-tank"].map(|id| say(messages, id, &[])).into();
    let open = Open { shelf, first };
    if let Some(name) = object {
        open.change(|lists| lists.correct(bare(name), attributes))?;
    }
    let lists = open.lists()?;
    let (mut report, (guess, matches)) = (report(&lists), lists.guess(attributes).unwrap_or_default());
    report["guess"] = guess.into();
    report["matches"] = matches.into();
    report["text"] =
        say(messages, "guess-is-it", &[("thing", &words::noun(messages.language(), guess))]).into();
    Ok(report)
}

pub fn bare(name: &str) -> &str {
    words::bare(name.strip_prefix("the ").unwrap_or(name))
}
