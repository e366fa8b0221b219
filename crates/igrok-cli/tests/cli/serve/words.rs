use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use igrok::explain::{Language, Messages};
use igrok::messages_in;

/// Each message's variables.
fn messages(text: &str) -> BTreeMap<&str, BTreeSet<&str>> {
    let lines = text.lines().filter(|line| line.starts_with(char::is_alphabetic));
    let pairs = lines.filter_map(|line| line.split_once(" = "));
    pairs
        .map(|(id, pattern)| {
            (id, pattern.split("{ $").skip(1).filter_map(|rest| rest.split(' ').next()).collect())
        })
        .collect()
}

#[test]
fn every_language_has_every_word_of_the_pages() {
    let english = messages(messages_in!("web/words", Language::English));
    let terminal = messages(messages_in!("messages", Language::English));
    assert_eq!(english.keys().find(|id| terminal.contains_key(*id)), None, "the terminal has it too");
    for &language in Language::ALL {
        assert_eq!(messages(messages_in!("web/words", language)), english, "{language:?}");
        let fluent = Messages::new(language, &[&|language| messages_in!("web/words", language)]);
        assert_eq!(english.keys().find(|id| fluent.say(id, &[]) == **id), None, "it is not Fluent");
    }
}

#[test]
fn every_word_that_a_page_names_is_there() {
    fn sources(folder: &Path) -> Vec<String> {
        let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
        paths
            .flat_map(|path| {
                if path.is_dir() { sources(&path) } else { vec![std::fs::read_to_string(path).unwrap()] }
            })
            .collect()
    }
    let text =
        [messages_in!("web/words", Language::English), messages_in!("messages", Language::English)].concat();
    let (known, sources) =
        (messages(&text), sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("web")).concat());
    let is_call = |&(at, _): &(usize, &str)| !sources[..at].ends_with(char::is_alphanumeric);
    let ids = sources
        .match_indices("t(\"")
        .filter(is_call)
        .filter_map(|(at, _)| sources[at + 3..].split('"').next());
    let (found, missing): (Vec<_>, Vec<_>) = ids.partition(|id| known.contains_key(id));
    assert!(found.len() > 100 && missing.is_empty(), "{missing:?}");
}
