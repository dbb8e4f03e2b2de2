"""The state of a skirmish, in words and as JSON."""

from typing import Any

from ptwgen.core.ruling import Reason, Ruling, because
from ptwgen.core.sides import SIDES, Side, enemy
from ptwgen.core.words import counted, listed, sentence
from ptwgen.pocket.model.events import Event
from ptwgen.pocket.model.hexes import hex_name, joined
from ptwgen.pocket.model.map import Map
from ptwgen.pocket.model.position import Position, located, name
from ptwgen.pocket.model.state import Assault, Fight, State, Token
from ptwgen.pocket.rules import odds
from ptwgen.pocket.rules.legal import awaited, can_act, legal_actions
from ptwgen.pocket.rules.strength import match_up


def prompt(board: Map, state: State) -> str:
    waiting = awaited(state)
    if not waiting:
        return f"{state.winner} has won" if state.winner else "a draw"
    step = {"action": "", "order": ", order", "dice": ", dice", "reroll": ", reroll or pass"}
    return f"{waiting.side}, turn {state.turn}{step[waiting.step]}"


def status(board: Map, state: State) -> Ruling[Event]:
    position = Position(board, state)
    reasons = [line for side in SIDES for line in _force(position, side)]
    if state.flipped:
        reasons.append(because(f"Tunnels flipped to wasteland: {listed(sorted(state.flipped))}."))
    if state.assault:
        reasons += _under_way(position, state.assault)
    elif not state.over and not can_act(position):
        text = f"{state.active} cannot act: add units with `edit`, or give up with `pass`."
        reasons.append(because(sentence(text), "hex.victory"))
    return Ruling(True, headline(state), tuple(reasons), facts=_facts(position))


def headline(state: State) -> str:
    waiting = awaited(state)
    if not waiting:
        return sentence(f"{state.winner} has won.") if state.winner else "The game is a draw."
    task = {
        "action": "to play",
        "order": "to choose the order of the fights",
        "dice": "is assaulting, and the dice are awaited",
        "reroll": "to re-roll or pass",
    }
    return f"Turn {state.turn}: {waiting.side} {task[waiting.step]}."


def how_to_go_on(position: Position) -> Reason:
    """Whose choice an assault awaits, and what they can type."""
    state = position.state
    assert state.assault
    fight = state.assault.fight
    lines = [action.command for action in legal_actions(position.board, state)]
    if not fight:
        places = " ".join(line.removeprefix("order ") for line in lines)
        text = f"Next: {enemy(state.active)} chooses who fights first, as in `order {places}`."
        return because(text, "mega.assault")
    if not fight.chooser:
        real = f"dice {odds.blanks(fight.attacker)} {odds.blanks(fight.defender)}"
        return because(f"Next: `roll`, or your own `{real}` (attacker first).")
    left = counted(fight.sides(fight.chooser)[0].rerolls, "re-roll")
    choices = listed([f"`{line}`" for line in lines], "or")
    return because(f"Next: {fight.chooser} has {left}: {choices}.", "hex.reroll")


def names(position: Position, fight: Fight) -> tuple[str, str]:
    return name(position.token[fight.attacker.token]), name(position.token[fight.defender.token])


def blows(position: Position, fight: Fight) -> list[Reason]:
    return odds.working(fight, names(position, fight))


def standing(position: Position, fight: Fight) -> str:
    """What the dice now showing would do."""
    fallen = [name(position.token[fighter.token]) for fighter in odds.fallen(fight)]
    who = "both units" if len(fallen) == 2 else listed(fallen) or "neither unit"
    return f"If the dice stand, {who} will fall."


def _under_way(position: Position, assault: Assault) -> list[Reason]:
    attacker = position.token[assault.attacker]
    targets = [position.token[target] for target in assault.targets]
    text = f"{located(attacker)} is assaulting {listed(map(located, targets))}."
    reasons = [because(sentence(text))]
    if assault.fight:
        for strength in match_up(position, attacker, targets[0]):
            reasons += strength.reasons
        if assault.fight.chooser:
            reasons += [*blows(position, assault.fight), because(standing(position, assault.fight))]
    return [*reasons, how_to_go_on(position)]


def _force(position: Position, side: Side) -> list[Reason]:
    lines = [f"{sentence(side)}, base on {position.board.camp(side).base}:"]
    tokens = position.tokens(side)
    width = max((len(token.unit) for token in tokens), default=0)
    room = max([len("reserves"), *(len(joined(token.hexes)) for token in tokens)])
    for place in ("map", "sky", "reserves", "lost"):
        for token in (token for token in tokens if token.place == place):
            unit = position.unit(token)
            stats = f"offense {unit.offense}, defense {unit.defense}, range {unit.range}"
            where = joined(token.hexes) or place
            lines.append(f"  {token.tag:>3} {token.unit:<{width}}  {where:<{room}}  {stats}")
    return [because(line) for line in lines]


def _facts(position: Position) -> dict[str, Any]:
    state, waiting = position.state, awaited(position.state)
    return {
        "active": state.active,
        "winner": state.winner,
        "turn": state.turn,
        "awaiting": waiting._asdict() if waiting else None,
        "grid": position.grid,
        "reserves": {side: [t.unit for t in position.tokens(side, "reserves")] for side in SIDES},
        "tokens": [_entry(token) for token in state.tokens if token.place in ("map", "sky")],
    }


def _entry(token: Token) -> dict[str, Any]:
    at = [hex_name(tile) for tile in token.hexes] or ["sky"]
    return {"id": token.tag, "side": token.side, "unit": token.unit, "at": at}
