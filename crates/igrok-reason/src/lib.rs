//! Knowledge as text that a writer can read, and reasoning that can show its proof.
//!
//! [`Knowledge`] is a parsed rule file with its stored facts. It reasons forwards and backwards, and solves the
//! file's [`puzzle`]s and [`plan`]s. It knows no file or terminal: where it needs an answer, it returns the question.
//!
//! ```
//! use igrok_reason::Knowledge;
//!
//! let mut guard = Knowledge::parse(
//!     r#"
//! ask armed "Is the stranger armed?"
//! if armed and not friend then action = attack cf 0.9
//! "#,
//! )?;
//! assert_eq!(guard.next_question("action")?.unwrap().text, "Is the stranger armed?");
//! guard.set("armed = yes")?;
//! assert_eq!(guard.query("action")?[0].to_string(), "action = attack");
//!
//! guard.set("friend")?;
//! assert!(guard.query("action")?.is_empty());
//! # Ok::<(), igrok_reason::Error>(())
//! ```
//!
//! Beside it are five small programs to teach and to play with: [`guess`], [`classify`], [`dragons`], [`beetle`]
//! and [`odds`].

pub mod beetle;
pub mod classify;
pub mod dragons;
mod error;
mod finite;
pub mod guess;
mod infer;
mod knowledge;
mod language;
mod memory;
pub mod odds;
pub mod plan;
pub mod puzzle;
mod slots;
mod value;

pub use error::Error;
pub use infer::{Basis, Obstacle, Proof, ProofStep, Question, Reply};
pub use knowledge::{Audit, Expectation, Knowledge, Link, Net, Survey, Verdict};
pub use value::{Fact, Value};

/// The example rule files, by name.
pub const EXAMPLES: &[(&str, &str)] = &[
    ("hiring", include_str!("../examples/hiring.rules")),
    ("exchange", include_str!("../examples/exchange.rules")),
    ("character", include_str!("../examples/character.rules")),
    ("probability", include_str!("../examples/probability.rules")),
    ("birds", include_str!("../examples/birds.rules")),
    ("adventure", include_str!("../examples/adventure.rules")),
    ("zebra", include_str!("../examples/zebra.rules")),
    ("train", include_str!("../examples/train.rules")),
    ("carroll", include_str!("../examples/carroll.rules")),
    ("river", include_str!("../examples/river.rules")),
    ("quest", include_str!("../examples/quest.rules")),
];

/// The same in Russian, by the same names.
pub const RUSSIAN_EXAMPLES: &[(&str, &str)] = &[
    ("hiring", include_str!("../examples/ru/hiring.rules")),
    ("exchange", include_str!("../examples/ru/exchange.rules")),
    ("character", include_str!("../examples/ru/character.rules")),
    ("probability", include_str!("../examples/ru/probability.rules")),
    ("birds", include_str!("../examples/ru/birds.rules")),
    ("adventure", include_str!("../examples/ru/adventure.rules")),
    ("zebra", include_str!("../examples/ru/zebra.rules")),
    ("train", include_str!("../examples/ru/train.rules")),
    ("carroll", include_str!("../examples/ru/carroll.rules")),
    ("river", include_str!("../examples/ru/river.rules")),
    ("quest", include_str!("../examples/ru/quest.rules")),
];

/// Maps whose order is the same in every run.
type Map<K, V> = std::collections::HashMap<K, V, foldhash::fast::FixedState>;
type Set<K> = std::collections::HashSet<K, foldhash::fast::FixedState>;

fn error_messages(language: igrok::explain::Language) -> &'static str {
    igrok::messages_in!("errors", language)
}
