//! Fits the evaluation of Siege's `search`, and prints the file `src/siege/judge/siege.judge`.

const GAMES: u64 = 16_000;
const SEED: u64 = 1;

fn main() {
    println!(
        "# igrok-judge 1 siege: a row of weights for each feature, then the output's. {GAMES} games, seed {SEED}."
    );
    println!("# cargo run --release -p igrok-games --example siege_judge");
    print!("{}", igrok_games::siege::fit_judge(GAMES, SEED));
}
