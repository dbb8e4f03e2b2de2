"""The command line, with the painter's searches for fair funds cut short.

Pages only show their progress and their result. tests/designer has the searches themselves.
"""

from ptwgen.cli.main import main
from ptwgen.designer import balance, evening
from ptwgen.web.painter import work


def evened(recipe, progress):
    """It runs in a worker, which still has the real one."""
    evening.COMMANDS = 4000
    return work.evened(recipe, progress)


if __name__ == "__main__":
    work.evened, balance._BATCHES_PER_TEAM = evened, 3
    main()
