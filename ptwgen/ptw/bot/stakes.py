"""How the game stands for the side to act, and what the map's goals make precious."""

from ptwgen.core.victory import claimants
from ptwgen.ptw.bot.atlas import Place
from ptwgen.ptw.bot.kinds import Kind
from ptwgen.ptw.bot.position import Piece, Position
from ptwgen.ptw.bot.style import Style

VICTORY = 40.0  # What the game is worth, in prices of the cheapest unit.
_EVEN = 3  # Tokens added to both armies, so that one against none is no great lead.
_HOLD = 1.5  # What a goal adds to its locations between them, beside the richest location.
_LAST_ROUNDS = 4  # In which a side that must win before a deadline throws everything in.


class Stakes:
    def __init__(self, position: Position, style: Style) -> None:
        atlas = position.atlas
        self.victory: float = VICTORY * atlas.cheapest
        by_team = [_EVEN * atlas.cheapest] * len(atlas.team)
        for piece in position.pieces:
            by_team[atlas.team[piece.seat]] += piece.kind.price
        ours = by_team.pop(atlas.team[position.seat]) + position.funds[position.seat]
        theirs = max(by_team) + max([position.funds[it] for it in position.enemy_seats()] or [0])
        self.lead: float = ours / theirs
        late = position.round - max(atlas.board.rows, atlas.columns) / 2
        self.urgency: float = 1 + max(0.0, late) / style.patience  # So that no stand-off lasts.
        self.outlasts = False  # Whether we win by surviving.
        self.values = [style.locations * value for value in atlas.values]
        self.escorts: dict[Kind, Place] = {}  # Ours, and where they must go.
        self.vital: set[Kind] = set()  # Ours, that we cannot afford to lose.
        self.quarry: set[tuple[int, Kind]] = set()  # The enemy's likewise, with their seats.
        for index in range(len(atlas.board.victory)):
            self._add_goal(position, index)

    def _add_goal(self, position: Position, index: int) -> None:
        atlas = position.atlas
        goal = atlas.board.victory[index]
        seats = [atlas.seat[side] for side in claimants(atlas.board, goal)]
        seats = [seat for seat in seats if position.base_left[seat]]
        foes = [seat for seat in seats if position.is_enemy(seat)]
        friendly = len(foes) < len(seats)
        if goal.kind == "hold" and seats:
            progress = max([position.held[seat].get(index, 0) for seat in seats]) / goal.rounds
            extra = _HOLD * atlas.richest * (1 + 6 * progress) / len(goal.locations)
            for number, location in enumerate(atlas.board.locations):
                if location.name in goal.locations:
                    self.values[number] += extra
        elif goal.kind == "survive":
            self.outlasts |= friendly
            if foes and not friendly:
                self.urgency *= 1 + _LAST_ROUNDS / max(1, goal.rounds - position.round + 1)
        elif goal.kind == "escort":
            kind = atlas.kinds[goal.unit]
            if position.seat in seats:
                earlier = self.escorts[kind].squares if kind in self.escorts else ()
                self.escorts[kind] = Place("onto", (*earlier, *map(atlas.number, goal.to)))
            if not kind.unit.buyable:
                self.quarry.update([(seat, kind) for seat in foes])
                self.vital.update([kind] if position.seat in seats else [])
        elif goal.kind == "destroy":
            kind = atlas.kinds[goal.unit]
            self.quarry.update([(seat, kind) for seat in position.enemy_seats() if friendly])
            self.vital.update([kind] if foes else [])

    def worth(self, piece: Piece) -> float:
        """Of one of our tokens."""
        if self.vital and not self.vital.isdisjoint([it.kind for it in (piece, *piece.riders)]):
            return self.victory
        return piece.price

    def is_quarry(self, piece: Piece) -> bool:
        return any((it.seat, it.kind) in self.quarry for it in (piece, *piece.riders))
