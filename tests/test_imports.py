"""The collector's pause while libraries load."""

import gc
import weakref

import pytest

from binormal.imports import loading_libraries


def test_a_batch_frees_each_marker_s_garbage():
    class Draws:
        pass

    draws = Draws()
    draws.cycle, alive = draws, weakref.ref(draws)
    with loading_libraries():
        pass
    del draws
    gc.collect()
    assert alive() is None


def test_a_failed_import_leaves_the_collector_on():
    with pytest.raises(ImportError), loading_libraries():
        raise ImportError
    assert gc.isenabled()
