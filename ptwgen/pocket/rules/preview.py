"""What `ask` says of a legal action: its risks and its odds, with nothing rolled."""

from fractions import Fraction
from typing import Any

from msgspec.structs import replace

from ptwgen.core.dice import FACES, Dice
from ptwgen.core.messages import _, sentence
from ptwgen.core.ruling import Reason, Ruling, because
from ptwgen.core.tunnel import BREAKS_THROUGH
from ptwgen.core.victory import noting_destroy, noting_escort
from ptwgen.pocket.model.commands import Aim, Charge, Deploy, Reroll, TurnAction
from ptwgen.pocket.model.events import Event
from ptwgen.pocket.model.hexes import Hexes, joined
from ptwgen.pocket.model.position import Position
from ptwgen.pocket.model.state import Fight, Token
from ptwgen.pocket.rules import odds
from ptwgen.pocket.rules.draft import Draft
from ptwgen.pocket.rules.entering import break_in, footing
from ptwgen.pocket.rules.fights import die_blanks, holder, names
from ptwgen.pocket.rules.movement import enemies_met
from ptwgen.pocket.rules.routes import risks_on_the_way
from ptwgen.pocket.rules.strength import match_up


def preview(position: Position, action: TurnAction, working: list[Reason]) -> Ruling[Event]:
    token = position.token[action.token]
    if isinstance(action, Aim):
        return _fights(position, token, [position.token[action.target]], working)
    reasons = [*working, *risks_on_the_way(position, token, action.to)]
    if isinstance(action, Charge):
        position = _after_tunnels(position, token, action.to)
        targets = sorted(
            enemies_met(position, token, action.to), key=lambda t: t.id != action.named
        )
        return _fights(position, token, targets, reasons)
    if action.to:
        reasons += footing(position, token, action.to)
    name, tiles = position.located(token), joined(action.to)
    if isinstance(action, Deploy):
        verdict = _("{Token} may deploy on {tiles}.", token=name, tiles=tiles)
    elif tiles:
        verdict = _("{Token} may move to {tiles}.", token=name, tiles=tiles)
    else:
        verdict = _("{Token} may move to the Sky.", token=name)
    ruling: Ruling[Event] = Ruling(True, sentence(verdict), tuple(reasons))
    arrives = () if isinstance(action, Deploy) else action.to
    return noting_escort(position.board, ruling, token.side, token.unit, arrives)


def preview_roll(position: Position, fight: Fight) -> Ruling[Event]:
    verdict = odds.odds_text(fight.attacker, fight.defender, names(position, fight))
    facts = odds.facts(fight.attacker, fight.defender)
    return Ruling(True, verdict, (because("", "hex.assault"),), facts=facts)


def preview_reroll(position: Position, fight: Fight, command: Reroll) -> Ruling[Event]:
    mine = holder(position, fight, command)
    theirs = fight.sides(mine.side)[1]
    struck = theirs if command.pool == "offense" else mine
    falls = 0
    for face in FACES:
        after = replace(mine, hand=mine.hand.rerolled(command.pool, command.face, face))
        falls += struck.token in [it.token for it in odds.fallen(Fight(after, theirs))]
    chance = odds.show_chance(Fraction(falls, len(FACES)))
    name = position.name(position.token[struck.token])
    text = _("If the dice then stand: {chance} that {token} falls.", chance=chance, token=name)
    verdict = _("{Side} may re-roll {pool} {face}.", **die_blanks(position, mine, command))
    return Ruling(True, verdict, (because(text, "hex.reroll", "hex.assault"),))


def _fights(
    position: Position, token: Token, targets: list[Token], reasons: list[Reason]
) -> Ruling[Event]:
    """The JSON keys describe the first of the fights. If there are several, `fights` has each."""
    name = position.located(token)
    if not targets:
        verdict = _("{Token} may try. Its tunnel roll replaces the fight.", token=name)
        nothing = dict.fromkeys(("attacker", "defender", "destroy", "lose"))
        return Ruling(True, sentence(verdict), tuple(reasons), facts=nothing)
    if len(targets) > 1:
        text = _("The defender picks the order. Each fight is shown as if it came first.")
        reasons = [*reasons, because(text, "mega.assault", "mega.advance")]
    fights: list[dict[str, Any]] = []
    for target in targets:
        first, second = match_up(position, token, target)
        chances = odds.odds_text(
            first.fighter, second.fighter, (position.name(token), position.name(target))
        )
        reasons = [*reasons, *([] if fights else first.reasons), *second.reasons, because(chances)]
        fights.append(odds.facts(first.fighter, second.fighter))
    facts = dict(fights[0])
    if len(targets) > 1:
        facts["fights"] = [
            fight | {"unit": target.unit, "at": joined(target.hexes)}
            for target, fight in zip(targets, fights, strict=True)
        ]
    verdict = _("{Token} may assault {targets}.", token=name, targets=position.located(*targets))
    ruling: Ruling[Event] = Ruling(True, sentence(verdict), tuple(reasons), facts=facts)
    for target in {target.unit: target for target in targets}.values():
        ruling = noting_destroy(position.board, ruling, target.side, target.unit)
    return ruling


def _after_tunnels(position: Position, token: Token, to: Hexes) -> Position:
    """The position if every tunnel roll succeeds, since there is no fight otherwise."""
    draft = Draft(position, Dice([BREAKS_THROUGH] * len(to)))
    break_in(draft, token, to)
    return draft.position
