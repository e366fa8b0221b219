//! The application's messages, and the words that people type.

use std::fmt::Display;

use igrok::explain::{Arg, Language, Messages};
use igrok::{Score, messages_in};

use crate::catalogue::{Board, Catalogue, moves_in};

/// The application's messages, with those of a game.
pub fn messages(language: Language, board: Option<&dyn Board>) -> Messages {
    let of_game = |language| board.map_or("", |board| board.messages(language));
    Messages::new(language, &[&source, &of_game])
}

pub(crate) fn source(language: Language) -> &'static str {
    messages_in!("messages", language)
}

/// Words a message whose values are all shown as they are. A whole number selects plural forms too.
pub fn say(messages: &Messages, id: &str, values: &[(&str, &dyn Display)]) -> String {
    let texts: Vec<String> = values.iter().map(|(_, value)| plain(value)).collect();
    let args: Vec<_> =
        values.iter().zip(&texts).map(|(&(name, _), text)| (name, Arg::of_text(text))).collect();
    messages.say(id, &args)
}

/// Text from a user or a file, with nothing left in it that a terminal would obey.
pub fn plain(text: impl Display) -> String {
    text.to_string().replace(char::is_control, " ")
}

/// A score as players write it: `+1.25`, or `#3` and `#-3` for a forced end in so many moves.
pub fn score_text(score: Option<Score>) -> String {
    score.map_or(String::new(), |score| match score.mate() {
        Some(plies) => format!("#{}", moves_in(plies)),
        None => format!("{:+.2}", f64::from(score.hundredths()) / 100.0),
    })
}

/// A share from 0 to 1 as a bar of one character.
pub fn bar(share: f64) -> char {
    ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'][((share * 8.0) as usize).min(7)]
}

/// To one decimal place, with the language's own mark.
pub fn decimal(language: Language, number: f64) -> String {
    format!("{number:.1}").replace('.', if language == Language::English { "." } else { "," })
}

/// A game's name as its page has it.
pub fn game_name(catalogue: &Catalogue, game: &str, language: Language) -> String {
    let (page, id) = (catalogue.entry(game).map_or(&[][..], |entry| entry.page), format!("game-{game}"));
    let source = |language: Language| {
        page.iter()
            .find(|file| file.0.strip_suffix(".ftl") == Some(language.code()))
            .map_or("", |file| file.1)
    };
    Some(Messages::new(language, &[&source]).say(&id, &[]))
        .filter(|name| *name != id)
        .unwrap_or_else(|| game.to_owned())
}

/// Whose turn it is, or how the game ended.
pub fn status(board: &dyn Board, messages: &Messages) -> String {
    match (board.ending(), board.turn().seat()) {
        (Some(ending), _) => format!("{} {}", ending.outcome, result(board, ending, messages)),
        (None, Some(seat)) => say(messages, "to-move", &[("seat", &messages.seat(seat))]),
        (None, None) => say(messages, "chance-to-act", &[]),
    }
}

/// How a game ended, with the teams' places if there are more than two.
pub fn result(board: &dyn Board, ending: igrok::Ending, messages: &Messages) -> String {
    let Some(ranking) = board.ranking() else { return messages.ending(ending) };
    let mut places: Vec<_> = ranking.places().iter().zip((0..).map(igrok::Seat)).collect();
    places.sort();
    let places: Vec<_> =
        places.into_iter().map(|(place, seat)| format!("{place}. {}", messages.seat(seat))).collect();
    format!(
        "{} {}",
        messages.ending(ending),
        say(messages, "status-places", &[("places", &places.join(", "))])
    )
}

/// A thing's name as it stands in a sentence: in English, with an article unless it is a proper name.
pub fn noun(language: Language, name: &str) -> String {
    let has_article = bare(name) != name || name.starts_with("the ");
    match name.chars().next() {
        Some(first @ 'a'..='z') if language == Language::English && !has_article => {
            format!("{} {name}", if "aeiou".contains(first) { "an" } else { "a" })
        }
        _ => name.to_owned(),
    }
}

/// A typed name without an English "a" or "an".
pub fn bare(name: &str) -> &str {
    ["a ", "an ", "A ", "An "].iter().find_map(|article| name.strip_prefix(article)).unwrap_or(name).trim()
}

/// Yes or no, in any letter case and any of igrok's languages.
pub fn truth(text: &str) -> Option<bool> {
    match text.trim().trim_end_matches(['.', '!']).to_lowercase().as_str() {
        "yes" | "y" | "true" | "1" | "+" | "да" | "д" | "истина" | "иә" | "ия" => Some(true),
        "no" | "n" | "false" | "0" | "-" | "нет" | "н" | "ложь" | "жоқ" => Some(false),
        _ => None,
    }
}

/// Whether a person wants their last answer taken back.
pub fn is_back(text: &str) -> bool {
    ["back", "undo", "назад", "артқа"].contains(&text.trim().to_lowercase().as_str())
}

pub fn is_quit(text: &str) -> bool {
    ["quit", "exit", "выход", "шығу"].contains(&text.trim().to_lowercase().as_str())
}

pub fn is_hint(text: &str) -> bool {
    ["hint", "подсказка", "кеңес"].contains(&text.trim().to_lowercase().as_str())
}

pub fn is_dont_know(text: &str) -> bool {
    let words = [
        "?",
        "don't know",
        "don’t know",
        "dont know",
        "i don't know",
        "do not know",
        "unknown",
        "skip",
        "не знаю",
        "білмеймін",
    ];
    words.contains(&text.trim().to_lowercase().as_str())
}
