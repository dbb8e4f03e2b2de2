"""Why a command is a good one, in a sentence."""

from math import fsum

from ptwgen.core.messages import _, named, ngettext
from ptwgen.pocket.bot import forecast
from ptwgen.pocket.bot.outlook import Standing
from ptwgen.pocket.bot.search import Search, best_assault
from ptwgen.pocket.bot.weights import Style
from ptwgen.pocket.model import commands as do
from ptwgen.pocket.model.events import Moved
from ptwgen.pocket.model.position import Position
from ptwgen.pocket.model.state import Token
from ptwgen.pocket.rules.movement import enemies_met, not_in_tunnels, tunnels_entered
from ptwgen.pocket.rules.strength import rerolls


def why(position: Position, command: do.Command, style: Style) -> str:
    match command:
        case do.Move() | do.Deploy():
            return _why_move(Search(position, style).now, command)
        case do.Charge() | do.Aim():
            return _why_assault(position, command)
        case do.Withdraw():
            return _("It is safer in reserves, and can be deployed again.")
        case do.Spend():
            return _("The bonus makes your best hand on this die.")
        case do.Order():
            first = position.located(position.token[command.targets[0]])
            return _("Your units stand to come out best if {token} fights first.", token=first)
        case do.Reroll() if command.pool == "offense":
            return _("Your blow misses as the dice stand, and this is your lowest offense die.")
        case do.Reroll():
            return _("Your unit falls as the dice stand, and this is its lowest defense die.")
        case do.Pass() if position.state.fight:
            return _("No re-roll could make this fight go better for you.")
        case do.Pass():
            return _("None of your units can move, assault or deploy.")
    return _("The fight is on, and needs its dice.")


def _why_assault(position: Position, command: do.Charge | do.Aim) -> str:
    token = position.token[command.token]
    if isinstance(command, do.Aim):
        targets = [position.token[command.target]]
    elif not (targets := not_in_tunnels(position, token, command.to)):
        return _why_smash(position, enemies_met(position, token, command.to))
    ends = forecast.outcomes(position, command)
    wins, loses = (
        round(20 * fsum(p for p, then in ends if then.token[it.id].place == "lost")) * 5
        for it in (targets[0], token)
    )
    blanks = {"target": position.located(targets[0]), "wins": wins}
    if not any(then.token[token.id].place == "lost" for _chance, then in ends):
        blanks["wins"] = max(wins, 5)
        return _("{Target} cannot hit back, and falls about {wins}% of the time.", **blanks)
    return _(
        "Counting re-rolls, {target} falls about {wins}% of the time, and {unit} about {loses}%.",
        **blanks,
        unit=named(token.unit),
        loses=loses,
    )


def _why_smash(position: Position, enemies: list[Token]) -> str:
    return _(
        "Smashing the tunnel would send {token} back to reserves.", token=position.located(*enemies)
    )


def _why_move(now: Standing, command: do.Move | do.Deploy) -> str:
    position, outlook = now.position, now.outlook
    token = position.token[command.token]
    if evicted := position.on(tunnels_entered(position, token, command.to)):
        return _why_smash(position, evicted)
    moved = Moved(token.id, "map" if command.to else "sky", command.to)
    then = Standing(outlook, position.after(moved))
    there, team, unit = then.position.token[token.id], outlook.team[token.side], named(token.unit)
    nearer = outlook.steps_to_go(there) < outlook.steps_to_go(token)
    if then.winner == team:
        return _("If {unit} gets there, you win.", unit=unit)
    if nearer and (token.side, token.unit) in outlook.routes:
        return _("It brings {unit} nearer to its goal.", unit=unit)
    if _in_danger(now, token) and not _in_danger(then, there):
        return _(
            "{Unit} is open to a strong assault where it stands, and is safer there.", unit=unit
        )
    falls = best_assault(then, team)
    foes = [foe for _chance, fallen in falls for foe in fallen if not position.allied(token, foe)]
    if foes and not best_assault(now, team):
        return _("It sets up a good assault on {token}.", token=position.located(foes[0]))
    if token.place == "reserves":
        return _("{Unit} can neither fight nor give support until it is deployed.", unit=unit)
    if (count := rerolls(then.position, there)) > rerolls(position, token):
        return ngettext(
            "{Unit} will have {count} re-roll there, more than it has now.",
            "{Unit} will have {count} re-rolls there, more than it has now.",
            count,
            unit=unit,
        )
    if nearer:
        return _("It brings {unit} nearer to the enemy.", unit=unit)
    return _("No assault or advance is worth its risk yet, and this move gives away the least.")


def _in_danger(standing: Standing, token: Token) -> bool:
    teams = (it for it in standing.strength if it != standing.outlook.team[token.side])
    return any(token in fallen for team in teams for _, fallen in best_assault(standing, team))
