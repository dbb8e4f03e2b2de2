"""Tables in CSV, TSV, xlsx or pasted text, read into the same nodes as a YAML list."""

import csv
import io
import re
from collections.abc import Collection, Iterator
from difflib import get_close_matches

from ptwgen.core.errors import Fault, Faults, InputError, Place, quoted
from ptwgen.core.words import fold
from ptwgen.files.nodes import Items, Keys, Node, Text
from ptwgen.files.sources import Source
from ptwgen.files.text import decode

_ENOUGH_HEADINGS = 3
_TITLE_ROWS = 50

Row = list[Text]


class TableReader:
    """`headings` tells the heading row from a title above it. `skipped` gains what is unread."""

    def __init__(self, headings: Collection[str], faults: Faults, skipped: list[Fault]) -> None:
        self.headings = headings
        self.faults = faults
        self.skipped = skipped

    def read(self, source: Source) -> Items | None:
        """One group of keys for each row, or None if the file holds no table."""
        if source.data.startswith(b"PK\x03\x04"):
            from ptwgen.files.workbook import sheets

            found = sheets(source)
        else:
            found = [self._from_text(decode(source.data, source.name).split("\n"), source.name)]
        tables = [rows[top:] for rows in found if (top := self._top(rows)) is not None]
        units = [unit for rows in tables for unit in self._records(rows)]
        return Items(units, Place(source.name, 1, 1)) if tables else None

    def _top(self, rows: list[Row]) -> int | None:
        for number, row in enumerate(rows[:_TITLE_ROWS]):
            if (
                len({_heading(cell) for cell in row}.intersection(self.headings))
                >= _ENOUGH_HEADINGS
            ):
                return number
        return None

    def _from_text(self, lines: list[str], file: str) -> list[Row]:
        for mark in ",;\t|":
            if (
                self._top(_delimited([s[:5000] for s in lines[:_TITLE_ROWS]], mark, file))
                is not None
            ):
                return _delimited(lines, mark, file)
        spaced = [_cells(re.split(" {2,}", s.strip()), file, n) for n, s in enumerate(lines, 1)]
        return spaced if self._top(spaced) is not None else self._stacked(lines, file)

    def _stacked(self, lines: list[str], file: str) -> list[Row]:
        """A table pasted from a web page, which arrives as one cell to a line."""
        cells = [Text(s.strip(), Place(file, n, 1)) for n, s in enumerate(lines, 1) if s.strip()]
        first = next((n for n, cell in enumerate(cells) if _heading(cell) == "name"), len(cells))
        seen: set[str] = set()
        for cell in cells[first:]:
            if _heading(cell) not in self.headings or _heading(cell) in seen:
                break
            seen.add(_heading(cell))
        if (width := len(seen)) < _ENOUGH_HEADINGS:
            return []
        rows = [cells[n : n + width] for n in range(first, len(cells), width)]
        for number, row in enumerate(rows[2:], 2):
            if not any(cell.text.isdigit() for cell in row):
                self.skipped.append(
                    Fault("the table ends here; the rest is not read", row[0].place)
                )
                return rows[:number]
        return rows

    def _records(self, rows: list[Row]) -> Iterator[Node]:
        names = [Text(_heading(cell), cell.place) for cell in rows[0]]
        words = [name.text for name in names]
        for number, name in enumerate(names):
            if name.text in self.headings and name.text in words[:number]:
                raise InputError(f"there are two columns called {quoted(name.text)}", name.place)
        remarks = {name.text for name in names if self._is_remark(name)}
        for row in rows[1:]:
            cells = [c for n, c in enumerate(row) if n >= len(words) or words[n] not in remarks]
            filled = [cell.text for cell in cells if cell.text.strip("-: ")]
            note = len(filled) == 1 and filled[0].startswith("#")
            total = any(fold(text) in ("total", "totals", "total:") for text in filled[:1])
            if filled and not (note or total or [_heading(cell) for cell in row] == words):
                yield self._record(row, names, remarks)

    def _is_remark(self, name: Text) -> bool:
        """A column of the user's own. One that looks like a misspelt key is read, and refused."""
        if not name.text or get_close_matches(name.text, self.headings, cutoff=0.7):
            return False
        cause = f"the column {quoted(name.text)} is not a unit key, so it is not read"
        self.skipped.append(Fault(cause, name.place))
        return True

    def _record(self, row: Row, names: Row, remarks: set[str]) -> Keys:
        pairs: list[tuple[Text, Node]] = []
        for number, cell in enumerate(row):
            name = names[number].text if number < len(names) else ""
            numbering = number == 0 and cell.text.isdigit()
            if name and name not in remarks:
                pairs.append((names[number], cell))
            elif cell.text and not (name or numbering):
                cause = f"{quoted(cell.text)} is in a column with no heading"
                self.faults.add(f"{cause}; quote a text that has a comma", cell.place)
        return Keys(pairs, row[0].place)


def _heading(cell: Text) -> str:
    """A heading without its trimmings: "Range (squares):" is range."""
    return fold(re.sub(r"\([^()]*\)|[:*#]", "", cell.text))


def _cells(values: list[str], file: str, line: int) -> Row:
    return [Text(value.strip(), Place(file, line, n)) for n, value in enumerate(values, 1)]


def _delimited(lines: list[str], mark: str, file: str) -> list[Row]:
    reader = csv.reader(io.StringIO("\n".join(lines)), delimiter=mark, skipinitialspace=True)
    rows = []
    line = 1
    try:
        for values in reader:
            rows.append(_cells(values, file, line))
            line = reader.line_num + 1
    except csv.Error:
        raise InputError(
            "a cell is too long; is a quote left open?", Place(file, line, 1)
        ) from None
    return rows
