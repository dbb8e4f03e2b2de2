import pytest

from tests.support.table_maps import write_maps


class Keeper:
    def __init__(self, client, map, **fields):
        self.client, self.fields, self.sheet = client, {"map": map, **fields}, None
        self.enter("look")

    def enter(self, do, **fields):
        step = {**self.fields, "sheet": self.sheet, "do": do, **fields}
        self.score = self.client.post("/api/score", json=step).json
        self.sheet = self.score.get("sheet", self.sheet)
        return self.score


@pytest.fixture
def keeper(client, games):
    write_maps(games)
    return lambda map="ford.yaml", **fields: Keeper(client, map, **fields)


def test_entries_in_words_use_the_real_rules(keeper):
    book = keeper()
    for do, text in [("edit", "control mill red"), ("buy", "1 tank"), ("end", ""), ("end", "")]:
        book.enter(do, text=text)
    sheet = book.sheet
    assert (sheet["round"], sheet["funds"]["red"]) == (2, 100 - 30 + 20)
    assert not book.enter("buy", text="99 tank")["answer"]["allowed"]
    assert book.sheet == sheet
    assert book.enter("edit", text="base blue +50")["sheet"]["winner"] is None
    assert book.enter("edit", text="base blue +1")["sheet"]["winner"] == "red"


def test_control_marked_as_a_turn_begins_pays_in_that_turn(keeper):
    book = keeper()
    book.enter("end")

    def mark(location, side, **fields):
        return book.enter("control", location=location, side=side, **fields)["sheet"]["funds"]

    assert mark("Mill", "blue") == {"red": 100, "blue": 120}
    assert mark("Orchard", "blue")["blue"] == 130
    assert mark("Mill", "red") == {"red": 100, "blue": 110}
    assert mark("Hay Barn", "blue", late=True)["blue"] == 110
    book.enter("buy", unit="Tank")
    assert mark("Mill", "blue")["blue"] == 80


def test_an_entry_for_a_turn_that_has_ended_is_refused(keeper):
    book = keeper()
    for allowed in (True, False):
        assert book.enter("end", turn=[1, "red"])["answer"]["allowed"] is allowed
    assert book.sheet["active"] == "blue"


def test_four_sides_with_armies_goals_and_reinforcements(keeper):
    book = keeper("crown.yaml")
    assert book.enter("buy", unit="Skier")["sheet"]["funds"]["north-mark"] == 85
    book.enter("end")
    assert not book.enter("buy", unit="Skier")["answer"]["allowed"]
    goal = book.enter("control", location="Tower", side="ostland")["goals"][0]
    assert (goal["side"], goal["done"], goal["needed"]) == ("ostland", 1, 2)
    assert book.enter("base", side="southmoor", change=51)["out"] == ["southmoor"]
    order = [book.enter("end")["sheet"]["active"] for _ in range(3)]
    assert order == ["westreach", "north-mark", "ostland"]
    assert book.score["winners"] == ["ostland", "westreach"]
    assert {"reinforce", "goal.hold"} <= {it["id"] for it in book.score["answer"]["rules"]}


def test_an_overlay_that_is_off_is_not_on_the_sheet(keeper):
    assert keeper(layout={"Mill": None}).sheet["control"].keys() == {"Orchard", "Hay Barn"}


def test_a_sheet_for_other_sides_and_a_hex_map_are_refused(keeper):
    book = keeper("crown.yaml")
    assert "sides" in book.enter("look", map="ford.yaml")["errors"][0]
    assert "no score" in keeper("pass.yaml").score["errors"][0]
