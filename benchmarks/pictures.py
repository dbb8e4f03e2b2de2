"""What users' SVG icons cost a ruling and a kit. Run it with: python benchmarks/pictures.py

The icons are the bundled silhouettes, each turned by another angle so that no two are the same.
"""

import sys
import tempfile
from itertools import cycle
from pathlib import Path

from measure import PTWGEN, Job, compare, report

from ptwgen.core.bundled import ICONS

AS_INSTALLED = {"PYTHONDONTWRITEBYTECODE": ""}
STATS = "cost: 10, movement: 2, damage_modifier: 3, size: small, range: 1, health: 1, count: 2"


def unit_file(folder: Path, count: int) -> str:
    lines = []
    for number, icon in zip(range(count), cycle(sorted(ICONS.glob("*.svg")))):
        turned = icon.read_text().replace("<path", f'<path transform="rotate({number / 50})"')
        (folder / f"{number}.svg").write_text(turned)
        lines.append(f"- {{name: Unit {number}, {STATS}, art: {number}.svg}}")
    (folder / f"{count}.yaml").write_text("\n".join(lines))
    return f"{count}.yaml"


def main(folder: Path) -> bool:
    def ratio(command: str, icons: int, runs: int) -> float:
        plain = [PTWGEN, *command.split()]
        jobs = {
            command: plain,
            f"with {icons} icons": [*plain, "--units", unit_file(folder, icons)],
        }
        costs = compare({name: Job(it, folder, AS_INSTALLED) for name, it in jobs.items()}, runs)
        without, with_them = costs.values()
        return with_them.seconds / without.seconds

    ruling, kit = ratio("referee combat tank vs infantry", 12, 15), ratio("build -o kit", 50, 5)
    met = [
        report("A ruling with 12 SVG icons / a plain one", ruling, at_most=1.3),
        report("A kit with 50 SVG icons / the default build", kit, at_most=4),
    ]
    return all(met)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(not main(Path(scratch)))
