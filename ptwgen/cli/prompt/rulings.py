"""The prompt that a bare `ptwgen referee` opens."""

import re
from collections.abc import Iterable, Sequence
from typing import Any, cast

import click

from ptwgen import catalog
from ptwgen.cli import output
from ptwgen.cli.prompt import lines
from ptwgen.cli.prompt.remembered import SWITCHES, Remembered
from ptwgen.cli.running import run
from ptwgen.core import bundled
from ptwgen.core.errors import InputError, did_you_mean, quoted
from ptwgen.core.rulebook import GameId, all_rules
from ptwgen.core.ruling import Ruling, as_json, because
from ptwgen.core.words import split, typed

_SETTINGS = ("map", "units", "house")
# The others, `tunnel` and `rule`, belong to both games.
_GAME_OF: dict[str, GameId] = {
    **dict.fromkeys(("combat", "odds", "buy", "funds", "move"), "ptw"),
    **dict.fromkeys(("hazard", "sky", "assault"), "pocket-tactics"),
}
_HELP = """\
combat tank vs infantry rolls 5,4    Settle an attack; dice are optional.
odds tank@2 2 infantry vs tank       Give the odds. @2 is a distance.
buy 3 tank 5 infantry --funds 100    Check a purchase.
{funds:<36} Count red's and blue's tokens, and pay.
move tank B2 E5                      Check a move.
assault colossus vs archer           Give the odds of a fight on hexes.
tunnel, hazard, sky                  Roll for one of these.
rule forest                          Look up a rule.
map NAME, units SET, house KEY=VALUE Keep it for later. Alone, forget it.
help COMMAND, quit                   Learn more, or leave."""


class RulingPrompt:
    def __init__(self, ctx: click.Context, flags: dict[str, Any]) -> None:
        self.ctx = ctx
        self.group = cast(click.Group, ctx.command)
        self.as_json = bool(flags.get("as_json"))
        self.rulings = [word for word in self.group.list_commands(ctx) if word != "play"]
        self.words = [*self.rulings, *_SETTINGS, "help", "quit"]
        kept = Remembered().with_map(flags["map_ref"]) if "map_ref" in flags else Remembered()
        self._remember(kept.with_units(flags.get("units", ())).with_house(flags.get("house", ())))

    def run(self) -> int:
        """Answer lines until they end. A pipe's status is the worst of its lines."""
        if lines.at_terminal() and not self.as_json:
            self._help()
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
        if word in ("help", "?") and args and args[0].lower() in self.rulings and not self.as_json:
            word, args = args[0].lower(), ["--help"]
        if word in self.rulings:
            return self._rule(word, args)
        if word in _SETTINGS:
            self._set(word, args)
        elif word in ("help", "?"):
            self._help()
        elif word not in lines.QUIT:
            raise self._not_a_command(word, args)
        elif self.as_json:
            self._tell("")
        return output.ALLOWED

    def _not_a_command(self, word: str, args: list[str]) -> InputError:
        if word == "play":
            return InputError("to track a game, quit and run: ptwgen referee play GAME")
        fight = "vs" in map(str.lower, args)
        advice = "; start with combat, odds or assault" if fight else "; try help, or rule WORD"
        hint = did_you_mean(word, self.words) or advice
        return InputError(f"there is no command {quoted(word)}{hint}")

    def _rule(self, word: str, args: list[str]) -> int:
        command = self.group.get_command(self.ctx, word)
        assert command is not None
        if ref := _map_named(args):
            self._remember(self.kept.with_map(ref))
        game = self.kept.game if ref else _GAME_OF.get(word, self.kept.game)
        kept = self.kept.flags(game, units=any(it.name == "units" for it in command.params))
        if word != "rule":
            args = _with_rolls(args)
        elif not ref:
            kept = [f"--house={key}={value}" for key, value in self.kept.in_force().items()]
        args = [*kept, *["--json"] * self.as_json, *args]
        return run(command, args, word, help_option_names=["--help"])

    def _set(self, word: str, args: list[str]) -> None:
        kept = self.kept
        if word == "map":
            kept = kept.with_map(" ".join(args)) if args else kept._replace(maps=())
        elif word == "units":
            kept = kept.with_units(args) if args else kept._replace(units=())
        else:
            kept = kept.with_house(args) if args else kept._replace(house=())
        self._remember(kept)
        extras = [*(ref for _, ref in kept.units), *kept.house]
        self._tell(f"Ruling on {self.board.name}{' with ' * bool(extras)}{', '.join(extras)}.")

    def _remember(self, kept: Remembered) -> None:
        self.board = kept.board()
        self.kept = kept

    def _locations(self) -> list[str]:
        return [typed(place.name) for place in getattr(self.board, "locations", ())]

    def _help(self) -> None:
        place = min(self._locations(), key=len, default="LOCATION")
        self._tell("Ask for a ruling. For example:", _HELP.format(funds=f"funds {place}=3:1"))

    def _tell(self, verdict: str, rest: str = "") -> None:
        ruling: Ruling[Any] = Ruling(True, verdict, tuple(map(because, rest.splitlines())))
        if self.as_json:
            output.print_json(as_json(ruling, None))
        else:
            output.print_ruling(ruling, None)

    def _completions(self, before: list[str]) -> Iterable[str]:
        before = [word.lower() for word in before]
        if not before or before == ["help"]:
            return self.words
        choices = {
            "map": bundled.names(bundled.MAPS),
            "units": bundled.names(bundled.UNITS),
            "house": [f"{key}=" for key in SWITCHES],
            "rule": list(all_rules()),
            "funds": [f"{place}=" for place in self._locations()],
        }
        if (last := before[-1].removeprefix("--")) in choices:
            return choices[last]
        command = self.group.get_command(self.ctx, before[0])
        flags = [f for p in command.params for f in p.opts if f.startswith("-")] if command else []
        return [*(choices.get(before[0]) or self._fighters(before[0])), *flags]

    def _fighters(self, word: str) -> list[str]:
        game = _GAME_OF.get(word, self.kept.game)
        here = game == self.kept.game
        units = self.board.units if here else catalog.load_units(self.kept.units_of(game), game)
        return [*(typed(unit.name) for unit in units), "vs", *["base"] * (game == "ptw")]


def _map_named(args: Sequence[str]) -> str | None:
    parts = [part for arg in args for part in re.split("(?<=^--map)=", arg)]
    return parts[parts.index("--map") + 1] if "--map" in parts[:-1] else None


def _with_rolls(args: Sequence[str]) -> list[str]:
    """Takes dice as a tracked game does: "rolls 5 4" for "--rolls 5,4"."""
    found: list[str] = []
    for arg in args:
        if found[-2:-1] == ["--rolls"] and re.fullmatch("[0-9,]+", arg):
            found[-1] += f",{arg}"
        else:
            found.append("--rolls" if arg.lower() == "rolls" else arg)
    return found
