//! Finds the Connect Four example that comes with the `minimax` crate, so that the rival plays with its
//! author's own rules and evaluation.

use std::error::Error;
use std::path::Path;
use std::process::Command;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments = ["metadata", "--format-version=1", "--filter-platform", &std::env::var("TARGET")?];
    let output = Command::new(std::env::var("CARGO")?).args(arguments).output()?;
    let metadata: serde_json::Value = serde_json::from_slice(&output.stdout)?;
    let rival =
        metadata["packages"].as_array().into_iter().flatten().find(|package| package["name"] == "minimax");
    let manifest =
        rival.and_then(|package| package["manifest_path"].as_str()).ok_or("there is no minimax crate")?;
    let example = Path::new(manifest).with_file_name("examples").join("connect4.rs");
    let module = format!("#[allow(warnings, clippy::all)]\n#[path = {example:?}]\nmod example;\n");
    std::fs::write(Path::new(&std::env::var("OUT_DIR")?).join("example.rs"), module)?;
    println!("cargo::rerun-if-changed=Cargo.lock");
    Ok(())
}
