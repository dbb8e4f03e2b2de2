"""A small, sound map to vary."""

from pathlib import Path

import pytest

from ptwgen import catalog
from ptwgen.core.errors import InputError

FIXTURES = Path(__file__).parent.parent / "fixtures"
INPUTS = FIXTURES / "inputs"
CLEAN = (INPUTS / "clean.yaml").read_text(encoding="utf-8")
JEEP = "cost: 15, movement: 4, damage_modifier: 3, size: small, range: 1, health: 1"


def varied(old, new):
    assert old in CLEAN
    return CLEAN.replace(old, new, 1)


def faults_in(text):
    with pytest.raises(InputError) as caught:
        catalog.map_from_text(text)
    return [str(fault) for fault in caught.value.faults]
