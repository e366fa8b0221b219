//! The dragons: a whole game from a seed and a list of orders, for a caller that keeps the list.

use igrok::explain::{Language, Messages};
use igrok::{Rng, phrase};
use igrok_reason::Knowledge;
use igrok_reason::dragons::{Concept, Learner, World};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::failure::{At, Result};

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Order {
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

pub fn follow(messages: &Messages, seed: u64, orders: &[Order]) -> Result<Value> {
    const LIKELIEST: usize = 5;
    let world = &world(built_in(messages.language()), "")?;
    let mut dealer = Dealer { world: world.clone(), fixed: None, rng: Rng::new(seed) };
    let (hidden, mut learner, mut met, mut is_won) = (dealer.hide(), Learner::new(world), Vec::new(), None);
    for (order, number) in orders.iter().zip(1..) {
        let place = phrase!("order", number);
        let dragon = match order {
            Order::Meet => dealer.draw(None),
            Order::Skip => dealer.draw(Some(hidden)),
            Order::Best => learner.best_dragon().unwrap_or_else(|| dealer.draw(None)),
            Order::Ask(names) => Some(world.parse(names).at(&place)?)
                .filter(|dragon| world.dragons().contains(dragon))
                .ok_or_else(|| messages.say("dragons-leaves", &[]))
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

/// A world, and the dice that make its games.
pub struct Dealer {
    pub world: World,
    pub fixed: Option<Concept>,
    pub rng: Rng,
}

impl Dealer {
    pub fn hide(&mut self) -> Concept {
        self.fixed.unwrap_or(self.world.hide(self.rng.bits() as f64 / 2f64.powi(64)))
    }

    /// A random dragon: any, or one under a concept.
    pub fn draw(&mut self, under: Option<Concept>) -> Concept {
        let dragons: Vec<_> =
            under.map_or_else(|| self.world.dragons().to_vec(), |own| self.world.kind(own).collect());
        dragons[self.rng.below(dragons.len())]
    }
}

pub fn built_in(language: Language) -> &'static str {
    match language {
        Language::Russian => include_str!("ru.rules"),
        Language::Kazakh => include_str!("kk.rules"),
        _ => World::CLASSIC,
    }
}

pub fn world(rules: &str, place: &str) -> Result<World> {
    Knowledge::parse(rules).and_then(|mut knowledge| World::new(&mut knowledge)).at(place)
}
