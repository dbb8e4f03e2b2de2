"""A question put during a game: what it leaves unsaid is as the position has it."""

from msgspec.structs import replace

from ptwgen.core.messages import _, named
from ptwgen.ptw.model.map import Map
from ptwgen.ptw.model.state import State, Token
from ptwgen.ptw.rules.funds import head_count
from ptwgen.reading.faults import UnreadError
from ptwgen.reading.questions import Party, Query


def in_position(board: Map, state: State, query: Query) -> Query:
    kind, fields, aim = query.kind, query.fields, query.against
    side = fields.get("side", state.active)
    if kind in ("buy", "afford"):
        return replace(query, fields={"funds": state.funds[side], "side": side} | fields)
    if kind in ("funds", "control"):
        now = head_count(board, state)
        places = now if kind == "funds" else query.locations or query.counts
        counts = {name: now[name] for name in places if name} | query.counts
        holders = {name: state.control[name] for name in places if name} | query.holders
        return replace(query, holders=holders, counts=counts, locations=())
    if kind in ("movement", "health") and len(query.units) == 1 and "spent" not in fields:
        return _figures(board, state, query, query.units[0])
    real = aim and (aim.owner or aim.side) and aim.damage is aim.health is None
    if aim and real and kind in ("need", "odds", "combat"):
        if not aim.unit:
            return replace(query, against=_base(board, state, aim))
        token = _token(board, state, aim, "")
        under = board.terrain_name(token.square) if board.legend and token.squares else None
        aim = replace(aim, damage=token.damage, terrain=aim.terrain or under)
        return replace(query, against=aim)
    return query


def _figures(board: Map, state: State, query: Query, party: Party) -> Query:
    general = query.asks in ("", "allowed") and not (party.owner or party.side or party.at)
    if general or party.damage is not None or party.health is not None:
        return query
    if not party.unit:
        return replace(query, units=(_base(board, state, party),))
    token = _token(board, state, party, state.active)
    spent = {"spent": token.spent} if query.kind == "movement" else {}
    party = replace(party, at=None, damage=None if spent else token.damage)
    return replace(query, units=(party,), fields=query.fields | spent)


def _sides(board: Map, state: State, party: Party) -> list[str]:
    if party.side or party.owner == "my":
        return [party.side or state.active]
    return list(board.enemies[state.active] if party.owner else board.turn_order)


def _base(board: Map, state: State, party: Party) -> Party:
    damage, *others = {state.base_damage[it] for it in _sides(board, state, party)}
    if others:
        raise UnreadError(_("Say whose base."))
    return replace(party, damage=damage)


def _token(board: Map, state: State, party: Party, likely: str) -> Token:
    sides = _sides(board, state, party)
    tokens = [it for it in state.tokens.values() if it.unit == party.unit and it.side in sides]
    tokens = [it for it in tokens if party.at is None or party.at in [*map(str, it.squares)]]
    tokens = [it for it in tokens if it.side == likely] or tokens
    if len({(it.spent, it.damage) for it in tokens}) != 1:
        unit = named(party.unit or "")
        raise UnreadError(_("Say which {unit} on the board that is, by its square.", unit=unit))
    return tokens[0]
