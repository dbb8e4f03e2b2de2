"""The computer's own copy of a game, which it changes as it plans, noting each command."""

from collections.abc import Collection

from msgspec import Struct
from msgspec.structs import replace

from ptwgen.ptw.bot.atlas import Atlas, atlas_of
from ptwgen.ptw.bot.kinds import NOWHERE, STEP, Kind, Reach, Steps, eases
from ptwgen.ptw.bot.shots import Shot, shot_at
from ptwgen.ptw.model.commands import Buy, Command, Deploy, Load, Move, Unload
from ptwgen.ptw.model.map import Map, Square
from ptwgen.ptw.model.state import Phase, State, Token, movement_left
from ptwgen.ptw.model.units import ROOM
from ptwgen.ptw.rules import mobilize
from ptwgen.ptw.rules.carry import UNLOAD_COST
from ptwgen.ptw.rules.funds import counts_as
from ptwgen.ptw.rules.ground import Stance, gifts_of, with_gifts
from ptwgen.ptw.rules.room import SQUARE_ROOM
from ptwgen.ptw.rules.standing import NEAR

NOBODY = -1


class Piece(Struct, eq=False):
    """A token. Sides go by their seats in the turn order."""

    id: int
    seat: int
    kind: Kind
    at: int  # NOWHERE for a passenger, and for a purchase that is still to be placed.
    left: int
    carrier: "Piece | None" = None
    riders: "tuple[Piece, ...]" = ()
    began: int = NOWHERE  # Where it began this phase, if it has moved since.
    damage: int = 0
    attacked: bool = False
    silent: bool = False  # It will not fire back again this turn.

    @property
    def price(self) -> int:
        """With its passengers'."""
        if not self.riders:
            return self.kind.price
        return self.kind.price + sum([it.kind.price for it in self.riders])

    def has_room_for(self, kind: Kind) -> bool:
        taken = sum([ROOM[it.kind.unit.size] for it in self.riders])
        fits = taken + ROOM[kind.unit.size] <= self.kind.carries
        return fits and kind.unit.domain in self.kind.unit.passengers


def recruit(seat: int, kind: Kind) -> Piece:
    return Piece(0, seat, kind, NOWHERE, kind.movement)


Order = tuple[Command, object]  # With what it is for, which hints.py puts into words.


class Position(Struct, eq=False):
    atlas: Atlas
    state: State | None  # None once play is only imagined.
    seat: int  # To act.
    phase: Phase
    round: int
    last_id: int
    funds: list[int]
    base_left: list[int]  # 0 for a side that is out.
    reserves: list[list[Kind]]
    held: list[dict[int, int]]
    control: list[int]  # By location.
    tunnels: set[int]
    pieces: list[Piece]
    winner: int = NOBODY  # A team.
    taken: list[dict[int, int]] = []  # The room taken in each square, for each layer.
    full: list[set[int]] = []
    orders: list[Order] = []
    _givers: dict[int, list[Piece]] | None = None  # By each square beside them.

    def copy(self) -> "Position":
        twin = replace(self, _givers=None, orders=self.orders.copy())
        twin.funds, twin.base_left = self.funds.copy(), self.base_left.copy()
        twin.control, twin.held = self.control.copy(), [it.copy() for it in self.held]
        twin.reserves = [it.copy() for it in self.reserves]
        twin.taken, twin.full = [it.copy() for it in self.taken], [it.copy() for it in self.full]
        twins = {piece: replace(piece) for piece in self.pieces}
        twin.pieces = list(twins.values())
        for piece in twin.pieces:
            if piece.carrier:
                piece.carrier = twins[piece.carrier]
            if piece.riders:
                piece.riders = tuple([twins[rider] for rider in piece.riders])
        return twin

    def take_stock(self) -> None:
        """Find the room on the board, as the side to act meets it."""
        self.taken, self.full, self._givers = [{}, {}], [set(), set()], None
        for piece in self.pieces:
            if piece.at != NOWHERE:
                self.put(piece, piece.at)

    @property
    def base_damage(self) -> int:
        """On the base of the side to act."""
        return self.atlas.base_health - self.base_left[self.seat]

    def is_enemy(self, seat: int) -> bool:
        return self.atlas.team[seat] != self.atlas.team[self.seat]

    def enemy_seats(self) -> list[int]:
        return [seat for seat, left in enumerate(self.base_left) if left and self.is_enemy(seat)]

    def army(self) -> list[Piece]:
        """The tokens on the board of the side to act."""
        return [it for it in self.pieces if it.seat == self.seat and it.at != NOWHERE]

    def enemies(self) -> list[Piece]:
        team, ours = self.atlas.team, self.atlas.team[self.seat]
        return [it for it in self.pieces if team[it.seat] != ours and it.at != NOWHERE]

    def income(self, seat: int) -> int:
        return sum([self.atlas.values[n] for n, it in enumerate(self.control) if it == seat])

    def next_purchase(self, seat: int) -> tuple[Kind, float] | None:
        """A side's cheapest unit, and how many of them it could buy on its next turn."""
        atlas = self.atlas
        if not (units := atlas.buyable(seat)):
            return None
        kind = min(units, key=lambda it: it.price)
        return kind, (self.funds[seat] + self.income(seat)) / max(atlas.cheapest, kind.price)

    def _room(self, piece: Piece) -> int:
        return piece.kind.room if self.atlas.mixed or not self.is_enemy(piece.seat) else SQUARE_ROOM

    def put(self, piece: Piece, square: int) -> None:
        kind, room = piece.kind, self._room(piece)
        piece.at, taken = square, self.taken[kind.layer]
        if kind.gives:
            self._givers = None
        for part in kind.parts:
            taken[square + part] = total = taken.get(square + part, 0) + room
            if total >= SQUARE_ROOM:
                self.full[kind.layer].add(square + part)

    def lift(self, piece: Piece) -> None:
        kind, room = piece.kind, self._room(piece)
        taken = self.taken[kind.layer]
        if kind.gives:
            self._givers = None
        for part in kind.parts:
            if total := taken.pop(piece.at + part) - room:
                taken[piece.at + part] = total
            if total < SQUARE_ROOM:
                self.full[kind.layer].discard(piece.at + part)

    def fits(self, kind: Kind, square: int) -> bool:
        """Whether a token could be set down here, on ground that allows it."""
        if not kind.large:
            return square not in (self.full if kind.room < SQUARE_ROOM else self.taken)[kind.layer]
        under = [square + part for part in kind.parts]
        in_tunnel = kind.digs and not self.tunnels.isdisjoint(under)
        return not in_tunnel and self.taken[kind.layer].keys().isdisjoint(under)

    def stance(self, piece: Piece, square: int, without: Piece | None = None) -> Stance:
        """What it would have on this square, with the gifts of its allies but one."""
        atlas, found = self.atlas, piece.kind.stances[square]
        if not atlas.has_gifts:
            return found
        for part in piece.kind.parts:
            for giver in self._givers_beside().get(square + part, ()):
                allied = atlas.team[giver.seat] == atlas.team[piece.seat]
                if allied and giver not in (piece, without):
                    gifts = gifts_of(giver.kind.unit, giver.kind.stances[giver.at])
                    found = with_gifts(found, gifts)
        return found

    def _givers_beside(self) -> dict[int, list[Piece]]:
        if self._givers is None:
            self._givers, around = {}, self.atlas.around
            for giver in (it for it in self.pieces if it.kind.gives and it.at != NOWHERE):
                for at in {at for it in giver.kind.parts for at in around(giver.at + it, NEAR)}:
                    self._givers.setdefault(at, []).append(giver)
        return self._givers

    def heads(self, piece: Piece, square: int) -> int:
        """How many tokens it would count as there, for control."""
        if not self.atlas.has_gifts:
            return piece.kind.heads[square]
        return counts_as(piece.kind.unit, self.stance(piece, square))

    def _steps(self, piece: Piece) -> Steps:
        kind, eased = piece.kind, None
        for square in self._givers_beside() if self.atlas.has_gifts else ():
            slow = kind.allowed[square] and kind.cost[square] > STEP
            if slow and eases(kind.unit, self.stance(piece, square)):
                eased = eased or kind.cost.copy()
                eased[square] = STEP
        began = piece.at if piece.began == NOWHERE else piece.began
        return self.atlas.step_costs(kind, piece.at, began, piece.left, eased)

    def shots(
        self, piece: Piece, squares: Collection[int], target: Kind | None, at: int, theirs: Stance
    ) -> dict[int, Shot]:
        """Its attack on a target this turn, from each square that has one.

        Do not change the result. It may have more squares than were asked for.
        """
        kind, atlas = piece.kind, self.atlas
        usual = atlas.firing_squares(kind, target, at)
        if not atlas.has_abilities:
            return usual
        found = {}
        for square in (it for it in usual if it in squares):
            if not kind.stands[square] or (square == piece.at and piece.left == kind.movement):
                distance = atlas.distance(kind, square, target, at)
                if shot := shot_at(kind, self.stance(piece, square), target, theirs, distance):
                    found[square] = shot
        return found

    def reach(self, piece: Piece, digging: bool = False) -> Reach:
        """Where it can go. Do not change the result. A Mega Unit enters tunnels if `digging`."""
        kind, at, atlas = piece.kind, piece.at, self.atlas
        blocked: Collection[int] = self.full[kind.layer]
        if kind.large:
            blocked = self._blocked_for_large(piece, digging)
        elif kind.room == SQUARE_ROOM:
            blocked = self.taken[kind.layer]
        elif piece.left == kind.movement and piece.began == NOWHERE and not atlas.has_gifts:
            free = atlas.free_reach(kind, at)
            if free.keys().isdisjoint(blocked):
                return free
        return kind.spread(at, piece.left, self._steps(piece), blocked)

    def _blocked_for_large(self, piece: Piece, digging: bool) -> set[int]:
        kind = piece.kind
        squares = set(self.taken[kind.layer]).difference([piece.at + it for it in kind.parts])
        if kind.digs and digging:
            stay = [it for it in self.pieces if it.kind.large or not self.is_enemy(it.seat)]
            squares -= self.tunnels - {it.at + part for it in stay for part in it.kind.parts}
        elif kind.digs:
            squares |= self.tunnels
        return {square - part for square in squares for part in kind.parts}

    def camp(self, kind: Kind) -> list[int]:
        """Where the side to act might put a new token. Some squares depend on what it holds."""
        atlas = self.atlas
        if not ((kind.layer or atlas.has_outposts) and self.state):
            return atlas.camp(kind, self.seat)
        squares = mobilize.places(atlas.board, self.state, self.state.active, kind.unit)
        return [it for it in map(atlas.number, squares) if kind.footing[it]]

    def order(self, command: Command, purpose: object = None) -> None:
        self.orders.append((command, purpose))

    def place(self, piece: Piece, square: int, purpose: object = None) -> None:
        """Bring it from reserves if there is one there, and otherwise buy it."""
        kind, cell = piece.kind, self.atlas.cells[square]
        self.last_id = piece.id = self.last_id + 1
        self.pieces.append(piece)
        self.put(piece, square)
        if kind in self.reserves[self.seat]:
            self.reserves[self.seat].remove(kind)
            self.order(Deploy(kind.name, cell), purpose)
            return
        self.funds[self.seat] -= kind.unit.cost
        last = self.orders[-1][0] if self.orders else None
        if isinstance(last, Buy) and (last.unit, last.square) == (kind.name, cell):
            self.order(Buy(kind.name, cell, last.count + 1), self.orders.pop()[1])
        else:
            self.order(Buy(kind.name, cell), purpose)

    def move(self, piece: Piece, square: int, reach: Reach, purpose: object = None) -> None:
        if square == piece.at:
            return
        cells = self.atlas.cells
        # The referee's cheapest route might run through a tunnel that this one goes round.
        via: tuple[Square, ...] = ()
        if piece.kind.digs:
            via = tuple([cells[it] for it in self.path(piece, square, reach)[1:-1]])
        self.orders.append((Move((piece.id,), cells[square], via), purpose))
        self._leave(piece, reach[square])
        self.put(piece, square)

    def path(self, piece: Piece, square: int, reach: Reach) -> list[int]:
        kind, path = piece.kind, [square]
        first, fixed, costs = self._steps(piece)
        while path[-1] != piece.at:
            before = [
                it
                for it in kind.exits[path[-1]]
                if it in reach
                and reach[it] + (first if it == piece.at else fixed or costs[it]) == reach[path[-1]]
            ]
            path.append(min(before, key=lambda it: len(self.tunnels_under(kind, [it]))))
        return path[::-1]

    def tunnels_under(self, kind: Kind, squares: list[int]) -> set[int]:
        return self.tunnels.intersection([it + part for it in squares for part in kind.parts])

    def load(self, piece: Piece, carrier: Piece, cost: int, purpose: object) -> None:
        self.order(Load((piece.id,), carrier.id), purpose)
        self._leave(piece, cost)
        piece.at, piece.carrier = NOWHERE, carrier
        carrier.riders += (piece,)

    def unload(self, piece: Piece, square: int, purpose: object) -> None:
        assert piece.carrier
        self.order(Unload((piece.id,), self.atlas.cells[square]), purpose)
        piece.carrier.riders = tuple([it for it in piece.carrier.riders if it is not piece])
        piece.carrier, piece.left = None, piece.left - 2 * UNLOAD_COST
        if piece.began == NOWHERE:
            piece.began = square
        self.put(piece, square)

    def _leave(self, piece: Piece, cost: int) -> None:
        self.lift(piece)
        piece.left -= cost
        if piece.began == NOWHERE:
            piece.began = piece.at

    def destroy(self, piece: Piece) -> None:
        self.lift(piece)
        for it in (piece, *piece.riders):
            self.pieces.remove(it)


def position_of(board: Map, state: State) -> Position:
    atlas, sides = atlas_of(board, state.flipped), board.turn_order
    pieces = {id: _piece(atlas, token) for id, token in state.tokens.items()}
    for id, token in state.tokens.items():
        if token.aboard:
            carrier = pieces[id].carrier = pieces[token.aboard]
            carrier.riders += (pieces[id],)
    sound = {side: max(1, atlas.base_health - state.base_damage[side]) for side in sides}
    position = Position(
        atlas,
        state,
        atlas.seat[state.active],
        state.phase,
        state.round,
        state.last_id,
        funds=[state.funds[side] for side in sides],
        base_left=[0 if side in state.out else sound[side] for side in sides],
        reserves=[[atlas.kinds[name] for name in state.reserves[side]] for side in sides],
        held=[dict(state.held.get(side, {})) for side in sides],
        control=[atlas.seat.get(state.control[it.name] or "", NOBODY) for it in board.locations],
        tunnels=atlas.tunnels.difference(map(atlas.number, state.flipped)),
        pieces=list(pieces.values()),
    )
    position.take_stock()
    return position


def _piece(atlas: Atlas, token: Token) -> Piece:
    at = atlas.number(token.squares[0]) if token.squares else NOWHERE
    kind = atlas.kinds[token.unit]
    piece = Piece(token.id, atlas.seat[token.side], kind, at, kind.movement)
    if token.spent:
        piece.left = round(2 * movement_left(atlas.board, token))
    if token.attacked and token.squares and kind.stands[at]:
        piece.left = 0
    if token.began:
        piece.began = atlas.number(token.began)
    piece.damage, piece.attacked = token.damage, token.attacked
    piece.silent = token.fired_back and atlas.board.house_rules.return_fire == "once-per-turn"
    return piece
