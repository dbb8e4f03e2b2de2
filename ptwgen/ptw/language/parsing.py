"""From what the grammar read to a command, with its tokens found in the position."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from ptwgen.core.messages import N_, _, listed, named
from ptwgen.core.ruling import Choice, Reason, Refusal, because
from ptwgen.core.sides import Side
from ptwgen.ptw.language import picking
from ptwgen.ptw.language.edits import read_edit
from ptwgen.ptw.language.picking import alike, how_many, ids_of, mentioned, square_of
from ptwgen.ptw.language.spelling import COMMANDS, spell
from ptwgen.ptw.model import commands as c
from ptwgen.ptw.model.apply import before_return_fire
from ptwgen.ptw.model.map import Map, Square
from ptwgen.ptw.model.state import State, Token, movement_left
from ptwgen.ptw.rules import attack
from ptwgen.ptw.rules.referee import check_verb
from ptwgen.ptw.rules.turn import on_board, own
from ptwgen.reading.commands import Mention, Order
from ptwgen.reading.faults import MAX_NUMBER, UnreadError

_NONE_ABOARD = {  # By whether a unit was named, and whether there is any carrier.
    (True, True): N_("There is no {unit} aboard {carriers}."),
    (True, False): N_("There is no {unit} aboard anything."),
    (False, True): N_("There is no passenger aboard {carriers}."),
    (False, False): N_("There is no passenger aboard anything."),
}


def parse(board: Map, state: State, line: str) -> c.Command:
    order = Order(board, state.active, line, COMMANDS)
    if order.verb not in _READERS:
        raise order.misused()
    try:
        return _READERS[order.verb](board, state, order)
    except Refusal:
        # There is no use asking which token was meant if it could not act now anyway.
        check_verb(board, state, order.verb)
        raise


def _placing(board: Map, state: State, order: Order) -> c.Command:
    found: list[c.Buy | c.Deploy] = []
    items = order.mentions("order", MAX_NUMBER)
    for said, item in zip(order.said.all("order"), items, strict=True):
        if not item.unit or said.all("throw"):
            raise order.misused()
        if item.every and not item.many:
            raise UnreadError(_("Say how many there are of {unit}.", unit=named(item.unit)))
        picking.check_turn(board, state, item.side or state.active)
        # To place a token is to bring it from reserves if it is there, as that is free.
        waiting = state.reserves[state.active].count(item.unit) >= (item.many or 1)
        free = order.verb == "deploy" or (order.verb == "place" and waiting)
        kind = c.Deploy if free else c.Buy
        found.append(kind(item.unit, square_of(board, item), item.many or 1))
    bought = [command for command in found if isinstance(command, c.Buy)]
    if found[1:] and len(bought) < len(found):
        raise UnreadError(_("Deploy one kind of unit at a time."))
    return replace(bought[0], more=tuple(bought[1:])) if bought else found[0]


def _move(board: Map, state: State, order: Order) -> c.Move:
    mention, (*stops, goal) = order.mention("token"), order.said.all("stop")
    for start in order.mentions("start"):
        if not mention.anywhere:
            raise order.misused()
        mention = mention._replace(at=start.at)
    stops += order.said.all("late")
    via = tuple(board.square("+".join(stop.all("at"))) for stop in stops)
    tokens = mentioned(board, state, mention, state.active)
    tokens = alike(order, mention, tokens, mixed=mention.every and not mention.many)

    def to(square: Square) -> c.Move:
        return c.Move(ids_of(tokens), square, via, how_many(mention, tokens), order.rolls())

    if name := goal.one("location"):
        squares = next(place.squares for place in board.locations if place.name == name)
        if squares[1:]:
            choices = tuple(Choice(str(square), spell(to(square))) for square in squares)
            raise Refusal(_("Which square of {location}?", location=named(name)), choices=choices)
        return to(squares[0])
    if not goal.all("at"):
        raise order.misused()
    square = board.square("+".join(goal.all("at")))
    # "move tank C4" goes to C4, unless a tank is there and so may be the one that is meant.
    if mention.anywhere and not order.line.has("to") and set(tokens) & set(state.on(square)):
        raise order.lacks("goal")
    return to(square)


def _carriers(board: Map, state: State, mention: Mention) -> list[Token]:
    tokens = mentioned(board, state, mention, state.active)
    return [token for token in tokens if board.unit[token.unit].carries] or tokens


def _load(board: Map, state: State, order: Order) -> c.Load:
    riders, ship = order.mention("token"), order.mention("target")
    ships = alike(order, ship, _carriers(board, state, ship))
    carrier = min(ships, key=lambda token: len(state.passengers(token)))
    tokens = mentioned(board, state, riders, state.active)
    tokens = alike(order, riders, [token for token in tokens if token != carrier] or tokens)
    return c.Load(ids_of(tokens), carrier.id, how_many(riders, tokens))


def _unload(board: Map, state: State, order: Order) -> c.Unload:
    mention, square = order.mention("token"), square_of(board, order.mention("stop"))
    picking.check_turn(board, state, mention.side or state.active)
    if mention.anywhere:
        ships = [token for token in state.army(state.active) if board.unit[token.unit].carries]
    else:
        ships = _carriers(board, state, mention._replace(unit=None))
    aboard = ([ship] if ship.aboard else state.passengers(ship) for ship in ships)
    tokens = [rider for riders in aboard for rider in riders if mention.fits(rider)]
    if not tokens:
        blanks = {"unit": named(mention.unit or ""), "carriers": listed(map(str, ships), "or")}
        none = _(_NONE_ABOARD[bool(mention.unit), bool(ships)], **blanks)
        raise Refusal(none, because("", "carry.unload"))
    if mention.anywhere and len({token.aboard for token in tokens}) > 1:
        raise UnreadError(_("Name the square of the carrier."))
    return c.Unload(ids_of(alike(order, mention, tokens)), square, how_many(mention, tokens))


def _attack(board: Map, state: State, order: Order) -> c.Attack:
    if order.said.one("paired") or not order.said.all("target"):
        raise order.lacks("attackers")
    aim, mentions = order.mention("target"), order.mentions("token")
    target, notes = _target(board, state, order, aim, mentions[0])
    attack.check_target(board, state, target)
    chosen: tuple[int, ...] = ()
    for mention in mentions:
        tokens, more = _attackers(board, state, order, mention, target, chosen)
        chosen, notes = chosen + ids_of(tokens), notes + more
    shields = [_shield(board, state, order, said, chosen) for said in order.mentions("shield")]
    rolls = order.rolls(ours=len(chosen))
    return c.Attack(target, chosen, rolls, next(iter(shields), None), tuple(notes))


def _within_reach(board: Map, state: State, attackers: Mention) -> set[c.Aim]:
    tokens = mentioned(board, state, attackers, state.active)
    return {aim for token in tokens for aim in attack.targets(board, state, token)}


def _which_base(board: Map, state: State, order: Order, aim: Mention, first: Mention) -> Side:
    """The enemy base that the first attacker can hit, or the only one."""
    foes = attack.enemy_bases(board, state, state.active)
    within = _within_reach(board, state, first)
    foes = [foe for foe in foes if foe in within] or foes
    if len(foes) > 1:
        choices = tuple(
            Choice(attack.target_name(board, state, foe), order.reworded(aim.span, f"{foe} base"))
            for foe in foes
        )
        raise Refusal(_("Which base do you mean?"), choices=choices)
    return foes[0]


def _target(
    board: Map, state: State, order: Order, aim: Mention, first: Mention
) -> tuple[c.Aim, list[Reason]]:
    """The target, and a line if the referee had to choose it."""
    side, square = aim.side, square_of(board, aim) if aim.at else None
    if aim.base and not square:
        return side or _which_base(board, state, order, aim, first), []
    if square in board.bases and not aim.unit and side in (None, board.bases[square]):
        return board.bases[square], []
    if aim.base:
        raise Refusal(_("That base is not on {square}.", square=square))
    if side == state.active and aim.anywhere:
        raise Refusal(_("A side cannot attack its own tokens."), because("", "attack"))
    foes = [side] if side and side != state.active else board.enemies[state.active]
    # Allies count only if no enemy is there, so that the refusal can say why.
    if square and not any(token.side in foes for token in state.on(square)):
        foes = [other for other in board.turn_order if other != state.active]
    if (aim.many or 1) > 1 or aim.ids[1:]:
        raise Refusal(_("An attack has one target."), because("", "attack"))
    tokens = mentioned(board, state, aim, *foes)
    if aim.anywhere:
        within = _within_reach(board, state, first)
        tokens = [token for token in tokens if token.id in within] or tokens
    token = max(alike(order, aim, tokens), key=lambda token: token.damage)
    blanks = {"number": len(tokens), "token": str(token)}
    note = _("Of the {number} there, the target is {token}, the most damaged.", **blanks)
    if not token.damage:
        note = _("Of the {number} there, the target is {token}, as none is damaged.", **blanks)
    return token.id, [because(note)] if tokens[1:] else []


def _attackers(
    board: Map, state: State, order: Order, mention: Mention, target: c.Aim, chosen: Sequence[int]
) -> tuple[list[Token], list[Reason]]:
    """Those of the mentioned tokens that join the attack, and a line for any left out."""
    ids = ids_of(mentioned(board, state, mention, state.active))
    meant = [on_board(own(board, state, id)) for id in ids if id not in chosen]
    free = {token: attack.unready(board, state, token, target) for token in meant}
    excuses = [why for why in free.values() if why]
    able = [token for token, why in free.items() if not why]
    if len(able) < (mention.many or 1):
        too_few = _("That leaves only {number} to name there.", number=len(able))
        name = attack.target_name(board, state, target)
        verdict = _("That attack on {target} is not allowed.", target=name)
        raise Refusal(verdict, *(excuses or [because(too_few, "attack.once")]))
    if not mention.every or (mention.many or len(able)) < len(able):
        picking.on_one_square(order, mention, able)
    if not mention.many:
        notes = [because(_("Left out: {reason}", reason=why.text), *why.rules) for why in excuses]
        return able, notes
    if mention.many == len(able):
        return able, []
    able = sorted(able, key=lambda token: movement_left(board, token))[: mention.many]
    names = listed(map(str, able))
    note = _("The referee takes {tokens}, with the least movement left.", tokens=names)
    return able, [because(note)]


def _shield(board: Map, state: State, order: Order, mention: Mention, ids: Sequence[int]) -> int:
    """The token that is to take the return fire. The attackers have these ids."""
    meant = mentioned(board, state, mention, state.active)
    tokens = alike(order, mention, [token for token in meant if token.id in ids] or meant)
    return min(tokens, key=lambda token: token.damage).id


def _hit(board: Map, state: State, order: Order) -> c.Hit:
    if state.shot is None:
        raise attack.no_shot()
    before, mention = before_return_fire(state), order.mention("token")
    return c.Hit(_shield(board, before, order, mention, state.shot.exposed))


_READERS: dict[str, Callable[[Map, State, Order], c.Command]] = {
    **dict.fromkeys(("buy", "deploy", "place"), _placing),
    "move": _move,
    "attack": _attack,
    "hit": _hit,
    "load": _load,
    "unload": _unload,
    "next": lambda *_any: c.Next(),
    "end": lambda *_any: c.End(),
    "resign": lambda *_any: c.Resign(),
    "edit": read_edit,
}
