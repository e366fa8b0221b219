"""Games and rule files that are written by the package's user."""

from dataclasses import dataclass

import igrok
import pytest


@dataclass(frozen=True)
class Matches:
    left: int
    mover: int = 0

    def turn(self):
        return self.mover if self.left else None

    def legal_moves(self):
        return range(1, min(3, self.left) + 1)

    def after(self, move):
        return type(self)(self.left - move, 1 - self.mover)

    def payoff(self, seat):
        return -1 if seat == self.mover else 1


@dataclass(frozen=True)
class Bet:
    """The bettor names some faces of a die."""

    faces: tuple = ()
    thrown: int = 0

    def turn(self):
        return 0 if not self.faces else None if self.thrown else igrok.CHANCE

    def legal_moves(self):
        return range(1, 7) if self.faces else [(1,), (1, 2, 3, 4), (5, 6)]

    def after(self, move):
        return Bet(self.faces, move) if self.faces else Bet(move)

    def payoff(self, seat):
        return 0.5 if (self.thrown in self.faces) == (seat == 0) else -0.5


def test_it_finds_the_winning_move_and_weighs_chance():
    assert [igrok.mcts(Matches(left), nodes=5000).move for left in (9, 10, 11)] == [1, 2, 3]
    assert igrok.mcts(Matches(5), nodes=5000).proved
    choice = igrok.mcts(Bet(), nodes=3000)
    assert (choice.move, choice.win) == ((1, 2, 3, 4), pytest.approx(2 / 3, abs=0.05))


@pytest.mark.parametrize(
    ("method", "body", "error"),
    [
        ("payoff", lambda self, seat: 1 / 0, ZeroDivisionError),
        ("after", lambda self, move: self, ValueError),
        ("after", lambda self, move: None, ValueError),
        ("legal_moves", lambda self: [], ValueError),
        ("turn", lambda self: 2, ValueError),
        ("turn", lambda self: None, ValueError),
    ],
)
def test_a_faulty_game_raises(method, body, error):
    with pytest.raises(error):
        igrok.mcts(type("Faulty", (Matches,), {method: body})(5), nodes=100)


def test_rules_are_loaded_with_what_they_include(tmp_path):
    (tmp_path / "kin.rules").write_text(
        "if parent(?x, ?y) then above(?x, ?y)\nif parent(?x, ?y) and above(?y, ?z) then above(?x, ?z)\n"
    )
    chain = "".join(f"parent(p{n}, p{n + 1})\n" for n in range(70))
    (tmp_path / "main.rules").write_text(f'include "kin.rules"\n{chain}', encoding="utf-16")
    rules = igrok.Rules.load(tmp_path / "main.rules")
    assert len(rules.facts("above(?x, ?y)")) == 70 * 71 // 2
    assert rules.forget("parent(p0, ?x)") == 1
    assert not rules.why("above(p0, p2)")["holds"]
    rules.set("parent(p0, p2)")
    assert rules.why("above(p0, p3)")["holds"]
