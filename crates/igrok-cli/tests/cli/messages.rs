use crate::{Folder, assert_says};

#[test]
fn the_language_flag_changes_the_words() {
    let analyse = |language| {
        Folder::new().run(&format!("analyse chess --moves 'f3 e5 g4' --depth 2 --lang {language}")).out
    };
    assert_says(&analyse("ru"), &["Лучший ход: Qh4#", "Qh4# ставит мат."]);
    assert_says(&analyse("kk"), &["Ең жақсы жүріс: Qh4#"]);
}
