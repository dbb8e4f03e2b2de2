"""The tiles and tokens that a player's words point at."""

import re

from ptwgen.core.cells import Cell
from ptwgen.core.errors import InputError, quoted
from ptwgen.core.ruling import Choice, Refusal, because
from ptwgen.core.sides import Side
from ptwgen.core.words import find, fold, sentence
from ptwgen.pocket.model.hexes import DIRECTIONS, Direction, Hexes, hex_name, is_hex, parse_joined
from ptwgen.pocket.model.position import Position, located, whereabouts
from ptwgen.pocket.model.state import Token, Zone

# The farthest that any base can stick out from a tile.
_OVERHANG = 2

_COMPASS = {"north": "n", "south": "s", "east": "e", "west": "w", "_": ""}


class UnclearError(Exception):
    """A word could mean several things. The parser, which knows the whole line, offers them."""

    def __init__(self, word: str, meanings: dict[str, str], last: bool) -> None:
        self.word = word
        self.meanings = meanings  # A label for each word that would be clear.
        self.last = last  # Which one is meant, should the line have the word twice.

    def refusal(self, words: list[str]) -> Refusal:
        places = [at for at, word in enumerate(words) if word == self.word] or [1]
        at = places[-1 if self.last else 0]
        words = [f'"{word}"' if " " in word else word for word in words]
        choices = tuple(
            Choice(sentence(label), " ".join([*words[:at], clear, *words[at + 1 :]]))
            for clear, label in self.meanings.items()
        )
        return Refusal(f"{quoted(self.word)} could mean more than one thing.", choices=choices)


def direction(word: str) -> Direction | None:
    short = fold(word)
    for long, letter in _COMPASS.items():
        short = short.replace(long, letter)
    if short in ("e", "w"):
        raise InputError(f"no hex lies due {short.upper()}; use {', '.join(DIRECTIONS)}")
    return next((way for way in DIRECTIONS if way == short.upper()), None)


def hexes(position: Position, word: str) -> Hexes:
    """Joined tiles, which may lie as far beyond the map's edge as a base can hang."""
    found, board = parse_joined(word), position.board
    for tile in found:
        rows = range(-_OVERHANG, board.rows + _OVERHANG)
        if tile.row not in rows or not -_OVERHANG <= tile.col < board.columns + _OVERHANG:
            last = Cell(board.rows - 1, board.columns - 1)
            raise InputError(f"{hex_name(tile)} is off the map, which runs from A1 to {last}")
    return found


def is_place(word: str) -> bool:
    return all(map(is_hex, word.split("+")))


def anchor(position: Position, word: str) -> Cell | None:
    """The one hex by which this word names a token, if it does so."""
    place = word.rpartition("@")[2]
    return hexes(position, place)[0] if is_hex(place) else None


def token(position: Position, word: str, side: Side | None) -> Token:
    """Reads "#3", "C4", "scout", "scout@C4", "moth@sky" or "sky". `side` settles any doubt."""
    if re.fullmatch("#?[0-9]{1,9}", word):
        if found := position.token.get(int(word.lstrip("#"))):
            return found
        raise InputError(f"there is no token {quoted(word)}; `status` shows the ids")
    unit, at, place = word.rpartition("@")
    if not at and fold(word) != "sky" and not is_place(word):
        unit, place = word, ""
    there, where = _tokens_at(position, place)
    if unit:
        unit = find(unit, position.board.units).name
        there = [it for it in there if it.unit == unit]
    if not there:
        raise Refusal(f"There is no {unit or 'unit'} {where}.", because("", "hex.turn"))
    there = [it for it in there if it.side == side] or there
    there = [it for it in there if it.place in ("map", "sky")] or there
    # Like tokens in the Sky or in reserves do not differ in any way, so the first will do.
    unlike = {located(it): it for it in reversed(there)}
    if len(unlike) > 1:
        meanings = {it.tag: label for label, it in reversed(unlike.items())}
        raise UnclearError(word, meanings, last=side != position.state.active)
    return there[0]


def _tokens_at(position: Position, place: str) -> tuple[list[Token], str]:
    zone: Zone
    for zone in ("sky", "reserves"):
        if fold(place) == zone:
            return position.tokens(place=zone), whereabouts(zone)
    if not place:
        return [it for it in position.tokens() if it.place != "lost"], "in the game"
    tiles = hexes(position, place)
    return position.on(tiles), whereabouts("map", tiles)
