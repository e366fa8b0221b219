use crate::{Folder, assert_says};

#[test]
fn bad_input_names_its_place_and_cause() {
    let folder = Folder::new();
    folder
        .write("empty", "")
        .write("junk", "Dear diary")
        .write("bad.epd", "8/8/8/8/8/8/8/4K3 w - -")
        .write("a.net", "igrok-net 1 togyz")
        .write("odd.bin", [7; 20]);
    for (line, parts) in [
        ("moves go", ["game `go`", "there are: togyz, bestemshe, gomoku, chess"]),
        ("moves chess:size=9", ["game `chess:size=9`", "no setting `size`"]),
        ("moves chess --position '8/8 w'", ["--position", "2 ranks"]),
        ("moves togyz --moves '7 6'", ["--moves: move 2, `6`", "pit 6 is empty"]),
        ("moves chess --moves 'f3 e5 g4 Qh4 a3'", ["move 5, `a3`", "already over"]),
        ("analyse chess --moves 'f3 e5 g4 Qh4'", ["the game is over", "0-1"]),
        ("analyse togyz --player oracle", ["player `oracle`", "it has: classic, search, mcts"]),
        ("analyse chess --player search:depth=x", ["`depth=x`", "from 0 to"]),
        ("analyse chess --player search:slip=NaN", ["`slip=NaN`", "from 0 to 1"]),
        ("analyse chess --player random:depth=1", ["no setting `depth`", "slip"]),
        ("analyse chess --player search:off=luck", ["`off=luck`", "null-move"]),
        ("analyse togyz --player search:eval=tables", ["`eval=tables`", "net, terms, classic"]),
        ("analyse chess --player search:model=junk", ["junk", "not a weights file"]),
        ("analyse chess --player search:book=odd.bin", ["odd.bin", "multiple of 16"]),
        ("analyse chess --player search:syzygy=.", ["player", "no Syzygy tables"]),
        ("replay missing.pgn", ["missing.pgn", "os error"]),
        ("replay empty", ["empty", "no game"]),
        ("replay junk", ["junk", "no game"]),
        ("play chess --as 2", ["--as", "seats 0 to 1"]),
        ("match chess search uci", ["player `uci`", "cmd=PATH"]),
        ("match chess search uci:cmd=./missing", ["`./missing`", "did not start"]),
        ("match chess search 'uci:cmd=SELF,args=games'", ["ended", "handshake"]),
        ("match chess search 'uci:cmd=SELF,option.Mood=1'", ["no option `Mood`", "Hash"]),
        ("match chess search search --openings bad.epd", ["bad.epd, line 1", "Black has no king"]),
        ("learn tune chess junk --out w", ["junk, line 1", "not self-play data"]),
        ("learn selfplay chess --out junk", ["junk, line 1", "not self-play data"]),
        ("learn book chess junk --out junk", ["--out junk", "one of the input files"]),
        ("learn book togyz empty --out b", ["0 readable games", "nothing was written"]),
        ("learn generations nim --out n", ["nim", "no inputs"]),
        ("learn generations togyz --out n --dir .", [".", "other files"]),
        ("learn generations connect4 --from built-in --out n", ["connect4", "no built-in network"]),
        ("learn matchbox bachet --out junk", ["junk", "not a matchbox machine"]),
        ("learn matchbox bachet --mode luck", ["`mode=luck`", "beads, relay"]),
        ("analyse togyz --player search:book=junk", ["junk", "not an opening book"]),
        ("analyse nim --player search:book=built-in", ["built-in", "nim has no such book"]),
        ("match bachet matchbox:file=m random --jobs 2", ["m", "one player at a time"]),
        ("match bachet random random --games 2 --shard 2/2", ["--shard", "gets none"]),
        ("learn book togyz --out junk", ["--out junk", "other than an opening book"]),
        ("learn net togyz empty --out junk", ["--out junk", "other than a network"]),
        ("learn tune togyz empty --out junk", ["--out junk", "other than weights"]),
        ("learn net togyz empty --out nowhere/a", ["--out nowhere/a", "os error"]),
        ("learn generations togyz --out a.net", ["a.net", "another run"]),
        ("match nim random random --out a.net", ["--out a.net", "other than game records"]),
        ("match nim random random --out -", ["--out -", "must be a file"]),
        ("match nim random matchbox:file=m --out ./m", ["m", "nothing else can be written"]),
        ("learn matchbox nim --out m --opponent matchbox:file=m", ["m", "one player at a time"]),
        ("learn matchbox nim --out m --games 0", ["m", "os error"]),
        ("solve nim --batch empty", ["empty", "no position"]),
        ("moves tictactoe --moves 'а1 a1'", ["move 2, `a1`", "those are b1 c1"]),
        ("tree bachet --position 0", ["bachet", "the game is over"]),
        ("tree bachet:pile=200,take=1 --method strategy", ["bachet", "150 plies"]),
        ("moves nim:heaps=1-200", ["heaps", "`200` is not a heap"]),
        ("solve nim --margin-only", ["--margin-only", "not played for points"]),
        ("count connect4 --hash 1", ["too large to count", "1 MB (--hash)"]),
        ("tree chess --depth 9 --nodes 1000", ["too large", "1000 nodes (--nodes)"]),
        ("tree chess --method strategy --nodes 9000", ["chess", "9000 nodes"]),
    ] {
        let run = folder.run(&format!("{line} --json"));
        assert_eq!((run.code, run.out.as_str()), (1, ""), "{line}");
        assert_says(&run.err, &parts);
    }
    assert_eq!(folder.read("junk"), "Dear diary");
}

#[test]
fn a_negative_number_is_refused_by_the_flag_that_it_follows() {
    let folder = Folder::new();
    for (line, parts) in [
        ("learn net togyz games --out n --lambda -0.1", ["'-0.1' for '--lambda", "from 0 to 1"]),
        ("analyse chess --nodes -5", ["'-5' for '--nodes", "invalid"]),
        ("match nim random random --seed -1", ["'-1' for '--seed", "invalid"]),
    ] {
        let run = folder.run(line);
        assert_eq!(run.code, 2, "{line}");
        assert_says(&run.err, &parts);
    }
}

#[test]
fn bad_usage_exits_with_two() {
    for line in [
        "dance",
        "moves",
        "perft chess -1",
        "analyse chess --threads 0",
        "analyse chess --hash 99999999",
        "analyse chess --lang tlh",
        "match chess search search --tc soon",
        "match chess search search --sprt 5,0",
        "learn selfplay chess --out a --shard 0/2",
    ] {
        assert_eq!(Folder::new().run(line).code, 2, "{line}");
    }
}
