"""What the app's correction form offers in a PTW game."""

from collections.abc import Iterator

from ptwgen.core.board import side_name
from ptwgen.core.messages import _, join, named
from ptwgen.core.victory import hold_goals
from ptwgen.ptw.model import commands as c
from ptwgen.ptw.model.map import Map, Square
from ptwgen.ptw.model.state import State, Token
from ptwgen.ptw.rules.carry import no_berth
from ptwgen.ptw.rules.turn import PHASE_NAMES
from ptwgen.ptw.rules.victory import held_for
from ptwgen.ptw.views.options import token_blanks
from ptwgen.views.corrections import Control, Form, Section, side_options, turn_section

_TO_BE_TAPPED = Square(0, 0)


def corrections(board: Map, state: State, id: int | None) -> Form:
    token = state.tokens.get(id or 0)
    phases = [(phase, _(name)) for phase, name in PHASE_NAMES.items()]
    phase = Control("choice", _("Phase"), c.EditPhase(state.phase), "phase", phases)
    clock = c.EditSide(state.active), c.EditRound(state.round), c.EditWinner(state.winner)
    holders = [
        Control("choice", named(name), c.EditControl(name, side), "side", side_options(board))
        for name, side in state.control.items()
    ]
    sections = [
        turn_section(board, *clock, phase),
        Section(_("Score"), list(_score(board, state))),
        Section(_("Control of locations"), holders),
        Section(_("Rounds held towards a goal"), list(_progress(board, state))),
        Section(_("Tunnels"), list(_tunnels(board))),
        Section(_("Reserves"), list(_reserves(board, state))),
    ]
    return Form(
        Section(str(token), list(_token(board, state, token))) if token else None,
        [section for section in sections if section.controls],
        Control("cells", _("Add"), c.EditAdd("", "", _TO_BE_TAPPED), "square"),
        counted=True,
        clear=[c.EditRemove((it.id,)) for it in state.tokens.values() if not it.aboard],
    )


def _token(board: Map, state: State, it: Token) -> Iterator[Control]:
    yield Control("cells", _("Put it elsewhere"), c.EditMove((it.id,), _TO_BE_TAPPED), "to")
    yield Control("button", _("Remove it"), c.EditRemove((it.id,)))
    for ship in state.army(it.side):
        if board.unit[ship.unit].carries and not no_berth(board, state, it, ship):
            label = _("Aboard {unit} #{id} on {squares}", **token_blanks(ship))
            yield Control("button", label, c.EditLoad(it.id, ship.id))
    if it.squares:
        yield Control("number", _("Damage"), c.EditDamage(it.id, it.damage), "damage")
    step = 0.5 if board.legend else 1  # Only a map's own terrain can cost a half.
    yield Control("number", _("Movement spent"), c.EditSpent(it.id, it.spent), "spent", step=step)
    yield Control("flag", _("It has attacked"), c.EditAttacked(it.id, it.attacked), "attacked")


def _score(board: Map, state: State) -> Iterator[Control]:
    for side in board.turn_order:
        name = side_name(board, side)
        funds = c.EditFunds(side, state.funds[side])
        base = c.EditBase(side, state.base_damage[side])
        yield Control("number", _("{side} funds", side=name), funds, "amount", step=10)
        yield Control("number", _("{side} base damage", side=name), base, "damage")


def _progress(board: Map, state: State) -> Iterator[Control]:
    for side in (it for it in board.turn_order if it not in state.out):
        for index, goal in hold_goals(board, side).items():
            places = join(map(named, goal.locations), ", ")
            label = _("{side} has held {locations}", side=side_name(board, side), locations=places)
            edit = c.EditProgress(side, held_for(state, side, index), index + 1)
            yield Control("number", label, edit, "rounds", most=goal.rounds)


def _reserves(board: Map, state: State) -> Iterator[Control]:
    for side in board.turn_order:
        for unit in board.army(side):
            label = _(
                "{side}: {unit} in reserves", side=side_name(board, side), unit=named(unit.name)
            )
            edit = c.EditReserves(side, unit.name, state.reserves[side].count(unit.name))
            yield Control("number", label, edit, "count")


def _tunnels(board: Map) -> Iterator[Control]:
    if "tunnel" in board.terrain.values():
        yield Control("cells", _("Flip one"), c.EditTerrain(_TO_BE_TAPPED, True), "square")
        yield Control("cells", _("Flip one back"), c.EditTerrain(_TO_BE_TAPPED, False), "square")
