"""What the page shows of a draft: the printed board's artwork, and the values for its forms."""

from collections.abc import Iterable, Mapping
from typing import Any

from ptwgen.core.board import Board
from ptwgen.core.cells import Cell
from ptwgen.core.scenario import Goal
from ptwgen.core.sides import Side
from ptwgen.core.victory import describe
from ptwgen.core.words import sentence, slug
from ptwgen.designer.editing import forces, goals, units
from ptwgen.designer.editing.draft import Draft
from ptwgen.designer.editing.sides import SEAT
from ptwgen.designer.map_text.keys import get
from ptwgen.designer.writing import written_unit
from ptwgen.printing import screen
from ptwgen.table import art
from ptwgen.web.painter.forms import Field, base_maps, forms, unit_sets, values

_LABELS = ("name", "description", "author", "art", "based_on")

Forms = Mapping[str, list[Field]]


def view(draft: Draft, playable: Board | None) -> dict[str, Any]:
    board, cells = playable or draft.stand_in(), draft.cells()
    fields, lines = forms(draft, board), forces.lines(draft)
    labels = {key: str(draft.record.get(key, get(draft.keys, key) or "")) for key in _LABELS}
    sides = [it | _side(draft, board, it["id"], fields) for it in art.sides(board)]
    return {
        **labels,
        "cover": labels["art"],
        "file_stem": slug(labels["name"])[:60],
        "game": draft.game.id,
        "keys": [*draft.schema(), *draft.schema("sides")],  # Which controls there are.
        "forms": fields,
        "columns": draft.columns,
        "rows": draft.rows,
        "column_step": draft.game.design.COLUMN_STEP,
        "art": draft.game.pictures.whole_grid(board),
        # The cells in reading order, and for each mirror the twin of each.
        "cells": _names(cells),
        "twins": {
            "turn": ["".join(_names(draft.twins([cell], "turn"))) for cell in cells],
            "mirror": ["".join(_names(draft.twins([cell], "mirror"))) for cell in cells],
        },
        "gaps": _names(cell for cell in cells if cell not in board.terrain),
        "palette": _palette(draft, board, fields["terrain"]),
        "locations": [
            {"name": it.name, "value": it.record.get("value", 0), "owner": draft.owner(it)}
            | {"art": it.record.get("art"), "cells": _names(it.cells)}
            | {"values": values(draft, fields["location"], it.keys, it.record)}
            for it in draft.sites
        ],
        "sides": sides,
        "sky": draft.record.get("sky", False),
        "tokens": [
            {"line": it.text, "round": it.round, "side": it.side, "text": it.what}
            | {"where": it.where, "cells": _names(it.cells) or [it.where.lower()]}
            for it in lines
        ],
        "units": [it for it in units.shared_units(draft) if isinstance(it, str)],
        "unit_sets": unit_sets(draft),
        "roster": [_unit(draft, board, unit) for unit in board.units],
        "abilities": _abilities(draft, fields["ability"]),
        "victory": _goals(draft, playable, fields["victory"]),
        "special_rules": [
            {"was": keys, "values": values(draft, fields["special_rules"], keys, read)}
            for keys, read in draft.read("special_rules")
        ],
        "house_rules": dict(draft.record.get("house_rules", {})),
        "base_maps": base_maps(draft),
    }


def _names(cells: Iterable[Cell]) -> list[str]:
    return [str(cell) for cell in sorted(cells)]


def _side(draft: Draft, board: Board, side: Side, fields: Forms) -> dict[str, Any]:
    read = draft.sides[side]
    keys = next((it.keys for it in draft.read("sides") if it.record is read), {})
    return {
        "base": str(draft.base(side)),
        "rows": draft.depth(side),
        "zone": _names(draft.zone(side)),
        "funds": draft.funds.get(side),
        "waiting": forces.reserves(draft, board, side),
        "twins": {mirror: draft.twin_side(side, mirror) for mirror in ("turn", "mirror")},
        "values": values(draft, fields["side"], keys, read)
        | {SEAT: list(draft.sides).index(side) + 1},
    }


def _unit(draft: Draft, board: Board, unit: Any) -> dict[str, Any]:
    owners = [camp.id for camp in board.sides if unit.name in camp.units]
    written = units.written_out(draft, unit.name)
    keys = written_unit(unit, draft.sources) | ({"art": get(written[1], "art")} if written else {})
    return {
        "name": unit.name,
        "own": written is not None,
        "owners": owners,
        "values": keys | ({units.OWNER: owners[0]} if len(owners) == 1 else {}),
    }


def _abilities(draft: Draft, fields: list[Field]) -> list[dict[str, Any]]:
    """The map's own. One that cannot be read has no sentence."""
    sentences = {it.name: it.sentence for it in draft.roster.abilities.own}
    written = get(draft.keys, "abilities")
    return [
        {
            "name": name,
            "text": sentences.get(name, ""),
            "values": values(draft, fields, keys if isinstance(keys, dict) else {}, read)
            | {"name": name},
        }
        for (name, _), read in draft.record.get("abilities", ())
        for keys in [get(written, name)]
    ]


def _goals(draft: Draft, playable: Board | None, fields: list[Field]) -> list[dict[str, Any]]:
    found = draft.read("victory")
    parsed: Iterable[Goal | None] = playable.victory if playable else [None] * len(found)
    return [
        {
            "was": keys,
            "values": values(draft, fields, keys, read),
            "text": describe(playable, goal) if playable and goal else goals.as_written(keys),
            "cells": _names(draft.squares(read, "to")),
        }
        for (keys, read), goal in zip(found, parsed, strict=False)
    ]


def _palette(draft: Draft, board: Board, fields: list[Field]) -> list[dict[str, Any]]:
    swatch, used = draft.game.pictures.swatch, "".join(draft.grid.letters)
    legend = given if isinstance(given := get(draft.keys, "legend"), dict) else {}
    palette = []
    for letter in draft.letters | draft.legend:
        usual = draft.letters.get(letter)
        read = draft.legend.get(letter, {"name": usual, "like": usual})
        keys = keys if isinstance(keys := get(legend, letter), dict) else {}
        palette.append(
            {
                "letter": letter,
                "name": sentence(read["name"]),
                "like": read["like"],
                "color": read.get("color") or screen.THEME.ground(read["like"]).fill,
                "count": used.count(letter),
                "own": usual is None,
                "changed": letter in draft.legend,
                "values": values(draft, fields, keys, read),
                "svg": swatch(board, letter),
            }
        )
    gap = {"letter": draft.gap, "name": "No tile", "own": False, "svg": None}
    return [*palette, gap] if draft.gap else palette
