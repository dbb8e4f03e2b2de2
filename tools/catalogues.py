"""Bring every catalogue in content/languages up to date with the English. It needs Babel.

python tools/catalogues.py            update them all
python tools/catalogues.py fr         and start French
python tools/catalogues.py FILE.po    only write the pseudo-language, to try with --lang
"""

import ast
import re
import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from ptwgen import catalog
from ptwgen.core import abilities, bundled, rulebook
from ptwgen.core.board import BaseUnit, Board
from ptwgen.core.messages import BLANK, COUNTED, NAME, Pattern, plural_of
from ptwgen.files.languages import FOLDER
from ptwgen.files.sources import SourceFiles
from ptwgen.lookup import search_terms
from ptwgen.reading import lexicon

if TYPE_CHECKING:
    from babel.messages import Catalog

ROOT = Path(__file__).resolve().parent.parent
PSEUDO = "qps"  # A code that is set aside for private use.

_STRING = r""""(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'"""
_LITERAL = rf"(?:{_STRING})(?:\s*\+\s*(?:{_STRING}))*"
_CALL = re.compile(rf"(?<![\w.])(_|N_|named|[np]gettext)\(\s*({_LITERAL})(?:\s*,\s*({_LITERAL}))?")
_ACCENTED = str.maketrans("aeiouyAEIOUY", "áéíóúýÁÉÍÓÚÝ")


@cache
def extracted() -> dict[str, tuple[Pattern, list[str]]]:
    """By key, each message and the files that have it."""
    found: dict[str, tuple[Pattern, list[str]]] = {}
    for path, pattern in (*_in_content(), *_in_code()):
        if not pattern.english or BLANK.fullmatch(pattern.english):
            continue
        first, files = found.setdefault(pattern.key, (pattern, []))
        if first.plural != pattern.plural and pattern.context != COUNTED:
            raise ValueError(f"{path}: {pattern.english!r} has another plural, or none, in {files}")
        if (file := path.relative_to(ROOT).as_posix()) not in files:
            files.append(file)
    return found


def _in_code() -> Iterator[tuple[Path, Pattern]]:
    for path in sorted((ROOT / "ptwgen").rglob("*"), key=Path.as_posix):
        if path.suffix in (".py", ".js", ".html"):
            calls = _python_calls if path.suffix == ".py" else _script_calls
            for name, texts in calls(path.read_text(encoding="utf-8")):
                if pattern := _pattern(name, *texts):
                    yield path, pattern


def _pattern(function: str, first: str = "", second: str = "") -> Pattern | None:
    return {
        "_": Pattern(first),
        "N_": Pattern(first),
        "named": Pattern(first, context=NAME),
        "ngettext": Pattern(first, second),
        "pgettext": Pattern(second, context=first),
    }.get(function)


def _python_calls(source: str) -> Iterator[tuple[str, list[str]]]:
    if "core.messages import" not in source and "def ngettext" not in source:
        return
    calls = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call))
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        texts = [it.value if isinstance(it, ast.Constant) else "" for it in call.args[:2]]
        if isinstance(call.func, ast.Name):
            yield call.func.id, [text if isinstance(text, str) else "" for text in texts]


def _script_calls(source: str) -> Iterator[tuple[str, list[str]]]:
    for name, *literals in _CALL.findall(source):
        yield name, ["".join(map(ast.literal_eval, re.findall(_STRING, it))) for it in literals]


def _in_content() -> Iterator[tuple[Path, Pattern]]:
    for path in sorted((bundled.CONTENT / "terrain").glob("*.yaml")):
        for terrain in bundled.read_own_yaml(path):
            yield from ((path, Pattern(terrain[key], context=NAME)) for key in ("name", "like"))
    words = bundled.CONTENT / "words"
    yield from ((words / "english.yaml", it) for it in lexicon.patterns().values())
    for key, pattern in search_terms.patterns().items():
        yield words / ("rules.yaml" if " " in key else "synonyms.yaml"), pattern
    for game in rulebook.GAMES:
        for ability in abilities.bundled(game):
            yield bundled.CONTENT / "abilities.yaml", Pattern(ability.name, context=NAME)
    for path in sorted(bundled.UNITS.glob("*.yaml")):
        for unit in catalog.load_either(path.stem, SourceFiles(pictures=False)):
            yield from ((path, pattern) for pattern in _of_unit(unit))
    for path in sorted(bundled.MAPS.glob("*.yaml")):
        yield from ((path, pattern) for pattern in _of_map(catalog.load_map(path.stem)))
    yield from ((catalog.EMPTY_TABLE, pattern) for pattern in _of_map(catalog.empty_table()))
    for path in sorted((bundled.CONTENT / "rules").glob("*.yaml")):
        for rule in rulebook.rules_in(path.stem).values():
            texts = (rule.text, *rule.otherwise.values(), *rule.extras.values(), rule.gap)
            yield from ((path, Pattern(text)) for text in (rule.topic, rule.title, *texts))


def _of_unit(unit: BaseUnit) -> Iterator[Pattern]:
    texts = (unit.name, unit.text, *(ability.name for ability in unit.abilities))
    yield from (Pattern(text, context=NAME) for text in (*texts, *getattr(unit, "terrain", ())))
    yield plural_of(unit.name).pattern


def _of_map(board: Board) -> Iterator[Pattern]:
    texts = [board.name, board.description]
    texts += [it.name for it in (*board.sides, *board.legend, *board.abilities)]
    texts += [location.name for location in getattr(board, "locations", ())]
    texts += [camp.team for camp in board.sides]
    texts += [text for rule in board.special_rules for text in (rule.title, rule.text)]
    yield from (Pattern(text.strip(), context=NAME) for text in texts)
    yield from (pattern for unit in board.units for pattern in _of_unit(unit))


def pseudo(text: str) -> str:
    """35% longer, and with an accent on every vowel, so that English stands out."""
    words, owed = [], 0.0
    for word in re.split(r"(\{\w+\}|[^\W\d_]+)", text):
        owed += 0 if BLANK.fullmatch(word) else 0.35 * len(word)
        if word.isalpha():
            word, owed = word.translate(_ACCENTED) + ("ñé" * 20)[: round(owed)], owed - round(owed)
        words.append(word)
    return "".join(words)


def write_pseudo(path: Path) -> None:
    def quote(text: str) -> str:
        return '"' + re.sub(r'["\\]', r"\\\g<0>", text).replace("\n", "\\n") + '"'

    header = f"Language: {PSEUDO}\nPlural-Forms: nplurals=2; plural=(n != 1);\n"
    lines = ['msgid ""', f"msgstr {quote(header)}"]
    for (english, plural, context), files in extracted().values():
        lines += ["", f"#: {' '.join(files)}", *[f"msgctxt {quote(context)}"] * bool(context)]
        lines += [f"msgid {quote(english)}", *[f"msgid_plural {quote(plural)}"] * bool(plural)]
        forms = {"[0]": english, "[1]": plural} if plural else {"": english}
        lines += [f"msgstr{index} {quote(pseudo(text))}" for index, text in forms.items()]
    path.write_text("\n".join([*lines, ""]), encoding="utf-8")


def update(path: Path) -> "Catalog":
    """A changed message keeps its old translation, marked fuzzy, and so unused."""
    from babel.messages import Catalog, pofile

    template = Catalog()
    for (english, plural, context), files in extracted().values():
        places = [(file, None) for file in files]
        template.add(
            (english, plural) if plural else english, None, places, context=context or None
        )
    if path.exists():
        with path.open("rb") as file:
            found = pofile.read_po(file, abort_invalid=True)
    else:
        found = Catalog(
            path.stem.replace("-", "_"), header_comment="", project="ptwgen", fuzzy=False
        )
    found.update(template, update_creation_date=False)
    for message in found:
        message.flags &= {"fuzzy"}  # Our blanks are not Python's formats.
    with path.open("wb") as file:
        pofile.write_po(file, found, width=0, ignore_obsolete=True, include_lineno=False)
    return found


def main(wanted: list[str]) -> None:
    if wanted and wanted[0].endswith(".po"):
        return write_pseudo(Path(wanted[0]))
    FOLDER.mkdir(exist_ok=True)
    for code in sorted({*bundled.names(FOLDER, ".po"), *wanted}):
        messages = [message for message in update(FOLDER / f"{code}.po") if message.id]
        left = sum(
            it.fuzzy or not all(it.string if it.pluralizable else [it.string]) for it in messages
        )
        print(f"{code}: {len(messages)} messages, {left} to translate")
    return None


if __name__ == "__main__":
    main(sys.argv[1:])
