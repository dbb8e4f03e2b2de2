"""Single pieces, files for a print shop and Tabletop Simulator saves."""

import io
import json
import math
import re
import shutil
import subprocess
from pathlib import Path
from zipfile import ZipFile

import pypdfium2
import pytest
from PIL import Image

from ptwgen import catalog
from ptwgen.core import bundled
from ptwgen.kit import Options
from ptwgen.kit.exports import export_zip, tts
from ptwgen.kit.job import Job
from tests.support.printouts import SMALL_MAP, read, texts
from tests.support.table import lacking

NODE_MODULES = Path(__file__).parents[2] / "node_modules"
KINDS = pytest.mark.parametrize("kind", ["pieces", "shop", "tts"])
BLEED = 9  # An eighth of an inch, in points.

# The published type of each kind of object that a save holds.
TYPES = {
    "Bag": "BagData",
    "Infinite_Bag": "BagInfiniteData",
    "Custom_Tile": "TileData",
    "Custom_Model": "ModelData",
    "Custom_PDF": "BookData",
    "CardCustom": "CardCustomData",
    "Deck": "DeckCustomData",
    "Die_6": "DieData",
    "Counter": "CounterData",
    "HandTrigger": "HandZoneData & {FogColor: PlayerColor}",
    "Notecard": "ObjectData",
}


@pytest.fixture(autouse=True)
def coarse_tables(monkeypatch):
    """No test here looks into a save's pictures. The manual's example draws them in full."""
    monkeypatch.setattr(tts, "_DPI", 50)


@pytest.fixture
def little(tmp_path):
    (tmp_path / "little.yaml").write_text(SMALL_MAP)
    return "little.yaml"


def tree(folder):
    files = (it for it in Path(folder).rglob("*") if it.is_file())
    return {it.relative_to(folder).as_posix(): it.read_bytes() for it in files}


def everything_in(objects):
    for it in objects:
        yield it
        yield from everything_in(it.get("ContainedObjects", []))


def addresses(data):
    if isinstance(data, dict | list):
        for it in data.values() if isinstance(data, dict) else data:
            yield from addresses(it)
    elif isinstance(data, str) and "://" in data:
        yield data


@pytest.mark.parametrize(("name", "bleed"), [("mill-crossing", 3.175), ("windy-peaks", 0)])
def test_each_piece_has_pictures_of_its_own_size(ptwgen, name, bleed):
    assert ptwgen("export", "pieces", name, "-o", "d", "--dpi", 100, "--bleed", bleed).status == 0
    manifest = json.loads(Path("d/manifest.json").read_text())
    keys = ["name", "kind", "side", "count", "width_mm", "height_mm", "face", "back"]
    assert all(list(piece) == keys for piece in manifest)
    assert {"board", "card", "token"} <= {piece["kind"] for piece in manifest}
    assert all(piece["back"] for piece in manifest if piece["kind"] == "card")
    named = {(it[side], it["width_mm"], it["height_mm"]) for it in manifest for side in keys[-2:]}
    for file, *size in (it for it in named if it[0]):
        wanted = [(mm + 2 * bleed) * 100 / 25.4 for mm in size]
        assert Image.open(f"d/{file}").size == pytest.approx(wanted, abs=1)
    assert {it for it in tree("d") if it.endswith(".png")} == {it[0] for it in named if it[0]}


def test_a_poker_card_is_the_size_that_shops_ask_for(ptwgen, little):
    ptwgen("export", "pieces", little, "-o", "d", "--bleed", 3.175)
    manifest = json.loads(Path("d/manifest.json").read_text())
    card = next(it for it in manifest if it["kind"] == "card")
    assert Image.open(f"d/{card['face']}").size == (825, 1125)


@pytest.mark.parametrize("theme", ["color", "low-ink"])
@pytest.mark.parametrize("name", ["little.yaml", "four-corners", "three-fords", "windy-peaks"])
def test_shop_files_have_bleed_and_keep_their_text_in_the_safe_area(ptwgen, little, name, theme):
    assert ptwgen("export", "shop", name, "-o", "d", "--theme", theme).status == 0
    for part in ("cards", "tokens", "board", "rules", "box"):
        document = pypdfium2.PdfDocument(f"d/{part}.pdf")
        for page in document:
            left, foot, right, top = page.get_bleedbox()
            trim = left + BLEED, foot + BLEED, right - BLEED, top - BLEED
            assert page.get_trimbox() == pytest.approx(trim, abs=0.01)
            text = page.get_textpage()
            for number in range(text.count_rects()):
                x0, y0, x1, y1 = text.get_rect(number)
                clear = min(x0 - trim[0], y0 - trim[1], trim[2] - x1, trim[3] - y1)
                assert clear >= BLEED - 0.1, (part, text.get_text_bounded(x0, y0, x1, y1))
    assert len(read("d/cards.pdf").pages) % 2 == 0
    assert len(read("d/rules.pdf").pages) % 4 == 0
    assert len(read("d/board.pdf").pages) == 1


@pytest.mark.parametrize("name", ["mill-crossing", "windy-peaks"])
def test_a_shop_gets_the_reference_and_no_padding(ptwgen, name):
    ptwgen("export", "shop", name, "-o", "d")
    booklet = texts("d/rules.pdf")
    assert any("Reference" in page.splitlines() for page in booklet)
    assert sum("Notes and house rules" in page for page in booklet) <= 1
    assert all(page.strip() and "Field" not in page for page in texts("d/tokens.pdf"))
    tunnels = name == "windy-peaks"
    assert len(texts("d/tiles.pdf")) == 2 if tunnels else not Path("d/tiles.pdf").exists()


def test_a_fuller_game_gets_a_deeper_box(ptwgen):
    widths = []
    for name in ("mill-crossing", "long-valley"):
        ptwgen("export", "shop", name, "-o", name)
        assert "Die line" in texts(f"{name}/box.pdf")[1]
        widths.append(read(f"{name}/box.pdf").pages[0].width)
    assert widths[0] < widths[1]


@pytest.mark.parametrize("name", ["beacon-keep", "windy-peaks"])
def test_a_save_is_set_up_and_all_its_files_are_there(ptwgen, name):
    assert ptwgen("export", "tts", name, "-o", "my table").status == 0
    save, board = json.loads(Path("my table/save.json").read_text()), catalog.load_map(name)
    things = list(everything_in(save["ObjectStates"]))
    assert len({it["GUID"] for it in things}) == len(things)
    assert {"Deck", "Die_6", "Custom_PDF"} <= {it["Name"] for it in things}
    assert len(save["SnapPoints"]) >= sum(len(row.replace("-", "")) for row in board.grid)
    on_table = [it["Nickname"].lower().replace(" ", "-") for it in save["ObjectStates"]]
    placed = ["-".join(line.lower().split()[:2]) for line in catalog.canonical(board)["setup"]]
    assert placed and all(on_table.count(it) >= placed.count(it) for it in placed)
    used = {Path(it.removeprefix("file:///")) for it in addresses(save)}
    assert used == set(Path("my table/assets").absolute().iterdir())


def test_a_save_for_playing_online_names_only_the_web(ptwgen, little):
    ptwgen("export", "tts", little, "-o", "d", "--url", "https://example.org/my game/")
    used = set(addresses(json.loads(Path("d/save.json").read_text())))
    assert used and all(it.startswith("https://example.org/my%20game/assets/") for it in used)
    refused = ptwgen("export", "tts", little, "-o", "e", "--url", "example.org")
    assert (refused.status, Path("e").exists()) == (2, False)


def test_saves_agree_with_the_published_types(ptwgen):
    types = NODE_MODULES / "@typed-tabletop-simulator/declaration/src/index.d.ts"
    if not (shutil.which("node") and types.exists()):
        lacking("no Node, or no published types: run `npm ci`")
    # The types describe books and hand zones, but leave them out of their list of names.
    names = '`${ObjectName}` | "Custom_PDF" | "HandTrigger" | "Counter"'
    lines = [f"declare function named(name: {names}): ObjectName;"]

    def typed(thing):
        fields = {key: json.dumps(value) for key, value in thing.items()}
        fields["Name"] = f"named({fields['Name']})"
        if inside := thing.get("ContainedObjects"):
            fields["ContainedObjects"] = f"[{', '.join(map(typed, inside))}]"
        pairs = ", ".join(f"{key}: {value}" for key, value in fields.items())
        lines.append(f"const o{len(lines)}: {TYPES[thing['Name']]} = {{{pairs}}};")
        return f"o{len(lines) - 1}"

    for number, name in enumerate(["archipelago", "windy-peaks"]):
        ptwgen("export", "tts", name, "-o", name)
        save = json.loads(Path(name, "save.json").read_text())
        objects = ", ".join(map(typed, save.pop("ObjectStates")))
        lines.append(f"const s{number}: TTSSave = {{...{json.dumps(save)}, ObjectStates: []}};")
        lines.append(f"s{number}.ObjectStates = [{objects}];")
    Path("saves.ts").write_text("\n".join(lines))
    check = ["node", NODE_MODULES / "typescript/bin/tsc", "--noEmit", "--strict", "--skipLibCheck"]
    run = subprocess.run([*check, "--lib", "es2022", types, "saves.ts"], capture_output=True)
    assert run.returncode == 0, run.stdout.decode()[:2000]


@KINDS
def test_exports_repeat_and_replace_only_their_own_files(ptwgen, little, kind):
    assert ptwgen("export", kind, little, "-o", "d").status == 0
    Path("d/notes.txt").write_text("mine")
    first = tree("d")
    assert ptwgen("export", kind, little, "-o", "d").status == 0
    assert tree("d") == first

    taken = {"pieces": "manifest.json", "shop": "box.pdf", "tts": "save.json"}[kind]
    Path("d", taken).write_text("mine too")
    before = tree("d")
    refused = ptwgen("export", kind, little, "-o", "d", "--theme", "low-ink")
    assert (refused.status, taken in refused.err, tree("d") == before) == (2, True, True)
    assert ptwgen("export", kind, little, "-o", "d", "--force").status == 0
    assert tree("d") == first


def test_a_picture_made_from_a_card_is_kept_and_a_retouched_one_refused(ptwgen, little):
    export = ("export", "pieces", little, "-o", "d", "--dpi", "30")
    ptwgen(*export)
    card = next(Path("d/pieces").glob("card*"))
    mine = Path(shutil.copy(card, card.with_stem("card-mine")))
    assert (ptwgen(*export).status, mine.exists()) == (0, True)
    card.write_bytes(retouched := card.read_bytes() + b"\0")
    assert (ptwgen(*export).status, card.read_bytes()) == (2, retouched)


def test_a_new_save_keeps_a_kit_and_the_pictures_of_the_last(ptwgen, little):
    ptwgen("build", little, "-o", "assets", "--only", "cards")
    ptwgen("export", "tts", little, "-o", ".")
    before = tree("assets")
    assert ptwgen("export", "tts", little, "-o", ".", "--theme", "low-ink").status == 0
    assert "cards.pdf" in before and before.items() < tree("assets").items()


def test_each_side_has_a_seat_and_counters_and_no_text_is_markup():
    text = "based_on: mill-crossing\nname: '[b]War'\nsides:\n" + "".join(
        f"- {{name: '[i]{base}x', base: {base}, color: red, funds: {funds}}}\n"
        for base, funds in (("A1", 10), ("F1", 20), ("A8", 30))
    )
    data = ZipFile(io.BytesIO(export_zip("tts", Job(catalog.map_from_text(text), Options()))))
    things = json.loads(save := data.read("save.json"))["ObjectStates"]
    seats = [it for it in things if it["Name"] == "HandTrigger"]
    assert len({it["FogColor"] for it in seats}) == 3 and seats[0]["FogColor"] == "Red"
    for place in (it["Transform"] for it in seats):  # It faces the board.
        assert place["posX"] * math.sin(math.radians(place["rotY"])) < 0
    assert [it["Counter"]["value"] for it in things if "Counter" in it] == [10, 0, 20, 0, 30, 0]
    assert not re.search(rb"\[[biI]\]", save)


def test_a_mega_base_has_a_collider_for_each_hex():
    board = catalog.load_map("three-fords")
    files = ZipFile(io.BytesIO(export_zip("tts", Job(board, Options()))))
    things = json.loads(files.read("save.json"))["ObjectStates"]
    for name, hexes in (("Hearth Colossus", 2), ("Mire Bombardier", 3)):
        model = next(it for it in things if it["Nickname"] == name)["CustomMesh"]
        mesh, collider = (
            files.read(model[key].partition("/")[2]).decode() for key in ("MeshURL", "ColliderURL")
        )
        assert collider.count("\ng ") == hexes
        corners = [
            set(re.findall("(?m)^v .*", obj.replace("-0.0000", "0.0000")))
            for obj in (mesh, collider)
        ]
        assert corners[0] <= corners[1]


@KINDS
def test_a_failed_export_writes_nothing(ptwgen, kind):
    Path("bad.yaml").write_text(SMALL_MAP.replace("Mill", "मिल"), encoding="utf-8")
    assert ptwgen("export", kind, "bad.yaml", "-o", "d").status == 2
    assert not Path("d").exists()


def test_a_downloaded_save_says_how_to_give_it_an_address():
    archive = ZipFile(
        io.BytesIO(export_zip("tts", Job(catalog.map_from_text(SMALL_MAP), Options())))
    )
    assert b"PUT-THE-ADDRESS-HERE" in archive.read("README.txt")
    assert b"PUT-THE-ADDRESS-HERE/assets/" in archive.read("save.json")


@pytest.mark.parametrize("name", bundled.names(bundled.MAPS))
def test_no_column_of_the_booklet_is_too_narrow_for_its_words(name):
    files = ZipFile(io.BytesIO(export_zip("shop", Job(catalog.load_map(name), Options()))))
    for page in texts(files.read("rules.pdf")):
        assert not re.search(r"(?m)(^[a-z]{1,2}\s*\n){2}", page), page
