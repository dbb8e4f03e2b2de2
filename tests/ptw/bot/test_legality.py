"""Whatever the map, the units and the position, the computer's lines are allowed and end."""

import os
from random import Random

import pytest
import yaml

from ptwgen import catalog
from ptwgen.core import bundled
from ptwgen.core.dice import Dice
from ptwgen.core.errors import InputError
from ptwgen.core.ruling import Refusal
from ptwgen.core.words import typed
from ptwgen.designer.matches import steps
from ptwgen.ptw.bot import api
from ptwgen.ptw.bot.position import position_of
from ptwgen.ptw.model.commands import Move
from ptwgen.ptw.model.state import PHASES
from ptwgen.ptw.rules import referee, routes
from tests.support.ptw_table import Table, carry_out
from tests.support.solo import play_turn

MAPS = [it for it in bundled.names(bundled.MAPS) if catalog.load_map(it).game == "ptw"]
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
    letters = random.choice(["....FLTA", ".LLLA", "..TTF", ".FFA", "..RRHDT", ".RDLA"])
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
        "legend": {
            "R": {"name": "Road", "move": 0.5, "open_to": ["sea"]},
            "H": {"name": "Hill", "range": random.choice([-1, 2]), "closed_to": ["large"]},
            "D": {"name": "Drift", "like": "tunnel", "move": 1.5, "cover": 2},
        },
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
    goals = [
        {"side": "red", "escort": "T34", "to": "C7:E7"},
        {"destroy": "Gun; heavy"},
        {"side": "blue", "survive": 4},
        *({"hold": [it["name"]], "rounds": 2} for it in document["locations"]),
    ]
    if random.random() < 0.4:
        document["victory"] = random.sample(goals, 2)
    if random.random() < 0.4:
        funds = document.pop("starting_funds")
        del document["red"], document["blue"]
        rows[0], rows[-1] = rows[0][:-1] + ".", "." + rows[-1][1:]
        document["grid"] = "\n".join(rows)
        camps = ("red", "A1", "A1:C2"), ("blue", "G8", "E7:G8"), ("green", "G1", "E1:G2")
        document["sides"] = [
            {"name": name, "base": base, "build": build, "funds": funds, "team": team}
            for (name, base, build), team in zip(camps, random.choice(["abc", "aba"]), strict=True)
        ]
    return catalog.map_from_text(yaml.safe_dump(document))


def meddle(table, random):
    """Edits, of which the referee takes those that make sense."""
    for _ in range(8):
        side, unit = (
            random.choice(table.board.turn_order),
            typed(random.choice(table.board.units).name),
        )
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
        play_turn(table, seed, "hard" if seed % 8 == 0 else "normal", one_at_a_time=seed % 2)
        assert table.state.winner or table.state.turn == before + 1


@pytest.mark.parametrize("seed", SEEDS)
def test_odd_units_in_a_playtest(seed):
    random = Random(seed)
    board = odd_map(random)
    choices = [api.computer("easy"), *(it.player for it in api.strategies(board))]
    players = {side: random.choice(choices) for side in board.turn_order}
    for count, (state, _) in enumerate(steps(board, players, seed)):
        assert count < 5000
        if state.round > 5:
            break


@pytest.mark.parametrize("seed", SEEDS)
def test_its_reach_and_the_quick_moves_are_the_referees(seed):
    random = Random(seed)
    table = Table(board=odd_map(random), phase="mobilize")
    for _ in range(4):
        meddle(table, random)
    table.do("edit phase move")
    board, state = table.board, table.state
    position = position_of(board, state)
    for piece in position.army():
        token, cells = state.tokens[piece.id], position.atlas.cells
        ours = {cells[at]: cost / 2 for at, cost in position.reach(piece, digging=True).items()}
        theirs = routes.reach(board, state, token)
        if piece.kind.digs:  # It may miss a way that digging out a large enemy would open.
            assert all(theirs[square] <= cost for square, cost in ours.items())
        else:
            assert ours == theirs
        move = Move((piece.id,), random.choice(list(ours)))
        quick = referee.events_of(board, state, move, Dice(seed=1))
        assert quick == referee.decide(board, state, move, Dice(seed=1)).events


@pytest.mark.parametrize("seed", SEEDS)
def test_every_hint_is_allowed_and_has_its_reason(seed):
    table = Table(board=odd_map(Random(seed)), phase="mobilize")
    for _ in range(40):
        if not table.state.winner:
            command, why = api.hint(table.board, table.state, seed)
            assert why[0].isupper() and why.endswith(".")
            table.state, _ = carry_out(table.board, table.state, command, Dice(seed=seed))
