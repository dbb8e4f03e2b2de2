"""Saves are made of events, so this record must replay the same in every later version."""

from typing import get_args

import msgspec

from ptwgen.ptw.language import api as language
from ptwgen.ptw.model.apply import after
from ptwgen.ptw.rules import referee
from tests.support.ptw_table import small_map

RECORD = """[
{"event": "funds-set", "side": "red", "amount": 100},
{"event": "turn", "side": "red", "round": 1},
{"event": "control", "location": "Mill", "side": "red"},
{"event": "collected", "side": "red", "amount": 10},
{"event": "placed", "token": 1, "side": "red", "unit": "Mole", "square": [0, 0],
 "source": "bought", "paid": 7},
{"event": "placed", "token": 2, "side": "blue", "unit": "Tank", "square": [2, 0], "source": "edit"},
{"event": "phase", "phase": "move"},
{"event": "dug", "token": 1, "rolls": [4, 4], "flipped": [[2, 0], [2, 1]], "routed": [2]},
{"event": "moved", "token": 1, "path": [[0, 0], [1, 0]], "cost": 1},
{"event": "tunnel-set", "square": [2, 1], "flipped": false},
{"event": "placed", "token": 3, "side": "blue", "unit": "Tank", "square": [3, 2],
 "source": "reserves"},
{"event": "placed", "token": 4, "side": "red", "unit": "Blimp", "square": [3, 3], "source": "edit"},
{"event": "placed", "token": 5, "side": "red", "unit": "Scout", "square": [3, 3], "source": "edit"},
{"event": "boarded", "token": 5, "carrier": 4, "cost": 1},
{"event": "attacked", "attackers": [1, 4], "rolls": [1, 1], "target": 3, "square": [3, 2],
 "damage": 2},
{"event": "fired-back", "token": 3, "roll": 4, "damage": 3, "exposed": [1, 4], "hit": 4,
 "destroyed": [4, 5]},
{"event": "hit-passed", "hit": 1},
{"event": "removed", "tokens": [5]},
{"event": "token-set", "token": 4, "square": [5, 5], "spent": 2, "attacked": false},
{"event": "base-set", "side": "blue", "damage": 9},
{"event": "attacked", "attackers": [1], "rolls": [6], "target": "blue", "square": [7, 7],
 "damage": 6},
{"event": "reserves-set", "side": "red", "units": ["Tank"]},
{"event": "turn-set", "side": "blue", "round": 5},
{"event": "held", "side": "red", "goal": 0, "rounds": 1},
{"event": "won", "side": "red"},
{"event": "out", "side": "blue"}
]"""


def test_a_record_of_every_event_replays_without_being_judged():
    board = small_map(middle="TT...... ........ ........ ........")
    events = msgspec.json.decode(RECORD, type=list[referee.Event])
    assert set(map(type, events)) == set(get_args(referee.Event))
    state = after(board, referee.blank(board), events[:-1])
    assert [reason.text for reason in language.status(board, state).reasons] == [
        "Red: 103 funds, base damage 0 of 51, income 10 from Mill.",
        "  #1 Mole on A2:B3, damage 3 of 8, 2 movement left, has attacked",
        "  #4 Blimp on F6, 1 movement left",
        "  In reserves: 1 Tank",
        "Blue: 0 funds, base damage 15 of 51, income 0.",
        "  #3 Tank on C4, damage 2 of 3",
        "Nobody controls Old Fort.",
    ]
    assert (state.winner, state.active, state.round, state.phase) == ("red", "blue", 5, "move")
    assert state.flipped == (board.square("A3"),)
    assert after(board, state, events[-1:]).out == ("blue",)
