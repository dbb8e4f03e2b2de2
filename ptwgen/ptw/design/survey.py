"""Where each side's units could ever get to, given time and an empty board."""

from collections.abc import Iterable
from functools import cached_property

from ptwgen.core.sides import Side
from ptwgen.ptw.design.areas import Area, Areas
from ptwgen.ptw.model.map import Map, Square
from ptwgen.ptw.model.units import ROOM, Unit
from ptwgen.ptw.rules.ground import bad_ground, stuck_warning


class Survey:
    """What the terrain allows, whichever side asks."""

    def __init__(self, board: Map) -> None:
        self.board = board
        self.areas = Areas(board)
        self.locations = [self.areas.of(location.squares) for location in board.locations]
        self._footing: dict[tuple[str, str], Area] = {}
        self._floods: dict[tuple[Area, Area, Area], Area] = {}

    def terrain(self, kind: str) -> Area:
        return self._terrain.get(kind, 0)

    @cached_property
    def _terrain(self) -> dict[str, Area]:
        terrain = self.board.terrain
        return {
            kind: self.areas.of(square for square in terrain if terrain[square] == kind)
            for kind in set(terrain.values())
        }

    def zone(self, side: Side) -> Area:
        rows, stride = self.board.build_rows(side), self.areas.stride
        return self.areas.all & (1 << rows.stop * stride) - (1 << rows.start * stride)

    def footing(self, unit: Unit) -> Area:
        """Where it may stand."""
        key = unit.domain, "large" if unit.size == "large" else ""
        if key not in self._footing:
            squares = (s for s in self.board.terrain if not bad_ground(self.board, unit, s))
            self._footing[key] = self.areas.of(squares)
        return self._footing[key]

    def traps(self, unit: Unit) -> Area:
        """Where it may stand but never leave."""
        # Forest treats a unit alike wherever it lies, so one square answers for all.
        if not (self._some_forest and stuck_warning(self.board, unit, self._some_forest)):
            return 0
        return self.areas.over(unit, self.terrain("forest")) & self.footing(unit)

    @cached_property
    def _some_forest(self) -> Square | None:
        return next((s for s, kind in self.board.terrain.items() if kind == "forest"), None)

    def roam(self, unit: Unit, start: Area, trapped: bool = True) -> Area:
        """Where it can go by itself. Without `trapped`, forests let it out again."""
        if not unit.movement:
            return start
        key = start, self.footing(unit), self.traps(unit) if trapped else 0
        if key not in self._floods:
            self._floods[key] = self.areas.waves(*key)[-1]
        return self._floods[key]


class Reach:
    """Where one side's units can stand, if it can buy those in `for_sale`.

    Carriers take passengers to other shores, and flight decks and captured airstrips put
    aircraft in new places, so the areas are grown in turn until none of them grows.
    """

    def __init__(
        self, survey: Survey, side: Side, for_sale: Iterable[Unit], trapped: bool = True
    ) -> None:
        self.survey = survey
        self.side = side
        self.trapped = trapped
        self.for_sale = frozenset(for_sale)
        self.starts = {unit: self._start(unit) for unit in survey.board.units}
        self.stands = {u: survey.roam(u, start, trapped) for u, start in self.starts.items()}
        while self._grow():
            pass
        self.home = self._on_surface(self.starts)
        self.surface = self._on_surface(self.stands)

    def covers(self, unit: Unit) -> Area:
        return self.survey.areas.under(unit, self.stands[unit])

    def travelled(self) -> Area:
        """The squares that its surface tokens can cross, by themselves or as passengers."""
        area = self.surface
        for carrier in self._carriers():
            area |= self.covers(carrier)
        return area

    def bought_on(self, unit: Unit) -> Area:
        """Where it can be placed behind the build line."""
        survey = self.survey
        over, zone, footing = survey.areas.over, survey.zone(self.side), survey.footing(unit)
        if unit.flies:
            return footing & over(unit, zone & survey.terrain("airstrip"))
        tunnels = survey.terrain("tunnel") if unit.digs else 0
        return footing & ~over(unit, survey.areas.all & ~zone | tunnels)

    def _on_surface(self, stands: dict[Unit, Area]) -> Area:
        """The squares under those of these units that count for control."""
        area = 0
        for unit, where in stands.items():
            area |= 0 if unit.flies else self.survey.areas.under(unit, where)
        return area

    def _start(self, unit: Unit) -> Area:
        setup = self.survey.board.setup
        placed = (it.square for it in setup if (it.side, it.unit) == (self.side, unit.name))
        return self.survey.areas.of(placed) | (self.bought_on(unit) if unit in self.for_sale else 0)

    def _grow(self) -> bool:
        survey = self.survey
        carriers = self._carriers()
        airfields = self._airfields(carriers)
        grew = False
        for unit, where in self.stands.items():
            more = where | self._landings(unit, carriers)
            if unit.flies and unit in self.for_sale:
                more |= survey.areas.over(unit, airfields) & survey.footing(unit)
            if more != where:
                self.stands[unit] = survey.roam(unit, more, self.trapped)
                grew = True
        return grew

    def _carriers(self) -> list[Unit]:
        """The roomiest of each lot that take the same passengers to the same places."""
        return list(
            {
                (unit.domain, unit.size, min(unit.movement, 2), unit.passengers, where): unit
                for unit, where in sorted(self.stands.items(), key=lambda pair: pair[0].carries)
                if unit.carries and where
            }.values()
        )

    def _airfields(self, carriers: list[Unit]) -> Area:
        """Where it can come to buy aircraft, away from home."""
        survey, surface = self.survey, self._on_surface(self.stands)
        fields = 0
        if strips := survey.terrain("airstrip"):
            for location, area in zip(survey.board.locations, survey.locations, strict=True):
                if area & surface or location.owner == self.side:
                    fields |= area & strips
        for carrier in carriers:
            fields |= self.covers(carrier) if "air" in carrier.passengers else 0
        return fields

    def _landings(self, unit: Unit, carriers: list[Unit]) -> Area:
        """Where carriers can put it down, each within the waters or lands where it boarded."""
        survey, areas = self.survey, self.survey.areas
        free = self.stands[unit] & ~(survey.traps(unit) if self.trapped else 0)
        landings = 0
        for carrier in carriers if unit.movement else ():
            if unit.domain in carrier.passengers and ROOM[unit.size] <= carrier.carries:
                berths = areas.over(carrier, areas.near(areas.under(unit, free)))
                voyage = survey.roam(carrier, berths & self.stands[carrier], self.trapped)
                landings |= areas.over(unit, areas.near(areas.under(carrier, voyage)))
        return landings & survey.footing(unit)
