from typing import NamedTuple

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ptwgen.core import cells
from ptwgen.core.errors import InputError
from ptwgen.core.words import find, fold, split, typed


class Unit(NamedTuple):
    name: str


UNITS = [
    Unit(name)
    for name in ("Tank", "Tank Hunter", "Artillery", "Aircraft Carrier", "Spearman", "Éclair")
]


@pytest.mark.parametrize(
    ("word", "name"),
    [
        ("TANK", "Tank"),
        ("tanks", "Tank"),
        ("tank-h", "Tank Hunter"),
        ("artilleries", "Artillery"),
        ("spearmen", "Spearman"),
        ("aircraft_carrier", "Aircraft Carrier"),
        ("eclair", "Éclair"),
        ("carriers", "Aircraft Carrier"),
    ],
)
def test_names_as_players_type_them(word, name):
    assert find(word, UNITS).name == name


@pytest.mark.parametrize(
    ("word", "cause"), [("a", "Artillery or Aircraft Carrier"), ("tnak", "did you mean 'Tank'")]
)
def test_an_unclear_name_says_what_it_could_be(word, cause):
    with pytest.raises(InputError, match=cause):
        find(word, UNITS)


@given(st.text("aB é-&<;'\\", min_size=1, max_size=8).filter(fold))
def test_any_name_can_be_typed(name):
    _, word, _ = split(f"buy {typed(name)} B2")
    assert find(word, [*UNITS, Unit(name)]).name == name


@given(st.sets(st.builds(cells.Cell, st.integers(0, 5), st.integers(23, 28))))
def test_ranges_name_exactly_their_squares(squares):
    ranges = cells.parse_ranges(", ".join(cells.name_ranges(squares)))
    assert sorted(square for corners in ranges for square in cells.block(*corners)) == sorted(
        squares
    )


def test_column_aa_follows_z():
    assert [cells.parse_cell(name).col for name in ("a1", "Z1", "AA1", "CV100")] == [0, 25, 26, 99]
