//! Positions and moves as text.

use igrok::explain::Language;
use igrok::{Diagram, Game, Ground, Ink, Notation, ParseError, Seat, Turn, Viewpoint, latin, messages_in};

use super::opening::{Bar, Opening, Stage, TARAGUCHI_OFFERS};
use super::point::{Colour, Move};
use super::rules::{Gomoku, Position, Rule, Victory};
use crate::record::replay::is_pass;

/// Splits text such as `h8h9 i8,i9` into its moves: letters, with the digits that follow them. `--` is `pass`.
pub(crate) fn words(text: &str) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    for piece in latin(text).replace("--", " pass ").split(|c: char| c.is_whitespace() || ",;-".contains(c)) {
        let mut last: Option<char> = None;
        for c in piece.chars() {
            let is_whole = last.is_some_and(|last| last.is_ascii_digit())
                || words.last().is_some_and(|word| ["swap", "two", "pass"].contains(&word.as_str()));
            match words.last_mut() {
                Some(word) if last.is_some() && (c.is_ascii_digit() || !is_whole) => word.push(c),
                _ => words.push(c.into()),
            }
            last = Some(c);
        }
    }
    words
}

/// The column and the row of a word such as `h8`, whatever the board.
pub(crate) fn coordinates(word: &str) -> Option<(usize, usize)> {
    let word = latin(word);
    let (letter, number) =
        word.split_at_checked(1).filter(|(_, number)| number.bytes().all(|byte| byte.is_ascii_digit()))?;
    let column = letter.bytes().find(u8::is_ascii_lowercase)? - b'a';
    Some((column.into(), usize::from(number.parse::<u8>().ok()?.checked_sub(1)?)))
}

impl Gomoku {
    fn empty_point(&self, position: &Position, text: &str) -> Result<Move, ParseError> {
        let (x, y) = coordinates(text).ok_or_else(|| phrase!("not-a-point"))?;
        let size = self.size;
        match Move::at(x, y).filter(|_| x < size && y < size) {
            None => Err(phrase!("off-board", corner = Move::new(size - 1, size - 1).to_string()).into()),
            Some(point) if !position.stones.is_empty(point) => Err(phrase!("point-taken").into()),
            Some(point) => Ok(point),
        }
    }

    /// Moves from the empty board. Only the last can be a foul: the others are just stones, as in a diagram.
    fn parse_moves(&self, words: &[String]) -> Result<Position, ParseError> {
        let mut position = self.start();
        for (word, number) in words.iter().zip(1..) {
            position.won = position.won.filter(|&(_, victory)| victory == Victory::Five);
            if word == "pass"
                && !self.may_pass(&position)
                && self.turn(&position) != Turn::Over
                && let Some(passed) = self.pretend_pass(&position)
            {
                position = passed;
                continue;
            }
            let mv = match self.turn(&position) {
                Turn::Over => Err(phrase!("game-over").into()),
                _ => self.parse_move(&position, word),
            };
            let shown: String = word.chars().take(12).flat_map(char::escape_debug).collect();
            self.play(&mut position, mv.map_err(|error| error.within(phrase!("move", number, shown)))?);
        }
        Ok(position)
    }

    /// An opening as Gomocup lists them: pairs of steps from the centre.
    fn parse_offsets(&self, text: &str) -> Result<Position, ParseError> {
        let numbers =
            text.split(|c: char| c == ',' || c == ';' || c.is_whitespace()).filter(|word| !word.is_empty());
        let place = |word: &str| {
            let offset = word.replace('−', "-").parse::<i8>().ok().map(isize::from);
            let place = offset.and_then(|offset| (self.size / 2).checked_add_signed(offset));
            let wrong = || ParseError::from(phrase!("bad-offset", word));
            place.filter(|&place| place < self.size).ok_or_else(wrong)
        };
        let places = numbers.map(place).collect::<Result<Vec<_>, _>>()?;
        let (pairs, []) = places.as_chunks::<2>() else {
            return Err(phrase!("odd-offsets").into());
        };
        self.parse_moves(&pairs.iter().map(|&[x, y]| Move::new(x, y).to_string()).collect::<Vec<_>>())
    }

    fn parse_set_up(&self, black: &str, rest: &str) -> Result<Position, ParseError> {
        // Here dashes stand for no stones, and not for a pass.
        let stones = |text: &str| words(&text.replace('-', " "));
        let (mut position, mut white) = (self.start(), stones(rest));
        (position.stage, position.plies) = (Stage::Settled, None);
        while self.has_pass && position.passes < 2 && white.pop_if(|word| word == "pass").is_some() {
            position.passes += 1;
        }
        if self.opening != Opening::Free && white.pop_if(|word| word == "swap").is_some() {
            position.black = Seat(1);
        }
        let mover = white.pop_if(|word| ["b", "w", "black", "white"].contains(&word.as_str()));
        let black = stones(black);
        let is_black = mover.map_or(black.len() <= white.len(), |mover| mover.starts_with('b'));
        position.colour = if is_black { Colour::Black } else { Colour::White };
        for (colour, words) in [(Colour::Black, black), (Colour::White, white)] {
            for word in words {
                let point = self.empty_point(&position, &word);
                position.put(
                    point.map_err(|error| {
                        error.within(phrase!("stone", word = word.escape_debug().to_string()))
                    })?,
                    colour,
                );
            }
        }
        let has_five = |&colour: &Colour| {
            position
                .stones
                .points(Some(colour))
                .any(|point| position.stones.makes_five(self.shapes, point, colour))
        };
        match [Colour::Black, Colour::White].into_iter().filter(has_five).collect::<Vec<_>>()[..] {
            [_, _] => Err(phrase!("two-fives").into()),
            [winner] => Ok(Position { won: Some((winner, Victory::Five)), ..position }),
            _ => Ok(position),
        }
    }
}

impl Notation for Gomoku {
    fn parse_position(&self, text: &str) -> Result<Position, ParseError> {
        let is_offsets =
            text.trim_start().trim_start_matches(['-', '−']).starts_with(|c: char| c.is_ascii_digit());
        match text.split_once('/') {
            Some((black, rest)) => self.parse_set_up(black, rest),
            None if is_offsets => self.parse_offsets(text),
            None => self.parse_moves(&words(text)),
        }
    }

    fn position_text(&self, position: &Position) -> String {
        if let Some(moves) = position.moves() {
            return moves.iter().map(Move::to_string).collect();
        }
        let [black, white] = [Colour::Black, Colour::White].map(|colour| {
            position.stones.points(Some(colour)).map(|point| point.to_string()).collect::<Vec<_>>()
        });
        let mover = if position.colour == Colour::Black { "b" } else { "w" };
        format!(
            "{}/{} {mover}{}{}",
            black.join(","),
            white.join(","),
            if position.black.0 == 1 { " swap" } else { "" },
            " pass".repeat(position.passes.into())
        )
    }

    fn move_text(&self, _: &Position, mv: Move) -> String {
        mv.to_string()
    }

    fn move_name(&self, position: &Position, mv: Move) -> String {
        format!("{}{mv}", if mv.point().is_some() { prefix(position) } else { "" })
    }

    fn parse_move(&self, position: &Position, text: &str) -> Result<Move, ParseError> {
        let named = text.split_at_checked(prefix(position).len());
        let text = named
            .filter(|(head, _)| head.eq_ignore_ascii_case(prefix(position)))
            .map_or(text, |(_, point)| point);
        let text = if self.may_pass(position) && is_pass(text) { "pass" } else { text };
        let problem = match choice_named(text) {
            Some(choice) if self.allows(position, choice) => return Ok(choice),
            Some(Move::PASS) if self.has_pass => phrase!("pass-too-soon"),
            Some(Move::PASS) => phrase!("pass-not-allowed"),
            Some(_) if self.opening.has_offers() => phrase!("choice-not-now"),
            Some(Move::SWAP | Move::TWO) => phrase!("choice-needs-swap2"),
            _ => {
                let point = self.empty_point(position, text)?;
                match self.bar(position, point) {
                    None => return Ok(point),
                    Some(Bar::Outside(1)) => phrase!(
                        "outside-centre",
                        centre = Move::new(self.size / 2, self.size / 2).to_string()
                    ),
                    Some(Bar::Outside(side)) => phrase!("outside-square", side),
                    Some(Bar::Twin(offer)) => phrase!("twin-of-offer", offer = offer.to_string()),
                    Some(Bar::NotOffered) => phrase!("not-offered", offers = offers(position)),
                    Some(Bar::NumberWanted) => phrase!("number-wanted"),
                }
            }
        };
        Err(problem.into())
    }

    fn fouls(&self, position: &Position) -> Option<Vec<Move>> {
        let goes_on = self.turn(position) != Turn::Over;
        (self.rule == Rule::Renju).then(|| {
            let is_foul = |&point: &Move| goes_on && self.foul(position, point).is_some();
            let mut fouls: Vec<Move> = position.stones.points(None).filter(is_foul).collect();
            fouls.sort_by_key(|point| point.point());
            fouls
        })
    }

    fn move_number(&self, position: &Position) -> Option<u32> {
        // Offers and passes are turns that the stones do not show.
        (!self.opening.has_offers() && !self.has_pass).then(|| u32::from(position.count / 2) + 1)
    }

    fn next_seat(&self, position: &Position) -> Option<Seat> {
        self.turn(position).seat().or(Some(position.seat(position.colour)))
    }

    fn draw(&self, position: &Position, viewpoint: &Viewpoint<Move>) -> Diagram {
        let (mut diagram, fouls) = (Diagram::default(), self.fouls(position).unwrap_or_default());
        let letters: String = (0..self.size as u8).flat_map(|x| [' ', char::from(b'a' + x)]).collect();
        for y in (0..self.size).rev() {
            if !viewpoint.small {
                diagram.faint(&format!("{:>2} ", y + 1));
            }
            for point in (0..self.size).map(|x| Move::new(x, y)) {
                let ground = if viewpoint.last_move == Some(point) { Ground::Marked } else { Ground::Bare };
                diagram.text(if viewpoint.small { "" } else { " " });
                match position.stone(point) {
                    Some(Colour::Black) => diagram.paint("X", Ink::Seat(Seat(0)), ground),
                    Some(Colour::White) => diagram.paint("O", Ink::Seat(Seat(1)), ground),
                    None if position.offers.made().contains(&point) => {
                        diagram.paint("x", Ink::Seat(Seat(0)), ground)
                    }
                    None if fouls.contains(&point) => diagram.text("!"),
                    None => diagram.faint("·"),
                };
            }
            diagram.end_row();
        }
        if !viewpoint.small {
            diagram.faint(&format!("   {letters}")).end_row();
        }
        if self.opening != Opening::Free && !viewpoint.small {
            diagram.text(&opening_note(self, position, viewpoint.language)).end_row();
        }
        diagram
    }

    fn messages(&self, language: Language) -> &'static str {
        // Where colours can be swapped a seat has no colour of its own, so it keeps the library's name.
        let all = messages_in!("src/gomoku/messages", language);
        if self.opening == Opening::Free { all } else { all.split_once("\n\n").map_or(all, |(_, rest)| rest) }
    }
}

/// What stands before a point's name when it is played as something other than the mover's stone.
fn prefix(position: &Position) -> &'static str {
    match position.stage {
        Stage::Picking => "pick-",
        _ if position.is_offering() => "offer-",
        _ => "",
    }
}

fn offers(position: &Position) -> String {
    position.offers.made().iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
}

/// What the opening asks for next, or whose the colours have become.
fn opening_note(game: &Gomoku, position: &Position, language: Language) -> String {
    let player = |colour| position.seat(colour).0 + 1;
    let colours =
        phrase!("note-colours", black = player(Colour::Black), white = player(Colour::White)).say(language);
    let stone = if position.colour == Colour::Black { "X" } else { "O" };
    let (number, wanted) = (position.offers.made().len() + 1, position.offers.wanted);
    let demand = match (position.stage, position.count) {
        (Stage::Three, ..3) => return phrase!("note-three").say(language),
        (Stage::Three, _) => return phrase!("note-choose").say(language),
        (Stage::Five, ..5) => return phrase!("note-five").say(language),
        (Stage::Five, _) => return phrase!("note-settle").say(language),
        (Stage::Settled, _) => return colours,
        (Stage::Declaring, _) => return format!("{colours}. {}", phrase!("note-declare").say(language)),
        (Stage::Picking, _) => phrase!("note-pick", offers = offers(position)),
        _ if position.is_offering() => phrase!("note-offer", number, wanted),
        _ => match game.square(position) {
            Some(1) => {
                phrase!("note-centre", stone, centre = Move::new(game.size / 2, game.size / 2).to_string())
            }
            Some(side) => phrase!("note-square", stone, side),
            None => phrase!("note-place", stone),
        },
    };
    let others = game.choices(position).iter().map(|choice| phrase!("note-or", choice = choice.to_string()));
    others.fold(format!("{colours}. {}", demand.say(language)), |note, or| {
        format!("{note}, {}", or.say(language))
    })
}

/// The move that is no point and has this name.
fn choice_named(name: &str) -> Option<Move> {
    match &*name.to_ascii_lowercase() {
        "swap" => Some(Move::SWAP),
        "two" => Some(Move::TWO),
        "pass" => Some(Move::PASS),
        name => {
            let number = name.strip_prefix("offer")?;
            (1..=TARAGUCHI_OFFERS).find(|own| own.to_string() == number).map(Move::offering)
        }
    }
}
