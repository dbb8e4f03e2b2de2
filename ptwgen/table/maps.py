"""The maps on offer, and what a page needs to know of one."""

from typing import Any

from msgspec import Struct, structs

from ptwgen.catalog import game_of
from ptwgen.core import bundled
from ptwgen.core.board import Board
from ptwgen.core.dice import Dice
from ptwgen.core.errors import InputError
from ptwgen.core.messages import _, named
from ptwgen.core.ruling import Refusal
from ptwgen.core.victory import describe
from ptwgen.reading.questions import Asked, Question
from ptwgen.reading.tunnel_question import TUNNEL
from ptwgen.table import art
from ptwgen.table.folder import GamesFolder
from ptwgen.table.messages import causes, from_json

MAX_LISTED = 200

# Where the players laid each overlay that they moved: its top-left square, or None if it is off.
Layout = dict[str, str | None]


class Laid(Struct):
    layout: str = "{}"  # A Layout, as JSON.


def laid_out(board: Board, layout: Layout) -> Board:
    flags = [f"{name}={square or 'off'}" for name, square in layout.items()]
    return game_of(board).files.relocated(board, flags) if flags else board


def listing(folder: GamesFolder) -> list[dict[str, Any]]:
    """The default map comes first. One that cannot be read is listed with its faults."""
    refs = sorted(folder.map_refs(), key=lambda ref: ref != bundled.DEFAULT_MAP)
    return [summary(folder, ref) for ref in refs[:MAX_LISTED]]


def details(folder: GamesFolder, ref: str) -> dict[str, Any]:
    board = folder.load_map(ref)
    limits = {it.word: _limits(it) for it in game_of(board).questions}
    return {"ref": ref, "limits": limits, **art.described(board)}


def artwork(folder: GamesFolder, ref: str, laid: Laid) -> dict[str, Any]:
    """The picture, and what players should know of this layout. No overlay may hide a base."""
    printed, layout = folder.load_map(ref), from_json(laid.layout, Layout)
    board = laid_out(printed, layout)
    picture, bases = game_of(board).pictures.map_art(board), set(map(str, board.bases))
    for area in picture.areas:
        if area.name in layout and not bases.isdisjoint(area.cells):
            raise InputError(_("{location} would cover a base there.", location=named(area.name)))
    lost = [
        _("With that overlay off, this goal is out of the game: {goal}", goal=describe(board, goal))
        for goal in printed.victory
        if goal not in board.victory
    ]
    ground = game_of(board).files.on_other_ground(printed, board)
    return structs.asdict(picture) | {"lost_goals": lost, "other_ground": list(ground.values())}


def summary(folder: GamesFolder, ref: str) -> dict[str, Any]:
    own = ref not in bundled.names(bundled.MAPS)
    try:
        board = folder.load_map(ref)
    except InputError as error:
        return {"ref": ref, "name": ref, "own": own, "faults": causes(error, folder.path)}
    game = game_of(board)
    return {
        "ref": ref,
        "name": board.name,
        "own": own,
        "game": game.id,
        "game_title": game.title,
        "columns": board.columns,
        "rows": board.rows,
        "description": board.description,
        "sides": art.sides(board),
        "questions": [it.word for it in game.questions if _applies(it, board)],
        "scored": game.scored,
    }


def _limits(question: Question) -> dict[str, Any]:
    """For the page's number fields."""
    parts = {name: {"min": least, "max": most} for name, (least, most) in question.bounds.items()}
    return parts | {
        it.name: {"min": it.least, "max": it.most, "step": it.step}
        for it in question.fields
        if it.kind == "number"
    }


def _applies(question: Question, board: Board) -> bool:
    """A bare roll is no use on a map that refuses it, as one with no Sky refuses a landing."""
    if question.word == TUNNEL.word:
        return "tunnel" in board.terrain.values()
    try:
        return bool(question.needs) or question.judge(Asked.on(board).with_dice(Dice())).allowed
    except (InputError, Refusal):
        return False
