"""Everything that a player may do next, found by putting each candidate to the judges."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from ptwgen.core.ruling import Reason, Refusal, because
from ptwgen.core.sides import Side, enemy
from ptwgen.core.words import listed, sentence, typed
from ptwgen.pocket.model.commands import Aim, Charge, Deploy, Move, TurnAction
from ptwgen.pocket.model.hexes import DIRECTIONS, Hexes, beside, footprints, joined, slide
from ptwgen.pocket.model.map import Map
from ptwgen.pocket.model.position import Position, located, name
from ptwgen.pocket.model.state import POOLS, Assault, State, Token
from ptwgen.pocket.rules.movement import deploy_tiles, enemies_met, judge_deploy, judge_move, way_of
from ptwgen.pocket.rules.reach import judge_aim, judge_charge

Kind = Literal[
    "deploy", "move", "fly", "land", "assault", "shoot", "order", "roll", "reroll", "pass"
]


class Action(NamedTuple):
    command: str
    kind: Kind
    label: str
    token: int | None = None
    hexes: Hexes = ()  # Where it goes, or where its target stands. Empty for the Sky.
    target: int | None = None


class Awaited(NamedTuple):
    side: Side
    step: Literal["action", "order", "dice", "reroll"]


def awaited(state: State) -> Awaited | None:
    if state.over:
        return None
    if not state.assault:
        return Awaited(state.active, "action")
    if not state.assault.fight:
        return Awaited(enemy(state.active), "order")
    chooser = state.assault.fight.chooser
    return Awaited(chooser, "reroll") if chooser else Awaited(state.active, "dice")


def judge(position: Position, action: TurnAction) -> list[Reason]:
    """The working for a legal action of the side whose turn it is; a Refusal for any other."""
    token, active = action.token, position.state.active
    if token.side != active:
        why = because(sentence(f"{located(token)} is not {active}'s to play."), "hex.turn")
        raise Refusal(f"It is {active}'s turn.", why)
    if isinstance(action, Deploy) != (token.place == "reserves") or token.place == "lost":
        why = because("Reserves are deployed; units in play move and assault.", "hex.turn")
        raise Refusal(sentence(f"{located(token)} cannot do that."), why)
    match action:
        case Move():
            return judge_move(position, action)
        case Deploy():
            return judge_deploy(position, action)
        case Charge():
            return judge_charge(position, action)
    return judge_aim(position, action)


def can_act(position: Position) -> bool:
    tokens = position.tokens(position.state.active)
    return any(True for token in tokens for _ in _legal(position, token))


def token_actions(board: Map, state: State, token: int) -> list[Action]:
    position = Position(board, state)
    if state.over or state.assault:
        return []
    return [_describe(position, action) for action in _legal(position, position.token[token])]


def legal_actions(board: Map, state: State) -> list[Action]:
    """The choices of whichever side is awaited. Like tokens' equal commands are given once."""
    position = Position(board, state)
    if state.over:
        return []
    if state.assault:
        return _assault_steps(position, state.assault)
    unlike: dict[object, Token] = {}
    for token in position.tokens(state.active):
        unlike.setdefault((token.unit, token.place, token.hexes), token)
    found: dict[str, Action] = {}
    for action in (_describe(position, it) for t in unlike.values() for it in _legal(position, t)):
        found.setdefault(action.command, action)
    return list(found.values()) or [Action("pass", "pass", "Give up: nothing can act")]


def _legal(position: Position, token: Token) -> Iterator[TurnAction]:
    for action in _candidates(position, token):
        try:
            judge(position, action)
        except Refusal:
            continue
        yield action


def _candidates(position: Position, token: Token) -> Iterator[TurnAction]:
    shape = position.unit(token).shape
    if token.place == "reserves":
        bases = {b for tile in deploy_tiles(position, token) for b in footprints(shape, tile)}
        yield from (Deploy(token, base) for base in sorted(bases))
    elif token.place == "sky":
        # Lazily, since `can_act` needs only the first of what may be thousands.
        for tile in position.terrain:
            bases_here = (b for b in footprints(shape, tile) if position.tiles(b)[0] == tile)
            yield from (Move(token, base) for base in bases_here)
    elif token.place == "map":
        steps = [slide(token.hexes, way) for way in DIRECTIONS]
        hops = [(t,) for ally in position.allies_beside(token) for t in beside(ally.hexes)]
        yield from (Move(token, to) for to in dict.fromkeys([*steps, *hops, ()]))
        yield from (Charge(token, to) for to in steps)
    yield from (Aim(token, target) for target in position.tokens(enemy(token.side)))


def _describe(position: Position, action: TurnAction) -> Action:
    token, who = action.token, position.reference(action.token)
    if isinstance(action, Aim):
        return _describe_aim(position, action)
    to, way = joined(action.to), way_of(token, action.to) if token.hexes else None
    if isinstance(action, Deploy):
        line = f"deploy {typed(token.unit)} {to}"
        return Action(line, "deploy", f"Deploy on {to}", token.id, action.to)
    if not to:
        return Action(f"move {who} sky", "fly", "Fly up to the Sky", token.id)
    if token.place == "sky":
        return Action(f"move {who} {to}", "land", f"Aim to land on {to}", token.id, action.to)
    goal = way if position.unit(token).mega else to
    if isinstance(action, Move):
        label = f"Slide {way} to {to}" if goal == way else f"{'Move' if way else 'Hop'} to {to}"
        return Action(f"move {who} {goal}", "move", label, token.id, action.to)
    enemies = enemies_met(position, token, action.to)
    met = tuple(tile for tile in action.to if position.occupant.get(tile) in enemies)
    label = f"Assault {way}: {listed(map(name, enemies))}"
    return Action(f"assault {who} {goal}", "assault", label, token.id, met, enemies[0].id)


def _describe_aim(position: Position, aim: Aim) -> Action:
    token, target = aim.token, aim.target
    line = f"assault {position.reference(token)} {position.reference(target)}"
    if token.place == "sky":
        return Action(line, "assault", f"Assault {located(target)}", token.id, (), target.id)
    if target in position.on(beside(token.hexes)):
        line += " ranged"
    return Action(line, "shoot", f"Shoot {located(target)}", token.id, target.hexes, target.id)


def _assault_steps(position: Position, assault: Assault) -> list[Action]:
    if not assault.fight:
        targets = [position.token[target] for target in assault.targets]
        return [
            Action(
                f"order {position.reference(t)}", "order", f"{t.unit} fights next", t.id, t.hexes
            )
            for t in targets
        ]
    if not assault.fight.chooser:
        return [Action("roll", "roll", "Roll the dice")]
    mine, _ = assault.fight.sides(assault.fight.chooser)
    rerolls = [
        Action(f"reroll {pool[0]}{face}", "reroll", f"Re-roll {pool} {face}", mine.token)
        for pool in POOLS
        for face in dict.fromkeys(mine.hand.pool(pool))
    ]
    return [*rerolls, Action("pass", "pass", "Keep these dice", mine.token)]
