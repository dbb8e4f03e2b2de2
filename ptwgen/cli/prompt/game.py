"""The conversation of a tracked game, at a terminal or through a pipe."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

import click
from msgspec import structs

from ptwgen import tracked
from ptwgen.catalog import rules_on
from ptwgen.cli import output
from ptwgen.cli.prompt import lines
from ptwgen.cli.prompt.follow_up import mended
from ptwgen.core.errors import UNPRINTABLE, InputError, quoted
from ptwgen.core.messages import N_, _, named
from ptwgen.core.ruling import Refusal, Ruling, as_json, because, explain
from ptwgen.core.victory import describe
from ptwgen.core.words import split
from ptwgen.players import LEVELS
from ptwgen.reading.completion import completions
from ptwgen.reading.faults import UnreadError
from ptwgen.reading.interface import Usage, shown_form
from ptwgen.reading.questions import vocabulary
from ptwgen.reading.tokens import Line
from ptwgen.tracked.commands import HELP, RULE, helped_with
from ptwgen.tracked.conversation import Conversation, only_asks, talk
from ptwgen.views.terminal import side_inks

COMMANDS = (
    Usage("board", N_("Draw the position.")),
    RULE,
    Usage(
        "export position FILE", N_("Save a picture: .png, .svg or .pdf."), "export position now.png"
    ),
    Usage(
        "export scoresheet FILE", N_("Save the scoresheet, filled in."), "export scoresheet s.pdf"
    ),
    Usage(
        "export ... --force", N_("Replace the file if it exists."), "export position a.png --force"
    ),
    HELP,
    Usage("quit", N_("Leave. The game is already saved.")),
)
_EXPORTS = {"position": "position", "board": "position", "scoresheet": "scoresheet"}


class GamePrompt:
    def __init__(self, game: tracked.TrackedGame, as_json: bool) -> None:
        self.game = game
        self.as_json = as_json
        self.talking = lines.at_terminal() and not as_json
        self.usages = (*game.rules.language.COMMANDS, *tracked.COMMANDS, *COMMANDS)
        self.words = list(dict.fromkeys(usage.word for usage in self.usages))

    def run(self) -> int:
        """Answer lines until they end, and return the worst status."""
        game = self.game
        if self.talking:
            output.say(
                _(
                    "{Map}, saved in {path} as you go.",
                    map=named(game.board.name),
                    path=game.journal.path,
                )
            )
        self._computer_turn()
        if self.talking:
            self._show_position()
            output.say(_("Type help for the commands. Tab completes them."))
        typed = [entry.line for entry in game.history.entries[1:][-200:] if not entry.by_computer]
        worst = output.ALLOWED
        for typed_line in lines.read_lines(self._prompt, self._completions, typed):
            line = vocabulary(game.board).as_command(typed_line, self.words)
            worst = max(worst, self._take(line))
            if line.lower() in lines.QUIT:
                break
        return worst

    def _prompt(self) -> tuple[str, str | None]:
        return self.game.prompt, side_inks(self.game.board).get(self.game.to_act or "")

    def _take(self, line: str) -> int:
        active, revision = self.game.state.active, self.game.revision
        try:
            line, ruling = self._understood(line)
            self._print(ruling, line)
        except Refusal as refusal:
            if self.talking and refusal.ruling.choices:
                return self._ask_which(refusal.ruling, line)
            self._print(refusal.ruling, line)
            return output.REFUSED
        except InputError as error:
            output.print_errors(
                error.faults, self.as_json, allowed=False, rules=[], text=str(error)
            )
            return output.BAD_INPUT
        computer_played = self.game.revision > revision + 1
        if self.talking and ruling.events and (self.game.state.active != active or computer_played):
            self._draw()
        return output.ALLOWED

    def _understood(self, line: str) -> tuple[str, Ruling[Any]]:
        """The line, once a player at a terminal has mended it, and its answer."""
        while True:
            try:
                return line, self._answer(line)
            except UnreadError as error:
                if not self.talking:
                    raise
                asks = "ask " if line.lower().startswith("ask ") else ""
                before = error.follow_up.before if error.follow_up else ""
                line = mended(error, self._completions(split(before)))
                line = line if line.lower().startswith(asks) else asks + line

    def _answer(self, line: str) -> Ruling[Any]:
        word, *rest = split(line) or [""]
        word = word.lower()
        if not line or line.lower() in lines.QUIT:
            return Ruling(True, _("Saved in {path}.", path=self.game.journal.path) if line else "")
        if word in ("help", "?"):
            return self._help(rest)
        if word == "export" or self._wants_board(line):
            self.game.catch_up()
            if word == "export":
                return self._export(rest)
            picture = [because(click.unstyle(row)) for row in self._board()] if self.as_json else []
            return Ruling(
                True, f"{named(self.game.board.name)}: {self.game.prompt}", tuple(picture)
            )
        game = self.game
        return Conversation(game.rules, game.board, game.state, game.play, self.words).answer(line)

    def _print(self, ruling: Ruling[Any], line: str) -> None:
        """The answer, and then the computer's turn if that has made it due."""
        book = rules_on(self.game.board)
        word = line.lower().partition(" ")[0]
        due = ruling.allowed and (bool(ruling.events) or word in ("computer", "play"))
        if self.as_json:
            reply = as_json(ruling, book)
            reply["text"] = "\n".join([reply["text"], *(self._computer_turn() if due else [])])
            output.print_json(reply)
        elif line:
            board = self._board() if self._wants_board(line) else ()
            output.print_ruling(ruling, book, brief=bool(ruling.events), board=board)
            if due:
                self._computer_turn()

    def _computer_turn(self) -> list[str]:
        """Print a summary of its turn, or for JSON return the whole of it as lines of text."""
        game, told, played = self.game, [], []
        before = game.state
        for line, ruling in game.computer_moves():
            told += [f"computer> {line}", explain(ruling, rules_on(game.board), brief=True)]
            played.append((before, ruling))
            before = game.state
        if played and not self.as_json:
            summary = [f"  {it}" for it in game.rules.language.summary(game.board, played)]
            hints = [f"  {it.text}" for it in played[-1][1].reasons if it.kind == "hint"]
            summary += hints if game.to_act is None or game.referee.out(game.board, before) else []
            output.say("\n".join([_("Computer (`log` has all of it):"), *summary]))
        return told

    def _ask_which(self, ruling: Ruling[Any], line: str) -> int:
        from ptwgen.cli.prompt.terminal import pick

        menu = [because(f"{n}. {choice.label}") for n, choice in enumerate(ruling.choices, 1)]
        question = structs.replace(ruling, allowed=True, reasons=tuple(menu), choices=())
        output.print_ruling(question, None)
        if (choice := pick(ruling.choices)) is None:
            return output.REFUSED
        asking = only_asks(line, self.game.board)
        return self._take(f"ask {choice.command}" if asking else choice.command)

    def _help(self, about: list[str]) -> Ruling[Any]:
        rows = []
        for usage in helped_with("".join(about[:1]), self.usages):
            form, meaning = shown_form(usage.form), _(usage.meaning)
            if usage.word == "edit" and not about:
                rows += ["edit ...".ljust(25) + _("Correct the record; see `help edit`.")]
            elif len(form) <= 24 and not about:
                rows += [form.ljust(25) + meaning]
            else:
                rows += [form, " " * (4 if about else 25) + meaning]
                if about and usage.example:
                    rows += ["    " + _("Example: {command}", command=usage.example)]
        rows = rows if about else list(dict.fromkeys(rows))
        return Ruling(True, _("Commands:"), tuple(map(because, rows)))

    def _export(self, words: list[str]) -> Ruling[Any]:
        force = "--force" in words
        words = [word for word in words if word != "--force"]
        if len(words) < 2 or words[0].lower() not in _EXPORTS:
            raise InputError(
                _("say what and where: export position now.png, export scoresheet s.pdf")
            )
        from ptwgen import kit

        game, what = self.game, _EXPORTS[words[0].lower()]
        name = " ".join(words[1:])
        if UNPRINTABLE.search(name):
            raise InputError(
                _("{word} cannot be a file's name: it has a control character", word=quoted(name))
            )
        path = Path(name)
        with suppress(RuntimeError):  # No such user, so the ~ is part of the name.
            path = path.expanduser()
        with suppress(OSError):  # No such file yet.
            if path.samefile(game.journal.path):
                raise InputError(_("'{path}' is this saved game; pick another name", path=path))
        if what == "position":
            kit.export_position(game.board, game.state, path, force)
            return Ruling(True, _("Saved the position in {path}.", path=path))
        kit.export_scoresheet(game.board, game.state, game.events(), path, force)
        return Ruling(True, _("Saved the scoresheet in {path}.", path=path))

    def _board(self) -> list[str]:
        return self.game.rules.terminal.draw(self.game.board, self.game.state)

    def _draw(self) -> None:
        click.echo("\n".join(["", *self._board(), ""]))

    def _show_position(self) -> None:
        self._draw()
        board = self.game.board
        for goal in board.victory:
            output.say(describe(board, goal))
        for rule in board.special_rules:
            output.say(f"{named(rule.title)}: {named(rule.text)}")
        output.say(self.game.play("status").verdict)

    def _completions(self, before: list[str]) -> Iterable[str]:
        known = vocabulary(self.game.board)
        verb = known.as_command(" ".join(before[:1]), self.words).split()
        return known.in_both(self._next_words([*verb, *map(known.in_english, before[1:])]))

    def _next_words(self, before: list[str]) -> Iterable[str]:
        words = [word.lower() for word in before]
        if words[:1] == ["ask"]:
            before, words = before[1:], words[1:]
        if words in ([], ["help"]):
            return self.words
        if words[0] == "computer":
            sides = [it for it in self.game.board.turn_order if it not in words]
            return [*sides, *(LEVELS if words[1:] else ("all", "off"))]
        own: dict[str, Iterable[str]] = {
            "export": ["position", "scoresheet"],
            "level": LEVELS,
            "rule": [it.id for it in rules_on(self.game.board).all()],
        }
        if words[0] in own:
            return own[words[0]] if len(words) == 1 else []
        return completions(self.game.rules.language, self.game.board, self.game.state, before)

    def _wants_board(self, line: str) -> bool:
        return (
            len(line) < 40 and talk(Line(line, vocabulary(self.game.board))).one("verb") == "board"
        )
