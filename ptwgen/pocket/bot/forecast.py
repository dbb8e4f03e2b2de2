"""The positions that a command may lead to, each with its chance. No die is looked at."""

from collections.abc import Iterator, Sequence
from math import prod

from ptwgen.core.dice import FACES
from ptwgen.core.tunnel import chance_to_break_through
from ptwgen.pocket.bot import dice
from ptwgen.pocket.model.commands import Aim, Charge, TurnAction, Withdraw
from ptwgen.pocket.model.events import Flipped, Moved
from ptwgen.pocket.model.hexes import Hexes, beside
from ptwgen.pocket.model.position import Position
from ptwgen.pocket.model.state import Token
from ptwgen.pocket.rules.chances import LANDS
from ptwgen.pocket.rules.entering import landing_spots, must_test
from ptwgen.pocket.rules.legal import charges, shots
from ptwgen.pocket.rules.movement import enemies_met, tunnel_dice, tunnels_entered
from ptwgen.pocket.rules.routes import route_to
from ptwgen.pocket.rules.strength import fighters

Outcomes = list[tuple[float, Position]]

_RARE = 0.02  # After a fight this unlikely, the rest of a Mega Unit's fights are left out.


def outcomes(position: Position, command: TurnAction | Withdraw) -> Outcomes:
    token = position.token[command.token]
    if isinstance(command, Withdraw):
        return [(1, position.after(Moved(token.id, "reserves")))]
    if isinstance(command, Aim):
        return fights(position, token, [position.token[command.target]], ())
    if not command.to:
        return [(1, position.after(Moved(token.id, "sky")))]
    if token.place == "sky":
        return _landing(position, token, command.to)
    way = () if isinstance(command, Charge) else route_to(position, token, command.to)[:-1]
    ends = _entering(position, token, command.to)
    if (safe := prod(1 - hazard_risk(position, token, stop) for stop in way)) < 1:
        return [(1 - safe, position.after(Moved(token.id, "lost"))), *_scaled(safe, ends)]
    return ends


def hazard_risk(position: Position, token: Token, to: Hexes) -> float:
    tested = token.place != "reserves" and must_test(position, position.unit(token), to)
    return position.house.hazard_fails / len(FACES) if tested else 0


def _landing(position: Position, token: Token, aim: Hexes) -> Outcomes:
    """One safe spot and one hazard stand for all those that a random move may end on."""
    lands = sum(face >= LANDS for face in FACES) / len(FACES)
    found = _scaled(lands, _entering(position, token, aim))
    spots = landing_spots(position, token, aim)
    for risky in (False, True):
        if like := [to for to in spots if bool(hazard_risk(position, token, to)) == risky]:
            chance = (1 - lands) * len(like) / len(spots)
            found += _scaled(chance, _entering(position, token, like[len(like) // 2]))
    return found


def _entering(position: Position, token: Token, to: Hexes) -> Outcomes:
    if tunnels := tunnels_entered(position, token, to):
        chance = float(chance_to_break_through(tunnel_dice(position, tunnels)))
        evictions = (Moved(it.id, "reserves") for it in position.on(tunnels))
        smashed = position.after(*map(Flipped, tunnels), *evictions)
        return [(1 - chance, position), *_scaled(chance, _entering(smashed, token, to))]
    safe = fights(position, token, enemies_met(position, token, to), to)
    if risk := hazard_risk(position, token, to):
        return [(risk, position.after(Moved(token.id, "lost"))), *_scaled(1 - risk, safe)]
    return safe


def fights(position: Position, token: Token, targets: Sequence[Token], to: Hexes) -> Outcomes:
    """The token fights these in turn, and then goes to these hexes if they are clear."""
    if not targets:
        clear = position.tiles(to) and not enemies_met(position, token, to)
        return [(1, position.after(Moved(token.id, "map", to)) if clear else position)]
    found: Outcomes = []
    for chance, fallen in falls(position, token, targets[0]):
        then = position.after(*(Moved(it.id, "lost") for it in fallen)) if fallen else position
        if token in fallen:
            found.append((chance, then))
        else:
            rest = targets[1:3] if chance > _RARE else ()
            found += _scaled(chance, fights(then, token, rest, to))
    return found


def falls(position: Position, token: Token, target: Token) -> list[tuple[float, tuple[Token, ...]]]:
    """Who may fall in one fight."""
    fallen = (), (target,), (token,), (target, token)
    chances = dice.result(*fighters(position, token, target))
    return [(chance, who) for chance, who in zip(chances, fallen, strict=True) if chance]


def assaults(position: Position, token: Token) -> Iterator[tuple[Aim | Charge, Token]]:
    """The assaults that are open to a token in play, each with the first enemy that it fights."""
    if enemies_met(position, token, beside(token.hexes)):
        for to in charges(position, token):
            yield Charge(token.id, to), enemies_met(position, token, to)[0]
    for target in shots(position, token):
        yield Aim(token.id, target.id), target


def _scaled(chance: float, found: Outcomes) -> Outcomes:
    return [(chance * part, position) for part, position in found if chance * part]
