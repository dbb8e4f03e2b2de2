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

# Four sides in two teams, an army of its own, cover, range, goals and a special rule.
CROWN = """\
name: Crown Hill
grid: |
  . . . . . .
  . . H . . .
  . . . D . .
  . . . . . .
  . . . . . .
  . . . . . .
legend:
  H: {name: Hill, range: 1}
  D: {name: Deep Drift, cover: 2}
locations:
  - {name: Tower, value: 20, squares: "C3:D4"}
  - {name: Toll House, value: 10, squares: "A3:A4"}
units: [core]
sides:
  - name: North Mark
    color: darkgreen
    team: Crown
    base: A1
    build: "A1:C1"
    units:
      - {name: Skier, cost: 15, movement: 3, damage_modifier: 3, size: small, range: 1, health: 1}
  - {name: Ostland, color: darkorange, team: Rebels, base: F1, build: "D1:F1", funds: 120}
  - {name: Southmoor, color: purple, team: Crown, base: F6, build: "D6:F6"}
  - {name: Westreach, team: Rebels, base: A6, build: "A6:C6"}
victory:
  - {side: Ostland, hold: [Tower], rounds: 2}
  - {side: Westreach, destroy: Skier}
reinforcements:
  - {round: 2, add: ostland tank D3}
special_rules:
  - {title: Truce at dawn, text: Nobody may attack in the first round.}
"""


def _plain(name, rows, blue, more=""):
    camps = f"red: {{base: D1, build_rows: 2}}\nblue: {{base: {blue}, build_rows: 1}}"
    return f"name: {name}\ngrid: {rows}\n{camps}\n{more}"


MAPS = {
    "ford": FORD,
    "harbour": FORD.replace("Old Ford", "Harbour") + "units: [core, beyond-land]",
    "pass": PASS,
    "crown": CROWN,
    "mine": _plain("Mine", ["....", "....", "TT..", *["...."] * 3], "D6", "units: [siege]"),
    "steppe": _plain("Steppe", ["." * 18] * 24, "I24"),
}


def write_maps(folder):
    for name, text in MAPS.items():
        (folder / f"{name}.yaml").write_bytes(text.encode())
