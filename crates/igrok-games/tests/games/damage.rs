//! Damaged input, for the fuzz tests. `IGROK_FUZZ` multiplies their cases.

use igrok::Rng;

pub(crate) fn cases(usual: u64) -> impl Iterator<Item = Rng> {
    let factor = std::env::var("IGROK_FUZZ").map_or(1, |factor| factor.parse().unwrap());
    (0..usual * factor).map(Rng::new)
}

/// Some bytes after a few random edits of the kinds that parsers trip on.
pub(crate) fn damaged(sound: &[u8], rng: &mut Rng) -> Vec<u8> {
    const PIECES: [&str; 22] = [
        "0",
        "-1",
        "255",
        "65536",
        "4294967296",
        "99999999999999999999",
        "1e308",
        "nan",
        "я",
        "\u{feff}",
        " ",
        "\n",
        "/",
        ",",
        "?",
        "(",
        ")",
        "[",
        "\"",
        "=",
        ":",
        "-",
    ];
    let mut bytes = sound.to_vec();
    for _ in 0..=rng.below(3) {
        let from = rng.below(bytes.len() + 1);
        let to = (from + rng.below(8)).min(bytes.len());
        let other = rng.below(sound.len());
        let piece = match rng.below(6) {
            0 => Vec::new(),
            1 => bytes[from..to].repeat(2),
            2 => sound[other..(other + to - from).min(sound.len())].to_vec(),
            3 => bytes[from..to]
                .iter()
                .take(1)
                .map(|byte| byte ^ 1 << rng.below(4))
                .chain(bytes[from..to].iter().skip(1).copied())
                .collect(),
            4 if rng.chance(0.2) => return bytes[..from].to_vec(),
            _ => rng.pick(&PIECES).unwrap().into(),
        };
        bytes.splice(from..to, piece);
    }
    bytes
}

pub(crate) fn damaged_text(sound: &str, rng: &mut Rng) -> String {
    String::from_utf8_lossy(&damaged(sound.as_bytes(), rng)).into_owned()
}
