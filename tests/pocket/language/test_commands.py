"""Typing commands, asking, editing and completing."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ptwgen.core.errors import InputError
from ptwgen.core.ruling import Refusal
from ptwgen.pocket.game import GAME
from ptwgen.pocket.language import actions
from ptwgen.pocket.language import api as language
from ptwgen.reading.completion import completions
from ptwgen.tracked.conversation import Conversation
from tests.support.skirmish import NEITHER, WIN, Skirmish


def test_a_name_may_be_cut_to_three_letters_and_no_fewer():
    s = Skirmish("red drake C3", "blue elf G7")
    with pytest.raises(InputError):
        s.do("move dr to c4")
    assert s.do("move dra to c4").allowed


@pytest.mark.parametrize("who", ["c3", "#1", "ELF", "elf@C3", "elf C3"])
def test_the_ways_to_name_a_token(who):
    s = Skirmish("red elf C3", "blue elf G7", red=["elf"])
    s.do(f"Move {who} to c4")
    assert s.at(1) == "C4"


def test_an_unclear_name_lists_commands_that_work():
    s = Skirmish("red bird sky", "red drake sky")
    choices = s.no("move sky C4 rolls 6").choices
    assert [choice.command for choice in choices] == ["move #1 C4 rolls 6", "move #2 C4 rolls 6"]
    s.do(choices[1].command)
    assert s.at(2) == "C4"


def test_a_unit_named_like_a_tile_or_with_spaces():
    units = [
        {"name": name, "cost": 1, "offense": 1, "defense": 1, "terrain": "sky"}
        for name in ("T34", "Sea Hawk", "Mk. II")
    ]
    s = Skirmish("red t34 sky", "red 'Mk. II' sky", red=["t34"], blue=["sea hawk"], units=units)
    for action in actions.legal_actions(s.board, s.state):
        assert s.ask(action.command).allowed
    s.do("deploy T34 A2", 'deploy "Sea Hawk" I8', "move t34@sky C3 rolls 6")
    assert [s.at(n) for n in (1, 3, 4)] == ["C3", "A2", "I8"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("mvoe C3 C4", "'move'"),
        ("move C3", "move TILE TILE"),
        ("move C3 Z40", "A1 to I9"),
        ("move C3 east", "'east'"),
        ("move C3 S rolls 7", "'7'"),
        ("move C3 S rolls", "rolls"),
        ("move #99 S", "'#99'"),
        ("deploy grnut A2", "'grunt'"),
        ("dice 6/1", "dice OFF/DEF OFF/DEF"),
        ("dice 6,1 3,1", "dice OFF/DEF OFF/DEF"),
        ("reroll x", "reroll DIE"),
        ("edit side green", "edit side SIDE"),
    ],
)
def test_a_mistyped_line_says_what_to_type(line, cause):
    with pytest.raises(InputError, match=cause):
        Skirmish("red grunt C3").do(line)


def test_a_step_out_of_its_turn_says_what_is_awaited():
    s = Skirmish("red grunt C3", "blue grunt C4", "red grunt C2")
    for line in ("roll", WIN, "reroll o1", "order C4"):
        assert s.no(line).verdict == "No assault is under way."
    s.do("assault C3 C4")
    for line in ("move C2 N", "deploy grunt A2", "pass", "reroll o1", "order C4"):
        assert "`dice ?/? ?/?`" in s.no(line).reasons[0].text
    s.do(NEITHER)
    assert "`reroll o1`, `reroll d6` or `pass`" in s.no("roll").reasons[0].text
    assert language.prompt(s.board, s.state) == "red, turn 1, reroll or pass"


def test_a_face_in_both_pools_must_be_told_apart():
    s = Skirmish("red grunt C3", "blue grunt C4", "red grunt C2")
    s.do("assault C3 C4", "dice 2/2 1/6")
    assert [c.command for c in s.no("reroll 2 2").choices] == ["reroll o2 2", "reroll d2 2"]


def test_ask_gives_the_risks_and_changes_nothing():
    s = Skirmish("red ogre C3+C4", "red grunt G3", terrain={"T": "D3 D4", "L": "G4"})
    assert s.ask("move C3 SE").events == ()
    assert "on 2 dice: 1/4 (25%)" in s.text
    s.ask("move G3 S")
    assert "1/2 (50%) that it is defeated" in s.text


def test_ask_describes_the_fight_with_the_named_enemy():
    s = Skirmish("red ogre C3+C4", "blue stout D3", "blue twin D4")
    assert s.strengths("assault C3 D3")[1] == (1, 2, 1)
    assert s.strengths("assault C4 D4")[1] == (2, 2, 1)


def test_ask_works_at_each_step_of_a_fight():
    s = Skirmish("red grunt C3", "blue grunt C4", "red grunt C2")
    s.do("assault C3 C4")
    assert s.ask("roll").facts["destroy"] == "5/12"
    s.do("dice 1/6 1/4")
    s.ask("reroll o1")
    assert "1/3 (33%) that blue Grunt falls" in s.text
    assert s.ask("pass").events == ()


def test_different_rolls_have_different_labels():
    s = Skirmish("red twin C3", "blue twin C4", "red grunt C2", "red grunt B2")
    s.do("assault C3 C4", "roll")
    labels = [label for label, _ in s.dice.rolled]
    for _ in range(2):
        s.do(actions.legal_actions(s.board, s.state)[0].command)
        labels += [label for label, _ in s.dice.rolled]
    assert len(set(labels)) == 10


def test_status_has_the_documented_keys():
    s = Skirmish("red ogre A2+A3", "blue bird sky", size=(3, 3), terrain={"-": "B2", "F": "C1"})
    assert s.facts == {
        "active": "red",
        "winner": None,
        "winners": [],
        "out": [],
        "progress": [],
        "turn": 1,
        "round": 1,
        "awaiting": {"side": "red", "step": "action"},
        "grid": ["..F", ".-.", "..."],
        "reserves": {"red": ["Grunt"], "blue": ["Grunt"]},
        "tokens": [
            {"id": "#1", "side": "red", "unit": "Ogre", "at": ["A2", "A3"]},
            {"id": "#2", "side": "blue", "unit": "Bird", "at": ["sky"]},
        ],
    }


def test_edits_can_set_up_a_game_under_way():
    s = Skirmish(red=[], blue=[], terrain={"T": "D3 D4"})
    s.do("edit add red ogre C3+C4", "edit add blue bird sky", "edit add blue elf reserves")
    s.do("edit move C4 F5+F6", "edit move elf G7", "edit remove bird@sky", "edit side blue")
    s.do("edit terrain D3+D4 wasteland", "edit terrain D4 tunnel")
    assert [(t["unit"], t["at"]) for t in s.facts["tokens"]] == [
        ("Ogre", ["F5", "F6"]),
        ("Elf", ["G7"]),
    ]
    assert (list(map(str, s.state.flipped)), s.state.active, s.state.turn) == (["D3"], "blue", 1)


@pytest.mark.parametrize(
    "edit",
    ["add red elf C3", "add red elf sky", "add red ogre E5", "move C3 A1", "terrain C3 none"],
)
def test_an_edit_cannot_make_an_impossible_position(edit):
    Skirmish("red grunt C3").no(f"edit {edit}")


def test_an_edit_calls_off_an_assault_and_reopens_a_game():
    s = Skirmish("red grunt C3", "blue grunt C4", blue=[])
    s.do("assault C3 C4", "edit move C4 D3")
    assert (s.awaiting, "called off" in s.text) == (("red", "action"), True)
    s.do("assault C3 D3", WIN, "edit move #2 G7")
    assert (s.state.winner, s.awaiting) == (None, ("red", "action"))


def test_a_tokens_actions_carry_their_tiles():
    s = Skirmish("red drake A9", "blue grunt A8", "blue bird sky", "red grunt B9")
    found = {a.command: (a.kind, a.target) for a in actions.token_actions(s.board, s.state, 1)}
    assert found == {
        "move A9 B8": ("move", None),
        "move A9 C9": ("move", None),
        "move A9 sky": ("fly", None),
        "assault A9 A8": ("assault", 2),
        "assault A9 A8 ranged": ("shoot", 2),
        "assault A9 bird@sky": ("shoot", 3),
    }
    assert actions.token_actions(s.board, s.state, 2) == []


def test_completion_offers_only_what_is_legal():
    s = Skirmish("red ogre A8+A9", "blue grunt A7")

    def after(*words):
        return completions(language, s.board, s.state, words)

    assert (after("move"), after("assault", "a8")) == (["A8"], ["N"])
    assert after("deploy", "grunt") == ["B1", "A2"]
    assert after("edit", "side") == ["red", "blue"]
    assert after("edit", "terrain", "C3")[-2:] == ["wasteland", "none"]


@pytest.mark.parametrize("token", ["#1", "C3", "C4", "my ogre", "the ogre on C4", "ogre #1"])
def test_where_a_token_can_move_however_it_is_named(token):
    s = Skirmish("red ogre C3+C4", "blue grunt G7")
    answer = Conversation(GAME, s.board, s.state, s.do, ()).answer(f"where can {token} move")
    assert answer.verdict == "It can move to N, NE, SE, S, SW or NW."


WORDS = (
    "move assault deploy order dice roll reroll pass edit add remove terrain side red ranged rolls "
    "C3 C4 D3 D4 C3+C4 D3+D3 A0 -A1 + @ #1 #2 #7 0 6 o1 6/1 -/- sky lost reserves SE N ogre "
    "bird@sky grunt grunt@reserves roc roc@sky tunnel to , \" ''"
)


@given(st.lists(st.lists(st.sampled_from(WORDS.split()), max_size=5), min_size=9, max_size=18))
def test_any_words_get_an_answer_and_never_a_crash(lines):
    s = Skirmish("red ogre C3+C4", "blue grunt D3", "blue grunt D4", "red roc sky", "blue bird sky")
    for verb, words in zip(WORDS.split()[:9] * 5, lines, strict=False):
        before = s.state
        for answer in (s.ask, s.do):
            try:
                assert answer(" ".join([verb, *words])).allowed
            except (InputError, Refusal):
                assert s.state == before
