"""PTW terrain as data. The built-in kinds are in content/terrain, with the keys of a legend."""

from msgspec import convert, field

from ptwgen.core.bundled import CONTENT, read_own_yaml
from ptwgen.core.legend import BaseTerrain

Cost = int | float  # Movement, in halves. A whole amount is always an int.


def exact(cost: Cost) -> Cost:
    return int(cost) if cost == int(cost) else cost


class Terrain(BaseTerrain, frozen=True):
    """None, or a list that does not mention a unit, leaves the matter to `like`."""

    move: dict[str, Cost] = field(default_factory=dict)  # By a unit's name, a size or "default".
    cover: int | None = None
    range: int | None = None
    closed_to: tuple[str, ...] = ()  # Units' names, sizes, domains or "all".
    open_to: tuple[str, ...] = ()
    # What a built-in one cites for "move" and for "closed".
    rules: dict[str, tuple[str, ...]] = field(default_factory=dict)

    def __hash__(self) -> int:
        return hash((self.letter, self.name))  # Maps are the keys of caches.


_BUILT_IN = convert(read_own_yaml(CONTENT / "terrain" / "ptw.yaml"), list[Terrain])
BUILT_IN = {terrain.like: terrain for terrain in _BUILT_IN}
LETTERS = {terrain.letter: terrain.like for terrain in _BUILT_IN}
OPEN = BUILT_IN["open"]
WASTELAND = BUILT_IN["wasteland"].letter
