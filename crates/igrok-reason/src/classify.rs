//! The attribute-list learner: it names the object whose list has most of the given attributes.

use crate::guess::gist;

/// Objects with a list of attributes each, and one list of the attributes that tell nothing apart.
/// Letter case does not matter.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Classifier {
    /// Each object's name and attributes.
    pub objects: Vec<(String, Vec<String>)>,
    /// The attributes that more than one object has had.
    pub common: Vec<String>,
}

fn has(list: &[String], attribute: &str) -> bool {
    list.iter().any(|own| gist(own) == gist(attribute))
}

impl Classifier {
    /// The place of the object with a name. A new one is added, with an empty list.
    pub fn object(&mut self, name: &str) -> usize {
        self.objects.iter().position(|(own, _)| gist(own) == gist(name)).unwrap_or_else(|| {
            self.objects.push((name.trim().to_owned(), Vec::new()));
            self.objects.len() - 1
        })
    }

    /// The object with most matches, the earliest among equals, and those matches. `None` with no objects.
    pub fn guess(&self, attributes: &[String]) -> Option<(&str, Vec<&str>)> {
        let objects = self.objects.iter().rev().map(|(name, list)| {
            (
                name.as_str(),
                list.iter().map(String::as_str).filter(|own| has(attributes, own)).collect::<Vec<_>>(),
            )
        });
        objects.max_by_key(|(_, matches)| matches.len())
    }

    /// Learns what the attributes were of. New ones go to that object, and any of another's become common.
    pub fn correct(&mut self, name: &str, attributes: &[String]) {
        let right = self.object(name);
        for attribute in attributes {
            match self.objects.iter().position(|(_, list)| has(list, attribute)) {
                Some(owner) if owner != right => {
                    let list = &mut self.objects[owner].1;
                    self.common.extend(list.extract_if(.., |own| gist(own) == gist(attribute)));
                }
                None if !has(&self.common, attribute) => {
                    self.objects[right].1.push(attribute.trim().to_owned())
                }
                _ => {}
            }
        }
    }
}
