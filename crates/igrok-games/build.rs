//! Sets `cfg(syzygy)` where that feature is on and its library builds, as Cargo.toml has it.

fn main() {
    let is =
        |name: &str, values: &[&str]| std::env::var(name).is_ok_and(|value| values.contains(&value.as_str()));
    let builds = is("CARGO_CFG_TARGET_ARCH", &["x86_64", "x86"])
        || is("CARGO_CFG_TARGET_VENDOR", &["apple"])
        || is("CARGO_CFG_TARGET_OS", &["windows"]);
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rustc-check-cfg=cfg(syzygy)");
    if builds && is("CARGO_FEATURE_SYZYGY", &["1"]) {
        println!("cargo::rustc-cfg=syzygy");
    }
}
