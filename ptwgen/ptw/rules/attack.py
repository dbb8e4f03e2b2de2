"""Combat between tokens on the board."""

from msgspec.structs import replace

from ptwgen.core.dice import Dice
from ptwgen.core.ruling import Reason, Refusal, Ruling, because
from ptwgen.core.sides import Side, enemy
from ptwgen.core.words import listed
from ptwgen.ptw.model.apply import before_return_fire
from ptwgen.ptw.model.commands import Attack, Hit
from ptwgen.ptw.model.events import Attacked, Event, FiredBack, HitPassed, Won
from ptwgen.ptw.model.map import Map, Square
from ptwgen.ptw.model.squares import distance
from ptwgen.ptw.model.state import State, Token
from ptwgen.ptw.model.units import Unit
from ptwgen.ptw.rules import combat
from ptwgen.ptw.rules.combat import Attacker, Combat, Outcome, Target, can_hit
from ptwgen.ptw.rules.odds import forecast
from ptwgen.ptw.rules.room import tally
from ptwgen.ptw.rules.turn import existing, on_board, own


def _mark(
    board: Map, state: State, side: Side, target: int | None
) -> tuple[Unit | None, tuple[Square, ...]]:
    """What this side is firing at, and where that is."""
    if target is None:
        return None, (board.camp(enemy(side)).base,)
    return board.unit[state.tokens[target].unit], state.tokens[target].squares


def targets(board: Map, state: State, token: Token) -> list[int | None]:
    """The enemy tokens, by id, that this one could hit from where it is. None is the base."""
    unit = board.unit[token.unit]
    found: list[int | None] = []
    if not token.squares:
        return found
    for other in state.army(enemy(token.side)):
        apart = distance(token.squares, other.squares)
        if apart <= unit.range and can_hit(unit, board.unit[other.unit], apart):
            found.append(other.id)
    if can_hit(unit, None, distance(token.squares, (board.camp(enemy(token.side)).base,))):
        found.append(None)
    return found


def attackers(board: Map, state: State, side: Side, target: int | None) -> list[Token]:
    """This side's tokens that have yet to attack, and can hit the target."""
    unit, squares = _mark(board, state, side, target)
    return [
        token
        for token in state.army(side)
        if not token.attacked
        and can_hit(board.unit[token.unit], unit, distance(token.squares, squares))
    ]


def unready(board: Map, state: State, token: Token, target: int | None) -> Reason | None:
    """Why this token cannot join an attack on the target."""
    if token.attacked:
        return because(f"{token} has no attack left this turn.", "attack.once")
    unit, squares = _mark(board, state, token.side, target)
    apart = distance(token.squares, squares)
    return combat.cannot_hit(str(token), board.unit[token.unit], unit, apart)


def target_name(state: State, target: int | None) -> str:
    foe = enemy(state.active)
    return f"{foe}'s base" if target is None else f"{foe} {state.tokens[target]}"


def enemy_token(state: State, id: int) -> Token:
    token = on_board(existing(state, id))
    if token.side == state.active:
        raise Refusal(f"{token} is {token.side}'s own token.", because("", "attack"))
    return token


def line_up(board: Map, state: State, command: Attack) -> Combat:
    """The combat that a command declares. Refuses one that may not be fought."""
    foe = enemy(state.active)
    token = None if command.target is None else enemy_token(state, command.target)
    unit, squares = _mark(board, state, state.active, command.target)
    name = target_name(state, command.target)
    if token and unit:
        once = board.house_rules.return_fire == "once-per-turn"
        target = Target(name, unit, unit.health, token.damage, token.fired_back, once)
    else:
        target = Target(name, None, board.house_rules.base_health, state.base_damage[foe])
    tokens = [on_board(own(state, id)) for id in command.attackers]
    if not tokens or len(set(command.attackers)) < len(tokens):
        raise Refusal("Name each attacker once.", because("", "attack.once"))
    if reasons := [why for it in tokens if (why := unready(board, state, it, command.target))]:
        raise Refusal(f"That attack on {name} is not allowed.", *reasons)
    return Combat(tuple([_attacker(board, state, it, squares) for it in tokens]), target)


def _attacker(board: Map, state: State, token: Token, target: tuple[Square, ...]) -> Attacker:
    unit = board.unit[token.unit]
    cargo = sum(board.unit[it.unit].cost for it in state.passengers(token)) if unit.carries else 0
    return Attacker(str(token), unit, distance(token.squares, target), token.damage, cargo)


def _choice(state: State, command: Attack) -> int | None:
    if command.hit is None:
        return None
    if command.hit not in command.attackers:
        token = existing(state, command.hit)
        why = because("It is not one of the attackers.", "return-fire")
        raise Refusal(f"{token} cannot take the return fire.", why)
    return command.attackers.index(command.hit)


def ask(board: Map, state: State, command: Attack) -> Ruling[Event]:
    ruling = forecast(line_up(board, state, command), _choice(state, command))
    return replace(ruling, reasons=(*command.notes, *ruling.reasons))


def attack(board: Map, state: State, command: Attack, dice: Dice) -> Ruling[Event]:
    fight, choice = line_up(board, state, command), _choice(state, command)
    outcome = combat.fight(fight, dice, choice, f"turn {state.turn}")
    events = _events(board, state, command, fight, outcome)
    verdict = combat.verdict(fight, outcome)
    reasons = [*command.notes, *combat.working(fight, outcome, choice)]
    for event in events:
        if isinstance(event, Won):
            verdict += f" {state.active.title()} wins!"
        elif isinstance(event, Attacked | FiredBack):
            reasons += _lost_aboard(state, event.destroyed)
        if isinstance(event, FiredBack) and event.damage and len(event.exposed) > 1:
            others = listed((f"'hit #{id}'" for id in event.exposed if id != event.hit), "or")
            reasons.append(because(f"To give it to another attacker instead: {others}."))
    return Ruling(True, verdict, tuple(reasons), tuple(events), combat.facts(outcome))


def _events(board: Map, state: State, command: Attack, fight: Combat, it: Outcome) -> list[Event]:
    ids, target = command.attackers, command.target
    square = _mark(board, state, state.active, target)[1][0]
    if target is None:
        shelled = Attacked(ids, it.rolls, enemy(state.active), square, it.damage)
        return [shelled, Won(state.active)] if it.destroyed else [shelled]
    lost = _losses(board, state, target, it.destroyed)
    events: list[Event] = [Attacked(ids, it.rolls, target, square, it.damage, lost)]
    if reply := it.reply:
        exposed = tuple([ids[index] for index in combat.exposed(fight)])
        lost = _losses(board, state, ids[reply.hit], reply.destroyed)
        events.append(FiredBack(target, reply.roll, reply.damage, exposed, ids[reply.hit], lost))
    return events


def _losses(board: Map, state: State, id: int, destroyed: bool) -> tuple[int, ...]:
    token = state.tokens[id]
    if destroyed and board.unit[token.unit].carries:
        return (id, *(passenger.id for passenger in state.passengers(token)))
    return (id,) if destroyed else ()


def _lost_aboard(state: State, destroyed: tuple[int, ...]) -> list[Reason]:
    if len(destroyed) < 2:
        return []
    carrier, *passengers = (state.tokens[id] for id in destroyed)
    return [because(f"Lost with {carrier}: {tally(passengers)}.", "carry.aboard")]


def no_shot() -> Refusal:
    how = because("'hit' must come straight after the attack that drew it.", "return-fire.each")
    return Refusal("There is no return fire to give to another token.", how)


def pass_hit(board: Map, state: State, command: Hit) -> Ruling[Event]:
    """Give the last return fire to the attacker's own choice of token."""
    shot = state.shot
    if shot is None:
        raise no_shot()
    state = before_return_fire(state)
    token, spared = existing(state, command.token), shot.before[0]
    if token.id not in shot.exposed:
        raise combat.wrong_hit(str(token), [str(state.tokens[id]) for id in shot.exposed])
    if token.id == spared.id:
        return Ruling(True, f"{token} has taken the hit already.", (because("", "return-fire"),))
    it = _attacker(board, state, token, token.squares)
    lost = _losses(board, state, token.id, not it.survives(shot.damage))
    verdict = f"{combat.fate(it.name, shot.damage, bool(lost))} {spared} is spared."
    toll = combat.toll(it.name, [shot.damage], it.taken, it.unit.health)
    reasons = (because(toll, "return-fire", "return-fire.each"), *_lost_aboard(state, lost))
    return Ruling(True, verdict, reasons, (HitPassed(token.id, lost),))
