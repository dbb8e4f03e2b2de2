"""The rules as they stand on one hex map."""

from ptwgen.core.messages import _, listed, named
from ptwgen.core.rulebook import Amendment, MapRules
from ptwgen.lookup.map_rules import map_rules
from ptwgen.pocket.model.map import LETTERS, Map
from ptwgen.pocket.model.terrain import BUILT_IN
from ptwgen.pocket.rules.features import FEWEST_TO_WIN


def rules_on(board: Map) -> MapRules:
    figures: dict[str, list[str]] = {}
    for terrain in board.legend:
        if terrain.name.casefold() != terrain.like:
            name, like = named(terrain.name), named(terrain.like)
            said = _("On this map, {terrain} counts as {like}.", terrain=name, like=like)
            # A letter that is given a new meaning also leaves the rules of its old one.
            for id in _rules_of(terrain.like) | _rules_of(LETTERS.get(terrain.letter, "")):
                figures.setdefault(id, []).append(said)
    if board.features:
        figures["hex.feature"] = [_("The features are on {tiles}.", tiles=listed(board.features))]
        figures["hex.deploy"] = [_("A feature that you control does as well as your base.")]
    if len(board.features) >= FEWEST_TO_WIN:
        figures["hex.victory"] = [_("You also win as soon as you control every feature.")]
    amendments = {id: Amendment(tuple(said)) for id, said in figures.items()}
    return map_rules(board, "hex.victory", amendments)


def _rules_of(kind: str) -> set[str]:
    if kind not in BUILT_IN:
        return set()
    if BUILT_IN[kind].hazard:
        return {"hex.hazard"}
    return {"hex.tunnel", "mega.tunnel"} if BUILT_IN[kind].flips_to else {"hex.reroll"}
