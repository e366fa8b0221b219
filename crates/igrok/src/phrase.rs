//! Errors as data, to be worded last.

use std::fmt;
use std::io;
use std::sync::{Arc, Mutex, PoisonError};

use crate::explain::{Arg, Language, Messages};
use crate::player::NoChoice;
use crate::{IllegalMove, ParseError};

/// A crate's Fluent text in each language.
type Source = fn(Language) -> &'static str;

/// What went wrong and where, as data: a message's id with its values, and the places around it. It is
/// [worded](Self::say) once the reader's language is known. [`Display`](fmt::Display) words it in English.
///
/// ```
/// use igrok::explain::Language;
/// use igrok::{ParseError, phrase};
///
/// /// `phrase!` looks for this function at the root of the crate.
/// fn error_messages(language: Language) -> &'static str {
///     match language {
///         Language::Russian => "empty-house = лунка { $house } пуста",
///         _ => "empty-house = house { $house } is empty",
///     }
/// }
///
/// fn main() {
///     let error = ParseError::from(phrase!("empty-house", house = 3));
///     assert_eq!(error.to_string(), "house 3 is empty");
///     assert_eq!(error.phrase().say(Language::Russian), "лунка 3 пуста");
/// }
/// ```
#[derive(Clone)]
pub struct Phrase(Arc<Form>);

enum Form {
    /// The same in every language, such as a move or a file's name.
    Text(String),
    Message {
        source: Source,
        id: &'static str,
        values: Vec<(&'static str, Phrase)>,
    },
    At {
        place: Phrase,
        cause: Phrase,
    },
}

/// Makes a [`Phrase`] of a message's id and its values, as in `phrase!("empty-house", house, seeds = 2 * n)`. The
/// messages are those of the function `error_messages` at the root of the calling crate.
#[macro_export]
#[allow(clippy::crate_in_macro_def, reason = "each crate has its own messages")]
macro_rules! phrase {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($id:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::Phrase::message(
            crate::error_messages,
            $id,
            &[$((stringify!($name), &$crate::phrase!(@value $name $($value)?) as &dyn $crate::ToPhrase)),*],
        )
    };
}

impl Phrase {
    #[doc(hidden)]
    #[cold]
    pub fn message(source: Source, id: &'static str, values: &[(&'static str, &dyn ToPhrase)]) -> Self {
        let values = values.iter().map(|&(name, value)| (name, value.to_phrase())).collect();
        Self(Arc::new(Form::Message { source, id, values }))
    }

    /// The same, with the place where it happened in front.
    pub fn at(self, place: impl ToPhrase) -> Self {
        Self(Arc::new(Form::At { place: place.to_phrase(), cause: self }))
    }

    /// The outermost place and what it stands in front of, if there is a place.
    pub fn split_place(&self) -> Option<(&Self, &Self)> {
        match &*self.0 {
            Form::At { place, cause } => Some((place, cause)),
            _ => None,
        }
    }

    /// The id of the cause's message, unless the cause is plain text.
    pub fn kind(&self) -> Option<&'static str> {
        match &*self.0 {
            Form::Text(_) => None,
            Form::Message { id, .. } => Some(id),
            Form::At { cause, .. } => cause.kind(),
        }
    }

    /// The phrase in a language.
    pub fn say(&self, language: Language) -> String {
        match &*self.0 {
            Form::Text(text) => text.clone(),
            Form::At { place, cause } => format!("{}: {}", place.say(language), cause.say(language)),
            Form::Message { source, id, values } => {
                let texts: Vec<String> = values.iter().map(|(_, value)| value.say(language)).collect();
                let names = values.iter().map(|&(name, _)| name);
                let args: Vec<_> = names.zip(texts.iter().map(|text| Arg::of_text(text))).collect();
                parsed(*source, language).say(id, &args)
            }
        }
    }
}

/// A source's messages. They are parsed once, since a file may have an error in each of its lines.
fn parsed(source: Source, language: Language) -> Arc<Messages> {
    static PARSED: Mutex<Vec<(&str, Language, Arc<Messages>)>> = Mutex::new(Vec::new());
    let mut parsed = PARSED.lock().unwrap_or_else(PoisonError::into_inner);
    let text = source(language);
    if let Some((.., messages)) = parsed.iter().find(|own| own.1 == language && own.0 == text) {
        return Arc::clone(messages);
    }
    let messages = Arc::new(Messages::new(language, &[&source]));
    parsed.push((text, language, Arc::clone(&messages)));
    messages
}

impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.say(Language::English))
    }
}

impl fmt::Debug for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.say(Language::English).fmt(f)
    }
}

/// Phrases are equal if they say the same.
impl PartialEq for Phrase {
    fn eq(&self, other: &Self) -> bool {
        self.say(Language::English) == other.say(Language::English)
    }
}

impl Eq for Phrase {}

impl std::error::Error for Phrase {}

/// What can be a [`Phrase`]'s value, place or cause.
pub trait ToPhrase {
    /// The phrase. Text and numbers stay as they are in every language.
    fn to_phrase(&self) -> Phrase;
}

impl ToPhrase for Phrase {
    fn to_phrase(&self) -> Phrase {
        self.clone()
    }
}

impl<T: ToPhrase + ?Sized> ToPhrase for &T {
    fn to_phrase(&self) -> Phrase {
        (**self).to_phrase()
    }
}

macro_rules! as_text {
    ($($kind:ty),*) => {$(
        impl ToPhrase for $kind {
            fn to_phrase(&self) -> Phrase {
                Phrase(Arc::new(Form::Text(self.to_string())))
            }
        }
    )*};
}

as_text!(str, String, char, fmt::Arguments<'_>, std::path::Display<'_>);
as_text!(u8, u16, u32, u64, usize, i8, i16, i32, i64, f32, f64);

impl ToPhrase for ParseError {
    fn to_phrase(&self) -> Phrase {
        self.phrase().clone()
    }
}

impl ToPhrase for IllegalMove {
    fn to_phrase(&self) -> Phrase {
        phrase!("illegal-move")
    }
}

impl ToPhrase for NoChoice {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::NoTurn => phrase!("no-turn"),
            Self::Resigns => phrase!("player-resigns"),
            Self::Illegal => phrase!("player-tried-illegal-move"),
            Self::Failed(cause) => own_cause(cause).unwrap_or_else(|| cause.to_phrase()),
        }
    }
}

/// [`NoChoice::Failed`] is released with plain text, so the library's own causes are known by their English.
fn own_cause(text: &str) -> Option<Phrase> {
    let hash: String = text.matches(|c: char| c.is_ascii_digit()).collect();
    let causes = [
        phrase!("unknown-parts"),
        phrase!("more-than-two-teams"),
        phrase!("training-needs-inputs"),
        phrase!("training-needs-open-game"),
        phrase!("training-too-short"),
        phrase!("player-gives-no-scores"),
        phrase!("no-memory-for-table", hash),
    ];
    causes.into_iter().find(|cause| cause.to_string() == text)
}

impl ToPhrase for io::Error {
    fn to_phrase(&self) -> Phrase {
        if let Some(phrase) = self.get_ref().and_then(|inner| inner.downcast_ref::<Phrase>()) {
            return phrase.clone();
        }
        let kind = match self.kind() {
            _ if self.raw_os_error().is_none() => "other",
            io::ErrorKind::NotFound => "not-found",
            io::ErrorKind::PermissionDenied => "denied",
            io::ErrorKind::IsADirectory => "folder",
            io::ErrorKind::NotADirectory => "not-folder",
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => "full",
            io::ErrorKind::ReadOnlyFilesystem => "read-only",
            io::ErrorKind::AddrInUse => "port-taken",
            _ => "other",
        };
        phrase!("system", kind, text = self.to_string())
    }
}
