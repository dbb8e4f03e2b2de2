"""Putting a rulebook's parts in order, on as few pages as they will go."""

from msgspec import Struct

from ptwgen.printing.parts import Options
from ptwgen.printing.rulebook import details, lesson, reference
from ptwgen.printing.rulebook.book import Book
from ptwgen.printing.sheets.page import Page, PageSetup


class Rulebook(Struct, frozen=True):
    """What a game says in each part."""

    book: Book
    lesson: lesson.Lesson
    details: details.Details
    reference: reference.Reference
    lesson_is_enough: bool = False  # For a first game on this map.

    def booklet(self, setup: PageSetup) -> list[Page]:
        """With no reference sheet."""
        taught = lesson.pages(self.book, self.lesson, setup, alone=True)
        return taught + details.pages(self.book, self.details, setup, closing=True)

    def pages(self, setup: PageSetup, options: Options) -> list[Page]:
        """The section for disputes goes under the reference if that saves a page."""
        book = self.book
        taught = lesson.pages(book, self.lesson, setup, alone=options.starter)
        if options.starter and self.lesson_is_enough:
            return taught
        rest = details.pages(book, self.details, setup, closing=not options.starter)
        if options.starter:
            return taught + rest
        if len(rest) > 1:
            sheet = reference.pages(book, self.reference, setup, options.link, closing=True)
            shorter = details.pages(book, self.details, setup, False) if len(sheet) == 1 else rest
            if len(shorter) < len(rest):
                return taught + shorter + sheet
        return taught + rest + reference.pages(book, self.reference, setup, options.link, False)
