//! A whole game from a seed and a list of orders, for a caller that keeps the list.

use igrok::Rng;
use igrok_reason::dragons::{Concept, Learner};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{Table, built_in, world};
use crate::console::Console;
use crate::failure::{At, Result};

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Order {
    /// Meet a dragon at random.
    Meet,
    /// Skip ahead to a kind one.
    Skip,
    /// Meet the dragon that the program would choose.
    Best,
    Ask(String),
    Name(String),
    Resign,
}

pub(crate) fn follow(console: Console, seed: u64, orders: &[Order]) -> Result<Value> {
    const LIKELIEST: usize = 5;
    let world = &world(built_in(console.language), "")?;
    let mut table =
        Table { world: world.clone(), fixed: None, rng: Rng::new(seed), messages: console.messages(None) };
    let (hidden, mut learner, mut met, mut is_won) = (table.hide(), Learner::new(world), Vec::new(), None);
    for (order, number) in orders.iter().zip(1..) {
        let place = format!("order {number}");
        let dragon = match order {
            Order::Meet => table.draw(None),
            Order::Skip => table.draw(Some(hidden)),
            Order::Best => learner.best_dragon().unwrap_or_else(|| table.draw(None)),
            Order::Ask(names) => Some(world.parse(names).at(&place)?)
                .filter(|dragon| world.dragons().contains(dragon))
                .ok_or_else(|| table.messages.say("dragons-leaves", &[]))
                .at(&place)?,
            Order::Name(names) => {
                is_won = Some(world.kind(world.parse(names).at(&place)?).eq(world.kind(hidden)));
                break;
            }
            Order::Resign => {
                is_won = Some(false);
                break;
            }
        };
        let is_kind = world.covers(hidden, dragon);
        if let Order::Skip = order {
            learner.be_shown(dragon)
        } else {
            learner.meet(dragon, is_kind)
        }
        met.push(
            json!({ "dragon": world.names(dragon), "kind": is_kind, "possible": learner.possible().len() }),
        );
    }
    let possible = learner.possible();
    let likely =
        |&(concept, chance): &(Concept, f64)| json!({ "concept": world.names(concept), "chance": chance });
    Ok(json!({
        "seed": seed,
        "hierarchies": world.hierarchies(),
        "dragons": met,
        "possible": possible.len(),
        "likeliest": possible.iter().take(LIKELIEST).map(likely).collect::<Vec<_>>(),
        "won": is_won,
        "concept": is_won.map(|_| world.names(hidden)),
    }))
}
