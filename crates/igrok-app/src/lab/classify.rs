//! The attribute learner, with its lists in the store.

use igrok::explain::Messages;
use igrok::phrase;
use igrok_reason::classify::Classifier;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::Edit;
use crate::failure::{At, Result, field};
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
    /// One that starts with a car and a tank.
    pub fn usual(shelf: Shelf, messages: &Messages) -> Self {
        Self { shelf, first: ["classify-car", "classify-tank"].map(|id| say(messages, id, &[])).into() }
    }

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
        self.try_change(|lists| {
            change(lists);
            Ok(())
        })
    }

    pub fn try_change(&self, change: impl FnOnce(&mut Classifier) -> Result<()>) -> Result<()> {
        self.shelf.change(|stored| {
            let mut lists = self.or_new(stored);
            change(&mut lists)?;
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
    let open = Open::usual(shelf, messages);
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

pub fn edit_object(lists: &mut Classifier, name: &str, edit: &Edit) -> Result<()> {
    let names: Vec<String> = lists.objects.iter().map(|(own, _)| own.clone()).collect();
    let place = known(&names, name)?;
    match edit {
        Edit::Rename(new) => lists.objects[place].0 = free(&names, place, bare(new))?,
        // With no object it would have nothing to guess.
        Edit::Remove if names.len() == 1 => return Err(phrase!("last-object").into()),
        Edit::Remove => drop(lists.objects.remove(place)),
        Edit::Answer(_) => return Err(phrase!("edit-does-not-fit")).at(field("edit")),
    }
    Ok(())
}

pub fn edit_attribute(lists: &mut Classifier, name: &str, edit: &Edit) -> Result<()> {
    let mut all: Vec<&mut Vec<String>> = lists.objects.iter_mut().map(|(_, list)| list).collect();
    all.push(&mut lists.common);
    let names: Vec<String> = all.iter().flat_map(|list| list.iter().cloned()).collect();
    let place = known(&names, name)?;
    match edit {
        // Attributes are typed as a list, so one with a separator in it could never be matched.
        Edit::Rename(new) if new.contains([',', ';']) => return Err(phrase!("one-attribute").into()),
        Edit::Rename(new) => {
            let new = free(&names, place, new)?;
            all.into_iter()
                .flatten()
                .filter(|own| **own == names[place])
                .for_each(|own| own.clone_from(&new));
        }
        Edit::Remove => all.into_iter().for_each(|list| list.retain(|own| *own != names[place])),
        Edit::Answer(_) => return Err(phrase!("edit-does-not-fit")).at(field("edit")),
    }
    Ok(())
}

/// The place of a name among some, compared as the learner compares them.
fn find(names: &[String], name: &str) -> Option<usize> {
    let objects = names.iter().map(|own| (own.clone(), Vec::new())).collect();
    Some(Classifier { objects, common: Vec::new() }.object(name)).filter(|&place| place < names.len())
}

fn known(names: &[String], name: &str) -> Result<usize> {
    find(names, name).ok_or_else(|| phrase!("not-in-base")).at(format_args!("`{name}`"))
}

/// A new name for the one at `place`, unless another has it.
fn free(names: &[String], place: usize, new: &str) -> Result<String> {
    if find(names, new).is_some_and(|owner| owner != place) {
        return Err(phrase!("already-in-base")).at(format_args!("`{new}`"));
    }
    Ok(new.to_owned())
}

pub fn bare(name: &str) -> &str {
    words::bare(name.strip_prefix("the ").unwrap_or(name))
}
