//! A seeded, made-up game with none of a real game's regularity: moves transpose, players move twice, four
//! seats play in two teams, and either side's move may end the game either way.

use igrok::terms::{Tally, Term, Weights};
use igrok::{Game, Guide, History, Margins, Notation, ParseError, Rng, Seat, Turn};

#[derive(Clone, Debug)]
pub(crate) struct Maze(pub(crate) u64);

/// The plies played, and one of a few rooms.
pub(crate) type Room = (u8, u8);

impl Maze {
    /// A fixed random number below `bound` for one question about a room.
    fn fact(&self, &(ply, room): &Room, question: u8, bound: usize) -> usize {
        Rng::stream(self.0, u64::from_le_bytes([ply, room, question, 0, 0, 0, 0, 0])).below(bound)
    }

    /// What the guide makes of a room, for its mover.
    pub(crate) fn looks(&self, room: &Room) -> i32 {
        self.fact(room, 3, 601) as i32 - 300
    }
}

impl Game for Maze {
    type State = Room;
    type Move = u8;

    fn start(&self) -> Room {
        (0, 0)
    }

    fn turn(&self, room: &Room) -> Turn {
        let is_over = room.0 >= 12 || room.0 > 0 && self.fact(room, 0, 8) == 0;
        if is_over { Turn::Over } else { Turn::Seat(Seat(self.fact(room, 1, 4) as u8)) }
    }

    fn moves(&self, room: &Room, moves: &mut Vec<u8>) {
        moves.extend(0..=self.fact(room, 2, 4) as u8);
    }

    fn play(&self, room: &mut Room, door: u8) {
        *room = (room.0 + 1, self.fact(room, 10 + door, 24) as u8);
    }

    fn payoff(&self, room: &Room, seat: Seat) -> i32 {
        (self.fact(room, 4, 3) as i32 - 1) * if seat.0.is_multiple_of(2) { 1 } else { -1 }
    }

    fn seats(&self) -> u8 {
        4
    }

    fn team(&self, seat: Seat) -> igrok::Team {
        igrok::Team(seat.0 % 2)
    }
}

impl Notation for Maze {
    fn parse_position(&self, text: &str) -> Result<Room, ParseError> {
        let read = text.split_once(' ').and_then(|(ply, room)| Some((ply.parse().ok()?, room.parse().ok()?)));
        read.ok_or_else(|| ParseError::new("it needs two numbers"))
    }

    fn position_text(&self, (ply, room): &Room) -> String {
        format!("{ply} {room}")
    }

    fn move_text(&self, _: &Room, door: u8) -> String {
        door.to_string()
    }
}

pub(crate) const LOOKS: Term = Term::unit("looks");
pub(crate) const DOORS: Term = LOOKS.then("doors", 4);

/// Advice that uses most hooks, and means nothing.
#[derive(Clone)]
pub(crate) struct Whim(pub(crate) Weights);

impl Default for Whim {
    fn default() -> Self {
        let mut weights = Weights::new(&[LOOKS, DOORS], 1, 200);
        weights.set(LOOKS, 0, &[1]);
        Self(weights)
    }
}

impl Guide<Maze> for Whim {
    const INPUTS: usize = 4 * 64 + 24;

    /// The doors, for the mover alone; then the ply and the room, which tell nothing.
    fn inputs(&self, maze: &Maze, room: &Room, team: igrok::Team, active: &mut igrok::net::Active<'_>) {
        if maze.turn(room).seat().is_some_and(|seat| maze.team(seat) == team) {
            active.set(maze.fact(room, 2, 4));
        }
        active.set(64 * usize::from(1 + team.0) + usize::from(room.0));
        active.set_word(4, 1 << room.1);
    }

    fn promise(&self, maze: &Maze, room: &Room) -> i32 {
        maze.looks(room)
    }

    fn weights(&self) -> Option<&Weights> {
        Some(&self.0)
    }

    fn terms(&self, maze: &Maze, room: &Room, tally: &mut impl Tally) {
        tally.add(LOOKS, 0, maze.looks(room));
        tally.add(DOORS, maze.fact(room, 2, 4), 1);
    }

    fn noisy(&self, maze: &Maze, room: &Room, moves: &mut Vec<u8>) {
        moves.extend((maze.fact(room, 2, 4) >= 2).then_some(2));
    }

    fn is_noisy(&self, _: &Maze, _: &Room, door: u8) -> bool {
        door == 2
    }

    fn nets(&self, maze: &Maze, room: &Room, _: u8, _: i32) -> bool {
        maze.fact(room, 5, 2) == 0
    }

    fn is_threatened(&self, maze: &Maze, room: &Room) -> bool {
        maze.fact(room, 6, 6) == 0
    }

    fn margins(&self) -> Option<Margins> {
        Some(Margins::around(100))
    }
}

/// Plain minimax for `seat`'s team, on the search's scale, with the nodes that it visits. A win in `n`
/// plies is `32000 - n`.
pub(crate) fn minimax<G: Game>(
    game: &mut History<G>,
    seat: Seat,
    depth: u32,
    looks: &impl Fn(&G::State) -> i32,
) -> (i32, u64) {
    let (rules, team) = (game.game().clone(), game.game().team(seat));
    if let Some(ending) = game.ending() {
        return ((2.0 * ending.outcome.points(team) - 1.0) as i32 * (32_000 - game.steps().len() as i32), 1);
    }
    let sign = if game.turn().seat().is_some_and(|mover| rules.team(mover) == team) { 1 } else { -1 };
    if depth == 0 {
        return (sign * looks(game.state()), 1);
    }
    let (mut best, mut nodes) = (i32::MIN, 1);
    for mv in game.moves() {
        game.play(mv).unwrap();
        let (value, below) = minimax(game, seat, depth - 1, looks);
        game.undo();
        (best, nodes) = (best.max(sign * value), nodes + below);
    }
    (sign * best, nodes)
}
