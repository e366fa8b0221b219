"""The PettingZoo environments."""

import igrok
import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

# It has these for any observation that is a dictionary with a mask, or that starts empty.
pytestmark = pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo")


@pytest.mark.parametrize(
    "game", [*igrok.games(), "gomoku:rule=renju,opening=swap2", "domino:play=match", "chess:rules=960"]
)
def test_pettingzoo_accepts_it(game):
    api_test(igrok.pettingzoo.env(game, render_mode="ansi"), num_cycles=300)
    seed_test(lambda: igrok.pettingzoo.env(game), num_cycles=20)


@pytest.mark.parametrize("game", igrok.games())
def test_pettingzoo_accepts_it_with_igrok_as_the_opponent(game):
    api_test(igrok.pettingzoo.env(game, opponent=1, seat=1, nodes=20, max_plies=12), num_cycles=10)


def episode(env, seed):
    env.reset(seed=seed)
    rng, rewards = np.random.default_rng(seed), {}
    for agent in env.agent_iter():
        observation, rewards[agent], terminated, truncated, _ = env.last()
        env.step(None if terminated or truncated else rng.choice(np.flatnonzero(observation["action_mask"])))
    return rewards


def test_a_level_beats_random_moves_from_either_seat():
    for seat in (0, 1):
        env = igrok.pettingzoo.env("connect4", opponent=6, seat=seat)
        assert [episode(env, seed) for seed in range(3)] == [{f"player_{seat}": -1}] * 3


def test_partners_share_a_reward_and_see_only_their_own_hands():
    env = igrok.pettingzoo.env("domino")
    rewards = episode(env, 1)
    assert rewards["player_0"] == rewards["player_2"] == -rewards["player_1"] != 0
    env.reset(seed=1)
    seen = np.array([env.observe(agent)["observation"] for agent in env.agents])
    assert (seen[:, :28].sum(axis=0) == 1).all()
    assert (seen[:, 28:] == seen[0, 28:]).all()


def test_chess_has_the_documented_numbers_and_an_illegal_action_loses():
    env = igrok.pettingzoo.env("chess")
    env.reset()
    for move in ("e2e4", "e7e5"):
        assert env.unwrapped.legal_actions()[64 * 12 + 28] == move
        env.step(64 * 12 + 28)
    assert env.observe("player_0")["observation"][3, 4, 0] == 1
    env.step(0)
    assert (env.terminations["player_0"], env.rewards["player_0"]) == (True, -1)
