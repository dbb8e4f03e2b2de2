"""Makes the heat map in playtest.md."""

from custom_maps import save_row

from ptwgen.catalog import load_square_map
from ptwgen.designer.playtest import playtest
from ptwgen.kit.pictures import heat_map

if __name__ == "__main__":
    board = load_square_map("twin-lakes")
    report = playtest(board, games=100, seed=1, swapped=0)
    save_row("playtest-heat.png", [heat_map(report.board, report.heat, report.caption)], [800])
