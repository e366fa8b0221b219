"""Every game as a PettingZoo environment."""

from __future__ import annotations

import random
from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv
from pettingzoo.utils import wrappers

from ._board import Board
from ._thinker import check_count

Observation = dict[str, NDArray[Any]]


def env(
    game: str,
    *,
    opponent: str | float | None = None,
    seat: int = 0,
    nodes: int | None = None,
    max_plies: int | None = None,
    render_mode: str | None = None,
) -> AECEnv[str, Observation, int]:
    """A `GameEnv` in PettingZoo's usual wrappers, under which an illegal action loses the game."""
    own = GameEnv(game, opponent=opponent, seat=seat, nodes=nodes, max_plies=max_plies, render_mode=render_mode)
    return wrappers.OrderEnforcingWrapper(
        wrappers.AssertOutOfBoundsWrapper(wrappers.TerminateIllegalWrapper(own, illegal_reward=-1))
    )


class GameEnv(AECEnv[str, Observation, int]):
    """A game whose agents are `player_0`, `player_1` and so on. The environment deals, and throws the dice.

    With an `opponent`, a level from 1 to 10 or any player's name, the only agent is the one at `seat`, and igrok plays
    the other seats, with at most `nodes` a move. The reward is 1, 0 or -1 at the end. An illegal action raises
    `ValueError`.
    """

    def __init__(
        self,
        game: str,
        *,
        opponent: str | float | None = None,
        seat: int = 0,
        nodes: int | None = None,
        max_plies: int | None = None,
        render_mode: str | None = None,
    ) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        #: The game in progress. It shows every hand.
        self.board = Board(game)
        name = self.board.game.split(":")[0].replace("-", "_")
        self.metadata = {"name": f"igrok_{name}_v0", "render_modes": ["ansi", "human"], "is_parallelizable": False}
        if render_mode not in (None, "ansi", "human"):
            raise ValueError(f"render_mode `{render_mode}`: the modes are ansi and human")
        check_count("seat", seat, least=0, most=len(self.board.teams) - 1)
        check_count("max_plies", max_plies)
        self.render_mode, self._opponent, self._nodes = render_mode, opponent, nodes
        self._actions, usual_plies = self.board._sizes()
        self._max_plies = max_plies or usual_plies
        self._rng = random.Random()
        if opponent is not None:
            # A player that does not exist is refused now, and not at its first move.
            trial = self.board.copy()
            trial.roll(0)
            trial.choose(opponent, nodes=1)

        seats = range(len(self.board.teams)) if opponent is None else [seat]
        self._seats = {f"player_{own}": own for own in seats}
        self.possible_agents = list(self._seats)
        shape = tuple(self.board._observe(0)[0])
        self.action_spaces: dict[str, Any] = {agent: spaces.Discrete(self._actions) for agent in self._seats}
        self.observation_spaces: dict[str, Any] = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, shape, np.float32), action_mask=spaces.Box(0, 1, (self._actions,), np.int8)
            )
            for agent in self._seats
        }

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        space: spaces.Space[Any] = self.observation_spaces[agent]
        return space

    def action_space(self, agent: str) -> spaces.Space[Any]:
        space: spaces.Space[Any] = self.action_spaces[agent]
        return space

    def legal_actions(self) -> dict[int, str]:
        """The move that each legal action stands for."""
        return dict(self._moves)

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._rng = random.Random(int(seed))
        self.board, self._seed, self._plies = Board(self.board.game), self._rng.getrandbits(64), 0
        self.agents = list(self.possible_agents)
        self.agent_selection = self.agents[0]
        self.rewards = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self._go_on()

    def observe(self, agent: str) -> Observation:
        shape, values = self.board._observe(self._seats[agent])
        mask = np.zeros(self._actions, np.int8)
        if self.board.turn == self._seats[agent]:
            mask[list(self._moves)] = 1
        return {"observation": np.frombuffer(values, np.float32).reshape(shape), "action_mask": mask}

    def step(self, action: int) -> None:
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        if int(action) not in self._moves:
            raise ValueError(f"action {action} is not legal for {agent}")
        self._cumulative_rewards[agent] = 0
        self._play(self._moves[int(action)])
        self._go_on()
        if self.render_mode == "human":
            self.render()

    def _play(self, move: str) -> None:
        self.board.play(move)
        self._plies += 1

    def _go_on(self) -> None:
        """Plays for chance and for igrok until an agent is to move, or the game has ended."""
        while True:
            self.board.roll(self._rng.getrandbits(64))
            seat, is_long = self.board.turn, self._plies >= self._max_plies
            if seat is None or is_long or self._opponent is None or seat in self._seats.values():
                break
            # A level keeps one seed through a game. A player that has no level needs new ones to vary its moves.
            is_level = not isinstance(self._opponent, str) or "level=" in self._opponent or "elo=" in self._opponent
            seed = self._seed if is_level else self._rng.getrandbits(64)
            self._play(self.board.choose(self._opponent, nodes=self._nodes, seed=seed))
        self._moves = dict(self.board._actions())
        if payoffs := self.board.payoffs:
            for agent, own in self._seats.items():
                self.rewards[agent] = (payoffs[own] > 0) - (payoffs[own] < 0)
                self.terminations[agent], self.infos[agent] = True, {"payoff": payoffs[own]}
            self._accumulate_rewards()
        elif is_long:
            self.truncations = dict.fromkeys(self.agents, True)
        else:
            self.agent_selection = f"player_{seat}"

    def render(self) -> str | None:
        if self.render_mode is None:
            gymnasium.logger.warn("render() was called with no render_mode")
            return None
        text = self.board.diagram(self._seats[self.agent_selection])
        if self.render_mode == "ansi":
            return text
        print(text)
        return None

    def close(self) -> None:
        """It holds nothing that needs closing."""
