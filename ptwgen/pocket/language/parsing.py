"""From a typed line to a command."""

import re
from collections.abc import Callable

from ptwgen.core.dice import parse_rolls
from ptwgen.core.errors import InputError, quoted, suggest
from ptwgen.core.ruling import Refusal, because
from ptwgen.core.sides import enemy
from ptwgen.core.words import find, fold, sentence
from ptwgen.pocket.language import picking
from ptwgen.pocket.language.completion import COMMANDS, misuse
from ptwgen.pocket.language.status import headline, how_to_go_on
from ptwgen.pocket.model.commands import (
    Aim,
    Charge,
    Command,
    Deploy,
    Edit,
    Move,
    Order,
    Pass,
    Reroll,
    Rolls,
    Throw,
)
from ptwgen.pocket.model.hexes import DIRECTIONS, Hexes, carry, distance, joined, slide
from ptwgen.pocket.model.map import Map, Tile
from ptwgen.pocket.model.position import Position
from ptwgen.pocket.model.state import POOLS, State, Token
from ptwgen.pocket.rules.legal import awaited
from ptwgen.pocket.rules.movement import way_of
from ptwgen.pocket.rules.odds import parse_hand
from ptwgen.pocket.rules.setup import hex_words


def parse(board: Map, state: State, line: str) -> Command:
    words, position = hex_words(line), Position(board, state)
    verb = fold(words[0]) if words else ""
    if verb in ("next", "end"):
        raise _no_phases(position)
    if verb not in _READERS:
        hint = suggest(verb, (usage.word for usage in COMMANDS))
        raise InputError(f"{quoted(words[0] if words else '')} is not a command here{hint}")
    if verb == "order":
        words = hex_words(line.replace(",", " "))
    try:
        return _READERS[verb](position, words[1:])
    except picking.UnclearError as unclear:
        raise unclear.refusal(words) from None


def expect(position: Position, step: str) -> None:
    """Refuse a command that belongs to another step, and say what is awaited."""
    state, waiting = position.state, awaited(position.state)
    if not waiting:
        why = because("`undo` or an `edit` takes the game up again.", "hex.victory")
        raise Refusal(f"The game is over. {headline(state)}", why)
    if waiting.step == step:
        return
    if state.assault:
        raise Refusal(f"Not now. {headline(state)}", how_to_go_on(position))
    why = because(f"Next: {state.active} moves, assaults or deploys.", "hex.turn")
    raise Refusal("No assault is under way.", why)


def _no_phases(position: Position) -> Refusal:
    expect(position, "action")
    side = position.state.active
    why = f"It ends by itself once {side} has moved, assaulted or deployed."
    return Refusal("A turn on hexes has no phases, and cannot be passed.", because(why, "hex.turn"))


def _without_rolls(words: list[str]) -> tuple[list[str], Rolls]:
    folded = [fold(word) for word in words]
    if "rolls" not in folded:
        return words, None
    at = folded.index("rolls")
    if not (rolls := parse_rolls(" ".join(words[at + 1 :]))):
        raise InputError("`rolls` needs the dice after it, as in rolls 4,2")
    return words[:at], rolls


def _deploy(position: Position, words: list[str]) -> Deploy:
    words, rolls = _without_rolls(words)
    if len(words) < 2:
        raise misuse("deploy")
    to, who, side = picking.hexes(position, words[-1]), " ".join(words[:-1]), position.state.active
    if who.startswith("#"):
        return Deploy(picking.token(position, who, side), to, rolls)
    unit = find(who, position.board.units)
    expect(position, "action")
    reserves = position.tokens(side, "reserves")
    for token in reserves:
        if token.unit == unit.name:
            return Deploy(token, to, rolls)
    held = ", ".join(token.unit for token in reserves) or "nothing"
    why = because(f"Its reserves hold {held}.", "hex.deploy")
    raise Refusal(sentence(f"{side} has no {unit.name} in reserves."), why)


def _actor(position: Position, words: list[str], verb: str) -> tuple[Token, Tile | None, str]:
    """The token that acts, the hex by which it was named, and the last word."""
    if len(words) > 2 and fold(words[-2]) in ("to", "vs"):
        words = [*words[:-2], words[-1]]
    if len(words) == 3 and (picking.is_place(words[1]) or fold(words[1]) == "sky"):
        words = [f"{words[0]}@{words[1]}", words[2]]
    if len(words) != 2:
        raise misuse(verb)
    expect(position, "action")
    token = picking.token(position, words[0], position.state.active)
    return token, picking.anchor(position, words[0]), words[1]


def _move(position: Position, words: list[str]) -> Move:
    words, rolls = _without_rolls(words)
    token, anchor, goal = _actor(position, words, "move")
    if fold(goal) == "sky":
        return Move(token, (), rolls)
    if way := picking.direction(goal):
        if token.place == "sky":
            why = because("It names any open tile to land on.", "sky.landing")
            raise Refusal("A unit in the Sky has no direction to move in.", why)
        return Move(token, slide(token.hexes, way), rolls)
    if not picking.is_place(goal):
        ways = ", ".join(DIRECTIONS)
        raise InputError(f"{quoted(goal)} is not a tile, a direction ({ways}) or sky")
    to = picking.hexes(position, goal)
    if len(to) == 1 and len(token.hexes) > 1:
        to = carry(token.hexes, anchor, to[0]) if anchor else _step_onto(token, to, goal)
    return Move(token, to, rolls)


def _step_onto(token: Token, wanted: Hexes, word: str) -> Hexes:
    """The one step that takes a token onto any of these hexes. With none, as near as it comes."""
    new = set(wanted) - set(token.hexes)
    steps = [to for way in DIRECTIONS if new.intersection(to := slide(token.hexes, way))]
    if len(steps) > 1:
        meanings = {str(way_of(token, to)): f"the step to {joined(to)}" for to in steps}
        raise picking.UnclearError(word, meanings, last=True)
    nearest = min(token.hexes, key=lambda tile: distance(tile, wanted[0]))
    return steps[0] if steps else carry(token.hexes, nearest, wanted[0])


def _assault(position: Position, words: list[str]) -> Charge | Aim:
    words, rolls = _without_rolls(words)
    ranged = len(words) > 2 and fold(words[-1]) == "ranged"
    token, anchor, goal = _actor(position, words[:-1] if ranged else words, "assault")
    if way := picking.direction(goal):
        if ranged:
            raise InputError("a ranged assault names its target's tile, not a direction")
        return Charge(token, slide(token.hexes, way), rolls=rolls)
    tile = picking.anchor(position, goal)
    if not ranged and anchor and tile and distance(anchor, tile) == 1 and tile not in token.hexes:
        return Charge(token, carry(token.hexes, anchor, tile), position.occupant.get(tile), rolls)
    target = picking.token(position, goal, enemy(token.side))
    touched = [t for t in target.hexes if any(distance(t, own) == 1 for own in token.hexes)]
    if ranged or not touched or target.side == token.side:
        return Aim(token, target, rolls)
    wanted = (tile,) if tile and tile in touched else tuple(touched)
    return Charge(token, _step_onto(token, wanted, goal), target, rolls)


def _order(position: Position, words: list[str]) -> Order:
    if not words:
        raise misuse("order")
    expect(position, "order")
    defender = enemy(position.state.active)
    return Order(tuple(picking.token(position, word, defender) for word in words))


def _dice(position: Position, words: list[str]) -> Throw:
    # Spaces after commas and around a slash that has dice on both sides do not split a hand.
    hands = re.sub(r"\s*,\s*", ",", " ".join(words)).replace(" / ", "/").split()
    if len(hands) != 2:
        raise misuse("dice")
    return Throw((parse_hand(hands[0]), parse_hand(hands[1])))


def _reroll(position: Position, words: list[str]) -> Reroll:
    text = " ".join(word for word in words if fold(word) != "rolls").lower()
    found = re.fullmatch(r"(o|d|off|def|offen[sc]e|defen[sc]e)? ?([1-6])(?: (\S+))?", text)
    if not found:
        raise misuse("reroll")
    face, rolls = int(found[2]), parse_rolls(found[3]) if found[3] else None
    expect(position, "reroll")
    assault = position.state.assault
    assert assault and assault.fight and assault.fight.chooser
    hand = assault.fight.sides(assault.fight.chooser)[0].hand
    if found[1]:
        return Reroll("offense" if found[1][0] == "o" else "defense", face, rolls)
    pools = [pool for pool in POOLS if face in hand.pool(pool)]
    if len(pools) > 1:
        meanings = {f"{pool[0]}{face}": f"the {pool} {face}" for pool in pools}
        raise picking.UnclearError(words[0], meanings, last=False)
    if not pools:
        raise Refusal(f"None of those dice shows {face}.", how_to_go_on(position))
    return Reroll(pools[0], face, rolls)


def _bare(verb: str, command: Command) -> Callable[[Position, list[str]], Command]:
    def read(position: Position, words: list[str]) -> Command:
        if words:
            raise misuse(verb)
        return command

    return read


_READERS: dict[str, Callable[[Position, list[str]], Command]] = {
    "deploy": _deploy,
    "move": _move,
    "assault": _assault,
    "order": _order,
    "dice": _dice,
    "roll": _bare("roll", Throw()),
    "reroll": _reroll,
    "pass": _bare("pass", Pass()),
    "edit": lambda position, words: Edit(tuple(words)),
}
