//! Errors in the reader's language.

use igrok::explain::Language::{Kazakh, Russian};
use igrok::{History, Notation, ParseError};
use igrok_games::chess::Chess;
use igrok_games::connect4::Connect4;
use igrok_games::domino::Domino;
use igrok_games::gomoku::Gomoku;
use igrok_games::record::Reader;
use igrok_games::siege::Siege;
use igrok_games::small::{Bachet, Morris, Nim, TicTacToe};
use igrok_games::togyz::Togyz;
use igrok_games::{Kit, Spec};

use crate::{game, position, rules};

/// Checks the wording, and that Latin words stand only in backticks, where they quote what was typed.
#[track_caller]
fn says(error: &ParseError, russian: &str, kazakh: &str) {
    for (language, expected) in [(Russian, russian), (Kazakh, kazakh)] {
        let text = error.phrase().say(language);
        assert_eq!(text, expected);
        let is_word = |pair: &[u8]| pair.iter().all(u8::is_ascii_lowercase);
        assert!(!text.split('`').step_by(2).any(|bare| bare.as_bytes().windows(2).any(is_word)), "{text}");
    }
}

#[track_caller]
fn unreadable<G: Kit>(position: &str) -> ParseError {
    rules::<G>("").parse_position(position).err().unwrap()
}

#[track_caller]
fn refused<G: Kit>(position: &str, moves: &str, last: &str) -> ParseError {
    game(rules::<G>(""), position, moves).play_text(last).unwrap_err()
}

fn fault<G: Notation>(rules: G, record: &str) -> ParseError {
    Reader::new(record.as_bytes()).unwrap().next().unwrap().replay(rules).1.unwrap()
}

#[test]
fn each_game_refuses_a_move_in_each_language() {
    says(
        &refused::<Chess>("", "e4 f5 Qh5+", "Nf6"),
        "ни один конь не может так пойти на f6 (король под шахом)",
        "ешбір ат f6 шаршысына бұлай жүре алмайды (патшаға шах берілген)",
    );
    says(
        &refused::<Togyz>("", "", "75"),
        "последний кумалак из лунки 7 попадает в лунку 6, а не 5",
        "7-отаудың соңғы құмалағы 5-отауға емес, 6-отауға түседі",
    );
    says(&refused::<Gomoku>("", "h8", "h8"), "там уже стоит камень", "онда тас тұр");
    says(&refused::<Connect4>("444444", "", "4"), "столбец 4 заполнен", "4-баған толып тұр");
    says(
        &refused::<Domino>("00,04,11,12,26,36,56/?/?/? 0", "", "pass"),
        "игрок 0 заходит и не может пасовать",
        "0-ойыншы бастайды, сондықтан жүрісін өткізе алмайды",
    );
    says(
        &refused::<Siege>("", "", "stay"),
        "сначала кибертанк должен войти с южного края",
        "алдымен кибертанк оңтүстік шеттен кіруі керек",
    );
}

#[test]
fn the_small_games_refuse_a_position_in_each_language() {
    says(
        &unreadable::<TicTacToe>("xxx/xxx/... o"),
        "у каждой стороны не больше 5 фишек",
        "әр жақта ең көбі 5 тас болады",
    );
    says(
        &unreadable::<Morris>("xx./xx./... o"),
        "у каждой стороны не больше 3 фишек",
        "әр жақта ең көбі 3 тас болады",
    );
    says(
        &unreadable::<Nim>("1-200"),
        "`200` не подходит: в кучке может быть от 0 до 99 спичек",
        "`200` жарамайды: үймеде 0–99 шырпы болады",
    );
    says(
        &unreadable::<Bachet>("7 2"),
        "позиция — это оставшиеся спички, затем пробел и чей ход: 0 или 1",
        "позиция қалған шырпы санымен, бос орыннан кейін кімнің жүретінімен (0 не 1) жазылады",
    );
}

#[test]
fn places_are_translated_with_their_causes() {
    says(
        &fault(Chess::default(), "1. e4 e5\n2. Ke3"),
        "строка 2, полуход 3, ход `Ke3`: король не может так пойти на e3",
        "2-жол, 3-жартылай жүріс, `Ke3` жүрісі: патша e3 шаршысына бұлай жүре алмайды",
    );
    says(
        &fault(Chess::default(), "1. e4 {never closed"),
        "строка 1: скобка `{` комментария не закрыта",
        "1-жол: түсініктеменің `{` жақшасы жабылмаған",
    );
    says(
        &fault(Chess::default(), "1. e4 e5\n2. Nf3\0"),
        "строка 2: это не текстовый файл, поэтому дальше этой строки файл не читается",
        "2-жол: бұл мәтіндік файл емес, сондықтан осы жолдан кейінгісі оқылмайды",
    );
    says(
        &fault(Gomoku::default(), "(;GM[4]SZ[15];B[z])"),
        "строка 1: B[z]: ход — это две буквы: столбец и ряд",
        "1-жол: B[z]: жүріс екі әріппен жазылады: баған және қатар",
    );
}

#[test]
fn counts_take_their_plural_forms() {
    for (board, english, russian) in [
        ("8", "has 1 rank,", "1 горизонталь,"),
        ("8/8", "has 2 ranks,", "2 горизонтали,"),
        ("8/8/8/8/8", "has 5 ranks,", "5 горизонталей,"),
        ("1/8/8/8/8/8/8/8", "has 1 square,", "1 поле,"),
    ] {
        let error = unreadable::<Chess>(board);
        assert!(error.to_string().contains(english), "{error}");
        assert!(error.phrase().say(Russian).contains(russian), "{error}");
    }
    assert_eq!(unreadable::<Togyz>("9/9 0 0 - - w").to_string(), "White's row has 1 pit, not 9");
}

#[test]
fn a_comma_in_a_value_names_its_setting_and_says_what_to_write() {
    for (text, start, advice) in [
        ("nim:heaps=3,4,5", "`4` after `heaps=3` ", "a list as 3-4-5"),
        ("search:time=0,5", "`5` after `time=0` ", "a fraction as 0.5"),
        ("search:model=a,b.net", "`b.net` after `model=a` ", "in double quotes"),
    ] {
        let error = text.parse::<Spec>().unwrap_err().to_string();
        assert!(error.starts_with(start) && error.contains(advice), "{error}");
    }
}

#[test]
fn heaps_are_parted_by_dashes_commas_or_spaces() {
    for heaps in ["3-4-5", "3 4  5", "\"3,4,5\"", "\"3, 4, 5\"", "3 - 4 - 5"] {
        assert_eq!(position(&History::new(rules::<Nim>(&format!("heaps={heaps}")))), "3-4-5 0");
    }
    assert!(Nim::from_spec(&mut "nim:heaps=3--5".parse().unwrap()).is_err());
}
