//! A person seeks the concept.

use igrok_reason::dragons::{Concept, Learner};
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::Quest;
use crate::commands::talk::{self, Talk};
use crate::console::{Console, worded};
use crate::failure::Result;
use crate::store::{BaseArgs, Kept};

/// The finished games.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
struct Record {
    games: u64,
    wins: u64,
}

impl Kept for Record {
    const KIND: &'static str = "dragons";
}

enum Order {
    Meet(Option<Concept>),
    Skip,
    Hint,
    Help,
    Name(Concept),
    GiveUp,
}

pub(super) fn run(console: Console, quest: &mut Quest, base: &BaseArgs) -> Result<()> {
    let shelf = base.open()?;
    talk::hold(console, |talk| {
        talk.show(format_args!("{}\n\n{}\n", talk.words("dragons-welcome", &[]), quest.hierarchies()))?;
        talk.tell("dragons-help", &[])?;
        loop {
            let (is_won, mut record) = (play(talk, quest)?, Record::default());
            shelf.change(|earlier: Option<Record>| {
                let Record { games, wins } = earlier.unwrap_or_default();
                record = Record { games: games + 1, wins: wins + u64::from(is_won) };
                Ok(record)
            })?;
            if !talk.yes(&format!(
                "{} {}",
                talk.words("dragons-record", &[("wins", &record.wins), ("games", &record.games)]),
                talk.words("talk-again", &[])
            ))? {
                return Ok(());
            }
        }
    })
}

fn order(quest: &Quest, talk: &Talk, line: &str) -> Result<Order, String> {
    let line = line.to_lowercase();
    let (word, rest) = line.split_once(' ').unwrap_or((&line, ""));
    let concept = || quest.dealer.world.parse(rest).map_err(worded);
    Ok(match word {
        "" | "next" | "meet" | "дальше" | "келесі" if rest.is_empty() => Order::Meet(None),
        "ask" | "meet" | "спросить" | "сұрау" => {
            let dragon = Some(concept()?).filter(|dragon| quest.dealer.world.dragons().contains(dragon));
            Order::Meet(Some(dragon.ok_or_else(|| talk.words("dragons-leaves", &[]))?))
        }
        "name" | "назвать" | "атау" if !rest.is_empty() => Order::Name(concept()?),
        "skip" | "пропустить" | "өткізу" => Order::Skip,
        "hint" | "подсказка" | "кеңес" => Order::Hint,
        "give" | "resign" | "сдаюсь" | "берілу" => Order::GiveUp,
        _ => Order::Help,
    })
}

/// Returns whether the concept was named.
fn play(talk: &mut Talk, quest: &mut Quest) -> Result<bool> {
    let (world, hidden) = (quest.dealer.world.clone(), quest.dealer.hide());
    let (mut learner, mut met) = (Learner::new(&world), 0);
    let named = loop {
        let (dragon, is_shown) =
            match talk.ask(&talk.words("dragons-prompt", &[]), |talk, line| order(quest, talk, line))? {
                Order::Meet(dragon) => (dragon.unwrap_or_else(|| quest.dealer.draw(None)), false),
                Order::Skip => (quest.dealer.draw(Some(hidden)), true),
                Order::Name(concept) => break Some(concept),
                Order::GiveUp => break None,
                other => {
                    talk.show(if let Order::Hint = other {
                        quest.possible(&learner)
                    } else {
                        talk.words("dragons-help", &[])
                    })?;
                    continue;
                }
            };
        let is_kind = world.covers(hidden, dragon);
        if is_shown {
            learner.be_shown(dragon)
        } else {
            learner.meet(dragon, is_kind)
        }
        met += 1;
        talk.show(format_args!("{met}. {}", quest.meeting(dragon, is_kind)))?;
    };
    let is_won = named.is_some_and(|named| world.kind(named).eq(world.kind(hidden)));
    talk.report(&json!({ "concept": world.names(hidden), "won": is_won, "dragons": met }))?;
    let id = if is_won { "dragons-won" } else { "dragons-lost" };
    talk.tell(id, &[("concept", &quest.name(hidden)), ("dragons", &met)]).map(|()| is_won)
}
