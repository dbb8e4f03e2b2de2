"""How often the computer would give up a game that it goes on to win, and the rounds it spares.

python benchmarks/resigning.py [GAMES [MAP...]]
"""

import sys

from measure import report

from ptwgen import catalog
from ptwgen.core import bundled
from ptwgen.designer.matches import Match, game_seed, lineup, steps


def resignations(board: catalog.AnyMap, number: int) -> list[tuple[bool, int]]:
    """For each side that would have resigned: whether it won, and the rounds that were left."""
    seed = game_seed("resigning", number)
    game, acted, given_up = catalog.game_of(board), None, {}
    for state, _ in steps(board, lineup(board, Match(seed)), seed):
        side = game.referee.to_act(state)
        if side and side != acted and game.players.resignation(board, state):
            given_up.setdefault(side, state.round)
        acted = side
    outcome, end = game.referee.outcome(board, state), state.round
    return [(bool(outcome and side in outcome.winners), end - at) for side, at in given_up.items()]


def main(games: int, names: list[str]) -> bool:
    wrong = total = 0
    for name in names or bundled.names(bundled.MAPS):
        board = catalog.load_map(name)
        found = [case for number in range(games) for case in resignations(board, number)]
        won, spared = sum(won for won, _ in found), sum(rounds for _, rounds in found)
        each = spared / max(1, len(found))
        print(f"{name}: {len(found)} resignations, {won} wrong, {each:.1f} rounds spared each")
        wrong, total = wrong + won, total + len(found)
    return report("Resignations that were wrong, in percent", 100 * wrong / total, at_most=2)


if __name__ == "__main__":
    sys.exit(not main(int(sys.argv[1]) if sys.argv[1:] else 200, sys.argv[2:]))
