use std::collections::HashSet;

use igrok::arena::{self, Conditions};
use igrok::explain::{Language, Messages};
use igrok::hidden::Hidden;
use igrok::player::{Choice, Level, Mcts, Minimax, OnePly, Player, Random, Request};
use igrok::search::Options;
use igrok::solve::Detail;
use igrok::{Game, History, Notation, Rng, Seat, Team, Turn, contract};
use igrok_games::domino::{Beliefs, Domino, DominoGuide, Move, Policy, Position, Tactics};
use igrok_games::record::{Reader, Record};
use igrok_games::{Kit, Spec};

use crate::{ending, game, position, rules, solved};

/// The hand that Pervin recorded, with the machine in seat 0.
const DEAL: &str = "00,04,11,12,26,36,56/01,02,03,33,34,44,45/05,06,13,15,25,46,55/14,16,22,23,24,35,66 0";
const VIEW: &str = "00,04,11,12,26,36,56/?/?/? 0";
const MOVES: &str = "1-1 1>0 0>5 1>4 5>6 4>4 4>6 6>6 6>2 2>0 0>6 6>1 1>2 pass 2>5 5>3 3>6";

/// The recorded hand after so many moves.
fn recorded(settings: &str, start: &str, moves: usize) -> History<Domino> {
    game(rules(settings), start, &MOVES.split(' ').take(moves).collect::<Vec<_>>().join(" "))
}

fn dealt(settings: &str, seed: u64) -> History<Domino> {
    Domino::opening(&History::new(rules(settings)), &mut Rng::new(seed)).unwrap()
}

fn texts(history: &History<Domino>) -> Vec<String> {
    history.moves().into_iter().map(|mv| history.game().move_text(history.state(), mv)).collect()
}

fn player(game: &Domino, text: &str) -> Box<dyn Player<Domino>> {
    let (mut spec, mut options) = (text.parse::<Spec>().unwrap(), Options::default());
    options.level = spec.take_number("level", 1.0..=10.0).unwrap().map(Level::new);
    let own = game.player(&mut spec, options).unwrap();
    let player = own.unwrap_or_else(|| match spec.name() {
        "mcts" => Box::new(Mcts::new(1)),
        "minimax" => Box::new(Minimax::new(DominoGuide::default())),
        "oneply" => Box::new(OnePly::new(DominoGuide::default())),
        _ => Box::new(Random::default()),
    });
    spec.finish().unwrap();
    player
}

fn choice(hand: &History<Domino>, name: &str) -> Choice<Move> {
    player(hand.game(), name).choose(hand, &Request::nodes(3_000)).unwrap()
}

/// A player's move, and the name of its first reason.
fn verdict(hand: &History<Domino>, name: &str) -> String {
    let choice = choice(hand, name);
    format!("{} {}", hand.game().move_text(hand.state(), choice.mv), choice.reasons[0].kind.name())
}

/// The first player's share of the points, with each deal played twice.
fn score(settings: &str, names: [&str; 2], games: u64, nodes: u64) -> f64 {
    let (mut players, mut conditions) =
        ([0, 1, 0, 1].map(|side| player(&rules(settings), names[side])), Conditions::default());
    conditions.limits.nodes = Some(nodes);
    let points = |index: u64| {
        let mut seated: Vec<_> =
            players.iter_mut().map(|player| &mut **player as &mut dyn Player<_>).collect();
        seated.rotate_left(index as usize % 2);
        let played = arena::play(
            &dealt(settings, index / 2),
            &mut seated,
            &conditions,
            &|| 0,
            &mut Rng::new(index / 2),
        );
        assert_eq!(played.fault, None);
        played.ending.outcome.points(Team(index as u8 % 2))
    };
    (0..games).map(points).sum::<f64>() / games as f64
}

/// Each position with a choice, in random hands.
fn choices(settings: &str, hands: u64) -> Vec<History<Domino>> {
    let mut all = Vec::new();
    for seed in 0..hands {
        let (mut hand, rng) = (dealt(settings, seed), &mut Rng::new(seed));
        while hand.turn().seat().is_some() {
            all.extend(
                (hand.moves().len() > 1).then(|| History::from_state(hand.game().clone(), *hand.state())),
            );
            hand.play(hand.random_move(rng).unwrap()).unwrap();
        }
    }
    all
}

#[test]
fn the_contract_holds() {
    for (settings, games) in [
        ("", 12),
        ("rules=latin,lead=double", 8),
        ("play=match,target=60,eggs=carry,small=hang,lead=until-score,blank=25,sixes=50", 2),
        ("rules=latin,play=match,target=80", 2),
    ] {
        contract::check(&rules::<Domino>(settings), &DominoGuide::default(), games, 1).unwrap();
    }
}

#[test]
fn the_recorded_hand_is_a_fish_at_40_against_24() {
    for (settings, points) in [("", 40), ("rules=latin", 64), ("fish=all", 64)] {
        let hand = recorded(settings, DEAL, 17);
        assert_eq!(ending(&hand), "1-0 fish");
        assert_eq!(hand.game().reckoning(hand.state()).unwrap().pips, [24, 40]);
        assert_eq!(hand.game().payoff(hand.state(), Seat(3)), -points);
    }
    assert_eq!(texts(&recorded("", DEAL, 6)), ["6>0", "6>4", "4>6"]);
    assert_eq!(texts(&recorded("", DEAL, 13)), ["pass"]);
    // Seen from the machine's seat alone, it is won in every deal.
    assert_eq!(ending(&recorded("", VIEW, 17)), "1-0 fish");
}

#[test]
fn a_record_reads_back_even_if_it_opens_with_a_tile_that_looks_like_a_result() {
    let hand = game(Domino::latin(), &DEAL.replace(" 0", " 1"), "0-1 06 1>4");
    let text = Record::of(&hand).to_string();
    let record = Reader::new(text.as_bytes()).unwrap().next().unwrap();
    let (read, error) = record.replay(Domino::recognise(&record).unwrap());
    assert_eq!((read.game(), read.state(), error), (hand.game(), hand.state(), None));
}

#[test]
fn what_cannot_have_happened_is_refused() {
    let before = |moves: usize| position(&recorded("", VIEW, moves));
    for (text, cause) in [
        (before(4) + " 4>1", "move 5, `4>1`: 1-4 is already on the table, since move 4"),
        (before(4) + " 5>5", "move 5, `5>5`: seat 0 does not hold 5-5"),
        (before(4) + " pass", "move 5, `pass`: seat 0 cannot pass, holding 0-4"),
        (before(1) + " 1>2", "move 2, `1>2`: 1-2 is in another hand"),
        (before(1) + " 3>4", "move 2, `3>4`: no end shows 3"),
        (before(6) + " 4-6", "move 7, `4-6`: 4-6 fits both ends"),
        (before(16) + " 6>3 3>2", "move 18, `3>2`: seat 1 cannot hold 2-3: it passed on 2 at move 14"),
        (before(1) + " pass pass pass", "move 4, `pass`: seat 3 cannot pass"),
        (before(17) + " pass", "move 18, `pass`: the game is already over"),
        (format!("{VIEW}! 2-6"), "move 1, `2-6`: the hand must open with 1-1"),
        (VIEW.replace(" 0", " 1!"), "seat 1 must open with 1-1"),
        (DEAL.replace("01,", "00,"), "seat 1's hand: 0-0 is dealt twice"),
        (DEAL.replace(",66", ""), "seat 3's hand: a hand as dealt has 7 tiles, not 6"),
        (DEAL.replace("66", "67"), "`67` is not a tile"),
        (format!("{VIEW} score=1:2"), "only a match has a score"),
        ("?/?/? 0".to_owned(), "4 hands"),
        ("?/?/?/? 4".to_owned(), "the leader `4`"),
    ] {
        let error = Domino::default().parse_position(&text).unwrap_err().to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
}

#[test]
fn any_history_that_a_view_allows_has_a_deal() {
    for seed in 0..40 {
        let (rng, start) = (&mut Rng::new(seed), ["?/?/?/? 2", VIEW][seed as usize % 2]);
        let mut hand =
            game(rules::<Domino>(["", "", "play=match,target=1,threshold=0"][seed as usize % 3]), start, "");
        while hand.turn() != Turn::Over && hand.steps().len() < 70 {
            hand.play(hand.random_move(rng).unwrap()).unwrap();
            // Reading a deal's text replays its moves with every hand known.
            for state in [*hand.state(), hand.game().sample(hand.state(), rng)] {
                assert_eq!(hand.game().parse_position(&hand.game().position_text(&state)), Ok(state));
            }
        }
    }
}

#[test]
fn kozel_redeals_long_suits_and_many_doubles() {
    let deal = |settings: &str, first: &str| {
        let first: Vec<&str> = first.split(',').collect();
        let rest = DEAL[..DEAL.len() - 2].split([',', '/']).filter(|tile| !first.contains(tile));
        let moves: Vec<String> = first.iter().copied().chain(rest).map(|tile| format!("d{tile}")).collect();
        game(rules::<Domino>(settings), "", &moves.join(" ")).turn()
    };
    let (suit, doubles, plays) = ("01,02,03,04,05,06,66", "00,11,22,33,44,56,46", Turn::Seat(Seat(0)));
    assert_eq!([deal("", suit), deal("", doubles), deal("redeal=suit", suit)], [Turn::Chance; 3]);
    assert_eq!([deal("redeal=suit", doubles), deal("rules=latin", suit)], [plays; 2]);
    assert_eq!(deal("", "00,11,22,33,01,02,03"), plays);
    for seed in 0..8 {
        assert_eq!(texts(&dealt("play=match", seed)), ["1-1"]);
        assert_eq!(texts(&dealt("rules=latin,lead=double", seed)), ["6-6"]);
    }
}

#[test]
fn a_match_is_scored_by_the_table_s_rules() {
    // The scores after the recorded hand, and how the text of the next hand ends.
    for (settings, sheet, scores, next) in [
        ("", "", [0, 40], " 0 dealing score=0:40"),
        ("score=credits", "score=5:7", [45, 7], " 0 dealing score=45:7"),
        ("rules=latin", "score=5:7", [69, 7], " 0 dealing score=69:7"),
        ("threshold=41,lead=until-score", "", [0, 0], " 0! dealing"),
        ("threshold=41", "score=0:1", [0, 41], " 0 dealing score=0:41"),
        ("threshold=41,small=hang", "hanging=3:4", [0, 0], " 0 dealing hanging=0:44"),
        ("small=hang,eggs=carry", "hanging=3:4 eggs=10", [0, 54], " 0 dealing score=0:54"),
    ] {
        let mut hand = recorded(&format!("play=match,{settings}"), &format!("{DEAL} {sheet}"), 17);
        assert_eq!(hand.game().scores(hand.state()), scores, "{settings}");
        assert_eq!(hand.game().view(hand.state(), Seat(1)), *hand.state());
        hand.play_text("d00").unwrap();
        assert_eq!(position(&hand), format!("00/-/-/-{next}"), "{settings}");
    }
    assert_eq!(ending(&recorded("play=match", &format!("{DEAL} score=100:61"), 17)), "1-0 goat");
    assert_eq!(ending(&recorded("play=match", &format!("{DEAL} score=100:60"), 17)), "");
    assert_eq!(ending(&recorded("play=match,rules=latin", &format!("{DEAL} score=136:9"), 17)), "1-0 target");
}

#[test]
fn lone_doubles_tied_fishes_and_next_leads_follow_the_settings() {
    let mut met = [0; 4];
    for seed in 0..1_500 {
        let (mut hand, rng) = (dealt("rules=latin", seed), &mut Rng::new(seed));
        while let Some(mv) = hand.random_move(rng) {
            hand.play(mv).unwrap();
        }
        let (text, end) = (position(&hand), *hand.state());
        let (reckoning, last) = (hand.game().reckoning(&end).unwrap(), end.line().last().unwrap().seat);
        let next = |settings: &str| game(rules::<Domino>(&format!("play=match,{settings}")), &text, "d00");
        if reckoning.winner.is_none() {
            assert_eq!(next("rules=latin").state().leader(), end.leader());
            assert!(position(&next("eggs=carry")).ends_with(&format!("eggs={}", 2 * reckoning.pips[0])));
            met[0] += 1;
        } else if reckoning.winner != Some(hand.game().team(last)) {
            assert_eq!(next("rules=latin").state().leader(), Seat((last.0 + 1) % 4));
            assert_eq!(next("target=999").state().leader(), last);
            met[1] += 1;
        }
        let special = game(rules::<Domino>("blank=25,sixes=50"), &text, "");
        let extra = |seat| match end.hand(Seat(seat)).iter().map(|tile| tile.pips()).collect::<Vec<_>>()[..] {
            [0] => 25,
            [12] => 38,
            [0, 12] => 63,
            _ => 0,
        };
        let pips = [0, 1].map(|team| reckoning.pips[usize::from(team)] + extra(team) + extra(team + 2));
        assert_eq!(special.game().reckoning(special.state()).unwrap().pips, pips);
        (met[2], met[3]) = (met[2] + i32::from(extra(0) == 25), met[3] + i32::from(extra(0) == 38));
    }
    assert!(!met.contains(&0), "{met:?}");
}

#[test]
fn the_dealer_numbers_every_deal_once() {
    let (game, view) = (Domino::default(), *recorded("", VIEW, 16).state());
    let dealer = game.dealer(&view);
    let deals: HashSet<Position> =
        (0..game.deals(&dealer)).map(|number| game.deal(&dealer, number)).collect();
    assert_eq!((game.deals(&dealer), deals.len()), (700, 700));
    assert!(deals.iter().all(|deal| game.parse_position(&game.position_text(deal)) == Ok(*deal)));
    assert_eq!(game.deals(&game.dealer(recorded("", VIEW, 0).state())), 399_072_960);
}

#[test]
fn open_hands_are_solved() {
    for (moves, values) in [(4, [36, 43]), (8, [64, 17]), (12, [64, -15]), (16, [64, -24])] {
        let hand = recorded("rules=latin", DEAL, moves);
        let mut margins = solved(&hand, Detail::All).margins;
        margins.sort_by_key(|&(mv, _)| {
            Some(hand.game().move_text(hand.state(), mv).as_str()) != MOVES.split(' ').nth(moves)
        });
        assert_eq!([margins[0].1, margins[1].1], values);
    }
}

#[test]
fn the_solver_agrees_with_plain_minimax() {
    fn minimax(hand: &mut History<Domino>) -> i32 {
        let Some(seat) = hand.turn().seat() else { return hand.game().payoff(hand.state(), Seat(0)) };
        let sign = 1 - 2 * i32::from(seat.0 % 2);
        let moves = hand.moves();
        let value = |mv| {
            hand.play(mv).unwrap();
            let value = sign * minimax(hand);
            hand.undo();
            value
        };
        sign * moves.into_iter().map(value).max().unwrap()
    }
    for settings in ["", "rules=latin", "blank=25,sixes=50,fish=all", "out=all,blank=10"] {
        for mut hand in choices(settings, 25).into_iter().filter(|hand| hand.state().line().len() > 10) {
            let sign = 1 - 2 * i32::from(hand.turn().seat().unwrap().0 % 2);
            let (solution, margin) = (solved(&hand, Detail::Best), sign * minimax(&mut hand));
            assert_eq!(solution.margin, Some(margin), "{settings} {}", position(&hand));
            // With no guide, the solver has no bounds and passes over no move.
            let plain = igrok::solve::solve(&(), &hand, Default::default(), &Request::nodes(u64::MAX));
            assert_eq!((solution.value, solution.best()), (plain.value, plain.best()), "{}", position(&hand));
            assert_eq!(solution.value.result(), Some(igrok::Known::by_sign(margin)));
        }
    }
}

#[test]
fn classic_makes_the_machine_s_choices() {
    for (moves, expected) in
        [(0, "2-6 first-move"), (4, "5>6 exposes"), (8, "6>2 exposes"), (12, "1>2 covers"), (16, "3>6 fish")]
    {
        assert_eq!(verdict(&recorded("", VIEW, moves), "classic"), expected);
    }
    assert_eq!(verdict(&recorded("", VIEW, 16), "classic:estimate=three"), "6>3 avoids-fish");
}

#[test]
fn classic_insures_its_doubles() {
    let hand = |own: &str, moves: &str| game(Domino::latin(), &format!("{own}/?/?/? 0"), moves);
    let (short, long) =
        (hand("00,01,12,23,33,46,56", "5-6 6>6 6>3 5>4"), hand("00,03,12,23,33,46,56", "5-6 6>6 6>3 5>4"));
    assert_eq!(verdict(&short, "classic"), "3>3 insures-double");
    assert!(!verdict(&short, "classic:insure=off").contains("double"));
    assert!(!verdict(&long, "classic").contains("insures"));
    // Four 3s are down, and the only other one outside the hand could kill 3-3.
    let guarded = hand("00,11,23,25,33,45,56", "4-5 4>3 3>0 5>3 0>0 3>1 0>2 1>2");
    assert_eq!(verdict(&guarded, "classic"), "2>5 guards-double");
}

#[test]
fn every_rule_and_setting_of_classic_decides_something_and_is_worded() {
    let hands = choices("play=match", 300);
    let moves = |name: &str| hands.iter().map(|hand| choice(hand, name)).collect::<Vec<_>>();
    let (usual, mut kinds) = (moves("classic"), HashSet::new());
    let messages: Vec<_> =
        Language::ALL.iter().map(|&language| Messages::for_game(language, hands[0].game())).collect();
    for setting in [
        "tactics=two",
        "insure=off",
        "secure=on",
        "deny=on",
        "estimate=three",
        "concede=0",
        "observe=passes",
        "model=learnt",
    ] {
        let own = moves(&format!("classic:{setting}"));
        assert!(own.iter().zip(&usual).any(|(own, usual)| own.mv != usual.mv), "{setting}");
        for (hand, choice) in
            hands.iter().zip(own).filter(|(_, choice)| kinds.insert(choice.reasons[0].kind.name()))
        {
            for text in messages.iter().map(|messages| messages.reason(hand, &choice.reasons[0])) {
                assert!(
                    text.contains('>') && !text.contains(['{', '$']) && !text.contains("filter-"),
                    "{text}"
                );
            }
        }
    }
    assert_eq!(kinds.len(), 12, "{kinds:?}");
    let lead = game(Domino::latin(), "00,01,23,25,34,36,45/?/?/? 0", "");
    assert_ne!(choice(&lead, "classic").mv, choice(&lead, "classic:double=twice").mv);
}

#[test]
fn no_player_can_peek() {
    let others =
        ["search", "search:level=2", "classic:adapt=on,deny=on", "mcts", "minimax", "oneply", "random"];
    for (hand, seed) in choices("", 3).iter().zip(0..) {
        let (game, seat) = (hand.game(), hand.turn().seat().unwrap());
        let twin = History::from_state(
            game.clone(),
            game.sample(&game.view(hand.state(), seat), &mut Rng::new(seed)),
        );
        for &name in Domino::PLAYERS.iter().chain(&others) {
            let ask = |seen: &History<Domino>| {
                let mut player = player(game, name);
                player.new_game(seat, seed);
                player.choose(seen, &Request::nodes(if name == "sampling" { 5_000 } else { 300 }))
            };
            assert_eq!(ask(&hand.seen_by(seat)), ask(&twin.seen_by(seat)), "{name}");
            // The game's own players look away even when they are shown the hands.
            if !matches!(name, "mcts" | "minimax" | "oneply") {
                assert_eq!(ask(hand).unwrap(), ask(&twin).unwrap(), "{name}");
            }
        }
    }
}

#[test]
fn the_players_rank_as_they_should() {
    assert!(score("rules=latin", ["classic", "doubles"], 4_000, 0) > 0.55);
    assert!(score("rules=latin", ["classic:model=learnt", "classic"], 6_000, 0) > 0.515);
    assert!(score("rules=latin", ["policy", "classic"], 4_000, 0) > 0.53);
    assert!(score("rules=latin", ["search", "heaviest"], 200, 600) > 0.7);
    assert!(score("play=match", ["search", "doubles"], 20, 300) > 0.7);
}

#[test]
fn beliefs_keep_to_the_counts_and_gain_from_the_moves() {
    let mut errors = [0.0; 2];
    for seed in 0..12 {
        let (mut hand, mut table) = (dealt("", seed), player(&Domino::default(), "classic"));
        for _ in 0..14 {
            table.choose(&hand, &Request::nodes(0)).map(|choice| hand.play(choice.mv)).ok();
        }
        let Some(seat) = hand.turn().seat() else { continue };
        let [weighed, counted] =
            ["search", "random"].map(|name| Beliefs::new(&hand, seat, Spec::new(name), 0).unwrap());
        for other in (0..4).filter(|&other| other != seat.0) {
            let sum: f64 = weighed.tiles.iter().map(|(_, chances)| chances[usize::from(other)]).sum();
            assert!((sum - f64::from(hand.state().count(Seat(other)))).abs() < 1e-6);
        }
        for ((_, weighed), (_, counted)) in weighed.tiles.iter().zip(&counted.tiles) {
            assert_eq!(weighed.map(|chance| chance == 0.0), counted.map(|chance| chance == 0.0));
        }
        errors[0] += weighed.accuracy(hand.state()).unwrap().error;
        errors[1] += counted.accuracy(hand.state()).unwrap().error;
    }
    assert!(errors[0] < 0.97 * errors[1], "{errors:?}");
}

#[test]
fn shown_hands_teach_a_table_s_habits() {
    // Fourteen moves into the last hand of a match among players of the heaviest tile.
    let (settings, mut errors) = ("play=match,target=250", [[0.0; 2]; 2]);
    for seed in 0..8 {
        let mut table = player(&rules(settings), "heaviest");
        let mut all = arena::play(
            &dealt(settings, seed),
            &mut [&mut *table],
            &Conditions::default(),
            &|| 0,
            &mut Rng::new(seed),
        )
        .history;
        while all.turn().seat().is_none() || all.state().moves().len() > 14 {
            all.undo();
        }
        let alone = History::from_state(all.game().clone(), *all.state());
        for (errors, name) in errors.iter_mut().zip(["classic:adapt=on", "search"]) {
            for (error, history) in errors.iter_mut().zip([&all, &alone]) {
                let beliefs = Beliefs::new(history, Seat(0), name.parse().unwrap(), 0).unwrap();
                *error += beliefs.accuracy(all.state()).unwrap().error;
            }
        }
    }
    assert!(errors.iter().all(|[taught, fresh]| taught < fresh), "{errors:?}");
}

#[test]
fn learning_improves_both_players_and_their_files_read_back() {
    let folder = std::env::temp_dir().join(format!("igrok-domino-{}", std::process::id()));
    std::fs::create_dir_all(&folder).unwrap();
    let named = |player: &str, name: &str, text: String| {
        std::fs::write(folder.join(name), text).unwrap();
        format!("{player}:model=\"{}\"", folder.join(name).display())
    };
    let tactics = |body: &str| Tactics::parse(&format!("igrok-tactics 1 domino unchecked\n{body}"));
    let poor = tactics("self min-L(x)\npartner min-EP(x)\nagainst-next max-EN(x)\nagainst-previous min-K(x)")
        .unwrap();
    let better = poor.clone().learn(&Domino::latin(), 25, 1_000, 1, &mut |_| {});
    assert_eq!(Tactics::parse(&better.to_text("a note")).as_ref(), Ok(&better));
    let classics = [named("classic", "a", better.to_text("")), named("classic", "b", poor.to_text(""))];
    assert!(score("", [&classics[0], &classics[1]], 2_000, 0) > 0.53);
    assert!(
        tactics("self max-Q(x)").unwrap_err().to_string().starts_with("line 2: `max-Q(x)` is not a filter")
    );

    let policy = Policy::learn(&Domino::latin(), 8_000, 1, &mut || {});
    assert_eq!(Policy::parse(&policy.to_text("a note")).as_ref(), Ok(&policy));
    assert!(Policy::parse("igrok-policy 1 domino unchecked\nend-by-role 1 2").is_err());
    assert!(score("", [&named("policy", "c", policy.to_text("")), "random"], 2_000, 0) > 0.6);
    std::fs::remove_dir_all(folder).unwrap();
}

#[test]
fn every_language_has_every_message() {
    let ids = |language| {
        let lines = Domino::default().messages(language).lines().filter(|line| !line.starts_with(' '));
        lines.filter_map(|line| Some(line.split_once(" = ")?.0)).collect::<Vec<_>>()
    };
    assert!(Language::ALL.iter().all(|&language| ids(language) == ids(Language::English)));
}
