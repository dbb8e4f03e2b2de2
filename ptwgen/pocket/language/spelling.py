"""From a command to the line that parses to it. Any command has one, however senseless."""

from collections.abc import Iterable

from ptwgen.core.words import typed
from ptwgen.pocket.model import commands as do
from ptwgen.pocket.model.hexes import Hexes, beside, joined
from ptwgen.pocket.model.map import Map, Tile
from ptwgen.pocket.model.position import Position
from ptwgen.pocket.model.state import State
from ptwgen.pocket.rules.movement import way_of
from ptwgen.pocket.rules.odds import show

_FARTHEST = 700  # Tiles have no names much beyond this, and every map ends long before it.


def spell(board: Map, state: State, command: do.Command) -> str:
    return line_of(Position(board, state), command)


def line_of(position: Position, command: do.Command) -> str:
    verb = str(command.__struct_config__.tag).replace("-", " ")
    if isinstance(command, do.Aim):
        verb = "assault"
    elif isinstance(command, do.Throw) and command.hands:
        verb = "dice"
    words = [verb, *(_edit(command) if isinstance(command, do.Edit) else _words(position, command))]
    if isinstance(command, do.TurnAction) and command.rolls:
        words += ["rolls", show(command.rolls)]
    return " ".join(words)


def _words(position: Position, command: do.Command) -> Iterable[str]:
    match command:
        case do.Move() | do.Charge():
            return _step(position, command)
        case do.Deploy(token, to):
            return _reserve(position, token), _tiles(to)
        case do.Aim():
            return _aim(position, command)
        case do.Order(targets):
            return (_token(position, id) for id in targets)
        case do.Withdraw(token):
            return [_token(position, token)]
        case do.Throw(hands):
            return (f"{show(hand.offense)}/{show(hand.defense)}" for hand in hands or ())
        case do.Reroll(pool, face, rolls):
            return f"{pool[0]}{face}", *map(str, rolls or ())
        case do.Spend(pool, face, amount):
            return f"{pool[0]}{face}", *([] if amount is None else [f"+{amount}"])
    return ()


def _edit(command: do.Edit) -> Iterable[str]:
    match command:
        case do.EditAdd(side, unit, place, hexes):
            return typed(side), typed(unit), _tiles(hexes) if place == "map" else place
        case do.EditMove(token, place, hexes):
            return f"#{token}", _tiles(hexes) if place == "map" else place
        case do.EditRemove(token):
            return [f"#{token}"]
        case do.EditTerrain(tiles, terrain):
            return _tiles(tiles), typed(terrain or "none")
        case do.EditBase(side, tiles):
            return typed(side), _tiles(tiles)
        case do.EditRound(round):
            return [str(round)]
    return [typed(command.side or "none")]


def _step(position: Position, command: do.Move | do.Charge) -> tuple[str, str]:
    """Who steps, and where to."""
    token, to = position.token.get(command.token), command.to
    if not (token and len(token.hexes) > 1 and to):
        return _token(position, command.token), _tiles(to) or "sky"
    if way := way_of(token, to):
        return position.reference(token), way
    return token.tag, _tiles(to)  # By its id, a Mega Unit takes any step that covers the tile.


def _aim(position: Position, command: do.Aim) -> list[str]:
    words = [_token(position, command.token), _token(position, command.target)]
    token, target = position.token.get(command.token), position.token.get(command.target)
    return [*words, "ranged"] if token and target in position.on(beside(token.hexes)) else words


def _token(position: Position, id: int) -> str:
    return position.reference(position.token[id]) if id in position.token else f"#{id}"


def _reserve(position: Position, id: int) -> str:
    token = position.token.get(id)
    waiting = position.tokens(position.state.active, "reserves")
    if token and next((it for it in waiting if it.unit == token.unit), None) == token:
        return typed(token.unit)
    return f"#{id}"


def _tiles(hexes: Hexes) -> str:
    return joined(Tile(*(max(-_FARTHEST, min(n, _FARTHEST)) for n in tile)) for tile in hexes)
