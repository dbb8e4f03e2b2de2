"""Commands, short forms and rule questions in the players' language."""

import shlex
from pathlib import Path

import pytest

from ptwgen import catalog, tracked
from ptwgen.cli.prompt.game import GamePrompt
from ptwgen.core.errors import InputError
from ptwgen.core.messages import speaking
from ptwgen.files import languages
from ptwgen.lookup.rule_search import search
from ptwgen.reading import lexicon
from tests.support.ptw_table import Table


@pytest.mark.parametrize(
    ("code", "line", "read_as"),
    [
        ("de", "Kampf Panzer gegen Infanterie Würfe 5 4", "combat tank vs infantry --rolls 5,4"),
        (
            "de",
            "chancen zwei panzer gegen basis mit 45 schaden",
            "odds 2 tank vs base with 45 damage",
        ),
        ("de", "kaufen 2 Panzer und eine Artillerie --funds 80", "buy 2 tank artillery --funds 80"),
        ("de", "kontrolle rot 3 blau 2", "control 3:2"),
        ("de", "ziehen panzer von B2 nach B4", "move tank B2 B4"),
        ("de", "angriff bogenschutze gegen lauerer im Wasser", "assault archer vs lurker on water"),
        ("de", "tank rolls 5 against a Panzer, does it die", None),
        (
            "es",
            "combate tanque contra infantería --rolls 5,4",
            "combat tank vs infantry --rolls 5,4",
        ),
        ("es", "coste 2 tanques y 1 artilleria", "cost 2 tank artillery"),
        ("es", "mover tanque de B2 a B4", "move tank B2 B4"),
        ("es", "alcance artillería", "range artillery"),
    ],
)
def test_a_short_form_is_read_as_the_english(ptwgen, code, line, read_as):
    first = ptwgen("referee", *line.split(), "--json", "--lang", code).json
    assert first["read_as"] == read_as if read_as else first["answer"] is True
    again = ptwgen("referee", *shlex.split(first["read_as"]), "--json", "--lang", code).json
    assert again == first


@pytest.mark.parametrize(
    ("code", "phase", "line", "english"),
    [
        ("de", "mobilize", "kaufe zwei Infanterie auf A1", "buy 2 infantry A1"),
        ("de", "move", "ziehe meinen Panzer von D4 nach D3", "move tank D4 D3"),
        ("de", "attack", "greife D5 mit dem Panzer an, Wurf 4 2", "attack D5 with D4 rolls 4 2"),
        ("de", "move", "Zug beenden", "end"),
        ("de", "move", "ändern geld blau 40", "edit funds blue 40"),
        ("es", "mobilize", "comprar un tanque en A1", "buy tank A1"),
        ("es", "move", "mover tanque a D3", "move tank D4 D3"),
        ("es", "attack", "atacar a D5 con D4", "attack D5 with D4"),
        ("es", "move", "me rindo", "resign"),
    ],
)
def test_a_command_is_the_english_one_and_as_strict(code, phase, line, english):
    table = Table("red tank D4", "blue infantry D5", phase=phase)
    with speaking(languages.load(code)):
        assert table.parse(line) == table.parse(english)
        for negated in (f"{line} nicht", f"no {line}", f"{line} 7 7"):
            with pytest.raises(InputError):
                table.parse(negated)


def test_the_prompts_own_commands_are_taken_too(ptwgen):
    lines = "weiter\nrückgängig\nhilfe kaufen\nstufe schwer\nregel wer fängt an\ncomputer aus"
    flags = "--map", "mill-crossing", "--json", "--lang", "de"
    replies = ptwgen("referee", "play", "g", *flags, stdin=lines).json_lines
    assert [it["allowed"] for it in replies] == [True] * 6
    assert replies[4]["rules"][0] == "turn.start"


def test_completion_offers_both_languages(ptwgen):
    ptwgen("referee", "play", "g", "--map", "mill-crossing", stdin="status")
    with speaking(languages.load("de")):
        complete = GamePrompt(tracked.TrackedGame.open(Path("g")), as_json=True)._completions
        assert {"kaufen", "buy", "rückgängig"} <= set(complete([]))
        assert {"panzer", "tank"} <= set(complete(["kaufen"]))
        assert list(complete(["kaufen", "panzer"])) == list(complete(["buy", "tank"])) != []


@pytest.mark.parametrize(
    ("code", "question", "rule"),
    [
        ("de", "Darf ich über den See schießen?", "range"),
        ("de", "schiesst eine tote Figur noch zurueck", "return-fire"),
        ("de", "can I shoot over a lake", "range"),
        ("es", "¿puedo cruzar un lago?", "lake"),
        ("es", "quien empieza", "turn.start"),
    ],
)
def test_rule_search_takes_the_languages_questions(code, question, rule):
    with speaking(languages.load(code)):
        found = search(question, catalog.rules_on(catalog.load_map("mill-crossing")))
    assert (found.rules[0].id, found.likely) == (rule, True)


@pytest.mark.parametrize("code", languages.codes()[1:])
def test_a_bundled_language_has_a_word_for_every_keyword(code):
    language = languages.load(code)
    assert [it for it in lexicon.patterns().values() if not language.text(it)] == []
