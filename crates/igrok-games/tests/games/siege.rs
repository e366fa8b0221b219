//! Siege: its rules, its files and its players.

use igrok::arena::{self, Conditions};
use igrok::explain::{Language, Messages};
use igrok::player::{Choice, Player, Random, Request};
use igrok::search::Options;
use igrok::{Game, History, Notation, Rng, Seat, Turn, Viewpoint, contract};
use igrok_games::record::{Reader, Record};
use igrok_games::siege::{
    Classic, Hex, Order, Phase, Position, Siege, SiegeGuide, UnitKind, Weapon, fit_judge,
};
use igrok_games::{Kit, Spec};

use crate::{ending, game, position, rules};

const SMALL: &str = "map=\"{map={columns=5,rows=7,rear=2,forward=5,craters=['0203'],ridges={0304=['S','SE']}},\
                     forces={treads=12,vehicle-points=6,squads=5,turns=12}}\"";
const DEFENCES: [&str; 3] = ["defence=mixed", "defence=artillery", "defence=hover"];

/// A game in the basic scenario, from a position to which the post is added.
#[track_caller]
fn siege(start: &str, orders: &str) -> History<Siege> {
    let post = if start.contains("post@") || start.contains("phase=setup") { "" } else { "post@0801" };
    game(Siege::default(), &format!("{start} {post}"), orders)
}

/// Checks the words that the position has after some orders. It must lack any that starts as a `!word` does.
#[track_caller]
fn check(start: &str, orders: &str, expected: &str) {
    let found = position(&siege(start, orders));
    for word in expected.split(' ') {
        let holds = match word.strip_prefix('!') {
            Some(lacking) => !found.split(' ').any(|own| own.starts_with(lacking)),
            None => found.split(' ').any(|own| own == word),
        };
        assert!(holds, "`{word}` after `{orders}`: {found}");
    }
}

/// Checks the rule that the last of some orders breaks.
#[track_caller]
fn refused(start: &str, orders: &str, rule: &str) {
    let (before, last) = orders.rsplit_once(' ').unwrap_or(("", orders));
    let error = siege(start, before).play_text(last).expect_err(orders).to_string();
    assert!(error.contains(rule), "{orders}: {error}");
}

fn player(game: &Siege, spec: &str) -> Box<dyn Player<Siege>> {
    let mut spec: Spec = spec.parse().unwrap();
    let own = game.player(&mut spec, Options::default()).unwrap();
    spec.finish().unwrap();
    own.unwrap_or_else(|| Box::new(Random::default()))
}

fn ask(history: &History<Siege>, spec: &str) -> Choice<Order> {
    player(history.game(), spec).choose(history, &Request::nodes(120)).unwrap()
}

/// The line that a player gives in a position.
fn plan(start: &str, spec: &str) -> String {
    let mut history = siege(start, "");
    ask(&history, spec).line().unwrap().moves.iter().for_each(|&order| history.play(order).unwrap());
    history.texts(0).join(" ")
}

fn reasons(start: &str) -> Vec<&'static str> {
    ask(&siege(start, ""), "classic").reasons.iter().map(|reason| reason.kind.name()).collect()
}

fn played(game: &Siege, players: [&str; 2], seed: u64) -> History<Siege> {
    let [mut attacker, mut defender] = players.map(|spec| player(game, spec));
    let mut conditions = Conditions::default();
    (conditions.max_plies, conditions.limits.nodes) = (Siege::MAX_PLIES, Some(240));
    let (start, rng) = (History::new(game.clone()), &mut Rng::new(seed));
    let played = arena::play(&start, &mut [&mut *attacker, &mut *defender], &conditions, &|| 0, rng);
    assert_eq!((played.fault, played.history.turn()), (None, Turn::Over));
    played.history
}

/// The attacker's mean level over so many games against each defence.
fn level(players: [&str; 2], games: u64) -> f64 {
    let level =
        |game: Siege| (0..games).map(move |seed| game.payoff(played(&game, players, seed).state(), Seat(0)));
    f64::from(DEFENCES.into_iter().map(rules).flat_map(level).sum::<i32>()) / (3 * games) as f64
}

#[test]
fn the_standard_map_and_forces_are_as_described() {
    let (game, hex) = (Siege::default(), |name: &str| name.parse::<Hex>().unwrap());
    let map = game.map();
    assert_eq!((map.craters().len(), map.ridges().len(), map.hexes().count()), (17, 47, 313));
    assert_eq!((hex("0801").distance(hex("0822")), hex("0101").distance(hex("1522"))), (21, 28));
    for (scenario, points, squads) in [("basic", 12, 20), ("advanced", 20, 30)] {
        for defence in DEFENCES {
            let start = rules::<Siege>(&format!("scenario={scenario},{defence}")).start();
            let infantry = start.units().iter().filter(|unit| unit.kind == UnitKind::Infantry);
            assert_eq!(start.units().iter().map(|unit| unit.kind.cost()).sum::<u8>(), points);
            assert_eq!(infantry.map(|unit| unit.squads).sum::<u8>(), squads);
        }
    }
}

#[test]
fn the_contract_holds() {
    contract::check(&rules::<Siege>(SMALL), &SiegeGuide, 25, 1).unwrap();
}

#[test]
fn the_cybertank_rams_and_overruns() {
    check("tank=0819 heavy@0818", "0818 d3", "treads=43 heavy@0818:disabled=2");
    check("tank=0819 heavy@0818", "0818 d4", "treads=43 !heavy");
    check("tank=0819 hover@0818", "0818 d1 stay", "treads=43 rams=2 !hover");
    check("tank=0819 howitzer@0818", "0818", "treads=44 !howitzer !rolling");
    check("tank=0819 post@0818 hover@0101", "0818", "treads=45 !post");
    check("tank=0819 infantry@0818/3", "0818 stay", "treads=45 infantry@0818 !rams");
    check("tank=0819 weapons=0/1/0/0 infantry@0818/3", "0818", "infantry@0818/3");
    // The lost treads cost a point at once.
    check("tank=0819 treads=31 howitzer@0818 hover@0101", "0818 0817", "phase=move");
    refused("tank=0819 hover@0818 hover@0817", "0818 d1 stay 0817", "at most twice");
    refused("tank=0819", "stay", "only to ram or overrun");
    refused("tank=0819", "0817", "one at a time");
    refused("tank=0810", "0809", "crater");
    refused("tank=0819", "leave", "only from the south edge");
    refused("", "0821", "enters by the south edge");
    refused("", "stop", "must first enter");
}

#[test]
fn defenders_move_stack_and_ram() {
    let start = "phase=move tank=0819 heavy@0818 hover@0815 howitzer@0101 infantry@0811/3 infantry@0813/2";
    check(start, "0818-0819", "treads=43 !heavy");
    check(start, "0811-0813/1 0811-0812", "infantry@0812/2:spent=2 infantry@0813/3:spent=1");
    check(
        "phase=move tank=0819 heavy@0818 hover@0816 rocket@0101",
        "0818=0816",
        "heavy@0816:spent=1 hover@0818:spent=1",
    );
    check(start, "stop end 0815-0915", "turn=2 phase=drive hover@0915");
    check("phase=move tank=0819 infantry@0818/2", "0818-0819", "treads=45 infantry@0819/2");
    refused(start, "0811-0813", "up to three squads");
    refused(start, "0815-0818", "one vehicle");
    refused(start, "0818-0817 0817-0816", "once in a phase");
    refused(start, "0101-0102", "cannot move");
    refused(start, "0818-0822", "further than");
    refused(start, "0818-0821", "the way is too long");
    refused("phase=move tank=0819 rocket@0811", "0811-0812", "ridges");
    refused(start, "stop end 0818-0817", "only hovercraft");
    refused(start, "fire", "those of the phase `move` are HEX-HEX");
}

#[test]
fn fire_is_combined_and_read_from_the_table() {
    let start = "phase=fire tank=0819 heavy@0817 infantry@0818/3 rocket@0814";
    check(start, "secondary>0817 fire d2", "heavy@0817 fired=0/0/1/0");
    check(start, "secondary>0817 fire d3", "heavy@0817:disabled=2");
    check(start, "secondary>0817 fire d3 secondary>0817 fire d3", "!heavy");
    check(start, "secondary>0817/4 main>0817 fire", "!heavy !rolling");
    check(start, "missile>0814 fire d3", "weapons=1/1/4/8 !rocket");
    check(start, "ap>0818/3 fire d4", "infantry@0818/2:swept=1");
    check(start, "ap>0818/3 secondary>0818 fire d4", "!infantry");
    check(start, "ap>0818 fire", "infantry@0818/3:swept=1 !rolling");
    refused(start, "ap>0818 fire ap>0818", "only once a turn");
    refused("phase=fire tank=0819 heavy@0818", "ap>0818", "only infantry and the post");
    refused(start, "main>0814", "out of range");
    refused(start, "main>0817 fire d1 main>0817", "once a turn");
    refused(start, "main>0817 secondary>0818", "one target");
    refused(start, "main>0817 end", "pending");
    refused(start, "main>0817 fire end", "the die");

    let start = "phase=volley tank=0819 heavy@0817 infantry@0818/3 rocket@0815";
    check(start, "0817>treads fire d5", "treads=41");
    check(start, "0818>treads/2 fire d6 0818>ap fire d5", "treads=43 weapons=2/1/4/7");
    check(start, "0817>main fire d4", "weapons=2/1/4/8");
    check(start, "0817>main 0818>main/1 0815>main fire d4", "weapons=2/0/4/8");
    refused(start, "0817>treads 0815>treads", "one vehicle or one group");
    refused(start, "0817>treads fire d1 0817>main", "once a turn");
}

#[test]
fn a_disabled_vehicle_recovers_in_the_next_turn() {
    let (start, shot) = ("phase=fire tank=0819 heavy@0817 rocket@0101", "secondary>0817 fire d3 end");
    refused(start, &format!("{shot} 0817-0816"), "disabled");
    check(start, &format!("{shot} stop"), "turn=2 phase=drive heavy@0817:disabled=1");
    check(start, &format!("{shot} stop stop end"), "turn=2 phase=move heavy@0817");
}

#[test]
fn every_level_of_victory_is_reached() {
    let strong = "howitzer@0101 howitzer@0201 howitzer@0301 howitzer@0401 howitzer@0501";
    let last_tread = "phase=volley tank=0819 treads=1 weapons=0/0/0/0 infantry@0818";
    for (start, orders, level, rule) in [
        ("tank=0802", "0801", 3, "1-0 wiped-out"),
        ("tank=0821 post@0822 hover@0101", "0822 leave", 2, "1-0 post-fell-tank-left"),
        ("turn=100 tank=0802 howitzer@1522", "0801 stop", 1, "1-0 post-fell-tank-lost"),
        ("", "0822 leave", -1, "0-1 post-held-tank-left"),
        (last_tread, "0818>treads fire d6", -2, "0-1 post-held-tank-lost"),
        (&format!("{last_tread} {strong}"), "0818>treads fire d6", -3, "0-1 post-held-in-strength"),
    ] {
        let end = siege(start, orders);
        assert_eq!((end.game().payoff(end.state(), Seat(0)), ending(&end).as_str()), (level, rule));
    }
}

#[test]
fn a_set_up_keeps_to_its_limits() {
    let start = "phase=setup";
    check(start, "heavy@0716 infantry@0101/2 infantry@0101 post@0801 end", "phase=drive infantry@0101/3");
    refused(start, "heavy@0716 end", "needs its command post");
    refused(start, "heavy@0717", "approach zone");
    refused(start, "heavy@0111", "crater");
    refused(start, "heavy@1601", "off the map");
    refused(start, "post@0801 post@0802", "only one");
    refused(start, "post@0801 infantry@0801", "one vehicle, or the post");
    refused(start, "howitzer@0108 howitzer@0208 howitzer@0308 rocket@0408", "forward zone");
    let line = |kind: &str, count: &str| {
        (1..=7).map(|row| format!("{kind}@010{row}{count}")).collect::<Vec<_>>().join(" ")
    };
    refused(start, &line("howitzer", ""), "more points");
    refused(start, &line("infantry", "/3"), "more squads");
}

#[test]
fn bad_maps_and_positions_are_refused_with_place_and_cause() {
    let map = |more: &str| format!("{{map={{columns=3,rows=4,rear=1,forward=2{more}}}}}");
    for (text, cause) in [
        ("{map={columns=3".to_owned(), "map: line 1"),
        ("{map={columns=31,rows=4}}".to_owned(), "`columns` needs a number from 1 to 30"),
        ("{map={columns=3,rows=4}}".to_owned(), "needs `forward`"),
        (map(",hills=1"), "`hills` is not one of"),
        (map(",craters=['0401']"), "0401 is off the map"),
        (map(",craters=[101]"), "in quotes"),
        (map(",craters=['0103','0203','0303']"), "must be connected"),
        (map(",craters=['0104','0204','0304']"), "cannot enter"),
        (map(",ridges={0101=['W']}"), "`W` is not a side"),
        (map(",ridges={0101=['S'],0102=['N']}"), "given twice"),
        ("{forces={squads=60}}".to_owned(), "at most 63"),
        ("{defence={heavy=['0101']}}".to_owned(), "needs its command post"),
        ("{defence={post='0801',heavy=['0820']}}".to_owned(), "heavy 0820: nobody may set up"),
    ] {
        let mut spec = Spec::new("siege");
        spec.set("map", &text);
        let error = Siege::from_spec(&mut spec).expect_err(&text).to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
    for (text, cause) in [
        ("", "needs its command post"),
        ("post@0820", "`post@0820`: nobody may set up"),
        ("tank=0809 post@0801", "`tank=0809`: nothing may enter a crater"),
        ("tank=0810 treads=46", "from 0 to 45"),
        ("tank=0810 weapons=3/1/4/8", "missile: it needs a number from 0 to 2"),
        ("phase=fire post@0801", "give its hex"),
        ("tank=0810 post@0801 rolling", "no ram or attack"),
        ("phase=fire tank=0810 post@0801 main>0801", "out of range"),
        ("tank=0810 post@0801:disabled", "a vehicle `:disabled`"),
    ] {
        let error = Siege::default().parse_position(text).expect_err(text).to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
}

fn check_invariants(game: &Siege, before: &Position, after: &Position) {
    let (old, new) = (before.cybertank(), after.cybertank());
    assert!(
        new.treads() <= old.treads()
            && Weapon::ALL.iter().all(|&weapon| new.count(weapon) <= old.count(weapon))
    );
    assert!(before.phase() == Phase::Setup || after.strength() <= before.strength());
    assert!((before.turn(), before.phase()) <= (after.turn(), after.phase()));
    assert!(after.units().is_sorted_by(|one, other| one.hex < other.hex), "a hex holds one unit");
    for unit in after.units() {
        assert!((1..=if unit.kind == UnitKind::Infantry { 3 } else { 1 }).contains(&unit.squads));
        assert!(
            unit.aimed <= unit.spent
                && unit.spent <= unit.squads
                && !game.map().craters().contains(&unit.hex)
        );
        let stays = unit.kind.speed() > 0 || before.phase() == Phase::Setup;
        assert!(stays || before.unit_at(unit.hex).is_some_and(|old| old.kind == unit.kind));
    }
    if let (Some(from), Some(to)) = (old.hex(), new.hex()) {
        assert!(from.distance(to) <= u8::from(before.phase() == Phase::Drive && old.points() > 0));
    }
    assert_eq!(&game.parse_position(&game.position_text(after)).unwrap(), after);
}

#[test]
fn random_play_keeps_the_invariants_and_fresh_players_can_take_over_anywhere() {
    let (small, large) = (rules::<Siege>(SMALL), rules::<Siege>("scenario=advanced,defence=free"));
    let on_small = (0..40).map(|seed| played(&small, ["random", "random"], seed));
    let pairs = [["straight", "random"], ["classic", "random"], ["random", "classic"]];
    let messages = Messages::for_game(Language::English, &small);
    for history in on_small.chain(pairs.map(|players| played(&large, players, 1))) {
        let game = history.game();
        for (ply, pair) in history.states().windows(2).enumerate() {
            check_invariants(game, &pair[0], &pair[1]);
            let here = History::from_state(game.clone(), pair[0].clone());
            let specs = ["classic", "straight", "search"].into_iter().take(if ply % 16 == 0 { 3 } else { 2 });
            for choice in specs.filter(|_| here.turn() != Turn::Chance).map(|spec| ask(&here, spec)) {
                assert!(game.allows(here.state(), choice.mv), "{:?}: {}", choice.mv, position(&here));
                for reason in &choice.reasons {
                    let (mut end, text) = (here.clone(), messages.reason(&here, reason));
                    assert!(
                        reason.line.iter().all(|&step| end.step(step).is_ok()),
                        "{text}: {}",
                        position(&here)
                    );
                    assert!(!text.contains(['{', '$']) && !text.starts_with("reason-"), "{text}");
                }
            }
        }
    }
}

#[test]
fn a_seed_replays_a_game_and_so_does_its_record() {
    for settings in ["scenario=advanced,defence=hover", SMALL] {
        let play = |seed| played(&rules(settings), ["search", "classic"], seed);
        let history = play(3);
        assert!(history.steps() == play(3).steps() && history.steps() != play(4).steps());
        let text = Record::of(&history).to_string();
        let record = Reader::new(text.as_bytes()).unwrap().next().unwrap();
        let (read, error) = record.replay(Siege::recognise(&record).unwrap());
        assert_eq!((read.steps(), error), (history.steps(), None));
    }
}

#[test]
fn a_record_cannot_name_a_file() {
    let spec = format!("siege:map=\"{}/src/siege/maps/basic-hover.toml\"", env!("CARGO_MANIFEST_DIR"));
    assert!(Siege::from_spec(&mut spec.parse().unwrap()).is_ok());
    let mut record = Record::default();
    record.set_tag("Variant", &spec);
    assert!(Siege::recognise(&record).is_none());
}

#[test]
fn the_drawing_gives_the_odds_before_a_shot() {
    let drawn = |start, orders| {
        let history = siege(start, orders);
        history.game().draw(history.state(), &Viewpoint::new(Seat(0))).to_string()
    };
    let text = drawn("phase=fire tank=0819 heavy@0817", "secondary>0817/2");
    assert!(text.contains("Attack of 6 on 0817, odds 2:1: 50% destroyed, 33% disabled"), "{text}");
    let text = drawn("phase=volley tank=0819 heavy@0817", "0817>treads");
    assert!(text.contains("odds 1:1: 33% to take 4 tread units"), "{text}");
}

#[test]
fn each_mode_and_term_changes_a_move() {
    let artillery = "howitzer@0606 howitzer@0806 howitzer@1006 infantry@0707/3 infantry@0907/3 heavy@0807 hover@0605 hover@1005";
    for (setting, mode, start, with, without) in [
        (
            "rush",
            "mode-rush",
            "tank=1213 howitzer@1005 howitzer@0403 howitzer@0406 heavy@1215",
            "1212 1211 1210",
            "1113 stop",
        ),
        ("lure", "mode-lure", &format!("tank=0815 {artillery}"), "0716 0615 0515", "0814 0813 0713"),
        ("zigzag", "mode-zigzag", "tank=0917 hover@0409 hover@1417", "1016 1116 stop", "0916 0915 1014"),
        ("divide", "mode-divide", "tank=0513 heavy@0913 rocket@0309", "0512 0411 0311", "0612 0712 0811"),
        ("ridge", "mode-divide", "tank=0413 heavy@0215", "0513 0612 0712", "0412 0411 0410"),
        ("lane", "mode-divide", "tank=0715", "0614 0613 0612", "0814 0813 0812"),
        ("caution", "mode-divide", "tank=0814 heavy@1015 heavy@0209", "0914 1013 stop", "0813 0913 1012"),
        ("shelling", "target-howitzer", "tank=0816 howitzer@1308", "0916 1015 1116", "0815 0715 0614"),
    ] {
        let start = &format!("weapons=0/1/4/8 {start}");
        assert_eq!(
            [plan(start, "classic"), plan(start, &format!("classic:{setting}=0"))],
            [with, without],
            "{setting}"
        );
        assert!(reasons(start).contains(&mode), "{setting}: {:?}", reasons(start));
    }
    // An unguarded howitzer turns the lure into a rush.
    assert!(reasons(&format!("tank=0815 {artillery} howitzer@1502")).contains(&"mode-rush"));
}

#[test]
fn the_entry_answers_the_defence() {
    for (start, entry, reason) in [
        ("post@0801 heavy@0810", "0822", "entry-shortest"),
        ("post@0101 heavy@0210", "1522", "entry-corner"),
        ("hover@0314 hover@0614 hover@0814 hover@1014", "1322", "entry-hovercraft"),
    ] {
        assert_eq!(&plan(start, "classic")[..4], entry);
        assert!(reasons(start).contains(&reason));
    }
}

#[test]
fn the_post_comes_first_and_then_the_exit() {
    let guarded = "tank=0806 weapons=0/0/1/0 heavy@0702 heavy@0902 heavy@0803 hover@0808";
    let mut history = siege(guarded, "");
    let mut classic = player(history.game(), "classic:caution=100");
    while history.state().phase() < Phase::Move {
        let order = classic.choose(&history, &Request::nodes(0)).map_or(Order::Roll(1), |choice| choice.mv);
        history.play(order).unwrap();
    }
    assert_eq!(history.state().post(), None);
    let retreat = game(Siege::default(), "tank=0820 hover@0817", "");
    assert_eq!(ask(&retreat, "classic").line().unwrap().moves.last(), Some(&Order::Leave));
}

#[test]
fn a_ram_that_kills_brings_a_new_plan() {
    let after = |roll: &str| {
        let mut history = siege("tank=0819 weapons=0/0/0/0 heavy@0818", "");
        let mut classic = player(history.game(), "classic:drive=10,stall=0,caution=0");
        let mut play = |history: &mut History<Siege>| {
            history.play(classic.choose(history, &Request::nodes(0)).unwrap().mv).unwrap();
        };
        play(&mut history);
        history.play_text(roll).unwrap();
        play(&mut history);
        history.texts(0).join(" ")
    };
    assert_eq!(after("d1"), "0818 d1 stay");
    assert!(after("d6").starts_with("0818 d6 0"), "{}", after("d6"));
}

#[test]
fn hex_values_are_those_of_the_formulas() {
    let history = siege("tank=0819 weapons=0/0/4/0 hover@0814 heavy@0818:disabled=1 howitzer@0101", "");
    let values = Classic::default().hex_values(history.game(), history.state());
    let value = |hex: &str| values.iter().find(|value| value.hex == hex.parse().unwrap()).unwrap();
    // The ram destroys the heavy tank for two tread units, and four secondaries make sure of the hovercraft.
    assert_eq!((value("0816").attack, value("0816").damage), (200.0, 13.0 * 6.0));
    assert_eq!(
        (value("0822").attack, value("0822").damage, value("0822").target),
        (0.0, 13.0 * 4.0, -150.0 - 135.0)
    );
    assert_eq!(
        (values.len(), reasons("tank=0819")),
        (37, vec!["hex", "mode-divide", "target-post", "runner-up", "runner-up"])
    );
}

#[test]
fn the_defender_masses_fire_picks_targets_and_runs() {
    let volley =
        |more: &str| plan(&format!("phase=volley tank=0819 hover@0817 hover@0818 {more}"), "classic");
    assert_eq!(volley(""), "0817>main 0818>main fire");
    assert_eq!(volley("weapons=0/0/0/8"), "0818>treads fire");
    // A heavy tank waits while most of the force is far off, and closes in when it is all that there is.
    let rest = "heavy@0101 heavy@0201 heavy@0301 heavy@0401 heavy@0501 heavy@0601 heavy@0701";
    let closes_in = |more: &str| {
        let start = format!("phase=move tank=0820 treads=20 heavy@0916 {more}");
        let end = siege(&start, &plan(&start, "classic"));
        end.state().phase() == Phase::Volley
    };
    assert!(closes_in("") && !closes_in(rest));
    let start = "phase=dash tank=0819 hover@0821";
    let end = siege(start, &plan(start, "classic"));
    assert!(end.state().units().iter().all(|unit| unit.hex.distance("0819".parse().unwrap()) > 2));
}

#[test]
fn the_classic_defender_spends_its_whole_allowance() {
    let start = History::new(rules::<Siege>("scenario=advanced,defence=free"));
    let mut history = start.clone();
    ask(&start, "classic").line().unwrap().moves.iter().for_each(|&order| history.play(order).unwrap());
    let squads = history.state().units().iter().map(|unit| u16::from(unit.squads)).sum::<u16>();
    // The post, 3 howitzers, 14 other vehicles and 30 squads.
    assert_eq!((history.state().phase(), squads), (Phase::Drive, 48));
}

#[test]
fn each_player_beats_the_one_below_it() {
    let classic = level(["classic", "classic"], 20);
    assert!(level(["classic", "random"], 2) >= 2.0 && level(["random", "classic"], 4) <= -1.0);
    assert!(level(["straight", "classic"], 20) < classic - 0.4);
    assert!(level(["search", "classic"], 6) > level(["classic", "search"], 6) + 0.5);
}

#[test]
fn the_judge_has_a_weight_for_everything_that_a_fit_gives() {
    let shape = |text: &str| {
        let rows = text.lines().filter(|line| !line.starts_with('#'));
        rows.map(|row| row.split(' ').filter(|word| word.parse::<f32>().is_ok_and(f32::is_finite)).count())
            .collect::<Vec<_>>()
    };
    assert_eq!(shape(include_str!("../../src/siege/judge/siege.judge")), shape(&fit_judge(8, 1)));
}

#[test]
fn every_language_has_every_message() {
    let ids = |language| {
        Siege::default()
            .messages(language)
            .lines()
            .filter(|line| !line.starts_with(' '))
            .map(|line| line.split(' ').next())
            .collect::<Vec<_>>()
    };
    assert!(Language::ALL.iter().all(|&language| ids(language) == ids(Language::English)));
}

#[test]
fn an_attack_that_is_under_way_counts_the_guns_already_aimed() {
    let start =
        "turn=4 phase=fire tank=0812 treads=45 weapons=0/0/0/3 infantry@0813/2 infantry@0912 infantry@0913";
    // One gun for each group, whoever aimed the first. A second that is aimed by mistake leaves none to add.
    for aimed in ["ap>0912", "ap>0913", "ap>0813", "ap>0912 ap>0912"] {
        assert_eq!(ask(&siege(start, aimed), "classic").mv, Order::Fire, "{aimed}");
    }
}

#[test]
fn a_classic_player_that_takes_over_in_mid_attack_finishes_it_the_same_way() {
    let mut attacks = 0;
    for (defence, seed) in DEFENCES.into_iter().zip(0..) {
        let game: Siege = rules(defence);
        let whole = played(&game, ["classic", "classic"], seed);
        for (state, &step) in whole.states().iter().zip(whole.steps()) {
            if state.attack().is_some() && game.turn(state).seat().is_some() {
                let resumed = ask(&History::from_state(game.clone(), state.clone()), "classic");
                assert_eq!(igrok::Step::Move(resumed.mv), step, "{}", game.position_text(state));
                attacks += 1;
            }
        }
    }
    assert!(attacks > 100);
}

#[test]
fn perft_tells_how_far_it_has_come() {
    let (game, mut shares) = (Siege::default(), Vec::new());
    let nodes = igrok::perft_with_progress(&game, &game.start(), 3, 1, &mut |done| shares.push(done));
    assert_eq!(nodes, igrok::perft(&game, &game.start(), 3, 0));
    assert!(shares.len() > 1 && shares.is_sorted() && shares[shares.len() - 1] > 0.999_999, "{shares:?}");
}
