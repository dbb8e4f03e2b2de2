import pytest
from hypothesis import given
from hypothesis import strategies as st

from ptwgen.core.errors import InputError
from ptwgen.printing import text
from ptwgen.printing.drawing.shapes import Box
from ptwgen.printing.text import fonts
from tests.support.cutouts import squeezed

WORDS = st.text("aWi- \né.Ж", max_size=80)


@given(WORDS, st.floats(5, 60))
def test_wrapping_loses_nothing_and_keeps_within_the_width(words, width):
    lines = text.wrap(words, width, 9)
    assert squeezed("".join(lines)) == squeezed(words)
    assert all(text.width(line, 9) <= width + 0.001 for line in lines)


@given(WORDS, st.floats(1, 60), st.floats(1, 30))
def test_text_is_either_whole_inside_its_box_or_refused(words, width, height):
    box = Box(5, 5, width, height)
    try:
        lines = text.fit(words, box, 14, "#000000")
    except InputError as error:
        assert "even at 6 pt" in str(error)
        assert not text.fits(words, width, height)
        broken = text.wrap(words, width, 6)
        too_wide = any(text.width(line, 6) > width for line in broken)
        assert too_wide or text.height_of(len(broken), 6) > height
        return
    assert squeezed("".join(line.text for line in lines)) == squeezed(words)
    for line in lines:
        assert line.size >= 6
        assert text.left_edge(line) >= box.x - 0.001
        assert box.y - 0.001 <= line.y - text.cap_height(line.size) < line.y <= box.bottom + 0.001


def test_a_word_shrinks_before_it_breaks():
    [line] = text.fit("Artillery", Box(0, 0, 12, 30), 20, "#000000")
    assert line.text == "Artillery"


def test_lines_break_after_a_hyphen():
    assert text.wrap("Self-Propelled", 18, 10) == ["Self-", "Propelled"]


def test_accents_compose_and_invisible_marks_take_no_room():
    assert text.width("Cafe\u0301\u00ad\ufe0f", 10) == text.width("Café", 10)


@pytest.mark.parametrize("words", ["टैंक", "ܐܒܓ"])
def test_scripts_that_would_print_garbled_are_refused(words):
    with pytest.raises(InputError, match="garbled"):
        fonts.runs(words, "bold")


def test_a_character_that_no_font_has_is_named():
    with pytest.raises(InputError, match=r"U\+10FFF0.*--font"):
        fonts.runs("Tank \U0010fff0", "bold")


def test_a_title_falls_back_for_the_characters_that_its_font_lacks():
    assert [run for _, run in fonts.runs("Roll ⚅", "title")] == ["Roll ", "⚅"]


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("טנק (2)", "(2) קנט"),
        ("טנק has movement 3.", "קנט has movement 3."),
        ("دبابة", "\ufe94\ufe91\ufe8e\ufe91\ufea9"),  # Final, initial, final, initial, alone.
        ("الله", "\ufeea\ufee0\ufedf\ufe8d"),
    ],
)
def test_right_to_left_text_is_ordered_and_joined(typed, printed):
    assert "".join(run for _, run in fonts.runs(typed, "bold")) == printed


@pytest.mark.parametrize("words", ["טַנְק", "دَبَّابَة"])
def test_vowel_marks_are_refused_rather_than_dropped(words):
    with pytest.raises(InputError, match="vowel marks"):
        fonts.runs(words, "bold")


@pytest.mark.parametrize("whole", fonts.LATIN)
def test_a_latin_cut_has_the_widths_of_its_whole_font(whole):
    cut = fonts.load_face(fonts.LATIN[whole])
    assert {*map(chr, range(32, 127)), *"éŁ×–→"} <= cut.widths.keys()
    assert cut.widths.items() <= fonts.load_face(whole).widths.items()
    assert cut.family != fonts.load_face(whole).family


def test_a_line_is_set_in_one_font_where_one_will_do():
    latin, whole = map(fonts.load_face, (fonts.LATIN[fonts.BOLD], fonts.BOLD))
    assert fonts.runs("Forêt 2×2", "bold") == ((latin, "Forêt 2×2"),)
    assert fonts.runs("Танк 2", "bold") == ((whole, "Танк 2"),)
