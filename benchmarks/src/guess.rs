//! How long the guessing game takes over its next question, in a large random base.

use igrok::Rng;
use igrok_reason::guess::{Base, Mode, Round, Step};

use crate::{Outcome, timed};

pub(crate) fn measure() -> Outcome {
    let (mut base, mut rng) = (Base::default(), Rng::new(1));
    let questions: Vec<usize> = (0..500).map(|number| base.question(&number.to_string())).collect();
    for thing in 0..10_000 {
        base.add(&thing.to_string(), questions.iter().map(|&question| (question, rng.below(2) == 1)));
    }
    for mode in [Mode::Tree, Mode::Bayes] {
        let (mut round, mut longest) = (Round::new(&base, mode), 0.0);
        while let (Step::Ask(question), seconds) = timed(|| round.step()) {
            longest =
                f64::max(longest, seconds + timed(|| round.answer(question, base.answer(0, question))).1);
        }
        println!("{mode:?}: the slowest of {} questions took {:.1} ms", round.answers().len(), 1e3 * longest);
    }
    Ok(())
}
