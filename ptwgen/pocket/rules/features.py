"""Features: where they let reserves enter and units withdraw, and who wins by holding them."""

from ptwgen.core.messages import _, named
from ptwgen.core.ruling import Reason, Refusal, because
from ptwgen.core.sides import Side
from ptwgen.pocket.model.hexes import beside
from ptwgen.pocket.model.map import Tile
from ptwgen.pocket.model.position import Position
from ptwgen.pocket.model.state import Token

FEWEST_TO_WIN = 3


def way_out(position: Position, token: Token) -> Tile | None:
    """The feature that the token could withdraw by. With features about, its base is one."""
    if not (position.features and token.hexes):
        return None
    near = (*token.hexes, *beside(token.hexes))
    ours = [*position.held(token.side), position.board.camp(token.side).base]
    return next((tile for tile in ours if tile in near), None)


def judge_withdrawal(position: Position, token: Token) -> list[Reason]:
    side, rule = position.board.named(token.side), "hex.feature.withdraw"
    if tile := way_out(position, token):
        text = _("It is on or beside {tile}, which {side} controls.", tile=str(tile), side=side)
        return [because(text, rule)]
    if position.features:
        why = _("It must be on or beside a feature that {side} controls, or its base.", side=side)
    else:
        why = _("This map has no features.")
    raise Refusal(_("{Unit} cannot withdraw.", unit=named(token.unit)), because(why, rule))


def winner(position: Position) -> Side | None:
    """The first side of the team that controls every feature, if there are enough to win by."""
    features = position.features
    if len(features) < FEWEST_TO_WIN or not (first := position.occupant.get(features[0])):
        return None
    team = position.board.team[first.side]
    return team[0] if sum(len(position.held(side)) for side in team) == len(features) else None
