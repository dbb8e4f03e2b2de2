"""Rule texts on the page, for the rulebook and the reference of either game."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from itertools import groupby
from typing import NamedTuple

from ptwgen.core.rulebook import ORIGINS, Origin, Rule
from ptwgen.printing import text
from ptwgen.printing.bounds import bounds
from ptwgen.printing.colors import WHITE, mix
from ptwgen.printing.shapes import Drawing, Group, Pen, Rect, Shape, Text
from ptwgen.printing.sheets.page import Page, PageSetup
from ptwgen.printing.text.flow import Block, Sizes, column_width, flow_tightly, in_columns, stack
from ptwgen.printing.text.typeset import Style, beside, figure, panel, paragraph, pictured, section
from ptwgen.printing.theme import Theme

House = Mapping[str, object]
Example = tuple[Drawing, str]  # A diagram and its caption.

_RULEBOOK, _REFERENCE = Sizes(9.5, 8.5), Sizes(9, 7)
_TAG_SIZE, _TAG_HEIGHT = 6, 3.0
_MEANINGS: dict[Origin, str] = {
    "printed": "The original says so. The words here are ours.",
    "ruling": "The original is silent or unclear, and this is how we read it.",
    "core": "From the base game, pieced together from another edition.",
    "stand-in": "Ours, until the real rule turns up.",
    "variant": "Our own addition to the game.",
}


class Topic(NamedTuple):
    """A heading of the reference. Each part is rule ids, with spaces between."""

    chief: str
    lesser: str = ""


Topics = Mapping[str, Topic]


class Book(NamedTuple):
    """The rules that one map is played by."""

    rules: Sequence[Rule]
    house: House
    credit: str


def rulebook(
    book: Book,
    examples: Mapping[str, Example | None],
    preface: Callable[[Style], list[Block]],
    setup: PageSetup,
) -> list[Page]:
    """Every rule in full, by topic. Each example follows the rule whose id it is filed under."""

    def set_in(size: float) -> list[Block]:
        style = Style(setup.theme, column_width(setup.area.width, 2), size)
        blocks = [*preface(style), *_house_rules(book, [], style)]
        for topic, members in groupby(book.rules, lambda rule: rule.topic):
            blocks.append(section(topic, style))
            for rule in members:
                example = examples.get(rule.id)
                blocks.append(_in_full(rule, book.house, style)._replace(leads=bool(example)))
                if example:
                    blocks.append(figure(*example, style))
        return [*blocks, *_closing(book, style)]

    return flow_tightly(set_in, _RULEBOOK, setup, "Rulebook", 2)


def reference(
    book: Book,
    topics: Topics,
    tables: Callable[[Style], list[Block]],
    setup: PageSetup,
    opening: Callable[[Style], list[Block]] = lambda style: [],
) -> list[Page]:
    """The chief rules and then the tables, on one page if it can be done.

    First the type shrinks, and then the lesser rules are left to the rulebook. Tables are never
    cut short: one that is still too long runs on over more pages.
    """

    def set_in(ids: Mapping[str, Sequence[str]], size: float) -> list[Block]:
        style = Style(setup.theme, setup.area.width, size)
        return [*opening(style), *_digest(book, ids, style), *tables(style), _foot(book, style)]

    def lay_out(ids: Mapping[str, Sequence[str]]) -> list[Page]:
        return flow_tightly(partial(set_in, ids), _REFERENCE, setup, "Reference", 1)

    pages = lay_out({name: (it.chief + " " + it.lesser).split() for name, it in topics.items()})
    if len(pages) == 2:
        shorter = lay_out({name: it.chief.split() for name, it in topics.items()})
        return shorter if len(shorter) == 1 else pages
    return pages


def _digest(book: Book, topics: Mapping[str, Sequence[str]], style: Style) -> list[Block]:
    """The rules with these ids, briefly, in columns. A house rule is never left out."""
    column = style.narrowed(column_width(style.width, 3))
    left = {rule.id: rule for rule in book.rules}
    blocks = []
    for topic, ids in topics.items():
        if briefs := [
            _in_brief(left.pop(id), book.house, column) for id in list(left) if id in ids
        ]:
            blocks += [section(topic, column), *briefs]
    unseen = [rule for rule in left.values() if rule.changed(book.house)]
    return [*_house_rules(book, unseen, style), in_columns(blocks, 3, style.width)]


def _foot(book: Book, style: Style) -> Block:
    """The foot of a reference: what the tags mean, and whose game this is."""
    small, muted, x = style._replace(size=6.5), style.theme.muted, 0.0
    shapes: list[Shape] = []
    for origin in _origins(book.rules):
        tag = _tag(origin, origin, style.theme)
        words = Text(x + tag.width + 1.2, 2.3, ORIGINS[origin], small.size, muted)
        shapes += [Group(tag.shapes, x), words]
        x = bounds(words).right + 5
    shapes.append(
        Text(style.width, 2.3, "The rulebook has the rest.", small.size, muted, anchor="end")
    )
    tags = Block(_TAG_HEIGHT, shapes, gap=style.leading * 0.9)
    return stack([tags, paragraph(book.credit, small, color=muted)])


def _in_full(rule: Rule, house: House, style: Style) -> Block:
    """The title with its id and origin, over the text. A house rule is boxed."""
    changed = rule.changed(house)
    inner = style.narrowed(style.width - 4) if changed else style
    parts = [_title(rule, inner), paragraph(rule.wording(house), inner)._replace(gap=0.2)]
    if not changed:
        return stack(parts)
    return _called_out(stack([*parts, _house_note(rule, house, inner.smaller())]), style)


def _in_brief(rule: Rule, house: House, style: Style) -> Block:
    """One paragraph, which ends with the origin in a word."""
    block = paragraph(rule.wording(house), style, f"{rule.title}.")
    tags = [_tag(rule.origin, rule.origin, style.theme)]
    if rule.changed(house):
        tags.append(_tag("house rule", None, style.theme))
    x, height = bounds(block.shapes[-1]).right + 1.2, block.height
    if x + sum(tag.width + 1 for tag in tags) - 1 > style.width:
        x, height = 0, height + style.leading
    shapes = list(block.shapes)
    for tag in tags:
        shapes.append(Group(tag.shapes, x, height - (style.leading + _TAG_HEIGHT) / 2))
        x += tag.width + 1
    return block._replace(height=height, shapes=shapes)


def _house_rules(book: Book, quote: Iterable[Rule], style: Style) -> list[Block]:
    """A box that names the house rules, if there are any, and quotes these."""
    settings = [_settings(rule, book.house) for rule in book.rules if rule.changed(book.house)]
    if not settings:
        return []
    inner = style.narrowed(style.width - 4)
    names = paragraph(f"{', '.join(settings)}.", inner, "House rules on this map:")
    return [_called_out(stack([names, *(_in_brief(it, book.house, inner) for it in quote)]), style)]


def _title(rule: Rule, style: Style) -> Block:
    theme = style.theme
    tag = _tag(ORIGINS[rule.origin], rule.origin, theme)
    x = style.width - tag.width
    name = Text(x - 1.5, style.baseline - 0.2, rule.id, _TAG_SIZE, theme.muted, anchor="end")
    title = paragraph("", style.narrowed(bounds(name).x - 2), rule.title)
    shapes = [*title.shapes, name, Group(tag.shapes, x, style.baseline - 2.5)]
    return Block(title.height, shapes, style.leading * 0.55)


def _tag(words: str, origin: Origin | None, theme: Theme) -> Drawing:
    """A label for an origin, or for a house rule. Their outlines differ, for a grey printer."""
    width = text.width(words, _TAG_SIZE) + 2.6
    pale = mix(theme.rule, WHITE, 0.55) if theme.solid else None
    fill, pen = {
        "printed": (pale, None if pale else Pen(theme.rule, 0.15)),
        "stand-in": (None, Pen(theme.red.main, 0.25, (0.6, 0.5), round=False)),
        "core": (None, Pen(theme.blue.main, 0.25)),
        None: (theme.gold, Pen(theme.ink, 0.25)),
    }.get(origin, (None, Pen(theme.muted, 0.2)))
    shapes: list[Shape] = [
        Rect(0.15, 0.1, width - 0.3, _TAG_HEIGHT - 0.2, fill, pen, _TAG_HEIGHT / 2),
        text.centred(words, width / 2, _TAG_HEIGHT / 2 - 0.1, _TAG_SIZE, theme.ink, "regular"),
    ]
    return Drawing(width, _TAG_HEIGHT, shapes)


def _settings(rule: Rule, house: House) -> str:
    return ", ".join(setting.replace("=", ": ") for setting in rule.changed(house))


def _house_note(rule: Rule, house: House, style: Style) -> Block:
    keys = [setting.partition("=")[0] for setting in rule.changed(house)]
    usual = ", ".join(str(rule.switches[key]).lower() for key in keys)
    return paragraph(
        f"This map sets {_settings(rule, house)} (usually {usual}).", style, "House rule."
    )


def _called_out(inside: Block, style: Style) -> Block:
    theme = style.theme
    pen = Pen(mix(theme.gold, theme.ink, 0.25) if theme.solid else theme.ink, 0.4)
    return panel(inside, style, 2, mix(theme.gold, WHITE, 0.8), pen)


def _origins(rules: Iterable[Rule]) -> list[Origin]:
    used = {rule.origin for rule in rules}
    return [origin for origin in ORIGINS if origin in used]


def _closing(book: Book, style: Style) -> list[Block]:
    rules = book.rules
    small = style.smaller()
    tags = {origin: _tag(ORIGINS[origin], origin, style.theme) for origin in _origins(rules)}
    widest = max(tag.width for tag in tags.values())
    key = []
    for origin, tag in tags.items():
        padded = Drawing(widest, tag.height, tag.shapes)
        key.append(pictured(padded, paragraph(_MEANINGS[origin], beside(padded, small))))
    look_up = f"To look a rule up, give the name beside its tag:\nptwgen referee rule {rules[0].id}"
    return [
        section("Where the rules come from", style),
        stack([*key, paragraph(look_up, small)]),
        paragraph(book.credit, small, "Credits."),
    ]
