"""The rule language."""

from __future__ import annotations

import json
import os
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

from . import _native
from ._answers import Json, built

Value = str | float


@dataclass(frozen=True)
class Fact:
    name: str
    args: list[Value]
    value: Value
    #: Its certainty.
    cf: float
    #: As a rule file would write it.
    text: str


@dataclass(frozen=True)
class Question:
    """Answer it with `rules.answer(question, ...)`."""

    name: str
    text: str
    #: `yes-no`, `number` or `choice`.
    reply: str
    choices: list[Value]


class Rules:
    """A rule file, with the facts that have been set since. `files` has the texts that `include` may name."""

    def __init__(self, text: str, *, files: Mapping[str, str] | None = None, language: str = "en") -> None:
        known = {name: own.encode() for name, own in (files or {}).items()}
        self._open(text.encode(), "the rules", language, known.get)

    @classmethod
    def load(cls, path: str | os.PathLike[str], *, language: str = "en") -> Rules:
        """Reads a file, in any encoding that `igrok rules` reads. What it includes is sought in its folder."""
        rules, main = cls.__new__(cls), Path(path)
        seen = {main.resolve()}

        def include(name: str) -> bytes | None:
            file = (main.parent / name).resolve()
            # A file may be reached by two names, and may name the main one.
            if file in seen:
                return b""
            if not file.is_file():
                return None
            seen.add(file)
            return file.read_bytes()

        rules._open(main.read_bytes(), str(main), language, include)
        return rules

    def _open(self, content: bytes, name: str, language: str, include: Callable[[str], bytes | None]) -> None:
        self._native = _native.NativeRules(content, name, language, include)

    def _perform(self, task: str, text: str | None = None) -> Json:
        found: Json = json.loads(self._native.perform(task, text))
        return found

    def set(self, fact: str) -> None:
        """Stores a fact, as a rule file would write it: `temperature = 38.5`, `parent(anna, boris)`."""
        self._native.set(fact)

    def forget(self, pattern: str) -> int:
        """Takes away the stored facts that fit, and returns how many there were."""
        return self._native.forget(pattern)

    def facts(self, query: str | None = None) -> list[Fact]:
        """All that follows, or what fits a condition such as `ancestor(anna, ?x)`."""
        return [built(Fact, fact) for fact in self._perform("run", query)["facts"]]

    def question(self, goal: str) -> Question | None:
        """The next question that a goal depends on, or `None` once it is settled."""
        found = self._perform("ask", goal)["question"]
        return built(Question, found) if found else None

    def answer(self, question: Question | str, answer: Value | bool | None) -> None:
        """Answers a question, which its name may stand for. `None` is "don't know"."""
        text = "?" if answer is None else ("yes" if answer else "no") if isinstance(answer, bool) else answer
        name = question if isinstance(question, str) else question.name
        self._native.answer(f"[{name}] = {text}")

    def why(self, fact: str) -> Json:
        """Whether a fact `holds`, with its `proofs` or else its `obstacles`, as the route `rules/why` answers."""
        return self._perform("why", fact)

    def solve(self) -> list[Json]:
        """The file's puzzles and plans, as the route `rules/solve` lists them."""
        return list(self._perform("solve")["problems"])

    def check(self) -> Json:
        """The file's warnings, contradictions and `expect` lines, as the route `rules/check` answers."""
        return self._perform("check")
