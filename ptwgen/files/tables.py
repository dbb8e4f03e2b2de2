"""Tables in CSV, TSV, xlsx or pasted text, read into the same nodes as a YAML list."""

import csv
import io
import re
from collections.abc import Collection, Iterator

from ptwgen.errors import Faults, InputError, Place, quoted
from ptwgen.files.nodes import Items, Keys, Node, Text
from ptwgen.files.shelf import Source
from ptwgen.files.text import decode
from ptwgen.words import fold

_ENOUGH_HEADINGS = 3

Row = list[Text]


def read_table(source: Source, headings: Collection[str], faults: Faults) -> Items:
    """One group of keys for each row. `headings` tells the heading row from any title above it."""
    if source.data.startswith(b"PK\x03\x04"):
        from ptwgen.files.workbook import sheets

        tables = [rows for rows in sheets(source) if _score(rows, headings) >= _ENOUGH_HEADINGS]
    else:
        tables = _from_text(decode(source.data, source.name), source.name, headings)
    start = Place(source.name, 1, 1)
    if not tables:
        cause = "no row of headings was found; a unit table needs columns such as Name and Cost"
        raise InputError(cause, start)
    return Items([unit for rows in tables for unit in _records(rows, headings, faults)], start)


def _heading(cell: Text) -> str:
    """A heading without its trimmings: "Range (squares):" is range."""
    return fold(re.sub(r"\([^()]*\)|[:*#]", "", cell.text))


def _known(row: Row, headings: Collection[str]) -> int:
    return len({_heading(cell) for cell in row}.intersection(headings))


def _score(rows: list[Row], headings: Collection[str]) -> int:
    return max((_known(row, headings) for row in rows[:50]), default=0)


def _from_text(text: str, file: str, headings: Collection[str]) -> list[list[Row]]:
    lines = text.split("\n")
    for mark in ",;\t|":
        if _score(_delimited(lines[:50], mark, file, strict=False), headings) >= _ENOUGH_HEADINGS:
            return [_delimited(lines, mark, file, strict=True)]
    spaced = [_cells(re.split(r" {2,}", line.strip()), file, n) for n, line in enumerate(lines, 1)]
    rows = (
        spaced if _score(spaced, headings) >= _ENOUGH_HEADINGS else _stacked(lines, file, headings)
    )
    return [rows] if rows else []


def _cells(values: list[str], file: str, line: int) -> Row:
    return [Text(value.strip(), Place(file, line, n)) for n, value in enumerate(values, 1)]


def _delimited(lines: list[str], mark: str, file: str, strict: bool) -> list[Row]:
    reader = csv.reader(io.StringIO("\n".join(lines)), delimiter=mark, skipinitialspace=True)
    rows = []
    line = 1
    try:
        for values in reader:
            rows.append(_cells(values, file, line))
            line = reader.line_num + 1
    except csv.Error:
        if strict:
            raise InputError("a cell is too long; is a quote open?", Place(file, line, 1)) from None
    return rows


def _stacked(lines: list[str], file: str, headings: Collection[str]) -> list[Row]:
    """A table pasted from a web page, which arrives as one cell to a line."""
    cells = [Text(s.strip(), Place(file, n, 1)) for n, s in enumerate(lines, 1) if s.strip()]
    first = next((n for n, cell in enumerate(cells) if _heading(cell) == "name"), len(cells))
    seen: set[str] = set()
    for cell in cells[first:]:
        if _heading(cell) not in headings or _heading(cell) in seen:
            break
        seen.add(_heading(cell))
    if (width := len(seen)) < _ENOUGH_HEADINGS:
        return []
    return [cells[n : n + width] for n in range(first, len(cells), width)]


def _records(rows: list[Row], headings: Collection[str], faults: Faults) -> Iterator[Node]:
    top = next(n for n, row in enumerate(rows) if _known(row, headings) >= _ENOUGH_HEADINGS)
    names = [Text(_heading(cell), cell.place) for cell in rows[top]]
    for n, name in enumerate(names):
        if name.text in headings and name.text in (earlier.text for earlier in names[:n]):
            raise InputError(f"there are two columns called {quoted(name.text)}", name.place)
    for row in rows[top + 1 :]:
        filled = [cell.text for cell in row if cell.text.strip("-: ")]
        remark = len(filled) == 1 and filled[0].startswith("#")
        if filled and not remark and [_heading(c) for c in row] != [name.text for name in names]:
            yield _record(row, names, headings, faults)


def _record(row: Row, names: Row, headings: Collection[str], faults: Faults) -> Keys:
    pairs: list[tuple[Text, Node]] = []
    for n, cell in enumerate(row):
        name = names[n].text if n < len(names) else ""
        if name and (cell.text or name in headings):
            pairs.append((names[n], cell))
        # A first column with no heading just numbers the rows.
        elif cell.text and not (n == 0 and cell.text.isdigit()):
            cause = f"{quoted(cell.text)} is in a column with no heading; quote a text with a comma"
            faults.add(cause, cell.place)
    return Keys(pairs, row[0].place)
