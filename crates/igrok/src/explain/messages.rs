//! The message catalogue: all wording, in Fluent files, for each language.

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::Figure;
use crate::{Ending, Notation, Outcome, Seat};

/// A language that igrok speaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Language {
    /// `en`
    #[default]
    English,
    /// `ru`
    Russian,
    /// `kk`
    Kazakh,
}

impl Language {
    /// Every language.
    pub const ALL: &[Self] = &[Self::English, Self::Russian, Self::Kazakh];

    /// The two-letter code.
    pub fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Russian => "ru",
            Self::Kazakh => "kk",
        }
    }

    /// The language of a code or a locale name, such as `ru` or `kk_KZ.UTF-8`.
    pub fn from_locale(locale: &str) -> Option<Self> {
        let code = locale.split(['_', '-', '.']).next()?;
        Self::ALL.iter().copied().find(|language| language.code().eq_ignore_ascii_case(code))
    }
}

/// Embeds `en.ftl`, `ru.ftl` and `kk.ftl` from a folder of the calling crate, and picks a language's.
#[macro_export]
macro_rules! messages_in {
    ($folder:literal, $language:expr) => {
        match $language {
            $crate::explain::Language::Russian => {
                include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/", $folder, "/ru.ftl"))
            }
            $crate::explain::Language::Kazakh => {
                include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/", $folder, "/kk.ftl"))
            }
            _ => include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/", $folder, "/en.ftl")),
        }
    };
}

/// A value to put into a message.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Arg<'a> {
    /// Text, which goes in as it is.
    Text(&'a str),
    /// A number, which also selects plural forms.
    Number(i64),
}

impl<'a> Arg<'a> {
    /// Text that goes in as it is, and selects plural forms too if it is a whole number.
    pub fn of_text(text: &'a str) -> Self {
        // Fluent keeps a number as a float, which holds so many digits exactly.
        const DIGITS: usize = 15;
        match text.parse::<i64>() {
            Ok(number) if text.len() <= DIGITS && number.to_string() == text => Self::Number(number),
            _ => Self::Text(text),
        }
    }
}

/// The messages of one language, for one game.
///
/// A game's [own messages](Notation::messages) should define `amount` (so many `$units` won or lost),
/// `seat-0` and the other seats, `ending-RULE` for each rule that ends it, and `term-THEME` for each theme of
/// its evaluation. What a language lacks is said in English, and what English lacks is shown by its name.
///
/// A message that goes into another as the [figure](Figure) `$name` may have the attributes `gen`, `dat`, `acc`,
/// `ins`, `loc` and `abl` for its grammatical cases. They go in as `$name-gen` and so on.
pub struct Messages(FluentBundle<FluentResource>, Language);

impl Messages {
    /// The library's messages, followed by those of each source. A later message replaces an earlier one.
    pub fn new(language: Language, sources: &[&dyn Fn(Language) -> &'static str]) -> Self {
        let mut bundle = FluentBundle::new_concurrent(
            language.code().parse::<unic_langid::LanguageIdentifier>().into_iter().collect(),
        );
        bundle.set_use_isolating(false);
        for language in [Language::English, language] {
            let texts = sources.iter().map(|source| source(language));
            for text in [crate::messages_in!("messages", language)].into_iter().chain(texts) {
                // A message with a syntax error is left out, and the others still work.
                let resource =
                    FluentResource::try_new(text.to_owned()).unwrap_or_else(|(readable, _)| readable);
                bundle.add_resource_overriding(resource);
            }
        }
        Self(bundle, language)
    }

    /// The language that they are in.
    pub fn language(&self) -> Language {
        self.1
    }

    /// The library's messages and a game's.
    pub fn for_game(language: Language, game: &impl Notation) -> Self {
        Self::new(language, &[&|language| game.messages(language)])
    }

    /// Words a message, or returns its id if there is none.
    pub fn say(&self, id: &str, args: &[(&str, Arg<'_>)]) -> String {
        self.find(id, args).unwrap_or_else(|| id.to_owned())
    }

    /// The same, with figures for its values.
    pub fn phrase(&self, id: &str, figures: &[(&str, Figure)]) -> String {
        self.find_phrase(id, figures).unwrap_or_else(|| id.to_owned())
    }

    pub(super) fn find_phrase(&self, id: &str, figures: &[(&str, Figure)]) -> Option<String> {
        self.format(id, None, &self.arguments(figures))
    }

    fn find(&self, id: &str, args: &[(&str, Arg<'_>)]) -> Option<String> {
        let value = |arg| match arg {
            Arg::Text(text) => FluentValue::from(text),
            Arg::Number(number) => FluentValue::from(number),
        };
        self.format(id, None, &args.iter().map(|&(name, arg)| (name, value(arg))).collect())
    }

    /// A message in a grammatical case, or as it stands if it has no such case.
    fn format(&self, id: &str, case: Option<&str>, args: &FluentArgs<'_>) -> Option<String> {
        let message = self.0.get_message(id)?;
        let declined = case.and_then(|case| message.get_attribute(case)).map(|attribute| attribute.value());
        Some(self.0.format_pattern(declined.or(message.value())?, Some(args), &mut Vec::new()).into_owned())
    }

    fn arguments(&self, figures: &[(&str, Figure)]) -> FluentArgs<'static> {
        const CASES: [&str; 6] = ["gen", "dat", "acc", "ins", "loc", "abl"];
        let mut args = FluentArgs::new();
        for (name, figure) in figures {
            match figure {
                Figure::Number(number) => args.set(name.to_string(), *number),
                Figure::Text(text) => args.set(name.to_string(), text.clone()),
                _ => {
                    args.set(name.to_string(), self.figure(figure, None));
                    for case in CASES {
                        args.set(format!("{name}-{case}"), self.figure(figure, Some(case)));
                    }
                }
            }
        }
        args
    }

    fn figure(&self, figure: &Figure, case: Option<&str>) -> String {
        let message =
            |id: &str, figures| self.format(id, case, &self.arguments(figures)).unwrap_or(id.to_owned());
        match figure {
            Figure::Number(number) => number.to_string(),
            Figure::Text(text) => text.clone(),
            Figure::Word(id) => message(id, &[]),
            Figure::Phrase(id, figures) => message(id, figures),
            Figure::List(items) => {
                let mut words: Vec<String> = items.iter().map(|item| self.figure(item, case)).collect();
                let last = words.pop().unwrap_or_default();
                if words.is_empty() {
                    return last;
                }
                self.say("list", &[("first", Arg::Text(&words.join(", "))), ("last", Arg::Text(&last))])
            }
        }
    }

    /// The message `FAMILY-NAME`, or else the bare name.
    pub(super) fn member(&self, family: &str, name: &str) -> String {
        self.find(&format!("{family}-{name}"), &[]).unwrap_or_else(|| name.to_owned())
    }

    /// A seat's name, such as "White".
    pub fn seat(&self, seat: Seat) -> String {
        let numbered = || self.say("seat", &[("number", Arg::Number(i64::from(seat.0) + 1))]);
        self.find(&format!("seat-{}", seat.0), &[]).unwrap_or_else(numbered)
    }

    /// The same as a figure, which a message can put into its grammatical cases.
    pub fn seat_figure(&self, seat: Seat) -> Figure {
        let named = ["seat-0", "seat-1", "seat-2", "seat-3"].get(usize::from(seat.0));
        let numbered = || Figure::Phrase("seat", vec![("number", Figure::number(u16::from(seat.0) + 1))]);
        named.filter(|id| self.0.has_message(id)).map_or_else(numbered, |id| Figure::Word(id))
    }

    /// A sentence that says how a game ended.
    pub fn ending(&self, ending: Ending) -> String {
        let rule = self.member("ending", ending.rule);
        match ending.outcome {
            // One of several teams has left, which makes none of the others the winner.
            Outcome::Draw if ["resignation", "illegal-move", "time", "forfeit"].contains(&ending.rule) => {
                self.say("outcome-stopped", &[("rule", Arg::Text(&rule))])
            }
            Outcome::Draw => self.say("outcome-draw", &[("rule", Arg::Text(&rule))]),
            Outcome::Win(team) => {
                let winner = self.seat(Seat(team.0));
                self.say("outcome-win", &[("winner", Arg::Text(&winner)), ("rule", Arg::Text(&rule))])
            }
        }
    }
}
