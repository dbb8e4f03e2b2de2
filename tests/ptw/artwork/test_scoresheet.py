import pytest
from msgspec import structs

from ptwgen.catalog import load_map
from ptwgen.core.cells import Cell
from ptwgen.core.dice import Dice
from ptwgen.kit import Options
from ptwgen.kit.job import Job
from ptwgen.ptw.artwork import scoresheet
from ptwgen.ptw.artwork.ledger import TurnAccount, ledger
from ptwgen.ptw.artwork.score_tables import track_marks
from ptwgen.ptw.language import api as language
from ptwgen.ptw.model.apply import after
from ptwgen.ptw.model.map import Camp, HouseRules, Location
from ptwgen.ptw.rules import referee
from tests.support.armies import board_with, unit
from tests.support.cutouts import MM, opened, page_setup
from tests.support.ptw_table import carry_out

MILL = Location("Mill", 20, (Cell(3, 2), Cell(3, 3)), "red")


def board(**changes):
    camps = {
        "sides": (
            Camp("red", Cell(0, 2), build_rows=2),
            Camp("blue", Cell(7, 3), build_rows=2, starting_funds=115),
        )
    }
    return board_with(unit("Tank"), **{"locations": (MILL,), **camps, **changes})


def played(board, *lines):
    events = list(referee.start(board))
    state = after(board, referee.blank(board), events)
    for line in lines:
        state, more = carry_out(board, state, language.parse(board, state, line), Dice(seed=1))
        events += more
    return state, events


def lines_of(pdf):
    return [line for page in pdf.pages for line in page.extract_text().splitlines()]


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("health", [1, 30, 51, 120])
def test_both_tracks_run_to_the_base_health(paper, health):
    pages = scoresheet.pages(board(house_rules=HouseRules(base_health=health)), page_setup(paper))
    (page,) = opened(pages).pages
    top, bottom = page.search("Player")[0]["bottom"], page.search("Locations")[0]["top"]
    for left in (0, page.width / 2):
        words = page.within_bbox((left, top + 3, left + page.width / 2, bottom)).extract_words()
        numbers = [word["text"].rstrip(":") for word in words if word["text"][0].isdigit()]
        assert sorted(map(int, numbers)) == list(range(1, health + 1))


def test_a_very_strong_base_counts_in_steps():
    assert track_marks(121) == [*range(2, 121, 2), 121]
    assert track_marks(1000) == list(range(10, 1001, 10))


def test_a_blank_sheet_has_the_locations_and_the_starting_funds():
    lines = lines_of(opened(scoresheet.pages(board(), page_setup())))
    assert "20 Mill C4:D4" in lines
    start = lines.index("Round + Income – Spent = Left + Income – Spent = Left") + 1
    assert lines[start : start + 21] == ["Start 100 115", *map(str, range(1, 21))]


@pytest.mark.parametrize(("places", "sheets"), [(0, 1), (20, 1), (150, 4)])
def test_any_number_of_locations_is_listed_inside_the_margins(places, sheets):
    many = tuple(Location(f"Farm{n}x", n, (Cell(0, 0),)) for n in range(places))
    pdf = opened(scoresheet.pages(board(locations=many), page_setup("letter")))
    words = " ".join(lines_of(pdf)).split()
    assert sorted(word for word in words if "Farm" in word) == sorted(p.name for p in many)
    assert len(pdf.pages) == sheets
    for page in pdf.pages:
        lowest = max(mark["bottom"] for mark in page.chars + page.lines + page.rects)
        assert (page.height - lowest) * MM >= 6.35


@pytest.mark.parametrize("name", ["mill-crossing", "long-valley", "beacon-keep", "four-corners"])
def test_one_sheet_and_the_starters_card_each_have_sixteen_rounds(name):
    board = load_map(name)
    setup = Job(board, Options("letter")).setup
    [sheet] = scoresheet.pages(board, setup)
    for drawing in (sheet.drawing, scoresheet.score_card(board, setup.theme).face):
        ledger_words = " ".join(lines_of(opened([drawing]))).partition("Start")[2].split()
        assert set(map(str, range(1, 17))) <= set(ledger_words)


def test_a_tracked_game_fills_in_the_sheet():
    moves = "buy tank A1", "end", "buy tank A8", "edit funds blue +5", "end", "edit base blue 12"
    lines = lines_of(opened(scoresheet.pages(board(), page_setup(), *played(board(), *moves))))
    start = lines.index("Start 100 115")
    assert lines[start - 1].startswith("Round + Income – Spent Corrected = Left")
    assert lines[start + 1 : start + 4] == ["1 20 30 90 0 30 +5 90", "2 20 0 110", "3"]
    assert "Red base 0 of 51 damage Blue base 12 of 51 damage" in lines


def test_a_long_game_runs_on_to_more_pages():
    state, events = played(board(), *["end"] * 120)
    won = structs.replace(state, winner="blue")
    lines = lines_of(opened(scoresheet.pages(board(), page_setup(), won, events)))
    for round in range(1, 61):
        assert f"{round} 20 0 {100 + 20 * round:,} 0 0 115" in lines
    assert "Blue won in round 61" in "".join(lines)


def test_the_ledger_accounts_for_all_money_through_edits():
    moves = "edit funds red 45", "buy tank A1", "edit round 7", "edit side blue", "buy tank A8"
    state, events = played(board(), *moves)
    assert ledger(("red", "blue"), events) == [
        (0, {"red": TurnAccount(balance=100), "blue": TurnAccount(balance=115)}),
        (1, {"red": TurnAccount(income=20, spent=30, corrected=-75, balance=15)}),
        (7, {"blue": TurnAccount(spent=30, balance=85)}),
    ]
    assert state.funds == {"red": 15, "blue": 85}
