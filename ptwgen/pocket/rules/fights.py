"""One fight, from the throw through bonuses and re-rolls.

Each step says whether the dice now stand.
"""

from ptwgen.core.messages import N_, _
from ptwgen.core.ruling import Reason, Refusal, because
from ptwgen.pocket.model.commands import Pass, Reroll, Spend, Throw
from ptwgen.pocket.model.events import Offered, Passed, Rerolled, Rolled, Spent
from ptwgen.pocket.model.position import Position
from ptwgen.pocket.model.state import POOLS, DieBonus, Fight, Fighter, Hand
from ptwgen.pocket.rules import dice_keys, odds
from ptwgen.pocket.rules.draft import Draft
from ptwgen.pocket.rules.steps import how_to_go_on

_SPENT = {
    "offense": N_("{Side} adds {amount} to offense {old}, making {new}."),
    "defense": N_("{Side} adds {amount} to defense {old}, making {new}."),
}


def throw(draft: Draft, command: Throw) -> bool:
    fight, hands = draft.fight, []
    for index, fighter in enumerate((fight.attacker, fight.defender)):
        who = names(draft.position, fight)[index]
        if command.hands:
            hand, notes = odds.checked(command.hands[index], fighter, who)
            draft.reasons += notes
        else:
            hand = _rolled(draft, fighter)
        hands.append(hand)
        dice = {pool: odds.show(hand.pool(pool)) for pool in POOLS}
        text = _("{Token} throws offense {offense} and defense {defense}.", token=who, **dice)
        draft.note(text, "hex.assault")
    draft.do(Rolled(*hands))
    return _offer_bonus(draft, draft.fight.attacker, draft.fight.defender)


def spend(draft: Draft, command: Spend) -> bool:
    mine, pool, face = holder(draft.position, draft.fight, command), command.pool, command.face
    side, amounts = draft.board.named(mine.side), mine.amounts(pool)
    if not amounts or command.amount not in (None, *amounts):
        no = _("{Side} has no such bonus.", side=side)
        raise Refusal(no, how_to_go_on(draft.position))
    if face == 6:
        raise Refusal(_("No bonus takes a die past 6."), how_to_go_on(draft.position))
    bonus = DieBonus(pool, command.amount or amounts[0])
    draft.do(Spent(mine.side, bonus, face, bonus.on(face)))
    draft.announce(_(_SPENT[pool], side=side, amount=bonus.amount, old=face, new=bonus.on(face)))
    draft.note("", "hex.bonus")
    return _offer_bonus(draft, *reversed(draft.fight.sides(mine.side)))


def best_spending(fight: Fight) -> Spend:
    """The next step towards the highest hand, as the odds suppose."""
    mine = fight.choosing
    pool = next(it for it in POOLS if mine.amounts(it) and min(mine.hand.pool(it)) < 6)
    dice, (amount, *rest) = mine.hand.pool(pool), mine.amounts(pool)
    face = max(
        (it for it in dice if it < 6),
        key=lambda it: odds.best_spent(odds.raised(dice, it, amount), tuple(rest)),
    )
    return Spend(pool, face, amount)


def reroll(draft: Draft, command: Reroll) -> bool:
    mine = holder(draft.position, draft.fight, command)
    draft.dice.need(1, _("for the re-roll"))
    new = draft.dice.roll(dice_keys.reroll(draft.state.turn, draft.fight, mine))
    draft.do(Rerolled(mine.side, command.pool, command.face, new))
    blanks = die_blanks(draft.position, mine, command)
    draft.announce(_("{Side} re-rolls {pool} {face} and gets {new}.", **blanks, new=new))
    draft.note("", "hex.reroll")
    return _offer(draft, *reversed(draft.fight.sides(mine.side)))


def keep(draft: Draft, command: Pass) -> bool:
    fight = draft.fight
    mine, theirs = fight.sides(fight.choosing.side)
    draft.do(Passed(mine.side))
    draft.announce(_("{Side} passes.", side=draft.board.named(mine.side)))
    draft.note("", "hex.bonus" if fight.spending else "hex.reroll")
    if fight.spending:
        return _offer_bonus(draft, *([] if fight.passed else [theirs]))
    return fight.passed or _offer(draft, theirs)


def holder(position: Position, fight: Fight, command: Reroll | Spend) -> Fighter:
    """The fighter whose choice it is, or a Refusal if it does not hold the die."""
    mine = fight.choosing
    if command.face not in (held := mine.hand.pool(command.pool)):
        why = _(
            "Its {pool} dice show {dice}. A die is named by what it shows.",
            pool=_(command.pool),
            dice=odds.show(held),
        )
        blanks = die_blanks(position, mine, command)
        no = _("The choice is with {side}, and {side} has no {pool} {face}.", **blanks)
        raise Refusal(no, because(why, "hex.bonus" if fight.spending else "hex.reroll"))
    return mine


def die_blanks(position: Position, fighter: Fighter, command: Reroll | Spend) -> dict[str, object]:
    """For a sentence about the die that a command names."""
    return {
        "side": position.board.named(fighter.side),
        "pool": _(command.pool),
        "face": command.face,
    }


def names(position: Position, fight: Fight) -> tuple[str, str]:
    attacker, defender = position.token[fight.attacker.token], position.token[fight.defender.token]
    return position.name(attacker), position.name(defender)


def blows(position: Position, fight: Fight) -> list[Reason]:
    return odds.working(fight, names(position, fight))


def standing(position: Position, fight: Fight) -> str:
    """What the dice now showing would do."""
    fallen = [position.name(position.token[fighter.token]) for fighter in odds.fallen(fight)]
    if len(fallen) == 1:
        return _("If the dice stand, {token} will fall.", token=fallen[0])
    if fallen:
        return _("If the dice stand, both units will fall.")
    return _("If the dice stand, neither unit will fall.")


def _rolled(draft: Draft, fighter: Fighter) -> Hand:
    turn, fight = draft.state.turn, draft.fight
    offense, defense = (
        [draft.dice.roll(dice_keys.throw(turn, fight, fighter, pool, n + 1)) for n in range(count)]
        for pool, count in fighter.pools
    )
    return odds.ranked(offense, defense)


def _offer_bonus(draft: Draft, *fighters: Fighter) -> bool:
    """Give the choice to the first of these that can spend one. With none, re-rolls begin."""
    if able := [it for it in fighters if it.can_spend]:
        _await(draft, Offered(able[0].side, bonus=True))
        return False
    return _offer(draft, draft.fight.attacker, draft.fight.defender)


def _offer(draft: Draft, *fighters: Fighter) -> bool:
    """Give the choice to the first of these that can re-roll. With none, the dice stand."""
    if able := [it for it in fighters if it.can_reroll]:
        _await(draft, Offered(able[0].side))
    return not able


def _await(draft: Draft, offer: Offered) -> None:
    draft.do(offer)
    if draft.alone:  # A dispute is one ruling, which tells only how the dice stand at its end.
        return
    draft.announce(standing(draft.position, draft.fight))
    draft.reasons += [*blows(draft.position, draft.fight), how_to_go_on(draft.position)]
