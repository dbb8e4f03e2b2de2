"""Every word of a line has a use, or the line is refused. The lines are model-written."""

import json
import random
import re
import shlex
from contextlib import suppress
from pathlib import Path

import pytest

from ptwgen import catalog
from ptwgen.core.errors import InputError
from ptwgen.core.ruling import Refusal
from ptwgen.reading.doubts import DOUBTS
from ptwgen.reading.faults import UnreadError
from ptwgen.reading.lexicon import english
from ptwgen.reading.matcher import finds, rules
from ptwgen.reading.queries import read_query
from ptwgen.reading.questions import Asked, vocabulary
from ptwgen.reading.short_form import short_form
from ptwgen.reading.tokens import _MARKS, MAX_WORDS, Line
from tests.support.ptw_table import Table

FILE = Path(__file__).parents[1] / "fixtures" / "questions.txt"
LINES = [it.split(" | ") for it in FILE.read_text("utf-8").splitlines() if not it.startswith("#")]
ACCEPTED = [(game, line) for game, line, expected in LINES if expected != "refused"]
BOARDS = {
    "ptw": catalog.load_map("twin-lakes", ["beyond-land", "siege"]),
    "hex": catalog.load_map("windy-peaks", ["hearthguard", "mirefolk", "cragkin"]),
}


def read(game, text):
    board = BOARDS[game]
    return read_query(Line(text, vocabulary(board)), catalog.game_of(board).questions, {})


def facts_of(game, text):
    question, query = read(game, text)
    return question.judge(Asked.on(BOARDS[game]).about(query)).facts


def with_word(line, word, at):
    words = line.split()
    return " ".join([*words[:at], word, *words[at:]])


def test_every_keyword_of_the_grammar_is_in_the_lexicon():
    shapes = re.sub(r"\w+:|\w+=\w+|\^\w+", " ", " ".join(rules().values()))
    shapes += re.sub("#.*", "", " ".join(DOUBTS.values()))
    known = {*english().ways, *_MARKS.values()}
    unknown = set(re.findall(r"\w+", shapes)) - {*known, *rules()}
    assert [word for word in unknown if not word.isupper()] == []


def test_each_doubt_has_a_refused_line():
    refused = [Line(line, vocabulary(BOARDS[game])) for game, line, it in LINES if it == "refused"]
    patterns = {row for rows in DOUBTS.values() for row in rows.splitlines() if row[:1] not in "#"}
    assert [row for row in patterns if not any(finds(row, line) for line in refused)] == []


@pytest.mark.parametrize(("game", "line", "expected"), LINES, ids=[it[1] for it in LINES])
def test_a_line_gets_its_answer(game, line, expected):
    if expected == "refused":
        with pytest.raises(InputError):
            facts_of(game, line)
        return
    facts, wanted = facts_of(game, line), json.loads(expected)
    wanted = wanted if isinstance(wanted, dict) else {"answer": wanted}
    assert json.dumps({key: facts[key] for key in wanted}) == json.dumps(wanted)


@pytest.mark.parametrize("word", ["7", "not", "don't", "blue", "my opponent"])
def test_a_number_a_negation_or_another_owner_is_never_dropped(word):
    chance, dropped = random.Random(word), []
    for game, line in chance.sample(ACCEPTED, 60):
        plain = short_form(*read(game, line))
        if word == "blue" and "blue" in plain:
            continue
        if word == "my opponent" and re.search("their|blue", plain):
            continue
        if word in ("blue", "my opponent") and re.match(r"(tunnel|sky|hazard) (--|on )", plain):
            continue  # A bare roll is the same whoever makes it.
        for at in chance.sample(range(len(line.split()) + 1), 2):
            with suppress(InputError):
                if short_form(*read(game, changed := with_word(line, word, at))) == plain:
                    dropped.append(changed)
    assert dropped == []


@pytest.mark.parametrize(
    ("phase", "line"),
    [
        ("mobilize", "I buy a tank on A1"),
        ("move", "move my tank from D4 to D3"),
        ("attack", "my tank attacks the infantry on D5, I rolled 4 and he rolled 2"),
        ("move", "end my turn"),
        ("move", "I resign"),
    ],
)
def test_nor_is_one_dropped_from_a_command(phase, line):
    table = Table("red tank D4", "blue infantry D5", phase=phase)
    plain = table.parse(line)
    for word in ("7", "not", "don't", "never", "then end"):
        for at in range(len(line.split()) + 1):
            with suppress(InputError, Refusal):
                assert table.parse(with_word(line, word, at)) != plain
    with pytest.raises((InputError, Refusal)):
        table.parse(re.sub(r"^I |\bmy ", "my opponent ", line, count=1))


def test_read_as_gives_the_same_ruling_again(ptwgen):
    lines = [line.split() for _game, line in random.Random(2).sample(ACCEPTED, 25)]
    lines += [
        ["2 tanks vs tank"],
        ["base has 48 damage, what does my tank need to roll"],
        ["my offense is 5 and 3, his defense is 5 and 2. is he defeated"],
        ["assault scout vs archer --dice ?,1/3 --enemy-dice ?/4,2"],
        ["move tank B2 B5 --spent 0.5", "--token", "blue 2 infantry B3"],
        ["tunnel --house tunnel_roll=per-move --tiles 2"],
    ]
    for line in lines:
        first = ptwgen("referee", *line, "--json")
        again = ptwgen("referee", *shlex.split(first.json["read_as"]), "--json")
        assert (again.status, again.json) == (first.status, first.json), line
    on_a_map = ptwgen("referee", "tank B2 to B4 on mill-crossing", "--json").json
    assert on_a_map["read_as"] == "move tank B2 B4 --map mill-crossing"


@pytest.mark.parametrize(
    ("line", "answers", "meant"),
    [
        ("combat tank", ["infantry"], "combat tank vs infantry"),
        ("odds tnak vs tank", ["tank"], "odds tank vs tank"),
        ("move tank", ["B2", "B4"], "move tank B2 B4"),
        ("what do I need to roll to kill a tank", ["artillery"], "need my artillery vs tank"),
    ],
)
def test_answers_to_the_follow_ups_make_a_whole_line(line, answers, meant):
    for answer in answers:
        with pytest.raises(UnreadError) as caught:
            read("ptw", line)
        line = f"{caught.value.follow_up.before} {answer} {caught.value.follow_up.after}"
    assert short_form(*read("ptw", line)) == meant


@pytest.mark.parametrize(
    ("line", "status"),
    [
        ("can I shoot over a lake", 0),
        ("can I shoot over 2 lakes", 2),
        ("how expensive might a tank seem", 2),
        pytest.param("odds " + "tank " * MAX_WORDS + "vs base", 2, id="too long"),
    ],
)
def test_only_a_question_without_figures_goes_to_rule_search(ptwgen, line, status):
    assert ptwgen("referee", *line.split()).status == status


def test_a_game_changes_only_by_a_whole_command_of_the_side_to_act(ptwgen):
    idle = ["my opponent resigns", "don't end my turn", "tank C3 to C4 then end turn", "done"]
    idle += ["move the infantry from E2 to the orchard"]
    ready = ["edit add red tank C3", "edit add red 4 infantry E2", "next", "status"]
    lines = [*ready, *idle, "how far can my tank move", "status", "move all E2 to E3", "status"]
    flags = "--map", "mill-crossing", "--json"
    result = ptwgen("referee", "play", "g", *flags, stdin="\n".join(lines))
    before, *refused, far, after, _moved, last = result.json_lines[3:]
    assert [it["allowed"] for it in refused] == [False] * len(idle)
    assert (far["answer"], after) == (3, before)
    assert [it["at"] for it in last["tokens"][1:]] == [["E3"]] * 4


def test_one_line_buys_several_kinds_or_nothing():
    table = Table(phase="mobilize")
    table.refuses("buy 1 infantry B2 and 1 tank D6")
    table.do("buy 7 infantry B2 and 1 tank C2")
    squares = [table.at(id) for id in sorted(table.state.tokens)]
    assert (squares[:5], len(squares), table.state.funds["red"]) == (["B2"] * 4 + ["C2"], 8, 0)


def test_the_computers_turn_is_summed_up(ptwgen):
    flags = "--map", "mill-crossing", "--computer", "blue", "--level", "easy", "--seed", "1"
    told = ptwgen("referee", "play", "g", *flags, stdin="end").out.partition("Computer")[2]
    log = ptwgen("referee", "play", "g", stdin="log").out
    assert "#" not in told and 2 < len(told.splitlines()) < 8 and "#" in log


def test_allies_and_bystanders_bring_their_abilities(ptwgen):
    stats = "cost: 5, movement: 1, damage_modifier: 2, size: small, range: 3, health: 1"
    Path("own.yaml").write_text(
        f"units:\n- {{name: Officer, {stats}, abilities: [leader 1]}}\n"
        f"- {{name: Mortar, {stats}, abilities: [splash]}}"
    )

    def ruling(line):
        return ptwgen("referee", *line.split(), "--units", "own.yaml", "--json").json

    assert ruling("combat tank beside officer vs base --rolls 4")["damage"] == 4
    assert ruling("combat tank@B2 officer@B3 vs tank@B4 --rolls 2,1,1")["damage"] == 2
    assert len(ruling("combat mortar@3 vs 3 infantry --rolls 6")["splash"]) == 2
    assert ruling("combat mortar@3 vs infantry sharing with officer --rolls 6,1")["splash"]
    assert "errors" in ruling("combat tank vs 3 infantry")


@pytest.mark.parametrize(
    ("line", "status"),
    [
        ("mortar that has moved vs hunter at range 3", 1),
        ("can a mortar attack a hunter at range 3 after moving", 1),
        ("mortar vs hunter that has moved at range 3", 0),
        ("trooper that has moved vs hunter", 0),
    ],
)
def test_a_gun_that_has_moved_holds_its_fire(ptwgen, line, status):
    result = ptwgen("referee", *line.split(), "--map", "thornwood", "--json")
    assert (result.status, "--moved" in result.json["read_as"]) == (
        status,
        "hunter that" not in line,
    )
