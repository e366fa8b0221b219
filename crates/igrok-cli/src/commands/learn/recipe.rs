//! The settings that a run was started with, which must stay the same for it to go on.

use igrok::{Phrase, phrase};

/// Names the settings in which two recipes differ. Each word of a recipe is a setting.
pub(super) fn difference(kept: &str, wanted: &str) -> Phrase {
    let words = |recipe: &str| recipe.replace(", ", ",").split_whitespace().map(str::to_owned).collect();
    differing([kept, wanted].map(words))
}

/// The same, for recipes whose first line is a game and its flags, and whose others are names and values in turn.
pub(super) fn flag_difference(kept: &str, wanted: &str) -> Phrase {
    let settings = |recipe: &str| {
        let (command, rest) = recipe.split_once('\n').unwrap_or((recipe, ""));
        let (command, rest) = (format!("game {command}"), rest.split_whitespace().collect::<Vec<_>>());
        let flags = command.split(" --").map(|flag| flag.replacen(' ', "=", 1));
        flags.chain(rest.chunks(2).map(|pair| pair.join("="))).collect()
    };
    differing([kept, wanted].map(settings))
}

fn differing([kept, wanted]: [Vec<String>; 2]) -> Phrase {
    let only_in = |recipe: &[String], other: &[String]| {
        let own: Vec<_> = recipe.iter().filter(|setting| !other.contains(setting)).cloned().collect();
        // Stored recipes spell an optional setting as Rust does.
        let words = own.join(" ").replace("=None", "=-").replace("=Some(", "=").replace(['(', ')'], "");
        if words.is_empty() { "-".to_owned() } else { words }
    };
    phrase!("recipe-difference", kept = only_in(&kept, &wanted), wanted = only_in(&wanted, &kept))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_with_a_space_does_not_shift_the_settings_after_it() {
        let kept = "chess --from search:model=my best.net --games 5 --seed 0\nmatch-movetime None\n";
        let wanted = "chess --from search --games 5 --seed 0\nmatch-movetime Some(20)\n";
        let expected = phrase!(
            "recipe-difference",
            kept = "from=search:model=my best.net match-movetime=-",
            wanted = "from=search match-movetime=20"
        );
        assert_eq!(flag_difference(kept, wanted), expected);
    }
}
