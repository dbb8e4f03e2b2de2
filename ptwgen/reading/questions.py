"""A one-line ruling as data: the query that is put, and the question that answers it."""

from collections.abc import Callable, Mapping, Sequence
from importlib import import_module
from typing import TYPE_CHECKING, Annotated, Any, Generic, Literal, TypeVar

from msgspec import Meta, Struct, structs

from ptwgen.core.board import Board
from ptwgen.core.cells import Cell
from ptwgen.core.dice import FACES, Dice, TooFewDice
from ptwgen.core.errors import InputError, quoted, with_suggestion
from ptwgen.core.messages import N_, Language, _, spoken
from ptwgen.core.ruling import Ruling, because
from ptwgen.core.sides import RED_AND_BLUE, Side
from ptwgen.reading.faults import MAX_NUMBER
from ptwgen.reading.tokens import Vocabulary

if TYPE_CHECKING:
    from fractions import Fraction

M = TypeVar("M", bound=Board)

Count = Annotated[int, Meta(ge=0, le=MAX_NUMBER)]
Face = Annotated[int, Meta(ge=1, le=6)]
Pool = Literal["offense", "defense"]
FEW = Meta(max_length=500)
Judge = Callable[["Asked[Any]"], Ruling[Any]]
_CHANCES = {
    "lost": N_("Chance to lose an attacker: {chance}."),
    "returns": N_("Chance to lose no attacker: {chance}."),
    "survives": N_("Chance that the target survives: {chance}."),
}


class Party(Struct, frozen=True, forbid_unknown_fields=True):
    """Some tokens of one kind that a query is about."""

    unit: str | None = None  # None for a base.
    count: Count = 1
    side: Side | None = None
    owner: Literal["my", "your", "their"] | None = None  # As the asker calls its side.
    at: int | str | None = None  # A distance, a cell's name, several joined by +, or "sky".
    terrain: str | None = None  # The name of what it stands in.
    tiles: Count | None = None  # How many tiles of that terrain a Mega Unit covers.
    damage: Count | None = None  # What it has taken,
    health: Count | None = None  # or what it has left.
    support: Count = 0  # The allies beside it.
    overhangs: bool = False
    beside: Annotated[tuple[str, ...], FEW] = ()  # The units of allies next to it,
    sharing: Annotated[tuple[str, ...], FEW] = ()  # and of those on its square.
    dice: tuple[Count, Count] | None = None  # Offense and defense, for a unit that no file has,
    size: Count | None = None  # with the hexes of its base,
    range: Count | None = None  # and its range. `unit` is then only what it is called.
    favoured: Count = 0  # The favoured tiles under it.
    bonuses: Annotated[tuple[tuple[Pool, Count], ...], FEW] = ()  # Beside those of its unit.


class Step(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """A player's choice in an assault."""

    do: Literal["order", "bonus", "reroll", "pass"]
    target: Count | None = None  # The defender that fights next, counting from 1.
    pool: Pool | None = None
    face: Face | None = None
    amount: Count | None = None


class Hand(Struct, frozen=True, forbid_unknown_fields=True):
    """One fighter's dice. The referee rolls each null."""

    offense: Annotated[tuple[Face | None, ...], FEW]
    defense: Annotated[tuple[Face | None, ...], FEW]


class Parts(Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    """What a page's form fills in, beside the fields."""

    units: Annotated[tuple[Party, ...], FEW] = ()
    against: Party | None = None
    co_defenders: Annotated[tuple[Party, ...], FEW] = ()  # Those that stand in a row with it.
    path: Annotated[tuple[str, ...], FEW] = ()  # Where a move starts and where it goes.
    others: Annotated[tuple[Party, ...], FEW] = ()  # The tokens that stand in its way.
    ground: Annotated[tuple[str, ...], FEW] = ()  # The terrain of each tile that is entered.
    locations: Annotated[tuple[str, ...], FEW] = ()
    counts: dict[str, tuple[Count, ...]] = {}  # Each side's tokens in a location, in turn order.
    holders: dict[str, Side | None] = {}  # Here and in `counts`, "" is a location with no name.
    support: Annotated[tuple[Count, ...], Meta(max_length=2)] = ()  # Re-rolls that are not seen.
    hands: Annotated[tuple[Hand, ...], Meta(max_length=2)] = ()
    steps: Annotated[tuple[Step, ...], FEW] | None = None  # With None, no choice is asked for.
    rolls: tuple[Face, ...] | None = None  # With None, the referee rolls.


class Query(Parts, frozen=True, kw_only=True):
    """What the grammar, the flags and the app's forms each build."""

    kind: str
    fields: dict[str, Any] = {}  # Only those that were given.
    asks: str = ""  # Which of the question's answers is wanted.
    thrown: int | None = None  # How many of the rolls were said to be the attackers'.
    you: Side | None = None  # The side that was taken to be the asker's.


class Field(Struct, frozen=True):
    """A flag on the command line, and a key in the app's request."""

    name: str
    kind: Literal["number", "switch", "text", "texts"]
    help: str
    metavar: str = "N"
    least: int = 0
    most: int = MAX_NUMBER
    step: float = 1
    flags: tuple[str, ...] = ()  # If it is not simply --name.

    @property
    def flag(self) -> str:
        return self.flags[0] if self.flags else f"--{self.name.replace('_', '-')}"


class Asked(Struct, Generic[M], frozen=True):
    """A query, and what it is put to. With no map there are still units and house rules."""

    board: M | None
    units: Sequence[Any]
    house: Mapping[str, object]
    query: Query = Query(kind="")
    dice: Dice = Dice(())

    @classmethod
    def on(cls, board: M) -> "Asked[M]":
        return cls(board, board.units, board.house)

    @property
    def fields(self) -> Mapping[str, Any]:
        return self.query.fields

    def about(self, query: Query, dice: Dice | None = None) -> "Asked[M]":
        return structs.replace(self, query=query, dice=dice or Dice(query.rolls))

    def with_dice(self, dice: Dice) -> "Asked[M]":
        return structs.replace(self, dice=dice)

    def unit(self, party: Party) -> Any:
        known = {unit.name: unit for unit in self.units}
        if party.unit not in known:
            name = party.unit or "base"
            raise InputError(
                with_suggestion(_("there is no unit called {word}", word=quoted(name)), name, known)
            )
        return known[party.unit]


def vocabulary(board: Board) -> Vocabulary:
    known: dict[Language, Vocabulary] = board.__dict__.setdefault("vocabulary", {})
    if spoken() not in known:
        known[spoken()] = Vocabulary(
            board.unit,
            {camp.id: camp.name for camp in board.sides},
            board.terrain_names.values(),
            (it.name for it in getattr(board, "locations", ())),
        )
    return known[spoken()]


def vocabulary_without_map(units: Sequence[Any], terrains: Mapping[str, str]) -> Vocabulary:
    return Vocabulary((it.name for it in units), {it: it for it in RED_AND_BLUE}, terrains.values())


class Chance(Struct, frozen=True):
    label: str  # What may happen: "it breaks in".
    share: "Fraction"


class Forecast(Struct, frozen=True):
    """What can be said before any die is rolled."""

    ruling: Ruling[Any]
    chances: Sequence[Chance] = ()


class Scene(Struct, frozen=True):
    """The position that a move is judged in, for a front end to draw."""

    state: Any
    stops: Sequence[Cell]  # The cells under the token, then those that it was to go through and to.
    route: Mapping[Cell, float]  # The movement used by each cell on the way, if there is a way.
    left: float  # The movement that it has.
    reach: Mapping[Cell, float]  # Everywhere that it could go, with the cost.


class Question(Struct, frozen=True, kw_only=True):
    word: str
    help: str  # One line, and then any paragraphs.
    form: str  # What follows the word, as in "ATTACKER vs DEFENDER".
    examples: tuple[str, ...]
    judge: Judge
    also: tuple[str, ...] = ()  # The other game's kinds of query that it answers in this one.
    takes: str = ""  # The parts of a Query and of a Party that it has a use for.
    needs: str = "units"  # Those of a Query that it cannot do without.
    answers: str = ""  # What a query may ask for.
    fields: tuple[Field, ...] = ()
    bounds: Mapping[str, tuple[int, int]] = {}  # Of the numbers in its parts, for the app's form.
    # It works with no map, or falls back on the default one, or will take any game's.
    map: Literal["optional", "default", "any"] = "optional"
    forecast: Callable[[Asked[Any]], Forecast] | None = None
    scene: Callable[[Asked[Any]], Scene] | None = None

    @property
    def rolls(self) -> bool:
        return "rolls" in self.takes.split()


def later(module: str, name: str) -> Callable[[Asked[Any]], Any]:
    """A function whose module, with the rules that it imports, is loaded only when it is called."""
    return lambda asked: getattr(import_module(module), name)(asked)


def answering(asked: Asked[Any], ruling: Ruling[Any], **answers: float | None) -> Ruling[Any]:
    """The ruling with the number, or the yes or no, that was asked for put first."""
    return _led_by({"allowed": ruling.allowed, **answers}.get(asked.query.asks), ruling)


def answer_of(number: float, verdict: str, *reasons: Any, allowed: bool = True) -> Ruling[Any]:
    """For a question that always has one answer: a number, or a yes or no."""
    return _led_by(number, Ruling(allowed, verdict, reasons))


def _led_by(answer: float | None, ruling: Ruling[Any]) -> Ruling[Any]:
    if answer is None:
        return ruling
    if isinstance(answer, bool):
        said = ruling.verdict
        verdict = _("Yes. {verdict}", verdict=said) if answer else _("No. {verdict}", verdict=said)
    else:
        verdict = _("{number}. {verdict}", number=answer, verdict=ruling.verdict)
    return structs.replace(ruling, verdict=verdict, facts=ruling.facts | {"answer": answer})


def with_chance(asks: str, odds: Ruling[Any], words: Callable[["Fraction"], str]) -> Ruling[Any]:
    """A fight's odds, led by the chance that was asked for."""
    from fractions import Fraction

    facts = odds.facts
    falls = facts["destroy"] if asks == "survives" else facts.get("fall", facts["lose"])
    if asks not in _CHANCES or not (odds.allowed and falls):
        return odds
    chance = Fraction(falls) if asks == "lost" else 1 - Fraction(falls)
    verdict = _(_CHANCES[asks], chance=words(chance))
    reasons, facts = (because(odds.verdict), *odds.reasons), facts | {"answer": str(chance)}
    return structs.replace(odds, verdict=verdict, reasons=reasons, facts=facts)


def noting_goal(asked: Asked[Any], ruling: Ruling[Any]) -> Ruling[Any]:
    """A ruling on a fight, saying so if the target's fall meets one of the map's goals."""
    board, aim = asked.board, asked.query.against
    if not (board and board.victory and aim and aim.unit):
        return ruling
    from ptwgen.core.victory import noting_destroy

    fallen = bool(ruling.facts.get("target_destroyed"))
    return noting_destroy(board, ruling, aim.side, aim.unit, fallen)


class Reply(Struct, frozen=True):
    """All that a page shows of one question."""

    ruling: Ruling[Any]
    chances: Sequence[Chance] = ()
    settled: bool = True  # If not, the ruling is only the odds, or has the fact `awaiting`.
    wanted: TooFewDice | None = None
    scene: Scene | None = None


def reply_to(question: Question, asked: Asked[Any]) -> Reply:
    """The ruling with its odds, or while real dice are still wanted, the odds alone."""
    forecast = question.forecast(asked) if question.forecast else None
    try:
        ruling = question.judge(asked)
    except TooFewDice as short:
        if forecast is None:
            raise
        return Reply(forecast.ruling, forecast.chances, False, short)
    scene = question.scene(asked) if question.scene else None
    if forecast is None or not ruling.allowed:
        return Reply(ruling, scene=scene)
    settled = ruling != forecast.ruling and not ruling.facts.get("awaiting")
    return Reply(ruling, forecast.chances, settled, scene=scene)


def fight_forecast(odds: Ruling[Any], **labels: str) -> Forecast:
    """With a label for each of the ruling's facts that is a chance. It need not have them all."""
    from fractions import Fraction

    shares = {label: odds.facts.get(fact) for fact, label in labels.items() if odds.allowed}
    return Forecast(odds, [Chance(label, Fraction(n)) for label, n in shares.items() if n])


def _likelihood(asked: Asked[Any], judge: Judge, fact: str, *rolls: int) -> "Fraction":
    """The chance of a fact, found by putting every throw to the rule itself."""
    from fractions import Fraction

    try:
        return Fraction(bool(judge(asked.with_dice(Dice(rolls, seed=0))).facts[fact]))
    except TooFewDice:
        ways = sum(_likelihood(asked, judge, fact, *rolls, face) for face in FACES)
        return Fraction(ways, len(FACES))


def roll_forecast(asked: Asked[Any], judge: Judge, fact: str, label: str, rule: str) -> Forecast:
    chance = Chance(label, _likelihood(asked, judge, fact))
    return Forecast(Ruling(True, _("The odds"), (because("", rule),)), [chance])


def about_a_roll(asked: Asked[Any], judge: Judge, fact: str, good: bool, rule: str) -> Ruling[Any]:
    """Answers whatever was asked of a test that is passed when this fact is `good`."""

    def passes(*dice: int) -> bool:
        return bool(judge(asked.with_dice(Dice(dice))).facts[fact] == good)

    if asked.query.asks not in ("need", "odds", "tested"):
        ruling = judge(asked)
        passed = ruling.facts[fact] == good
        return answering(asked, ruling, succeeds=passed, survives=passed, destroyed=not passed)
    best = judge(asked.with_dice(Dice([max(FACES)] * 9)))
    if not best.facts["rolls"]:
        return answering(asked, judge(asked.with_dice(Dice(()))), tested=False)
    share = _likelihood(asked, judge, fact)
    least = next((face for face in FACES if passes(*[face] * 9)), None)
    verdict = _(
        "It must roll {least} or more. The chance of passing is {chance}.",
        least=least or max(FACES) + 1,
        chance=share if good else 1 - share,
    )
    return answering(asked, Ruling(True, verdict, (because("", rule),)), need=least, tested=True)
