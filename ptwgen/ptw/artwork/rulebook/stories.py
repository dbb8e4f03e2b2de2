"""The lesson's worked turn, as a few words and a picture for each phase."""

from ptwgen.core.board import side_name
from ptwgen.core.messages import _, decimal, named
from ptwgen.printing.drawing.shapes import Drawing
from ptwgen.ptw.artwork.rulebook.scenes import Scenes
from ptwgen.ptw.artwork.rulebook.worked_turn import Played, Turn
from ptwgen.ptw.model.events import Collected, Moved
from ptwgen.ptw.model.state import movement_left
from ptwgen.ptw.rules import combat

Story = tuple[str, Drawing | None]
_UNTOLD: Story = "", None


class Stories:
    def __init__(self, turn: Turn, scenes: Scenes) -> None:
        self.turn, self.scenes, self.board = turn, scenes, turn.board
        self.side = turn.funds.after.active
        self.name = side_name(turn.board, self.side)
        self.token = turn.move.after.tokens[turn.token]
        self.unit = named(self.token.unit)

    def all(self) -> list[Story]:
        return [self.funds(), self.purchase(), self.move(), self.attack(), self.second_move()]

    def funds(self) -> Story:
        turn, state = self.turn, self.turn.funds.after
        if not turn.location:
            return _UNTOLD
        income = next(it.amount for it in turn.funds.ruling.events if isinstance(it, Collected))
        story = _(
            "{side} has the only token in {location}, so it collects {income}. It now has {funds}.",
            side=self.name,
            location=named(turn.location.name),
            income=income,
            funds=state.funds[self.side],
        )
        return story, self.scenes.around([state.army(self.side)[0].square], state)

    def purchase(self) -> Story:
        state = self.turn.purchase.after
        square = state.tokens[self.token.id].square
        story = _(
            "{side} pays {cost} for 1 {unit}, and puts it on {square}.",
            side=self.name,
            cost=self.turn.purchase.ruling.facts["cost"],
            unit=self.unit,
            square=square,
        )
        return story, self.scenes.around([square], state)

    def move(self) -> Story:
        story = _(
            "{unit} has movement {movement}. It uses {spent} to reach {square}, and saves {left}.",
            unit=self.unit,
            movement=self.board.unit[self.token.unit].movement,
            spent=decimal(str(self.token.spent)),
            square=self.token.square,
            left=decimal(str(movement_left(self.board, self.token))),
        )
        return story, self._moved(self.turn.move)

    def attack(self) -> Story:
        played, facts = self.turn.attack, self.turn.attack.ruling.facts
        enemy = next(token for token in played.before.tokens.values() if token.side != self.side)
        said = [
            _(
                "{unit} rolls a {roll}, which deals {damage} damage.",
                unit=self.unit,
                roll=facts["rolls"][0],
                damage=facts["damage"],
            ),
            fate(enemy.unit, self.board.unit[enemy.unit].health, facts["target_destroyed"]),
        ]
        if facts["return_damage"] is not None:
            health = self.board.unit[self.token.unit].health
            said += [
                _(
                    "It fires back and rolls a {roll}, which deals {damage}.",
                    roll=facts["rolls"][1],
                    damage=facts["return_damage"],
                ),
                fate(self.token.unit, health, facts["attacker_destroyed"]),
            ]
        units = (self.board.unit[token.unit] for token in (self.token, enemy))
        dealt = zip(units, facts["rolls"], (facts["damage"], facts["return_damage"]), strict=False)
        if any(combat.damage(unit, roll) != damage for unit, roll, damage in dealt):
            said.append(_("Terrain or an ability has changed the damage."))
        ends = self.token.square, enemy.square
        return " ".join(said), self.scenes.around(ends, played.before, (1.5, 0.8), least_rows=3)

    def second_move(self) -> Story:
        if not (played := self.turn.second_move):
            return _UNTOLD
        end = played.after.tokens[self.token.id].square
        story = _("{unit} uses what it saved to go on to {square}.", unit=self.unit, square=end)
        return story, self._moved(played)

    def _moved(self, played: Played) -> Drawing:
        [path] = (event.path for event in played.ruling.events if isinstance(event, Moved))
        return self.scenes.around(path, played.after, clear=(0, 3))


def fate(unit: str, health: int, destroyed: bool) -> str:
    if destroyed:
        return _("{unit} has health {health}, so it is destroyed.", unit=named(unit), health=health)
    return _("{unit} has health {health}, so it survives.", unit=named(unit), health=health)
