//! The embedded pages, with the games' boards. An address is looked up in a list, and never reaches a file system.

use std::borrow::Cow;

use fluent_syntax::ast::{self, Expression, InlineExpression, Pattern, PatternElement, VariantKey};
use igrok::explain::Language;
use serde_json::{Map, Value, json};

use crate::catalogue::{Catalogue, Entry};
use crate::words;

/// Each file of `web/`, by its address.
const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/pages.rs"));

/// The media type and the text of what is at an address.
pub fn find(catalogue: &Catalogue, address: &str) -> Option<(&'static str, Cow<'static, str>)> {
    let address = if address == "/" { "/index.html" } else { address };
    let text = match address.split('/').collect::<Vec<_>>()[..] {
        ["", "games.json"] => {
            catalogue.entries().iter().filter_map(scripts).collect::<Value>().to_string().into()
        }
        ["", "games.css"] => of_games(catalogue, ".css").join("\n").into(),
        ["", "games", game, name] => catalogue.entry(game)?.page.iter().find(|file| file.0 == name)?.1.into(),
        ["", "words", name] => {
            words(catalogue, Language::from_locale(name.strip_suffix(".json")?)?).to_string().into()
        }
        _ => FILES.iter().find(|file| file.0 == address)?.1.into(),
    };
    let kind = match address.rsplit('.').next()? {
        "html" => "text/html; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        "json" => "application/json",
        "svg" => "image/svg+xml",
        _ => "text/plain; charset=utf-8",
    };
    Some((kind, text))
}

/// Every address that a page may ask for.
pub fn addresses(catalogue: &Catalogue) -> Vec<String> {
    let is_asked_for = |name: &&str| !name.ends_with(".ftl");
    let mut all: Vec<String> =
        FILES.iter().map(|file| file.0).filter(is_asked_for).map(str::to_owned).collect();
    all.extend(["/games.json", "/games.css"].map(str::to_owned));
    all.extend(Language::ALL.iter().map(|language| format!("/words/{}.json", language.code())));
    for game in catalogue.entries() {
        let names =
            game.page.iter().map(|file| file.0).filter(is_asked_for).filter(|name| !name.ends_with(".css"));
        all.extend(names.map(|name| format!("/games/{}/{name}", game.name)));
    }
    all
}

/// A game's name and those of its scripts, if it has any.
fn scripts(game: &Entry) -> Option<Value> {
    let names: Vec<_> = game.page.iter().map(|file| file.0).filter(|name| name.ends_with(".js")).collect();
    (!names.is_empty()).then(|| json!([game.name, names]))
}

/// The games' files whose names end so. One that games share comes once.
fn of_games(catalogue: &Catalogue, ending: &str) -> Vec<&'static str> {
    let mut texts = Vec::new();
    for &(name, text) in catalogue.entries().iter().flat_map(|game| game.page) {
        if name.ends_with(ending) && !texts.contains(&text) {
            texts.push(text);
        }
    }
    texts
}

/// Each message as a list of parts, so that a page needs no parser. What a language lacks is said in English.
fn words(catalogue: &Catalogue, language: Language) -> Value {
    let mut messages = Map::new();
    for language in [Language::English, language] {
        // The pages say what the terminal says wherever they can, and add words of their own.
        let (mut sources, ending) = (vec![words::source(language)], format!("{}.ftl", language.code()));
        sources.extend(FILES.iter().filter(|(name, _)| name.ends_with(&ending)).map(|&(_, text)| text));
        sources.extend(of_games(catalogue, &ending));
        for source in sources {
            let resource =
                fluent_syntax::parser::parse_runtime(source).unwrap_or_else(|(readable, _)| readable);
            for entry in resource.body {
                if let ast::Entry::Message(ast::Message { id, value: Some(pattern), .. }) = entry {
                    messages.insert(id.name.to_owned(), parts(&pattern));
                }
            }
        }
    }
    messages.into()
}

/// Text, variables, and choices by a variable. The pages use no other part of Fluent.
fn parts(pattern: &Pattern<&str>) -> Value {
    let part = |element: &PatternElement<&str>| match element {
        PatternElement::TextElement { value } => json!(value),
        PatternElement::Placeable { expression } => match expression {
            Expression::Inline(InlineExpression::StringLiteral { value }) => json!(value),
            Expression::Inline(InlineExpression::VariableReference { id }) => json!({ "variable": id.name }),
            Expression::Select { selector: InlineExpression::VariableReference { id }, variants } => {
                let mut choice = json!({ "variable": id.name });
                for variant in variants {
                    let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) =
                        variant.key;
                    choice["variants"][key] = parts(&variant.value);
                    if variant.default {
                        choice["otherwise"] = parts(&variant.value);
                    }
                }
                choice
            }
            _ => json!(""),
        },
    };
    pattern.elements.iter().map(part).collect()
}
