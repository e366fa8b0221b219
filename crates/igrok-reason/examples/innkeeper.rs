//! A game that lets rules decide how a character treats the player, and remembers the player between visits.
//!
//!     cargo run -p igrok-reason --example innkeeper

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use igrok_reason::{Error, Knowledge};

const INNKEEPER: &str = r#"
frame guest: debt = 0
frame player is guest
ask sorry "Do you apologise?"

on drink(?who is guest, ?price): ?who.debt = ?who.debt + ?price
never: ?who.debt > 10

if player.debt > player.gold then worried
if not worried or sorry then greeting = [Welcome back!]
if worried and not sorry then greeting = [Pay up, or get out.]
"#;

fn innkeeper(gold: &Arc<AtomicU32>) -> Result<Knowledge, Error> {
    let (mut innkeeper, gold) = (Knowledge::parse(INNKEEPER)?, Arc::clone(gold));
    // The purse belongs to the game, so the rules read it through a function.
    innkeeper.bind_slot("player", "gold", move |_| Some(f64::from(gold.load(Relaxed)).into()))?;
    Ok(innkeeper)
}

fn main() -> Result<(), Error> {
    let gold = Arc::new(AtomicU32::new(20));
    let mut monday = innkeeper(&gold)?;
    for _ in 0..3 {
        match monday.call("drink", &["player".into(), 4.0.into()]) {
            Ok(()) => println!("One ale, on the slate."),
            Err(refusal) => println!("No more credit ({}).", refusal.message()),
        }
    }
    let saved = monday.save();

    gold.store(3, Relaxed);
    let mut friday = innkeeper(&gold)?;
    friday.load(&saved)?;
    while let Some(question) = friday.next_question("greeting")? {
        println!("{} No.", question.text);
        friday.answer(&question.name, Some(false.into()))?;
    }
    for step in friday.why("greeting", 1)?.iter().flat_map(|proof| &proof.steps) {
        println!("  {}", step.fact);
    }
    Ok(())
}
