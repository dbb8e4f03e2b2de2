"""The rules that one map is played by, and the blocks that several of their pages share."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import TypeVar

from msgspec import Struct

from ptwgen.core.abilities import EFFECTS
from ptwgen.core.board import Board, side_name
from ptwgen.core.messages import N_, _, listed, named
from ptwgen.core.rulebook import MapRules, Origin, Rule
from ptwgen.core.scenario import Placed
from ptwgen.core.sides import Side
from ptwgen.core.victory import describe
from ptwgen.printing.components.ability_signs import ability_icon
from ptwgen.printing.drawing.colors import WHITE, mix
from ptwgen.printing.drawing.shapes import Box, Drawing, Pen
from ptwgen.printing.rulebook.diagram import explained
from ptwgen.printing.text.blocks import GUTTER, Block, column_width, in_rows, stack
from ptwgen.printing.text.typeset import Style, panel, paragraph, paragraphs, section

Example = tuple[Drawing, str]  # A diagram and its caption.

# Re-rolls are a rule of every hex game, and not only of an ability.
_ABILITY_RULES = {effect.rule for effect in EFFECTS.values()} - {"hex.reroll"} | {"ability.allies"}

# How players are told that a rule is not the original game's.
_OURS: dict[Origin, str] = {
    "ruling": N_("our ruling"),
    "stand-in": N_("our stand-in"),
    "variant": N_("our variant"),
}


P = TypeVar("P", bound=Placed)


class Book(Struct, frozen=True):
    board: Board
    on_map: MapRules
    rules: Mapping[str, Rule]  # Only those that this kit can meet, in order.
    features: Collection[str]  # What the kit has, of the things that rules have `extras` for.
    with_figures: Collection[str]  # The others' figures are in the set-up or a table.
    credit: str

    def wording(self, rule: Rule) -> str:
        return self.on_map.text(rule, self.features, figures=rule.id in self.with_figures)

    def says(self, id: str) -> str:
        return self.wording(self.rules[id])

    def changed(self, rule: Rule) -> bool:
        return bool(rule.changed(self.board.house))

    def mark(self, rule: Rule) -> str:
        """Whose rule it is, unless it is the original game's."""
        if self.changed(rule):
            return _("house rule")
        if self.on_map.replaced(rule):
            return _("on this map")
        return _(_OURS[rule.origin]) if rule.origin in _OURS else ""


def shared_needs(board: Board, reinforcements: bool) -> dict[str, bool]:
    """Whether this map has a use for each of the rules that both games have."""
    kinds = {goal.rule for goal in board.victory}
    cited = {id for ability in board.abilities_in_play for id in ability.rules}
    return {
        **{id: id in cited for id in _ABILITY_RULES},
        "sides": len(board.sides) > 2,
        "sides.out": len(board.sides) > 2,
        "sides.army": any(camp.units for camp in board.sides),
        "sides.team": any(len(team) > 1 for team in board.team.values()),
        **{id: id in kinds for id in ("goal.hold", "goal.survive", "goal.escort", "goal.destroy")},
        "reinforce": reinforcements,
        "buyable": not all(unit.buyable for unit in board.units),
    }


def ways_to_win(board: Board) -> list[str]:
    """The teams and the map's own goals, a sentence each."""
    teams = (
        listed(side_name(board, side) for side in team)
        for team in dict.fromkeys(board.team.values())
        if len(team) > 1
    )
    said = [_("{sides} are a team, and win together.", sides=team) for team in teams]
    return [*said, *(describe(board, goal) for goal in board.victory)]


def special_rules(board: Board, style: Style) -> list[Block]:
    inner, blocks = style.narrowed(style.width - 4), []
    for rule in board.special_rules:
        lead = _("Special rule: {title}.", title=named(rule.title))
        blocks.append(called_out(paragraph(named(rule.text), inner, lead), style))
    return blocks


def abilities(board: Board, style: Style) -> list[Block]:
    """Those that this kit has, in the sentences that are made from their parts."""
    if not board.abilities_in_play:
        return []
    across = 2 if style.wide else 1
    column, said = style.narrowed(column_width(style.width, across)).aside(), []
    for ability in board.abilities_in_play:
        icon = Drawing(5, 5, [ability_icon(ability, Box(0, 0, 5, 5))])
        said.append(explained(icon, f"{ability.label}.", ability.sentence, column))
    heading = section(_("Abilities"), style, _("These come before the usual rules."))
    return [heading, *in_rows(said, [column.width + GUTTER] * across)]


def arrivals(
    board: Board, due: Iterable[P], tokens: Callable[[list[P]], Sequence[str]], style: Style
) -> list[Block]:
    """The reinforcements by round. `tokens` words those that arrive together."""
    together: dict[tuple[int, Side], list[P]] = {}
    for placement in sorted(due, key=lambda placement: placement.round):
        together.setdefault((placement.round, placement.side), []).append(placement)
    blocks = [section(_("Who arrives when"), style)] if together else []
    for (round, side), placed in together.items():
        lead = _("In round {round}, {side} gets:", round=round, side=side_name(board, side))
        blocks += paragraphs(tokens(placed), style, lead)
    return blocks


def house_rules(book: Book, among: Iterable[Rule], style: Style, most: int) -> list[Block]:
    """A box with those of these rules that the map has changed. More than `most` are only named."""
    changed, inner = list(filter(book.changed, among)), style.narrowed(style.width - 4)
    if len(changed) > most:
        titles = "; ".join(_(rule.title) for rule in changed)
        return [called_out(paragraph(titles, inner, _("House rules, in “The details”:")), style)]
    quoted = [rule_text(book, rule, inner) for rule in changed]
    return [called_out(stack(quoted), style)] if quoted else []


def rule_text(book: Book, rule: Rule, style: Style, marked: bool = True) -> Block:
    title, mark = _(rule.title), book.mark(rule) if marked else ""
    lead = _("{title} ({origin}).", title=title, origin=mark) if mark else f"{title}."
    return paragraph(book.wording(rule), style, lead)


def credit(book: Book, style: Style) -> Block:
    small = paragraph(book.credit, style._replace(size=6.5), color=style.theme.muted)
    return small._replace(gap=style.leading * 0.7)


def called_out(inside: Block, style: Style) -> Block:
    theme = style.theme
    pen = Pen(mix(theme.gold, theme.ink, 0.25) if theme.solid else theme.ink, 0.4)
    return panel(inside, style, 2, mix(theme.gold, WHITE, 0.8), pen)


def tinted(inside: Sequence[Block], style: Style, pad: float) -> Block:
    """A quiet box. What goes inside must be narrower than the column by twice the padding."""
    theme = style.theme
    return panel(stack(inside), style, pad, theme.panel, None if theme.solid else Pen(theme.rule))
