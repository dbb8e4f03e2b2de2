"""An assault from start to finish: the way in, the defenders' order, each fight, the advance."""

from ptwgen.core.errors import InputError
from ptwgen.core.messages import N_, _, join, named
from ptwgen.core.ruling import Refusal, because
from ptwgen.pocket.model.commands import Aim, Charge, Order
from ptwgen.pocket.model.events import AssaultBegan, FightBegan, FightEnded, Moved, Ordered
from ptwgen.pocket.model.state import Token
from ptwgen.pocket.rules import fights, goals, odds
from ptwgen.pocket.rules.draft import Draft
from ptwgen.pocket.rules.entering import break_in, survive_hazard
from ptwgen.pocket.rules.movement import enemies_met
from ptwgen.pocket.rules.steps import how_to_go_on
from ptwgen.pocket.rules.strength import match_up
from ptwgen.pocket.rules.turn import arrive, end_turn


def charge(draft: Draft, command: Charge) -> None:
    token, to = draft.position.token[command.token], command.to
    if not (break_in(draft, token, to) and survive_hazard(draft, token, to)):
        end_turn(draft)
        return
    # In turn order, as the next of several opponents enters their choice (rule mega.assault).
    seats = draft.board.enemies[token.side]
    met = sorted(enemies_met(draft.position, token, to), key=lambda it: seats.index(it.side))
    draft.do(
        AssaultBegan(token.id, tuple(it.id for it in met), to if draft.position.tiles(to) else ())
    )
    _carry_on(draft)


def aim(draft: Draft, command: Aim) -> None:
    draft.do(AssaultBegan(command.token, (command.target,)))
    _carry_on(draft)


def order(draft: Draft, command: Order) -> None:
    position = draft.position
    waiting, chosen = _targets(draft), [position.get(it) for it in command.targets]
    for target in chosen:
        if target not in waiting:
            why = _("The choice is among {tokens}.", tokens=position.located(*waiting))
            no = _("{Token} is not waiting to fight.", token=position.located(target))
            raise Refusal(no, because(why, "mega.assault"))
        if chosen.count(target) > 1:
            raise InputError(
                _("{token} is named twice; each unit fights once", token=position.located(target))
            )
    draft.do(Ordered(command.targets))
    side, units = draft.board.named(waiting[0].side), join((named(it.unit) for it in chosen), ", ")
    text = _("{Side} chooses to fight in this order: {units}.", side=side, units=units)
    draft.note(text, "mega.assault")
    _carry_on(draft)


def settle(draft: Draft) -> None:
    """End the fight, whose dice now stand."""
    fight = draft.fight
    draft.reasons += fights.blows(draft.position, fight)
    draft.do(FightEnded(fight.defender.token))
    fallen = [draft.position.token[fighter.token] for fighter in odds.fallen(fight)]
    for token in fallen:
        draft.do(Moved(token.id, "lost"))
        draft.announce(_("{Token} is defeated.", token=draft.position.name(token)))
    if not fallen:
        draft.announce(_("Neither unit falls."))
    _carry_on(draft)


def _targets(draft: Draft) -> list[Token]:
    return [draft.position.token[target] for target in draft.assault.targets]


def _carry_on(draft: Draft) -> None:
    """Go to the next fight, the defenders' choice of it, or the end of the assault."""
    position, assault, targets = draft.position, draft.assault, _targets(draft)
    attacker = position.token[assault.attacker]
    if attacker.place == "lost" or not targets:
        _finish(draft, attacker)
    elif goals.won_by_action(draft):
        return
    elif len(targets) > 1 and not assault.ordered:
        draft.announce(
            _(
                "{Token} must fight {targets}.",
                token=position.located(attacker),
                targets=position.located(*targets),
            )
        )
        if any(target.side != targets[0].side for target in targets):
            side = draft.board.named(targets[0].side)
            text = _("Their owners agree on the order, and {side} enters it.", side=side)
            draft.note(text, "mega.opponents")
        draft.reasons.append(how_to_go_on(position))
    else:
        _begin_fight(draft, attacker, targets[0])


def _begin_fight(draft: Draft, attacker: Token, defender: Token) -> None:
    position = draft.position
    first, second = match_up(position, attacker, defender)
    draft.do(FightBegan(first.fighter, second.fighter))
    names = {"token": position.located(attacker), "target": position.located(defender)}
    if draft.assault.advance or attacker.place == "sky":
        draft.announce(_("{Token} assaults {target}.", **names))
    else:
        draft.announce(_("{Token} takes aim at {target}.", **names))
    draft.reasons += [*first.reasons, *second.reasons]
    draft.note(odds.odds_text(first.fighter, second.fighter, fights.names(position, draft.fight)))
    draft.reasons.append(how_to_go_on(draft.position))


def _finish(draft: Draft, attacker: Token) -> None:
    position, assault = draft.position, draft.assault
    mega = position.unit(attacker).mega
    if attacker.place == "lost":
        if assault.targets:
            draft.note(_("The attacker has fallen, so the other fights are off."), "mega.advance")
    elif holding := enemies_met(position, attacker, assault.advance):
        if mega:
            draft.note(
                _(
                    "{Unit} stays put, held up by {tokens}.",
                    unit=named(attacker.unit),
                    tokens=position.located(*holding),
                ),
                "mega.advance",
            )
    elif assault.advance:
        draft.note(_("The way is clear."), "mega.advance" if mega else "hex.assault")
        arrive(draft, attacker, assault.advance, N_("{unit} advances to {to}."))
    end_turn(draft)
