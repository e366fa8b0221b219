//! What every game must pass. A new one gets these tests by its line in the list of games.

use std::collections::BTreeSet;

use igrok::explain::{Language, Messages};
use igrok::{Guide, History, Rng, Seat, Viewpoint, contract};
use igrok_games::{Kit, Spec, Visitor, each_game};

use crate::damage::{cases, damaged_text};

/// Runs a generic function on every game.
macro_rules! for_each_game {
    ($check:ident) => {{
        struct Check(usize);

        impl Visitor for Check {
            fn visit<G: Kit>(&mut self) {
                $check::<G>();
                self.0 += 1;
            }
        }

        let mut check = Check(0);
        each_game(&mut check);
        assert!(check.0 > 0);
    }};
}

fn open<G: Kit>(spec: &str) -> Option<G> {
    G::from_spec(&mut spec.parse().ok()?).ok()
}

/// The game with its defaults, with each value that it lists for a setting, and with the last of all that go together.
fn variants<G: Kit>() -> Vec<String> {
    let (mut specs, mut together) = (vec![G::NAME.to_owned()], Spec::new(G::NAME));
    for setting in G::SETTINGS {
        let (key, values) = setting.split_once('=').unwrap();
        let values: Vec<&str> = values.split(' ').next().unwrap().split('|').collect();
        specs.extend(values[1..].iter().map(|value| format!("{}:{key}={value}", G::NAME)));
        let mut more = together.clone();
        more.set(key, values[values.len() - 1]);
        if open::<G>(&more.to_string()).is_some() {
            together = more;
        }
    }
    specs.push(together.to_string());
    specs.dedup();
    specs.retain(|spec| open::<G>(spec).is_some());
    specs
}

fn default_guide<G: Kit>(game: &G) -> G::Guide {
    game.guide(&mut Spec::new("search")).unwrap()
}

#[test]
fn every_game_keeps_the_contract_with_each_of_its_settings() {
    fn check<G: Kit>() {
        for spec in variants::<G>() {
            let game = open::<G>(&spec).unwrap();
            assert_eq!(contract::check(&game, &default_guide(&game), 1, 1), Ok(()), "{spec}");
        }
    }
    for_each_game!(check);
}

#[test]
fn every_move_has_a_number_of_its_own_and_every_view_an_array_of_one_shape() {
    fn check<G: Kit>() {
        let encoding = G::ENCODING.expect(G::NAME);
        for (spec, seed) in variants::<G>().into_iter().zip(0..) {
            let (game, rng) = (open::<G>(&spec).unwrap(), &mut Rng::new(seed));
            let observe = |state: &G::State, seat| (encoding.observe)(&game, &game.view(state, seat), seat);
            let (mut history, first) = (History::new(game.clone()), observe(&game.start(), Seat(0)));
            while let Some(mv) = history.random_move(rng).filter(|_| history.steps().len() < 300) {
                if let Some(seat) = history.turn().seat() {
                    let number = |mv| (encoding.action)(&game, history.state(), mv);
                    let numbers: BTreeSet<usize> = history.moves().into_iter().map(number).collect();
                    assert_eq!(numbers.len(), history.moves().len(), "{spec}");
                    assert!(numbers.last() < Some(&(encoding.actions)(&game)), "{spec}");
                    if history.steps().len() % 7 == 0 {
                        let seen = observe(history.state(), seat);
                        assert_eq!(
                            (&seen.shape, seen.values.len()),
                            (&first.shape, first.shape.iter().product())
                        );
                        assert!(seen.values.iter().all(|value| (0.0..=1.0).contains(value)), "{spec}");
                    }
                }
                history.play(mv).unwrap();
            }
            assert_ne!(observe(history.state(), Seat(0)).values, first.values, "{spec}");
        }
    }
    for_each_game!(check);
}

/// Damages the settings, positions and moves of a random game. Whatever is accepted must be playable.
fn fuzz<G: Kit>(spec: &str, count: u64) {
    let (game, mut accepted) = (open::<G>(spec).unwrap(), 0);
    let mut sound = History::new(game.clone());
    for mut rng in cases(count) {
        if sound.ending().is_some() {
            sound = History::new(game.clone());
        }
        let mv = sound.random_move(&mut rng).unwrap();
        let _ = game.parse_move(sound.state(), &damaged_text(&game.move_name(sound.state(), mv), &mut rng));
        sound.play(mv).unwrap();
        let shown = if rng.chance(0.5) { game.view(sound.state(), Seat(0)) } else { sound.state().clone() };
        let position = damaged_text(&game.position_text(&shown), &mut rng);
        let reopened = rng.chance(0.05).then(|| open(&damaged_text(spec, &mut rng))).flatten();
        let read = game.parse_position(&position).map(|state| History::from_state(game.clone(), state));
        for mut history in read.into_iter().chain(reopened.map(History::new)) {
            for _ in 0..3 {
                history.random_move(&mut rng).into_iter().for_each(|mv| history.play(mv).expect(&position));
            }
            history.game().draw(history.state(), &Viewpoint::new(Seat(0)));
            history.numbered(0);
            G::scene(&history, Some(Seat(0)));
            accepted += 1;
        }
    }
    assert!(accepted > 0, "{spec}");
}

#[test]
fn fuzz_positions_moves_and_settings() {
    fn check<G: Kit>() {
        fuzz::<G>(G::NAME, 1_500);
        if let [_, .., together] = &variants::<G>()[..] {
            fuzz::<G>(together, 1_500);
        }
    }
    for_each_game!(check);
    // Fouls are common only on a small board.
    fuzz::<igrok_games::gomoku::Gomoku>("gomoku:rule=renju,size=9,opening=swap2", 1_500);
    fuzz::<igrok_games::domino::Domino>("domino:rules=kozel,play=match", 1_500);
    fuzz::<igrok_games::siege::Siege>("siege:scenario=basic,defence=free", 1_500);
}

fn ids(messages: &str) -> Vec<&str> {
    let lines = messages.lines().filter(|line| line.starts_with(char::is_alphabetic));
    lines.filter_map(|line| line.split(' ').next()).collect()
}

#[test]
fn every_game_has_every_message_in_every_language() {
    fn check<G: Kit>() {
        let game = open::<G>(G::NAME).unwrap();
        for language in [Language::Russian, Language::Kazakh] {
            let own = ids(game.messages(language));
            assert_eq!(own, ids(game.messages(Language::English)), "{}", G::NAME);
            let messages = Messages::for_game(language, &game);
            // Only English needs a word before a move that is a number.
            for id in own.into_iter().filter(|&id| id != "a-move") {
                let words = messages.say(id, &[]);
                assert!(!words.is_ascii() || words.len() == 1, "{}: {id} is not in {language:?}", G::NAME);
            }
        }
    }
    for_each_game!(check);
}

#[test]
fn every_theme_of_an_evaluation_has_a_name() {
    fn check<G: Kit>() {
        let (game, rng) = (open::<G>(G::NAME).unwrap(), &mut Rng::new(1));
        let (guide, named) = (default_guide(&game), ids(game.messages(Language::English)));
        let Some(weights) = guide.weights() else { return };
        let mut history = History::new(game.clone());
        while history.ending().is_none() && history.steps().len() < 40 {
            for (theme, _) in weights.by_theme(&guide, &game, history.state()) {
                let is_named = named.contains(&format!("term-{theme}").as_str());
                assert!(is_named || matches!(theme, "material" | "tempo"), "{}: {theme}", G::NAME);
            }
            history.play(history.random_move(rng).unwrap()).unwrap();
        }
    }
    for_each_game!(check);
}

#[test]
fn every_game_has_a_board_and_its_words_in_every_language() {
    fn check<G: Kit>() {
        let file = |name: &str| G::PAGE.iter().find(|file| file.0 == name).expect(G::NAME).1;
        assert!(G::PAGE.iter().any(|(name, _)| name.ends_with(".js")), "{}", G::NAME);
        assert!(ids(file("en.ftl")).contains(&format!("game-{}", G::NAME).as_str()), "{}", G::NAME);
        for language in Language::ALL {
            assert_eq!(ids(file(&format!("{}.ftl", language.code()))), ids(file("en.ftl")), "{}", G::NAME);
        }
    }
    for_each_game!(check);
}
