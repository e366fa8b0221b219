//! A position is the four hands as dealt and the seat that leads: `00,04,11,12,26,36,56/?/?/? 0`. After them
//! come any score, as `score=40:0`, and the moves so far. A `!` after the seat makes it open with the double.

use igrok::explain::Language;
use igrok::{Diagram, Game, Notation, ParseError, Turn, Viewpoint, messages_in};

use super::position::{Move, Phase, Position};
use super::score::Sheet;
use super::settings::Domino;
use super::tile::{Tile, Tiles};
use super::{diagram, refusal};

/// The word that marks a position in mid-deal, where hands may be short.
const DEALING: &str = "dealing";

impl Notation for Domino {
    fn parse_position(&self, text: &str) -> Result<Position, ParseError> {
        let mut words = text.split_whitespace().peekable();
        let (Some(hands), Some(lead)) = (words.next(), words.next()) else {
            return Err(phrase!("not-a-position").into());
        };
        let leader = lead.strip_suffix('!').unwrap_or(lead).parse().ok().filter(|&seat: &u8| seat < 4);
        let leader = leader.ok_or_else(|| phrase!("bad-leader", lead))?;
        let mut position = Position::undealt(leader, lead.ends_with('!'), Sheet::default());
        if words.next_if_eq(&DEALING).is_none() {
            position.phase = Phase::Playing;
        }
        read_hands(hands, &mut position)?;
        while let Some(word) = words.next_if(|word| word.contains('=')) {
            self.read_score(word, &mut position.sheet).map_err(|error| error.at(format_args!("`{word}`")))?;
        }
        let leader = usize::from(leader);
        if position.is_forced
            && position.phase == Phase::Playing
            && !position.held[leader].contains(self.opener)
        {
            let lacks = || phrase!("lacks-opener", leader, tile = self.opener.to_string());
            position = position.given(leader, self.opener).ok_or_else(lacks)?;
        }
        for (word, number) in words.zip(1..) {
            let mv = match self.turn(&position) {
                Turn::Over => Err(phrase!("game-over").into()),
                _ => self.parse_move(&position, word),
            };
            self.play(&mut position, mv.map_err(|error| error.within(phrase!("move", number, word)))?);
        }
        Ok(position)
    }

    fn position_text(&self, position: &Position) -> String {
        let is_dealing = position.phase == Phase::Dealing;
        let hand = |seat: usize| {
            let unknown = position.unknown(seat);
            let known = if unknown == 0 { position.dealt(seat) } else { position.held[seat] };
            let mut items: Vec<String> = known.iter().map(Tile::digits).collect();
            items.extend(
                (unknown > 0).then(|| if is_dealing { format!("?{unknown}") } else { "?".to_owned() }),
            );
            if items.is_empty() { "-".to_owned() } else { items.join(",") }
        };
        let lead = format!("{}{}", position.leader, if position.is_forced { "!" } else { "" });
        let mut words = vec![[0, 1, 2, 3].map(hand).join("/"), lead];
        words.extend(is_dealing.then(|| DEALING.to_owned()));
        let Sheet { scores, hanging, eggs } = position.sheet;
        for (name, [first, second]) in [("score", scores), ("hanging", hanging)] {
            words.extend((first + second > 0).then(|| format!("{name}={first}:{second}")));
        }
        words.extend((eggs > 0).then(|| format!("eggs={eggs}")));
        words.extend(position.moves().into_iter().map(|(_, mv)| self.move_text(position, mv)));
        words.join(" ")
    }

    fn move_text(&self, _: &Position, mv: Move) -> String {
        match mv {
            Move::Lead(tile) => tile.to_string(),
            Move::Lay { from, to } => format!("{from}>{to}"),
            Move::Pass => "pass".to_owned(),
            Move::Deal(tile) => format!("d{}", tile.digits()),
        }
    }

    /// In a record `0-1` is a result, so that lead is written `01`.
    fn move_name(&self, position: &Position, mv: Move) -> String {
        if mv == Move::Lead(Tile::of(0, 1)) { "01".to_owned() } else { self.move_text(position, mv) }
    }

    /// Takes a bare tile too, where it can go only one way.
    fn parse_move(&self, position: &Position, text: &str) -> Result<Move, ParseError> {
        let mut legal = Vec::new();
        self.moves(position, &mut legal);
        let mv = match text.to_lowercase().as_str() {
            text if position.phase != Phase::Playing => {
                let tile = text.strip_prefix('d').and_then(|tile| tile.parse().ok());
                let wrong = || match position.phase {
                    Phase::Showing => phrase!("tile-to-show"),
                    _ => phrase!("tile-to-deal"),
                };
                Move::Deal(tile.ok_or_else(wrong)?)
            }
            "pass" | "пас" => Move::Pass,
            text => read_placement(position, text)?,
        };
        if legal.contains(&mv) { Ok(mv) } else { Err(refusal::cause(self, position, mv).into()) }
    }

    fn draw(&self, position: &Position, viewpoint: &Viewpoint<Move>) -> Diagram {
        diagram::draw(self, position, viewpoint)
    }

    fn counts(&self, position: &Position) -> Vec<(&'static str, Vec<i32>)> {
        let scores = self.scores(position).map(i32::from);
        self.is_match.then(|| ("match-score", scores.repeat(2))).into_iter().collect()
    }

    fn messages(&self, language: Language) -> &'static str {
        messages_in!("src/domino/messages", language)
    }
}

impl Domino {
    fn read_score(&self, word: &str, sheet: &mut Sheet) -> Result<(), ParseError> {
        if !self.is_match {
            return Err(phrase!("score-needs-match").into());
        }
        let number = |text: &str, most: u16| {
            let wrong = || ParseError::from(phrase!("bad-score", text, most));
            text.parse().ok().filter(|&number| number <= most).ok_or_else(wrong)
        };
        let pair = |text: &str, most: u16| {
            let wrong = || ParseError::from(phrase!("needs-two-scores"));
            let (first, second) = text.split_once(':').ok_or_else(wrong)?;
            Ok::<_, ParseError>([number(first, most)?, number(second, most)?])
        };
        match word.split_once('=').unwrap_or_default() {
            ("score", text) => sheet.scores = pair(text, self.target - 1)?,
            ("hanging", text) => sheet.hanging = pair(text, Sheet::MOST)?,
            ("eggs", text) => sheet.eggs = number(text, Sheet::MOST)?,
            _ => return Err(phrase!("unknown-score").into()),
        }
        Ok(())
    }
}

fn read_hands(text: &str, position: &mut Position) -> Result<(), ParseError> {
    let hands: Vec<&str> = text.split('/').collect();
    if hands.len() != 4 {
        return Err(phrase!("hand-count", count = hands.len()).into());
    }
    for (seat, hand) in hands.into_iter().enumerate() {
        read_hand(hand, seat, position).map_err(|error| error.within(phrase!("hand", seat)))?;
    }
    let is_in_order = position.counts.windows(2).all(|pair| pair[0] == 7 || pair[1] == 0);
    if position.phase == Phase::Dealing && (!is_in_order || position.counts[3] == 7) {
        return Err(phrase!("deal-out-of-order").into());
    }
    Ok(())
}

fn read_hand(text: &str, seat: usize, position: &mut Position) -> Result<(), ParseError> {
    let (is_dealing, mut unknown, mut is_filled) = (position.phase == Phase::Dealing, 0, false);
    for item in text.split(',').filter(|_| text != "-") {
        match *item.as_bytes() {
            [b'?'] => is_filled = true,
            [b'?', count @ b'1'..=b'7'] if is_dealing && unknown == 0 => unknown = count - b'0',
            _ => {
                let tile: Tile = item.parse()?;
                if !position.unseen().contains(tile) {
                    return Err(phrase!("dealt-twice", tile = tile.to_string()).into());
                }
                position.held[seat] = position.held[seat] | tile;
            }
        }
    }
    let count = position.held[seat].len() + unknown;
    if count > 7 || count < 7 && !is_filled && !is_dealing {
        return Err(phrase!("tile-count", count).into());
    }
    position.counts[seat] = if is_filled { 7 } else { count };
    Ok(())
}

/// Reads a lead, a tile with its end, or a tile alone. The move need not be legal.
fn read_placement(position: &Position, text: &str) -> Result<Move, ParseError> {
    let unreadable = |_| ParseError::from(phrase!("not-a-move"));
    let tile: Tile = text.replacen('>', "-", 1).parse().map_err(unreadable)?;
    if position.laid == 0 {
        return Ok(Move::Lead(tile));
    }
    let mut ways = Vec::new();
    position.placements(Tiles::from(tile), |from, to| ways.push(Move::Lay { from, to }));
    let from = text.as_bytes()[0] - b'0';
    match ways[..] {
        [only] if !text.contains('>') => Ok(only),
        [_, _] if !text.contains('>') && !position.played.contains(tile) => {
            let [low, high] = tile.numbers();
            Err(phrase!("fits-both-ends", tile = tile.to_string(), low, high).into())
        }
        _ => Ok(Move::Lay { from, to: tile.other(from) }),
    }
}
