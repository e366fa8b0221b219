//! Kalah in a macroquad window. The opponent thinks for 4 ms of each frame, on the same thread.
//!
//! Click a house of the lower row. With a number as its argument, it plays itself for so many frames and prints their
//! times.

#[path = "../../kalah/rules.rs"]
mod rules;

use igrok::player::{Level, Opponent};
use igrok::{History, Seat};
use macroquad::miniquad::date::now;
use macroquad::prelude::*;
use rules::{Board, Kalah, STORE};

/// In seconds.
const SLICE: f64 = 0.004;
const RADIUS: f32 = 42.0;

#[macroquad::main("Kalah")]
async fn main() {
    let frames = std::env::args().nth(1).and_then(|text| text.parse::<usize>().ok());
    let person = frames.is_none().then_some(Seat(0));
    let mut game = History::new(Kalah);
    // A browser has nothing else to seed it from.
    let mut opponent = Opponent::new(&Kalah, Level::new(10.0)).with_seed((now() * 1e3) as u64);
    let mut times = Vec::new();
    while frames != Some(times.len()) {
        let began = now();
        if is_key_pressed(KeyCode::N) || person.is_none() && game.ending().is_some() {
            opponent.cancel();
            game = History::new(Kalah);
        }
        if game.turn().seat().is_some_and(|seat| Some(seat) != person) && !opponent.is_thinking() {
            opponent.start(&game);
        }
        if let Some(choice) = opponent.poll(|| now() - began > SLICE).expect("it was started on its turn") {
            game.play(choice.mv).expect("the opponent's moves are legal");
        }
        let thought = now() - began;

        if let Some(house) =
            clicked_house().filter(|house| game.turn().seat() == person && game.moves().contains(house))
        {
            game.play(house).expect("it is among the legal moves");
        }
        draw(
            game.state(),
            &game.ending().map_or(String::new(), |ending| format!("{}. N starts again.", ending.outcome)),
        );
        next_frame().await;
        times.extend(frames.map(|_| (thought, now() - began)));
    }
    report("Thinking", times.iter().map(|time| time.0).collect());
    report("A whole frame", times.iter().map(|time| time.1).collect());
}

/// The middle of a seat's house or store.
fn centre(seat: usize, place: usize) -> Vec2 {
    let x = 150.0 + 100.0 * place as f32;
    let y = if place == STORE { 300.0 } else { 370.0 };
    if seat == 0 { vec2(x, y) } else { vec2(800.0 - x, 600.0 - y) }
}

fn clicked_house() -> Option<usize> {
    let is_under = |&house: &usize| centre(0, house).distance(mouse_position().into()) < RADIUS;
    (0..STORE).find(is_under).filter(|_| is_mouse_button_pressed(MouseButton::Left))
}

fn draw(board: &Board, status: &str) {
    clear_background(BEIGE);
    for (seat, row) in board.rows.iter().enumerate() {
        for (place, seeds) in row.iter().enumerate() {
            let Vec2 { x, y } = centre(seat, place);
            draw_circle(x, y, RADIUS, if seat == board.mover { DARKBROWN } else { BROWN });
            draw_text(format!("{seeds:2}"), x - 20.0, y + 10.0, 40.0, WHITE);
        }
    }
    draw_text(status, 150.0, 500.0, 40.0, BLACK);
    // This would stutter if a frame were late.
    let angle = get_time() as f32 * 3.0;
    draw_circle(400.0 + 40.0 * angle.cos(), 90.0 + 40.0 * angle.sin(), 8.0, DARKBROWN);
}

fn report(what: &str, mut seconds: Vec<f64>) {
    seconds.sort_by(f64::total_cmp);
    let at = |percent: usize| 1e3 * seconds.get(seconds.len() * percent / 100).unwrap_or(&0.0);
    println!("{what}: {:.1} ms at the median, {:.1} at the 99th percentile", at(50), at(99));
}
