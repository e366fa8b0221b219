//! The built-in networks. A browser fetches each one when its game needs it; every other program holds them all.

use igrok::Guide;
use igrok::net::Net;

use crate::Kit;

/// The network in a file, which is named from the folder `src`.
#[allow(unused_macros, reason = "every game can be left out")]
macro_rules! built_in_net {
    ($game:ty, $name:literal) => {{
        static NET: std::sync::LazyLock<igrok::net::Net> = std::sync::LazyLock::new(|| {
            #[cfg(all(feature = "fetched-networks", target_family = "wasm"))]
            let bytes = &$crate::networks::FETCH.get().expect("a host that asks for this sets it")($name);
            #[cfg(not(all(feature = "fetched-networks", target_family = "wasm")))]
            let bytes = include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/src/", $name));
            $crate::networks::parse::<$game>(bytes)
        });
        NET.clone()
    }};
}
#[allow(unused_imports, reason = "every game can be left out")]
pub(crate) use built_in_net;

/// Gives the bytes of a network's file.
#[cfg(all(feature = "fetched-networks", target_family = "wasm"))]
pub static FETCH: std::sync::OnceLock<fn(&str) -> Vec<u8>> = std::sync::OnceLock::new();

pub(crate) fn parse<G: Kit>(bytes: &[u8]) -> Net {
    Net::parse(G::NAME, G::Guide::INPUTS, bytes).expect("the built-in networks are tested")
}
