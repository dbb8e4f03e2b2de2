"""Everything that a player may do next, found without wording a refusal for the rest."""

from collections.abc import Iterable, Iterator

from ptwgen.pocket.model import commands as do
from ptwgen.pocket.model.hexes import Hexes, footprints, slides
from ptwgen.pocket.model.position import Position
from ptwgen.pocket.model.state import Token
from ptwgen.pocket.rules.features import way_out
from ptwgen.pocket.rules.movement import deploy_tiles, enemies_met
from ptwgen.pocket.rules.reach import can_aim, has_room_to_charge
from ptwgen.pocket.rules.routes import routes
from ptwgen.pocket.rules.standing import barred
from ptwgen.pocket.rules.steps import rerolls, spendings


def legal(position: Position) -> Iterator[do.TurnAction | do.Withdraw | do.AssaultStep]:
    """The choices of whichever side is awaited. For like tokens, only the first one's are given."""
    state = position.state
    if state.over:
        return
    if state.fight and state.fight.chooser:
        yield from (spendings if state.fight.spending else rerolls)(state.fight)
        yield do.Pass()
    elif state.fight:
        yield do.Throw()
    elif state.assault:
        yield from (do.Order((target,)) for target in state.assault.targets)
    elif can_act(position):
        for token in unlike(position.tokens(state.active)):
            yield from token_commands(position, token)
    else:
        yield do.Pass()


def can_act(position: Position) -> bool:
    tokens = position.tokens(position.state.active)
    return any(True for token in tokens for _ in token_commands(position, token))


def token_commands(position: Position, token: Token) -> Iterator[do.TurnAction | do.Withdraw]:
    """What the token could do in its side's turn."""
    if token.place == "reserves":
        yield from (do.Deploy(token.id, base) for base in deployments(position, token))
    elif token.place == "sky":
        yield from (do.Move(token.id, base) for base in _landings(position, token))
    elif token.place == "map":
        yield from (do.Move(token.id, to) for to in routes(position, token))
        if position.board.sky and position.unit(token).flies:
            yield do.Move(token.id, ())
        yield from (do.Charge(token.id, to) for to in charges(position, token))
    if token.place in ("map", "sky"):
        yield from (do.Aim(token.id, it.id) for it in shots(position, token))
    if way_out(position, token):
        yield do.Withdraw(token.id)


def deployments(position: Position, token: Token) -> list[Hexes]:
    unit = position.unit(token)
    bases = {b for tile in deploy_tiles(position, token) for b in footprints(unit.shape, tile)}
    return [base for base in sorted(bases) if not barred(position, unit, base)]


def charges(position: Position, token: Token) -> list[Hexes]:
    return [
        to
        for to in slides(token.hexes)
        if enemies_met(position, token, to) and has_room_to_charge(position, token, to)
    ]


def shots(position: Position, token: Token) -> list[Token]:
    """The enemies that a token in play can assault without a step."""
    if token.place == "map" and position.unit(token).range == 1:
        return []
    return list(unlike(it for it in position.enemies(token.side) if can_aim(position, token, it)))


def unlike(tokens: Iterable[Token]) -> Iterable[Token]:
    """The first of each kind of token in each place."""
    first: dict[object, Token] = {}
    for token in tokens:
        first.setdefault((token.side, token.unit, token.place, token.hexes), token)
    return first.values()


def _landings(position: Position, token: Token) -> Iterator[Hexes]:
    """Lazily, since `can_act` needs only the first of what may be thousands."""
    unit = position.unit(token)
    for tile in position.board.terrain:
        for base in footprints(unit.shape, tile):
            if position.tiles(base)[0] == tile and not barred(position, unit, base):
                yield base
