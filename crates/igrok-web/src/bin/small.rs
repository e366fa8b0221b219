//! A small core, which starts a first game.

#![no_main]

igrok_web::core_for!("tictactoe", "morris", "nim", "bachet", "last-wins", "even-wins", "knight-race");
