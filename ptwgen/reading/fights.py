"""The query of a line about a fight, in which "his tank", "it" and "he" may all be one party."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from ptwgen.core.messages import OWN_PLURALS, _
from ptwgen.reading.faults import ImpossibleError, UnreadError
from ptwgen.reading.matcher import Said
from ptwgen.reading.parties import (
    WHO,
    NoUseError,
    Reading,
    Sketch,
    by_dice,
    faces,
    hand,
    merge,
    merged,
    party,
    sketch,
    unclear,
)
from ptwgen.reading.questions import Query

# Who threw some dice, or None if the line does not say.
_Thrown = list[tuple[list[Sketch] | None, Said]]

_FALLS = {"destroyed", "survives", "lost", "returns"}
_OF_ATTACKERS = {"destroyed": "lost", "survives": "returns", "damage": "taken", "dealt": "damage"}
_KIT = "rerolls", "offense", "defense"
_OF_TARGET = {"dealt": "taken", **{it: f"enemy_{it}" for it in _KIT}}


def _fitting(said: Sketch, parties: Sequence[Sketch]) -> list[Sketch]:
    """The parties that these words could mean. One that is known to fit beats one that might."""
    keys = [key for key in WHO if key in said]
    able = [it for it in parties if all(it.get(key, said[key]) == said[key] for key in keys)]
    best = max((sum(key in it for key in keys) for it in able), default=0)
    return [it for it in able if sum(key in it for key in keys) == best]


def _identity(party: Sketch) -> Sketch:
    return {key: party[key] for key in WHO if key in party}


def _is_several(party: Sketch) -> bool:
    return "plural" in party or party.get("count", 1) > 1 or party.get("role") == "several"


def _is_reply(throw: Said) -> bool:
    return bool(throw.all("back")) or throw.one("pool") == "defense"


def _subject(clause: Said) -> Sketch:
    told = list(map(sketch, clause.all("by")))
    return merged(told) | {key: it[key] for it in told for key in it if key == "role"}


class _Fight:
    """The attackers and the target, and who is meant by each later word for one of them."""

    def __init__(self, said: Said) -> None:
        self.passive = bool(said.all("passive"))
        self.target = merged(map(sketch, said.all("against")))
        self.aimed_at = next((at for at, (key, _it) in enumerate(said) if key == "against"), -1)
        self.rolled_by: dict[int, Sketch] = {}  # By a throw's place among the captures.
        clauses = [(at, key, it) for at, (key, it) in enumerate(said) if key in _ABOUT_ONE]
        told = [(at, key, it, who) for at, key, it in clauses if "unit" in (who := _subject(it))]
        for _at, _key, clause, who in told:
            if _is_reply(clause) or who["unit"] == "":
                merge(self.target, _identity(who))
        forces = [list(map(sketch, it.all("unit"))) for it in said.all("force")]
        self.attackers, *again = forces or [self._unnamed(said, told)]
        others = [(key, who) for _at, key, _it, who in told if not _fitting(who, self.attackers)]
        aimed = said.all("verb", "against") or not forces
        for key, who in others:
            if "unit" not in self.target and (aimed or key != "throw"):
                merge(self.target, _identity(who))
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
        replied = any(map(_is_reply, said.all("throw")))
        rollers = [
            (at, who)
            for at, key, it, who in told
            if key == "throw" and not _is_reply(it)
            if replied
            or (verb is not None and (at < verb) != self.passive)
            or not _fitting(who, aim)
        ]
        if not rollers:
            dealers = [who for _at, _key, it, who in told if "dealt" in it.all("asks")]
            it_attacks = "it" in said.all("cue")  # "Will my tank survive if it attacks a tank?"
            others = [who for *_rest, who in told if aim and (it_attacks or not _fitting(who, aim))]
            return list(map(_identity, (dealers or others)[:1]))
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
        who = _subject(throw)
        if at in self.rolled_by:
            return [self.rolled_by[at]]
        if _is_reply(throw):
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

    def everyone(self, said: Said) -> _Thrown:
        """ "We both rolled 6" is of the two sides, and "all roll 6" of the attackers."""
        many, die = self.many, ("die", said.one("die"))
        ours: _Thrown = [(self.attackers, Said([die] * min(many, 1000)))]
        if many > 1 and said.all("sides"):
            raise unclear()
        return ours if many > 1 else [*ours, ([self.target], Said([die]))]

    def asked(self, fate: Said) -> str:
        asks: str = fate.one("asks")
        if killer := fate.one("killer"):  # "Do I kill it?", asked by the one who was attacked.
            if self.unowned or not self.is_target(self.meant(sketch(killer))):
                raise NoUseError
            self.meant(_subject(fate) | {"role": "attacker"})
            return asks
        # "It" has the attacker's dice, unless they are for defense or only the target's are told.
        told = [bool(it.keys() - {*WHO}) for it in (*self.attackers[:1], self.target)]
        who = _subject(fate).keys() & {"unit", "side", "role", *(() if self.unowned else ["owner"])}
        if asks in _KIT and not who and (asks == "defense" or told == [False, True]):
            raise unclear()
        found = self.meant(_subject(fate), it_attacks=asks in ("dealt", *_KIT))
        if self.is_target(found):
            return _OF_TARGET.get(asks, asks)
        if asks in _FALLS and self.many > 1 and any(map(_is_several, map(sketch, fate.all("by")))):
            raise NoUseError  # Return fire destroys one of them at most.
        if len(found) < len(self.attackers) or asks in ("replies", "left", "total", "harmed"):
            raise NoUseError
        return _OF_ATTACKERS.get(asks, asks)


_ABOUT_ONE = "throw", "state", "fate"


def _check_replies(fight: _Fight, said: Said) -> None:
    """In "it fires back at a tank with a 2", a die that names no party may be either's."""
    replies = [at for at, it in enumerate(said) if it in (("cue", "back"), ("passive", "defends"))]
    later = {key for key, _value in said[replies[0] :]} if replies else set()
    for at, (key, throw) in enumerate(said):
        if key == "throw" and replies and (at > replies[0] or "force" in later):
            told = _subject(throw).keys() - {"it"}
            if not _is_reply(throw) and (not told or (told == {"owner"} and fight.unowned)):
                raise unclear()


def _told(fight: _Fight, said: Said) -> _Thrown:
    """Whose each throw is. What is said of a party on the way is noted."""
    thrown: _Thrown = []
    of_target = fight.passive  # Whether a verb with no subject might be the target's.
    for at, (key, clause) in enumerate(said):
        if key == "throw":
            who = fight.roller(at, clause, len(said.all("throw")))
            if (
                who is None
                and of_target
                and clause.all("rolled")
                and len(faces(clause)) <= fight.many
            ):
                raise unclear()
            thrown.append((who, clause))
        elif key == "everyone":
            thrown += fight.everyone(clause)
        elif key == "state":
            state = _subject(clause) | sketch(Said(it for it in clause if it[0] != "by"))
            of_target = fight.is_target(fight.meant(state)) and fight.target.get("unit") != ""
        elif key in ("who", "force"):
            of_target = fight.passive
    return thrown


def fight_query(reading: Reading) -> Query:
    said, fight = reading.said, _Fight(reading.said)
    if reading.one("turned") and not (said.all("who", "force")[1:]):
        raise NoUseError  # The one that is named first attacks, unless the line says otherwise.
    reading.all("force", "against", "passive", "who", "everyone", *_ABOUT_ONE)
    for whose in said.all("who") if fight.attackers else ():
        they = whose.all("role") and fight.many < 2
        fight.meant(({"owner": "their"} if they else sketch(whose)) | {"role": "attacker"})
    _check_replies(fight, said)
    thrown = _told(fight, said)
    asks = set(map(fight.asked, said.all("fate")))
    owners = {it["owner"] for it in fight.attackers if "owner" in it}
    foes = list(map(sketch, reading.all("foe")))
    named_later = any(who for who, _dice in thrown) or said.all("state", "fate")
    if len(owners) > 1 or fight.target.get("owner") in owners or (foes and named_later):
        raise unclear()
    _distances(fight, [sketch(it)["at"] for it in reading.all("apart")])
    reading.take("ranged", "tunnels", "hazard", "moved")
    _moved(reading, fight)
    dice = _dice(fight, thrown) if thrown else {}
    if dice.get("thrown") == 0:  # Only the return die is known.
        reading.fields["reply"], *others = dice["rolls"]
        if others:
            raise unclear()
        dice = {}
    if "win" in reading.cues and (fight.one_way or fight.target.get("unit") == ""):
        asks.add("destroyed")
    kind, reading.asks = _kind(reading, asks, bool(thrown), fight.target.get("unit"))
    if _could_be_either(reading, fight, kind):
        raise NoUseError
    if kind == "damage" and "unit" not in fight.target and fight.target.keys() - {"owner"}:
        raise NoUseError
    counted = reading.asks not in ("allowed", "possible", "replies") and kind != "damage"
    return reading.query(
        kind,
        units=tuple(party(it, counted) for it in fight.attackers),
        against=party(fight.target) if "unit" in fight.target else None,
        co_defenders=tuple(party(foe, counted) for foe in foes),
        **dice,
    )


def _could_be_either(reading: Reading, fight: _Fight, kind: str) -> bool:
    """Whether what is asked may be about the other party, or about more than this one attack."""
    said, cues, target = reading.said, reading.cues, fight.target
    throws, hurt = said.all("throw"), target.keys() & {"damage", "health"}
    last = max((at for at, (key, _it) in enumerate(said) if key == "throw"), default=0)
    named = [*Said(said[last:]).all("against"), *map(_subject_said, said.all("fate"))]
    unnamed = not any(_identity(sketch(it)) or it.all("role") for it in named)
    # "My infantry roll 4 and 5" may be two of them.
    first: Sketch = fight.attackers[0] if fight.many == 1 else {"count": 0}
    several = "count" not in first and first["unit"].lower().endswith(OWN_PLURALS)
    together = any(not it.all("sides") for it in said.all("everyone"))
    dice = sum(len(faces(it)) for it in throws[:1] if not it.all("offense"))
    replied = throws and throws[-1].all("back") and not fight.one_way
    return bool(
        (several and (together or (dice > 1 and reading.line.has("and"))))
        or (replied and unnamed and reading.asks in ("damage", "harmed", "destroyed", "survives"))
        or ("it" in cues and unnamed and said.all("fate") and "damage" in fight.attackers[0])
        or ("enough" in cues and (any(map(_is_reply, throws)) or throws[fight.many :]))
        or ("total" in cues and (hurt or not said.all("throw", "everyone")))
        or ("back" in cues and "damage" in (kind, reading.asks))
        or ("odds" in cues and throws)
        or ("dice" in cues and not (said.all("verb") or reading.line.has("vs")))
        or (reading.asks == "possible" and target.get("unit") == "" and not hurt)
    )


def _subject_said(clause: Said) -> Said:
    return Said(pair for who in clause.all("by") for pair in who)


def _moved(reading: Reading, fight: _Fight) -> None:
    """It is asked of all the attackers. A target fires back whether it has moved or not."""
    fight.target.pop("moved", None)
    moved = [attacker.pop("moved", None) for attacker in fight.attackers]
    if any(moved):
        if not all(moved):
            raise unclear()
        reading.fields["moved"] = True


def _kind(reading: Reading, asks: set[str], rolled: bool, target: str | None) -> tuple[str, str]:
    """The kind of query, and what it asks. The verb that is asked about is the last."""
    cues, verbs = reading.cues, reading.all("verb")
    cues |= {"does"} if reading.asking and rolled else set()
    named = [it for it in reading.said.all("against") if it.all("unit")]
    harms = verbs[-1:] == ["hit"] and not asks
    needs = "need" in cues or ({"roll", "what"} <= cues and not rolled)
    # "On a boat" may be aboard it, and a token's damage from last turn is gone.
    if ("on" in cues and not (rolled or needs or "odds" in cues)) or ("old" in cues and target):
        raise NoUseError
    if verbs.count("attack") > 1 and named[1:]:
        raise NoUseError  # They are two attacks, even if the targets are alike.
    if "odds" in cues and not (asks - _FALLS or cues & {"need", "both"} or harms):
        return "odds", ""
    if needs and "what" in cues and not (asks - {"destroyed"} or cues & {"damage", "odds"}):
        return ("damage", "need") if harms and target is None else ("need", "harmed" * harms)
    if needs or "odds" in cues:
        raise NoUseError
    one = "outcome" if len(asks) > 1 else min(asks, default="") or _implied(cues, verbs, rolled)
    one = "outcome" if "happens" in cues and rolled else one
    if one in ("damage", "harmed") and (target is None or not rolled):
        return "damage", one.replace("damage", "")
    if cues & {"combat", "assault", "dice"}:
        return "combat" if "combat" in cues else "assault", one
    if rolled:
        return "combat", one or "outcome"
    if one == "destroyed" and "can" in cues:
        return "odds", "possible"
    if cues - {"it"} or asks or reading.asking:
        # With no dice, whether a unit falls has only odds.
        return "odds", "" if one in (*_FALLS, "outcome") else one
    return "combat", ""


def _implied(cues: set[str], verbs: list[str], rolled: bool) -> str:
    """What is asked by a line that has no clause for it."""
    verb = verbs[-1] if verbs else ""
    if cues & {"happens", "win"} or not cues & {"what", "can", "does"}:
        return ""
    if "what" in cues:
        if not ("damage" in cues or ("sum" in cues and rolled)):
            raise NoUseError
        return "taken" if "back" in cues else "damage"
    if "back" in cues:
        return "replies"
    if rolled:
        return {"kill": "destroyed", "hit": "harmed"}.get(verb, "outcome")
    if verb == "kill":
        return "possible" if "can" in cues else "destroyed"
    if verb != "hit" and "can" not in cues:
        return ""
    if len(verbs) != 1:
        raise NoUseError  # "It has attacked. Can it attack?" is not about range.
    return "allowed"


def _dice(fight: _Fight, thrown: _Thrown) -> dict[str, Any]:
    """In the order in which the rules roll them, whatever the order in which they were told."""
    ours = [it for it in thrown if it[0] and not fight.is_target(it[0])]
    theirs = [it for it in thrown if it[0] and fight.is_target(it[0])]
    loose = [it for it in thrown if it[0] is None]
    if loose and ours and (theirs or thrown[0] is not ours[0]):
        raise unclear()
    said_whose = bool(ours or theirs)
    ours, theirs = (ours, loose) if loose and ours else (ours or loose, theirs)
    if any(said.all("offense") for _who, said in thrown):
        hands = [said for _who, said in (*ours, *theirs) if said.all("offense")]
        if len(thrown) != 2 or len(hands) != 2 or not ours:
            raise UnreadError(_("Give each unit's offense dice and defense dice, as in 6,1/3,1."))
        return {"hands": tuple(map(hand, hands))}
    if any(who and len(who) < len(fight.attackers) for who, _said in ours):
        if any(who and who[1:] for who, _said in ours):
            raise unclear()
        ours = [it for one in fight.attackers for it in ours if it[0] and it[0][0] is one]
        for one in fight.attackers:
            rolled = sum(len(faces(said)) for who, said in ours if who and who[0] is one)
            if rolled != one.get("count", 1):
                raise ImpossibleError(_("Each attacker rolls one die."))
    first, second = ([die for _who, said in it for die in faces(said)] for it in (ours, theirs))
    return {"rolls": (*first, *second), "thrown": len(first) if said_whose else None}


def _distances(fight: _Fight, given: list[int]) -> None:
    """However it is said, a distance is the attackers'."""
    if isinstance(fight.target.get("at"), int):
        given.append(fight.target.pop("at"))
    for distance in given:
        for attacker in fight.attackers:
            if not isinstance(there := attacker.setdefault("at", distance), int):
                raise ImpossibleError(_("Give places or a distance, but not both."))
            if there != distance:
                text = _("The distance is given as {one} and {other}.", one=there, other=distance)
                raise ImpossibleError(text)
