"""Commands as players type them. The lines are model-written."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ptwgen.core.errors import InputError
from ptwgen.core.ruling import Refusal
from ptwgen.pocket.language import api as language
from ptwgen.pocket.model import commands
from ptwgen.pocket.model.map import Tile
from ptwgen.pocket.rules import referee
from tests.support.skirmish import Skirmish

GAME = Skirmish(
    *("red reed-witch C5", "red warden E5", "red falcon G3", "red moth sky", "red colossus B7+B8"),
    *("blue digger E6", "blue reed-witch C3", "blue falcon sky", "blue scout C7"),
    red=["reed witch", "scout"],
    blue=["lurker"],
    units=["hearthguard", "mirefolk"],
)


def parse(line):
    return language.parse(GAME.board, GAME.state, line)


LOOSE = {
    "move C5 C6": [
        "move reed witch C6",
        "move the red reed witch from C5 to C6",
        "move my witch to c6",
        "move reed witch C5 C6",
        "move c5-c6",
        "move C5 -> C6",
        "reed witch to C6",
        "C5 C6",
        "move reed witch south",
        "step C5 s",
    ],
    "move E5 F5": ["move warden south east", "move warden southeast", "Move Warden to F5."],
    "move G3 sky": ["fly falcon", "move falcon to the sky", "fly falcon up", "fly G3 to sky"],
    "move moth@sky D4 rolls 5": [
        "land moth D4 rolls 5",
        "land the moth on D4, rolled a 5",
        "move moth from the sky to D4 rolls 5",
    ],
    "assault E5 E6": [
        "attack digger with warden",
        "assault warden vs digger",
        "warden attacks digger",
        "attack E6 with E5",
        "assault red warden blue digger",
        "assault warden on E5 vs digger on E6",
        "fight warden digger",
    ],
    "assault C5 C3": [
        "assault reed witch reed witch",
        "assault reed witch C3",
        "shoot C3 with reed witch",
        "red reed witch shoots blue reed witch",
        "shoot C5 at C3",
    ],
    "assault C5 falcon@sky": ["shoot the falcon in the sky with my reed witch"],
    "deploy reed-witch A2": [
        "deploy reed witch A2",
        "deploy a reed witch on A2",
        "place red reed witch at A2",
        "deploy reed witch from reserves to A2",
        "deploy witch@A2",
    ],
    "dice 6,1/3 3/4,2": ["roll 6,1/3 3/4,2", "dice 6 1 / 3 vs 3 / 4 2"],
    "pass": ["keep", "keep these dice"],
    "edit move C3 D3": ["edit move blue reed witch to D3"],
    "edit add blue reed-witch D3": ["edit add blue reed witch on D3"],
    "edit remove E6": ["edit remove the blue digger"],
}


@pytest.mark.parametrize(("plain", "line"), [(k, it) for k, v in LOOSE.items() for it in v])
def test_a_loose_line_means_the_plain_one(plain, line):
    assert parse(line) == parse(plain)


def test_an_order_takes_names():
    s = Skirmish(
        "red colossus C3+C4",
        *("blue reed-witch D3", "blue digger D4", "blue digger H8"),
        red=[],
        blue=[],
        units=["hearthguard", "mirefolk"],
    )
    s.do("assault C3 SE")
    for line in ("order digger then reed witch", "order D4, D3", "order digger on D4 and D3"):
        assert language.parse(s.board, s.state, line) == commands.Order((3, 2))


NUMBERS = st.integers(-2, 12) | st.integers()
HEXES = st.lists(st.builds(Tile, NUMBERS, NUMBERS), max_size=3).map(tuple)
NAMES = st.sampled_from(["red", "Scout"]) | st.text(max_size=5)
PLACES = st.sampled_from(["map", "sky", "lost"])


@given(
    st.one_of(
        *(
            st.builds(it, NUMBERS, HEXES)
            for it in (commands.Move, commands.Charge, commands.Deploy)
        ),
        st.builds(commands.Aim, NUMBERS, NUMBERS),
        st.builds(commands.EditAdd, NAMES, NAMES, PLACES, HEXES),
        st.builds(commands.EditMove, NUMBERS, PLACES, HEXES),
        st.builds(commands.EditWinner, NAMES),
    )
)
def test_whatever_a_page_sends_is_spelled_and_then_answered(command):
    line = language.spell(GAME.board, GAME.state, command)
    try:
        assert referee.ask(GAME.board, GAME.state, parse(line)).allowed
    except (InputError, Refusal) as no:
        assert str(no)


def test_a_close_assault_is_never_taken_for_a_shot():
    assert parse("warden close assaults digger") == parse("warden attacks digger")
    assert isinstance(parse("C5 attacks C3"), commands.Aim)
    with pytest.raises(Refusal):
        parse("C5 close assaults C3")
