import pytest
from msgspec import structs

from ptwgen import kit
from ptwgen.catalog import game_of, load_map, map_from_text
from ptwgen.core import abilities
from ptwgen.core.errors import InputError
from ptwgen.kit.job import Job
from ptwgen.printing.art.icons import icon
from ptwgen.printing.components.ability_signs import ability_icon
from ptwgen.printing.drawing.colors import BLACK
from ptwgen.printing.drawing.shapes import Box, Group, Text, Use
from ptwgen.printing.theme import load_theme
from ptwgen.ptw.artwork import terrain_key
from tests.support.cutouts import squeezed
from tests.support.printouts import SMALL_MAP

BOX = Box(0, 0, 1, 1)


def everything_in(shapes):
    for shape in shapes:
        yield shape
        if isinstance(shape, Group | Use):
            yield from everything_in(
                shape.shapes if isinstance(shape, Group) else shape.drawing.shapes
            )


def shows(drawing, sign):
    return any(
        isinstance(it, Use) and it.drawing is sign.drawing for it in everything_in(drawing.shapes)
    )


def armed(name, held):
    board = load_map(name)
    return structs.replace(
        board, units=tuple(structs.replace(it, abilities=held) for it in board.units)
    )


def test_each_ability_has_an_icon_of_its_own():
    outlines = {icon(f"abilities/{name}", BOX, BLACK).drawing.shapes[0] for name in abilities.ICONS}
    assert len(outlines) == len(abilities.ICONS)


@pytest.mark.parametrize(
    ("name", "each"), [("mill-crossing", 1), ("mill-crossing", 6), ("windy-peaks", 2)]
)
def test_tokens_show_each_icon_and_cards_its_sentence_too_in_black(name, each):
    bundled = [it.with_number(2) for it in abilities.bundled(load_map(name).game)]
    for first in range(0, len(bundled), each):
        held = tuple(bundled[first : first + each])
        found = [
            it
            for it in Job(armed(name, held), kit.Options()).pieces
            if it.kind in ("token", "card")
        ]
        assert {it.kind for it in found} == {"token", "card"}
        for piece in found:
            assert all(shows(piece.face, ability_icon(it, BOX)) for it in held)
            words = (it for it in everything_in(piece.face.shapes) if isinstance(it, Text))
            black = squeezed("".join(it.text for it in words if it.color == BLACK))
            assert piece.kind == "token" or all(squeezed(it.sentence) in black for it in held)


def test_abilities_that_no_card_could_hold_are_refused():
    wordy = abilities.defined("Saga", {"damage": 1, "text": "Far too many words. " * 60})
    with pytest.raises(InputError, match="Infantry"):
        assert Job(armed("mill-crossing", (wordy,)), kit.Options()).pieces


@pytest.mark.parametrize(
    ("text", "ability"),
    [
        (SMALL_MAP, "armour 1"),
        ("game: pocket-tactics\nname: Hexes\nbased_on: sunken-road\n", "defense bonus 1"),
    ],
)
def test_the_board_and_its_key_show_what_terrain_grants(text, ability):
    board = map_from_text(f"{text}legend:\n  F: {{name: Thicket, abilities: [{ability}]}}\n")
    [granted] = board.abilities_in_play
    key = game_of(board).artwork.cover(board, load_theme().for_map(board), kit.Options()).key
    for drawing in (key["Thicket"], key[granted.label], Job(board, kit.Options()).pieces[0].face):
        assert shows(drawing, ability_icon(granted, BOX))


def test_a_terrains_line_in_the_rules_says_what_it_grants():
    board = map_from_text(f"{SMALL_MAP}legend:\n  F: {{abilities: [armour 1]}}\n")
    assert board.abilities_in_play[0].sentence in terrain_key.effects(board, board.terrains["F"])


@pytest.mark.parametrize("build", [True, False])
def test_a_location_to_buy_in_is_marked_on_the_board_and_its_overlay(build):
    board = map_from_text(SMALL_MAP.replace("value: 17", f"value: 17, build: {build}"))
    hammer = icon("signs/build", BOX, load_theme().ink)
    marked = [it.name for it in Job(board, kit.Options()).pieces if shows(it.face, hammer)]
    assert marked == ["Board", "Mill"] * build
