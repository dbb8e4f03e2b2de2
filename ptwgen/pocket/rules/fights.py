"""One fight, from the throw through the re-rolls. Each step says whether the dice now stand."""

from ptwgen.core.ruling import Reason, Refusal, because
from ptwgen.core.words import listed
from ptwgen.pocket.model.commands import Reroll, Throw
from ptwgen.pocket.model.events import Offered, Passed, Rerolled, Rolled
from ptwgen.pocket.model.position import Position
from ptwgen.pocket.model.state import Fight, Fighter, Hand
from ptwgen.pocket.rules import dice_keys, odds
from ptwgen.pocket.rules.draft import Draft
from ptwgen.pocket.rules.steps import how_to_go_on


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
        offense, defense = odds.show(hand.offense), odds.show(hand.defense)
        draft.note(f"{who} throws offense {offense} and defense {defense}.", "hex.assault")
    draft.do(Rolled(*hands))
    return _offer(draft, fight.attacker, fight.defender)


def reroll(draft: Draft, command: Reroll) -> bool:
    mine = holder(draft.position, draft.fight, command)
    draft.dice.need(1, "for the re-roll")
    new = draft.dice.roll(dice_keys.reroll(draft.state.turn, draft.fight, mine))
    draft.do(Rerolled(mine.side, command.pool, command.face, new))
    side = draft.board.name_of(mine.side)
    draft.announce(f"{side} re-rolls {command.pool} {command.face} and gets {new}.")
    draft.note("", "hex.reroll")
    return _offer(draft, *reversed(draft.fight.sides(mine.side)))


def keep(draft: Draft) -> bool:
    fight = draft.fight
    mine, theirs = fight.sides(fight.choosing.side)
    draft.do(Passed(mine.side))
    draft.announce(f"{draft.board.name_of(mine.side)} passes.")
    draft.note("", "hex.reroll")
    return fight.passed or _offer(draft, theirs)


def holder(position: Position, fight: Fight, command: Reroll) -> Fighter:
    """The fighter whose choice it is, or a Refusal if it does not hold the die."""
    mine = fight.choosing
    held, side = mine.hand.pool(command.pool), position.board.name_of(mine.side)
    if command.face not in held:
        why = f"Its {command.pool} dice show {odds.show(held)}. A die is named by what it shows."
        no = f"It is {side}'s choice, and {side} has no {command.pool} {command.face}."
        raise Refusal(no, because(why, "hex.reroll"))
    return mine


def names(position: Position, fight: Fight) -> tuple[str, str]:
    attacker, defender = position.token[fight.attacker.token], position.token[fight.defender.token]
    return position.name(attacker), position.name(defender)


def blows(position: Position, fight: Fight) -> list[Reason]:
    return odds.working(fight, names(position, fight))


def standing(position: Position, fight: Fight) -> str:
    """What the dice now showing would do."""
    fallen = [position.name(position.token[fighter.token]) for fighter in odds.fallen(fight)]
    who = "both units" if len(fallen) == 2 else listed(fallen) or "neither unit"
    return f"If the dice stand, {who} will fall."


def _rolled(draft: Draft, fighter: Fighter) -> Hand:
    turn, fight = draft.state.turn, draft.fight
    offense, defense = (
        [draft.dice.roll(dice_keys.throw(turn, fight, fighter, pool, n + 1)) for n in range(count)]
        for pool, count in fighter.pools
    )
    return odds.ranked(offense, defense)


def _offer(draft: Draft, *fighters: Fighter) -> bool:
    """Give the choice to the first of these that can re-roll. With none, the dice stand."""
    for fighter in fighters:
        if fighter.can_reroll:
            draft.do(Offered(fighter.side))
            draft.announce(standing(draft.position, draft.fight))
            draft.reasons += [*blows(draft.position, draft.fight), how_to_go_on(draft.position)]
            return False
    return True
