"""Whatever the map, the units and the position, the computer's lines are allowed and end."""

import os
from random import Random

import pytest
import yaml

from ptwgen import catalog
from ptwgen.core.errors import InputError
from ptwgen.core.ruling import Refusal
from ptwgen.core.words import typed
from ptwgen.ptw.bot.match import opening, play
from ptwgen.ptw.bot.player import RandomPlayer
from ptwgen.ptw.model.state import PHASES
from tests.support.ptw_table import Table
from tests.support.solo import play_turn

MAPS = ["mill-crossing", "twin-lakes", "long-valley", "undermountain", "archipelago"]
SEEDS = range(int(os.environ.get("PTWGEN_ODD_GAMES", "25")))


@pytest.mark.parametrize("name", MAPS)
def test_typed_lines_are_allowed_on_every_bundled_map(name):
    table = Table(board=catalog.load_map(name), phase="mobilize")
    verbs = {line.split()[0] for _ in range(12) for line in play_turn(table, seed=1)}
    assert {"buy", "move", "attack", "next", "end"} <= verbs


def odd_unit(random, name):
    domains = ["land", "sea", "air"]
    size = random.choice(["small", "medium", "large"])
    return {
        "name": name,
        "cost": random.choice([0, 5, 10, 20, 20, 45]),
        "movement": random.choice([0, 1, 1, 2, 3, 5, 200]),
        "damage_modifier": random.choice([-2, 0, 2, 3, 6]),
        "size": size,
        "range": random.choice([0, 1, 1, 2, 4, 200]),
        "health": random.choice([1, 2, 4, 30]),
        "mega": size == "large" and random.random() < 0.5,
        "domain": random.choice(["land", *domains]),
        "targets": random.sample(domains, random.choice([1, 2, 3, 3])),
        "carries": random.choice([0, 0, 1, 4, 16]),
        "passengers": random.sample(domains, random.choice([1, 3])),
        "submerged": random.random() < 0.2,
    }


def odd_map(random):
    letters = random.choice(["....FLTA", ".LLLA", "..TTF", ".FFA"])
    rows = ["".join(random.choices(letters, k=7)) for _ in range(8)]
    rows[0], rows[-1] = "." + rows[0][1:], rows[-1][:-1] + "."
    places = [("Mill", 10, "B4:C5"), ("Old Fort", 25, "F4:F6"), ("Dump", 0, "D4")]
    document = {
        "name": "Odd",
        "grid": "\n".join(rows),
        "red": {"base": "A1", "build_rows": 2},
        "blue": {"base": "G8", "build_rows": 2},
        "locations": [
            {"name": name, "value": value, "squares": squares}
            for name, value, squares in random.sample(places, random.randrange(4))
        ],
        "starting_funds": random.choice([0, 60, 150]),
        "units": ["core"] * random.randrange(2)
        + [odd_unit(random, name) for name in ("T34", "Gun; heavy", "Sea Dog's Pal")],
        "house_rules": {
            "mixed_squares": random.random() < 0.5,
            "control": random.choice(["keep", "occupy"]),
            "forest": random.choice(["step", "whole-move"]),
            "always_one_step": random.random() < 0.3,
            "return_fire": random.choice(["every-attack", "once-per-turn"]),
            "failed_tunnel": random.choice(["turn", "token"]),
        },
    }
    return catalog.map_from_text(yaml.safe_dump(document))


def meddle(table, random):
    """Edits, of which the referee takes those that make sense."""
    for _ in range(8):
        side, unit = random.choice(["red", "blue"]), typed(random.choice(table.board.units).name)
        square = random.choice(list(table.board.terrain))
        one, other = (f"#{random.randint(1, table.state.last_id + 1)}" for _ in range(2))
        line = random.choice(
            [
                f"edit add {side} {unit} {square}",
                f"edit add {side} {unit} {square}",
                f"edit load {one} {other}",
                f"edit move {one} {square}",
                f"edit damage {one} 1",
                f"edit spent {one} 1",
                f"edit attacked {one} yes",
                f"edit reserves {side} 2 {unit}",
                f"edit phase {random.choice(PHASES)}",
                f"edit side {side}",
            ]
        )
        try:
            table.do(line)
        except (Refusal, InputError):
            continue


@pytest.mark.parametrize("seed", SEEDS)
def test_odd_units_and_edited_positions(seed):
    random = Random(seed)
    table = Table(board=odd_map(random), phase="mobilize")
    for _ in range(4):
        before = table.state.turn
        meddle(table, random)
        play_turn(table, seed)
        assert table.state.winner or table.state.turn == before + 1


@pytest.mark.parametrize("seed", SEEDS)
def test_odd_units_in_a_playtest(seed):
    """Here the computer keeps its plans between commands, and they must not go stale."""
    board = odd_map(Random(seed))
    players = {"blue": RandomPlayer()} if seed % 3 == 0 else None
    for count, (state, _) in enumerate(play(board, opening(board), seed, players)):
        assert count < 5000
        if state.round > 5:
            break
