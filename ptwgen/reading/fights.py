"""The query of a line about a fight: what it asks, and whose the dice are."""

from typing import Any

from ptwgen.core.messages import OWN_PLURALS, _
from ptwgen.reading.combatants import (
    ABOUT_ONE,
    FALLS,
    Combatants,
    Thrown,
    identity,
    is_reply,
    subject,
)
from ptwgen.reading.faults import ImpossibleError, UnreadError
from ptwgen.reading.matcher import Said
from ptwgen.reading.parties import NoUseError, Reading, Sketch, faces, hand, party, sketch, unclear
from ptwgen.reading.questions import Query

_NO_CHANCE = {"need", "both", "damage", "happens", "back"}  # Cues that no odds are given for.


def _check_replies(fight: Combatants, said: Said) -> None:
    """In "it fires back at a tank with a 2", a die that names no party may be either's."""
    replies = [at for at, it in enumerate(said) if it in (("cue", "back"), ("passive", "defends"))]
    later = {key for key, _value in said[replies[0] :]} if replies else set()
    for at, (key, throw) in enumerate(said):
        if key == "throw" and replies and (at > replies[0] or "force" in later):
            told = subject(throw).keys() - {"it"}
            if not is_reply(throw) and (not told or (told == {"owner"} and fight.unowned)):
                raise unclear()


def _told(fight: Combatants, said: Said) -> Thrown:
    """Whose each throw is. What is said of a party on the way is noted."""
    thrown: Thrown = []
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
            state = subject(clause) | sketch(Said(it for it in clause if it[0] != "by"))
            of_target = fight.is_target(fight.meant(state)) and fight.target.get("unit") != ""
        elif key in ("who", "force"):
            of_target = fight.passive
    return thrown


def fight_query(reading: Reading) -> Query:
    said, fight = reading.said, Combatants(reading.said)
    if reading.one("turned") and not (said.all("who", "force")[1:]):
        raise NoUseError  # The one that is named first attacks, unless the line says otherwise.
    reading.all("force", "against", "passive", "who", "everyone", *ABOUT_ONE)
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
    places = {it.get("at", 1) for it in (*fight.attackers, fight.target)}
    if reading.line.has("melee") and places not in ({1}, {"sky"}):
        raise UnreadError(
            _("A close assault has no range. With a place or distance, say 'attack'.")
        )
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
    doubtful = _may_be_several(reading, fight) or _may_be_the_reply(reading, fight)
    if doubtful or _asks_something_else(reading, fight.target, kind):
        raise NoUseError
    counted = reading.asks not in ("allowed", "possible", "replies") and kind != "damage"
    return reading.query(
        kind,
        units=tuple(party(it, counted) for it in fight.attackers),
        against=party(fight.target) if "unit" in fight.target else None,
        co_defenders=tuple(party(foe, counted) for foe in foes),
        **dice,
    )


def _may_be_several(reading: Reading, fight: Combatants) -> bool:
    """ "My infantry roll 4 and 5" may be two of them, and not one and the return die."""
    if fight.many != 1 or "count" in (attacker := fight.attackers[0]):
        return False
    dice = sum(len(faces(it)) for it in reading.said.all("throw")[:1] if not it.all("offense"))
    together = any(not it.all("sides") for it in reading.said.all("everyone"))
    plural = attacker["unit"].lower().endswith(OWN_PLURALS)
    return bool(plural and (together or (dice > 1 and reading.line.has("and"))))


def _may_be_the_reply(reading: Reading, fight: Combatants) -> bool:
    """Whether a question that names nobody may be about the return fire."""
    said, cues, throws = reading.said, reading.cues, reading.said.all("throw")
    if "enough" in cues and (any(map(is_reply, throws)) or throws[fight.many :]):
        return True
    last = max((at for at, (key, _it) in enumerate(said) if key == "throw"), default=0)
    named = [*map(sketch, Said(said[last:]).all("against")), *map(subject, said.all("fate"))]
    if any(identity(it) or "role" in it for it in named):
        return False
    if throws and throws[-1].all("back") and not fight.one_way:
        return reading.asks in ("damage", "harmed", "destroyed", "survives")
    return bool("it" in cues and said.all("fate") and "damage" in fight.attackers[0])


def _asks_something_else(reading: Reading, target: Sketch, kind: str) -> bool:
    said, cues, hurt = reading.said, reading.cues, target.keys() & {"damage", "health"}
    return bool(
        ("total" in cues and (hurt or not said.all("throw", "everyone")))  # A price, or all taken.
        or ("back" in cues and "damage" in (kind, reading.asks))
        or ("odds" in cues and said.all("throw"))  # Those may be how many dice it has.
        or ("dice" in cues and not (said.all("verb") or reading.line.has("vs")))  # Two friends.
        or (reading.asks == "possible" and target.get("unit") == "" and not hurt)  # In time.
        or (kind == "damage" and "unit" not in target and target.keys() - {"owner"})
    )


def _moved(reading: Reading, fight: Combatants) -> None:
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
    yes_or_no = "what" not in cues and cues & {"does", "can"}
    cues |= {"does"} if reading.asking and rolled else set()
    named = [it for it in reading.said.all("against") if it.all("unit")]
    harms = verbs[-1:] == ["hit"] and not asks
    needs = "need" in cues or ({"roll", "what"} <= cues and not rolled)
    # "On a boat" may be aboard it, and a token's damage from last turn is gone.
    if ("on" in cues and not (rolled or needs or "odds" in cues)) or ("old" in cues and target):
        raise NoUseError
    if (verbs.count("attack") > 1 and named[1:]) or (harms and "kill" in verbs):
        raise NoUseError  # They are two attacks, even if the targets are alike, or two questions.
    if "odds" in cues and not (asks - FALLS or cues & _NO_CHANCE or harms):
        return "odds", _chance(reading, asks)
    if needs and "what" in cues and not (asks - {"destroyed"} or cues & {"damage", "odds"}):
        return ("damage", "need") if harms and target is None else ("need", "harmed" * harms)
    if needs or "odds" in cues:
        raise NoUseError
    one = "outcome" if len(asks) > 1 else min(asks, default="") or _implied(cues, verbs, rolled)
    one = "outcome" if "happens" in cues and rolled else one
    if yes_or_no and one == "taken":
        raise NoUseError
    one = "harmed" if yes_or_no and one == "damage" else one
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
        return "odds", _chance(reading, asks) if one in (*FALLS, "outcome") else one
    return "combat", ""


def _chance(reading: Reading, asks: set[str]) -> str:
    """Whose fate the odds lead with. Unasked, they give the target's fall, then an attacker's."""
    asks = asks | {"destroyed"} if "kill" in reading.all("verb") else asks
    if (len(asks) > 1 and asks != {"destroyed", "lost"}) or ("win" in reading.cues and not asks):
        raise NoUseError
    return "" if "destroyed" in asks else min(asks, default="")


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
        return "destroyed" if "kill" in verbs else "harmed" if verb == "hit" else "outcome"
    if verb == "kill":
        return "possible" if "can" in cues else "destroyed"
    if verb != "hit" and "can" not in cues:
        return ""
    if len(verbs) != 1:
        raise NoUseError  # "It has attacked. Can it attack?" is not about range.
    return "allowed"


def _dice(fight: Combatants, thrown: Thrown) -> dict[str, Any]:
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


def _distances(fight: Combatants, given: list[int]) -> None:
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
