"""The games' one-line rulings, as commands under `ptwgen referee`."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import click
from msgspec.structs import replace

from ptwgen import catalog
from ptwgen.cli import options, output
from ptwgen.cli.whole_number import whole_number
from ptwgen.core.bundled import DEFAULT_MAP
from ptwgen.core.dice import typed_dice
from ptwgen.core.game import AnyGame
from ptwgen.core.questions import Asked, Field, Question
from ptwgen.core.ruling import because
from ptwgen.files.sources import SourceFiles


def command_for(game: AnyGame, question: Question) -> click.Command:
    shown = [f"ptwgen referee {question.word} {example}" for example in question.examples]
    flags = [
        *([click.argument("words", nargs=-1, metavar=question.form)] if question.form else []),
        *map(_option, question.fields),
        *([options.rolls, options.seed] if question.rolls else []),
        options.default_map if question.map == "default" else options.map_ref,
        options.units,
        options.house,
        options.as_json,
    ]
    help = "\n".join([question.help, "", "\b", *shown])
    command = click.Command(question.word, callback=partial(_rule, game, question), help=help)
    for flag in flags:
        flag(command)
    return command


def _option(field: Field) -> Any:
    names = (*(field.flags or [f"--{field.name.replace('_', '-')}"]), field.name)
    if field.kind == "switch":
        return click.option(*names, is_flag=True, help=field.help)
    return click.option(
        *names,
        type=whole_number(field.least, field.most) if field.kind == "number" else str,
        multiple=field.kind == "texts",
        metavar=field.metavar,
        help=field.help,
    )


def _rule(
    game: AnyGame,
    question: Question,
    map_ref: str | None,
    units: Sequence[str],
    house: Sequence[str],
    as_json: bool,
    words: Sequence[str] = (),
    rolls: str | None = None,
    seed: int | None = None,
    **fields: Any,
) -> None:
    given = {name: value for name, value in fields.items() if value is not None}
    asked: Asked[Any] = Asked(None, (), {}, words, typed_dice(rolls, seed), given)
    if map_ref:
        board = catalog.load_map(map_ref, units, house, SourceFiles(pictures=False))
        catalog.question_for(question.word, board)
        ours = catalog.game_of(board) is game
        asked = replace(asked, board=board if ours else None, units=board.units, house=board.house)
    else:
        known = () if question.map == "any" else catalog.load_units(units, game.id)
        asked = replace(asked, units=known, house=catalog.load_house(None, house))
    ruling = question.judge(asked)
    if question.map == "default" and map_ref == DEFAULT_MAP:
        # Players who forgot --map must not take the answer to be about their own board.
        which = because(f"This is on {board.name}; --map picks another.")
        ruling = replace(ruling, reasons=(*ruling.reasons, which))
    picture = []
    if question.scene and not as_json:
        from ptwgen.cli import boards

        picture = boards.draw_scene(asked.board, question.scene(asked))
    output.answer(ruling, asked.house, as_json, picture)
