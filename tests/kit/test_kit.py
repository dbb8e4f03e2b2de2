from xml.etree import ElementTree

import pytest
from msgspec import structs
from PIL import Image

from ptwgen import kit
from ptwgen.catalog import game_of, load_map, map_from_text
from ptwgen.core.errors import InputError
from tests.support import printouts


def opening(board):
    game = game_of(board)
    state, events = game.referee.blank(board), game.referee.start(board)
    for event in events:
        state = game.referee.apply(board, state, event)
    return state, events


@pytest.fixture
def board():
    return map_from_text(printouts.SMALL_MAP + "setup: [red tank B2, blue 3 infantry C7]\n")


def test_a_position_shows_tokens_damage_and_score(board, tmp_path):
    state, _ = opening(board)
    tank = next(token for token in state.tokens.values() if token.unit == "Tank")
    state = structs.replace(
        state,
        tokens=state.tokens | {tank.id: structs.replace(tank, damage=2)},
        control={"Mill": "blue"},
        base_damage={"red": 12, "blue": 0},
    )
    kit.export_position(board, state, tmp_path / "now.pdf")
    [words] = printouts.texts(tmp_path / "now.pdf")
    assert words.count("#") == 4
    for fact in (f"{tank.tag} −2", "Holds Mill", "Base damage 12 of 51", "red to play"):
        assert fact in words


def test_exports_take_their_format_from_the_suffix(board, tmp_path):
    state, events = opening(board)
    kit.export_scoresheet(board, state, events, tmp_path / "score.SVG")
    assert "Mill" in "".join(ElementTree.parse(tmp_path / "score.SVG").getroot().itertext())
    hexes = load_map("sunken-road")
    kit.export_position(hexes, opening(hexes)[0], tmp_path / "hexes.png")
    assert Image.open(tmp_path / "hexes.png").format == "PNG"
    with pytest.raises(InputError, match=r"\.pdf, \.svg or \.png"):
        kit.export_position(board, state, tmp_path / "now.txt")
    assert not (tmp_path / "now.txt").exists()


def test_a_hex_scoresheet_shows_where_each_token_is_now(tmp_path):
    board = load_map("sunken-road")
    state, events = opening(board)
    tokens = [
        structs.replace(it, place="lost", hexes=()) if it.unit == "Colossus" else it
        for it in state.tokens
    ]
    state = structs.replace(state, tokens=tuple(tokens))
    kit.export_scoresheet(board, state, events, tmp_path / "score.pdf")
    [words] = printouts.texts(tmp_path / "score.pdf")
    assert "Colossus Lost" in words
    assert "Colossus" in words.partition("Red losses")[2].partition("Blue losses")[0]
    assert "Scout" in words.partition("Red reserves")[2].partition("Blue reserves")[0]
