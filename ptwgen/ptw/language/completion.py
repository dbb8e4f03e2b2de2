"""What PTW's commands may name, in any phase, since a command may skip ahead to its own."""

from collections.abc import Iterable, Sequence

from ptwgen.core.words import find, typed
from ptwgen.ptw.language.picking import mentioned
from ptwgen.ptw.model.commands import Aim
from ptwgen.ptw.model.map import Map
from ptwgen.ptw.model.state import State, Token
from ptwgen.ptw.rules import attack, mobilize
from ptwgen.ptw.rules.routes import reach
from ptwgen.reading.commands import Order


def subjects(board: Map, state: State, verb: str) -> Iterable[str]:
    side, army = state.active, state.army(state.active)
    if verb == "attack":
        aims = {aim for token in army for aim in attack.targets(board, state, token)}
        bases = [str(camp.base) for camp in board.sides if camp.id in aims]
        bases = ["base"] if len(bases) == 1 else bases
        return bases + _handles(state.tokens[aim] for aim in aims if isinstance(aim, int))
    for_sale = (unit for unit in board.units if not mobilize.not_for_sale(board, side, unit))
    by_verb: dict[str, Iterable[str]] = {
        "buy": (typed(unit.name) for unit in for_sale),
        "deploy": map(typed, state.reserves[side]),
        "move": [*_handles(army), *(typed(token.unit) for token in army)],
        **dict.fromkeys(("load", "unload"), _handles(army)),
        "hit": [f"#{id}" for id in state.shot.exposed] if state.shot else [],
        "edit": _handles(state.tokens.values()),
    }
    return by_verb.get(verb, [])


def sequels(board: Map, state: State, verb: str, words: list[str]) -> Iterable[object]:
    if verb in ("buy", "deploy"):
        return mobilize.places(board, state, state.active, find(words[-1], board.units))
    if verb == "attack":
        return _attackers(board, state, words) if "with" in words else ["with"]
    if verb != "move":
        return subjects(board, state, verb)
    mention = Order(board, state.active, " ".join(words), (), "Begun").mention("token")
    tokens = [token for token in mentioned(board, state, mention, state.active) if token.squares]
    if mention.anywhere and "to" not in words:
        return (token.square for token in tokens)
    return sorted(at for token in tokens for at, cost in reach(board, state, token).items() if cost)


def _handles(tokens: Iterable[Token]) -> list[str]:
    placed = sorted((token.square, token.id) for token in tokens if token.squares)
    return [*(str(at) for at, _id in placed), *(f"#{id}" for _at, id in placed)]


def _attackers(board: Map, state: State, words: list[str]) -> list[str]:
    if words[-1] == "rolls":
        return []
    aims: Sequence[Aim] = attack.enemy_bases(board, state, state.active)
    if "base" not in words and words[0] not in (str(at).casefold() for at in board.bases):
        target = " ".join(words[: words.index("with")])
        mention = Order(board, state.active, target, (), "Begun").mention("token")
        foes = board.enemies[state.active]
        aims = [token.id for token in mentioned(board, state, mention, *foes) if token.squares]
    able = {token for aim in aims for token in attack.attackers(board, state, state.active, aim)}
    return _handles(able) + ([] if words[-1] in ("with", "hit") else ["rolls", "hit"])
