"""How long 100 games on the default map take, beside building its kit."""

import sys
import tempfile
from pathlib import Path

from measure import PTWGEN, Job, compare, report

from ptwgen.core.workers import cores

if __name__ == "__main__":
    commands = {
        "build": [PTWGEN, "build"],
        "playtest": [PTWGEN, "map", "playtest", "twin-lakes", "--games", "100", "--seed", "1"],
    }
    with tempfile.TemporaryDirectory() as scratch:
        jobs = {name: Job(command, Path(scratch)) for name, command in commands.items()}
        costs = compare(jobs, runs=3)
    times = costs["playtest"].seconds / costs["build"].seconds
    sys.exit(not report(f"100 games over one build, on {cores()} cores", times, at_most=30))
