"""An assault that is more than one fight, or that is played one choice at a time."""

from typing import Any

from msgspec import convert, to_builtins
from msgspec.structs import replace

from ptwgen.core.dice import Dice
from ptwgen.core.messages import N_, _, join, listed, named
from ptwgen.core.ruling import Reason, Ruling, because, hint, noting_unused
from ptwgen.pocket.language.actions import legal_actions
from ptwgen.pocket.language.fighters import Party, fighting, in_tunnel, is_close
from ptwgen.pocket.language.supposing import terrain_of
from ptwgen.pocket.model.commands import AssaultStep, Command, Order, Pass, Reroll, Spend
from ptwgen.pocket.model.hexes import slides, turnings
from ptwgen.pocket.model.map import HouseRules, Map
from ptwgen.pocket.model.position import Position
from ptwgen.pocket.model.state import Fight
from ptwgen.pocket.model.units import free_name
from ptwgen.pocket.rules import dispute, fights
from ptwgen.pocket.rules.abilities import against, supposed
from ptwgen.pocket.rules.dispute import Dispute, Settled, Table
from ptwgen.reading.faults import ImpossibleError
from ptwgen.reading.parties import NoUseError
from ptwgen.reading.questions import Asked, Step
from ptwgen.reading.short_form import step_form

_CHOOSING = {
    "order": N_("The defender chooses who fights next."),
    "bonus": N_("{Unit} may spend a bonus."),
    "reroll": N_("{Unit} may re-roll a die."),
}


def hard_case(asked: Asked[Map]) -> Ruling[Any]:
    """The odds; with dice, the result; with choices, how far they take it."""
    case = _dispute(asked)
    foreseen = dispute.foresee(case)
    foreseen = replace(foreseen, reasons=(*foreseen.reasons, *_untested_hazards(asked)))
    if asked.query.steps is not None:
        return step_by_step(asked, dispute.lay_out(case), foreseen)
    if not asked.dice.real:
        if asked.query.asks == "survives":
            raise NoUseError  # These odds are all of the attacker.
        return foreseen
    done = dispute.settle(case, asked.dice, choose=dispute.as_they_lie)
    if done.wanted:
        raise done.wanted
    taken = _("The defenders fight as listed, and the dice are taken as they lie after re-rolls.")
    before = because(taken), *_untested_hazards(asked)
    return noting_unused(_told(done, foreseen, before), asked.dice)


def step_by_step(asked: Asked[Map], table: Table, foreseen: Ruling[Any]) -> Ruling[Any]:
    """The referee rolls nothing here: dice that are lacking are asked for, as choices are."""
    dice, defenders = Dice(asked.dice.real or ()), len(table.state.tokens) - 1
    done = dispute.settle(table, dice, [_command(it, defenders) for it in asked.query.steps or ()])
    before = () if table.charge else (*foreseen.reasons, because(foreseen.verdict))
    ruling = _told(done, foreseen, before)
    if done.state.over:
        return noting_unused(ruling, dice)
    if table.charge and not (dice.rolled or asked.query.steps):
        ruling = replace(ruling, reasons=(*foreseen.reasons, because(foreseen.verdict)))
    wanted, choices, fight = None, [], done.state.fight
    standing = fight and fight.chooser and fights.standing(Position(done.board, done.state), fight)
    if done.wanted:
        wanted = {"used": len(dice.rolled), "needed": done.wanted.needed}
        question = _dice_wanted(fight, foreseen)
        more = done.wanted.needed - len(dice.real or ())
        go_on = _("Next: add {count} more to --rolls.", count=more)
    else:
        for action in legal_actions(done.board, done.state):
            step = _step(action.data)
            choice = {"label": action.label, "line": step_form(step), "step": to_builtins(step)}
            choices.append(choice)
        token = fight.choosing.token if fight else 1
        unit = named(done.state.tokens[token - 1].unit)
        question = _(_CHOOSING[ruling.facts["awaiting"]["step"]], unit=unit)
        lines = listed([f"`{choice['line']}`" for choice in choices], "or")
        go_on = _("Next: add {choices} to --choices.", choices=lines)
    return replace(
        ruling,
        verdict=join([ruling.verdict, question]),
        reasons=(*ruling.reasons, hint(go_on)),
        facts=ruling.facts | {"wanted": wanted, "choices": choices, "standing": standing},
    )


def _dice_wanted(fight: Fight | None, foreseen: Ruling[Any]) -> str:
    if not fight:
        tunnels = "mega.tunnel" in foreseen.rules
        return _("Roll a die for each tunnel.") if tunnels else _("Roll a die for the hazard.")
    if fight.chooser:
        return _("Roll that die again.")
    return _(
        "Roll {ours} for the attacker and then {theirs} for the defender, offense before defense.",
        ours=f"{fight.attacker.offense}/{fight.attacker.defense}",
        theirs=f"{fight.defender.offense}/{fight.defender.defense}",
    )


def _told(done: Settled, foreseen: Ruling[Any], before: tuple[Reason, ...]) -> Ruling[Any]:
    facts = foreseen.facts | done.ruling.facts
    facts["target_destroyed"] = all(it["place"] == "lost" for it in facts["defenders"])
    if not done.state.over:
        facts |= dict.fromkeys(("target_destroyed", "attacker_destroyed", "advances"))
    return Ruling(True, done.ruling.verdict, (*before, *done.ruling.reasons), facts=facts)


def _command(step: Step, defenders: int) -> AssaultStep:
    if step.do == "pass":
        return Pass()
    if step.do == "order":
        if not (step.target and step.target <= defenders):
            raise ImpossibleError(_("Number a defender from 1 to {most}.", most=defenders))
        return Order((step.target + 1,))
    if not (step.pool and step.face):
        raise ImpossibleError(_("Name a die by its kind and what it shows, as in o3 or d5."))
    if step.do == "bonus":
        return Spend(step.pool, step.face, step.amount)
    return Reroll(step.pool, step.face)


def _step(command: Command) -> Step:
    match command:
        case Order():
            return Step("order", target=command.targets[0] - 1)
        case Spend():
            return Step("bonus", pool=command.pool, face=command.face, amount=command.amount)
        case Reroll():
            return Step("reroll", pool=command.pool, face=command.face)
    return Step("pass")


def _dispute(asked: Asked[Map]) -> Dispute:
    query, fields = asked.query, asked.fields
    if not is_close(asked):
        text = _("Several defenders, tunnels and hazards are for a close assault. Give no places.")
        raise ImpossibleError(text)
    if query.hands or query.support:
        text = _("Here, give the dice with --rolls, and allies as in: with 2 support.")
        raise ImpossibleError(text)
    parties = fighting(asked)
    if parties[2:] and query.asks not in ("", "outcome", "allowed", "lost", "returns"):
        raise ImpossibleError(_("Ask that about one defender at a time."))
    names: list[str] = []
    for party in parties:
        names.append(free_name(party.unit.name, names))
    attacker, *defenders = zip(parties, names, strict=True)
    _check_base(attacker[0], query.units[0].dice is None, len(defenders) + fields.get("tunnels", 0))
    return Dispute(
        _counted(asked, *attacker, defenders, attacking=True),
        tuple(_counted(asked, *it, [attacker], attacking=False) for it in defenders),
        fields.get("tunnels", 0),
        fields.get("hazard", False),
        not fields.get("apart"),
        convert(asked.house, HouseRules),
    )


def _check_base(attacker: Party, has_shape: bool, entered: int) -> None:
    """A base that is not straight steps partly onto its own tiles."""
    base = turnings(attacker.unit.shape)[0]
    most = max(len(set(to) - set(base)) for to in slides(base))
    if has_shape and entered > most:
        blanks = {"unit": named(attacker.unit.name), "count": entered}
        text = _("{Unit} has too small a base to enter {count} tiles in one step.", **blanks)
        raise ImpossibleError(text)


def _counted(
    asked: Asked[Map], party: Party, name: str, foes: list[tuple[Party, str]], attacking: bool
) -> dispute.Party:
    """The table has none of the named terrain, so what that gives is worked out here."""
    board, unit, held = asked.board, party.unit, []
    for ability in supposed(board, unit, party.terrain)[0]:
        met = tuple(
            foe_name
            for foe, foe_name in foes
            if against([ability], foe.unit, supposed(board, foe.unit, foe.terrain)[1], attacking, 1)
        )
        held += [replace(ability, terrain=(), vs_not_on=(), vs=met)] if met else []
    if not asked.fields.get("apart"):
        held += [ability for ability in unit.abilities if ability.for_allies]
    at_home = party.terrain and unit.favours(terrain_of(board, party.terrain).like, party.terrain)
    return dispute.Party(
        replace(unit, name=name, abilities=tuple(held)),
        party.allies,
        party.tiles if at_home else party.favoured,
        party.overhangs,
        in_tunnel(asked, party),
    )


def _untested_hazards(asked: Asked[Map]) -> list[Reason]:
    grounds = [party.terrain for party in fighting(asked)[1:] if party.terrain]
    if asked.fields.get("hazard") or not any(terrain_of(asked.board, it).hazard for it in grounds):
        return []
    text = _("If every tile that it steps to is a hazard to the attacker, add --hazard.")
    return [because(text, "hex.hazard")]
