//! The `igrok` command.

fn main() -> std::process::ExitCode {
    igrok_cli::run(igrok_cli::Catalogue::standard())
}
