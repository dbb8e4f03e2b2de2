import click
import pytest

from ptwgen.pocket.views.terminal import draw
from tests.support.skirmish import Skirmish


@pytest.fixture
def plain(monkeypatch):
    def drawn(s, columns=80, lines=100):
        monkeypatch.setenv("LINES", str(lines))
        monkeypatch.setenv("COLUMNS", str(columns))
        return [click.unstyle(line) for line in draw(s.board, s.state)]

    return drawn


def test_it_reads_without_colour_and_a_mega_base_is_one_shape(plain):
    s = Skirmish("red ogre B1+B2", "blue bird sky", size=(3, 2), terrain={"H": "B2", "L": "C1"})
    assert plain(s) == [
        r"  ______          ______",
        r" /  A1  \        /  C1  \ ".rstrip(),
        r"/  RED   \______/ water  \ ".rstrip(),
        r"\  base  /  B1  \        /",
        r" \______/  Ogre  \______/",
        r" /  A2  \  R#1   /  C2  \ ".rstrip(),
        r"/        \      /  BLUE  \ ".rstrip(),
        r"\        / B2 H \  base  /",
        r" \______/  Ogre  \______/",
        r"        \  R#1   /",
        r"         \______/",
        "Sky: Bird B#2",
        "Red reserves: Grunt R#3",
        "Blue reserves: Grunt B#4",
    ]


def test_flips_losses_holes_and_overhang_show(plain):
    s = Skirmish("red ogre C1+C2", "blue elf G7", terrain={"T": "E5", "-": "E7"})
    s.do("move C1 N", "edit terrain E5 wasteland", "edit move G7 lost")
    text = "\n".join(plain(s))
    for part in ("C0 -", "waste", "no  tile", "Lost: Elf B#2"):
        assert part in text


@pytest.mark.parametrize("columns", [30, 60, 80])
def test_a_wide_map_fits_the_terminal_and_loses_no_tile(plain, columns):
    lines = plain(Skirmish("red elf C3", size=(26, 3)), columns)
    assert max(map(len, lines)) <= columns
    text = "\n".join(lines)
    assert all(f"{letter}2" in text for letter in "ABCDEFGHIJKLMNOPQRSTUVWXYZ")
    assert "On the map: Elf R#1" in text


def test_a_short_terminal_gets_small_hexes(plain):
    assert len(plain(Skirmish("red elf C3", size=(8, 5)), lines=24)) < 18


def with_a_unit_called(name):
    units = [{"name": name, "cost": 1, "offense": 1, "defense": 1}]
    return Skirmish(f"red {name} B1", units=units, red=[], blue=[])


@pytest.mark.parametrize(
    ("name", "shown", "as_wide"),
    [
        ("巨人の王", "巨人の王", "Abcdefgh"),
        ("巨人の王さま", "巨人の.", "Abcdefg"),
        ("ยักษ์", "ยักษ์", "Abc"),
    ],
)
def test_any_script_shows_and_does_not_bend_the_edges(plain, name, shown, as_wide):
    lines = plain(with_a_unit_called(name))
    assert [line.replace(shown, as_wide) for line in lines] == plain(with_a_unit_called(as_wide))


def test_a_right_to_left_name_is_listed_below_the_board(plain):
    lines = plain(with_a_unit_called("ענק"))
    assert [line for line in lines if not line.isascii()] == ["On the map: ענק R#1"]


def test_a_skirmish_through_a_pipe(ptwgen, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.setenv("LINES", "100")
    lines = "move B3 NE\nmove B2 N\nask move G2 NW\nnonsense\nboard\nundo\nstatus\n"
    result = ptwgen("referee", "play", "game", "--map", "sunken-road", "--json", stdin=lines)
    answers = result.json_lines
    assert [answer["allowed"] for answer in answers] == [True, False, True, False, True, True, True]
    assert (result.status, answers[-1]["active"]) == (2, "red")
    assert "C3 H" in answers[4]["text"]
    assert answers[-1]["tokens"][0]["at"] == ["B3", "B4"]
