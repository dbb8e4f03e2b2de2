"""Finding the designer's texts that cannot be printed, each with its file and line."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from typing import Any

from ptwgen.catalog import GAMES, game_of
from ptwgen.core.abilities import Ability
from ptwgen.core.board import BaseUnit, Board
from ptwgen.core.errors import Fault, Faults, InputError
from ptwgen.files.sources import SourceFiles
from ptwgen.printing import text
from ptwgen.printing.art.looks import looks
from ptwgen.printing.text import fonts
from ptwgen.printing.theme import load_theme


def unit_obstacles(units: Sequence[Any], shelf: SourceFiles) -> list[Fault]:
    """What would stop a build with these units. Their words have least room on their cards."""
    found, look, theme = Faults(), looks(units), load_theme()
    with found.at(None), _proofread(_units_texts(units), shelf):
        for unit in units:
            artwork = next(it.artwork for it in GAMES.values() if isinstance(unit, it.unit_type))
            artwork.unit_card(unit, look[unit.name], theme)
    return found.in_order()


def proofread(board: Board, sources: SourceFiles | None = None) -> AbstractContextManager[Faults]:
    """Refuse the map's texts that no font has, and those that the block could not fit."""
    texts = [
        *(board.name, board.description, board.author),
        *(it.name for it in board.legend),
        *_abilities_texts(it for terrain in board.legend for it in terrain.abilities),
        *(words for it in board.sides for words in (it.name, it.team)),
        *(words for it in board.special_rules for words in (it.title, it.text)),
        *_units_texts(board.units),
        *game_of(board).artwork.own_texts(board),
    ]
    return _proofread(texts, sources or SourceFiles())


@contextmanager
def _proofread(texts: Sequence[str], sources: SourceFiles) -> Iterator[Faults]:
    faults = Faults()
    texts = [words for words in dict.fromkeys(texts) if words]
    for words in texts:
        try:
            fonts.runs(words, "regular")
        except InputError as error:
            faults.add(str(error), sources.where(words))
    with text.noting_misfits() as misfits:
        yield faults
    for words in dict.fromkeys(misfits):
        # The line may be ours, with the user's words inside it.
        theirs = max((own for own in texts if own in words), key=len, default=words)
        faults.add(text.too_long(theirs), sources.where(theirs))
    faults.raise_any()


def _units_texts(units: Sequence[BaseUnit]) -> list[str]:
    abilities = _abilities_texts(it for unit in units for it in unit.abilities)
    return [*(words for unit in units for words in (unit.name, unit.text)), *abilities]


def _abilities_texts(abilities: Iterable[Ability]) -> list[str]:
    return [words for it in abilities for words in (it.name, it.text)]
