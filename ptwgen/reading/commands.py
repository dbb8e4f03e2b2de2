"""A command as the grammar reads it, for a game to find its tokens in the position."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from ptwgen.core.board import Board
from ptwgen.core.errors import InputError
from ptwgen.core.messages import _, listed
from ptwgen.core.ruling import Refusal, because
from ptwgen.core.sides import Side
from ptwgen.reading.faults import MAX_COUNT, UnreadError, whole
from ptwgen.reading.interface import Usage, shown_form
from ptwgen.reading.matcher import Said, lacking, parses
from ptwgen.reading.parties import faces
from ptwgen.reading.questions import vocabulary
from ptwgen.reading.tokens import Line


class Mention(NamedTuple):
    """Tokens as a player named them: by ids, or by place, unit or both."""

    span: tuple[int, int]  # Where in the line.
    many: int | None
    ids: tuple[int, ...]
    at: tuple[str, ...]  # Cells, or the one word "sky", "reserves" or "lost".
    unit: str | None
    side: Side | None
    every: bool  # It was "all", or a plural.
    base: bool

    @property
    def anywhere(self) -> bool:
        return not (self.at or self.ids)

    def fits(self, token: Any) -> bool:
        """Whether the token is of the unit and the side that were named."""
        return self.unit in (None, token.unit) and self.side in (None, token.side)


class Order:
    """One command, given by the side `me`."""

    def __init__(
        self, board: Board, me: Side, text: str, usages: Sequence[Usage], rule: str = "Command"
    ) -> None:
        self.board, self.me, self.text, self.usages = board, me, text, usages
        self.line = Line(text, vocabulary(board))
        try:
            found = parses(rule, self.line)
        except UnreadError as error:
            raise self._with_form(error) from None
        self.said, *others = [it for it in found if not it.all("lacks")] or found
        if others:
            raise self._with_form(UnreadError(_("That could mean more than one thing.")))
        self.verb: str = self.said.one("verb")
        for who in [] if self.verb == "edit" else self.said.all("who"):
            if self._side(who, sure=False) != me:
                text = _("Only {side} can give a command now.", side=board.named(me))
                raise Refusal(text, kind="not-now")
        if what := self.said.one("lacks"):
            raise self.lacks(what)

    def lacks(self, what: str) -> InputError:
        return self._with_form(lacking(what, self.text))

    def misused(self) -> InputError:
        return self._with_form(UnreadError(_("That is not a command of this game.")))

    def _with_form(self, error: UnreadError) -> UnreadError:
        forms = [it.form for it in self.usages if self.line.starts(it.word)]
        words = self.text.lower().split()
        forms = [it for it in forms if it.split()[:2] == words[:2]] or forms
        return error.showing(listed(map(shown_form, forms), "or")) if 0 < len(forms) < 3 else error

    def mentions(self, key: str, most: int = MAX_COUNT) -> list[Mention]:
        return [self._mention(it, key != "target", most) for it in self.said.all(key)]

    def mention(self, key: str) -> Mention:
        return self.mentions(key)[0]

    def _mention(self, said: Said, sure: bool, most: int) -> Mention:
        count = said.one("count")
        return Mention(
            said.span,
            None if count is None else whole(count, 1, most),
            tuple(dict.fromkeys(said.all("id"))),
            tuple(said.all("at")),
            said.one("unit"),
            self._side(said, sure),
            bool(said.all("every", "plural")),
            bool(said.all("base")),
        )

    def _side(self, said: Said, sure: bool) -> Side | None:
        """None for one of several enemies, unless it must be `sure`."""
        side, owner = said.one("side"), said.one("owner")
        sides = (self.me,) if owner == "my" else self.board.enemies[self.me]
        if owner and ((side and side not in sides) or (sure and not side and sides[1:])):
            raise UnreadError(_("The referee cannot tell whose that is. Name its side."))
        return side or (sides[0] if owner and not sides[1:] else None)

    def rolls(self, said: Said | None = None, ours: int | None = None) -> tuple[int, ...] | None:
        """The dice of the side that acts come first. If `ours` is given, they must be so many."""
        first: list[int] = []
        second: list[int] = []
        for throw in (said or self.said).all("throw"):
            owned = throw.all("owner", "side")
            theirs = throw.all("back") or (owned and self._side(throw, sure=False) != self.me)
            (second if theirs else first).extend(faces(throw))
        if second and len(first) != ours:
            why = because("", "attack")
            raise Refusal(_("Give one die for each attacker, and then the return die."), why)
        return (*first, *second) or None

    def count(self) -> int:
        return whole(next(iter(self.said.all("count")), 1), 1, MAX_COUNT)

    def amount(self, now: float = 0) -> Any:
        """A number, or with a sign a change to the present one."""
        amount, sign = self.said.one("amount"), self.said.one("sign")
        if amount is None:  # The other game's edit of that name takes a place.
            raise self.misused()
        return {"plus": now + amount, "minus": now - amount}.get(sign, amount)

    def reworded(self, span: tuple[int, int], words: str) -> str:
        """This line, with clear words in place of doubtful ones."""
        parts = self.text[: span[0]], words, self.text[span[1] :].lstrip('"”')
        return " ".join(part.strip() for part in parts if part.strip())
