"""The prompt that a bare `ptwgen referee` opens."""

import re
from collections.abc import Iterable, Sequence
from functools import partial

import click

from ptwgen import catalog
from ptwgen.cli import output
from ptwgen.cli.asking import tidied
from ptwgen.cli.prompt import lines
from ptwgen.cli.prompt.follow_up import answer_line
from ptwgen.cli.prompt.remembered import Remembered
from ptwgen.cli.ruling_flags import command_for
from ptwgen.cli.running import status_after
from ptwgen.core import bundled
from ptwgen.core.errors import InputError
from ptwgen.core.messages import _, named
from ptwgen.core.ruling import Ruling, because
from ptwgen.core.words import split, typed
from ptwgen.game import AnyGame
from ptwgen.reading.questions import vocabulary

_SETTINGS = ("map", "units", "house", "location")
_OWN = (*_SETTINGS, "help", "quit")
_EXAMPLE = "rule can I shoot over a lake"


class RulingPrompt:
    def __init__(self, kept: Remembered, as_json: bool) -> None:
        self.as_json = as_json
        self.words = [*catalog.questions(), "rule", *_OWN]
        self._remember(kept)

    def run(self) -> int:
        """Answer lines until they end. A pipe's status is the worst of its lines."""
        if lines.at_terminal() and not self.as_json:
            self._help()
        worst = output.ALLOWED
        for said in lines.read_lines(lambda: (named(self.board.name), None), self._completions):
            line = vocabulary(self.board).as_command(said, self.words)
            wants_json = self.as_json or "--json" in split(line)
            worst = max(worst, status_after(partial(self._take, split(line)), wants_json))
            if line.lower() in lines.QUIT:
                break
        return output.ALLOWED if lines.at_terminal() else worst

    def _take(self, words: list[str]) -> None:
        while words[1:] and words[0].lower() in ("ptwgen", "referee"):
            words = words[1:]
        word, args = (words[0].lower(), words[1:]) if words else ("quit", [])
        if word in ("help", "?"):
            if args and args[0].lower() in (*catalog.questions(), "rule") and not self.as_json:
                self._ask([args[0], "--help"])
            self._help()
        elif word in _SETTINGS:
            self._set(word, args)
        elif word == "play":
            raise InputError(_("to track a game, quit and run: ptwgen referee play GAME"))
        elif word not in lines.QUIT:
            self._ask(words)
        elif self.as_json:
            self._tell("")

    def _ask(self, words: list[str]) -> None:
        if ref := _map_named(tidied(words)):
            self._remember(self.kept.with_map(ref))

        def given(game: AnyGame | None) -> list[str]:
            flags = self.kept.flags(game)
            return [*flags, "--json"] if self.as_json else flags

        answer_line(words, given, self.kept.game)

    def _set(self, word: str, args: list[str]) -> None:
        kept = self.kept
        if word == "map":
            kept = kept.with_map(" ".join(args)) if args else kept._replace(maps=(), locations=())
        elif word == "units":
            kept = kept.with_units(args) if args else kept._replace(units=())
        elif word == "house":
            kept = kept.with_house(args) if args else kept._replace(house=())
        else:
            several = all("=" in arg for arg in args)
            laid = kept.with_locations(args if several else [" ".join(args)])
            kept = laid if args else kept._replace(locations=())
        self._remember(kept)
        extras = ", ".join([*(it for _game, it in (*kept.units, *kept.locations)), *kept.house])
        name = named(self.board.name)
        if extras:
            self._tell(_("Ruling on {map} with {extras}.", map=name, extras=extras))
        else:
            self._tell(_("Ruling on {map}.", map=name))

    def _remember(self, kept: Remembered) -> None:
        self.board = kept.board()
        self.kept = kept

    def _help(self) -> None:
        examples = [f"{word} {it.examples[0]}" for word, (_game, it) in catalog.questions().items()]
        more = _(
            "map NAME, units SET, house KEY=VALUE and location NAME=SQUARES are kept for later "
            "lines; the word alone forgets. help COMMAND says more; quit leaves."
        )
        self._tell(
            _("Ask for a ruling in your own words. For example:"),
            "\n".join([*examples, _EXAMPLE, more]),
        )

    def _tell(self, verdict: str, rest: str = "") -> None:
        output.tell(
            Ruling(True, verdict, tuple(map(because, rest.splitlines()))), None, self.as_json
        )

    def _completions(self, before: list[str]) -> Iterable[str]:
        known = vocabulary(self.board)
        verb = known.as_command(" ".join(before[:1]), self.words).split()
        return known.in_both(self._next_words([*verb, *before[1:]]))

    def _next_words(self, before: list[str]) -> Iterable[str]:
        before = [word.lower() for word in before]
        if not before or before == ["help"]:
            return self.words
        games = catalog.GAMES.values()
        choices = {
            "map": bundled.names(bundled.MAPS),
            "units": bundled.names(bundled.UNITS),
            "house": [f"{key}=" for it in games for key in it.house_type.__struct_fields__],
            "rule": [
                it.id for it in catalog.rules_on(self.board if self.kept.maps else None).all()
            ],
            "side": list(self.board.turn_order),
        }
        if (last := before[-1].removeprefix("--")) in choices:
            return choices[last]
        if before[0] not in catalog.questions():
            return choices.get(before[0], ())
        game, question = catalog.questions()[before[0]]
        units = self.board.units
        if game is not self.kept.game:
            units = catalog.load_units(self.kept.units_of(game), game.id)
        names = [*(it.name for it in units), *vocabulary(self.board).things["LOCATION"]]
        flags = [it for it in command_for(question).params if isinstance(it, click.Option)]
        names += map(named, names[:])
        return [*map(typed, names), "vs", "base", *(it.opts[0] for it in flags)]


def _map_named(args: Sequence[str]) -> str | None:
    parts = [part for arg in args for part in re.split("(?<=^--map)=", arg)]
    return parts[parts.index("--map") + 1] if "--map" in parts[:-1] else None
