import pytest
from hypothesis import given
from hypothesis import strategies as st

from ptwgen.printing import text
from ptwgen.printing.bounds import bounds
from ptwgen.printing.drawing.shapes import Box
from ptwgen.printing.text import fonts, marked
from ptwgen.printing.text.marked import spans


def plain(typed):
    return "".join(span.text for span in spans(typed))


@pytest.mark.parametrize(
    ("typed", "bold", "italic"),
    [
        ("**Breath.** Burns over *any* wall.", "Breath.", "any"),
        ("***Both*** ways", "Both", "Both"),
        ("**a *b* c**", "a b c", "b"),
        ("*a **b***", "b", "a b"),
        ("**Cost:** 2 * 3 * 4", "Cost:", ""),
    ],
)
def test_marks(typed, bold, italic):
    assert "".join(span.text for span in spans(typed) if span.bold) == bold
    assert "".join(span.text for span in spans(typed) if span.italic) == italic


@pytest.mark.parametrize(
    "typed", ["2 * 3 * 4", "2*3*4", "Elite*", "* a\n* b", "*a\nb*", "5* or 4*"]
)
def test_a_star_that_marks_nothing_stays(typed):
    assert plain(typed) == typed


def test_a_backslash_keeps_a_star():
    assert plain(r"\*a\* b\c") == r"*a* b\c"


@given(st.text("*W i\n🐉", max_size=60))
def test_every_letter_is_set_inside_the_box(typed):
    shapes = marked.fit(typed, Box(0, 0, 15, 300), 8, "#000000")
    assert "".join("".join(it.text for it in shapes).split()) == "".join(plain(typed).split())
    assert all(box.x >= -0.01 and box.right <= 15.01 for box in map(bounds, shapes))


def test_runs_follow_each_other_a_space_apart():
    first, second = marked.fit("**Breath.** Burns", Box(0, 0, 50, 9), 8, "#000000", "start")
    assert (first.font, second.font) == ("bold", "regular")
    assert second.x == pytest.approx(text.width("Breath.", 8, "bold") + text.width(" ", 8))


def test_emoji_need_no_font_of_the_users(monkeypatch):
    monkeypatch.setattr(fonts, "installed", list)
    assert "".join(run for _, run in fonts.runs("🐉 👍🏽 🛡️ 1️⃣", "title")) == "🐉 👍 🛡 1"
