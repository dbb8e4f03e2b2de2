"""The lesson's worked turn, as a few words and a picture for each phase."""

from collections.abc import Iterator

from ptwgen.core.board import side_name
from ptwgen.core.messages import _, decimal, named
from ptwgen.printing.drawing.shapes import Drawing
from ptwgen.ptw.artwork.rulebook.scenes import Scenes
from ptwgen.ptw.artwork.rulebook.worked_turn import Played, Turn
from ptwgen.ptw.model.events import Collected, Moved
from ptwgen.ptw.model.map import Map
from ptwgen.ptw.model.state import Token, movement_left
from ptwgen.ptw.rules import combat

Story = tuple[str, Drawing | None]


def stories(turn: Turn, scenes: Scenes) -> Iterator[Story]:
    board, token = turn.board, turn.move.after.tokens[turn.token]
    side, unit, state = side_name(board, token.side), named(token.unit), turn.funds.after
    if turn.location:
        income = next(
            paid.amount for paid in turn.funds.ruling.events if isinstance(paid, Collected)
        )
        story = _(
            "{side} has the only token in {location}, so it collects {income}. It now has {funds}.",
            side=side,
            location=named(turn.location.name),
            income=income,
            funds=state.funds[token.side],
        )
        yield story, scenes.around([state.army(token.side)[0].square], state)
    else:
        yield "", None

    square = turn.purchase.after.tokens[token.id].square
    story = _(
        "{side} pays {cost} for 1 {unit}, and puts it on {square}.",
        side=side,
        cost=turn.purchase.ruling.facts["cost"],
        unit=unit,
        square=square,
    )
    yield story, scenes.around([square], turn.purchase.after)

    story = _(
        "{unit} has movement {movement}. It uses {spent} to reach {square}, and saves {left}.",
        unit=unit,
        movement=board.unit[token.unit].movement,
        spent=decimal(str(token.spent)),
        square=token.square,
        left=decimal(str(movement_left(board, token))),
    )
    yield story, _moved(turn.move, scenes)
    yield _attack(board, token, turn.attack, scenes)

    if turn.second_move:
        end = turn.second_move.after.tokens[token.id].square
        story = _("{unit} uses what it saved to go on to {square}.", unit=unit, square=end)
        yield story, _moved(turn.second_move, scenes)
    else:
        yield "", None


def _attack(board: Map, token: Token, played: Played, scenes: Scenes) -> Story:
    enemy = next(other for other in played.before.tokens.values() if other.side != token.side)
    ours, theirs, facts = board.unit[token.unit], board.unit[enemy.unit], played.ruling.facts
    rolls, dealt, returned = facts["rolls"], facts["damage"], facts["return_damage"]
    said = [
        _(
            "{unit} rolls a {roll}, which deals {damage} damage.",
            unit=named(ours.name),
            roll=rolls[0],
            damage=dealt,
        ),
        fate(theirs.name, theirs.health, facts["target_destroyed"]),
    ]
    if returned is not None:
        said += [
            _(
                "It fires back and rolls a {roll}, which deals {damage}.",
                roll=rolls[1],
                damage=returned,
            ),
            fate(ours.name, ours.health, facts["attacker_destroyed"]),
        ]
    shots = zip((ours, theirs), rolls, (dealt, returned), strict=False)
    if any(combat.damage(unit, roll) != damage for unit, roll, damage in shots):
        said.append(_("Terrain or an ability has changed the damage."))
    ends = token.square, enemy.square
    return " ".join(said), scenes.around(ends, played.before, (1.5, 0.8), least_rows=3)


def _moved(played: Played, scenes: Scenes) -> Drawing:
    [path] = (event.path for event in played.ruling.events if isinstance(event, Moved))
    return scenes.around(path, played.after, clear=(0, 3))


def fate(unit: str, health: int, destroyed: bool) -> str:
    if destroyed:
        return _("{unit} has health {health}, so it is destroyed.", unit=named(unit), health=health)
    return _("{unit} has health {health}, so it survives.", unit=named(unit), health=health)
