"""Combat between tokens on the board."""

from msgspec.structs import replace

from ptwgen.core.dice import Dice
from ptwgen.core.ruling import Reason, Refusal, Ruling, because, hint, joined
from ptwgen.core.sides import Side
from ptwgen.core.words import listed, sentence
from ptwgen.ptw.model.apply import after, before_return_fire
from ptwgen.ptw.model.commands import Aim, Attack, Hit
from ptwgen.ptw.model.events import Attacked, Event, FiredBack, HitPassed
from ptwgen.ptw.model.map import Map, Square
from ptwgen.ptw.model.squares import distance
from ptwgen.ptw.model.state import State, Token
from ptwgen.ptw.model.units import Unit
from ptwgen.ptw.rules import combat, victory
from ptwgen.ptw.rules.combat import Attacker, Combat, Outcome, Target, can_hit, range_of
from ptwgen.ptw.rules.ground import Stance, stance
from ptwgen.ptw.rules.odds import forecast
from ptwgen.ptw.rules.room import tally
from ptwgen.ptw.rules.turn import existing, on_board, own


def mark(board: Map, state: State, target: Aim) -> tuple[Unit | None, tuple[Square, ...]]:
    """What is being fired at, and where that is."""
    if isinstance(target, int):
        return board.unit[state.tokens[target].unit], state.tokens[target].squares
    return None, (board.camp(target).base,)


def stance_of(board: Map, state: State, token: Token) -> Stance:
    return stance(board, board.unit[token.unit], token.square, state.flipped)


def enemy_bases(board: Map, state: State, side: Side) -> list[Side]:
    """The sides whose bases this one can still attack."""
    return [foe for foe in board.enemies[side] if foe not in state.out]


def targets(board: Map, state: State, token: Token) -> list[Aim]:
    """The enemy tokens and bases that this one could hit from where it is."""
    if not token.squares:
        return []
    unit, foes = board.unit[token.unit], board.enemies[token.side]
    here = stance_of(board, state, token)
    found: list[Aim] = []
    farthest = range_of(unit, here)
    for other in state.tokens.values():
        if other.side in foes and other.squares:
            apart = distance(token.squares, other.squares)
            if apart <= farthest and can_hit(unit, board.unit[other.unit], apart, here):
                found.append(other.id)
    for foe in enemy_bases(board, state, token.side):
        if can_hit(unit, None, distance(token.squares, (board.camp(foe).base,)), here):
            found.append(foe)
    return found


def attackers(board: Map, state: State, side: Side, target: Aim) -> list[Token]:
    """This side's tokens that have yet to attack, and can hit the target."""
    unit, squares = mark(board, state, target)
    return [
        it
        for it in state.army(side)
        if not it.attacked
        and can_hit(
            board.unit[it.unit], unit, distance(it.squares, squares), stance_of(board, state, it)
        )
    ]


def unready(board: Map, state: State, token: Token, target: Aim) -> Reason | None:
    """Why this token cannot join an attack on the target."""
    if token.attacked:
        return because(f"{token} has no attack left this turn.", "attack.once")
    unit, squares = mark(board, state, target)
    apart, here = distance(token.squares, squares), stance_of(board, state, token)
    return combat.cannot_hit(str(token), board.unit[token.unit], unit, apart, here)


def target_name(board: Map, state: State, target: Aim) -> str:
    if isinstance(target, int):
        return f"{board.name_of(state.tokens[target].side)} {state.tokens[target]}"
    return f"{board.name_of(target)}'s base"


def check_target(board: Map, state: State, target: Aim) -> None:
    """Refuse a target that is not there, or is not an enemy's."""
    side = on_board(existing(state, target)).side if isinstance(target, int) else target
    name, active = sentence(target_name(board, state, target)), board.name_of(state.active)
    if side == state.active:
        raise Refusal(f"{name} is {active}'s own.", because("", "attack"))
    if board.allied(side, state.active):
        raise Refusal(f"{name} is on {active}'s team.", because("", "sides.team"))
    if side in state.out:
        raise Refusal(f"{name} is out of the game.", because("", "sides.out"))


def line_up(board: Map, state: State, command: Attack) -> Combat:
    """The combat that a command declares. Refuses one that may not be fought."""
    check_target(board, state, command.target)
    target, squares = _target(board, state, command.target), mark(board, state, command.target)[1]
    tokens = [on_board(own(state, id)) for id in command.attackers]
    if not tokens or len(set(command.attackers)) < len(tokens):
        raise Refusal("Name each attacker once.", because("", "attack.once"))
    if reasons := [why for it in tokens if (why := unready(board, state, it, command.target))]:
        raise Refusal(f"That attack on {target.name} is not allowed.", *reasons)
    return Combat(tuple([_attacker(board, state, it, squares) for it in tokens]), target)


def _target(board: Map, state: State, aim: Aim) -> Target:
    name = target_name(board, state, aim)
    if not isinstance(aim, int):
        return Target(name, None, board.house_rules.base_health, state.base_damage[aim], side=aim)
    it, once = state.tokens[aim], board.house_rules.return_fire == "once-per-turn"
    unit, there = board.unit[it.unit], stance_of(board, state, it)
    return Target(name, unit, unit.health, it.damage, it.fired_back, once, there, it.side, it.id)


def _attacker(board: Map, state: State, token: Token, target: tuple[Square, ...]) -> Attacker:
    unit = board.unit[token.unit]
    riders = state.passengers(token) if unit.carries else []
    return Attacker(
        str(token),
        unit,
        distance(token.squares, target),
        token.damage,
        cargo=sum(board.unit[it.unit].cost for it in riders),
        stance=stance_of(board, state, token),
        vital=any(victory.is_vital(board, it) for it in (token, *riders)),
        id=token.id,
    )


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
    outcome = combat.fight(fight, dice, choice, state.turn)
    events = _events(board, state, command, fight, outcome)
    verdict = combat.verdict(fight, outcome)
    reasons = [*command.notes, *combat.working(fight, outcome, choice)]
    for event in events:
        reasons += _lost_aboard(state, event.destroyed)
        if isinstance(event, FiredBack) and event.damage and len(event.exposed) > 1:
            others = listed((f"'hit #{id}'" for id in event.exposed if id != event.hit), "or")
            reasons.append(hint(f"To give it to another attacker instead: {others}."))
    ruling: Ruling[Event] = Ruling(True, verdict, tuple(reasons), events, combat.facts(outcome))
    if outcome.destroyed and isinstance(command.target, str):
        return joined(ruling, victory.drop_out(board, after(board, state, events), command.target))
    return ruling


def _events(
    board: Map, state: State, command: Attack, fight: Combat, it: Outcome
) -> tuple[Attacked | FiredBack, ...]:
    ids, target = command.attackers, command.target
    square = mark(board, state, target)[1][0]
    if not isinstance(target, int):
        return (Attacked(ids, it.rolls, target, square, it.damage),)
    lost = _losses(board, state, target, it.destroyed)
    attacked = Attacked(ids, it.rolls, target, square, it.damage, lost)
    if not ((reply := it.reply) and fight.target.unit):
        return (attacked,)
    back = combat.damage(fight.target.unit, reply.roll)
    return attacked, FiredBack(
        target,
        reply.roll,
        back,
        exposed=tuple([ids[index] for index in combat.exposed(fight)]),
        hit=ids[reply.hit],
        destroyed=_losses(board, state, ids[reply.hit], reply.destroyed),
        covered=back - reply.damage,
        side=fight.target.side if board.sides[2:] else None,
    )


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
    how = hint("'hit' must come straight after the attack that drew it.", "return-fire.each")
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
    taken = it.takes(shot.damage)
    verdict = f"{combat.fate(it.name, taken, bool(lost))} {spared} is spared."
    toll = combat.toll(it.name, [taken], it.taken, it.unit.health)
    reasons = [because(toll, "return-fire", "return-fire.each"), *_lost_aboard(state, lost)]
    if covered := shot.damage - taken:
        text = f"The cover of {it.stance.cover_from} takes {covered} off the {shot.damage} damage."
        reasons.insert(0, because(text, "terrain.cover"))
    return Ruling(True, verdict, tuple(reasons), (HitPassed(token.id, lost, covered),))
