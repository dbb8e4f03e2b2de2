"""A poker-size unit card, for either game."""

from collections.abc import Sequence
from itertools import accumulate

from msgspec import Struct

from ptwgen.core.board import BaseUnit
from ptwgen.core.errors import InputError, quoted
from ptwgen.core.messages import _, named
from ptwgen.core.sides import Side
from ptwgen.printing import text
from ptwgen.printing.art.glyphs import glyph, side_mark
from ptwgen.printing.art.icons import unit_art
from ptwgen.printing.art.looks import Look
from ptwgen.printing.art.pictures import has_own_colors, picture
from ptwgen.printing.components.ability_signs import ability_icon
from ptwgen.printing.drawing.colors import BLACK, WHITE, mix, on
from ptwgen.printing.drawing.paths import line, lines
from ptwgen.printing.drawing.shapes import Box, Circle, Drawing, Group, Pen, Rect, Shape, Text, Use
from ptwgen.printing.liveries import Livery
from ptwgen.printing.text import marked
from ptwgen.printing.text.blocks import Block
from ptwgen.printing.text.typeset import Style, paragraph
from ptwgen.printing.theme import Theme

WIDTH, HEIGHT = 63.5, 88.9
_FRAME = Box(0, 0, WIDTH, HEIGHT).inset(2.5)  # The white border forgives a wandering cut.
STRIP_WIDTH = _FRAME.width
_WORDS = _FRAME.inset(2.2, 1.4)
_HEADER, _KIND, _STATS = 11.0, 4.4, 11.5
_MOST_ART, _GOOD_ART, _LEAST_ART = 34.0, 20.0, 10.0
_PARAGRAPH_GAP = 0.4
_SIZES = (8, 7.5, 7, 6.5, text.MIN_SIZE)


class Stat(Struct, frozen=True):
    glyph: str
    label: str
    value: str


class Trait(Struct, frozen=True):
    label: str
    text: str


class Card(Struct, frozen=True):
    unit: BaseUnit
    look: Look
    kind: Sequence[str]  # Labels, of which the last are left out if there is no room.
    cost: int | None  # None if it cannot be bought.
    stats: Sequence[Stat]
    traits: Sequence[Trait]
    strip: Drawing  # Goes under the stats. `strip_of` makes one.


def strip_of(shapes: Sequence[Shape], height: float, theme: Theme) -> Drawing:
    rule = line(0, 0, STRIP_WIDTH, 0, Pen(theme.rule, 0.2))
    ground = Rect(0, 0, STRIP_WIDTH, height, theme.panel)
    return Drawing(STRIP_WIDTH, height, [ground, rule, *shapes])


def card(face: Card, theme: Theme, side: Side | None) -> Drawing:
    """The art gives up its room to long text, and then the type shrinks.

    Only abilities, which must all be there, may take the last of the art.
    """
    top, strip = _FRAME.y + _HEADER, face.strip.height
    shared = _WORDS.bottom - top - _KIND - _STATS - strip - 1.4
    size, needed = _type_size(face, shared - _GOOD_ART, theme)
    height = max(_LEAST_ART, min(_MOST_ART, shared - needed))
    if face.unit.abilities and shared - needed < _LEAST_ART:
        height, (size, needed) = 0, _type_size(face, shared, theme)
    if not needed:
        height = _FRAME.bottom - top - _KIND - _STATS - strip
    art = Box(_FRAME.x, top, _FRAME.width, height)
    stats = Box(_FRAME.x, art.bottom + _KIND, _FRAME.width, _STATS)
    owner = theme.side(side) if side else None
    shapes = _art(face, art, theme, owner) if height else []
    ribbon = Box(art.x, art.bottom, art.width, _KIND)
    shapes.append(Rect(*ribbon, mix(theme.panel, theme.accent, 0.16), Pen(theme.rule, 0.2)))
    shapes += _kind(face.kind, ribbon.inset(2, 0.4), theme)
    shapes += _header(face, theme, owner)
    shapes += _stats(face.stats, stats, theme)
    shapes.append(Use(face.strip, _FRAME.x, stats.bottom))
    y = stats.bottom + strip
    shapes.append(line(_FRAME.x, y, _FRAME.right, y, Pen(theme.rule, 0.2)))
    shapes += _words(face, Box(_WORDS.x, y + 1.4, _WORDS.width, shared - art.height), size, theme)
    frame = owner.main if owner else theme.accent if theme.solid else theme.ink
    shapes.append(Rect(*_FRAME, None, Pen(frame, 0.5), 0.3))
    return Drawing(WIDTH, HEIGHT, shapes)


def _kind(labels: Sequence[str], box: Box, theme: Theme) -> list[Text]:
    words = "  ·  ".join(labels).upper()
    if labels[1:] and not text.fits(words, box.width, box.height, "bold"):
        return _kind(labels[:-1], box, theme)
    return text.fit(words, box, 6.5, theme.ink, "bold")


def _header(face: Card, theme: Theme, owner: Livery | None) -> list[Shape]:
    band = _FRAME._replace(height=_HEADER)
    x, y = band.right - 6, band.centre[1]
    coin = Pen(mix(theme.gold, WHITE, 0.55) if theme.solid else theme.ink, 0.35)
    name = Box(_WORDS.x, band.y + 0.3, band.width - 14, band.height - 0.6)
    title = named(face.unit.name)
    one_line = text.fits(title, name.width, name.height, "title", lines=1, size=10)
    ink = on(theme.gold)
    fill, on_fill = (owner.fill, owner.ink) if owner else (theme.accent, theme.on_accent)
    cost = "–" if face.cost is None else str(face.cost)
    word = _("cost")
    labelled = text.width(word, text.MIN_SIZE) < 7.2
    return [
        Rect(*band, fill, None if theme.solid else Pen(theme.ink, 0.25), 0.3),
        *text.fit(title, name, 14, on_fill, "title", "start", lines=1 if one_line else None),
        Circle(x, y, 4.5, theme.gold, coin),
        *text.fit(cost, Box(x - 4.1, y - (3.2 if labelled else 2), 8.2, 4), 11, ink, "bold"),
        *([text.centred(word, x, y + 2, text.MIN_SIZE, ink, "regular")] if labelled else []),
    ]


def _art(face: Card, box: Box, theme: Theme, owner: Livery | None) -> list[Shape]:
    own = has_own_colors(face.look.art)
    ground = WHITE if own else theme.panel
    shapes: list[Shape] = [Rect(*box, ground)]
    if theme.solid and not own:
        halo = mix(theme.panel, theme.gold, 0.42)
        shapes.append(Circle(*box.centre, box.height * 0.44, halo))
    room = (
        box.inset(1) if own else box.inset(max(7, (box.width - 2 * box.height) / 2), box.height / 9)
    )
    if has_own_colors(face.look.art):
        shapes.append(picture(face.look.art, room))
    else:
        shapes += unit_art(face.look._replace(shared=False), room, theme.art_ink, ground)
    if face.look.shared:
        shapes.append(Text(_WORDS.x, box.y + 4.6, face.look.initials, 10, theme.art_ink, "bold"))
    if owner:
        at = box.right - 4, box.y + 4
        shapes.append(side_mark(owner, *at, 2.4, owner.main, Pen(WHITE, 0.3)))
    return shapes


def _stats(stats: Sequence[Stat], box: Box, theme: Theme) -> list[Shape]:
    """Each has a share of the width by what its label or its figure needs."""
    needs = [
        max(text.width(stat.label, text.MIN_SIZE) + 1, text.width(stat.value, 12, "bold") + 6)
        for stat in stats
    ]
    steps = [box.width * need / sum(needs) for need in needs]
    edges = list(accumulate(steps[:-1], initial=box.x))
    rules = ((x, box.y + 1.5, x, box.bottom - 1.5) for x in edges[1:])
    shapes: list[Shape] = [lines(rules, Pen(theme.rule, 0.2))]
    for left, step, stat in zip(edges, steps, stats, strict=True):
        size = min(14, (step - 6.4) / text.width(stat.value, 1, "bold"))
        size = max(size, text.MIN_SIZE)
        x, y = left + (step - 4.6 - text.width(stat.value, size, "bold")) / 2, box.y + 4.4
        label = Box(left + 0.3, box.bottom - 5, step - 0.6, 4.8)
        shapes += [
            glyph(stat.glyph, x + 1.8, y, 3.6, theme.muted),
            Text(x + 4.6, y + text.cap_height(size) / 2, stat.value, size, theme.ink, "bold"),
            *text.fit(stat.label, label, 6.5, theme.muted),
        ]
    return shapes


def _type_size(face: Card, room: float, theme: Theme) -> tuple[float, float]:
    """The largest type in which the traits and text fit the room, and the height they take."""
    for size in _SIZES:
        height = sum(block.height + _PARAGRAPH_GAP for block in _traits(face, size, theme))
        if face.unit.text:
            rows = marked.wrap(named(face.unit.text), _WORDS.width, size)
            height += (len(rows) + 0.2) * text.line_height(size)
        if height <= room:
            break
    return size, height


def _traits(face: Card, size: float, theme: Theme) -> list[Block]:
    """Its abilities, each beside its icon, and then its other traits."""
    sign = size * 0.5
    style, blocks = Style(theme, _WORDS.width, size), []
    for ability in face.unit.abilities:
        words = _entry(ability.label, ability.sentence, style.narrowed(style.width - sign - 1.3))
        shapes = [ability_icon(ability, Box(0, 0.3, sign, sign)), Group(words.shapes, sign + 1.3)]
        blocks.append(Block(max(words.height, sign + 0.4), shapes))
    return blocks + [_entry(trait.label, trait.text, style) for trait in face.traits]


def _entry(label: str, words: str, style: Style) -> Block:
    return paragraph(words, style, _("{label}.", label=label), BLACK)


def _words(face: Card, box: Box, size: float, theme: Theme) -> list[Shape]:
    shapes: list[Shape] = []
    y = box.y
    for block in _traits(face, size, theme):
        shapes.append(Group(block.shapes, box.x, y))
        y += block.height + _PARAGRAPH_GAP
    if face.unit.abilities and y > box.bottom + 1:
        cause = f"the abilities of {quoted(face.unit.name)} do not fit on its card"
        raise InputError(f"{cause}; give it fewer, or give them a shorter text")
    if not face.unit.text:
        return shapes
    words, rest = named(face.unit.text), Box(box.x, y, box.width, box.bottom - y)
    if shapes:
        return [*shapes, *marked.fit(words, rest, size, theme.ink, "start", "top")]
    short = rest.height < 6 * text.line_height(size)
    return [*marked.fit(words, rest, size, theme.ink, "middle" if short else "start")]
