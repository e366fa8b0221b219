//! Lists the files of `web/`, so that the program holds the pages and `cargo install` needs no other tool.

use std::io::Result;
use std::path::{Path, PathBuf};

fn main() -> Result<()> {
    let folder = |name| PathBuf::from(std::env::var_os(name).unwrap_or_default());
    let mut entries = Vec::new();
    list(&folder("CARGO_MANIFEST_DIR").join("web"), "", &mut entries)?;
    entries.sort();
    println!("cargo::rerun-if-changed=web");
    std::fs::write(folder("OUT_DIR").join("pages.rs"), format!("&[{}]", entries.join(",\n")))
}

fn list(folder: &Path, address: &str, entries: &mut Vec<String>) -> Result<()> {
    for entry in folder.read_dir()? {
        let entry = entry?;
        let (path, address) = (entry.path(), format!("{address}/{}", entry.file_name().display()));
        if path.is_dir() {
            list(&path, &address, entries)?;
        } else if ["html", "css", "js", "svg", "ftl"]
            .iter()
            .any(|kind| path.extension() == Some(kind.as_ref()))
        {
            entries.push(format!("({address:?}, include_str!({path:?}))"));
        }
    }
    Ok(())
}
