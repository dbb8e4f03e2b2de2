"""The first release's computer and maps, from git history, to play against in this process."""

import io
import re
import subprocess
import sys
import tarfile
import tempfile
from functools import cache
from importlib import import_module
from pathlib import Path

from ptwgen import catalog
from ptwgen.ptw.model import commands

COMMIT = "eb9d427"
MAPS = ["mill-crossing", "twin-lakes", "long-valley", "undermountain", "archipelago"]
STYLES = {"usual": None, "infantry": {"Infantry": 1.0, "Tank": 0, "Artillery": 0}}

_ROOT = Path(__file__).resolve().parent.parent
_scratch = tempfile.TemporaryDirectory()


@cache
def _folder() -> Path:
    """The release, with its package renamed so that it can be imported beside today's."""
    folder, archive = (
        Path(_scratch.name),
        ["git", "archive", COMMIT, "ptwgen", "content", "templates/icons"],
    )
    with tarfile.open(fileobj=io.BytesIO(subprocess.check_output(archive, cwd=_ROOT))) as files:
        for member in files:
            if member.name.endswith((".py", ".yaml", ".svg")):
                text = files.extractfile(member).read().decode()
                path = folder / re.sub("^ptwgen", "released", member.name)
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_text(re.sub(r"\bfrom ptwgen\b", "from released", text), "utf-8")
    sys.path.append(str(folder))
    return folder


def _module(name: str):
    _folder()
    return import_module(f"released.{name}")


def map_text(name: str) -> str:
    return (_folder() / "content" / "maps" / f"{name}.yaml").read_text("utf-8")


class Opponent:
    """The release's computer, as a `Player` on the map in this text. It has today's prices."""

    def __init__(self, text: str, style: str = "usual") -> None:
        from msgspec.structs import replace

        theirs, ours = _module("catalog").map_from_text(text), catalog.map_from_text(text)
        traits = "cost", "health", "damage_modifier", "range"
        units = [
            replace(it, **{key: getattr(ours.unit[it.name], key) for key in traits})
            for it in theirs.units
        ]
        self.board = replace(theirs, units=tuple(units))
        self.atlas = _module("ptw.bot.atlas").Atlas(self.board)
        self.computer = _module("ptw.bot.player").Computer(STYLES[style])
        self.referee, self.states = _module("ptw.game"), _module("ptw.state")
        self.Turn, self.Dice = _module("ptw.bot.turn").Turn, _module("dice").Dice
        self.Square = _module("ptw.map").Square

    def __call__(self, board, state, seed):
        turn, plan = self.Turn(self.atlas, self._state(state), seed), []
        for command in self.computer.commands(turn):
            plan.append(self._command(board, state, command))
            if isinstance(plan[-1], commands.Attack | commands.Next | commands.End):
                break
            dice = self.Dice(seed=0)
            turn.state, _ = self.referee.carry_out(self.board, turn.state, command, dice)
            if dice.rolled:
                break
        return plan

    def _state(self, state):
        Square = self.Square
        tokens = {
            id: self.states.Token(
                *(id, it.side, it.unit, tuple([Square(*at) for at in it.squares]), it.aboard),
                *(it.damage, it.spent, it.attacked, it.fired_back, it.began and Square(*it.began)),
            )
            for id, it in state.tokens.items()
        }
        return self.states.State(
            *(state.funds, state.base_damage, state.control, state.reserves, tokens, state.active),
            *(state.round, state.phase, None, state.flipped, state.turn, state.last_id),
        )

    def _command(self, board, state, command):
        cell = lambda at: board.square(str(at))  # noqa: E731
        match type(command).__name__:
            case "Buy" | "Deploy" as name:
                return getattr(commands, name)(command.unit, cell(command.square))
            case "Move" | "Unload" as name:
                return getattr(commands, name)(command.tokens, cell(command.to))
            case "Load":
                return commands.Load(command.tokens, command.carrier)
            case "Attack":
                target = command.target or board.enemies[state.active][0]
                return commands.Attack(target, command.attackers)
            case name:
                return getattr(commands, name)()
