"""Reading a turn's one action: a deployment, a move, a withdrawal or an assault."""

from ptwgen.core.cells import Cell
from ptwgen.core.errors import InputError
from ptwgen.core.messages import _, join, named
from ptwgen.core.ruling import Refusal, because
from ptwgen.pocket.language import picking
from ptwgen.pocket.model.commands import Aim, Charge, Deploy, Move, Rolls, Withdraw
from ptwgen.pocket.model.hexes import Hexes, carry, distance, joined, slide, slides
from ptwgen.pocket.model.position import Position
from ptwgen.pocket.model.state import Token
from ptwgen.pocket.rules.movement import way_of
from ptwgen.pocket.rules.steps import expect
from ptwgen.reading.commands import Mention, Order


def deploy(position: Position, order: Order) -> Deploy:
    (said, *others), board = order.mentions("order"), position.board
    if others or (said.many or 1) > 1:
        raise order.misused()
    side, unit = said.side or position.state.active, str(said.unit)
    to, rolls = picking.place(board, said)[1], order.rolls(order.said.one("order"))
    if said.ids:
        return Deploy(picking.token(position, order, said._replace(at=()), ()).id, to, rolls)
    expect(position, "action")
    reserves = position.tokens(side, "reserves")
    for token in reserves:
        if token.unit == unit:
            return Deploy(token.id, to, rolls)
    held = join((named(token.unit) for token in reserves), ", ")
    why = _("Its reserves hold {units}.", units=held) if held else _("Its reserves hold nothing.")
    verdict = _("{Side} has no {unit} in reserves.", side=board.named(side), unit=named(unit))
    raise Refusal(verdict, because(why, "hex.deploy"))


def withdraw(position: Position, order: Order) -> Withdraw:
    expect(position, "action")
    said = order.mention("token")
    return Withdraw(picking.token(position, order, said, [position.state.active]).id)


def move(position: Position, order: Order) -> Move:
    said, (goal, *others), rolls = order.mention("token"), order.said.all("stop"), order.rolls()
    starts = [it.at for it in order.mentions("start")]
    starts += [("sky",)] if order.verb == "land" and not said.ids and said.at != ("sky",) else []
    if others or order.said.all("late") or (starts and not said.anywhere):
        raise order.misused()
    said = said._replace(at=starts[0]) if starts else said
    token = _actor(position, order, said)
    if way := goal.one("way"):
        if token.place == "sky":
            why = because(_("It names any open tile to land on."), "sky.landing")
            raise Refusal(_("A unit in the Sky has no direction to move in."), why)
        return Move(token.id, slide(token.hexes, way), rolls)
    zone, to = picking.place(position.board, order.mention("stop"))
    if not to and zone != "sky":
        raise order.misused()
    if len(to) == 1 and len(token.hexes) > 1:
        if anchor := _anchor(position, said):
            to = carry(token.hexes, anchor, to[0])
        else:
            to = _step_onto(token, to, order, goal.span)
    return Move(token.id, to, rolls)


def assault(position: Position, order: Order) -> Charge | Aim:
    said, *others = order.mentions("token")
    ranged, rolls = order.said.one("ranged"), order.rolls()
    if others or order.said.all("shield"):
        raise order.misused()
    token = _actor(position, order, said)
    if goal := order.said.one("stop"):
        if ranged:
            raise InputError(_("a ranged assault names its target's tile, not a direction"))
        return Charge(token.id, slide(token.hexes, goal.one("way")), rolls)
    aim = order.mention("target")
    tile, anchor = _anchor(position, aim), _anchor(position, said)
    step: Hexes = ()  # From the one hex that was named to the other, if they are neighbours.
    if anchor and tile and distance(anchor, tile) == 1 and tile not in token.hexes:
        step = carry(token.hexes, anchor, tile)
    if tile and step and not (ranged or aim.unit or aim.side or aim.base):
        return _charge(token, step, position.occupant.get(tile), rolls)
    target = picking.token(position, order, aim, position.board.enemies[token.side])
    touched = [t for t in target.hexes if any(distance(t, own) == 1 for own in token.hexes)]
    if order.line.has("melee") and not touched and (token.hexes or target.hexes):
        raise Refusal(_("A close assault has no range. With a place or distance, say 'attack'."))
    if ranged or not touched or position.allied(token, target):
        return Aim(token.id, target.id, rolls)
    wanted = (tile,) if tile and tile in touched else tuple(touched)
    return _charge(token, step or _step_onto(token, wanted, order, aim.span), target, rolls)


def _anchor(position: Position, said: Mention) -> Cell | None:
    """The one hex by which it names a token, if it does so."""
    tiles = picking.place(position.board, said)[1]
    return tiles[0] if len(tiles) == 1 else None


def _charge(token: Token, to: Hexes, target: Token | None, rolls: Rolls) -> Charge:
    return Charge(token.id, to, rolls, target.id if target and len(to) > 1 else None)


def _actor(position: Position, order: Order, said: Mention) -> Token:
    expect(position, "action")
    return picking.token(position, order, said, [position.state.active])


def _step_onto(token: Token, wanted: Hexes, order: Order, span: tuple[int, int]) -> Hexes:
    """The one step that takes a token onto any of these hexes. With none, as near as it comes."""
    new = set(wanted) - set(token.hexes)
    steps = [to for to in slides(token.hexes) if new.intersection(to)]
    if len(steps) > 1:
        meanings = {
            str(way_of(token, to)): _("the step to {tiles}", tiles=joined(to)) for to in steps
        }
        raise picking.unclear(order, span, meanings)
    nearest = min(token.hexes, key=lambda tile: distance(tile, wanted[0]))
    return steps[0] if steps else carry(token.hexes, nearest, wanted[0])
