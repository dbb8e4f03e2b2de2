"""The closing section: every ruling in full, and where each of the other rules comes from."""

from itertools import groupby

from ptwgen.core.rulebook import ORIGINS, Origin
from ptwgen.printing.rulebook.book import Book
from ptwgen.printing.text.blocks import Block
from ptwgen.printing.text.typeset import Style, paragraph

HEADING = "For disputes"

_MEANINGS: dict[Origin, str] = {
    "ruling": "Where the original is silent or unclear, this is how we read it.",
    "printed": "The original says so, though the words here are ours.",
    "core": "From the base game, pieced together from another edition.",
    "stand-in": "Ours, until the real rule turns up.",
    "variant": "Our own addition to the game.",
}


def disputes(book: Book, style: Style) -> list[Block]:
    small, muted = style.smaller(1.5), style.theme.muted
    example = next(iter(book.rules))
    blocks = [
        paragraph(
            f"Each rule's id is in brackets. Look one up with: ptwgen referee rule {example}", small
        ),
    ]
    by_origin = sorted(book.rules.values(), key=lambda rule: list(_MEANINGS).index(rule.origin))
    for origin, members in groupby(by_origin, lambda rule: rule.origin):
        name = ORIGINS[origin].capitalize()
        heading = paragraph(_MEANINGS[origin], small, f"{name}.", muted)
        blocks.append(heading._replace(gap=small.leading * 0.8, leads=True))
        if origin == "ruling":
            blocks += (
                paragraph(book.wording(it), small, f"{it.title} [{it.id}].") for it in members
            )
        else:
            blocks.append(paragraph(", ".join(f"{it.title} [{it.id}]" for it in members), small))
    credit = paragraph(book.credit, small, "Credits.", muted)
    return [*blocks, credit._replace(gap=small.leading * 0.8)]
