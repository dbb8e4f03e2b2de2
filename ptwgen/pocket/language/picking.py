"""The tiles and tokens that a player's words point at."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import NamedTuple

from ptwgen.core.cells import Cell
from ptwgen.core.errors import InputError, quoted
from ptwgen.core.ruling import Choice, Refusal, because
from ptwgen.core.sides import Side
from ptwgen.core.words import find, fold, sentence
from ptwgen.pocket.model.hexes import DIRECTIONS, Direction, Hexes, hex_name, is_hex, parse_joined
from ptwgen.pocket.model.map import Map
from ptwgen.pocket.model.position import Position, whereabouts
from ptwgen.pocket.model.state import Token, Zone
from ptwgen.pocket.rules.legal import unlike

# The farthest that any base can stick out from a tile.
_OVERHANG = 2

_COMPASS = {"north": "n", "south": "s", "east": "e", "west": "w", "_": ""}
_ARTICLES = ("the", "my", "our", "a", "an", "their", "his", "her", "enemy")
_AT = ("at", "on", "in", "from")
ZONES: dict[str, Zone] = {
    "sky": "sky",
    "reserves": "reserves",
    "reserve": "reserves",
    "lost": "lost",
}

# The whole line again, with a clear word in place of the doubtful ones.
Retry = Callable[[str], str]


class Mention(NamedTuple):
    """What a phrase such as "the red reed witch on C6" says of a token."""

    text: str
    id: int | None = None
    side: Side | None = None
    unit: str = ""
    zone: Zone | None = None
    hexes: Hexes = ()

    @property
    def anchor(self) -> Cell | None:
        """The one hex by which it names the token, if it does so."""
        return self.hexes[0] if len(self.hexes) == 1 else None


def unclear(text: str, meanings: Mapping[str, str], retry: Retry) -> Refusal:
    """`meanings` has a label for each word that would be clear."""
    choices = tuple(Choice(sentence(label), retry(word)) for word, label in meanings.items())
    return Refusal(f"{quoted(text)} could mean more than one thing.", choices=choices)


def direction(word: str) -> Direction | None:
    short = fold(word)
    for long, letter in _COMPASS.items():
        short = short.replace(long, letter)
    if short in ("e", "w"):
        raise InputError(f"no hex lies due {short.upper()}; use {', '.join(DIRECTIONS)}")
    return next((way for way in DIRECTIONS if way == short.upper()), None)


def hexes(board: Map, word: str) -> Hexes:
    """Joined tiles, which may lie as far beyond the map's edge as a base can hang."""
    found = parse_joined(word)
    for tile in found:
        rows = range(-_OVERHANG, board.rows + _OVERHANG)
        if tile.row not in rows or not -_OVERHANG <= tile.col < board.columns + _OVERHANG:
            last = Cell(board.rows - 1, board.columns - 1)
            raise InputError(f"{hex_name(tile)} is off the map, which runs from A1 to {last}")
    return found


def is_place(word: str) -> bool:
    return all(map(is_hex, word.split("+")))


def without_fillers(words: Sequence[str], more: Collection[str] = ()) -> list[str]:
    """Without the articles and these other words at either end, though never with nothing left."""
    left, fillers = list(words), (*_ARTICLES, *more)
    for end in (0, -1):
        while len(left) > 1 and fold(left[end]) in fillers:
            del left[end]
    return left


def mention(board: Map, words: Sequence[str]) -> Mention:
    """Reads "#3", "C4", "scout", "red scout C4", "moth@sky" or "the moth in the sky"."""
    text = " ".join(words)
    if re.fullmatch("#?[0-9]{1,9}", text):
        return Mention(text, int(text.lstrip("#")))
    *names, last = words
    name, at, place = last.rpartition("@")
    if not (at or fold(place) in ZONES or is_place(place)):
        name, place = place, ""
    names += [name] if name else []
    zone = ZONES.get(fold(place))
    tiles = hexes(board, place) if place and not zone else ()
    return Mention(text, None, *side_and_unit(board, names), zone, tiles)


def side_and_unit(board: Map, words: Sequence[str]) -> tuple[Side | None, str]:
    """Either may be left out. A unit's whole name comes first, as it may begin like a side's."""
    for names in (words, without_fillers(words, _AT)):
        if exact := [it.name for it in board.units if fold(it.name) == fold(" ".join(names))]:
            return None, exact[0]
    side, names = board.leading_side([word.removesuffix("'s") for word in names])
    if all(fold(word) in (*_ARTICLES, *_AT, "unit", "token") for word in names):
        return side, ""
    return side, find(" ".join(names), board.units).name


def token(position: Position, said: Mention, likely: Collection[Side], retry: Retry) -> Token:
    """The token that is meant. Where there is doubt, it is one of the `likely` sides'."""
    if said.id is not None:
        return position.get(said.id)
    if said.hexes or said.zone:
        there = position.on(said.hexes) if said.hexes else position.tokens(place=said.zone)
        where = whereabouts(said.zone or "map", said.hexes)
    else:
        there, where = [it for it in position.tokens() if it.place != "lost"], "in the game"
    there = [it for it in there if said.unit in ("", it.unit) and said.side in (None, it.side)]
    if not there:
        what = said.unit or "unit"
        what = f"{position.board.name_of(said.side)} {what}" if said.side else what
        raise Refusal(f"There is no {what} {where}.", because("", "hex.turn"))
    there = [it for it in there if it.side in likely] or there
    there = [it for it in there if it.place in ("map", "sky")] or there
    # Like tokens in the Sky or in reserves do not differ in any way, so the first will do.
    meanings = {it.tag: position.located(it) for it in unlike(there)}
    if len(meanings) > 1:
        raise unclear(said.text, meanings, retry)
    return there[0]
