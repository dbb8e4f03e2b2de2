"""Offense dice against defense dice: the comparison, its exact odds, and the dice as typed."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from functools import cache, lru_cache
from itertools import combinations_with_replacement, zip_longest
from math import comb, factorial, prod
from typing import Any

from ptwgen.core.dice import FACES
from ptwgen.core.errors import InputError
from ptwgen.core.messages import N_, _, join, ngettext, sentence
from ptwgen.core.ruling import Reason, because
from ptwgen.pocket.model.state import POOLS, Fight, Fighter, Hand


def defeats(offense: Sequence[int], defense: Sequence[int]) -> bool:
    # Lists compare just as the rule does: by the first unequal pair, and then by length.
    return sorted(offense, reverse=True) > sorted(defense, reverse=True)


def fallen(fight: Fight) -> list[Fighter]:
    """Who is defeated if the dice stand, the defender first."""
    pairs = ((fight.attacker, fight.defender), (fight.defender, fight.attacker))
    return [struck for one, struck in pairs if defeats(one.hand.offense, struck.hand.defense)]


def working(fight: Fight, names: tuple[str, str]) -> list[Reason]:
    attacker, defender = fight.attacker.hand, fight.defender.hand
    return [
        _comparison(sentence(names[0]), attacker.offense, defender.defense),
        _comparison(sentence(names[1]), defender.offense, attacker.defense),
    ]


def _comparison(striker: str, offense: Sequence[int], defense: Sequence[int]) -> Reason:
    """The working for one unit's blow. Both pools run from high to low."""
    if not offense:
        return because(_("{Striker} has no offense dice.", striker=striker), "hex.assault")
    mine, theirs = next(((o, d) for o, d in zip_longest(offense, defense) if o != d), (0, 0))
    if mine and theirs and mine > theirs:
        how = _("{mine} beats {theirs}", mine=mine, theirs=theirs)
    elif mine and theirs:
        how = _("{mine} loses to {theirs}", mine=mine, theirs=theirs)
    elif mine or theirs:
        how = _("an offense die is left over") if mine else _("a defense die is left over")
    else:
        how = _("a full tie")
    if defeats(offense, defense):
        text = N_("{Striker}: offense {offense} against defense {defense}: {comparison}, so a hit.")
    else:
        text = N_(
            "{Striker}: offense {offense} against defense {defense}: {comparison}, so no hit."
        )
    return because(
        _(text, striker=striker, offense=show(offense), defense=show(defense), comparison=how),
        "hex.assault",
    )


@cache
def chance(offense: int, defense: int, top: int = 6) -> Fraction:
    """The chance that so many offense dice defeat so many defense dice, none above `top`.

    Whoever has more dice showing the top face wins. With as many each, the rest decide.
    """
    if top == 1:
        return Fraction(offense > defense)
    total = Fraction(0)
    for mine in range(offense + 1):
        for theirs in range(min(mine, defense) + 1):
            wins = chance(offense - mine, defense - mine, top - 1) if mine == theirs else 1
            total += _exactly(mine, offense, top) * _exactly(theirs, defense, top) * wins
    return total


@cache
def _exactly(count: int, dice: int, faces: int) -> Fraction:
    return Fraction(comb(dice, count) * (faces - 1) ** (dice - count), faces**dice)


Faces = tuple[int, ...]  # From high to low.


@lru_cache(1 << 16)
def best_spent(dice: Faces, bonuses: tuple[int, ...]) -> Faces:
    """The highest hand that the bonuses can make. No other does better against any dice."""
    if not (dice and bonuses):
        return dice
    return max(best_spent(raised(dice, face, bonuses[0]), bonuses[1:]) for face in set(dice))


def raised(dice: Faces, face: int, amount: int) -> Faces:
    return Hand(dice).rerolled("offense", face, min(face + amount, 6)).offense


@lru_cache(256)
def _hands(count: int, bonuses: tuple[int, ...]) -> Counter[Faces]:
    """How many throws end as each hand, once the bonuses are spent."""
    found = Counter[Faces]()
    for dice in combinations_with_replacement(reversed(FACES), count):
        orders = factorial(count) // prod(factorial(dice.count(face)) for face in FACES)
        found[best_spent(dice, bonuses)] += orders
    return found


@lru_cache(1 << 12)
def chance_with(
    offense: int, defense: int, ours: tuple[int, ...], theirs: tuple[int, ...]
) -> Fraction:
    """As `chance`, when the striker and the struck have these bonuses to spend."""
    if not (ours or theirs):
        return chance(offense, defense)
    blows, guards = _hands(offense, ours), _hands(defense, theirs)
    wins = beaten = 0
    for hand in sorted(blows.keys() | guards.keys()):
        wins += blows[hand] * beaten
        beaten += guards[hand]
    return Fraction(wins, len(FACES) ** (offense + defense))


Blow = tuple[int, int, tuple[int, ...], tuple[int, ...]]  # What `chance_with` takes.


def blow(striker: Fighter, struck: Fighter) -> Blow:
    if not (striker.bonuses or struck.bonuses):
        return striker.offense, struck.defense, (), ()
    return striker.offense, struck.defense, striker.amounts("offense"), struck.amounts("defense")


def odds(attacker: Fighter, defender: Fighter) -> tuple[Fraction, Fraction]:
    """The chances, before re-rolls, that the defender falls and that the attacker does."""
    return chance_with(*blow(attacker, defender)), chance_with(*blow(defender, attacker))


def odds_text(attacker: Fighter, defender: Fighter, names: tuple[str, str]) -> str:
    destroy, lose = map(show_chance, odds(attacker, defender))
    text = _(
        "Odds before re-rolls: {destroy} that {defender} falls; {lose} that {attacker} falls.",
        destroy=destroy,
        defender=names[1],
        lose=lose,
        attacker=names[0],
    )
    return join([text, spending_note(attacker, defender)])


def spending_note(*fighters: Fighter) -> str:
    if not any(it.bonuses for it in fighters):
        return ""
    return _("The odds take every bonus as spent, on the die where it makes the best hand.")


def show_chance(chance: Fraction) -> str:
    if chance in (0, 1):
        return _("certain") if chance else _("no chance")
    # Rounding never turns a small risk into none.
    percent = f"{min(max(round(chance * 100), 1), 99)}%"
    return f"{chance} ({percent})" if chance.denominator < 1_000_000 else percent


def facts(attacker: Fighter, defender: Fighter) -> dict[str, Any]:
    """A fight's JSON keys."""
    destroy, lose = odds(attacker, defender)
    dice = {
        role: {"offense": it.offense, "defense": it.defense, "rerolls": it.rerolls}
        | ({"bonuses": {pool: list(it.amounts(pool)) for pool in POOLS}} if it.bonuses else {})
        for role, it in (("attacker", attacker), ("defender", defender))
    }
    return {**dice, "destroy": str(destroy), "lose": str(lose)}


def show(dice: Sequence[object]) -> str:
    return ",".join(map(str, dice)) or "-"


def blanks(fighter: Fighter) -> str:
    """The shape of the dice that a fighter must give, as "?,?/?"."""
    return f"{show('?' * fighter.offense)}/{show('?' * fighter.defense)}"


def ranked(offense: Sequence[int], defense: Sequence[int]) -> Hand:
    return Hand(tuple(sorted(offense, reverse=True)), tuple(sorted(defense, reverse=True)))


def checked(hand: Hand, fighter: Fighter, who: str) -> tuple[Hand, list[Reason]]:
    """The real dice, if there are as many as the fighter throws.

    A pool that it does not throw at all is set aside, with a note.
    """
    kept, notes = [], []
    for pool, needed in fighter.pools:
        given, names = hand.pool(pool), {"token": who, "pool": _(pool)}
        if needed and len(given) != needed:
            text = ngettext(
                "{token} throws {count} {pool} die, but you gave {number}; write them as {form}",
                "{token} throws {count} {pool} dice, but you gave {number}; write them as {form}",
                needed,
                **names,
                number=len(given),
                form=blanks(fighter),
            )
            raise InputError(text)
        if given and not needed:
            text = _(
                "Unused dice: {dice}, as {token} throws no {pool} dice.", dice=show(given), **names
            )
            notes.append(because(text))
        kept.append(given[:needed])
    return ranked(*kept), notes
