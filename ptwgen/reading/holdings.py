"""The query of a line about who controls a location, or what it pays."""

from collections.abc import Sequence
from typing import Any

from ptwgen.core.messages import _
from ptwgen.core.sides import Side
from ptwgen.reading.faults import ImpossibleError, UnreadError, whole
from ptwgen.reading.matcher import Said
from ptwgen.reading.parties import NoUseError, Reading, Sketch, merged, unclear
from ptwgen.reading.questions import Party, Query


def holding_query(reading: Reading, kind: str) -> Query:
    sites, askers = reading.all("site"), reading.all("who")
    helds = list(dict.fromkeys(reading.all("held")))
    bare = reading.all("location")
    names = list(dict.fromkeys([*bare, *(n for it in sites + helds for n in it.all("location"))]))
    loose = Said(it for it in reading.said if it[0] in ("tally", "each", "each_unit"))
    loose = Said([*loose, *(("tally", it) for it in helds if it.all("troops"))])
    reading.all("tally", "each", "each_unit")
    if names[1:] and (loose or not all(it.all("location") for it in helds)):
        raise unclear()
    only = names[0] if names else ""
    tallies: dict[str, list[tuple[str, Any]]] = {}
    for site in [*sites, *([loose] if loose else [])]:
        tallies.setdefault(site.one("location") or only, []).extend(site)
    told = [it for said in tallies.values() for it in Said(said).all("tally")]
    everyone = [_whose(it) for it in (*told, *helds, *askers)]
    holders = {
        name: reading.side(_whose(held), everyone)
        for held in helds
        for name in held.all("location") or [only]
    }
    if len(holders) < sum(len(it.all("location")) or 1 for it in helds):
        raise unclear()
    asker = reading.side(merged(map(_whose, askers)), everyone)
    holders = holders or (_implied_holder(reading, only, asker) if kind == "control" else {})
    reading.take_funds()
    reading.all("before", "after")
    if reading.one("all") or any(it.all("all") for it in helds):
        reading.fields["all"] = True
    if values := reading.all("value"):
        reading.fields["value"] = sum(map(_value, values))
    paying = reading.asks == "income" or (kind == "funds" and (bare or reading.fields))
    if kind == "worth" or (paying and (names or reading.fields) and not tallies):
        some = names or reading.fields.keys() - {"funds"} or "form" in reading.cues
        if tallies or (holders and bare) or not some:
            raise NoUseError
        if found := _worth(reading, names, holders, asker):
            return found
    sited = names or holders or reading.cues & {"form", "pay", "get", "control", "place"}
    # In "I have 20 and hold the Mill, what do I get?" the 20 is no count of tokens.
    if (
        not sited
        or (paying and loose and not sites)
        or (kind == "control" and "pay" in reading.cues and not (names or tallies))
    ):
        raise NoUseError
    _check_told(reading, asker, [_whose(it) for it in told], everyone, bool(names or holders))
    counts = {name: _counts(reading, Said(it), everyone) for name, it in tallies.items()}
    if set(names) - {*counts, *holders} and kind == "funds":
        raise UnreadError(_("Give each location with its token counts, as in Mill=3:1."))
    reading.fields |= {"side": asker} if asker else {}
    units = [
        party
        for name, said in tallies.items()
        for party in _troops(reading, Said(said), everyone, name)
    ]
    if not reading.cues - {"happens"} and (names[1:] or not tallies):
        kind = "funds"
    asked_of = tuple(names) if kind == "control" and not counts else ()
    return reading.query(
        kind, locations=asked_of, counts=counts, holders=holders, units=tuple(units)
    )


def _implied_holder(reading: Reading, site: str, asker: Side | None) -> dict[str, Side | None]:
    """Only its holder can keep or lose it. "Still" may say the same, or mean "even so"."""
    if asker and (reading.line.has("keep") or reading.asks == "loses"):
        return {site: asker}
    if reading.line.has("keep", "still"):
        raise NoUseError
    return {}


def _check_told(
    reading: Reading,
    asker: Side | None,
    counted: Sequence[Sketch],
    everyone: Sequence[Sketch],
    sited: bool,
) -> None:
    """What the asker has is not taken to be nothing, just because it was not said."""
    if reading.asks == "income" and not (sited or reading.you):
        raise NoUseError
    sides = {reading.side(whose, everyone) for whose in counted}
    if reading.asks in ("controls", "loses") and sides and not sides & {asker, None}:
        raise NoUseError


def _worth(
    reading: Reading, names: list[str], holders: dict[str, Side | None], asker: Side | None
) -> Query | None:
    """None if the asker holds none of them, so that its income is for the count to say."""
    sides = set(holders.values())
    if not asker and len(sides) > 1:
        raise NoUseError
    if not (own := [name for name in holders if asker in (None, holders[name])]) and holders:
        return None
    side = asker or next(iter(sides), None)
    if side == reading.assumed and not reading.said.all("you"):
        side = reading.assumed = None
    reading.fields |= {"side": side} if side else {}
    reading.asks = ""
    return reading.query("worth", locations=tuple(filter(None, own or names)))


def _value(said: Said) -> int:
    """Of locations that have no names: "two worth 10 each"."""
    values, count = list(map(whole, said.all("worth"))), said.one("count")
    if said.all("each") and count and not values[1:]:
        return whole(count) * values[0]
    if said.all("each") or count not in (None, len(values)):
        raise NoUseError
    return sum(values)


def _whose(said: Said) -> Sketch:
    told = [said, *said.all("troops")]
    return merged({key: it.one(key) for key in ("side", "owner") if it.all(key)} for it in told)


def _troops(reading: Reading, said: Said, everyone: Sequence[Sketch], site: str) -> list[Party]:
    """Those of the counted tokens whose unit was named, as it may count for more or less than 1."""
    found: list[tuple[str, Any, Side | None]] = [
        (unit, said.one("each"), side)
        for each in said.all("each_unit")
        for unit in each.all("unit")
        for side in reading.sides
    ]
    found += [
        (unit, troops.one("count"), reading.side(_whose(tally), everyone))
        for tally in said.all("tally")
        for troops in tally.all("troops")
        for unit in troops.all("unit")
    ]
    return [
        Party(unit, 1 if count is None else whole(count), side, at=site or None)
        for unit, count, side in found
    ]


def _counts(reading: Reading, said: Said, everyone: Sequence[Sketch]) -> tuple[int, ...]:
    """Each side's tokens, in turn order."""
    tallies, sides = said.all("tally"), reading.sides
    if said.all("each") and not tallies and len(sides) == 2:
        return (whole(said.one("each")),) * 2
    if said.all("each"):
        raise unclear()
    if len(tallies) == 1 and not _whose(tallies[0]):
        if len(numbers := tallies[0].all("count")) != len(sides):
            example = ":".join("3100"[: len(sides)])
            raise ImpossibleError(
                _("Give each side's count in turn order, as in {it}.", it=example)
            )
        return tuple(map(whole, numbers))
    counts = dict.fromkeys(sides, 0)
    kinds = set()
    for tally in tallies:
        if (side := reading.side(_whose(tally), everyone)) is None:
            raise unclear()
        for troops in tally.all("troops") or [tally]:
            if (kind := (side, troops.one("unit"))) in kinds or (
                troops.all("plural") and not troops.all("count")
            ):
                raise unclear()
            kinds.add(kind)
            counts[side] += whole(troops.one("count") if troops.all("count") else 1)
    return tuple(counts.values())
