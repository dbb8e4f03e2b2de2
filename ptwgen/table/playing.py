"""What the page of one tracked game asks."""

from copy import copy
from typing import Annotated, Any

from msgspec import Meta, Raw, Struct

from ptwgen.core.dice import Dice
from ptwgen.core.ruling import Refusal
from ptwgen.core.victory import describe
from ptwgen.table import art, recap, story, taps, typed_box
from ptwgen.table.answers import answer
from ptwgen.table.folder import GamesFolder
from ptwgen.table.open_game import OpenGame
from ptwgen.table.taps import Edits, Id, Tap
from ptwgen.tracked import TrackedGame, looking
from ptwgen.views.interface import Options


class Held(Struct):
    token: list[int] = []
    unit: str | None = None


class Before(Struct):
    before: int | None = None


class Past(Struct):
    commands: Annotated[int, Meta(ge=1)]
    have: list[str] = []  # The stamps of the pictures that the page has.


class Draft(Struct, forbid_unknown_fields=True):
    """A correction that is still being made."""

    id: Id = ""
    edits: Edits = []
    made: list[list[int]] = []  # The ids that each edit gave to new tokens, when last tried.
    token: int | None = None  # The one whose controls are wanted.
    laying: bool = False  # The picture is to have the empty places too.
    have: list[str] = []


def view(folder: GamesFolder, name: str) -> Raw:
    opened = folder.game(name)
    with opened.current():
        pass
    return Raw(opened.view.body)


def play(folder: GamesFolder, name: str, tap: Tap) -> dict[str, Any]:
    """The view after a command. `answer` is null if it was done, and otherwise says why not."""
    opened = folder.game(name)
    with opened.current() as game:
        found = taps.rule_on(game, tap)
        if found is None:
            opened.trouble = ""
        made = game.history.ids.get(tap.id)
    return {"answer": found, "revision": made, "view": Raw(opened.view.body)}


def computer_move(folder: GamesFolder, name: str) -> Raw:
    """Play the computer's next command, if one is due. A server's own thread does this itself."""
    opened = folder.game(name)
    with opened.current() as game:
        game.computer_move()
    return Raw(opened.view.body)


def options(folder: GamesFolder, name: str, held: Held) -> Options:
    game = _moment(folder, name)
    return game.rules.app.options(game.board, game.state, held.token, held.unit)


def hint(folder: GamesFolder, name: str) -> dict[str, Any]:
    """A command, why it is good, its ruling, and the cells that it concerns."""
    game = _moment(folder, name)
    try:
        facts = looking.look(game, "hint", "").facts
    except Refusal as refusal:
        return {"answer": answer(refusal.ruling, game.board)}
    command = game.rules.language.parse(game.board, game.state, facts["command"])
    trial = game.referee.decide(game.board, game.state, command, Dice(seed=0))
    cells = game.rules.app.touched(trial.events)
    return {"answer": taps.preview(game, command), "why": facts["why"], "cells": cells}


def try_draft(folder: GamesFolder, name: str, draft: Draft) -> dict[str, Any]:
    """The position and the form as they would be after some edits, with nothing saved."""
    opened, game = folder.game(name), _moment(folder, name)
    tried = taps.judged(game, draft.edits, draft.made)
    token = tried.renumbered.get(draft.token or 0, draft.token)
    last = tried.allowed[-1][1].events if tried.allowed else ()
    return {
        **_shown(opened, game, tried.state, last, draft.have, draft.laying),
        "done": draft.id in game.history.ids,
        "edits": tried.edits,
        "made": tried.made,
        "token": token,
        "form": game.rules.app.corrections(game.board, tried.state, token),
        "told": [ruling.verdict for _, ruling in tried.allowed],
        "refused": tried.refused,
    }


def last_turns(folder: GamesFolder, name: str) -> list[recap.Turn]:
    with folder.game(name).current() as game:
        return recap.recap(game)


def past(folder: GamesFolder, name: str, wanted: Past) -> dict[str, Any]:
    """The position as it was when so many commands stood."""
    opened = folder.game(name)
    with opened.current() as game:
        state = game.replayed(wanted.commands)
    return _shown(opened, game, state, (), wanted.have)


def _shown(
    opened: OpenGame,
    game: TrackedGame,
    state: Any,
    events: Any,
    have: list[str],
    laying: bool = False,
) -> dict[str, Any]:
    position = opened.position(game, state, events)
    position["art"] += "-table" if laying else ""
    pictures = game.rules.pictures
    draw = pictures.table_art if laying else pictures.game_art
    picture = None if position["art"] in have else draw(game.board, state)
    return {"position": position, "picture": picture}


def details(folder: GamesFolder, name: str) -> dict[str, Any]:
    game = _moment(folder, name)
    return {
        **art.described(game.board),
        "brushes": game.rules.pictures.brushes(game.board),
        "commands": [usage._asdict() for usage in typed_box.usages(game)],
        "goals": [describe(game.board, goal) for goal in game.board.victory],
        "special_rules": game.board.special_rules,
    }


def artwork(folder: GamesFolder, name: str) -> Raw:
    return Raw(folder.game(name).art())


def log(folder: GamesFolder, name: str, page: Before) -> list[story.Told]:
    with folder.game(name).current() as game:
        return story.log(game, game.revision + 1 if page.before is None else page.before)


def _moment(folder: GamesFolder, name: str) -> TrackedGame:
    """A copy whose state stays put, to work on while others play."""
    with folder.game(name).current() as game:
        return copy(game)
