"""An assault from start to finish: the way in, the defender's order, each fight, the advance."""

from ptwgen.core.dice import Dice
from ptwgen.core.errors import InputError
from ptwgen.core.ruling import Refusal, because
from ptwgen.core.sides import Side, enemy
from ptwgen.core.words import listed, sentence
from ptwgen.pocket.language.status import blows, how_to_go_on, names, standing
from ptwgen.pocket.model.commands import Aim, Charge, Order, Reroll, Throw
from ptwgen.pocket.model.events import (
    AssaultBegan,
    FightBegan,
    FightEnded,
    Moved,
    Offered,
    Ordered,
    Passed,
    Rerolled,
    Rolled,
)
from ptwgen.pocket.model.position import located, name
from ptwgen.pocket.model.state import Assault, Fight, Fighter, Hand
from ptwgen.pocket.rules import odds
from ptwgen.pocket.rules.draft import Draft
from ptwgen.pocket.rules.entering import break_in, survive_hazard
from ptwgen.pocket.rules.movement import enemies_met
from ptwgen.pocket.rules.strength import match_up
from ptwgen.pocket.rules.turn import arrive, end_turn


def charge(draft: Draft, command: Charge) -> None:
    token, to = command.token, command.to
    if not (break_in(draft, token, to) and survive_hazard(draft, token, to)):
        end_turn(draft)
        return
    targets = tuple(target.id for target in enemies_met(draft.position, token, to))
    draft.do(AssaultBegan(token.id, targets, to if draft.position.tiles(to) else ()))
    _carry_on(draft)


def aim(draft: Draft, command: Aim) -> None:
    draft.do(AssaultBegan(command.token.id, (command.target.id,)))
    _carry_on(draft)


def order(draft: Draft, command: Order) -> None:
    waiting = [draft.position.token[target] for target in _assault(draft).targets]
    for target in command.targets:
        if target not in waiting:
            why = because(f"The choice is among {listed(map(located, waiting))}.", "mega.assault")
            raise Refusal(sentence(f"{located(target)} is not waiting to fight."), why)
        if command.targets.count(target) > 1:
            raise InputError(f"{located(target)} is named twice; each unit fights once")
    draft.do(Ordered(tuple(target.id for target in command.targets)))
    chosen = ", then ".join(target.unit for target in command.targets)
    draft.note(f"{waiting[0].side} chooses to fight with {chosen}.", "mega.assault")
    _carry_on(draft)


def throw(draft: Draft, command: Throw) -> None:
    fight = _fight(draft)
    hands = []
    for index, fighter in enumerate((fight.attacker, fight.defender)):
        who = names(draft.position, fight)[index]
        if command.hands:
            hand, notes = odds.checked(command.hands[index], fighter, who)
            draft.reasons += notes
        else:
            hand = _rolled(draft.dice, fighter, _label(draft, fighter))
        hands.append(hand)
        dice = f"offense {odds.show(hand.offense)} and defense {odds.show(hand.defense)}"
        draft.note(f"{who} throws {dice}.", "hex.assault")
    draft.do(Rolled(*hands))
    _offer(draft, [fight.attacker.side, fight.defender.side])


def reroll(draft: Draft, command: Reroll) -> None:
    mine = chooser(_fight(draft), command)
    # The label leaves out which die it is, so that an undo cannot shop around for a better roll.
    new = draft.dice.roll(f"{_label(draft, mine)} re-roll with {mine.rerolls} left")
    draft.do(Rerolled(mine.side, command.pool, command.face, new))
    draft.announce(f"{mine.side} re-rolls {command.pool} {command.face} and gets {new}.")
    draft.note("", "hex.reroll")
    _offer(draft, [enemy(mine.side), mine.side])


def keep(draft: Draft) -> None:
    fight = _fight(draft)
    assert fight.chooser
    draft.do(Passed(fight.chooser))
    draft.announce(f"{fight.chooser} passes.")
    draft.note("", "hex.reroll")
    _offer(draft, [] if fight.passed else [enemy(fight.chooser)])


def chooser(fight: Fight, command: Reroll) -> Fighter:
    """The fighter whose choice it is, or a Refusal if it does not hold the die."""
    assert fight.chooser
    mine, _ = fight.sides(fight.chooser)
    held = mine.hand.pool(command.pool)
    if command.face not in held:
        why = f"Its {command.pool} dice show {odds.show(held)}. A die is named by what it shows."
        no = f"It is {mine.side}'s choice, and {mine.side} has no {command.pool} {command.face}."
        raise Refusal(no, because(why, "hex.reroll"))
    return mine


def _assault(draft: Draft) -> Assault:
    assert draft.position.state.assault
    return draft.position.state.assault


def _fight(draft: Draft) -> Fight:
    fight = _assault(draft).fight
    assert fight
    return fight


def _label(draft: Draft, fighter: Fighter) -> str:
    fight = _fight(draft)
    return draft.label(f"#{fight.attacker.token} v #{fight.defender.token}, {fighter.side}")


def _rolled(dice: Dice, fighter: Fighter, label: str) -> Hand:
    offense = [dice.roll(f"{label} offense {n + 1}") for n in range(fighter.offense)]
    defense = [dice.roll(f"{label} defense {n + 1}") for n in range(fighter.defense)]
    return odds.ranked(offense, defense)


def _offer(draft: Draft, sides: list[Side]) -> None:
    """Give the choice to the first of these sides that can re-roll. With none, the dice stand."""
    fight = _fight(draft)
    for side in sides:
        fighter, _ = fight.sides(side)
        if fighter.rerolls and fighter.offense + fighter.defense:
            draft.do(Offered(side))
            draft.announce(standing(draft.position, fight))
            draft.reasons += blows(draft.position, fight)
            draft.reasons.append(how_to_go_on(draft.position))
            return
    _settle(draft, fight)


def _settle(draft: Draft, fight: Fight) -> None:
    draft.reasons += blows(draft.position, fight)
    draft.do(FightEnded(fight.defender.token))
    fallen = [draft.position.token[fighter.token] for fighter in odds.fallen(fight)]
    for token in fallen:
        draft.do(Moved(token.id, "lost"))
        draft.announce(f"{name(token)} is defeated.")
    if not fallen:
        draft.announce("Neither unit falls.")
    _carry_on(draft)


def _carry_on(draft: Draft) -> None:
    """Go to the next fight, the defender's choice of it, or the end of the assault."""
    position, assault = draft.position, _assault(draft)
    attacker = position.token[assault.attacker]
    targets = [position.token[target] for target in assault.targets]
    if attacker.place == "lost" or not targets:
        _finish(draft, assault)
    elif len(targets) > 1 and not assault.ordered:
        draft.announce(f"{located(attacker)} must fight {listed(map(located, targets))}.")
        draft.reasons.append(how_to_go_on(position))
    else:
        first, second = match_up(position, attacker, targets[0])
        draft.do(FightBegan(first.fighter, second.fighter))
        verb = "assaults" if assault.advance or attacker.place == "sky" else "takes aim at"
        draft.announce(f"{located(attacker)} {verb} {located(targets[0])}.")
        draft.reasons += [*first.reasons, *second.reasons]
        pair = (name(attacker), name(targets[0]))
        draft.note(odds.odds_text(first.fighter, second.fighter, pair))
        draft.reasons.append(how_to_go_on(draft.position))


def _finish(draft: Draft, assault: Assault) -> None:
    attacker = draft.position.token[assault.attacker]
    mega = draft.position.unit(attacker).mega
    if attacker.place == "lost":
        if assault.targets:
            draft.note("The attacker has fallen, so the other fights are off.", "mega.advance")
    elif holding := enemies_met(draft.position, attacker, assault.advance):
        if mega:
            way = listed(map(located, holding))
            draft.note(f"{attacker.unit} stays put, held up by {way}.", "mega.advance")
    elif assault.advance:
        draft.note("The way is clear.", "mega.advance" if mega else "hex.assault")
        arrive(draft, attacker, assault.advance, "advances to")
    end_turn(draft)
