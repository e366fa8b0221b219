//! The keywords, in English and in Russian.

macro_rules! keywords {
    ($($variant:ident = $english:literal $russian:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Keyword {
            $($variant,)*
        }

        impl Keyword {
            pub(crate) const ALL: &[Self] = &[$(Self::$variant),*];

            /// The English word, and the Russian ones with `|` between them.
            fn words(self) -> (&'static str, &'static str) {
                match self {
                    $(Self::$variant => ($english, $russian),)*
                }
            }
        }
    };
}

keywords! {
    Yes = "yes" "да",
    No = "no" "нет",
    Is = "is" "это|есть",
    PartOf = "part of" "часть",
    SelfVar = "self" "сам",
    Share = "share" "доля",
    Max = "max" "максимум",
    Mean = "mean" "среднее",
    Abs = "abs" "модуль",
    If = "if" "если",
    Then = "then" "то",
    And = "and" "и",
    Or = "or" "или",
    Not = "not" "не",
    Cf = "cf" "уверенность",
    Language = "language" "язык",
    Threshold = "threshold" "порог",
    Evidence = "evidence" "свидетельство",
    Ask = "ask" "спросить",
    From = "from" "из",
    Number = "number" "число",
    Expect = "expect" "ожидать",
    Given = "given" "при",
    Frame = "frame" "фрейм",
    Never = "never" "никогда",
    On = "on" "метод",
    New = "new" "новый",
    Kind = "kind" "вид",
    Score = "score" "балл",
    Puzzle = "puzzle" "загадка|головоломка",
    Set = "set" "множество",
    Choose = "choose" "выбрать",
    All = "all" "все",
    Different = "different" "разные",
    Clue = "clue" "подсказка|условие",
    Prove = "prove" "доказать",
    Every = "every" "каждый",
    Some = "some" "некоторый",
    Count = "count" "сколько",
    In = "in" "в",
    Plan = "plan" "план",
    State = "state" "состояние",
    Start = "start" "начало",
    Action = "action" "действие",
    Macro = "macro" "приём|прием",
    Goal = "goal" "цель",
    Steps = "steps" "шагов|шага|шаг",
}

impl Keyword {
    /// Those that stand between their two arguments.
    pub(crate) const LINKS: [Self; 2] = [Self::Is, Self::PartOf];

    pub(crate) fn text(self, in_russian: bool) -> &'static str {
        if in_russian { self.russian().next().unwrap_or_default() } else { self.words().0 }
    }

    pub(crate) fn russian(self) -> impl Iterator<Item = &'static str> {
        self.words().1.split('|')
    }

    /// Whether the word is one name in both languages, since the engine itself makes facts with it.
    pub(crate) fn is_value(self) -> bool {
        self as u32 <= Self::Abs as u32
    }

    /// Whether it can never be a bare name. The others are keywords only where a name could not stand.
    pub(crate) fn is_reserved(self) -> bool {
        matches!(self, Self::If | Self::Then | Self::And | Self::Or | Self::Not | Self::Cf)
    }
}

/// A word that is a keyword only where the first release would have found an error. Anywhere else it is a name like
/// any other, down to its spelling and its place among the names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Soft {
    Input,
    Include,
    Forget,
    Priority,
    Text,
    Sum,
    Min,
    Tell,
}

impl Soft {
    pub(crate) fn text(self, in_russian: bool) -> &'static str {
        let (english, russian) = match self {
            Self::Input => ("input", "вход"),
            Self::Include => ("include", "включить"),
            Self::Forget => ("forget", "забыть"),
            Self::Priority => ("priority", "приоритет"),
            Self::Text => ("text", "текст"),
            Self::Sum => ("sum", "сумма"),
            Self::Min => ("min", "минимум"),
            Self::Tell => ("tell", "сказать"),
        };
        if in_russian { russian } else { english }
    }

    pub(super) fn is(self, word: &str, may_be_russian: bool) -> bool {
        word.eq_ignore_ascii_case(self.text(false))
            || may_be_russian && word.to_lowercase() == self.text(true)
    }
}
