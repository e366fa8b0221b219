//! Uses all of the released API, as an outside program could. It is only ever checked, never run.
//!
//! `../freeze.py` writes the modules. An error in one is a break to mend in the library, not here.

// Nothing here is called, and a later release may deprecate what it keeps.
#![allow(warnings)]

mod igrok;
mod igrok_cli;
mod igrok_games;
mod igrok_reason;

/// Stands for exactly the type `T`. A plain reference would let a coercion hide a change.
struct Is<T: ?Sized>(std::marker::PhantomData<*mut T>);

fn is<T: ?Sized>(_: &T) -> Is<T> {
    Is(std::marker::PhantomData)
}
