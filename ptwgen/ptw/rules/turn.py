"""The order of play: starting the game, the phases, and passing the turn."""

from ptwgen.core.messages import N_, _, ngettext, sentence
from ptwgen.core.ruling import Refusal, Ruling, because, hint, joined
from ptwgen.core.sides import Side
from ptwgen.core.victory import has_won, next_side
from ptwgen.ptw.model.apply import after, apply
from ptwgen.ptw.model.events import (
    BaseDamageSet,
    Collected,
    ControlChanged,
    Event,
    PhaseBegan,
    TurnBegan,
)
from ptwgen.ptw.model.map import Map
from ptwgen.ptw.model.state import PHASES, Phase, State, Token, blank
from ptwgen.ptw.rules import funds, victory
from ptwgen.ptw.rules.setup import reinforce, set_up
from ptwgen.ptw.rules.standing import repairs

_NOT_NOW = {
    "buy": N_("You cannot buy in the {phase} phase."),
    "deploy": N_("You cannot deploy in the {phase} phase."),
    "move": N_("You cannot move in the {phase} phase."),
    "load": N_("You cannot load in the {phase} phase."),
    "unload": N_("You cannot unload in the {phase} phase."),
    "attack": N_("You cannot attack in the {phase} phase."),
}
PHASE_NAMES: dict[Phase, str] = {
    "mobilize": N_("Mobilize"),
    "move": N_("Move"),
    "attack": N_("Attack"),
    "second-move": N_("Second Move"),
}


def start(board: Map) -> tuple[Event, ...]:
    """From a blank game to the first side's first Mobilize phase."""
    events = set_up(board)
    state = after(board, blank(board), events)
    return (*events, *_begin_turn(board, state, state.active, 1).events)


def next_phase(board: Map, state: State) -> Ruling[Event]:
    if state.phase == PHASES[-1]:
        return end_turn(board, state)
    phase = PHASES[PHASES.index(state.phase) + 1]
    verdict = _(
        "{Phase} phase for {side}.", phase=_(PHASE_NAMES[phase]), side=board.named(state.active)
    )
    rule = "second-move" if phase == "second-move" else "turn"
    return Ruling(True, verdict, (because("", rule),), (PhaseBegan(phase),))


def end_turn(board: Map, state: State) -> Ruling[Event]:
    side, new_round = next_side(board, state.active, state.out)
    won = new_round and victory.by_goal(
        board, state, lambda goal, side: goal.kind == "survive" and goal.rounds <= state.round
    )
    if won:
        return joined(Ruling(True, _("Round {round} is over.", round=state.round)), won)
    return _begin_turn(board, state, side, state.round + new_round)


def resign(board: Map, state: State) -> Ruling[Event]:
    said: Ruling[Event] = Ruling(True, _("{Side} resigns.", side=board.named(state.active)))
    return joined(said, go_out(board, state, state.active, resigned=True))


def go_out(board: Map, state: State, side: Side, resigned: bool = False) -> Ruling[Event]:
    """The side leaves the game. If it was its turn and the others play on, the turn passes."""
    gone = victory.drop_out(board, state, side, resigned)
    state = after(board, state, gone.events)
    return gone if state.winner or side != state.active else joined(gone, end_turn(board, state))


def _begin_turn(board: Map, state: State, side: Side, round: int) -> Ruling[Event]:
    rules = ["turn", "turn.start"] if round == 1 else ["turn"]
    reasons = [because("", *rules, *(["sides"] if board.sides[2:] else []))]
    if any(token.damage for token in state.tokens.values()):
        reasons.append(because(_("Every token is back to full health."), "damage.reset"))
    began = TurnBegan(side, round)
    verdict = _("Round {round}: {side} to play.", round=round, side=board.named(side))
    parts: list[Ruling[Event]] = [Ruling(True, verdict, tuple(reasons), (began,))]
    state = apply(board, state, began)
    repair = [_repair] if board.abilities_in_play else []
    for stage in (reinforce, _collect, *repair, victory.count_holds):
        parts.append(stage(board, state))
        state = after(board, state, parts[-1].events)
    return joined(*parts)


def _collect(board: Map, state: State) -> Ruling[Event]:
    """The Funds phase."""
    side, events, reasons = state.active, list[Event](), []
    counts, control = funds.head_count(board, state), state.control.copy()
    for location in board.locations:
        name, held = location.name, state.control[location.name]
        control[name] = funds.holder(board, counts[name], held)
        if control[name] != held:
            events.append(ControlChanged(name, control[name]))
        contested = held and any(counts[name]) and not funds.leader(board, counts[name], held)
        if control[name] != held or contested:
            reasons += funds.why_counted(board, state, location)
            reasons.append(funds.why_held(board, location, counts[name], held))
    income = funds.income(board, control, side)
    verdict = _(
        "{Side} collects {income} and has {funds} to spend.",
        side=board.named(side),
        income=income,
        funds=state.funds[side] + income,
    )
    reasons.append(funds.why_paid(board, control, side))
    return Ruling(True, sentence(verdict), tuple(reasons), (*events, Collected(side, income)))


def _repair(board: Map, state: State) -> Ruling[Event]:
    side, reasons = state.active, []
    damage = state.base_damage[side]
    for token in state.army(side) if damage else ():
        if mended := min(damage, repairs(board, state, token)):
            damage -= mended
            text = _(
                "{token} takes {mended} damage off its base, which leaves {damage}.",
                token=str(token),
                mended=mended,
                damage=damage,
            )
            reasons.append(because(text, "ability.repair"))
    return Ruling(True, "", tuple(reasons), (BaseDamageSet(side, damage),) if reasons else ())


def check_phase(board: Map, state: State, doing: str, phases: tuple[Phase, ...]) -> None:
    """Refuse what belongs to other phases, and say how to get to one."""
    if state.winner:
        raise Refusal(
            _("The game is over: {has_won}.", has_won=has_won(board, board.team[state.winner])),
            hint(_("To play on, use 'undo', 'edit base' or 'edit winner none'."), "victory"),
            kind="over",
        )
    if state.phase in phases:
        return
    now = PHASES.index(state.phase)
    wanted = next((phase for phase in phases if PHASES.index(phase) > now), phases[0])
    ahead, name = PHASES.index(wanted) - now, _(PHASE_NAMES[wanted])
    verdict = _(_NOT_NOW[doing], phase=_(PHASE_NAMES[state.phase]))
    if ahead > 0:
        how = ngettext(
            "Type 'next' to reach the {phase} phase.",
            "Type 'next' {count} times to reach the {phase} phase.",
            ahead,
            phase=name,
        )
        raise Refusal(verdict, hint(how, "turn"), kind="not-now")
    why = because(_("This turn's {phase} phase is over.", phase=name), "turn")
    how = _(
        "Type 'end' to pass the turn, or go back with 'undo' or 'edit phase {wanted}'.",
        wanted=wanted,
    )
    raise Refusal(verdict, why, hint(how), kind="not-now")


def existing(state: State, id: int) -> Token:
    if id not in state.tokens:
        gone = (
            _("Token #{id} is no longer in play.", id=id)
            if 0 < id <= state.last_id
            else _("Token #{id} does not exist.", id=id)
        )
        raise Refusal(gone, hint(_("'status' lists the tokens.")))
    return state.tokens[id]


def own(board: Map, state: State, id: int) -> Token:
    """A token of the side whose turn it is."""
    token = existing(state, id)
    if token.side != state.active:
        whose = _(
            "{Token} belongs to {owner}, and it is the turn of {side}.",
            token=str(token),
            owner=board.named(token.side),
            side=board.named(state.active),
        )
        raise Refusal(whose, because("", "turn"), kind="not-now")
    return token


def on_board(token: Token) -> Token:
    if token.aboard:
        how = because(_("It must be unloaded first."), "carry.aboard")
        raise Refusal(_("{Token} is aboard #{aboard}.", token=str(token), aboard=token.aboard), how)
    return token
