"""Why the computer would give a command, in words."""

from ptwgen.core.messages import N_, _, decimal, join, named
from ptwgen.ptw.bot.atlas import atlas_of
from ptwgen.ptw.bot.marks import Mark
from ptwgen.ptw.bot.position import Order
from ptwgen.ptw.bot.tasks import Task
from ptwgen.ptw.model.commands import Attack, Buy, Deploy, Load, Move, Unload
from ptwgen.ptw.model.map import Map
from ptwgen.ptw.model.state import State
from ptwgen.ptw.rules import attack, odds

_JOBS = {
    "siege": N_("Its best use is to attack the base of {side}."),
    "defend": N_("Its best use is to defend the base of {side}."),
    "escort": N_("Its best use is to reach its goal, which wins the game."),
    "guard": N_("Its best use is to guard {unit}, a token that you cannot afford to lose."),
    "hunt": N_("Its best use is to attack this enemy: {unit}."),
    "repair": N_("Its best use is to repair your base."),
    "hide": N_("Its best use is to get to safety, since you cannot afford to lose it."),
}
_NOTHING_MORE = {
    "mobilize": N_("Nothing more is worth buying now, and unspent funds carry over."),
    "move": N_(
        "No other token can get a good shot. They can move after the attacks, in the Second Move "
        "phase, when the dice are known."
    ),
    "attack": N_("No attack is left that is worth its return fire."),
    "second-move": N_("Every token has moved, or stands well where it is."),
}


def why(board: Map, state: State, order: Order) -> str:
    command, purpose = order
    job = _job(board, state, purpose) if isinstance(purpose, Task) else None
    match command:
        case Attack():
            return _why_attack(board, state, command)
        case Move() if isinstance(purpose, Mark):
            target = _target(board, state, purpose)
            return _("From {square} it can fire on {target}.", square=command.to, target=target)
        case Move() if purpose == "support":
            return _("There it helps the tokens beside it, which are about to attack.")
        case Move() if board.unit[state.tokens[command.tokens[0]].unit].carries:
            return _("This takes the carrier towards where its passengers get on or off.")
        case Move():
            return job or _("It is idle, and safer there.")
        case Load():
            return join([_("Riding is its quickest way."), job or ""])
        case Unload():
            return join([_("From {square} it can go on foot.", square=command.to), job or ""])
        case Deploy():
            return _("Tokens in reserves come back free.")
        case Buy():
            return _why_buy(board, command, job)
    return _(_NOTHING_MORE[state.phase])


def _why_buy(board: Map, command: Buy, job: str | None) -> str:
    if board.unit[command.unit].carries and not job:
        return _("Your army needs carrying to where the fighting is.")
    return join([_("{Unit} gives most for its price now.", unit=named(command.unit)), job or ""])


def _why_attack(board: Map, state: State, command: Attack) -> str:
    found = odds.odds(attack.line_up(board, state, command))
    name = attack.target_name(board, state, command.target)
    if isinstance(command.target, str):
        left = board.house_rules.base_health - state.base_damage[command.target]
        average = decimal(format(round(float(found.average), 1), "g"))
        return _(
            "{Target} has {left} left and cannot fire back. This averages {average}.",
            target=name,
            left=left,
            average=average,
        )
    blanks = {"target": name, "wins": round(found.destroy * 100)}
    if not found.lose:
        return _("This destroys {target} {wins}% of the time, and cannot lose a token.", **blanks)
    return _(
        "This destroys {target} {wins}% of the time, and loses an attacker {loses}% of the time.",
        **blanks,
        loses=round(found.lose * 100),
    )


def _target(board: Map, state: State, mark: Mark) -> str:
    side = board.named(board.turn_order[mark.seat])
    if mark.kind is None:
        return _("the base of {side}", side=side)
    square = atlas_of(board, state.flipped).cells[mark.at]
    return _("{side} {unit} on {square}", side=side, unit=named(mark.kind.name), square=square)


def _job(board: Map, state: State, task: Task) -> str:
    if task.aim == "hold":
        location = board.locations[task.site]
        blanks = {"location": named(location.name), "value": location.value}
        if state.control[location.name] in board.team[state.active]:
            return _("Its best use is to hold {location}, which pays {value} a turn.", **blanks)
        return _("Its best use is to take {location}, which pays {value} a turn.", **blanks)
    if task.aim in ("siege", "defend"):
        side = board.turn_order[task.site - len(board.locations)]
        return _(_JOBS[task.aim], side=board.named(side))
    return _(_JOBS[task.aim], unit=named(task.place.target.name if task.place.target else ""))
