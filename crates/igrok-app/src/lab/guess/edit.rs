//! Mending what was taught.

use igrok::phrase;
use igrok_reason::guess::Base;

use crate::failure::{At, Result, field};
use crate::lab::Edit;
use crate::words::bare;

/// What is to be mended, by name, since another program may have moved it meanwhile.
pub struct Target {
    /// A name as it is spelt in the base, and which of the things that have it, from 1.
    pub thing: Option<(String, usize)>,
    pub question: Option<String>,
}

pub fn apply(base: &mut Base, target: &Target, edit: &Edit) -> Result<()> {
    let missing = |name: &str| phrase!("not-in-base").at(format_args!("`{name}`"));
    let thing = |(name, number): &(String, usize)| {
        let mut namesakes = base.names().enumerate().filter(|(_, own)| own == name);
        namesakes.nth(number - 1).map(|(thing, _)| thing).ok_or_else(|| missing(name))
    };
    let question = |text: &String| base.find_question(text).ok_or_else(|| missing(text));
    let found =
        (target.thing.as_ref().map(thing).transpose()?, target.question.as_ref().map(question).transpose()?);
    match (found, edit) {
        ((Some(thing), None), Edit::Rename(name)) => base.rename(thing, bare(name)),
        ((Some(thing), None), Edit::Remove) => base.remove(thing),
        ((None, Some(question)), Edit::Rename(text)) => {
            if !base.reword(question, text) {
                return Err(phrase!("already-in-base")).at(format_args!("`{text}`"));
            }
        }
        ((None, Some(question)), Edit::Remove) => base.remove_question(question),
        ((Some(thing), Some(question)), &Edit::Answer(answer)) => base.set(thing, question, answer),
        _ => return Err(phrase!("edit-does-not-fit")).at(field("edit")),
    }
    Ok(())
}
