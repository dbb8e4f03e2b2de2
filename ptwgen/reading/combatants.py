"""Who is who in a line about a fight, where "his tank", "it" and "he" may all be one party."""

from collections.abc import Sequence
from itertools import pairwise

from ptwgen.reading.matcher import Said
from ptwgen.reading.parties import (
    WHO,
    NoUseError,
    Sketch,
    by_dice,
    faces,
    merge,
    merged,
    sketch,
    unclear,
)

# Who threw some dice, or None if the line does not say.
Thrown = list[tuple[list[Sketch] | None, Said]]

ABOUT_ONE = "throw", "state", "fate"  # The clauses that have a subject.
FALLS = {"destroyed", "survives", "lost", "returns"}
_OF_ATTACKERS = {"destroyed": "lost", "survives": "returns", "damage": "taken", "dealt": "damage"}
_KIT = "rerolls", "offense", "defense"
_OF_TARGET = {"dealt": "taken", **{it: f"enemy_{it}" for it in _KIT}}


def _fitting(said: Sketch, parties: Sequence[Sketch]) -> list[Sketch]:
    """The parties that these words could mean. One that is known to fit beats one that might."""
    keys = [key for key in WHO if key in said]
    able = [it for it in parties if all(it.get(key, said[key]) == said[key] for key in keys)]
    best = max((sum(key in it for key in keys) for it in able), default=0)
    return [it for it in able if sum(key in it for key in keys) == best]


def identity(party: Sketch) -> Sketch:
    return {key: party[key] for key in WHO if key in party}


def _is_several(party: Sketch) -> bool:
    return "plural" in party or party.get("count", 1) > 1 or party.get("role") == "several"


def is_reply(throw: Said) -> bool:
    return bool(throw.all("back")) or throw.one("pool") == "defense"


def subject(clause: Said) -> Sketch:
    told = list(map(sketch, clause.all("by")))
    return merged(told) | {key: it[key] for it in told for key in it if key == "role"}


class Combatants:
    """The attackers and the target, and who is meant by each later word for one of them."""

    def __init__(self, said: Said) -> None:
        self.passive = bool(said.all("passive"))
        self.target = merged(map(sketch, said.all("against")))
        self.aimed_at = next((at for at, (key, _it) in enumerate(said) if key == "against"), -1)
        self.rolled_by: dict[int, Sketch] = {}  # By a throw's place among the captures.
        clauses = [(at, key, it) for at, (key, it) in enumerate(said) if key in ABOUT_ONE]
        told = [(at, key, it, who) for at, key, it in clauses if "unit" in (who := subject(it))]
        for _at, _key, clause, who in told:
            if is_reply(clause) or who["unit"] == "":
                merge(self.target, identity(who))
        forces = [list(map(sketch, it.all("unit"))) for it in said.all("force")]
        self.attackers, *again = forces or [self._unnamed(said, told)]
        others = [(key, who) for _at, key, _it, who in told if not _fitting(who, self.attackers)]
        aimed = said.all("verb", "against") or not forces
        for key, who in others:
            if "unit" not in self.target and (aimed or key != "throw"):
                merge(self.target, identity(who))
        self._from_dice(said.all("throw"))
        keys = [key for key, _value in said]
        if ("force", "force") in pairwise(keys):
            raise NoUseError  # It is one list, which another parse has.
        for force in again:
            if len(force) != len(self.attackers):
                raise unclear()
            for known, more in zip(self.attackers, force, strict=True):
                merge(known, more)

    def _unnamed(self, said: Said, told: list[tuple[int, str, Said, Sketch]]) -> list[Sketch]:
        """The attackers, if they are named only as rolling, or as having something said of them."""
        verb = None if self.aimed_at < 0 else self.aimed_at
        aim = [self.target] if "unit" in self.target else []
        replied = any(map(is_reply, said.all("throw")))
        rollers = [
            (at, who)
            for at, key, it, who in told
            if key == "throw" and not is_reply(it)
            if replied
            or (verb is not None and (at < verb) != self.passive)
            or not _fitting(who, aim)
        ]
        if not rollers:
            dealers = [who for _at, _key, it, who in told if "dealt" in it.all("asks")]
            it_attacks = "it" in said.all("cue")  # "Will my tank survive if it attacks a tank?"
            others = [who for *_rest, who in told if aim and (it_attacks or not _fitting(who, aim))]
            return list(map(identity, (dealers or others)[:1]))
        before = [who for at, who in rollers if verb is not None and at < verb]
        owner = (before[-1] if before else rollers[0][1]).get("owner")
        ours = [it for it in rollers if it[1].get("owner", 0) == owner]
        ours = rollers if self.target.get("unit") == "" else ours  # A base rolls no die.
        ours = ours or [it for it in rollers if any(it[1] is who for who in before)]
        self.rolled_by = dict(ours or rollers[:1])
        return list(self.rolled_by.values())

    def _from_dice(self, throws: list[Said]) -> None:
        """In "offense 6,1 against defense 4,2", a unit that has no name is just those dice."""
        dice = {it.one("pool"): len(faces(it)) for it in throws}
        self.one_way = len(throws) == 2 and dice.keys() == {"offense", "defense"}
        # With one die each and no unit, "I attack with 5 and he defends with 3" may be on squares.
        known = self.attackers or "unit" in self.target or any(it.all("hexes") for it in throws)
        if self.one_way and (known or dice["defense"] > 1):
            self.attackers = self.attackers or [by_dice(dice["offense"], 0)]
            self.target |= {} if "unit" in self.target else by_dice(0, dice["defense"])

    @property
    def many(self) -> int:
        return sum(it.get("count", 1) for it in self.attackers)

    @property
    def unowned(self) -> bool:
        parties = *self.attackers, self.target
        return not (self.passive or any(key in it for it in parties for key in WHO[1:]))

    def meant(self, said: Sketch, it_attacks: bool = False) -> list[Sketch]:
        """The target, or some of the attackers. Whatever else is said of them is noted."""
        if said.get("role") == "several" and self.many < 2:
            said = {"owner": "their"}  # "They" is then the other player.
        if said.get("role"):
            found = [self.target] if said["role"] == "defender" else self.attackers
        elif set(said) == {"owner"} and it_attacks and self.unowned:
            found = self.attackers
        elif not any(key in said for key in WHO):
            found = self.attackers if it_attacks else [self.target]
        else:
            found = _fitting(said, [*self.attackers, self.target])
        if not found or (found[1:] and self.is_target(found)):
            raise unclear()
        for known in found:
            merge(known, said)
        return found

    def is_target(self, found: Sequence[Sketch]) -> bool:
        return any(it is self.target for it in found)

    def roller(self, at: int, throw: Said, throws: int) -> list[Sketch] | None:
        who = subject(throw)
        if at in self.rolled_by:
            return [self.rolled_by[at]]
        if is_reply(throw):
            merge(self.target, who)
            return [self.target]
        if throw.one("pool") and not self.attackers[1:]:
            return self.meant(who | {"role": "attacker"})
        # If there is just a throw for each attacker, none of them is the target's.
        found = _fitting(who, self.attackers) if who.keys() == {"unit"} else []
        if len(found) == 1 and 1 < throws == len(self.attackers):
            return found
        if not who:
            return None
        # With no owner named, "I" is the attacker, as is whoever has the only dice.
        found = self.meant(who, it_attacks=who.get("owner") == "my" or throws == 1)
        if self.is_target(found) and at < self.aimed_at and not who.keys() & WHO[1:]:
            raise unclear()  # It is told before the target is, so it may be another attacker.
        return found

    def everyone(self, said: Said) -> Thrown:
        """ "We both rolled 6" is of the two sides, and "all roll 6" of the attackers."""
        many, die = self.many, ("die", said.one("die"))
        ours: Thrown = [(self.attackers, Said([die] * min(many, 1000)))]
        if many > 1 and said.all("sides"):
            raise unclear()
        return ours if many > 1 else [*ours, ([self.target], Said([die]))]

    def asked(self, fate: Said) -> str:
        asks: str = fate.one("asks")
        if killer := fate.one("killer"):  # "Do I kill it?", asked by the one who was attacked.
            if self.unowned or not self.is_target(self.meant(sketch(killer))):
                raise NoUseError
            self.meant(subject(fate) | {"role": "attacker"})
            return asks
        # "It" has the attacker's dice, unless they are for defense or only the target's are told.
        told = [bool(it.keys() - {*WHO}) for it in (*self.attackers[:1], self.target)]
        who = subject(fate).keys() & {"unit", "side", "role", *(() if self.unowned else ["owner"])}
        if asks in _KIT and not who and (asks == "defense" or told == [False, True]):
            raise unclear()
        found = self.meant(subject(fate), it_attacks=asks in ("dealt", *_KIT))
        if self.is_target(found):
            return _OF_TARGET.get(asks, asks)
        if asks in FALLS and self.many > 1 and any(map(_is_several, map(sketch, fate.all("by")))):
            raise NoUseError  # Return fire destroys one of them at most.
        if len(found) < len(self.attackers) or asks in ("replies", "left", "total", "harmed"):
            raise NoUseError
        return _OF_ATTACKERS.get(asks, asks)
