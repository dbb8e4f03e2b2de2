import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import pypdf
import pytest

from ptwgen import catalog, kit
from ptwgen.cli.commands.build import build as command
from ptwgen.core import bundled
from ptwgen.kit import outputs
from ptwgen.printing.text import fonts
from tests.support import printouts
from tests.support.cutouts import squeezed
from tests.support.printouts import SMALL_MAP, contents
from tests.support.workers import hear_ctrl_c, posix_only

PARTS = ["board", "overlays", "tokens", "cards", "scoresheet", "rules"]
PAPERS = {
    "a4": (210, 297),
    "letter": (215.9, 279.4),
    "a3": (297, 420),
    "legal": (215.9, 355.6),
    "tabloid": (279.4, 431.8),
}
UNIT = "cost: 5, movement: 1, damage_modifier: 1, size: medium, range: 1, health: 1"
OUT = Path("out/little")


@pytest.fixture
def build(ptwgen, monkeypatch):
    monkeypatch.setattr("ptwgen.cli.progress._QUIET_FOR", 3600)  # However busy the computer is.
    Path("little.yaml").write_text(SMALL_MAP, encoding="utf-8")
    return lambda *flags: ptwgen("build", "little.yaml", *flags)


@pytest.fixture
def start(build):
    """Starts a build as a process of its own."""
    started = []

    def run(*flags):
        command = [sys.executable, "-m", "ptwgen", "build", *flags]
        started.append(
            subprocess.Popen(
                command,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.PIPE,
                text=True,
                preexec_fn=hear_ctrl_c,
            )
        )
        return started[-1]

    yield run
    for process in started:
        process.kill()
        process.communicate()


def add_units(*units):
    lines = "".join(f"  - {{{unit}, {UNIT}}}\n" for unit in units)
    Path("more.yaml").write_text(f"units:\n{lines}", encoding="utf-8")
    return "--units", "more.yaml"


def test_the_default_kit_is_its_parts_with_a_cover_and_bookmarks(ptwgen):
    result = ptwgen("build")
    folder = Path("out/twin-lakes")
    assert (result.status, set(contents(folder))) == (
        0,
        {f"{name}.pdf" for name in ["kit", *PARTS]},
    )
    cover, *rest = printouts.texts(folder / "kit.pdf")
    for part in ("board", "scoresheet", "rules"):
        assert set(printouts.texts(folder / f"{part}.pdf")) < set(rest)
    reader = pypdf.PdfReader(folder / "kit.pdf", strict=True)
    marks = {
        it.title: reader.get_destination_page_number(it)
        for it in reader.outline
        if not isinstance(it, list)
    }
    assert (marks["Cover"], marks["Board"]) == (0, 1)
    assert "Income" in rest[marks["Scoresheet"] - 1]
    assert "Board 2–5" in cover
    assert reader.trailer["/Root"]["/ViewerPreferences"]["/PrintScaling"] == "/None"
    used = [font for page in reader.pages for font in page["/Resources"]["/Font"].values()]
    assert used
    assert all("/FontFile2" in font.get_object()["/FontDescriptor"] for font in used)
    assert b"Helvetica" not in (folder / "kit.pdf").read_bytes()


@pytest.mark.parametrize(
    ("name", "paper", "theme"),
    [
        *(("mill-crossing", paper, "color") for paper in PAPERS),
        *((name, "letter", "low-ink") for name in bundled.names(bundled.MAPS)),
        ("twin-lakes", "a4", "color"),
        ("sunken-road", "a4", "color"),
    ],
)
def test_pages_are_the_papers_size_with_clear_margins(name, paper, theme):
    pdf = kit.kit_pdf(catalog.load_map(name), kit.Options(paper, theme))
    assert {tuple(sorted(size)) for size in printouts.sizes(pdf)} == {PAPERS[paper]}
    assert printouts.narrowest_margin(pdf, 8) >= 6.35


@pytest.mark.parametrize("name", ["twin-lakes", "sunken-road"])
def test_nothing_on_the_cover_or_the_board_is_under_6_pt(ptwgen, name):
    ptwgen("build", name, "-o", "kit", "--only", "cover,board", "--square", "20")
    for part in ("cover", "board"):
        assert min(it.size for it in printouts.letters(f"kit/{part}.pdf")) > 5.99


def test_the_same_input_gives_the_same_bytes_in_any_process(build, start, monkeypatch):
    monkeypatch.setenv("PYTHONHASHSEED", "7")
    other = start("little.yaml", "-o", "other", "--format", "pdf,svg", "--paper", "a4")
    build("--format", "pdf,svg", "--paper", "a4")
    assert other.wait() == 0
    assert contents("other") == contents(OUT)
    assert kit.kit_pdf(catalog.load_map("little.yaml"), kit.Options()) == contents(OUT)["kit.pdf"]


def test_only_leaves_the_other_parts_alone(build):
    build()
    before = contents(OUT)
    result = build("--only", "Board", "--theme", "low-ink")
    assert [name for name, data in contents(OUT).items() if data != before[name]] == ["board.pdf"]
    assert "kit.pdf is from an earlier build" in result.err


def test_a_rebuild_removes_its_own_stale_pages_and_nothing_else(build):
    flags = "--only", "board", "--format", "svg,png"
    build(*flags, "--square", "35")
    assert "board-2.png" in contents(OUT)
    for name in ("notes.txt", "board-9.png", "tiles.pdf"):
        (OUT / name).write_text("mine")
    build(*flags)
    assert set(contents(OUT)) == {
        "board-1.svg",
        "board-1.png",
        "notes.txt",
        "board-9.png",
        "tiles.pdf",
    }


def test_the_whole_kit_as_pictures_leaves_no_stale_page_either(build):
    build("--only", "board", "--format", "pdf,svg", "--square", "35")
    build("--only", "kit", "--format", "pdf,svg")
    assert sorted(path.name for path in OUT.glob("board*")) == ["board-1.svg", "board.pdf"]


def test_a_poster_is_one_page(ptwgen):
    said = ptwgen("build", "--poster", "--only", "cover,board").out
    [(width, height)] = printouts.sizes("out/twin-lakes/board.pdf")
    size = f"{width:g} × {height:g} mm"
    assert f"a poster of {size}, and 1 page of" in said
    assert squeezed(f"Page 2 is {size}") in squeezed(printouts.texts("out/twin-lakes/cover.pdf")[0])
    assert 360 < width < 400
    assert 480 < height < 530


def test_a_board_without_locations_still_has_its_overlays(build):
    build("--no-locations")
    assert "Mill" not in printouts.texts(OUT / "board.pdf")[0]
    assert "Mill" in printouts.texts(OUT / "overlays.pdf")[0]


def test_house_rules_and_standees_reach_the_print(build):
    build("--house", "base_health=37", "--standees")
    assert "37" in " ".join(printouts.texts(OUT / "rules.pdf"))
    assert "fold" in printouts.texts(OUT / "tokens.pdf")[0]


def test_a_hex_kit_has_tiles_and_a_preset_size(ptwgen):
    assert ptwgen("build", "sunken-road", "--tile", "3d").status == 0
    assert "tiles.pdf" in contents("out/sunken-road")
    assert "26 mm across" in printouts.texts("out/sunken-road/kit.pdf")[0]


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--only", "tokns"], "did you mean 'tokens'"),
        (["--only", "tiles"], "this game's kit has no tiles"),
        (["--only", ","], "at least one"),
        (["--format", "jpg"], "no format 'jpg'"),
        (["--square", "nan"], "from 15 to 80"),
        (["--square", "0"], "from 15 to 80"),
        (["--paper", "a5"], "a4"),
        (["--theme", "lowink"], "did you mean 'low-ink'"),
        (["--font", "little.yaml"], "not a TrueType font"),
        (["--font", "none.ttf"], "no such file"),
        (["-o", "little.yaml"], "cannot write"),
    ],
)
def test_bad_flags_are_refused_with_their_cause(build, flags, cause):
    result = build(*flags)
    assert (result.status, result.out) == (2, "")
    assert cause in result.err
    assert not OUT.exists()


def test_texts_that_cannot_be_printed_are_all_located_and_nothing_changes(build):
    build()
    before = contents(OUT)
    long = "word " * 900
    units = f"name: A, text: {long}a", f"name: B, text: {long}b", "name: \U0010fff0", "name: टैंक"
    result = build(*add_units(*units))
    assert result.status == 2
    assert [line.split(":")[:2] for line in result.err.splitlines()] == [
        ["more.yaml", n] for n in "2345"
    ]
    assert contents(OUT) == before


def test_chinese_and_japanese_print_through_an_installed_or_a_given_font(build, monkeypatch):
    wide = [path for path in fonts.installed() if "戦" in fonts.load_face(path).widths]
    if not wide:
        pytest.skip("no Chinese or Japanese TrueType font is installed")
    assert build(*add_units("name: 戦車"), "--only", "cards").status == 0
    assert "戦車" in squeezed(printouts.texts(OUT / "cards.pdf")[0])
    monkeypatch.setattr(fonts, "installed", list)
    assert "--font" in build(*add_units("name: 大砲")).err
    assert build(*add_units("name: 大砲"), "--only", "cards", "--font", wide[0]).status == 0
    assert "大砲" in squeezed(printouts.texts(OUT / "cards.pdf")[0])


def test_a_build_interrupted_while_writing_leaves_the_earlier_one(build, monkeypatch):
    build()
    before = contents(OUT)

    def interrupt(pdf, dpi):
        raise KeyboardInterrupt

    monkeypatch.setattr(outputs.png, "rendered", interrupt)
    assert build("--theme", "low-ink", "--format", "pdf,png").status == 130
    assert contents(OUT) == before


def test_being_told_to_end_leaves_no_drafts(build, monkeypatch):
    build()
    before, usual = contents(OUT), signal.getsignal(signal.SIGTERM)
    monkeypatch.setattr(outputs.png, "rendered", lambda *_: signal.raise_signal(signal.SIGTERM))
    assert build("--theme", "low-ink", "--format", "pdf,png").status == 130
    assert contents(OUT) == before
    assert signal.getsignal(signal.SIGTERM) == usual


def test_an_svg_has_right_to_left_names_as_they_are_printed(build):
    assert build(*add_units("name: טנק"), "--only", "cards", "--format", "svg").status == 0
    svg = (OUT / "cards-1.svg").read_text(encoding="utf-8")
    assert re.search('<text [^>]*unicode-bidi="bidi-override"[^>]*>קנט<', svg)


def test_a_long_build_shows_progress(build, monkeypatch):
    monkeypatch.setattr("ptwgen.cli.progress._QUIET_FOR", 0)
    assert re.match(r"Laying out parts: 1 of 6\n", build().err)


@pytest.mark.skipif(os.name == "nt", reason="sends a POSIX signal")
@posix_only
def test_watch_outlives_a_broken_save_and_follows_unit_files(start):
    add_units("name: Mule")
    process = start("little.yaml", "--units", "more.yaml", "--only", "cards", "--watch")

    def next_build():
        said = ""
        while not (line := process.stderr.readline()).startswith("Watching"):
            assert line, said
            said += line
        return said, printouts.texts(OUT / "cards.pdf")[0]

    assert "Mule" in next_build()[1]
    add_units("name: Camel, helth: 1")
    errors, cards = next_build()
    assert "more.yaml:2:" in errors
    assert "Mule" in cards
    add_units("name: Camel")
    assert "Camel" in next_build()[1]
    process.send_signal(signal.SIGINT)
    assert process.wait(timeout=60) == 130


def test_every_option_is_documented():
    manual = (Path(__file__).parents[3] / "docs" / "printing.md").read_text(encoding="utf-8")
    flags = [flag for option in command.params for flag in option.opts if flag.startswith("-")]
    assert [
        flag for flag in flags if f"| `{flag}" not in manual and f", `{flag}" not in manual
    ] == []


def test_a_users_file_or_an_annotated_kit_is_replaced_only_by_force(build):
    build("--only", "cards,board")
    (OUT / "rules.pdf").write_text("mine")
    with (OUT / "cards.pdf").open("ab") as pdf:
        pdf.write(b"9 0 obj <</Type /Annot>> endobj\nstartxref\n0\n%%EOF\n")
    before, result = contents(OUT), build()
    assert (result.status, contents(OUT)) == (2, before)
    assert re.findall(r"\w+\.pdf", result.err) == ["cards.pdf", "rules.pdf"]
    assert build("--force", "--only", "rules").status == 0
    assert contents(OUT)["rules.pdf"].startswith(b"%PDF")


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such file names")
def test_escapes_in_a_file_name_are_spelled_out(ptwgen):
    Path("a\x1b[31m\x9b.yaml").write_text(SMALL_MAP)
    said = ptwgen("build", "a\x1b[31m\x9b.yaml", "--only", "cards", "--format", "pdf,svg").out
    assert said.count(r"a\x1b[31m\x9b") == 2
