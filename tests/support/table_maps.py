"""Maps for the browser tests, so that tuning a bundled map breaks none of them."""

from tests.support.painting import FORD

PASS = """\
game: pocket-tactics
name: High Pass
grid: |
  - - - . . . - - -
  - . . . . . . . -
  - . . . . . . . -
  - . . . T . . . -
  - . . . . . . . -
  - - . . . . . - -
  - - - - . - - - -
sky: true
units: [hearthguard, mirefolk]
red: {base: E1, reserves: [scout]}
blue: {base: E7, reserves: [digger]}
setup:
  - red colossus D2+E2
  - red falcon sky
  - blue lurker D3
  - blue reed-witch E3
  - blue moth G5
"""


def _plain(name, rows, blue, more=""):
    camps = f"red: {{base: D1, build_rows: 2}}\nblue: {{base: {blue}, build_rows: 1}}"
    return f"name: {name}\ngrid: {rows}\n{camps}\n{more}"


MAPS = {
    "ford": FORD,
    "harbour": FORD.replace("Old Ford", "Harbour") + "units: [core, beyond-land]",
    "pass": PASS,
    "mine": _plain("Mine", ["....", "....", "TT..", *["...."] * 3], "D6", "units: [siege]"),
    "steppe": _plain("Steppe", ["." * 18] * 24, "I24"),
}


def write_maps(folder):
    for name, text in MAPS.items():
        (folder / f"{name}.yaml").write_bytes(text.encode())
