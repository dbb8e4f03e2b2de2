"""What the first page of a PTW rulebook says.

It has the rules in a child's words. An asterisk marks each of our rulings.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

from ptwgen.core.board import side_name
from ptwgen.core.cells import name_ranges
from ptwgen.core.messages import _, count_of, listed, named
from ptwgen.core.sides import Side
from ptwgen.printing.parts import Options
from ptwgen.printing.rulebook.lesson import (
    Entry,
    Lesson,
    Step,
    giving_up,
    order_of_play,
    set_up_room,
    to_nearest_five,
)
from ptwgen.printing.sheets.page import PageSetup
from ptwgen.ptw.artwork.game_length import short_game_health, usual_minutes
from ptwgen.ptw.artwork.rulebook import tables
from ptwgen.ptw.artwork.rulebook.first_purchase import first_purchase
from ptwgen.ptw.artwork.rulebook.scenes import Scenes
from ptwgen.ptw.artwork.rulebook.stories import stories
from ptwgen.ptw.artwork.rulebook.worked_turn import worked_turn
from ptwgen.ptw.model.map import Map, Placement

TAUGHT = {
    *("victory", "base", "turn", "turn.start", "damage.reset", "size", "location", "control"),
    *("funds", "mobilize", "move", "move.fit", "attack", "attack.floor", "attack.once"),
    *("return-fire", "second-move"),
}
_MOST_LISTED = 6  # Of the tokens at the start. More are left to the details.

Supply = Mapping[tuple[Side, str], int]


def lesson_for(scenes: Scenes, supply: Supply, options: Options, setup: PageSetup) -> Lesson:
    board, turn = scenes.board, worked_turn(scenes.board)
    loose = bool(board.locations) and not options.locations
    steps = [
        Step(_("Funds: get paid"), list(_funds(board))),
        Step(_("Mobilize: buy tokens"), list(_mobilize(board))),
        Step(_("Move"), list(_move(board))),
        Step(_("Attack"), list(_attack(board)), chief=True),
        Step(_("Second Move"), list(_second_move())),
    ]
    intro = _("Do these five things in order.")
    if turn:
        told = zip(steps, stories(turn, scenes), strict=True)
        steps = [step._replace(story=story, picture=picture) for step, (story, picture) in told]
        first = side_name(board, board.turn_order[0])
        intro = _("Do these in order. The pictures follow {side} through a later turn.", side=first)
    return Lesson(
        minutes=usual_minutes(board),
        dice=_("A pencil, and 1 die or a few"),
        goal=list(_goal(board)),
        # A board that starts empty is its own picture.
        set_up=scenes.set_up(*set_up_room(setup)) if board.setup or loose else None,
        getting_ready=list(_getting_ready(board, supply, loose)),
        tables=lambda style: tables.for_lesson(board, style),
        heading=_("Your turn"),
        intro=intro,
        steps=steps,
        footnote=_("* Our ruling, where the original rules are silent."),
    )


def _goal(board: Map) -> Iterator[Entry]:
    lead = _("Knock down every enemy base.") if board.sides[2:] else _("Knock down the enemy base.")
    health = board.house_rules.base_health
    yield lead, _("It falls when it has taken {health} damage in all.", health=health)
    if board.locations:
        yield (
            _("Take locations."),
            _("They have grey borders, and pay funds every turn: the money that buys your army."),
        )
    if health := short_game_health(board):
        minutes = to_nearest_five(usual_minutes(board, short=True))
        yield (
            _("A short first game (our variant)."),
            _(
                "Bases fall at {health} damage, in about {minutes} minutes. "
                "Out of time? Least damaged base wins.",
                health=health,
                minutes=minutes,
            ),
        )
    yield giving_up()


def _funds(board: Map) -> Iterator[str]:
    if not board.locations:
        yield _("This map has no locations, so nobody is paid. You keep what you do not spend.")
        return
    yield _(
        "Count the tokens in each location: big or small, each is one. Whoever has the most "
        "takes it, and puts a flag there."
    )
    if board.house_rules.control == "keep":
        yield _("If it is a tie, or the location is empty, whoever held it keeps it.*")
    else:
        yield _("If it is a tie, or the location is empty, it is nobody's: take the flag off.")
    yield _("Your income is the numbers on your locations. Add it to your funds.")


def _mobilize(board: Map) -> Iterator[str]:
    yield _(
        "Buy as many tokens as you can pay for, or save up. Put them anywhere behind your own "
        "build line. They can move and attack at once.*"
    )
    yield _("A square holds up to four small tokens, or one medium token alone.")
    if any(unit.size == "large" for unit in board.units):
        yield _("A large token fills a block of four squares.*")


def _move(board: Map) -> Iterator[str]:
    yield _(
        "Move any or all of your tokens. Each may spend up to its movement. A step, straight or "
        "diagonal, costs 1 unless the terrain says otherwise."
    )
    yield _(
        "A token needs room in each square on its way: no jumping, even over friends. It may "
        "cross any build line, and go diagonally between blocked squares.*"
    )
    if board.house_rules.mixed_squares:
        yield _("Small enemies may share a square.* Nobody may step on a base.*")
    else:
        yield _("You may not enter a square with an enemy in it. Nobody may step on a base.*")


def _attack(board: Map) -> Iterator[str]:
    yield _(
        "You may pick one enemy token or base, and attack it with any of your tokens in range. "
        "Then pick again, but each token attacks once a turn.*"
    )
    yield _(
        "Count range in squares, diagonals too. Your own square is in range, and nothing blocks "
        "a shot.*"
    )
    yield _(
        "Roll a die for each attacker, find its damage in the table, and add them up. Below zero "
        "counts as 0.*"
    )
    yield _(
        "A token is destroyed when its damage reaches its health. Take it off, to be bought "
        "again. Extra damage is lost. Mark a survivor's damage with bursts, and a base's on its "
        "track, in pencil."
    )
    yield _(
        "If an attacker is in its range, the target fires back with one die, even as it is "
        "destroyed. You choose which attacker in range is hit."
    )
    if board.house_rules.return_fire == "every-attack":
        yield _("A token fires back at every attack on it.* A base never does.*")
    else:
        yield _("A token fires back only once a turn. A base never does.*")


def _second_move() -> Iterator[str]:
    yield _("Each token may spend the movement it has left, even if it attacked.")
    yield _("Your turn is over. Take off all the bursts: tokens heal, but bases never do.")


def _getting_ready(board: Map, supply: Supply, loose: bool) -> Iterator[Entry]:
    yield (
        _("Pick a colour."),
        _("Tokens wait beside the board until you buy them. If they run out, use coins."),
    )
    if loose:
        yield (
            _("Lay out the locations."),
            _(
                "Lay each overlay where the picture shows it, or take turns to choose. It goes "
                "only on ground like that which it shows, and never on another overlay."
            ),
        )
    for side in board.turn_order:
        yield _("{side}:", side=side_name(board, side)), " ".join(_starts(board, side))
    if board.reinforcements:
        yield "", _("More tokens arrive later: see “The details”.")
    yield order_of_play(board)
    yield from _purchases(board, supply)


def _starts(board: Map, side: Side) -> Iterator[str]:
    camp = board.camp(side)
    funds = f"{camp.starting_funds:,}"
    yield _(
        "You start with {funds} funds. Your base is on {square}.", funds=funds, square=camp.base
    )
    if 0 < len(ranges := name_ranges(camp.build)) <= 3:
        yield _("Your build line runs round {squares}.", squares=listed(ranges))
    elif ranges:
        yield _("Your build line runs round the squares in your colour.")
    if (has := start_of(board, side)) and lists_the_start(board):
        yield _("You have {things}.", things=listed(has))
    elif has:
        yield _("“The details” lists what you have.")


def start_of(board: Map, side: Side) -> list[str]:
    held = (
        _("control of {location}", location=named(place.name))
        for place in board.locations
        if place.owner == side
    )
    return [*held, *counted_placements(token for token in board.setup if token.side == side)]


def counted_placements(placements: Iterable[Placement]) -> list[str]:
    counts = Counter((token.unit, token.square) for token in placements)
    return [
        _("{units} on {square}", units=count_of(count, unit), square=square)
        for (unit, square), count in counts.items()
    ]


def lists_the_start(board: Map) -> bool:
    """Whether the lesson has room to say where everything starts."""
    return all(len(start_of(board, side)) <= _MOST_LISTED for side in board.turn_order)


def _purchases(board: Map, supply: Supply) -> Iterator[Entry]:
    """Sides with the same suggestion share a sentence."""
    sides: dict[tuple[str, int], list[str]] = {}
    for side in board.turn_order:
        own = {unit: count for (owner, unit), count in supply.items() if owner == side}
        if order := Counter(buy.unit for buy in first_purchase(board, side, own)):
            cost = sum(count * board.unit[unit].cost for unit, count in order.items())
            tokens = listed(count_of(count, unit) for unit, count in order.items())
            sides.setdefault((tokens, cost), []).append(side_name(board, side))
    advice = [
        _("Try {tokens}, for {cost}.", tokens=tokens, cost=cost)
        if len(names) == len(board.sides)
        else _("{sides}: try {tokens}, for {cost}.", sides=listed(names), tokens=tokens, cost=cost)
        for (tokens, cost), names in sides.items()
    ]
    if advice and board.locations:
        advice.append(_("Send the cheap ones to the nearest locations."))
    if advice:
        yield _("Your first purchase."), " ".join(advice)
