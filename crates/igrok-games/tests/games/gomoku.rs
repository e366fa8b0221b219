use igrok::player::Request;
use igrok::solve::{Detail, Question, Value, solve};
use igrok::{Game, Guide, History, Notation, Rng, contract};
use igrok_games::Kit;
use igrok_games::gomoku::{Colour, Gomoku, GomokuGuide, Move, Rule};

use crate::{choose, ending, game, position, rules, solved};

fn five(settings: &str, position: &str, moves: &str) -> History<Gomoku> {
    game(rules(settings), position, moves)
}

#[test]
fn every_rule_keeps_the_contract() {
    for settings in
        ["size=7", "rule=standard,size=8", "rule=renju,size=9", "rule=caro,size=8", "size=6,opening=swap2"]
    {
        let game: Gomoku = rules(settings);
        contract::check(&game, &GomokuGuide::new(game.rule()), 6, 1).unwrap();
    }
    // This guide keeps its counts from move to move, where the usual one counts afresh.
    let small: Gomoku = rules("rule=renju,size=9");
    contract::check(&small, &small.guide(&mut "search:eval=terms".parse().unwrap()).unwrap(), 6, 1).unwrap();
    let largest: Gomoku = rules("rule=renju,size=22");
    contract::check(&largest, &GomokuGuide::new(Rule::Renju), 1, 1).unwrap();
}

#[test]
fn each_rule_has_its_own_five() {
    let check = |rule: &str, position: &str, mv: &str, expected: &str| {
        assert_eq!(ending(&five(&format!("rule={rule}"), position, mv)), expected, "{rule} {position}");
    };
    let (six, shut) = ("c8,d8,e8,g8,h8/ b", "d8,e8,g8,h8/c8,i8 b");
    check("freestyle", six, "f8", "1-0 five");
    check("standard", six, "f8", "");
    check("renju", six, "f8", "0-1 overline");
    check("renju", "/c8,d8,e8,g8,h8 w", "f8", "0-1 five");
    check("caro", six, "f8", "");
    check("caro6", "c8,d8,e8,g8,h8/b8,i8 b", "f8", "1-0 five");
    check("standard", shut, "f8", "1-0 five");
    check("caro", shut, "f8", "");
    check("caro", "a8,b8,d8,e8/f8 b", "c8", "1-0 five");
    check("renju", "c8,d8,e8,g8,h8,f4,f5,f6,f7/ b", "f8", "1-0 five");
    check("renju", "d8,f8,h8,j8/ b", "g8", "0-1 double-four");
    check("renju", "g8,i8,h7,h9/ b", "h8", "0-1 double-three");
    check("renju", "g8,i8,h7,h9/e8,k8 b", "h8", "");
    check("renju", "g8,i8,j8,h7,h9/ b", "h8", "");
    assert_eq!(
        ending(&five(
            "size=5",
            "a1,b1,e1,c2,d2,a3,b3,e3,c4,d4,a5,b5/c1,d1,a2,b2,e2,c3,d3,a4,b4,e4,c5,d5 b",
            "e5"
        )),
        "1/2-1/2 full-board"
    );
}

/// Black's fouls, straight from the wording of the rule.
struct Referee([[Option<Colour>; 9]; 9]);

impl Referee {
    const LINES: [(i32, i32); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

    fn at(&self, (x, y): (i32, i32)) -> Option<Option<Colour>> {
        self.0.get(y as usize)?.get(x as usize).copied()
    }

    fn with(&self, (x, y): (i32, i32)) -> Self {
        let mut next = Self(self.0);
        next.0[y as usize][x as usize] = Some(Colour::Black);
        next
    }

    /// The steps to the two ends of the black run through a point.
    fn run(&self, (x, y): (i32, i32), (dx, dy): (i32, i32)) -> (i32, i32) {
        let reach = |sign: i32| {
            (1..)
                .take_while(|n| self.at((x + sign * n * dx, y + sign * n * dy)) == Some(Some(Colour::Black)))
                .count() as i32
        };
        (-reach(-1), reach(1))
    }

    fn lengths(&self, point: (i32, i32)) -> [i32; 4] {
        Self::LINES.map(|line| self.run(point, line)).map(|(from, to)| to - from + 1)
    }

    /// The steps to the empty points that would put a point in exactly five.
    fn fives(&self, (x, y): (i32, i32), (dx, dy): (i32, i32)) -> Vec<i32> {
        let completes = |&n: &i32| {
            let next = (x + n * dx, y + n * dy);
            self.at(next) == Some(None)
                && matches!(self.with(next).run((x, y), (dx, dy)), (from, to) if to - from == 4)
        };
        (-4..=4).filter(completes).collect()
    }

    fn is_foul(&self, point @ (x, y): (i32, i32)) -> bool {
        let after = self.with(point);
        let is_straight = |ends: Vec<i32>| ends.len() == 2 && ends[1] - ends[0] == 5;
        let fours = |&line: &(i32, i32)| {
            after.fives(point, line).len() - usize::from(is_straight(after.fives(point, line)))
        };
        let is_three = |&&line: &&(i32, i32)| {
            fours(&line) == 0
                && (-4..=4).map(|n| (x + n * line.0, y + n * line.1)).any(|next| {
                    after.at(next) == Some(None)
                        && is_straight(after.with(next).fives(point, line))
                        && !after.with(next).lengths(next).contains(&5)
                        && !after.is_foul(next)
                })
        };
        !after.lengths(point).contains(&5)
            && (after.lengths(point).iter().any(|&length| length > 5)
                || Self::LINES.iter().map(fours).sum::<usize>() > 1
                || Self::LINES.iter().filter(is_three).count() > 1)
    }
}

/// A position of so many random stones, with Black to move, unless it has a five.
fn scattered(game: Gomoku, stones: usize, blacks: usize, rng: &mut Rng) -> Option<History<Gomoku>> {
    let mut points: Vec<String> = History::new(game).moves().iter().map(Move::to_string).collect();
    rng.shuffle(&mut points);
    let state = game
        .parse_position(&format!("{}/{} b", points[..blacks].join(","), points[blacks..stones].join(",")))
        .ok()?;
    Some(History::from_state(game, state)).filter(|history| history.ending().is_none())
}

#[test]
fn fouls_agree_with_the_wording_of_the_rule() {
    let (game, mut rng, mut fouls) = (rules::<Gomoku>("rule=renju,size=9"), Rng::new(1), 0);
    for history in (0..1_000).filter_map(|_| scattered(game, 24, 19, &mut rng)) {
        let stone = |x, y| history.state().stone(Move::at(x, y).unwrap());
        let referee = Referee(std::array::from_fn(|y| std::array::from_fn(|x| stone(x, y))));
        let points = (0..9).flat_map(|x| (0..9).map(move |y| (x, y)));
        let expected =
            points.filter(|&(x, y)| stone(x, y).is_none() && referee.is_foul((x as i32, y as i32)));
        let expected: Vec<Move> = expected.filter_map(|(x, y)| Move::at(x, y)).collect();
        assert_eq!(game.fouls(history.state()), Some(expected.clone()), "{}", position(&history));
        assert!(expected.iter().all(|foul| !history.moves().contains(foul)));
        fouls += expected.len();
    }
    assert!(fouls > 1_000, "{fouls}");
}

#[test]
fn the_guide_leaves_out_no_move_that_matters() {
    let (mut rng, mut decided) = (Rng::new(2), 0);
    for settings in ["size=6", "rule=standard,size=7", "rule=renju,size=7", "rule=caro,size=7"] {
        let game: Gomoku = rules(settings);
        let stones = game.size() * game.size() * 5 / 9;
        for history in
            (0..40).filter_map(|_| scattered(game, stones, stones / 2, &mut rng)).collect::<Vec<_>>()
        {
            let mut question = Question::within(5);
            question.moves = Detail::None;
            let guided = solve(&GomokuGuide::new(game.rule()), &history, question, &Request::nodes(u64::MAX));
            let plain = solve(&(), &history, question, &Request::nodes(u64::MAX));
            assert_eq!(guided.value, plain.value, "{settings} {}", position(&history));
            decided += usize::from(matches!(plain.value, Value::Win(3..) | Value::Loss(_)));
        }
    }
    assert!(decided > 20, "{decided}");
}

#[test]
fn threats_win_and_the_line_shows_it() {
    for (text, first, plies, kind) in [
        ("f8,g8,h8,i9,i10/e8,a1,a15,o1,o15 b", "i8", 5, "direct-threats"),
        ("g8,h8,i9,i10/a1,a15,o1,o15 b", "i8", 5, "threat-sequence"),
    ] {
        let mut history = five("", text, "");
        let choice = choose(&history, &Request::nodes(50_000));
        let line = choice.line().unwrap();
        assert_eq!((choice.mv.to_string().as_str(), line.score.mate()), (first, Some(plies)));
        assert!(choice.reasons.iter().any(|reason| reason.kind.name() == kind), "{:?}", choice.reasons);
        for detail in [Detail::None, Detail::Best] {
            let (solution, mut end) = (solved(&history, detail), history.clone());
            assert_eq!((solution.value, solution.line.len()), (Value::Win(plies as u32), plies as usize));
            solution.line.iter().for_each(|&mv| end.play(mv).unwrap());
            assert_eq!(ending(&end), "1-0 five");
        }
        line.moves.iter().for_each(|&mv| history.play(mv).unwrap());
        assert_eq!(ending(&history), "1-0 five");
    }
}

#[test]
fn black_still_moves_when_its_only_block_is_a_foul() {
    let history = five("rule=renju", "g8,i8,h7,h9,c3/d4,e5,f6,g7 b", "");
    let choice = choose(&history, &Request::nodes(5_000));
    assert!(history.moves().contains(&choice.mv));
    assert_eq!(choice.line().unwrap().score.mate(), Some(-2));
}

#[test]
fn swap2_decides_who_has_which_colour() {
    let seat = |moves: &str| five("opening=swap2", "", moves).turn().seat().unwrap().0;
    let turns = [
        "h8",
        "h8 h9 i8",
        "h8 h9 i8 swap",
        "h8 h9 i8 a1",
        "h8 h9 i8 two a1",
        "h8 h9 i8 two a1 b1",
        "h8 h9 i8 two a1 b1 swap",
        "h8 h9 i8 two a1 b1 c1",
    ];
    assert_eq!(turns.map(seat), [0, 1, 0, 0, 1, 0, 1, 1]);
    assert_eq!(ending(&five("opening=swap2", "", "h8 a1 i8 swap a2 j8 a3 k8 a4 l8")), "0-1 five");
    let gift = five("opening=swap2", "", "h8 a1 h9");
    assert_eq!(choose(&gift, &Request::nodes(30_000)).mv, Move::SWAP);
}

#[test]
fn positions_are_read_as_people_write_them() {
    for text in ["h8h9i8", "H8 H9, I8", "0,0, 0,1, 1,0", "н8н9i8"] {
        assert_eq!(position(&five("", text, "")), "h8h9i8");
    }
    for (text, cause) in [
        ("h8h8", "move 2, `h8`: there is a stone"),
        ("h8p1", "off the board"),
        ("h8/h8 b", "stone `h8`"),
        ("0,0,9,9", "`9`"),
        ("a1b1a2b2a3b3a4b4a5b5", "move 10, `b5`: the game is already over"),
    ] {
        let error = Gomoku::default().parse_position(text).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
    let (game, guide) = (Gomoku::default(), GomokuGuide::new(Rule::Freestyle));
    assert_eq!(
        guide.motif(&game, five("", "h8a1i8a2", "").state(), Move::named("j8").unwrap()),
        Some("open-three")
    );
    assert!(!game.allows(&game.start(), Move::SWAP));
}
