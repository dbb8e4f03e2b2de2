"""What a line says of each party, and whose it is."""

from collections.abc import Iterable, Sequence
from typing import Any

from ptwgen.core.dice import FACES
from ptwgen.core.errors import quoted
from ptwgen.core.messages import _, named
from ptwgen.core.sides import Side
from ptwgen.reading.faults import MAX_COUNT, ImpossibleError, UnreadError, whole
from ptwgen.reading.matcher import Said
from ptwgen.reading.questions import Hand, Party, Query
from ptwgen.reading.tokens import Line

Sketch = dict[str, Any]  # What has been said of a party so far.

WHO = ("unit", "side", "owner")
_SEVERAL = ("beside", "sharing", "bonuses")


def unclear() -> UnreadError:
    return UnreadError(_("The referee cannot tell who is who. Name each unit with its side."))


def by_dice(offense: int, defense: int) -> Sketch:
    return {"unit": f"{offense}/{defense}", "dice": (offense, defense)}


def sketch(said: Said | None) -> Sketch:
    if said is None:
        return {}
    found = {key: said.one(key) for key, _value in said if key not in ("at", *_SEVERAL)}
    found |= {key: tuple(said.all(key)) for key in _SEVERAL if said.all(key)}
    if "dice" in found:
        found |= by_dice(*map(whole, found["dice"].all("count")))
    if bonuses := found.get("bonuses"):
        found["bonuses"] = tuple((it.one("pool"), whole(it.one("amount"))) for it in bonuses)
    if places := said.all("at"):
        cells = all(isinstance(it, str) and it[-1].isdigit() for it in places)
        found["at"] = "+".join(places) if cells else said.one("at")
    for key in ("count", "damage", "health", "support", "tiles", "at", "size", "range", "favoured"):
        if key in found and not isinstance(found[key], str):
            found[key] = whole(found[key], least=int(key == "count"))
    if found.pop("base", None):
        found["unit"] = ""
    return found


def merge(party: Sketch, more: Sketch) -> None:
    for key, value in more.items():
        if key not in ("it", "role", "plural") and party.setdefault(key, value) != value:
            raise unclear()


def merged(sketches: Iterable[Sketch]) -> Sketch:
    party: Sketch = {}
    for more in sketches:
        merge(party, more)
    return party


def party(said: Sketch, counted: bool = False) -> Party:
    """With `counted`, a plural must say how many."""
    if "unit" not in said:
        raise unclear()
    if "moved" in said:  # Only a fight has a use for it, and takes it out first.
        raise NoUseError
    if counted and "plural" in said and "count" not in said:
        raise UnreadError(_("Say how many there are of {unit}.", unit=named(said["unit"])))
    given = {key: said[key] for key in Party.__struct_fields__ if key in said}
    given |= {"unit": said["unit"] or None, "overhangs": "overhangs" in said}
    return Party(**given)


def faces(said: Said) -> tuple[int, ...]:
    """Each die of "4 and two sixes"."""
    found, many = [], 1
    for key, number in said:
        if key == "die" and number not in FACES:
            text = _("{die} is not a die roll; give numbers from 1 to 6.", die=quoted(str(number)))
            raise ImpossibleError(text)
        found += [int(number)] * many if key == "die" else []
        many = whole(number, 1, MAX_COUNT) if key == "many" else 1
    return tuple(found)


def hand(said: Said) -> Hand:
    return Hand(faces(said.one("offense")), faces(said.one("defense")))


class NoUseError(UnreadError):
    def __init__(self) -> None:
        super().__init__(_("The referee knows those words, but not as one question."))


class Reading:
    """One parse of a line, which keeps count of the captures that have not been used."""

    def __init__(self, said: Said, line: Line, you: Side | None, asking: bool) -> None:
        self.said, self.line, self.sides = said, line, line.known.sides
        self.unused = {key for key, _value in said}
        self.you = self.one("you") or you
        self.assumed: Side | None = said.one("you")
        self.asking, self.asks = asking, ""
        self.cues = set(self.all("cue"))
        self.fields: dict[str, Any] = {}

    def take(self, *keys: str) -> None:
        """As fields of the query."""
        found = {key: self.one(key) for key in keys if self.said.all(key)}
        self.fields |= {key: True if value == "yes" else value for key, value in found.items()}

    def all(self, *keys: str) -> list[Any]:
        self.unused.difference_update(keys)
        return self.said.all(*keys)

    def one(self, key: str) -> Any:
        self.unused.discard(key)
        return self.said.one(key)

    def take_funds(self) -> None:
        gains, losses = (sum(map(whole, self.all(key))) for key in ("gain", "loss"))
        funds, *again = self.all("funds") or [None]
        # After "I have 40 left", what was got or spent may be counted in it already.
        if again or ((gains or losses) and (funds is None or self.said.all("after"))):
            raise NoUseError
        if funds is not None:
            self.fields["funds"] = whole(funds + gains - losses)

    def query(self, kind: str, **parts: Any) -> Query:
        return Query(kind=kind, asks=self.asks, fields=self.fields, you=self.assumed, **parts)

    def side(self, whose: Sketch, everyone: Sequence[Sketch] = ()) -> Side | None:
        """The side that "I" or "he" is: the asker has the first that is not named."""
        if "side" in whose or "owner" not in whose:
            return whose.get("side")
        owners = [
            it for it in ("my", "your", "their") if any(it == w.get("owner") for w in everyone)
        ]
        bound = {it["owner"]: it["side"] for it in everyone if "owner" in it and "side" in it}
        if whose["owner"] in bound:
            return str(bound[whose["owner"]])
        named = [it.get("side") for it in everyone]
        free = [it for it in self.sides if it not in named]
        if whose["owner"] == "my" and (self.you or free):
            self.assumed = self.you or bound.get("my") or free[0]
            return self.assumed
        if len(self.sides) > 2 or len(owners) > 2 or not (free or self.you):
            raise unclear()
        if whose["owner"] == "your" and "my" not in owners and not self.you:
            return self.side({"owner": "my"}, everyone)
        mine = self.you or bound.get("my") or next((it for it in named if it), None)
        self.assumed = mine if mine and (self.you or "my" not in owners) else free[0]
        others = [it for it in self.sides if it != self.assumed]
        if not self.you and others[0] in named:
            raise unclear()
        return others[0]
