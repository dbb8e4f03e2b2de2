"""A close assault that is described by counts, with no map: the expansion's hard case.

It is laid out on a small table and played by the referee of tracked games. The attacker's base
lies down column A, and steps into column B, where the defenders stand side by side.
"""

from collections.abc import Callable, Iterable
from fractions import Fraction
from functools import partial
from itertools import accumulate
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct, structs

from ptwgen.core.abilities import Ability
from ptwgen.core.dice import FACES, Dice, TooFewDice
from ptwgen.core.errors import InputError
from ptwgen.core.messages import _, in_english, join, listed, named
from ptwgen.core.ruling import Ruling, because
from ptwgen.core.tunnel import chance_to_break_through
from ptwgen.pocket.model.commands import AssaultStep, Charge, Command, Order, Pass, Throw
from ptwgen.pocket.model.events import Event, apply
from ptwgen.pocket.model.hexes import Hexes, joined, parse_shape, slide, step
from ptwgen.pocket.model.map import NO_BASE, NO_TILE, Camp, HouseRules, Map, Tile
from ptwgen.pocket.model.position import Position
from ptwgen.pocket.model.state import Assault, Fight, State, Token
from ptwgen.pocket.model.units import Unit, free_name
from ptwgen.pocket.rules import fights, odds, referee
from ptwgen.pocket.rules.draft import Draft
from ptwgen.pocket.rules.entering import must_test
from ptwgen.pocket.rules.movement import tunnel_dice, tunnels_entered
from ptwgen.pocket.rules.steps import awaited

# These names go on the table in English, and `named` puts them in the catalogues.
_SIDES = in_english(named("attacker")), in_english(named("defender"))
_SUPPORT = in_english(named("support from allies"))
_ADVANTAGE = in_english(named("terrain advantage"))

Count = Annotated[int, Meta(ge=0, le=40)]


class Party(Struct, frozen=True):
    unit: Unit  # Of its shape, only the size matters. Its `terrain` is not read.
    support: Count = 0  # Allies beside it, leaving out the other defenders.
    favoured: Count = 0  # Favoured tiles under it.
    overhangs: bool = False
    in_tunnel: bool = False  # Whether the attacker must smash the tile where it meets this one.


class Dispute(Struct, frozen=True):
    attacker: Party
    defenders: tuple[Party, ...]  # As they stand in a row.
    tunnels: Count = 0  # Entered tunnels that nobody stands in.
    hazard: bool = False  # Whether all its other tiles after the step are hazards to it.
    together: bool = True  # Whether defenders next to each other in the row give support.
    house: HouseRules = HouseRules()


class Table(NamedTuple):
    """The attacker is token 1, and the defenders are 2, 3 and so on."""

    board: Map
    state: State
    charge: Charge | None  # None if the state is already in its one fight.


class Settled(NamedTuple):
    ruling: Ruling[Event]
    board: Map
    state: State  # `over` once it is settled. Until then, `referee.legal` gives the next steps.
    wanted: TooFewDice | None = None  # If it stopped for want of real dice.


def foresee(dispute: Dispute) -> Ruling[Event]:
    """The risks and each fight's odds, with nothing rolled."""
    board, state, charge = table = lay_out(dispute)
    assert charge
    ruling, position = referee.ask(board, state, charge), Position(board, state)
    tunnels = tunnels_entered(position, state.tokens[0], charge.to)
    enters = chance_to_break_through(tunnel_dice(position, tunnels))
    tested = must_test(position, board.units[0], charge.to)
    lives = 1 - Fraction(board.house_rules.hazard_fails * tested, len(FACES))
    wins = Fraction(1)
    # Each blow has dice of its own, so the order of the fights changes only the re-rolls.
    for fight in ruling.facts.get("fights") or [ruling.facts] * bool(ruling.facts["attacker"]):
        lives *= 1 - Fraction(fight["lose"])
        wins *= Fraction(fight["destroy"])
    chances = {"advance": enters * lives * wins, "fall": enters * (1 - lives)}
    verdict = _(
        "Odds before re-rolls: {advance} that {unit} advances; {fall} that it falls.",
        unit=named(board.units[0].name),
        **{key: odds.show_chance(chance) for key, chance in chances.items()},
    )
    facts = ruling.facts | {key: str(chance) for key, chance in chances.items()}
    return Ruling(True, verdict, (because(_where(table)), *ruling.reasons), facts=facts)


def settle(
    dispute: Dispute | Table,
    dice: Dice,
    steps: Iterable[AssaultStep] = (),
    choose: Callable[[Map, State], Command] | None = None,
) -> Settled:
    """Play the players' `steps`, and have `choose` make any others. It stops where neither does.

    Dice are thrown as they are needed: for tunnels, a hazard, and then each fight and re-roll.
    Where steps go on without an Order, the defenders fight in the order given.
    """
    table, given = lay_out(dispute) if isinstance(dispute, Dispute) else dispute, list(steps)
    draft, wanted = Draft(Position(table.board, table.state), dice, alone=True), None
    try:
        if table.charge:
            draft.note(_where(table))
            referee.play(draft, table.charge)
        while not draft.state.over and _play_on(draft, given, choose):
            pass
    except TooFewDice as short:
        wanted = short
    if given and draft.state.over:
        raise InputError(_("The assault is over before all of those choices are made."))
    if (fight := draft.state.fight) and fight.chooser:
        draft.note(fights.standing(draft.position, fight))
        draft.reasons += fights.blows(draft.position, fight)
    reasons = tuple(reason for reason in draft.reasons if reason.kind != "hint")
    facts = _facts(table, draft, bool(wanted))
    ruling = Ruling(True, _verdict(table, draft), reasons, tuple(draft.events), facts)
    return Settled(ruling, table.board, draft.state, wanted)


def as_they_lie(board: Map, state: State) -> Command:
    """The choices for dice that are given after their re-rolls."""
    if not state.fight:
        assert state.assault
        return Order(state.assault.targets)
    return fights.best_spending(state.fight) if state.fight.spending else Pass()


def _play_on(
    draft: Draft, given: list[AssaultStep], choose: Callable[[Map, State], Command] | None
) -> bool:
    """False if a choice is awaited that nobody has made."""
    fight, coming = draft.state.fight, given[0] if given else None
    if fight and not fight.chooser and not isinstance(coming, Throw):
        pools = (*fight.attacker.pools, *fight.defender.pools)
        why = _("offense and then defense, the attacker's first")
        draft.dice.need(sum(count for _pool, count in pools), why)
        referee.play(draft, Throw())
    elif coming and not fight and not isinstance(coming, Order):
        referee.play(draft, Order(draft.assault.targets))
    elif coming:
        referee.play(draft, given.pop(0))
    elif choose:
        command, told = choose(draft.board, draft.state), len(draft.reasons)
        referee.play(draft, command)
        if isinstance(command, Pass):
            del draft.reasons[told]  # No player chose to pass, so it is not told.
    else:
        return False
    return True


def _verdict(table: Table, draft: Draft) -> str:
    attacker, *defenders = draft.state.tokens
    said = []
    if evicted := [named(token.unit) for token in defenders if token.place == "reserves"]:
        said.append(_("Back to reserves: {units}.", units=listed(evicted)))
    if fallen := [named(token.unit) for token in draft.state.tokens if token.place == "lost"]:
        said.append(_("Defeated: {units}.", units=listed(fallen)))
    if not draft.state.over:
        return join(said)
    if not table.charge:
        return join(said) or _("Neither unit falls.")
    if attacker.hexes == table.charge.to:
        said.append(_("{Unit} advances.", unit=named(attacker.unit)))
    elif attacker.hexes:
        said.append(_("{Unit} stays where it is.", unit=named(attacker.unit)))
    return join(said)


def _facts(table: Table, draft: Draft, short: bool) -> dict[str, object]:
    attacker, *defenders = draft.state.tokens
    waiting = awaited(draft.state)
    return {
        "awaiting": waiting and (waiting._replace(step="dice") if short else waiting)._asdict(),
        "attacker_destroyed": attacker.place == "lost",
        "advances": attacker.hexes == table.charge.to if table.charge else None,
        "flipped": len(draft.state.flipped),
        "defenders": [{"unit": token.unit, "place": token.place} for token in defenders],
        "fights": _fights(table, draft.events),
    }


def _fights(table: Table, events: Iterable[Event]) -> list[dict[str, object]]:
    """Each fight's strengths as it began, and its dice as they last stood."""
    stages: dict[int, list[Fight]] = {}
    for state in accumulate(events, partial(apply, table.board), initial=table.state):
        if state.fight:
            stages.setdefault(state.fight.defender.token, []).append(state.fight)
    return [
        odds.facts(seen[0].attacker, seen[0].defender)
        | {
            "target": token - 2,
            "unit": table.state.tokens[token - 1].unit,
            "at": joined(table.state.tokens[token - 1].hexes),
            "hands": [
                structs.asdict(fighter.hand) | {"rerolls": fighter.rerolls}
                for fighter in (seen[-1].attacker, seen[-1].defender)
            ],
        }
        for token, seen in stages.items()
    ]


def _where(table: Table) -> str:
    assert table.charge
    tiles = {"start": joined(table.state.tokens[0].hexes), "to": joined(table.charge.to)}
    return _("The tiles are named as if the attacker steps from {start} to {to}.", **tiles)


def in_a_fight(units: tuple[Unit, Unit], fight: Fight) -> Table:
    """For one fight whose strengths are already known, such as a shot."""
    board, state, _charge = lay_out(Dispute(Party(units[0]), (Party(units[1]),)))
    attacker, defender = (
        structs.replace(fighter, token=token.id, side=token.side)
        for fighter, token in zip((fight.attacker, fight.defender), state.tokens, strict=True)
    )
    assault = Assault(attacker.token, (defender.token,), (), fight=Fight(attacker, defender))
    return Table(board, structs.replace(state, assault=assault), None)


def lay_out(dispute: Dispute) -> Table:
    _check(dispute)
    attacker, defenders = dispute.attacker, dispute.defenders
    start = tuple(Tile(row, 0) for row in range(attacker.unit.size))
    to = slide(start, "SE")
    bases = [start, *(_row_from(at, it.unit.size) for at, it in zip(to, defenders, strict=False))]
    tiles, units, tokens = dict[Tile, str](), list[Unit](), list[Token]()
    for party, hexes in zip((attacker, *defenders), bases, strict=True):
        tiles |= dict.fromkeys(hexes[: len(hexes) - party.overhangs], ".")
        units.append(_counted(party, hexes, dispute.house, [it.name for it in units]))
        side = _SIDES[bool(tokens)]
        tokens.append(Token(len(tokens) + 1, side, units[-1].name, "map", hexes))
    tunnels = [it.in_tunnel for it in defenders] + [True] * dispute.tunnels
    tiles |= dict.fromkeys(to, "L" if dispute.hazard else ".")
    tiles |= {at: "T" for at, tunnel in zip(to, tunnels, strict=False) if tunnel}
    house = dispute.house
    if not dispute.together:
        house = structs.replace(house, support_rerolls=0)
    board = Map(
        name="",
        grid=(NO_TILE,),
        sides=tuple(Camp(side, NO_BASE) for side in _SIDES),
        units=tuple(units),
        house_rules=house,
    )
    state = State(tuple(tokens), active=_SIDES[0], laid=tuple(tiles.items()))
    return Table(board, state, Charge(1, to))


def _row_from(tile: Tile, size: int) -> Hexes:
    return (tile, *_row_from(step(tile, "SE"), size - 1)) if size else ()


def _counted(party: Party, hexes: Hexes, house: HouseRules, taken: list[str]) -> Unit:
    """The unit on a straight base, with the re-rolls that its owner counted as abilities."""
    counts = (
        Ability(_SUPPORT, rerolls=party.support * house.support_rerolls),
        Ability(_ADVANTAGE, rerolls=party.favoured * house.terrain_rerolls),
    )
    return structs.replace(
        party.unit,
        name=free_name(party.unit.name, taken),
        shape=parse_shape(joined(hexes)),
        terrain=(),
        abilities=(*party.unit.abilities, *counts),
    )


def _check(dispute: Dispute) -> None:
    attacker, entered = dispute.attacker.unit, len(dispute.defenders) + dispute.tunnels
    if not dispute.defenders:
        raise InputError(_("An assault needs a defender."))
    if entered > attacker.size:
        text = _(
            "{Unit} has too small a base to enter {count} tiles in one step.",
            unit=named(attacker.name),
            count=entered,
        )
        raise InputError(text)
    for party in (dispute.attacker, *dispute.defenders):
        unit, name = party.unit, named(party.unit.name)
        if party.overhangs and not unit.mega:
            raise InputError(_("{Unit} cannot overhang, as it is no Mega Unit.", unit=name))
        if party.in_tunnel and unit.mega:
            raise InputError(
                _("{Unit} cannot be in a tunnel, as a Mega Unit smashes it.", unit=name)
            )
        if party.favoured > unit.size - party.overhangs:
            text = _(
                "{Unit} stands on too few tiles to favour {count}.", unit=name, count=party.favoured
            )
            raise InputError(text)
