"""The legal commands, each with its line and a label for a button."""

from typing import Literal, NamedTuple

from ptwgen.core.messages import N_, _, listed, named
from ptwgen.pocket.language.spelling import line_of
from ptwgen.pocket.model import commands as do
from ptwgen.pocket.model.hexes import Hexes, joined
from ptwgen.pocket.model.map import Map
from ptwgen.pocket.model.position import Position
from ptwgen.pocket.model.state import State
from ptwgen.pocket.rules.abilities import extra_steps
from ptwgen.pocket.rules.legal import legal, token_commands
from ptwgen.pocket.rules.movement import enemies_met, way_of

_OnBoard = Literal["deploy", "move", "fly", "land", "assault", "shoot", "withdraw"]
Kind = _OnBoard | Literal["order", "roll", "bonus", "reroll", "pass"]
_AIM = {"assault": N_("Assault {target}"), "shoot": N_("Shoot {target}")}
_SPEND = {
    "offense": N_("Add {amount} to offense {face}"),
    "defense": N_("Add {amount} to defense {face}"),
}


class Action(NamedTuple):
    data: do.Command
    command: str
    kind: Kind
    label: str
    token: int | None = None
    hexes: Hexes = ()  # Where it goes, or where its target stands. Empty for the Sky.
    target: int | None = None


def legal_actions(board: Map, state: State) -> list[Action]:
    position = Position(board, state)
    return [describe(position, command) for command in legal(position)]


def token_actions(board: Map, state: State, token: int) -> list[Action]:
    position = Position(board, state)
    if state.over or state.assault or position.token[token].side != state.active:
        return []
    return [describe(position, it) for it in token_commands(position, position.token[token])]


def describe(position: Position, command: do.TurnAction | do.Withdraw | do.AssaultStep) -> Action:
    line, fight = line_of(position, command), position.state.fight
    chooser = fight.choosing.token if fight and fight.chooser else None
    match command:
        case do.Order():
            token = position.token[command.targets[0]]
            label = _("{unit} fights next", unit=named(token.unit))
            return Action(command, line, "order", label, token.id, token.hexes)
        case do.Throw():
            return Action(command, line, "roll", _("Roll the dice"))
        case do.Reroll():
            label = _("Re-roll {pool} {face}", pool=_(command.pool), face=command.face)
            return Action(command, line, "reroll", label, chooser)
        case do.Spend():
            label = _(_SPEND[command.pool], amount=command.amount, face=command.face)
            return Action(command, line, "bonus", label, chooser)
        case do.Withdraw():
            return Action(command, line, "withdraw", _("Withdraw to reserves"), command.token)
        case do.Pass() if fight:
            label = _("Spend no bonus") if fight.spending else _("Keep these dice")
            return Action(command, line, "pass", label, chooser)
        case do.Pass():
            return Action(command, line, "pass", _("Pass: nothing can act"))
        case do.Deploy():
            label = _("Deploy on {tiles}", tiles=joined(command.to))
            return Action(command, line, "deploy", label, command.token, command.to)
        case do.Move():
            return Action(command, line, *_move(position, command), command.token, command.to)
        case do.Charge():
            token = position.token[command.token]
            enemies = enemies_met(position, token, command.to)
            met = tuple(tile for tile in command.to if position.occupant.get(tile) in enemies)
            way, names = _(str(way_of(token, command.to))), listed(map(position.name, enemies))
            label = _("Assault {direction}: {targets}", direction=way, targets=names)
            return Action(command, line, "assault", label, token.id, met, enemies[0].id)
    target = position.token[command.target]
    kind: Kind = "assault" if position.token[command.token].place == "sky" else "shoot"
    label = _(_AIM[kind], target=position.located(target))
    return Action(command, line, kind, label, command.token, target.hexes, target.id)


def _move(position: Position, command: do.Move) -> tuple[Kind, str]:
    token, to = position.token[command.token], joined(command.to)
    if not to:
        return "fly", _("Fly up to the Sky")
    if token.place == "sky":
        return "land", _("Aim to land on {tiles}", tiles=to)
    way = way_of(token, command.to)
    if not way and extra_steps(position, token):
        return "move", _("Move to {tiles}", tiles=to)
    if position.unit(token).mega:
        return "move", _("Slide {direction} to {tiles}", direction=_(str(way)), tiles=to)
    return "move", _("Move to {tiles}", tiles=to) if way else _("Hop to {tiles}", tiles=to)
