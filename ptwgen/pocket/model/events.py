"""What can happen in a skirmish, and what each thing does to the state.

Saves are made of these events, so their tags and fields are fixed for good. They name tokens by id.
"""

from msgspec import Struct
from msgspec.structs import replace

from ptwgen.core.sides import Side
from ptwgen.pocket.model.hexes import Hexes
from ptwgen.pocket.model.map import Map, Tile
from ptwgen.pocket.model.state import Assault, Fight, Fighter, Hand, Pool, State, Token, Zone


class _Happening(Struct, frozen=True, omit_defaults=True, tag_field="event"):
    pass


class Added(_Happening, frozen=True, tag="added"):
    token: Token


class Removed(_Happening, frozen=True, tag="removed"):
    """Struck from the record by an edit. A defeated token is only moved, to "lost"."""

    token: int


class Moved(_Happening, frozen=True, tag="moved"):
    token: int
    place: Zone
    hexes: Hexes = ()


class Flipped(_Happening, frozen=True, tag="flipped"):
    tile: Tile
    back: bool = False  # Only an edit makes it a tunnel again.


class AssaultBegan(_Happening, frozen=True, tag="assault"):
    attacker: int
    targets: tuple[int, ...]
    advance: Hexes = ()


class Ordered(_Happening, frozen=True, tag="ordered"):
    """The defender named the targets that fight first."""

    targets: tuple[int, ...]


class FightBegan(_Happening, frozen=True, tag="fight"):
    attacker: Fighter
    defender: Fighter


class Rolled(_Happening, frozen=True, tag="rolled"):
    attacker: Hand
    defender: Hand


class Offered(_Happening, frozen=True, tag="offered"):
    """This side may re-roll or pass."""

    side: Side


class Rerolled(_Happening, frozen=True, tag="rerolled"):
    side: Side
    pool: Pool
    old: int
    new: int


class Passed(_Happening, frozen=True, tag="passed"):
    side: Side


class FightEnded(_Happening, frozen=True, tag="fought"):
    defender: int


class TurnBegan(_Happening, frozen=True, tag="turn"):
    """Any assault is finished with, and the game is on."""

    side: Side
    turn: int


class Ended(_Happening, frozen=True, tag="ended"):
    winner: Side | None


FightEvent = Rolled | Offered | Rerolled | Passed
AssaultEvent = Ordered | FightBegan | FightEvent | FightEnded
Event = Added | Removed | Moved | Flipped | AssaultBegan | AssaultEvent | TurnBegan | Ended


def apply(board: Map, state: State, event: Event) -> State:
    """The state after the event. No rule is consulted, so no rule fix can change an old game."""
    match event:
        case Added():
            return replace(state, tokens=(*state.tokens, event.token))
        case Removed():
            return replace(state, tokens=tuple(t for t in state.tokens if t.id != event.token))
        case Moved():
            tokens = (
                replace(t, place=event.place, hexes=event.hexes) if t.id == event.token else t
                for t in state.tokens
            )
            return replace(state, tokens=tuple(tokens))
        case Flipped():
            others = tuple(tile for tile in state.flipped if tile != event.tile)
            return replace(state, flipped=others if event.back else (*others, event.tile))
        case AssaultBegan():
            return replace(state, assault=Assault(event.attacker, event.targets, event.advance))
        case TurnBegan():
            return State(state.tokens, state.flipped, event.side, event.turn)
        case Ended():
            return replace(state, assault=None, over=True, winner=event.winner)
    assert state.assault
    return replace(state, assault=_during_assault(state.assault, event))


def _during_assault(assault: Assault, event: AssaultEvent) -> Assault:
    match event:
        case Ordered():
            rest = (target for target in assault.targets if target not in event.targets)
            return replace(assault, targets=(*event.targets, *rest), ordered=len(event.targets))
        case FightBegan():
            return replace(assault, fight=Fight(event.attacker, event.defender))
        case FightEnded():
            left = tuple(target for target in assault.targets if target != event.defender)
            return replace(assault, targets=left, ordered=max(assault.ordered - 1, 0), fight=None)
    assert assault.fight
    return replace(assault, fight=_during_fight(assault.fight, event))


def _during_fight(fight: Fight, event: FightEvent) -> Fight:
    match event:
        case Rolled():
            attacker = replace(fight.attacker, hand=event.attacker)
            return Fight(attacker, replace(fight.defender, hand=event.defender))
        case Offered():
            return replace(fight, chooser=event.side)
        case Passed():
            return replace(fight, passed=True)
    mine, theirs = fight.sides(event.side)
    hand = mine.hand.rerolled(event.pool, event.old, event.new)
    mine = replace(mine, rerolls=mine.rerolls - 1, hand=hand)
    return Fight(mine, theirs) if event.side == fight.attacker.side else Fight(theirs, mine)
