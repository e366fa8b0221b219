use std::collections::HashSet;

use igrok::explain::{Kind, Language, Messages, Reason};
use igrok::{Ending, History, Notation, Outcome, Team};

use crate::bluff::{Bluff, Move};

fn words(language: Language, kind: Kind) -> String {
    let game = History::from_state(Bluff, Bluff.parse_position("13 44 00 0 2").unwrap());
    Messages::for_game(language, &Bluff).reason(&game, &Reason::new(kind, &[Move::Dash, Move::Advance]))
}

#[test]
fn a_forced_win_counts_the_winners_own_moves() {
    assert_eq!(
        words(Language::English, Kind::ForcedWin(2)),
        "Dash wins by force in 2 moves: 1. Dash Advance."
    );
}

#[test]
fn amounts_take_their_plural_forms() {
    for (units, form) in [(1, "1 очко:"), (3, "3 очка:"), (11, "11 очков:"), (21, "21 очко:")]
    {
        assert!(words(Language::Russian, Kind::Material(units)).contains(form));
    }
}

#[test]
fn every_kind_is_worded_in_every_language() {
    use Kind::*;
    let known = [igrok::Known::Win, igrok::Known::Draw, igrok::Known::Loss].map(Known);
    let others = [
        ForcedWin(2),
        ForcedLoss(2),
        Draw("repetition"),
        Material(2),
        Material(0),
        Material(-2),
        Term("x", 5),
        Term("x", -5),
        OnlyLegal,
        Book,
        Random,
    ];
    let mut sentences = HashSet::new();
    for (kind, &language) in known
        .into_iter()
        .chain(others)
        .flat_map(|kind| Language::ALL.iter().map(move |language| (kind.clone(), language)))
    {
        let sentence = words(language, kind);
        assert!(!sentence.contains(['{', '$']) && sentence.ends_with('.'), "{sentence}");
        assert!(sentences.insert(sentence.clone()), "said twice: {sentence}");
    }
}

#[test]
fn a_game_without_messages_still_reads_well() {
    let ending = Ending::new(Outcome::Win(Team(1)), "exhaustion");
    assert_eq!(Messages::for_game(Language::English, &Bluff).ending(ending), "Player 2 wins (exhaustion).");
    assert_eq!(Language::from_locale("kk_KZ.UTF-8"), Some(Language::Kazakh));
}
