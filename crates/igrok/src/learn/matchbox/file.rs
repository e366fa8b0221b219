//! A machine as text: its design, its results, a line for each box, and the games that it goes over.

use std::fmt::Write;

use super::{Design, Machine, Matchbox, Mode};
use crate::learn::book::parse_line;
use crate::learn::header::Header;
use crate::{History, Notation, Outcome, ParseError, phrase};

const HEADER: Header = Header { magic: "igrok-matchbox", version: 1, what: "a matchbox machine" };
const RESULTS: [char; 3] = ['-', '=', '+'];

impl<G: Notation> Machine<G> {
    /// The text of a conceivable move, which need not be legal anywhere that the machine has been.
    pub fn name_of(&self, mv: G::Move) -> Option<String> {
        self.vocabulary.iter().find(|(own, _)| *own == mv).map(|(_, state)| self.game.move_text(state, mv))
    }

    /// Writes the machine. `name` is the game's, with any settings, as one word.
    pub fn to_text(&self, name: &str) -> String {
        let (game, Design { mode, learns_rules, symmetry, reviews }) = (&self.game, self.design);
        let options = [("rules", learns_rules), ("symmetry", symmetry), ("review", reviews)];
        let options: String =
            options.iter().filter(|(_, is_on)| *is_on).map(|(name, _)| format!(" {name}")).collect();
        let mut body = format!("design {}{options}\n", mode.name());
        for results in self.results.chunks(100) {
            let _ = writeln!(
                body,
                "results {}",
                results.iter().map(|&result| RESULTS[(result + 1) as usize]).collect::<String>()
            );
        }
        for Matchbox { state, beads, illegal } in &self.boxes {
            let beads: String =
                beads.iter().map(|&(mv, count)| format!(" {}={count}", game.move_text(state, mv))).collect();
            let _ = writeln!(body, "box {} ->{beads}", game.position_text(state));
            if !illegal.is_empty() {
                let _ = writeln!(
                    body,
                    "illegal {}",
                    illegal.iter().filter_map(|&mv| self.name_of(mv)).collect::<Vec<_>>().join(" ")
                );
            }
        }
        for (history, outcome) in &self.stored {
            let _ = writeln!(
                body,
                "game {outcome} {} -> {}",
                game.position_text(&history.states()[0]),
                history.texts(0).join(" ")
            );
        }
        HEADER.write_text(name, "", &body)
    }

    /// Reads a machine for the named game.
    pub fn parse(game: G, name: &str, text: &str) -> Result<Self, ParseError> {
        let mut machine = None;
        HEADER.read_text(name, text, |line| match (split(line), &mut machine) {
            (("design", rest), None) => {
                design(rest).map(|design| machine = Some(Self::new(game.clone(), design)))
            }
            ((kind, rest), Some(machine)) => machine.read_line(kind, rest),
            _ => Err(phrase!("design-not-first").into()),
        })?;
        machine.ok_or_else(|| phrase!("no-design").into())
    }

    fn read_line(&mut self, kind: &str, rest: &str) -> Result<(), ParseError> {
        match kind {
            "results" => {
                for sign in rest.chars() {
                    let place = RESULTS
                        .iter()
                        .position(|&own| own == sign)
                        .ok_or_else(|| phrase!("not-result-sign"))?;
                    self.results.push(place as i8 - 1);
                }
            }
            "box" => {
                let (state, beads) = parse_line(&self.game, rest)?;
                self.add(Matchbox { state, beads, illegal: Vec::new() });
            }
            "illegal" => {
                let (game, words) = (&self.game, rest.split_whitespace().collect::<Vec<_>>());
                let named = self
                    .vocabulary
                    .iter()
                    .filter(|(mv, state)| words.contains(&game.move_text(state, *mv).as_str()));
                let last = self.boxes.last_mut().ok_or_else(|| phrase!("no-box-before"))?;
                let legal = History::from_state(game.clone(), last.state.clone()).moves();
                last.illegal = named.map(|&(mv, _)| mv).filter(|mv| !legal.contains(mv)).collect();
            }
            "game" => {
                let (outcome, rest) = split(rest);
                let outcome = Outcome::parse(outcome).ok_or_else(|| phrase!("game-without-result"))?;
                let (start, moves) = rest.rsplit_once("->").ok_or_else(|| phrase!("no-arrow"))?;
                let mut history =
                    History::from_state(self.game.clone(), self.game.parse_position(start.trim())?);
                moves.split_whitespace().try_for_each(|text| history.play_text(text))?;
                self.stored.push((history, outcome));
            }
            _ => return Err(phrase!("not-matchbox-line").into()),
        }
        Ok(())
    }
}

fn split(line: &str) -> (&str, &str) {
    line.split_once(char::is_whitespace).map_or((line, ""), |(first, rest)| (first, rest.trim()))
}

fn design(text: &str) -> Result<Design, ParseError> {
    let mut design = Design::default();
    for word in text.split_whitespace() {
        match (word, Mode::ALL.iter().find(|mode| mode.name() == word)) {
            (_, Some(&mode)) => design.mode = mode,
            ("rules", _) => design.learns_rules = true,
            ("symmetry", _) => design.symmetry = true,
            ("review", _) => design.reviews = true,
            _ => return Err(phrase!("not-design-word", word).into()),
        }
    }
    Ok(design)
}
