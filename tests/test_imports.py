"""The collector's pause while libraries load."""

import gc

import pytest

from binormal.imports import loading_libraries


def test_a_failed_import_leaves_the_collector_on():
    with pytest.raises(ImportError), loading_libraries():
        raise ImportError
    assert gc.isenabled()
