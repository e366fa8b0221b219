"""The released commands, flags, routes and JSON fields are all still there. New ones are allowed.

fields.json holds what the released binary gave for each case. To rewrite it, after a release or for a new case:

    python tests/released/test_fields.py RELEASED_BINARY
"""

import http.client
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from collections import defaultdict
from contextlib import closing, contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import pytest

DATA = Path(__file__).with_name("fields.json")
API_PAGE = Path(__file__).parents[2] / "docs" / "api.md"

# The inputs are kept here because the project's own examples may change.
ADVICE = """\
ask dollar "Is the dollar rising?" from rises, falls
ask insured "Are you insured?"
score risk: 2 if dollar = falls; 1 if not insured
if dollar = falls then stocks = fall cf 0.9
if stocks = fall and not insured then advice = sell
if dollar = rises then advice = buy
if mean(risk) >= 0.1 then mood = nervous
expect advice = buy given dollar = rises
"""
FRAMES = """\
frame bird: flies = yes
frame tux is bird: weight = 20
wing part of bird
if ?x is bird and ?x.weight > 10 then heavy(?x)
"""
PROBLEMS = """\
puzzle ducks:
  choose duck, waltzes, officer, fat
  clue: if duck then not waltzes
  clue: if officer then waltzes
  clue: duck
  prove: not officer
puzzle sorites:
  choose baby, logical, despised
  clue: if baby then not logical
  clue: if not logical then despised
puzzle clash:
  choose wet
  clue: wet
  clue: not wet
plan walk:
  set person: ann, bob, cid, dan
  set place: home, road, town
  state at(person) from place start home
  action leave(?p in person): if at(?p) = home then at(?p) = road
  action arrive(?p in person): if at(?p) = road then at(?p) = town
  goal: every ?p in person: at(?p) = town
"""
BLUNDER = ["e4", "e5", "Qh5", "Nc6", "Bc4", "Nf6", "Qxf7#"]
FOUL = ["h8", "a1", "i8", "a3", "g9", "a5", "g10", "a7"]
RECORD = '[White "Ann"]\n[Black "Bob"]\n[Result "1-0"]\n\n1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7# 1-0\n'
ILLEGAL = '[White "Ann"]\n[Black "Bob"]\n[Result "*"]\n\n1. e4 e4 *\n'
MATE_IN_ONE = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"
ENDING = "0,0,1,0,2,0,0,1,1/1,0,0,0,0,2,0,1,1 75 77 3 4 w"
DEALT = "00,04,11,12,26,36,56/01,05,13,22,33,44,66/02,06,14,23,34,45,55/03,15,16,24,25,35,46 0"
FILES = {
    "advice.rules": ADVICE,
    "frames.rules": FRAMES,
    "problems.rules": PROBLEMS,
    "doubtful.rules": "rainy\nif rainny then wet\nexpect wet\n",
    "broken.rules": "if then\n",
    "answers.csv": "name,dollar,insured\nAnn,falls,no\nBob,sideways,no\n",
    "things.csv": "name,Does it fly?,Does it swim?\nduck,yes,yes\ncrow,yes,no\ncod,no,yes\n",
    "game.pgn": RECORD,
    "illegal.pgn": ILLEGAL,
    "mate.epd": '6k1/5ppp/8/8/8/8/8/R3K3 w - - bm Ra8#; id "mate";\n',
    "batch.txt": ".../.../... x\nnonsense\n",
    "maze.txt": "#####\n#...#\n#.#.#\n#...#\n#####\n",
}

# Each runs with --json and a seed. What follows ` < ` is typed, with `;` between its lines.
# They run in this order, in one folder and with one store.
COMMANDS = [
    "games",
    "moves chess",
    f"moves gomoku:rule=renju --moves '{' '.join(FOUL)}'",
    f"moves chess --moves '{' '.join(BLUNDER)}'",
    "analyse chess --moves 'e4 e5 Nf3 Qh4' --lines 2 --nodes 2000",
    f"analyse chess --position '{MATE_IN_ONE}' --nodes 2000",
    "analyse chess --moves 'e4 e5 Nf3' --why-not Qh4 --nodes 2000",
    f"analyze togyz --position '{ENDING}' --nodes 50000",
    f"beliefs domino --position '{DEALT}' --player classic --compare --guess ?/01/02/?",
    "replay game.pgn",
    "replay illegal.pgn --game chess",
    "review game.pgn --nodes 2000",
    "review illegal.pgn --game chess --nodes 200",
    # `play` prints no JSON, but it fills the history and the profile.
    "play chess --level 5 --nodes 500 < e4;Ba6;resign;quit",
    "play togyz --level 1 --nodes 200 < 76;quit",
    "history",
    "history list",
    "history export",
    "profile",
    "history delete 2",
    "profile --wipe",
    "perft tictactoe 2 --divide",
    "solve tictactoe --all",
    "solve bachet --value-only",
    f"solve chess --position '{MATE_IN_ONE}' --within 1",
    f"solve togyz --position '{ENDING}' --all",
    "solve tictactoe --batch batch.txt",
    "count tictactoe",
    "tree tictactoe",
    "tree bachet --method strategy",
    "match tictactoe oneply random --games 20 --sprt 0,10",
    "bench chess --positions mate.epd --depth 2",
    "bench tictactoe --depth 2 --techniques",
    "learn selfplay togyz --games 20 --nodes 30 --out games.data",
    "learn tune togyz games.data --epochs 1 --out tuned.weights",
    "learn net togyz games.data --epochs 1 --width 32 --out first.net",
    (
        "learn generations togyz --generations 1 --games 20 --nodes 30 --match-games 2 --epochs 1 --width 32"
        " --dir rounds --out best.net"
    ),
    "learn book togyz --positions 2 --nodes 100 --out searched.book",
    "learn book chess game.pgn --out played.book",
    "learn classes gomoku:size=9 --games 4 --depth 1 --out five.classes",
    "learn classes gomoku:size=9 --games 4 --depth 1 --given --out given.classes",
    "learn tactics domino --trials 1 --deals 10 --out domino.tactics",
    "learn policy domino --hands 20 --out domino.policy",
    "learn matchbox tictactoe --games 20",
    "rules check advice.rules",
    "rules check doubtful.rules",
    "rules check broken.rules",
    "rules run frames.rules",
    "rules run frames.rules --count",
    "rules run advice.rules --answers answers.csv",
    "rules ask advice.rules advice < falls;no",
    "rules why advice.rules advice=sell --set dollar=falls --set insured=no",
    "rules why advice.rules advice=sell --set dollar=rises",
    "rules solve problems.rules --count",
    "rules solve problems.rules walk --method divide",
    "rules graph frames.rules",
    "rules graph frames.rules --path wing tux",
    "rules graph frames.rules --proof 'heavy(tux)'",
    "guess < yes;yes;no",
    "guess import things.csv",
    "guess list",
    "guess list duck",
    "guess set cat 'Does it fly?' no",
    "guess rename cod pike",
    "guess remove pike",
    "guess undo",
    "guess tree",
    "guess test",
    "guess bases",
    "classify < gun, hatch, body;tank;body, wheels;car",
    "classify --list",
    "classify --undo",
    "dragons < meet;resign;no",
    "dragons watch",
    "dragons test --games 2",
    "beetle run maze.txt",
    "beetle watch maze.txt --speed 1000",
    "beetle design --tries 5",
    "beetle best",
    "odds total 0.9 1 0.9",
    "odds stages 10 50%",
    "odds dice 3d6+2>=12",
]
WITHOUT_JSON = {"", "learn", "rules", "beetle", "odds", "rules shell", "guess export", "uci", "gomocup", "completions"}

# A case's name is its route, and then any words that tell it apart. An `id` is that of the latest game.
LATEST = {"id": None}
CALLS = {
    "status": {},
    "games": {},
    "moves": {"game": "chess", "moves": BLUNDER},
    "moves renju": {"game": "gomoku:rule=renju", "moves": FOUL},
    "moves of no game": {"game": "nonsense"},
    "nowhere": {},
    "analyse": {"game": "chess", "moves": ["e4", "e5", "Nf3", "Qh4"], "lines": 2, "nodes": 2000, "seed": 1},
    "analyse togyz": {"game": "togyz", "player": "search", "depth": 2, "movetime": 10000},
    "analyse mate": {"game": "chess", "position": MATE_IN_ONE, "nodes": 2000},
    "review": {"game": "chess", "moves": BLUNDER, "nodes": 2000},
    "replay": {"text": RECORD.replace("e5", "e5 {Open}") + "\n" + ILLEGAL, "game": "chess"},
    "record": {"game": "chess", "moves": BLUNDER, "players": ["Ann", "Bob"], "result": "1-0"},
    "beliefs": {"game": "domino", "position": DEALT, "player": "classic"},
    "hexes": {"game": "siege"},
    "play/start": {
        "game": "chess",
        "seat": 0,
        "opponent": "search:level=1,nodes=200",
        "adaptive": False,
        "clock": "300+3",
        "person": "Ann",
        "seed": 1,
    },
    "play/move": LATEST | {"move": "e4", "ply": 0},
    "play/reply": LATEST,
    "play/show": LATEST,
    "play/why": LATEST,
    "play/hint": LATEST,
    "play/record": LATEST,
    "play/undo": LATEST,
    "play/move again": LATEST | {"move": "g4"},
    "play/resign": LATEST,
    "history": {"limit": 10, "unfinished": False},
    "profile": {"person": "Ann", "on": True, "wipe": False},
    "play/delete": LATEST,
    # Only a reply of several plies has progress.
    "play/start domino": {"game": "domino", "seat": 3, "opponent": "classic", "seed": 1},
    "play/reply domino": LATEST,
    "tree": {"game": "tictactoe", "depth": 2, "method": "alphabeta"},
    "matchbox": {
        "game": "tictactoe",
        "mode": "beads",
        "rules": False,
        "symmetry": True,
        "review": False,
        "seat": 1,
        "opponent": "random",
        "seed": 1,
        "lessons": [20, ["b2"]],
    },
    "patterns": {"knowledge": "discovered"},
    "beetle": {"rule": "classic", "scatter": 5, "tries": 2, "seed": 1},
    "beetle sealed": {"maze": "#####\n#.#.#\n#####\n"},
    "guess": {"base": "default", "mode": "bayes", "answers": [True]},
    "guess taught": {"base": "new", "answers": [False], "thing": "dog", "question": "Does it bark?", "answer": True},
    "classify": {"base": "new", "attributes": ["gun", "body"], "object": "tank"},
    "classify asked": {"base": "new", "attributes": ["gun"]},
    "dragons": {"seed": 1, "orders": ["meet", "skip", "best", "resign"]},
    "rules/examples": {},
    "rules/check": {"text": ADVICE},
    "rules/check broken": {"text": FILES["broken.rules"]},
    "rules/run": {"text": FRAMES, "query": "heavy(?x)"},
    "rules/ask": {"text": ADVICE, "goal": "advice"},
    "rules/ask answered": {"text": ADVICE, "goal": "advice", "set": ["dollar=rises"]},
    "rules/why": {"text": FRAMES, "fact": "heavy(tux)"},
    "rules/why not": {"text": ADVICE, "fact": "advice=sell", "set": ["dollar=rises"]},
    "rules/solve": {"text": PROBLEMS, "method": "divide"},
    "rules/graph": {"text": FRAMES, "proof": "heavy(tux)", "derived": True},
}

# The ends of the paths of objects whose keys are data, such as moves or tiles.
KEYED_BY_DATA = (".answers", ".because", ".clues", ".forced", ".moves", ".possible", ".tiles", ".truth", ".values")
TYPES = {
    type(None): "null",
    bool: "boolean",
    int: "integer",
    float: "number",
    str: "string",
    list: "array",
    dict: "object",
}


def fields_of(values):
    """The types that each path has in any of the values. `[]` stands for an array's items, and `*` for any key."""
    found = defaultdict(set)

    def visit(path, value):
        found[path].add(TYPES[type(value)])
        if isinstance(value, list):
            for item in value:
                visit(f"{path}[]", item)
        # A scene belongs to the pages, and may change with them.
        elif isinstance(value, dict) and not path.endswith(".scene"):
            for key, item in value.items():
                visit(f"{path}.{'*' if path.endswith(KEYED_BY_DATA) else key}", item)

    for value in values:
        visit("", value)
    return dict(found)


def breaks(released, now):
    """The released fields that are gone, or have another type. Null fits any type."""
    found = []
    for path, types in released.items():
        if path in now:
            allowed = types | {"null"} | ({"integer"} if "number" in types else set())
            if types != {"null"} and not now[path] <= allowed:
                found.append(f"{path} was {sorted(types)}, and is {sorted(now[path])}")
            continue
        # Only a field of an object can be missed: a better search may leave a list empty, or a value null.
        parent, _, key = path.rpartition(".")
        if not path or ("object" in now.get(parent, ()) and key != "*" and not key.endswith("[]")):
            found.append(f"{path or 'the answer'} is gone")
    return found


def run_command(igrok, folder, case):
    words, _, typed = case.partition(" < ")
    done = subprocess.run(
        [igrok, *shlex.split(words), "--json", "--seed", "1", "--lang", "en"],
        input=typed.replace(";", "\n") + "\n",
        capture_output=True,
        encoding="utf-8",
        timeout=120,
        check=False,
        **within(folder),
    )
    return done.returncode, json_lines(done.stdout), done.stderr


def within(folder):
    return {"cwd": folder, "env": os.environ | {"IGROK_HOME": str(folder / "home")}}


def json_lines(text):
    return [json.loads(line) for line in text.splitlines() if line.startswith("{")]


@contextmanager
def serving(igrok, folder):
    """Starts the server, and gives the line of JSON with which it announces itself."""
    with subprocess.Popen(
        [igrok, "serve", "--port", "0", "--json"], stdout=subprocess.PIPE, **within(folder)
    ) as server:
        try:
            yield json.loads(server.stdout.readline())
        finally:
            server.kill()


def call(address, route, body):
    headers = {"Content-Type": "application/json", "Accept": "application/x-ndjson", "Accept-Language": "en"}
    with closing(http.client.HTTPConnection(urlsplit(address).netloc, timeout=120)) as connection:
        connection.request("POST", f"/api/{route}", json.dumps(body), headers)
        response = connection.getresponse()
        text = response.read().decode()
        return response.status, json_lines(text), text


def run_cases(igrok, folder):
    """Each case's exit code or status, its lines of JSON, and any text that explains a failure."""
    for name, text in FILES.items():
        (folder / name).write_text(text, encoding="utf-8")
    results = {case: run_command(igrok, folder, case) for case in COMMANDS}
    with serving(igrok, folder) as announced:
        results["serve"] = 0, [announced], ""
        latest = None
        for name, body in CALLS.items():
            result = call(announced["address"], name.split()[0], (body | {"id": latest}) if "id" in body else body)
            results[f"/api/{name}"] = result
            if name.startswith("play/start"):
                latest = result[1][-1].get("id")
    return results


def help_of(igrok, command):
    words = [igrok, *command.split(), "--help"]
    return subprocess.run(words, capture_output=True, encoding="utf-8", check=True).stdout


def flags_in(help_text):
    """The long flags that a help lists, with their aliases, but not those that its sentences mention."""
    listed = re.findall(r"^ {2,6}(?:-\w, )?(--[\w-]+)", help_text, re.MULTILINE)
    aliases = re.findall(r"--[\w-]+", " ".join(re.findall(r"\[alias(?:es)?: (.*?)\]", help_text)))
    return {*listed, *aliases}


def flags_by_command(igrok, command=""):
    text = help_of(igrok, command)
    found = {command: " ".join(sorted(flags_in(text)))}
    listing = text.partition("\nCommands:\n")[2].partition("\n\n")[0]
    for name in re.findall(r"^  (?!help )(\S+)", listing, re.MULTILINE):
        found |= flags_by_command(igrok, f"{command} {name}".strip())
    return found


def routes_of(igrok, folder):
    """The documented routes that a binary has. A server does not list its own."""
    tables = re.findall(r"^\| Route .*?\n\n", API_PAGE.read_text(encoding="utf-8"), re.MULTILINE | re.DOTALL)
    cells = re.findall(r"^\|(.*?)\|", "".join(tables), re.MULTILINE)
    with serving(igrok, folder) as announced:
        routes = re.findall(r"`(.*?)`", " ".join(cells))
        return [route for route in routes if call(announced["address"], route, {})[0] != 404]


def rewrite(igrok):
    with tempfile.TemporaryDirectory() as folder:
        results = run_cases(igrok, Path(folder))
        routes = routes_of(igrok, Path(folder))
    cases = {}
    for case, (code, lines, text) in results.items():
        if not lines and not case.startswith("play "):
            sys.exit(f"`{case}` gave no JSON: {text}")
        fields = [f"{path}:{'|'.join(sorted(types))}" for path, types in fields_of(lines).items()]
        cases[case] = [code, " ".join(fields)]

    def by_line(table):
        return "{\n" + ",\n".join(f"{json.dumps(key)}: {json.dumps(value)}" for key, value in table.items()) + "\n}"

    flags = by_line(flags_by_command(igrok))
    text = f'{{\n"routes": {json.dumps(routes)},\n"flags": {flags},\n"cases": {by_line(cases)}\n}}\n'
    DATA.write_text(text, encoding="utf-8")


@pytest.fixture(scope="module")
def released():
    return json.loads(DATA.read_text(encoding="utf-8"))


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    return run_cases(str(Path(os.environ["IGROK"]).resolve()), tmp_path_factory.mktemp("released"))


CASES = [*COMMANDS, "serve", *(f"/api/{name}" for name in CALLS)]


@pytest.mark.parametrize("case", CASES)
def test_the_released_fields_are_there(case, released, results):
    released_code, listed = released["cases"][case]
    fields = {path: set(types.split("|")) for path, types in (field.split(":") for field in listed.split())}
    code, lines, text = results[case]
    assert code == released_code, text
    assert breaks(fields, fields_of(lines)) == []


def test_the_released_flags_are_there(igrok, released):
    gone = {name: set(flags.split()) - flags_in(help_of(igrok, name)) for name, flags in released["flags"].items()}
    assert {name: flags for name, flags in gone.items() if flags} == {}


def test_the_cases_miss_no_released_command_or_route(released):
    names = [*released["flags"], *(f"/api/{route}" for route in released["routes"])]
    # The longest name, so that `guess list` does not count for `guess`.
    covered = {
        max((name for name in names if f"{case} ".startswith(f"{name} ")), key=len, default="") for case in CASES
    }
    assert set(names) - covered - WITHOUT_JSON == set()
    assert set(released["cases"]) == set(CASES)


def test_the_check_can_fail():
    def compare(now):
        return breaks(fields_of([{"lines": [{"depth": 1, "win": 0.5, "mate": None}]}]), fields_of(now))

    assert compare([{"lines": [{"depth": None, "win": 1, "mate": 3, "new": ""}]}]) == []
    assert compare([{"lines": []}]) == []
    assert compare([{"lines": [{"depth": 1, "win": 0.5}]}]) == [".lines[].mate is gone"]
    assert compare([{"lines": [{"depth": 1.5, "win": 0.5, "mate": None}]}]) != []
    assert compare([{"lines": {}}]) != []
    assert compare([{}]) == [".lines is gone"]
    assert compare([]) == ["the answer is gone"]


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    rewrite(str(Path(sys.argv[1]).resolve()))
