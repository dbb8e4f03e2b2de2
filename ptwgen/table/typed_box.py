"""What is typed on a game's page: a command, a question, or a call for help."""

from collections.abc import Callable
from typing import Any

from ptwgen import tracked
from ptwgen.core.messages import _, join
from ptwgen.core.ruling import Ruling, because
from ptwgen.reading.interface import Usage, shown_form
from ptwgen.reading.questions import vocabulary
from ptwgen.table.rulings import check_stops
from ptwgen.tracked import TrackedGame, looking
from ptwgen.tracked.commands import HELP, RULE, helped_with
from ptwgen.tracked.conversation import Conversation


def usages(game: TrackedGame) -> list[Usage]:
    return [*game.rules.language.COMMANDS, *tracked.COMMANDS, RULE, HELP]


def answer_to(game: TrackedGame, line: str, play: Callable[[str], Ruling[Any]]) -> Ruling[Any]:
    check_stops(line)
    known = usages(game)
    words = [usage.word for usage in known]
    word, rest = looking.first_word(line := vocabulary(game.board).as_command(line.strip(), words))
    if word not in ("help", "?"):
        return Conversation(game.rules, game.board, game.state, play, words).answer(line)
    about = looking.first_word(rest)[0]
    lines = [_told(usage, bool(about)) for usage in helped_with(about, known)]
    return Ruling(True, _("Commands:"), tuple(map(because, lines)))


def _told(usage: Usage, in_full: bool) -> str:
    told = join([shown_form(usage.form), _(usage.meaning)], ": ")
    if in_full and usage.example:
        return join([told, _("Example: {command}", command=usage.example)])
    return told
