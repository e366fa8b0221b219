"""Every Fluent file has all its messages in each language, and every message that the code names is there."""

import re
from pathlib import Path

import pytest
from fluent.syntax import ast, parse

ROOT = Path(__file__).parents[2]
CRATES = sorted(folder.parent for folder in (ROOT / "crates").glob("*/errors"))
FOLDERS = sorted(file.parent for crate in CRATES for file in crate.rglob("ru.ftl"))
WEB = ROOT / "crates/igrok-app/web"
SITE = ROOT / "crates/igrok-web/site"
PAGES = [folder for folder in FOLDERS if "page" in folder.parts]
GAMES = sorted(file.parent for file in (ROOT / "crates/igrok-games/src").glob("*/errors"))
CASES = re.compile("-(gen|dat|acc|ins|loc|abl)$")


def name(path):
    return path.relative_to(ROOT).as_posix()


def variables(node):
    if isinstance(node, ast.VariableReference):
        return {CASES.sub("", node.id.name)}
    children = node if isinstance(node, list) else vars(node).values() if isinstance(node, ast.BaseNode) else []
    return set().union(*map(variables, children))


def messages(folder, language="en"):
    body = parse((folder / f"{language}.ftl").read_text(encoding="utf-8"), with_spans=False).body
    assert [entry.content for entry in body if isinstance(entry, ast.Junk)] == []
    found = [entry for entry in body if isinstance(entry, ast.Message)]
    by_id = {message.id.name: message for message in found}
    assert len(by_id) == len(found), "an id stands twice"
    return by_id


def text(node):
    if isinstance(node, ast.TextElement):
        return node.value
    children = node if isinstance(node, list) else vars(node).values() if isinstance(node, ast.BaseNode) else []
    return " ".join(map(text, children))


@pytest.mark.parametrize("language", ["ru", "kk"])
@pytest.mark.parametrize("folder", FOLDERS, ids=name)
def test_every_language_has_every_message(folder, language):
    english, own = messages(folder), messages(folder, language)
    assert list(own) == list(english)
    if folder.name == "messages" and "igrok-app" not in folder.parts:
        return  # A reason may be told with other figures in another language.
    for id, message in own.items():
        assert variables(message.value) >= variables(english[id].value), id
        has_words = re.search("[a-z]{2}", re.sub("`.*?`|--[a-z]+", "", text(english[id].value)))
        is_name = folder.name in ("page", "words", "lessons")
        assert is_name or not has_words or not text(message.value).isascii(), f"{id} is not translated"


def test_every_word_that_a_page_names_is_there():
    folders = [*WEB.rglob("words"), WEB.parent / "messages", *PAGES]
    ids = [id for folder in folders for id in messages(folder)]
    assert len(set(ids)) == len(ids), "two files have the same message"
    scripts = [script.read_text(encoding="utf-8") for folder in [WEB, SITE, *PAGES] for script in folder.rglob("*.js")]
    named = set(re.findall(r'\bt\(\s*"([^"]+)"', "".join(scripts)))
    assert len(named) > 100 and named - set(ids) == set()


def phrases(source):
    """Each `phrase!` with a literal id, and the names of its values."""
    for call in re.finditer(r'phrase!\(\s*"([^"]+)"', source):
        depth, names = 0, set()
        for token in re.finditer(r"""'.'|"(?:\\.|[^"\\])*"|[][(){}]|,\s*(\w+)""", source[call.end() :]):
            depth += (token[0] in "([{") - (token[0] in ")]}")
            if depth < 0:
                break
            if depth == 0 and token[1]:
                names.add(token[1])
        yield call[1], names


def owner(file):
    """The nearest folder above a source file that has errors of its own: a game's, or else the crate's."""
    return next(folder for folder in file.parents if (folder / "errors").is_dir())


@pytest.mark.parametrize("folder", [*CRATES, *GAMES], ids=name)
def test_every_error_has_its_message_and_gives_it_its_values(folder):
    files = (folder / "src" if folder in CRATES else folder).rglob("*.rs")
    source = "".join(file.read_text(encoding="utf-8") for file in files if owner(file) == folder)
    source = re.sub(r"(?m)^\s*//.*", "", source)
    for language in ["en", "ru", "kk"]:
        known = messages(folder / "errors", language)
        for id, given in phrases(source):
            assert id in known and variables(known[id].value) <= given, (language, id)
        assert known and [id for id in known if f'"{id}"' not in source] == []
