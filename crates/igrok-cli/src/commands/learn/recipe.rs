//! The settings that a run was started with, which must stay the same for it to go on.

use igrok::{Phrase, phrase};

/// Names the settings in which two recipes differ. Each word of a recipe is a setting.
pub(super) fn difference(kept: &str, wanted: &str) -> Phrase {
    let only_in = |recipe: &str, other: &str| {
        let is_own = |word: &&str| other.split_whitespace().all(|known| known != *word);
        let words = recipe.split_whitespace().filter(is_own).collect::<Vec<_>>().join(" ");
        // Stored recipes spell an optional setting as Rust does.
        let words = words.replace("=None", "=-").replace("=Some(", "=").replace(['(', ')'], "");
        if words.is_empty() { "-".to_owned() } else { words }
    };
    phrase!("recipe-difference", kept = only_in(kept, wanted), wanted = only_in(wanted, kept))
}
