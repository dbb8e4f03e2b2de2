"""From what the grammar captured to a Query. A capture that finds no use refuses the line."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from msgspec.structs import replace

from ptwgen.core.messages import _
from ptwgen.core.sides import Side
from ptwgen.reading.doubts import DOUBTS
from ptwgen.reading.faults import UnreadError, whole
from ptwgen.reading.fights import fight_query
from ptwgen.reading.holdings import holding_query
from ptwgen.reading.matcher import Said, finds
from ptwgen.reading.parties import (
    NoUseError,
    Reading,
    Sketch,
    faces,
    merged,
    party,
    sketch,
    unclear,
)
from ptwgen.reading.questions import Query
from ptwgen.reading.tokens import Line
from ptwgen.reading.topics import ASKS


def meaning(said: Said, line: Line, you: Side | None, asking: bool) -> Query:
    reading = Reading(said, line, you, asking)
    if (topic := reading.one("topic")) == "Fight":
        query = fight_query(reading)
    else:
        kind, _space, reading.asks = _asked(reading, ASKS[topic]).partition(" ")
        query = _BUILDERS[topic](reading, kind)
    if reading.unused or _is_doubtful(topic, line):
        raise NoUseError
    return query


@lru_cache(maxsize=len(DOUBTS))  # A line may have many parses of one topic.
def _is_doubtful(topic: str, line: Line) -> bool:
    # "Mum" and "Dad" are each the opponent, but not the same one.
    found = (token for here in line.tokens for token in here.get("relative", ()))
    others = {line.pieces[token.start].text.rstrip("s") for token in found}
    return len(others) > 1 or finds(DOUBTS[topic], line)


def _asked(reading: Reading, table: str) -> str:
    """The first row that has a place for every cue, and lacks none."""
    (_any, free), *rows = (row.strip().split(":") for row in table.strip().splitlines())

    def cues_in(words: str) -> set[str]:
        return set(words.replace("|", " ").replace("?", " ").split())

    facts = cues_in(" ".join([free, *(words for _name, words in rows)]))
    cues = reading.cues | (facts & {key for key, _value in reading.said})
    for name, words in rows:
        needed = (cues_in(it) for it in words.split() if not it.endswith("?"))
        if cues <= cues_in(f"{free} {words}") and all(cues & it for it in needed):
            return name
    raise NoUseError


def _forces(*holders: Said) -> list[Sketch]:
    forces = (force for it in holders for force in it.all("force"))
    return [sketch(unit) for force in forces for unit in force.all("unit")]


def _purchase(reading: Reading, kind: str) -> Query:
    reading.take_funds()
    wanted, bought = _forces(*reading.all("wanted")), _forces(reading.said)
    units, buyers = [*wanted, *bought], list(map(sketch, reading.all("who")))
    lists, ordered = reading.all("wanted", "force"), reading.all("ordered")
    if lists[1:] and len(ordered) < len(reading.all("force")):
        raise NoUseError  # Each must be bought: "for a tank" may be a trade.
    several = lists[1:] and "bought" in reading.cues
    before, after, price = (reading.one(key) for key in ("before", "after", "price"))
    # Funds told with a past purchase may be from before it or after, and "for 30" may be a price.
    if (several and not before) or (after and "bought" in reading.cues) or wanted[1:]:
        raise NoUseError
    if price and (reading.asks == "left" or several or (wanted and bought)):
        raise NoUseError
    whose = merged(
        {key: it[key] for key in ("side", "owner") if key in it} for it in units + buyers
    )
    if kind == "cost" and "funds" in reading.fields:
        if "cost" not in reading.cues:
            raise NoUseError
        kind, reading.asks = "buy", "cost"
    unsaid = whose == {"owner": "my"} and not reading.you
    if kind != "cost" and not unsaid and (side := reading.side(whose, [whose])):
        reading.fields["side"] = side
    unowned = {"side": None, "owner": None}
    found = [party(it, kind != "cost" and not any(it is one for one in wanted)) for it in units]
    if wanted and found[0].count != 1:
        raise NoUseError
    owned = (replace(it, **whose if kind == "cost" else unowned) for it in found)
    return reading.query(kind, units=tuple(owned))


def _fit(reading: Reading, kind: str) -> Query:
    reading.all("force")
    there, wanted = _forces(reading.said), _forces(*reading.all("wanted"))
    kinds = {it["unit"] for it in there}
    joined = list(map(sketch, reading.all("joined")))
    if reading.asks == "more" and not wanted:
        wanted = [{}]
    if len(kinds) != 1 and any("unit" not in it for it in wanted + joined):
        raise unclear()
    there, wanted = (
        [{"unit": min(kinds, default="")} | it for it in some] for some in (there + joined, wanted)
    )
    whose = merged(map(sketch, reading.all("who")))
    unowned = [it for it in there + wanted if not it.keys() & {"side", "owner"}]
    if "side" in whose and ("owner" in whose or not unowned):
        raise NoUseError
    for it in unowned:
        it |= whose
    if carrier := reading.one("carrier"):
        told = sketch(carrier)
        only_one_of_mine = told.get("owner", "my") == "my" and told.get("count", 1) == 1
        if not only_one_of_mine or set(told) - {"unit", "plural", "owner", "count"}:
            raise NoUseError
        reading.fields["carrier"] = told["unit"]
    if wanted[1:] or any("count" in it for it in wanted):
        raise NoUseError
    counted = bool(there[1:] or any("count" in it for it in there))
    if wanted and there:
        reading.asks = "more"
    elif "form" in reading.cues and counted and not reading.asks:
        reading.asks = "allowed"
    elif reading.asks == "allowed" and not (counted or carrier):
        raise NoUseError  # "Can tanks share a square?" does not say with what.
    units = [party(it, bool(reading.asks) and not carrier) for it in there]
    return reading.query(kind, units=(*units, *map(party, wanted)))


def _subject(reading: Reading, *told: Said) -> Sketch:
    """Every word for a token means the same one."""
    states = reading.all("state")
    said = reading.all("about") + [who for it in (*states, *told) for who in it.all("by", "about")]
    said += [Said(it for it in state if it[0] != "by") for state in states]
    return merged(map(sketch, said))


def _about(reading: Reading, kind: str, who: Sketch, **parts: Any) -> Query:
    return reading.query(kind, units=(party(who),) if "unit" in who else (), **parts)


def _figure(reading: Reading, kind: str) -> Query:
    who, steps = _subject(reading), reading.all("spent", "range")
    reading.take("through", "leaving", "attacked", "moved")
    reading.asks = reading.one("asks") or reading.asks
    if "out" in reading.cues and "terrain" in who:
        reading.fields.setdefault("leaving", who.pop("terrain"))
    if (
        kind == "dice"
        and reading.cues & {"does", "can"}
        and not reading.cues & {"what", "how_many"}
    ):
        reading.asks = f"any_{reading.asks}"
    on_terrain = reading.fields.keys() & {"through", "leaving"}
    if ("out" in reading.cues and not on_terrain) or (on_terrain and steps[1:]):
        raise NoUseError
    if steps and (on_terrain or reading.asks != "left"):
        if reading.asks != "left" and not (reading.said.all("range") or "legal" in reading.cues):
            if on_terrain:
                raise NoUseError
            steps.append(1)  # "Can it move again?"
        reading.fields["range"] = steps.pop()
    elif (kind, reading.asks) == ("movement", "allowed"):
        reading.fields["range"] = 1
    if steps:
        reading.fields["spent"] = sum(steps)
    return _about(reading, kind, who)


def _health(reading: Reading, kind: str) -> Query:
    blows, keys = reading.all("blow"), [key for key, _value in reading.said]
    who = _subject(reading, *blows)
    for foe in map(
        sketch, [*reading.all("foe"), *(it for blow in blows for it in blow.all("foe"))]
    ):
        if foe.items() & who.items() or ("side" in foe and "side" not in who):
            raise unclear()
        if "owner" in foe and "side" not in who:
            who.setdefault("owner", "their" if foe["owner"] == "my" else "my")
    # "It took 8 and is on 50", and "it is on 50 after 8", may have counted the blow already.
    hurt = "damage" in who or "health" in who
    later = blows and "state" in keys[keys.index("blow") :]
    sole = any(it.all("sole") for it in blows)
    # A token's damage is cleared each turn.
    stale = "old" in reading.cues and who.get("unit") != ""
    # In "it took 2 and dealt 1", the second blow is another's.
    taken = any(it.all("taken") for it in blows)
    aimless = any(it.all("dealer") and not it.all("foe", "about") for it in blows)
    if later or stale or (aimless and (hurt or taken)) or (sole and (hurt or blows[1:])):
        raise NoUseError
    dealt = sum(whole(number) for it in blows for number in it.all("dealt"))
    if "health" in who:
        who["health"] = max(0, who["health"] - dealt)
    elif blows:
        who["damage"] = who.get("damage", 0) + dealt
    return _about(reading, kind, who)


def _move(reading: Reading, kind: str) -> Query:
    who, late = _subject(reading), reading.all("late")
    starts, cells = set(reading.all("start")), reading.all("cell", "stop")
    first = next((key for key, _cell in reading.said if key in ("start", "cell", "stop")), "")
    if first == "cell":
        starts.add(cells.pop(0))
    if len(starts) > 1 or sum(bool(it.all("unit")) for it in reading.said.all("about")) > 1:
        raise unclear()
    if not (cells or starts or "form" in reading.cues) or (late and not (cells and starts)):
        raise NoUseError
    if reading.line.has("reach") and not reading.line.has("movement", "cost"):
        raise UnreadError(_("To reach may be to move or to shoot. Say which."))
    if who.get("owner") == "their" or (reading.you and "owner" in who):
        who["side"] = reading.side(who, [who])
    if spent := reading.all("spent"):
        reading.fields["spent"] = sum(spent)
    reading.all("attacked")  # A token that has both moved and attacked may move on.
    reading.asks = reading.asks or ("allowed" if reading.asking and not reading.cues else "")
    return _about(reading, kind, who, path=(*starts, *cells[:-1], *late, *cells[-1:]))


def _test(reading: Reading, kind: str) -> Query:
    throws, who, ground = reading.all("throw"), _subject(reading), []
    kind, *others = dict.fromkeys(reading.all("kind")) or [""]
    if (kind, others) == ("sky", ["hazard"]) and throws and all(it.all("hazard") for it in throws):
        kind, others = "hazard", []  # It has landed already.
    if others or not kind:
        raise NoUseError
    reading.take("tiles", "open", "occupied")
    if kind == "hazard":
        tiles = [sketch(it) for it in reading.all("ground")]
        ground = [it["terrain"] for it in tiles for _n in range(whole(it.get("count", 1), 1, 12))]
        if ground and "tiles" in reading.fields:
            raise NoUseError
        reading.fields |= {"tiles": len(ground)} if any("count" in it for it in tiles) else {}
    if not (throws or reading.asks):
        if not reading.cues & {"form", "enter", "roll"}:
            raise NoUseError
        reading.asks = "odds" if reading.asking else ""
    rolls = tuple(die for it in throws for die in faces(it))
    return _about(reading, kind, who, ground=tuple(ground), rolls=rolls or None)


_BUILDERS: dict[str, Callable[[Reading, str], Query]] = {
    "Purchase": _purchase,
    "Figure": _figure,
    "Health": _health,
    "Fit": _fit,
    "Trip": _move,
    "Test": _test,
    "Holding": holding_query,
}
