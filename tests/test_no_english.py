"""Under the pseudo-language a player reads no English, but for the words that are typed."""

import re
from random import Random

import pytest
from click import unstyle

from ptwgen import catalog
from ptwgen.core.errors import InputError
from ptwgen.core.messages import speaking, to_json
from ptwgen.core.ruling import Refusal
from ptwgen.core.words import typed
from ptwgen.table.typed_box import usages
from ptwgen.tracked import TrackedGame
from tests.support.pseudo import english_in, pseudo, pseudo_file

# Between them: both games, abilities, terrain of their own, four sides, and goals.
MAPS = ["beacon-keep", "four-corners", "market-hill", "thornwood", "windy-peaks"]
TURNS = 30
GRID = re.compile(r" +\d+ [ [\]]|.*[/\\]_|.* / ")  # A row of the board, which has units' initials.
# Commands and a player's own words in quotes, rule ids, and the origins of files.
QUOTED = re.compile(r"`[^`]*`|(?<!\w)'[^']*'(?!\w)|\[[\w.-]+\]|\b[a-z]+(\.[a-z-]+)+|--[a-z-]+")


def assert_no_english(texts, allowed=()):
    words = {it: english_in(QUOTED.sub("", it), allowed) for it in texts if not GRID.match(it)}
    leaks = [f"{found} in {text}" for text, found in words.items() if found]
    assert words and not leaks, "\n".join(leaks)


def said(ruling):
    labels = [choice.label for choice in ruling.choices]
    return [ruling.verdict, *(it.text for it in ruling.reasons), *labels]


def wild_line(game, random):
    """A command's example with other squares, tokens and units, which is most often refused."""
    board, edits = game.board, random.random() < 0.3
    examples = [it.example or it.word for it in game.rules.language.COMMANDS if it.word != "resign"]
    line = random.choice([it for it in examples if it.startswith("edit") == edits])
    pieces = game.rules.app.pieces(board, game.state)
    held = [cell for piece in pieces for cell in piece.cells if cell[-1].isdigit()]
    cells = random.choice([held, held, []]) or [str(it) for it in board.terrain]
    for pattern, choices in (
        (r"\b[A-H]\d\b", cells),
        (r"#\d", [f"#{piece.id}" for piece in pieces] or ["#1"]),
        (r"\b(tank|infantry|colossus|moth)\b", [typed(unit.name) for unit in board.units]),
        (r"\b(red|blue)\b", board.turn_order),
    ):
        line = re.sub(pattern, lambda _found, among=choices: random.choice(among), line)
    return "status" if line.startswith("edit winner") else line


def answer(game, line):
    """What is said to a line, and the facts that go with it."""
    try:
        ruling = game.play(line)
    except Refusal as refusal:
        ruling = refusal.ruling
    except InputError as error:
        return [fault.cause.partition(": ")[0] for fault in error.faults], {}
    facts = {key: it for key, it in ruling.facts.items() if key != "why"}
    if line == "hint" and ruling.allowed:
        return [ruling.facts["why"]], facts
    return said(ruling), facts


def session(game, turns):
    """Lines from the computer and from chance, with what each is told."""
    random = Random(game.board.name)
    for turn in range(turns):
        if game.to_act is None:
            break
        wild = wild_line(game, random)
        legal = list(game.rules.referee.legal(game.board, game.state))
        line = game.rules.language.spell(game.board, game.state, random.choice(legal))
        lines = [f"ask {line}", f"ask {wild}", *[wild] * (turn % 2)]
        for line in [*lines, *(["status"] if turn % 8 == 0 else [])]:
            yield line, *answer(game, line)
        if game.to_act is not None:
            texts, facts = answer(game, "hint")
            yield "hint", [*texts, game.prompt], facts
            yield facts["command"], *answer(game, facts["command"])


@pytest.mark.parametrize("name", MAPS)
def test_a_game_is_played_without_english(name, tmp_path):
    board = catalog.load_map(name)
    with speaking(pseudo()):
        game = TrackedGame.create(tmp_path / "a.ptw", board, seed=1)
        texts = [text for _line, told, _facts in session(game, TURNS) for text in told]
        texts += map(unstyle, game.rules.terminal.draw(board, game.state))
    assert game.revision > TURNS / 2
    assert_no_english(texts)


@pytest.mark.parametrize("name", ["mill-crossing", "windy-peaks"])
def test_a_game_saved_in_english_reads_in_another_language(name, tmp_path):
    board = catalog.load_map(name)
    game = TrackedGame.create(tmp_path / "a.ptw", board, seed=1)
    facts = [to_json(facts) for _line, _told, facts in session(game, TURNS)]
    with speaking(pseudo()):
        entries = [it.told() for it in TrackedGame.open(tmp_path / "a.ptw").history.entries]
        other = TrackedGame.create(tmp_path / "b.ptw", board, seed=1)
        assert [to_json(facts) for _line, _told, facts in session(other, TURNS)] == facts
    texts = [text for it in entries for text in (it.when, it.verdict, *it.working)]
    assert len(entries) > TURNS / 2
    assert_no_english(texts)


@pytest.mark.parametrize("name", ["mill-crossing", "windy-peaks"])
def test_the_prompt_has_only_its_commands_in_english(name, ptwgen, tmp_path):
    script = "computer blue\nhelp\nhelp edit\nboard\nlevel hard\nundo\nredo\nlog\nhelp nope\nrule\n"
    result = ptwgen("referee", "play", "g", "--map", name, "--lang", pseudo_file(), stdin=script)
    game = TrackedGame.open(tmp_path / "g")
    commands = " ".join(f"{it.form} {it.example}" for it in usages(game))
    words = re.findall("[a-z]+", f"{commands} board export position scoresheet quit start")
    words += [word for it in catalog.rules_on(game.board).all() for word in it.id.split("-")]
    assert len(result.out.splitlines()) > 80
    lines = (result.out + result.err).splitlines()
    assert_no_english(lines, [*words, "SE", "NE"])


@pytest.mark.parametrize(
    "question",
    [it for game in catalog.GAMES.values() for it in game.questions],
    ids=lambda it: it.word,
)
def test_a_one_line_ruling_has_no_english(question, ptwgen):
    for example in question.examples:
        line = f"{question.word} {example}"
        reply = ptwgen("referee", line, "--json", "--seed", 1, "--lang", pseudo_file()).json
        text = reply["text"].replace(reply["read_as"], "")
        text = re.sub(r"(?m)^  [a-z.-]+ \(", "(", text)
        assert_no_english(text.splitlines())
