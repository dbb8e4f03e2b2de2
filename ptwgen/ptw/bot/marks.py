"""What there is to shoot at, and what hitting it is worth."""

from collections.abc import Collection

from ptwgen.ptw.bot.kinds import NOWHERE, Kind
from ptwgen.ptw.bot.position import Piece, Position
from ptwgen.ptw.bot.shots import Group, Shot, chance, risk, shot_at
from ptwgen.ptw.bot.stakes import Stakes
from ptwgen.ptw.bot.style import Style
from ptwgen.ptw.rules.ground import IN_THE_OPEN, Stance


class Mark:
    """A base, or the enemy tokens on one square that are alike."""

    def __init__(self, seat: int, kind: Kind | None, at: int, health: int, bounty: float) -> None:
        self.seat = seat
        self.kind = kind  # None for a base.
        self.at = at
        self.health = health  # What it has left.
        self.bounty = bounty  # For destroying a token, or for each point of damage to a base.
        self.stance: Stance = IN_THE_OPEN
        self.pieces: list[Piece] = []
        self.shooters: list[Piece] = []  # Those that could fire at it.
        self.shots: dict[int, Shot] = {}  # Theirs, by id, once they stand where they will fire.
        # While tokens are being brought into range: those aimed at the last piece to be picked.
        self.aimed: Group = ()
        self.draws_fire = False  # Whether it can fire back at one of them.


class Marks:
    def __init__(self, position: Position, style: Style, stakes: Stakes) -> None:
        self.position, self.style, self.stakes = position, style, stakes
        self._enemies: dict[int, list[Piece]] = {}
        for piece in position.enemies():
            self._enemies.setdefault(piece.at, []).append(piece)
        self._marks: dict[int, list[Mark]] = {}
        self._aggression: float = style.aggression * stakes.lead**style.trading
        atlas = position.atlas
        self.bases = []
        for seat in position.enemy_seats():
            left = position.base_left[seat]
            point = style.siege * atlas.cheapest / 10 * (3 - 2 * left / atlas.base_health)
            self.bases.append(Mark(seat, None, atlas.bases[seat], left, point))
        self._squares = {*self._enemies, *[it.at for it in self.bases]}

    def near(self, square: int, radius: int) -> list[Mark]:
        found = []
        for at in sorted(self._squares & self.position.atlas.around(square, radius)):
            if at not in self._marks:
                self._marks[at] = self._marks_on(at)
            found += self._marks[at]
        return found

    def _marks_on(self, at: int) -> list[Mark]:
        alike: dict[object, Mark] = {}
        for piece in self._enemies.get(at, ()):
            key = piece.kind, piece.seat, piece.damage, piece.silent, piece.riders
            if key not in alike:
                health = piece.kind.health - piece.damage
                alike[key] = Mark(piece.seat, piece.kind, at, health, self._bounty(piece))
                alike[key].stance = self.position.stance(piece, at)
            alike[key].pieces.append(piece)
        return [*alike.values(), *[it for it in self.bases if it.at == at]]

    def _bounty(self, piece: Piece) -> float:
        position, style, kind = self.position, self.style, piece.kind
        if self.stakes.quarry and self.stakes.is_quarry(piece):
            return self.stakes.victory
        atlas, bounty = position.atlas, self._aggression * piece.price
        if kind.location[piece.at] != NOWHERE:
            bounty += style.eviction * self.stakes.values[kind.location[piece.at]]
        if atlas.on_foot(kind, atlas.sieges[position.seat])[piece.at] <= 0.5:
            sound = position.base_left[position.seat] / atlas.base_health
            bounty += style.raider * atlas.cheapest / 10 * kind.fire * (3 - 2 * sound)
        if self.stakes.vital:
            after = [it for it in position.army() if it.kind in self.stakes.vital]
            if any(
                piece.kind.can_harm(it.kind) and it.at in atlas.strike_zone(kind, piece.at, it.kind)
                for it in after
            ):
                bounty += atlas.cheapest * kind.fire
        return bounty

    def shots(self, piece: Piece, mark: Mark, squares: Collection[int]) -> dict[int, Shot]:
        return self.position.shots(piece, squares, mark.kind, mark.at, mark.stance)

    def risk(self, piece: Piece, mark: Mark) -> float:
        """That a token, as it stands, is destroyed by taking the return fire."""
        if mark.kind is None or mark.pieces[0].silent:
            return 0.0
        position, kind = self.position, piece.kind
        distance = min(2, kind.longest_range, position.atlas.apart(piece.at, mark.at))
        health, stance = kind.health - piece.damage, position.stance(piece, piece.at)
        return risk(kind, stance, health, mark.kind, mark.stance, distance)

    def splash(self, piece: Piece, square: int, mark: Mark) -> float:
        """What a splashing attack from this square would earn from the others on the mark's."""
        position, gain = self.position, 0.0
        stance = position.stance(piece, square)
        for other in self.near(mark.at, 0):
            distance = position.atlas.distance(piece.kind, square, other.kind, other.at)
            if shot := shot_at(piece.kind, stance, other.kind, other.stance, distance):
                count = max(0, len(other.pieces) - (other is mark))
                gain += count * other.bounty * chance((shot,), other.health)
        return gain
