"""Files of every released format must open, whole, for ever.

Never edit these fixtures. `expected.json` holds what the release that wrote them made of them;
a later one may add keys, but not change or drop any.
"""

import json
import shutil
from hashlib import sha256
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image

from ptwgen import catalog
from ptwgen.core.art import Picture
from ptwgen.tracked import TrackedGame
from tests.support.maps import FIXTURES

FORMATS = sorted(path.name for path in FIXTURES.glob("format-*"))
GAMES = ["squares", "hexes"]


@pytest.fixture(params=FORMATS)
def expected(request, tmp_path):
    shutil.copytree(FIXTURES / request.param, tmp_path, dirs_exist_ok=True)
    return json.loads((tmp_path / "expected.json").read_bytes())


def as_far_as(known, found):
    """What was found, without any keys that are newer than what is known."""
    if isinstance(known, dict) and isinstance(found, dict):
        return {key: as_far_as(known[key], found[key]) for key in known if key in found}
    if isinstance(known, list) and isinstance(found, list) and len(known) == len(found):
        return [as_far_as(*pair) for pair in zip(known, found, strict=True)]
    return found


def by_pixels(keys, board):
    """With checksums of the pictures' pixels, as their packed bytes differ from zlib to zlib."""
    text = json.dumps(keys)
    for thing in (board, *board.units, *board.legend, *getattr(board, "locations", ())):
        if isinstance(thing.art, Picture):
            image = Image.open(BytesIO(thing.art.data)).convert("RGBA")
            pixels = f"{image.size} {sha256(image.tobytes()).hexdigest()}"
            text = text.replace(sha256(thing.art.data).hexdigest(), pixels)
    return json.loads(text)


@pytest.mark.parametrize("game", GAMES)
def test_maps_and_their_unit_files_open_whole(ptwgen, expected, game):
    [found] = ptwgen("check", f"{game}.yaml", "--json").json["maps"]
    # The save holds the pictures as that release packed them.
    known = by_pixels(expected[game]["map"], TrackedGame.open(Path(f"{game}.ptw")).board)
    assert as_far_as(known, by_pixels(found, catalog.load_map(f"{game}.yaml"))) == known


@pytest.mark.parametrize("game", GAMES)
def test_saves_open_whole_and_undo_to_their_start(ptwgen, expected, game):
    positions = expected[game]["positions_by_undo"]
    for goal in (it for position in positions for it in position.get("progress", ())):
        goal.pop("text", None)  # Its wording is no part of the save.
    lines = "log\ncomputer off\n" + "status\nundo\n" * len(positions)
    log, _, *replies = ptwgen("referee", "play", f"{game}.ptw", "--json", stdin=lines).json_lines
    assert [line for line in expected[game]["logged"] if line not in log["text"]] == []
    assert as_far_as(positions, replies[::2]) == positions
    assert [reply["allowed"] for reply in replies[1::2]] == [True] * (len(positions) - 1) + [False]
