"""A picture of a game as it stands: the board, the tokens on it, and the score."""

from collections import Counter
from collections.abc import Iterator

from msgspec import structs

from ptwgen.core.cells import column_name
from ptwgen.core.sides import SIDES, Side
from ptwgen.core.words import listed
from ptwgen.printing import text
from ptwgen.printing.colors import WHITE
from ptwgen.printing.shapes import Box, Drawing, Group, Pen, Rect, Shape, Text, Use
from ptwgen.printing.sheets.page import banner
from ptwgen.printing.theme import Theme
from ptwgen.ptw.artwork import board as board_art
from ptwgen.ptw.artwork.board import SQUARE
from ptwgen.ptw.artwork.tokens import token_set
from ptwgen.ptw.model.map import Map, Square
from ptwgen.ptw.model.state import State, Token, grid

_MARGIN = 10.0
_HEADING = 16.0


def picture(board: Map, state: State, theme: Theme) -> Drawing:
    held = [structs.replace(place, owner=state.control[place.name]) for place in board.locations]
    now = structs.replace(board, grid=tuple(grid(board, state)), locations=tuple(held))
    ground = board_art.drawing(now, theme)
    width = max(ground.width, 180)
    band = Box(_MARGIN, _MARGIN, width, _HEADING)
    left, top = _MARGIN + (width - ground.width) / 2, band.bottom + 8
    half = (width - 4) / 2
    notes = {side: text.wrap(_standing(board, state, side), half - 6, 10) for side in SIDES}
    panel = Box(_MARGIN, top + ground.height + 4, half, 12 + max(map(len, notes.values())) * 4.5)
    words = band.inset(5, 2)._replace(width=(width - 26) / 2)
    shapes = [
        *banner(band, theme),
        *text.fit(board.name, words, 22, theme.on_accent, "title", "start"),
        *text.fit(_moment(state), words._replace(x=words.right), 12, theme.on_accent, anchor="end"),
        Group(
            [*ground.shapes, *tokens(board, state, theme), *_axes(board, theme)],
            left,
            top,
        ),
        *_panel("red", notes["red"], panel, theme),
        *_panel("blue", notes["blue"], panel._replace(x=panel.right + 4), theme),
    ]
    return Drawing(width + 2 * _MARGIN, panel.bottom + _MARGIN, shapes)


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
        notes = [
            token.tag,
            *([f"−{token.damage}"] * bool(token.damage)),
            *([f"+{riders}"] * bool(riders)),
        ]
        yield from _tag(" ".join(notes), box, theme, bool(token.damage))


def slot(token: Token, board: Map, state: State) -> Box:
    """A token has its square to itself, or else a share of it."""
    row, col = token.square
    if len(token.squares) > 1:
        box = Box(col * SQUARE, row * SQUARE, 2 * SQUARE, 2 * SQUARE)
        shared = any(len(state.ids_on[at]) > 1 for at in token.squares)
        return box.inset(SQUARE / 3) if shared and board.unit[token.unit].domain == "air" else box
    here = state.on(Square(row, col))
    if len(here) == 1 and board.unit[token.unit].size != "small":
        return Box(col * SQUARE, row * SQUARE, SQUARE, SQUARE)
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


def _axes(board: Map, theme: Theme) -> Iterator[Shape]:
    """Letters and numbers along the edges, as tokens hide the squares' own names."""
    for col in range(board.columns):
        yield text.centred(column_name(col), (col + 0.5) * SQUARE, -3.5, 11, theme.muted)
    for row in range(board.rows):
        yield text.centred(str(row + 1), -4.5, (row + 0.5) * SQUARE, 11, theme.muted)


def _moment(state: State) -> str:
    if state.winner:
        return f"{state.winner.title()} won in round {state.round}"
    return f"Round {state.round}: {state.active} to play, {state.phase.replace('-', ' ')} phase"


def _standing(board: Map, state: State, side: Side) -> str:
    held = [f"{p.name} ({p.value})" for p in board.locations if state.control[p.name] == side]
    aboard = [t for t in state.tokens.values() if t.side == side and t.aboard is not None]
    reserves = [f"{count} {name}" for name, count in Counter(state.reserves[side]).items()]
    lines = [
        f"Funds {state.funds[side]:,}. "
        f"Base damage {state.base_damage[side]} of {board.house_rules.base_health}.",
        f"Holds {listed(held) or 'no locations'}.",
    ]
    if aboard:
        lines.append(f"Aboard: {listed(f'{token} on #{token.aboard}' for token in aboard)}.")
    if reserves:
        lines.append(f"In reserve: {listed(reserves)}.")
    return "\n".join(lines)


def _panel(side: Side, lines: list[str], box: Box, theme: Theme) -> list[Shape]:
    colors = theme.side(side)
    return [
        Rect(*box, colors.tint, Pen(colors.main, 0.4), 1.5),
        Text(box.x + 3, box.y + 6.5, side.title(), 14, colors.main, "title"),
        *(
            Text(box.x + 3, box.y + 12.5 + n * 4.5, line, 10, theme.ink)
            for n, line in enumerate(lines)
        ),
    ]
