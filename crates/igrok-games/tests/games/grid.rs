use igrok::grid::{COMPASS, DIAGONAL, Gait, Grid, KNIGHT, Occupant, STRAIGHT};
use igrok::{History, Notation, Rng};
use igrok_games::chess::Chess;

/// With no pawns, checks, pins or castling, a table of sixteen directions is all there is to chess moves. White's
/// king stands behind two rows of its own knights, so that nothing is pinned.
#[test]
fn the_table_of_directions_agrees_with_the_chess_move_generator() {
    let (rules, grid, mut rng, mut checked) = (Chess::default(), Grid::new(8, 8), Rng::new(1), 0);
    for _ in 0..1_500 {
        let mut men = ['1'; 64];
        (0..10)
            .for_each(|_| men[rng.below(64)] = rng.pick(&['Q', 'R', 'B', 'N', 'q', 'r', 'b', 'n']).unwrap());
        [0, 1, 2, 8, 16, 9, 18].into_iter().zip("KNNNNNN".chars()).for_each(|(point, man)| men[point] = man);
        men[63] = 'k';
        let fen: Vec<String> = men.chunks(8).rev().map(String::from_iter).collect();
        let Ok(state) = rules.parse_position(&format!("{} w - -", fen.join("/"))) else { continue };
        if men[10] == 'n' || men[17] == 'n' {
            continue;
        }

        let occupant = |point: usize| match men[point] {
            '1' => Occupant::Nobody,
            'A'..='Z' => Occupant::Friend,
            _ => Occupant::Enemy,
        };
        let mut ours = Vec::new();
        for (from, man) in men.iter().enumerate() {
            let (directions, steps) = match man {
                'K' => (COMPASS, 1),
                'Q' => (COMPASS, 7),
                'R' => (STRAIGHT, 7),
                'B' => (DIAGONAL, 7),
                'N' => (KNIGHT, 1),
                _ => continue,
            };
            grid.moves(from, Gait::new(directions, steps).capturing(), occupant, |to| {
                ours.push(grid.name(from) + &grid.name(to))
            });
        }
        let mut theirs: Vec<_> = History::from_state(rules, state.clone())
            .moves()
            .into_iter()
            .map(|mv| rules.move_text(&state, mv))
            .collect();
        ours.sort();
        theirs.sort();
        assert_eq!(ours, theirs, "{fen:?}");
        checked += 1;
    }
    assert!(checked > 500, "{checked}");
}
