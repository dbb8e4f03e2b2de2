"""What could be typed next, for the prompt's Tab key."""

from collections.abc import Iterable, Sequence

from ptwgen.core.errors import InputError
from ptwgen.core.ruling import Refusal
from ptwgen.core.words import find, typed
from ptwgen.ptw.language.picking import mentioned
from ptwgen.ptw.language.spelling import COMMANDS
from ptwgen.ptw.model.commands import Aim
from ptwgen.ptw.model.map import Map
from ptwgen.ptw.model.state import State, Token
from ptwgen.ptw.rules import attack, mobilize
from ptwgen.ptw.rules.routes import reach
from ptwgen.reading.commands import Mention, Order, blanks_after


def completions(board: Map, state: State, words_before: Sequence[str]) -> Iterable[str]:
    if not words_before:
        return dict.fromkeys(usage.word for usage in COMMANDS)
    verb, *words = (word.casefold() for word in words_before)
    try:
        match verb:
            case "buy" | "deploy":
                return _placing(board, state, verb, words)
            case "move":
                return _moving(board, state, words)
            case "attack":
                return _attacking(board, state, words)
            case "load" | "unload":
                return _handles(state.army(state.active))
            case "hit":
                return [f"#{id}" for id in state.shot.exposed] if state.shot else []
            case "edit":
                return blanks_after(COMMANDS, words_before, board, _handles(state.tokens.values()))
    except (InputError, Refusal):
        pass  # What has been typed so far leads nowhere.
    return []


def _handles(tokens: Iterable[Token]) -> list[str]:
    placed = sorted((token.square, token.id) for token in tokens if token.squares)
    return [*dict.fromkeys(str(at) for at, _id in placed), *(f"#{id}" for _at, id in placed)]


def _placing(board: Map, state: State, verb: str, words: list[str]) -> list[str]:
    if all(map(str.isdigit, words)):
        side = state.active
        for_sale = [it.name for it in board.units if not mobilize.not_for_sale(board, side, it)]
        names = for_sale if verb == "buy" else dict.fromkeys(state.reserves[side])
        return [typed(name) for name in names]
    unit = find(words[-1], board.units)
    return [str(square) for square in mobilize.places(board, state, state.active, unit)]


def _mention(board: Map, state: State, words: Sequence[str]) -> Mention:
    return Order(board, state.active, " ".join(words), (), "Begun").mention("token")


def _moving(board: Map, state: State, words: list[str]) -> list[str]:
    army = state.army(state.active)
    if all(map(str.isdigit, words)):
        return [*_handles(army), *dict.fromkeys(typed(token.unit) for token in army)]
    mention = _mention(board, state, words)
    tokens = [token for token in mentioned(board, state, mention, state.active) if token.squares]
    if mention.anywhere and "to" not in words:
        return list(dict.fromkeys(str(token.square) for token in tokens))
    squares = {at for token in tokens for at, cost in reach(board, state, token).items() if cost}
    return [str(square) for square in sorted(squares)]


def _attacking(board: Map, state: State, words: list[str]) -> list[str]:
    if not words:
        army = state.army(state.active)
        found = {aim for token in army for aim in attack.targets(board, state, token)}
        bases = [str(camp.base) for camp in board.sides if camp.id in found]
        bases = ["base"] if len(bases) == 1 else bases
        return bases + _handles(state.tokens[aim] for aim in found if isinstance(aim, int))
    if "with" not in words:
        return ["with"]
    if words[-1] == "rolls":
        return []
    aims: Sequence[Aim] = attack.enemy_bases(board, state, state.active)
    if "base" not in words and words[0] not in (str(at).casefold() for at in board.bases):
        mention = _mention(board, state, words[: words.index("with")])
        foes = board.enemies[state.active]
        aims = [token.id for token in mentioned(board, state, mention, *foes) if token.squares]
    able = {token for aim in aims for token in attack.attackers(board, state, state.active, aim)}
    return _handles(able) + ([] if words[-1] in ("with", "hit") else ["rolls", "hit"])
