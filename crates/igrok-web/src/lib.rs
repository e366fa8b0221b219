//! The application as WebAssembly, for `core/core.js` to drive.
//!
//! Each file of `bin` is a *core*: a module whose one export answers a call. `all` has everything, and is too large to
//! make a phone wait for. The others have a game or a few, and only the routes for playing.

#![allow(missing_docs, reason = "only this crate's own cores use it")]

mod host;
pub mod script;

use std::sync::{Once, OnceLock};

use igrok::explain::Language;
use igrok::player::Signals;
pub use igrok_app::Catalogue;
use igrok_app::api::{self, Call, Refusal};
use igrok_app::failure::Result;
use igrok_app::host::Host;
pub use igrok_games::{Kit, Visitor, each_game};
use serde::Deserialize;
use serde_json::{Value, json};

use self::host::Browser;
use self::script::Question;

#[derive(Deserialize)]
struct Head {
    route: String,
    language: String,
    seed: u64,
}

pub fn answer_any() {
    static CATALOGUE: OnceLock<Catalogue> = OnceLock::new();
    answer(
        CATALOGUE.get_or_init(Catalogue::standard),
        &|seed| Box::new(Browser::<true> { seed }),
        api::dispatch,
    );
}

/// For any other route or game, it asks for the core that has all.
pub fn answer_playing(games: fn() -> Catalogue) {
    static CATALOGUE: OnceLock<Catalogue> = OnceLock::new();
    let catalogue = CATALOGUE.get_or_init(|| games().partial(|| script::need_all()));
    answer(catalogue, &|seed| Box::new(Browser::<false> { seed }), |route, call| match route {
        "own-games" => Ok(call
            .catalogue
            .entries()
            .iter()
            .flat_map(|game| [&[game.name], game.aliases].concat())
            .collect()),
        _ => api::dispatch_playing(route, call).unwrap_or_else(|| script::need_all()),
    });
}

fn answer(
    catalogue: &Catalogue,
    host: &dyn Fn(u64) -> Box<dyn Host>,
    dispatch: fn(&str, &Call<'_>) -> Result<Value>,
) {
    static START: Once = Once::new();
    START.call_once(|| {
        std::panic::set_hook(Box::new(|panic| script::panicked(&panic.to_string())));
        #[cfg(target_family = "wasm")]
        igrok_games::networks::FETCH
            .get_or_init(|| |name| script::ask(Question::Network, name).unwrap_or_default());
    });
    let [head, body] = [Question::Head, Question::Body].map(|part| script::ask(part, "").unwrap_or_default());
    let Head { route, language, seed } = serde_json::from_slice(&head).expect("the script writes the head");
    let language = Language::from_locale(&language).unwrap_or_default();
    // Nothing can signal to a busy worker. A call is cancelled by ending its worker.
    let (host, signals) = (&*host(seed), &Signals::default());
    let call = Call {
        catalogue,
        host,
        body: &body,
        language,
        signals,
        progress: &|so_far| script::progress(&so_far),
    };
    let answer = if body.len() > api::largest_body(&route) {
        Err(api::body_too_large(&route).into())
    } else {
        dispatch(&route, &call)
    };
    script::answer(&answer.unwrap_or_else(|failure| json!(Refusal::new(&failure, language))));
}

/// Makes a core of the games with these names. The others are left out when it is linked.
#[macro_export]
macro_rules! core_for {
    ($($name:literal),*) => {
        struct Adding($crate::Catalogue);

        impl $crate::Visitor for Adding {
            fn visit<G: $crate::Kit>(&mut self) {
                if const { $(G::NAME.eq_ignore_ascii_case($name))||* } {
                    self.0 = std::mem::take(&mut self.0).with::<G>();
                }
            }
        }

        #[unsafe(no_mangle)]
        extern "C" fn answer() {
            $crate::answer_playing(|| {
                let mut adding = Adding($crate::Catalogue::default());
                $crate::each_game(&mut adding);
                adding.0
            });
        }
    };
}
