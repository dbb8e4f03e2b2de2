"""What a terrain does to a map's units, in sentences made from what the referee finds."""

from ptwgen.core.messages import _, listed, named
from ptwgen.lookup.map_rules import names_listed
from ptwgen.ptw.model.map import Map
from ptwgen.ptw.model.terrain import Cost, Terrain
from ptwgen.ptw.model.units import Unit
from ptwgen.ptw.rules.ground import Effect, effect

_MOST_NAMED = 4


def terrains_on(board: Map) -> list[Terrain]:
    used = set("".join(board.grid))
    return [terrain for letter, terrain in board.terrains.items() if letter in used]


class TerrainWords:
    """Each method gives whole sentences, and none where the terrain is like open ground."""

    def __init__(self, board: Map, terrain: Terrain) -> None:
        self.terrain = terrain
        self.effects: dict[Unit, Effect] = {
            unit: effect(terrain, unit) for unit in board.units if not unit.flies
        }
        self.inside = [unit for unit, met in self.effects.items() if not met.closed]
        self.land = [unit for unit in self.effects if unit.domain == "land"]

    def all(self) -> list[str]:
        return [*self.entry(), *self.costs(), *self.cover(), *self.range()]

    def entry(self) -> list[str]:
        fleet = [unit for unit in self.effects if unit.domain == "sea"]
        said: list[str] = []
        if barred := [unit for unit in self.land if unit not in self.inside]:
            said.append(_("Closed to {tokens}.", tokens=_who(barred, self.land, _("land tokens"))))
        if ships := [unit for unit in fleet if unit in self.inside]:
            said.append(_("Open to {tokens}.", tokens=_who(ships, fleet, _("ships"))))
        return said

    def admitted(self) -> list[str]:
        """The land units that may enter, which `entry` takes for granted."""
        inside = [unit for unit in self.land if unit in self.inside]
        tokens = _who(inside, self.land, _("land tokens"))
        return [_("Open to {tokens}.", tokens=tokens)] if inside else []

    def costs(self) -> list[str]:
        by_cost: dict[Cost, list[Unit]] = {}
        for unit in self.inside:
            by_cost.setdefault(self.effects[unit].cost, []).append(unit)
        if set(by_cost) <= {1}:
            return []
        usual_cost = self.effects[self.inside[0]].usual_cost
        usual, *others = sorted(by_cost, key=lambda cost: cost != usual_cost)
        said: list[str] = [_("A step from here costs {cost}.", cost=_halves(usual))]
        for cost in others:
            tokens = _who(by_cost[cost], self.inside, "")
            said.append(_("For {tokens} it costs {cost}.", tokens=tokens, cost=_halves(cost)))
        return said

    def stuck(self) -> list[str]:
        units = [unit for unit in self.inside if 0 < unit.movement < self.effects[unit].cost]
        names = names_listed(unit.name for unit in units)
        return [_("{units} can go in, but can never get out.", units=names)] if units else []

    def cover(self) -> list[str]:
        cover = self.inside and self.effects[self.inside[0]].cover
        return (
            [_("Cover: {cover} off each die against a token here.", cover=cover)] if cover else []
        )

    def range(self) -> list[str]:
        change = self.inside and self.effects[self.inside[0]].range
        return [_("Range {change} for a token here.", change=f"{change:+}")] if change else []


def _halves(cost: Cost) -> str:
    return f"{cost:g}".replace("0.5", "½").replace(".5", "½")


def _who(units: list[Unit], among: list[Unit], everyone: str) -> str:
    """By name, or by size where that is shorter and says the same."""
    if len(units) == len(among):
        return everyone
    sizes = dict.fromkeys(unit.size for unit in units)
    if sum(unit.size in sizes for unit in among) == len(units):
        words = {
            "small": _("small tokens"),
            "medium": _("medium tokens"),
            "large": _("large tokens"),
        }
        return listed(words[size] for size in sizes)
    rest = [unit.name for unit in among if unit not in units]
    if len(units) > _MOST_NAMED > len(rest):
        return _("all but {units}", units=names_listed(rest))
    return listed(named(unit.name) for unit in units)
