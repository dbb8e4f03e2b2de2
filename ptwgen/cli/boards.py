"""A map or a position of either game, drawn for the terminal."""

from typing import Any

from ptwgen.catalog import AnyMap, SquareMap


def draw(board: AnyMap, state: Any = None) -> list[str]:
    if isinstance(board, SquareMap):
        from ptwgen.ptw.views import terminal as ptw_board

        return ptw_board.draw(board, state)
    from ptwgen.pocket.views import terminal as pocket_board

    return pocket_board.draw(board, state)


def draw_scene(board: Any, scene: Any) -> list[str]:
    from ptwgen.ptw.views import terminal

    return terminal.draw_scene(board, scene)
