"""The examples in the manual are run, and must print what the manual shows.

In a `console` block, `$ ` starts a command, `> ` a line typed into it, and the rest is its output,
where `...` stands for anything. A block that starts `# file: NAME` is first saved as that file.
"""

import os
import re
import shlex
from pathlib import Path

import click
import pytest

from ptwgen.cli.main import ptwgen as command_line

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"^```(\w+)\n(.*?)^```", re.MULTILINE | re.DOTALL)


def read(page):
    return page.read_text(encoding="utf-8")


def plain(text):
    """Spacing aside, and with paths as the manual writes them."""
    return " ".join(text.replace(os.sep, "/").split())


def run_example(ptwgen, example):
    command, *lines = example.replace("\\\n", " ").splitlines()
    program, *args = shlex.split(command, comments=True)
    assert program == "ptwgen"
    result = ptwgen(*args, stdin="".join(f"{s[2:]}\n" for s in lines if s.startswith("> ")))
    shown = [line for line in lines if line.strip() and not line.startswith("> ")]
    assert result.status < 2 or any(re.match(r"Error|\S+:\d+:\d+: ", s) for s in shown), result.err
    # Warnings and errors go to their own stream, so each stream keeps its own order.
    streams = [plain(text) for text in (result.out, result.err)]
    for line in shown:
        parts = re.split(r"(?<!\S)\.\.\.(?!\S)", plain(line))
        found = [re.search(".*?".join(re.escape(p.strip()) for p in parts), s) for s in streams]
        assert any(found), f"$ {command}\ndid not print: {line}\n{result.out}{result.err}"
        n = 0 if found[0] else 1
        streams[n] = streams[n][found[n].end() :]


@pytest.mark.parametrize(
    "page", [p for p in PAGES if "```console" in read(p)], ids=lambda p: p.name
)
def test_examples(ptwgen, page):
    for language, block in BLOCK.findall(read(page)):
        if named := re.match(r"# file: (\S+)\n", block):
            Path(named[1]).write_text(block[named.end() :], encoding="utf-8")
        elif language == "console":
            for example in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]:
                run_example(ptwgen, example)


def test_the_program_in_the_manual(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    [program] = (
        it for kind, it in BLOCK.findall(read(ROOT / "docs/formats.md")) if kind == "python"
    )
    exec(program, {})
    assert capsys.readouterr().out.split() == re.findall(r"# prints (\S+)", program)
    assert (tmp_path / "kit" / "kit.pdf").read_bytes().startswith(b"%PDF")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", read(page))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def flags_of(command):
    yield from (flag for option in command.params for flag in option.opts if flag.startswith("--"))
    if isinstance(command, click.Group):
        ctx = click.Context(command)
        for word in command.list_commands(ctx):
            yield from flags_of(command.get_command(ctx, word))


def test_every_flag_is_in_the_manual():
    documented = set(re.findall(r"--[a-z-]+", "".join(map(read, PAGES))))
    assert set(flags_of(command_line)) - documented - {"--out", "--output"} == set()
