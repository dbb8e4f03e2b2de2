"""A picture of a game as it stands: the board, the tokens on it, and the score."""

from collections import Counter
from collections.abc import Iterator

from msgspec import structs

from ptwgen.core.messages import N_, _, count_of, listed, named
from ptwgen.core.sides import Side
from ptwgen.printing import text
from ptwgen.printing.components.goals import result
from ptwgen.printing.drawing.colors import WHITE
from ptwgen.printing.drawing.shapes import Box, Drawing, Group, Pen, Rect, Shape, Text, Use
from ptwgen.printing.sheets.page import headed
from ptwgen.printing.theme import Theme
from ptwgen.ptw.artwork import board as board_art
from ptwgen.ptw.artwork.board import SQUARE
from ptwgen.ptw.artwork.regions import box_of
from ptwgen.ptw.artwork.tokens import token_set
from ptwgen.ptw.model.map import Map, Square
from ptwgen.ptw.model.state import State, Token, grid
from ptwgen.ptw.rules.referee import outcome, progress

_MARGIN = 8.0
_MOMENTS = {
    "mobilize": N_("Round {round}: {side} to play, mobilize phase"),
    "move": N_("Round {round}: {side} to play, move phase"),
    "attack": N_("Round {round}: {side} to play, attack phase"),
    "second-move": N_("Round {round}: {side} to play, second move phase"),
}


def picture(board: Map, state: State, theme: Theme) -> Drawing:
    held = [structs.replace(place, owner=state.control[place.name]) for place in board.locations]
    now = structs.replace(board, grid=tuple(grid(board, state)), locations=tuple(held))
    ground = board_art.drawing(now, theme)
    width = max(ground.width + 2 * _MARGIN, 180)
    half = (width - 4) / 2
    notes = {it: text.wrap(_standing(board, state, it), half - 6, 10) for it in board.turn_order}
    height = 12 + max(map(len, notes.values())) * 4.5
    axes = board_art.axes(board, theme, SQUARE, (4.5, 3.5), 11)  # Tokens hide the squares' names.
    laid = [*ground.shapes, *tokens(board, state, theme), *axes]
    shapes: list[Shape] = [Group(laid, (width - ground.width) / 2, 6)]
    for n, (side, lines) in enumerate(notes.items()):
        panel = Box(n % 2 * (half + 4), ground.height + 10 + n // 2 * (height + 4), half, height)
        shapes += _panel(side, lines, panel, theme)
    return headed(
        Drawing(width, panel.bottom, shapes), named(board.name), _moment(board, state), theme
    )


def tokens(board: Map, state: State, theme: Theme) -> Iterator[Shape]:
    """Every token on the board, with its id, its damage and how many it carries."""
    faces = token_set(board, theme, SQUARE)
    # Large tokens go down first, so that whatever shares their squares shows on top.
    for token in sorted(state.tokens.values(), key=lambda token: -len(token.squares)):
        if not token.squares:
            continue
        face = faces[token.unit, token.side]
        room = slot(token, board, state)
        scale = min(1, (room.width - 0.8) / face.width)
        box = Box(*room.centre, 0, 0).inset(-face.width * scale / 2)
        yield Rect(*box, WHITE, Pen(theme.ink, 0.5))
        yield Use(face, box.x, box.y, scale)
        riders = len(state.passengers(token)) if board.unit[token.unit].carries else 0
        notes = token.tag, token.damage and f"−{token.damage}", riders and f"+{riders}"
        yield from _tag(" ".join(str(it) for it in notes if it), box, theme, bool(token.damage))


def slot(token: Token, board: Map, state: State) -> Box:
    """A token has its square to itself, or else a share of it."""
    row, col = token.square
    if len(token.squares) > 1:
        box = Box(col * SQUARE, row * SQUARE, 2 * SQUARE, 2 * SQUARE)
        shared = any(len(state.ids_on[at]) > 1 for at in token.squares)
        return box.inset(SQUARE / 3) if shared and board.unit[token.unit].domain == "air" else box
    here = state.on(Square(row, col))
    if len(here) == 1 and board.unit[token.unit].size != "small":
        return box_of(token.square, SQUARE)
    across = 2 if len(here) <= 4 else 3
    # Filled from the bottom right, which leaves the square's name showing for longest.
    down, along = divmod(across * across - 1 - here.index(token) % 9, across)
    size = SQUARE / across
    return Box(col * SQUARE + along * size, row * SQUARE + down * size, size, size)


def _tag(words: str, token: Box, theme: Theme, hurt: bool) -> list[Shape]:
    width = text.width(words, text.MIN_SIZE, "bold") + 1.2
    tag = Box(token.right - width + 0.3, token.y - 0.9, width, 2.6)
    return [
        Rect(*tag, theme.gold if hurt else WHITE, Pen(theme.ink, 0.2), 0.8),
        text.centred(words, *tag.centre, text.MIN_SIZE, theme.ink),
    ]


def _moment(board: Map, state: State) -> str:
    if ended := outcome(board, state):
        return _("{result} in round {round}", result=result(board, ended), round=state.round)
    return _(_MOMENTS[state.phase], round=state.round, side=named(board.name_of(state.active)))


def _standing(board: Map, state: State, side: Side) -> str:
    held = [
        f"{named(p.name)} ({p.value})" for p in board.locations if state.control[p.name] == side
    ]
    aboard = [t for t in state.tokens.values() if t.side == side and t.aboard is not None]
    reserves = [count_of(count, name) for name, count in Counter(state.reserves[side]).items()]
    lines: list[str] = [
        _(
            "Funds {funds}. Base damage {damage} of {health}.",
            funds=state.funds[side],
            damage=state.base_damage[side],
            health=board.house_rules.base_health,
        ),
        _("Holds {locations}.", locations=listed(held)) if held else _("Holds no locations."),
    ]
    if aboard:
        riding = (
            _(
                "{unit} #{number} on #{carrier}",
                unit=named(it.unit),
                number=it.id,
                carrier=it.aboard,
            )
            for it in aboard
        )
        lines.append(_("Aboard: {tokens}.", tokens=listed(riding)))
    if reserves:
        lines.append(_("In reserve: {tokens}.", tokens=listed(reserves)))
    lines += (it.text for it in progress(board, state) if it.side == side)
    return _("Out of the game.") if side in state.out else "\n".join(lines)


def _panel(side: Side, lines: list[str], box: Box, theme: Theme) -> Iterator[Shape]:
    paint, head = theme.side(side), Box(box.x + 3, box.y + 1, box.width - 6, 7)
    yield Rect(*box, paint.tint, Pen(paint.main, 0.4), 1.5)
    yield from text.fit(paint.name, head, 14, paint.main, "title", "start")
    for n, line in enumerate(lines):
        yield Text(head.x, box.y + 12.5 + n * 4.5, line, 10, theme.ink)
