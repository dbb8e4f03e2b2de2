import pytest

from ptwgen.core.errors import InputError
from ptwgen.printing.colors import lightness
from ptwgen.printing.sheets.paper import local_paper
from ptwgen.printing.theme import load_theme


def test_a_users_theme_changes_only_what_it_names(tmp_path):
    path = tmp_path / "mine.yaml"
    path.write_text("based-on: low-ink\nred: {main: '#f80'}\nterrain: {lake: {dark: navy}}\n")
    theme, usual = load_theme(str(path)), load_theme("low-ink")
    assert (theme.red.main, theme.ground("water").dark) == ("#ff8800", "#000080")
    assert (theme.red.ink, theme.blue, theme.solid) == (usual.red.ink, usual.blue, False)


def test_every_fault_in_a_theme_is_located(tmp_path):
    path = tmp_path / "mine.yaml"
    path.write_text("ink: blurple\nterrain:\n  forrest: {fill: green}\n")
    with pytest.raises(InputError) as refusal:
        load_theme(str(path))
    assert [fault.place.line for fault in refusal.value.faults] == [1, 3]
    assert "did you mean 'forest'" in str(refusal.value)


def test_the_sides_differ_in_grey():
    theme = load_theme()
    assert lightness(theme.blue.fill) - lightness(theme.red.fill) > 0.4


@pytest.mark.parametrize(
    ("variables", "paper"),
    [
        ({"LANG": "en_US.UTF-8"}, "letter"),
        ({"LANG": "fr_CA"}, "letter"),
        ({"LANG": "en_GB.UTF-8"}, "a4"),
        ({"LANG": "C.UTF-8"}, "a4"),
        ({"LANG": "en_US.UTF-8", "LC_PAPER": "de_DE.UTF-8"}, "a4"),
        ({"LC_ALL": "es_MX", "LC_PAPER": "de_DE"}, "letter"),
    ],
)
def test_paper_follows_the_locale(monkeypatch, variables, paper):
    for name in ("LC_ALL", "LC_PAPER", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))
    assert local_paper() == paper
