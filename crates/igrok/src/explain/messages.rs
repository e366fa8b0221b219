//! The message catalogue: all wording, in Fluent files, for each language.

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::{Kind, Reason};
use crate::{Ending, History, Notation, Outcome, Seat};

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

/// The messages of one language, for one game.
///
/// A game's [own messages](Notation::messages) should define `amount` (so many `$units` won or lost),
/// `seat-0` and the other seats, `ending-RULE` for each rule that ends it, and `term-THEME` for each theme of
/// its evaluation. What a language lacks is said in English, and what English lacks is shown by its name.
pub struct Messages(FluentBundle<FluentResource>);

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
        Self(bundle)
    }

    /// The library's messages and a game's.
    pub fn for_game(language: Language, game: &impl Notation) -> Self {
        Self::new(language, &[&|language| game.messages(language)])
    }

    /// Words a message, or returns its id if there is none.
    pub fn say(&self, id: &str, args: &[(&str, Arg<'_>)]) -> String {
        self.find(id, args).unwrap_or_else(|| id.to_owned())
    }

    fn find(&self, id: &str, args: &[(&str, Arg<'_>)]) -> Option<String> {
        let value = |arg| match arg {
            Arg::Text(text) => FluentValue::from(text),
            Arg::Number(number) => FluentValue::from(number),
        };
        let args: FluentArgs = args.iter().map(|&(name, arg)| (name, value(arg))).collect();
        let pattern = self.0.get_message(id)?.value()?;
        Some(self.0.format_pattern(pattern, Some(&args), &mut Vec::new()).into_owned())
    }

    /// The message `FAMILY-NAME`, or else the bare name.
    fn member(&self, family: &str, name: &str) -> String {
        self.find(&format!("{family}-{name}"), &[]).unwrap_or_else(|| name.to_owned())
    }

    /// A seat's name, such as "White".
    pub fn seat(&self, seat: Seat) -> String {
        let numbered = || self.say("seat", &[("number", Arg::Number(i64::from(seat.0) + 1))]);
        self.find(&format!("seat-{}", seat.0), &[]).unwrap_or_else(numbered)
    }

    /// A sentence that says how a game ended.
    pub fn ending(&self, ending: Ending) -> String {
        let rule = self.member("ending", ending.rule);
        match ending.outcome {
            Outcome::Draw => self.say("outcome-draw", &[("rule", Arg::Text(&rule))]),
            Outcome::Win(team) => {
                let winner = self.seat(Seat(team.0));
                self.say("outcome-win", &[("winner", Arg::Text(&winner)), ("rule", Arg::Text(&rule))])
            }
        }
    }

    /// A sentence for a reason that was given in the current position of `history`.
    pub fn reason<G: Notation>(&self, history: &History<G>, reason: &Reason<G::Move>) -> String {
        let (game, from) = (history.game(), history.steps().len());
        let mut end = history.clone();
        reason.line.iter().try_for_each(|&step| end.step(step)).unwrap_or_default();
        let team = |state| game.turn(state).seat().map(|seat| game.team(seat));
        let mover = team(history.state());
        // People count a forced result in the winner's moves, not in plies.
        let moves = |plies: u32, own: bool| match end.states().get(from..from + plies as usize) {
            Some(states) => states.iter().filter(|state| (team(state) == mover) == own).count() as i64,
            None => i64::from(plies.div_ceil(2)),
        };
        let (number, detail, size) = match reason.kind {
            Kind::ForcedWin(plies) => (moves(plies, true), String::new(), 0),
            Kind::ForcedLoss(plies) => (moves(plies, false), String::new(), 0),
            Kind::Draw(rule) => (0, self.member("ending", rule), 0),
            Kind::Material(units) | Kind::Margin(units) => {
                (0, self.say("amount", &[("units", Arg::Number(units.unsigned_abs().into()))]), 0)
            }
            Kind::Rollouts(games, percent) => (games.into(), format!("{percent}%"), 0),
            Kind::Beads(own, all) => (all.into(), own.to_string(), 0),
            Kind::Safe(others) => (others.into(), String::new(), 0),
            Kind::Term(theme, change) => (0, self.member("term", theme), change),
            Kind::Known(_) | Kind::SolvedDraw | Kind::OnlyLegal | Kind::Book | Kind::Random => {
                (0, String::new(), 0)
            }
        };
        let first = end.names(from).into_iter().next().unwrap_or_default();
        let (line, size) = (end.numbered(from), format!("{:+.2}", f64::from(size) / 100.0));
        let args = [
            ("move", Arg::Text(&first)),
            ("line", Arg::Text(&line)),
            ("moves", Arg::Number(number)),
            ("what", Arg::Text(&detail)),
            ("size", Arg::Text(&size)),
        ];
        self.say(&format!("reason-{}", reason.kind.name()), &args)
    }
}
