"""Combat between tokens on the board."""

from msgspec.structs import replace

from ptwgen.core.dice import Dice
from ptwgen.core.messages import _, join, listed, named, sentence
from ptwgen.core.ruling import Reason, Refusal, Ruling, because, hint, joined
from ptwgen.core.sides import Side
from ptwgen.ptw.model.apply import after, before_return_fire
from ptwgen.ptw.model.commands import Aim, Attack, Hit
from ptwgen.ptw.model.events import Attacked, Event, FiredBack, HitPassed
from ptwgen.ptw.model.map import Map, Square
from ptwgen.ptw.model.squares import distance
from ptwgen.ptw.model.state import State, Token
from ptwgen.ptw.model.units import Unit
from ptwgen.ptw.rules import combat, firing, victory
from ptwgen.ptw.rules.firing import Attacker, Combat, Outcome, Reply, Target
from ptwgen.ptw.rules.matchup import Fighter, matchup, range_of
from ptwgen.ptw.rules.odds import forecast
from ptwgen.ptw.rules.room import tally
from ptwgen.ptw.rules.shot_words import cannot_hit
from ptwgen.ptw.rules.standing import cannot_fire, stance_of
from ptwgen.ptw.rules.turn import existing, on_board, own


def mark(board: Map, state: State, target: Aim) -> tuple[Unit | None, tuple[Square, ...]]:
    """What is being fired at, and where that is."""
    if isinstance(target, int):
        return board.unit[state.tokens[target].unit], state.tokens[target].squares
    return None, (board.camp(target).base,)


def fighter(board: Map, state: State, token: Token) -> Fighter:
    return Fighter(board.unit[token.unit], stance_of(board, state, token))


def _victim(board: Map, state: State, target: Aim) -> Fighter | None:
    return fighter(board, state, state.tokens[target]) if isinstance(target, int) else None


def enemy_bases(board: Map, state: State, side: Side) -> list[Side]:
    """The sides whose bases this one can still attack."""
    return [foe for foe in board.enemies[side] if foe not in state.out]


def targets(board: Map, state: State, token: Token) -> list[Aim]:
    """The enemy tokens and bases that this one could attack now, from where it is."""
    if not token.squares or cannot_fire(board, state, token):
        return []
    shooter, foes = fighter(board, state, token), board.enemies[token.side]
    farthest = range_of(*shooter)

    def can_hit(aim: Aim, squares: tuple[Square, ...]) -> bool:
        apart = distance(token.squares, squares)
        return apart <= farthest and not matchup(shooter, _victim(board, state, aim), apart).barred

    enemies = (other for other in state.tokens.values() if other.side in foes and other.squares)
    found: list[Aim] = [other.id for other in enemies if can_hit(other.id, other.squares)]
    bases = enemy_bases(board, state, token.side)
    return found + [foe for foe in bases if can_hit(foe, (board.camp(foe).base,))]


def attackers(board: Map, state: State, side: Side, target: Aim) -> list[Token]:
    """This side's tokens that may still attack, and can hit the target."""
    victim, squares = _victim(board, state, target), mark(board, state, target)[1]
    return [
        token
        for token in state.army(side)
        if not matchup(
            fighter(board, state, token), victim, distance(token.squares, squares)
        ).barred
        and not cannot_fire(board, state, token)
    ]


def unready(board: Map, state: State, token: Token, target: Aim) -> Reason | None:
    """Why this token cannot join an attack on the target."""
    victim, squares = _victim(board, state, target), mark(board, state, target)[1]
    shooter, apart = fighter(board, state, token), distance(token.squares, squares)
    return cannot_fire(board, state, token) or cannot_hit(str(token), shooter, victim, apart)


def with_side(board: Map, token: Token) -> str:
    return _("{side} {unit}", side=board.named(token.side), unit=str(token))


def target_name(board: Map, state: State, target: Aim) -> str:
    if isinstance(target, int):
        return with_side(board, state.tokens[target])
    return _("the base of {side}", side=board.named(target))


def check_target(board: Map, state: State, target: Aim) -> None:
    """Refuse a target that is not there, or is not an enemy's."""
    side = on_board(existing(state, target)).side if isinstance(target, int) else target
    name = sentence(target_name(board, state, target))
    names = {"target": name, "side": board.named(state.active)}
    if side == state.active:
        raise Refusal(_("{Target} belongs to {side}.", **names), because("", "attack"))
    if board.allied(side, state.active):
        verdict = _("{Target} is on the same team as {side}.", **names)
        raise Refusal(verdict, because("", "sides.team"))
    if side in state.out:
        raise Refusal(_("{Target} is out of the game.", target=name), because("", "sides.out"))


def line_up(board: Map, state: State, command: Attack) -> Combat:
    """The combat that a command declares. Refuses one that may not be fought."""
    check_target(board, state, command.target)
    target, squares = _target(board, state, command.target), mark(board, state, command.target)[1]
    tokens = [on_board(own(board, state, id)) for id in command.attackers]
    if not tokens or len(set(command.attackers)) < len(tokens):
        raise Refusal(_("Name each attacker once."), because("", "attack.once"))
    if reasons := [why for it in tokens if (why := unready(board, state, it, command.target))]:
        raise combat.not_allowed(target, reasons)
    if target.unit and any(ability.splash for ability in board.abilities_in_play):
        target = replace(target, bystanders=_bystanders(board, state, tokens, target.id))
    return Combat(tuple([_attacker(board, state, it, squares) for it in tokens]), target)


def _bystanders(board: Map, state: State, attackers: list[Token], id: int) -> tuple[Target, ...]:
    return tuple(
        replace(
            _target(board, state, other.id),
            distances=tuple(distance(it.squares, other.squares) for it in attackers),
        )
        for other in state.on_any(state.tokens[id].squares)
        if other.id != id and other.side in board.enemies[state.active]
    )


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
        why = because(_("It is not one of the attackers."), "return-fire")
        raise Refusal(_("{Token} cannot take the return fire.", token=str(token)), why)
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
        reasons += _lost_aboard(board, state, event.destroyed)
        if isinstance(event, FiredBack) and event.damage and len(event.exposed) > 1:
            others = listed((f"'hit #{id}'" for id in event.exposed if id != event.hit), "or")
            text = _("To give it to another attacker instead: {others}.", others=others)
            reasons.append(hint(text))
    ruling: Ruling[Event] = Ruling(True, verdict, tuple(reasons), events, combat.facts(outcome))
    if outcome.destroyed and isinstance(command.target, str):
        return joined(ruling, victory.drop_out(board, after(board, state, events), command.target))
    return ruling


def plain_attack(board: Map, state: State, command: Attack, dice: Dice) -> tuple[Event, ...] | None:
    """The events, with no words, if this is an attack on a token and cannot win."""
    if board.victory or isinstance(command.target, str):
        return None
    dice.use(command.rolls)
    fight = line_up(board, state, command)
    outcome = combat.fight(fight, dice, _choice(state, command), state.turn)
    return _events(board, state, command, fight, outcome)


def _events(
    board: Map, state: State, command: Attack, fight: Combat, it: Outcome
) -> tuple[Attacked | FiredBack, ...]:
    ids, target = command.attackers, command.target
    square = mark(board, state, target)[1][0]
    if not isinstance(target, int):
        return (Attacked(ids, it.rolls, target, square, it.damage),)
    lost = _losses(board, state, target, it.destroyed)
    for splash in it.splashes:
        lost += _losses(board, state, splash.token.id, splash.destroyed)
    splashed = tuple([(splash.token.id, splash.damage) for splash in it.splashes])
    attacked = Attacked(ids, it.rolls, target, square, it.damage, lost, splashed)
    return (attacked, _fired_back(board, state, fight, it.reply)) if it.reply else (attacked,)


def _fired_back(board: Map, state: State, fight: Combat, reply: Reply) -> FiredBack:
    attackers, target = fight
    back, roll = firing.replies(fight), reply.roll
    if first := firing.strikes_first(back):
        # The other dice have been seen, so the hit can go only where they would count the same.
        out = firing.attacks(fight)
        silences = {
            n: firing.silenced(out, back, firing.return_fire(fight, back, roll, n)) for n in back
        }
        back = {n: shot for n, shot in back.items() if silences[n] == silences[reply.hit]}
    damages = tuple([shot.damage(roll) for shot in back.values()])
    assert target.unit
    damage, hit = max(combat.damage(target.unit, roll), *damages), attackers[reply.hit].id
    return FiredBack(
        target.id,
        roll,
        damage,
        exposed=tuple([attackers[n].id for n in back]),
        hit=hit,
        destroyed=_losses(board, state, hit, reply.destroyed),
        covered=damage - reply.damage,
        side=target.side if board.sides[2:] else None,
        damages=damages if board.abilities_in_play else (),
        first=first,
    )


def _losses(board: Map, state: State, id: int, destroyed: bool) -> tuple[int, ...]:
    token = state.tokens[id]
    if destroyed and board.unit[token.unit].carries:
        return (id, *(passenger.id for passenger in state.passengers(token)))
    return (id,) if destroyed else ()


def _lost_aboard(board: Map, state: State, destroyed: tuple[int, ...]) -> list[Reason]:
    tokens = [state.tokens[id] for id in destroyed]
    riders = {carrier: [it for it in tokens if it.aboard == carrier.id] for carrier in tokens}
    return [
        because(
            _("Lost with {carrier}: {tokens}.", carrier=str(carrier), tokens=tally(board, aboard)),
            "carry.aboard",
        )
        for carrier, aboard in riders.items()
        if aboard
    ]


def no_shot() -> Refusal:
    how = hint(_("'hit' must come straight after the attack that drew it."), "return-fire.each")
    return Refusal(_("There is no return fire to give to another token."), how)


def pass_hit(board: Map, state: State, command: Hit) -> Ruling[Event]:
    """Give the last return fire to the attacker's own choice of token."""
    shot = state.shot
    if shot is None:
        raise no_shot()
    state = before_return_fire(state)
    token, spared = existing(state, command.token), shot.before[0]
    if token.id not in shot.exposed and shot.first:
        why = _("A first strike lands before the other dice, so its victim is named beforehand.")
        how = _(
            "Type 'undo', then give the attack again with 'hit {tag}' at its end.", tag=token.tag
        )
        no = _("{token} cannot take the return fire now.", token=str(token))
        raise Refusal(no, because(why, "ability.first-strike"), hint(how))
    if token.id not in shot.exposed:
        raise combat.wrong_hit(str(token), [str(state.tokens[id]) for id in shot.exposed])
    if token.id == spared.id:
        verdict = _("{Token} has taken the hit already.", token=str(token))
        return Ruling(True, verdict, (because("", "return-fire"),))
    it = _attacker(board, state, token, token.squares)
    # The token that fired may be gone, so its event says what its abilities would do to each.
    by_token = dict(zip(shot.exposed, shot.damages, strict=False))
    taken = by_token.get(token.id, max(0, shot.damage - it.stance.cover))
    lost = _losses(board, state, token.id, not it.survives(taken))
    verdict = join(
        [combat.fate(it.name, taken, bool(lost)), _("{Token} is spared.", token=str(spared))]
    )
    toll = combat.toll(it.name, [taken], it.taken, it.unit.health)
    reasons = [because(toll, "return-fire", "return-fire.each"), *_lost_aboard(board, state, lost)]
    if (covered := shot.damage - taken) and not by_token:
        text = _(
            "The cover of {terrain} takes {covered} off the {damage} damage.",
            terrain=named(it.stance.cover_from),
            covered=covered,
            damage=shot.damage,
        )
        reasons.insert(0, because(text, "terrain.cover"))
    return Ruling(True, verdict, tuple(reasons), (HitPassed(token.id, lost, covered),))
