use crate::*;

const QUIZ: &str = r#"
ask fights "Do you stand and fight?"
ask hides "Do you hide?"
score courage: 3 if fights; 1 if not hides
score caution: 2 if hides
if share(courage) >= 0.75 then type = hero
if fights and hides then note = [mixed answers]
"#;

#[test]
fn shares_and_key_questions() {
    let quiz = &mut parse(QUIZ);
    ["fights", "hides"].iter().for_each(|answer| quiz.set(answer).unwrap());
    assert_eq!(query(quiz, "share(courage)"), ["share(courage) = 0.6"]);
    assert_eq!(query(quiz, "max(courage)"), ["max(courage) = 4"]);
    assert_eq!((query(quiz, "type").len(), query(quiz, "note").len()), (0, 1));
    quiz.set("hides = no").unwrap();
    assert_eq!(query(quiz, "type"), ["type = hero"]);
}

#[test]
fn the_audit_finds_a_verdict_that_nobody_can_reach() {
    let audit = parse(&format!("{QUIZ}if courage > 3 and caution > 0 then type = legend")).audit(0);
    let verdict = |name: &str| {
        let found = audit.verdicts.iter().find(|verdict| verdict.fact.to_string() == name).unwrap();
        (found.share, found.is_reachable)
    };
    assert!(audit.is_exhaustive);
    assert_eq!((verdict("type = hero"), verdict("type = legend")), ((0.5, Some(true)), (0.0, Some(false))));
}

#[test]
fn a_group_is_judged_by_its_mean_share() {
    let quiz = &mut parse(&format!("{QUIZ}if mean(courage) = 0.5 then mood = split"));
    let person =
        |fights: bool| vec![("fights".to_owned(), fights.into()), ("hides".to_owned(), (!fights).into())];
    let survey = quiz.survey(&[person(true), person(false)]).unwrap();
    let is_hero = |facts: &[Fact]| facts.iter().any(|fact| fact.to_string() == "type = hero");
    assert_eq!(
        survey.respondents.iter().flatten().map(|facts| is_hero(facts)).collect::<Vec<_>>(),
        [true, false]
    );
    assert!(survey.group.iter().any(|fact| fact.to_string() == "mood = split"));
}
