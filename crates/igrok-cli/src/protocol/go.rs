//! UCI's `go` command, as GUIs and bots really send it.

use igrok::player::{Limits, TimeLeft};

#[derive(Debug, Default, PartialEq)]
pub(super) struct Go {
    pub(super) limits: Limits,
    pub(super) only: Vec<String>,
    pub(super) ponder: bool,
    /// The move must wait for `stop`.
    pub(super) infinite: bool,
}

const NUMBERS: [&str; 9] =
    ["wtime", "btime", "winc", "binc", "movestogo", "depth", "nodes", "mate", "movetime"];

impl Go {
    /// Reads the words after `go`. Unknown words are passed over, as the protocol asks.
    pub(super) fn parse(words: &[&str], is_white: bool, overhead: u64) -> Self {
        let signed = |key: &str| {
            let text = words.get(words.iter().position(|&word| word == key)? + 1)?;
            text.parse::<f64>().ok().filter(|number| !number.is_nan())
        };
        // A negative number becomes zero.
        let number = |key: &str| signed(key).map(|number| number as u64);
        let small = |key: &str| signed(key).map(|number| number as u32);
        let [own, other] = if is_white { ["w", "b"] } else { ["b", "w"] };
        let [own_time, other_time] = [own, other].map(|side| number(&format!("{side}time")));

        let mut limits = Limits::default();
        (limits.depth, limits.nodes) = (small("depth"), number("nodes"));
        limits.movetime = number("movetime");
        limits.mate = small("mate").map(|moves| moves.max(1).saturating_mul(2) - 1);
        // Some GUIs send only one clock, and it may be the other side's.
        limits.time_left = own_time.or(other_time).map(|millis| {
            let side = if own_time.is_some() { own } else { other };
            let mut time = TimeLeft::new(millis, number(&format!("{side}inc")).unwrap_or(0));
            (time.other, time.overhead) = (other_time.unwrap_or(millis), overhead);
            time.moves_to_go = small("movestogo").filter(|&moves| moves > 0);
            time
        });
        if signed("movestogo").is_some_and(|moves| moves < 0.0) {
            limits.movetime = Some(0);
        }
        if words.contains(&"infinite") {
            (limits.movetime, limits.time_left) = (None, None);
        }

        let is_keyword = |word: &str| NUMBERS.contains(&word) || matches!(word, "ponder" | "infinite");
        let listed = words
            .iter()
            .skip_while(|&&word| word != "searchmoves")
            .skip(1)
            .take_while(|word| !is_keyword(word));
        Self {
            limits: super::without_idle_depth(limits),
            only: listed.map(|&word| word.to_owned()).collect(),
            ponder: words.contains(&"ponder"),
            infinite: words.contains(&"infinite") || limits == Limits::default(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(line: &str) -> Go {
        Go::parse(&line.split(' ').collect::<Vec<_>>(), true, 10)
    }

    #[test]
    fn odd_clocks_still_give_a_budget() {
        let clock =
            |line| parse(line).limits.time_left.map(|time| (time.own, time.increment, time.moves_to_go));
        assert_eq!(clock("wtime -5 btime 1000"), Some((0, 0, None)));
        assert_eq!(clock("btime 885300 binc 70"), Some((885_300, 70, None)));
        assert_eq!(clock("wtime 1500.5 btime 9 winc 20 binc 30 movestogo 0"), Some((1_500, 20, None)));
        assert_eq!(parse("wtime 9000 btime 9000 movestogo -3").limits.movetime, Some(0));
    }

    #[test]
    fn searchmoves_ends_at_the_next_keyword() {
        let go = parse("searchmoves e2e4 d2d4 mate 3");
        assert_eq!(
            (go.only, go.limits.mate, go.infinite),
            (vec!["e2e4".to_owned(), "d2d4".to_owned()], Some(5), false)
        );
        assert!(parse("").infinite);
    }
}
