//! The program that version 0.1.0 had for `last-wins`, `even-wins` and `knight-race`. `igrok` plays them too.

fn main() -> std::process::ExitCode {
    igrok_cli::run(igrok_cli::Catalogue::standard())
}
