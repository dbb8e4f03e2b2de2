"""Carrying out an edit on a map file."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from ptwgen.core.errors import InputError
from ptwgen.designer.editing import (
    abilities,
    edits,
    entries,
    forces,
    locations,
    resizing,
    sides,
    terrain,
    units,
)
from ptwgen.designer.editing.draft import Draft
from ptwgen.designer.map_text.merging import merged
from ptwgen.designer.map_text.revision import like, text_of
from ptwgen.files.maps.map_writer import ruler
from ptwgen.files.sources import Source, SourceFiles, within_limit

_CHANGES: dict[type, Callable[[Draft, Any], None]] = {
    edits.Paint: terrain.paint,
    edits.Terrain: terrain.define,
    edits.Forget: terrain.forget,
    edits.Claim: locations.claim,
    edits.Release: locations.release,
    edits.Describe: locations.describe,
    edits.Delete: locations.delete,
    edits.Base: sides.move_base,
    edits.Line: sides.move_line,
    edits.Zone: sides.paint_zone,
    edits.Funds: sides.set_funds,
    edits.Even: sides.set_funds,
    edits.Camp: sides.describe,
    edits.Dismiss: sides.dismiss,
    edits.Place: forces.place,
    edits.Lift: forces.lift,
    edits.Reserve: forces.reserve,
    edits.Label: entries.label,
    edits.Basis: entries.set_basis,
    edits.Sky: entries.set_sky,
    edits.House: entries.set_house_rules,
    edits.Listed: entries.change_listed,
    edits.Mark: entries.mark_goal,
    edits.Unit: units.change,
    edits.Ability: abilities.change,
    edits.Sets: units.choose_set,
    edits.Resize: resizing.resize,
}
# A mistake in one of these would make the thing unreadable, and so hide it from its own form.
_CHECKED = (edits.Terrain, edits.Describe, edits.Camp, edits.Label, edits.Unit, edits.Ability)


class Outcome(NamedTuple):
    data: bytes  # The very same bytes, if the edit changes nothing.
    shift: tuple[int, int] = (0, 0)  # How far the ground has moved, in rows and columns.


class NeedsConsent(Exception):
    """The edit would change more than it names. Send it again as `agreed` to have it done."""

    def __init__(self, side_effects: list[str]) -> None:
        self.side_effects = side_effects


def edited(data: bytes, name: str, edit: edits.Edit, sources: SourceFiles | None = None) -> Outcome:
    if isinstance(edit, edits.Rewrite):
        now = text_of(data)
        text = edit.text if edit.over is None else merged(edit.over, now, edit.text)
        return Outcome(data if text == now else _limited(like(data, text), name))
    draft = Draft(data, name, sources, edit.shift)
    _CHANGES[type(edit)](draft, edit)
    changed = _limited(draft.saved(), name)
    if isinstance(edit, _CHECKED) and changed != data:
        known = draft.mistakes()
        if new := [it for it in Draft(changed, name, sources).mistakes() if it not in known]:
            raise InputError(new[0])
    if draft.side_effects and not edit.agreed:
        raise NeedsConsent(list(dict.fromkeys(draft.side_effects)))
    if isinstance(edit, edits.Resize):
        changed = _with_ruler(changed, draft.columns, len(terrain.typed_rows(draft)[0]))
    return Outcome(changed, draft.ground_shift)


def _limited(data: bytes, name: str) -> bytes:
    return within_limit(Source(Path(name), data)).data


def _with_ruler(data: bytes, before: int, after: int) -> bytes:
    """Keep the comment that names the columns in step with the grid."""
    old, new = ("\n".join(["", *ruler(columns), "grid:"]) for columns in (before, after))
    text = text_of(data)
    return like(data, text.replace(old, new)) if old != new and old in text else data
