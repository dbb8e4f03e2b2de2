"""Putting a rulebook's parts in order, on as few pages as they will go."""

from msgspec import Struct
from msgspec.structs import replace

from ptwgen.core.messages import _
from ptwgen.printing.parts import Options
from ptwgen.printing.rulebook import details, lesson, reference
from ptwgen.printing.rulebook.book import Book
from ptwgen.printing.sheets.flow import flow
from ptwgen.printing.sheets.page import Page, PageSetup
from ptwgen.printing.text.blocks import Block
from ptwgen.printing.text.typeset import LEAST_SIZE, Style, section

_BOOKLET_SIZES = [LEAST_SIZE + step / 4 for step in range(15)]


class Rulebook(Struct, frozen=True):
    """What a game says in each part."""

    book: Book
    lesson: lesson.Lesson
    details: details.Details
    reference: reference.Reference
    lesson_is_enough: bool = False  # For a first game on this map.

    def booklet(self, setup: PageSetup) -> list[Page]:
        """One run of text, in the largest type that fills the thinnest booklet that it fits."""
        book = self.book
        thinnest: list[Page] = []
        for size in _BOOKLET_SIZES:
            style = Style(setup.theme, setup.area.width, size)
            blocks = [
                _part_title(_("Learn to play"), style),
                *lesson.blocks(book, lesson.without_tables(self.lesson), style),
                _part_title(_("The details"), style),
                *details.blocks(book, self.details, style),
                _part_title(_("Reference"), style),
                *reference.blocks(book, self.reference, 1, style),
            ]
            pages = flow(blocks, setup, _("Rulebook"))
            if thinnest and len(pages) > len(thinnest) + empty_in_booklet(thinnest):
                break
            thinnest = pages
        return thinnest

    def pages(self, setup: PageSetup, options: Options) -> list[Page]:
        """The rare rules go under the reference if that saves a page."""
        book, sheet = self.book, replace(self.reference, link=options.link)
        taught = lesson.pages(book, self.lesson, setup, alone=options.starter)
        if options.starter:
            return taught + ([] if self.lesson_is_enough else self._starters_details(setup))
        rest = details.pages(book, self.details, setup)
        if len(rest) > 1 and (rare := details.rare_rules(book, self.details)):
            shorter = details.pages(book, replace(self.details, left_out=rare), setup)
            if len(shorter) < len(rest):
                fuller = reference.pages(book, replace(sheet, rare=rare), setup)
                if len(fuller) == 1:
                    return taught + shorter + fuller
        return taught + rest + reference.pages(book, sheet, setup)

    def _starters_details(self, setup: PageSetup) -> list[Page]:
        """If it saves a page, they do without the rare rulings and half of the examples."""
        book = self.book
        if len(whole := details.pages(book, self.details, setup, credited=True)) == 1:
            return whole
        rare = [rule for rule in details.rare_rules(book, self.details) if rule.origin == "ruling"]
        examples = dict(list(self.details.examples.items())[::2])
        fewer = replace(self.details, examples=examples, left_out=rare)
        return min(whole, details.pages(book, fewer, setup, credited=True), key=len)


def _part_title(title: str, style: Style) -> Block:
    return section(title, style._replace(size=style.size * 1.6))


def empty_in_booklet(pages: list[Page]) -> int:
    """A stapled booklet's pages come in fours, and two of them are its covers."""
    return -(len(pages) + 2) % 4
