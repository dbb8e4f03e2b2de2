"""The forces as they stand before the first turn."""

from collections.abc import Iterator, Sequence

from ptwgen.core.errors import InputError, quoted
from ptwgen.core.messages import in_english
from ptwgen.core.words import find, fold, split
from ptwgen.pocket.model.hexes import parse_joined
from ptwgen.pocket.model.map import Map, Placement
from ptwgen.pocket.model.position import Position, whereabouts
from ptwgen.pocket.model.state import State, Token
from ptwgen.pocket.rules.standing import cannot_be

MAX_TOKENS = 500


def parse_placement(text: str, board: Map) -> Placement:
    """Reads "red colossus C3+C4" or "blue moth sky"."""
    words = hex_words(text)
    if len(words) < 3:
        raise InputError(
            f"{quoted(text)} needs a side, a unit and a place, "
            "as in 'red colossus C3+C4' or 'blue moth sky'"
        )
    side, rest = board.leading_side(words[:-2])
    side, unit = side or board.side(words[0]), find(" ".join([*rest, words[-2]]), board.units)
    return Placement(side, unit.name, () if fold(words[-1]) == "sky" else parse_joined(words[-1]))


def hex_words(line: str) -> list[str]:
    """The words of a line, where "C3 + C4" and "moth @ sky" are each one word."""
    words: list[str] = []
    for word in split(line):
        if words and (words[-1].endswith(("+", "@")) or word.startswith(("+", "@"))):
            words[-1] += word
        else:
            words.append(word)
    return words


def parse_reserve(text: str, board: Map) -> Sequence[str]:
    """Reads "scout" or "2 wardens", giving a name for each token."""
    words = split(text)
    count = 1
    named = any(fold(unit.name) == fold(text) for unit in board.units)
    if len(words) > 1 and words[0].isdecimal() and not named:
        count = int(words.pop(0)[:9])
    if not 1 <= count <= MAX_TOKENS:
        raise InputError(f"{quoted(text)} needs a count from 1 to {MAX_TOKENS}")
    return [find(" ".join(words), board.units).name] * count


def check_fit(board: Map) -> Iterator[tuple[Placement, str]]:
    """Each impossible placement, with its cause. A reinforcement need only fit the empty map."""
    standing: list[Token] = []
    for number, placement in enumerate((*board.setup, *board.reinforcements), start=1):
        token = token_of(placement, number)
        position = Position(board, State(() if placement.round else tuple(standing)))
        if reason := cannot_be(position, token):
            name = in_english(position.name(token))
            where = in_english(whereabouts(token.place, token.hexes))
            verb = "arrive" if placement.round else "start"
            yield placement, f"{name} cannot {verb} {where}. {in_english(reason.text)[:-1]}"
        else:
            standing.append(token)


def opening(board: Map) -> State:
    """The set-up and the reserves, before any reinforcement."""
    tokens = [token_of(it, number) for number, it in enumerate(board.setup, start=1)]
    for side in board.turn_order:
        for unit in board.camp(side).reserves:
            tokens.append(Token(len(tokens) + 1, side, unit, "reserves"))
    return State(tuple(tokens), active=board.turn_order[0])


def still_to_come(board: Map, state: State) -> list[Placement]:
    later = (due for due in board.reinforcements if due.round >= state.round)
    return [due for due in later if (due.side, due.round) not in state.reinforced]


def token_of(placement: Placement, id: int) -> Token:
    tiles = tuple(sorted(placement.tiles))
    return Token(id, placement.side, placement.unit, "map" if tiles else "sky", tiles)
