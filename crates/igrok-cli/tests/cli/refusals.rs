//! Errors and warnings in the user's language.

use crate::{Folder, assert_says};

#[track_caller]
fn assert_refuses(folder: &Folder, line: &str, russian: &[&str], kazakh: &[&str]) {
    for (language, label, parts) in [("ru", "ошибка: ", russian), ("kk", "қате: ", kazakh)] {
        let run = folder.run(&format!("{line} --lang {language}"));
        assert_eq!(run.code, 1, "{line}: {}", run.err);
        assert_says(&run.err, &[&[label], parts].concat());
    }
}

#[test]
fn a_refusal_has_its_label_its_place_and_its_cause_translated() {
    let folder = &Folder::new();
    folder.write("notes.txt", "milk and bread\n");
    assert_refuses(folder, "moves go", &["игра `go`: такой игры нет"], &["`go` ойыны: мұндай ойын жоқ"]);
    assert_refuses(folder, "moves chess --moves 'e4 e4'", &["--moves: ход 2, `e4`"], &["2-жүріс, `e4`"]);
    assert_refuses(folder, "history delete 7", &["партия 7: такой партии"], &["7-партия: қоймада"]);
    assert_refuses(
        folder,
        "solve bachet --batch notes.txt",
        &["notes.txt, строка 1: ", "не удалось прочитать 1 позицию"],
        &["notes.txt, 1-жол: ", "1 позиция оқылмады"],
    );
    assert_refuses(
        folder,
        "beetle design --tries 1 --out notes.txt",
        &["--out notes.txt: в файле не лабиринт"],
        &["--out notes.txt: файлда лабиринт емес"],
    );
    assert_refuses(
        folder,
        "analyse chess --player uci:cmd=./missing",
        &["игрок `uci:cmd=./missing`: программа `./missing` не запустилась"],
        &["ойыншысы: `./missing` бағдарламасы іске қосылмады"],
    );
}

#[test]
fn a_warning_and_an_error_in_json_are_translated() {
    let folder = Folder::new();
    folder.write("mate.pgn", "1. f3 e5 2. g4 Qh4# 1-0\n");
    assert_says(
        &folder.run("replay mate.pgn --game chess --lang ru").err,
        &["предупреждение: mate.pgn, партия 1: в записи стоит 1-0, а по правилам выходит 0-1"],
    );
    folder.write("other.pgn", "[Variant \"shogi\"]\n\n*\n");
    assert_eq!(
        folder.run("replay other.pgn --json --lang kk").objects()[0]["error"],
        "1-жол: igrok `shogi` нұсқасын ойнамайды"
    );
}

#[test]
fn a_count_agrees_with_its_noun() {
    for (games, language, start) in [
        (1, "en", "\n1 game: "),
        (2, "en", "\n2 games: "),
        (1, "ru", "\n1 партия: "),
        (2, "ru", "\n2 партии: "),
        (5, "ru", "\n5 партий: "),
    ] {
        let line = format!("match bachet random random --games {games} --lang {language}");
        assert_says(&Folder::new().run(&line).out, &[start]);
    }
}
