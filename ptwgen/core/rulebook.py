"""The rule texts in content/rules, which the referee cites and the kit prints."""

from collections.abc import Collection, Mapping
from functools import cache
from typing import Literal

import msgspec

from ptwgen.core.bundled import CONTENT, own_yaml

GameId = Literal["ptw", "pocket-tactics"]
GAMES: tuple[GameId, GameId] = ("ptw", "pocket-tactics")

Origin = Literal["printed", "ruling", "core", "stand-in", "variant", "map"]
ORIGINS: dict[Origin, str] = {
    "printed": "printed rule",
    "ruling": "our ruling",
    "core": "core rule, reconstructed",
    "stand-in": "stand-in, ours",
    "variant": "our variant",
    "map": "this map's own rule",
}

Setting = bool | int | str


class Rule(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    origin: Origin
    topic: str
    title: str
    text: str  # May name a switch in braces, as {base_health}.
    gap: str = ""  # Where the source is silent or contradicts itself.
    switches: dict[str, Setting] = {}  # Its house rules, with their defaults.
    otherwise: dict[str, str] = {}  # The text under a setting, by "key=value".
    extras: dict[str, str] = {}  # More sentences, each by the feature that it is about.
    words: str = ""  # What players call it, parted by commas. Only the search reads these two.
    questions: str = ""
    example: dict[str, object] = {}  # The case that it settles.

    def settings(self, house: Mapping[str, object] | None) -> dict[str, object]:
        return {key: (house or {}).get(key, default) for key, default in self.switches.items()}

    def changed(self, house: Mapping[str, object] | None) -> list[str]:
        """The house rules, as "key=value", that make this rule differ from the usual one."""
        settings = self.settings(house).items()
        return [f"{key}={str(now).lower()}" for key, now in settings if now != self.switches[key]]

    def wording(
        self, house: Mapping[str, object] | None = None, features: Collection[str] | None = None
    ) -> str:
        """With `features`, it leaves out the extras that are about anything else."""
        texts = [self.otherwise[key] for key in self.changed(house) if key in self.otherwise]
        text = texts[0] if texts else self.text
        extras = (it for about, it in self.extras.items() if features is None or about in features)
        return " ".join([text.format_map(self.settings(house)) if self.switches else text, *extras])

    def label(self, house: Mapping[str, object] | None = None) -> str:
        """The origin, in the words that players see."""
        changed = ", ".join(self.changed(house))
        return ORIGINS[self.origin] + (f"; house rule {changed}" if changed else "")


@cache
def rules(game: GameId) -> dict[str, Rule]:
    """A game's rules by id, in the order of its rulebook, and then those that both games have."""
    return _read(game) | _read("shared")


def _read(name: str) -> dict[str, Rule]:
    return {id: rule(id) for id in _entries(name)}


@cache
def _entries(name: str) -> dict[str, bytes]:
    """Each rule's YAML. A ruling cites a few, and reading them all would be a tenth of its time."""
    found = (CONTENT / "rules" / f"{name}.yaml").read_bytes().split(b"\n- id: ")[1:]
    return {entry.split(None, 1)[0].decode(): b"- id: " + entry for entry in found}


@cache
def rule(id: str) -> Rule:
    for name in (*GAMES, "shared"):
        if entry := _entries(name).get(id):
            return msgspec.convert(own_yaml(entry)[0], Rule)
    raise KeyError(id)


def all_rules() -> dict[str, Rule]:
    return {id: rule for game in GAMES for id, rule in rules(game).items()}


def examples_like(**case: object) -> list[str]:
    """The ids of the rules that settle this very case, which a source gives as an example."""
    ids = (id for game in GAMES for id, entry in _entries(game).items() if b" example:" in entry)
    return [id for id in ids if rule(id).example == case]
