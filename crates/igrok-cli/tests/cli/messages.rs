use igrok::explain::Language;
use igrok::{Guide, Notation, messages_in};
use igrok_games::chess::Chess;
use igrok_games::connect4::Connect4;
use igrok_games::gomoku::Gomoku;
use igrok_games::small::{Morris, Nim};
use igrok_games::togyz::Togyz;
use igrok_games::{Kit, Spec};

use crate::{Folder, assert_says};

fn ids(messages: &str) -> Vec<&str> {
    messages
        .lines()
        .filter(|line| line.starts_with(char::is_alphabetic))
        .filter_map(|line| line.split(' ').next())
        .collect()
}

#[test]
fn every_language_has_every_message() {
    let sources: [fn(Language) -> &'static str; 7] = [
        |language| messages_in!("messages", language),
        |language| Chess::default().messages(language),
        |language| Togyz::default().messages(language),
        |language| Connect4::default().messages(language),
        |language| Morris::default().messages(language),
        |language| Gomoku::default().messages(language),
        |language| Nim::default().messages(language),
    ];
    for (source, &language) in
        sources.iter().flat_map(|source| Language::ALL.iter().map(move |language| (source, language)))
    {
        assert_eq!(ids(source(language)), ids(source(Language::English)));
        let messages = igrok::explain::Messages::new(language, &[source]);
        // Only English needs a word before a move that is a number.
        for id in
            ids(source(language)).into_iter().filter(|&id| language != Language::English && id != "a-move")
        {
            let words = messages.say(id, &[]);
            assert!(!words.is_ascii() || words.len() == 1, "{id} is not in {language:?}");
        }
    }
}

#[test]
fn every_theme_of_an_evaluation_has_a_name() {
    fn check<G: Kit>(game: G, position: &str) {
        let (guide, state) =
            (game.guide(&mut Spec::new("search")).unwrap(), game.parse_position(position).unwrap());
        for (theme, _) in guide.weights().unwrap().by_theme(&guide, &game, &state) {
            let is_named = ids(game.messages(Language::English)).contains(&format!("term-{theme}").as_str());
            assert!(is_named || matches!(theme, "material" | "tempo"), "{theme}");
        }
    }
    check(Chess::default(), "4k3/8/8/8/8/8/P7/RNBQK3 w");
    check(Gomoku::default(), "h8h9");
    check(Connect4::default(), "");
    check(Togyz::default(), "9,9,9,9,9,9,9,9,9/9,9,9,9,9,9,9,9,9 0 0 - - w");
}

#[test]
fn the_language_flag_changes_the_words() {
    let analyse = |language| {
        Folder::new().run(&format!("analyse chess --moves 'f3 e5 g4' --depth 2 --lang {language}")).out
    };
    assert_says(&analyse("ru"), &["Лучший ход: Qh4#", "Qh4# ставит мат."]);
    assert_says(&analyse("kk"), &["Ең жақсы жүріс: Qh4#"]);
}
