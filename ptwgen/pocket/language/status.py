"""The state of a skirmish, in words and as JSON."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from ptwgen.core.messages import N_, _, join, listed, named, sentence
from ptwgen.core.ruling import Reason, Ruling, because, hint
from ptwgen.core.sides import Side
from ptwgen.pocket.model.events import Event
from ptwgen.pocket.model.hexes import joined
from ptwgen.pocket.model.map import NO_BASE, Map, Tile
from ptwgen.pocket.model.position import Position
from ptwgen.pocket.model.state import Assault, State, Token
from ptwgen.pocket.rules import referee
from ptwgen.pocket.rules.fights import blows, standing
from ptwgen.pocket.rules.legal import can_act
from ptwgen.pocket.rules.steps import awaited, headline, how_to_go_on, result
from ptwgen.pocket.rules.strength import match_up
from ptwgen.reading import standing as shared

_STEPS = {
    "action": N_("{side}, turn {turn}"),
    "order": N_("{side}, turn {turn}, order"),
    "dice": N_("{side}, turn {turn}, dice"),
    "bonus": N_("{side}, turn {turn}, bonus or pass"),
    "reroll": N_("{side}, turn {turn}, reroll or pass"),
}
_ZONES = {"sky": N_("sky"), "reserves": N_("reserves"), "lost": N_("lost")}


def prompt(board: Map, state: State) -> str:
    if not (waiting := awaited(state)):
        return result(Position(board, state))
    return _(_STEPS[waiting.step], side=board.named(waiting.side), turn=state.turn)


def status(board: Map, state: State) -> Ruling[Event]:
    position = Position(board, state)
    reasons = list(shared.side_lines(board, state, partial(_force, position)))
    if flipped := sorted(state.flipped):
        blanks = {"terrain": named(position.terrain_name(flipped[0])), "tiles": listed(flipped)}
        reasons.append(because(_("Tunnels flipped to {terrain}: {tiles}.", **blanks)))
    reasons += [because(_feature(position, tile), "hex.feature") for tile in position.features]
    if board.victory or board.reinforcements:
        reasons.append(because(_("It is round {round}.", round=state.round)))
    reasons += [because(it.text, it.goal.rule) for it in referee.progress(board, state)]
    if state.assault:
        reasons += _under_way(position, state.assault)
    elif not state.over and not can_act(position):
        side = board.named(state.active)
        text = _("{Side} cannot act: add units with `edit`, or `pass`.", side=side)
        reasons.append(hint(text, "hex.victory"))
    return Ruling(True, headline(position), tuple(reasons), facts=_facts(position))


def _feature(position: Position, tile: Tile) -> str:
    feature = {"terrain": named(position.terrain_name(tile)), "tile": str(tile)}
    if holder := position.occupant.get(tile):
        side = position.board.named(holder.side)
        return _("{Side} controls the feature on {tile} ({terrain}).", side=side, **feature)
    return _("Nobody controls the feature on {tile} ({terrain}).", **feature)


def _under_way(position: Position, assault: Assault) -> list[Reason]:
    attacker = position.token[assault.attacker]
    targets = [position.token[target] for target in assault.targets]
    names = {"token": position.located(attacker), "targets": position.located(*targets)}
    reasons = [because(_("{Token} is assaulting {targets}.", **names))]
    if assault.fight:
        for strength in match_up(position, attacker, targets[0]):
            reasons += strength.reasons
        if assault.fight.chooser:
            reasons += [*blows(position, assault.fight), because(standing(position, assault.fight))]
    return [*reasons, how_to_go_on(position)]


def _force(position: Position, side: Side, title: str) -> Iterator[str]:
    if (base := position.board.camp(side).base) == NO_BASE:
        yield join([sentence(title), ":"], "")
    else:
        yield _("{Side}, base on {tile}:", side=title, tile=base)
    tokens = sorted(position.tokens(side), key=lambda token: ["map", *_ZONES].index(token.place))
    width = max((len(named(token.unit)) for token in tokens), default=0)
    room = max([len(_("reserves")), *(len(joined(token.hexes)) for token in tokens)])
    for token in tokens:
        unit = position.unit(token)
        figures = {"offense": unit.offense, "defense": unit.defense, "range": unit.range}
        stats = _("offense {offense}, defense {defense}, range {range}", **figures)
        stats = join([stats, *(ability.label for ability in unit.abilities)], ", ")
        where = joined(token.hexes) or _(_ZONES[token.place])
        yield f"  {token.tag:>3} {named(token.unit):<{width}}  {where:<{room}}  {stats}"


def _facts(position: Position) -> dict[str, Any]:
    board, state, waiting = position.board, position.state, awaited(position.state)
    out, goals = referee.out(board, state), referee.progress(board, state)
    held = position.occupant.get
    holders = {str(at): it.side if (it := held(at)) else None for at in position.features}
    return shared.standing(board, state, out, goals) | {
        "turn": state.turn,
        "awaiting": waiting._asdict() if waiting else None,
        "grid": position.grid,
        **({"grid_starts": str(position.corner)} if state.laid else {}),
        **({"features": holders} if holders else {}),
        "reserves": {
            side: [t.unit for t in position.tokens(side, "reserves")] for side in board.turn_order
        },
        "tokens": [_entry(token) for token in state.tokens if token.place in ("map", "sky")],
    }


def _entry(token: Token) -> dict[str, Any]:
    at = [str(tile) for tile in token.hexes] or ["sky"]
    return {"id": token.tag, "side": token.side, "unit": token.unit, "at": at}
