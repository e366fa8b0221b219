use igrok::contract::check;
use igrok::{Game, Guide, Notation, ParseError, Seat, Turn};

use crate::bluff::Bluff;
use crate::maze::{Maze, Room, Whim};

#[test]
fn sound_games_pass() {
    assert_eq!(check(&Bluff, &(), 200, 1), Ok(()));
    assert_eq!(check(&Maze(7), &Whim::default(), 200, 1), Ok(()));
}

/// A maze with one named fault.
#[derive(Clone)]
struct Broken(&'static str);

impl Game for Broken {
    type State = Room;
    type Move = u8;

    fn start(&self) -> Room {
        Maze(7).start()
    }

    fn turn(&self, room: &Room) -> Turn {
        if self.0 == "endless" { Turn::Seat(Seat(0)) } else { Maze(7).turn(room) }
    }

    fn moves(&self, room: &Room, moves: &mut Vec<u8>) {
        Maze(7).moves(room, moves);
        match self.0 {
            "stuck" => moves.clear(),
            "twice" => moves.push(0),
            _ => {}
        }
    }

    fn play(&self, room: &mut Room, door: u8) {
        Maze(7).play(room, door);
        room.0 %= 100;
    }

    fn payoff(&self, room: &Room, seat: Seat) -> i32 {
        if self.0 == "generous" { 1 } else { Maze(7).payoff(room, seat) }
    }

    fn seats(&self) -> u8 {
        4
    }

    fn team(&self, seat: Seat) -> igrok::Team {
        Maze(7).team(seat)
    }

    fn key(&self, room: &Room) -> u64 {
        if self.0 == "keyless" { 0 } else { Maze(7).key(room) }
    }
}

impl Notation for Broken {
    fn parse_position(&self, text: &str) -> Result<Room, ParseError> {
        Maze(7).parse_position(text).map(|room| if self.0 == "misread" { (room.0, 0) } else { room })
    }

    fn position_text(&self, room: &Room) -> String {
        Maze(7).position_text(room)
    }

    fn move_text(&self, room: &Room, door: u8) -> String {
        Maze(7).move_text(room, if self.0 == "homonyms" { 0 } else { door })
    }
}

impl Guide<Broken> for Broken {
    fn noisy(&self, _: &Broken, _: &Room, moves: &mut Vec<u8>) {
        moves.extend((self.0 == "misguided").then_some(99));
    }
}

#[test]
fn each_kind_of_fault_is_named() {
    assert_eq!(check(&Broken("sound"), &Broken("sound"), 20, 1), Ok(()));
    for (fault, promise) in [
        ("endless", "does not end"),
        ("stuck", "there is no move"),
        ("twice", "listed twice"),
        ("generous", "not opposite"),
        ("keyless", "leaves the key"),
        ("misread", "reads back as"),
        ("homonyms", "does not read back"),
        ("misguided", "illegal move 99"),
    ] {
        let breach = check(&Broken(fault), &Broken(fault), 20, 1).unwrap_err();
        assert!(breach.promise.contains(promise), "{fault}: {breach}");
    }
}
