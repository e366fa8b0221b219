//! A small core, which starts a first game.

#![no_main]

igrok_web::core_for!("draughts");
