//! Which keyword a writer meant by a word that is none.

use igrok::{Phrase, phrase};

use super::lexer::{Kind, Token};
use super::{Keyword, Parser, Soft};
use crate::error::slips;

/// Words of everyday speech that writers put for a keyword.
const SYNONYMS: &[(&str, Keyword)] = &[
    ("тогда", Keyword::Then),
    ("значит", Keyword::Then),
    ("когда", Keyword::If),
    ("when", Keyword::If),
    ("вопрос", Keyword::Ask),
    ("question", Keyword::Ask),
    ("либо", Keyword::Or),
    ("вероятность", Keyword::Cf),
    ("certainty", Keyword::Cf),
    ("проверить", Keyword::Expect),
];

impl Parser<'_> {
    /// The fix for a word in the place of one of these keywords. It names the keyword in the file's language, and of
    /// two that are equally near, the earlier.
    pub(super) fn meant(&self, token: Token, keywords: &[Keyword], softs: &[Soft]) -> Option<Phrase> {
        let Kind::Word(_) = token.kind else { return None };
        let word = self.text[token.span.range()].to_lowercase();
        let spellings = |&keyword: &Keyword| {
            let synonym = SYNONYMS.iter().find(|&&(own, meant)| own == word && meant == keyword);
            ([keyword.text(false), keyword.text(true)], synonym.is_some())
        };
        let all = keywords.iter().map(spellings);
        let all = all.chain(softs.iter().map(|soft| ([soft.text(false), soft.text(true)], false)));
        let near = all.filter_map(|(texts, is_synonym)| {
            let distance = |text: &str| if is_synonym || text == word { Some(0) } else { slips(&word, text) };
            Some((texts.into_iter().filter_map(distance).min()?, texts))
        });
        let (_, [english, russian]) = near.min_by_key(|&(distance, _)| distance)?;
        match self.names.is_russian {
            _ if word == english => None,
            true => (word != russian).then(|| phrase!("did-you-mean", name = russian)),
            false if word == russian || !word.is_ascii() => Some(phrase!("declare-russian")),
            false => Some(phrase!("did-you-mean", name = english)),
        }
    }

    /// The same for the next word, or for the one before it, which may have been taken for a name.
    pub(super) fn meant_here(&self, keywords: &[Keyword], softs: &[Soft]) -> Option<Phrase> {
        let before = || {
            let keywords: &[Keyword] = match self.peek().kind {
                Kind::Var(_) => &[Keyword::Not, Keyword::Every, Keyword::Some, Keyword::Count],
                Kind::Word(_) | Kind::Name(_) => &[Keyword::Not],
                _ => &[],
            };
            let softs: &[Soft] = if self.peek().kind == Kind::Text { &[Soft::Text] } else { &[] };
            self.meant(self.tokens[self.at.checked_sub(1)?], keywords, softs)
        };
        self.meant(self.peek(), keywords, softs).or_else(before)
    }
}
