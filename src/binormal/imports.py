"""Shortens the start and the end of a process, which are most of a small job."""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def loading_libraries() -> Iterator[None]:
    """Imports make many lasting objects. The collector is kept off them: now, later and at exit."""
    loaded = len(sys.modules)
    gc.disable()
    try:
        yield
    finally:
        if len(sys.modules) > loaded:  # in a loop, a second freeze would keep the last turn's garbage for ever
            gc.freeze()
        gc.enable()
