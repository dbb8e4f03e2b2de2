"""What the first page of a hex rulebook says."""

from collections import Counter
from collections.abc import Iterator

from ptwgen.core.board import side_name
from ptwgen.core.messages import _, count_of, listed, named, ngettext
from ptwgen.core.sides import Side
from ptwgen.pocket.artwork import board as boards
from ptwgen.pocket.artwork.geometry import centre, cropped, extent
from ptwgen.pocket.artwork.position import faces, units
from ptwgen.pocket.artwork.rulebook.worked_assault import Assault, worked_assault
from ptwgen.pocket.artwork.terrain import by_cell
from ptwgen.pocket.model import hexes
from ptwgen.pocket.model.map import Map, Placement
from ptwgen.pocket.model.position import Position
from ptwgen.pocket.model.state import Fighter, State
from ptwgen.pocket.rules import odds
from ptwgen.pocket.rules.features import FEWEST_TO_WIN
from ptwgen.pocket.rules.setup import opening
from ptwgen.printing.drawing.shapes import Drawing, Shape
from ptwgen.printing.rulebook.book import Book, Example, tinted
from ptwgen.printing.rulebook.diagram import arrow, pile, sign, working
from ptwgen.printing.rulebook.lesson import (
    Entry,
    Lesson,
    Step,
    giving_up,
    order_of_play,
    set_up_room,
)
from ptwgen.printing.sheets.page import PageSetup
from ptwgen.printing.text.blocks import Block, abreast, stack
from ptwgen.printing.text.typeset import Style, beside, paragraph, pictured, section
from ptwgen.printing.theme import Theme

TAUGHT = ("hex.turn", "hex.move", "hex.deploy", "hex.victory", "hex.assault", "hex.reroll")

_TILE = 12.0
_SMALLEST_TILE = 6  # For a picture of the set-up to be worth having.
_MOST_LISTED = 12  # Of the tokens on the map at the start. More are left to the details.


def lesson_for(board: Map, book: Book, hopping: Example | None, setup: PageSetup) -> Lesson:
    steps = list(_assault(book))
    if assault := worked_assault(board):
        told = zip(steps, _examples(assault, setup.theme), strict=True)
        steps = [step._replace(story=story, picture=picture) for step, (story, picture) in told]
        steps[3] = steps[3]._replace(chief=True)
    most_dice = max((unit.offense + unit.defense for unit in board.units), default=1)
    return Lesson(
        minutes=_usual_minutes(board),
        dice=ngettext("{count} die each", "{count} dice each", most_dice),
        goal=[("", book.says("hex.victory")), *_by_features(board), giving_up()],
        set_up=_set_up(board, setup),
        getting_ready=list(_getting_ready(board)),
        more=lambda style: _your_turn(book, hopping, style),
        heading=_("An assault, step by step"),
        steps=steps,
    )


def _by_features(board: Map) -> Iterator[Entry]:
    if len(board.features) >= FEWEST_TO_WIN:
        text = _(
            "You also win as soon as your units stand on all of {tiles}.",
            tiles=listed(board.features),
        )
        yield _("Features."), text


def _usual_minutes(board: Map) -> float:
    """The rounds are fitted to playtests of the bundled maps. Half a minute a turn is a guess."""
    tokens = len(opening(board).tokens) + len(board.reinforcements)
    return (20 + tokens) * len(board.sides) / 2


def _assault(book: Book) -> Iterator[Step]:
    target = _("Choose an enemy next to your unit, or one that it can shoot: see “Shooting”.")
    yield Step(_("Pick a target"), [target])
    rolling = _(
        "Each unit throws as many offense dice (the sword) and defense dice (the shield) as its "
        "token shows. Line each set up, highest first."
    )
    spending = _("Then spend any bonuses, attacker first: each adds to one die.")
    yield Step(_("Both roll"), [rolling, spending] if "hex.bonus" in book.rules else [rolling])
    yield Step(_("Re-roll"), [book.says("hex.reroll")])
    comparing = _(
        "Set each unit's offense against the other's defense. The first pair that differs "
        "decides: a higher offense die is a hit, and so is one left over. Anything else is safe."
    )
    yield Step(_("Compare, both ways"), [comparing])
    clearing = _(
        "A unit that is hit leaves the game, and both can be. If you beat a neighbour and "
        "survive, step onto its tile. Your turn is over."
    )
    yield Step(_("Clear up"), [clearing])


def _getting_ready(board: Map) -> Iterator[Entry]:
    yield (
        _("Lay out the board, and the Sky beside it.") if board.sky else _("Lay out the board."),
        _("Reserves wait off the board. Use dice of two colours, for offense and defense."),
    )
    for side in board.turn_order:
        said = [_("Your base is on {tile}.", tile=board.camp(side).base)]
        standing, waiting = start_of(board, side)
        if not lists_the_start(board):
            said.append(_("“The details” lists what you have."))
        else:
            said += [_("Put {tokens}.", tokens=listed(standing))] if standing else []
            said += [_("In reserves: {tokens}.", tokens=listed(waiting))] if waiting else []
        yield _("{side}:", side=side_name(board, side)), " ".join(said)
    yield order_of_play(board)


def lists_the_start(board: Map) -> bool:
    """Whether the lesson has room to say where everything starts."""
    waiting = max(len(set(camp.reserves)) for camp in board.sides)
    return max(len(board.setup), waiting) <= _MOST_LISTED


def start_of(board: Map, side: Side) -> tuple[list[str], list[str]]:
    """What it has in play, and what it has in reserves."""
    waiting = Counter(board.camp(side).reserves)
    standing = placed([token for token in board.setup if token.side == side])
    return standing, [count_of(count, unit) for unit, count in waiting.items()]


def placed(tokens: list[Placement]) -> list[str]:
    return [
        _("{unit} on {tiles}", unit=named(token.unit), tiles=hexes.joined(token.tiles))
        if token.tiles
        else _("{unit} in the Sky", unit=named(token.unit))
        for token in tokens
    ]


def _set_up(board: Map, setup: PageSetup) -> Drawing | None:
    tokens, (width, height) = opening(board).tokens, set_up_room(setup)
    cells = [*board.terrain, *(cell for it in tokens for cell in it.hexes)]
    whole = extent(cells, 1)
    tile = min(14, width / whole.width, height / whole.height)
    if tile < _SMALLEST_TILE:
        return None
    ground = boards.drawing(board, setup.theme, tile)
    return cropped([*ground.shapes, *units(board, tokens, setup.theme, tile)], cells, tile)


def _your_turn(book: Book, hopping: Example | None, style: Style) -> list[Block]:
    left = style.narrowed(style.width * 0.58) if hopping else style
    words = [
        paragraph(book.says("hex.turn"), left),
        paragraph(book.says("hex.move"), left, _("Move.")),
        paragraph(book.says("hex.deploy"), left, _("Deploy (our stand-in).")),
    ]
    if not hopping:
        return [section(_("Your turn"), style), *words]
    picture, caption = hopping
    right = style.narrowed(style.width - left.width - 4)
    inner = right.narrowed(right.width - 3).aside()
    if inner.width - picture.width > 25:
        shown = [pictured(picture, paragraph(caption, beside(picture, inner)))]
    else:
        shown = [Block(picture.height, picture.shapes), paragraph(caption, inner)]
    row = abreast([stack(words), tinted(shown, right, 1.5)], [left.width + 4, 0])
    return [section(_("Your turn"), style), row._replace(gap=1.5)]


def _examples(played: Assault, theme: Theme) -> Iterator[tuple[str, Drawing | None]]:
    board, start = played.board, Position(played.board, played.start)
    ours, _friend, theirs = played.start.tokens
    names = named(ours.unit), named(theirs.unit)
    face = faces(board, theme, 8)

    def token(it: Fighter) -> Drawing:
        return face(start.token[it.token].unit, it.side)

    def hand(it: Fighter) -> Drawing:
        offense, defense = (it.hand.pool(pool) or ["–"] for pool in ("offense", "defense"))
        parts = [token(it), sign("offense", theme), *offense, sign("defense", theme), *defense]
        return working(parts, theme, die_size=3.8)

    def blow(one: Fighter, other: Fighter) -> Drawing:
        offense, defense = one.hand.offense or ["–"], other.hand.defense or ["–"]
        return working([token(one), *offense, "→", *defense, token(other)], theme, die_size=3.8)

    step = arrow([centre(it.hexes[0], _TILE) for it in (ours, theirs)], theme.ink, (3.5, 3.5))
    yield (
        _(
            "{unit} assaults {target} on {tile}.",
            unit=names[0],
            target=names[1],
            tile=theirs.hexes[0],
        ),
        _scene(played, played.start, theme, [step]),
    )
    attacker, defender = played.thrown.attacker, played.thrown.defender
    throws = (
        _(
            "{unit}: {offense} for offense, {defense} for defense.",
            unit=name,
            offense=it.offense,
            defense=it.defense,
        )
        for name, it in zip(names, (attacker, defender), strict=True)
    )
    yield " ".join(throws), pile([hand(attacker), hand(defender)], 0.8)
    final = played.final
    earned = [
        ngettext(
            "{unit} has a friend next to it, and {count} re-roll in all.",
            "{unit} has a friend next to it, and {count} re-rolls in all.",
            attacker.rerolls,
            unit=names[0],
        )
    ]
    if played.reroll:
        old, new = played.reroll
        earned.append(_("It throws its {old} again and gets {new}.", old=old, new=new))
    yield " ".join(earned), hand(final.attacker)
    reasons = odds.working(final, names)
    rows = [blow(final.attacker, final.defender), blow(final.defender, final.attacker)]
    yield " ".join(it.text for it in reasons), pile(rows, 0.8)
    after = Position(board, played.end).token
    said = [
        _("{unit} falls.", unit=named(it.unit))
        if after[it.id].place == "lost"
        else _("{unit} is safe.", unit=named(it.unit))
        for it in (theirs, ours)
    ]
    if after[ours.id].hexes == theirs.hexes:
        said.append(_("It takes {tile}.", tile=theirs.hexes[0]))
    yield " ".join(said), _scene(played, played.end, theme, [])


def _scene(played: Assault, state: State, theme: Theme, marks: list[Shape]) -> Drawing:
    """The three tiles of the real map where it happens."""
    board, cells = played.board, [it.hexes[0] for it in played.start.tokens]
    arts = by_cell(board, theme, _TILE)
    shapes = boards.lay({cell: arts[cell] for cell in cells}, theme, _TILE)
    shapes += units(board, state.tokens, theme, _TILE)
    return cropped([*shapes, *marks], cells, _TILE)
