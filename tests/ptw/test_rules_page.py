"""docs/rules.md says what content/rules/ptw.yaml says."""

from pathlib import Path

from ptwgen.core.rulebook import Rule, rules

PAGE = Path(__file__).parents[2] / "docs" / "rules.md"


def row(rule: Rule) -> str:
    if not rule.gap:
        return f"| `{rule.id}` | {rule.wording()} |"
    others = [f"`{setting}`: {text}" for setting, text in rule.otherwise.items()]
    switch = [" ".join(others)] if rule.origin == "ruling" or "tunnel" in rule.topic.lower() else []
    return f"| {' | '.join([f'`{rule.id}`', rule.gap, rule.wording(), *switch])} |"


def test_the_page_has_each_rule_as_it_is_worded_and_no_other():
    rows = [line for line in PAGE.read_text("utf-8").splitlines() if line.startswith("| `")]
    assert sorted(rows) == sorted(map(row, rules("ptw").values()))


def test_every_rule_that_is_not_printed_says_what_the_source_leaves_open():
    for rule in rules("ptw").values():
        assert bool(rule.gap) == (rule.origin != "printed"), rule.id
