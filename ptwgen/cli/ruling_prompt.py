"""The prompt that a bare `ptwgen referee` opens."""

from collections.abc import Iterable
from typing import Any, cast

import click

from ptwgen import catalog
from ptwgen.cli import lines, output
from ptwgen.cli.running import run
from ptwgen.errors import InputError, quoted, suggest
from ptwgen.files import bundled
from ptwgen.rulebook import GAMES, rules
from ptwgen.ruling import Ruling, as_json, because
from ptwgen.words import split, typed

_SETTINGS = {"map": "map_ref", "units": "units", "house": "house"}
_HELP = """\
combat tank@2 artillery@4 vs infantry rolls 5,2,4
odds tank 2 infantry vs base
buy 3 tank 5 infantry --funds 100
funds Mill=3:1 Ridge=0:0
move tank B2 E5
tunnel, hazard, sky, assault colossus vs archer
rule forest
map NAME, units SET, house KEY=VALUE (kept for later rulings; alone, back to the usual)
help COMMAND, quit"""


class RulingPrompt:
    def __init__(self, ctx: click.Context, remembered: dict[str, Any]) -> None:
        self.ctx = ctx
        self.group = cast(click.Group, ctx.command)
        self.as_json = bool(remembered.pop("as_json", False))
        self.rulings = [word for word in self.group.list_commands(ctx) if word != "play"]
        self.words = [*self.rulings, *_SETTINGS, "help", "quit"]
        self._remember(remembered)

    def run(self) -> int:
        """Answer lines until they end. A pipe's status is the worst of its lines."""
        if lines.at_terminal():
            self._tell("Ask for a ruling. For example:", _HELP)
        worst = output.ALLOWED
        for line in lines.read_lines(lambda: self.board.name, self._completions):
            try:
                worst = max(worst, self._take(split(line)))
            except InputError as error:
                output.print_errors(error.faults, self.as_json)
                worst = output.BAD_INPUT
            if line.lower() in lines.QUIT:
                break
        return output.ALLOWED if lines.at_terminal() else worst

    def _take(self, words: list[str]) -> int:
        while words[1:] and words[0].lower() in ("ptwgen", "referee"):
            words = words[1:]
        word, args = (words[0].lower(), words[1:]) if words else ("quit", [])
        if word in ("help", "?") and args and args[0] in self.rulings and not self.as_json:
            word, args = args[0], ["--help"]
        if word in self.rulings:
            return self._rule(word, args)
        if word in _SETTINGS:
            self._set(word, args)
        elif word in ("help", "?"):
            self._tell("Ask for a ruling. For example:", _HELP)
        elif word == "play":
            raise InputError("to track a game, quit and run: ptwgen referee play GAME")
        elif word not in lines.QUIT:
            raise InputError(f"there is no command {quoted(word)}{suggest(word, self.words)}")
        elif self.as_json:
            self._tell("")
        return output.ALLOWED

    def _rule(self, word: str, args: list[str]) -> int:
        command = self.group.get_command(self.ctx, word)
        assert command is not None
        args = ["--rolls" if arg.lower() == "rolls" and word != "rule" else arg for arg in args]
        if "--map" in args[:-1]:
            self._remember(self.remembered | {"map_ref": args[args.index("--map") + 1]})
        args += ["--json"] * self.as_json
        return run(command, args, word, default_map=self.remembered, help_option_names=["--help"])

    def _set(self, word: str, args: list[str]) -> None:
        name = _SETTINGS[word]
        value = " ".join(args) if word == "map" else (*self.remembered.get(name, ()), *args)
        changed = self.remembered | {name: value if args else None}
        self._remember({key: value for key, value in changed.items() if value})
        extras = [*self.remembered.get("units", ()), *self.remembered.get("house", ())]
        self._tell(f"Ruling on {self.board.name}{' with ' * bool(extras)}{', '.join(extras)}.")

    def _remember(self, flags: dict[str, Any]) -> None:
        """Keep these flags for later rulings, unless they are faulty."""
        ref = flags.get("map_ref", bundled.DEFAULT_MAP)
        self.board = catalog.load_map(ref, flags.get("units", ()), flags.get("house", ()))
        self.remembered = flags

    def _tell(self, verdict: str, rest: str = "") -> None:
        ruling: Ruling[Any] = Ruling(True, verdict, tuple(map(because, rest.splitlines())))
        if self.as_json:
            output.print_json(as_json(ruling, None))
        else:
            output.print_ruling(ruling, None)

    def _completions(self, before: list[str]) -> Iterable[str]:
        if not before or before == ["help"]:
            return self.words
        choices = {
            "map": bundled.names(bundled.MAPS),
            "units": bundled.names(bundled.UNITS),
            "house": [f"{key}=" for key in self.board.house],
            "rule": [id for game in GAMES for id in rules(game)],
            "funds": [f"{typed(place.name)}=" for place in getattr(self.board, "locations", ())],
        }
        command = self.group.get_command(self.ctx, before[0])
        flags = [f for p in command.params for f in p.opts if f.startswith("-")] if command else []
        units = [*(typed(unit.name) for unit in self.board.units), "vs", "base"]
        last = before[-1].removeprefix("--")
        return choices[last] if last in choices else [*choices.get(before[0], units), *flags]
