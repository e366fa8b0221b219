use igrok_reason::classify::Classifier;
use igrok_reason::guess::{Base, Mode, Round, Step};

/// Each thing is a number, and each question is one of its bits.
fn numbers(bits: usize) -> Base {
    let mut base = Base::default();
    let questions: Vec<_> = (0..bits).map(|bit| base.question(&format!("bit {bit}"))).collect();
    for number in 0..1usize << bits {
        base.add(&number.to_string(), questions.iter().map(|&bit| (bit, number >> bit & 1 == 1)));
    }
    base
}

fn first_guess(base: &Base, mode: Mode, answer: impl Fn(usize, usize) -> Option<bool>) -> Step {
    let mut round = Round::new(base, mode);
    while let Step::Ask(question) = round.step() {
        assert!(round.answers().iter().all(|&(earlier, _)| earlier != question));
        round.answer(question, answer(round.answers().len(), question));
    }
    round.step()
}

#[test]
fn an_even_table_takes_one_question_for_each_bit() {
    for mode in [Mode::Tree, Mode::Bayes] {
        let trial = numbers(6).test(mode, 0.0, 0, |_, _| {});
        assert_eq!((trial.things, trial.mean_questions, trial.accuracy), (64, 6.0, 1.0));
    }
}

#[test]
fn probabilities_outweigh_a_wrong_answer_and_the_tree_does_not() {
    let mut base = numbers(3);
    for question in 3..9 {
        base.question(&format!("again {question}"));
        (0..8).for_each(|thing| base.set(thing, question, base.answer(thing, question % 3)));
    }
    let slip = |asked, question| base.answer(5, question).map(|answer| answer != (asked == 0));
    assert_eq!(first_guess(&base, Mode::Bayes, slip), Step::Guess(5));
    assert_ne!(first_guess(&base, Mode::Tree, slip), Step::Guess(5));
    for mode in [Mode::Tree, Mode::Bayes] {
        assert_eq!(
            first_guess(&base, mode, |asked, own| base.answer(5, own).filter(|_| asked > 0)),
            Step::Guess(5)
        );
    }
}

#[test]
fn a_taught_tree_may_be_of_any_depth() {
    let (mut base, depth) = (Base::default(), 300);
    for thing in 0..=depth {
        base.question(&format!("Is it number {thing}?"));
        base.add(&thing.to_string(), (0..=thing).map(|question| (question, question == thing)));
    }
    assert_eq!(first_guess(&base, Mode::Tree, |_, _| Some(false)), Step::Guess(depth));
}

#[test]
fn edits_keep_the_other_answers_in_place() {
    let mut base = numbers(3);
    base.remove_question(1);
    base.remove(0);
    assert_eq!((base.name(3), base.answers(3).collect::<Vec<_>>()), ("4", vec![(0, false), (1, true)]));
    assert_eq!(base.find_question("  BIT 2? "), Some(1));
    assert!(!base.reword(0, "Bit 2") && base.reword(0, "Is it odd?"));
    assert_eq!((base.find_question("bit 0"), base.find_question("is it odd")), (None, Some(0)));
    assert_eq!(Round::new(&Base::default(), Mode::Tree).step(), Step::GiveUp);
}

#[test]
fn the_attribute_learner_takes_any_number_of_objects() {
    let list = |text: &str| text.split(' ').map(str::to_owned).collect::<Vec<_>>();
    let mut learner = Classifier::default();
    assert_eq!(learner.guess(&list("wings")), None);
    for (name, attributes) in
        [("car", "wheels doors"), ("plane", "wings Wheels"), ("boat", "sail doors wheels")]
    {
        learner.correct(name, &list(attributes));
    }
    assert_eq!(learner.common, list("wheels doors"));
    assert_eq!(learner.guess(&list("doors SAIL")), Some(("boat", vec!["sail"])));
    assert_eq!(learner.guess(&list("wheels")), Some(("car", vec![])));
}
