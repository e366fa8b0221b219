//! The message catalogue: all wording, in Fluent files, for each language.

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::{Figure, Kind, Reason, Stake};
use crate::{Ending, History, Notation, Outcome, Seat, Step};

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
        let amount = |units: i32| self.say("amount", &[("units", Arg::Number(units.unsigned_abs().into()))]);
        let percent = |percent: u8| format!("{percent}%");
        let (mut number, mut what, mut size) = (0, String::new(), String::new());
        match reason.kind {
            Kind::ForcedWin(plies) => number = moves(plies, true),
            Kind::ForcedLoss(plies) => number = moves(plies, false),
            Kind::Draw(rule) => what = self.member("ending", rule),
            Kind::Material(units) | Kind::Margin(units) => what = amount(units),
            Kind::Threat(stake) | Kind::Parry(stake) | Kind::Refuted(stake) | Kind::Missed(stake) => {
                what = if let Stake::Material(units) = stake { amount(units) } else { what };
            }
            Kind::Rollouts(games, share) => (number, what) = (games.into(), percent(share)),
            Kind::Beads(own, all) => (number, what) = (all.into(), own.to_string()),
            Kind::Safe(others) => number = others.into(),
            Kind::Term(theme, change) => {
                (what, size) = (self.member("term", theme), format!("{:+.2}", f64::from(change) / 100.0));
            }
            Kind::Motif(name) => what = self.member("motif", name),
            Kind::OnlyMove(share) => what = percent(share),
            Kind::Worse(own, best) => (what, size) = (percent(own), percent(best)),
            _ => {}
        }
        let first = end.names(from).into_iter().next().unwrap_or_default();
        // A threat's line is shown from after the pretend pass, which people do not write.
        let pass = reason.line.iter().position(|&step| step == Step::Pass);
        let line = end.numbered(from + pass.map_or(0, |pass| pass + 1));
        let figures = if let Kind::Own(_, figures) = &reason.kind { figures.as_slice() } else { &[] };
        let word = |(_, figure): &(_, Figure)| match figure {
            Figure::Word(id) => self.say(id, &[]),
            Figure::Text(text) => text.clone(),
            Figure::Number(_) => String::new(),
        };
        let words: Vec<String> = figures.iter().map(word).collect();
        let mut args = vec![
            ("move", Arg::Text(&first)),
            ("line", Arg::Text(&line)),
            ("moves", Arg::Number(number)),
            ("what", Arg::Text(&what)),
            ("size", Arg::Text(&size)),
        ];
        args.extend(figures.iter().zip(&words).map(|((name, figure), word)| match figure {
            Figure::Number(number) => (*name, Arg::Number(*number)),
            _ => (*name, Arg::Text(word)),
        }));
        self.say(&format!("reason-{}", reason.kind.name()), &args)
    }
}
