"""Working out which tokens a player means."""

from collections.abc import Sequence

from ptwgen.core.messages import _, join, listed, named, ngettext
from ptwgen.core.ruling import Choice, Refusal, because, hint
from ptwgen.core.sides import Side
from ptwgen.core.words import typed
from ptwgen.ptw.model.map import Map, Square
from ptwgen.ptw.model.squares import span
from ptwgen.ptw.model.state import State, Token
from ptwgen.ptw.rules.room import tally
from ptwgen.ptw.rules.turn import existing
from ptwgen.reading.commands import Mention, Order


def square_of(board: Map, mention: Mention) -> Square:
    return board.square("+".join(mention.at))


def ids_of(tokens: Sequence[Token]) -> tuple[int, ...]:
    return tuple(token.id for token in tokens)


def _naming(order: Order, mention: Mention, kind: Sequence[Token], with_side: bool) -> str:
    """The line, naming that kind of token."""
    first = kind[0]
    words = [first.side] if with_side else []
    words += [str(mention.many)] if mention.many else ["all"] if mention.every else []
    if mention.ids or not first.squares:
        words.append(",".join(token.tag for token in kind))
    else:
        words.append(f"{typed(first.unit)}@{mention.at[0] if mention.at else first.square}")
    return order.reworded(mention.span, " ".join(words))


def check_turn(board: Map, state: State, side: Side) -> None:
    if side != state.active:
        names = {"side": board.named(state.active), "other": board.named(side)}
        whose = _("It is the turn of {side}, not of {other}.", **names)
        raise Refusal(whose, because("", "turn"), kind="not-now")


def mentioned(board: Map, state: State, mention: Mention, *sides: Side) -> list[Token]:
    """Every token that fits the mention. A square stands for those of `sides`, or of any."""
    if mention.side and sides and mention.side not in sides:
        check_turn(board, state, mention.side)
        raise Refusal(_("A side cannot attack its own tokens."), because("", "attack"))
    sides = (mention.side,) if mention.side else sides
    if mention.ids:
        tokens = [existing(state, id) for id in mention.ids]
        for token in tokens:
            if not mention.fits(token):
                raise Refusal(_("{tag} is {token}.", tag=token.tag, token=tally(board, [token])))
        return tokens
    among = state.on(square_of(board, mention)) if mention.at else list(state.tokens.values())
    found = [
        token for token in among if mention.fits(token) and token.side in (sides or board.camps)
    ]
    if not found:
        raise _not_found(board, state, mention, sides, among)
    placed = [] if mention.at else [token for token in found if token.squares]
    return sorted(placed, key=lambda token: token.square) or found


def _not_found(
    board: Map, state: State, mention: Mention, sides: Sequence[Side], there: list[Token]
) -> Refusal:
    what = named(mention.unit) if mention.unit else _("token")
    names = listed(map(board.named, sides), "or")
    if not mention.at and len(sides) == 1:
        return Refusal(_("{Side} has no {token} on the board.", side=names, token=what))
    if not mention.at:
        return Refusal(_("There is no such {token} on the board.", token=what))
    if sides:
        what = _("{side} {unit}", side=names, unit=what)
    none = _("There is no {token} on {square}.", token=what, square=mention.at[0])
    holds = _("It holds {tokens}.", tokens=tally(board, there)) if there else ""
    aboard = any(rider.unit == mention.unit for ship in there for rider in state.passengers(ship))
    how = [hint(_("A passenger gets off with 'unload'."), "carry.aboard")] if aboard else []
    return Refusal(join([none, holds]), *how)


def on_one_square(order: Order, mention: Mention, tokens: Sequence[Token]) -> None:
    """If a unit's name alone fits tokens on several squares, the player must choose."""
    places = {(token.side, span(token.squares)): token for token in tokens if token.squares}
    if not mention.anywhere or len(places) < 2:
        return
    both, choices = len({side for side, _at in places}) > 1, []
    for (side, at), token in places.items():
        blanks = {"unit": named(token.unit), "square": at}
        label = _("{unit} on {square}", **blanks)
        if both:
            label = _("{side} {unit} on {square}", side=order.board.named(side), **blanks)
        choices.append(Choice(label, _naming(order, mention, [token], both)))
    which = _("Which token do you mean?")
    if mention.unit:
        which = _("Which {unit} do you mean?", unit=named(mention.unit))
    raise Refusal(which, choices=tuple(choices))


def alike(order: Order, mention: Mention, tokens: list[Token], mixed: bool = False) -> list[Token]:
    """The tokens, if they are enough and all of a kind; if not, the player must choose."""
    on_one_square(order, mention, tokens)
    kinds: dict[tuple[Side, str], list[Token]] = {}
    for token in tokens:
        kinds.setdefault((token.side, token.unit), []).append(token)
    if len(kinds) > 1 and not mixed:
        both, choices = len({side for side, _unit in kinds}) > 1 and bool(mention.at), []
        for (side, unit), kind in kinds.items():
            name = _("{side} {unit}", side=order.board.named(side), unit=named(unit))
            label = join([name, listed(token.tag for token in kind)])
            choices.append(Choice(label, _naming(order, mention, kind, both)))
        each = tally(order.board, tokens, "or")
        which = _("Which do you mean? That could be {tokens}.", tokens=each)
        if not mention.at:
            which = _("Which do you mean? Take one kind at a time: {tokens}.", tokens=each)
        raise Refusal(which, choices=tuple(choices))
    if (many := mention.many) and many > len(tokens):
        text = ngettext(
            "You named {many}, but there is only {tokens}.",
            "You named {many}, but there are only {tokens}.",
            len(tokens),
            many=many,
            tokens=tally(order.board, tokens),
        )
        raise Refusal(text)
    return tokens


def how_many(mention: Mention, tokens: Sequence[Token]) -> int | None:
    """A command's `count`: ids, "all" or a plural stand for all those tokens; a square for one."""
    wanted = mention.many or len(mention.ids) or (len(tokens) if mention.every else 1)
    return wanted if wanted < len(tokens) else None
