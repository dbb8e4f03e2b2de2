"""The rule texts in content/rules, which the referee cites and the kit prints."""

from collections.abc import Collection, Mapping
from functools import cache
from typing import Literal, NamedTuple

import msgspec

from ptwgen.core.bundled import CONTENT, read_own_yaml
from ptwgen.core.messages import N_, _, join, named

GameId = Literal["ptw", "pocket-tactics"]
GAMES: tuple[GameId, GameId] = ("ptw", "pocket-tactics")

Origin = Literal["printed", "ruling", "core", "stand-in", "variant", "map"]
ORIGINS: dict[Origin, str] = {
    "printed": N_("printed rule"),
    "ruling": N_("our ruling"),
    "core": N_("core rule, reconstructed"),
    "stand-in": N_("stand-in, ours"),
    "variant": N_("our variant"),
    "map": N_("this map's own rule"),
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
    words: str = ""  # For the search, if the rule is a map's own. See content/words/rules.yaml.
    questions: str = ""
    example: dict[str, object] = {}  # The case that it settles.

    @property
    def shown_title(self) -> str:
        return named(self.title) if self.origin == "map" else _(self.title)

    @property
    def shown_topic(self) -> str:
        return _(self.topic)

    @property
    def shown_gap(self) -> str:
        return _(self.gap)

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
        if self.origin == "map":  # The author's own words, braces and all.
            return named(self.text)
        texts = [self.otherwise[key] for key in self.changed(house) if key in self.otherwise]
        extras = (
            text for about, text in self.extras.items() if features is None or about in features
        )
        said = [texts[0] if texts else self.text, *extras]
        return join(_(text, **self.settings(house)) for text in said)


class Amendment(NamedTuple):
    """What one map does to one rule, in whole sentences."""

    figures: tuple[str, ...] = ()  # The map's own particulars, which follow the rule's text.
    instead: str = ""  # Replaces a text that would be untrue here.


class MapRules(msgspec.Struct, frozen=True):
    """The rules as they stand on one map; see `Game.rules_on`. With no `game`, those of both."""

    game: GameId | None = None
    house: Mapping[str, object] = {}
    amendments: Mapping[str, Amendment] = {}  # By rule id.
    own: tuple[Rule, ...] = ()  # Rules that only this map has. They are cited and searched too.
    names: Mapping[str, str] = {}  # What the map's units and terrains are, in the rules' words.
    notes: Mapping[str, str] = {}  # All that each of its own terrains does, by name.

    def all(self) -> list[Rule]:
        return [*(rules(self.game) if self.game else all_rules()).values(), *self.own]

    def rule(self, id: str) -> Rule:
        """The other game's rules too, as rulings on Mega Units borrow some."""
        return next((own for own in self.own if own.id == id), None) or rule(id)

    def text(
        self, rule: Rule, features: Collection[str] | None = None, figures: bool = True
    ) -> str:
        """What the rule is here. Leave out `figures` on a page that has them in a table."""
        amendment = self.amendments.get(rule.id, Amendment())
        if amendment.instead:
            rule = msgspec.structs.replace(rule, text=amendment.instead, otherwise={})
        return join([rule.wording(self.house, features), *(amendment.figures * figures)])

    def replaced(self, rule: Rule) -> bool:
        """Whether the map's terrain or units have made the usual text untrue."""
        return bool(self.amendments.get(rule.id, Amendment()).instead)

    def label(self, rule: Rule) -> str:
        """The origin, in the words that players see."""
        origin = _(ORIGINS[rule.origin])
        if changed := rule.changed(self.house):
            origin = _("{origin}; house rule {setting}", origin=origin, setting=", ".join(changed))
        return _("{origin}; as on this map", origin=origin) if self.replaced(rule) else origin


@cache
def rules(game: GameId) -> dict[str, Rule]:
    """A game's rules by id, in the order of its rulebook, and then those that both games have."""
    return rules_in(game) | rules_in("shared")


@cache
def rules_in(name: str) -> dict[str, Rule]:
    found = msgspec.convert(read_own_yaml(CONTENT / "rules" / f"{name}.yaml"), list[Rule])
    return {rule.id: rule for rule in found}


def rule(id: str) -> Rule:
    return rules(GAMES[0]).get(id) or all_rules()[id]


def all_rules() -> dict[str, Rule]:
    return {id: rule for game in GAMES for id, rule in rules(game).items()}


def examples_like(**case: object) -> list[str]:
    """The ids of the rules that settle this very case, which a source gives as an example."""
    return [id for id, rule in all_rules().items() if rule.example == case]
