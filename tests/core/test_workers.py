import multiprocessing
import os

import pytest

from ptwgen.core.errors import InputError
from ptwgen.core.workers import in_workers


def test_every_job_is_done_once():
    results = [pair for batch in in_workers(abs, range(-9, 0), 2) for pair in batch.items()]
    assert sorted(results) == [(n, -n) for n in range(-9, 0)]


def test_a_workers_error_is_raised_here():
    with pytest.raises(ValueError, match="six"):
        list(in_workers(int, ["six"], 1))


def test_a_worker_that_dies_does_not_hang_the_rest():
    with pytest.raises(InputError, match="killed"):
        list(in_workers(os._exit, [1, 1], 2))
    assert not multiprocessing.active_children()
