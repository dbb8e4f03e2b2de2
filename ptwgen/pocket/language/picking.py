"""The tiles and tokens that a player's words point at."""

from collections.abc import Collection, Mapping
from typing import cast

from ptwgen.core.cells import Cell
from ptwgen.core.errors import InputError, quoted
from ptwgen.core.messages import _, named, sentence
from ptwgen.core.ruling import Choice, Refusal, because
from ptwgen.core.sides import Side
from ptwgen.pocket.model.hexes import SHAPES, Hexes, parse_joined
from ptwgen.pocket.model.map import Map
from ptwgen.pocket.model.position import Position, whereabouts
from ptwgen.pocket.model.state import Token, Zone
from ptwgen.pocket.rules.legal import unlike
from ptwgen.reading.commands import Mention, Order


def place(board: Map | None, said: Mention) -> tuple[Zone | None, Hexes]:
    zone = next((it for it in ("sky", "reserves", "lost") if it in said.at), None)
    return cast(Zone | None, zone), hexes(board, "+".join(said.at)) if said.at and not zone else ()


def unclear(order: Order, span: tuple[int, int], meanings: Mapping[str, str]) -> Refusal:
    """`meanings` has a label for each word that would be clear in that part of the line."""
    choices = tuple(
        Choice(sentence(it), order.reworded(span, word)) for word, it in meanings.items()
    )
    words = quoted(order.text[slice(*span)])
    return Refusal(_("{words} could mean more than one thing.", words=words), choices=choices)


def hexes(board: Map | None, word: str) -> Hexes:
    """Joined tiles, which may lie as far beyond the map's edge as a base can hang."""
    found = parse_joined(word)
    if not (board and found):
        return found
    room = max([2, *(unit.size - 1 for unit in board.units if unit.shape not in SHAPES)])
    ends = [Cell(0, 0), Cell(board.rows - 1, board.columns - 1), *board.tiles]
    first, last = (Cell(*map(end, zip(*ends, strict=True))) for end in (min, max))
    for tile in found:
        if not all(a - room <= n <= b + room for a, n, b in zip(first, tile, last, strict=True)):
            cells = {"tile": tile, "first": first, "last": last}
            raise InputError(_("{tile} is off the map, which runs from {first} to {last}", **cells))
    return found


def token(position: Position, order: Order, said: Mention, likely: Collection[Side]) -> Token:
    """The token that is meant. Where there is doubt, it is one of the `likely` sides'."""
    if (said.many or 1) > 1 or said.ids[1:] or said.base or (said.every and not said.unit):
        raise order.misused()
    zone, tiles = place(position.board, said)
    if said.ids:
        there, where = [position.get(said.ids[0])], f"#{said.ids[0]}"
    elif tiles or zone:
        there = position.on(tiles) if tiles else position.tokens(place=zone or "map")
        where = whereabouts(zone or "map", tiles)
    else:
        there, where = [it for it in position.tokens() if it.place != "lost"], _("in the game")
    there = list(filter(said.fits, there))
    if not there:
        what = named(said.unit) if said.unit else _("unit")
        if said.side:
            what = _("{side} {unit}", side=position.board.named(said.side), unit=what)
        text = _("There is no {token} {place}.", token=what, place=where)
        raise Refusal(text, because("", "hex.turn"))
    there = [it for it in there if it.side in likely] or there
    there = [it for it in there if it.place in ("map", "sky")] or there
    # Like tokens in the Sky or in reserves do not differ in any way, so the first will do.
    meanings = {it.tag: position.located(it) for it in unlike(there)}
    if len(meanings) > 1:
        raise unclear(order, said.span, meanings)
    return there[0]
