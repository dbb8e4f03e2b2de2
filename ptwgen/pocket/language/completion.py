"""The hex game's commands, for `help`, and what they may name: whatever is legal now."""

from collections.abc import Iterable, Iterator

from ptwgen.core.messages import N_
from ptwgen.core.words import fold, typed
from ptwgen.pocket.language.spelling import line_of
from ptwgen.pocket.model.commands import TurnAction
from ptwgen.pocket.model.map import Map
from ptwgen.pocket.model.position import Position
from ptwgen.pocket.model.state import State
from ptwgen.pocket.rules.legal import legal
from ptwgen.reading.interface import Usage

COMMANDS = (
    Usage(
        "deploy UNIT TILE",
        N_("Bring in a reserve beside your base or feature."),
        "deploy colossus B1+B2",
    ),
    Usage(
        "move TILE TILE|DIRECTION|sky [rolls ...]",
        N_("Step, hop, slide (N NE SE S SW NW) or fly up."),
        "move C3 SE rolls 5",
    ),
    Usage("move UNIT@sky TILE", N_("Land, if the die allows, where you aim."), "move moth@sky D4"),
    Usage(
        "assault TILE TILE|DIRECTION [rolls ...]",
        N_("Start a fight. Rolls are for tunnels, then a hazard."),
        "assault C3 moth@sky",
    ),
    Usage(
        "assault TILE TILE ranged", N_("Shoot a neighbour and stay put."), "assault C3 C4 ranged"
    ),
    Usage("withdraw TOKEN", N_("Return to reserves, from a feature or beside one."), "withdraw C3"),
    Usage("order TILE...", N_("The defender picks who fights a Mega Unit first."), "order D4 C5"),
    Usage("roll", N_("The referee throws both units' dice.")),
    Usage(
        "dice OFF/DEF OFF/DEF",
        N_("Your real dice, the attacker's first; - is none."),
        "dice 6,1/3,1 -/4,2",
    ),
    Usage("bonus DIE [+N]", N_("Add a bonus to a die: your largest, or that of N."), "bonus o4"),
    Usage(
        "reroll DIE [VALUE]",
        N_("o1 is an offense die showing 1, d3 a defense 3."),
        "reroll o1 5",
    ),
    Usage("pass", N_("Keep your dice as they are.")),
    Usage("resign", N_("Give up, for the side whose turn it is.")),
    Usage(
        "edit add SIDE UNIT PLACE",
        N_("Add a token. PLACE is its tiles, sky, reserves or lost."),
        "edit add red colossus C3+C4",
    ),
    Usage(
        "edit move TOKEN PLACE", N_("Put a token somewhere, with no dice."), "edit move #3 reserves"
    ),
    Usage("edit remove TOKEN", N_("Strike a token from the record."), "edit remove C4"),
    Usage(
        "edit terrain TILE TERRAIN|none",
        N_("Lay, change or lift a tile."),
        "edit terrain D3 wasteland",
    ),
    Usage("edit base SIDE TILE", N_("Put a side's base there."), "edit base red A1"),
    Usage("edit side SIDE", N_("Say whose turn it is."), "edit side blue"),
    Usage("edit round N", N_("Set the round, for goals and reinforcements."), "edit round 4"),
    Usage("edit winner SIDE|none", N_("End the game, or take it up again."), "edit winner red"),
)


def subjects(board: Map, state: State, verb: str) -> Iterable[str]:
    if verb == "edit":
        return map(Position(board, state).reference, state.tokens)
    return (first for _names, first, _rest in _lines(Position(board, state), verb))


def sequels(board: Map, state: State, verb: str, words: list[str]) -> Iterator[str]:
    words = [fold(word) for word in words if word != "to"]
    for names, first, rest in _lines(Position(board, state), verb):
        if verb == "order" and fold(first) not in words:
            yield first
        for count, word in enumerate(rest):
            if words in ([*map(fold, name + rest[:count])] for name in names):
                yield word


def _lines(position: Position, verb: str) -> Iterator[tuple[list[list[str]], str, list[str]]]:
    """For each legal line: the ways to name its subject, the usual one, and the words after it."""
    for command in legal(position):
        word, *line = line_of(position, command).split()
        if word != verb or not line:
            continue
        names = [line[:1]]
        if isinstance(command, TurnAction):
            token = position.token[command.token]
            unit, places = typed(token.unit), [token.tag, *map(str, token.hexes or [token.place])]
            names += [[unit], *([at] for at in places), *([unit, at] for at in places)]
        yield names, line[0], line[1:]
