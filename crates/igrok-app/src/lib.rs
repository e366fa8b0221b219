//! All that a user of igrok can ask for, with no input or output of its own.
//!
//! The command, the web server and any other *host* turn their medium into calls of this crate. They lend it a clock,
//! a store and files through the traits in `host` and `store`, so it builds for WebAssembly too.
//!
//! Only [`Catalogue`] is promised to other programs. The hidden modules are for igrok's own hosts, and may change with
//! any release.

#[doc(hidden)]
pub mod api;
#[doc(hidden)]
pub mod backup;
#[doc(hidden)]
pub mod catalogue;
#[doc(hidden)]
pub mod clock;
#[doc(hidden)]
pub mod failure;
#[doc(hidden)]
pub mod host;
#[doc(hidden)]
pub mod lab;
#[doc(hidden)]
pub mod markup;
#[doc(hidden)]
pub mod number;
#[doc(hidden)]
pub mod pages;
#[doc(hidden)]
pub mod picture;
#[doc(hidden)]
pub mod place;
#[doc(hidden)]
pub mod rules;
#[doc(hidden)]
pub mod session;
#[doc(hidden)]
pub mod store;
#[doc(hidden)]
pub mod words;
#[doc(hidden)]
pub mod workbench;

#[doc(inline)]
pub use catalogue::Catalogue;

fn error_messages(language: igrok::explain::Language) -> &'static str {
    igrok::messages_in!("errors", language)
}
