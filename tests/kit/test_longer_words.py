"""German runs a third longer than English. A kit must hold it, and keep no English."""

import json

import pytest

from ptwgen import kit
from ptwgen.catalog import game_of, load_map
from ptwgen.core import bundled
from ptwgen.core.messages import speaking
from ptwgen.kit.job import Job
from ptwgen.kit.layout import assemble
from ptwgen.printing.drawing.shapes import Drawing, Group, Text, Use
from tests.support import printouts
from tests.support.pseudo import english_in, pseudo, pseudo_file
from tests.support.rule_pages import assert_printable

TYPED = ("duplex", "back", "offset", "Letter")  # Flags, and a paper's name.


def words_on(*drawings):
    waiting, seen, words = list(drawings), set(), set()
    while waiting:
        if id(shape := waiting.pop()) not in seen:
            seen.add(id(shape))
            if isinstance(shape, Text):
                words.add(shape.text)
            elif isinstance(shape, Use):
                waiting.append(shape.drawing)
            elif isinstance(shape, Drawing | Group):
                waiting += shape.shapes
    return "\n".join(words)


@pytest.mark.parametrize("name", bundled.names(bundled.MAPS))
def test_every_kit_is_whole_and_has_no_english(name):
    """A text that does not fit is an error. English goes first, to show up any cache of it."""
    board, options = load_map(name), kit.Options("a4", duplex=True, link="https://x.y/")
    usual = [(it.kind, it.count) for it in Job(board, options).pieces if it.kind != "marker"]
    with speaking(pseudo()):
        found, parts = Job(board, options).pieces, assemble(Job(board, options)).parts
    assert [(it.kind, it.count) for it in found if it.kind != "marker"] == usual
    pages = [page for part in parts.values() for page in part.pages]
    words = words_on(*(page.drawing for page in pages)).replace(options.link, "")
    assert english_in(words + " ".join(page.bookmark for page in pages), TYPED) == []


def test_nothing_is_clipped_or_printed_over():
    with speaking(pseudo()):
        assert_printable(kit.kit_pdf(load_map("mill-crossing"), kit.Options("letter")))


@pytest.mark.parametrize("name", ["beacon-keep", "windy-peaks"])
def test_a_position_has_no_english(name):
    board = load_map(name)
    game = game_of(board)
    state = game.after(board, game.referee.blank(board), game.referee.start(board))
    with speaking(pseudo()):
        pdf = kit.position_file(board, state, "position.pdf")
    assert english_in("\n".join(printouts.texts(pdf))) == []


def test_a_print_shops_files_have_no_english(ptwgen, tmp_path):
    result = ptwgen("export", "shop", "mill-crossing", "-o", "out", "--lang", pseudo_file())
    assert result.status == 0
    for path in (tmp_path / "out").rglob("*.pdf"):
        with printouts.read(path) as pdf:
            words = [pdf.metadata["Title"], *printouts.texts(path)]
        assert english_in("\n".join(words)) == [], path.name


def test_a_virtual_table_has_no_english(ptwgen, tmp_path):
    ptwgen("export", "tts", "mill-crossing", "-o", "out", "--lang", pseudo_file())
    names = []
    text = next((tmp_path / "out").rglob("save.json")).read_text("utf-8")
    shown = ("Nickname", "Description", "SaveName", "Note")
    json.loads(text, object_hook=lambda it: names.extend(it.get(key, "") for key in shown))
    assert any(names) and english_in("\n".join(names)) == []
