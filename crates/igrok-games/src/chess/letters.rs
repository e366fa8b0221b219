//! The letters that other languages have for the pieces, and which of them a record uses.

use std::borrow::Cow;

use igrok::{Game, Notation, ParseError};

use super::moves::Move;
use super::rules::{Chess, Position};

/// A language's letters for the king, queen, rook, bishop, knight and pawn. Spaces part the spellings of one.
#[derive(Clone, Copy)]
pub(super) struct Letters {
    /// The id of the message that names it.
    language: &'static str,
    pieces: [&'static str; 6],
}

const fn letters(language: &'static str, pieces: [&'static str; 6]) -> Letters {
    Letters { language, pieces }
}

const ENGLISH: Letters = letters("english", ["K", "Q", "R", "B", "N", "P"]);
/// In Cyrillic, and with the Latin letters that look the same.
const RUSSIAN_KING: &str = "Кр Kp Kр Кp";
const RUSSIAN: Letters = letters("russian", [RUSSIAN_KING, "Ф", "Л", "С C", "К K", ""]);

const LANGUAGES: [Letters; 18] = [
    ENGLISH,
    letters("german", ["K", "D", "T", "L", "S", ""]),
    RUSSIAN,
    letters("russian-with-k", ["K", "Ф", "Л", "С C", "К", ""]),
    letters("ukrainian", [RUSSIAN_KING, "Ф", "Т T", "С C", "К K", ""]),
    letters("spanish-or-italian", ["R", "D", "T", "A", "C", ""]),
    letters("french", ["R", "D", "T", "F", "C", ""]),
    letters("portuguese", ["R", "D", "T", "B", "C", ""]),
    letters("romanian", ["R", "D", "T", "N", "C", ""]),
    letters("dutch", ["K", "D", "T", "L", "P", ""]),
    letters("polish", ["K", "H", "W", "G", "S", ""]),
    letters("czech", ["K", "D", "V", "S", "J", ""]),
    letters("hungarian", ["K", "V", "B", "F", "H", ""]),
    letters("finnish", ["K", "D", "T", "L", "R", ""]),
    letters("estonian", ["K", "L", "V", "O", "R", ""]),
    letters("icelandic", ["K", "D", "H", "B", "R", ""]),
    letters("turkish", ["Ş", "V", "K", "F", "A", ""]),
    letters("bulgarian", ["Ц", "Д", "Т", "О", "К", ""]),
];

/// A written move, split at the letters of the piece that moves and of a promotion. Either may be empty.
fn split(text: &str) -> [&str; 3] {
    let is_file = |c: char| matches!(c, 'a'..='h' | 'а' | 'с' | 'е');
    let is_square = |(file, rank): (char, char)| is_file(file) && rank.is_ascii_digit();
    let capital = |text: &str| text.chars().next().filter(|c| c.is_uppercase()).map_or(0, char::len_utf8);
    // In a move that is all capitals, a first letter may as well be a file.
    if !text.chars().zip(text.chars().skip(1)).any(is_square) && !text.starts_with(is_file) {
        return ["", text, ""];
    }
    let king = RUSSIAN_KING.split(' ').find(|king| text.starts_with(king));
    let (piece, rest) = text.split_at(king.map_or_else(|| capital(text), str::len));
    let bare = rest.trim_end_matches(['+', '#', '!', '?', ')']);
    match bare.char_indices().next_back() {
        Some((at, last)) if piece.is_empty() && last.is_uppercase() && !"XХ".contains(last) => {
            [piece, &bare[..at], &bare[at..]]
        }
        _ => [piece, rest, ""],
    }
}

/// The different piece letters of some moves. No language has more than are kept.
fn letters_in<'a>(moves: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    let mut found = Vec::new();
    for letter in moves.map(split).flat_map(|[piece, _, promotion]| [piece, promotion]) {
        if !letter.is_empty() && !found.contains(&letter) && found.len() < 16 {
            found.push(letter);
        }
    }
    found
}

impl Letters {
    fn english(self, letter: &str) -> Option<&'static str> {
        let place = self.pieces.iter().position(|own| own.split_terminator(' ').any(|own| own == letter))?;
        Some(ENGLISH.pieces[place])
    }

    fn has(self, letters: &[&str]) -> bool {
        letters.iter().all(|letter| self.english(letter).is_some())
    }

    /// A move with English letters in place of this language's.
    fn translate(self, text: &str) -> String {
        let [piece, squares, promotion] = split(text);
        [self.english(piece).unwrap_or(piece), squares, self.english(promotion).unwrap_or(promotion)].concat()
    }

    /// The moves, as far as they are legal when read with these letters.
    fn follow(self, game: Chess, start: &Position, moves: &[&str]) -> Vec<Option<Move>> {
        let mut position = start.clone();
        let play = |text: &&str| match game.parse_move(&position, &self.translate(text)) {
            Ok(mv) => {
                game.play(&mut position, mv);
                Some(Some(mv))
            }
            Err(_) => {
                position = game.pretend_pass(&position).filter(|_| crate::record::replay::is_pass(text))?;
                Some(None)
            }
        };
        moves.iter().map_while(play).collect()
    }
}

/// What a move that is not in English letters may be in them, if nothing shows its language.
pub(super) fn translations(text: &str) -> Vec<String> {
    let own = letters_in([text].into_iter());
    let languages = LANGUAGES.iter().filter(|language| language.has(&own) && !ENGLISH.has(&own));
    languages.map(|language| language.translate(text)).collect()
}

/// The language of a record's moves. One move cannot show it: `R` is a rook in English and a king in French.
#[derive(Clone, Copy, Default)]
pub(super) enum Spelling {
    /// English, or a mixture: each move is read by itself.
    #[default]
    AsWritten,
    In(Letters),
    /// The moves are legal in two languages, and are not the same moves.
    Either(Letters, Letters),
}

impl Spelling {
    /// Of the languages that have all the letters of the main line, the one in which it is legal for longest.
    pub(super) fn of<'a>(
        game: Chess,
        start: &Position,
        main: &[&str],
        variations: impl Iterator<Item = &'a str>,
    ) -> Self {
        let used = letters_in(main.iter().copied());
        // English seldom writes the pawn's letter, which is the Dutch knight's.
        if ENGLISH.has(&used) && !used.contains(&"P") {
            // A Russian game may move only knights. One `K` that fits no king is more likely a slip.
            let is_legal = |letters: Letters| letters.follow(game, start, main).len() == main.len();
            let has_knights = used == ["K"] && main.iter().filter(|text| text.starts_with('K')).count() > 1;
            let is_russian = has_knights && !is_legal(ENGLISH) && is_legal(RUSSIAN);
            return if is_russian { Self::In(RUSSIAN) } else { Self::AsWritten };
        }
        let aside = letters_in(variations);
        let mut readings: Vec<(Letters, Vec<Option<Move>>)> = LANGUAGES
            .into_iter()
            .filter(|language| language.has(&used))
            .map(|language| (language, language.follow(game, start, main)))
            .collect();
        readings.sort_by_key(|(language, moves)| (std::cmp::Reverse(moves.len()), !language.has(&aside)));
        let Some((best, moves)) = readings.first() else { return Self::AsWritten };
        // Capitals that fit no piece, and could all be files, were typed for files.
        if moves.len() < main.len() && used.iter().all(|letter| "ACDEFGH".contains(letter)) {
            return Self::AsWritten;
        }
        match readings.iter().find(|(_, own)| own.len() == moves.len() && own != moves) {
            Some((rival, _)) => Self::Either(*best, *rival),
            None => Self::In(*best),
        }
    }

    /// A move of the record, in English letters.
    pub(super) fn english(self, text: &str) -> Result<Cow<'_, str>, ParseError> {
        match self {
            Self::AsWritten => Ok(text.into()),
            Self::In(letters) => Ok(letters.translate(text).into()),
            Self::Either(one, other) => match [one, other].map(|letters| letters.translate(text)) {
                [first, second] if first == second => Ok(first.into()),
                [first, second] => Err(phrase!(
                    "two-readings",
                    first,
                    one = phrase!(one.language),
                    second,
                    other = phrase!(other.language)
                )
                .into()),
            },
        }
    }
}
