"""Naming tokens, and lines that are mistyped or unclear."""

from functools import partial
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ptwgen.core.errors import InputError
from ptwgen.core.ruling import Refusal
from ptwgen.core.words import split
from ptwgen.ptw.game import GAME
from ptwgen.ptw.language import api as language
from ptwgen.ptw.language.spelling import _FIELDS, spell
from ptwgen.ptw.model.commands import Command, EditDamage, EditSpent
from ptwgen.reading.completion import completions
from ptwgen.tracked.conversation import Conversation
from tests.support.ptw_table import UNITS, Table

CROWD = "red 2 infantry D4", "red 2 scout D4", "blue infantry D5", "blue 2 scout D5"


def test_of_like_tokens_the_one_with_least_movement_that_will_do_moves():
    table = Table("red 3 scout D4")
    table.do("edit spent #1 1", "edit spent #2 3", "edit spent #3 2")
    assert "takes #3, with the least movement" in table.text(table.do("move D4 D6"))
    table.refuses("move 2 D4 D2", "Only 1 of the 2")
    table.refuses("move 3 D4 D3", "there are only 2 red Scouts")
    table.do("move D4 D3")
    assert [table.at(id) for id in (1, 2, 3)] == ["D4", "D3", "D6"]


def test_a_group_moves_only_if_all_of_it_fits():
    table = Table("red 3 infantry D4", "red 2 infantry D5")
    table.refuses("move 3 D4 D5", "Only 2 of the 3")
    assert table.do("move #1,#3 D5").verdict.endswith("So does #3.")


def test_of_like_targets_the_most_damaged_is_attacked():
    table = Table(*CROWD, phase="attack")
    table.do("edit damage #7 1")
    assert "Scout #7, the most damaged" in table.text(table.ask("attack scout@D5 with D4"))


@pytest.mark.parametrize(
    ("phase", "line", "meanings"),
    [
        ("move", "move 2 D4 D3", ["move 2 infantry@D4 D3", "move 2 scout@D4 D3"]),
        (
            "attack",
            "attack D5 with #1 rolls 5,2",
            ["attack infantry@D5 with #1 rolls 5,2", "attack scout@D5 with #1 rolls 5,2"],
        ),
        ("move", "move #1,#2,#3 D3", ["move #1,#2 D3", "move #3 D3"]),
        ("move", "edit remove D5", ["edit remove infantry@D5", "edit remove scout@D5"]),
    ],
)
def test_unlike_tokens_are_offered_as_commands_that_work(phase, line, meanings):
    choices = Table(*CROWD, phase=phase).refuses(line, "Which do you mean?").choices
    assert [choice.command for choice in choices] == meanings
    for choice in choices:
        assert Table(*CROWD, phase=phase).do(choice.command).events


@pytest.mark.parametrize(
    ("names", "attackers"),
    [
        ("D4", (1, 2, 3, 4)),
        ("scouts@d4", (3, 4)),
        ("1 scout@D4,1 inf@D4", (3, 1)),
        ("1 scout D4 and #2", (3, 2)),
        ("#4, #1", (4, 1)),
        ("#2,D4", (2, 1, 3, 4)),
    ],
)
def test_ways_to_name_attackers(names, attackers):
    assert Table(*CROWD, phase="attack").parse(f"attack #5 with {names}").attackers == attackers


def test_tokens_that_cannot_attack_are_left_out_and_named():
    table = Table("red infantry D3", "red scout D3", "blue tank D5", phase="attack")
    assert "Left out: Infantry #1 has range 1" in table.text(table.do("attack D5 with D3"))


@pytest.mark.parametrize("name", ["T34", "B2", "Gun, heavy", "Big Gun", "#1 Gun", "坦克"])
def test_odd_unit_names_can_be_bought_moved_and_fought_with(name):
    table = Table("blue tank C4", phase="mobilize", units=[UNITS[2] | {"name": name}])
    table.do(f'buy 2 "{name}" B2', "next", f'move "{name}" B2 B3', f'move 1 "{name}" B2 C3', "next")
    assert table.parse(f'attack C4 with "{name}"@B3,"{name}"@C3').attackers == (2, 3)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("mvoe D4 D5", "'move'"),
        ("move", "move [N"),
        ("move D4", "FROM [VIA...] TO"),
        ("move #1 Z9", "off the board"),
        ("move tnak D4 D5", "'tank'"),
        ("move 0 D4 D5", "from 1 to 1,000"),
        ("move #1 D5 rolls 7", "'7'"),
        ("move #1 D5 rolls", "rolls DICE"),
        ("buy tank", "UNIT SQUARE"),
        ("buy -1 tank A1", "'-1 tank A1'"),
        ("attack D5 D4", "TARGET with FROM"),
        ("attack D5 with", "TARGET with FROM"),
        ("next tank", "'tank'"),
        ("edit funds red lots", "'lots'"),
        ("edit funds red -500", "from 0"),
        ("edit funds red 5 6", "'6'"),
        ("edit base red D4", "edit base SIDE N"),
        ("edit phase funds", "second-move"),
        ("edit control Mull red", "'mill'"),
    ],
)
def test_a_mistyped_line_says_what_is_wrong(line, cause):
    with pytest.raises(InputError) as caught:
        Table(*CROWD).do(line)
    assert cause in str(caught.value)


def test_an_edit_keeps_its_quoted_words_when_spelled():
    table = Table()
    command = table.parse('edit control "Old Fort" red')
    assert table.do(spell(command)).verdict == "Red controls Old Fort."


def test_every_field_of_a_command_is_spelled():
    fields = {name for kind in get_args(Command) for name in kind.__struct_fields__}
    assert fields - set(_FIELDS) == {"notes"}


@pytest.mark.parametrize("edit", [EditDamage(1, -1), EditSpent(1, -1)])
def test_a_negative_amount_is_not_spelled_as_a_change(edit):
    table = Table("red tank D4")
    table.do("edit damage #1 2", "edit spent #1 2")
    with pytest.raises(InputError):
        table.parse(spell(edit))


def test_asking_ahead_of_the_phase_still_gives_the_odds():
    with pytest.raises(Refusal) as caught:
        Table("red tank D4", "blue infantry D5").ask("attack D5 with D4")
    assert caught.value.ruling.facts == {"destroy": "5/6", "lose": "1/6"}


@pytest.mark.parametrize(
    ("phase", "before", "offered", "withheld"),
    [
        ("mobilize", "buy 2", "flat-top", "A1"),
        ("mobilize", "buy tank", "A2", "A3"),
        ("move", "move", "#1", "#5"),
        ("move", "move scout", "D4", "D5"),
        ("move", "move infantry D4", "D2", "D1"),
        ("attack", "attack", "D5", "base"),
        ("attack", "attack D5 with", "D4", "rolls"),
        ("attack", "edit control", "old-fort", "red"),
        ("attack", "edit control mill", "none", "mill"),
    ],
)
def test_completion_offers_what_is_legal(phase, before, offered, withheld):
    table = Table(*CROWD, phase=phase)
    found = completions(language, table.board, table.state, split(before))
    assert offered in found
    assert withheld not in found


def test_a_token_that_cannot_move_is_not_told_its_own_square():
    table = Table("red tank D4", "blue infantry G7", phase="move")
    asking = partial(Conversation, GAME, table.board, play=table.do, verbs=())
    assert "D5" in asking(table.state).answer("where can my tank move").verdict
    table.do(f"edit spent #1 {table.board.unit['Tank'].movement}")
    with pytest.raises(Refusal):
        asking(table.state).answer("where can my tank move")


JUMBLE = (
    'D4 D5 A3 H8 #1 #5 #8 #99 #1,#3 2 0 -1 scout scout@D4 @ , "" base with rolls hit 5,5 red to'
)
STARTS = sorted(
    {" ".join(w for w in it.form.split()[:2] if w.islower()) for it in language.COMMANDS}
)


@settings(max_examples=600)
@given(
    st.sampled_from(["mobilize", "move", "attack"]),
    st.sampled_from(STARTS),
    st.lists(st.sampled_from(JUMBLE.split()), max_size=5),
)
def test_any_line_is_done_refused_or_explained(phase, start, words):
    table = Table(*CROWD, "red blimp D4", phase=phase)
    line = " ".join([start, *words])
    assert all(
        isinstance(it, str) for it in completions(language, table.board, table.state, split(line))
    )
    try:
        assert table.do(line).verdict
    except (InputError, Refusal) as error:
        assert str(error)


def test_a_unit_alone_names_its_tokens_if_to_follows():
    table = Table(
        "red tank A1", "red 3 infantry C1", "red scout E1", "red scout F1", "blue giant A6"
    )
    table.do("move a tank to A3", "move 2 infantry to C2")
    assert [table.at(id) for id in (1, 2, 3, 4)] == ["A3", "C2", "C2", "C1"]
    choices = table.refuses("move scout to E2", "Which Scout").choices
    assert [choice.command for choice in choices] == [
        f"move scout@{at} to E2" for at in ("E1", "F1")
    ]
    table.refuses("move giant to A2", "Red has no Giant")


def test_a_name_with_a_space_needs_no_quotes():
    table = Table("red flat-top A3", middle="LLL..... LLL..... ........ ........")
    assert table.cost("move flat top A3 B3") == 1


def test_a_huge_order_is_refused_at_once():
    table = Table(phase="mobilize")
    assert table.refuses("buy 999999999 tank A1").facts["cost"] == 29_999_999_970
    table.do("edit funds red 999999999")
    table.refuses("buy 9999999 infantry A1", "Only 4 of the 9999999")


def test_move_points_to_load_and_unload():
    table = Table("red ferry A3", "red tank A2", middle="L....... ........ ........ ........")
    table.refuses("move A2 A3", "'load #2 #1'")
    table.do("load #2 #1")
    table.refuses("move tank A3 A4", "'unload'")
