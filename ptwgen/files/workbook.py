"""The cells of an Excel workbook."""

import io
import warnings
import zipfile
from typing import Any

import openpyxl

from ptwgen.core.errors import InputError, Place
from ptwgen.files.nodes import Text
from ptwgen.files.sources import Source
from ptwgen.files.text import tidy

MAX_UNPACKED = 20 * 1024 * 1024
MAX_ROWS, MAX_COLUMNS = 5000, 100


def sheets(source: Source) -> list[list[list[Text]]]:
    """The rows of each visible sheet. A cell's line and column are its row and column."""
    try:
        with warnings.catch_warnings(action="ignore"):
            return _sheets(source)
    except InputError:
        raise
    except Exception:  # openpyxl lets through whatever its zip and XML readers raise.
        cause = "this is not a workbook that we can read; save it again as .xlsx or .csv"
        raise InputError(cause, Place(source.name, 1, 1)) from None


def _sheets(source: Source) -> list[list[list[Text]]]:
    with zipfile.ZipFile(io.BytesIO(source.data)) as archive:
        if sum(entry.file_size for entry in archive.infolist()) > MAX_UNPACKED:
            cause = f"the workbook is too big; the limit is {MAX_UNPACKED // 1024**2} MB unpacked"
            raise InputError(cause, Place(source.name, 1, 1))
    values, formulas = (
        openpyxl.load_workbook(io.BytesIO(source.data), read_only=True, data_only=worked_out)
        for worked_out in (True, False)
    )
    shown = [sheet.title for sheet in values.worksheets if sheet.sheet_state == "visible"]
    return [
        _rows(values[title], formulas[title], source.name + (f"[{title}]" if shown[1:] else ""))
        for title in shown
    ]


def _rows(values: Any, formulas: Any, file: str) -> list[list[Text]]:
    values.reset_dimensions()  # Some programs record the wrong size.
    formulas.reset_dimensions()
    rows: list[list[Text]] = []
    pairs = zip(values.values, formulas.values, strict=True)
    for line, (worked_out, typed) in enumerate(pairs, 1):
        # A formula that was never worked out shows as typed, so that it is not taken for a blank.
        row = [t if v is None else v for v, t in zip(worked_out, typed, strict=True)]
        if any(cell is not None for cell in row):
            if len(rows) == MAX_ROWS or any(cell is not None for cell in row[MAX_COLUMNS:]):
                limit = f"{MAX_ROWS:,} rows of {MAX_COLUMNS} columns"
                raise InputError(
                    f"the sheet is too big; the limit is {limit}", Place(file, line, 1)
                )
            cells = enumerate(row[:MAX_COLUMNS], 1)
            rows.append([Text(_shown(cell), Place(file, line, n)) for n, cell in cells])
    return rows


def _shown(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.12g}"
    return "" if value is None else tidy(str(value)).strip()
