import pytest
from hypothesis import given
from hypothesis import strategies as st

from ptwgen.core.errors import InputError
from ptwgen.printing import text
from ptwgen.printing.bounds import bounds
from ptwgen.printing.drawing.shapes import Group, Text
from ptwgen.printing.sheets.flow import flow, flow_tightly, in_columns
from ptwgen.printing.text.blocks import Block
from ptwgen.printing.text.typeset import Column, Style, paragraph, paragraphs, table
from tests.support.cutouts import page_setup, squeezed

PRESS = page_setup()
STYLE = Style(PRESS.theme, 60, 9)


def block(name, height, **more):
    return Block(height, [Text(0, 0, f"#{name}", 9, "#000000")], **more)


def placed(shapes, x=0, y=0):
    """Each text, with where it falls on the page."""
    for shape in shapes:
        if isinstance(shape, Group):
            yield from placed(shape.shapes, x + shape.x, y + shape.y)
        elif isinstance(shape, Text):
            yield shape.text, x + shape.x, y + shape.y


def where(pages):
    return [
        (words[1:], number, x, y)
        for number, page in enumerate(pages)
        for words, x, y in placed(page.drawing.shapes)
        if words.startswith("#")
    ]


@given(st.lists(st.tuples(st.floats(1, 120), st.floats(0, 6)), max_size=40), st.integers(1, 3))
def test_every_block_is_placed_once_in_order_and_clear_of_the_rest(sizes, count):
    blocks = [block(n, height, gap=gap) for n, (height, gap) in enumerate(sizes)]
    found = where(flow_tightly(lambda style: blocks, PRESS, "Rules", count))
    assert [name for name, *_ in found] == [str(n) for n in range(len(blocks))]
    end = None
    for (_, page, x, y), it in zip(found, blocks, strict=True):
        assert end is None or (page, x, y + 1e-6) >= end
        assert y + it.height <= PRESS.area.bottom
        end = page, x, y + it.height


def test_a_heading_stays_with_what_follows_it():
    blocks = [block("a", 240), block("heading", 5, leads=True), block("b", 40)]
    assert [page for _, page, *_ in where(flow(blocks, PRESS, "Rules"))] == [0, 1, 1]


def test_columns_are_balanced():
    both = in_columns([block(n, 10) for n in range(6)], 2, 106)
    assert both.height == 30
    assert [x for _, x, _ in placed(both.shapes)] == [0, 0, 0, 56, 56, 56]


def test_a_block_taller_than_the_page_is_refused():
    with pytest.raises(InputError, match="too long for a page of the rules"):
        flow([block("a", 10), block("b", 400)], PRESS, "Rules")


def test_a_table_repeats_its_headings_on_each_page():
    rows = table([Column("#head")], ([f"#{n}"] for n in range(120)), STYLE)
    found = where(flow(rows, PRESS, "Rules"))
    assert [page for name, page, *_ in found if name == "head"] == [0, 1, 2]
    assert [name for name, *_ in found if name != "head"] == [str(n) for n in range(120)]


@pytest.mark.parametrize(
    ("rows", "pages", "shrinks"), [(20, 1, False), (31, 1, True), (45, 2, False)]
)
def test_type_shrinks_only_if_that_saves_a_page(rows, pages, shrinks):
    def set_in(style):
        return [block(style.size, style.size)] * rows

    found = flow_tightly(set_in, PRESS, "Rules", 1)
    assert len(found) == pages
    assert (float(where(found)[0][0]) < 9) == shrinks


@given(st.text("ab W-", max_size=200), st.text("ab W", max_size=60))
def test_a_paragraph_keeps_every_letter_inside_its_column(words, lead):
    shapes = paragraph(words, STYLE, lead).shapes
    assert squeezed("".join(shape.text for shape in shapes)) == squeezed(lead + words)
    assert all(bounds(shape).right <= STYLE.width + 1e-3 for shape in shapes)
    assert all(shape.size >= text.MIN_SIZE for shape in shapes)


@pytest.mark.parametrize("count", [1, 2, 12, 13, 40])
def test_a_long_list_reads_as_one_sentence(count):
    items = [f"unit{n}" for n in range(count)]
    said = " ".join(s.text for it in paragraphs(items, STYLE, "Take") for s in it.shapes)
    assert said == "Take " + " and ".join(filter(None, [", ".join(items[:-1]), items[-1]])) + "."
